// The run's score on the slate, what each hint costs, and the card that a result ends on.

import { element, fill } from "../dom.js";

const SQUARES = { true: "hit", false: "miss", null: "bought" };

/** `run` is what snapshot.py's `_run()` gives. */
export function drawScore(parts, run) {
  if (!run || !parts.score) return;
  fill(parts.score, String(run.score));
  fill(parts.worth, run.worth && `+${run.worth}`);
  fill(parts.best, String(run.best ?? ""));
  parts.bestBox.hidden = !run.best;
  for (const button of parts.tools.querySelectorAll("[data-hint]")) {
    const cost = button.disabled ? 0 : run.costs[button.dataset.hint];
    const [price, text] = [button.querySelector(".price"), cost ? `−${cost}` : ""];
    if (price.textContent === text) continue;
    price.textContent = text;
    button.title = cost ? `${parts.tools.dataset.price} ${cost}` : "";
  }
}

/** `card` is a ResultCard of progress.py. */
export function drawResultCard(target, card) {
  if (target.hidden !== !card) target.hidden = !card;
  if (!card) return;
  const [figures, squares, spread] = target.children;
  const figure = ([label, value]) => holding("div", element("dt", label), element("dd", value));
  const countdown = figures.querySelectorAll("[data-part=untilNext]");
  figures.replaceChildren(...Object.entries(card.figures).map(figure), ...countdown);

  const square = (move) => element("i", "", SQUARES[move]);
  const row = ([label, trail]) => [element("b", label), holding("span", ...trail.map(square))];
  squares.replaceChildren(...card.rows.flatMap(row));

  const most = Math.max(...card.spread.map(([, count]) => count));
  const column = ([label, count, isToday]) => {
    const bar = element("td", String(count || ""), isToday ? "today" : "");
    bar.style.setProperty("--share", count / most);
    return holding("tr", element("th", label), bar);
  };
  spread.tBodies[0].replaceChildren(...card.spread.map(column));
  spread.hidden = !card.spread.length;
}

function holding(tag, ...children) {
  const parent = element(tag);
  parent.append(...children);
  return parent;
}
