// The board: turns taps and keys into moves. It holds no rule and never knows the answer early.
// After each scene is drawn, the document gets a "scene" event with the scene as its detail.

import { copyFrom } from "../copy.js";
import { followsATap, ignoreSecondTap, kept, partsOf, say } from "../dom.js";
import { celebrate, playSound } from "../effects.js";
import { focusBoard, keepFocus } from "./focus.js";
import { follow } from "./follow.js";
import { Listening } from "./listening.js";
import { watchTyping } from "./typing.js";
import { View } from "./view.js";

const READING_MS = 1000; // how long a result shows before Enter goes on

const parts = partsOf(document);
const view = new View(parts);
const listening = new Listening(parts);
let scene = null;
let endedAt = 0;

show(JSON.parse(parts.game.dataset.scene));
const outbox = follow(parts.game, {
  onScene: show,
  onChange: () => view.drawWaiting(outbox, scene.board.id),
  onTick: (seconds) => view.drawCountdown(seconds),
});
view.drawWaiting(outbox, scene.board.id);
if (followsATap()) ignoreSecondTap(parts.game);

function show(reply, move) {
  const before = scene?.board;
  const focused = document.activeElement;
  scene = reply;
  const { board } = scene;
  const isNew = board.id !== before?.id;
  const hasEnded = Boolean(board.result) && (isNew || !before.result);
  view.draw(scene, { isNew });
  listening.draw(board);
  if (move?.isWholeWord && !scene.refused) view.showSolveForm(false);
  keepFocus(parts, focused, { isNew, hasEnded });

  if (hasEnded) endedAt = performance.now();
  if (hasEnded && !isNew) ignoreSecondTap(parts.outcome);
  if (hasEnded && !isNew && board.status === "won") celebrate(parts.word);
  if (scene.mood && isSoundOn()) playSound(hasEnded ? board.status : scene.mood);
  if (move?.do === "hear" || (hasEnded && !isNew && isSoundOn())) listening.sayWord();
  if (scene.spoken) say(scene.spoken);
  else if (isNew || hasEnded) say(introduction());
  document.dispatchEvent(new CustomEvent("scene", { detail: scene }));
}

function introduction() {
  const { board, summary, prompt } = scene;
  return [summary, prompt, board.category, board.clue, board.word.inWords, board.result]
    .filter(Boolean)
    .map((sentence) => (/[.!?]$/.test(sentence) ? sentence : `${sentence}.`))
    .join(" ");
}

/** Every move names the round that is on screen, so it can never be played on another. */
function play(kind, details = {}) {
  if (Boolean(scene.board.result) !== (kind === "next")) return;
  if (kind !== "guess" && outbox.has(kind)) return;
  outbox.add({ do: kind, round: scene.board.id, ...details });
}

function goOn() {
  if (!scene.next) return;
  if (scene.nextAddress) location.assign(scene.nextAddress);
  else play("next");
}

// Taps

parts.game.addEventListener("click", ({ target, detail: taps }) => {
  const button = target.closest("button");
  const { key, hint } = button?.dataset ?? {};
  if (key) play("guess", { text: key });
  if (hint === "hear" && scene.board.wordToSpeak) listening.sayWord();
  else if (hint) play(hint, { bought: scene.board.bought });
  // A button that was tapped must not keep the focus, or Enter would press it again.
  const isStray = [button, parts.game].includes(document.activeElement);
  if (taps && isStray && (button || getSelection().isCollapsed)) focusBoard(parts);
});
parts.skip.onclick = () => play("skip");
parts.next.onclick = goOn;

parts.solve.onclick = () => {
  view.showSolveForm(true);
  parts.solveText.focus();
};
parts.solveForm.onsubmit = (event) => {
  event.preventDefault();
  const text = parts.solveText.value;
  if (!outbox.moves.some((move) => move.text === text)) play("guess", { text, isWholeWord: true });
};
parts.solveForm.onreset = () => {
  view.showSolveForm(false);
  focusBoard(parts);
};
parts.solveForm.onkeydown = (event) => {
  if (event.key === "Escape") parts.solveForm.reset();
};

function isSoundOn() {
  return parts.sound.getAttribute("aria-pressed") === "true";
}
parts.sound.setAttribute("aria-pressed", kept.get("hangman-sound") === true);
parts.sound.onclick = () => {
  parts.sound.setAttribute("aria-pressed", !isSoundOn());
  kept.set("hangman-sound", isSoundOn());
  if (isSoundOn()) playSound("hit");
};

if (parts.share) {
  if (navigator.share) parts.share.textContent = parts.share.dataset.shareLabel;
  parts.share.onclick = async () => {
    try {
      await navigator.share({ text: scene.share });
    } catch (error) {
      if (error.name !== "AbortError") copyFrom(parts.share, scene.share);
    }
  };
}

// Keys

watchTyping(parts.typing, {
  onLetter(letter) {
    // Whoever types is not using Tab, so a space in their phrase must find no button to press.
    if (!scene.board.result || document.activeElement !== parts.next) focusBoard(parts);
    play("guess", { text: letter });
  },
  onKey(event) {
    const control = event.target.closest?.("button, a, summary");
    const isOnBoard = !control || control === parts.next;
    const shortcut = [...parts.tools.children].find((b) => b.getAttribute("aria-keyshortcuts") === event.key);
    if (!shortcut && !(isOnBoard && [" ", "Enter"].includes(event.key))) return;
    event.preventDefault();
    if (event.repeat) return;
    if (shortcut?.offsetParent) shortcut.click();
    if (event.key === "Enter" && performance.now() - endedAt >= READING_MS) goOn();
  },
});
// Firefox presses a button when Space is let go, whatever became of the keydown.
parts.next.onkeyup = (event) => {
  if (event.key === " ") event.preventDefault();
};
