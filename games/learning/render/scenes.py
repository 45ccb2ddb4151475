"""What the table says and offers at each point of a lesson, a puzzle or a mistake."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.engine import Action, Play
from games.learning.exercises.attempt import Attempt
from games.learning.exercises.themes import Theme
from games.learning.loading import PuzzleRecord
from games.models import Level, Mistake
from games.render.boards import renderer_for
from games.render.hints import Rival, explain, spoken
from games.render.reckoning import how_it_ended
from games.render.scores import signed
from games.render.words import isolated, say, seat_name
from games.reviews.analysis import as_choice
from games.snapshots.holders import Holder

from .lessons import LESSONS
from .table import Control, Scene, against_bots, owners_of, told


def lesson_scene(attempt: Attempt, step: int, steps: int) -> Scene:
    exercise, theme = attempt.exercise, attempt.exercise.theme
    assert theme
    holders, words = against_bots(exercise.position, exercise.seat, Level.MEDIUM), LESSONS[theme]
    next_name = holders[exercise.position.rules.seat_after(exercise.seat)].name
    scene = replace(
        _scene(attempt, holders),
        title=str(words.title),
        standing=_("%(step)d of %(steps)d") % {"step": step, "steps": steps},
        advised=exercise.best if step == 1 and not attempt.is_right else None,
        controls=_after_step(theme, step, steps) if attempt.is_right else [],
    )
    if attempt.is_right:
        return scene
    if attempt.tried:
        _reason, values = exercise.reasons[exercise.rival_of(attempt.tried)]
        why = str(words.wrong) % {**values, "name": next_name}
        return replace(scene, words=say("%(why)s %(again)s", why=why, again=_("Try again.")))
    sentence = {1: words.idea, 2: words.reminder}.get(
        step, _("Now on your own: find the best play.")
    )
    return replace(scene, words=say(str(sentence), name=isolated(next_name)))


def _after_step(theme: Theme, step: int, steps: int) -> list[Control]:
    if step < steps:
        return [Control(_("Next"), reverse("lesson", args=[theme, step + 1]), is_main=True)]
    later = list(Theme)[list(Theme).index(theme) + 1 :]
    if later:
        return [Control(_("Next lesson"), reverse("lesson", args=[later[0], 1]), is_main=True)]
    return [Control(_("On to the puzzles"), reverse("puzzles"), is_main=True)]


def puzzle_scene(attempt: Attempt, name: str, record: PuzzleRecord) -> Scene:
    exercise, figures = attempt.exercise, record.figures
    standing = _("Rating %(rating)d") % {"rating": figures[-1]}
    if attempt.tried and record.tries[-1].puzzle == name:
        standing += f" ({signed(figures[-1] - figures[-2])})"
    elif name in record.tried:
        standing = _("Tried before, so not rated")
    return _asked(
        _scene(attempt, against_bots(exercise.position, exercise.seat, Level.MEDIUM)),
        attempt,
        Control(_("Next puzzle"), reverse("puzzles"), is_main=True),
        title=_("Puzzle"),
        standing=standing,
    )


def mistake_scene(attempt: Attempt, holders: Sequence[Holder], mistake: Mistake, due: int) -> Scene:
    if mistake.is_due:
        standing = ngettext("%(count)d to do", "%(count)d to do", due) % {"count": due}
    else:
        standing = _("Comes back in %(time)s") % {"time": time_until(mistake.due_at)}
    onward = Control(_("Next mistake"), reverse("mistakes"), is_main=True)
    return _asked(
        replace(_scene(attempt, holders), shows_points=True),
        attempt,
        onward if due else Control(_("Back to Learn"), mistakes_card_url(), is_main=True),
        title=_("Your mistake"),
        standing=standing,
    )


def mistakes_card_url() -> str:
    return reverse("learn") + "#mistakes"


def time_until(moment: datetime) -> str:
    """Such as "3 days". A minute is added, or a day from just now would be 23 hours."""
    return timeuntil(moment + timedelta(minutes=1), timezone.now(), depth=1)


def _asked(scene: Scene, attempt: Attempt, onward: Control, *, title: str, standing: str) -> Scene:
    """The scene of a puzzle or a mistake, with its controls. Its theme would be a hint."""
    controls, theme = [], attempt.exercise.theme
    if attempt.shown is not None:
        stage = attempt.stage
        if len(attempt.stages) > 1:
            # At the end it stays, disabled, or one tap too many would land on the way onward.
            following = stage + 1 if stage + 1 < len(attempt.stages) else None
            controls.append(Control(_("Play on") if stage else _("Play it out"), shown=following))
        controls.append(onward)
        title = str(LESSONS[theme].title) if theme else title
    elif attempt.tried:
        # Beside the way onward, or that would appear under a second tap.
        controls += Control(_("Show the answer")), onward._replace(is_main=False)
    return replace(scene, title=title, standing=standing, controls=controls)


def _scene(attempt: Attempt, holders: Sequence[Holder]) -> Scene:
    exercise, now = attempt.exercise, attempt.position
    is_asking, is_played_out = attempt.shown is None, bool(attempt.shown and attempt.stage)
    verdict = "right" if attempt.is_right else "wrong" if attempt.tried and is_asking else ""
    if is_asking:
        words = _question(attempt, holders)
    else:
        words = (_sequel if is_played_out else _answer)(attempt, holders)
    return Scene(
        now,
        exercise.seat,
        holders,
        title="",
        standing="",
        words=words,
        query=attempt.query,
        to_act=is_asking,
        verdict="" if is_played_out else verdict,
        news=0 if is_played_out else len(now.events) - len(exercise.position.events),
    )


def _question(attempt: Attempt, holders: Sequence[Holder]) -> SafeString:
    if attempt.tried is None:
        return say(_("Find the best play."))
    tried = _named(attempt, attempt.tried, holders)
    return say(_("There is a better play than %(play)s. Try again."), play=tried)


def _answer(attempt: Attempt, holders: Sequence[Holder]) -> SafeString:
    exercise, view = attempt.exercise, attempt.exercise.view
    assert attempt.tried
    rival, names = exercise.rival_of(attempt.tried), list(map(seat_name, holders))
    why = explain(*exercise.reasons[rival], names, _named(attempt, rival, holders))
    if not attempt.is_right:
        verdict = _("The best play is %(play)s.")
    elif as_choice(view, attempt.tried) == exercise.best:
        verdict = _("Right!")
    else:
        verdict = _("That is good too. The review chose %(play)s:")
    said = say(verdict, play=_named(attempt, exercise.best, holders))
    return format_html("<b>{}</b> {}", said, why)


def _sequel(attempt: Attempt, holders: Sequence[Holder]) -> SafeString:
    """The turns just shown; or at the round's end, how it compares with the wrong play's."""
    exercise, now = attempt.exercise, attempt.position
    assert attempt.tried
    if not now.outcome:
        before = attempt.stages[attempt.stage - 1]
        return told(now, owners_of(holders, exercise.seat), len(before.events))
    rival = exercise.rival_of(attempt.tried)
    lead, other_lead = exercise.lead_after(attempt.answer), exercise.lead_after(rival)
    words = _(
        "%(ending)s You are %(lead)s. After %(play)s, you would be %(other_lead)s on this deal."
    )
    if other_lead >= lead:  # Never in a puzzle, but a mistake's deal is whatever was dealt.
        words += " " + _("That is luck: over many deals, it does worse.")
    return say(
        words,
        ending=how_it_ended(now.rules, now.outcome, holders, exercise.seat),
        lead=_lead(lead),
        play=_named(attempt, rival, holders),
        other_lead=_lead(other_lead),
    )


def _lead(points: int) -> str:
    words = _("%(points)d ahead") if points > 0 else _("%(points)d behind")
    return words % {"points": abs(points)} if points else pgettext("in the score", "level")


def _named(attempt: Attempt, action: Action, holders: Sequence[Holder]) -> Rival:
    """The action in words, with its place if its tile could go elsewhere."""
    view, seat = attempt.exercise.view, attempt.exercise.seat
    if isinstance(action, Play) and len(view.plays_of(action.tile)) > 1:
        place = renderer_for(view.board).place_name(action, owners_of(holders, seat))
        if not place:  # A grid's places have no names, so they go by the play that was seen last.
            seen = attempt.tried if attempt.shown is None else attempt.answer
            place = _("at that place") if action == seen else _("at another place")
        return Rival(spoken(action), place)
    return Rival(spoken(action))
