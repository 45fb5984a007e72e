// When a new build takes the place of an earlier one. The pages decide that (static/offline.js),
// except those of the first builds, which hold it back even while they refuse a link as too new.

import { BUILD } from "./build.js";
import { NAME, ROOT, earlierCaches, pause } from "./files.js";

const LOOK_MS = 300;
const SETTLE_MS = 2000;
const OF_THE_FIRST_BUILDS = /\/files\/stdlib-/;
const OPENS_A_LINK = /#.|[?&]code=|\/(list|hand-in|code)$/;

/**
 * The end of an install. A worker that waits hears of no new tab, so beside such a build this one
 * goes on installing, and watches, until it may take over. A browser ends that after some minutes,
 * and begins it again at the next page.
 */
export async function replaceFirstBuilds() {
  if (!(await followsFirstBuild())) return;
  while (!(await mayTakeOver())) await pause(LOOK_MS);
  // Chromium puts a takeover off for minutes if a request comes just as it stops the earlier
  // worker. So the page first has time to load, and the takeover is asked for a second time.
  await pause(SETTLE_MS);
  await self.skipWaiting();
  pause(2 * SETTLE_MS).then(() => self.skipWaiting());
}

async function followsFirstBuild() {
  const keys = await Promise.all((await earlierCaches()).map(async (name) => (await caches.open(name)).keys()));
  return keys.flat().some(({ url }) => OF_THE_FIRST_BUILDS.test(url));
}

/** A tab stays at a screen's folder, with the loader, only if the earlier build lacks that screen. */
function needsThisBuild(address) {
  return OPENS_A_LINK.test(address) || BUILD.screens.some((screen) => address.startsWith(`${ROOT}${screen}/`));
}

async function mayTakeOver() {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.some(({ url }) => url.startsWith(ROOT) && needsThisBuild(url))) return true;
  return navigator.locks.request(`${NAME} in use`, { ifAvailable: true }, Boolean);
}
