"""The options that forms offer, in words."""

from django.utils.translation import gettext_lazy as _

from games.engine import Rules
from games.models.rooms import TIMERS

SINGLE = "single"

VARIANT_LINES = {
    "draw": _("The classic. Match an end, and draw when you cannot."),
    "block": _("No drawing: when you are stuck, you pass."),
    "fives": _("Score whenever the ends add up to a multiple of five."),
    "triangles": _("Three-sided tiles. Every corner that touches must match."),
}
TARGET_CHOICES = [(SINGLE, _("One round")), *((str(n), str(n)) for n in (50, 100, 150, 200, 250))]
TIMER_CHOICES = [(str(n), f"{n} s" if n else _("Off")) for n in TIMERS]


def as_fields(rules: Rules) -> dict[str, str]:
    """The rules as a form would send them."""
    return {
        "players": str(rules.players),
        "variant": rules.variant,
        "target": str(rules.target or SINGLE),
        "reserve": str(rules.reserve),
        "opening": rules.opening,
        "teams": "on" if rules.teams else "",
    }
