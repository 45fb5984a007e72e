// A written answer. Its letters show at once, and only Enter sends anything.

import { element, fill, say } from "../dom.js";
import { fitLetters } from "../word-card.js";
import { shiftKeys } from "./keyboard.js";
import { Dictation } from "./listening.js";

const LONGEST = 200;

export class Writing {
  #board = null;
  #text = "";
  #isShifted = false;
  #dictation;

  /** `send(kind, details)` makes a move, `isBusy()` is true until it is answered. */
  constructor(parts, { send, isBusy }) {
    Object.assign(this, { parts, send, isBusy });
    this.#dictation = new Dictation(parts, { onChange: () => this.#drawState(), askToHear: () => send("hear") });
    for (const key of parts.writingKeys.querySelectorAll("[data-sign]")) key.onclick = () => this.type(key.dataset.sign);
    parts.shift.onclick = () => this.#shift(!this.#isShifted);
    parts.erase.onclick = () => this.erase();
    parts.enter.onclick = () => this.enter();
    parts.pass.onclick = () => this.isOpen && !this.#text && send("pass", { cue: this.#dictation.cue });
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
    parts.word.hidden = this.isOpen;
    parts.answerLine.lang = parts.comparison.lang = board.word.lang;
    this.#drawResult(board.writing);
    if (isNew || isRefused) this.#text = "";
    if (isNew) this.#drawArticles(articles);
    if (isNew && this.#isShifted) this.#shift(false);
    this.#dictation.follow(board, { isNew });
    this.#drawState();
  }

  /** The first key covers a word that was shown. */
  type(text) {
    const isStraySpace = text === " " && !/\S$/.test(this.#text);
    if (this.isBusy() || this.#dictation.isChoosing || isStraySpace || this.#text.length >= LONGEST) return;
    this.#text += text;
    this.#dictation.isWordShowing = false;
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
    const { isChoosing, canBeAnswered, cue } = this.#dictation;
    if (isChoosing && !this.parts.listen.hidden) this.parts.listen.click();
    else if (canBeAnswered && /[\p{L}\p{N}]/u.test(this.#text)) this.send("write", { text: this.#text, cue });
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
  }

  #drawState() {
    const { parts } = this;
    const isChoosing = this.#dictation.isChoosing || !parts.articles.hidden;
    if (this.#dictation.isWordShowing) this.#text = "";
    this.#dictation.draw();
    parts.game.classList.toggle("choosing", isChoosing);
    parts.writingKeys.hidden = !this.isOpen || isChoosing;
    if (this.isOpen) this.#drawLine();
  }

  #drawLine() {
    const line = this.parts.answerLine;
    const { wordToSpeak, writing } = this.#board;
    const typed = writing.noun ? `${this.#text || "…"} ${writing.noun}` : this.#text;
    const { isWordShowing, canBeAnswered } = this.#dictation;
    line.textContent = isWordShowing ? wordToSpeak : typed;
    this.parts.pass.disabled = Boolean(this.#text) || !canBeAnswered; // It must never cost a typed answer.
    line.classList.toggle("to-cover", isWordShowing);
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
