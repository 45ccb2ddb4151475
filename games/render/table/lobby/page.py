"""An online room before its game starts."""

from typing import Any

from django.utils.translation import gettext as _

from games.models import Level
from games.models.codes import spaced
from games.render.addresses import room_url
from games.render.table.avatars import avatar
from games.render.table.seats import about, member_name
from games.render.words import isolated, say, seat_name
from games.snapshots import RoomFacts, SeatFacts, Sight

from .options import RefusedOptions, options_of


def lobby_of(sight: Sight, origin: str, refused: RefusedOptions | None) -> dict[str, Any]:
    room = sight.room
    host = room.member(room.host_id)
    hosting = room.is_host(sight.player_id)
    if host and room.policy.over_days:
        prompt = _("A game over days. It starts by itself when every seat is taken.")
    elif hosting:
        prompt = _("Invite your friends, then start.")
    elif host and (not host.here or any(map(room.is_away, room.seats_of(host.player_id)))):
        prompt = say(_("The host, %(name)s, is away."), name=isolated(member_name(room, host)))
    elif host:
        prompt = say(_("Waiting for %(name)s to start."), name=isolated(member_name(room, host)))
    else:
        prompt = _("Sit down to host this room.")
    return {
        "prompt": prompt,
        "invitation": invitation_to(room, origin),
        "waiting": [member_name(room, member) for member in room.waiting],
        "hosting": hosting,
        "may_add_seats": hosting and room.rules.players < room.rules.variant.players[-1],
        "removed": removed_members(sight),
        "may_host": room.may_take_over_hosting(sight.player_id),
        "has_open_seat": len(room.people) < len(room.seats),
        "rows": [_row(sight, seat) for seat in room.seats],
        "levels": Level.choices,
        **options_of(room, hosting, refused),
    }


def _row(sight: Sight, seat: SeatFacts) -> dict[str, Any]:
    room = sight.room
    row = {**about(sight, seat), "member": room.member(seat.player_id)}
    if not row["member"]:
        row["avatar"] = avatar(room.rules, seat.index, "")
    if (index := room.rules.partner_of(seat.index)) is not None:
        partner = room.seats[index]
        sentence = _("partner of %(name)s") if partner.player_id else _("partner of seat %(seat)s")
        row["partner"] = say(sentence, name=isolated(seat_name(partner)), seat=index + 1)
    return row


def removed_members(sight: Sight) -> list[tuple[int, str]]:
    """The id and name of each member whom the viewer, as host, may let back in."""
    room = sight.room
    members = room.members if room.is_host(sight.player_id) else ()
    return [(member.id, member_name(room, member)) for member in members if member.removed]


def invitation_to(room: RoomFacts, origin: str) -> dict[str, str]:
    return {"code": spaced(room.code), "link": origin + room_url(room.code)}
