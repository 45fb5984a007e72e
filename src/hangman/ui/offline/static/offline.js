// What every screen does in the offline edition: it keeps the worker running, asks the browser to
// keep the data, and lets a new build in between rounds, or at once for a link that needs it.

const IN_USE = `hangman ${new URL("./", location.href).pathname} in use`;
const AWAKE_MS = 20_000; // browsers stop a worker after 30 idle seconds
const UPDATE_MS = 3600_000;
const OPENS_A_LINK = /#.|[?&]code=|\/(list|hand-in|code)$/;

const workers = navigator.serviceWorker;

// A worker that is kept busy would also keep the next build out.
setInterval(() => document.hidden || refusesLink() || workers.controller?.postMessage("stay"), AWAKE_MS);

// Storage and installing

const show = (id, isShown) => document.getElementById(id)?.toggleAttribute("hidden", !isShown);

// Every browser on an iPhone or iPad is Safari inside, and has this vendor.
const isApple = navigator.vendor.startsWith("Apple");
const isInstalled = matchMedia("(display-mode: standalone)").matches;

/** data-apple says where a note is true: in Apple's "browser", in the installed "app", or both. */
function showAppleNotes() {
  const notes = document.querySelectorAll(`[data-apple~=${isInstalled ? "app" : "browser"}]`);
  for (const note of notes) note.hidden = !isApple;
}
showAppleNotes();
document.addEventListener("replaced", showAppleNotes);

async function askToKeepData({ again = false } = {}) {
  const warnUnless = (isKept) => show("may-be-cleared", !isKept && !isApple);
  warnUnless(await navigator.storage.persisted());
  // Firefox puts the question to the player, who must not get it on every page.
  if (sessionStorage.getItem("hangman-asked") && !again) return;
  sessionStorage.setItem("hangman-asked", "yes");
  warnUnless(await navigator.storage.persist());
}
askToKeepData();
addEventListener("appinstalled", () => askToKeepData({ again: true }));

addEventListener("beforeinstallprompt", (offer) => {
  show("install", true);
  document.getElementById("install")?.addEventListener("click", () => {
    show("install", false);
    offer.prompt();
  });
});

// A new build. Each tab that is in use holds a shared lock, so the lock is free only when none is.

let leave = null;
let lastLock = Promise.resolve();
const showsProblem = () => Boolean(document.querySelector("main > [role=alert]"));
// A page that shows only a problem counts too: the old build's files may be gone from the host.
let isBetweenRounds = showsProblem();

/** A link that this build cannot read may come from a newer one, so it waits for no other tab. */
const refusesLink = () => showsProblem() && OPENS_A_LINK.test(location.href);

function setInUse(isInUse) {
  if (isInUse && !leave) {
    const left = new Promise((resolve) => (leave = resolve));
    lastLock = navigator.locks.request(IN_USE, { mode: "shared" }, () => left);
  } else if (!isInUse && leave) {
    leave();
    leave = null;
    lastLock.then(letNewBuildIn);
  }
}

async function letNewBuildIn() {
  const { installing, waiting } = (await workers.getRegistration()) ?? {};
  show("updating", Boolean(installing ?? waiting));
  if (refusesLink()) return waiting?.postMessage("take over");
  if (!waiting || !isBetweenRounds) return;
  navigator.locks.request(IN_USE, { ifAvailable: true }, (lock) => lock && waiting.postMessage("take over"));
}

function isUntouched({ result, keyboard, wrongWords }) {
  return !result && !wrongWords.length && keyboard.unused.length === keyboard.rows.join("").length;
}

setInUse(Boolean(document.querySelector("main form, [data-testid=word]")));
document.addEventListener("scene", ({ detail }) => {
  isBetweenRounds = isUntouched(detail.board);
  setInUse(!isBetweenRounds);
});
workers.oncontrollerchange = () => {
  // A link that was pasted is still in its form. Reloading would ask whether to send that again.
  const form = refusesLink() && document.querySelector("#collect [name=pasted], main [name=code]")?.form;
  if (form) form.requestSubmit();
  else location.reload();
};

workers.ready.then((registration) => {
  const update = () => registration.update().catch(() => {});
  function watch() {
    registration.installing?.addEventListener("statechange", letNewBuildIn);
    letNewBuildIn();
  }
  function look() {
    if (refusesLink()) update();
    watch();
  }
  registration.onupdatefound = watch;
  document.addEventListener("replaced", look);
  look();
  // The browser looks for a new build at each page load, and a board may stay open for days.
  setInterval(update, UPDATE_MS);
});
