"""The home page: start a game, or resume one."""

from typing import Any
from uuid import uuid4

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.engine import VARIANTS, Rules
from games.history.last_names import last_shared_names
from games.history.live_games import live_games
from games.models import Mode
from games.render.set_up.form import following, set_up_form
from games.render.set_up.game_pictures import game_picture
from games.render.set_up.games import PARTNERS, usual_games, usual_targets
from games.render.set_up.home import game_offers, style_offers, to_resume, words_for
from games.render.set_up.options import Fields, as_fields
from games.services import rooms
from games.services.people import players
from games.services.refusals import Refusal, require
from games.snapshots.room_kinds import occasion_over_days
from games.web import limits, set_ups
from games.web.forms import NewGameForm, causes, form_key
from games.web.identity import Request
from games.web.requests import address_of, preferences_of

from .errors import with_error_pages


@never_cache
@require_safe
def home(request: Request) -> HttpResponse:
    """The home page. `?game=partners` lists the styles, and `?new=<mode>` shows a form."""
    own = set_ups.own_games(request)
    games = usual_games() | own
    mode, game = request.GET.get("new"), request.GET.get("game", "")
    if mode in Mode.values:
        return _fresh_form(request, mode, game, games.get(game))
    levels, player_id = set_ups.last_levels(request), request.visitor.player_id
    context: dict[str, Any] = {"level_fields": following(levels).items()}
    if game == PARTNERS:
        context.update(
            offers=style_offers(games[game], levels), game=game, picture=game_picture(game)
        )
        return _page(request, "home/styles.html", context)
    context |= game_offers(own, levels)
    context |= to_resume(live_games(player_id), player_id) if player_id else {}
    return _page(request, "home.html", context)


@require_POST
@with_error_pages
def set_up(request: Request) -> HttpResponse:
    """Keep a game's options without starting it, and go home or on to a way to play's form.

    That is the one named by `new`, or else by a `mode` that cannot start without its form.
    """
    # The seats that come with it are always those of a game against the computer.
    form = NewGameForm({**request.POST.dict(), "mode": Mode.BOTS})
    if not form.is_valid():
        return _refused_form(request, form)
    game, way = set_ups.home_page_game(form.rules, form.named_game), request.POST.get("mode")
    mode = request.POST.get("new") or (way if way != Mode.BOTS else None)
    query = {"new": mode, "game": game} if mode in Mode.values else None
    response = redirect(reverse("home", query=query))
    set_ups.keep(request, response, form)
    return response


@require_POST
@with_error_pages
def create(request: Request) -> HttpResponse:
    form = NewGameForm(request.POST.dict())
    if not form.is_valid():
        return _refused_form(request, form)
    require(limits.GAMES_AN_ADDRESS.allows(address_of(request)), Refusal.TOO_FAST)
    player_id, chosen = request.visitor.register(), form.cleaned_data
    require(limits.GAMES_A_PLAYER.allows(player_id), Refusal.TOO_FAST)
    if chosen["name"]:
        players.rename(player_id, chosen["name"])
    online = chosen["mode"] == Mode.ONLINE
    over_days = online and chosen["days"]
    own_name = players.name_of(player_id) or (_("Host") if online else "")
    snapshot = rooms.open_room(
        player_id,
        chosen["mode"],
        form.rules,
        form.seat_specs(own_name),
        pace=chosen["pace"] or preferences_of(request).pace,
        timer=int(chosen["timer"]) if online and not over_days else 0,
        form_key=form_key(request.POST.get("form_token"), form),
        occasion=occasion_over_days() if over_days else "",
        days=form.days_a_move if over_days else 0,
    )
    response = redirect("room", snapshot.room.code)
    set_ups.keep(request, response, form)
    return response


def _fresh_form(request: Request, mode: str, game: str, rules: Rules | None) -> HttpResponse:
    """The set-up form for a game. Without `rules`, for the one last played in this mode."""
    last, player_id = set_ups.last_form(request, mode), request.visitor.player_id
    if rules is None:
        game, rules = set_ups.home_page_game(last.rules), last.rules
    kept = "level", "timer", "days"
    seating = {key: value for key, value in last.data.items() if key.startswith(kept)}
    chosen = {**seating, **as_fields(rules), "name": players.name_of(player_id)}
    if mode == Mode.BOTS:
        chosen |= following(set_ups.last_levels(request))
    elif mode == Mode.SHARED and player_id:
        chosen |= {f"name_{seat}": name for seat, name in last_shared_names(player_id).items()}
    return _form_page(request, mode, game, rules, chosen, [])


def _refused_form(request: Request, form: NewGameForm) -> HttpResponse:
    mode, variant = form.data.get("mode"), form.data.get("variant")
    rules = Rules(variant=variant) if variant in VARIANTS else Rules()
    game = PARTNERS if form.named_game == PARTNERS else rules.variant.name
    mode = mode if mode in Mode.values else Mode.BOTS
    chosen = as_fields(rules) | (
        following(set_ups.last_levels(request)) if mode == Mode.BOTS else {}
    )
    return _form_page(request, mode, game, rules, chosen | dict(form.data), causes(form))


def _form_page(
    request: Request, mode: str, game: str, rules: Rules, chosen: Fields, errors: list[str]
) -> HttpResponse:
    name, line = words_for(game, rules)
    context = {
        **set_up_form(rules.variant, chosen),
        "mode": mode,
        "game": game,
        "name": name,
        "line": line,
        "picture": game_picture(game),
        "own_name": chosen.get("name", ""),
        "usual_targets": usual_targets(),
        "errors": errors,
    }
    return _page(request, "home/set_up.html", context, 422 if errors else 200)


def _page(
    request: Request, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    request.visitor.offer_cookie()  # Or a new browser's two taps would come from two players.
    return render(request, template, {**context, "form_token": uuid4().hex}, status=status)
