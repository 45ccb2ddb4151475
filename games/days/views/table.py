"""What a player does at a table over days, apart from playing."""

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.days import news, notes
from games.days.forms import NoteForm
from games.days.refusals import DaysRefusal
from games.days.render.news import news_of
from games.days.render.strip import overdue_seats
from games.days.services import invitations, looks, overdue
from games.days.services import notes as note_services
from games.history.live_games import waiting_games
from games.render.words import seat_name
from games.services import seating
from games.services.refusals import Refusal, Refused, require
from games.snapshots import Sight, Snapshot
from games.web import limits
from games.web.identity import Request
from games.web.methods import require_get_or_post
from games.web.views.dialogs import render_dialog
from games.web.views.errors import with_error_pages
from games.web.views.responses import enter_room, leave_for, number, room_post, valid


@never_cache
@require_POST
@with_error_pages
def look(request: Request, code: str) -> HttpResponse:
    """Record that the table is in view, and answer with the `news` asked for: "all" or "notes"."""
    sight = _seated_sight(request, code)
    assert sight.player_id
    if sight.room.is_stale(number(request, "version")):
        return HttpResponse(status=204)  # The page asks again when it has the later table.
    wanted = request.POST.get("news")
    told = news_of(sight, news.news_for(sight), notes_alone=wanted == "notes") if wanted else {}
    looks.look(sight.room.id, sight.player_id)
    waiting = list(waiting_games(sight.player_id).values_list("room", flat=True))
    return JsonResponse(
        {
            "news": render_to_string("days/news.html", {"news": told}) if told else "",
            "waiting": len(waiting),
            "others": sum(room_id != sight.room.id for room_id in waiting),
        }
    )


@never_cache
@require_get_or_post
@with_error_pages
def notes_page(request: Request, code: str) -> HttpResponse:
    """The game's notes, and the form for one on the viewer's next move or else their latest."""
    sight = _seated_sight(request, code)
    form, error, status = NoteForm(request.POST), "", 200
    if request.method == "POST":
        try:
            _save_note(sight, form)
            return redirect("room", sight.room.code)
        except Refused as refused:
            error, status = refused.words, refused.status
    seen = notes.notes_for(sight)
    upcoming = notes.next_move(sight)
    at = upcoming or max(notes.own_moves(sight), default=None)
    saved = next((note.text for note in seen if note.at == at), "")
    context = {
        "notes": [(note, seat_name(note)) for note in reversed(seen) if note.at != upcoming],
        "at": at,
        "is_upcoming": bool(upcoming),
        "text": request.POST.get("text", saved),
        "error": error,
    }
    return render_dialog(request, sight, "days/notes.html", context, status)


@never_cache
@require_get_or_post
@with_error_pages
def count_as_given_up(request: Request, code: str) -> HttpResponse:
    sight = _seated_sight(request, code)
    room = sight.room
    if request.method == "POST":
        overdue.count_as_given_up(room.code, sight.player_id, number(request, "seat"))
        return redirect("room", room.code)
    late = [(s.index, seat_name(s), seating.ends_without(room, s)) for s in overdue_seats(sight)]
    return render_dialog(request, sight, "days/overdue.html", {"late": late})


@room_post
def invite_friend(request: Request, snapshot: Snapshot) -> Snapshot:
    player_id, friend_id = request.visitor.player_id, number(request, "friend")
    require(limits.INVITATIONS_A_PLAYER.allows(player_id), Refusal.TOO_FAST)
    return invitations.invite_to_room(snapshot.room.code, player_id, friend_id)


@room_post
def play_again(request: Request, snapshot: Snapshot) -> HttpResponse:
    code = invitations.play_again(snapshot.room.code, request.visitor.player_id)
    return leave_for(request, reverse("room", args=[code]))


@never_cache
@require_safe
def next_game(request: Request) -> HttpResponse:
    """Go to the most pressing game that waits for the player, apart from the one `after`."""
    codes = waiting_games(request.visitor.player_id or 0).values_list("room__code", flat=True)
    for code in codes[:2]:
        if code != request.GET.get("after"):
            return redirect("room", code)
    return redirect("home")


def _seated_sight(request: Request, code: str) -> Sight:
    sight = enter_room(request, code).sight(request.visitor.player_id)
    require(sight.room.policy.over_days, DaysRefusal.NOT_OVER_DAYS)
    require(sight.seat, Refusal.NO_SEAT)
    return sight


def _save_note(sight: Sight, form: NoteForm) -> None:
    require(limits.PHRASES_A_PLAYER.allows(sight.player_id), Refusal.TOO_FAST)
    given = valid(form)
    at = notes.MoveNumber(given["round"], given["move"])
    note_services.write(sight.room.code, sight.player_id, at, given["text"])
