"""One attack: first declaring and paying for it, then carrying it out."""

from dataclasses import replace

from bridge.dice import Address, die
from bridge.engine import Answer, Modifier, Tally, record
from bridge.model.actions import AttackAction, Strike
from bridge.model.outcomes import AttackRow
from bridge.procedures.ability import require
from bridge.procedures.arming import damage_dice, spend_ammunition
from bridge.procedures.consequences import follow
from bridge.procedures.declaring import DeclaredAttack, declared_by, other_hand
from bridge.procedures.defense_options import check_standing_answer
from bridge.procedures.fight import Fight, stage
from bridge.procedures.guarding import Guard
from bridge.procedures.paying import take_turn
from bridge.procedures.rolling_checks import side_check
from bridge.procedures.shots import after_attack, defend_and_land, resolve_shot
from bridge.procedures.striking import at_nobody, shot_objections, strike_unrolled, take_aim
from bridge.slots.attack import (
    AFTER_BEING_ATTACKED,
    ATTACK_COST,
    BLAST_RADIUS,
    PATTERN,
    WITHOUT_A_ROLL,
    Aim,
    Attack,
    Attacked,
    Pattern,
    Targeting,
    Unrolled,
)
from bridge.slots.checks import check_slot
from bridge.slots.common import MOVEMENT_BARS, DeclaredAction, Need, Refusal, Remark

ONE_TARGET = Refusal("This attack can hit only one target. Untarget the others.")
NO_AREA = Refusal("This attack covers no area, so it needs a target.")


@record
class Begun:
    """An attack whose actions are paid. Nothing can refuse it any more."""

    declared: DeclaredAttack
    attack: Attack
    pattern: Answer[Pattern]
    blast_ft: int | None
    unrolled: Answer[Unrolled] | None

    @property
    def title(self) -> str:
        names = [each.label for each in self.attack.maneuvers]
        melee = self.attack.action.kind == "strike"
        return ", ".join(names if names and melee else [*names, self.attack.mode.label])


@stage
def begin(fight: Fight, action: AttackAction) -> Begun:
    """Declare an attack, check it against every rule and pay its actions. It rolls no dice."""
    declared = declared_by(fight, action)
    armed, mode, who = declared.armed, declared.mode, action.actor
    made = Attack(armed, mode.value, action, tuple(each.value for each in declared.maneuvers))
    if unrolled := fight.rules.one(WITHOUT_A_ROLL, made):
        made = replace(made, unrolled=True)
    if isinstance(action, Strike) and action.pull_to is not None:
        fight.need(check_slot(action.kind), DeclaredAction(armed.attacker, action))

    fight.refuse_unless_forced(declared.refusals, who)
    if action.situation.running or action.situation.walking:
        require(fight, [Need(who, MOVEMENT_BARS)])
    damage_dice(armed, mode.value)  # A bad sheet is reported on a miss too.
    first = Aim(action.targets[0]) if action.targets else at_nobody(who)
    extra = fight.rules.many(ATTACK_COST, take_aim(fight, made, mode.rule, first).shot)
    take_turn(fight, DeclaredAction(armed.attacker, action), [*declared.cost, *extra])
    pattern, blast_ft = _pattern(fight, made, mode.rule)
    for aim in pattern.value.aims or (at_nobody(who),):
        _check_aim(fight, made, mode.rule, aim)
    return Begun(declared, made, pattern, blast_ft, unrolled)


def _check_aim(fight: Fight, made: Attack, rule: str, aim: Aim) -> None:
    who = made.action.actor
    if weapon_id := aim.weapon or aim.follows_with:
        second = other_hand(fight, made, weapon_id)
        fight.refuse_unless_forced(second.refusals, who)
        damage_dice(second.armed, second.mode.value)
    if aim.follows_with:
        following = take_aim(fight, made, rule, replace(aim, weapon=aim.follows_with)).shot
        fight.refuse_unless_forced(shot_objections(fight, following), who)
    shot = take_aim(fight, made, rule, aim).shot
    fight.refuse_unless_forced(shot_objections(fight, shot), who)
    if not aim.ground and not made.mode.only_prepares:
        check_standing_answer(fight, shot)


def finish(fight: Fight, begun: Begun, guards: list[Guard]) -> list[AttackRow]:
    """Takes from `guards` those who get to defend."""
    made, pattern, mode = begun.attack, begun.pattern, begun.declared.mode
    who = made.action.actor
    for each in begun.declared.maneuvers:
        fight.apply_all(Answer(each.rule, change) for change in each.value.first)
    if not any(each.prepaid for each in made.maneuvers):
        spend_ammunition(fight, made.armed, mode)

    rows: list[AttackRow] = []
    dice: dict[int, Answer[Modifier]] = {}
    aims = () if made.mode.only_prepares else _reached(fight, pattern, made)
    for aim in aims:
        # Aimed afresh: an earlier shot may have dropped this target.
        aimed = take_aim(fight, made, mode.rule, aim)
        if begun.unrolled:
            roll = strike_unrolled(fight, aimed, begun.unrolled)
            rows += defend_and_land(fight, roll, (), guards)
            continue
        if aim.shot not in dice:
            dice[aim.shot] = fight.roll(mode.rule, die(20), Address("strike", aim.shot, who))
        rows += resolve_shot(fight, aimed, dice[aim.shot], pattern.value.caught, guards)

    if (spray := pattern.value.spray) and len(aims) < made.mode.rounds:
        follow(fight, (Answer(pattern.rule, each) for each in spray.stray))
    after_attack(fight, made)
    for id_ in dict.fromkeys(row.target for row in rows if row.attacker == who and not row.blast):
        fight.apply_all(fight.rules.many(AFTER_BEING_ATTACKED, Attacked(made, fight.fighter(id_))))
    return rows


def _pattern(fight: Fight, made: Attack, rule: str) -> tuple[Answer[Pattern], int | None]:
    who, targets = made.action.actor, made.action.targets
    radius = fight.rules.tally(BLAST_RADIUS, made)
    blast_ft = fight.record("radius", "Blast radius (ft)", radius, who) if radius.started else None
    plain = Pattern((Aim(targets[0]),)) if len(targets) == 1 else ONE_TARGET
    named = {each.id: fight.fighter(each.id) for each in targets}
    answer = fight.rules.one(PATTERN, Targeting(made, blast_ft, named))
    answer = answer or Answer(rule, NO_AREA if made.action.point else plain)
    if isinstance(answer.value, Refusal):
        fight.refuse(Answer(answer.rule, answer.value), who)
    at_self = any(aim.target.id == who and not aim.ground for aim in answer.value.aims)
    if at_self and not made.action.may_aim_at_self:
        fight.refuse(
            Answer(answer.rule, Refusal("You cannot attack yourself. Target someone else.")), who
        )
    fight.apply_all(Answer(answer.rule, remark) for remark in answer.value.remarks)
    return Answer(answer.rule, answer.value), blast_ft


def _reached(fight: Fight, pattern: Answer[Pattern], made: Attack) -> tuple[Aim, ...]:
    rule, aims, spray = pattern.rule, pattern.value.aims, pattern.value.spray
    who = made.action.actor
    for aim_check in pattern.value.checks:
        if not side_check(
            fight, DeclaredAction(made.armed.attacker, made.action), Answer(rule, aim_check.check)
        ):
            instead = {aim.target.id: aim for aim in aim_check.otherwise}
            aims = tuple(instead.get(aim.target.id, aim) for aim in aims)
    if spray is None:
        return aims
    tally = Tally().then(rule, fight.roll(rule, spray.dice, Address("spray", target=who)).value)
    if spray.halved:
        tally = tally.then(rule, Modifier("Halved, rounding up", -(tally.total // 2)))
    if tally.total > made.mode.rounds:
        tally = tally.then(rule, Modifier("Shots fired", made.mode.rounds, "at-most"))
    count = fight.record("spray", "People in the line of fire", tally, who)
    fight.apply_all(Answer(rule, Remark(aim.target.id, "Not reached")) for aim in aims[count:])
    return aims[:count]
