// Starts Pyodide from the cache, and gives adapter.py what it asks of the browser.

import { BUILD } from "./build.js";
import { ROOT, read, readPack } from "./files.js";
import { writeFiles } from "./packs.js";
import { BLOCK, Storage } from "./storage.js";

const APP = "/app";
const DATA = "/data";
const SQLITE_SCRATCH = /-(shm|wal)$/;
/** Pyodide wants the standard library as a zip file. Ours is in the packs, so this one is empty. */
const EMPTY_ZIP = "PK\x05\x06".padEnd(22, "\0");

/** Each data file's blocks as they were last read, without those that were written since. */
const knownBlocks = new WeakMap();

/**
 * Resolves to the Adapter. Python's own start blocks this thread, so it waits for `isWanted`,
 * which leaves a kept board time to load its scripts. `announce()` tells the open boards.
 * Each step waits only for its own pack, so at a first visit it runs while the next one arrives.
 */
export async function startPython(loadPyodide, isWanted, announce) {
  const storage = new Storage();
  const [createPyodideModule, standardLibrary] = await Promise.all([readEngine(), readPack(BUILD.python)]);
  const pyodide = await fromCache((addresses) =>
    loadPyodide({
      ...addresses,
      createPyodideModule,
      lockFileContents: BUILD.lockFile,
      env: { HANGMAN_HOME: DATA, PYTHONPATH: APP },
      async fsInit(FS) {
        writeFiles(FS, APP, standardLibrary);
        await isWanted;
      },
    }),
  );
  const { FS } = pyodide;
  async function add(...files) {
    for (const pack of await Promise.all(files.map(readPack))) writeFiles(FS, APP, pack);
  }
  await add(BUILD.game);
  // That pack names every file that is to come, so Python must list its folders again.
  pyodide.pyimport("sys").path_importer_cache.clear();
  const { start } = pyodide.pyimport("hangman.ui.offline.adapter");
  await Promise.all([add(BUILD.pages, BUILD.static), storage.load()]);
  restoreData(FS, storage.files);
  watchWrites(FS);
  return start({
    address: ROOT,
    languages: navigator.languages.join(","),
    announce,
    undo: () => restoreData(FS, storage.files),
    store: () =>
      storage.store(readData(FS)).then(
        () => "stored",
        (error) => (error?.name === "QuotaExceededError" ? "full" : "failed"),
      ),
    load: (part) =>
      add(BUILD.parts[part]).then(
        () => true,
        // The host may have moved on to a build whose parts have other names.
        () => (registration.update().catch(() => {}), false),
      ),
  });
}

/** Pyodide's large script is no module of the worker, whose every check for updates would fetch it. */
async function readEngine() {
  return new Function("scriptAddress", await (await read(BUILD.engine)).text())(ROOT);
}

/** Pyodide fetches two files itself, and a service worker's own requests bypass its cache. */
async function fromCache(load) {
  const addresses = { indexURL: ROOT, stdLibURL: `${ROOT}empty.zip` };
  const cached = { [`${ROOT}pyodide.asm.wasm`]: await read(BUILD.wasm), [addresses.stdLibURL]: new Response(EMPTY_ZIP) };
  const { fetch, WebAssembly } = self;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      self.fetch = async (address, options) => cached[address] ?? fetch(address, options);
      // Pyodide only logs this failure, and would then wait for ever.
      WebAssembly.instantiateStreaming = (...given) => {
        const instantiating = instantiateStreaming(...given);
        instantiating.catch(reject);
        return instantiating;
      };
      load(addresses).then(resolve, reject);
    });
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

function dataNames(FS) {
  return FS.readdir(DATA).filter((name) => FS.isFile(FS.stat(`${DATA}/${name}`).mode));
}

function readData(FS) {
  const names = dataNames(FS).filter((name) => !SQLITE_SCRATCH.test(name));
  return new Map(names.map((name) => [name, readBlocks(FS, `${DATA}/${name}`)]));
}

/** So that a move costs the same however large the database is. */
function watchWrites(FS) {
  const write = FS.write.bind(FS);
  FS.write = (stream, buffer, offset, length, position, canOwn) => {
    const count = write(stream, buffer, offset, length, position, canOwn);
    const start = position ?? stream.position - count;
    knownBlocks.get(stream.node)?.fill(null, Math.floor(start / BLOCK), Math.ceil((start + count) / BLOCK));
    return count;
  };
}

function readBlocks(FS, path) {
  const [stream, { size }] = [FS.open(path, "r"), FS.stat(path)];
  const known = knownBlocks.get(stream.node) ?? [];
  const blocks = Array.from({ length: Math.ceil(size / BLOCK) }, (_, n) => {
    const length = Math.min(BLOCK, size - n * BLOCK);
    if (known[n]?.length === length) return known[n];
    const block = new Uint8Array(length);
    FS.read(stream, block, 0, length, n * BLOCK);
    return block;
  });
  FS.close(stream);
  knownBlocks.set(stream.node, [...blocks]);
  return blocks;
}

function restoreData(FS, files) {
  FS.mkdirTree(DATA);
  for (const name of dataNames(FS)) FS.unlink(`${DATA}/${name}`);
  writeFiles(FS, DATA, files);
}
