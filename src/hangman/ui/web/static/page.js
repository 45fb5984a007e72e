// What every screen does.

import "./fallbacks.js";
import { copyFrom } from "./copy.js";
import { ignoreSecondTap, noteTap } from "./dom.js";
import { keepDrafts } from "./drafts.js";
import { watchForms } from "./forms.js";

const YEAR_SECONDS = 365 * 24 * 3600;

const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
document.cookie = `hangman_zone=${zone}; Max-Age=${YEAR_SECONDS}; Path=/; SameSite=Lax`;

watchForms();
keepDrafts();

document.addEventListener("click", ({ target, detail: taps }) => {
  const button = target.closest("button, a");
  if (!button) return;
  if (button.dataset.copy) copyFrom(button, button.dataset.copy);
  if (button.dataset.open) document.getElementById(button.dataset.open).showModal();
  if ("close" in button.dataset) close(button.closest("dialog, details"));
  if (!taps) return;
  if (button.href || button.form) noteTap();
  // data-once marks buttons that a double tap must press only once. A dialog hides others.
  const guarded = button.closest(button.closest("dialog") ? "main" : "[data-once]");
  if (guarded && !button.hasAttribute("data-repeats")) ignoreSecondTap(guarded);
});

// A tap beside a dialog closes it, and does nothing else.
document.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
  if (!target.matches("dialog[open]")) return;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  if (x >= left && x <= right && y >= top && y <= bottom) return;
  target.close();
  ignoreSecondTap(document.querySelector("main"));
});

// A tap that is being ignored must not take the focus from a field that the first one opened.
document.addEventListener("mousedown", (event) => {
  if (event.target.querySelector(":scope > .just-tapped")) event.preventDefault();
});

// What a fold reveals, such as a warning and its button, may lie below the window's edge.
document.addEventListener(
  "toggle",
  ({ target }) => target.matches(".confirm[open]") && target.scrollIntoView({ block: "nearest" }),
  true,
);

// A key that is held down would press a button again and again.
document.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter" && !event.target.matches("textarea")) {
    event.preventDefault();
  }
});

function close(box) {
  if (box instanceof HTMLDialogElement) return box.close();
  box.open = false;
  box.querySelector("summary").focus();
}
