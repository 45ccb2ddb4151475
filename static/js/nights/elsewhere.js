// On the review or replay of a night's game: when the next round starts, go to it.

import { followNight, roundOf } from "./news.js";

const { night, round } = document.getElementById("night-goes-on").dataset;

let isLeaving = false;

followNight(night, (stamp) => {
  if (isLeaving || !(roundOf(stamp) > Number(round))) return;
  isLeaving = true;
  location.assign(night);
});
