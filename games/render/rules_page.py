"""How to play, for one variant."""

from typing import Any

from games.engine import Rules
from games.snapshots import RoomFacts

from . import examples
from .variant_words import VARIANT_WORDS, variant_names
from .words import game_title, house_rules


def rules_page(variant: str, room: RoomFacts | None) -> dict[str, Any]:
    """`room` is the table that the reader came from."""
    rules = Rules(variant=variant)
    return {
        "rules": rules,
        "words": VARIANT_WORDS[variant],
        "variants": variant_names(),
        "draws": rules.variant.draws,
        "triangular": rules.tile_set.corners == 3,
        "table": room and _describe(room),
        "choice": examples.choice(rules),
        "counts": examples.counts(rules),
        "reckonings": examples.reckonings(variant),
    }


def _describe(room: RoomFacts) -> dict[str, Any]:
    return {
        "code": room.code,
        "title": game_title(room.rules),
        "players": room.rules.players,
        "house_rules": house_rules(room.rules),
        "timer": room.timer,
    }
