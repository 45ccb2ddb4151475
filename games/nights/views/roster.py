"""Adding a list of names to a night, and ticking who came."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpResponse
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.models import Pairing
from games.nights.facts import NightFacts
from games.nights.name_lists import NameList, read_names
from games.nights.refusals import NightRefusal
from games.nights.render.words import by_name
from games.nights.services import roster
from games.render.lists import listed
from games.services.refusals import Refusal, Refused
from games.web.identity import Request
from games.web.methods import POSTING, READING

from .responses import organisers_view, show

LONGEST_LIST = 300  # Characters of names in a message, which has to fit in a cookie.


@organisers_view(*POSTING)
def add(request: Request, night: NightFacts) -> None:
    typed = _typed_names(request, night)
    if not typed.lines:
        raise Refused(Refusal.MALFORMED, _("Type a name of 1 to 24 characters."))
    added = roster.add(night.code, request.visitor.player_id, typed.lines)
    if not (added.names or added.regulars):
        raise Refused(NightRefusal.NAME_TAKEN, _repeated(added.repeated))
    _tell(request, typed, added)


@organisers_view(*READING, *POSTING)
def attendance(request: Request, night: NightFacts) -> HttpResponse | None:
    """Tick who came. `shown` has those who were ticked, so that only changes are saved."""
    ticked = shown = {entrant.id for entrant in night.present}
    errors, status = [], 200
    if request.method == "POST":
        ticked, shown = _ids(request, "came"), _ids(request, "shown")
        try:
            typed = _typed_names(request, night)
            changes = ticked - shown, shown - ticked, typed.lines
            _tell(
                request,
                typed,
                roster.take_attendance(night.code, request.visitor.player_id, *changes),
            )
            return None
        except Refused as refused:
            errors, status = [refused.words], refused.status
    unseated = (e for e in night.entrants.values() if e.player_id and e.id not in night.ever_seated)
    context = {
        "people": [
            (pk, name, int(pk) in ticked, int(pk) in shown) for pk, name in by_name(unseated)
        ],
        "added_name": request.POST.get("name", ""),
        "errors": errors,
    }
    return show(request, night, "nights/entrants/attendance.html", context, status)


def _ids(request: Request, field: str) -> set[int]:
    return {int(pk) for pk in request.POST.getlist(field) if pk.isdecimal() and len(pk) < 18}


def _typed_names(request: Request, night: NightFacts) -> NameList:
    return read_names(request.POST.get("name", ""), in_pairs=night.pairing == Pairing.PAIRS)


def _tell(request: Request, typed: NameList, added: roster.Added) -> None:
    """Say how many were added, and which lines were not."""
    if count := len(added.names):
        words = ngettext("%(count)d player was added.", "%(count)d players were added.", count)
        messages.info(request, words % {"count": count})
    if added.regulars:
        words = _(
            "Already on the list, and now ticked: %(names)s. To add another person of the same "
            "name, give a surname or an initial."
        )
        messages.info(request, words % {"names": _short(added.regulars)})
    if added.still_in:
        words = _(
            "The round had already started, so these are still in: %(names)s. Tap a name to "
            "withdraw them."
        )
        messages.warning(request, words % {"names": _short(added.still_in)})
    if added.repeated:
        messages.warning(request, _repeated(added.repeated))
    if typed.headings:
        words = _("Left out as a heading: %(lines)s")
        messages.info(request, words % {"lines": _short([f"“{line}”" for line in typed.headings])})


def _repeated(names: list[str]) -> str:
    words = ngettext(
        "%(names)s is repeated, and is in the night only once. If that is another person, add "
        "them with a surname or an initial.",
        "%(names)s are repeated, and each is in the night only once. If they are other people, add "
        "them with a surname or an initial.",
        len(names),
    )
    return words % {"names": _short(names)}


def _short(words: Sequence[str]) -> str:
    return Truncator(listed(words)).chars(LONGEST_LIST)
