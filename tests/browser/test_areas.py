"""Blasts and pinning fire. The grenade does 20 to what it strikes, and half within 12 ft."""

from playwright.sync_api import expect

from tests.browser.game import both_generations, eventually
from tests.browser.world import token, uuid

GRENADE = {"weapon": "grenade", "mode": "aimed", "dice": {"strike": [15]}}
RAIDERS = ("raider1", "raider2", "raider3")


def circles(game):
    """Each area as its centre and radius, in pixels, and whether players see it."""
    return [
        (shape["x"], shape["y"], round(shape["radius"]), area["visibility"] == 2)
        if (shape := area.get("shapes", [None])[0])
        else (area["x"], area["y"], round(area["distance"] * 20), not area["hidden"])
        for area in game.world["areas"].values()
    ]


@both_generations
def test_a_players_blast_collects_allies_in_a_list_that_the_gm_edits_and_one_undo_covers(game):
    game.allow(playerDice=True)
    game.world["tokens"]["vera"]["x"] = 700
    game.world["tokens"]["lurker"] = token("Lurker", "raider", 8, 1) | {"hidden": True}
    game.stand("vera", "lurker", *RAIDERS, answer="none")
    gm, bo = game.host(), game.join("bo")
    bo.point("dusk", "raider1").click("shoot", GRENADE | {"form": True})
    expect(bo.dialog.get_by_text("Within 12 ft: Raider 1, Vera, Raider 2")).to_be_visible()
    assert "lurker" not in str(game.server.packets).lower()
    bo.press("Go")

    expect(gm.dialog).to_contain_text("Dusk aims Grenade at Raider 1.")
    assert circles(game) == [(850, 50, 240, True)]
    expect(gm.dialog.get_by_label("Lurker (hidden), 5 ft")).to_be_checked()
    gm.dialog.get_by_label("Raider 2").uncheck()
    gm.unfold("Add someone outside it").get_by_label("Raider 3").check()
    gm.press("Roll")
    assert bo.reply()["status"] == "resolved"
    everyone = ("vera", "lurker", *RAIDERS)
    assert [game.sdc(each) for each in everyone] == [20, 127, 117, 137, 127]
    expect(bo.cards).not_to_contain_text("Lurker")

    gm.cards.get_by_role("button", name="Undo").click()
    expect(bo.cards).to_contain_text("Undone")
    assert [game.sdc(each) for each in everyone] == [30, 137, 137, 137, 137]
    assert (len(game.cards()), circles(game)) == (1, [])


def test_a_point_is_picked_with_the_mouse_and_the_area_goes_with_the_round(game):
    game.stand(*RAIDERS, answer="none")
    gm = game.host().point("dusk")
    gm.click("shoot", GRENADE)
    gm.press("Aim at a point")
    gm.click_map(9, 1)
    expect(gm.dialog).to_contain_text("The point is 45 ft away")
    expect(gm.dialog).to_contain_text("Within 12 ft: Raider 1, Raider 2")
    gm.press("Go")
    gm.press("Roll")
    assert gm.reply()["status"] == "resolved"
    assert [game.sdc(each) for each in RAIDERS] == [127, 127, 137]
    assert circles(game) == [(950, 150, 240, True)]
    gm.run("newRound")
    assert circles(game) == []


def test_a_point_is_picked_by_keyboard_and_a_private_area_is_the_gms_to_see_and_clear(game):
    gm = game.host().point("dusk")
    gm.set_mode("gm")
    for keys, status in ((["Escape"], "cancelled"), (["ArrowRight"] * 4 + ["Enter"], "resolved")):
        gm.click("shoot", GRENADE | {"point": True})
        expect(gm.page.get_by_text("Click the map, or use the arrow keys")).to_be_visible()
        for key in keys:
            gm.page.keyboard.press(key)
        assert gm.reply()["status"] == status
    assert circles(game) == [(450, 150, 240, False)]
    assert game.sheet("dusk")["actions"]["value"] == 3
    gm.cards.get_by_role("button", name="Clear area").click()
    eventually(lambda: circles(game) == [])


def test_the_list_survives_a_reload_and_calling_it_off_spends_nothing(game):
    gm = game.host().point("dusk", "raider1")
    gm.click("shoot", GRENADE)
    expect(gm.dialog).to_contain_text("Caught in the area")
    gm.reload()
    expect(gm.dialog).to_contain_text("Caught in the area")
    assert len(circles(game)) == 1
    gm.press("Call it off")
    gm.expect_notice("called that off")
    assert (circles(game), game.cards(), game.server.actor_writes) == ([], [], 0)


def test_those_caught_are_answered_for_one_after_another(game):
    game.stored_sheet("dusk")["weapons"]["grenade"]["blast_ft"] = 30
    gm = game.host().point("dusk", "raider2")
    gm.click("shoot", GRENADE | {"dice": {"strike": [15], "impact": [20]}})
    gm.press("Roll")
    gm.press("Take it")
    expect(gm.dialog).to_contain_text("2 more")
    for name, answer in (("Raider 2", "Take it"), ("Raider 1", "Take it"), ("Raider 3", "Roll")):
        expect(gm.dialog).to_have_accessible_name(f"Your move: {name}")
        gm.press(answer)
    gm.reply()
    assert [game.sdc(each) for each in RAIDERS] == [127, 117, 132]


def test_pinning_fire_that_is_kept_up_stays_on_the_map_until_it_ceases(game):
    game.use("guns")
    sheet = game.stored_sheet("vera")
    sheet["abilities"] = ["pinning-fire"]
    sheet["weapons"] = {"pistol": sheet["weapons"]["pistol"] | {"ammo": {"value": 60, "max": 60}}}
    game.world["tokens"]["raider1"]["x"] = 200
    game.world["tokens"]["raider2"]["x"] = 300
    game.stand(*RAIDERS, answer="none")
    gm = game.host().point("vera", "raider1")
    gm.click("shoot", {"maneuver": "pinning-fire", "mode": "long", "sustain": True})
    expect(gm.dialog.get_by_label("Raider 2")).to_be_checked()
    expect(gm.dialog.get_by_label("Vera")).to_have_count(0)
    gm.dialog.get_by_label("Dusk").uncheck()
    gm.press("Roll")
    gm.reply()
    assert [game.sdc(each) < 137 for each in RAIDERS] == [True, True, False]
    gm.run("newRound")
    assert circles(game) == [(250, 50, 230, True)]  # 7 m across.
    gm.run("ceaseFire")
    assert circles(game) == []


def caught(gm):
    """Aim a grenade at Raider 1, and give the GM's list. The attack is then called off."""
    gm.click("shoot", GRENADE)
    expect(gm.dialog).to_contain_text("Dusk aims Grenade")
    gm.page.keyboard.press("Escape")
    rows = gm.dialog.locator("label:visible").evaluate_all(
        "rows => rows.map((row) => [row.textContent, row.querySelector('input').checked])"
    )
    gm.press("Call it off")
    gm.reply()
    return dict(rows)


@both_generations
def test_a_blast_is_round_and_stops_at_solid_walls(game, generation):
    del game.world["grid"]["diagonals"]
    game.world["tokens"] |= {
        "corner": token("Corner", "raider", 10, 2),
        "near": token("Near", "raider", 7, 1),
        "north": token("North", "raider", 8, -1),
        "west": token("West", "raider", 6),
    }
    game.world["walls"] = [
        {"c": [900, 0, 900, 90]},
        {"c": [800, 0, 880, 0], "door": 1, "ds": 1},
        {"c": [700, 0, 700, 90], "sight": 30},  # A window.
        {"c": [700, 120, 850, 120], "levels": ["roof"]},
    ]
    gm = game.host().point("dusk", "raider1")
    near = {"Near, 7 ft from the centre": True}
    assert caught(gm) == {
        "North, 5 ft from the centre": True,
        **(near if generation == 14 else {"Near, 7 ft from the centre, behind a wall": False}),
        "Raider 2, 10 ft from the centre, behind a wall": False,
        "West, 10 ft from the centre": True,
    }
    if generation == 13:  # Then Foundry draws it in squares.
        gm.page.evaluate("game.settings.set('core', 'gridTemplates', true)")
        game.server.edit(lambda world: world["walls"].clear())
        gm.page.wait_for_function("!game.scenes.get('field').walls.contents.length")
        assert caught(gm)["Corner, 10 ft from the centre"]


def test_a_grid_with_no_scale_has_5_ft_squares_and_a_range_in_metres_is_reached(game):
    game.world["grid"] |= {"distance": 1, "units": ""}
    gm = game.host()
    measure = """async ([from, to]) =>
        (await files.script("/modules/melee-bridge/scripts/foundry/tokens.js"))
            .distance(from, to)"""
    ends = [uuid("vera"), uuid("raider1")]
    assert [gm.page.evaluate(measure, ends) for _ in range(2)] == [40, 40]
    expect(gm.page.locator("#notifications li", has_text="Field has no scale")).to_have_count(1)

    game.server.edit(lambda world: world["grid"].update(distance=1.5, units="m"))
    gm.page.wait_for_function("game.scenes.get('field').grid.units === 'm'")
    assert 39.2 < gm.page.evaluate(measure, ends) <= 39.37  # A range of 12 m is stored as 39.37 ft.
