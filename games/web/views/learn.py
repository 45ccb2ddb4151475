"""Learn: the way in to the rules."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.render.rules.learn import learn_page
from games.web.identity import Request


@never_cache
@require_safe
def learn(request: Request) -> HttpResponse:
    return render(request, "learn/learn.html", learn_page())
