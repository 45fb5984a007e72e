// What teams add to a projected board: the scores, whose turn it is, and the podium.
// `turns` is what snapshot.py's `_turns()` gives.

import { isSoundOn } from "../board/controls.js";
import { parts, send } from "../board/main.js";
import { project } from "../board/projector.js";
import { drawPicture } from "../board/stage.js";
import { element, fill, ignoreSecondTap, unspoken } from "../dom.js";
import { celebrate, playSound } from "../effects.js";

const banner = parts.headline.closest(".status");

for (const kind of ["end", "again"]) parts[kind].onclick = () => send(kind);
project(draw);

function draw({ turns, prompt }, { isNew, isNewStage }) {
  const { team, ending } = turns;
  parts.game.classList.toggle("finished", Boolean(ending));
  parts.ending.hidden = !ending;
  parts.end.hidden = Boolean(ending);
  banner.dataset.team = team ?? "";
  fill(parts.headline, prompt);
  drawScores(turns, { isNew });
  if (!ending || !isNew) return;
  drawEnding(turns);
  if (isNewStage) cheer();
}

/** Points that were just won float up from the score, unless `isNew`. */
function drawScores({ teams, team: turn }, { isNew }) {
  const { scores } = parts;
  if (isNew) scores.replaceChildren(...teams.map(teamCard));
  scores.dataset.count = teams.length;
  scores.classList.toggle("many", teams.length > 2);
  for (const team of teams) {
    const card = scores.children[team.team];
    const score = card.querySelector(".score");
    const gain = team.score - Number(score.textContent);
    if (team.team === turn) card.setAttribute("aria-current", "true");
    else card.removeAttribute("aria-current");
    fill(score, String(team.score));
    fill(card.querySelector(".unseen"), team.inWords);
    if (gain) card.querySelector(".gain")?.remove();
    if (gain > 0) card.append(unspoken(element("span", `+${gain}`, "gain")));
  }
}

/** A team in its colour: the mascot, the name and the score. */
function teamCard(team) {
  const card = element("li", "", "team");
  const mascot = element("div", "", "picture");
  const name = element("div", "", "fitted name");
  const score = element("b", team.score, "score");
  card.dataset.team = team.team;
  [mascot, score].forEach(unspoken);
  name.translate = false;
  name.append(element("bdi", team.name));
  drawPicture(mascot, team.mascot);
  card.append(name, mascot, score, element("span", team.inWords, "unseen"));
  return card;
}

function drawEnding({ teams, ending }) {
  const ranked = [...teams].sort((a, b) => a.place - b.place);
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

function step(team, rank) {
  const card = teamCard(team);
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
