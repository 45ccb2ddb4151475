"""What the home page offers: games to carry on with, and games and styles to start."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import STYLES, Rules, style_of
from games.models import Game, Level, Mode, Seat, Status
from games.render.deadlines import until
from games.render.lists import listed_names
from games.render.scores import figure
from games.render.variant_words import VARIANT_WORDS
from games.render.words import (
    game_title,
    hides_partners,
    house_rules,
    isolated,
    room_title,
    seat_name,
)

from .game_pictures import game_picture, style_emblem
from .games import PARTNERS, PLAIN_PARTNERS, game_line, game_name, usual_games
from .options import as_fields
from .style_words import STYLE_WORDS

_HOUSE_RULES_NAMED = 2  # More are counted instead, to keep the line short.
_MOST_UNFOLDED = 3  # Of the games that wait for the player.


class Offer(NamedTuple):
    """A game that one tap on the home page starts. `game` is a variant's name, or PARTNERS."""

    game: str
    name: Any
    line: Any
    rules: Rules
    levels: list[str]  # Of each seat after the first, however many play.
    chosen: bool

    @property
    def set_up(self) -> str:
        """All of its form fields as a query string, so that a stale page starts what it shows."""
        fields = {"game": self.game, **as_fields(self.rules)}
        return urlencode({name: value for name, value in fields.items() if value})

    @property
    def has_styles(self) -> bool:
        return self.game == PARTNERS

    @property
    def picture(self) -> SafeString:
        return game_picture(self.game)

    @property
    def style(self) -> str | None:
        return style_of(self.rules)

    @property
    def emblem(self) -> SafeString:
        return style_emblem(self.style)

    @property
    def title(self) -> str:
        return game_title(self.rules)

    @property
    def particulars(self) -> str:
        """The players and house rules that the title leaves out."""
        count = self.rules.players
        players = ngettext("%(count)s player", "%(count)s players", count) % {"count": count}
        named, pairs = house_rules(self.rules), hides_partners(self.rules)
        if self.style:
            named = named[:pairs]
        elif (count := len(named) - pairs) > _HOUSE_RULES_NAMED:
            counted = ngettext("%(count)s house rule", "%(count)s house rules", count)
            named = [*named[:pairs], counted % {"count": count}]
        return " · ".join([players, *named])

    @property
    def bots(self) -> str:
        playing = self.levels[: self.rules.players - 1]
        return ", ".join(dict.fromkeys(str(Level(level).label) for level in playing))


def words_for(game: str, rules: Rules) -> tuple[Any, Any]:
    """The name of a game that is being set up, and a line on it."""
    if game == PARTNERS and (style := style_of(rules)):
        return STYLE_WORDS[style][:2]
    return game_name(game), game_line(game)


class Box(NamedTuple):
    """A game on the shelf: its offers, one for each kind, with their numbers among all offers."""

    offers: list[tuple[int, Offer]]
    front: Offer  # The kind that a tap on the box chooses.

    @property
    def name(self) -> Any:
        return self.offers[0][1].name

    @property
    def switch(self) -> Any:
        """The words on the switch between its kinds, if it has two."""
        return VARIANT_WORDS[self.offers[-1][1].game].switch if self.offers[1:] else ""


def game_offers(own: Mapping[str, Rules], levels: list[str]) -> dict[str, Any]:
    """The `offers` and the `shelf`. `own` has the games that were set up, the latest last."""
    games = usual_games() | dict(own)
    latest_first = [*reversed([*own]), *games]
    offers = [
        Offer(game, game_name(game), game_line(game), rules, levels, game == latest_first[0])
        for game, rules in games.items()
    ]
    boxes = defaultdict(list)
    for number, offer in enumerate(offers, 1):
        kind_of = VARIANT_WORDS[offer.rules.variant.name].kind_of
        boxes[kind_of or offer.game].append((number, offer))
    shelf = [
        Box(kinds, min((o for _number, o in kinds), key=lambda o: latest_first.index(o.game)))
        for kinds in boxes.values()
    ]
    return {"offers": offers, "shelf": shelf}


def style_offers(last: Rules, levels: list[str]) -> list[Offer]:
    """Plain partners and the styles; and first the rules last played, if they are none of those."""
    plain = _("To 100, with no house rules. Nobody draws.")
    offered: list[tuple[Any, Any, Rules]] = [(_("Plain partners"), plain, PLAIN_PARTNERS)]
    offered += [(*STYLE_WORDS[style][:2], rules) for style, rules in STYLES.items()]
    last = STYLES.get(style_of(last) or "", last)
    if last not in [rules for *_words, rules in offered]:
        offered.insert(0, (_("Your own rules"), _("As you last set them up."), last))
    return [
        Offer(PARTNERS, name, line, rules, levels, rules == last) for name, line, rules in offered
    ]


def to_resume(games: Sequence[Any], player_id: int) -> dict[str, Any]:
    """The games from `live_games`: those `to_resume` in view, and the rest `folded` away."""
    rows = [
        saved_game(game, player_id) | {"until": _has_deadline(game) and until(game.room.due_at)}
        for game in games
    ]
    waiting = sum(game.waits for game in games)
    shown = max(1, min(waiting, _MOST_UNFOLDED))
    return {"to_resume": rows[:shown], "folded": rows[shown:], "waiting": waiting}


def saved_game(game: Game, player_id: int) -> dict[str, Any]:
    return {"game": game, "title": _saved_title(game), "sides": _sides(game, player_id)}


def _has_deadline(game: Any) -> bool:
    return bool(game.waits and game.room.days and game.room.due_at)


def _saved_title(game: Any) -> str:
    rules = game.rules
    if game.ended_at or not (game.round_number and (rules.rounds or 0) > 1):
        return room_title(rules, game.room.occasion)
    counts = {"number": game.round_number, "rounds": rules.rounds}
    progress = _("Round %(number)s of %(rounds)s") % counts
    return f"{VARIANT_WORDS[rules.variant.name].name} · {progress}"


def _sides(game: Game, player_id: int) -> list[tuple[SafeString, str]]:
    """Each side with its score; or before the start, each person who has sat down."""
    seats = {seat.index: seat for seat in game.seats.all()}
    names = {index: _label(game, seat, player_id) for index, seat in seats.items()}
    if game.status == Status.LOBBY:
        return [(names[index], "") for index, seat in seats.items() if seat.player_id]
    return [
        (listed_names([names[seat] for seat in side]), figure(seats[side[0]].score))
        for side in game.rules.sides
    ]


def _label(game: Game, seat: Seat, player_id: int) -> SafeString:
    yours = seat.player_id == player_id and game.room.mode != Mode.SHARED
    return isolated(_("You") if yours else seat_name(seat))
