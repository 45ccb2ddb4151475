// Each board's script, in js/boards/, registers what the shared scripts need to know of it.
// `stage` in stage.js lists the parts.

const boards = new Map();

// `kind` is the table's `data-board`.
export const register = (kind, parts) => boards.set(kind, parts);

// The one that is on the table now.
export const board = () => boards.get(document.querySelector("[data-board]")?.dataset.board);

export const landing = () => board().landing;
