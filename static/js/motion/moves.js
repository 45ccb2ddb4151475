// A move: a tile flies from its rack to its place, or from the boneyard to a rack, or a seat knocks.

import { landing } from "../board/registry.js";
import { EASE, animate, at, boneyardSpot, handOf, hideUntil, rackSpot, releaseTile, spotOf, tileBack, turnUp } from "./air.js";
import { FLIGHT_MS } from "./news.js";

export const LANDING = "landing"; // The id of what is bound for the board, which the next move may shift.

// The keyframes of a tile's flight. It is lifted towards the eye, and turns the shorter way.
function arc(from, to) {
  const degrees = to.degrees + 360 * Math.round((from.degrees - to.degrees) / 360);
  const mix = (start, end) => start + (end - start) * 0.6;
  const scale = Math.max(from.scale, to.scale) * 1.3;
  const top = { x: mix(from.x, to.x), y: mix(from.y, to.y), scale, degrees: mix(from.degrees, degrees) };
  return [at(from), at(top, { offset: 0.6 }), at({ ...to, degrees })];
}

function lay({ seat, laid, starts, ends }) {
  const path = arc(rackSpot(seat), landing().spotOf(laid));
  const face = `<use href="${(laid.firstElementChild ?? laid).getAttribute("href")}" class="${laid.classList}"/>`;
  return () => {
    releaseTile(face, path, { delay: starts, duration: FLIGHT_MS, easing: EASE, id: LANDING });
    hideUntil(laid.closest(".last") ?? laid, ends, LANDING);
  };
}

// Animate a draw. The tile flies face down even to the viewer's hand, where the real one then turns up.
function draw({ seat, starts, ends }, drawn) {
  const picture = handOf(seat) && drawn.pop();
  const [from, to] = [boneyardSpot(), spotOf(picture) ?? rackSpot(seat)];
  return () => {
    if (!from) return;
    releaseTile(tileBack(), arc(from, to), { delay: starts, duration: FLIGHT_MS, easing: EASE });
    if (picture) turnUp(picture, ends);
  };
}

function pass({ seat, starts }) {
  const avatar = document.querySelector(`#seat${seat} .avatar`);
  const translate = ["0 0", "0 5px", "0 -2px", "0 5px", "0 0"];
  return () => avatar && animate(avatar, { translate }, { delay: starts, duration: 300 });
}

// All is measured before anything starts, or each start would cost a layout.
export function showMoves(moves, [...drawn]) {
  const starts = moves.map((move) => ({ tile: lay, draw, pass })[move.kind](move, drawn));
  for (const start of starts) start();
}
