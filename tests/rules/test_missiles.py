"""The campaign pack: seekers, volleys and warheads."""

from tests.rulings import ruling
from tests.sheets import LASER, RACK, Table, full, machine, person, pool

RADAR = RACK | {"seeker": "radar", "range_ft": 1000, "ammo": full(60)}
ONES = [1] * 60


def launcher(a=None, b=None, others="", **weapon):
    """`a` and `b` add to those sheets."""
    cast = {id_: machine() for id_ in others}
    return Table(
        "campaign", a=machine("Vera", RADAR | weapon, **a or {}), b=machine(**b or {}), **cast
    )


def bonus(table, **more):
    return table.attack(10, **more).attacks[0]["strike"] - 10


class TestSeekers:
    rule = "campaign.seekers"

    def test_each_seekers_bonus(self):
        pilot = {"bonuses": {"strike": 9, "shoot": 20}, "mecha": {"sensor_bonus": 4}}
        expected = {"unguided": 9, "radar": 2, "heat": 2, "image": 3, "protoculture": 6}
        expected |= {"smart": 5, "remote": 4, "radiation": 3}
        assert {each: bonus(launcher(pilot, seeker=each)) for each in expected} == expected

    def test_radiation_follows_a_hot_trail(self):
        assert bonus(launcher(seeker="radiation"), situation={"pursuit": True}) == 6
        assert bonus(launcher(b={"mecha": {"reactor_damaged": True}}, seeker="radiation")) == 6

    def test_high_maneuverability_adds_two(self):
        assert bonus(launcher(high_maneuverability=True)) == 4

    @ruling("shoot it down")
    def test_a_missiles_dodge_opposes_shooting_it_down(self):
        def total(**weapon):
            table = launcher({"bonuses": {"dodge": 8}}, {"weapons": {"w": LASER}}, **weapon)
            return table.attack(10, 10, b="shoot-down").attacks[0]["defense"]

        agile = total(seeker="smart", high_maneuverability=True)
        assert [total(), total(seeker="smart"), agile, total(seeker="remote")] == [10, 7, 5, 6]

    @ruling("no seeker named")
    def test_factions_set_the_default(self):
        def of(faction, reach):
            pilot = {"faction": faction, "mecha": {"sensor_bonus": 5}}
            return bonus(launcher(pilot, seeker=None, missile_range=reach))

        assert [of("asc", "long"), of(None, "short"), of("zentraedi", "medium")] == [2, 2, 2]
        assert [of("meltrandi", "long"), of("masters", "short"), of("invid", "short")] == [3, 3, 7]
        assert of("ef", "mini") == 0


class TestVolleyDodge:
    rule = "campaign.volley-dodge"

    def test_one_more_missile_every_two_levels_from_the_third(self):
        for level, most in {1: 3, 2: 3, 3: 4, 4: 4, 5: 5, 15: 10}.items():
            table = launcher(b={"level": level})
            assert table.attack(5, 19, b="dodge", count=most).attack["result"] == "defended"
            assert table.attack(5, 19, b="dodge", count=most + 1).refusal == self.rule

    def test_the_level_is_the_pilots(self):
        table = Table("campaign", a=machine("Vera", RADAR), b=machine(pilot="p"), p=person(level=5))
        assert table.attack(5, 19, b="dodge", count=5).attack["result"] == "defended"


class TestDecoys:
    rule = "campaign.decoys"

    @ruling("Rearming")
    def test_each_is_a_missile_and_two_on_the_dodge_from_forty(self):
        table = launcher(b={"mecha": {}})
        row = table.attack(10, 7, b={"defense": "dodge", "decoys": 3}, count=6).attack
        assert (row["defense"], row["result"]) == (13, "defended")
        assert (table["b.mecha.decoys"], table["b.actions.value"]) == (pool(37, 40), 3)
        table.to("rearm", "b")
        assert table["b.mecha.decoys.value"] == 40

    @ruling("would hit")
    def test_none_go_on_a_miss_and_too_many_are_refused(self):
        table = launcher(b={"mecha": {"decoys": pool(2, 40)}})
        table.attack(1, b={"defense": "dodge", "decoys": 2})
        assert table["b.mecha.decoys.value"] == 2
        assert table.attack(b={"defense": "dodge", "decoys": 3}).refusal == self.rule

    def test_the_prompt_says_which_answers_roll_a_die(self):
        table = launcher(b={"mecha": {}, "action_points": full(1)})
        action = {
            "kind": "launch",
            "actor": "a",
            "weapon": "w",
            "count": 5,
            "targets": [{"id": "b"}],
        }
        assert table.play(action, {"strike": [10]})["prompts"][0]["rolled"] == ["dodge+decoys"]

    def test_the_prompt_starts_from_as_many_as_the_volley_needs(self):
        table = launcher(
            b={"mecha": {"decoys": pool(4, 40), "speed": "cruising"}, "action_points": full(1)}
        )
        action = {
            "kind": "launch",
            "actor": "a",
            "weapon": "w",
            "count": 5,
            "targets": [{"id": "b"}],
        }
        dice, answers, asked = {"strike": [10], "defense": [7]}, {}, []
        for answer in ("dodge+decoys", "3", "none"):
            [prompt] = table.play(action, dice, answers=answers)["prompts"]
            asked.append(prompt["options"])
            answers[prompt["id"]] = answer
        assert asked == [
            ["dodge+decoys", "dodge+action_point", "none"],
            ["2", "3", "4"],
            ["none", "1"],
        ]
        assert table.play(action, dice, answers=answers).attack["defense"] == 13


def cluster(table, targets, count, dice=None, choices=None, shares=None):
    entries = [{"id": id_} for id_ in targets]
    if shares:
        entries = [each | {"missiles": n} for each, n in zip(entries, shares, strict=False)]
    action = {"kind": "launch", "actor": "a", "weapon": "w", "cluster": True, "count": count}
    choices = {id_: {} for id_ in targets} | (choices or {})
    return table.play(
        action | {"targets": entries}, {"strike": [10] * 9, "damage": ONES} | (dice or {}), choices
    )


def shares(result):
    return [each["missiles"] for each in result.attacks]


class TestClusterVolley:
    rule = "campaign.cluster-volley"

    @ruling("odd missiles")
    def test_twenty_missiles_in_two_clusters_of_which_one_misses(self):
        table = launcher(others="cdefghi")
        result = cluster(table, "bcdefghi", 20, {"strike": [10, 2]})
        assert shares(result) == [3, 3, 3, 3, 2, 2, 2, 2]
        assert [each["damage"] for each in result.attacks] == [30] * 4 + [0] * 4
        assert (table["a.actions.value"], table["a.weapons.w.ammo.value"]) == (2, 40)

    @ruling("Level 3")
    def test_level_sets_the_clusters(self):
        nine = "bcdefghij"
        assert cluster(launcher({"level": 2}, others=nine[1:]), nine, 9).refusal == self.rule
        assert len(cluster(launcher({"level": 3}, others=nine[1:]), nine, 9).attacks) == 9

    @ruling("although it is static")
    def test_a_roll_and_an_action_assign_the_missiles(self):
        for roll, expected in ((50, [5, 1]), (51, [3, 3])):
            table = launcher({"skills": {"Weapon Systems": 50}}, others="c")
            assert shares(cluster(table, "bc", 6, {"skill": [roll]}, shares=[5, 1])) == expected
            assert table["a.actions.value"] == 2

    def test_what_cannot_be_split_is_refused(self):
        skilled = launcher({"skills": {"Computer Operation": 50}}, others="c")
        assert cluster(skilled, "bc", 1).refusal == self.rule
        assert cluster(skilled, "bc", 6, shares=[4, 1]).refusal == self.rule
        assert cluster(launcher(others="c"), "bc", 6, shares=[5, 1]).refusal == self.rule

    def test_each_dodges_its_own_share_at_plus_one(self):
        table = launcher(others="c")
        result = cluster(table, "bc", 6, {"defense": [12]}, {"b": {"defense": "dodge"}})
        assert [(each["defense"], each["result"]) for each in result.attacks] == [
            (13, "defended"),
            (None, "hit"),
        ]

    @ruling("lasts for the round")
    def test_the_launcher_is_staggered_for_the_round(self):
        table = launcher(b={"weapons": {"w": LASER}})
        cluster(table, "b", 2)
        shot = {"kind": "shoot", "actor": "b", "weapon": "w", "targets": [{"id": "a"}]}

        def dodge():
            return table.play(
                shot, {"strike": [10], "defense": [15]}, {"a": {"defense": "dodge"}}
            ).attack["defense"]

        staggered = dodge()
        table.new_round()
        assert (staggered, dodge()) == (13, 15)


def tries(result):
    return [each["strike"] - 1 for each in result.attacks if each["retry"]]


class TestSmartMissiles:
    rule = "campaign.smart-missiles"

    def misses(self, reach, distance=10, **weapon):
        table = launcher(seeker="smart", missile_range=reach, **weapon)
        return table, table.attack(
            at={"distance_ft": distance}, dice={"strike": ONES, "damage": ONES}, count=2
        )

    def test_tries_and_bonus_go_by_range_class(self):
        assert tries(self.misses("short")[1]) == [8]
        assert tries(self.misses("medium")[1]) == [6, 6]
        assert tries(self.misses("long", high_maneuverability=True)[1]) == [4 + 2] * 3

    def test_distance_costs_medium_and_long_missiles_tries(self):
        cases = [
            ("short", 1000),
            ("medium", 499),
            ("medium", 500),
            ("medium", 1000),
            ("long", 1000),
        ]
        assert [len(tries(self.misses(*each)[1])) for each in cases] == [1, 2, 1, 0, 1]

    @ruling("open the next round")
    def test_the_try_that_is_left_opens_the_next_round(self):
        table, result = self.misses("long")
        assert tries(result) == [4, 4]
        dice = {"initiative": [3, 9], "strike": [10], "defense": [3], "damage": [2, 3]}
        [prompt] = table.play({"kind": "new-round"}, dice)["prompts"]
        answers = {prompt["id"]: "dodge"}
        [impact] = table.play({"kind": "new-round"}, dice, answers=answers)["prompts"]
        result = table.play({"kind": "new-round"}, dice, answers=answers | {impact["id"]: "none"})
        assert (result.attack["strike"], table["b.mdc.value"], table["b.actions.value"]) == (
            14,
            850,
            3,
        )
        assert table.new_round().attacks == []

    @ruling("A dodge counts")
    def test_a_dodged_missile_comes_round_and_a_hit_does_not(self):
        table = launcher({"mecha": {"speed": "full"}}, seeker="smart", missile_range="medium")
        result = table.attack(b="dodge", dice={"strike": [10, 10], "defense": [19, 3]})
        assert [(each["strike"], each["result"]) for each in result.attacks] == [
            (13, "defended"),
            (16, "hit"),
        ]
        assert table["a.weapons.w.ammo.value"] == 59

    def test_the_first_try_after_a_cluster_has_half_the_bonus(self):
        table = launcher(seeker="smart", missile_range="medium")
        assert tries(cluster(table, "b", 2, {"strike": ONES})) == [3, 6]

    def test_other_missiles_are_lost(self):
        assert len(launcher().attack(1).attacks) == 1


class TestVolleyRadius:
    rule = "campaign.volley-radius"

    def test_six_blasts_of_ten_feet_reach_sixty(self):
        table = launcher(others="cd", blast_ft=10)
        targets = [
            {"id": "b"},
            {"id": "c", "from_impact_ft": 60},
            {"id": "d", "from_impact_ft": 61},
        ]
        table.attack(count=6, damage=ONES, targets=targets)
        assert [table[f"{id_}.mdc.value"] for id_ in "bcd"] == [840, 870, 900]

    def test_the_form_is_told_the_area(self):
        assert launcher(blast_ft=10).offers(count=6)["offers"][0]["area_ft"] == 60


class TestPlasma:
    rule = "campaign.plasma"

    def test_two_hits_burn_for_half_each_once(self):
        table = launcher(warhead="plasma")
        table.attack(damage=[5])
        table.attack(damage=[3])
        assert table["b.statuses"] == ["burning"]
        for _ in range(2):
            table.new_round()
            assert (table["b.mdc.value"], table["b.statuses"]) == (900 - 80 - 40, [])

    def test_a_wreck_does_not_burn(self):
        table = launcher(b={"mdc": full(30)}, warhead="plasma")
        table.attack(damage=[3])
        assert (table["b.statuses"], table["b.effects"]) == (["destroyed"], None)

    def test_it_burns_the_section_that_it_struck(self):
        table = launcher(b={"sections": {"arm": full(100)}}, warhead="plasma")
        table.attack(15, damage=[4], at={"location": "arm"})
        table.new_round()
        assert (table["b.sections.arm.value"], table["b.mdc.value"]) == (40, 900)

    def test_it_burns_inside_armor_that_it_got_past(self):
        b = person(armor={"rating": 10, **full(50)})
        table = Table(
            "campaign", a=machine("Vera", RADAR | {"warhead": "plasma", "damage": "20"}), b=b
        )
        table.attack(15)
        table.new_round()
        assert (table["b.armor.value"], table["b.sdc.value"]) == (50, 270)

    def test_the_end_of_a_fight_names_the_burning_and_the_gm_can_put_it_out(self):
        table = launcher(warhead="plasma")
        table.attack(damage=[4])
        assert "Still burning" in table.play({"kind": "end-fight"})["card"]["text"]
        table.combatants["b"]["statuses"] = []
        table.new_round()
        assert table["b.mdc.value"] == 860


class TestNapalm:
    rule = "campaign.napalm"

    def rounds(self, b, ignite):
        table = launcher(b=b, warhead="napalm", burn="7")
        table.attack(damage=[1], dice={"ignite": [ignite], "burn": [2, 3]})
        for _ in range(8):
            table.new_round()
        assert table["b.statuses"] == []
        return (890 - table["b.mdc.value"]) / 7

    @ruling("does not ignite")
    def test_what_ignites_burns_for_two_dice_and_the_rest_for_one(self):
        flammable = {"flammable": True}
        assert [self.rounds(flammable, 90), self.rounds(flammable, 91), self.rounds({}, 1)] == [
            5,
            2,
            2,
        ]

    def test_unless_its_sheet_says_only_what_has_no_mega_damage_protection_ignites(self):
        def ignites(**sheet):
            table = Table("campaign", a=machine("Vera", RADAR | {"warhead": "napalm"}), b=sheet)
            return "Catches fire" in table.attack(damage=[1], dice={"ignite": [1]}).text

        tough = person(sdc=full(100_000))
        suit, scrap = ({"unit": "md", **pool(left, 50)} for left in (50, 0))
        assert [ignites(**tough), ignites(**tough, flammable=False)] == [True, False]
        assert [ignites(**tough, armor=each) for each in (suit, scrap, full(50))] == [
            False,
            True,
            True,
        ]

    @ruling("one missile's")
    def test_with_no_burn_listed_it_does_one_missiles_damage(self):
        table = launcher(warhead="napalm")
        table.attack(damage=[1], dice={"burn": [3]})
        table.new_round(damage=[4])
        assert (table["b.mdc.value"], table["b.statuses"]) == (850, ["burning"])

    def test_an_unreadable_burn_is_refused(self):
        assert launcher(warhead="napalm", burn="varies").attack().refusal == self.rule


class TestMultiWarhead:
    rule = "campaign.multi-warhead"

    def test_it_must_arrive_and_then_hit(self):
        def row(size, *strikes):
            found = (
                launcher(b={"size": size}, warhead="multi")
                .attack(dice={"strike": list(strikes)})
                .attack
            )
            return found["result"], found["strike"]

        assert row("medium", 2, 15) == ("miss", 4)
        assert [row("medium", 15, 10), row("large", 15, 10)] == [("hit", 13), ("hit", 14)]
        assert row("medium", 15, 1)[0] == "miss"

    @ruling("Shooting a warhead")
    def test_shooting_a_warhead_down_takes_ten_points(self):
        for faces, result in (([5, 4], "hit"), ([5, 5], "defended")):
            table = launcher(b={"weapons": {"w": LASER}}, warhead="multi")
            row = table.attack(
                defense=19, damage=faces, b="shoot-down", dice={"strike": [10, 10]}
            ).attack
            assert row["result"] == result


class TestClusterBombs:
    rule = "campaign.cluster-bombs"

    def bombed(self, size):
        table = launcher(
            b={"size": size, "sections": {"arm": full(100), "leg": full(20)}},
            warhead="cluster",
            damage=None,
        )
        table.attack(
            damage=[1, 2, 3, 4, 5, 6, 1, 1, 1], dice={"strike": [10, 10], "bomblets": [1, 2]}
        )
        return [table[f"b.{each}.value"] for each in ("mdc", "sections.arm", "sections.leg")]

    @ruling("The main body")
    def test_every_section_takes_each_bomblet(self):
        assert self.bombed("medium") == [900 - 24, 100 - 24, 0]

    def test_a_very_large_target_takes_one_roll_times_the_bomblets(self):
        assert self.bombed("very-large") == [900 - 6 * 3, 100, 20]


class TestGravityBombs:
    rule = "campaign.gravity-bombs"

    def modifiers(self, bomb):
        return {
            size: [bonus(launcher(b={"size": size}, bomb=bomb), at={"mph": mph}) for mph in (0, 30)]
            for size in ("small", "medium", "large")
        }

    def test_gravity_bombs(self):
        assert self.modifiers("gravity") == {
            "small": [-4, -10],
            "medium": [-4, -6],
            "large": [-4, -6],
        }

    def test_precision_bombs(self):
        assert self.modifiers("precision") == {"small": [0, 0], "medium": [0, 0], "large": [2, 1]}

    def test_the_radius_doubles(self):
        assert launcher(bomb="gravity", blast_ft=15).attack()["outcome"]["blast_ft"] == 30


class TestReflexWarheads:
    rule = "campaign.reflex-warheads"

    @ruling("irradiated")
    def test_everyone_in_the_radius_is_irradiated(self):
        table = launcher(others="cd", warhead="reflex", blast_ft=50)
        table.attack(targets=[{"id": "b"}, {"id": "c"}, {"id": "d", "from_impact_ft": 51}])
        assert [table[f"{id_}.statuses"] for id_ in "bcd"] == [["irradiated"], ["irradiated"], None]


class TestArmorPiercing:
    rule = "campaign.armor-piercing"

    def test_only_a_critical_triples(self):
        damage = [
            launcher(warhead="heap").attack(each, damage=[4]).attack["damage"] for each in (19, 20)
        ]
        assert damage == [40, 120]
