// The keys. `keyboard` is what snapshot.py's `keyboard()` gives.

import { element } from "../dom.js";

/** `target` is a .keys, whose data-hit and data-miss name those states for a screen reader. */
export function drawKeyboard(target, keyboard, { isOver = false } = {}) {
  const shape = JSON.stringify([keyboard.rows, keyboard.labels]);
  if (target.shape !== shape) build(Object.assign(target, { shape }), keyboard);
  for (const button of target.querySelectorAll("button")) {
    const { key } = button.dataset;
    const state = keyboard.unused.includes(key) ? "unused" : keyboard.missed.includes(key) ? "miss" : "hit";
    button.disabled = isOver || state !== "unused";
    if (button.dataset.state === state) continue;
    button.dataset.state = state;
    const name = button.textContent;
    button.setAttribute("aria-label", state === "unused" ? name : `${name}, ${target.dataset[state]}`);
  }
}

/** Shows the capitals of keys that are labelled in small letters, or the small letters again. */
export function shiftKeys(target, isOn) {
  for (const button of target.querySelectorAll("button")) {
    const { key, label } = button.dataset;
    button.textContent = isOn ? key : label;
    if (button.dataset.state === "unused") button.setAttribute("aria-label", button.textContent);
  }
}

/** Marks the keys of letters that were typed and are not answered yet. */
export function markWaiting(target, letters) {
  const buttons = [...target.querySelectorAll("button")];
  const find = (text) => buttons.find(({ dataset }) => dataset.key === text);
  const waiting = letters.map((letter) => {
    const capital = letter.toLocaleUpperCase(target.lang);
    return find(letter) ?? find(capital) ?? find(capital.normalize("NFD")[0]);
  });
  for (const button of buttons) {
    button.toggleAttribute("data-waiting", waiting.includes(button) && !button.disabled);
  }
}

function build(target, { rows, labels, layout, lang }) {
  const lines = rows.map((keys, row) => {
    const line = element("div");
    [...keys].forEach((key, place) => {
      const button = element("button", labels ? labels[row][place] : key);
      button.type = "button";
      button.dataset.key = key;
      button.dataset.label = button.textContent;
      line.append(button);
    });
    return line;
  });
  target.replaceChildren(...lines);
  target.lang = lang;
  target.dataset.layout = layout;
  target.style.setProperty("--rows", rows.length);
  target.style.setProperty("--columns", Math.max(...lines.map((line) => line.children.length)));
}
