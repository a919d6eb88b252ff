import json
import re
import subprocess
import sys
from pathlib import Path, PurePosixPath

import pytest

from engine.command.folder import write_whole
from engine.command.server import CONTENT_TYPES, NAMED_FOR_ITS_CONTENT, gzipped
from tools.runtimes import ROOT, WEB, ToolError, run_in_pyodide, run_node
from tools.site import assembly, page_bytecode
from tools.site.bundle import bundle
from tools.site.bytecode import engine_bytecode
from tools.site.imports import imported_names
from tools.site.library import trimmed_library


def folders(site):
    return {name.partition("/")[0] for name in site if NAMED_FOR_ITS_CONTENT.match(name)}


def test_the_whole_site_is_under_six_megabytes_gzipped(site_files):
    assert sum(len(gzipped(content)) for content in site_files.values()) < 6_000_000


def test_a_catalog_is_shipped_without_the_sentences_that_only_the_build_says(pseudo_site_files, pseudo):
    [shipped] = (content for name, content in pseudo_site_files.items() if name.endswith(f"/{pseudo}.json"))
    sentences = json.loads(shipped)["catalog"]["sentences"]
    assert {"Help", "{n} bull", "a speed\x04Normal"} <= sentences.keys()
    assert "Glossary" not in sentences


def test_the_server_knows_the_type_of_every_file(site_files):
    assert {PurePosixPath(name).suffix for name in site_files} <= CONTENT_TYPES.keys()


def test_the_page_and_manifest_load_only_files_of_the_site(site_files):
    linked = re.findall(r'<(?:link|script|img)[^>]* (?:href|src)="([^"]*)"', site_files["index.html"].decode())
    icons = [icon["src"] for icon in json.loads(site_files["manifest.webmanifest"])["icons"]]
    assert {*linked, *icons} <= site_files.keys()


def test_a_change_to_the_pages_code_renames_that_folder_and_no_other(site_files, monkeypatch):
    changed = assembly.page_bytecode() | {"app/new.mpy": b""}
    monkeypatch.setattr(assembly, "page_bytecode", lambda: changed)
    renamed = folders(assembly.build_site()) ^ folders(site_files)
    assert [name.partition("-")[0] for name in renamed] == ["code", "code"]


def test_the_shipped_engine_imports_and_plays_on_the_trimmed_library(tmp_path):
    for name, content in engine_bytecode(trimmed_library()).items():
        write_whole(tmp_path / name, content)
    script = ROOT / "tests/site/play_shipped_engine.py"
    guesses = run_in_pyodide(script, "7412", folders={"/project": tmp_path}, library=trimmed_library()).split()
    assert guesses[-1] == "7412"


def test_imports_are_found_inside_functions_but_not_in_self_tests():
    source = b"import a\ndef f():\n from b import c\ndef _test():\n import d\nif __name__ == '__main__':\n import e"
    assert imported_names(source) == {"a", "b", "b.c"}


def test_a_bundle_follows_renamed_imports():
    made = {"a.js": 'import { x as y } from "./b.js"; console.log(y);', "b.js": 'export const x = "found";'}
    assert run_node(Path("-"), bundle("a.js", made=made)["a.js"].decode()) == "found\n"


def test_a_bundle_with_a_missing_import_stops_the_build():
    with pytest.raises(ToolError):
        bundle("a.js", made={"a.js": 'import { y } from "./b.js"; y();', "b.js": "export const x = 1;"})


def test_css_gets_the_prefixes_that_ios_needs():
    assert b"-webkit-user-select" in bundle("a.css", made={"a.css": "a { user-select: none }"})["a.css"]


def test_syntax_that_micropython_lacks_stops_the_build(monkeypatch):
    monkeypatch.setattr(page_bytecode, "page_sources", lambda: {"app/new.py": b"match 1:\n case 1: pass"})
    with pytest.raises(ToolError, match=r"app/new\.py"):
        page_bytecode.page_bytecode()


def test_every_pinned_runtime_has_its_license_in_the_site(site_files):
    notices = site_files["licenses.txt"].decode()
    for name, version in json.loads((WEB / "package.json").read_bytes())["dependencies"].items():
        assert f"{name} {version}" in notices
    for license in ("Mozilla Public License", "Apache License", "PYTHON SOFTWARE FOUNDATION", "Damien P. George"):
        assert license in notices
    for inside_a_runtime in ("Pierre Curto", "Eric Wendelin", "Russ Cox", "Joergen Ibsen"):
        assert inside_a_runtime in notices


def test_the_npm_lock_ties_nobody_to_one_registry():
    assert '"resolved"' not in (WEB / "package-lock.json").read_text(encoding="utf-8")


def test_a_missing_node_gets_one_line(tmp_path):
    command = [sys.executable, "build.py", "--out", tmp_path]
    build = subprocess.run(command, cwd=ROOT, env={"PATH": ""}, capture_output=True, text=True)
    [line] = build.stderr.splitlines()
    assert build.returncode == 1
    assert line.startswith("Node.js 20 or newer is needed")
