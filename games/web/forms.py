"""What people choose and type: a game's options, names and settings."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any
from urllib.parse import parse_qsl
from uuid import NAMESPACE_OID, UUID, uuid5

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.engine import MOST_SEATS, STYLES, VARIANTS, Objection, Rules, RulesError, Variant
from games.engine.options import DIRECTION, TARGET, TEAMS, Option
from games.engine.variants import every_option, player_counts
from games.engine.variants.countdown import ROUNDS
from games.models import NAME_LENGTH, Face, Level, Mode, Pace
from games.models.names import clean_name
from games.render.set_up.form import SAME, bot_levels
from games.render.set_up.games import PARTNERS, PLAIN_PARTNERS
from games.render.set_up.option_words import OPTION_WORDS
from games.render.set_up.options import (
    DAYS_FIELDS,
    NO_DEADLINE,
    OTHER,
    TIMER_CHOICES,
    Fields,
    as_field,
    as_fields,
    field_values,
    usual_options,
)
from games.render.variant_words import variant_names
from games.services.rooms import SeatSpec

from . import preferences

OBJECTIONS = {
    Objection.BAD_VALUE: _("This game does not allow that."),
    Objection.NOT_TAKEN: _("This game does not have that option."),
    Objection.PLAYERS: _("This game seats %(most)s at most."),
    Objection.TEAMS_NEED_FOUR: _("Partners needs four players."),
    Objection.HANDS_TOO_BIG: _(
        "With this many players, the set has only enough for %(most)s each."
    ),
    Objection.TOO_MANY_ROUNDS: _("This set has doubles for only %(most)s rounds."),
    Objection.NEEDS_BLOCK_WITH_TEAMS: _("That rule is only for Block played with partners."),
    Objection.TALLY_WITH_BONUSES: _(
        "Bonuses are points, so they cannot go with first to six or six-love."
    ),
}


class NameField(forms.CharField):
    default_error_messages = {
        "required": _("Type a name of 1 to 24 characters."),
        "max_length": _("A name can have 24 characters at most."),
    }

    def __init__(self, *, required: bool = False) -> None:
        super().__init__(max_length=NAME_LENGTH, required=required, label=_("Your name"))

    def to_python(self, value: Any) -> str:
        name = clean_name(value or "")
        if value and value.strip() and not name:
            raise forms.ValidationError(self.error_messages["required"])
        return name


class OptionField(forms.ChoiceField):
    """A choice field that falls back to its default when it is left out."""

    def __init__(self, label: Any, choices: Iterable[tuple[Any, Any]], default: object) -> None:
        super().__init__(label=label, choices=list(choices), required=False, initial=str(default))

    def clean(self, value: Any) -> str:
        return str(super().clean(value) or self.initial)


class TargetField(OptionField):
    """The target score. It accepts any value that the rules do, without listing choices."""

    default_error_messages = {"invalid_choice": _("Choose one round, or a target from 25 to 500.")}

    def valid_value(self, value: str) -> bool:
        return value in field_values(TARGET)


def _plain(values: Iterable[object]) -> list[tuple[str, str]]:
    return [(str(value), str(value)) for value in values]


class NameForm(forms.Form):
    name = NameField(required=True)


class RulesForm(forms.Form):
    """A field for each option of any variant. A `style` fills in those that are left out.

    The optional field `was` holds the options that the form was rendered with.
    """

    # Objections that changing the game or the number of players can cause in an untouched option.
    LEFT_BEHIND = (
        Objection.NOT_TAKEN,
        Objection.PLAYERS,
        Objection.TEAMS_NEED_FOUR,
        Objection.NEEDS_BLOCK_WITH_TEAMS,
    )

    style = OptionField(_("Style"), _plain(STYLES), "")
    variant = OptionField(_("Game"), variant_names().items(), "draw")
    players = OptionField(_("Players"), _plain(player_counts()), 2)
    timer = OptionField(_("Turn timer"), TIMER_CHOICES, 0)
    days = OptionField(_("Time for a move"), _plain(DAYS_FIELDS), "")

    rules: Rules  # Once the form is valid.

    def __init__(self, data: Fields) -> None:
        data = _with_typed_length(data)
        style = STYLES.get(data.get("style", ""))
        given = {name: value for name, value in data.items() if value != ""}
        super().__init__((as_fields(style) if style else {}) | given)
        self.untouched = _unchanged(dict(parse_qsl(data.get("was", ""))), data)
        variant = VARIANTS.get(self.data.get("variant", "")) or Variant()
        self.options = every_option(variant)
        self.fields.update({name: _field_for(o, variant) for name, o in self.options.items()})

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.rules = self.make_rules()
        except RulesError as error:
            self.add_error(error.option, OBJECTIONS[error.objection] % {"most": error.most})

    @property
    def days_a_move(self) -> int:
        return DAYS_FIELDS.get(self.cleaned_data["days"], 0)

    def make_rules(self) -> Rules:
        """Build the rules. An untouched option that now conflicts is reset, and is no error."""
        chosen = self.cleaned_data
        options = {
            name: field_values(option)[as_field(option, chosen[name])]
            for name, option in self.options.items()
        }
        try:
            return Rules(int(chosen["players"]), chosen["variant"], **options)
        except RulesError as error:
            if error.option not in self.untouched or error.objection not in self.LEFT_BEHIND:
                raise
            self.untouched.remove(error.option)
            chosen[error.option] = error.most or self.fields[error.option].clean("")
            return self.make_rules()


def _with_typed_length(data: Fields) -> dict[str, str]:
    """The fields, with the number that was typed in place of a target or rounds of "other"."""
    given = dict(data.items())
    for name in (TARGET.name, ROUNDS.name):
        typed = given.pop(f"other_{name}", "").strip()
        if given.get(name) == OTHER and typed:
            given[name] = typed
    return given


def _unchanged(rendered: Fields, sent: Fields) -> set[str]:
    return {name for name, value in rendered.items() if sent.get(name) == value}


def _field_for(option: Option[Any], variant: Variant) -> forms.Field:
    default = variant.default_of(option)
    if option is TEAMS:
        return forms.BooleanField(label=_("Partners"), required=False)
    if option is TARGET:
        return TargetField(_("Play to"), (), default)
    if option.name == ROUNDS.name:
        field = OptionField(_("Rounds"), _plain(field_values(option)), "")
        most = max(filter(None, option.values))
        field.error_messages["invalid_choice"] = _("Choose from 1 to %(most)s rounds.") % {
            "most": most
        }
        return field
    label = OPTION_WORDS[option.name].label if option.name in OPTION_WORDS else option.name
    return OptionField(label, _plain(field_values(option)), as_field(option, default))


class LobbyForm(RulesForm):
    """The options of an open room, where the game and the style can be changed too.

    Its `variant` may also be PARTNERS, which stands for Block with four players in pairs.
    """

    def __init__(self, data: Fields, now: Rules) -> None:
        given = _with_typed_length(data)
        rendered = dict(parse_qsl(given.pop("was", "")))
        untouched = _unchanged(rendered or as_fields(now), given)
        if rendered and "style" in untouched:
            del given["style"]  # It only names what the other fields held.
        elif rendered and given.get("style"):
            given = {name: given[name] for name in given.keys() - untouched}
        old, new = rendered.get("variant", ""), given.get("variant", "")
        if new == PARTNERS != old:
            given |= {"players": str(PLAIN_PARTNERS.players), TEAMS.name: "on"}
            untouched -= {"players", TEAMS.name}
        elif old == PARTNERS and new == _variant_of(PARTNERS):
            given.pop(TEAMS.name, None)
        variant = given["variant"] = _variant_of(new)
        if rendered and variant in VARIANTS and TARGET not in VARIANTS[variant].options:
            given.pop(TARGET.name, None)  # One that was set aside is sent with every change.
        if rendered and variant in VARIANTS and new != old:
            not_shared = _not_shared(_variant_of(old), variant)
            left = not_shared | (_of_a_style(rendered) & untouched)
            kept = {name: value for name, value in given.items() if name not in left}
            carried = rendered.keys() - not_shared
            given = _brought_by(variant, given.get("players") == "2", carried) | kept
        super().__init__(given)
        self.untouched = untouched


def _variant_of(game: str) -> str:
    return PLAIN_PARTNERS.variant.name if game == PARTNERS else game


def _not_shared(old: str, new: str) -> set[str]:
    """The names of the old variant's options that the new one lacks, or defines otherwise."""
    options = VARIANTS[old].options if old in VARIANTS else ()
    return {option.name for option in options if option not in VARIANTS[new].options}


def _of_a_style(rendered: Fields) -> set[str]:
    """The names of the options that a style filled in, which a change of game resets.

    The players, partners, direction and target are left out, so they carry over.
    """
    brought: set[str] = set()
    if rendered.get("variant") not in (PARTNERS, _variant_of(PARTNERS)):
        return brought
    plain = {name: as_field(option, option.default) for name, option in every_option().items()}
    for style in STYLES.values():
        own = dict(as_fields(style).items() - plain.items())
        names = own.keys() - {"variant", "players", TEAMS.name, TARGET.name}
        if names <= _unchanged(own, rendered):
            brought |= names
    return brought - {DIRECTION.name}


def _brought_by(variant: str, for_two: bool, carried: set[str]) -> dict[str, str]:
    """The usual values of the variant's options that are not carried over."""
    usual = usual_options(variant, for_two=for_two)
    return {
        option.name: as_field(option, usual[option.name])
        for option in VARIANTS[variant].options
        if option.name in usual and option.name not in carried
    }


class NewGameForm(RulesForm):
    mode = forms.ChoiceField(label=_("Way to play"), choices=Mode.choices)
    level = OptionField(_("Level"), Level.choices, Level.MEDIUM)
    pace = OptionField(_("Pace"), Pace.choices, "")
    name = NameField()

    def __init__(self, data: Fields) -> None:
        # A game on the home page is one radio button, whose value holds all of that game's fields.
        given = dict(parse_qsl(data.get("set_up", ""))) | dict(data.items())
        if given.get("days") == NO_DEADLINE:  # The form asks in two steps.
            given["days"] = given.get("deadline") or NO_DEADLINE
        super().__init__(given)
        for seat in range(MOST_SEATS):
            self.fields[f"name_{seat}"] = NameField()
            self.fields[f"level_{seat}"] = OptionField(_("Level"), bot_levels(seat), "")

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        for before, seat in pairwise(range(MOST_SEATS)):
            if self.cleaned_data[f"level_{seat}"] == SAME:
                self.cleaned_data[f"level_{seat}"] = self.cleaned_data[f"level_{before}"]
        if all(seat_spec.level for seat_spec in self.seat_specs()):
            raise forms.ValidationError(_("At least one seat must be a person’s."))

    @property
    def named_game(self) -> str:
        """The home page's game that the form came from, or "" if it does not say."""
        return PARTNERS if self.data.get("style") in STYLES else self.data.get("game", "")

    def seat_specs(self, own_name: str = "") -> list[SeatSpec]:
        """Who sits where. The creator's name comes from the form, or else is `own_name`."""
        chosen = self.cleaned_data
        seats = [SeatSpec(chosen[f"name_{n}"], chosen[f"level_{n}"]) for n in self.rules.seats]
        first, *others = seats
        if chosen["mode"] == Mode.SHARED:
            return [SeatSpec(first.name or chosen["name"], first.level), *others]
        bots = [SeatSpec(name, level or chosen["level"]) for name, level in others]
        return [SeatSpec(first.name or chosen["name"] or own_name), *bots]


class ProfileForm(forms.Form):
    name = NameField()
    face = OptionField(_("Your face"), [("", _("Your initial")), *Face.choices], "")


class SettingsForm(forms.Form):
    """The settings page's form. A field that is left out keeps its current value."""

    name = NameField()
    language = OptionField(_("Language"), settings.LANGUAGES, "")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for key, choices in preferences.CHOICES.items():
            self.fields[key] = OptionField(preferences.LABELS[key], choices.items(), "")


def form_key(token: str | None, form: forms.Form) -> UUID | None:
    """An idempotency key: equal for two submissions with the same token and the same data."""
    return uuid5(NAMESPACE_OID, ascii((token, form.cleaned_data))) if token else None


def first_error(form: forms.Form) -> str:
    return str(next(iter(form.errors.values()))[0])


def causes(form: forms.Form) -> list[str]:
    """The form's error messages, each prefixed with its field's label."""
    named = [f"{field.label}: {error}" for field in form for error in field.errors]
    return [*map(str, form.non_field_errors()), *named]
