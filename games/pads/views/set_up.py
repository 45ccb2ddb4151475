"""Opening a pad."""

from uuid import uuid4

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.engine import MOST_SEATS, Rules, style_of
from games.pads.forms import PadForm
from games.pads.listing import pads_of
from games.pads.services.pads import open_pad
from games.render.set_up.form import set_up_form
from games.render.set_up.games import game_played, usual_games, usual_targets
from games.render.set_up.options import Fields, as_fields
from games.services.refusals import Refusal, require
from games.web import limits
from games.web.forms import NewGameForm, RulesForm, causes, form_key
from games.web.game_chooser import game_chooser, games_offered
from games.web.identity import Request
from games.web.methods import require_get_or_post
from games.web.requests import address_of
from games.web.views.errors import with_error_pages

# Fields that are kept when the form is switched to another game.
CARRIED = [f"name_{seat}" for seat in range(MOST_SEATS)]


@never_cache
@require_get_or_post
@with_error_pages
def pads(request: Request) -> HttpResponse:
    if request.method != "POST":
        return _fresh_form(request)
    form = PadForm(request.POST.dict())
    if not form.is_valid():
        rules = _named_game(*map(request.POST.get, ("style", "game", "variant"))) or Rules()
        # Our own form names its game, and what it leaves out was unticked.
        usual = {} if "game" in request.POST else as_fields(rules)
        return _form_page(request, rules, usual | dict(form.data), causes(form))
    player_id, key = count_new_pad(request), form_key(request.POST.get("form_token"), form)
    return redirect("pad", open_pad(form.rules, form.names(), keeper_id=player_id, form_key=key))


@require_POST
def from_play(request: Request) -> HttpResponse:
    """Go on to the form, with the game that is chosen on the home page."""
    form = NewGameForm({**request.POST.dict(), "mode": "bots"})
    return redirect(reverse("pads", query=as_fields(form.rules) if form.is_valid() else None))


def count_new_pad(request: Request) -> int:
    """Count a new pad against the limits, and return its player's id. Raises Refused."""
    require(limits.PADS_AN_ADDRESS.allows(address_of(request)), Refusal.TOO_FAST)
    player_id = request.visitor.register()
    require(limits.PADS_A_PLAYER.allows(player_id), Refusal.TOO_FAST)
    return player_id


def _fresh_form(request: Request) -> HttpResponse:
    """The form for a `game` or the options in the query, or else as the last pad was."""
    last = pads_of(request.visitor.player_id).filter(keeper=request.visitor.player_id).first()
    asked = RulesForm(request.GET.dict())
    rules = _named_game(request.GET.get("game"))
    if rules is None and "variant" in request.GET and asked.is_valid():
        rules = asked.rules
    rules = rules or (last.rules if last else next(iter(usual_games().values())))
    names = {f"name_{seat}": name for seat, name in enumerate(last.seat_names if last else ())}
    names |= {name: request.GET[name] for name in CARRIED if name in request.GET}
    return _form_page(request, rules, as_fields(rules) | names, [])


def _named_game(*named: str | None) -> Rules | None:
    offered = games_offered()
    return next((offered[name] for name in named if name in offered), None)


def _form_page(request: Request, rules: Rules, chosen: Fields, errors: list[str]) -> HttpResponse:
    request.visitor.offer_cookie()  # Or a new browser's two taps would come from two players.
    game = style_of(rules) or game_played(rules.variant.name, rules.teams)
    context = {
        **set_up_form(rules.variant, chosen),
        "chooser": game_chooser(game, CARRIED),
        "errors": errors,
        "usual_targets": usual_targets(),
        "form_token": uuid4().hex,
    }
    return render(request, "pads/set_up.html", context, status=422 if errors else 200)
