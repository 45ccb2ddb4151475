// Each board's script, in js/boards/, registers what the shared scripts need to know of it.
// `stage` in stage.js lists the parts. A script may be loaded after the shared ones, when a lobby
// changes its game, so a listener that must come before theirs has to capture.

const boards = new Map();

// `kind` is the table's `data-board`.
export const register = (kind, parts) => boards.set(kind, parts);

// The one that is on the table now.
export const board = () => boards.get(document.querySelector("[data-board]")?.dataset.board);

export const landing = () => board().landing;
