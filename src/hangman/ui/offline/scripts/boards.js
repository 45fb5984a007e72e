// The last page of each board, kept with its latest scene, so that it can be painted before Python
// is awake. A kept page that is out of date is harmless: its board asks for the scene at once, and
// each move names the round that it was made on.

import { ROOT, openCache } from "./files.js";

const KEY = `${ROOT}kept-boards`;
const HELLO = /data-hello='([^']*)'/;
const SCENE = /data-scene='[^']*'/;
const SAID_ONCE = ["ack", "message", "spoken", "mood", "refused", "isMisspelt"];

/** By screen: { hello, headers, html, scene, until }. */
let boards = null;
let saving = Promise.resolve();

export async function keptPage(screen) {
  const board = (await load())[screen];
  if (!board || (board.until && board.until < Date.now())) return null;
  const json = JSON.stringify(board.scene).replace(/['&<>]/g, (c) => `\\u00${c.charCodeAt().toString(16)}`);
  return new Response(board.html.replace(SCENE, () => `data-scene='${json}'`), { headers: board.headers });
}

/** Keeps a page if it is a board in play, and else forgets what was at its address. */
export function keepPage(screen, html, headers) {
  return change(() => {
    delete boards[screen];
    if (!HELLO.test(html) || !SCENE.test(html)) return;
    const scene = JSON.parse(html.match(SCENE)[0].slice("data-scene='".length, -1));
    const hello = JSON.stringify(JSON.parse(html.match(HELLO)[1]));
    if (scene.board) boards[screen] = { hello, headers, html, ...timed(scene) };
  });
}

export function keepScene(hello, scene) {
  for (const name of SAID_ONCE) delete scene[name];
  return change(() => {
    for (const [screen, board] of Object.entries(boards)) {
      if (board.hello !== JSON.stringify(hello) || scene.waiting) continue;
      if (scene.page === board.scene.page) Object.assign(board, timed(scene));
      else delete boards[screen];
    }
  });
}

export function forgetPages() {
  return change(() => (boards = Object.create(null)));
}

function timed(scene) {
  return { scene, until: scene.changesIn && Date.now() + scene.changesIn * 1000 };
}

async function load() {
  const kept = boards ?? (await (await (await openCache()).match(KEY))?.json());
  return (boards ??= Object.assign(Object.create(null), kept));
}

function change(edit) {
  saving = saving.then(async () => {
    await load();
    edit();
    const cache = await openCache();
    await cache.put(KEY, new Response(JSON.stringify(boards))).catch(() => cache.delete(KEY));
  });
  return (saving = saving.catch(console.error));
}
