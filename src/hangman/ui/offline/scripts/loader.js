// The first visit: installs the game's worker, shows how far its download is, and hands over.

const ROOT = new URL("../", import.meta.url);
const HANDED_OVER = "hangman-handed-over";
const DOWNLOAD_SHARE = 0.9; // the rest of the bar is Python's start
const AWAKE_MS = 10_000; // Firefox stops a worker that hears nothing, even while it installs

const { dataset } = document.body;
const bar = document.querySelector("main:not([hidden]) progress");

for (const button of document.querySelectorAll(".again")) button.onclick = () => location.reload();
if (!dataset.problem) install();

async function install() {
  new BroadcastChannel(`hangman ${ROOT.pathname} loading`).onmessage = ({ data }) => {
    if (data.problem) dataset.problem = data.problem;
    else bar.value = data.share * DOWNLOAD_SHARE;
  };
  try {
    const registration = await navigator.serviceWorker.register(`${ROOT}worker.js`, { type: "module" });
    // An earlier build passes a screen that it does not know on to the host, and so to this page.
    if (navigator.serviceWorker.controller) await registration.update();
    if (await isActivated(registration)) handOver();
    else dataset.problem ??= "unreachable";
  } catch (error) {
    console.error(error);
    dataset.problem = navigator.onLine ? "unsupported" : "unreachable";
  }
}

function isActivated(registration) {
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  setInterval(() => worker.postMessage("stay"), AWAKE_MS);
  return new Promise((resolve) => {
    worker.onstatechange = () => {
      if (worker.state === "installed") worker.postMessage("take over");
      if (worker.state === "activated") resolve(true);
      if (worker.state === "redundant") resolve(false);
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
  const screen = location.pathname.slice(ROOT.pathname.length).replace(/\/?(index\.html)?$/, "");
  if (ROOT.pathname + screen === location.pathname) location.reload();
  else location.replace(ROOT + screen + location.search + location.hash);
}
