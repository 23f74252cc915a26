"""Works the odds out the slow way: a whole play on plain numbers for each combination of faces."""

from collections import Counter, defaultdict
from fractions import Fraction
from math import prod

from bridge.assembly import ruleset_for
from bridge.dice import Roller
from bridge.model.odds import Scene
from bridge.procedures.fight import Fight
from bridge.procedures.play import perform
from bridge.procedures.references import checked_action
from bridge.procedures.roster import Roster
from bridge.wire import wire

DOWN = {"dead", "destroyed", "coma", "unconscious"}
MOST_PLAYS = 3_000


class _WithNobodyToAsk(Fight):
    def answer(self, prompt):
        return super().answer(prompt) or prompt.default


class BruteForce:
    """The chance of each result of a check, and by combatant of each figure, amount and status."""

    def __init__(self, params):
        self._scene = wire(Scene).model_validate(params)
        self._rules = ruleset_for(self._scene.rules)
        consulted = Fight(self._rules, Roster(self._scene.combatants))
        self._action = checked_action(consulted, self._scene.action)
        self.results = Counter()
        self.struck = set()
        self.chances, self.damage, self.statuses = (defaultdict(Counter) for _ in range(3))
        for chance, fight, outcome in self._every_play():
            if hasattr(outcome, "result"):
                self.results[outcome.result] += chance
            for id_ in self._scene.combatants:
                self._count(id_, chance, fight, getattr(outcome, "attacks", ()))

    def _count(self, id_, chance, fight, attacks):
        sheet, rows = fight.roster.now[id_], [row for row in attacks if row.target == id_]
        pilot = fight.roster.now[sheet.pilot].statuses if sheet.pilot else ()
        gained = set(sheet.statuses) - set(self._scene.combatants[id_].statuses)
        failed = any(save.combatant == id_ and not save.passed for save in fight.saves)
        if rows:
            amounts = [row.damage for row in rows if row.result == "hit"]
            hit = bool(amounts)
            self.struck.add(id_)
        else:
            blows = [it for it in fight.trace if (it.purpose, it.combatant) == ("absorb", id_)]
            amounts = [step.entries[0].value for step in blows]
            hit = bool(amounts or gained or failed)
        seen = {
            "hit": hit,
            "critical": any(row.critical for row in rows),
            "down": DOWN & {*sheet.statuses, *pilot},
            "fails_save": failed,
        }
        self.chances[id_].update({figure: chance for figure in seen if seen[figure]})
        self.damage[id_][sum(amounts)] += chance
        self.statuses[id_].update(dict.fromkeys(gained, chance))

    def _every_play(self):
        dice = []  # An odometer: the face and the size of each die, in the order of rolling.
        for _ in range(MOST_PLAYS):
            fight, outcome, used = self._play(dice)
            del dice[used:]
            yield Fraction(1, prod(sides for _, sides in dice)), fight, outcome
            while dice and dice[-1][0] == dice[-1][1] - 1:
                dice.pop()
            if not dice:
                return
            dice[-1][0] += 1
        raise AssertionError(f"The scene takes over {MOST_PLAYS:,} plays. Give it smaller dice.")

    def _play(self, dice):
        scene, used = self._scene, 0

        def next_face(sides):
            nonlocal used
            if used == len(dice):
                dice.append([0, sides])
            used += 1
            return dice[used - 1][0]

        roster, roller = Roster(scene.combatants), Roller(next_face)
        fight = _WithNobodyToAsk(self._rules, roster, roller, scene.choices, scene.answers)
        return fight, perform(fight, self._action).outcome, used
