// Where a tile of the hand would lie, for each of its plays. A pose is {x, y, degrees}: the
// tile's centre in SVG units, and how far it is turned clockwise from upright.

import { scene } from "./scene.js";

const COLUMN = 31; // Half the side of a cell.
export const ROW = 54; // The height of a cell.
const HALF = 20; // A domino's short side.

const numbersIn = (text) => text.match(/(?<![0-9])-?[0-9]+|[0-9]+/g).map(Number);

// The place of each of a tile's plays, with its button. `item` is a child of #hand.
export function placesOf(item) {
  const buttons = item.matches("button") ? [item] : [...item.querySelectorAll("button")];
  return buttons.map((button) => ({ button, ...placeOf(button.value) }));
}

// The pose, the rectangle that the tile then covers, and the end that it joins, if any.
export function placeOf(action) {
  return action.includes(" at ") ? onGrid(action) : onLine(action);
}

function onGrid(action) {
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

function onLine(action) {
  const end = action.split(" ")[1];
  const [x, y, degrees] = end ? atTip(end, ...numbersIn(action)) : lead(...numbersIn(action));
  const [width, height] = degrees % 180 ? [2 * HALF, HALF] : [HALF, 2 * HALF];
  return { pose: { x, y, degrees }, cell: { x: x - width / 2, y: y - height / 2, width, height }, end };
}

const lead = (high, low) => [0, 0, high === low ? 0 : 270];

function atTip(end, high, low) {
  const tip = scene.svg.querySelector(`.tip[data-end="${end}"]`);
  const [number, x, y, degrees, ...double] = numbersIn(tip.dataset.next);
  return high === low ? double : [x, y, (degrees + (high === number ? 180 : 0)) % 360];
}

// A tile at a pose, as markup for the board. `picture` is the tile's <svg> in the hand.
export function posed(picture, { x, y, degrees }) {
  const shape = picture.matches(".triangle") ? "triangle" : "domino";
  return `<g class="r${degrees}" transform="translate(${x} ${y}) rotate(${degrees})">
    ${picture.innerHTML}<use href="#${shape}-base" class="ring"/></g>`;
}
