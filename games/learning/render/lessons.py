"""The words of each lesson. Its positions are in `lessons.json`."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from games.learning.exercises.themes import Theme

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Words


class LessonWords(NamedTuple):
    """A sentence may name the next seat as `name`, and `wrong` the values of its step's reason."""

    title: "Words"
    idea: "Words"  # For the first step, which also marks the answer.
    reminder: "Words"  # For the second. The third gives no help.
    wrong: "Words"  # True of every wrong play of the lesson, and gives no answer away.


LESSONS = {
    Theme.HEAVY: LessonWords(
        _("Shed heavy tiles"),
        _("%(name)s may win next turn and score your pips (the dots): shed as many as you can."),
        _("%(name)s has one tile left: get rid of as many pips as you can."),
        _("That leaves more pips in your hand than you need to."),
    ),
    Theme.DOUBLES: LessonWords(
        _("Shed doubles"),
        _("Only one number fits a double, so play yours while you can."),
        _("Which of your tiles would be the hardest to play later?"),
        _("That keeps your double, which may never get another chance."),
    ),
    Theme.SPREAD: LessonWords(
        _("Keep a spread"),
        _("The more different numbers you hold, the less you are stuck, so keep one of each."),
        _("Play a tile whose numbers you can spare."),
        _("That gives up your last %(number)d, and you could keep more numbers."),
    ),
    Theme.AHEAD: LessonWords(
        _("Think of your next turn"),
        _("Leave ends that your other tiles fit, so that you can play again."),
        _("Picture the ends after each play, and count your tiles that would fit."),
        _("After that, fewer of your own tiles fit the ends."),
    ),
    Theme.COUNTING: LessonWords(
        _("Count a number"),
        _("Each number is on seven tiles. Leave ends whose tiles you can nearly all see."),
        _("Count the line and your hand, and leave the ends that the fewest hidden tiles fit."),
        _("After that, more of the hidden tiles fit than need to."),
    ),
    Theme.DRAWS: LessonWords(
        _("Read a draw"),
        _("A draw shows which numbers %(name)s lacks, so leave only those open."),
        _("See what %(name)s drew on, and bring it back."),
        _("That leaves open a number that %(name)s may have."),
    ),
    Theme.PASSES: LessonWords(
        _("Read a pass"),
        _("In Block nobody draws, so %(name)s still lacks what they passed on: leave only that."),
        _("Make %(name)s pass again."),
        _("That leaves open a number that %(name)s may have."),
    ),
    Theme.BLOCKING: LessonWords(
        _("Block with a light hand"),
        _("When no tile fits, the lighter hand wins. Make both ends a number that has run out."),
        _("Your hand is the lighter one, so find the number that closes both ends."),
        _("That keeps the round open, when you could win it by a block."),
    ),
    Theme.UNBLOCKING: LessonWords(
        _("Do not block with a heavy one"),
        _("Your hand is heavier and would lose a block, so leave an end that can be played."),
        _("One play makes both ends a number that has run out: avoid it."),
        _("That blocks the round while you hold %(pips)d pips."),
    ),
    Theme.COVERING: LessonWords(
        _("Cover for your partner"),
        _("Your partner sits across from you: cover the number that they passed on."),
        _("Which end is no use to your partner?"),
        _("That leaves the %(number)d open, and your partner has none."),
    ),
    Theme.FEEDING: LessonWords(
        _("Play to your partner’s number"),
        _("Your partner probably has more of the number that they keep playing, so leave it open."),
        _("See in Moves which number your partner has played twice, and leave it open."),
        _("That leaves no %(number)d open, and your partner has been playing them."),
    ),
    Theme.SCORING: LessonWords(
        _("Score in All Fives"),
        _("Make the open ends add up to a multiple of five, and you score that many at once."),
        _("Add up the ends after each play; a double at an end counts both halves."),
        _("That scores less than you could."),
    ),
    Theme.DEFENDING: LessonWords(
        _("Give nothing away"),
        _("When you cannot score, leave a count that few hidden tiles can turn into fives."),
        _("Which play leaves %(name)s the fewest ways to score?"),
        _("After that, more of the hidden tiles would score for %(name)s."),
    ),
    Theme.TRAINS: LessonWords(
        _("Plan a train"),
        _("Your first turn lays a whole chain, so start with the tile that makes the longest."),
        _("Follow each 9 through your hand, tile by tile, before you start."),
        _("That train stops sooner, and you could lay %(tiles)d tiles."),
    ),
    Theme.ENDGAME: LessonWords(
        _("Count your way out"),
        _("With no boneyard, %(name)s holds every tile that you cannot see: plan to the end."),
        _("Work out the hidden tiles, and find the play that wins against any reply."),
        _("If %(name)s plays well, that does not win the round."),
    ),
}
