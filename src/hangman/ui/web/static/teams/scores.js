// The scores and whose turn it is, on a projected board. `turns` is what snapshot.py's `team_scores()` gives.

import { parts } from "../board/main.js";
import { drawPicture } from "../board/stage.js";
import { element, fill, unspoken } from "../dom.js";

export const banner = parts.headline.closest(".status");

/** With no `turns`, there is only the headline. */
export function drawTurns({ turns, prompt }, { isNew }) {
  banner.dataset.team = turns?.team ?? "";
  fill(parts.headline, prompt);
  parts.scores.hidden = !turns;
  if (turns) drawScores(turns, { isNew });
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
export function teamCard(team) {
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
