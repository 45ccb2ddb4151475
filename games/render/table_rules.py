"""A table's rules in plain sentences, for those who are about to play by them."""

from django.utils.translation import gettext as _

from games.engine import Rules
from games.engine.options import TARGET
from games.engine.styles import deciding_options
from games.snapshots import RoomFacts

from .caching import cached_by_language
from .option_words import OPTION_WORDS
from .variant_words import VARIANT_WORDS


@cached_by_language
def rule_sentences(rules: Rules) -> tuple[str, ...]:
    """Nothing is said of an option that makes no difference under the others."""
    deciding = deciding_options(rules)
    counts = {"players": rules.players, "tiles": rules.hand_size}
    sentences = [
        VARIANT_WORDS[rules.variant.name].gist,
        _("Two pairs of partners play, with %(tiles)s tiles each and a score for each pair.")
        % counts
        if rules.teams
        else _("%(players)s players, each on their own, take %(tiles)s tiles each.") % counts,
    ]
    if TARGET.name in deciding:
        sentences.append(
            _("The first to %(target)s points wins the game.") % {"target": rules.target}
            if rules.target
            else _("The game is a single round.")
        )
    for name, words in OPTION_WORDS.items():
        if name in deciding and words.values:
            sentences.append(words.values[deciding[name]].stated_for(rules.tile_set))
    return tuple(str(sentence) for sentence in sentences if sentence)


def room_sentences(room: RoomFacts) -> list[str]:
    if not room.rules.known:
        return []
    timer = _("After %(seconds)s seconds, the computer plays your turn.") % {"seconds": room.timer}
    return [*rule_sentences(room.rules), *([timer] if room.timer else [])]
