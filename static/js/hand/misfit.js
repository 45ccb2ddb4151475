// Says why a tile that is tapped, or dropped on the board, is not played.

import { board } from "../board/registry.js";
import { room, table } from "../table/table.js";
import { mention } from "../table/toast.js";

const words = document.getElementById("hand-news").dataset;

function sayMisfit(item) {
  const { state, laid } = table().dataset;
  if (state !== "turn" || !item?.matches("span")) return;
  mention(board().misfit(words, laid));
}

export function sayMissed(item) {
  const missed = board().missed(words);
  if (missed && !item?.matches("span")) mention(missed);
  else sayMisfit(item);
}

room.addEventListener("click", ({ target }) => sayMisfit(target.closest("#hand .held")));
// A board's script also runs in the replay, which has no toast, so it asks for one of its words by name.
document.addEventListener("board:says", ({ detail: name }) => mention(words[name]));
