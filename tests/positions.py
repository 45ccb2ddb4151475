"""Positions for tests: drawn as text, played at random, or with the hidden tiles exchanged."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import chain, product
from random import Random

from hypothesis import strategies as st

from games.engine import (
    STYLES,
    VARIANTS,
    Deal,
    Position,
    RoundStart,
    Rules,
    RulesError,
    parse_action,
    parse_tiles,
)

RELEASED_VARIANTS = ["draw", "block", "fives", "triangles"]
PLAIN_RULES = [
    Rules(players, variant, target=target, reserve=reserve, opening=opening, teams=teams)
    for (players, teams), variant, target, reserve, opening in product(
        [(2, False), (3, False), (4, False), (4, True)],
        RELEASED_VARIANTS,
        [None, 50],
        [0, 2],
        ["any", "highest"],
    )
]


def _with_every_value():
    """For each value of each option of each variant, rules that have it and others at random."""
    random = Random(0)
    for variant in VARIANTS.values():
        values = {option.name: list(option.values) for option in variant.options}
        values |= {"players": list(variant.players)}
        if "target" in values:
            values["target"] = [None, 50]
        wanted = {(name, value) for name in values for value in values[name]}
        if variant.draws:
            wanted.discard(("blocked", "blocker"))
        if variant.name in ("fives", "fives-threes"):  # Their 28 tiles do not stretch to that.
            wanted.discard(("hand", 15))
        while wanted:
            chosen = {name: random.choice(values[name]) for name in values}
            if wanted.intersection(chosen.items()):
                with suppress(RulesError):
                    yield Rules(variant=variant.name, **chosen)
                    wanted.difference_update(chosen.items())


HOUSE_RULES = [*STYLES.values(), *_with_every_value()]
EVERY_RULES = [*PLAIN_RULES, *HOUSE_RULES]
any_rules = st.sampled_from(EVERY_RULES)
seeds = st.integers(0, 2**32)


def deal_of(rules, *hands, boneyard=""):
    """These hands; the boneyard starts with the tiles given and goes on with the rest."""
    hands, first = tuple(map(parse_tiles, hands)), parse_tiles(boneyard)
    tiles = rules.variant.tiles_dealt(rules, 1)
    rest = [tile for tile in tiles if tile not in chain(*hands, first)]
    return Deal(hands, (*first, *rest))


def position(*hands, actions="", boneyard="", scores=None, style=None, **options):
    """A first round with these hands, after the comma-separated actions."""
    rules = Rules(len(hands), **(STYLES[style].options() if style else {}) | options)
    start = Position.dealt(
        rules, deal_of(rules, *hands, boneyard=boneyard), scores and RoundStart(1, scores, None)
    )
    return start.apply_all(
        parse_action(text) for text in re.split(r",(?!-?\d+(?:,|$))", actions) if text
    )


def random_round(rules, random, scores=None):
    """Every position of a round played at random, from the deal to the end."""
    start = scores and RoundStart(1, scores, None)
    now = Position.dealt(rules, Deal.shuffled(rules, random), start)
    yield now
    while now.legal:
        now = now.apply(random.choice(now.legal))
        yield now


def with_hidden_tiles_exchanged(now, seat, random):
    """The same position for `seat`, with all that it cannot see dealt afresh."""
    others = [hand for other, hand in enumerate(now.hands) if other != seat]
    hidden = list(chain(*others, now.boneyard))
    if forced := now.rules.variant.forced_lead(
        now
    ):  # Its holder can tell that nobody was dealt a higher tile.
        hidden = [tile for tile in hidden if tile.rank < forced.rank or seat != now.turn]
    swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))

    def swapped(tiles):
        return tuple(swap.get(tile, tile) for tile in tiles)

    return replace(
        now,
        hands=tuple(map(swapped, now.hands)),
        boneyard=swapped(now.boneyard),
        deal=Deal(tuple(map(swapped, now.deal.hands)), swapped(now.deal.boneyard)),
    )


def record_of(match):
    rounds = [
        {
            "hands": [list(map(str, hand)) for hand in now.deal.hands],
            "boneyard": list(map(str, now.deal.boneyard)),
            "actions": [str(event.action) for event in now.events],
        }
        for now in match.rounds
    ]
    options, players = match.rules.options(), list(match.players)
    return {"format": 1, "rules": options, "players": players, "rounds": rounds}


def award(outcome):
    return sum(item.points for item in outcome.scored)
