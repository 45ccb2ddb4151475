// Tells the server that the player is still there, while the others are waiting for them.

import { post } from "../posting.js";
import { room, table } from "./table.js";

const EVERY_MS = 10000;

let touched = false;

function report() {
  if (touched && "reportsTouches" in table().dataset) post(room.dataset.here, {}).catch(() => {});
  touched = false;
}

function touch({ target }) {
  touched = true;
  // The warning's own button must still be there when the tap lands.
  if (document.getElementById("warning") && !target.closest?.("#warning")) report();
}

for (const event of ["pointerup", "keyup"]) addEventListener(event, touch, { capture: true });
// A touch from before the wait began says nothing of it.
document.addEventListener("table:rendered", ({ detail: { before } }) => {
  if (before?.state !== table().dataset.state) touched = false;
});
setInterval(report, EVERY_MS);
