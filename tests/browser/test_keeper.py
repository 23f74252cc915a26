"""One GM's tab keeps the tracker and the queue, while tabs come and go."""

from playwright.sync_api import expect

from tests.browser.chat import Chat, host
from tests.browser.game import eventually
from tests.browser.tracker import Tracker, by_bonus, say


def at_hand_over(tab, script):
    """Run it in this tab the moment that the world names another tab to serve."""
    tab.page.evaluate(
        f"""() => void Hooks.on("updateSetting", ({{key}}) => {{
          if (key === "melee-bridge.host") {{ {script} }}
        }})"""
    )


def said(game, text):
    return sum(text in card["content"] for card in game.cards())


def test_what_is_typed_pressed_or_ended_in_a_hand_over_is_kept(game):
    gm, ann, bo = host(game), game.join("ann"), game.join("bo")
    Tracker(gm).start("vera", "dusk").expect_rolled()
    say(bo, "[?]")
    spare, other = game.join("gm"), game.join("gm2")
    spare.expect_notice("connected through another tab")
    expect(Chat(other).waiting).to_have_text(["bo has a question"])
    Tracker(other)
    at_hand_over(ann, "double.say('[!]')")
    for button in ("""[aria-label^="Call: bo"]""", """[data-action="endCombat"]"""):
        at_hand_over(other, f"document.querySelector('{button}').click()")

    gm.page.close()
    expect(Chat(bo).log).to_contain_text("bo, what is your question?")
    expect(Chat(bo).waiting).to_have_text(["ann wants to speak or act"])
    eventually(lambda: game.sheet("vera")["initiative"] is None)
    assert said(game, "what is your question") == 1


def test_codes_typed_while_the_gm_reloads_count_once_and_old_ones_never(game):
    gm, ann, bo = host(game), game.join("ann"), game.join("bo")
    address = gm.page.url
    gm.page.goto("about:blank")
    say(bo, "[AFK]")
    eventually(game.cards)
    game.cards()[0]["_stats"]["createdTime"] -= 3600_000
    say(bo, "[?]")
    expect(Chat(ann).log).to_contain_text("[?]")
    say(ann, "[!]")
    expect(Chat(bo).log).to_contain_text("[!]")

    gm.page.goto(address)
    chat = Chat(gm.wait_until_ready())
    expect(chat.waiting).to_have_text(["bo has a question", "ann wants to speak or act"])
    chat.panel.get_by_role("button", name="Drop: bo").click()
    expect(chat.waiting).to_have_count(1)
    gm.reload()
    gm.expect_notice("Melee Bridge is connected.")
    say(bo, "[A]")
    expect(Chat(gm).waiting).to_have_text(["ann wants to speak or act", "bo offers aid"])
    expect(Chat(gm).others).to_have_count(0)


def test_a_round_that_a_player_begins_while_the_gm_reloads_is_rolled(game):
    gm, ann = game.host(), game.join("ann")
    Tracker(gm).start("vera").expect_rolled()
    gm.point("vera").run("spend", {"actions": 4})
    address = gm.page.url
    gm.page.goto("about:blank")
    Tracker(ann).press("End Turn").expect_round(2)
    gm.page.goto(address)
    expect(ann.cards.last).to_contain_text("Round 2")


def test_a_number_typed_in_the_tracker_reaches_the_sheet_without_the_sidecar(game):
    gm = game.host()
    tracker = Tracker(gm).start("vera", "raider1")
    tracker.expect_rolled()
    gm.pair(game.sidecar.url, "")
    eventually(lambda: game.world["settings"]["melee-bridge.host"] == "gm")
    tracker.type_initiative("raider1", "200")
    eventually(lambda: game.sheet("raider1")["initiative"] == 200)


def test_a_gm_s_other_browser_with_no_secret_leaves_the_work_to_the_one_that_serves(game):
    by_bonus(game, "vera", "dusk")
    gm, ann = host(game), game.join("ann")
    tablet = game.join("gm", browser="tablet")
    tracker = Tracker(gm).start("vera", "dusk")
    tracker.expect_rolled()
    say(ann, "[Pass 9]")
    tracker.expect_turn("Dusk")
    assert said(game, "pass at once") == 1
    expect(tablet.page.locator("#notifications")).not_to_contain_text("will be rolled")
