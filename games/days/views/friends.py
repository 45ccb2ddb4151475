"""The page of a player's friends, and answering their invitations."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.days.friends import friends_of
from games.days.invitations import stopped_by, unanswered
from games.days.refusals import DaysRefusal
from games.days.render.friends import friend_rows
from games.days.services import invitations
from games.services.refusals import Refusal, Refused, require
from games.web import limits
from games.web.identity import Request
from games.web.requests import count_past_page
from games.web.views.errors import with_error_pages


@never_cache
@require_safe
@with_error_pages
def friends(request: Request) -> HttpResponse:
    player_id = request.visitor.player_id
    count_past_page(request, player_id)
    rows, stopped = friend_rows(friends_of(player_id)), set(stopped_by(player_id or 0))
    return render(request, "days/friends.html", {"friends": rows, "stopped": stopped})


@require_POST
@with_error_pages
def invite(request: Request, friend_id: int) -> HttpResponse:
    player_id = request.visitor.player_id or 0
    require(limits.INVITATIONS_A_PLAYER.allows(player_id), Refusal.TOO_FAST)
    code = invitations.invite_to_new_game(player_id, friend_id)
    if unanswered().filter(room__code=code, sender=player_id).exists():
        messages.success(request, _("They are invited, so there is no link to send."))
    return redirect("room", code)


@require_POST
@with_error_pages
def allow(request: Request, friend_id: int) -> HttpResponse:
    invitations.allow_again(request.visitor.player_id or 0, friend_id)
    messages.success(request, _("Their invitations will reach you again."))
    return redirect("friends")


@require_POST
@with_error_pages
def answer(request: Request, invitation_id: int) -> HttpResponse:
    player_id, given = request.visitor.player_id or 0, request.POST.get("answer")
    require(given in ("accept", "decline", "stop"), Refusal.MALFORMED)
    try:
        if given == "accept":
            terms = request.POST.get("terms", "")
            return redirect("room", invitations.accept(player_id, invitation_id, terms))
        invitations.decline(player_id, invitation_id, for_good=given == "stop")
    except Refused as refused:
        if given != "decline" or refused.refusal is not DaysRefusal.INVITATION_GONE:
            messages.error(request, refused.words)
        return redirect("home")
    if given == "stop":
        messages.success(
            request, _("Their invitations are stopped. Friends, under You, undoes it.")
        )
    return redirect("home")
