"""What an organiser types: a night's plan, and a table's result."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.engine import Rules
from games.engine.sides import Side
from games.models import Pairing
from games.models.names import clean_name
from games.models.nights import MOST_MINUTES, MOST_ROUNDS, TABLE_SIZES, TITLE_LENGTH
from games.render.set_up.options import Fields
from games.web.forms import OptionField, RulesForm

from .render.set_up import DEALT, REAL, USUAL_ROUNDS
from .render.tables import TIE
from .services.schedule import NightPlan

HIGHEST_SCORE = 9999


class TitleField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return clean_name(value or "")


class WholeNumberField(forms.IntegerField):
    """An integer field that accepts thousands separators. Django would read "1.000" as 1."""

    def to_python(self, value: Any) -> int | None:
        text = str("" if value is None else value).strip().replace("\N{MINUS SIGN}", "-")
        if re.fullmatch(r"[-+]?[1-9]\d{0,2}([.,'\s]\d{3})+", text):
            text = re.sub(r"[.,'\s]", "", text)
        return super().to_python(text)


class NightForm(RulesForm):
    """A night's settings. `teams` may be left out, since the pairing implies it."""

    title = TitleField(label=_("Name of the night"), max_length=TITLE_LENGTH, required=False)
    tiles = OptionField(_("Tiles"), [(each, each) for each in (DEALT, REAL)], DEALT)
    pairing = OptionField(_("Who plays with whom"), Pairing.choices, "")
    rounds_of_games = WholeNumberField(
        label=_("Rounds of games"), min_value=1, max_value=MOST_ROUNDS, required=False
    )
    minutes = WholeNumberField(
        label=_("Time limit"), min_value=0, max_value=MOST_MINUTES, required=False
    )

    def __init__(self, data: Fields) -> None:
        in_pairs = data.get("pairing") in (Pairing.PAIRS, Pairing.CHANGING)
        super().__init__({**data, "players": "4", "teams": "on"} if in_pairs else data)

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        if self.rules.players not in TABLE_SIZES:
            self.add_error("players", _("A night’s tables are for two or for four."))
        elif self.rules.teams and self.cleaned_data["pairing"] == Pairing.SINGLES:
            self.add_error("pairing", _("This game is for partners, so it cannot be singles."))

    def plan(self) -> NightPlan:
        chosen = self.cleaned_data
        real_tiles = chosen["tiles"] == REAL
        return NightPlan(
            title=chosen["title"],
            rules=self.rules,
            pairing=chosen["pairing"] or (Pairing.PAIRS if self.rules.teams else Pairing.SINGLES),
            rounds_of_games=chosen["rounds_of_games"] or USUAL_ROUNDS,
            minutes=chosen["minutes"] or 0,
            timer=0 if real_tiles else int(chosen["timer"]),
            real_tiles=real_tiles,
        )


class ResultForm(forms.Form):
    """A `score_<n>` for each side, and a `winner` if the best score is not to decide.

    The optional field `shown` is the table's result when the form was rendered.
    """

    def __init__(self, data: Fields, rules: Rules, prefix: str | None = None) -> None:
        super().__init__(data, prefix=prefix)
        self.shown: str | None = self.data.get(self.add_prefix("shown"))
        self.sides = {str(number): side for number, side in enumerate(rules.sides)}
        for number in self.sides:
            self.fields[f"score_{number}"] = WholeNumberField(
                label=_("Score"), min_value=-HIGHEST_SCORE, max_value=HIGHEST_SCORE
            )
        self.fields["winner"] = OptionField(_("Winner"), [(n, n) for n in (*self.sides, TIE)], "")

    def typed(self) -> list[str]:
        """Each side's score as it was sent, valid or not."""
        return [self[f"score_{number}"].data or "" for number in self.sides]

    def scores(self) -> list[int]:
        return [self.cleaned_data[f"score_{number}"] for number in self.sides]

    def winners(self) -> Side | None:
        winner = self.cleaned_data["winner"]
        return () if winner == TIE else self.sides.get(winner)
