"""Playing from a token, and what the map shows of it."""

import json

from playwright.sync_api import expect

from bridge.resources import locate
from tests.browser.books import CLIENT
from tests.browser.game import both_generations, eventually, sure_hit
from tests.browser.token_actions import TokenActions
from tests.browser.tracker import Tracker, by_bonus, switch_on
from tests.browser.world import uuid
from tests.sheets import full
from tests.sidecar import SECRET

BLOCKS = """Name: Wren
Hit Points: 20
S.D.C.: 30
Attacks per melee: 2
Bonuses: +20 to initiative, +2 to dodge
W.P. Pistol
Weapon: Service pistol
Damage: 3D6
Range: 150 feet
Payload: 12 shots

Name: Marauder
Hit Points: 60
S.D.C.: 200
Attacks per melee: 1
Weapon: Scrap rifle
Damage: 1D4
Range: 300 feet
Payload: 5 shots
"""


def floated(tab):
    return tab.page.evaluate("double.floated")


@both_generations
def test_from_an_empty_world_on_our_system_to_a_round_with_no_macro(game):
    system = json.loads((locate("foundry-system") / "system.json").read_bytes())
    grid = {"size": 100, **system["grid"]}
    game.world |= {"system": system["id"], "grid": grid, "actors": {}, "tokens": {}, "settings": {}}
    game.server.packing = False
    gm = game.join("gm")
    setup = gm.page.get_by_role("dialog", name="Melee Bridge set-up")
    setup.get_by_label("Sidecar address").fill(game.sidecar.url)
    setup.get_by_label("Pairing secret").fill(SECRET)
    setup.get_by_role("button", name="Pair", exact=True).click()
    gm.expect_notice("Melee Bridge is connected.")
    setup.get_by_role("button", name="Import combatants").click()
    importing = gm.page.get_by_role("dialog", name="Import combatants")
    importing.get_by_role("textbox").first.fill(BLOCKS)
    importing.get_by_role("button", name="Preview", exact=True).click()
    importing.get_by_role("button", name="Create 2 actors").click()
    expect(importing).to_have_count(0)
    setup.get_by_role("button", name="Close").click()

    wren, marauder = game.server.place("Wren", 9), game.server.place("Marauder", 13)
    gm.page.wait_for_function("canvas.tokens.placeables.length === 2")
    assert game.server.actor(wren)["system"]["sdc"] == {"value": 30, "max": 30}
    assert game.server.actor(wren)["prototypeToken"]["bar2"] == {"attribute": "sdc"}
    assert gm.page.evaluate("CONFIG.time.roundTime") == 15
    tracker = Tracker(gm).start(wren, marauder).move_aside()
    tracker.expect_rolled()

    def left(token):
        return sum(game.server.actor(token)["system"][pool]["value"] for pool in ("hp", "sdc"))

    # The dice are real, so a shot may miss.
    shots = [(wren, marauder, "Service pistol"), (marauder, wren, "Scrap rifle")]
    game.server.edit(lambda _: game.stand(wren, marauder, answer="none"))
    for number, (shooter, target, weapon) in enumerate([*shots, shots[0]]):
        tracker.expect_turn(game.world["tokens"][shooter]["name"])
        before = left(target)
        actions = TokenActions(gm.point(shooter, target), shooter)
        actions.press(weapon)
        expect(gm.cards).to_have_count(2 + number)
        expect(gm.cards.last).to_contain_text(weapon)
        if lost := before - left(target):
            gm.page.wait_for_function(
                "text => double.floated.includes(text)", arg=f"{target} −{lost}"
            )
        assert game.cards()[-1]["speaker"]["token"] == shooter
        expect(tracker.row(shooter)).to_contain_text(
            ["Actions 1/2", "Actions 0/1", "Actions 0/2"][number]
        )
        tracker.press("Next Turn")
    tracker.expect_round(2)
    expect(tracker.row(wren)).to_contain_text("Actions 2/2")
    assert game.world.get("macros", {}) == {}

    actor = game.world["tokens"][wren]["actorId"]
    gm.page.evaluate("id => double.openActorSheet(id)", actor)
    sheet = gm.page.get_by_role("dialog", name="Wren")
    sheet.get_by_label("Name", exact=True).first.fill("Wren Ashby")
    sheet.get_by_role("button", name="Change the portrait").click()
    eventually(lambda: game.world["actors"][actor].get("img"))
    assert game.world["actors"][actor]["prototypeToken"]["name"] == "Wren Ashby"
    for level in ("4", "5"):  # Foundry opens the same window again.
        sheet.get_by_label("Level", exact=True).fill(level)
        gm.page.keyboard.press("Escape")
        sheet.get_by_role("button", name="Save", exact=True).click()
        expect(sheet).to_have_count(0)
        assert game.stored_sheet(actor)["level"] == int(level)
        gm.page.evaluate("id => double.openActorSheet(id)", actor)


def test_keys_and_the_scene_control_open_the_list_and_it_follows_the_selection(game):
    game.stand("raider1", answer="none")
    gm, ann = game.host(), game.join("ann")
    gm.page.locator("#controls").get_by_role("button", name="Attacks and actions").click()
    gm.expect_notice("Select a token first")

    ann.point("vera", "raider1").page.keyboard.press("b")
    hers = TokenActions(ann)
    expect(hers.button("Give a condition")).to_have_count(0)
    hers.button(".45").dblclick()
    expect(ann.cards).to_have_count(1)
    ann.page.keyboard.press("Shift+B")
    expect(ann.cards).to_have_count(2)
    assert game.sheet("vera")["actions"]["value"] == 2
    hers.element.get_by_role("button", name="Choose how to use .45").click()
    ann.press("Cancel")

    ann.page.evaluate("double.openHUD('walker')")
    expect(hers.element.get_by_role("heading", level=3)).to_have_text("Walker")
    game.server.edit(lambda world: world["tokens"].pop("walker"))
    expect(hers.element.get_by_role("alert")).to_be_visible()
    ann.page.keyboard.press("Escape")
    expect(hers.element).to_have_count(0)


def test_bars_wait_for_the_dice_and_numbers_float_for_those_who_may_know(game):
    game.world["diceSoNice"] = True
    game.world["tokens"]["raider2"]["hidden"] = True
    gm, ann = game.host(), game.join("ann")
    gm.point("vera", "raider1").click("shoot", sure_hit("raider1"))
    expect(ann.cards).to_have_count(1)
    gm.page.wait_for_timeout(300)
    assert game.server.actor_writes == 0
    gm.page.wait_for_function("double.landDice() > 0")
    gm.reply()
    gm.page.evaluate("delete game.dice3d")

    gm.point(None, "raider1").run("heal", {"amount": "4"})
    gm.point(None, "raider2").run("damage", {"amount": "7"})
    gm.set_mode("gm")
    gm.page.evaluate("""async () => {
        const { actor } = await fromUuid("Scene.field.Token.raider3");
        const toggle = actor.toggleStatusEffect;
        actor.toggleStatusEffect = (id, how) => ((globalThis.toggled = [id, how]), toggle(id, how));
    }""")
    gm.point(None, "raider3").run("damage", {"amount": "500"})
    assert gm.page.evaluate("toggled") == ["dead", {"active": True, "overlay": True}]
    gm.set_mode("public")
    gm.cards.last.get_by_role("button", name="Undo").click()
    eventually(lambda: game.sdc("raider3") == 137)
    gm.point(None, "vera").run("damage", {"amount": "1"})
    ann.page.wait_for_function("double.floated.includes('vera −1')")
    assert floated(ann) == ["raider1 −10", "raider1 +4", "vera −1"]
    assert [each.split()[0] for each in floated(gm)[2:]] == ["raider2", "raider3", "vera"]


def test_damage_to_a_machine_s_section_floats_too(game):
    game.stored_sheet("walker")["sections"] = {"arm": {"name": "Arm", **full(50)}}
    game.stored_sheet("vera")["weapons"]["pistol"]["damage"] = "4D6 M.D."
    gm = game.host()
    gm.point("vera", "walker").run("shoot", sure_hit("walker", location="arm"))
    assert game.sheet("walker")["sections"]["arm"]["value"] == 40
    assert floated(gm) == ["walker −10"]


def test_a_name_that_the_map_hides_is_on_no_card_or_list(game):
    game.world["tokens"]["raider1"]["disposition"] = -2
    game.world["tokens"]["raider3"]["displayName"] = 30
    gm, ann = game.host(), game.join("ann")

    def is_named(token):
        name = game.world["tokens"][token]["name"]
        gm.point(token).run("spend", {"actions": 1})
        card = game.cards()[-1]
        listed = ann.page.evaluate("async path => (await files.script(path)).seat.tokens()", CLIENT)
        places = {name in str(each) for each in (card["content"], card["speaker"], listed)}
        assert len(places) == 1
        return places.pop()

    assert [is_named(each) for each in ("raider1", "raider2")] == [False, True]
    gm.page.evaluate("game.settings.set('melee-bridge', 'hideNames', true)")
    assert [is_named(each) for each in ("raider2", "raider3", "dusk")] == [False, True, True]


def test_conditions_are_given_and_lifted_from_the_token_and_show_their_rounds(game):
    by_bonus(game, "vera", "dusk", "raider1")
    switch_on(game)
    gm, ann = game.host(), game.join("ann")
    tracker, hers = Tracker(gm).start("vera", "dusk", "raider1").move_aside(), Tracker(ann)
    tracker.expect_rolled()
    actions = TokenActions(gm, "raider1").press("Give a condition")
    gm.dialog.get_by_role("combobox", name="Condition").select_option(label="Blinded")
    gm.dialog.get_by_role("textbox", name="Rounds").fill("2")
    gm.press("Go")
    label = gm.page.locator(".on-board[data-token=raider1]")
    for place in (label, tracker.row("raider1"), actions.element):
        expect(place).to_contain_text("Blinded, 2 rounds left")
    expect(hers.row("raider1")).to_have_text("Raider 1Blinded")
    tracker.press("Next Round").expect_rolled()
    expect(label).to_have_text("Blinded, 1 round left")
    actions.press("Blinded")
    expect(label).to_have_count(0)
    expect(hers.row("raider1")).to_have_text("Raider 1")

    gm.run("inflict", {"targets": [uuid("vera")], "condition": "knocked-down"})
    expect(hers.names).to_have_text(["Dusk", "Raider 1", "Vera"])
    gm.run("inflict", {"targets": [uuid("raider1")], "condition": "restrained"})
    tracker.expect_turn("Dusk")
    tracker.step("Next Turn", "Vera", "Dusk")
    tracker.press("Next Round")
    expect(hers.names).to_have_text(["Vera", "Dusk", "Raider 1"])

    own = {"id": "winded", "title": "<b>Winded</b>", "strike": -2}
    rules = game.world["settings"]["melee-bridge.rules"] | {"conditions": [own]}
    gm.page.evaluate("rules => game.settings.set('melee-bridge', 'rules', rules)", rules)
    gm.run("inflict", {"targets": [uuid("vera")], "condition": "winded", "rounds": 3})
    expect(hers.row("vera")).to_contain_text("<b>Winded</b>, 3 rounds left")
    listed = ann.page.evaluate("CONFIG.statusEffects.find(({ id }) => id === 'winded')")
    assert ("Winded" in listed["name"], "<" in listed["name"], listed["hud"]) == (True, False, True)
