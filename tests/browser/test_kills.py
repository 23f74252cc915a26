"""A long fight, in which the sidecar is killed during every action."""

import os
import random
from itertools import cycle, islice, product

from playwright.sync_api import expect

from bridge.server import history
from tests.browser.books import faces_of, faces_on, journalled, state
from tests.browser.game import eventually, sure_hit
from tests.browser.wire import MOMENTS, Wire
from tests.sheets import pool

KILLS = int(os.environ.get("KILLS", 16))
"""Enough for each kind of click to meet each moment once."""
PLAYS = ["shot", "asked", "answered", "player"]
SDC = 100_000
# The module's own pause before it reconnects would add minutes, and other tests sit through it.
HURRY = """() => {
  const usual = setTimeout;
  globalThis.setTimeout = (work, ms, ...more) =>
    usual(work, ms === 2000 && new Error().stack.includes("#lost") ? 20 : ms, ...more);
}"""


def test_every_click_gives_one_card_and_one_set_of_updates_on_the_same_dice(game, own_sidecar):
    vera = game.world["actors"]["vera"]["flags"]["melee-bridge"]["sheet"]
    vera["actions"], vera["weapons"]["pistol"]["ammo"] = pool(100, 100), pool(500, 500)
    game.world["actors"]["raider"]["system"]["power"] |= pool(SDC, SDC)
    chance, dice_at_death = random.Random(0), []

    with Wire(own_sidecar) as wire:
        gm, ann = game.host(sidecar=wire), game.join("ann")
        gm.page.evaluate(HURRY)
        for tab in (gm, ann):
            tab.point("vera", "raider1")

        for kill, (moment, play) in enumerate(islice(cycle(product(MOMENTS, PLAYS)), KILLS), 1):
            pairings, at_answer = wire.pairings, play == "answered"
            wire.doom(moment, chance.uniform(0, 0.02), answered=at_answer)
            if play == "player":
                ann.click("roll", {"amount": "10D20"})
            else:  # Only the strike is given, so that the damage shows any second roll.
                standing = {} if play == "shot" else {"choices": {}}
                gm.click("shoot", sure_hit("raider1", dice={"strike": [10]}, **standing))
            if at_answer:
                gm.press("Take it")

            assert wire.killed.wait(60)
            dice_at_death += [(each.key, each.dice) for each in journalled(own_sidecar)[-1:]]
            wire.revive()
            eventually(lambda before=pairings: wire.pairings > before and state(gm) == "serving")
            if play == "asked":
                gm.press("Take it")
            expect(ann.cards).to_have_count(kill)
            eventually(lambda: not game.world["settings"]["melee-bridge.unfinished"]["jobs"])

    records = journalled(own_sidecar)
    assert [each.status for each in records] == ["resolved"] * KILLS
    assert [history.replay(each) for each in records] == [None] * KILLS

    final = {each.key: each for each in records}
    for key, dice in dice_at_death:
        assert final[key].dice[: len(dice)] == dice
    for key, results in wire.results.items():
        assert all(each["rolls"] == final[key].result["rolls"] for each in results)
    assert any(len(results) > 1 for results in wire.results.values())
    assert list(map(faces_on, game.cards())) == list(map(faces_of, records))

    shots = [each.result["outcome"]["attacks"][0] for each in records if each.kind == "shoot"]
    assert game.sdc("raider1") == SDC - sum(shot["damage"] for shot in shots)
    assert game.sheet("vera")["weapons"]["pistol"]["ammo"]["value"] == 500 - len(shots)
    assert game.sheet("vera")["actions"]["value"] == 100 - len(shots)
    assert game.server.actor_writes == 2 * len(shots)
