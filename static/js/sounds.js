// When the table sounds and the phone vibrates, and the button that mutes both.

import { afterPaint } from "./motion/air.js";
import { DEALING_MS, SHUFFLE_MS } from "./motion/deal.js";
import "./motion/news.js";
import { chime, clack, knock, rattle, slam, slide, wake } from "./sounds/voices.js";
import { post } from "./posting.js";
import { room, table } from "./table/table.js";

const BUZZ_MS = 60;

let isAwake = false; // Nothing sounds or vibrates before the first tap or key.

const isOn = () => isAwake && room.dataset.sound === "on";

function soundNews({ isDealt, moves, hasWon }) {
  if (isDealt) rattle((SHUFFLE_MS + DEALING_MS) / 1000);
  for (const { kind, starts, ends } of moves) {
    // A tile eases in, and so seems to be down a little before its flight is over.
    if (kind === "tile") clack(Math.max(starts, ends - 80) / 1000);
    else if (kind === "slam") slam(ends / 1000);
    else (kind === "draw" ? slide : knock)(starts / 1000);
  }
  if (hasWon) chime([523, 659, 784, 1047], 0.9, 0.09);
}

// On a shared screen, it is the player's own tap that begins their turn.
function callPlayer(before) {
  if (table().dataset.state !== "turn" || ["turn", "covered"].includes(before.state)) return;
  chime([659, 880], 0.5, 0.04);
  navigator.vibrate?.(BUZZ_MS);
}

function showMute() {
  for (const mute of room.querySelectorAll(".mute")) mute.setAttribute("aria-pressed", room.dataset.sound === "off");
}

// A drag by touch ends in no click.
for (const gesture of ["click", "keydown", "touchend"]) {
  addEventListener(gesture, () => (isAwake = wake()), { capture: true });
}

room.addEventListener("click", ({ target }) => {
  if (!target.closest(".mute")) return;
  room.dataset.sound = room.dataset.sound === "on" ? "off" : "on";
  showMute();
  post(room.dataset.settings, { sound: room.dataset.sound }).catch(() => {});
});

document.addEventListener("table:rendered", ({ detail: { before } }) => {
  showMute();
  if (before && isOn()) callPlayer(before);
});
document.addEventListener("table:news", ({ detail }) => isOn() && afterPaint(() => soundNews(detail)));
// Set up as the tile leaves, since that takes too long for a frame of its flight.
document.addEventListener("tile:sent", ({ detail }) => {
  const isLast = room.querySelectorAll("#hand [data-tile]").length === 1; // It will be slammed.
  if (isOn() && !isLast) clack(Math.max(0, detail.duration - 80) / 1000);
});
