// Makes text as large as its box allows, which CSS cannot work out for text that wraps.

const SMALLEST_PX = 11;

/** Sizes the one child of each .fitted box under `root`, up to the box's own font size. */
export function fitAll(root) {
  for (const box of root.querySelectorAll(".fitted")) if (box.offsetParent) fit(box);
}

/** Words stay whole if they can. Then they break anywhere, and as a last resort the box scrolls. */
function fit(box) {
  const largest = Math.floor(parseFloat(getComputedStyle(box).fontSize));
  // A name is better broken than tiny. A word to guess is not.
  const smallestWhole = Math.max(SMALLEST_PX, box.matches(".name") ? Math.floor(largest * 0.45) : 0);
  box.classList.remove("broken");
  box.removeAttribute("tabindex");
  if (shrink(box, smallestWhole, largest)) return;
  box.classList.add("broken");
  if (!shrink(box, SMALLEST_PX, smallestWhole)) box.tabIndex = 0;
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
