"""What the guided first round says at each move, in words for a child of ten."""

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Play, Position, Stuck, View
from games.learning.exercises.first_round import LEARNER
from games.learning.exercises.themes import Theme
from games.models import Level
from games.render.lists import either
from games.render.tiles import a_number
from games.render.words import isolated, say

from .table import Control, Scene, against_bots


def first_round_scene(now: Position, path: str) -> Scene:
    view, holders = now.view(LEARNER), against_bots(now, LEARNER, Level.EASY)
    own = [n for n, event in enumerate(now.events) if event.seat == LEARNER]
    lessons = Control(_("Lessons"), reverse("lesson", args=[next(iter(Theme)), 1]))
    return Scene(
        now,
        LEARNER,
        holders,
        title=_("Your first round"),
        standing="",
        words=_words(view, isolated(holders[1].name), len(path)),
        query=f"path={path}" if path else "",
        to_act=not now.outcome,
        verdict="right" if now.outcome else "",
        advised=view.legal[0] if len(path) < 2 else None,
        controls=[lessons] if now.outcome else [],
        shows_clues=False,
        offers_a_game=bool(now.outcome),
        news=len(now.events) - own[-1] if own else 0,
    )


def _words(view: View, name: SafeString, moves: int) -> SafeString:
    if view.outcome:
        sentence = _(
            "You win! The dots on the tiles that %(name)s has left are your points: %(points)s."
        )
        return say(sentence, name=name, points=view.scores[LEARNER])
    if not moves:
        return say(_("Be the first to play all your tiles. The biggest double starts: tap it."))
    numbers = either([a_number(number) for number in dict.fromkeys(view.board.ends)])
    return say(_advice(view, moves), name=name, numbers=numbers)


def _advice(view: View, moves: int) -> str:
    tiles = {action.tile for action in view.choices if isinstance(action, Play)}
    latest = view.events[-2:]
    if moves == 1:
        return _("A tile must match an end of the line. Tap your tile that has %(numbers)s.")
    if not tiles:
        return _("None of your tiles has %(numbers)s. Tap the pile to draw a new one.")
    if latest[-1].action is Stuck.DRAW:
        return _("The tile that you drew fits. Play it!")
    if len(view.hand) == 1:
        return _("One tile left! Play it to win the round.")
    if len(view.choices) > len(tiles):
        return _("One of your tiles matches both ends. Tap it, and then tap either end.")
    if latest[0].action is Stuck.DRAW and latest[0].seat != LEARNER:
        return _("Nothing fitted, so %(name)s had to draw. Now play a tile with %(numbers)s.")
    if len(tiles) > 1:
        return _("More than one of your tiles has %(numbers)s. Play whichever you like.")
    return _("Look at the ends, and play a tile with %(numbers)s.")
