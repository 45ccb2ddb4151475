"""The home page: start a game, resume one, or find a room by its code."""

from urllib.parse import parse_qsl, urlencode
from uuid import NAMESPACE_OID, UUID, uuid4, uuid5

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.history.last_names import last_shared_names
from games.history.live_games import live_games
from games.models import Level, Mode
from games.render.home import to_resume
from games.render.options import usual_targets
from games.render.variant_words import VARIANT_WORDS
from games.render.words import game_title
from games.services import players, rooms
from games.services.refusals import Refusal, require
from games.web import limits
from games.web.forms import NewGameForm
from games.web.identity import Request, keep_cookie
from games.web.pasted_links import device_token
from games.web.requests import address_of, find_room, preferences_of

from .errors import with_error_pages


@never_cache
@require_safe
def home(request: Request) -> HttpResponse:
    return _home_page(request)


@require_POST
@with_error_pages
def create(request: Request) -> HttpResponse:
    form = NewGameForm(request.POST)
    if not form.is_valid():
        return _home_page(request, refused=form)
    require(limits.GAMES_AN_ADDRESS.allows(address_of(request)), Refusal.TOO_FAST)
    player_id, chosen = request.visitor.register(), form.cleaned_data
    require(limits.GAMES_A_PLAYER.allows(player_id), Refusal.TOO_FAST)
    if chosen["name"]:
        players.rename(player_id, chosen["name"])
    online = chosen["mode"] == Mode.ONLINE
    own_name = players.name_of(player_id) or (_("Host") if online else "")
    snapshot = rooms.open_room(
        player_id,
        chosen["mode"],
        form.rules,
        form.sitters(own_name),
        pace=chosen["pace"] or preferences_of(request).pace,
        timer=int(chosen["timer"]) if online else 0,
        form_key=_form_key(request, form),
    )
    response = redirect("room", snapshot.room.code)
    kept = {key: value for key, value in chosen.items() if value and _is_remembered(key)}
    keep_cookie(response, _options_cookie(chosen["mode"]), urlencode(kept))
    return response


@require_safe
@with_error_pages
def find(request: Request) -> HttpResponse:
    """The code box. It takes device links too, since a home-screen app has no address bar."""
    typed = request.GET.get("code", "")
    if token := device_token(typed):
        return redirect("use-link", token)
    snapshot = find_room(request, typed, request.visitor.player_id)
    return redirect("room", snapshot.room.code)


def _form_key(request: Request, form: NewGameForm) -> UUID | None:
    """The same for a repeat of this form, unless its options were changed in between."""
    token = request.POST.get("form_token")
    return uuid5(NAMESPACE_OID, ascii((token, form.cleaned_data))) if token else None


def _home_page(request: Request, refused: NewGameForm | None = None) -> HttpResponse:
    request.visitor.offer_cookie()  # Or a new browser's two taps would come from two players.
    player_id = request.visitor.player_id
    forms = {mode: _remembered(request, mode) for mode in Mode.values}
    usual = forms[Mode.BOTS]
    levels = dict.fromkeys(str(Level(sitter.level).label) for sitter in usual.sitters()[1:])
    if refused:
        forms[refused.cleaned_data.get("mode", Mode.BOTS)] = refused
    context = {
        "forms": forms,
        "form_token": uuid4().hex,
        "usual": {"game": game_title(usual.rules), "levels": ", ".join(levels)},
        "own_name": players.name_of(player_id),
        "variants": VARIANT_WORDS,
        "usual_targets": usual_targets(),
        "levels": Level.choices,
        "to_resume": to_resume(live_games(player_id), player_id) if player_id else [],
    }
    return render(request, "home.html", context, status=422 if refused else 200)


def _options_cookie(mode: str) -> str:
    return f"dominoes_options_{mode}"


def _is_remembered(field: str) -> bool:
    return field != "pace" and not field.startswith("name")


def _remembered(request: Request, mode: str) -> NewGameForm:
    """A valid form that holds the options last used in this mode, or else the defaults."""
    defaults = {key: field.initial for key, field in NewGameForm.base_fields.items()}
    pairs = parse_qsl(request.COOKIES.get(_options_cookie(mode), ""))
    remembered = {key: value for key, value in pairs if _is_remembered(key)}
    if mode == Mode.SHARED and (player_id := request.visitor.player_id):
        remembered |= {f"name_{seat}": name for seat, name in last_shared_names(player_id).items()}
    candidates = (NewGameForm({**defaults, **kept, "mode": mode}) for kept in (remembered, {}))
    return next(form for form in candidates if form.is_valid())
