// Printing the sheets, or only some: a class needs thirty of a version, but one key.

// Letter, the shorter paper, has 253 mm between the margins. Twenty short words fit in this.
const PAGE_MM = 248;
const PIXELS_A_MM = 96 / 25.4;

const boxes = [...document.querySelectorAll("[data-prints]")];
const button = document.getElementById("print");

button.onclick = () => print();
document.addEventListener("change", showTicked);
addEventListener("pageshow", showTicked);
addEventListener("beforeprint", layOut);
layOut();

// With no network, the offline edition may not have a picture yet.
for (const image of document.querySelectorAll(".paper img")) {
  image.decode().catch(() => image.replaceWith(Object.assign(document.createElement("span"), { className: "emoji", textContent: image.alt })));
}

/** Gives each page a table of its own, since Safari would cut a row in two at the foot of a page. */
function layOut() {
  for (const paper of document.querySelectorAll(".paper:not([hidden])")) {
    const [first, ...later] = paper.querySelectorAll("table");
    first.tBodies[0].append(...paper.querySelectorAll("tbody tr"));
    for (const table of later) table.remove();
    const [, ...laterPages] = rowsByPage(paper, first);
    for (const rows of laterPages) {
      const table = paper.appendChild(first.cloneNode());
      table.append(first.tHead.cloneNode(true));
      table.createTBody().append(...rows);
    }
  }
}

function rowsByPage(paper, table) {
  paper.classList.add("measured");
  const pages = [[]];
  let pageTop = paper.getBoundingClientRect().top;
  for (const row of table.tBodies[0].rows) {
    const { top, bottom } = row.getBoundingClientRect();
    if (bottom - pageTop > PAGE_MM * PIXELS_A_MM) {
      pages.push([]);
      pageTop = top - table.tHead.offsetHeight;
    }
    pages.at(-1).push(row);
  }
  paper.classList.remove("measured");
  return pages;
}

function showTicked() {
  for (const box of boxes) document.getElementById(box.dataset.prints).hidden = !box.checked;
  button.disabled = !document.querySelector(".paper:not([hidden])");
}
