from typing import NamedTuple

from games.preferences import Preferences
from games.snapshots import Sight


class Viewer(NamedTuple):
    origin: str
    preferences: Preferences


def draw_table(sight: Sight, viewer: Viewer) -> str:
    return ""
