// The first visit: fetches the game with a progress bar, installs its worker, and hands over.

import { ROOT, fetchEssentials } from "./files.js";

const HANDED_OVER = "hangman-handed-over";
const DOWNLOAD_SHARE = 0.9; // the rest of the bar is Python's start

const { dataset } = document.body;
const bar = document.querySelector("main:not([hidden]) progress");

for (const button of document.querySelectorAll("button")) button.onclick = () => location.reload();
if (!dataset.problem) install();

async function install() {
  try {
    await fetchEssentials((share) => (bar.value = share * DOWNLOAD_SHARE));
  } catch (error) {
    const problems = { QuotaExceededError: "full", SecurityError: "unsupported" };
    return (dataset.problem = problems[error.name] ?? "unreachable");
  }
  try {
    await activated(await navigator.serviceWorker.register(`${ROOT}worker.js`, { type: "module" }));
    handOver();
  } catch (error) {
    console.error(error);
    dataset.problem = navigator.onLine ? "unsupported" : "unreachable";
  }
}

function activated(registration) {
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  return new Promise((resolve, reject) => {
    worker.onstatechange = () => {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject(new Error("The worker was not installed."));
    };
    worker.onstatechange();
  });
}

/** This page stays on screen until the worker has the game's own page ready. */
function handOver() {
  // A browser that bypasses its workers would bring us back here for ever.
  const recent = JSON.parse(sessionStorage.getItem(HANDED_OVER) ?? "[]").filter((at) => Date.now() - at < 10_000);
  if (recent.length >= 3) throw new Error("The worker is bypassed.");
  sessionStorage.setItem(HANDED_OVER, JSON.stringify([...recent, Date.now()]));
  // The host has a folder for each screen, while the game's addresses end in no slash.
  const screen = (location.origin + location.pathname).slice(ROOT.length).replace(/\/?(index\.html)?$/, "");
  const address = ROOT + screen + location.search + location.hash;
  if (ROOT + screen === location.origin + location.pathname) location.reload();
  else location.replace(address);
}
