// Shows the fields of the sides that are chosen: none, two players, or so many teams.

import "../page.js"; // which brings back what was typed before a reload

const { form } = document.getElementById("field-word");

function show() {
  const { kind, teams } = form.elements;
  for (const part of form.querySelectorAll("[data-for]")) part.hidden = !part.dataset.for.split(" ").includes(kind.value);
  for (const name of form.querySelectorAll("[data-team]")) name.parentElement.hidden = name.dataset.team > Number(teams.value);
}

form.addEventListener("change", show);
show();

// Whoever has just typed their name means to send the word.
form.elements.sender.onkeydown = (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  form.querySelector("button[value=make]").click();
};
