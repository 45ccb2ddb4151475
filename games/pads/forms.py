"""What is typed at a pad: its game and names, a round's ending, and points scored in play."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from games.engine import MOST_SEATS, Ending, Reason
from games.engine.written import Count, InPlay, Points
from games.render.lists import listed
from games.render.set_up.options import Fields
from games.render.words import seat_name
from games.web.forms import NameField, RulesForm

from . import possible
from .facts import PadFacts
from .render.names import seats_of, side_names

HIGHEST = 9999

# A term has no more than four digits, and only the first may go without a sign.
_SUM = re.compile(r"\s*[-+]?\s*[0-9]{1,4}(\s*[-+]\s*[0-9]{1,4})*[\s+=]*")
_DASHES = str.maketrans("−–", "--")


class SumField(forms.IntegerField):
    """A whole number, or a sum such as 6+4+12 for a hand that is added up tile by tile."""

    def __init__(self, label: str, *, negative: bool = False) -> None:
        least = -HIGHEST if negative else 0
        super().__init__(label=label, required=False, min_value=least, max_value=HIGHEST)

    def to_python(self, value: Any) -> int | None:
        text = unicodedata.normalize("NFKC", value or "").translate(_DASHES).strip()
        if text and not _SUM.fullmatch(text):
            raise forms.ValidationError(
                _("Type a whole number of up to four digits, or a sum such as 6+4+12.")
            )
        terms = re.findall(r"[-+]?[0-9]+", "".join(text.split()))
        return sum(map(int, terms)) if terms else None


def _name_fields(seats: int) -> dict[str, forms.Field]:
    fields: dict[str, forms.Field] = {}
    for seat in range(seats):
        field = fields[f"name_{seat}"] = NameField()
        field.label = _("Player %(number)s") % {"number": seat + 1}
    return fields


class PadForm(RulesForm):
    """A new pad's game and names. If `players` is left out, the names say how many there are."""

    def __init__(self, data: Fields) -> None:
        given = dict(data)
        named = [seat + 1 for seat in range(MOST_SEATS) if given.get(f"name_{seat}", "").strip()]
        if not given.get("players"):
            least = 4 if given.get("style") or given.get("teams") else 2
            given["players"] = str(max([least, *named]))
        super().__init__(given)
        self.fields.update(_name_fields(MOST_SEATS))

    def names(self) -> list[str]:
        return [self.cleaned_data[f"name_{seat}"] for seat in self.rules.seats]


class NamesForm(forms.Form):
    def __init__(self, data: Fields, seats: int) -> None:
        super().__init__(data)
        self.fields.update(_name_fields(seats))

    def names(self) -> list[str]:
        return [self.cleaned_data[name] for name in self.fields]


class RemovalForm(forms.Form):
    play = forms.IntegerField(required=False, min_value=0)
    version = forms.IntegerField(required=False)


class EntryForm(forms.Form):
    """The base of the forms that write in a round."""

    def __init__(self, data: Fields, pad: PadFacts) -> None:
        super().__init__(data)
        self.pad, self.rules = pad, pad.rules
        self.seat_names = [seat_name(seat) for seat in seats_of(pad.names)]
        self.fields["round"] = forms.IntegerField(label=_("Round"), min_value=1)
        self.fields["was"] = forms.IntegerField(required=False)
        self.fields["leader"] = self._seat_field(_("Who led this round?"))
        self.add_fields()

    def add_fields(self) -> None:
        raise NotImplementedError

    def entry(self) -> Points | Count | InPlay:
        """What the valid form writes."""
        raise NotImplementedError

    def doubts(self) -> Iterator[str]:
        """What looks like a slip in the valid form, and so is asked about before it is saved."""
        raise NotImplementedError

    def _seat_field(self, label: str) -> forms.Field:
        choices = list(enumerate(self.seat_names))
        return forms.TypedChoiceField(
            label=label, choices=choices, coerce=int, empty_value=None, required=False
        )

    def _left_empty(self, field: str) -> bool:
        return field in self.data and self.cleaned_data[field] is None

    def _nothing_typed(self, seats: list[int]) -> str:
        names = listed([self.seat_names[seat] for seat in seats])
        return _("Nothing is typed for %(name)s, which counts as 0.") % {"name": names}


class PointsForm(EntryForm):
    """A round as `points_<side>`. A partner's seat stands for their side too."""

    def add_fields(self) -> None:
        names, negative = side_names(self.pad), possible.can_lose_points(self.rules)
        for seat in self.rules.seats:
            label = names[self.rules.side_number(seat)]
            self.fields[f"points_{seat}"] = SumField(label, negative=negative)

    def clean(self) -> None:
        if self.errors:
            return
        typed = [self.cleaned_data[f"points_{seat}"] for seat in self.rules.seats]
        by_side = [{typed[seat] for seat in side} - {None, 0} for side in self.rules.sides]
        if any(len(each) > 1 for each in by_side):
            raise forms.ValidationError(_("Partners share a score, so type one number for them."))
        self.by_side = tuple(max(each, default=0) for each in by_side)
        self.check_points(is_empty=set(typed) == {None})

    def check_points(self, *, is_empty: bool) -> None:
        if is_empty:
            raise forms.ValidationError(_("Type the points, or 0 if nobody scored."))
        if self.rules.marks and sum(map(bool, self.by_side)) > 1:
            raise forms.ValidationError(_("Only one side can win a round."))

    def entry(self) -> Points | Count | InPlay:
        return Points(self.by_side)

    def doubts(self) -> Iterator[str]:
        rules = self.rules
        if (total := sum(map(abs, self.by_side))) > possible.most_for_a_round(rules):
            words = _("That is %(total)s points in one round, and the set has only %(pips)s pips.")
            yield words % {"total": total, "pips": possible.pips_in_the_set(rules)}
        empty = [seat for seat in rules.seats if self._left_empty(f"points_{seat}")]
        if rules.variant.low_wins and len(empty) > 1:  # One of them may have gone out.
            yield self._nothing_typed(empty)


class PlayForm(PointsForm):
    """Points as they come, or a `bonus` such as "0 salida". With `last`, the tile goes out."""

    def add_fields(self) -> None:
        super().add_fields()
        sides, bonuses = range(len(self.rules.sides)), possible.bonuses_in_play(self.rules)
        choices = [(f"{side} {bonus}", "") for side in sides for bonus in bonuses]
        self.fields["bonus"] = forms.ChoiceField(label=_("Bonus"), choices=choices, required=False)
        self.fields["last"] = forms.BooleanField(required=False)

    def check_points(self, *, is_empty: bool) -> None:
        if self.cleaned_data["bonus"]:
            return
        if not self.rules.variant.tiles_score:
            raise forms.ValidationError(_("In this game, tiles score nothing as they are laid."))
        if len(self._scorers()) != 1:
            raise forms.ValidationError(_("Type the points beside the one name that scored them."))

    def _scorers(self) -> list[int]:
        scored = [side for side, points in enumerate(self.by_side) if points]
        zeros = [s for s in range(len(self.by_side)) if self.cleaned_data[f"points_{s}"] == 0]
        return scored or (zeros if self._goes_out() else [])

    def _goes_out(self) -> bool:
        return bool(self.cleaned_data["last"] and not self.rules.variant.hands_score)

    def entry(self) -> InPlay | Count:
        if bonus := self.cleaned_data["bonus"]:
            side, reason = bonus.split()
            return InPlay(int(side), bonus=Reason(reason))
        [seat] = self._scorers()
        if self._goes_out():
            return Count(True, seat, (0,) * self.rules.players, last_tile=self.by_side[seat])
        return InPlay(seat, self.by_side[seat])

    def doubts(self) -> Iterator[str]:
        for points in self.by_side:
            yield from _doubts_of_a_tile(self.pad, points)


class CountForm(EntryForm):
    """A round as its `end`, the `seat` that laid the last tile, and `pips_<seat>`."""

    def add_fields(self) -> None:
        ends = [(end, "") for end in (Ending.OUT, Ending.BLOCKED)]
        finishes = [(reason, "") for reason in possible.bonuses_for_going_out(self.rules)]
        self.fields.update(
            end=forms.ChoiceField(label=_("How did it end?"), choices=ends),
            seat=self._seat_field(_("Who laid the last tile?")),
            finish=forms.ChoiceField(label=_("Bonus"), choices=finishes, required=False),
            double_blank=self._seat_field(_("Who has the double blank?")),
            last_tile=SumField(_("Points for the last tile")),
        )
        self.fields.update({f"pips_{n}": SumField(name) for n, name in enumerate(self.seat_names)})

    def clean(self) -> None:
        if self.errors:
            return
        chosen = self.cleaned_data
        out, seat = chosen["end"] == Ending.OUT, chosen["seat"]
        if seat is None and out:
            raise forms.ValidationError(_("Choose who went out."))
        if seat is None and possible.blocker_matters(self.rules):
            raise forms.ValidationError(_("Choose who laid the last tile."))
        if out and (chosen[f"pips_{seat}"] or chosen["double_blank"] == seat):
            words = _("%(name)s went out, and so has no tiles left to count.")
            raise forms.ValidationError(words % {"name": self.seat_names[seat]})

    def entry(self) -> Count:
        chosen, rules = self.cleaned_data, self.rules
        out = chosen["end"] == Ending.OUT
        return Count(
            out,
            chosen["seat"] or 0,
            tuple(chosen[f"pips_{seat}"] or 0 for seat in rules.seats),
            Reason(chosen["finish"]) if out and chosen["finish"] else None,
            chosen["double_blank"] if possible.charge_for_blank(rules) else None,
            (chosen["last_tile"] or 0) if out and rules.variant.tiles_score else 0,
        )

    def doubts(self) -> Iterator[str]:
        count, in_set = self.entry(), possible.pips_in_the_set(self.rules)
        if sum(count.held) > in_set:
            words = _("That is %(total)s pips, and the whole set has only %(pips)s.")
            yield words % {"total": sum(count.held), "pips": in_set}
        hands = possible.hands_that_count(self.rules, count.out, count.last_seat)
        if empty := [s for s in hands if self._left_empty(f"pips_{s}") and s != count.double_blank]:
            yield self._nothing_typed(empty)
        yield from _doubts_of_a_tile(self.pad, count.last_tile)


def _doubts_of_a_tile(pad: PadFacts, points: int) -> Iterator[str]:
    if points and not possible.is_a_tiles_score(pad.rules, points):
        yield _("No tile scores %(points)s in this game.") % {"points": points}
