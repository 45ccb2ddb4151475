"""The code box, which takes a code, a link or a key. A home-screen app has no address bar."""

from django.http import HttpResponse
from django.shortcuts import redirect

from games.models import Room
from games.models.codes import read_code
from games.models.keys import looks_like_key
from games.services.codes import CODED_MODELS
from games.services.people import keys
from games.snapshots import RoomDeleted
from games.web.identity import Request
from games.web.methods import require_get_or_post
from games.web.pasted_links import device_token
from games.web.requests import find_room, require_not_guessing

from .you.keys import handles_keys, restore_from


@handles_keys
@require_get_or_post
def find(request: Request) -> HttpResponse:
    """Go where the text leads. A GET takes no key, since its address is seen and kept."""
    if request.method != "POST":
        return _follow(request, request.GET.get("code", ""))
    typed = request.POST.get("code", "")
    if keys.key_in(typed):
        return restore_from(request, typed)
    try:
        return _follow(request, typed)
    except Room.DoesNotExist as missing:
        if looks_like_key(typed) and not isinstance(missing, RoomDeleted):
            return restore_from(request, typed)
        raise


def _follow(request: Request, typed: str) -> HttpResponse:
    """Redirect to a pasted device link, or to whatever has this code."""
    if token := device_token(typed):
        return redirect("use-link", token)
    for model in CODED_MODELS[1:]:
        if found := model.objects.filter(code=read_code(typed)).first():
            require_not_guessing(request)
            return redirect(found)
    return redirect("room", find_room(request, typed, request.visitor.player_id).room.code)
