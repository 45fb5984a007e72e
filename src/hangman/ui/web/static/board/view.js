// Draws the scenes that snapshot.py sends.

import { fill } from "../dom.js";
import { drawCard } from "../word-card.js";
import { showSolveForm } from "./controls.js";
import { drawKeyboard, markWaiting } from "./keyboard.js";
import { drawResultCard, drawScore } from "./score.js";
import { drawFigure, drawHearts, drawPicture } from "./stage.js";
import { drawWord } from "./word.js";

const SHORT_CLUE = 16; // such as a translation, which is shown larger
const LONG_WORD = 8; // a longer one may be given more of the slate

export class View {
  #dismissed = "";
  #figure;

  constructor(parts) {
    this.parts = parts;
    parts.dismiss.onclick = () => {
      this.#dismissed = parts.notices.textContent;
      parts.noticeBox.hidden = true;
    };
  }

  draw(scene, { isNew, isNewStage }) {
    const { parts } = this;
    const { board, mood } = scene;
    Object.assign(parts.game.dataset, { status: board.status, stage: board.stage });
    parts.game.classList.toggle("skipped", board.drawing.status === "skipped");
    parts.game.classList.toggle("study", board.isStudy);
    parts.game.classList.toggle("test", Boolean(board.writing?.isTest));
    drawCard(parts.card, board.card, scene.prompt);
    fill(parts.notices, scene.notices.join(" "));
    parts.noticeBox.hidden = parts.notices.hidden || parts.notices.textContent === this.#dismissed;
    // A notice from the screen before has been read by the first guess, and takes the slate's room.
    if (mood) document.querySelector("main > .notice")?.remove();
    fill(parts.summary, scene.summary);
    for (const name of scene.meter ? ["met", "learned"] : []) {
      Object.assign(parts[name], { max: scene.meter.total, value: scene.meter[name] });
    }

    this.#drawFigure(board, mood);
    drawHearts(parts.hearts, board.drawing, { isNew });
    fill(parts.lives, board.livesInWords);
    const chosen = parts.chosenWords?.textContent.split(" · ") ?? [];
    const labels = [board.language, board.category].filter((label) => label && !chosen.includes(label));
    fill(parts.category, labels.join(" · "));
    drawPicture(parts.picture, board.picture);
    fill(parts.clue, board.clue);
    parts.clue.classList.toggle("short", board.clue?.length <= SHORT_CLUE);
    parts.clue.lang = board.clueLang ?? "";
    fill(parts.article, board.word.article);
    parts.article.lang = parts.written.lang = parts.solveText.lang = board.word.lang;
    drawWord(parts.word, board.word, { isNew, mood });
    const slate = parts.word.closest(".slate");
    slate.classList.toggle("pictured", Boolean(board.picture));
    slate.classList.toggle("no-clue", !board.clue);
    slate.classList.toggle("no-category", !labels.length);
    slate.classList.toggle("long", board.word.cells.length > LONG_WORD);
    drawKeyboard(parts.keys, board.keyboard, { isOver: Boolean(board.result) });

    if (scene.message || isNewStage) {
      fill(parts.message, scene.message ?? scene.prompt ?? board.word.length);
      parts.message.dataset.mood = mood ?? "";
    }
    fill(parts.wrongWords, board.wrongWords.map((word) => `✗ ${word}`).join("  "));
    fill(parts.allowance, scene.allowance);
    this.#drawActions(scene, isNewStage);
    drawScore(parts, scene.run);
    this.#drawOutcome(scene);
  }

  drawWaiting({ moves, trouble }, roundId) {
    const { parts } = this;
    const here = moves.filter((move) => move.round === roundId);
    const texts = here.filter((move) => move.do === "guess").map((move) => move.text);
    markWaiting(parts.keys, texts.filter((text) => [...text].length === 1));
    for (const button of [...parts.tools.querySelectorAll("[data-hint]"), parts.skip]) {
      const isWaiting = here.some((move) => move.do === (button.dataset.hint ?? "skip"));
      button.toggleAttribute("data-waiting", isWaiting);
      if (isWaiting) texts.push(`[${(button.querySelector("span") ?? button).textContent}]`);
    }
    const { away, list } = parts.waiting.dataset;
    const waiting = texts.length ? ` ${list} ${texts.join(" ")}` : "";
    fill(parts.waiting, trouble && (trouble === "away" ? away : trouble) + waiting);
  }

  drawCountdown(seconds) {
    if (!this.parts.countdown || seconds === null) return;
    const left = Math.max(0, Math.ceil(seconds));
    const clock = [left / 3600, (left / 60) % 60, left % 60];
    fill(this.parts.countdown, clock.map((n) => String(Math.floor(n)).padStart(2, "0")).join(":"));
  }

  /** After a guess the key and the word are painted first, and the drawing moves a frame later. */
  #drawFigure({ drawing }, mood) {
    const draw = () => this.#figure === drawing && drawFigure(this.parts.drawing, drawing, mood);
    this.#figure = drawing;
    if (mood && !document.hidden) requestAnimationFrame(() => setTimeout(draw));
    else draw();
  }

  #drawActions({ board, next, skip, share, resultCard, canLookBack, canExcuseTypo, canAcceptAnswer }, isNew) {
    const { parts } = this;
    for (const button of parts.tools.querySelectorAll("[data-hint]")) {
      button.hidden = !board.hintsAllowed.includes(button.dataset.hint);
      button.disabled = !board.hintsOffered.includes(button.dataset.hint);
    }
    if (isNew || board.result) showSolveForm(parts, false);
    fill(parts.skip, skip);
    parts.share.hidden = !share;
    parts.afterwards.hidden = !board.result && !board.card;
    parts.know.hidden = !board.card;
    parts.typo.hidden = !canExcuseTypo;
    parts.accept.hidden = !canAcceptAnswer;
    parts.lookBack.hidden = !canLookBack;
    fill(parts.next, next);
    parts.another.hidden = Boolean(next);
    for (const onward of [parts.next, parts.another]) onward.classList.toggle("primary", !resultCard);
  }

  #drawOutcome({ board, prompt, next, streak, resultCard, album, message, isMisspelt }) {
    const { parts } = this;
    const wasShown = !parts.outcome.hidden;
    parts.outcome.hidden = !board.result;
    fill(parts.result, board.result);
    fill(parts.streak, streak);
    parts.game.classList.toggle("carded", Boolean(resultCard));
    drawResultCard(parts.resultCard, resultCard);
    fill(parts.written, board.written);
    if (isMisspelt || !wasShown) fill(parts.spelling, isMisspelt ? message : board.writing?.accentNote);
    fill(parts.prompt, board.result && prompt);
    fill(parts.hintsUsed, board.hintsUsed);
    fill(parts.album, album?.label);
    if (album) parts.album.href = album.address;
    if (parts.localLink && !wasShown) parts.localLink.hidden = true;
    if (parts.untilNext) parts.untilNext.hidden = Boolean(next);
  }
}
