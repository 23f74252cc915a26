"""Rolling a strike."""

from collections.abc import Iterable
from dataclasses import replace

from bridge.engine import Answer, Contribution, Modifier, Note, Tally, combine, record
from bridge.model.actions import Target
from bridge.model.combatant import Combatant
from bridge.procedures.declaring import other_hand
from bridge.procedures.fight import Fight, stage
from bridge.slots.attack import (
    CRITICAL,
    IN_RANGE,
    MANNER,
    NATURAL,
    NEEDED,
    REACH,
    STRIKE,
    SURE_HIT,
    TARGET_BARS,
    TARGET_SPEED,
    WILD,
    Aim,
    Attack,
    Shot,
    Struck,
    Unrolled,
)
from bridge.slots.common import Fighter, Refusal

GROUND = Combatant(name="The ground", size="large")


@record
class Aimed:
    """A shot, with what the trace needs to know of where it came from."""

    shot: Shot
    rule: str
    """The rule that offers its mode."""
    why_wild: tuple[Answer[Note], ...]
    reach: Tally


@record
class StrikeRoll:
    struck: Struck
    rule: str
    hits: bool
    critical: bool
    decided_by: str | None
    """Why it hits or misses, where the total says otherwise."""


def stamped(rule: str, items: Iterable[Contribution]) -> list[Answer[Contribution]]:
    return [Answer(rule, item) for item in items]


def at_nobody(attacker: str) -> Aim:
    """For asking the rules about an attack whoever it is aimed at."""
    return Aim(Target(id=attacker), ground=True)


@stage
def take_aim(fight: Fight, attack: Attack, rule: str, aim: Aim) -> Aimed:
    if aim.weapon:
        second = other_hand(fight, attack, aim.weapon)
        attack = replace(attack, armed=second.armed, mode=second.mode.value)
    why_wild = tuple(fight.rules.many(WILD, attack))
    range_ft = attack.armed.weapon.range_ft
    id_ = aim.target.id
    defender = Fighter(id_, GROUND, id_, GROUND) if aim.ground else fight.fighter(id_)
    if aim.target.mph is None and (speed := fight.rules.one(TARGET_SPEED, defender)):
        aim = replace(aim, target=aim.target.model_copy(update={"mph": speed.value}))
    shot = Shot(attack, aim, defender, bool(why_wild), range_ft)
    reach = Tally()
    if range_ft is not None and (changes := fight.rules.many(REACH, shot)):
        reach = combine(
            [Answer(rule, Modifier("Weapon's range", int(range_ft), "start")), *changes]
        )
        shot = replace(shot, reach_ft=reach.total)
    return Aimed(shot, rule, why_wild, reach)


def shot_objections(fight: Fight, shot: Shot) -> list[Answer[Refusal]]:
    found = fight.rules.many(TARGET_BARS, shot)
    reach = fight.rules.one(IN_RANGE, shot)
    if reach and isinstance(reach.value, Refusal):
        found.append(Answer(reach.rule, reach.value))
    return found


def strike_tally(fight: Fight, aimed: Aimed, die: Answer[Modifier]) -> Tally:
    from_mode = stamped(aimed.rule, aimed.shot.attack.mode.to_strike)
    with fight.acting(aimed.shot.attacker.id):
        if manner := fight.rules.one(MANNER, aimed.shot):
            from_mode += stamped(manner.rule, manner.value)
        return fight.rules.tally(STRIKE, aimed.shot, [die, *from_mode, *aimed.why_wild])


def strike_unrolled(fight: Fight, aimed: Aimed, answer: Answer[Unrolled]) -> StrikeRoll:
    shot, unrolled = aimed.shot, answer.value
    fight.explain("strike", "Strike", Answer(answer.rule, Note(unrolled.reason)), shot.attacker.id)
    struck = Struck(shot, 0, unrolled.to_beat, 0, rolled=False)
    return StrikeRoll(struck, aimed.rule, hits=True, critical=False, decided_by=None)


@stage
def roll_strike(
    fight: Fight, aimed: Aimed, die: Answer[Modifier], approach: Answer[Note] | None = None
) -> StrikeRoll:
    """With `approach` it is a roll to arrive, and a second roll will strike."""
    shot = aimed.shot
    needed = fight.rules.tally(NEEDED, shot)
    if not needed.started:
        idle = fight.rules.idle.tally(NEEDED, shot).entries
        fight.switched_off(Answer(each.rule, each) for each in idle if each.op == "start")

    tally = strike_tally(fight, aimed, die)
    struck = Struck(shot, die.value.value, tally.total, needed.total)
    hits, decided_by = struck.total >= struck.needed, None
    if finding := fight.rules.one(SURE_HIT, struck) or fight.rules.one(NATURAL, struck):
        if hits != (finding.value.result == "success"):
            hits, decided_by = not hits, finding.value.reason
        tally = tally.then(finding.rule, Note(finding.value.reason))
    if approach:
        tally = tally.then(approach.rule, approach.value)
    if critical := (fight.rules.one(CRITICAL, struck) if hits and not approach else None):
        tally = tally.then(critical.rule, Note(critical.value.reason))

    who, target = shot.attacker.id, None if shot.aim.ground else shot.defender.id
    if aimed.reach.entries:
        fight.record("range", "Range (ft)", aimed.reach, who, target)
    fight.record("strike", "To arrive" if approach else "Strike", tally, who, target)
    fight.record("needed", "Needed to hit", needed, who, target)
    return StrikeRoll(
        struck, aimed.rule, hits, bool(critical and critical.value.result == "success"), decided_by
    )
