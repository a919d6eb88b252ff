"""The worker's Python, compiled ahead of time.

Compiling at each visit would double the time to the first answer. Only Pyodide itself can write its bytecode.
"""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.command.folder import Files, read_folder, write_whole
from tools.runtimes import ROOT, WEB, run_in_pyodide
from tools.site.cache import cached

COMPILE = Path(__file__).parent / "in_pyodide/compile_folder.py"
NOT_SHIPPED = re.compile(r"__pycache__|/\.|^engine/command/|^engine/languages/.*\.(pot?|json)$")


def worker_sources() -> Files:
    """Every file of ours that the worker gets, the books among them."""
    engine = {f"engine/{name}": content for name, content in read_folder(ROOT / "engine").items()}
    shipped = {name: content for name, content in engine.items() if not NOT_SHIPPED.search(name)}
    return shipped | {path.name: path.read_bytes() for path in (WEB / "slices.py", WEB / "lab/lab_runner.py")}


def engine_bytecode(library: Path) -> Files:
    sources = worker_sources()
    return cached(__file__, {**sources, COMPILE.name: COMPILE.read_bytes()}, lambda: compiled(sources, library))


def compiled(files: Files, library: Path | None = None) -> Files:
    """`files`, with a `.pyc` in place of each `.py`. A trimmed `library` makes Pyodide start sooner."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, content in files.items():
            write_whole(folder / name, content)
        run_in_pyodide(COMPILE, folders={"/sources": folder}, library=library)
        return read_folder(folder)
