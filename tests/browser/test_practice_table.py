"""The practice table, on a real sidecar."""

import json
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from bridge.resources import locate
from tests.browser.packing import bundled
from tests.browser.sheet_window import fill
from tests.sidecar import SECRET

KEPT = "melee-bridge.practice"


@pytest.fixture
def page(browser, sidecar):
    with browser.new_context() as context:
        page = context.new_page()
        faults = []
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on(
            "request", lambda sent: sent.url.startswith(sidecar.page) or faults.append(sent.url)
        )
        yield page
        assert faults == []


@pytest.fixture
def table(page, sidecar):
    """Its scripts come as one. The tests that take `page` get them from the sidecar."""
    if script := bundled(f"import {json.dumps(str(locate('practice-table') / 'main.js'))}"):
        page.route("**/main.js", lambda it: it.fulfill(body=script, content_type="text/javascript"))
    page.goto(f"{sidecar.page}#secret={quote(SECRET, safe='')}")
    expect(page.get_by_role("status")).to_have_text("Connected to the sidecar")
    return page


def click(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def tile(page, name):
    return page.get_by_role("article", name=name)


def finish(page, cards):
    """Accept every area and decline every defense until the card is there."""
    card = page.locator(".mb-card").nth(cards - 1)
    question = page.get_by_role("button", name=re.compile("^(Take (it|the hit)|Roll)"))
    while True:
        expect(card.or_(question).first).to_be_visible()
        if card.is_visible():
            return card
        question.last.click()


def reload(page):
    page.reload()
    expect(page.locator("#link")).to_have_text("Connected to the sidecar")


def save_sheet(page, values):
    window = page.get_by_role("dialog")
    fill(window, values)
    click(page, "Save")
    expect(window).to_be_hidden()


def edit(page, name, values):
    tile(page, name).get_by_role("button", name="Edit…").click()
    save_sheet(page, values)


def move(page, name, feet):
    box = tile(page, name).get_by_label("ft away")
    box.fill(feet)
    box.press("Enter")


def say(page, text):
    page.get_by_label("Type a chat code").fill(text)
    page.keyboard.press("Enter")


def shoot(page, weapon, damage):
    """An aimed shot that hits, with the dice entered."""
    click(page, "Shoot…")
    form = page.get_by_role("dialog")
    form.get_by_role("combobox", name="Weapon").select_option(label=weapon)
    form.get_by_text("Real dice").click()
    form.get_by_label("Strike roll").fill("15")
    form.get_by_label("Damage dice").fill(damage)
    click(page, "Go")


def test_the_page_pairs_from_a_secret_or_a_link_and_shows_neither(page, sidecar):
    page.goto(sidecar.page)
    click(page, "Short burst")
    expect(page.get_by_role("alert")).to_contain_text("Not paired")
    link = f"{sidecar.page}#secret={quote(SECRET, safe='')}"
    for pasted, status in (("nope", "secret is wrong"), (link, "Connected")):
        page.get_by_label("Pairing secret").fill(pasted)
        click(page, "Pair")
        expect(page.get_by_role("status")).to_contain_text(status)

    page.evaluate("sessionStorage.clear()")
    page.goto(link)
    page.wait_for_url(sidecar.page)
    assert SECRET not in page.content()
    reload(page)


def test_a_fight_outlasts_an_edit_a_reload_and_another_cast_until_it_is_started_over(table):
    fresh = tile(table, "Raider").inner_text()
    click(table, "Shoot…")
    # +3 for aiming and +1 from the sheet, so only a natural 1 misses. 4D6, doubled on a 20.
    expect(table.get_by_role("dialog")).to_contain_text(re.compile(r"95%.*14\.0"))
    click(table, "Cancel")
    shoot(table, ".45", "1 2 3 4")
    expect(table.get_by_role("button", name="Take")).to_be_visible()
    reload(table)
    card = finish(table, 1)
    expect(tile(table, "Raider")).to_contain_text("14/24")
    rule = card.locator('[data-tooltip="core.shooting"]').first
    expect(rule).to_be_hidden()
    card.get_by_text("Breakdown").click()
    expect(rule).to_have_text("Shooting")

    edit(table, "Vera", {"Name": "<b>Vee</b>"})
    expect(table.locator("#combatants b")).to_have_count(0)
    table.get_by_role("button", name="New round").dblclick()
    expect(finish(table, 2)).to_contain_text("Round 1")
    table.get_by_label("Cast").select_option(label="Mecha skirmish")
    expect(table.locator(".mb-card")).to_have_count(0)
    table.get_by_label("Cast").select_option(label="Patrol")
    reload(table)
    expect(table.locator(".mb-card")).to_have_count(2)
    expect(tile(table, "Vee")).to_contain_text(".45 7/8")

    table.locator(".mb-card").first.get_by_role("button", name="Undo").click()
    expect(card).to_contain_text("Undone")
    expect(tile(table, "Raider")).to_contain_text("24/24")
    click(table, "Start over")
    click(table, "Cancel")
    expect(table.locator(".mb-card")).to_have_count(2)
    click(table, "Start over")
    table.get_by_role("dialog").get_by_role("button", name="Start over").click()
    expect(table.locator(".mb-card")).to_have_count(0)
    expect(tile(table, "Vee")).to_contain_text(".45 8/8")
    assert tile(table, "Raider").inner_text() == fresh

    # The Bruiser stands 10 ft from the Raider, and is not ticked.
    shoot(table, "Grenade", "2")
    expect(table.get_by_role("dialog").get_by_label("Bruiser")).to_be_checked()
    expect(finish(table, 1)).to_contain_text("Bruiser")
    expect(tile(table, "Bruiser")).to_contain_text("In the area")
    expect(tile(table, "Bruiser")).not_to_contain_text("55/55")


def test_the_cast_can_be_changed_and_restored(table):
    move(table, "Raider", "far")
    expect(table.get_by_role("alert")).to_contain_text("whole number of feet")
    expect(tile(table, "Raider").get_by_label("ft away")).to_have_value("40")
    tile(table, "Picket drone").get_by_role("button", name="Edit…").click()
    window = table.get_by_role("dialog")
    window.get_by_role("tab", name="Machine").click()
    fill(window, {"Pilot": ["Juno"]})
    click(table, "Save")
    expect(window.get_by_role("alert")).to_contain_text("one machine at a time")
    assert table.evaluate("key => localStorage.getItem(key)", KEPT) is None
    reload(table)

    move(table, "Bruiser", "120")
    click(table, "Add a combatant…")
    save_sheet(table, {"Name": "Sentry"})
    for name in ("Raider", "Juno"):
        tile(table, name).get_by_role("button", name="Remove").click()
        table.get_by_role("dialog").get_by_role("button", name="Remove").click()
        expect(tile(table, name)).to_have_count(0)
    click(table, "Start over")
    reload(table)
    expect(tile(table, "Bruiser").get_by_label("ft away")).to_have_value("120")
    expect(tile(table, "Mule walker")).not_to_contain_text("Pilot")
    tile(table, "Sentry").get_by_label("Target").check()
    click(table, "Short burst")
    expect(finish(table, 1)).to_contain_text("Sentry")
    expect(tile(table, "Raider")).to_have_count(0)

    click(table, "Restore the cast…")
    click(table, "Restore")
    expect(tile(table, "Raider").get_by_label("ft away")).to_have_value("40")


def test_the_chat_queue_is_kept_and_a_second_tab_follows_the_first(table):
    queue = table.get_by_role("region", name="Queue")
    say(table, "[!]")
    expect(table.get_by_text("Chat codes are off")).to_be_visible()
    expect(queue).to_have_count(0)

    table.get_by_label("Cast").select_option(label="Mecha skirmish")
    say(table, "<b>wait</b> [ ! ] [pass 2]")
    expect(table.get_by_text("Kestrel: <b>wait</b>")).to_be_visible()
    reload(table)
    other = table.context.new_page()
    other.goto(table.url)
    queue.get_by_role("button", name="Use one").click()
    expect(other.get_by_role("region", name="Queue")).to_contain_text("Kestrel passes 1 turn")
    queue.get_by_role("button", name="Call: Kestrel").click()
    expect(table.get_by_text("Kestrel, go ahead.")).to_be_visible()
    expect(queue).to_contain_text("Nobody is waiting")


def region(page, name):
    return page.get_by_role("region", name=name)


def figures(within, label):
    row = within.get_by_role("row").filter(has=within.page.get_by_text(label, exact=True))
    return row.get_by_role("cell")


def test_every_cast_fits_a_laptop_and_opens_with_an_attack_that_works(table):
    table.set_viewport_size({"width": 1280, "height": 800})
    for cast in table.get_by_label("Cast").locator("option").all_inner_texts():
        table.get_by_label("Cast").select_option(label=cast)
        for bar in ("#macros", "#tools"):
            boxes = [each.bounding_box() for each in table.locator(f"{bar} > button").all()]
            assert len({round(each["y"]) for each in boxes}) == 1
        assert table.locator("main").evaluate("(main) => main.scrollHeight <= main.clientHeight")

        click(table, "Compare rules")
        expect(figures(region(table, "attacks"), "Hits")).to_have_text([re.compile("%")] * 2)
        click(table, "Table")
        hint = table.locator("#chat").get_attribute("data-empty")
        click(table, re.search(r"Try (.+)\.", hint)[1])
        card = finish(table, 1)
        if cast == "Mecha skirmish":
            kestrel = tile(table, "Kestrel").first
            expect(card).to_contain_text(re.compile("Hornet.*Wasp.*Locust", re.DOTALL))
            expect(kestrel).to_contain_text(re.compile("fighter · cruising.*Plasma rack 24/36"))
            expect(kestrel.get_by_role("progressbar", name="Decoys")).to_be_visible()


def test_an_attack_is_compared_under_two_sets_of_rules_and_one_is_adopted(table):
    click(table, "Compare rules")
    hits = figures(region(table, "Vera attacks Raider"), "Hits")
    # +2 on a burst. Past 60 ft, the range bands want 8 where the base game wants 5.
    expect(hits).to_have_text(["90.0%", "90.0%"])
    table.get_by_label("Feet away").fill("100")
    table.keyboard.press("Tab")
    expect(hits).to_have_text(["90.0%", "75.0%"])
    differences = region(table, "Rules that make the difference")
    expect(differences.get_by_title("guns.range-bands")).to_contain_text("Range bands")

    damage, distance = region(table, "Damage before armor"), region(table, "by distance")
    expect(damage).to_contain_text("A 10.0% B 25.0%")
    assert damage.locator("rect.A").count() == damage.locator("rect.B").count() > 10
    assert distance.locator("circle.B").count() > distance.locator("circle.A").count() > 0
    distance.get_by_text("As a table").click()
    expect(figures(distance, "182")).to_have_text(["refused", "65.0%"])

    table.get_by_text("Situation").click()
    table.get_by_label("Firing blind").check()
    expect(hits.first).to_have_text("40.0%")
    table.get_by_label("Defense").select_option(label="Parry")
    expect(hits).to_have_text(["refused"] * 2)
    table.get_by_label("Against").select_option(label="Vera")
    expect(table.locator("#comparison")).to_contain_text("cannot attack yourself")

    click(table, "Change rules B")
    table.get_by_text("Packs from particular tables").click()
    table.get_by_role("dialog").get_by_role("checkbox", name="Field rules").uncheck()
    click(table, "Use these")
    expect(table.locator(".ruleset > span")).to_have_text(
        ["Base game", "Base game + Modern gunfights"]
    )
    click(table, "Swap A and B")
    expect(table.locator(".ruleset > span")).to_have_text(
        ["Base game + Modern gunfights", "Base game"]
    )
    reload(table)
    click(table, "Short burst")
    finish(table, 1)
    expect(tile(table, "Vera")).to_contain_text(".45 3/8")


def test_a_long_comparison_shows_that_it_is_at_work_and_can_be_cancelled(page, sidecar):
    sent = []

    def hold_comparisons(socket):
        server = socket.connect_to_server()

        def forward(message):
            sent.append(json.loads(message)["method"])
            if sent[-1] != "compare" or "cancel" in sent:
                server.send(message)

        socket.on_message(forward)

    page.route_web_socket("**/ws", hold_comparisons)
    page.goto(f"{sidecar.page}#secret={quote(SECRET, safe='')}")
    expect(page.get_by_role("status")).to_have_text("Connected to the sidecar")
    click(page, "Compare rules")
    expect(page.get_by_role("progressbar", name="Working out the odds")).to_be_visible()
    click(page, "Cancel")
    expect(page.locator("#comparison")).to_contain_text("cancelled")
    click(page, "Try again")
    expect(region(page, "Vera attacks Raider")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    assert sent.count("cancel") == 1


MAW = "Barrow maw"


class Evening:
    def __init__(self, page):
        self.page, self.cards = page, 0
        self.form = page.locator("dialog")
        page.get_by_label("Cast").select_option(label="Party and horror")

    def open(self, actor, target, macro, entry=None):
        tile(self.page, actor).get_by_label("Acts").check()
        ticked = self.page.get_by_role("checkbox", name="Target", checked=True)
        if ticked.count():
            ticked.click()
        if target:
            tile(self.page, target).get_by_label("Target").check()
        click(self.page, macro)
        if entry:
            self.form.get_by_role("button", name=entry, exact=True).click()
        return self

    def choose(self, **choices):
        for label, option in choices.items():
            select = self.form.get_by_role("combobox", name=label.replace("_", " ")).first
            value = select.locator("option", has_text=option).first.get_attribute("value")
            select.select_option(value)
        return self

    def go(self, **dice):
        if dice:
            self.form.get_by_text("Real dice").click()
        for purpose, faces in dice.items():
            self.form.locator(f'[name="dice.{purpose}"]').fill(faces)
        click(self.page, "Go")
        return self.card()

    def card(self):
        self.cards += 1
        return finish(self.page, self.cards)

    def new_round(self):
        click(self.page, "New round")
        return self.card()

    def expect(self, name, text):
        expect(tile(self.page, name)).to_contain_text(text)


def test_a_mage_a_psychic_and_a_martial_artist_fight_a_horror(table):
    play = Evening(table)
    expect(play.new_round().locator(".mb-turn")).to_have_count(4)
    play.open(MAW, None, "More…", "Terrify")
    play.form.get_by_label("Everyone within").fill("60")
    expect(play.form).to_contain_text("This is for: Tam, Ysolde, Corvin")
    card = play.go(save="20 20 1")
    expect(card.locator(".mb-verdict")).to_have_text(["Saved", "Saved", "Failed"])
    play.expect("Corvin", "Awed")

    # 5 points for each of Ysolde's 4 levels.
    play.open("Ysolde", "Tam", "Use a power…").choose(Power="Glass ward").go()
    play.expect("Tam", re.compile(r"Glass ward\s*20/20"))
    play.open(MAW, "Tam", "Strike…").choose(Weapon="Bone hook")
    card = play.go(strike="19", damage="8 8")
    expect(card).to_contain_text(re.compile(r"Glass ward −20 0/20"))
    play.expect("Tam", "45/45")

    # Silver is doubled and steel halved, each after the damage bonus of 3.
    play.open("Tam", MAW, "Strike…").choose(other_hand="Dirk")
    card = play.go(strike="15", damage="6 6 3")
    expect(card).to_contain_text("Vulnerable to silver: 200%")
    play.expect(MAW, f"{120 - 30 - 3}/120")

    card = play.new_round()
    expect(card).to_contain_text(re.compile(r"Round 2.*Barrow maw S\.D\.C\. \+\d+"))
    expect(tile(table, "Corvin")).not_to_contain_text("Awed")
    play.open("Corvin", MAW, "Use a power…").choose(Power="Mind needle").go(save="2")
    play.expect(MAW, "Stunned, 2 rounds left")
    play.expect("Corvin", "32/40")
    play.open("Ysolde", MAW, "Use a power…").choose(Power="Ember ring")
    expect(play.form).to_contain_text("Within 10 ft: Barrow maw, Tam")
    card = play.go(save="2 20", damage="4 4 4 4")
    expect(card).to_contain_text(re.compile(r"Barrow maw 16 S\.D\.C\..*Tam"))
    play.expect("Tam", "37/45")
    play.expect("Ysolde", f"{60 - 10 - 12}/60")
    play.open("Tam", MAW, "Strike…").choose(Weapon="Bare hands", Maneuver="Sweep").go(strike="15")
    play.expect(MAW, "Knocked down")

    play.new_round()
    play.expect(MAW, "Stunned, 1 round left")
    expect(tile(table, MAW)).not_to_contain_text("Knocked down")
    play.open("Corvin", "Tam", "Use a power…").choose(Power="Knit flesh").go(heal="3 3")
    play.expect("Tam", "43/45")
    play.open("Ysolde", MAW, "Cinder dart").card()
    play.expect("Ysolde", "32/60")

    play.open("Ysolde", None, "More…", "End the fight")
    expect(play.card()).to_contain_text("The fight is over")
    expect(tile(table, MAW)).not_to_contain_text("Stunned")
    play.open("Ysolde", None, "More…", "Meditate")
    play.form.get_by_label("Hours").fill("2")
    play.go()
    play.expect("Ysolde", "52/60")
