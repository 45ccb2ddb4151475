"""What people choose and type: a game's options, names and settings."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.engine import VARIANTS, Rules
from games.engine.options import OPENING, RESERVE, TARGET
from games.engine.variants import player_counts
from games.models import NAME_LENGTH, Level, Mode, Pace
from games.models.names import clean_name
from games.render.options import TARGET_CHOICES, TIMER_CHOICES, as_field, field_values
from games.render.variant_words import variant_names
from games.services.rooms import Sitter

from . import preferences

SAME = "same"  # As a seat's level: whatever the seat before it has.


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
    """One of a few values, and its default if it is left out."""

    def __init__(self, label: Any, choices: Iterable[tuple[Any, Any]], default: object) -> None:
        super().__init__(label=label, choices=list(choices), required=False, initial=str(default))

    def clean(self, value: Any) -> str:
        return str(super().clean(value) or self.initial)


class TargetField(OptionField):
    """Offers the usual targets, and accepts any that the rules do."""

    default_error_messages = {"invalid_choice": _("Choose one round, or a target from 25 to 500.")}

    def valid_value(self, value: str) -> bool:
        return value in field_values(TARGET)


def _plain(values: Iterable[object]) -> list[tuple[str, str]]:
    return [(str(value), str(value)) for value in values]


class NameForm(forms.Form):
    name = NameField(required=True)


class RulesForm(forms.Form):
    """A field for each option of any variant. Those that the chosen one lacks are ignored."""

    variant = OptionField(_("Game"), variant_names().items(), "draw")
    players = OptionField(_("Players"), _plain(player_counts()), 2)
    target = TargetField(_("Play to"), TARGET_CHOICES, 100)
    reserve = OptionField(_("Leave two in the boneyard"), _plain(RESERVE.values), 0)
    opening = OptionField(_("Lead the opening tile"), _plain(OPENING.values), "any")
    teams = forms.BooleanField(label=_("Partners"), required=False)
    timer = OptionField(_("Turn timer"), TIMER_CHOICES, 0)

    def clean_players(self) -> str:
        players: str = self.cleaned_data["players"]
        variant = VARIANTS.get(self.cleaned_data.get("variant", ""))
        if variant and int(players) not in variant.players:
            most = variant.players[-1]
            raise forms.ValidationError(_("This game seats %(most)s at most.") % {"most": most})
        return players

    def clean_teams(self) -> bool:
        teams: bool = self.cleaned_data["teams"]
        if teams and self.cleaned_data.get("players", "4") != "4":
            raise forms.ValidationError(_("Partners needs four players."))
        return teams

    @property
    def rules(self) -> Rules:
        chosen = self.cleaned_data
        options = {
            option.name: field_values(option)[as_field(chosen[option.name])]
            for option in VARIANTS[chosen["variant"]].options
            if option.name in chosen
        }
        return Rules(int(chosen["players"]), chosen["variant"], **options)


class NewGameForm(RulesForm):
    mode = forms.ChoiceField(label=_("Way to play"), choices=Mode.choices)
    level = OptionField(_("Level"), Level.choices, Level.MEDIUM)
    pace = OptionField(_("Pace"), Pace.choices, "")
    name = NameField()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for seat in range(max(player_counts())):
            self.fields[f"name_{seat}"] = NameField()
            levels = [*Level.choices, (SAME, _("Same"))] if seat > 1 else Level.choices
            self.fields[f"level_{seat}"] = OptionField(_("Level"), levels, "")

    def clean(self) -> None:
        if self.errors:
            return
        for before, seat in pairwise(range(max(player_counts()))):
            if self.cleaned_data[f"level_{seat}"] == SAME:
                self.cleaned_data[f"level_{seat}"] = self.cleaned_data[f"level_{before}"]
        if all(sitter.level for sitter in self.sitters()):
            raise forms.ValidationError(_("At least one seat must be a person's."))

    def seat_fields(self) -> list[tuple[int, forms.BoundField, forms.BoundField]]:
        """Each seat's number, from 1, with its name and level."""
        return [(n + 1, self[f"name_{n}"], self[f"level_{n}"]) for n in range(max(player_counts()))]

    def bot_fields(self) -> Iterator[tuple[int, forms.BoundField, str]]:
        """Each bot's seat number, its field and the choice to show in it.

        A bot follows the one before unless it was set apart, so one choice sets them all.
        """
        players, before = int(self.cleaned_data.get("players", 2)), None
        for number, _name, field in self.seat_fields()[1:]:
            level = field.value() or self.cleaned_data.get("level", "")
            if before and (level in (SAME, before) or number > players):
                yield number, field, SAME
            else:
                yield number, field, level
                before = level

    def sitters(self, own_name: str = "") -> list[Sitter]:
        """Who sits where. The creator's name comes from the form, or else is `own_name`."""
        chosen = self.cleaned_data
        seats = [Sitter(chosen[f"name_{n}"], chosen[f"level_{n}"]) for n in self.rules.seats]
        first, *others = seats
        if chosen["mode"] == Mode.SHARED:
            return [Sitter(first.name or chosen["name"], first.level), *others]
        bots = [Sitter(name, level or chosen["level"]) for name, level in others]
        return [Sitter(first.name or chosen["name"] or own_name), *bots]


class SettingsForm(forms.Form):
    """Whatever is left out stays as it was."""

    name = NameField()
    language = OptionField(_("Language"), settings.LANGUAGES, "")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for key, choices in preferences.CHOICES.items():
            self.fields[key] = OptionField(preferences.LABELS[key], choices.items(), "")


def first_error(form: forms.Form) -> str:
    return str(next(iter(form.errors.values()))[0])
