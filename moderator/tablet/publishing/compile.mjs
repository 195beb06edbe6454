// node compile.mjs PYODIDE_FOLDER OPTIMIZE turns sources.zip into compiled.zip, in the working folder.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, optimize] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide();
pyodide.FS.writeFile("sources.zip", readFileSync("sources.zip"));
pyodide.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

# PEP 552's header for bytecode that is never checked against a source.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

with ZipFile("sources.zip") as sources, ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=${Number(optimize)})
        compiled.writestr(name + "c", HEADER + marshal.dumps(code))
`);
writeFileSync("compiled.zip", pyodide.FS.readFile("compiled.zip"));
