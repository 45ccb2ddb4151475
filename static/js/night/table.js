// At a night's table: when the player's game ends, or the next round starts, go on to the standings.

import { table } from "../table.js";
import { followNight, roundOf } from "./news.js";
import { showTimeLeft } from "./time-left.js";

const PAUSE = 8000; // To take in the result.

const strip = () => document.getElementById("night-strip")?.dataset;
const isSeated = (data) => "seated" in data;
const isPlaying = (data) => isSeated(data) && data.state !== "game-over";

let departure = 0;
let following = false;

const goOn = () => location.replace(strip().night);

function stay() {
  clearTimeout(departure);
  departure = 0;
  showWayOn();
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

function drawn(before) {
  if (!strip()) return;
  const now = table().dataset;
  const hasEnded = Boolean(before) && isPlaying(before) && !isPlaying(now);
  if (hasEnded) departure = setTimeout(goOn, PAUSE);
  const isDone = now.state === "game-over" && isSeated(now);
  if (!following && (hasEnded || isDone)) awaitNextRound(hasEnded);
  showWayOn();
  showTimeLeft();
}

document.addEventListener("table:drawn", ({ detail }) => drawn(detail.before));
addEventListener("click", ({ target }) => target.closest("#stay, #open-menu") && stay());
drawn(null);
