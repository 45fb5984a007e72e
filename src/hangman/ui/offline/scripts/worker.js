// The service worker stands in for the server. It answers at the game's own addresses: files from
// the cache, and screens from the page's own app, in Python. The host may have other pages beside.

import { forgetPages, keepPage, keepScene, keptPage } from "./boards.js";
import { BUILD } from "./build.js";
import { NAME, ROOT, dropEarlierBuilds, fetchFirst, fetchRemainder, pause, read, readPack } from "./files.js";
import { startPython } from "./python.js";
import { replaceFirstBuilds } from "./updates.js";

const STATIC = /^static\/[0-9a-f]{8}\/(.*)/;
const AS_FOLDER = /(^|\/)(index\.html)?$/;
const QUIET_MS = 1500;
const FIRST_SCREEN_MS = 3000;
const LOADER = `${BUILD.id}/index.html`;

const openBoards = new BroadcastChannel(NAME);
const loaders = new BroadcastChannel(`${NAME} loading`);
let loadPyodide, adapter, want, staticFiles, mover, remainder;
let isAsleep = true; // until Python has started, or has failed to
let formsSent = 0;
let turn = Promise.resolve();

/** `load` is Pyodide's own. A service worker must import it statically. */
export function serve(load) {
  loadPyodide = load;
  self.oninstall = (event) => event.waitUntil(install());
  self.onactivate = (event) => event.waitUntil(dropEarlierBuilds());
  // static/offline.js says when to take over. Any other message only keeps us running.
  self.onmessage = (event) => {
    if (event.data === "take over") event.waitUntil(self.skipWaiting());
    else if (!isAsleep) event.waitUntil(completeDownload());
  };
  self.onfetch = (event) => {
    const address = new URL(event.request.url);
    if (!address.href.startsWith(ROOT)) return;
    const path = (address.origin + address.pathname).slice(ROOT.length);
    if (!isOurs(path)) return;
    const reply = route(event, path, address.search);
    event.respondWith(reply);
    event.waitUntil(reply.then(completeDownload));
  };
}

/** A first visit starts as soon as it can. An update waits until it is whole. */
async function install() {
  try {
    const first = fetchFirst((share) => loaders.postMessage({ share }));
    const isUpdate = Boolean(registration.active);
    // If Python fails, the first page will say so.
    if (!isUpdate) withPython(() => {}).catch(console.error);
    await first;
    if (!isUpdate) return;
    await fetchRemainder();
    await replaceFirstBuilds();
  } catch (error) {
    const problems = { QuotaExceededError: "full", SecurityError: "unsupported" };
    loaders.postMessage({ problem: problems[error.name] ?? "unreachable" });
    throw error;
  }
}

/** Fetches all else once the first screen has had the line. After a failure, any request tries again. */
function completeDownload() {
  remainder ??= pause(FIRST_SCREEN_MS).then(fetchRemainder).catch(() => (remainder = null));
  return remainder;
}

function isOurs(path) {
  const isFile = STATIC.test(path) || BUILD.files.includes(path);
  return isFile || path === "board/move" || ["", ...BUILD.screens].includes(path.replace(AS_FOLDER, ""));
}

async function route(event, path, query) {
  const { request } = event;
  if (STATIC.test(path)) return (await staticFile(path.match(STATIC)[1])) ?? fetch(request);
  if (BUILD.files.includes(path)) return read(path);
  if (path && AS_FOLDER.test(path)) return Response.redirect(ROOT + path.replace(AS_FOLDER, "") + query);
  // Another site's form would arrive here too, and has no referrer or a foreign one.
  if (request.method !== "GET" && !request.referrer.startsWith(ROOT)) return new Response(null, { status: 403 });
  if (path === "board/move") return converse(event);
  const isPlainVisit = request.mode === "navigate" && request.method === "GET" && !query;
  const kept = isPlainVisit && isAsleep && (await keptPage(path));
  if (kept) {
    prepare();
    return kept;
  }
  try {
    return await askApp(event, path, query, isPlainVisit);
  } catch (error) {
    console.error(error);
    if (request.mode !== "navigate") return Response.error();
    const loader = await (await read(LOADER)).text();
    const headers = { "content-type": "text/html" };
    return new Response(loader.replace("<body", '<body data-problem="stopped"'), { status: 500, headers });
  }
}

async function staticFile(name) {
  const content = (await (staticFiles ??= readPack(BUILD.static))).get(`hangman/ui/web/static/${name}`);
  if (!content) return null;
  return new Response(content, { headers: { "content-type": BUILD.types[name.match(/\.\w+$/)[0]] } });
}

async function converse(event) {
  const message = await event.request.text();
  const { hello, from } = JSON.parse(message);
  const canStart = await withPython(() => true).catch(() => false);
  // At this reply the board loads its page again, and that one says what is wrong.
  if (!canStart) return new Response(JSON.stringify({ page: "error" }));
  const reply = await withPython((python) => python.converse(message), from);
  event.waitUntil(keepScene(hello, JSON.parse(reply)));
  return new Response(reply);
}

async function askApp(event, path, query, isPlainVisit) {
  const { request } = event;
  const body = new Uint8Array(await request.arrayBuffer());
  const type = request.headers.get("content-type") ?? "";
  const reply = await callApp(request.method, path, { query, type, body });
  if (request.method === "POST") event.waitUntil(forgetPages().then(keepFrontPage));
  else if (isPlainVisit) event.waitUntil(keep(path, reply));
  const headers = new Headers(reply.headers);
  if (headers.has("location")) return Response.redirect(new URL(headers.get("location"), request.url), reply.status);
  return new Response(reply.body.length ? reply.body : null, { status: reply.status, headers });
}

function callApp(method, path, { query = "", type = "", body = new Uint8Array(), isUnseen = false }) {
  return withPython(async (python) => {
    const reply = await (isUnseen
      ? python.preview(`/${path}`)
      : python.respond(method, `/${path}`, query.slice(1), type, body));
    try {
      const [status, headers, content, hasNotice] = reply.toJs();
      return { status, headers, body: content, hasNotice };
    } finally {
      reply.destroy();
    }
  });
}

function keep(screen, { status, headers, body, hasNotice }) {
  const isPage = status === 200 && new Headers(headers).get("content-type")?.startsWith("text/html");
  if (!isPage || hasNotice) return;
  return keepPage(screen, new TextDecoder().decode(body), headers.filter(([name]) => name !== "content-length"));
}

/** A form may have changed any board. The app opens on the front page, so that one is drawn anew. */
async function keepFrontPage() {
  const mine = (formsSent += 1);
  await pause(QUIET_MS);
  if (mine === formsSent) await keep("", await callApp("GET", "", { isUnseen: true }));
}

/** Begins the part of Python's start that does not block this thread. */
function prepare() {
  const announce = () => openBoards.postMessage({ from: mover });
  adapter ??= startPython(loadPyodide, new Promise((resolve) => (want = resolve)), announce);
}

/** One request at a time, in the order of arrival. After a crash, the next starts Python anew. */
function withPython(use, from = null) {
  const result = turn.then(async () => {
    prepare();
    want();
    mover = from;
    try {
      return await use(await adapter);
    } catch (error) {
      adapter = null;
      throw error;
    } finally {
      isAsleep = false;
    }
  });
  turn = result.catch(() => {});
  return result;
}
