// The board: turns taps and keys into moves. It holds no rule, and gets the answer early only to
// speak or show it.
// After each scene is drawn, the document gets a "scene" event with the scene as its detail.

import { copyFrom } from "../copy.js";
import { followsATap, ignoreSecondTap, partsOf, say } from "../dom.js";
import { celebrate, playSound } from "../effects.js";
import { isSoundOn, showSolveForm, watchControls } from "./controls.js";
import { keepFocus } from "./focus.js";
import { follow } from "./follow.js";
import { Listening } from "./listening.js";
import { View } from "./view.js";
import { Writing } from "./writing.js";

const RIGHT_ANSWER_MS = 1200;
const NOTED_ANSWER_MS = 3000; // There is a note on its accents to read.
const WAITING_MS = 100;
const SECOND_PRESS_MS = 450;
/** The moves that each stage of a round takes. */
const MOVES = {
  card: ["next", "know"],
  writing: ["write", "pass", "hear"],
  letters: ["guess", "clue", "coach", "reveal", "hear", "skip"],
  over: ["next", "typo", "accept"],
};

export const parts = partsOf(document);
const view = new View(parts);
const listening = new Listening(parts);
const writing = new Writing(parts, {
  send: play,
  isBusy: () => outbox.has("write") || outbox.has("pass"),
});
const controls = watchControls(parts, { onGuess: guess, onNext: goOn, writing });
let scene = null;
let extension = null;
let goingOn;
let marking;
let boughtAt = -Infinity;

show(JSON.parse(parts.game.dataset.scene));
const outbox = follow(parts.game, {
  onScene: show,
  onChange: drawWaitingSoon,
  onTick: (seconds) => view.drawCountdown(seconds),
});
view.drawWaiting(outbox, scene.board.id);
if (followsATap()) ignoreSecondTap(parts.game);

/**
 * For a page that adds to the board. `draw(scene, {isNew, isNewStage, move})` follows the view's
 * drawing, `takes(letter)` is true where a letter is not to be a guess, and `onNext()` stands in
 * for going on to the next word.
 */
export function extend(added) {
  extension = added;
  extension.draw(scene, { isNew: true, isNewStage: false });
}

/** Every move names the round that is on screen, so it can never be played on another. */
export function send(kind, details = {}) {
  outbox.add({ do: kind, round: scene.board.id, ...details });
}

function show(reply, move) {
  const before = scene?.board;
  const hintNews = reply.allowance !== scene?.allowance && reply.allowance;
  const focused = document.activeElement;
  scene = reply;
  const { board } = scene;
  const isNew = board.id !== before?.id;
  const hasEnded = Boolean(board.result) && (isNew || !before.result);
  const isNewStage = isNew || stepOf(board) !== stepOf(before);
  view.draw(scene, { isNew, isNewStage });
  listening.draw(board);
  writing.draw(board, { isRefused: move?.do === "write" && scene.refused });
  if (move?.isWholeWord && !scene.refused) showSolveForm(parts, false);
  extension?.draw(scene, { isNew, isNewStage, move });
  keepFocus(parts, focused, { isNew: isNewStage, hasEnded: hasEnded || (isNew && Boolean(board.card)) });

  if (hasEnded || (isNew && board.card)) controls.noteEnding();
  if (isNewStage) clearTimeout(goingOn);
  if (hasEnded && !isNew && board.writing?.isKnown) {
    goingOn = setTimeout(goOn, board.writing.accentNote ? NOTED_ANSWER_MS : RIGHT_ANSWER_MS);
  }
  // Other buttons now lie under the finger.
  if (isNewStage && before && (board.writing || board.card)) ignoreSecondTap(parts.tools.parentElement);
  if (isNew && board.card && isSoundOn(parts)) listening.sayWord();
  if (hasEnded && !isNew) ignoreSecondTap(parts.outcome);
  if (hasEnded && !isNew && board.status === "won" && !board.isStudy) celebrate(parts.word);
  if (scene.mood && isSoundOn(parts)) playSound(hasEnded ? board.status : scene.mood);
  if (move?.do === "hear" || (hasEnded && !isNew && isSoundOn(parts))) listening.sayWord();
  if (scene.spoken) say(hintNews ? `${scene.spoken} · ${hintNews}` : scene.spoken);
  else if (isNewStage) say(introduction());
  document.dispatchEvent(new CustomEvent("scene", { detail: scene }));
}

/** Choosing an article is a step of its own. */
function stepOf({ stage, writing }) {
  return writing?.articles.length ? "article" : stage;
}

/** An answer nearly always comes at once, and painting a waiting key first would delay it. */
function drawWaitingSoon() {
  const draw = () => {
    marking = null;
    view.drawWaiting(outbox, scene.board.id);
  };
  if (outbox.moves.length && !outbox.trouble) marking ??= setTimeout(draw, WAITING_MS);
  else draw();
}

function introduction() {
  const { board, summary, prompt } = scene;
  const question = writing.isOpen ? parts.message.textContent : prompt;
  return [summary, question, board.card?.word, board.language, board.category, board.clue, board.word.inWords, board.result]
    .filter(Boolean)
    .map((sentence) => (/[.!?]$/.test(sentence) ? sentence : `${sentence}.`))
    .join(" ");
}

function play(kind, details) {
  if (MOVES[scene.board.stage].includes(kind) && (kind === "guess" || !outbox.has(kind))) send(kind, details);
}

function guess(text, details) {
  if (!details.isWholeWord && extension?.takes(text)) return;
  const isWaiting = details.isWholeWord && outbox.moves.some((move) => move.text === text);
  if (!isWaiting) play("guess", { text, ...details });
}

function goOn() {
  if (!scene.next) return;
  if (extension?.onNext) extension.onNext();
  else if (scene.nextAddress) location.assign(scene.nextAddress);
  else play("next");
}

parts.game.addEventListener("click", ({ target }) => {
  const hint = target.closest("button")?.dataset.hint;
  if (hint === "hear" && scene.board.wordToSpeak) listening.sayWord();
  else if (hint === "reveal") buyLetter();
  else if (hint) play(hint);
});

/** A key that bounces, or is pressed twice in haste, must not cost two lives. */
function buyLetter() {
  if (performance.now() - boughtAt < SECOND_PRESS_MS) return;
  boughtAt = performance.now();
  play("reveal", { bought: scene.board.bought });
}
for (const kind of ["skip", "know", "typo", "accept"]) parts[kind].onclick = () => play(kind);

/* eslint-disable floor/scripts -- Without navigator.share, the text is copied. */
parts.share.onclick = async () => {
  if (parts.localLink) parts.localLink.hidden = false;
  try {
    await navigator.share({ text: scene.share });
  } catch (error) {
    if (error.name !== "AbortError") copyFrom(parts.share, scene.share);
  }
};
/* eslint-enable floor/scripts */
