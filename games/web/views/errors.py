"""Friendly pages for what went wrong, each with a way on."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.engine import Tile
from games.models import Room
from games.services.refusals import BaseRefusal, Refusal, Refused
from games.snapshots import RoomDeleted
from games.web.access import RoomClosed
from games.web.methods import READING
from games.web.pasted_links import page_meant

logger = logging.getLogger(__name__)

ViewFunction = Callable[..., HttpResponse]


class GameDeleted(Exception):
    """The game asked for was deleted. The argument is its room's code."""


def with_error_pages(view: ViewFunction) -> ViewFunction:
    """Answer an unknown room, or a refusal, with a page that says so."""

    @wraps(view)
    def answer(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except RoomDeleted:
            return error_page(
                request,
                404,
                _("This game was deleted"),
                _("The site’s admin deleted it. Your other games are safe."),
            )
        except GameDeleted as deleted:
            words = _("Its room is still open, with its other games.")
            return error_page(
                request, 404, _("This game was deleted"), words, room_code=str(deleted)
            )
        except Room.DoesNotExist:
            words = _("No game has that code. Check it with whoever invited you, and try again.")
            return error_page(request, 404, _("Game not found"), words, ask_code=True)
        except RoomClosed as closed:
            return error_page(request, closed.status, closed.title, closed.words, way_on=closed)
        except Refused as refused:
            return refusal_page(request, refused.refusal)

    return answer


def refusal_page(request: HttpRequest, refusal: BaseRefusal) -> HttpResponse:
    title = _("Not so fast") if refusal.status == 429 else _("That is not possible")
    response = error_page(request, refusal.status, title, str(refusal.words))
    if refusal.status == 429:
        response["Retry-After"] = "60"
    return response


def bad_request(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    return error_page(request, 400, _("That did not make sense"), str(Refusal.MALFORMED.words))


def forbidden(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    words = _("This browser is not allowed to open that page.")
    return error_page(request, 403, _("That is not possible"), words)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    origin, here = request.headers.get("Origin"), f"{request.scheme}://{request.get_host()}"
    if origin and origin != here:
        logger.warning(
            "Refused a form from %.100r, because it was addressed to %.100r. If both are this "
            "site, the proxy must pass on Host with its port, and for https must be in "
            "DOMINOES_TRUSTED_PROXIES and set X-Forwarded-Proto.",
            origin,
            here,
        )
        words = _("If this keeps happening, tell whoever runs this site: its log says why.")
        return _form_refused(request, _("That form came from another address"), words)
    if not request.COOKIES:
        words = _("Allow cookies for this site, which keep your seat, then reload the page.")
        return _form_refused(request, _("This browser sent no cookies"), words)
    words = _("Go back, reload the page and try again. This site needs cookies to keep your games.")
    return error_page(request, 403, _("That page has expired"), words)


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    if request.method in READING and (page := page_meant(request.path_info)):
        return redirect(page)
    words = _("There is nothing at this address. If you have a room code, try it here.")
    return error_page(request, 404, _("Page not found"), words, ask_code=True)


def server_error(request: HttpRequest) -> HttpResponse:
    words = _("The fault is ours. Every move that you made is saved, so try again in a moment.")
    return error_page(request, 500, _("Something went wrong"), words)


def _form_refused(request: HttpRequest, title: str, words: str) -> HttpResponse:
    """A 403 that reloading will not fix. For htmx it is plain text, shown as a notice."""
    if "HX-Request" in request.headers:
        return HttpResponse(f"{title}. {words}", "text/plain; charset=utf-8", status=403)
    return error_page(request, 403, title, words)


def error_page(
    request: HttpRequest, status: int, title: str, words: str, **ways_on: object
) -> HttpResponse:
    tiles = [Tile((min(int(digit), 6), 0)) for digit in str(status)]
    context = {"title": title, "words": words, "tiles": tiles, **ways_on}
    return render(request, "error.html", context, status=status)
