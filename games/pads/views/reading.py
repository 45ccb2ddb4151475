"""What anyone with a pad's link can see."""

from django.http import HttpResponse
from django.shortcuts import redirect

from games.pads.facts import PadFacts
from games.pads.render.pages import sheet_page
from games.pads.render.sheet import as_csv
from games.web.downloads import csv_download
from games.web.identity import Request
from games.web.methods import READING
from games.web.qr_codes import qr_response
from games.web.requests import origin_of

from .responses import pad_view, show, show_pad


@pad_view(*READING)
def pad(request: Request, pad: PadFacts) -> HttpResponse:
    """The pad. Its script asks again and again with `since`, and mostly gets an empty answer."""
    if request.path != pad.path:
        return redirect(pad.path)
    if request.GET.get("since") == str(pad.version):
        return HttpResponse(status=204)
    return show_pad(request, pad)


@pad_view(*READING)
def sheet(request: Request, pad: PadFacts) -> HttpResponse:
    return csv_download(as_csv(pad), f"sheet-{pad.code}")


@pad_view(*READING)
def printout(request: Request, pad: PadFacts) -> HttpResponse:
    return show(request, pad, "pads/printout.html", sheet_page(pad))


@pad_view(*READING)
def invitation(request: Request, pad: PadFacts) -> HttpResponse:
    return qr_response(origin_of(request) + pad.path)
