// Says why a tile that is tapped, or dropped on the board, is not played.

import { room, table } from "../table/table.js";
import { mention } from "../table/toast.js";

const words = document.getElementById("hand-news").dataset;

function sayMisfit(item) {
  const { state, laid, board } = table().dataset;
  if (state !== "turn" || !item?.matches("span")) return;
  mention(board === "trains" ? words.closed : laid === "0" ? words.notOpening : words.misfit);
}

export function sayMissed(item) {
  if (table().dataset.board === "trains" && !item?.matches("span")) mention(words.wrongTrain);
  else sayMisfit(item);
}

room.addEventListener("click", ({ target }) => sayMisfit(target.closest("#hand .held")));
