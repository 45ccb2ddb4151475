from argparse import ArgumentParser
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.urls import reverse

from dominoes.backups import schema
from dominoes.server import startup
from games.admin.searching import name_contains
from games.models import Player
from games.models.codes import read_code
from games.models.names import clean_name
from games.services.people import accounts, devices, ownership

LIFE = timedelta(days=1)  # It is sent in a message, which may not be read at once.
MOST_LISTED = 30


class Command(BaseCommand):
    help = "Print a link that makes a browser a player who has lost their cookie."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "who",
            nargs="+",
            metavar="NAME-OR-CODE",
            help="a player's name, the code of a room that they played in, or of their club night",
        )
        parser.add_argument(
            "--site", metavar="URL", help="the address at which they reach the site"
        )
        parser.add_argument("--player", type=int, metavar="NUMBER", help="one of several matches")

    def handle(
        self, *args: Any, who: list[str], site: str, player: int | None, **options: Any
    ) -> None:
        origin = _origin(site) if site else _guessed_origin()
        with startup.plain_database_errors():
            startup.refuse_later_release()
            if schema.applied() != schema.known():
                raise CommandError(
                    f"the database is not set up for this release. Run serve first, or check that "
                    f"{settings.DATA_DIR} is the site's data folder."
                )
            chosen = _choose(" ".join(who), player)
            token = accounts.issue_link(chosen.pk, LIFE)
            self.stdout.write(f"Player {_describe(chosen)}")
        self.stdout.write(origin + reverse("use-link", args=[token]))
        self.stdout.write("It works once, for a day. Whoever opens it can play as them.")
        if not site:
            self.stdout.write("If the site is elsewhere, use --site or paste it in the code box.")


def _choose(typed: str, number: int | None) -> Player:
    """The one player who is meant. Part of a name is never enough to choose by itself."""
    kinds, name = ownership.every_kind(), clean_name(typed)
    names = (
        [pair for each in kinds for pair in each.names_given(name_contains(name))] if name else []
    )
    exact = {pk for pk, given in names if len(given) == len(name)}
    exact |= {pk for each in kinds for pk in each.players_of(read_code(typed))}
    matches = Player.objects.filter(pk__in=exact or {pk for pk, _ in names}, retired_at=None)
    found = list(matches.order_by("-pk"))
    if not found:
        raise CommandError(f"no player, room or club night matches {typed!r}.")
    if number is None and exact and len(found) == 1:
        return found[0]
    if chosen := matches.filter(pk=number or 0).first():
        return chosen
    lines = [f"  --player {_describe(each)}" for each in found[:MOST_LISTED]]
    if len(found) > MOST_LISTED:
        lines.append(f"  and {len(found) - MOST_LISTED} older ones: try the code of a game")
    raise CommandError("\n".join(["run it again with one of these:", *lines]))


def _describe(player: Player) -> str:
    """The player's number, and what would let a host tell them from a namesake."""
    latest = player.results.order_by("-started_at").select_related("seat_change").first()
    name = player.name or (latest and latest.seat_change.name) or "no name"
    facts = [f"first seen {player.created_at:%Y-%m-%d}", f"games: {player.results.count()}"]
    if latest:
        facts.append(f"last played {latest.started_at:%Y-%m-%d %H:%M} UTC")
    kinds = [str(each.get_kind_display()) for each in devices.devices_of(player.pk)]
    return f"{player.pk}  {name} ({', '.join(facts + (kinds or ['no device']))})"


def _origin(site: str) -> str:
    scheme = "https" if settings.HTTPS else "http"
    try:
        parts = urlsplit(site if "//" in site else f"{scheme}://{site}")
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise CommandError(f"--site must be an address such as https://example.org, not {site!r}.")
    return f"{parts.scheme}://{parts.netloc}"


def _guessed_origin() -> str:
    host = settings.ALLOWED_HOSTS[0].lstrip(".").replace("*", "127.0.0.1")
    return f"https://{host}" if settings.HTTPS else f"http://{host}:8000"
