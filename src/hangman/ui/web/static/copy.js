import { element, say } from "./dom.js";

const COPIED_MS = 1500;

/** Copies the text, and has the button say so. */
export async function copyFrom(button, text) {
  await copy(text);
  const { copied } = document.body.dataset;
  say(copied);
  if (button.textContent === copied) return;
  const label = [...button.childNodes];
  button.textContent = copied;
  setTimeout(() => button.replaceChildren(...label), COPIED_MS);
}

// navigator.clipboard exists only over https and on localhost, and a classroom is neither.
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const focused = document.activeElement;
    const field = Object.assign(element("textarea", text, "unseen"), { readOnly: true });
    focused.after(field);
    field.select();
    document.execCommand("copy");
    field.remove();
    focused.focus();
  }
}
