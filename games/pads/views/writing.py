"""Entering, correcting and removing rounds. A form that is refused comes back as it was typed."""

from collections.abc import Sequence

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from games.engine.written import InPlay
from games.pads.facts import PadFacts
from games.pads.forms import CountForm, EntryForm, PlayForm, PointsForm, RemovalForm
from games.pads.loading import load_pad
from games.pads.refusals import PadRefusal
from games.pads.render.entries import Way, entry_form, way_to_end, ways_of
from games.pads.render.names import side_names
from games.pads.render.pages import round_page
from games.pads.render.sheet import rows_of
from games.pads.services import rounds
from games.services.refusals import Refused, require
from games.web.forms import causes, form_key
from games.web.identity import Request
from games.web.methods import POSTING, READING, is_sure
from games.web.views.responses import number as posted_number
from games.web.views.responses import valid

from .responses import pad_view, show, show_pad


@pad_view(*READING)
def one_round(request: Request, pad: PadFacts, number: int) -> HttpResponse | None:
    """A round's own page, with the form for the way that `by` names."""
    last = len(pad.rounds) if pad.over else pad.sheet.number
    if pad.closed or not (pad.is_writer(request.visitor.player_id) and 0 < number <= last):
        return None
    asked = (way for way in ways_of(pad.rules) if way == request.GET.get("by"))
    entry = entry_form(pad, next(asked, way_to_end(pad, number)), number)
    return show(request, pad, "pads/round.html", {**round_page(pad, number), "entry": entry})


@pad_view(*POSTING)
def end_round(request: Request, pad: PadFacts) -> HttpResponse:
    if request.POST.get("end") or any(name.startswith("pips_") for name in request.POST):
        return _write(request, CountForm(request.POST.dict(), pad), Way.HANDS)
    return _write(request, PointsForm(request.POST.dict(), pad), Way.POINTS)


@pad_view(*POSTING)
def add_play(request: Request, pad: PadFacts) -> HttpResponse:
    way = Way.BONUS if Way.BONUS in ways_of(pad.rules) else Way.PLAY
    return _write(request, PlayForm(request.POST.dict(), pad), way)


@pad_view(*POSTING)
def remove(request: Request, pad: PadFacts, number: int) -> HttpResponse | None:
    """Remove a round, or one `play` of it. With `stay`, go back to the round's page."""
    chosen = valid(form := RemovalForm(request.POST))
    rounds.remove(_writer(request, pad, form), number, chosen["play"], chosen["version"])
    return redirect("pad-round", pad.code, number) if "stay" in request.POST else None


def _writer(request: Request, pad: PadFacts, form: forms.Form) -> rounds.Writer:
    token = request.POST.get("form_token")
    key = form_key(token and f"{token} {request.path}", form)
    return rounds.Writer(pad.code, request.visitor.player_id, key)


def _write(request: Request, form: EntryForm, way: Way) -> HttpResponse:
    pad = form.pad
    try:
        require(pad.is_writer(request.visitor.player_id), PadRefusal.NOT_A_WRITER)
        if not form.is_valid():
            return _form_again(request, pad, way, 422, causes(form))
        if not is_sure(request) and (doubts := list(form.doubts())):
            return _form_again(request, pad, way, 422, doubts=doubts)
        _save(_writer(request, pad, form), form)
    except Refused as refused:
        return _refuse(request, load_pad(pad.code), way, refused)
    return show_pad(request, load_pad(pad.code)) if request.htmx else redirect(pad.path)


def _save(writer: rounds.Writer, form: EntryForm) -> None:
    chosen, entry = form.cleaned_data, form.entry()
    if isinstance(entry, InPlay):
        rounds.add_play(writer, chosen["round"], entry)
    else:
        rounds.enter(writer, chosen["round"], entry, chosen["leader"], chosen["was"])


def _refuse(request: Request, pad: PadFacts, way: Way, refused: Refused) -> HttpResponse:
    """Say why. If the pad had moved on, aim the form at where it now stands."""
    words, number = [refused.words], posted_number(request, "round") or 1
    if refused.refusal not in (PadRefusal.ROUND_CHANGED, PadRefusal.NO_SUCH_ROUND):
        return _form_again(request, pad, way, refused.status, words)
    is_written = bool(pad.round(number).written.ending)
    if is_written:
        cells = zip(side_names(pad), rows_of(pad)[number - 1].cells, strict=True)
        points = ", ".join(f"{name} {figure}" for name, (_name, figure) in cells)
        now = _("Round %(number)s now has: %(points)s.")
        words.append(now % {"number": number, "points": points})
    if is_written and (posted_number(request, "was") or pad.over):
        words.append(_("Send yours again to replace it."))
    elif not pad.over:
        number = pad.sheet.number
        again = _("If yours is a new round, send it again as round %(number)s.")
        words.append(again % {"number": number})
    aimed = {"round": str(number), "was": str(pad.round(number).version)}
    return _form_again(request, pad, way, refused.status, words, aimed=aimed)


def _form_again(
    request: Request,
    pad: PadFacts,
    way: Way,
    status: int,
    errors: Sequence[str] = (),
    doubts: Sequence[str] = (),
    aimed: dict[str, str] | None = None,
) -> HttpResponse:
    typed = request.POST.dict() | (aimed or {})
    number = int(aimed["round"]) if aimed else posted_number(request, "round") or pad.sheet.number
    entry = entry_form(pad, way, number, typed, errors, doubts)
    template = "pads/entries/entry.html" if request.htmx else "pads/round.html"
    return show(request, pad, template, {**round_page(pad, number), "entry": entry}, status)
