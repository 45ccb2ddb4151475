// A move: a tile flies from its rack to its place, or from the boneyard to a rack, or a seat knocks.
// The last tile of a round is slammed.

import { landing } from "../board/registry.js";
import { EASE, animate, at, boneyardSpot, handOf, hideUntil, rackSpot, release, releaseTile, spotOf, tileBack, turnUp } from "./air.js";
import { FLIGHT_MS } from "./news.js";

export const LANDING = "landing"; // The id of what is bound for the board, which the next move may shift.

// The angle equal to `degrees` that is the shortest turn from `other`.
const nearest = (degrees, other) => degrees + 360 * Math.round((other - degrees) / 360);

// The keyframes of a tile's flight. It is lifted towards the eye, and turns the shorter way.
function arc(from, to) {
  const degrees = nearest(to.degrees, from.degrees);
  const mix = (start, end) => start + (end - start) * 0.6;
  const scale = Math.max(from.scale, to.scale) * 1.3;
  const top = { x: mix(from.x, to.x), y: mix(from.y, to.y), scale, degrees: mix(from.degrees, degrees) };
  return [at(from), at(top, { offset: 0.6 }), at({ ...to, degrees })];
}

function bringDown({ laid, starts, ends }, path, easing) {
  const face = `<use href="${(laid.firstElementChild ?? laid).getAttribute("href")}" class="${laid.classList}"/>`;
  releaseTile(face, path, { delay: starts, duration: ends - starts, easing, id: LANDING });
  hideUntil(laid.closest(".last") ?? laid, ends, LANDING);
}

function lay(move) {
  const path = arc(rackSpot(move.seat), landing().spotOf(move.laid));
  return () => bringDown(move, path, EASE);
}

// The tile is raised high, hangs, and falls so hard that the board jumps. The viewer's own is
// taken over from wherever it has got to.
function slam(move) {
  const to = landing().spotOf(move.laid);
  const loose = document.querySelector(".loose.flying");
  const { x, y } = loose?.getBoundingClientRect() ?? to;
  const from = move.laid.matches("[data-own]") ? { ...to, x, y } : rackSpot(move.seat);
  const raised = (times, tilt) => ({ ...to, y: to.y - 14 * times, scale: to.scale * times, degrees: to.degrees + tilt });
  const path = [
    at({ ...from, degrees: nearest(from.degrees, to.degrees) }, { easing: "ease-out" }),
    at(raised(2.4, -10), { offset: 0.55 }),
    at(raised(2.7, -16), { offset: 0.86, easing: "ease-in" }),
    at(to),
  ];
  const wave = [at(to, { opacity: 0.9 }), at({ ...to, scale: to.scale * 4 }, { opacity: 0 })];
  const jump = { translate: ["0 0", "0 6px", "0 -4px", "0 2px", "0 0"] };
  return () => {
    if (loose) hideUntil(loose, move.ends);
    bringDown(move, path, "linear");
    release("shock-wave", "", wave, { delay: move.ends, duration: 380, easing: "ease-out" });
    // Not #line itself, which would have the whole board laid out again.
    for (const part of document.getElementById("line").children) animate(part, jump, { delay: move.ends, duration: 260 });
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
  const starts = moves.map((move) => ({ tile: lay, slam, draw, pass })[move.kind](move, drawn));
  for (const start of starts) start();
}
