"""Styles: named presets of options, such as Cuba's. A record stores only the options."""

from collections.abc import Mapping
from typing import Any

from .options import COUNT, HAND, RESERVE, TARGET
from .rules import Rules


def _style(teams: bool = True, **options: Any) -> Rules:
    return Rules(4, "block", teams=teams, direction="anticlockwise", **options)


STYLES: Mapping[str, Rules] = {
    "puerto-rico": _style(target=200, opening="highest", count="all", blocked="side"),
    "puerto-rico-500": _style(
        target=500, opening="highest", count="all", blocked="side", bonuses="puerto-rico"
    ),
    "dominican": _style(
        target=200, opening="highest", count="all", blocked="blocker", bonuses="dominican"
    ),
    "venezuela": _style(target=100, opening="highest", lead="rotate", blocked="side"),
    "international": _style(target=200, lead="rotate", count="all", blocked="side"),
    "cuba": _style(target=100, blocked="hand", set=9),
    "jamaica": _style(opening="highest", blocked="hand", tally="six-love"),
    "cut-throat": _style(False, opening="highest", blocked="hand", tally="six-love", hand=7),
}


def deciding_options(rules: Rules) -> dict[str, Any]:
    """The options that make a difference under these rules, with the hand's size spelled out."""
    idle = [] if rules.variant.draws else [RESERVE.name]
    if rules.marks:
        idle += [TARGET.name, COUNT.name]
    options = {**rules.options(), HAND.name: rules.hand_size}
    return {name: value for name, value in options.items() if name not in idle}


def _key(rules: Rules) -> tuple[Any, ...]:
    return rules.players, *deciding_options(rules).items()


_STYLES_BY_KEY = {_key(rules): style for style, rules in STYLES.items()}


def style_of(rules: Rules) -> str | None:
    """The style that plays exactly as these rules do, if there is one."""
    return _STYLES_BY_KEY.get(_key(rules))
