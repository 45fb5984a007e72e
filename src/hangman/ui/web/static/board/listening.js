// Hearing the clue and the word, and dictation. A button is there only if its language has a voice.

import { fill, ignoreSecondTap, kept, say } from "../dom.js";
import { hasVoice, hush, prepare, speak, watchVoices } from "../speech.js";

/** The round whose word has begun to sound. Nothing else is claimed as heard. */
let heard = null;

export class Listening {
  #board = null;

  constructor(parts) {
    this.parts = parts;
    parts.hearClue.onclick = () => this.#sayClue();
    parts.hearWord.onclick = () => this.sayWord();
    parts.hearHint.onclick = () => prepare(this.#board.word.lang);
    watchVoices(() => this.draw(this.#board));
  }

  draw(board) {
    if (this.#board && board.id !== this.#board.id) hush();
    this.#board = board;
    const { hearClue, hearHint, hearWord } = this.parts;
    const isDictated = board.writing?.isDictated && !board.result; // it has a button of its own
    hearClue.hidden = isDictated || !(board.clue && hasVoice(board.clueLang));
    hearWord.hidden = !hasVoice(board.word.lang);
    hearHint.hidden = isDictated || hearWord.hidden || !board.hintsAllowed.includes("hear");
  }

  sayWord() {
    if (this.#board.result || this.#board.card) sayWord(this.#board);
    else sayAsHelp(this.#board, this.parts);
  }

  /** A blank is a pause, and not "underscore, underscore". */
  #sayClue() {
    speak(this.#board.clue.replace(/_{2,}/g, "…"), this.#board.clueLang);
  }
}

/** How a dictated word reaches the player, who chooses a way at the first one. */
export class Dictation {
  #board = null;
  /** "heard", "covered" or "read". It lasts as long as the page, since iOS needs a tap on each. */
  #way = null;
  #wasUnheard = false;
  /** Until the first key. */
  isWordShowing = false;

  /** `onChange()` is called when there is something else to draw, and `askToHear()` for the hint. */
  constructor(parts, { onChange, askToHear }) {
    Object.assign(this, { parts, onChange });
    for (const button of [...parts.ways.children, parts.otherWay]) {
      button.onclick = () => {
        ignoreSecondTap(parts.game); // other buttons now lie under the finger
        this.#choose(button.dataset.way ?? null);
      };
    }
    parts.lookAgain.onclick = () => this.#choose("covered");
    parts.hearAgain.onclick = () => {
      if (this.#isAsking) this.#give();
      else if (this.#board.wordToSpeak) sayAsHelp(this.#board, parts);
      else {
        prepare(this.#board.word.lang);
        askToHear();
      }
    };
    watchVoices(() => {
      if (this.isChoosing) this.#tell();
      if (this.#board) onChange();
    });
  }

  get isChoosing() {
    return this.#isAsking && !this.#way;
  }

  /** How the word has been given, or null if it has not. Once seen, it stays seen. */
  get cue() {
    if (kept.get("hangman-shown") === this.#board.id) return "covered";
    if (this.#isAsking && this.#way !== "heard") return this.#way;
    return heard === this.#board.id ? "heard" : null;
  }

  get canBeAnswered() {
    return !this.#isAsking || (!this.isChoosing && Boolean(this.cue));
  }

  get #isAsking() {
    const { stage, writing } = this.#board ?? {};
    return stage === "writing" && writing.isDictated && !writing.articles.length;
  }

  follow(board, { isNew }) {
    this.#board = board;
    if (!isNew) return;
    this.isWordShowing = false;
    if (this.#isAsking) this.#give();
  }

  draw() {
    const { parts } = this;
    const { stage, word, writing, hintsAllowed } = this.#board;
    const way = this.#isAsking ? this.#way : null;
    const isWriting = stage === "writing" && !writing.articles.length;
    const isHelped = stage === "letters" && Boolean(writing?.isDictated);
    const canHear = this.#isAsking ? way === "heard" : isHelped || hintsAllowed.includes("hear");
    parts.ways.hidden = !this.isChoosing;
    parts.listen.hidden = !hasVoice(word.lang);
    parts.reader.hidden = !writing?.listedAs;
    parts.hearAgain.hidden = !canHear || parts.listen.hidden;
    parts.lookAgain.hidden = way !== "covered";
    if (parts.sheet) parts.sheet.hidden = way !== "read";
    fill(parts.otherWay, way && parts.otherWay.dataset[way === "heard" ? "unheard" : "other"]);
    parts.pass.hidden = !isWriting;
    parts.writingHelp.hidden = isHelped ? parts.hearAgain.hidden : !isWriting || this.isChoosing;
  }

  #choose(way) {
    if (!this.#isAsking) return;
    hush();
    this.#wasUnheard = !way && this.#way === "heard";
    this.#way = way;
    heard = null;
    this.#give();
    this.onChange();
    say(`${this.parts.message.textContent} ${this.isWordShowing ? this.#board.wordToSpeak : ""}`);
  }

  #give() {
    if (this.#way === "read" && !this.#board.writing.listedAs) this.#way = null;
    this.isWordShowing = this.#way === "covered";
    if (this.isWordShowing) kept.set("hangman-shown", this.#board.id);
    this.#tell();
    if (this.#way === "heard") sayWord(this.#board, { onStart: this.onChange, onFailure: () => this.#choose(null) });
  }

  #tell() {
    const { message, ways } = this.parts;
    const { word, writing } = this.#board;
    const choice = !hasVoice(word.lang) ? "voiceless" : this.#wasUnheard ? "unheard" : "ready";
    fill(message, ways.dataset[this.#way ?? choice].replace("#", writing.listedAs));
  }
}

/** A player who counts on hearing the word is told if no sound comes. */
function sayAsHelp(board, { message, ways }) {
  sayWord(board, { onFailure: () => fill(message, ways.dataset.silent) });
}

/** Word, sentence, word. The server sends them only where they may be heard. */
function sayWord({ id, wordToSpeak, word, writing, card }, { onStart, onFailure } = {}) {
  if (!wordToSpeak) return;
  // A voice may spell out a word that is all in capitals.
  const isInCapitals = wordToSpeak === wordToSpeak.toLocaleUpperCase(word.lang);
  const text = isInCapitals ? wordToSpeak.toLocaleLowerCase(word.lang) : wordToSpeak;
  const withStop = (part) => (/[.!?…]$/.test(part) ? part : `${part}.`);
  const sentence = (card ?? writing)?.sentence;
  const begin = () => {
    heard = id;
    onStart?.();
  };
  speak(sentence ? [text, sentence, text].map(withStop).join(" ") : text, word.lang, { onStart: begin, onFailure });
}
