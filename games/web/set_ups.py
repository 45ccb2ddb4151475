"""What a browser last set up, kept in cookies: each game's rules, and each way to play's seats."""

from functools import cache
from urllib.parse import parse_qsl, urlencode

from django.http import HttpRequest, HttpResponse

from games.engine import MOST_SEATS, Rules, style_of
from games.models import Mode
from games.render.set_up.games import PARTNERS, game_played
from games.render.set_up.options import as_fields

from .forms import NewGameForm, RulesForm
from .identity import keep_cookie
from .lasting_cookies import GAMES_COOKIE, mode_cookie


def home_page_game(rules: Rules, named: str = "") -> str:
    """The home page's game that these rules belong to. `named` is the one that a form gave."""
    as_partners = named == PARTNERS and rules.players == 4
    if as_partners or (not named and style_of(rules)):
        return PARTNERS
    return game_played(rules.variant.name, rules.teams)


def last_form(request: HttpRequest, mode: str) -> NewGameForm:
    """A valid form that holds what was last sent for this way to play, or else the defaults."""
    pairs = parse_qsl(request.COOKIES.get(mode_cookie(mode), ""))
    kept = {key: value for key, value in pairs if _is_kept(key)}
    candidates = (NewGameForm({**fields, "mode": mode}) for fields in (kept, {}))
    return next(form for form in candidates if form.is_valid())


def last_levels(request: HttpRequest) -> list[str]:
    """The last bot level for each seat after the first. Extra seats repeat the last one."""
    levels = [seat_spec.level for seat_spec in last_form(request, Mode.BOTS).seat_specs()[1:]]
    return levels + levels[-1:] * (MOST_SEATS - 1 - len(levels))


def keep(request: HttpRequest, response: HttpResponse, form: NewGameForm) -> None:
    chosen = form.cleaned_data
    games = own_games(request)
    game = home_page_game(form.rules, form.named_game)
    games.pop(game, None)  # The last one in the cookie is the one chosen last.
    games[game] = form.rules
    written = {game: urlencode(_unusual(as_fields(rules))) for game, rules in games.items()}
    keep_cookie(response, GAMES_COOKIE, urlencode(written))
    kept = {key: value for key, value in chosen.items() if _is_kept(key)}
    keep_cookie(response, mode_cookie(chosen["mode"]), urlencode(_unusual(kept)))


def own_games(request: HttpRequest) -> dict[str, Rules]:
    """The rules of each game that this browser has set up, with the latest last."""
    games = {}
    for game, fields in parse_qsl(request.COOKIES.get(GAMES_COOKIE, ""), keep_blank_values=True):
        form = RulesForm(dict(parse_qsl(fields)))
        if form.is_valid() and home_page_game(form.rules, game) == game:
            games[game] = form.rules
    return games


def _unusual(fields: dict[str, str]) -> dict[str, str]:
    """The fields that differ from the form's defaults, to keep the cookie small."""
    assumed = _defaults(fields["variant"])
    return {name: value for name, value in fields.items() if value and value != assumed[name]}


@cache
def _defaults(variant: str) -> dict[str, object]:
    return {name: field.initial for name, field in NewGameForm({"variant": variant}).fields.items()}


def _is_kept(field: str) -> bool:
    return field not in ("pace", "style") and not field.startswith("name")
