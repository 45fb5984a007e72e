// Starts Pyodide from the cache, and gives adapter.py what it asks of the browser.

import { BUILD } from "./build.js";
import { ROOT, read, readPack } from "./files.js";
import { Storage } from "./storage.js";

const APP = "/app";
const DATA = "/data";
const SQLITE_SCRATCH = /-(shm|wal)$/;

/**
 * Resolves to the Adapter. Python's own start blocks this thread, so it waits for `isWanted`,
 * which leaves a kept board time to load its scripts. `announce()` tells the open boards.
 */
export async function startPython({ loadPyodide, createPyodideModule }, isWanted, announce) {
  const storage = new Storage();
  const [packs] = await Promise.all([Promise.all([BUILD.app, BUILD.static].map(readPack)), storage.load()]);
  const pyodide = await fromCache((addresses) =>
    loadPyodide({
      ...addresses,
      createPyodideModule,
      lockFileContents: BUILD.lockFile,
      env: { HANGMAN_HOME: DATA, PYTHONPATH: APP },
      async fsInit(FS) {
        for (const pack of packs) writeFiles(FS, APP, pack);
        restoreData(FS, storage.files);
        await isWanted;
      },
    }),
  );
  const { FS } = pyodide;
  return pyodide.pyimport("hangman.ui.offline.adapter").Adapter({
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
      readPack(BUILD.parts[part]).then(
        (pack) => (writeFiles(FS, APP, pack), true),
        // The host may have moved on to a build whose parts have other names.
        () => (registration.update().catch(() => {}), false),
      ),
  });
}

/** Pyodide fetches two files itself, and a service worker's own requests bypass its cache. */
async function fromCache(load) {
  const addresses = { indexURL: ROOT, stdLibURL: ROOT + BUILD.stdlib };
  const [wasm, stdlib] = await Promise.all([read(BUILD.wasm), read(BUILD.stdlib)]);
  const cached = { [`${ROOT}pyodide.asm.wasm`]: wasm, [addresses.stdLibURL]: stdlib };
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

function writeFiles(FS, folder, files) {
  const made = new Set();
  for (const [path, bytes] of files) {
    const parent = `${folder}/${path}`.replace(/\/[^/]*$/, "");
    if (!made.has(parent)) FS.mkdirTree(parent);
    made.add(parent);
    FS.writeFile(`${folder}/${path}`, bytes);
  }
}

function dataNames(FS) {
  return FS.readdir(DATA).filter((name) => FS.isFile(FS.stat(`${DATA}/${name}`).mode));
}

function readData(FS) {
  const names = dataNames(FS).filter((name) => !SQLITE_SCRATCH.test(name));
  return new Map(names.map((name) => [name, FS.readFile(`${DATA}/${name}`)]));
}

function restoreData(FS, files) {
  FS.mkdirTree(DATA);
  for (const name of dataNames(FS)) FS.unlink(`${DATA}/${name}`);
  writeFiles(FS, DATA, files);
}
