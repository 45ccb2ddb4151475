// Points: at a round's end the hands turn up and their pips go into the sum, and points go to the score.

import { EASE, animate, at, release, spotOf, swell, turnUp } from "./air.js";

const TURNING_MS = 360; // For a whole hand.
const TRIP_MS = 480;
const MANY = 8; // A hand of more tiles turns up as one.

function send(words, kind, from, to, delay) {
  const [start, end] = [from, to].map(({ x, y }) => ({ x, y }));
  const path = [
    at(start, { opacity: 0 }),
    at({ ...start, scale: 2.4 }, { offset: 0.2, easing: EASE }),
    at({ ...end, scale: 1.7 }, { offset: 0.85 }),
    at({ ...end, scale: 1 }, { opacity: 0 }),
  ];
  release(`flying-points ${kind}`, `<b>${words}</b>`, path, { delay, duration: TRIP_MS });
}

function turnHandUp(hand, delay) {
  const tiles = [...hand.querySelectorAll(".tile")];
  if (tiles.length > MANY) animate(hand, { scale: ["1 0", "1 1"] }, { delay, duration: TURNING_MS, easing: EASE });
  else tiles.forEach((tile, n) => turnUp(tile, delay + (n * (TURNING_MS - 100)) / tiles.length));
}

// Animate the round's sum. Returns where it is, and when it is complete.
export function showCount(delay) {
  const sum = document.querySelector("#ending .sum");
  const to = spotOf(sum);
  const hands = [...document.querySelectorAll(".table :is(.left-over, .rack.open)")].filter(spotOf);
  const counted = [...document.querySelectorAll("#ending tr:not(.won) .pips")]
    .map((cell) => ({ pips: Number(cell.textContent), from: spotOf(cell) }))
    .filter(({ pips, from }) => pips && from && to);
  for (const hand of hands) turnHandUp(hand, delay);
  counted.forEach(({ pips, from }, n) => send(pips, "pips", from, to, delay + TURNING_MS + n * 90));
  const ends = delay + TURNING_MS + (counted.length && TRIP_MS + (counted.length - 1) * 90);
  if (to) swell(sum, ends - 100, 1.05);
  return { from: to, ends };
}

export function showGains(gains, from, delay) {
  for (const { id, points } of gains) {
    const holder = document.getElementById(id);
    const figure = holder.querySelector(".score") ?? holder;
    const to = spotOf(figure);
    if (!to) continue;
    if (from) send(points > 0 ? `+${points}` : `−${-points}`, points > 0 ? "gain" : "loss", from, to, delay);
    swell(figure, delay + TRIP_MS - 100, 1.6);
  }
}
