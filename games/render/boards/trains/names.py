"""What a train is called."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine import Play
from games.engine.boards.trains import OnTrain
from games.render.board_renderer import Owners
from games.render.words import isolated, say


def owner_of(play: Play) -> int | None:
    """The seat whose train the tile goes on; None for the Mexican train."""
    assert isinstance(play.place, OnTrain)
    return play.place.owner


def train_name(owner: int | None, owners: Owners) -> SafeString:
    """The train's name as HTML, such as "Ada's train"."""
    words, name = _train_words(owner, owners)
    return say(words, name=isolated(name))


def plain_train_name(owner: int | None, owners: Owners) -> str:
    words, name = _train_words(owner, owners)
    return words % {"name": name}


def _train_words(owner: int | None, owners: Owners) -> tuple[str, str]:
    if owner is None:
        return _("the Mexican train"), ""
    name = owners[owner]
    return (_("your train"), "") if name is None else (_("%(name)s’s train"), name)
