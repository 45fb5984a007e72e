// Starts the game in Pyodide, plays its first screens, and notes which files each stage opens.
// node rehearse.mjs PYODIDE_FOLDER FOLDER, where FOLDER has `app.pack`, `empty.zip`,
// `first_screens.py` and `links.json`. It gains `opened.json`.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { unpack, writeFiles } from "../../src/hangman/ui/offline/scripts/packs.js";

const APP = "/app";
const [pyodideFolder, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")));
const text = (name) => readFileSync(join(folder, name), "utf8");

const stageByPath = {};
let stage = "python";

const pyodide = await loadPyodide({
  stdLibURL: join(folder, "empty.zip"),
  env: { HANGMAN_HOME: "/data", PYTHONPATH: APP },
  fsInit(FS) {
    writeFiles(FS, APP, unpack(new Uint8Array(readFileSync(join(folder, "app.pack")))));
    const { open } = FS;
    FS.open = (path, ...rest) => {
      if (String(path).startsWith(`${APP}/`)) stageByPath[path.slice(APP.length + 1)] ??= stage;
      return open(path, ...rest);
    };
  },
});
stage = "game";
pyodide.pyimport("hangman.ui.offline.adapter");
stage = "pages";
await pyodide.runPythonAsync(`${text("first_screens.py")}\nawait play(*${text("links.json")})`);
writeFileSync(join(folder, "opened.json"), JSON.stringify(stageByPath));
