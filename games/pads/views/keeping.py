"""Looking after a pad: its names, its writers' link, closing it, and what follows it."""

from django.http import HttpResponse
from django.shortcuts import redirect

from games.pads.facts import PadFacts
from games.pads.forms import NamesForm
from games.pads.render.names import side_markup
from games.pads.services import pads, writers
from games.web.forms import causes
from games.web.identity import Request
from games.web.methods import POSTING, READING
from games.web.qr_codes import qr_markup
from games.web.requests import origin_of

from .responses import pad_view, show
from .set_up import count_new_pad


@pad_view(*READING, *POSTING, for_keeper=True)
def manage(request: Request, pad: PadFacts) -> HttpResponse | None:
    """The keeper's page. A POST changes the names."""
    names, errors = list(pad.names), []
    if request.method == "POST":
        if (form := NamesForm(request.POST.dict(), pad.rules.players)).is_valid():
            pads.rename(pad.code, form.names())
            return None
        names, errors = [form.data.get(name, "") for name in form.fields], causes(form)
    link = pad.writers_path and origin_of(request) + pad.writers_path
    context = {"names": names, "errors": errors, "link": link, "qr": link and qr_markup(link)}
    return show(request, pad, "pads/manage.html", context, 422 if errors else 200)


@pad_view(*POSTING, for_keeper=True)
def make_link(request: Request, pad: PadFacts) -> HttpResponse:
    writers.make_link(pad.code)
    return redirect("pad-manage", pad.code)


@pad_view(*POSTING, for_keeper=True)
def cancel_link(request: Request, pad: PadFacts) -> HttpResponse:
    writers.cancel_link(pad.code)
    return redirect("pad-manage", pad.code)


@pad_view(*READING, *POSTING)
def join(request: Request, pad: PadFacts, token: str) -> HttpResponse | None:
    """The writers' link. A GET only asks, so that a link's preview becomes no writer."""
    if pad.is_writer(request.visitor.player_id):
        return None
    writers.require_link(pad, token)
    if request.method != "POST":
        request.visitor.offer_cookie()
        return show(request, pad, "pads/join.html", {"sides": side_markup(pad)})
    writers.join(pad.code, token, request.visitor.register())
    return None


@pad_view(*POSTING, for_keeper=True)
def close(request: Request, pad: PadFacts) -> None:
    pads.set_closed(pad.code, True)


@pad_view(*POSTING, for_keeper=True)
def reopen(request: Request, pad: PadFacts) -> None:
    pads.set_closed(pad.code, False)


@pad_view(*POSTING, for_keeper=True)
def delete(request: Request, pad: PadFacts) -> HttpResponse:
    pads.delete(pad.code)
    return redirect("club")


@pad_view(*POSTING)
def again(request: Request, pad: PadFacts) -> HttpResponse:
    count_new_pad(request)
    return redirect("pad", pads.same_again(pad.code, request.visitor.player_id))
