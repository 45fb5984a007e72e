// The row of teams. `teams` is what team_snapshot.py gives under that name.

import { drawPicture } from "../board/stage.js";
import { element, fill } from "../dom.js";

/** A team in its colour: the mascot, the name and the score. */
export function teamCard(team) {
  const card = element("li", "", "team");
  const mascot = element("div", "", "picture");
  const name = element("div", "", "fitted name");
  const score = element("b", team.score, "score");
  card.dataset.team = team.team;
  mascot.ariaHidden = score.ariaHidden = "true";
  name.translate = false;
  name.append(element("bdi", team.name));
  drawPicture(mascot, team.mascot);
  card.append(name, mascot, score, element("span", team.inWords, "unseen"));
  return card;
}

/** Points that were just won float up from the score, unless `isNew`. */
export function drawScores(target, teams, turn, { isNew }) {
  if (isNew) target.replaceChildren(...teams.map(teamCard));
  target.dataset.count = teams.length;
  target.classList.toggle("many", teams.length > 2);
  for (const team of teams) {
    const card = target.children[team.team];
    const score = card.querySelector(".score");
    const gain = team.score - Number(score.textContent);
    card.ariaCurrent = team.team === turn ? "true" : null;
    fill(score, String(team.score));
    fill(card.querySelector(".unseen"), team.inWords);
    if (gain) card.querySelector(".gain")?.remove();
    if (gain > 0) card.append(Object.assign(element("span", `+${gain}`, "gain"), { ariaHidden: "true" }));
  }
}
