// Ticking the words of a new set, and keeping the form's summaries in step.

import "./word-picker.js";

const byId = (id) => document.getElementById(id);
const boxes = () => [...document.querySelectorAll("[name=word]")];

document.addEventListener("click", ({ target }) => {
  const wanted = target.closest("[data-tick]")?.dataset.tick;
  if (wanted !== undefined) tickAtRandom(Number(wanted));
});
for (const event of ["change", "replaced"]) document.addEventListener(event, summarise);
addEventListener("pageshow", summarise);
summarise();

function tickAtRandom(count) {
  const [all, left] = [boxes(), boxes()];
  for (const box of all) box.checked = false;
  for (let n = 0; n < count; n += 1) {
    left.splice(Math.floor(Math.random() * left.length), 1)[0].checked = true;
  }
  // The ticked words move to the top, where they can be seen.
  const list = document.querySelector(".word-choices");
  list.prepend(...all.filter((box) => box.checked).map((box) => box.closest("label")));
  list.scrollTop = 0;
  summarise();
}

function summarise() {
  byId("ticked").textContent = boxes().filter((box) => box.checked).length;
  byId("field-name").placeholder = byId("words").dataset.name;
  // The hints and the lives are always named, and any other rule once it is changed.
  byId("rules-in-brief").textContent = [...byId("rules").querySelectorAll("select")]
    .filter((select, place) => place < 2 || !select.selectedOptions[0].defaultSelected)
    .map((select) => `${select.labels[0].textContent}: ${select.selectedOptions[0].text}`)
    .join(" · ");
}
