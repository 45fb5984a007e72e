// Each correction is stored in the background. Of the page that comes back only the parts with
// data-follows are taken, so the field that is being typed in is never disturbed.
// A field's data-press names the button that a change presses, and data-enter the one for Enter.

import { showWhenBusy } from "./busy.js";
import { element, say } from "./dom.js";

const TYPING_PAUSE_MS = 600;

const form = document.getElementById("editor");
let timer;
let sending = Promise.resolve();
let isLeaving = false;
let unconfirmed = null;

showWhenBusy();
showNamedRow();
addEventListener("hashchange", showNamedRow);
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
addEventListener("pagehide", () => {
  if ((timer || unconfirmed) && !isLeaving) navigator.sendBeacon(form.getAttribute("action"), changedRows());
});

form.addEventListener("input", ({ target }) => {
  const row = target.closest(".list-row");
  if (row && target.type !== "checkbox") tick(row); // whoever corrects a row wants it played
  if (row || target.name === "name") keepAfter(target.type === "checkbox" ? 0 : TYPING_PAUSE_MS);
});

// A row that has been typed in offers fields for a sentence and other answers. They stay, so that no row moves under a finger.
form.addEventListener("focusin", ({ target }) => {
  if (target.matches(".word, .clue")) target.closest(".list-row")?.classList.add("opened");
});

form.addEventListener("change", ({ target }) => press(target.dataset.press));

form.addEventListener("click", ({ target }) => {
  const row = target.closest("[data-swap]")?.closest(".list-row");
  if (!row) return;
  const [word, clue] = row.querySelectorAll(".word, .clue");
  [word.value, clue.value] = [clue.value, word.value];
  tick(row);
  keepAfter(0);
});

form.addEventListener("keydown", (event) => {
  const field = event.target;
  if (event.key !== "Enter" || event.isComposing || !field.matches("input")) return;
  event.preventDefault();
  press(field.dataset.enter);
  const row = field.closest(".list-row");
  if (!row || !field.className) return;
  if (row.nextElementSibling) row.nextElementSibling.querySelector(field.matches(".answers, .sentence") ? ".word" : `.${field.className}`).focus();
  else document.getElementById("add-row").focus();
});

form.addEventListener("submit", () => {
  clearTimeout(timer); // the form takes the corrections with it
  isLeaving = true;
});

// The server takes only what differs from a field's was- twin, so one window cannot undo what
// another did. A field that went back to its twin's value is compared with what was last sent.
form.addEventListener("formdata", ({ formData }) => {
  for (const twin of unconfirmed ? twins() : []) {
    const name = twin.name.slice("was-".length);
    if (formData.get(name) !== formData.get(twin.name)) continue;
    if (unconfirmed.has(name)) formData.set(twin.name, unconfirmed.get(name));
    else formData.delete(twin.name);
  }
});

function twins() {
  return form.querySelectorAll("[name^=was-]");
}

/** Once the server has what was sent, that is what later typing is compared with. */
function markStored(body) {
  for (const twin of twins()) {
    const value = body.get(twin.name.slice("was-".length));
    twin.disabled = value === null;
    twin.value = value ?? "";
  }
}

function corrections() {
  const body = new URLSearchParams(new FormData(form));
  body.set("do", "keep");
  return body;
}

/** A beacon may carry only 64 kB. */
function changedRows() {
  const body = corrections();
  for (const row of form.querySelectorAll(".list-row")) {
    const names = [...row.querySelectorAll("input:not([type=hidden])")].map(({ name }) => name);
    if (names.some((name) => body.get(name) !== body.get(`was-${name}`))) continue;
    names.forEach((name) => [name, `was-${name}`].forEach((each) => body.delete(each)));
  }
  return body;
}

function press(id) {
  if (id) form.requestSubmit(document.getElementById(id));
}

function tick(row) {
  row.querySelector("[type=checkbox]").checked = true;
}

function keepAfter(milliseconds) {
  clearTimeout(timer);
  isLeaving = false; // a page that is typed in was not left after all
  timer = setTimeout(() => {
    timer = null;
    sending = sending.then(keep);
  }, milliseconds);
}

async function keep() {
  if (isLeaving) return;
  const body = (unconfirmed = corrections());
  let trouble = document.body.dataset.away;
  try {
    const response = await fetch(form.getAttribute("action"), { method: "POST", body });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    trouble = response.ok ? null : (page.querySelector("[role=alert]")?.textContent ?? trouble);
    if (response.ok) {
      unconfirmed = null;
      markStored(body);
      follow(page);
    } else if (response.status === 400 && page.querySelector("[name=layout]")?.value !== body.get("layout")) {
      press("keep"); // another window changed every row: show them, with this window's typing
    }
  } catch {
    // The next change, or any button, sends the same rows again.
  }
  if (!isLeaving) showTrouble(trouble);
}

function follow(page) {
  const news = [];
  for (const fresh of page.querySelectorAll("[data-follows]")) {
    const old = document.getElementById(fresh.id);
    if (!old || old.isEqualNode(fresh) || isBeingTypedIn(old)) continue;
    const focused = document.activeElement;
    const top = focused.getBoundingClientRect().top;
    old.replaceWith(fresh);
    if (focused.closest(".list-row")) scrollBy(0, focused.getBoundingClientRect().top - top);
    if (fresh.matches("p")) news.push(fresh.textContent);
  }
  if (news.length) say(news.join(" "));
}

/** A row's accepted answers follow its word, unless they have the focus or unsent typing. */
function isBeingTypedIn(part) {
  const field = part.querySelector(".answers");
  return Boolean(field) && (field === document.activeElement || field.value !== part.querySelector("[name^=was-]").value);
}

function showTrouble(text) {
  document.querySelector(".problem.floating")?.remove();
  if (!text) return;
  const problem = element("p", text, "problem floating");
  problem.setAttribute("role", "alert");
  document.querySelector("main").append(problem);
}

/** The address may end in #faulty, #left-out or a row's id. */
function showNamedRow() {
  const name = location.hash.slice(1);
  if (!/^(faulty|left-out|row-\d+)$/.test(name)) return;
  const row = form.querySelector(`.remark.${name}, #${name}`)?.closest(".list-row");
  row?.scrollIntoView({ block: "center" });
  row?.querySelector(name === "left-out" ? "[type=checkbox]" : ".word").focus();
  // Or the next button that leads to this very address would only scroll.
  history.replaceState(null, "", location.pathname + location.search);
}
