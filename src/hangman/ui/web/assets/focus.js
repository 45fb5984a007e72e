// Keeps the keyboard's focus on something useful as buttons are disabled and screens change.

const isUsable = (control) => !control.disabled && control.offsetParent !== null;

// `previous` had the focus before the board was drawn again.
export function keepFocus(parts, previous, { hasChangedScene, byPointer }) {
  if (parts.sheet.open || parts.playing.hidden) return;
  const isLost = parts.playing.contains(previous) && !isUsable(previous);
  if (!isLost && !hasChangedScene) return;

  const usable = (part) => [...part.querySelectorAll("button, input")].filter(isUsable);
  if (!parts.card.hidden) return (usable(parts.card)[0] ?? parts.card).focus();
  if (!parts.afterwards.hidden) return usable(parts.afterwards)[0].focus();
  // After a new word or a click, the board itself: on a key, a stray Enter would be a guess.
  if (hasChangedScene || byPointer) return parts.game.focus({ preventScroll: true });
  const neighbours = usable(parts.keys.contains(previous) ? parts.keys : parts.tools);
  const follows = (other) => previous.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
  (neighbours.find(follows) ?? neighbours.at(-1)).focus({ preventScroll: true });
}
