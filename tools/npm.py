"""Runs one of package.json's scripts, installing its tools first if they are missing or stale."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).resolve().parent.parent


def ready_npm() -> str | None:
    """npm, once package.json's tools are installed. None without Node.js."""
    npm = shutil.which("npm")
    if npm is None or shutil.which("node") is None:
        return None
    installed, lock = ROOT / "node_modules" / ".package-lock.json", ROOT / "package-lock.json"
    with FileLock(ROOT / ".npm-ci.lock"):  # Several checks may start at once.
        if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
            subprocess.run([npm, "ci"], cwd=ROOT, check=True)
    return npm


def main(script: str) -> int:
    if npm := ready_npm():
        return subprocess.call([npm, "run", script], cwd=ROOT)
    required = os.environ.get("CI") == "true"
    verdict = "FAILED" if required else "SKIPPED"
    print(f"{verdict}: this check needs Node.js 20 or later. Get it from https://nodejs.org.")
    return int(required)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
