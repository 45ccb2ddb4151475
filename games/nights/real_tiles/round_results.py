"""The page on which the organiser enters all of a round's results."""

from typing import NamedTuple

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from games.nights.facts import NightFacts, Outcome, TableFacts
from games.nights.forms import ResultForm
from games.nights.loading import load_night
from games.nights.render.tables import SideLine, TableCard, byes_in_round, card_of
from games.nights.views.responses import organisers_view, show
from games.web.forms import first_error
from games.web.identity import Request
from games.web.methods import POSTING, READING

from . import services


class TableFields(NamedTuple):
    """One table's part of the form."""

    card: TableCard
    sides: list[tuple[SideLine, str]]  # Each with the value of its field.
    shown: str
    is_unsaved: bool = False
    error: str = ""  # Empty if it is unsaved because someone else has changed its result.

    @property
    def prefix(self) -> str:
        return f"table{self.card.table.number}-"


@organisers_view(*READING, *POSTING)
def round_results(request: Request, night: NightFacts, round_number: int) -> HttpResponse | None:
    """Save each table that was filled in. Any that cannot be saved come back as they were typed."""
    if not (night.real_tiles and night.tables_of(round_number)):
        raise Http404
    data, unsaved, valid = request.POST.dict(), {}, {}
    numbers = (table.number for table in night.tables_of(round_number))
    forms = {number: ResultForm(data, night.rules, f"table{number}") for number in numbers}
    for number, form in forms.items():
        if _is_edited(night, form):
            if form.is_valid():
                valid[number] = services.Typed(form.scores(), form.shown)
            else:
                unsaved[number] = form
    if request.method == "POST":
        changed = services.enter_round(night.code, request.visitor.player_id, round_number, valid)
        unsaved |= {number: forms[number] for number in changed}
        if not unsaved:
            return None
        night = load_night(night.code)
    tables = [_fields(night, t, unsaved.get(t.number)) for t in night.tables_of(round_number)]
    context = {
        "number": round_number,
        "tables": tables,
        "byes": byes_in_round(night, round_number),
        "unsaved": sorted(unsaved),
        "some_saved": bool(valid.keys() - unsaved.keys()),
    }
    status = 422 if any(each.error for each in tables) else 409 if unsaved else 200
    return show(request, night, "nights/real_tiles/round_results.html", context, status)


def _is_edited(night: NightFacts, form: ResultForm) -> bool:
    """Whether a table's scores are other than those that its fields started with."""
    scores_shown = Outcome.scores_in(form.shown or "")
    if not "".join(form.typed()).strip():
        return bool(scores_shown)
    if not form.is_valid():
        return True
    return Outcome.scores_in(str(Outcome.of_sides(night.rules, form.scores()))) != scores_shown


def _fields(night: NightFacts, table: TableFacts, unsaved: ResultForm | None) -> TableFields:
    card = card_of(night, table)
    if unsaved is None:
        scores = card.scores_to_edit if table.counts else [""] * len(card.sides)
        return TableFields(card, list(zip(card.sides, scores, strict=True)), table.result)
    sides = list(zip(card.sides, unsaved.typed(), strict=True))
    if unsaved.is_valid():
        return TableFields(card, sides, table.result, is_unsaved=True)
    is_whole = all(score.strip() for score in unsaved.typed())
    error = first_error(unsaved) if is_whole else _("Give every side a score, even if it is 0.")
    return TableFields(card, sides, unsaved.shown or "", is_unsaved=True, error=error)
