"""What the admin's pages are made of: tables, links, times and pictures of tiles."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine import Tiles


class Listing(NamedTuple):
    """A table, as admin/listing.html shows it."""

    columns: Sequence[str]
    rows: Sequence[Sequence[object]]
    heading: int | None = None  # The index of the column that names each row.
    shown_empty: bool = False


def link(model: str, pk: int | None, text: object) -> object:
    """The text as a link to the page of a "game" or a "player", unless there is no `pk`."""
    if pk is None:
        return text
    return format_html(
        '<a href="{}">{}</a>', reverse(f"admin:games_{model}_change", args=[pk]), text
    )


def to_the_minute(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M}"


def to_the_second(moment: datetime | None) -> str:
    return f"{moment:%Y-%m-%d %H:%M:%S}" if moment else "–"


def pictures(tiles: Tiles) -> SafeString:
    return render_to_string("admin/tiles.html", {"tiles": tiles})
