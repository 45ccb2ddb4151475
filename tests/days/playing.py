"""Games over days for tests, on a clock that the test moves."""

from games import snapshots
from games.engine import Play
from games.models import Room
from games.services import due
from games.services.online import members


def open_lobby(host, days="3", **fields):
    fields = {"mode": "online", "days": days, "name": host.name, "pace": "instant", **fields}
    return host.client.post("/games/", fields).url.split("/")[2]


def begun(host, *guests, **fields):
    code = open_lobby(host, players=1 + len(guests), **fields)
    for guest in guests:
        members.join(code, guest.id, guest.name)
    settle(code)
    return code


def settle(code):
    """Do what the clock would do now, until nothing is due. Returns the snapshot."""
    while due.claim(code):
        due.carry_out(code, Room.objects.get(code=code).version)
    return snapshots.load(code)


def lay_a_tile(code, *people):
    """Whoever of these is waited for lays a tile."""
    now = settle(code)
    person = next(each for each in people if each.id == now.waits_for.player_id)
    person.act(code, str(next(each for each in now.position.legal if isinstance(each, Play))))
    return settle(code)


def home(person):
    return person.client.get("/")
