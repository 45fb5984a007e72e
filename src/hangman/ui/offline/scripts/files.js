// The build's files: fetched from the host once, and read from the browser's cache ever after.
// A file's name holds a hash of its content, so an unchanged one carries over to the next build.

import { BUILD } from "./build.js";

export const ROOT = new URL("../", import.meta.url).href;
/** Other copies of the game may share this origin, each under a path of its own. */
export const NAME = `hangman ${new URL(ROOT).pathname}`;

const CACHE = `${NAME} ${BUILD.id}`;
const SILENCE_MS = 20_000;

export const openCache = () => caches.open(CACHE);

/** `onBytes(count)` follows the download, if there is one. */
export async function read(file, onBytes = () => {}) {
  const cache = await openCache();
  const own = await cache.match(ROOT + file);
  if (own) return own;
  const found = (await caches.match(ROOT + file)) ?? (await download(file, onBytes));
  await cache.put(ROOT + file, found.clone());
  return found;
}

/** A pack holds many files: a line of JSON with their paths and sizes, and then their bytes. */
export async function readPack(file) {
  const bytes = new Uint8Array(await (await read(file)).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(sizes.map(([path, size]) => [path, bytes.subarray(end, (end += size))]));
}

/** Fetches all that the game needs to start. `onProgress` gets a share from 0 to 1. */
export async function fetchEssentials(onProgress = () => {}) {
  const total = Object.values(BUILD.essentials).reduce((sum, size) => sum + size);
  let done = 0;
  const advance = (count) => onProgress((done += count) / total);
  await Promise.all(
    Object.entries(BUILD.essentials).map(async ([file, size]) => {
      let left = size;
      await read(file, (count) => ((left -= count), advance(count)));
      advance(left);
    }),
  );
}

/** Fetches this build's edition of each part that an earlier build has used. */
export async function fetchPartsInUse() {
  const withoutHash = (address) => address.replace(/-\w+\.bin$/, "");
  const used = new Set();
  for (const name of await earlierCaches()) {
    for (const { url } of await (await caches.open(name)).keys()) used.add(withoutHash(url));
  }
  const parts = Object.values(BUILD.parts).filter((file) => used.has(withoutHash(ROOT + file)));
  await Promise.all(parts.map((file) => read(file)));
}

export async function dropEarlierBuilds() {
  for (const name of await earlierCaches()) await caches.delete(name);
}

/** Caches are listed oldest first. A later one belongs to a build that is being installed. */
async function earlierCaches() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(`${NAME} `));
  return ours.slice(0, Math.max(0, ours.indexOf(CACHE)));
}

/** A .bin is gzipped, so its size does not depend on the host, and damage to it is noticed. */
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
    const response = await fetch(ROOT + file, { cache: "no-store", signal: patience.signal });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    let body = response.body.pipeThrough(counter);
    let type = response.headers.get("content-type");
    if (file.endsWith(".bin")) {
      body = body.pipeThrough(new DecompressionStream("gzip"));
      type = file === BUILD.wasm ? "application/wasm" : "application/octet-stream";
    }
    return new Response(await new Response(body).arrayBuffer(), { headers: { "content-type": type } });
  } finally {
    clearTimeout(timer);
  }
}
