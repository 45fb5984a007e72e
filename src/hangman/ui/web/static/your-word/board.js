// What a typed word adds to a projected board: the snowman switch, and asking for the next word.

import { parts, send } from "../board/main.js";
import { project } from "../board/projector.js";
import { fill } from "../dom.js";
import "./secret.js";

const HAS_KEYBOARD = matchMedia("(any-pointer: fine)");

const { nextWord } = parts;
let scene;
let isSending = false;

parts.message.after(parts.outcome);
project(draw, () => nextWord.requestSubmit());

function draw(next, { isNewStage, isNew }) {
  scene = next;
  const { board } = scene;
  parts.game.classList.toggle("hinted", board.hintsAllowed.length > 0);
  parts.snowman.setAttribute("aria-pressed", board.drawing.theme === "snowman");
  if (!isNew && !isNewStage) return;
  fill(parts.whose, scene.nextPrompt);
  nextWord.reset();
  nextWord.hidden = !board.result;
  fill(parts.problem, null);
  // After the board has placed the focus. A touch screen's keyboard would cover the answer.
  if (board.result && HAS_KEYBOARD.matches) queueMicrotask(() => nextWord.elements.word.focus());
}

/** Gives the reason if it was refused. Otherwise the board follows. */
async function post(fields) {
  try {
    const reply = await fetch("./your-word", { method: "POST", body: new URLSearchParams(fields) });
    if (reply.ok) return send("look");
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    return page.querySelector("[role=alert]").textContent;
  } catch {
    return document.body.dataset.away;
  }
}

nextWord.onsubmit = async (event) => {
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  const problem = await post(new FormData(nextWord));
  fill(parts.problem, problem);
  fill(parts.whose, problem ? null : scene.nextPrompt);
  isSending = false;
};
parts.snowman.onclick = () => {
  post({ do: "switch", theme: scene.board.drawing.theme === "snowman" ? "gallows" : "snowman" });
};
