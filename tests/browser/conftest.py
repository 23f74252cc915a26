import socket
import uuid

import pytest
from playwright.sync_api import expect, sync_playwright

from bridge.cli.install import install_module
from tests import needs
from tests.browser.foundry_server import FoundryServer
from tests.browser.game import HOST, Game
from tests.browser.pool import BrowserPool
from tests.browser.world import new_world
from tools.npm import ready_npm

expect.set_options(timeout=15_000)

# For each new window Chromium would start a spare process, and draw menus that nobody opens. The
# list replaces Playwright's own, so it repeats the part of that which matters here.
UNWANTED = (
    "SpareRendererForSitePerProcess,PreloadTopChromeWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AimEnabled,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch"
)
THRIFTY = ["--disable-gpu", "--disable-software-rasterizer", f"--disable-features={UNWANTED}"]


@pytest.fixture(scope="session")
def browser():
    path = needs.chromium()
    ready_npm()  # For `packing.py`.
    with sync_playwright() as playwright:
        # By any name but localhost, the page is as insecure a context as Foundry on a LAN.
        rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=path, args=[rules, *THRIFTY])


@pytest.fixture(scope="session")
def pool(browser):
    return BrowserPool(browser)


@pytest.fixture(scope="session")
def installed_module(tmp_path_factory):
    folder = tmp_path_factory.mktemp("foundry")
    install_module(folder, with_system=True)
    return folder / "Data" / "modules" / "melee-bridge"


@pytest.fixture(scope="session")
def listener():
    """Every test's world is at the same address, so that a browser keeps its compiled scripts."""
    with socket.create_server(("127.0.0.1", 0)) as listening:
        yield listening


@pytest.fixture
def generation():
    """A test that is about the difference takes `both_generations`."""
    return 14


@pytest.fixture
def game(pool, sidecar, installed_module, listener, generation):
    server = FoundryServer(new_world(uuid.uuid4().hex, generation), installed_module, listener)
    game = Game(pool, server, sidecar)
    yield game
    faults = game.faults()
    print("Notices:", game.notices())  # Shown if the test has failed.
    game.close()
    assert faults == []
