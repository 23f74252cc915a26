"""From a click to its card in Chromium, in the Foundry test double, as the table grows."""

import copy
import socket
import statistics
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stdout
from typing import Any

import pytest
from playwright.sync_api import sync_playwright

from benchmarks import requests, servers
from benchmarks.figures import Figure, milliseconds, times_as_long
from benchmarks.profiles import ModuleProfiler
from bridge.cli.install import install_module
from tests import needs
from tests.browser.conftest import THRIFTY
from tests.browser.foundry_server import FoundryServer
from tests.browser.game import API, HOST, Game, sure_hit
from tests.browser.pool import BrowserPool
from tests.browser.tracker import Tracker
from tests.browser.world import new_world, token
from tests.sidecar import Sidecar

TURNS = 5
"""How often each table is measured, after a warm-up. They take turns."""
SHOTS_A_TURN = 4
PATIENCE_MS = 120_000

CLICK_TO_CARD = f"""async (options) => {{
  const began = performance.now();
  const reply = await {API}.shoot(options);
  if (reply.status !== "resolved") throw new Error(reply.message);
  while (!document.getElementById(`message-${{reply.card}}`)) await new Promise(setTimeout);
  return (performance.now() - began) / 1000;
}}"""
UNTIL_QUIET = """async () => {
  const { events } = await files.script("/double/client.js");
  for (let heard = true; heard; ) {
    heard = false;
    events.addEventListener("server", () => (heard = true), { once: true });
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}"""


class Table:
    """A GM with the tracker open on a running combat, in which Vera can shoot all evening."""

    def __init__(self, game: Game, fighters: int, onlookers: int) -> None:
        self.game = game
        game.server.packing = False  # A profile names scripts by their addresses.
        game.use(*requests.RULES["packs"])
        vera = game.stored_sheet("vera")
        del vera["weapons"]["pistol"]["ammo"]
        vera["actions"] = {"value": 100, "max": 100}
        game.world["actors"]["raider"]["system"]["power"].update(value=100_000, max=100_000)
        tokens = game.world["tokens"]
        for number in range(fighters + onlookers - len(tokens)):
            tokens[f"extra{number}"] = token(f"Extra {number}", "raider", number % 20, number // 20)
        self.gm = game.host().point("vera", "raider1")
        self.gm.page.set_default_timeout(PATIENCE_MS)
        self.tracker = Tracker(self.gm).start(*list(tokens)[:fighters])
        self.tracker.expect_rolled()
        self.profiler = ModuleProfiler(self.gm.page)

    def fill_the_chat(self, cards: int) -> None:
        """With copies of a real shot's card. The older half are too old to be undone."""
        self.shoot()
        messages = self.game.world["messages"]
        card = self.game.cards()[-1]
        ids = [uuid.uuid4().hex[:16] for _ in range(cards)]
        older = {id_: copy.deepcopy(card) | {"_id": id_} for id_ in ids}
        for id_ in ids[: cards // 2]:
            older[id_]["flags"]["melee-bridge"]["record"] = ""
        self.game.world["messages"] = older | messages
        self.gm.reload()
        self.gm.page.locator("#notifications li", has_text="is connected.").wait_for()
        self.tracker = Tracker(self.gm.point("vera", "raider1"))

    def shoot(self) -> float:
        """The seconds from the click until its card is drawn."""
        return float(self.gm.page.evaluate(CLICK_TO_CARD, sure_hit("raider1")))

    def work_of_a_shot(self) -> float:
        return self._work(lambda: [self.shoot() for _ in range(SHOTS_A_TURN)]) / SHOTS_A_TURN

    def work_of_a_round(self) -> float:
        return self._work(lambda: self.tracker.press("Next Round").expect_rolled())

    def _work(self, play: Callable[[], object]) -> float:
        self.profiler.start()
        play()
        self.gm.page.evaluate(UNTIL_QUIET)
        return self.profiler.stop()


def measure() -> Iterator[Figure]:
    try:
        chromium = needs.chromium()
    except pytest.skip.Exception as advice:
        yield Figure("From a click to its card", f"Not measured. {advice}")
        return
    with _tables(chromium) as table:
        small, crowded, large = table(6), table(6, onlookers=200), table(60)
        waits = [small.shoot() for _ in range(30)][10:]
        yield Figure(
            "From a click to its card, in Chromium", milliseconds(statistics.median(waits))
        )

        [six, among_many, sixty] = _in_turns(Table.work_of_a_round, small, crowded, large)
        more = "with 200 more tokens outside the combat"
        yield times_as_long(f"The module's work for a round, {more}", among_many, six, 1.5)
        yield times_as_long("Its work for a round of 60, against a round of 6", sixty, six, 11)

        plain, chatty = table(6), table(6)
        chatty.fill_the_chat(2000)
        [shot, among_many, after_many] = _in_turns(Table.work_of_a_shot, plain, crowded, chatty)
        yield times_as_long(f"Its work for a shot, {more}", among_many, shot, 1.5)
        yield times_as_long(
            "Its work for a shot, with 2,000 cards in the chat", after_many, shot, 1.3
        )


def _in_turns(work: Callable[[Table], float], *tables: Table) -> list[float]:
    turns = [[work(each) for each in tables] for _ in range(1 + TURNS)]
    return [statistics.median(each) for each in zip(*turns[1:], strict=True)]


@contextmanager
def _tables(chromium: str) -> Iterator[Callable[..., Table]]:
    with ExitStack() as stack:
        folder = stack.enter_context(servers.scratch()).resolve()
        sidecar = stack.enter_context(Sidecar(folder / "data"))
        with redirect_stdout(None):
            install_module(folder)
        launch: Any = stack.enter_context(sync_playwright()).chromium.launch
        rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        pool = BrowserPool(launch(executable_path=chromium, args=[rules, *THRIFTY]))

        def table(fighters: int, onlookers: int = 0) -> Table:
            world = new_world(uuid.uuid4().hex, 14)
            listener = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
            server = FoundryServer(world, folder / "Data" / "modules" / "melee-bridge", listener)
            game = stack.enter_context(closing(Game(pool, server, sidecar)))
            return Table(game, fighters, onlookers)

        yield table
