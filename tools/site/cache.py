"""What a slow step made, kept in `.build_cache` until its inputs change. Several builds may share it at once."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from time import time
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from engine.command.folder import Files, digest, digests, write_whole
from tools.build_packages import pinned_for_the_build
from tools.runtimes import ROOT, WEB

CACHE = ROOT / ".build_cache"
TOOLS = [WEB / "package-lock.json", ROOT / "tools/runtimes.mjs"]
UNUSED_SECONDS = 7 * 24 * 60 * 60


def cached_zip(step: str, inputs: Files, make: Callable[[], Files]) -> Path:
    """A zip of what `make` gives. `step` is the file of the step's code, which counts as an input, as the tools do."""
    recipe = [*(digest(path.read_bytes()) for path in (Path(step), *TOOLS)), *pinned_for_the_build()]
    path = CACHE / f"{Path(step).stem}-{digest(repr([recipe, digests(inputs)]).encode())[:16]}.zip"
    if path.exists():
        path.touch()
    else:
        write_whole(path, zipped(make()))
        _drop_unused()
    return path


def cached(step: str, inputs: Files, make: Callable[[], Files]) -> Files:
    return unzipped(cached_zip(step, inputs, make))


def zipped(files: Files) -> bytes:
    """The same bytes for the same files, whenever it is made."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()


def unzipped(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _drop_unused() -> None:
    for path in CACHE.glob("*.zip"):
        if path.stat().st_mtime < time() - UNUSED_SECONDS:
            path.unlink(missing_ok=True)
