"""All that players can say to each other. There is no free chat."""

from typing import Any

from django.utils.translation import gettext_lazy as _

PHRASES: dict[str, Any] = {
    "hello": _("Hello!"),
    "luck": _("Good luck!"),
    "nice": _("Nice move!"),
    "oops": _("Oops!"),
    "moment": _("One moment…"),
    "thanks": _("Thanks!"),
    "good-game": _("Good game!"),
    "again": _("One more?"),
}
EMOJI = {"thumb": "👍", "laugh": "😄", "wow": "😮", "think": "🤔", "sad": "😢", "party": "🎉"}
SAYINGS = PHRASES | EMOJI
