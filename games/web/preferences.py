"""A browser's display settings. They are kept in a cookie, so the first paint is right."""

from dataclasses import asdict, dataclass
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django.utils.translation import gettext_lazy as _

from games.models import Pace

COOKIE = "dominoes_preferences"

_ON_OFF = {"on": _("On"), "off": _("Off")}

LABELS = {
    "felt": _("Table"),
    "tiles": _("Tiles"),
    "trains": _("Tiles in Mexican Train"),
    "scheme": _("Light or dark"),
    "pace": _("The computer’s pace"),
    "order": _("Order of your hand"),
    "coach": _("Coach on every turn"),
    "sound": _("Sound"),
    "text": _("Text size"),
    "confirm": _("Confirm before playing"),
    "forced": _("Pass and draw for me when I have no choice"),
    "playable": _("Show playable tiles"),
    "worth": _("Show what a play would score"),
    "counter": _("Tile counter"),
}
CHOICES: dict[str, dict[str, Any]] = {
    "felt": {
        "green": _("Green"),
        "blue": _("Blue"),
        "wine": _("Wine"),
        "wood": _("Walnut"),
        "slate": _("Slate"),
    },
    "tiles": {
        "ivory": _("Ivory"),
        "ebony": _("Ebony"),
        "colour": _("Colours"),
        "numerals": _("Numerals"),
        "contrast": _("Contrast"),
    },
    "trains": {"pips": _("Coloured pips"), "numerals": _("Coloured numerals")},
    "scheme": {"device": _("Follow the device"), "light": _("Light"), "dark": _("Dark")},
    "pace": dict(Pace.choices),
    "order": {"dealt": _("As dealt"), "number": _("By number"), "pips": _("By pips")},
    "coach": _ON_OFF,
    "sound": _ON_OFF,
    "text": {"normal": _("Normal"), "large": _("Larger"), "largest": _("Largest")},
    "confirm": _ON_OFF,
    "forced": _ON_OFF,
    "playable": _ON_OFF,
    "worth": _ON_OFF,
    "counter": _ON_OFF,
}

# The rim of each table in site.css, for the browser's own bars.
_RIMS = {"green": "0b3826", "blue": "0d2c4d", "wine": "41101e", "wood": "38210f", "slate": "1d232b"}


@dataclass(frozen=True)
class Preferences:
    felt: str = "green"
    tiles: str = "ivory"
    trains: str = "pips"
    scheme: str = "device"
    pace: str = Pace.NORMAL.value
    order: str = "dealt"
    coach: str = "off"
    sound: str = "on"
    text: str = "normal"
    confirm: str = "off"
    forced: str = "off"
    playable: str = "on"
    worth: str = "on"
    counter: str = "off"

    @classmethod
    def from_cookie(cls, cookie: str) -> "Preferences":
        pairs = parse_qsl(cookie)
        return cls(**{key: value for key, value in pairs if value in CHOICES.get(key, ())})

    def to_cookie(self) -> str:
        return urlencode(asdict(self))

    @property
    def theme_colour(self) -> str:
        return f"#{_RIMS[self.felt]}"
