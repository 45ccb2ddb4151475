// Makes the tiles as large as the table allows, and winds a long train to and fro if there is height
// for it. A train that does not wind is left to the style sheet, which stacks its oldest tiles.
// Lengths along a track are in half-tiles.

const SIZES = [66, 58, 51, 45, 40, 36, 32, 29, 26, 23, 20, 17, 14, 12, 10, 8]; // Of a tile's short side, in px.
const RUN_HEIGHT = 1.9; // In half-tiles, as --line in picture.css.
const CLEARANCE = 0.3; // Round a train that winds, to part it from its neighbours.
const FRONT = 3; // The open number and a marker. Without the marker it is one less.
const GOOD_RUN = 11; // Tiles shrink rather than have fewer half-tiles across than this.
const SHORTEST_RUN = 9; // A narrower track never winds.

let room = null; // See `measure`.
let watched = null;

export const trains = () => document.querySelector("#line .trains");
export const sum = (numbers) => numbers.reduce((all, number) => all + number, 0);
const rows = () => [...trains().querySelectorAll(".train")];
const carsOf = (row) => [...row.querySelector(".cars").children];
const lengthOf = (car) => (car.matches(".r0") ? 1 : 2);

// The room for the tracks, in px. Within a round its height only falls, so that tiles do not swell
// and shrink with the prompt.
function measure() {
  const [row, cards] = [rows().at(-1), [...trains().querySelectorAll(".plate")]];
  const beside = parseFloat(getComputedStyle(cards.at(-1).parentElement).minWidth) || 0;
  const width = row.clientWidth - parseFloat(getComputedStyle(row).paddingLeft) - beside;
  const { deal, state } = trains().closest(".table").dataset;
  const key = [deal, state?.endsWith("over"), innerWidth, innerHeight, width].join();
  const height = Math.min(trains().clientHeight, key === room?.key ? room.height : Infinity);
  const least = parseFloat(getComputedStyle(row).getPropertyValue("--least-car"));
  return { key, width, height, least, cardsAbove: !beside, cards: cards.map((card) => card.offsetHeight) };
}

// Where each piece of a train lies, on a track so many half-tiles across. Odd runs go leftward, and
// a half-tile is kept clear for each loop.
function wind(lengths, across) {
  if (sum(lengths) <= across) return lengths.map(() => ({ run: 0 }));
  let [run, along] = [0, 0];
  return lengths.map((length) => {
    if (along + length > across - 1) [run, along] = [run + 1, 1];
    along += length;
    return { run, length, column: run % 2 ? across - along : along - length };
  });
}

// The largest size at which every train is whole; failing that the smallest, with the longest stacked.
function plan(pieces) {
  for (const size of SIZES) {
    const across = Math.floor(room.width / size);
    const isLast = size <= room.least;
    if (across < GOOD_RUN && !isLast) continue;
    const places = pieces.map((lengths) => wind(lengths, across));
    const runs = places.map((each) => (across < SHORTEST_RUN ? 1 : each.at(-1).run + 1));
    const heightOf = (count, n) => {
      const track = size * (count * RUN_HEIGHT + (count > 1 ? CLEARANCE : 0));
      return room.cardsAbove ? track + room.cards[n] : Math.max(track, room.cards[n]);
    };
    const fits = () => sum(runs.map(heightOf)) <= room.height;
    while (isLast && !fits() && Math.max(...runs) > 1) runs[runs.indexOf(Math.max(...runs))] = 1;
    if (isLast || fits()) return { size, across, places, runs };
  }
}

function place(piece, { run = 0, column, length } = {}) {
  piece.style.gridArea = length ? `${run + 1} / ${column + 1} / auto / span ${length}` : "";
  if (piece.matches(".leftward") === (run % 2 === 1)) return;
  piece.classList.toggle("leftward");
  if (piece.matches(".r90, .r270")) for (const turn of ["r90", "r270"]) piece.classList.toggle(turn);
}

export function arrange() {
  const all = rows();
  if (room?.cards.length !== all.length) return;
  const pieces = all.map((row) => [...carsOf(row).map(lengthOf), FRONT]);
  const { size, across, places, runs } = plan(pieces);
  document.documentElement.style.setProperty("--fitted-car", `${size}px`);
  all.forEach((row, n) => {
    const track = row.querySelector(".track");
    const winds = runs[n] > 1 && sum(pieces[n]) - (track.querySelector(".marked") ? 0 : 1) > across;
    if (!track.classList.toggle("winding", winds) && !track.style.length) return;
    const sizes = { across, "right-loops": runs[n] >> 1, "left-loops": (runs[n] - 1) >> 1 };
    for (const [name, value] of Object.entries(sizes)) track.style.setProperty(`--${name}`, value);
    [...carsOf(row), track.lastElementChild].forEach((piece, at) => place(piece, winds ? places[n][at] : {}));
  });
}

function refit() {
  if (!trains()) return;
  room = measure();
  arrange();
  const yard = trains().querySelector(".yard");
  yard.classList.toggle("overfull", yard.scrollHeight > yard.clientHeight + 2);
}

const resizes = new ResizeObserver(() => {
  refit();
  document.dispatchEvent(new CustomEvent("trains:resized"));
});

// A push undoes the arrangement. It is put back before anything is measured, here or by another script.
function onRendered() {
  if (!trains()) return;
  arrange();
  refit();
  if (watched === trains()) return;
  resizes.disconnect();
  resizes.observe((watched = trains()));
}

addEventListener("table:rendered", onRendered, { capture: true });
document.addEventListener("toggle", ({ target }) => target.closest(".track") && refit(), true);
onRendered();
