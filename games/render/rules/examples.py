"""The worked examples of How to play. The engine lays and scores them, so they cannot go stale."""

from contextlib import suppress
from itertools import accumulate
from typing import Any, NamedTuple

from django.utils.safestring import SafeString

from games.engine import (
    Board,
    Finish,
    Play,
    Rules,
    RulesError,
    Tile,
    Tiles,
    parse_action,
    parse_tiles,
    pips,
)
from games.engine.options import HAND, Option
from games.engine.variants.countdown import holder_of_blank
from games.render.board_renderer import BoardRenderer
from games.render.reckoning import in_sentences
from games.render.scores import figure
from games.render.set_up.option_words import OPTION_WORDS, ValueWords
from games.render.variant_words import VARIANT_WORDS
from games.render.words import side_name
from games.snapshots.holders import Holder

PLAYERS = [Holder(seat, name, "") for seat, name in enumerate(("Ana", "Ben", "Eva", "Leo"))]
LATE = 9  # How many rounds were won before an example's: enough that no early-round bonus applies.


class ChoiceExample(NamedTuple):
    board: SafeString
    hand: list[tuple[Tile, bool]]  # Each tile, and whether it fits.


class Holding(NamedTuple):
    """One player's hand in an example of an ending."""

    name: str
    tiles: Tiles
    pips: int
    scores: bool


class EndingExample(NamedTuple):
    holdings: list[Holding]
    verdict: list[SafeString]


def round_examples(rules: Rules, renderer: type[BoardRenderer[Any]]) -> dict[str, Any]:
    """The context of rules/round.html, for a game that is played and scored like Draw."""
    return {
        "choice": choice(rules, renderer),
        "reckonings": reckonings(rules),
        "tally": tally(rules) if rules.marks else None,
    }


def choice(rules: Rules, renderer: type[BoardRenderer[Any]]) -> ChoiceExample:
    """A board, and which tiles of a hand fit it."""
    board, hand = (
        scripted_boards(rules)[-1],
        parse_tiles(VARIANT_WORDS[rules.variant.name].script.hand),
    )
    return ChoiceExample(renderer(board).example(), [(tile, board.fits(tile)) for tile in hand])


def reckonings(rules: Rules) -> dict[str, EndingExample]:
    """Examples of scoring an ending by these rules: going out, a block, and with a partner."""
    script, partners = VARIANT_WORDS[rules.variant.name].script, _changed(rules, 4, teams=True)
    with_a_partner = reckoning_of(partners, script.partners)
    if rules.teams:
        return {"out": with_a_partner, "blocked": reckoning_of(partners, script.partners_blocked)}
    return {
        "out": reckoning_of(_changed(rules, 3), script.out),
        "blocked": reckoning_of(_changed(rules, 3), script.blocked),
        "partners": with_a_partner,
    }


def under_each_value(
    rules: Rules, option: Option[Any], *, out: bool
) -> tuple[list[Holding], list[tuple[ValueWords, list[SafeString]]]]:
    """One ending between partners, and what it scores under each value of a house rule."""
    script, verdicts = VARIANT_WORDS[rules.variant.name].script, []
    hands = script.partners if out else script.partners_blocked
    for value in option.values:
        with suppress(RulesError):
            chosen: dict[str, Any] = {option.name: value}
            reckoning = reckoning_of(Rules(4, rules.variant.name, teams=True, **chosen), hands)
            verdicts.append((OPTION_WORDS[option.name].values[value], reckoning.verdict))
    return [holding._replace(scores=False) for holding in reckoning.holdings], verdicts


def tally(rules: Rules) -> dict[str, Any]:
    """Each side's marks after each round of a short game, in which every side wins one."""
    seated = _changed(rules, 4 if rules.teams else rules.players)
    sides, scores, rows = seated.sides, [0] * seated.players, []
    for winner in [0, 0, *(side[0] for side in sides[1:]), 1]:
        finish = Finish([0] * seated.players, winner, True, 0, scores)
        outcome = seated.variant.outcome_of(seated, (), finish)
        scores = [
            score + sum(item.points for item in outcome.scored if item.seat in seated.side_of(seat))
            for seat, score in enumerate(scores)
        ]
        rows.append((PLAYERS[winner].name, [figure(scores[s[0]]) for s in sides], outcome.wiped))
    return {"sides": [side_name(PLAYERS[seat] for seat in side) for side in sides], "rows": rows}


def _changed(rules: Rules, players: int, **options: Any) -> Rules:
    """The rules for this many players, with the usual hand size so that the set goes round."""
    return Rules(players, **rules.options() | {HAND.name: None} | options)


def scripted_boards(rules: Rules) -> list[Board]:
    """The board after each play of the variant's script."""
    plays = VARIANT_WORDS[rules.variant.name].script.plays.split(";")
    return list(accumulate(plays, _lay, initial=rules.variant.empty_board(rules, 1)))[1:]


def _lay(board: Board, text: str) -> Board:
    play = parse_action(text)
    assert isinstance(play, Play)
    assert play in board.plays(play.tile), f"{play} does not fit"
    return board.lay(play)


def reckoning_of(rules: Rules, written: tuple[str, ...]) -> EndingExample:
    hands = tuple(map(parse_tiles, written))
    # Ana laid the last tile and led, in a round too late for any bonus on early ones.
    finish = Finish(list(map(pips, hands)), 0, not hands[0], 0, (0,) * rules.players, LATE)
    finish = finish._replace(double_blank=holder_of_blank(hands))
    outcome = rules.variant.outcome_of(rules, hands, finish)
    holdings = [
        Holding(player.name, hand, pips(hand), outcome.winner in rules.side_of(player.index))
        for player, hand in zip(PLAYERS, hands, strict=False)
    ]
    return EndingExample(holdings, in_sentences(rules, outcome, PLAYERS))
