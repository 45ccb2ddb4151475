// A name that is half typed outlives the form that it was typed in, as when the host starts.
// A form that arrives with no name is given the player's own.

import { room, table } from "./table.js";

const FIELD = "input[name=name]";

let typedIn = null;

addEventListener("input", ({ target }) => {
  if (target.matches(FIELD)) typedIn = target;
});

// Once it has been sent, the server fills it in.
addEventListener("submit", () => (typedIn = null), { capture: true });

document.addEventListener("table:rendered", () => {
  const field = table().querySelector(FIELD);
  // Watchers are all pushed one table, so it cannot hold the name of any of them.
  if (field && field !== typedIn) field.value ||= room.dataset.ownName ?? "";
  if (!typedIn || typedIn.isConnected || !field) return;
  field.value = typedIn.value;
  typedIn = field;
  const opener = table().querySelector(`[aria-controls="${field.closest(".asking")?.id}"]`);
  if (opener) opener.parentElement.open = true;
  field.focus();
});
