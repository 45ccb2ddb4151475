"""An online room before its game starts, and the people who are waiting for a seat."""

from typing import Any

from django.utils.translation import gettext as _

from games.models import Level
from games.models.codes import spaced
from games.render.options import TARGET_CHOICES, TIMER_CHOICES, as_fields
from games.render.variant_words import variant_names
from games.render.words import house_rules, isolated, say, seat_name
from games.snapshots import Sight

from .seats import about


def lobby_of(sight: Sight) -> dict[str, Any]:
    room = sight.room
    host = room.member(room.host_id)
    hosting, chosen = room.is_host(sight.player_id), as_fields(room.rules)
    if hosting:
        prompt = _("Invite your friends, then start.")
    elif host and not host.here:
        prompt = say(_("The host, %(name)s, is away."), name=isolated(host.name))
    elif host:
        prompt = say(_("Waiting for %(name)s to start."), name=isolated(host.name))
    else:
        prompt = _("Sit down to host this room.")
    return {
        "prompt": prompt,
        "code": spaced(room.code),
        "house_rules": house_rules(room.rules),
        "hosting": hosting,
        "removed": [member for member in room.members if member.removed and hosting],
        "may_host": room.may_take_over_hosting(sight.player_id),
        "has_open_seat": len(room.people) < len(room.seats),
        "rows": [
            {**about(sight, seat), "member": room.member(seat.player_id)} for seat in room.seats
        ],
        "chosen": chosen,
        "levels": Level.choices,
        "selects": [
            ("variant", _("Game"), variant_names().items(), chosen["variant"]),
            (
                "players",
                _("Players"),
                [(n, n) for n in map(str, room.rules.variant.players)],
                chosen["players"],
            ),
            ("target", _("Play to"), _targets(chosen["target"]), chosen["target"]),
            ("timer", _("Turn timer"), TIMER_CHOICES, str(room.timer)),
        ],
    }


def requests_of(sight: Sight) -> dict[str, Any]:
    """Requests for seats: the first that the viewer may answer, or those that they may make."""
    room = sight.room
    if not room.online or room.over:
        return {}
    free = {seat.index: seat_name(seat) for seat in room.occupied if room.is_free(seat)}
    if not sight.seat:
        member = room.member(sight.player_id)
        return {"free_seats": free.items(), "asking": member and member.asks_for in free}
    asker = next((each for each in room.waiting if each.asks_for in free and each.here), None)
    if asker is None or asker.asks_for is None or not room.may_admit(sight.player_id):
        return {}
    holder = free[asker.asks_for]
    sentence = _("%(name)s asks for the seat of %(holder)s.")
    if holder == asker.name:
        sentence = _("A new browser asks for the seat of %(holder)s.")
    words = say(sentence, name=isolated(asker.name), holder=isolated(holder))
    may_remove = asker.declined and room.is_host(sight.player_id)
    return {"asker": asker, "asks": words, "may_remove": may_remove}


def _targets(chosen: str) -> list[Any]:
    return TARGET_CHOICES if chosen in dict(TARGET_CHOICES) else [*TARGET_CHOICES, (chosen, chosen)]
