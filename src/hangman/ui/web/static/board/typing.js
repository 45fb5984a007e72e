// Letters from a real keyboard: typed directly, with AltGr, by dead key or through an IME.

const LETTER = /\p{L}\p{M}*/gu;
const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);

/**
 * `field` is an unseen input: browsers compose letters only while a text field has the focus.
 * `onLetter(letter)` gets each letter. `onKey(event)` gets the other keys that are no shortcut of
 * the browser's. Neither is called while the player types in another field or in a dialog.
 */
export function watchTyping(field, { onLetter, onKey }) {
  document.addEventListener("keydown", (event) => {
    if (isElsewhere(event.target, field) || event.isComposing || isShortcut(event)) return;
    if (event.key === "Dead" || event.key === "Process" || event.keyCode === 229) {
      field.focus({ preventScroll: true });
    } else if (event.key?.match(LETTER)?.[0] === event.key) {
      event.preventDefault();
      if (!event.repeat) onLetter(event.key);
    } else {
      onKey(event);
    }
  });

  function takeText() {
    const letters = field.value.normalize("NFC").match(LETTER) ?? [];
    const hasApostrophe = /['’]/.test(field.value);
    field.value = "";
    // On some layouts the apostrophe is a dead key too.
    if (hasApostrophe) field.dispatchEvent(new KeyboardEvent("keydown", { key: "'", bubbles: true }));
    // A dead key followed by a space gives its bare accent, and some of those count as letters.
    for (const letter of letters) if (!/\p{Lm}/u.test(letter)) onLetter(letter);
  }
  field.addEventListener("compositionend", takeText);
  field.addEventListener("input", (event) => event.isComposing || takeText());
  for (const kind of ["paste", "drop"]) field.addEventListener(kind, (event) => event.preventDefault());
}

function isElsewhere(target, field) {
  if (document.querySelector("dialog[open]")) return true;
  return target !== field && Boolean(target.closest?.("input, textarea, select"));
}

function isShortcut(event) {
  if (event.metaKey) return true;
  if (event.getModifierState("AltGraph")) return false;
  // Windows may report AltGr as Ctrl and Alt, and a Mac's Option key is its AltGr.
  const mayBeAltGr = event.altKey && (event.ctrlKey || IS_APPLE);
  if (mayBeAltGr && (event.key === "Dead" || event.key.codePointAt(0) > 127)) return false;
  return event.ctrlKey || event.altKey;
}
