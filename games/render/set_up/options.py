"""The options that forms offer for a variant, and how a form writes their values."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.engine import VARIANTS, Rules, RulesError, Variant
from games.engine.options import TALLY, TARGET, TEAMS, Option
from games.engine.styles import deciding_options
from games.engine.variants.countdown import ROUNDS
from games.models.rooms import DEADLINES, TIMERS
from games.render.deadlines import time_for_a_move
from games.render.variant_words import VARIANT_WORDS

from .option_words import OptionWords, ValueWords, worded_options

Fields = Mapping[str, str]  # What a form holds, by the names of its fields.

SINGLE = "single"
OTHER = "other"  # As a target or the rounds: the number is in `other_target` or `other_rounds`.

TIMER_CHOICES = [(str(n), f"{n} s" if n else _("Off")) for n in TIMERS]
NO_DEADLINE = "none"  # As `days`. Left empty, the game is played now.
DAYS_FIELDS = {str(days or NO_DEADLINE): days for days in DEADLINES}


class FieldChoice(NamedTuple):
    value: str
    name: Any
    sentence: Any = ""
    for_partners: bool = False  # Whether only partners can choose it.


class Control(NamedTuple):
    """A form field, ready for a template. A switch is a checkbox for its one choice."""

    name: str
    label: Any
    choices: list[FieldChoice]
    value: str
    is_switch: bool = False
    for_points: bool = False  # Whether it makes no difference under a tally of rounds.
    for_partners: bool = False

    @property
    def described(self) -> bool:
        return any(choice.sentence for choice in self.choices)


class Length(NamedTuple):
    """The field for a game's target or rounds. Choosing OTHER shows a box, and the `rare` ones."""

    name: str
    label: Any
    usual: list[FieldChoice]
    rare: list[FieldChoice]
    typed: str  # In the box.
    unit: Any
    value: str = ""
    for_points: bool = False
    help: Any = ""


def as_field(option: Option[Any], value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else ""
    if value is None:
        return SINGLE if option is TARGET else ""
    return str(value)


@cache
def field_values(option: Option[Any]) -> dict[str, Any]:
    """Each value of the option, by the text that a form sends for it."""
    return {as_field(option, value): value for value in option.values}


def as_fields(rules: Rules) -> dict[str, str]:
    """The rules as a form would send them."""
    options = {option.name: as_field(option, rules[option]) for option in rules.variant.options}
    return {"variant": rules.variant.name, "players": str(rules.players), **options}


@cache
def usual_rules(variant: str) -> Rules:
    """The rules that a variant is offered with until someone changes them."""
    options = {"players": VARIANTS[variant].players[0], **usual_options(variant, for_two=True)}
    return Rules(variant=variant, **options)


def usual_options(variant: str, *, for_two: bool) -> dict[str, Any]:
    """The options that forms preselect in place of the engine's defaults."""
    words, has_target = VARIANT_WORDS[variant], TARGET in VARIANTS[variant].options
    target = {TARGET.name: words.usual_targets[not for_two]} if has_target else {}
    return {**target, **words.preselected}


def controls_for(variant: Variant, chosen: Fields) -> dict[str, Any]:
    """A control for each option that the variant takes, and for no other."""
    counts = [FieldChoice(number, number) for number in map(str, variant.players)]
    offered = _offered(variant)
    worded = {o: words for o, words in worded_options(variant).items() if o.name in offered}
    house = {option: _house_rule(variant, option, worded[option], chosen) for option in worded}
    # Six-love can run to dozens of rounds, so first to six is not left a step away from it.
    tallied = [TALLY] if TALLY in house and house[TALLY].value != TALLY.default else []
    in_front = [house.pop(o) for o, words in worded.items() if words.in_front or o in tallied]
    return {
        "players": Control("players", _("Players"), counts, chosen.get("players", "")),
        "length": _length(variant, chosen),
        "may_partner": TEAMS.name in offered,
        "partners": bool(chosen.get(TEAMS.name)),
        "in_front": in_front,
        "house_rules": list(house.values()),
        # A refused form keeps its first `was`.
        "was": chosen.get("was") or _as_rendered(variant, chosen),
    }


def _as_rendered(variant: Variant, chosen: Fields) -> str:
    """The value of the hidden field `was`, by which RulesForm tells what the player changed."""
    return urlencode({o.name: chosen[o.name] for o in variant.options if o.name in chosen})


def timer_control(chosen: Fields) -> Control:
    choices = [FieldChoice(*timer) for timer in TIMER_CHOICES]
    return Control("timer", _("Turn timer"), choices, chosen.get("timer") or "0")


def days_control(name: str, chosen: str) -> Control:
    choices = [FieldChoice(value, time_for_a_move(days)) for value, days in DAYS_FIELDS.items()]
    return Control(name, _("Time for a move"), choices, chosen or NO_DEADLINE)


def when_control(chosen: str) -> Control:
    choices = [
        FieldChoice("", _("Now"), _("Everyone is at the table together.")),
        FieldChoice(NO_DEADLINE, _("Over days"), _("Each moves when they have a moment.")),
    ]
    return Control("days", _("When do you play?"), choices, NO_DEADLINE if chosen else "")


def _length(variant: Variant, chosen: Fields) -> Length | None:
    if ROUNDS.name in _offered(variant):
        return _with_other(_rounds(variant), chosen)
    return _with_other(_target(variant), chosen) if TARGET in variant.options else None


def _rounds(variant: Variant) -> Length:
    return Length(
        ROUNDS.name,
        _("Rounds"),
        usual=[*_numbers(1, 4), FieldChoice("", pgettext_lazy("rounds", "All"))],
        rare=[],
        typed="7",
        unit=pgettext_lazy("after a box for a number", "rounds"),
        help=VARIANT_WORDS[variant.name].all_rounds,
    )


def _target(variant: Variant) -> Length:
    return Length(
        TARGET.name,
        _("Play to"),
        usual=_numbers(*VARIANT_WORDS[variant.name].targets),
        rare=[FieldChoice(SINGLE, _("One round"))],
        typed="500",
        unit=pgettext_lazy("after a box for a number", "points"),
        for_points=True,
    )


def _numbers(*numbers: int) -> list[FieldChoice]:
    return [FieldChoice(str(number), number) for number in numbers]


def _with_other(length: Length, chosen: Fields) -> Length:
    """Add the choice OTHER, which holds the chosen value if no other choice does."""
    value = chosen.get(length.name, "")
    if value not in [choice.value for choice in (*length.usual, *length.rare)]:
        length, value = length._replace(typed="" if value == OTHER else value), OTHER
    other = FieldChoice(OTHER, pgettext_lazy("number", "Other"))
    return length._replace(usual=[*length.usual, other], value=value)


def _house_rule(
    variant: Variant, option: Option[Any], words: OptionWords, chosen: Fields
) -> Control:
    name, offer = option.name, _offered(variant)[option.name]
    usual = as_field(option, option.default)
    tile_set, choices = usual_rules(variant.name).tile_set, []
    for value, for_partners in offer.items():
        field = as_field(option, value)
        named = words.values.get(value) or ValueWords(field or _("The usual number"), "")
        choices.append(FieldChoice(field, named.name, named.stated_for(tile_set), for_partners))
    others = [choice for choice in choices if choice.value != usual]
    is_switch = len(others) == 1
    return Control(
        name,
        words.label,
        others if is_switch else choices,
        chosen.get(name) or usual,
        is_switch,
        for_points=name in _idle_under_a_tally(variant),
        for_partners=all(choice.for_partners for choice in others),
    )


@cache
def _offered(variant: Variant) -> dict[str, dict[Any, bool]]:
    """The options that matter in a variant, each with the values that the engine takes there.

    A value is paired with whether it needs partners.
    """
    deciding = deciding_options(Rules(variant.players[0], variant.name))
    offered: dict[str, dict[Any, bool]] = {}
    for option in variant.options:
        if option.name in deciding:
            offered[option.name] = {}
            for value in () if option is TARGET else option.values:
                if allowed := list(_allowing(variant, option, value)):
                    offered[option.name][value] = all(rules.teams for rules in allowed)
    return offered


def _allowing(variant: Variant, option: Option[Any], value: object) -> Iterator[Rules]:
    """Rules with this value: for each number of players, with at most one other switch on."""
    switches = [{o.name: v} for o in variant.options if len(o.values) == 2 for v in o.values]
    for players, switch in product(variant.players, [{}, *switches]):
        with suppress(RulesError):
            yield Rules(players, variant.name, **{**switch, option.name: value})


@cache
def _idle_under_a_tally(variant: Variant) -> set[str]:
    if TALLY not in variant.options:
        return set()
    deciding = deciding_options(Rules(variant.players[0], variant.name, tally="six-love"))
    return {option.name for option in variant.options} - deciding.keys()
