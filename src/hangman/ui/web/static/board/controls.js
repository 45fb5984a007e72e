// What the board does with taps and keys: letters, a whole word, going on, and the sound switch.

import { kept } from "../dom.js";
import { playSound } from "../effects.js";
import { focusBoard } from "./focus.js";
import { watchTyping } from "./typing.js";

const READING_MS = 1000; // how long a result shows before Enter goes on

/**
 * `onGuess(text, {isWholeWord})` and `onNext()` get the player's wishes, and a button with
 * aria-keyshortcuts is pressed by that key. While `writing` is open, it gets the keys instead.
 * Call the result's `noteEnding` when a word ends.
 */
export function watchControls(parts, { onGuess, onNext, writing }) {
  let endedAt = 0;
  const onLetter = (letter, label = letter) => (writing?.isOpen ? writing.type(label) : onGuess(letter, {}));
  watchTaps(parts, onLetter);
  watchSolveForm(parts, onGuess);
  watchSoundSwitch(parts);
  watchKeys(parts, writing, onLetter, () => performance.now() - endedAt >= READING_MS && onNext());
  parts.next.onclick = () => onNext();
  return { noteEnding: () => (endedAt = performance.now()) };
}

export function showSolveForm({ game, solveForm, solveText, tools }, isShown) {
  solveForm.hidden = !isShown;
  tools.hidden = isShown || game.dataset.status !== "playing" || ["card", "writing"].includes(game.dataset.stage);
  if (!isShown) solveText.value = "";
}

export function isSoundOn({ sound }) {
  return sound.getAttribute("aria-pressed") === "true";
}

function watchTaps(parts, onLetter) {
  // Moving the focus to a key and back would lay the page out twice before the answer is drawn.
  parts.keys.addEventListener("mousedown", (event) => {
    if (document.activeElement === parts.typing) event.preventDefault();
  });
  parts.game.addEventListener("click", ({ target, detail: taps }) => {
    const button = target.closest("button");
    if (button?.dataset.key) onLetter(button.dataset.key, button.textContent);
    // A button that was tapped must not keep the focus, or Enter would press it again.
    const isStray = [button, parts.game].includes(document.activeElement);
    if (taps && isStray && (button || getSelection().isCollapsed)) focusBoard(parts);
  });
}

function watchSolveForm(parts, onGuess) {
  parts.solve.onclick = () => {
    showSolveForm(parts, true);
    parts.solveText.focus();
  };
  parts.solveForm.onsubmit = (event) => {
    event.preventDefault();
    onGuess(parts.solveText.value, { isWholeWord: true });
  };
  parts.solveForm.onreset = () => {
    showSolveForm(parts, false);
    focusBoard(parts);
  };
  parts.solveForm.onkeydown = (event) => {
    if (event.key === "Escape") parts.solveForm.reset();
  };
}

function watchSoundSwitch(parts) {
  parts.sound.setAttribute("aria-pressed", kept.get("hangman-sound") === true);
  parts.sound.onclick = () => {
    parts.sound.setAttribute("aria-pressed", !isSoundOn(parts));
    kept.set("hangman-sound", isSoundOn(parts));
    if (isSoundOn(parts)) playSound("hit");
  };
}

function watchKeys(parts, writing, onLetter, onEnter) {
  watchTyping(parts.typing, {
    onLetter(letter) {
      // Whoever types is not using Tab, so a space in their phrase must find no button to press.
      const isPlaying = parts.game.dataset.status === "playing";
      if (isPlaying || document.activeElement !== parts.next) focusBoard(parts);
      onLetter(letter);
    },
    onKey(event) {
      const control = event.target.closest?.("button, a, summary");
      const isOnBoard = !control || control === parts.next;
      if (writing?.isOpen && (isOnBoard || event.key === "Backspace")) return editAnswer(writing, event);
      const shortcuts = [...parts.game.querySelectorAll("[aria-keyshortcuts]")];
      const shortcut = shortcuts.find((button) => button.getAttribute("aria-keyshortcuts") === event.key);
      if (!shortcut && !(isOnBoard && [" ", "Enter"].includes(event.key))) return;
      event.preventDefault();
      if (event.repeat) return;
      if (shortcut?.offsetParent) shortcut.click();
      if (event.key === "Enter") onEnter();
    },
  });
  // Firefox presses a button when Space is let go, whatever became of the keydown.
  parts.next.onkeyup = (event) => {
    if (event.key === " ") event.preventDefault();
  };
}

function editAnswer(writing, event) {
  const { key } = event;
  if (key !== "Backspace" && key !== "Enter" && [...key].length > 1) return;
  event.preventDefault();
  if (key === "Backspace") writing.erase();
  else if (key === "Enter") writing.enter();
  else writing.type(key);
}
