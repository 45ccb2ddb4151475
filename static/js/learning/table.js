// A table of Learn: the real table's hand, keys, motion and sounds, with no room to listen to.

import "../hand/drag.js";
import { closePicks } from "../hand/items.js";
import "../hand/misfit.js";
import "../motion.js";
import "../sounds.js";
import "../table/keys.js";
import "../table/panels.js";
import { announceRendered, table } from "../table/table.js";

// So that a reload comes back to the same point.
document.addEventListener("table:rendered", () => history.replaceState(null, "", table().dataset.address));

closePicks(); // A marked tile comes already picked, and the first tap on it would put it back.
document.documentElement.classList.add("scripted");
announceRendered();
