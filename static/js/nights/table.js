// At a night's table: when the player's game ends, or the next round starts, go on to the standings.

import { table } from "../table/table.js";
import { followNight, roundOf } from "./news.js";
import { showTimeLeft } from "./time-left.js";

const PAUSE = 8000; // To take in the result.
// Where they were playing is stored, since giving up loads a new page, as may a phone that wakes.
const STORED = "dominoes:playing-at";

const strip = () => document.getElementById("night-strip")?.dataset;

let wasPlaying = false;
let departure = 0;
let following = false;

try {
  wasPlaying = sessionStorage.getItem(STORED) === location.pathname;
} catch {} // Storage is refused if cookies are.

function store(path) {
  try {
    sessionStorage.setItem(STORED, path);
  } catch {}
}

function stay() {
  if (!departure) return;
  clearTimeout(departure);
  departure = 0;
  store("");
  showWayOn();
}

function goOn() {
  stay();
  location.replace(strip().night);
}

function showWayOn() {
  const button = document.getElementById("stay");
  if (button) button.hidden = !departure;
  document.documentElement.classList.toggle("departing", Boolean(departure));
}

// Even someone who stayed to look has a game to go to. One who came back to an old table has not.
function awaitNextRound(sawTheEnd) {
  let round = sawTheEnd ? Number(strip().round) : null;
  following = true;
  followNight(strip().night, (stamp) => {
    round ??= roundOf(stamp);
    if (roundOf(stamp) > round) goOn();
  });
}

function onRendered() {
  if (!strip()) return;
  const isSeated = "seated" in table().dataset;
  const isPlaying = isSeated && table().dataset.state !== "game-over";
  const hasEnded = wasPlaying && !isPlaying;
  if (isPlaying && !wasPlaying) store(location.pathname);
  wasPlaying = isPlaying;
  if (hasEnded) departure = setTimeout(goOn, PAUSE);
  if (!following && !isPlaying && (hasEnded || isSeated)) awaitNextRound(hasEnded);
  showWayOn();
  showTimeLeft();
}

document.addEventListener("table:rendered", onRendered);
addEventListener("click", ({ target }) => target.closest("a, #stay, #open-menu") && stay());
onRendered();
