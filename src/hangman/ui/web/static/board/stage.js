// The drawing, the hearts and the picture clue.

import { element } from "../dom.js";
import { draw } from "../drawing.js";

/** `drawing` is what snapshot.py's `drawing()` gives. */
export function drawFigure(target, drawing, mood = null) {
  draw(target, { ...drawing, mood });
  target.setAttribute("aria-label", drawing.inWords);
}

export function drawHearts(target, { lives, livesLeft }, { isNew = false } = {}) {
  if (isNew || target.children.length !== lives) {
    const heart = (_, n) => element("i", "", n < livesLeft ? "" : "spent");
    return target.replaceChildren(...Array.from({ length: lives }, heart));
  }
  [...target.children].forEach((heart, n) => {
    if (n < livesLeft) heart.className = "";
    else if (!heart.className) heart.className = "spent breaking";
  });
}

/** `picture` is what snapshot.py's `picture()` gives. `target` names it without describing it. */
export function drawPicture(target, picture) {
  target.hidden = !picture;
  if (target.emoji === picture?.emoji) return;
  target.emoji = picture?.emoji;
  if (!picture) return target.replaceChildren();
  const text = element("span", picture.emoji);
  const count = picture.emoji.match(/\p{Emoji_Presentation}|\p{Extended_Pictographic}/gu)?.length ?? 1;
  text.style.setProperty("--across", picture.emoji.includes("\u200d") ? 1 : Math.ceil(Math.sqrt(count)));
  const image = picture.address && Object.assign(new Image(), { src: picture.address, alt: "" });
  if (image) image.onerror = () => image.replaceWith(text);
  target.replaceChildren(image || text);
}
