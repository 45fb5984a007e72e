// The moves that the server has not acknowledged. They go one at a time and in order, and are
// kept in the browser, so that neither a lost reply nor a reload loses one. Each names its round,
// which makes it harmless to send twice.

import { kept } from "../dom.js";
import { connect } from "./transport.js";

const PREFIX = "hangman-move ";
const KEPT_MS = 7 * 24 * 3600 * 1000;
const RETRY_MS = 700;
const SLOW_MS = 1500;
const SILENCE_MS = 15000;

export class Outbox {
  /** Why moves are waiting: null, "away", or the server's own words. */
  trouble = null;
  moves;
  #board;
  #line;
  #isOpen = false;
  #timers = [];
  #lastTime = 0;

  /** `onReply(reply, move)` gets each reply; `onChange()` follows any change to the waiting moves. */
  constructor({ hello, onReply, onChange }) {
    Object.assign(this, { onReply, onChange });
    this.#board = JSON.stringify(hello);
    this.moves = this.#keptMoves();
    this.#line = connect({
      hello,
      onOpen: () => this.#setOpen(true),
      onClose: () => this.#setOpen(false),
      onMessage: (reply) => this.#receive(reply),
    });
  }

  add(details) {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    const move = { ...details, id: `${this.#lastTime}-${Math.random().toString(36).slice(2, 8)}` };
    this.moves.push(move);
    if (this.moves.length === 1) this.#sendFirst();
    if (move.round) kept.set(PREFIX + move.id, { board: this.#board, move });
    this.onChange();
  }

  has(kind) {
    return this.moves.some((move) => move.do === kind);
  }

  #keptMoves() {
    const moves = [];
    for (const name of kept.names().filter((name) => name.startsWith(PREFIX)).sort()) {
      const { board, move } = kept.get(name) ?? {};
      if (!move || Date.now() - parseInt(move.id) > KEPT_MS) kept.remove(name);
      else if (board === this.#board) moves.push({ ...move, resent: true });
    }
    return moves;
  }

  #setOpen(isOpen) {
    this.#isOpen = isOpen;
    this.#sendFirst();
    this.#report(isOpen ? null : "away");
  }

  #sendFirst() {
    this.#clearTimers();
    const [move] = this.moves;
    if (!move || !this.#isOpen) return;
    this.#line.send(move);
    move.resent = true;
    if (move.do !== "coach") this.#after(SLOW_MS, () => this.#report(this.trouble ?? "away"));
    // A phone that slept may hold a line that looks open and leads nowhere.
    this.#after(SILENCE_MS, () => this.#line.reconnect());
  }

  #receive(reply) {
    const move = reply.ack && reply.ack === this.moves[0]?.id ? this.moves.shift() : null;
    if (move) {
      this.#sendFirst();
      kept.remove(PREFIX + move.id);
    }
    if (reply.waiting) {
      this.#clearTimers();
      if (!this.moves.length) this.moves.push({ do: "look", id: "look" });
      this.#after(RETRY_MS, () => this.#sendFirst());
      return this.#report(reply.waiting);
    }
    this.onReply(reply, move);
    this.#report(move ? null : this.trouble);
  }

  #report(trouble) {
    this.trouble = trouble;
    this.onChange();
  }

  #after(delay, action) {
    this.#timers.push(setTimeout(action, delay));
  }

  #clearTimers() {
    this.#timers.splice(0).forEach(clearTimeout);
  }
}
