// The drawing of “I'll guess your word”. It outlives each answer's new page, so that it can move.

import { drawFigure, drawHearts } from "./board/stage.js";

let figure = null;

function draw() {
  const fresh = document.getElementById("drawing");
  if (!fresh) return;
  const drawing = JSON.parse(fresh.dataset.drawing);
  if (figure) fresh.replaceWith(figure);
  else figure = fresh;
  drawFigure(figure, drawing);
  drawHearts(document.getElementById("hearts"), drawing);
}

draw();
document.addEventListener("replaced", draw);
