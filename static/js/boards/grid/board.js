// Where a triangle would lie on the grid, as in the grid's picture.py.

import { register } from "../../board/registry.js";
import { numbersIn, stage } from "../../board/stage.js";

const COLUMN = 31; // Half the side of a cell.
const ROW = 54; // The height of a cell.

function placeOf(action) {
  const [a, b, c, column, row] = numbersIn(action);
  const isDown = (column + row) % 2 !== 0;
  const turns = [`${a}${b}${c}`, `${c}${a}${b}`, `${b}${c}${a}`];
  const degrees = (720 - 120 * turns.indexOf([...turns].sort()[0]) - (isDown ? 60 : 0)) % 360;
  return {
    pose: { x: column * COLUMN, y: (row + (isDown ? 1 : 2) / 3) * ROW, degrees },
    cell: { x: (column - 1) * COLUMN, y: row * ROW, width: 2 * COLUMN, height: ROW },
    isDown,
  };
}

register("grid", { ...stage, placeOf, alwaysZooms: true, shape: "triangle", dealScale: 0.62 });
