"""Learn's tables. Each keeps where it has got to in its address, so there is no room behind it.

A POST is a try, or a step through the answer. A script gets the next table, and a plain form a
redirect to it.
"""

import random
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine import Action, View
from games.models import FinishedLesson, Mistake
from games.services.refusals import Refusal, require
from games.web.identity import Request
from games.web.methods import require_get_or_post
from games.web.requests import viewer_of
from games.web.views.errors import ViewFunction, with_error_pages

from . import loading, services
from .exercises import first_round as guided
from .exercises import ratings
from .exercises.attempt import Attempt
from .exercises.exercise import Exercise
from .exercises.library import puzzles, steps_of
from .exercises.themes import Theme
from .render import scenes
from .render.first_round import first_round_scene
from .render.table import Scene, table_context


def table_view(view: Callable[..., Scene | HttpResponse]) -> ViewFunction:
    """Turn a function that gives a Scene into the view of its table."""

    @never_cache
    @require_get_or_post
    @with_error_pages
    @wraps(view)
    def answer(request: Request, **route: Any) -> HttpResponse:
        request.visitor.offer_cookie()  # Or a new browser's two taps would come from two players.
        scene = view(request, **route)
        if isinstance(scene, HttpResponse):
            return scene
        address = f"{request.path}?{scene.query}".rstrip("?")
        if request.method == "POST" and not request.htmx:
            return redirect(address)
        context = table_context(scene, viewer_of(request), whole_page=not request.htmx)
        template = "learning/table.html" if request.htmx else "learning/page.html"
        return render(request, template, {**context, "address": address})

    return answer


@table_view
def first_round(request: Request) -> Scene:
    path = request.GET.get("path", "")
    try:
        now = guided.position_after(path)
    except ValueError:
        raise Http404 from None
    if action := _played(request, now.view(now.turn)):
        path = guided.extended(path, action)
        if (now := guided.position_after(path)).outcome:
            services.finish_lesson(request.visitor.register(), FinishedLesson.FIRST_ROUND)
    return first_round_scene(now, path)


@table_view
def lesson(request: Request, lesson: str, step: int) -> Scene:
    steps = steps_of(Theme(lesson)) if lesson in list(Theme) else []
    if not 1 <= step <= len(steps):
        raise Http404
    exercise = steps[step - 1]
    played = _played(request, exercise.view)
    if played and exercise.is_right(played) and step == len(steps):
        services.finish_lesson(request.visitor.register(), lesson)
    tried = played or exercise.view.legal_action(request.GET.get("tried"))
    return scenes.lesson_scene(Attempt.of(exercise, tried), step, len(steps))


@never_cache
@require_safe
def next_puzzle(request: Request) -> HttpResponse:
    player_id = request.visitor.player_id
    record = loading.PuzzleRecord(player_id)
    chosen = ratings.next_puzzle(record.rating, record.tried, player_id)
    return redirect("puzzle", chosen.id if chosen else random.choice(list(puzzles())))


@table_view
def puzzle(request: Request, name: str) -> Scene:
    if name not in puzzles():
        raise Http404
    exercise = puzzles()[name].exercise
    if played := _played(request, exercise.view):
        solved = exercise.is_right(played)
        services.try_puzzle(request.visitor.register(), puzzles()[name], solved=solved)
    record = loading.PuzzleRecord(request.visitor.player_id)
    attempt = _attempt(request, exercise, played) if name in record.tried else Attempt(exercise)
    return scenes.puzzle_scene(attempt, name, record)


@never_cache
@require_safe
def next_mistake(request: Request) -> HttpResponse:
    due = loading.due_mistakes(request.visitor.player_id).first()
    return redirect("mistake", due.pk) if due else redirect(scenes.mistakes_card_url())


@table_view
def mistake(request: Request, number: int) -> Scene | HttpResponse:
    own = Mistake.objects.filter(player=request.visitor.player_id or 0)
    found = get_object_or_404(own.select_related("choice__review__game"), pk=number)
    try:
        exercise, holders = loading.exercise_and_seats(found)
    except ValueError:
        services.drop_mistake(found)  # Or it would be due for ever, in front of the others.
        return redirect("mistakes")
    if played := _played(request, exercise.view):
        services.try_mistake(found, exercise.theme, solved=exercise.is_right(played))
        found = get_object_or_404(own, pk=number)
    attempt = Attempt(exercise) if found.is_due else _attempt(request, exercise, played)
    due = loading.due_mistakes(found.player_id).count()
    return scenes.mistake_scene(attempt, holders, found, due)


def _played(request: Request, view: View) -> Action | None:
    """The action that was posted, if one was. Raises Refused if it is not legal."""
    if "action" not in request.POST:
        return None
    action = view.legal_action(request.POST["action"])
    require(action is not None, Refusal.MALFORMED)
    return action


def _attempt(request: Request, exercise: Exercise, played: Action | None) -> Attempt:
    """How far a player has got who has made the try that counts, and so may see the answer."""
    if played:
        return Attempt.of(exercise, played)
    tried = exercise.view.legal_action(request.GET.get("tried"))
    shown = request.POST.get("shown") or request.GET.get("shown", "")
    return Attempt.of(exercise, tried, int(shown[:3]) if shown.isdecimal() else None)
