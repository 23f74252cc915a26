"""The campaign pack: ties, held actions, interrupts, action points and spotting."""

import pytest

from bridge.errors import RequestError
from tests.rulings import ruling
from tests.sheets import CLUB, RACK, RIFLE, SWORD, Table, attack, full, machine, person, pool


def duel(weapon=SWORD, **b):
    return Table("campaign", a=person("Vera", weapon), b=person(**b))


class TestTies:
    rule = "campaign.ties"

    def test_the_attacker_wins_a_tie(self):
        results = [duel().attack(12, each, b="dodge").attack["result"] for each in (12, 13)]
        assert results == ["hit", "defended"]

    @ruling("Two natural 20s")
    def test_two_natural_twenties_hit_but_one_still_defends(self):
        assert duel().attack(20, 20, b="dodge").attack["result"] == "hit"
        table = Table("campaign", a=person("Vera", SWORD, bonuses={"strike": 9}), b=person())
        assert table.attack(19, 20, b="dodge").attack["result"] == "defended"


class TestFumbles:
    rule = "campaign.fumbles"

    def test_a_natural_two_misses_whatever_the_bonus(self):
        table = Table("campaign", a=person("Vera", SWORD, bonuses={"strike": 20}), b=person())
        assert [table.attack(each).attack["result"] for each in (2, 3)] == ["miss", "hit"]

    def test_the_face_of_the_card_says_why_a_good_total_missed(self):
        table = Table("campaign", a=person("Vera", SWORD, bonuses={"strike": 20}), b=person())
        assert "Strike 22, needs 5 · A natural 2 misses" in table.attack(2)["card"]["text"]

    def test_a_natural_two_fails_a_dodge_but_not_a_parry(self):
        table = duel(bonuses={"dodge": 20, "parry": 20})
        results = [table.attack(9, 2, b=each).attack["result"] for each in ("dodge", "parry")]
        assert results == ["hit", "defended"]

    @ruling("replaces the critical")
    def test_only_a_one_against_a_twenty_is_fourfold(self):
        damage = [duel().attack(20, each, b="dodge").attack["damage"] for each in (1, 2)]
        assert damage == [7 * 4, 7 * 2]

    @ruling("whatever the roll")
    def test_what_cannot_miss_still_cannot(self):
        table = Table("guns", "campaign", a=person("Vera", RIFLE), b=person(statuses=["immobile"]))
        assert table.attack(2, at={"distance_ft": 5}).attack["result"] == "hit"


class TestHoldAction:
    rule = "campaign.hold-action"

    def test_only_someone_ahead_can_hold(self):
        table = Table("campaign", a=person(initiative=10), b=person(initiative=10), c=person())
        assert [table.do("hold", opponent=each).refusal for each in "bc"] == [self.rule] * 2

    @ruling("A tie")
    def test_a_tie_after_the_bonus_keeps_nothing(self):
        table = Table("campaign", a=person(initiative=15), b=person(initiative=10))
        table.do("hold", opponent="b")
        table.new_round(initiative=[11, 12, 20, 1])
        assert table["a.actions.value"] == 4

    def test_a_machine_holds_with_its_pilots_actions(self):
        crew = {"a": machine(pilot="p", actions=None), "p": person()}
        table = Table("campaign", **crew, b=person())
        table.new_round(initiative=[15, 10])
        table.do("hold", opponent="b")
        assert table["a.initiative"] == table["p.initiative"] == 9
        table.new_round(initiative=[15, 10])
        assert table["p.actions.value"] == 8

    def test_it_does_not_outlast_the_fight(self):
        table = Table("campaign", a=person(initiative=15), b=person(initiative=10))
        table.do("hold", opponent="b")
        table.play({"kind": "end-fight"})
        table.new_round(initiative=[15, 10])
        assert (table["a.initiative"], table["a.actions.value"]) == (15, 4)


def skirmish():
    """Suki 19, Jaron 22, and two Reavers at 17 and 21."""
    names = {"suki": "Suki", "jaron": "Jaron", "low": "Reaver 1", "high": "Reaver 2"}
    cast = {id_: person(name, RIFLE, abilities=["disarm-shot"]) for id_, name in names.items()}
    table = Table("guns", "campaign", **cast)
    for id_ in ("high", "jaron"):
        table.combatants[id_]["bonuses"] = {"initiative": 2}
    table.order = table.new_round(initiative=[19, 20, 17, 19])["outcome"]["order"]
    return table


def shot_at_suki(table, strike=12):
    dice = {"strike": [strike], "defense": [4], "damage": [3, 4]}
    result = table.play(attack("low", "suki"), dice, {"suki": {"defense": "dodge"}})
    assert result["interruption"]
    return result


def intervene(table, result, actor="jaron", roll=18, **more):
    action = {"kind": "intervene", "actor": actor, "interrupts": result["interruption"]["ticket"]}
    return table.play(action | more, {"defense": [roll], "damage": [6, 6]}, {actor: {}})


class TestReverseInitiative:
    rule = "campaign.reverse-initiative"

    def test_one_pilot_dodges_for_another_and_a_disarm_voids_an_attack(self):
        table = skirmish()
        assert table.order == ["low", "suki", "high", "jaron"]

        hit = shot_at_suki(table)
        assert (hit["interruption"]["above"], table["suki.sdc.value"]) == (17, 293)
        saved = intervene(table, hit)
        assert (
            saved.attack | {"result": "defended", "guard": "jaron", "strike": 15, "defense": 4}
            == saved.attack
        )
        assert table["suki.sdc.value"] == 300
        assert [table[f"{id_}.actions.value"] for id_ in ("low", "suki", "jaron")] == [3, 3, 3]
        assert table["low.weapons.w.ammo.value"] == 29

        hers = table.play(attack("suki", "low"), {"strike": [12], "damage": [3, 4]}, {"low": {}})
        assert table["low.sdc.value"] == 293
        disarm = attack(
            "high", "suki", maneuver="disarm-shot", interrupts=hers["interruption"]["ticket"]
        )
        result = table.play(disarm, {"strike": [14]}, {"suki": {}})
        assert (result["outcome"]["voided"], result.attack["attacker"]) == (["suki"], "high")
        assert (table["low.sdc.value"], table["suki.statuses"]) == (300, ["disarmed"])
        assert (table["suki.actions.value"], table["suki.weapons.w.ammo.value"]) == (2, 30)
        assert (table["high.actions.value"], result["interruption"]) == (3, None)

    @ruling("same dice")
    def test_a_failed_interrupt_leaves_the_same_damage_and_the_next_may_try(self):
        table = skirmish()
        failed = intervene(table, shot_at_suki(table), roll=5)
        assert (failed.attack["damage"], table["suki.sdc.value"]) == (7, 293)
        assert [each["purpose"] for each in failed["rolls"]] == ["defense"]
        assert intervene(table, failed, "high").attack["guard"] == "high"
        assert [table[f"{id_}.actions.value"] for id_ in ("jaron", "high", "suki")] == [3, 3, 3]
        assert table["suki.sdc.value"] == 300

    def test_a_block_takes_the_hit_on_the_same_dice(self):
        table = skirmish()
        intervene(table, shot_at_suki(table), defense="block")
        assert (table["suki.sdc.value"], table["jaron.sdc.value"]) == (300, 293)

    def test_downing_the_attacker_brings_its_victim_back(self):
        table = skirmish()
        for id_ in ("suki", "low"):
            table.combatants[id_] |= {"sdc": pool(0, 9), "hp": pool(5, 9)}
        hit = shot_at_suki(table)
        assert table["suki.statuses"] == ["coma"]
        first = attack("suki", "low", interrupts=hit["interruption"]["ticket"])
        table.play(first, {"strike": [10], "damage": [3, 4]}, {"low": {}})
        assert (table["suki.hp.value"], table["suki.statuses"]) == (5, [])
        assert table["low.statuses"] == ["coma"]

    def test_an_attack_that_does_not_stop_the_attacker_changes_nothing_of_its_shot(self):
        table = skirmish()
        first = attack("jaron", "low", interrupts=shot_at_suki(table)["interruption"]["ticket"])
        [asked] = table.play(first, {"strike": [10]})["prompts"]
        table.play(first, {"strike": [10], "damage": [1, 1]}, answers={asked["id"]: "none"})
        assert (table["low.sdc.value"], table["suki.sdc.value"]) == (298, 293)

    def test_what_cannot_interrupt_is_refused(self):
        table = skirmish()
        assert intervene(table, shot_at_suki(table, strike=2)).refusal == self.rule
        hit = shot_at_suki(table)
        assert "melee" in intervene(table, hit, defense="parry")["message"]
        table.combatants["jaron"]["initiative"] = 17
        assert "above 17" in intervene(table, hit)["message"]
        table.to("damage", "suki", amount="1")
        assert "too late" in intervene(table, hit, "high")["message"]

    def test_a_made_up_ticket_is_an_error(self):
        with pytest.raises(RequestError, match="not the ticket"):
            intervene(skirmish(), {"interruption": {"ticket": "{}"}})

    @ruling("Ambushers still lead")
    def test_ambushers_still_lead(self):
        table = Table("campaign", a=person(), b=person())
        result = table.play({"kind": "new-round", "ambushers": ["b"]}, {"initiative": [3, 18]})
        assert result["outcome"]["order"] == ["b", "a"]


def lucky(weapon=SWORD, **more):
    return person("Vera", weapon, action_points=full(2), **more)


class TestActionPoints:
    rule = "campaign.action-points"

    def test_ten_on_a_strike_until_none_are_left(self):
        table = Table("campaign", a=lucky(), b=person())
        assert [table.attack(3, action_point=True).attack["strike"] for _ in range(2)] == [13, 13]
        assert table.attack(3, action_point=True).refusal == self.rule

    def test_one_point_does_not_serve_two_attacks_made_together(self):
        table = Table("campaign", a=person("Vera", RIFLE, action_points=full(1)), b=person())
        shots = [attack("a", "b", action_point=True)] * 2
        result = table.unopposed({"kind": "together", "attacks": shots}, strike=[3, 3])
        assert ([each["strike"] for each in result.attacks], result["outcome"]["voided"]) == (
            [16],
            ["a"],
        )

    def test_ten_on_a_dodge_a_parry_and_a_roll_with_impact(self):
        for defense in ("dodge", "parry"):
            table = duel(action_points=full(1))
            row = table.attack(12, 3, b={"defense": defense, "action_point": True}).attack
            assert (row["defense"], table["b.action_points.value"]) == (13, 0)
        table = duel(CLUB, action_points=full(1))
        choices = {"roll_with_impact": True, "action_point": True}
        assert table.attack(12, b=choices, dice={"impact": [3]}).attack["damage"] == 3

    def test_a_large_volley_is_dodged_with_no_roll(self):
        table = Table("campaign", a=machine("Vera", RACK), b=machine(action_points=full(1)))
        result = table.attack(19, count=12, b={"defense": "dodge", "action_point": True})
        assert (result.attack["result"], len(result["rolls"])) == ("defended", 1)
        assert table["b.action_points.value"] == 0

    @ruling("counts at once")
    def test_ten_initiative_now_or_on_the_next_roll_only(self):
        table = Table("campaign", a=lucky())
        table.do("action-point", use="initiative")
        totals = [table.new_round(initiative=[5])["outcome"]["initiative"]["a"] for _ in range(2)]
        table.do("action-point", use="initiative")
        assert [*totals, table["a.initiative"]] == [15, 5, 15]

    def test_three_more_actions(self):
        table = Table("campaign", a=lucky())
        table.do("action-point", use="actions")
        assert (table["a.actions.value"], table["a.action_points.value"]) == (7, 1)

    def test_a_skill_roll_of_one_and_a_passed_save_or_perception(self):
        table = Table("campaign", a=person(level=3, skills={"Climb": 5}))
        skill = table.do("skill", skill="Climb", modifier=-50, action_point=True)["outcome"]
        assert (skill["result"], skill["total"]) == ("success", 1)
        for kind in ("save", "perception"):
            assert table.do(kind, needed=99, action_point=True)["outcome"]["result"] == "success"
        assert table["a.action_points"] == pool(0, 3)

    @ruling("one a round")
    def test_one_free_dodge_in_each_of_three_rounds(self):
        table = duel(action_points=full(1))
        table.play({"kind": "action-point", "actor": "b", "use": "dodges"})
        for _ in range(3):
            assert table.attack(8, 15, b="bought-dodge").attack["result"] == "defended"
            assert table.attack(8, 15, b="bought-dodge").refusal == self.rule
            assert table["b.actions.value"] == 4
            table.new_round()
        assert table.attack(8, 15, b="bought-dodge").refusal == self.rule

    def test_awards_add_to_one_a_level(self):
        table = Table("campaign", a=person(level=4))
        table.to("award", "a", points=2)
        assert table["a.action_points"] == full(6)

    @ruling("lists its points")
    def test_a_prompt_offers_a_point_only_to_a_sheet_that_lists_them(self):
        action, dice = attack("a", "b", kind="strike"), {"strike": [12], "defense": [3]}
        [plain] = duel().play(action, dice)["prompts"]
        assert not any("+" in each for each in plain["options"])
        table = duel(action_points=full(1))
        result = table.play(action, dice, answers={plain["id"]: "dodge+action_point"})
        assert (result.attack["defense"], table["b.action_points.value"]) == (13, 0)

    def test_without_the_pack_a_point_is_refused_and_not_ignored(self):
        table = Table(a=lucky(), b=person(action_points=full(1)))
        assert table.attack(action_point=True).refusal == self.rule
        assert table.attack(b={"defense": "dodge", "action_point": True}).refusal == self.rule


class TestSpotting:
    rule = "campaign.spotting"

    def spotted(self, spotter=None, **more):
        table = Table(
            "campaign", a=person("Carrie", RIFLE), b=person(), c=person(), s=spotter or person()
        )
        action = {"kind": "spot", "actor": "s", "ally": "a", "opponent": "b", **more}
        return table, table.play(action)

    def test_only_the_first_attack_on_that_target_gains(self):
        table, _ = self.spotted()
        other = table.play(attack("a", "c"), {"strike": [10]}, {"c": {}})
        strikes = [other.attack["strike"], *(table.attack().attack["strike"] for _ in range(2))]
        assert (strikes, table["s.actions.value"]) == ([13, 14, 13], 3)

    def test_it_is_not_dropped_with_the_bonuses(self):
        table, _ = self.spotted()
        assert table.attack(mode="wild").attack["strike"] == 11

    def test_it_takes_the_proficiency_and_a_line_of_sight(self):
        assert self.spotted(person(proficiencies=["pistol"]))[1].refusal == self.rule
        assert self.spotted(unseen=True)[1].refusal == self.rule
