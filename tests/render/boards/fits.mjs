// Runs the page's own choice of layout over rounds, read as JSON from the standard input. For each
// room and round it prints, after each play, a tile's short side and how the line had to move.

import { readFileSync } from "node:fs";
import { HALF, fitted, layoutsIn } from "../../../static/js/boards/line/fitting.js";

const { rooms, rounds } = JSON.parse(readFileSync(0, "utf8"));

function play(round, [width, height, largest]) {
  let fit = null;
  return round.map(([layouts, span]) => {
    const before = fit;
    fit = fitted(before, layoutsIn(layouts), Number(span), { width, height, largest });
    const differs = (key) => Boolean(before) && before[key] !== fit[key];
    return { size: fit.scale * HALF, moved: ["index", "scale", "left", "top"].some(differs), relaid: differs("index") };
  });
}

console.log(JSON.stringify(rooms.map((room) => rounds.map((round) => play(round, room)))));
