"""The service worker, and the addresses at which a script turns notifications on and off."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.utils import timezone, translation
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST, require_safe

from games.services.refusals import Refusal, require
from games.web import limits
from games.web.identity import Request, keep_cookie
from games.web.methods import require_get_or_post
from games.web.views.errors import with_error_pages

from .forms import SubscriptionForm
from .protocol.encryption import public_key_of
from .services import subscriptions

# What this device chose. It outlasts a subscription that is lost, so that the script makes another.
CHOICE_COOKIE = "dominoes_notifications"

_WORKER = """const ICON = "{static}icons/icon-192.png", BADGE = "{static}icons/badge-96.png";
importScripts("{static}js/notifications/subscription.js", "{static}js/notifications/worker.js");
"""


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A stub that loads the worker's scripts. A change in their addresses updates it."""
    return HttpResponse(_WORKER.format(static=settings.STATIC_URL), content_type="text/javascript")


@never_cache
@require_get_or_post
@with_error_pages
def push(request: Request) -> HttpResponse:
    """Store this device's subscription. A GET gives what its script needs to make one."""
    if request.method != "POST":
        return JsonResponse(_state(request))
    form = SubscriptionForm(request.POST)
    require(form.is_valid(), Refusal.MALFORMED)
    subscriptions.require_known_service(form.cleaned_data["endpoint"])  # Before a player is made.
    player_id = request.visitor.register()
    require(limits.SUBSCRIPTIONS_A_PLAYER.allows(player_id), Refusal.TOO_FAST)
    details = subscriptions.Details(
        **form.cleaned_data,
        site=f"https://{request.get_host()}",  # Services take no other scheme, even for localhost.
        language=translation.get_language(),
        time_zone=timezone.get_current_timezone_name(),
    )
    subscriptions.subscribe(player_id, request.visitor.device, details)
    return _remember(request, "on")


@never_cache
@require_POST
@with_error_pages
def turn_off(request: Request) -> HttpResponse:
    if request.visitor.player_id:
        subscriptions.unsubscribe(request.visitor.device)
    return _remember(request, "off")


def _state(request: Request) -> dict[str, str]:
    if request.visitor.player_id is None:
        return {"choice": ""}
    held = subscriptions.of_device(request.visitor.device).first()
    sent = request.COOKIES.get(CHOICE_COOKIE)
    chosen = (choice for choice in ("on", "off") if sent == _cookie(request, choice))
    return {
        "choice": "on" if held else next(chosen, ""),
        "endpoint": held.endpoint if held else "",
        "key": public_key_of(subscriptions.site_key()),
        "token": get_token(request),
    }


def _remember(request: Request, choice: str) -> HttpResponse:
    response = HttpResponse(status=204)
    keep_cookie(response, CHOICE_COOKIE, _cookie(request, choice))
    return response


def _cookie(request: Request, choice: str) -> str:
    """The choice, tied to the device: a browser that has been unlinked is asked afresh."""
    return f"{choice}.{request.visitor.device[:8]}"
