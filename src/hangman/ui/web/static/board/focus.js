// Where the focus goes, so that Enter and Space press only a button that the player moved to.

const HAS_KEYBOARD = matchMedia("(any-pointer: fine)");

/** Takes the focus off any button. On a phone a text field would scroll or zoom the page. */
export function focusBoard({ typing, game }) {
  (HAS_KEYBOARD.matches ? typing : game).focus({ preventScroll: true });
}

/** After drawing, `focused` may be disabled or hidden. Someone using Tab goes on from near it. */
export function keepFocus(parts, focused, { isNew, hasEnded }) {
  if (document.querySelector("dialog[open]")) return;
  if (hasEnded) return (parts.next.hidden ? parts.game : parts.next).focus({ preventScroll: true });
  if (isNew) return focusBoard(parts);
  // These two are never hidden, and asking would make the browser lay the page out twice.
  if (focused === parts.typing || focused === parts.game) return;
  if (!parts.game.contains(focused) || (!focused.disabled && focused.offsetParent)) return;
  const keys = [...parts.keys.querySelectorAll("button")];
  const place = keys.indexOf(focused);
  const next = [...keys.slice(place), ...keys].find((key) => !key.disabled);
  if (place >= 0 && next) next.focus();
  else focusBoard(parts);
}
