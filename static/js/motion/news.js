// Works out what has happened since the table was last rendered, for motion and sound, and tells
// them in `table:news`. It reads `data-deal` and `data-moves`, which the replay's table has too.

import "../board.js"; // First, so that the board has been read when this hears of a new table.
import { calm } from "../board/camera.js";
import { landing } from "../board/registry.js";

export const FLIGHT_MS = 420; // Longer than the board's glide, so that a tile lands on a still board.
const SLAM_MS = 620;

const KINDS = { t: "tile", d: "draw", p: "pass" };
const MOST_MOVES = 8; // Of more that come at once, only the latest are shown.
const GAP_MS = 110;

export const renderedTable = () => document.querySelector(".table");

function read() {
  const table = renderedTable();
  const figures = [...(table?.querySelectorAll(".standing b, .seat .score") ?? [])];
  const score = (figure) => [figure.closest("[id]").id, Number(figure.textContent.replace("−", "-"))];
  return {
    deal: table?.dataset.deal,
    moves: table?.dataset.moves ?? "",
    isOver: Boolean(table?.querySelector("#ending")),
    isWon: Boolean(table?.matches("[data-won]")),
    isCovered: Boolean(table?.matches("[data-state=covered]")),
    held: new Map([...document.querySelectorAll("#hand [data-tile]")].map((tile) => [tile.dataset.tile, tile])),
    scores: new Map(figures.map(score)),
  };
}

// Parse the table's latest moves into {seat, kind}. A play also has its `laid` element.
export function parseMoves(letters) {
  const laid = landing().laid();
  const moves = (letters.match(/\d\D/g) ?? []).map(([seat, kind]) => ({ seat, kind: KINDS[kind] }));
  for (const move of [...moves].reverse()) if (move.kind === "tile") move.laid = laid.pop();
  return moves;
}

// The moves to show, each with when it `starts` and `ends`, in ms from now. A play that ends the round is a slam.
function movesIn(letters, hasEnded) {
  const moves = parseMoves(letters);
  if (hasEnded && moves.at(-1)?.laid) moves.at(-1).kind = "slam";
  // The viewer's own tile has been flown already.
  const unseen = moves.filter(({ kind, laid }) => kind !== "tile" || laid?.matches(":not([data-own])"));
  const flight = ({ kind }) => (calm.matches ? 0 : kind === "slam" ? SLAM_MS : FLIGHT_MS);
  return unseen.slice(-MOST_MOVES).map((move, n) => ({ ...move, starts: n * GAP_MS, ends: n * GAP_MS + flight(move) }));
}

function gainsOf(was, now) {
  const gains = [...now.scores].map(([id, score]) => ({ id, points: score - was.scores.get(id) }));
  return gains.filter(({ points }) => points);
}

let now = read();

document.addEventListener("table:rendered", () => {
  const was = now;
  now = read();
  const goesOn = now.deal === was.deal && now.moves.startsWith(was.moves);
  const hasEnded = now.isOver && !was.isOver;
  const detail = {
    isBreak: !goesOn || now.isCovered !== was.isCovered, // What is in motion no longer belongs.
    hasMoved: now.moves !== was.moves,
    isDealt: Boolean(now.deal) && now.deal !== was.deal && now.moves.length <= MOST_MOVES && !now.isOver,
    moves: goesOn ? movesIn(now.moves.slice(was.moves.length), hasEnded) : [],
    drawn: [...now.held].filter(([tile]) => !was.held.has(tile)).map(([, picture]) => picture),
    gains: goesOn ? gainsOf(was, now) : [],
    hasEnded,
    hasWon: now.isWon && !was.isWon,
  };
  document.dispatchEvent(new CustomEvent("table:news", { detail }));
});
