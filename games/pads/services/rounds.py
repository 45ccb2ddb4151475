"""Writing on a pad: entering, correcting and removing rounds, and the points scored in play."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from games.engine.written import Count, InPlay, Points
from games.models import Pad
from games.pads.facts import PadFacts, PadRound
from games.pads.refusals import PadRefusal
from games.services.refusals import require

from .changes import changing_pad, score_changed, update

MOST_ROUNDS = 500
MOST_PLAYS = 2000  # On the whole pad.
KEYS_KEPT = 40

Rounds = tuple[PadRound, ...]


class Writer(NamedTuple):
    """Who writes on which pad. A second change with the same `key` does nothing."""

    code: str
    player_id: int | None
    key: UUID | None = None


def enter(
    writer: Writer,
    number: int,
    ending: Points | Count,
    leader: int | None = None,
    was: int | None = None,
) -> None:
    """Write or correct a round's ending. `was` is the round's version, as its writer saw it."""

    def edit(pad: PadFacts) -> Rounds:
        before = pad.round(number)
        written = before.written._replace(ending=ending, leader=leader)
        if written == before.written:
            return pad.rounds
        require(was in (None, before.version), PadRefusal.ROUND_CHANGED)
        rounds = _with_round(pad, number, PadRound(written, pad.version + 1))
        so_far = replace(pad, rounds=rounds[:number])
        scored = so_far.sheet.rounds
        require(len(scored) < number or not scored[-1].needs_leader, PadRefusal.WHO_LED)
        at_target = sum(pad.rules.variant.wins_at_once(pad.rules, each) for each in so_far.totals)
        require(at_target < 2, PadRefusal.BOTH_AT_TARGET)
        return rounds

    _write(writer, edit)


def add_play(writer: Writer, number: int, play: InPlay) -> None:
    """Add what was scored during a round."""

    def edit(pad: PadFacts) -> Rounds:
        require(sum(len(each.written.plays) for each in pad.rounds) < MOST_PLAYS, PadRefusal.FULL)
        return _with_plays(pad, number, (*pad.round(number).written.plays, play))

    _write(writer, edit)


def remove(writer: Writer, number: int, play: int | None, version: int | None) -> None:
    """Remove a round, or its play with this index, unless the pad has moved on from `version`."""

    def edit(pad: PadFacts) -> Rounds:
        is_there = 0 < number <= len(pad.rounds)
        require(is_there and version in (None, pad.version), PadRefusal.PAD_CHANGED)
        written = pad.round(number).written
        if play is not None:
            require(play < len(written.plays), PadRefusal.PAD_CHANGED)
            left = written.plays[:play] + written.plays[play + 1 :]
            if left or written.ending:
                return _with_plays(pad, number, left)
        return pad.rounds[: number - 1] + pad.rounds[number:]

    _write(writer, edit)


def _write(writer: Writer, edit: Callable[[PadFacts], Rounds]) -> None:
    with changing_pad(writer.code) as pad:
        require(pad.is_writer(writer.player_id), PadRefusal.NOT_A_WRITER)
        key = (writer.key.hex,) if writer.key else ()
        if key and key[0] in pad.recent_keys:
            return
        require(not pad.closed, PadRefusal.CLOSED)
        after = replace(pad, rounds=edit(pad), version=pad.version + 1)
        if after.rounds == pad.rounds:
            return
        update(
            pad,
            rounds=[each.as_json() for each in after.rounds],
            over=after.over,
            recent_keys=(*key, *pad.recent_keys)[:KEYS_KEPT],
            changed_at=timezone.now(),
        )
        score_changed.send(Pad, pad=after)


def _with_plays(pad: PadFacts, number: int, plays: tuple[InPlay, ...]) -> Rounds:
    before = pad.round(number)
    return _with_round(pad, number, before._replace(written=before.written._replace(plays=plays)))


def _with_round(pad: PadFacts, number: int, new: PadRound) -> Rounds:
    """The pad's rounds with this one, which replaces one or else must be the next."""
    if not 0 < number <= len(pad.rounds):
        require(not pad.over, PadRefusal.OVER)
        require(number == pad.sheet.number, PadRefusal.NO_SUCH_ROUND)
        require(number <= MOST_ROUNDS, PadRefusal.FULL)
    return (*pad.rounds[: number - 1], new, *pad.rounds[number:])
