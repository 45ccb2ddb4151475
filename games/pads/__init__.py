"""Score pads, for games played with real tiles. Another feature may use one, through:

- `services.pads.open_pad`, with no keeper if the feature itself is to manage it;
- `services.writers.add` and `remove`, to say who may write;
- `loading.load_pad`, whose `PadFacts` has the `totals`, `over` and `winners`;
- `services.changes.score_changed`, a signal sent in the transaction that changes a score;
- `services.pads.set_closed`, `rename` and `delete`;
- the slot `pad_top`, which is given `pad`.

Each service takes the pad's lock, so lock any row of your own first, and never in a receiver.
"""
