// What the team game adds to a projected board: ending it, the podium, and playing again.

import { isSoundOn } from "../board/controls.js";
import { parts, send } from "../board/main.js";
import { banner, project, teamCard } from "../board/projector.js";
import { drawPicture } from "../board/stage.js";
import { element, fill, ignoreSecondTap, unspoken } from "../dom.js";
import { celebrate, playSound } from "../effects.js";

for (const kind of ["end", "again"]) parts[kind].onclick = () => send(kind);
project(draw);

function draw({ turns, ending }, { isNew, isNewStage }) {
  parts.game.classList.toggle("finished", Boolean(ending));
  parts.ending.hidden = !ending;
  parts.end.hidden = Boolean(ending);
  if (!ending || !isNew) return;
  drawEnding(turns.teams, ending);
  if (isNewStage) cheer();
}

function drawEnding(teams, ending) {
  const ranked = [...teams.entries()].sort(([, a], [, b]) => a.place - b.place);
  parts.podium.replaceChildren(...ranked.map(step));
  parts.podium.style.setProperty("--count", teams.length);
  parts.toRevise.replaceChildren(...ending.toRevise.map(wordToRevise));
  parts.toRevise.hidden = !ending.toRevise.length;
  parts.ending.classList.toggle("stacked", teams.length > 3 || ending.toRevise.length > 8);
  fill(parts.note, ending.note);
}

function cheer() {
  ignoreSecondTap(parts.ending);
  if (isSoundOn(parts)) playSound("won");
  [parts.podium.firstElementChild, banner].forEach(celebrate);
}

function step([number, team], rank) {
  const card = teamCard(team, number);
  card.value = card.dataset.place = team.place;
  card.style.setProperty("--place", team.place);
  card.style.setProperty("--rise", 0.5 ** (team.place - 1));
  // The best stands in the middle, and the others on either side by turns.
  card.style.order = rank % 2 ? -rank : rank;
  const place = element("div", "", "place");
  place.append(element("span", team.place));
  card.prepend(place);
  return card;
}

function wordToRevise({ word, lang, clue, clueLang, picture }) {
  const item = element("li");
  const drawing = unspoken(element("div", "", "picture"));
  const words = element("p");
  drawPicture(drawing, picture);
  words.append(Object.assign(element("strong", word), { lang }), " ");
  if (clue) words.append(Object.assign(element("bdi", clue), { lang: clueLang ?? "" }));
  item.append(drawing, words);
  return item;
}
