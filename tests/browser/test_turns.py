"""Passes within a round, game systems that take a hand in turns, and what a turn costs."""

from playwright.sync_api import expect

from tests.browser.game import both_generations, eventually
from tests.browser.tracker import Tracker, by_bonus, say, sheet_of, switch_on
from tests.browser.world import token
from tests.sheets import full

TRIO = ("vera", "dusk", "raider1")


def begin(game, *tokens):
    by_bonus(game, *TRIO)
    gm = game.host()
    tracker = Tracker(gm).start(*(tokens or TRIO))
    tracker.expect_rolled()
    return gm, tracker


@both_generations
def test_a_new_pass_is_a_step_forward_and_previous_turn_takes_it_back(game):
    game.world["tokens"]["vera"]["inRegion"] = True
    gm, tracker = begin(game)
    tracker.press("Next Round").expect_rolled()
    tracker.step("Next Turn", "Dusk", "Raider 1")
    gm.page.evaluate("double.turnEvents.length = 0")
    tracker.step("Next Turn", "Vera")
    gm.page.wait_for_function("double.turnEvents.length === 4")
    events = ["end raider1", "start vera", "clear vera", "tokenTurnStart vera"]
    assert gm.page.evaluate("double.turnEvents") == events

    tracker.step("Previous Turn", "Raider 1").expect_round(2)
    tracker.step("Next Turn", "Vera")
    gm.page.evaluate("game.combat.previousTurn()")
    tracker.expect_turn("Raider 1")
    tracker.expect_round(2)

    # A pass that does not begin with the first entry, or end with the last.
    gm.point("vera").run("spend", {"actions": 4})
    tracker.step("Next Turn", "Dusk").step("Previous Turn", "Raider 1", "Dusk", "Vera")
    tracker.step("Previous Turn", "Raider 1").expect_round(1)
    tracker.step("Next Turn", "Vera").expect_round(2)


def test_a_system_with_its_own_passes_is_left_to_it_and_the_gm_is_told_its_setting(game):
    game.world |= {"system": "palladium-universal", "hasPalladiumTurns": True}
    for actor in game.world["actors"].values():
        actor["system"] = {"attributes": {}, "health": {"hp": full(9), "sdc": full(9)}}
    gm, tracker = begin(game)
    expect(tracker.element).to_contain_text('Switch off "Palladium Turn Order"')
    expect(tracker.row("vera")).to_have_text("Vera✊")
    tracker.press("Switch it off").press("Next Turn")
    expect(tracker.row("vera")).to_have_text("VeraActions 4/4")
    expect(tracker.element).not_to_contain_text("Palladium Turn Order")
    assert gm.page.evaluate("game.settings.get('palladium-universal', 'palladiumTurns')") is False


def test_a_system_with_its_own_queue_lets_whoever_has_the_turn_move(game):
    game.world["system"] = "rifts-megaverse"
    for actor in game.world["actors"].values():
        counts = {"apmTotal": 2, "apmRemaining": 2, "apmSpent": 0}
        actor["system"] = {"resources": {}, "combat": counts}
    game.world["actors"]["vera"]["system"]["combat"]["initiativeMod"] = 50
    gm, tracker = begin(game, "vera", "dusk")

    def expect_mover(head):
        gm.page.wait_for_function("head => double.whoMayMove() === head", arg=head)

    # The system queued Dusk first, before initiative was rolled.
    expect_mover("vera 1")
    expect(tracker.row("vera")).to_have_text("Vera✊")
    hers = Tracker(game.join("ann"))
    hers.press("End Turn")
    expect_mover("dusk 1")
    tracker.step("Next Turn", "Vera").expect_round(1)
    expect_mover("vera 2")
    tracker.step("Previous Turn", "Dusk")
    expect_mover("dusk 1")
    tracker.step("Next Turn", "Vera")
    expect_mover("vera 2")
    tracker.step("Next Turn", "Dusk")
    expect_mover("dusk 2")
    # Only in a GM's browser does the system refill actions.
    bo = game.join("bo")
    Tracker(bo).press("End Turn").expect_round(1)
    bo.expect_notice("The GM starts the next one")
    tracker.press("Next Turn").expect_round(2)
    expect_mover("vera 1")


def test_where_the_system_rolls_initiative_a_round_that_a_player_ends_waits_for_new_rolls(game):
    game.world["system"] = "rifts"
    for actor in game.world["actors"].values():
        actor |= {"type": "npc", "system": {}}
    sheet_of(game, "vera")["actions"] = {"value": 1, "max": 1}
    gm, ann = game.host(), game.join("ann")
    tracker = Tracker(gm).start("vera")
    tracker.type_initiative("vera", "12")
    tracker.expect_rolled()
    ann.point("vera").run("spend", {"actions": 1})
    Tracker(ann).press("End Turn").expect_round(2)
    eventually(lambda: game.world["combat"]["combatants"]["vera"]["initiative"] is None)
    expect(tracker.element).to_contain_text("when everybody has rolled initiative")
    tracker.type_initiative("vera", "5")
    tracker.expect_rolled()
    assert game.sheet("vera")["initiative"] == 5


def test_the_chat_queue_has_a_background_since_the_chat_log_has_none(game):
    switch_on(game, "campaign.chat-codes")
    gm = game.host()
    eventually(lambda: "melee-bridge.tracker" in game.world["settings"])
    say(gm, "[!]")
    expect(gm.page.locator(".mb-queue")).to_have_css("background-color", "rgb(255, 255, 255)")


COUNT_READS = """async (ids) => {
  const { token } = await files.script("/double/documents.js");
  globalThis.reads = {};
  for (const id of ids) {
    const { actor } = token(id), { getFlag } = actor;
    actor.getFlag = (...key) => ((reads[id] = (reads[id] ?? 0) + 1), getFlag(...key));
  }
}"""


def test_a_round_reads_no_bystanders_sheet_and_a_fighters_no_more_often_in_a_crowd(game):
    crowd = [f"mook{number}" for number in range(12)]
    game.world["tokens"] |= {id_: token(id_, "raider", 20) for id_ in crowd}
    gm = game.host()

    def reads_in_a_round(*tokens):
        tracker = Tracker(gm).start(*tokens)
        tracker.expect_rolled()
        gm.page.evaluate(COUNT_READS, ["raider3", tokens[0]])
        tracker.press("Next Round").expect_rolled()
        reads = gm.page.evaluate("reads")
        tracker.press("End Combat")
        expect(gm.cards.last).to_contain_text("fight")
        assert "raider3" not in reads
        return reads[tokens[0]]

    few = reads_in_a_round(*crowd[:2])
    assert reads_in_a_round(*crowd[2:]) < few * 1.5
