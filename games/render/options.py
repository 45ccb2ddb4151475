"""The options that forms offer, and how a form writes their values."""

import json
from functools import cache
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.engine import Rules
from games.engine.options import Option
from games.models.rooms import TIMERS

from .variant_words import VARIANT_WORDS

SINGLE = "single"

TARGET_CHOICES = [(SINGLE, _("One round")), *((str(n), str(n)) for n in (50, 100, 150, 200, 250))]
TIMER_CHOICES = [(str(n), f"{n} s" if n else _("Off")) for n in TIMERS]


def as_field(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else ""
    return SINGLE if value is None else str(value)


@cache
def field_values(option: Option[Any]) -> dict[str, Any]:
    """Each value of the option, by the text that a form sends for it."""
    return {as_field(value): value for value in option.values}


def as_fields(rules: Rules) -> dict[str, str]:
    """The rules as a form would send them."""
    chosen = {"players": rules.players, **rules.options()}
    return {name: as_field(value) for name, value in chosen.items()}


def usual_targets() -> str:
    """As JSON, for options.js."""
    targets = {key: words.usual_targets for key, words in VARIANT_WORDS.items()}
    return json.dumps(targets, separators=(",", ":"))
