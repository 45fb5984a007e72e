// How the board's messages travel in the offline edition: each is a request to the service worker.
// A request wakes a stopped worker, which a lasting connection would not.

const RETRY_MS = 500;
const ROOT = new URL("./", location.href);

/** Does what the served page's `connect` does. */
export function connect({ hello, onOpen, onClose, onMessage }) {
  const from = crypto.randomUUID();
  let line = new AbortController();
  let last = Promise.resolve();

  /** One after another, so that an older scene is never drawn over a newer one. */
  function send(move) {
    const { signal } = line;
    const body = JSON.stringify({ hello, move, from });
    last = last
      .then(async () => {
        const reply = await fetch(new URL("board/move", ROOT), { method: "POST", body, signal });
        return reply.json();
      })
      .then(onMessage, () => signal.aborted || reconnect())
      .catch(reportError);
  }

  function open() {
    line = new AbortController();
    send({ do: "look" });
    onOpen();
  }

  function reconnect() {
    if (line.signal.aborted) return;
    line.abort();
    onClose();
    setTimeout(open, RETRY_MS);
  }

  const otherTabs = new BroadcastChannel(`hangman ${ROOT.pathname}`);
  otherTabs.onmessage = ({ data }) => data.from === from || send({ do: "look" });
  queueMicrotask(open);
  return { send, reconnect };
}
