"""From a strike that has got through to damage on everyone that it reaches."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal

from bridge.dice import Address
from bridge.engine import Answer, Contribution, Modifier, Note, combine
from bridge.model.actions import Target
from bridge.model.outcomes import AttackRow
from bridge.procedures.arming import damage_dice
from bridge.procedures.consequences import follow
from bridge.procedures.damage import wound
from bridge.procedures.defense import Defended, soften
from bridge.procedures.fight import Fight, stage
from bridge.procedures.rolling_checks import side_check
from bridge.procedures.striking import StrikeRoll, stamped
from bridge.slots.attack import BURST, Struck
from bridge.slots.checks import check_slot
from bridge.slots.common import DeclaredAction
from bridge.slots.consequences import Harm
from bridge.slots.damage import (
    AFTER_HIT,
    DAMAGE,
    DAMAGE_DICE,
    DAMAGE_ROLLS,
    DAMAGE_TAGS,
    EXTRA_DICE,
    HARMLESS,
    IGNORES_ARMOR,
    MARKS,
    SCATTER,
    Hit,
    Landed,
    Scatter,
)

Terms = list[Answer[Contribution]]


def land(
    fight: Fight,
    roll: StrikeRoll,
    caught: tuple[Target, ...],
    defended: Defended,
    *,
    defenseless: bool,
) -> list[AttackRow]:
    """Deal a hit to its target and to those in its blast, from one roll of the damage dice."""
    struck, shot = roll.struck, roll.struck.shot
    listed = damage_dice(shot.attack.armed, shot.attack.mode)
    direct = Hit(
        struck,
        listed,
        roll.critical,
        shot.missiles - defended.shot_down,
        dodge_natural=defended.dodge_natural,
        saved=defended.saved,
    )
    if not shot.aim.ground and (harmless := fight.rules.one(HARMLESS, direct)):
        fight.explain("damage", "Damage", harmless, shot.defender.id)
        touched = Landed(
            direct, fight.fighter(shot.defender.id), _harm(fight, direct, 0), harmless=True
        )
        follow(fight, fight.rules.many(AFTER_HIT, touched))
        return [row(roll, "hit", harmless=True)]

    rows = []
    fallen: dict[str, Answer[Contribution]] = {}
    for hit, given, lessened in _hits(fight, roll.rule, direct, caught, defenseless=defenseless):
        extra = _extra_dice(fight, hit, direct, fallen)
        harm = _total(fight, roll.rule, hit, [*given, *extra, *lessened])
        wounded = wound(fight, harm, roll.rule)
        landed = Landed(hit, fight.fighter(harm.owner), harm, wounded.covered, wounded.warded)
        follow(fight, fight.rules.many(AFTER_HIT, landed))
        told = replace(roll, struck=hit.struck)
        rows.append(row(told, "hit", damage=harm.amount, blast=hit.caught))
    return rows


@stage
def _hits(
    fight: Fight, rule: str, direct: Hit, caught: tuple[Target, ...], *, defenseless: bool
) -> list[tuple[Hit, Terms, Terms]]:
    """The hit on each victim, with the damage dice and what lessens them."""
    struck, shot = direct.struck, direct.shot
    victims = [] if shot.aim.ground else [struck]
    for target in caught:
        bystander = fight.fighter(target.id)
        if not bystander.inside:
            nearby = target.model_copy(update={"location": None})
            aim = replace(shot.aim, target=nearby, ground=False)
            victims.append(replace(struck, shot=replace(shot, aim=aim, defender=bystander)))
    if not victims:
        return []
    pulled = _pull(fight, struck)
    softened = soften(fight, victims[1:] if defenseless else victims)
    rolled = _roll_damage(fight, direct, rule)
    return [
        (
            replace(direct, struck=each, caught=each is not struck),
            rolled,
            [*pulled, *softened.get(each.shot.defender.id, ())],
        )
        for each in victims
    ]


@stage
def _total(fight: Fight, rule: str, hit: Hit, given: Terms) -> Harm:
    tally = fight.rules.tally(DAMAGE, hit, given)
    if tally.total < 0:
        tally = tally.then(rule, Modifier("Damage is never negative", 0, "at-least"))
    amount = fight.record("damage", "Damage", tally, hit.shot.attacker.id, hit.shot.defender.id)
    return _harm(fight, hit, amount)


def _harm(fight: Fight, hit: Hit, amount: int) -> Harm:
    marks = tuple(each.value for each in fight.rules.many(MARKS, hit))
    return Harm(
        hit.shot.defender.id,
        amount,
        hit.unit,
        hit.shot.target.location,
        tags=tuple(each.value for each in fight.rules.many(DAMAGE_TAGS, hit)),
        by_attack=True,
        ignore_armor=IGNORES_ARMOR in marks,
        strike=hit.struck.total if hit.struck.rolled else None,
        marks=marks,
    )


def _roll_damage(fight: Fight, hit: Hit, rule: str) -> Terms:
    shot, mode = hit.shot, hit.shot.attack.mode
    if scatter := fight.rules.one(SCATTER, hit):
        return _roll_pieces(fight, hit, scatter)
    given: Terms = []
    dice = fight.rules.one(DAMAGE_DICE, hit)
    if dice:
        given.append(Answer(dice.rule, Note(f"Listed as {hit.dice}")))
    times = fight.rules.one(DAMAGE_ROLLS, hit) or Answer(
        dice.rule if dice else mode.damage_by or rule, 1
    )
    address = Address("damage", shot.aim.shot, shot.aim.meant_for or shot.defender.id)
    expression = dice.value if dice else hit.dice
    if shot.aim.shares_dice:
        given.append(fight.roll_once(times.rule, expression, Address("damage")))
    else:
        given += [fight.roll(times.rule, expression, address) for _ in range(times.value)]
    if mode.multiplier != 1:
        given.append(Answer(rule, Modifier(mode.label, mode.multiplier, "times", tag=BURST)))
    return given


def _extra_dice(
    fight: Fight, hit: Hit, direct: Hit, fallen: dict[str, Answer[Contribution]]
) -> Iterator[Answer[Contribution]]:
    """The dice that rules add for one victim. Each rule's fall once, and are kept in `fallen`."""
    aim = direct.shot.aim
    address = Address("damage", aim.shot, aim.meant_for or direct.shot.defender.id)
    for extra in fight.rules.many(EXTRA_DICE, hit):
        if extra.rule not in fallen:
            rolled = fight.roll(extra.rule, extra.value.dice, address).value
            label = f"{extra.value.label}: {rolled.label}"
            fallen[extra.rule] = Answer(extra.rule, replace(rolled, label=label, last=True))
        yield fallen[extra.rule]


def _roll_pieces(fight: Fight, hit: Hit, answer: Answer[Scatter]) -> Terms:
    rule, scatter, shot = answer.rule, answer.value, hit.shot
    address = Address("bomblets", shot.aim.shot, shot.aim.meant_for or shot.defender.id)
    rolls = [fight.roll(rule, scatter.pieces, address) for _ in range(hit.missiles)]
    pieces = fight.record("bomblets", scatter.label, combine(rolls), shot.attacker.id)
    address = address._replace(purpose="damage")
    if scatter.one_roll:
        times = Answer(rule, Modifier(scatter.label, pieces, "times"))
        return [fight.roll(rule, scatter.each, address), times]
    return [fight.roll(rule, scatter.each, address) for _ in range(pieces)]


def _pull(fight: Fight, struck: Struck) -> Terms:
    """Roll any check that the attack itself declared, and return what it does to the damage."""
    declared = DeclaredAction(struck.shot.attacker, struck.shot.attack.action)
    check = fight.rules.one(check_slot(declared.action.kind), declared)
    if check and side_check(fight, declared, check):
        return stamped(check.rule, check.value.to_damage)
    return []


def row(roll: StrikeRoll, result: Literal["miss", "defended", "hit"], **more: Any) -> AttackRow:
    """`more` are the row's fields that the strike does not tell."""
    struck, shot = roll.struck, roll.struck.shot
    return AttackRow(
        attacker=shot.attacker.id,
        target=shot.defender.id,
        result=result,
        strike=struck.total,
        needed=struck.needed,
        rolled=struck.rolled,
        decided_by=roll.decided_by,
        critical=roll.critical and result == "hit",
        unit=damage_dice(shot.attack.armed, shot.attack.mode).unit or "sdc",
        location=shot.target.location,
        missiles=shot.missiles if shot.kind == "launch" else None,
        retry=shot.aim.retry,
        **more,
    )
