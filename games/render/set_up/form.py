"""The form that sets up one game for one way to play."""

from typing import Any

from django.utils.translation import gettext as _

from games.engine import Variant
from games.models import Level

from .options import Fields, controls_for, days_control, timer_control, when_control

SAME = "same"  # As a seat's level: whatever the seat before it has.


def set_up_form(variant: Variant, chosen: Fields) -> dict[str, Any]:
    seats = range(variant.players[-1])
    return {
        **controls_for(variant, chosen),
        "variant": variant.name,
        "seats": [_seat(seat, chosen) for seat in seats],
        "levels": Level.choices,
        "timer": timer_control(chosen),
        "when": when_control(chosen.get("days", "")),
        "deadline": days_control("deadline", chosen.get("days", "")),
    }


def bot_levels(seat: int) -> list[tuple[str, Any]]:
    return [*Level.choices, (SAME, _("Same"))] if seat > 1 else Level.choices


def following(levels: list[str]) -> dict[str, str]:
    """The bots' level fields. A level equal to the one before is SAME, so one choice sets all."""
    before = ["", *levels]
    return {
        f"level_{seat}": SAME if level == before[seat - 1] else level
        for seat, level in enumerate(levels, 1)
    }


def _seat(seat: int, chosen: Fields) -> dict[str, Any]:
    return {
        "index": seat,
        "number": seat + 1,
        "name": chosen.get(f"name_{seat}", ""),
        "level": chosen.get(f"level_{seat}", ""),
        "bot_levels": bot_levels(seat),
        "partner": (seat + 2) % 4 + 1,  # By number. Shown only while four play as partners.
    }
