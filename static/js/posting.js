// Sends a request again and again until the server answers it.

import { post, versionOf } from "./table.js";

const AFTER_FAILURE_MS = 1000;
const AFTER_SILENCE_MS = 4000; // A network that goes silent fails nothing for a long while.

// Whether a 5xx came from a proxy while the server is away. One that holds a table is the server's own.
const isUnanswered = ({ status, text }) => status >= 502 && Number.isNaN(versionOf(text));

// Gives the first answer to any of the attempts, or null once `signal` calls them off.
export function sendUntilAnswered(address, fields, signal) {
  return new Promise((resolve) => {
    let timer = 0;
    let isOver = false;

    function end(answer) {
      isOver = true;
      clearTimeout(timer);
      removeEventListener("online", attempt);
      resolve(answer);
    }

    function attemptIn(delay) {
      clearTimeout(timer);
      if (!isOver) timer = setTimeout(attempt, delay);
    }

    async function attempt() {
      attemptIn(AFTER_SILENCE_MS);
      const answer = await post(address, fields).then(read).catch(() => null);
      if (!answer || isUnanswered(answer)) attemptIn(AFTER_FAILURE_MS);
      else end(answer);
    }

    signal.addEventListener("abort", () => end(null));
    addEventListener("online", attempt);
    attempt();
  });
}

async function read(response) {
  return { status: response.status, type: response.headers.get("Content-Type"), text: await response.text() };
}
