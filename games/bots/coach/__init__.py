"""The coach: Hard's choice, and why one play is better than another."""

from .comparing import reason_for, remarks
from .forecasts import Trials
from .hints import SEED, Hint, advise, best_action
