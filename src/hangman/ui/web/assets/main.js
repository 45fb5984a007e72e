// The board: turns taps and keys into moves. It holds no rule and never knows the answer early.

import { copy } from "./clipboard.js";
import { Connection } from "./connection.js";
import { keepFocus } from "./focus.js";
import { View } from "./view.js";
import { translateWidgets } from "./widgets.js";

const COPIED_MS = 1500;

const root = Object.assign(document.createElement("div"), { className: "hm" });
root.innerHTML = await (await fetch(new URL("board.html", import.meta.url))).text();
const view = new View(root);
const { parts } = view;

let page = null; // what Streamlit last sent: labels, and which board the address asks for
let trigger = null;
let picture = {};
let hadOutage = false;

const connection = new Connection({
  hello: () => ({
    // A finished challenge stays in the address until Streamlit has caught up.
    code: picture.mode && picture.mode !== "challenge" ? null : page.code,
    class: page.class,
    locale: page.locale,
    timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    showing: picture.board?.id,
  }),
  onReply: show,
  onLine: (isUp) => {
    parts.offline.hidden = isUp;
    hadOutage ||= !isUp;
  },
});

// Streamlit calls this again whenever its data changes.
export function mount({ parentElement, data: [data], setTriggerValue }) {
  const before = page;
  page = data;
  trigger = setTriggerValue;
  if (root.parentNode !== parentElement) parentElement.append(root);
  document.documentElement.dataset.ready = ""; // see shell.py
  document.documentElement.lang = page.uiLang;
  translateWidgets(page.isPlaying ? null : page.labels);
  parts.language.lang = page.otherLang;
  view.label(page.labels);
  parts.playing.hidden = !page.isPlaying;
  parts.back.hidden = page.isPlaying;
  if (!before || before.code !== page.code || before.class !== page.class) {
    picture = {};
    connection.restart();
  }
  showTitle();
  if (history.state?.postponed) {
    trigger(...history.state.postponed);
    history.replaceState(null, "");
  }
  if (before && before.isPlaying !== page.isPlaying) {
    root.scrollIntoView();
    if (page.isPlaying) keepFocus(parts, document.activeElement, { hasChangedScene: true });
    else parts.back.focus();
  }
}

// After an outage Streamlit may take a minute to call again, and then drops the first thing it
// is told. A reload is surer, and safe once the board has its own line back.
function tellStreamlit(name, value) {
  if (!hadOutage) return trigger(name, value);
  if (!parts.offline.hidden) return;
  history.replaceState({ postponed: [name, value] }, "");
  location.reload();
}

function show(reply, move) {
  if (!reply.mode && !reply.error) return;
  const before = picture;
  const focused = document.activeElement;
  const byPointer = !focused.matches(":focus-visible");
  picture = reply;
  // Where the address or the mode leads away from ordinary play, offer the way back.
  picture.isDetour = Boolean(page.code || page.class || reply.error || !(reply.board || reply.form));
  view.draw(picture);
  showTitle();
  if (move?.form && !reply.refused) parts[move.form].reset();
  const scene = ({ board, form }) => `${board?.id} ${board?.status} ${form}`;
  const hasChangedScene = scene(before) !== scene(picture);
  keepFocus(parts, focused, { hasChangedScene, byPointer });
  if (reply.spoken) view.say(reply.spoken);
  else if (hasChangedScene) view.say(introduction());
  if (before.mode === "challenge" && picture.mode !== "challenge") tellStreamlit("go", "play");
}

function showTitle() {
  parts.title.textContent = (page.isPlaying && picture.title) || page.labels.title;
}

function introduction() {
  const { board, summary, prompt, error } = picture;
  const sentences = [error, summary, prompt, board?.category, board?.cellsInWords, board?.result];
  return sentences
    .filter(Boolean)
    .map((sentence) => (/[.!?]$/.test(sentence) ? sentence : `${sentence}.`))
    .join(" ");
}

function send(kind, details = {}) {
  const awaitsRound = connection.awaits("next", "abandon", "join", "word");
  if (awaitsRound && kind !== "guess") return;
  connection.send({ do: kind, round: awaitsRound ? null : picture.board?.id, ...details });
}

function leave() {
  if (page.code || page.class) tellStreamlit("go", "play");
  else tellStreamlit(picture.error ? "unfiltered" : "normal", true);
}

async function copyFrom(button) {
  await copy(button.dataset.copy);
  view.say(page.labels.copied);
  if (button.dataset.copied) return;
  button.dataset.copied = button.textContent;
  button.textContent = page.labels.copied;
  setTimeout(() => {
    button.textContent = button.dataset.copied;
    delete button.dataset.copied;
  }, COPIED_MS);
}

// On the document, because the panels have these buttons too.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.dataset.copy) copyFrom(button);
  // Full screen leaves out the results, and an address that may hold the teacher's key.
  if (button?.hasAttribute("data-project")) button.closest(".hm-invitation").requestFullscreen?.();
});

root.addEventListener("click", (event) => {
  if (event.target === parts.sheet) return parts.sheet.close();
  const { key, hint, go, do: kind } = event.target.closest("button")?.dataset ?? {};
  if (key) send("guess", { text: key });
  if (hint) send(hint, { bought: picture.board.bought });
  if (kind) send(kind);
  if (go) tellStreamlit("go", go);
});
parts.next.onclick = () => send("next");
parts.leave.onclick = leave;
parts.language.onclick = () => tellStreamlit("language", true);
parts.dismiss.onclick = () => view.dismissNotice();
parts.solve.onclick = () => {
  view.showSolveForm(true);
  parts.solveForm.elements.text.focus();
};
parts.solveForm.onreset = () => {
  view.showSolveForm(false);
  parts.solve.focus();
};
parts.solveForm.onkeydown = (event) => {
  if (event.key === "Escape") parts.solveForm.reset();
};
for (const [form, kind] of [["solveForm", "guess"], ["wordForm", "word"], ["nicknameForm", "join"]]) {
  parts[form].onsubmit = (event) => {
    event.preventDefault();
    send(kind, { ...Object.fromEntries(new FormData(parts[form])), form });
  };
}

// In the capture phase, ahead of Streamlit, which has shortcuts of its own on R and C.
window.addEventListener(
  "keydown",
  (event) => {
    const isTyping = event.target.closest?.("input, textarea, select, [contenteditable]");
    const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
    if (isTyping || isShortcut || !page?.isPlaying || !picture.board || parts.sheet.open) return;
    const isLetter = /^\p{L}\p{M}*$/u.test(event.key);
    const isPress = event.key === "Enter" || event.key === " ";
    // The guess that ends the round may still be on its way.
    const mayBeOver = picture.next || connection.awaits("guess");
    const goesOn = isPress && mayBeOver && !event.target.closest?.("button");
    // A key held down would run on from one button to the next.
    if (!isLetter && event.key !== "?" && !goesOn && !(isPress && event.repeat)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (isLetter) send("guess", { text: event.key });
    else send(goesOn ? "next" : "clue");
  },
  true,
);
