// Stands in for board/transport.js: each move is posted to the page's own address.

const RETRY_MS = 1000;

export function openLine({ onOpen, onClose, onMessage }) {
  let request, timer;

  async function send({ do: move, id, round = "", text = "" }) {
    const { signal } = (request = new AbortController());
    const body = new URLSearchParams({ do: "move", move, id, round, text });
    const reply = await fetch(location.pathname, { method: "POST", body, signal })
      .then((response) => response.json())
      .catch(() => null);
    if (reply) onMessage(reply);
    else if (!signal.aborted) reconnect();
  }

  function reconnect() {
    request?.abort();
    onClose();
    clearTimeout(timer);
    timer = setTimeout(onOpen, RETRY_MS);
  }

  queueMicrotask(onOpen);
  return { send, reconnect };
}
