"""The card that shows one seat, and where each card lies. The table and the replay share them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.engine import Play, Reason, Rules, ScoreItem, Stuck, Tile, Tiles, View
from games.render.boards import renderer_for
from games.render.caching import cached
from games.render.jinja import render_jinja
from games.render.scores import bonus_name, points_by_reason, signed
from games.render.story import Turn
from games.render.words import isolated, say

from .scoreboard import needs_in_words

MOST_BACKS = 15  # A rack shows no more tiles than this. Its number says how many there are.


class Saying(NamedTuple):
    """A phrase or an emoji that a player has just sent."""

    id: str
    words: str


class Tag(NamedTuple):
    """A word or two beside a name."""

    kind: str
    words: str


class Deed(NamedTuple):
    """One part of a turn, with the points that are for that part alone."""

    words: str
    points: int = 0
    tile: Tile | None = None


class Bubble(NamedTuple):
    """What a seat did in its latest turn."""

    id: int
    deeds: SafeString
    kind: str  # It is "quiet" if the seat only laid tiles.


class Card(NamedTuple):
    """All that is shown of one seat."""

    seat: int
    name: str
    avatar: SafeString
    tags: tuple[Tag, ...]
    acting: bool
    held: int
    bubble: Bubble | None
    score: int | None  # None if the scoreboard has it.
    needs: str  # Such as "needs 4", unless the scoreboard has it.
    target: int | None
    face_up: Tiles | None = None
    marked: tuple[str, Tile] | None = None  # A class for one of the tiles that are face up.
    in_play: bool = False  # Whether those carry `data-tile`, or are only pictures.
    away: bool = False
    here: bool = False
    saying: Saying | None = None


def card_of(
    view: View,
    turns: Sequence[Turn],
    index: int,
    *,
    at_bottom: bool,
    playing: bool = True,
    **who: object,
) -> Card:
    """Build a seat's Card from the view. `who` gives its other fields."""
    acting = playing and view.turn == index
    has_scoreboard = renderer_for(view.board).has_scoreboard
    on_scoreboard = has_scoreboard and (len(view.rules.sides) == 2 or at_bottom)
    return Card(
        seat=index,
        acting=acting,
        held=view.hand_sizes[index],
        bubble=_bubble(turns, index, acting=acting, own=at_bottom),
        score=None if on_scoreboard else view.scores[index],
        needs="" if on_scoreboard else needs_in_words(view, index),
        target=view.rules.target,
        **who,  # type: ignore[arg-type]
    )


@cached()
def render_card(card: Card) -> SafeString:
    backs = SafeString("<i></i>" * min(card.held, MOST_BACKS))
    return render_jinja("table/seats/seat.jinja", {"card": card, "backs": backs})


def partner_tag(name: str) -> Tag:
    """The tag "with <name>", for an onlooker, to whom "partner" alone would say nothing."""
    return Tag("partner", say(_("with %(name)s"), name=isolated(name)))


def round_the_table(rules: Rules, first: int) -> list[int]:
    """The seats in the order shown: `first` at the bottom, and then clockwise."""
    way = 1 if rules.clockwise else -1
    return [(first + step * way) % rules.players for step in rules.seats]


def places_of(cards: Sequence[SafeString]) -> dict[str, SafeString]:
    """Cards in the order of `round_the_table`, as table/seats/seats.jinja lays them out."""
    own, *others = cards
    sides = {"left": others.pop(0), "right": others.pop()} if len(others) > 1 else {}
    return {"own": own, "across": SafeString("".join(others)), **sides}


def _bubble(turns: Sequence[Turn], seat: int, *, acting: bool, own: bool) -> Bubble | None:
    """The bubble for the seat's latest turn.

    It goes when the seat's turn comes again, unless the seat is `own` and scored.
    """
    at = next((n for n in reversed(range(len(turns))) if turns[n].seat == seat), None)
    if at is None:
        return None
    # A bonus may come from what the others do afterwards.
    since = [(t, i) for t in turns[at:] for e in t.events for i in e.scored if i.seat == seat]
    turn, latest = turns[at], since[-1][0] if since else turns[at]
    if acting and latest is not turns[-1] and not (own and since):
        return None
    return _bubble_for(turn, latest.last, tuple(item for _turn, item in since))


@cached()
def _bubble_for(turn: Turn, latest: int, scored: tuple[ScoreItem, ...]) -> Bubble:
    deeds = list(_deeds(turn, points_by_reason(scored)))
    if any(deed.points > 0 for deed in deeds):
        kind = "plain" if any(deed.points < 0 for deed in deeds) else "gain"
    elif scored:
        kind = "loss"
    else:
        kind = "plain" if any(isinstance(e.action, Stuck) for e in turn.events) else "quiet"
    deeds[:1] = [deed._replace(words=capfirst(deed.words)) for deed in deeds[:1]]
    shown = [(deed, signed(deed.points) if deed.points else "") for deed in deeds]
    return Bubble(latest, render_jinja("table/seats/deeds.jinja", {"deeds": shown}), kind)


def _deeds(turn: Turn, points: dict[str, int]) -> Iterator[Deed]:
    """The parts of a turn, worded briefly for a phone. A tile that scores shows only its points."""
    runs = turn.runs()
    is_stuck = any(isinstance(event.action, Stuck) for event in turn.events)
    names_tile = not points and not (is_stuck and len(runs) > 2)
    for run in runs:
        action, tiles = run[0].action, len(run)
        if action is Stuck.DRAW:
            drew = ngettext("drew %(tiles)d tile", "drew %(tiles)d tiles", tiles)
            yield Deed(drew % {"tiles": tiles}, points.get(Reason.DRAW, 0))
        elif action is Stuck.PASS:
            yield Deed(pgettext("a seat's turn", "passed"), points.get(Reason.PASS, 0))
        elif tiles > 1:
            yield Deed(_("played %(tiles)d tiles") % {"tiles": tiles})
        elif isinstance(action, Play) and names_tile:
            yield Deed(pgettext("before a tile", "played"), tile=action.tile)
    for reason, total in points.items():
        if name := bonus_name(reason):
            yield Deed(name, total)
        elif reason in (Reason.TILE, Reason.COUNT, Reason.MULTIPLES):
            is_alone = not is_stuck and len(points) == 1  # Then the figure says it all.
            yield Deed("" if is_alone else pgettext("before points", "scored"), total)
