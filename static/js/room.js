// The table's page. Each module adds one thing to markup that already works without any of them.

import "./attention.js";
import "./countdown.js";
import "./hand/drag.js";
import "./hand/forced.js";
import "./hand/misfit.js";
import "./hand/turning.js";
import "./hint.js";
import "./keys.js";
import "./lobby.js";
import "./motion.js";
import "./options.js";
import "./panels.js";
import "./privacy.js";
import "./socket.js";
import "./sounds.js";
import "./touches.js";
import "./typed-name.js";
import { announceDrawn } from "./table.js";

document.documentElement.classList.add("scripted");
announceDrawn();
