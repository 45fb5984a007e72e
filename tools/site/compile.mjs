// Compiles Python in Pyodide itself, since bytecode belongs to one version of Python.
// node compile.mjs PYODIDE_FOLDER JOBS_FILE, where a job is [key, path, source, optimize].
// The file is replaced by one that holds each key's bytecode, in base64.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, file] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
// Without the columns of each expression, bytecode is smaller. A traceback still has its lines.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.globals.set("jobs", readFileSync(file, "utf8"));
const compiled = pyodide.runPython(`
import base64, json, pathlib, py_compile

def compile_one(path, source, optimize):
    pathlib.Path("in.py").write_text(source, "utf-8")
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile("in.py", "out.pyc", path, True, optimize, unchecked)
    return base64.b64encode(pathlib.Path("out.pyc").read_bytes()).decode()

json.dumps({key: compile_one(*job) for key, *job in json.loads(jobs)})
`);
writeFileSync(file, compiled);
