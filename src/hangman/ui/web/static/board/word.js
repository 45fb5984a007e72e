// The blanks. `word` is what snapshot.py's `word()` gives.

import { element, fill } from "../dom.js";

/** `target` is a .word in a .word-box. Letters that it did not show before flip in, unless `isNew`. */
export function drawWord(target, word, { isNew = false, mood = null } = {}) {
  const shown = word.cells.filter((cell) => cell !== " ");
  const answer = word.answer?.filter((cell) => cell !== " ");
  const isAfresh = isNew || target.querySelectorAll(".cell").length !== shown.length;
  if (isAfresh) build(target, word);
  measure(target, word);

  // Only the cells that change are touched, so that a right letter is laid out and painted quickly.
  let found = 0;
  target.querySelectorAll(".cell").forEach((cell, place) => {
    const letter = shown[place];
    if (!letter && answer) cell.dataset.missed = answer[place];
    else delete cell.dataset.missed;
    if (cell.textContent === (letter ?? "_")) return;
    fill(cell, letter ?? "_");
    cell.className = !letter ? "cell blank" : /\p{L}/u.test(letter) ? "cell letter" : "cell";
    cell.classList.toggle("found", Boolean(letter) && !isAfresh);
    cell.style.setProperty("--order", found++);
  });

  if (isAfresh || word.status !== "won") target.classList.remove("cheering");
  else if (target.dataset.status === "playing") target.classList.add("cheering");
  target.dataset.status = word.status;
  target.setAttribute("aria-label", word.inWords);
  if (mood === "miss") shake(target);
}

/** Empty cells, in a span for each word of a phrase. */
function build(target, { cells, lang }) {
  const groups = [element("span")];
  cells.forEach((shown, place) => {
    if (shown === " ") return groups.push(element("span"));
    groups.at(-1).appendChild(element("span", "", "cell")).style.setProperty("--place", place);
  });
  target.replaceChildren(...groups.flatMap((group) => [group, " "]));
  target.lang = lang;
}

/** The longest word has to fit on a line, and a phrase on about three. */
function measure(target, { cells, article }) {
  const longest = Math.max(...[...target.children].map((group) => group.children.length));
  const inFront = article ? article.length * 0.6 + 0.5 : 0;
  target.parentElement.style.setProperty("--across", Math.max(longest + inFront, cells.length / 2.4));
  target.parentElement.style.setProperty("--cells", cells.length + inFront);
}

function shake(target) {
  target.classList.add("shaking");
  target.onanimationend = (event) => {
    if (event.target === target) target.classList.remove("shaking");
  };
}
