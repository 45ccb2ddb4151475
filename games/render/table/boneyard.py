"""The boneyard, as a pile of face-down tiles."""

from django.utils.safestring import SafeString

from games.engine import Stuck, View
from games.render.tiles import tile_back

PILE = 5  # The most tiles shown in the pile.


def render_pile(view: View) -> SafeString | None:
    """The pile's markup, or None if the deal left no tiles over."""
    if not (view.boneyard_size or any(event.action is Stuck.DRAW for event in view.events)):
        return None
    backs = tile_back(view.rules.tile_set) * min(view.boneyard_size, PILE)
    return SafeString(f'<span class="pile">{backs}</span>')


def is_unused(view: View) -> bool:
    """Whether the boneyard holds only tiles that nobody may draw."""
    return bool(view.boneyard_size and not view.drawable)
