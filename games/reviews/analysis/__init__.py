"""Analysing a game: what each unforced choice was worth, from what its seat could see."""

from .grades import Gap, Grade
from .rounds import Choice, accuracy, as_choice, reason_for, review_choice, turns_with_a_choice
from .stretches import Stretch, review_stretch
