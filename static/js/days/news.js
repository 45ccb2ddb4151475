// Plays the news over the live table: a round's result, then each turn with its line of text.
// Any tap or key puts it away. A key, or a tap beside the card, also does whatever it would have done.

import { calm } from "../board/camera.js";
import { afterPaint } from "../motion/air.js";
import { showMoves } from "../motion/moves.js";
import { FLIGHT_MS, parseMoves } from "../motion/news.js";

const RESULT_MS = 6000;
const TURN_MS = 1000;
const GAP_MS = 160; // Between the moves of one turn.
const LINGER_MS = 4000;
const LINES = 3;

const card = () => document.querySelector("#news[open]");
let timers = [];

const later = (delay, work) => timers.push(setTimeout(work, delay));

function putAway() {
  timers.forEach(clearTimeout);
  timers = [];
  card()?.remove();
}

// With `onBoard`, its moves are the latest on the table, and their tiles fly there again.
export function playNews(onBoard) {
  timers.forEach(clearTimeout);
  const news = card();
  if (!news || calm.matches) return;
  const [result, lines] = [news.querySelector(".last-round"), [...news.querySelectorAll(":scope > ol > li")]];
  if (!lines.length) return;
  const moves = parseMoves(lines.map((line) => line.dataset.moves ?? "").join(""));
  const timed = [];
  let at = result ? RESULT_MS : 0;
  if (result) later(at, () => (result.hidden = true));
  lines.forEach((line, number) => {
    line.hidden = true;
    later(at, () => {
      line.hidden = false;
      // What a player must not miss stays until they tap.
      lines[number - LINES]?.matches(":not(.said, :has(em))") && (lines[number - LINES].hidden = true);
    });
    const its = moves.splice(0, (line.dataset.moves ?? "").length / 2);
    timed.push(...its.map((move, n) => ({ ...move, starts: at + n * GAP_MS, ends: at + n * GAP_MS + FLIGHT_MS })));
    at += TURN_MS + GAP_MS * its.length;
  });
  if (!news.querySelector(".said, ol em")) later(at + LINGER_MS, putAway);
  const landed = timed.filter(({ kind, laid }) => kind !== "tile" || laid);
  if (onBoard) afterPaint(() => news.isConnected && showMoves(landed, []));
}

// A tap on the card waits for its click, or that would go to whatever lies below.
addEventListener("pointerdown", ({ target }) => target.closest("#news") || putAway(), { capture: true });
// Any part of the card presses its summary, since repeats.js ignores a second tap only after one on a control.
addEventListener("click", ({ target }) =>
  target.closest("#news > summary") ? putAway() : target.closest("#news")?.querySelector("summary").click(),
);
addEventListener("keydown", ({ key }) => ["Tab", "Shift"].includes(key) || putAway(), { capture: true });
