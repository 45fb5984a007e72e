// Ticking words in ticked_words.html. The document gets "ticked" whenever the ticks may have changed.

import "./word-picker.js";

const byId = (id) => document.getElementById(id);
const boxes = () => [...document.querySelectorAll("[name=word]")];

export const tickedWords = () => boxes().filter((box) => box.checked).map((box) => box.value);

document.addEventListener("click", ({ target }) => {
  const wanted = target.closest("[data-tick]")?.dataset.tick;
  if (wanted === "assigned") tick(boxes().filter((box) => "assigned" in box.dataset));
  else if (wanted) tick(atRandom(boxes(), Number(wanted)));
});
document.addEventListener("change", ({ target }) => target.name === "word" && summarise());
document.addEventListener("replaced", summarise);
addEventListener("pageshow", summarise);
summarise();

export function atRandom(items, count = items.length) {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}

function tick(wanted) {
  const all = boxes();
  for (const box of all) box.checked = wanted.includes(box);
  // The ticked words move to the top, where they can be seen.
  const list = document.querySelector("#words .word-choices");
  list.prepend(...all.filter((box) => box.checked).map((box) => box.closest("label")));
  list.scrollTop = 0;
  summarise();
}

function summarise() {
  byId("ticked")?.replaceChildren(tickedWords().length);
  byId("field-name")?.setAttribute("placeholder", byId("words").dataset.name);
  document.dispatchEvent(new Event("ticked"));
}
