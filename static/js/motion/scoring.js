// Points: at a round's end the hands turn over and their pips go into the sum, and points go to the score.

import { EASE, animate, at, release, spotOf, startSoon, swell, turnUp } from "./air.js";

const TURNING_MS = 360; // For a whole hand.
const TRIP_MS = 480;
const MANY = 16; // With more tiles than this on the felt, each hand turns over as one.

function send(words, kind, from, to, delay) {
  const [start, end] = [from, to].map(({ x, y }) => ({ x, y }));
  const path = [
    at(start, { opacity: 0 }),
    at({ ...start, scale: 2.4 }, { offset: 0.2, easing: EASE }),
    at({ ...end, scale: 1.7 }, { offset: 0.85 }),
    at({ ...end, scale: 1 }, { opacity: 0 }),
  ];
  startSoon(() => release(`flying-points ${kind}`, `<b>${words}</b>`, path, { delay, duration: TRIP_MS }));
}

const all = (selector) => [...document.querySelectorAll(selector)];

function turnHandsOver(delay) {
  const isCrowded = all("#ending .left-over .tile").length > MANY;
  for (const hand of all("#ending .left-over:not(#hand)")) {
    const tiles = [...hand.querySelectorAll(".tile")];
    if (isCrowded) animate(hand, { scale: ["1 0", "1 1"] }, { delay, duration: TURNING_MS, easing: EASE });
    else tiles.forEach((tile, n) => turnUp(tile, delay + (n * (TURNING_MS - 100)) / tiles.length));
  }
}

// Animate the round's count, unless the game's end is in its place. Returns where the sum is, and when it is complete.
export function showCount(delay) {
  const sum = document.querySelector("#ending .prize") ?? document.querySelector("#ending .sum");
  const to = spotOf(sum);
  if (!to) return { from: null, ends: delay };
  const counted = all("#ending:has(.prize) .counted .pips")
    .map((counter) => ({ pips: Number(counter.textContent), from: spotOf(counter) }))
    .filter(({ pips }) => pips);
  turnHandsOver(delay);
  counted.forEach(({ pips, from }, n) => send(pips, "counting", from, to, delay + TURNING_MS + n * 90));
  const ends = delay + TURNING_MS + (counted.length && TRIP_MS + (counted.length - 1) * 90);
  swell(sum, ends - 100, counted.length ? 1.3 : 1.05);
  return { from: to, ends };
}

export function showGains(gains, from, delay) {
  const figures = gains.map(({ id }) => document.querySelector(`#${id} .score`) ?? document.getElementById(id));
  figures.map(spotOf).forEach((to, n) => {
    if (!to) return;
    const { points } = gains[n];
    if (from) send(points > 0 ? `+${points}` : `−${-points}`, points > 0 ? "gain" : "loss", from, to, delay);
    swell(figures[n], delay + TRIP_MS - 100, 1.6);
  });
}
