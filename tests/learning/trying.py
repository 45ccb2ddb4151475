"""Using Learn's tables through the test client, as their script does."""

from selectolax.lexbor import LexborHTMLParser

from games.learning.exercises.library import puzzles
from games.models import PuzzleTry


def post(client, address, **fields):
    fields = {name: str(value) for name, value in fields.items()}
    return client.post(address, fields, headers={"HX-Request": "true"})


def address_of(response):
    return LexborHTMLParser(response.content).css_first("#table").attributes["data-address"]


def wrong_in(exercise):
    return str(next(iter(exercise.reasons)))


def try_puzzle(client, number, *, rightly):
    puzzle = list(puzzles().values())[number]
    action = puzzle.exercise.best if rightly else wrong_in(puzzle.exercise)
    return post(client, f"/learn/puzzles/{puzzle.id}/", action=action)


def tries_of(player_id):
    return list(PuzzleTry.objects.filter(player=player_id).values_list("puzzle", "solved", "skill"))
