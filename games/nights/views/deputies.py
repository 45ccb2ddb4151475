"""The pages on which an organiser lets a second person run the night, and on which they agree."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from games.nights.facts import NightFacts
from games.nights.services import deputies
from games.services.people import players
from games.web.forms import NameForm, causes
from games.web.identity import Request
from games.web.methods import POSTING, READING
from games.web.qr_codes import qr_markup
from games.web.requests import origin_of

from .responses import night_view, organisers_view, show


@organisers_view(*READING, *POSTING)
def deputy(request: Request, night: NightFacts) -> HttpResponse:
    player_id = request.visitor.player_id
    if request.method == "POST":
        deputies.invite(night.code, player_id)
        return redirect("night-deputy", night.code)
    context = {"is_deputy": player_id == night.deputy_id, "name": players.name_of(night.deputy_id)}
    if night.deputy_token:
        path = reverse("night-accept-deputy", args=[night.code, night.deputy_token])
        context.update(link=(link := origin_of(request) + path), qr=qr_markup(link))
    return show(request, night, "nights/deputies/deputy.html", context)


@organisers_view(*POSTING)
def dismiss(request: Request, night: NightFacts) -> None:
    deputies.dismiss(night.code, request.visitor.player_id)


@night_view(*READING, *POSTING)
def accept(request: Request, night: NightFacts, token: str) -> HttpResponse | None:
    """Become the deputy. A GET only asks, so a link preview cannot use the link up."""
    if night.is_organiser(request.visitor.player_id):
        return None
    deputies.require_invited(night, token)
    form, errors = NameForm(request.POST), []
    if request.method == "POST":
        if form.is_valid():
            player_id = request.visitor.register()
            deputies.accept(night.code, player_id, token)
            players.rename(player_id, form.cleaned_data["name"])
            return None
        errors = causes(form)
    request.visitor.offer_cookie()
    name = request.POST.get("name") or players.name_of(request.visitor.player_id)
    context = {"own_name": name, "errors": errors}
    return show(request, night, "nights/deputies/accept.html", context, 422 if errors else 200)
