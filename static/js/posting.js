// Sends a form's fields from a script: once, or again and again until the server answers.

const AFTER_FAILURE_MS = 1000;
const AFTER_SILENCE_MS = 4000; // A network that goes silent fails nothing for a long while.

// Read each time, because signing in to the admin changes it under a page that is left open.
export const csrfToken = () => /(?:^|; )csrftoken=([^;]+)/.exec(document.cookie)?.[1] ?? "";

export function post(address, fields) {
  const headers = { "HX-Request": "true", "X-CSRFToken": csrfToken() };
  const signal = AbortSignal.timeout(12000);
  return fetch(address, { method: "POST", headers, body: new URLSearchParams(fields), signal });
}

// Gives the first answer to any of the attempts, or null once `signal` calls them off.
// A 5xx may come from a proxy while the server is away, so it is no answer unless `isOwn(text)`.
export function sendUntilAnswered(address, fields, { signal, isOwn }) {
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
      if (!answer || (answer.status >= 502 && !isOwn?.(answer.text))) attemptIn(AFTER_FAILURE_MS);
      else end(answer);
    }

    signal?.addEventListener("abort", () => end(null));
    addEventListener("online", attempt);
    attempt();
  });
}

async function read(response) {
  return { status: response.status, type: response.headers.get("Content-Type"), text: await response.text() };
}
