"""Programs that a machine may lack. Under CI=true, lacking one is a failure."""

import os
import shutil
from pathlib import Path

import pytest


def missing(advice):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(advice)


def chromium():
    # The shell is Chromium without its own windows and menus, and takes less of the processor.
    names = [
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "chrome",
        "msedge",
    ]
    names += [
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        str(Path(os.environ.get("PROGRAMFILES", ""), "Google/Chrome/Application/chrome.exe")),
    ]
    chosen = os.environ.get("CHROMIUM")
    for name in [chosen] if chosen else names:
        if found := shutil.which(name):
            return found
    return missing(
        "No Chromium. Install it (apt install chromium) or Chrome, or set CHROMIUM to its path."
    )
