"""Playing: against the computer, round one device, online and over days."""

from random import Random

from games import snapshots
from games.bots import advise
from games.engine import VARIANTS, Play
from games.models import Invitation, Room, Seat
from games.render.table.hand import HandStyle
from games.render.table.markup import render_table
from games.render.table.viewer import Viewer
from games.services import play
from games.services.changes import redraw
from tests.days.playing import begun, settle
from tests.tables import Person, fall_silent, on_one_device, play_round, run_due

from .stopwatch import clocked


def _move(person, code):
    """Make a move, once the computer has. False if the round is over first."""
    while (now := snapshots.load(code)).seat_to_act and now.seat_to_act.computer_plays:
        run_due(code)
    return bool(now.seat_to_act and person.post(code, "act", action=str(now.position.legal[0])))


def long_game(site):
    ann, code = site.ann, site.unfinished
    for route in ("", "scores/", "log/", "result/", "rules/", "giving-up/"):
        ann.get(code, route)


def against_the_computer(site):
    ann = site.ann
    fields = {"mode": "bots", "level_1": "easy", "pace": "instant", "players": 2}
    code = ann.client.post("/games/", fields).url.split("/")[2]
    while not isinstance((now := settle(code)).position.legal[0], Play):
        _move(ann, code)
    # Given beforehand, so that the form waits on no bot.
    play.give_hint(code, ann.id, now.room.version, advise(now.position.view(0)))
    ann.post(code, "hint")
    _move(ann, code)
    ann.post(code, "undo")
    while _move(ann, code):
        pass
    ann.post(code, "next")
    ann.post(code, "give-up")
    ann.post(code := on_one_device(ann, "Ann", "Bo"), "reveal")
    ann.post(code, "give-up", seat=0)


def pushes(site):
    """Each game's table for four, in the middle of a round, as the hub renders it for a seat."""
    for name in VARIANTS:
        person, random = Person("Di"), Random(0)
        code = on_one_device(person, *"abcd", variant=name)
        for _ in range(9):
            now = snapshots.load(code)
            play.act(code, person.id, now.room.version, str(random.choice(now.position.legal)))
        sight = snapshots.load(code).sight(person.id, uncovered=True)
        with clocked("push", name):
            render_table(sight, Viewer("", HandStyle(), coached=False))


def online(site):
    ann, bo, cy = site.ann, Person("Bo"), Person("Cy")

    def member(person):
        return snapshots.load(code).room.member(person.id).id

    fields = {"mode": "online", "players": 3, "name": "Ann", "pace": "instant"}
    code = ann.client.post("/games/", fields).url.split("/")[2]
    ann.get(code, "invitation.svg")
    cy.post(code, "join", name="Cy")
    ann.post(code, "remove", member=member(cy))
    ann.post(code, "let-back-in", member=member(cy))
    bo.post(code, "join", name="Bo")
    ann.post(code, "options", variant="block", players=3)
    ann.post(code, "level", seat=2, level="easy")
    ann.post(code, "move-up", seat=1)
    fall_silent(code, ann, 600)
    bo.post(code, "host")
    ann.get(code, "rules/")
    bo.post(code, "start")
    bo.post(code, "say", phrase="good-game")
    bo.post(code, "here")
    bo.get(code, "invite/")
    seat = snapshots.load(code).room.seats_of(ann.id)[0].index
    while (now := settle(code)).seat_to_act.index != seat:
        bo.act(code, str(now.position.legal[0]))
    fall_silent(code, ann, 600)
    bo.post(code, "stand-in", seat=seat)
    ann.post(code, "back")
    fall_silent(code, ann, 600)
    cy.post(code, "ask", name="Cy", seat=seat)
    bo.get(code, f"removing/?member={member(cy)}")
    bo.post(code, "answer", member=member(cy), agree=1)
    play_round(code)
    for person in (bo, cy):
        if snapshots.load(code).room.seats_of(person.id) and not snapshots.load(code).seat_to_act:
            person.post(code, "next")
    ann.post(code, "take-back")
    cy.post(code, "leave")
    bo.post(code, "give-up")


def over_days(site):
    ann, bo = site.ann, Person("Bo")
    code = begun(ann, bo)
    ann.post(code, "look", news=1)
    waited = ann if settle(code).waits_for.player_id == ann.id else bo
    waited.get(code, "notes/")
    moves = len(settle(code).position.events)
    waited.client.post(f"/g/{code}/notes/", {"text": "Hello", "round": 1, "move": moves + 1})
    Seat.objects.filter(game__room__code=code, player=bo.id).update(missed_turns=3)
    redraw(Room.objects.filter(code=code))
    ann.get(code, "overdue/")
    ann.post(code, "overdue", htmx=False, seat=1)
    lobbies = [ann.post(code, "again", htmx=False).url.split("/")[2]]
    bo.client.post(f"/invitations/{Invitation.objects.latest('pk').pk}/", {"answer": "stop"})
    bo.client.post(f"/you/friends/{ann.id}/allow/")
    lobbies.append(ann.client.post(f"/you/friends/{bo.id}/invite/").url.split("/")[2])
    ann.post(lobbies[-1], "invite-friend", friend=bo.id)
    for each in set(lobbies):
        ann.post(each, "leave")


VISITS = long_game, against_the_computer, pushes, online, over_days
