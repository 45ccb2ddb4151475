// A tile that is out of the hand and not yet on the board. It lies outside #table, where no push
// can touch it. Its `at` is {x, y, scale, degrees}: its centre in the window, and px to an SVG unit.

import { calm } from "../board/camera.js";
import { room } from "../table/table.js";
import { findItem, pictureOf, tileOf } from "./items.js";

export const FLIGHT_MS = 280;

const all = new Set();

function restingAt(item) {
  const picture = pictureOf(item);
  const [box, frame] = [picture.getBoundingClientRect(), picture.viewBox.baseVal];
  const scale = box.width / frame.width;
  return { x: box.x - frame.x * scale, y: box.y - frame.y * scale, scale, degrees: item.matches(".turned") ? 180 : 0 };
}

export class LooseTile {
  constructor(item) {
    this.tile = tileOf(item);
    this.element = room.appendChild(document.createElement("div"));
    this.element.className = pictureOf(item).matches(".triangle") ? "loose three-sided" : "loose";
    this.element.setAttribute("aria-hidden", "true");
    this.element.innerHTML = `<svg viewBox="-32 -32 64 64">${pictureOf(item).innerHTML}</svg>`;
    this.put(restingAt(item));
    all.add(this);
    item.classList.add("lifted");
  }

  // The angle equal to `degrees` that is the shortest turn from the present one.
  #turnedTo(degrees) {
    return degrees + 360 * Math.round(((this.at?.degrees ?? 0) - degrees) / 360);
  }

  put({ x, y, scale, degrees }) {
    this.at = { x, y, scale, degrees: this.#turnedTo(degrees) };
    const { style } = this.element;
    style.translate = `${x}px ${y}px`;
    style.setProperty("--scale", scale);
    style.setProperty("--turn", `${this.at.degrees}deg`);
  }

  // Show a copy of the badge that says what the tile would score, or with none, remove it.
  label(worth) {
    this.element.querySelector(".worth")?.remove();
    if (worth) this.element.append(worth.cloneNode(true));
  }

  // Fly to `target()` and disappear. It is called at every frame, since the board may glide meanwhile.
  fly(target, then = () => {}) {
    const [from, start] = [this.at, performance.now()];
    this.element.classList.add("flying");
    const step = () => {
      const left = calm.matches ? 0 : Math.max(0, 1 - (performance.now() - start) / FLIGHT_MS) ** 3;
      const to = left && target();
      if (!to) {
        this.remove();
        return then();
      }
      to.degrees = this.#turnedTo(to.degrees);
      const mix = (key) => [key, to[key] + (from[key] - to[key]) * left];
      this.put(Object.fromEntries(Object.keys(from).map(mix)));
      requestAnimationFrame(step);
    };
    step();
  }

  flyHome() {
    this.fly(() => findItem(this.tile) && restingAt(findItem(this.tile)));
  }

  remove() {
    this.element.remove();
    all.delete(this);
    findItem(this.tile)?.classList.remove("lifted");
  }
}

document.addEventListener("table:rendering", ({ detail: { next } }) => {
  for (const { tile } of all) findItem(tile, next)?.classList.add("lifted");
});
