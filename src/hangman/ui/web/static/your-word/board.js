// What a typed word adds to a projected board: the snowman switch, and asking for the next word.

import { keepFocus } from "../board/focus.js";
import { parts, send } from "../board/main.js";
import { project } from "../board/projector.js";
import { fill, say } from "../dom.js";
import { drawTurns } from "../teams/scores.js";
import "./secret.js";

const { asking, nextWord } = parts;
let scene;
let isSending = false;

project(draw);

function draw(next, change) {
  if (!change.isNew && next.moves < scene.moves) say(next.board.word.inWords);
  scene = next;
  drawTurns(scene, change);
  parts.snowman.setAttribute("aria-pressed", scene.board.drawing.theme === "snowman");
  parts.otherWord.hidden = Boolean(scene.board.result);
  if (change.isNew) asking.close();
}

function ask() {
  parts.menu.close();
  fill(parts.whose, scene.nextPrompt ?? parts.whose.dataset.usual);
  fill(parts.problem, null);
  nextWord.elements.replacing.value = scene.board.id;
  asking.showModal();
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

parts.next.onclick = parts.otherWord.onclick = ask;
// Before the board's own listener, which would leave the result.
addEventListener(
  "keydown",
  (event) => {
    const isOnBoard = [parts.next, parts.game, parts.typing, document.body].includes(event.target);
    if (event.key !== "Enter" || !isOnBoard) return;
    event.stopPropagation();
    event.preventDefault();
    if (scene.board.result && !event.repeat) ask();
  },
  true,
);

nextWord.onsubmit = async (event) => {
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  fill(parts.problem, await post(new FormData(nextWord)));
  isSending = false;
};
asking.onclose = () => {
  nextWord.reset();
  keepFocus(parts, null, { isNew: true, hasEnded: Boolean(scene.board.result) });
};
parts.snowman.onclick = () => {
  post({ do: "switch", theme: scene.board.drawing.theme === "snowman" ? "gallows" : "snowman" });
};
