"""Put the site together.

All that the page loads is in folders named for their content, such as `code-3fa09c1b77de/`. So no cache can mix two
releases, and a release that changes only our code leaves the runtimes' folders as they were.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from string import Template

from engine.command.folder import Files, digest, digests, read_folder
from engine.languages.catalogs import CODES
from tools.languages.compiling import compile_catalogs
from tools.runtimes import WEB, install_runtimes
from tools.site import translations
from tools.site.archive import archive
from tools.site.bundle import bundle, json_module
from tools.site.bytecode import engine_bytecode
from tools.site.help import help_page
from tools.site.library import trimmed_library
from tools.site.licenses import license_notices
from tools.site.page_bytecode import page_bytecode
from tools.site.prerender import default_screen
from tools.site.vendor import PAGE_LIBRARIES, PYSCRIPT_PLUGINS, page_runtime, worker_runtime


@dataclass(frozen=True)
class Folder:
    label: str
    contents: Files

    @property
    def name(self) -> str:
        return f"{self.label}-{digest(json.dumps(digests(self.contents)).encode())[:12]}"

    @property
    def files(self) -> dict[str, bytes]:
        return _within(self.name, self.contents)


def build_site(languages: Sequence[str] = CODES) -> Files:
    install_runtimes()
    compile_catalogs()
    words = Folder("languages", {f"{code}.json": translations.translation(code) for code in languages})
    pyscript = Folder("pyscript", page_runtime())
    pyodide = Folder("pyodide", worker_runtime())
    library_zip = trimmed_library()
    library = Folder("library", {"library.zip": library_zip.read_bytes()})
    engine = Folder("engine", {"engine.bin": archive(engine_bytecode(library_zip))})
    editor = Folder("editor", bundle("lab/editor.js"))
    code = Folder("code", {**_boot(words, languages), **_page_code(pyscript, pyodide, library, engine, editor)})
    site = {
        "index.html": _index(code, pyscript),
        "licenses.txt": license_notices().encode(),
        **_within("icons", read_folder(WEB / "icons")),
    }
    for language in languages:
        site |= translations.manifest(language)
    for folder in (words, pyscript, pyodide, library, engine, editor, code):
        site |= folder.files
    return with_service_worker(site)


def with_service_worker(site: Files) -> Files:
    """`site` with a service worker that knows the hash of every other file."""
    others = {name: content for name, content in site.items() if name != "service-worker.js"}
    script = f"const HASHES = {json.dumps(digests(others), indent=2)};\n\n{_text(WEB / 'service-worker.js')}"
    return others | {"service-worker.js": script.encode()}


def _boot(words: Folder, languages: Sequence[str]) -> Files:
    offered = {code: {"file": f"{words.name}/{code}.json", "title": translations.title(code)} for code in languages}
    return bundle("boot.js", made={"translations.js": json_module("translations", offered)}, for_any_browser=True)


def _page_code(*runtimes: Folder) -> Files:
    runtime_files = {
        name: {"path": f"../{folder.name}/{name}", "size": len(content)}
        for folder in runtimes
        for name, content in folder.contents.items()
    }
    sheets = sorted(WEB.glob("css/**/*.css"), key=lambda path: (path.name != "tokens.css", path))
    made = {
        "runtime-files.js": json_module("runtimeFiles", runtime_files),
        "style.css": "".join(f'@import "./{path.relative_to(WEB).as_posix()}";' for path in sheets),
    }
    return {
        **bundle("start.js", "worker.js", "lab/lab.js", "lab/lab-worker.js", "style.css", made=made),
        "page.bin": archive(page_bytecode()),
    }


def _index(code: Folder, pyscript: Folder) -> bytes:
    plugins_off = {"plugins": [f"!{plugin}" for plugin in PYSCRIPT_PLUGINS]}
    interpreter = {
        "interpreter": f"./{pyscript.name}/micropython.js",
        "js_modules": {"main": {f"./{pyscript.name}/{name}": name.removesuffix(".js") for name in PAGE_LIBRARIES}},
    }
    page = Template(translations.page_template()).substitute(
        code=code.name,
        pyscript=pyscript.name,
        preloads=_preloads(pyscript.files),
        py_config=json.dumps(plugins_off),
        mpy_config=json.dumps(plugins_off | interpreter),
        screen=default_screen(),
        help=help_page(),
    )
    return page.encode()


def _preloads(names: Iterable[str]) -> str:
    """Links that fetch every module at once, where imports alone would find them one after another."""
    return "\n  ".join(f'<link rel="modulepreload" href="{name}">' for name in sorted(names) if name.endswith(".js"))


def _within(folder: str, files: Files) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
