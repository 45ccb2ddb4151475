import socket
from argparse import ArgumentParser
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connections

from dominoes import data_folder
from dominoes.lan import lan_address


class Command(BaseCommand):
    help = "Set up the database if need be, and serve the site."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--lan", action="store_true", help="let others on the Wi-Fi join")

    def handle(self, *args: Any, host: str, port: int, lan: bool, **options: Any) -> None:
        listener = self._listen("0.0.0.0" if lan else host, port)
        port = listener.getsockname()[1]
        data_folder.prepare(settings.DATA_DIR)
        self._migrate()

        from dominoes.server import run

        self.stdout.write(f"Data folder: {settings.DATA_DIR}")
        if lan:
            self._invite(port)
        shown = "127.0.0.1" if lan or host == "0.0.0.0" else f"[{host}]" if ":" in host else host
        self.stdout.write(f"Dominoes is at http://{shown}:{port}/ (Ctrl+C stops it)")
        self.stdout.flush()
        run(listener)

    def _listen(self, host: str, port: int) -> socket.socket:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            return socket.create_server((host, port), family=family, backlog=1024)
        except (OSError, OverflowError) as error:
            cause = str(getattr(error, "strerror", error)).partition(" (")[0].rstrip(".")
            raise CommandError(
                f"cannot listen on {host}, port {port}: {cause}. Try another --port."
            ) from error

    def _migrate(self) -> None:
        try:
            call_command("migrate", verbosity=0, interactive=False)
        except DatabaseError as error:
            raise CommandError(f"cannot use the database: {str(error).splitlines()[0]}") from error
        connections.close_all()

    def _invite(self, port: int) -> None:
        if address := lan_address():
            settings.LAN_ORIGIN = f"http://{address}:{port}"
            segno.make_qr(f"{settings.LAN_ORIGIN}/").terminal(self.stdout._out, compact=True)  # type: ignore[attr-defined]
            self.stdout.write(f"On the same Wi-Fi, scan this or open {settings.LAN_ORIGIN}/")
        else:
            self.stdout.write("This machine is on no network, so other devices cannot reach it.")
