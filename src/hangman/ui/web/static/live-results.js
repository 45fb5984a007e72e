// Keeps a teacher's page up to date. It asks for the page again with the checksum of what it
// shows, and the server answers with nothing at all until the results have changed.

const PAUSE_MS = 1500;
const PATIENCE_MS = 15_000;
const UNCHANGED = 204;
const NO_LONGER_OURS = [403, 410];

const status = () => document.getElementById("live");

let isPressing = false;
addEventListener("pointerdown", () => (isPressing = true));
for (const event of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(event, () => (isPressing = false));
}

// While a form is on its way, a reload would cancel the page that answers it.
let isLeaving = false;
addEventListener("submit", () => (isLeaving = true));
addEventListener("pageshow", () => (isLeaving = false));

setTimeout(keepAsking, PAUSE_MS);

async function keepAsking() {
  let busyMs = 0;
  if (!document.hidden) {
    try {
      busyMs = await ask();
      status().hidden = true;
    } catch {
      status().hidden = false;
    }
  }
  // A very large grid is asked for less often, which leaves the server to the pupils.
  setTimeout(keepAsking, Math.max(PAUSE_MS, 5 * busyMs));
}

/** Returns how long the server took. */
async function ask() {
  const [address, start] = [new URL(location.href), performance.now()];
  address.searchParams.set("seen", status().dataset.seen);
  const response = await fetch(address, { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  const busyMs = performance.now() - start;
  if (isLeaving) return busyMs;
  if (NO_LONGER_OURS.includes(response.status)) location.replace(location.pathname + location.search);
  else if (!response.ok) throw new Error(response.statusText);
  else if (response.status !== UNCHANGED) show(await response.text());
  return busyMs;
}

function show(html) {
  if (isPressing) return; // a link that is replaced under a finger loses its click
  const page = new DOMParser().parseFromString(html, "text/html");
  const focused = document.activeElement.id;
  const { scrollLeft = 0, scrollTop = 0 } = document.getElementById("grid") ?? {};
  for (const fold of page.querySelectorAll("[data-live-part] details[id]")) {
    fold.open = document.getElementById(fold.id)?.open ?? fold.open;
  }
  for (const part of page.querySelectorAll("[data-live-part]")) {
    document.getElementById(part.id).replaceWith(part);
  }
  document.getElementById("grid")?.scrollTo(scrollLeft, scrollTop);
  document.getElementById(focused)?.focus({ preventScroll: true });
}
