// A round opens: the tiles are washed face down in the middle, and dealt round the table.

import { board } from "../board/registry.js";
import { EASE, animate, at, boneyardSpot, rackSpot, releaseTile, spotOf, startSoon, tileBack, turnUp } from "./air.js";
import { renderedTable } from "./news.js";

export const SHUFFLE_MS = 420;
export const DEALING_MS = 380; // From the first tile's leaving to the last's.
const TRIP_MS = 260;
const TO_THE_OTHERS = 8; // Tiles in all. A few to each rack stand for the rest.
const TO_THE_BONEYARD = 3;
const GOLDEN_ANGLE = 2.4; // In radians. It spreads the tiles evenly, as it does a sunflower's seeds.

// Where each dealt tile goes, in order: {spot}, with the `picture` that turns up there if it is in the hand.
function destinations(table) {
  const hand = [...table.querySelectorAll("#hand .tile")].map((picture) => ({ picture, spot: spotOf(picture) }));
  const seats = [...table.querySelectorAll(hand.length ? board().otherSeats : ".seat")];
  const each = Math.min(6, Math.ceil(TO_THE_OTHERS / seats.length));
  const shares = [hand, ...seats.map(({ id }) => Array(each).fill({ spot: rackSpot(id.slice(4)) }))];
  const inTurn = shares.flatMap((share) => share.map((place, n) => ({ ...place, turn: n / share.length })));
  const left = Array(TO_THE_BONEYARD).fill({ spot: boneyardSpot() });
  return [...inTurn.sort((one, other) => one.turn - other.turn), ...left].filter(({ spot }) => spot);
}

// Where the nth tile lies in the wash, this far through it. Every other one goes round the other way.
function inWash(middle, size, n, progress) {
  const way = n % 2 ? 1 : -1;
  const radius = Math.sqrt(n + 0.5) * middle.scale * 19 * (1 - 0.25 * Math.sin(progress * Math.PI));
  const angle = n * GOLDEN_ANGLE + way * progress * 1.5;
  const [x, y] = [middle.x + radius * Math.cos(angle), middle.y + radius * Math.sin(angle) * 0.8];
  return { x, y, scale: middle.scale * size, degrees: ((n * 67) % 180) - 90 + way * (progress - 1) * 110 };
}

export function showDeal() {
  const table = renderedTable();
  const { x, y, width, height } = table.querySelector("#line").getBoundingClientRect();
  const middle = { x: x + width / 2, y: y + height / 2, scale: Math.min(width / 250, height / 200, 2) };
  const size = board().dealScale;
  const places = destinations(table);
  places.forEach(({ spot, picture }, n) => {
    const leaves = SHUFFLE_MS + (DEALING_MS * n) / places.length;
    const duration = leaves + TRIP_MS;
    const wash = (progress, more) => at(inWash(middle, size, n, progress), { offset: (progress * SHUFFLE_MS) / duration, ...more });
    const waits = wash(1, { offset: leaves / duration, easing: EASE });
    const path = [wash(0, { opacity: 0 }), wash(0.25), wash(0.6, { easing: "ease-out" }), wash(1), waits, at(spot)];
    startSoon(() => releaseTile(tileBack(), path, { duration }));
    if (picture) turnUp(picture, duration);
  });
  for (const filled of table.querySelectorAll(`${board().racks}, #boneyard .pile`)) {
    animate(filled, { opacity: [0, 1] }, { delay: SHUFFLE_MS + TRIP_MS / 2, duration: DEALING_MS });
  }
}
