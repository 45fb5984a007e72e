// The line to the server. A move is kept until the server answers it, and is sent again after
// a reconnection, so neither fast typing nor a restart loses one.

const RETRY_MS = 1000;
const SILENCE_MS = 10000;

export class Connection {
  #socket = null;
  #timer = null;
  #unanswered = [];
  #lastId = 0;

  // hello() describes the board to open; onReply gets each picture; onLine gets up or down.
  constructor({ hello, onReply, onLine }) {
    Object.assign(this, { hello, onReply, onLine });
  }

  // Opens another board. Moves meant for the old one are dropped.
  restart() {
    this.#unanswered = [];
    this.#connect();
  }

  send(move) {
    const numbered = { ...move, id: ++this.#lastId };
    this.#unanswered.push(numbered);
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(numbered));
    if (this.#unanswered.length === 1) this.#watchForSilence();
  }

  awaits(...kinds) {
    return this.#unanswered.some((move) => kinds.includes(move.do));
  }

  #connect() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    const url = new URL("socket", import.meta.url);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(url));
    socket.onopen = () => {
      for (const message of [this.hello(), ...this.#unanswered]) {
        socket.send(JSON.stringify(message));
      }
      this.onLine(true);
    };
    socket.onmessage = (event) => {
      const reply = JSON.parse(event.data);
      const move = this.#unanswered.find(({ id }) => id === reply.ack);
      this.#unanswered = this.#unanswered.filter((other) => other !== move);
      this.#watchForSilence();
      this.onReply(reply, move);
    };
    socket.onclose = () => this.#retryIn(RETRY_MS);
  }

  // A phone that slept may hold a socket that looks open and leads nowhere.
  #watchForSilence() {
    clearTimeout(this.#timer);
    if (this.#unanswered.length) this.#retryIn(SILENCE_MS);
  }

  #retryIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.onLine(false);
      this.#connect();
    }, delay);
  }
}
