"""The page You, and saving a player's name and face."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from games.models import Player
from games.render.table.avatars import initial
from games.services.people import accounts, devices, keys, players
from games.services.refusals import Refusal, require
from games.web.forms import ProfileForm
from games.web.identity import Request
from games.web.methods import require_get_or_post
from games.web.views.errors import with_error_pages

from .responses import require_same_player


@never_cache
@require_get_or_post
@with_error_pages
def you(request: Request) -> HttpResponse:
    form = ProfileForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        require_same_player(request)
        player_id = request.visitor.register()
        require(not _has_come_back_since(request, player_id), Refusal.PLAYER_CHANGED)
        if "name" in request.POST:
            players.rename(player_id, form.cleaned_data["name"])
        if "face" in request.POST:
            players.set_face(player_id, form.cleaned_data["face"])
        return redirect("you")
    player = Player.objects.filter(pk=request.visitor.player_id or 0).first() or Player()
    request.visitor.note_use()  # Before it is listed.
    form.initial = {"name": player.name, "face": player.face}
    this_device = request.visitor.device
    context = {
        "form": form,
        "player": player,
        "initial": initial(player.name) if player.name else "",
        "key": keys.key_of(player.pk),
        "key_token": players.new_token(),
        "devices": sorted(devices.devices_of(player.pk), key=lambda d: d.token_hash != this_device),
    }
    return render(request, "you/you.html", context, status=422 if form.errors else 200)


def _has_come_back_since(request: Request, player_id: int) -> bool:
    """Whether the form was drawn for a stranger, who has since used a key or a link.

    Merely having a player by now does not show that, since the first of two taps makes one.
    """
    if request.POST.get("player") != "":
        return False
    own = accounts.OwnershipSummary.of(player_id)
    return own.has_key or own.has_other_devices
