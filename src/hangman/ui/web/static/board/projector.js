// The board as it fills a projector: the scores, text as large as its box allows, Undo, full screen,
// and keys that spell a whole word, since a whiteboard may have no others.

import { element, fill, ignoreSecondTap, say, unspoken } from "../dom.js";
import { offerFullScreen } from "../full-screen.js";
import { keepFocus } from "./focus.js";
import { drawKeyboard } from "./keyboard.js";
import { extend, parts, send } from "./main.js";
import { drawPicture } from "./stage.js";

const MOST_KEYS_IN_A_ROW = 16;
const WIDE_WORD = 14; // from here on, the word needs the slate's whole width
const SMALLEST_PX = 11;

export const banner = parts.headline.closest(".status");
const slate = parts.word.closest(".slate");
const fittedFor = new WeakMap();
let board;

/** `drawMore` draws whatever else the page has. It and `onNext` are as in main.js's `extend`. */
export function project(drawMore, onNext) {
  arrange();
  watchControls();
  extend({
    takes: spell,
    onNext,
    draw(scene, change) {
      draw(scene, change);
      drawMore(scene, change);
      fitAll();
    },
  });
  document.addEventListener("measured", () => fitAll({ isAfresh: true }));
  new ResizeObserver(() => fitAll({ isAfresh: true })).observe(parts.game);
}

function arrange() {
  parts.summary.after(parts.category);
  slate.append(parts.wrongWords);
  const boxes = { question: parts.clue, answer: parts.word.parentElement, news: parts.message, verdict: parts.outcome };
  for (const [name, content] of Object.entries(boxes)) {
    const box = element("div", "", `fitted ${name}`);
    content.replaceWith(box);
    box.append(content);
  }
}

function watchControls() {
  offerFullScreen(parts.fullScreen, document.documentElement);
  parts.undo.onclick = () => send("undo");
  parts.solve.addEventListener("click", drawKeys);
  parts.solveForm.addEventListener("reset", drawKeys);
  // A stray tap must not turn Backspace in a whole word into undo.
  parts.typing.onfocus = parts.game.onfocus = () => parts.solveForm.hidden || parts.solveText.focus();
  parts.menu.onclose = () => {
    ignoreSecondTap(parts.keys);
    keepFocus(parts, null, { isNew: true, hasEnded: Boolean(board.result) });
  };
}

function spell(letter) {
  if (parts.solveForm.hidden) return false;
  parts.solveText.value += letter;
  parts.solveText.focus();
  return true;
}

function draw(scene, { isNew, isNewStage, move }) {
  ({ board } = scene);
  fill(parts.headline, scene.prompt);
  drawScores(scene.turns, { isNew });
  if (move?.do === "undo") say(`${board.word.inWords} · ${scene.prompt}`);
  parts.undo.disabled = !scene.canUndo;
  slate.classList.toggle("wide", board.word.cells.length >= WIDE_WORD);
  // Other buttons now lie under the finger.
  if (isNewStage) [parts.keys, parts.tools, parts.afterwards].forEach(ignoreSecondTap);
  drawKeys();
}

/** Points that were just won float up from the score, unless `isNew`. */
function drawScores({ teams, team: turn }, { isNew }) {
  const { scores } = parts;
  if (isNew) scores.replaceChildren(...teams.map(teamCard));
  banner.dataset.team = turn ?? "";
  scores.hidden = !teams.length;
  scores.dataset.count = teams.length;
  scores.classList.toggle("many", teams.length > 2);
  teams.forEach((team, number) => {
    const card = scores.children[number];
    const score = card.querySelector(".score");
    const gain = team.score - Number(score.textContent);
    card.setAttribute("aria-current", number === turn);
    fill(score, String(team.score));
    fill(card.querySelector(".unseen"), team.inWords);
    if (gain) card.querySelector(".gain")?.remove();
    if (gain > 0) card.append(unspoken(element("span", `+${gain}`, "gain")));
  });
}

/** A team in its colour: the mascot, the name and the score. */
export function teamCard(team, number) {
  const card = element("li", "", "team");
  const mascot = element("div", "", "picture");
  const name = element("div", "", "fitted name");
  const score = element("b", team.score, "score");
  card.dataset.team = number;
  [mascot, score].forEach(unspoken);
  name.translate = false;
  name.append(element("bdi", team.name));
  drawPicture(mascot, team.mascot);
  card.append(name, mascot, score, element("span", team.inWords, "unseen"));
  return card;
}

function drawKeys() {
  const isSpelling = !parts.solveForm.hidden;
  drawKeyboard(parts.keys, board.keyboard, { isOver: Boolean(board.result) });
  const keys = parts.keys.querySelectorAll("button");
  parts.keys.classList.toggle("spelling", isSpelling);
  if (isSpelling) keys.forEach((key) => (key.disabled = false));
  const rows = Math.ceil(keys.length / MOST_KEYS_IN_A_ROW);
  parts.keys.style.setProperty("--wide-rows", rows);
  parts.keys.style.setProperty("--wide-columns", Math.ceil(keys.length / rows));
}

/** Sizes the one child of each .fitted box whose text or size has changed. CSS cannot, for text that wraps. */
function fitAll({ isAfresh = false } = {}) {
  for (const box of parts.game.querySelectorAll(".fitted")) {
    const state = `${box.offsetWidth} ${box.offsetHeight} ${box.textContent}`;
    if (box.offsetParent && (isAfresh || fittedFor.get(box) !== state)) fit(box);
    fittedFor.set(box, state);
  }
}

/** Words stay whole if they can. Then they break anywhere, and as a last resort the box scrolls. */
function fit(box) {
  const largest = Math.floor(parseFloat(getComputedStyle(box).fontSize));
  const largestBroken = Math.max(SMALLEST_PX, Math.floor(largest * 0.45));
  // A name is better broken than tiny. A word to guess is not.
  const smallestWhole = box.matches(".name") ? largestBroken : SMALLEST_PX;
  box.classList.remove("broken");
  box.removeAttribute("tabindex");
  if (shrink(box, smallestWhole, largest)) return;
  box.classList.add("broken");
  if (!shrink(box, SMALLEST_PX, largestBroken)) box.tabIndex = 0;
}

/** Gives the text the largest of these sizes that fits. False if none does. */
function shrink(box, low, high) {
  const content = box.firstElementChild;
  const fitsAt = (size) => {
    content.style.fontSize = `${size}px`;
    return content.offsetWidth <= box.clientWidth && content.offsetHeight <= box.clientHeight;
  };
  if (fitsAt(Math.max(low, high))) return true;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  return fitsAt(low);
}
