// The build's files: fetched from the host once, and read from the browser's cache ever after.
// A file's name holds a hash of its content, so an unchanged one carries over to the next build.

import { BUILD } from "./build.js";
import { unpack } from "./packs.js";

export const ROOT = new URL("../", import.meta.url).href;
/** Other copies of the game may share this origin, each under a path of its own. */
export const NAME = `hangman ${new URL(ROOT).pathname}`;

const CACHE = `${NAME} ${BUILD.id}`;
const SILENCE_MS = 20_000;

/** By file: a promise that it is in the cache. One that fails is forgotten, to be tried again. */
const kept = new Map();

const isPacked = (file) => file.endsWith(".bin");

export const openCache = () => caches.open(CACHE);
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export async function read(file) {
  await keep(file, () => obtain(file));
  const found = await (await openCache()).match(ROOT + file);
  if (found) return found;
  kept.delete(file); // the browser has cleared its cache
  return obtain(file);
}

export async function readPack(file) {
  return unpack(new Uint8Array(await (await read(file)).arrayBuffer()));
}

/**
 * Fetches what a first screen needs. Each stage has the whole line to itself, so that Python can
 * work on one while the next arrives. `onProgress` gets a share from 0 to 1.
 */
export function fetchFirst(onProgress) {
  const stages = [...BUILD.stages.slice(0, -1), [...BUILD.stages.at(-1), ...firstWords()]];
  const sizeOf = (file) => BUILD.sizes[file] ?? 0;
  const total = stages.flat().reduce((sum, file) => sum + sizeOf(file), 0);
  let done = 0;
  let turn = null;
  const keeping = stages.flatMap((files) => {
    const obtained = files.map(async (file) => {
      let left = sizeOf(file);
      const advance = (count) => ((left -= count), onProgress((done += count) / total));
      const found = await obtain(file, turn, advance);
      advance(left);
      return found;
    });
    turn = Promise.allSettled(obtained);
    return files.map((file, n) => keep(file, () => obtained[n]));
  });
  return Promise.all(keeping);
}

/** One at a time, so that a part which a screen is waiting for gets half of the line. */
export async function fetchRemainder() {
  for (const file of [...Object.values(BUILD.parts), BUILD.notices]) await keep(file, () => obtain(file));
}

export async function dropEarlierBuilds() {
  for (const name of await earlierCaches()) await caches.delete(name);
}

/** Caches are listed oldest first. A later one belongs to a build that is being installed. */
export async function earlierCaches() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(`${NAME} `));
  return ours.slice(0, Math.max(0, ours.indexOf(CACHE)));
}

/** The words and translations of the browser's language, and of those that the site's flags name. */
function firstWords() {
  const wordsOf = (lang) => BUILD.parts[`words_${lang.slice(0, 2).toLowerCase()}`];
  const spoken = [...navigator.languages, "en"].find(wordsOf);
  return new Set([spoken, ...BUILD.languages].map(wordsOf).filter(Boolean));
}

function keep(file, get) {
  async function store() {
    const cache = await openCache();
    if (!(await cache.match(ROOT + file))) await cache.put(ROOT + file, await get());
  }
  if (!kept.has(file)) kept.set(file, store().catch((error) => (kept.delete(file), Promise.reject(error))));
  return kept.get(file);
}

/** From the cache, or else from the host once `turn` has come. Any build's pack will do. */
async function obtain(file, turn = null, onBytes = () => {}) {
  const found = await caches.match(ROOT + file, isPacked(file) ? {} : { cacheName: CACHE });
  if (found) return found;
  await turn;
  return download(file, onBytes);
}

/**
 * A .bin is gzipped, so its size does not depend on the host, and damage to it is noticed. At a
 * first visit, any other file may have come with the loader already.
 */
async function download(file, onBytes) {
  const patience = new AbortController();
  let timer;
  const wait = () => {
    clearTimeout(timer);
    timer = setTimeout(() => patience.abort(), SILENCE_MS);
  };
  const counter = new TransformStream({
    transform(chunk, next) {
      wait();
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  try {
    wait();
    const cache = isPacked(file) || registration.active ? "no-store" : "force-cache";
    const response = await fetch(ROOT + file, { cache, signal: patience.signal });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    let body = response.body.pipeThrough(counter);
    let type = response.headers.get("content-type");
    if (isPacked(file)) {
      body = body.pipeThrough(new DecompressionStream("gzip"));
      type = file === BUILD.wasm ? "application/wasm" : "application/octet-stream";
    }
    return new Response(await new Response(body).arrayBuffer(), { headers: { "content-type": type } });
  } finally {
    clearTimeout(timer);
  }
}
