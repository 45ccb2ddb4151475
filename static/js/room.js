// The table's page. Each module adds one thing to markup that already works without any of them.

import "./table/attention.js";
import "./table/countdown.js";
import "./hand/drag.js";
import "./hand/forced.js";
import "./hand/misfit.js";
import "./hand/turning.js";
import "./table/hint.js";
import "./table/keys.js";
import "./table/lobby.js";
import "./motion.js";
import "./options.js";
import "./table/panels.js";
import "./table/privacy.js";
import "./table/socket.js";
import "./sounds.js";
import "./table/touches.js";
import "./table/typed-name.js";
import { announceRendered } from "./table/table.js";

document.documentElement.classList.add("scripted");
announceRendered();
