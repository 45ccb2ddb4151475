// A win: the winners' faces jump, and confetti is thrown up from the bottom corners.

import { at, release, swell } from "./air.js";

const PIECES = 20;
const COLOURS = 6; // As in motion.css.

const between = (low, high) => low + Math.random() * (high - low);

export function celebrate(delay) {
  const [width, height] = [innerWidth, innerHeight];
  const size = Math.min(width, height) < 600 ? 2 : 3;
  for (const winners of document.querySelectorAll("#ending .won .faces")) swell(winners, delay, 1.35);
  for (let n = 0; n < PIECES; n++) {
    const [corner, inwards] = n % 2 ? [0, 1] : [width, -1];
    const [reach, top, spin] = [between(0.1, 0.8) * width, between(0.05, 0.55) * height, between(-700, 700)];
    const spot = (part, y) => ({ x: corner + inwards * reach * part, y, scale: size, degrees: spin * part ** 3 });
    const path = [
      at(spot(0, height), { easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" }),
      at(spot(0.8, top), { offset: 0.35, easing: "cubic-bezier(0.5, 0, 0.9, 0.8)" }),
      at(spot(1.1, top + height * 0.5), { opacity: 0 }),
    ];
    release(`confetti colour${n % COLOURS}`, "", path, { delay: delay + n * 6, duration: between(1300, 1900) });
  }
}
