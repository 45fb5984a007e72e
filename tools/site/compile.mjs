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
import ast, base64, json, marshal
from importlib.util import MAGIC_NUMBER

UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

def slim(tree):
    """Drops docstrings and functions' annotations. Only singledispatch's register reads any."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            if not any(getattr(used, "attr", "") == "register" for used in node.decorator_list):
                node.returns = None
                for argument in ast.walk(node.args):
                    argument.annotation = None
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            if ast.get_docstring(node, clean=False):
                node.body[0].value.value = ""

def compile_one(path, source, optimize):
    tree = ast.parse(source, path)
    if optimize or path.startswith("hangman/"):
        slim(tree)
    code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
    return base64.b64encode(UNCHECKED + marshal.dumps(code)).decode()

json.dumps({key: compile_one(*job) for key, *job in json.loads(jobs)})
`);
writeFileSync(file, compiled);
