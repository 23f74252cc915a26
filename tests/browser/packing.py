"""Packs all that a page would ask for into one script.

Two hundred requests for as many small files cost more than most tests' own work.
"""

import json
import shutil
import subprocess
from functools import cache
from pathlib import Path

LOADER, PACK = "/double/files.js", "/double/pack.js"
"""The script that fetches the files one by one, and the one that stands in for it."""

_TOOLS = Path(__file__).parents[2] / "node_modules" / ".bin"


@cache
def pack(roots):
    """The double's script. `roots` pairs each address with the folder that is served there."""
    files = {
        prefix + file.relative_to(root).as_posix(): file
        for prefix, root in roots
        for file in root.rglob("*")
    }
    texts = {at: file.read_text("utf-8") for at, file in files.items() if _is_text(file)}
    scripts = ",".join(
        f"{json.dumps(at)}: () => import({json.dumps(str(file))})"
        for at, file in files.items()
        if file.suffix == ".js" and at != LOADER
    )
    return bundled(f"""
        const [texts, scripts] = [{json.dumps(texts)}, {{{scripts}}}];
        globalThis.files = {{ text: async (at) => texts[at], script: (at) => scripts[at]() }};
    """)


@cache
def bundled(source):
    """A script with all that it imports. None without Node.js, which brings esbuild."""
    esbuild = shutil.which("esbuild", path=_TOOLS)
    if esbuild is None:
        return None
    command = [
        esbuild,
        "--bundle",
        "--format=esm",
        "--minify-whitespace",
        "--line-limit=200",
        "--log-level=error",
    ]
    return subprocess.run(command, input=source.encode(), stdout=subprocess.PIPE, check=True).stdout


def _is_text(file):
    return file.suffix in (".css", ".json")
