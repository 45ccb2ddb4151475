"""Computer players and the coach: one seat's view and a random source in, an action out.

`choose` is public. The other names are internal to this project.
"""

from .coach import Hint, advise
from .levels import LEVELS, choose
from .reasons import HintReason
