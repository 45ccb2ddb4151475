import socket
from argparse import ArgumentParser
from contextlib import suppress
from io import StringIO
from ipaddress import IPv4Address
from threading import Thread
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError

from dominoes import data_folder
from dominoes.server import startup
from dominoes.server.lan import lan_address, new_addresses

Lan = IPv4Address | bool | None  # True leaves the address for us to find.


class Command(BaseCommand):
    help = "Set up the database if need be, and serve the site."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument(
            "--lan",
            nargs="?",
            const=True,
            type=IPv4Address,
            metavar="ADDRESS",
            help="let others on the Wi-Fi join, at this address if the one found is wrong",
        )

    def handle(self, *args: Any, host: str, port: int, lan: Lan, **options: Any) -> None:
        listener = self._listen("0.0.0.0" if lan else host, port)
        data_folder.prepare(settings.DATA_DIR)
        with startup.right_to_serve():
            startup.migrate(self.stdout, serving=True)
            try:
                from dominoes.server.serving import run  # Importing it collects the static files.
            except OSError as error:
                raise data_folder.unwritable(settings.DATA_DIR, error) from error
            self._announce(host, listener.getsockname()[1], lan)
            run(listener)

    def _announce(self, host: str, port: int, lan: Lan) -> None:
        self.stdout.write(f"Data folder: {settings.DATA_DIR}")
        if lan is True:
            self._invite(address := lan_address(), port)
            Thread(target=self._follow_address, args=[address, port], daemon=True).start()
        elif lan:
            self._invite(str(lan), port)
        shown = "127.0.0.1" if lan or host == "0.0.0.0" else f"[{host}]" if ":" in host else host
        self.stdout.write(f"Dominoes is at http://{shown}:{port}/ (Ctrl+C stops it)")
        self.stdout.flush()

    def _listen(self, host: str, port: int) -> socket.socket:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            return socket.create_server((host, port), family=family, backlog=1024)
        except (OSError, OverflowError) as error:
            cause = str(getattr(error, "strerror", error)).partition(" (")[0].rstrip(".")
            raise CommandError(
                f"cannot listen on {host}, port {port}: {cause}. Try another --port."
            ) from error

    def _follow_address(self, first: str | None, port: int) -> None:
        for address in new_addresses(first):
            with suppress(OSError):  # Links must follow it even if the terminal has gone.
                self._invite(address, port)
                self.stdout.flush()

    def _invite(self, address: str | None, port: int) -> None:
        settings.LAN_ORIGIN = f"http://{address}:{port}" if address else ""
        if address is None:
            self.stdout.write("This machine is on no network, so other devices cannot reach it.")
            return
        self.stdout.write(_qr(f"{settings.LAN_ORIGIN}/", self.stdout.encoding or "ascii"))
        self.stdout.write(f"On the same Wi-Fi, scan this or open {settings.LAN_ORIGIN}/")
        self.stdout.write("If that is not this machine's address there, use --lan ADDRESS.")
        self.stdout.write("Over plain http, a phone cannot be kept awake between turns.")


def _qr(link: str, encoding: str) -> str:
    """A QR code for the terminal: in block characters if it has them, or else in colours."""
    has_blocks = b"?" not in "▀▄█".encode(encoding, "replace")
    segno.make_qr(link).terminal(out := StringIO(), compact=has_blocks)
    return out.getvalue()
