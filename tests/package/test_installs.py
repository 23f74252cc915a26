"""Installs the project as users do: outside the checkout, with no Node."""

import http.client
import os
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from tests import needs
from tests.sidecar import SECRET, Sidecar

ROOT = Path(__file__).resolve().parents[2]
UNTRACKED = (
    ".git",
    ".tox",
    ".venv",
    "node_modules",
    "dist",
    "__pycache__",
    ".*_cache",
    ".hypothesis",
)


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)  # By way of the sdist.
    [built] = folder.glob("*.whl")
    with zipfile.ZipFile(built) as archive:
        names = archive.namelist()
    assert all(name.startswith(("bridge/", "melee_bridge-")) for name in names)
    assert not any("node_modules" in name for name in names)
    return built


def git_url(folder):
    """A repository of the working tree, so that what is not committed yet is tested too."""
    git = shutil.which("git") or needs.missing("No git. Install it from https://git-scm.com.")
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(*UNTRACKED))
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "Test"]):
        run(git, *arguments, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_serves_the_practice_table_and_installs_the_module(source, tmp_path):
    requirement = source(tmp_path / "source")
    venv.create(tmp_path / "venv")
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "venv"]
    run(*pip, "install", "--no-compile", requirement, cwd=tmp_path)
    command = str(scripts / "melee-bridge")
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    env |= {"PATH": str(scripts), "MELEE_BRIDGE_SECRET": SECRET}

    with Sidecar(tmp_path / "data", [command], env, tmp_path) as sidecar:
        for path in ("/", "/practice-table/main.js", "/foundry-module/scripts/referee/referee.js"):
            link = http.client.HTTPConnection("127.0.0.1", sidecar.port, timeout=10)
            link.request("GET", path)
            with link.getresponse() as response:
                assert response.status == 200
        with sidecar.paired() as client:
            result = client.roll({"key": "k", "action": {"kind": "roll", "amount": "7"}})
        assert "mb-card" in result["card"]["html"]

    run(command, "install-module", "--foundry-data", tmp_path, env=env, cwd=tmp_path)
    installed, shipped = tmp_path / "Data" / "modules" / "melee-bridge", ROOT / "foundry-module"
    assert {each.relative_to(installed) for each in installed.rglob("*")} == {
        each.relative_to(shipped) for each in shipped.rglob("*")
    }
