"""Many files as one download, which `web/archive.js` unpacks several times faster than Python would a zip."""

import json
import zlib

from engine.command.folder import Files


def archive(files: Files) -> bytes:
    """A line of JSON with each path and size, then the contents end to end, all compressed as one."""
    names = sorted(files)
    index = json.dumps([(name, len(files[name])) for name in names])
    return zlib.compress(b"".join([index.encode(), b"\n", *(files[name] for name in names)]), 9)
