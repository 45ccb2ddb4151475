"""An online room before its game starts."""

from typing import Any

from django.utils.translation import gettext as _

from games.models import Level
from games.models.codes import spaced
from games.render.addresses import room_url
from games.render.options import TARGET_CHOICES, TIMER_CHOICES, as_fields
from games.render.variant_words import variant_names
from games.render.words import house_rules, isolated, say, seat_name
from games.snapshots import RoomFacts, SeatFacts, Sight

from .avatars import avatar
from .seats import about, member_name


def lobby_of(sight: Sight, origin: str) -> dict[str, Any]:
    room = sight.room
    host = room.member(room.host_id)
    hosting, chosen = room.is_host(sight.player_id), as_fields(room.rules)
    if hosting:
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
        "house_rules": house_rules(room.rules),
        "hosting": hosting,
        "removed": [(m.id, member_name(room, m)) for m in room.members if m.removed and hosting],
        "may_host": room.may_take_over_hosting(sight.player_id),
        "has_open_seat": len(room.people) < len(room.seats),
        "rows": [_row(sight, seat) for seat in room.seats],
        "chosen": chosen,
        "may_partner": "teams" in chosen and room.rules.players == 4,
        "levels": Level.choices,
        "selects": _selects(room, chosen),
    }


def _row(sight: Sight, seat: SeatFacts) -> dict[str, Any]:
    room = sight.room
    row = {**about(sight, seat), "member": room.member(seat.player_id)}
    if not row["member"]:
        row["avatar"] = avatar(room.rules, seat.index, "", is_bot=False)
    if (index := room.rules.partner_of(seat.index)) is not None:
        partner = room.seats[index]
        sentence = _("partner of %(name)s") if partner.player_id else _("partner of seat %(seat)s")
        row["partner"] = say(sentence, name=isolated(seat_name(partner)), seat=index + 1)
    return row


def invitation_to(room: RoomFacts, origin: str) -> dict[str, str]:
    return {"code": spaced(room.code), "link": origin + room_url(room.code)}


def _selects(room: RoomFacts, chosen: dict[str, str]) -> list[tuple[str, str, Any, str]]:
    """Each one's name, label, choices and value."""
    counts = [(number, number) for number in map(str, room.rules.variant.players)]
    selects: list[tuple[str, str, Any, str]] = [
        ("variant", _("Game"), list(variant_names().items()), chosen["variant"]),
        ("players", _("Players"), counts, chosen["players"]),
    ]
    if target := chosen.get("target"):
        unusual = [] if target in dict(TARGET_CHOICES) else [(target, target)]
        selects.append(("target", _("Play to"), [*TARGET_CHOICES, *unusual], target))
    return [*selects, ("timer", _("Turn timer"), TIMER_CHOICES, str(room.timer))]
