// Takes whoever asks for a hint to the play that it advises: its tile, or that tile's place.
// A coach that is left on only marks them, since it must not move the focus on every turn.

import { room, table } from "./table.js";

let asked = false;
let opened = table().querySelector(".pick[open]"); // A choice that the player did not open.

function goToAdvice() {
  const tile = table().querySelector(".held.advised");
  if (!tile) return;
  opened = tile.closest(".pick");
  for (const pick of table().querySelectorAll(".pick")) pick.open = pick === opened;
  (opened?.querySelector("button.advised") ?? tile).focus({ preventScroll: true });
}

room.addEventListener("htmx:beforeSend", ({ target }) => (asked = target.id === "hint-form"));
document.addEventListener("move:sent", () => (asked = false));

document.addEventListener("table:rendered", () => {
  if (!table().querySelector(".advice")) opened = null;
  else if (asked) {
    asked = false;
    goToAdvice();
  }
});

// The first tap on the advised tile means "this one", and must not put its places away.
room.addEventListener("click", (event) => {
  const pick = event.target.closest("summary")?.parentElement;
  if (pick && pick === opened && pick.open) event.preventDefault();
  if (pick) opened = null;
});
