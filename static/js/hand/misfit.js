// Says why a tile that is tapped, or dropped on the board, is not played.

import { room, table } from "../table.js";
import { mention } from "../toast.js";

const words = document.getElementById("hand-news").dataset;

export function sayMisfit(item) {
  const { state, laid } = table().dataset;
  if (state === "turn" && item?.matches("span")) mention(laid === "0" ? words.notOpening : words.misfit);
}

room.addEventListener("click", ({ target }) => sayMisfit(target.closest("#hand .held")));
