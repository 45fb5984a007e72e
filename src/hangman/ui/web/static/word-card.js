// Fills in word_card.html. `card` is what snapshot.py's `card()` gives.

import { drawPicture } from "./board/stage.js";
import { element, fill } from "./dom.js";

export function drawCard(target, card, note = null) {
  target.hidden = !card;
  if (!card) return;
  const side = (name) => target.querySelector(`[data-side="${name}"]`);
  fill(side("note"), note);
  drawPicture(side("picture"), card.picture);
  fill(side("word"), card.word);
  fill(side("meaning"), card.clue);
  side("word").lang = card.lang;
  side("meaning").lang = card.clueLang ?? "";
  fitLetters(side("word"), card.word);
  side("example").hidden = !card.sentence;
  if (!card.sentence) return;
  const [before, word, after] = card.sentenceParts;
  side("sentence").replaceChildren(before, element("b", word), after);
  side("sentence").lang = card.lang;
  fill(side("translation"), card.translation);
  side("translation").lang = card.clueLang;
}

/** Sizes a line of a .word-box, so that its longest word fits across it. */
export function fitLetters(line, text) {
  const longest = Math.max(...text.split(" ").map((word) => word.length), text.length / 2);
  const across = Math.max(longest * 0.7, 5);
  for (const name of ["--across", "--cells"]) line.parentElement.style.setProperty(name, across);
}
