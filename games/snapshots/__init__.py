"""A room at one version, as immutable values, and what each viewer may see of it."""

from .due_tasks import DueTask, TaskKind, due_task_of
from .facts import MemberFacts, RoomFacts, RoundFacts, SeatFacts
from .loading import RoomDeleted, load, read, recall, remember, version_of
from .room_kinds import ROOM_KINDS, RoomKind
from .sight import Sight, Snapshot
