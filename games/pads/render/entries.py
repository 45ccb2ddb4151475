"""The forms that write in a round, ready for `pads/entries/`."""

import json
from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple
from uuid import uuid4

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Ending, Rules
from games.engine.written import Count, Points, WrittenRound, score_sheet
from games.pads import possible
from games.pads.facts import PadFacts
from games.render.scores import bonus_name
from games.render.set_up.options import Fields
from games.render.words import isolated, say, seat_name

from .names import seats_of, side_markup


class Way(StrEnum):
    """A way to write in a round. Each has a template of its name."""

    POINTS = "points"
    HANDS = "hands"
    PLAY = "play"
    BONUS = "bonus"


class Box(NamedTuple):
    """A field for a number."""

    name: str
    label: SafeString
    value: str


def ways_of(rules: Rules) -> list[Way]:
    in_play = [Way.PLAY] * rules.variant.tiles_score
    return [Way.POINTS, Way.HANDS, *in_play, *[Way.BONUS] * bool(possible.bonuses_in_play(rules))]


def way_to_end(pad: PadFacts, number: int) -> Way:
    """The way that this round's ending was written, or else the last one before it."""
    endings = [each.written.ending for each in pad.rounds[:number] if each.written.ending]
    by_count = isinstance(endings[-1], Count) if endings else pad.rules.variant.tiles_score
    return Way.HANDS if by_count else Way.POINTS


def entry_form(
    pad: PadFacts,
    way: Way,
    number: int,
    typed: Fields | None = None,
    errors: Sequence[str] = (),
    doubts: Sequence[str] = (),
) -> dict[str, Any]:
    """The form's context. It holds what was `typed`, or else what the round has now."""
    rules, stored = pad.rules, pad.round(number)
    in_play = way in (Way.PLAY, Way.BONUS)
    if typed is None:
        typed = {"end": Ending.OUT} | ({} if in_play else _as_fields(rules, stored.written))
    seats = [(str(seat.index), isolated(seat_name(seat))) for seat in seats_of(pad.names)]
    sides = side_markup(pad)
    context = {
        "way": way,
        "template": f"pads/entries/{way}.html",
        "in_play": in_play,
        "number": number,
        "was": typed.get("was", stored.version),
        "token": uuid4().hex,
        "typed": typed,
        "errors": errors,
        "doubts": doubts,
        "sides": sides,
        "seats": seats,
        "options": [(str(seat.index), seat_name(seat)) for seat in seats_of(pad.names)],
        "boxes": _boxes("points", sides, typed),
        "has_minus": possible.can_lose_points(rules) and way is not Way.HANDS,
        "goes_round": rules.variant.low_wins or way is Way.HANDS,
        "asks_leader": not in_play and (bool(typed.get("leader")) or _asks_leader(pad, number)),
        "asks_blocker": possible.blocker_matters(rules),
        "blank": possible.charge_for_blank(rules),
        "bonuses": [(reason, bonus_name(reason)) for reason in possible.bonuses_in_play(rules)],
    }
    if way is Way.HANDS:
        context |= _for_a_count(rules, [name for _seat, name in seats], typed)
    elif way is Way.BONUS or rules.marks:
        context["boxes"] = []
    return context


def _for_a_count(rules: Rules, names: list[SafeString], typed: Fields) -> dict[str, Any]:
    counted = {
        f"{end} {seat}": [f"pips_{n}" for n in possible.hands_that_count(rules, out, seat)]
        + ["last_tile"] * out
        for end, out in ((Ending.OUT, True), (Ending.BLOCKED, False))
        for seat in rules.seats
    }
    last_tile = Box("last_tile", say(_("Points for the last tile")), typed.get("last_tile", ""))
    return {
        "boxes": _boxes("pips", names, typed) if rules.variant.hands_score else [last_tile],
        "counted": json.dumps(counted, separators=(",", ":")),
        "finishes": [(each, bonus_name(each)) for each in possible.bonuses_for_going_out(rules)],
    }


def _boxes(prefix: str, labels: Sequence[SafeString], typed: Fields) -> list[Box]:
    names = (f"{prefix}_{index}" for index in range(len(labels)))
    return [Box(n, label, typed.get(n, "")) for n, label in zip(names, labels, strict=True)]


def _asks_leader(pad: PadFacts, number: int) -> bool:
    """Whether it would help to know who led the round: to say who is next, or to break a tie."""
    rules = pad.rules
    rotates = rules.variant.rotates_lead(rules)
    if not (rotates or possible.blocker_matters(rules)):
        return False
    leaders = score_sheet(rules, [each.written for each in pad.rounds[: number - 1]]).leaders
    return len(set(map(rules.side_of, leaders or rules.seats))) > 1


def _as_fields(rules: Rules, written: WrittenRound) -> dict[str, str]:
    """A round's ending as its form would send it."""
    ending = written.ending
    fields: dict[str, object] = {"leader": written.leader}
    if isinstance(ending, Points):
        shows_zeros = rules.variant.low_wins or not any(ending.by_side)
        fields |= {
            f"points_{n}": each for n, each in enumerate(ending.by_side) if each or shows_zeros
        }
    elif ending:
        counted = possible.hands_that_count(rules, ending.out, ending.last_seat)
        is_known = ending.out or possible.blocker_matters(rules)
        fields |= {f"pips_{n}": held for n, held in enumerate(ending.held) if held or n in counted}
        fields |= {
            "end": Ending.OUT if ending.out else Ending.BLOCKED,
            "seat": ending.last_seat if is_known else None,
            "finish": ending.named_finish,
            "double_blank": ending.double_blank,
            "last_tile": ending.last_tile or None,
        }
    return {name: str(value) for name, value in fields.items() if value is not None}
