"""Conditions, group saves and horror."""

import pytest

from bridge.errors import RequestError
from tests.rulings import ruling
from tests.sheets import CLUB, RIFLE, SWORD, Table, full, machine, person, pool

BATON = CLUB | {
    "inflicts": {"condition": "in-pain", "rounds": "1D4", "save": "poison", "needs": 16}
}
NET = CLUB | {"inflicts": {"condition": "restrained"}}
SKILLED = {"strike": 3, "parry": 4, "dodge": 5, "shoot": 2}


def duel(*packs, a=(), b=(), weapon=SWORD, **more):
    return Table(
        *packs,
        a=person("Vera", weapon, bonuses=SKILLED, statuses=list(a)),
        b=person(bonuses=SKILLED, statuses=list(b)),
        **more,
    )


def totals(status):
    """Of a strike, a shot, a parry and a dodge, each on a 10."""
    strike = duel(a=[status]).attack(10).attack["strike"]
    shot = duel(a=[status], weapon=RIFLE).attack(10).attack["strike"]
    defenses = [
        duel(b=[status]).attack(15, 10, b=way).attack["defense"] for way in ("parry", "dodge")
    ]
    return [strike, shot, *defenses]


class TestConditions:
    rule = "core.conditions"

    def test_each_conditions_modifiers(self):
        assert totals("nothing") == [13, 15, 14, 15]
        assert totals("stunned") == [10, 10, 10, 10]
        assert totals("blinded") == [0, 0, 0, 0]
        assert totals("deafened") == [10, 12, 11, 12]
        assert totals("in-pain") == [7, 9, 8, 9]

    def test_different_conditions_add_up(self):
        assert duel(a=["in-pain", "deafened"]).attack(15).attack["strike"] == 15 + 3 - 6 - 3

    @ruling("Being blinded")
    def test_being_blinded_does_not_add_to_firing_blind(self):
        table = duel(a=["blinded"], weapon=RIFLE)
        assert table.attack(18, situation={"blind": True}).attack["strike"] == 8

    @ruling("being deafened")
    def test_the_deafened_are_slow(self):
        order = duel(a=["deafened"]).new_round(initiative=[12, 5])["outcome"]
        assert (order["initiative"], order["order"]) == ({"a": 4, "b": 5}, ["b", "a"])

    def test_the_restrained_neither_act_nor_defend_but_do_save(self):
        assert duel(a=["restrained"]).attack().refusal == "core.conditions"
        assert duel(b=["restrained"]).attack(8, 20, b="dodge").attack["result"] == "hit"
        saved = duel(a=["restrained"]).do("save", {"save": [15]}, needed=12)
        assert saved["outcome"]["result"] == "success"

    def test_it_ends_as_its_last_new_round_begins_and_before_actions_are_refilled(self):
        table = duel()
        table.to("inflict", "a", condition="stunned", rounds="2")
        seen = [(table["a.statuses"], table["a.actions.value"])]
        for _ in range(2):
            table.new_round()
            seen.append((table["a.statuses"], table["a.actions.value"]))
        assert seen == [(["stunned"], 1), (["stunned"], 1), ([], 4)]

    def test_the_card_says_once_what_it_is_and_how_long_it_lasts(self):
        table = duel()
        for rounds, words in ((1, "until the round ends"), (3, "for 3 rounds")):
            card = table.to("inflict", "a", condition="stunned", rounds=rounds).text
            face = [line.strip() for line in card.partition("\n\n")[0].splitlines()[1:]]
            assert [line for line in face if "Stunned" in line] == [f"Stunned {words}"]

    def test_given_twice_the_longer_lasts(self):
        for first, second in ((3, 1), (1, 3)):
            table = duel()
            for rounds in (first, second):
                table.to("inflict", "a", condition="in-pain", rounds=rounds)
            assert table["a.effects.condition-in-pain.rounds"] == 3

    def test_with_no_rounds_it_lasts_until_it_is_lifted_or_the_fight_ends(self):
        for ending in ("lift", "end-fight"):
            table = duel()
            table.to("inflict", "a", condition="Blinded")
            table.to("inflict", "a", condition="blinded", rounds="1")
            table.new_round()
            assert table["a.statuses"] == ["blinded"]
            lift = {"targets": [{"id": "a"}], "condition": "blinded"} if ending == "lift" else {}
            table.play({"kind": ending, **lift})
            assert (table["a.statuses"], table["a.effects.condition-blinded"]) == ([], None)

    @ruling("set by hand")
    def test_one_set_by_hand_has_no_timer_and_costs_no_action(self):
        table = duel(a=["knocked-down"])
        assert table.new_round(initiative=[19, 2])["outcome"]["order"] == ["b", "a"]
        assert (table["a.statuses"], table["a.actions.value"]) == (["knocked-down"], 4)

    def test_one_cleared_by_hand_loses_its_timer(self):
        table = duel()
        table.to("inflict", "a", condition="in-pain", rounds=5)
        table.combatants["a"]["statuses"] = []
        table.to("inflict", "a", condition="in-pain", rounds=1)
        table.new_round()
        assert table["a.statuses"] == []

    def test_a_knockdown_borrows_an_action_if_none_is_left_and_only_once(self):
        table = Table(a=person(actions=pool(0, 4)))
        for _ in range(2):
            table.to("inflict", "a", condition="knocked-down")
        assert table["a.actions.value"] == -1
        table.new_round()
        assert (table["a.actions.value"], table["a.statuses"]) == (3, [])

    def test_the_gms_dice_are_rolled_once_for_everyone(self):
        table = duel()
        table.to("inflict", "a", "b", condition="in-pain", rounds="1D4", dice={"duration": [3, 1]})
        assert [table[f"{id_}.effects.condition-in-pain.rounds"] for id_ in "ab"] == [3, 3]

    def test_a_weapons_condition_is_saved_against(self):
        for natural, statuses in ((16, []), (15, ["in-pain"])):
            table = duel(weapon=BATON)
            result = table.attack(dice={"save": [natural], "duration": [2]})
            assert table["b.statuses"] == statuses
            assert "Save against poison" in result["card"]["text"]

    @ruling("gives nothing")
    def test_a_weapon_gives_nothing_to_a_machine_or_through_what_stops_the_hit(self):
        targets = {
            "a machine": machine(mecha={}),
            "mega-damage armor": person(armor={"unit": "md", **full(30)}),
            "a mega-damage layer": person(layers={"f": {"unit": "md", **full(30)}}),
            "immunity": person(resistances={"other": 0}),
            "ordinary armor": person(armor=full(300)),
        }
        held = []
        for name, target in targets.items():
            table = Table(a=person("Vera", NET), b=target)
            table.attack()
            held += [name] if table["b.statuses"] else []
        assert held == ["ordinary armor"]

    @ruling("Escaping")
    def test_a_hold_set_by_hand_is_escaped_on_10(self):
        table = duel(a=["entangled"])
        assert table.attack().refusal == "core.conditions"
        assert table.do("escape", {"escape": [4]})["outcome"]["result"] == "failure"
        assert table.do("escape", {"escape": [5]})["outcome"]["result"] == "success"
        assert (table["a.statuses"], table["a.actions.value"]) == ([], 2)
        assert table.do("escape").refusal == "core.conditions"

    def test_the_entangled_can_still_shoot(self):
        assert duel(a=["entangled"], weapon=RIFLE).attack().attack["result"] == "hit"


def test_an_unknown_condition_is_an_error_that_names_the_nearest():
    with pytest.raises(RequestError, match='Did you mean "Stunned"'):
        duel().to("inflict", "a", condition="stuned")


def test_a_weapon_whose_condition_was_deleted_still_hits_and_says_so():
    result = duel(weapon=CLUB | {"inflicts": {"condition": "winded"}}).attack()
    assert result.attack["result"] == "hit"
    assert 'no condition "winded"' in result["card"]["text"]


@pytest.mark.parametrize("fault", [{"rounds": "a while"}, {"save": "poison"}])
def test_a_weapons_faulty_condition_is_pointed_out_and_refused(fault):
    table = duel(weapon=CLUB | {"inflicts": {"condition": "stunned", **fault}})
    assert "Club" in table.offers()["warnings"][0]
    assert table.attack().refusal == "core.conditions"


def test_a_forced_save_gets_gear_and_can_be_passed_with_an_action_point():
    mask = {"name": "Mask", "applies_to": "poison", "superior": True}
    saves = {"kind": "saves", "targets": [{"id": "b"}], "against": "poison", "needed": 14}
    geared = Table("campaign", b=person(gear=[mask])).play(saves, {"save": [12]})
    assert geared["outcome"]["saves"] == [
        {"combatant": "b", "passed": True, "total": 14, "needed": 14}
    ]
    table = Table("campaign", b=person(action_points=full(2)))
    [prompt] = table.play(saves)["prompts"]
    assert prompt["options"] == ["roll", "action_point"]
    bought = table.play(saves, answers={prompt["id"]: "action_point"})
    assert (bought["outcome"]["saves"][0]["passed"], table["b.action_points.value"]) == (True, 1)


def crowd(**b):
    return Table(a=person("Thing", SWORD, horror_factor=13), b=person(**b), c=person(), d=person())


class TestGroupSaves:
    rule = "core.group-saves"
    GAS = {"against": "poison", "needed": 14, "amount": "2D6"}  # noqa: RUF012

    @ruling("once for all")
    def test_those_who_fail_get_the_damage_and_the_condition(self):
        table = crowd(bonuses={"poison": 3})
        dice = {"save": [11, 13, 1], "damage": [4, 5, 6, 6], "duration": [2, 4]}
        inflicts = {"condition": "in-pain", "rounds": "1D4"}
        table.to("saves", "b", "c", "d", dice=dice, inflicts=inflicts, **self.GAS)
        assert [table[f"{id_}.sdc.value"] for id_ in "bcd"] == [300, 291, 291]
        assert [table[f"{id_}.effects.condition-in-pain.rounds"] for id_ in "bcd"] == [None, 2, 2]

    def test_those_who_pass_can_take_half(self):
        table = crowd()
        table.to("saves", "b", dice={"save": [14], "damage": [4, 5]}, on_save="half", **self.GAS)
        assert table["b.sdc.value"] == 296

    def test_its_damage_takes_the_same_road_as_any(self):
        table = crowd(resistances={"fire": 50}, armor=full(3))
        table.to("saves", "b", dice={"save": [1], "damage": [5, 6]}, tags=["fire"], **self.GAS)
        assert (table["b.armor.value"], table["b.sdc.value"]) == (0, 296)

    def test_the_dead_roll_nothing(self):
        result = crowd(statuses=["dead"]).to("saves", "b", **self.GAS)
        assert (result["rolls"], result["updates"]) == ([], [])


def test_whoever_rolls_real_dice_is_asked_before_their_save():
    action = {"kind": "saves", "targets": [{"id": "c"}, {"id": "b"}], "needed": 14}
    [prompt] = crowd().play(action, real_dice=["b"])["prompts"]
    assert (prompt["combatant"], prompt["options"], prompt["rolled"]) == ("b", ["roll"], ["roll"])


class TestHorror:
    rule = "core.horror"

    def terrified(self):
        table = crowd(bonuses={"horror": 2})
        table.do("terrify", {"save": [10, 13]}, targets=[{"id": "b"}, {"id": "c"}])
        return table

    def test_who_fails_is_awed_and_it_takes_the_horror_no_action(self):
        table = self.terrified()
        assert (table["b.statuses"], table["c.statuses"]) == (["awed"], None)
        assert [table[f"{id_}.actions.value"] for id_ in "abc"] == [4, 3, 4]

    def test_only_its_next_attack_is_undefended_hit_or_miss(self):
        for first in (1, 10):
            table = self.terrified()
            assert table.attack(first, 19, b="dodge").attack["defense"] is None
            assert table.attack(10, 19, b="dodge").attack["result"] == "defended"

    def test_anyone_elses_attack_can_be_defended(self):
        table = self.terrified()
        assert table.attack(10, 19, b="dodge", actor="c", weapon=None).attack["defense"] == 19
        assert table.attack(10, 19, b="dodge").attack["defense"] is None

    def test_it_takes_a_horror_factor(self):
        result = crowd().play({"kind": "terrify", "actor": "c", "targets": [{"id": "b"}]})
        assert "Horror Factor" in result["message"]


def test_what_a_rule_left_behind_still_ends_once_the_rule_is_off():
    for ending, times in (("new-round", 2), ("end-fight", 1)):
        table = Table(a=person())
        table.to("inflict", "a", condition="blinded", rounds="2")
        assert table["a.statuses"] == ["blinded"]
        table.rules["off"] = ["core.conditions"]
        for _ in range(times):
            table.play({"kind": ending})
        assert table["a.statuses"] == []
