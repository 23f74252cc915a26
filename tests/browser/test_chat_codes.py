"""Chat codes and their queue, in Foundry's chat."""

import pytest
from playwright.sync_api import expect

from tests.browser.chat import RULE, Chat, host
from tests.browser.game import API, both_generations, eventually
from tests.browser.tracker import Tracker, by_bonus, say, switch_on


@both_generations
def test_the_gm_calls_from_a_first_come_queue_that_survives_a_reload(game):
    gm, ann, bo = host(game), game.join("ann"), game.join("bo")
    game.join("gm")
    say(bo, "[ ? ] is it dark?")
    say(ann, "[!]")
    say(bo, "[?] hello?")
    say(ann, "[brb]")
    expect(Chat(ann).others).to_have_text(["ann will be right back"])
    expect(Chat(ann).panel.get_by_role("button")).to_have_count(0)

    gm.reload()
    chat = Chat(gm)
    expect(chat.waiting).to_have_text(["bo has a question", "ann wants to speak or act"])
    chat.panel.get_by_role("button", name="Call: bo").focus()
    gm.page.keyboard.press("Enter")
    expect(Chat(bo).log).to_contain_text("bo, what is your question?")
    expect(chat.panel.get_by_role("button", name="Call: ann")).to_be_focused()
    chat.panel.get_by_role("button", name="Drop: ann").click()
    expect(chat.panel).to_contain_text("Nobody is waiting")
    say(ann, "[Back]")
    expect(chat.others).to_have_count(0)
    assert len(game.cards()) == 6


def test_a_second_gm_s_button_and_a_player_s_code_are_both_kept(game):
    gm, other, ann = host(game), game.join("gm2"), game.join("ann")
    say(ann, "[!] [?]")
    drop = Chat(other).panel.get_by_role("button", name="Drop: ann wants")
    expect(drop).to_be_visible()
    # In one task, so that the second GM has not yet heard what the code changes.
    drop.evaluate("button => { double.say('[A]'); button.click(); }")
    expect(Chat(gm).waiting).to_have_text(["ann has a question", "gm2 offers aid"])


def test_the_rule_s_options_limit_aid_and_passes_and_the_typist_is_told(game):
    gm, ann, bo = host(game, aid_limit=1, pass_limit=2), game.join("ann"), game.join("bo")
    say(ann, "[A]")
    say(bo, "[A] [Pass 3]")
    expect(Chat(bo).log).to_contain_text("which takes 1 at most")
    expect(Chat(bo).log).to_contain_text("pass at once is 2")
    expect(Chat(gm).waiting).to_have_text(["ann offers aid"])
    expect(Chat(gm).others).to_have_text(["bo passes 2 turns"])
    expect(Chat(ann).log).not_to_contain_text("at most")


def test_a_code_counts_only_for_whoever_really_sent_it_to_the_gm(game):
    gm, ann = host(game), game.join("ann")
    gm.page.evaluate("double.say('[Pass]', {author: 'bo'})")
    ann.page.evaluate("double.say('[!]', {whisper: ['bo']})")
    ann.page.evaluate("double.say('[?]', {whisper: ['gm']})")
    expect(Chat(gm).waiting).to_have_text(["ann has a question"])
    expect(Chat(gm).others).to_have_count(0)


def test_a_passing_player_s_current_and_next_turns_are_skipped(game):
    by_bonus(game, "vera", "dusk", "raider1")
    gm, ann = host(game), game.join("ann")
    game.join("gm")
    tracker = Tracker(gm).start("vera", "dusk", "raider1")
    tracker.expect_rolled()
    say(ann, "[Pass] 2")
    tracker.expect_turn("Dusk")
    expect(tracker.row("vera")).to_contain_text("Actions 4/4Pass")
    tracker.press("Next Turn").expect_turn("Raider 1")
    tracker.press("Next Turn").expect_turn("Dusk")
    tracker.press("Next Turn").press("Next Turn").expect_turn("Vera")
    assert sum("Pass: ann" in card["content"] for card in game.cards()) == 2
    tracker.expect_round(1)


def test_the_round_ends_when_everybody_with_actions_passes(game):
    by_bonus(game, "vera", "dusk")
    gm, ann, bo = host(game), game.join("ann"), game.join("bo")
    say(bo, "[Pass 2]")
    say(ann, "[Pass]")
    expect(Chat(gm).others).to_have_count(2)
    tracker = Tracker(gm).start("vera", "dusk")
    expect(gm.cards.last).to_contain_text("Round 2")
    tracker.expect_turn("Vera")
    expect(Chat(gm).others).to_have_text(["bo passes 1 turn"])


def test_codes_do_nothing_with_the_rule_off(game):
    by_bonus(game, "vera", "dusk")
    gm, ann = game.host(), game.join("ann")
    tracker = Tracker(gm).start("vera", "dusk")
    expect(gm.cards).to_have_count(1)
    say(ann, "[!] [AFK] [Pass 9]")
    say(ann, "Interrupt")
    ann.point("vera").run("spend", {"actions": 1})
    tracker.expect_turn("Vera")
    expect(Chat(gm).panel).to_have_count(0)
    assert len(game.cards()) == 4
    assert "melee-bridge.queue" not in game.world["settings"]
    expect(ann.page.locator("#notifications li")).to_have_count(0)

    rules = {"version": 1, "packs": [], "on": [RULE], "off": [], "options": {}}
    gm.page.evaluate("rules => game.settings.set('melee-bridge', 'rules', rules)", rules)
    expect(Chat(ann).panel).to_contain_text("Nobody is waiting")


@pytest.mark.parametrize(("rule", "calls"), [("campaign.reverse-initiative", 1), (RULE, 0)])
def test_typing_interrupt_calls_the_macro_in_that_tab_under_reverse_initiative(game, rule, calls):
    switch_on(game, rule)
    game.host()
    eventually(lambda: "melee-bridge.tracker" in game.world["settings"])
    tabs = [game.join("ann"), game.join("ann")]
    for tab in tabs:
        tab.page.evaluate(f"globalThis.calls = 0; void ({API} = {{interrupt: () => calls++}})")
    say(tabs[0], "Interrupt!")
    expect(Chat(tabs[1]).log).to_contain_text("Interrupt!")
    assert [tab.page.evaluate("calls") for tab in tabs] == [calls, 0]


def test_a_queue_saved_by_a_newer_version_is_not_overwritten(game):
    game.world["settings"]["melee-bridge.queue"] = {"version": 2}
    gm = host(game)
    say(gm, "[!]")
    gm.expect_notice("saved by a newer Melee Bridge")
    assert game.world["settings"]["melee-bridge.queue"] == {"version": 2}
