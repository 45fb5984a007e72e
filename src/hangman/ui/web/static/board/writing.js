// A written answer. Its letters show at once, and only Enter sends anything.

import { element, fill, say } from "../dom.js";
import { hasVoice, watchVoices } from "../speech.js";
import { fitLetters } from "../word-card.js";
import { shiftKeys } from "./keyboard.js";

const LONGEST = 200;
const VOICES_MS = 400; // A browser may list its voices only a moment after the page has loaded.

export class Writing {
  #board = null;
  #text = "";
  /** How a dictated word was given: null until it is, then "heard" or "covered". */
  #cue = null;
  #isWordShowing = false;
  #isShifted = false;
  #timer;

  /** `send(kind, details)` makes a move, `isBusy()` is true until it is answered. */
  constructor(parts, { send, isBusy, sayWord }) {
    Object.assign(this, { parts, send, isBusy, sayWord });
    for (const key of parts.writingKeys.querySelectorAll("[data-sign]")) key.onclick = () => this.type(key.dataset.sign);
    parts.shift.onclick = () => this.#shift(!this.#isShifted);
    parts.erase.onclick = () => this.erase();
    parts.enter.onclick = () => this.enter();
    parts.pass.onclick = () => this.isOpen && !this.#text && send("pass", { cue: this.#cue });
    parts.hearAgain.onclick = () => (this.#board.wordToSpeak ? sayWord() : send("hear"));
    watchVoices(() => this.isOpen && this.#dictate());
  }

  get isOpen() {
    return this.#board?.stage === "writing";
  }

  draw(board, { isRefused }) {
    const articles = board.writing?.articles ?? [];
    const isNewChoice = articles.length !== this.parts.articles.children.length;
    const isNew = board.id !== this.#board?.id || !this.isOpen || isNewChoice;
    const { parts } = this;
    this.#board = board;
    parts.answerLine.hidden = !this.isOpen;
    parts.writingKeys.hidden = parts.writingHelp.hidden = !this.isOpen || articles.length > 0;
    parts.word.hidden = this.isOpen;
    parts.answerLine.lang = parts.comparison.lang = board.word.lang;
    this.#drawResult(board.writing);
    if (isNew || isRefused) this.#text = "";
    if (isNew) [this.#cue, this.#isWordShowing] = [null, false];
    if (isNew) clearTimeout(this.#timer);
    if (isNew) this.#drawArticles(articles);
    if (isNew && this.#isShifted) this.#shift(false);
    if (!this.isOpen) return;
    this.#dictate();
    this.#drawLine();
  }

  /** The first key covers a word that was shown. */
  type(text) {
    const isStraySpace = text === " " && !/\S$/.test(this.#text);
    if (this.isBusy() || isStraySpace || this.#text.length >= LONGEST) return;
    this.#text += text;
    this.#isWordShowing = false;
    if (this.#isShifted) this.#shift(false);
    this.#drawLine();
    say(text);
  }

  erase() {
    if (this.isBusy()) return;
    this.#text = [...this.#text].slice(0, -1).join("");
    this.#drawLine();
    say(this.#text);
  }

  enter() {
    if (/[\p{L}\p{N}]/u.test(this.#text)) this.send("write", { text: this.#text, cue: this.#cue });
  }

  /** For one letter, as on a phone. */
  #shift(isOn) {
    this.#isShifted = isOn;
    this.parts.shift.setAttribute("aria-pressed", isOn);
    shiftKeys(this.parts.keys, isOn);
  }

  #drawArticles(articles) {
    const { parts } = this;
    const buttons = articles.map((article) => {
      const button = element("button", article);
      button.onclick = () => this.send("write", { text: article });
      return button;
    });
    parts.articles.replaceChildren(...buttons);
    parts.articles.lang = this.#board.word.lang;
    parts.articles.hidden = !articles.length;
    parts.game.classList.toggle("choosing", articles.length > 0);
  }

  #dictate() {
    const { word, writing, hintsAllowed } = this.#board;
    const { hearAgain, message, answerLine } = this.parts;
    const canSpeak = hasVoice(word.lang) && this.#cue !== "covered";
    hearAgain.hidden = !canSpeak || !(writing.isDictated || hintsAllowed.includes("hear"));
    if (!writing.isDictated || this.#cue || writing.articles.length) return;
    clearTimeout(this.#timer);
    if (canSpeak) {
      this.#cue = "heard";
      fill(message, answerLine.dataset.listen);
      this.sayWord();
    } else {
      this.#timer = setTimeout(() => this.#showWord(), VOICES_MS);
    }
  }

  #showWord() {
    [this.#cue, this.#isWordShowing] = ["covered", !this.#text];
    this.#drawLine();
    say(`${this.parts.message.textContent} ${this.#board.wordToSpeak}`);
  }

  #drawLine() {
    const line = this.parts.answerLine;
    const { wordToSpeak, writing } = this.#board;
    const typed = writing.noun ? `${this.#text || "…"} ${writing.noun}` : this.#text;
    line.textContent = this.#isWordShowing ? wordToSpeak : typed;
    this.parts.pass.disabled = Boolean(this.#text); // It must never cost a typed answer.
    line.classList.toggle("to-cover", this.#isWordShowing);
    fitLetters(line, line.textContent);
  }

  #drawResult(writing) {
    const { comparison, attempt, answer, howAsked } = this.parts;
    fill(howAsked, writing?.howAsked);
    comparison.hidden = !writing?.differences;
    if (comparison.hidden) return;
    const marked = (stretches, tag) => stretches.map(([text, differs]) => (differs ? element(tag, text) : text));
    attempt.replaceChildren(...marked(writing.differences[0], "del"));
    answer.replaceChildren(...marked(writing.differences[1], "ins"));
  }
}
