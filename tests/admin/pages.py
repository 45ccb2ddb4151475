"""Getting about the admin in tests."""

from games.models import Game

GAMES, PLAYERS = "/admin/games/game/", "/admin/games/player/"
TRICKY = "<b>=1+1"


def game_in(code):
    return Game.objects.filter(room__code=code).latest("number")


def page_of(code):
    return f"{GAMES}{game_in(code).pk}/change/"


def listed(client, **query):
    return [game.room.code for game in client.get(GAMES, query).context["cl"].result_list]


def act(client, action, *chosen, at=GAMES, **fields):
    fields = {"action": action, "_selected_action": [each.pk for each in chosen], **fields}
    return client.post(at, fields)


def confirm(client, action, *chosen, **fields):
    return act(client, action, *chosen, confirmed="yes", **fields)
