"""What 0.1.0 left in a world and in its users' browsers, opened with today's module."""

import json
import shutil
from datetime import datetime
from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.game import API, eventually
from tests.browser.tracker import Tracker
from tests.browser.world import uuid
from tests.released.stored import FOLDER, stored
from tests.sidecar import SECRET, Sidecar


def storage_state(origin, kept):
    items = [{"name": name, "value": value} for name, value in kept.items()]
    return {"origins": [{"origin": origin, "localStorage": items}]}


def return_to(game, user, sidecar):
    """Join from the browser that this user had, a minute after the last roll."""
    kept = stored("browsers.json")[user]
    if "melee-bridge.url" in kept:
        kept["melee-bridge.url"] = json.dumps(sidecar.url)
    game.browser_of(user).clock.set_system_time(
        datetime.fromisoformat(stored("journal.jsonl")[-1]["written"]).timestamp() + 60
    )
    return game.join(user, storage=kept)


def sheet(tab, token):
    return tab.page.evaluate(f"actor => {API}.getSheet({{ actor }})", uuid(token))


def press(within, label):
    within.get_by_role("button", name=label).click()


def test_an_evening_goes_on_where_it_stopped(game, tmp_path):
    game.world.update(stored("world.json"))
    for user in game.world["users"].values():
        user["active"] = False
    shutil.copy(FOLDER / "journal.sqlite3", tmp_path)
    with Sidecar(tmp_path) as sidecar:
        bo = return_to(game, "bo", sidecar)
        gm = return_to(game, "gm", sidecar)
        cards = len(stored("world.json")["messages"])

        assert set(stored("surface.json")["macros"]) <= set(gm.page.evaluate(f"Object.keys({API})"))
        for token, before in stored("sheets.json").items():
            assert sheet(gm, token) == before
        assert game.stance("raider3") == {"cover": "half"}
        expect(gm.cards.filter(has_text="Undone")).to_have_count(1)
        old = gm.cards.count()

        # The attack that was open to an interrupt.
        options = {
            "how": "intervene",
            "defense": "dodge",
            "actor": uuid("vera"),
            "dice": {"defense": [19]},
        }
        assert gm.run("interrupt", options)["status"] == "resolved"
        assert game.sdc("moss") == 25

        # The shot that was waiting for an answer.
        press(bo.page, "Take it")
        eventually(lambda: len(game.cards()) == cards + 2)
        assert game.sdc("dusk") == 30 - 10

        # The held card, and an old card's Undo.
        press(gm.cards.nth(old - 2), "Apply")
        eventually(lambda: game.sdc("raider1") == 127 - 12)
        press(gm.cards.nth(3), "Undo")
        eventually(lambda: game.sdc("raider1") == 137 - 12)

        # The combat, whose effects go on, and a ready macro.
        gm.point("drone").run("stance", {"answer": "none"})  # Missiles are coming round at it.
        tracker = Tracker(gm)
        tracker.expect_round(2)
        tracker.press("Next Round").expect_round(3)
        eventually(lambda: "dead" in game.server.actor("sinker")["statuses"])
        tracker.expect_rolled()
        assert sheet(gm, "vera")["weapons"]["pistol"]["ammo"]["value"] == 54 + 1 - 5
        [macro] = [
            it for it in stored("world.json")["macros"].values() if "ceaseF" in it["command"]
        ]
        assert game.world["areas"]
        gm.point("vera").page.evaluate("script => double.setMacro(script)", macro["command"])
        press(gm.page, "Macro")
        eventually(lambda: not game.world["areas"])

        gm.click("armory")
        expect(gm.dialog.last).to_contain_text("Zip gun")


def test_the_practice_table_keeps_its_casts(browser, sidecar):
    state = storage_state(sidecar.page.rstrip("/"), stored("practice-table.json"))
    with browser.new_context(storage_state=state) as context:
        page = context.new_page()
        page.goto(f"{sidecar.page}#secret={quote(SECRET, safe='')}")
        expect(page.get_by_role("article", name="Red Hornet")).to_be_visible()
        page.get_by_label("Cast").select_option(index=0)
        expect(page.get_by_role("article", name="Sentry")).to_be_visible()
        bandit = page.get_by_role("article", name="Bandit")
        expect(bandit.get_by_label("ft away")).to_have_value("120")
        press(page, "Compare rules")
        expect(page.locator(".ruleset > span")).to_have_text(
            ["Base game + Modern gunfights", "Base game"]
        )
