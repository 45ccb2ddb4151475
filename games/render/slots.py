"""Named places in the core's pages, which features fill with templates of their own.

`<feature>/slots/<name>.html` fills a place on every page that has it. `<feature>/room/<name>.html`
fills one at a table, but only in that feature's rooms.
"""

from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from django.apps import apps
from django.template import TemplateDoesNotExist
from django.template.loader import get_template
from django.utils.safestring import SafeString

from games.snapshots import ROOM_KINDS, RoomFacts


def render_slot(name: str, context: Mapping[str, Any], room_folder: str = "") -> SafeString:
    """Render what the features put in a slot. It is empty, and so false, if none has anything."""
    parts = (template.render(dict(context)).strip() for template in _fillers(name, room_folder))
    return SafeString("".join(parts))


class RoomSlots:
    """Lets a table's template write `slots.strip`. Each is rendered only if it is used."""

    def __init__(self, room: RoomFacts, context: Mapping[str, Any]) -> None:
        self._folder, self._context = ROOM_KINDS[room.occasion].templates, context

    def __getitem__(self, name: str) -> SafeString:
        return render_slot(name, self._context, self._folder)


@cache
def _fillers(name: str, room_folder: str) -> list[Any]:
    features = (app.label for app in apps.get_app_configs() if app.name.startswith("games."))
    templates = []
    for folder in filter(None, (room_folder, *(f"{label}/slots" for label in features))):
        with suppress(TemplateDoesNotExist):
            templates.append(get_template(f"{folder}/{name}.html"))
    return templates
