// Runs packing.py in Pyodide, given the folders of the project, of the wheels and for its results.

import { argv } from "node:process";
import { loadPyodide } from "pyodide";

const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
for (const [i, name] of ["/project", "/wheels", "/out"].entries()) {
  python.mountNodeFS(name, argv[2 + i]);
}
python.runPython(`
import sys
from pathlib import Path
sys.dont_write_bytecode = True
sys.path += ["/project", "/wheels"]
from bingo.site.packing import pack
pack(Path("/project"), Path("/wheels"), Path("/out"))
`);
