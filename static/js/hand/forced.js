// Draws and passes for a player who has asked for that, when they have no choice.

import { send } from "../table/moves.js";
import { table } from "../table/table.js";

const PAUSE_MS = 900; // Long enough to read why.

let timer = 0;
let triedAt = null; // So that a move that is refused is left to the player.

// A covered screen offers only a pass, which leaves it covered.
function move() {
  const button = document.getElementById("draw-all") ?? document.querySelector("#draw, #pass");
  if (!button || triedAt === table().dataset.moved) return;
  triedAt = table().dataset.moved;
  send(button, { unattended: true });
}

function wait() {
  clearTimeout(timer);
  timer = setTimeout(move, PAUSE_MS);
}

if (document.documentElement.dataset.forced === "on") document.addEventListener("table:rendered", wait);
