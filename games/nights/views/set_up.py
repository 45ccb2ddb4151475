"""Opening a night."""

from uuid import uuid4

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from games.nights.forms import NightForm
from games.nights.render.set_up import night_form, usual_fields
from games.nights.services import schedule
from games.render.set_up.games import usual_targets
from games.render.set_up.options import Fields
from games.services.refusals import Refusal, require
from games.web import limits
from games.web.forms import causes, form_key
from games.web.game_chooser import game_chooser, games_offered
from games.web.identity import Request
from games.web.methods import require_get_or_post
from games.web.requests import address_of
from games.web.views.errors import with_error_pages

# Fields that are kept when the organiser switches the form to another game.
CARRIED = ("title", "tiles", "rounds_of_games", "minutes", "timer")


@never_cache
@require_get_or_post
@with_error_pages
def nights(request: Request) -> HttpResponse:
    if request.method != "POST":
        game = _first_known(request.GET.get("game"))
        typed = {name: request.GET[name] for name in CARRIED if request.GET.get(name)}
        return _form_page(request, game, usual_fields(games_offered()[game]) | typed, [])
    form = NightForm(request.POST.dict())
    if not form.is_valid():
        game = _first_known(*map(request.POST.get, ("game", "style", "variant")))
        # Our own form names its game, and what it leaves out was unticked.
        usual = {} if "game" in request.POST else usual_fields(games_offered()[game])
        return _form_page(request, game, usual | dict(form.data), causes(form))
    require(limits.NIGHTS_AN_ADDRESS.allows(address_of(request)), Refusal.TOO_FAST)
    player_id = request.visitor.register()
    require(limits.NIGHTS_A_PLAYER.allows(player_id), Refusal.TOO_FAST)
    key = form_key(request.POST.get("form_token"), form)
    return redirect("night", schedule.open_night(player_id, form.plan(), key))


def _first_known(*named: str | None) -> str:
    offered = games_offered()
    return next(game for game in (*named, *offered) if game and game in offered)


def _form_page(request: Request, game: str, chosen: Fields, errors: list[str]) -> HttpResponse:
    request.visitor.offer_cookie()  # Or a new browser's two taps would come from two players.
    context = {
        **night_form(game, games_offered()[game].variant, chosen),
        "chooser": game_chooser(game, CARRIED),
        "errors": errors,
        "usual_targets": usual_targets(),
        "form_token": uuid4().hex,
    }
    return render(request, "nights/set_up.html", context, status=422 if errors else 200)
