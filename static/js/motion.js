// Shows what happens at the table, or in a replay, as motion. It is only decoration: the table is
// already rendered as it stands, and a touch, a key or a change of size puts an end to all of it.

import { calm } from "./board/camera.js";
import { landing } from "./board/registry.js";
import { settle, startSoon } from "./motion/air.js";
import { celebrate } from "./motion/confetti.js";
import { showDeal } from "./motion/deal.js";
import { LANDING, showMoves } from "./motion/moves.js";
import { renderedTable } from "./motion/news.js";
import { showCount, showGains } from "./motion/scoring.js";

const isWanted = () => !calm.matches && !document.hidden;

function show({ isDealt, moves, drawn, gains, hasEnded, hasWon }) {
  if (isDealt) showDeal();
  showMoves(moves, drawn);
  const landed = moves.at(-1)?.ends ?? 0;
  if (hasEnded) {
    const { from, ends } = showCount(Math.max(120, landed - 200));
    showGains(gains, from, ends);
  } else if (gains.length) {
    const last = landing().laid().at(-1);
    showGains(gains, last && landing().spotOf(last), landed);
  }
  if (hasWon) startSoon(() => celebrate(landed));
}

document.addEventListener("table:news", ({ detail: news }) => {
  if (news.isBreak || news.hasEnded) settle();
  else if (news.hasMoved) settle(LANDING);
  if (isWanted()) show(news);
});

// At a game's end, the last round is counted when it is asked for.
document.addEventListener("toggle", ({ target }) => target.matches("#count[open]") && isWanted() && showCount(0), { capture: true });

for (const event of ["pointerdown", "keydown", "resize"]) addEventListener(event, () => settle(), { capture: true });
calm.addEventListener("change", () => settle());

document.documentElement.classList.add("motion-scripted");
if (isWanted() && renderedTable()?.matches('[data-moves=""]:not(:has(#ending))')) showDeal();
