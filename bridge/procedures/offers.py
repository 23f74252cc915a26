"""Lists a combatant's attacks, so that a form needs to know no rule."""

from collections.abc import Iterator
from dataclasses import replace

from bridge.dice import NotationError, parse
from bridge.engine import Answer, Contribution, Ruleset, combine
from bridge.model.offers import FormQuestion, Offer, OffersResult
from bridge.model.requests import OffersParams
from bridge.procedures.arming import arm, implements_of, modes_of
from bridge.procedures.declaring import DeclaredAttack, Maneuvers, declare, maneuvers_of, wielded
from bridge.procedures.fight import Fight
from bridge.procedures.paying import cannot_pay
from bridge.procedures.references import check_sheets, require_combatant, skills_of
from bridge.procedures.ripostes import as_action
from bridge.procedures.roster import Roster
from bridge.procedures.striking import at_nobody, take_aim
from bridge.slots.attack import (
    AREA,
    ATTACK_COST,
    BLAST_RADIUS,
    USUAL_REACH,
    Armed,
    Attack,
    Maneuver,
)
from bridge.slots.common import ACTOR_BARS, Bill, Fighter, plural
from bridge.slots.forms import QUESTIONS, SHEET_NOTES, SHEET_WARNINGS, WEAPON_DICE, Question


def list_offers(rules: Ruleset, params: OffersParams) -> OffersResult:
    check_sheets(params.combatants)
    require_combatant(params.actor, params.combatants, ("actor",))
    fight = Fight(rules, Roster(params.combatants))
    with fight.acting(params.actor):
        actor = fight.fighter(params.actor)
        arms = [
            arm(fight, actor, weapon_id, params.count) for weapon_id in [*actor.body.weapons, None]
        ]
        warnings = [*_unreadable(fight, arms)]
        warnings += (each.value for each in fight.rules.many(SHEET_WARNINGS, actor))
        arms += implements_of(fight, actor).values()
        return OffersResult(
            offers=tuple(_offer(fight, each) for armed in arms for each in _ways(fight, armed)),
            facts=_facts(fight, actor),
            skills=tuple(skills_of(fight, actor)),
            shortlist=_shortlist(fight.rules, actor),
            notes=(*warnings, *(each.value for each in fight.rules.many(SHEET_NOTES, actor))),
            warnings=tuple(warnings),
        )


def _shortlist(rules: Ruleset, actor: Fighter) -> tuple[str, ...]:
    kinds = dict.fromkeys(kind for each in rules.active.values() for kind in each.rule.actions)
    return tuple(each.kind for each in kinds if (each.suits(actor) if each.suits else each.common))


def _unreadable(fight: Fight, arms: list[Armed]) -> Iterator[str]:
    """So that a sheet's fault shows before the weapon is needed."""
    for weapon in (each.weapon for each in arms):
        others = (each.value for each in fight.rules.many(WEAPON_DICE, weapon))
        texts = (weapon.damage, *others, *(mode.damage for mode in weapon.modes.values()))
        for text in filter(None, texts):
            try:
                parse(text)
            except NotationError as error:
                yield f"{weapon.name}: {error}"


def _is_listed(maneuver: Maneuver, armed: Armed) -> bool:
    """A gun lists what it cannot do too, with the reason. The many moves of melee do not."""
    if armed.kind == "shoot":
        return maneuver.kind == "shoot" or maneuver.weapon is not None
    return armed.kind == maneuver.kind and maneuver.refusal is None


def _ways(fight: Fight, armed: Armed) -> Iterator[DeclaredAttack]:
    maneuvers = [e for e in maneuvers_of(fight.rules, armed).values() if _is_listed(e.value, armed)]
    possible = [each for each in maneuvers if each.value.kind == "shoot" and not each.value.refusal]
    pairs = [[a, b] for a in possible for b in possible if b.value.reloads and not a.value.reloads]
    choices: list[Maneuvers] = [[], *([each] for each in maneuvers), *pairs]
    for chosen in choices:
        held = wielded(armed, chosen)
        fitting = [
            mode
            for mode in modes_of(fight.rules, held).values()
            if all(each.value.fits(mode.value) for each in chosen)
        ]
        # One entry is enough to say why a maneuver is out of reach.
        for mode in fitting[:1] if any(each.value.refusal for each in chosen) else fitting:
            yield declare(fight, held, mode, chosen)


def _offer(fight: Fight, way: DeclaredAttack) -> Offer:
    armed, mode, actor = way.armed, way.mode.value, way.armed.attacker
    actions = max(combine([*way.cost, *_further_cost(fight, way)]).total, 0)
    rounds = 0 if any(each.value.prepaid for each in way.maneuvers) else mode.rounds
    refusals = [*way.refusals, *fight.rules.many(ACTOR_BARS, actor)]
    refusal = refusals[0] if refusals else cannot_pay(fight, Bill(actor, actions))
    cost = plural(actions, "action")
    if armed.kind == "shoot" and armed.weapon.ammo:
        cost += f", {plural(rounds, 'shot')}"
    if mode.price and not mode.only_prepares:
        cost += f", {mode.price}"
    reach = fight.rules.one(USUAL_REACH, armed)
    return Offer(
        kind=armed.kind,
        weapon=armed.weapon_id or armed.implement,
        weapon_name=armed.weapon.name,
        mode=mode.id,
        maneuver=tuple(each.value.id for each in way.maneuvers),
        maneuver_name=", ".join(each.value.label for each in way.maneuvers),
        label=f"{mode.label} ({cost})",
        actions=actions,
        rounds=rounds,
        rule=(refusal or next(iter(way.maneuvers), way.mode)).rule,
        area_ft=_area(fight, way),
        on_self=mode.on_self,
        reach_ft=reach.value if reach else None,
        unavailable=refusal.value.message if refusal else None,
    )


def _with_no_target(way: DeclaredAttack) -> Attack:
    armed, mode = way.armed, way.mode.value
    maneuvers = tuple(each.value for each in way.maneuvers)
    return Attack(armed, mode, as_action(armed, mode, ()), maneuvers)


def _further_cost(fight: Fight, way: DeclaredAttack) -> list[Answer[Contribution]]:
    """What rules add to the cost before any target is known."""
    nobody = at_nobody(way.armed.attacker.id)
    aimed = take_aim(fight, _with_no_target(way), way.mode.rule, nobody)
    return fight.rules.many(ATTACK_COST, aimed.shot)


def _area(fight: Fight, way: DeclaredAttack) -> float | None:
    attack = _with_no_target(way)
    if area := fight.rules.one(AREA, attack):
        return area.value
    radius = fight.rules.tally(BLAST_RADIUS, attack)
    return radius.total if radius.started else None


def _facts(fight: Fight, actor: Fighter) -> tuple[FormQuestion, ...]:
    asked: dict[tuple[str, str], Question] = {}
    for question in (each.value for each in fight.rules.many(QUESTIONS, actor)):
        for place in ((kind, question.path) for kind in question.kinds):
            asked[place] = _joined(asked[place], question) if place in asked else question
    return tuple(
        FormQuestion(
            kind=kind,
            path=path,
            label=question.label,
            type=question.type,
            required=question.required,
            choices=dict(question.choices),
            maneuver=question.maneuver,
        )
        for (kind, path), question in asked.items()
    )


def _joined(weaker: Question, stronger: Question) -> Question:
    """Two rules' questions for one field, as one."""
    if stronger.type == "many":
        return replace(stronger, choices={**weaker.choices, **stronger.choices})
    # What one rule always asks is not narrowed to another's maneuver.
    return weaker if weaker.maneuver is None and stronger.maneuver is not None else stronger
