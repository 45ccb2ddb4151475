"""One player's own pages, and the admin's."""

from django.test import Client

from games.learning.exercises.library import puzzles, steps_of
from games.learning.exercises.themes import Theme
from games.learning.loading import exercise_and_seats
from games.models import DailyDeal, Device, Game, Mistake, Night, Pad
from tests.learning.trying import address_of, post, wrong_in
from tests.markup import texts
from tests.notifications.push_service import Inbox
from tests.tables import Person, against_bots, play_game

from .stopwatch import case

PLAIN = (
    "/ /club/ /learn/ /rules/ /rules/house/ /settings/ /you/ /you/friends/ /you/key/ /you/restore/"
    " /continue/ /forget/ /history/ /history/statistics/ /daily/ /nights/ /pads/ /next-game/"
    " /manifest.webmanifest /service-worker.js /healthz"
)


def places(site):
    client = site.ann.client
    for address in PLAIN.split():
        client.get(address)
    Client().get("/", **case("a first visit"))
    client.get("/?new=bots", **case("a form"))
    client.get("/rules/?variant=train", **case("Mexican Train"))
    client.post("/settings/", {"felt": "green"})
    client.post("/games/set-up/", {"variant": "draw", "players": 2})
    client.post("/find/", {"code": site.finished})


def past_games(site):
    client, game = site.ann.client, f"/g/{site.finished}"
    for route in ("", "1/"):
        for page in ("replay/", "review/", "record.json"):
            client.get(f"{game}/{route}{page}")
    client.get(f"{game}/1/print/")
    client.get(f"{game}/replay/?move=9&frame=1", **case("a step"))
    choice = Mistake.objects.earliest("pk").choice
    client.get(f"{game}/review/?round={choice.round}&choice={choice.action}", **case("again"))


def learning(site):
    client = site.ann.client
    client.get("/learn/first/")
    post(client, "/learn/first/", action="6-6")
    client.get(lesson := "/learn/lessons/draws/3/")
    post(client, lesson, action=steps_of(Theme.DRAWS)[2].best)
    client.get(address := client.get("/learn/puzzles/").url)
    tried = post(client, address, action=wrong_in(puzzles()[address.split("/")[-2]].exercise))
    client.post(address_of(tried), {"shown": 9}, **case("played out"))
    client.get("/learn/mistakes/")
    mistake = Mistake.objects.latest("choice")
    client.get(address := f"/learn/mistakes/{mistake.pk}/")
    post(client, address, action=exercise_and_seats(mistake)[0].best)


def devices(site):
    client, tablet, laptop = site.ann.client, Client(), Client()
    [key] = texts(client.post("/you/key/", {"replace": "on"}), "[data-key]")
    client.post("/you/key/keep/", {"file": 1, "password": key})
    tablet.post("/you/restore/", {"key": key})
    client.post("/continue/")
    [link] = texts(client.get("/continue/", **case("a link")), "#link")
    laptop.get(link)
    laptop.post(link)
    for device in Device.objects.filter(player=site.ann.id).order_by("pk")[1:]:
        client.get(unlink := f"/you/devices/{device.pk}/unlink/")
        client.post(unlink)
    client.post("/push/", Inbox(None, "https://fcm.googleapis.com/unused").fields)
    client.post("/push/off/")
    leaver = Person("Cy")
    leaver.client.post("/daily/")
    play_game(against_bots(leaver, "easy", target=None))
    leaver.client.post("/forget/")


def admin(site):
    site.admin.get("/admin/")
    subjects = {
        "game": Game.objects.get(room__code=site.finished).pk,
        "player": site.ann.id,
        "night": Night.objects.get(code=site.season.code).pk,
        "pad": Pad.objects.get(code=site.pad.code).pk,
        "dailydeal": DailyDeal.objects.get().pk,
    }
    for model, pk in subjects.items():
        site.admin.get(f"/admin/games/{model}/")
        site.admin.get(f"/admin/games/{model}/{pk}/change/")


VISITS = places, past_games, learning, devices, admin
