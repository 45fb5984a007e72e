// Plays a friend's guesses one after another. Whoever asked for less motion gets the ending at once.

import { drawFigure, drawHearts } from "../board/stage.js";
import { drawWord } from "../board/word.js";
import { partsOf } from "../dom.js";

const STEP_MS = 700;

const parts = partsOf(document);
const frames = JSON.parse(parts.replay.dataset.frames);
const guesses = [...parts.guesses.children];
let timer;

function show(step, { isNew = false } = {}) {
  const { word, drawing } = frames[step];
  const mood = isNew ? null : guesses[step - 1].matches(".miss") ? "miss" : "hit";
  drawWord(parts.word, word, { isNew, mood });
  drawFigure(parts.drawing, drawing, mood);
  drawHearts(parts.hearts, drawing, { isNew });
  guesses.forEach((guess, place) => guess.classList.toggle("to-come", place >= step));
  clearTimeout(timer);
  if (step < guesses.length) timer = setTimeout(show, STEP_MS, step + 1);
}

parts.again.onclick = () => show(0, { isNew: true });
show(matchMedia("(prefers-reduced-motion: reduce)").matches ? guesses.length : 0, { isNew: true });
