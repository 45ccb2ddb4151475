"""Games over days, in which Ann leads and Bo then has a choice."""

from games import snapshots
from games.engine import Rules
from games.notifications.services import outbox
from games.services import rooms
from games.services.online import members
from games.services.people import accounts
from games.services.rooms import SeatSpec
from tests.tables import Person


def open_lobby(host, days=0, **options):
    rules = Rules(**options)
    seats = [SeatSpec(host.name)] + [SeatSpec(level="medium")] * (rules.players - 1)
    return rooms.open_room(host.id, "online", rules, seats, occasion="days", days=days).room.code


def over_days(host, *guests, days=0, **options):
    code = open_lobby(host, days, players=1 + len(guests), **options)
    for guest in guests:
        members.join(code, guest.id, guest.name)
    return code


def bos_turn(ann, bo, **options):
    code = over_days(ann, bo, **options)
    ann.act(code, "6-6")
    return code


def tell(person, host):
    """Put a message in the outbox, more cheaply than by playing. Returns its room."""
    room = room_of(open_lobby(host))
    outbox.invite(person.id, room.id)
    return room


def another_device(person):
    other = Person(person.name)
    assert accounts.use_link(accounts.issue_link(person.id), other.token)
    other.id = person.id
    return other


def room_of(code):
    return snapshots.load(code).room
