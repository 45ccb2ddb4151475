"""What a pad's views share: finding the pad, showing it, and refusing."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.models import Pad
from games.models.codes import read_code
from games.pads.facts import PadFacts
from games.pads.loading import load_pad
from games.pads.refusals import PadRefusal
from games.pads.render.pages import heading_of, pad_page
from games.services.refusals import Refused, require
from games.web.identity import Request
from games.web.requests import counting_wrong_codes, origin_of, require_not_guessing
from games.web.views.errors import ViewFunction, error_page, with_error_pages

PadView = Callable[..., HttpResponse | None]


def pad_view(*methods: str, for_keeper: bool = False) -> Callable[[PadView], ViewFunction]:
    """Turn a function of the pad into a view. Returning None redirects to the pad."""

    def decorate(action: PadView) -> ViewFunction:
        def answer(request: Request, pad: PadFacts, **parts: Any) -> HttpResponse:
            try:
                is_keeper = pad.is_keeper(request.visitor.player_id)
                require(is_keeper or not for_keeper, PadRefusal.NOT_KEEPER)
                return action(request, pad, **parts) or redirect(pad.path)
            except Refused as refused:
                return show_pad(request, load_pad(pad.code), refused.words, refused.status)

        @never_cache
        @require_http_methods(list(methods))
        @with_error_pages
        @wraps(action)
        def view(request: Request, code: str, **parts: Any) -> HttpResponse:
            try:
                return answer(request, _find_pad(request, code), **parts)
            except Pad.DoesNotExist:
                words = _("No score pad has that code. It may have been deleted.")
                return error_page(request, 404, _("Pad not found"), words, ask_code=True)

        return view

    return decorate


def _find_pad(request: Request, code: str) -> PadFacts:
    with counting_wrong_codes(request):
        pad = load_pad(read_code(code))
    if not pad.is_writer(request.visitor.player_id):
        require_not_guessing(request)
    return pad


def show_pad(request: Request, pad: PadFacts, notice: str = "", status: int = 200) -> HttpResponse:
    """The pad's page, or for its script the part that changes."""
    context = pad_page(pad, request.visitor.player_id) | {"notice": notice}
    template = "pads/live.html" if request.htmx else "pads/pad.html"
    return show(request, pad, template, context, status)


def show(
    request: Request, pad: PadFacts, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    shared = {**heading_of(pad, request.visitor.player_id), "origin": origin_of(request)}
    return render(request, template, shared | context, status=status)
