"""You: the way in to a player's history, settings and devices."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.web.identity import Request


@never_cache
@require_safe
def you(request: Request) -> HttpResponse:
    return render(request, "you/you.html")
