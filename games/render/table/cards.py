"""The card that shows one seat, and where each card lies. The table and the replay share them."""

from collections.abc import Sequence
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Play, Rules, ScoreItem, Stop, Stuck, Tile, Tiles, Trains, View
from games.render.caching import cached_by_language
from games.render.scores import bonus_name, figure, signed
from games.render.stencils import fill
from games.render.story import Turn
from games.render.words import isolated, say

MOST_BACKS = 15  # A rack shows no more tiles than this. Its number says how many there are.


class Saying(NamedTuple):
    id: str
    words: str


class Tag(NamedTuple):
    """A word or two beside a name."""

    kind: str
    words: str


class Bubble(NamedTuple):
    """What a seat did in its latest turn."""

    id: int
    words: str
    points: str
    kind: str  # It is "quiet" if the seat only laid tiles.


class Card(NamedTuple):
    seat: int
    name: str
    avatar: SafeString
    tags: tuple[Tag, ...]
    acting: bool
    held: int
    bubble: Bubble | None
    score: int | None  # None if the scoreboard has it.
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
    """`who` gives the card's other fields."""
    acting = playing and view.turn == index
    has_scoreboard = not isinstance(view.board, Trains)
    on_scoreboard = has_scoreboard and (len(view.rules.sides) == 2 or at_bottom)
    return Card(
        seat=index,
        acting=acting,
        held=view.hand_sizes[index],
        bubble=_bubble(turns, index, acting=acting, own=at_bottom),
        score=None if on_scoreboard else view.scores[index],
        target=view.rules.target,
        **who,  # type: ignore[arg-type]
    )


@cached_by_language
def draw_card(card: Card) -> SafeString:
    bubble, saying = card.bubble, card.saying
    filling: dict[str, str | bool] = {
        "seat": str(card.seat),
        "name": isolated(card.name),
        "avatar": card.avatar,
        "acting": card.acting,
        "away": card.away,
        "here": card.here,
        "score": "" if card.score is None else figure(card.score),
        "points": str(card.score),
        "target": str(card.target or ""),
        "rack": _rack(card.held) if card.face_up is None else _open_rack(card),
        **dict(card.tags),
    }
    if saying:
        filling.update(saying_id=saying.id, saying=saying.words)
    if bubble:
        filling.update(bubble_id=str(bubble.id), bubble_kind=bubble.kind)
        filling.update(deeds=bubble.words, gain=bubble.points)
    return fill("table/seat.html", filling)


@cached_by_language
def _rack(held: int) -> SafeString:
    backs = SafeString("<i></i>" * min(held, MOST_BACKS))
    return SafeString(render_to_string("table/rack.html", {"held": held, "backs": backs}))


def _open_rack(card: Card) -> SafeString:
    facts = {"card": card, "tiles": card.face_up, "in_play": card.in_play, "name": card.name}
    return SafeString(render_to_string("table/open_rack.html", facts))


def partner_tag(name: str) -> Tag:
    """For an onlooker, to whom "partner" alone would say nothing."""
    return Tag("partner", say(_("with %(name)s"), name=isolated(name)))


def round_the_table(rules: Rules, first: int) -> list[int]:
    """The seats as they are drawn: the one at the bottom, and then clockwise."""
    way = 1 if rules.clockwise else -1
    return [(first + step * way) % rules.players for step in rules.seats]


def places_of(cards: Sequence[SafeString]) -> dict[str, SafeString]:
    """Cards in the order of `round_the_table`, as table/seats.html lays them out."""
    own, *others = cards
    sides = {"left": others.pop(0), "right": others.pop()} if len(others) > 1 else {}
    return {"own": own, "across": SafeString("".join(others)), **sides}


def _bubble(turns: Sequence[Turn], seat: int, *, acting: bool, own: bool) -> Bubble | None:
    """Old news once the seat's turn comes again, but for the points of the one at the bottom."""
    at = next((n for n in reversed(range(len(turns))) if turns[n].seat == seat), None)
    if at is None:
        return None
    # A bonus may come from what the others do afterwards.
    since = [(t, i) for t in turns[at:] for e in t.events for i in e.scored if i.seat == seat]
    turn, latest = turns[at], since[-1][0] if since else turns[at]
    if acting and latest is not turns[-1] and not (own and since):
        return None
    return _bubble_for(turn, latest.last, tuple(item for _turn, item in since))


@cached_by_language
def _bubble_for(turn: Turn, latest: int, scored: tuple[ScoreItem, ...]) -> Bubble:
    total = sum(item.points for item in scored)
    bonuses = " ".join(filter(None, (bonus_name(item.reason) for item in scored)))
    quiet = not (scored or any(isinstance(event.action, Stuck) for event in turn.events))
    words = bonuses or _deeds(turn, names_tile=not scored and (quiet or len(turn.runs()) < 3))
    kind = "quiet" if quiet else "gain" if total > 0 else "loss" if total else "plain"
    return Bubble(latest, words, signed(total) if scored else "", kind)


def _deeds(turn: Turn, *, names_tile: bool) -> str:
    """Short enough for one line on a phone, so points take the place of the tile."""
    deeds = []
    for run in turn.runs():
        if (action := run[0].action) is Stuck.DRAW:
            deeds.append(_("Drew %(number)s") % {"number": len(run)})
        elif action is Stop.DONE:
            continue
        elif not isinstance(action, Play):
            deeds.append(_("Passes"))
        elif len(run) > 1:
            deeds.append(_("Laid %(number)d") % {"number": len(run)})
        elif names_tile:
            deeds.append(
                f"{action.tile}" if deeds else _("Played %(tile)s") % {"tile": action.tile}
            )
    return "\N{NO-BREAK SPACE}· ".join(deeds)
