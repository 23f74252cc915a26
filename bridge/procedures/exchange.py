"""Attacks on one card, and the interrupts that they draw.

An interrupt comes after the card that it interrupts. That card's ticket says what was changed and
what the dice showed, so the attack is taken back and played again with the interrupt in it.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from bridge.engine import Answer
from bridge.model.actions import AttackAction, Intervene, PersonalAttack, Together
from bridge.model.outcomes import AttackOutcome, AttackRow
from bridge.model.results import Interruption
from bridge.model.tickets import AttackTicket, Move
from bridge.procedures.attack import Begun, begin, finish
from bridge.procedures.declaring import DeclaredAttack, declared_by
from bridge.procedures.fight import Fight, stage
from bridge.procedures.guarding import Guard
from bridge.procedures.resolution import Summary
from bridge.procedures.stops import RefusalError
from bridge.procedures.striking import at_nobody, take_aim
from bridge.procedures.tickets import read_ticket, rewound, ticket_writer
from bridge.procedures.turns import in_charge
from bridge.slots.attack import TARGET_BARS, Attack
from bridge.slots.common import ACTOR_BARS, Fighter, Refusal, Remark
from bridge.slots.defense import INTERRUPT, OPENING, Interrupting
from bridge.slots.round import ACTS_LAST

NOTHING_TO_STOP = Refusal("No ally took a hit that a defense could stop, so nobody can step in.")


def exchange(fight: Fight, action: AttackAction | Together | Intervene) -> Summary:
    if isinstance(action, Together) or action.interrupts is None:
        return _play(fight, _plan(fight, action))

    with in_charge(fight, action):
        rule = fight.need(INTERRUPT, Interrupting(fight.fighter(action.actor), 0)).rule
    so_far = read_ticket(fight, action.interrupts)
    with rewound(fight, so_far, rule):
        with in_charge(fight, action):
            _check_entitled(fight, so_far, action.actor, rule)
        fight.apply(rule, Remark(None, "This card replaces the one that it interrupts"))
        interrupts = (*so_far.interrupts, _move(fight, action))
        return _play(fight, so_far.model_copy(update={"interrupts": interrupts}), rule)


@stage
def _plan(fight: Fight, action: AttackAction | Together | Intervene) -> AttackTicket:
    if not isinstance(action, Together):
        return AttackTicket.model_construct(attacks=(_move(fight, action),))
    forced = (
        each.model_copy(update={"force": each.force or action.force}) for each in action.attacks
    )
    moves = tuple(_move(fight, e, e.actor, *(t.id for t in e.targets)) for e in forced)
    return AttackTicket.model_construct(attacks=moves, together=True)


def _move(fight: Fight, action: AttackAction | Intervene, *about: str) -> Move:
    """With `about`, only those ids' choices are kept: a group's attacks would each carry all."""
    if action.interrupts:  # A ticket inside a ticket would double its size each time.
        action = action.model_copy(update={"interrupts": "-"})
    choices = {id_: fight.choices[id_] for id_ in about or fight.choices if id_ in fight.choices}
    return fight.rules.wire.model(Move).model_construct(action=action, choices=choices)


@contextmanager
def _playing(fight: Fight, number: int, move: Move) -> Iterator[None]:
    fight.move, fight.choices = number, move.choices
    with in_charge(fight, move.action):
        yield


def _opening(fight: Fight, attackers: Iterable[Fighter]) -> int | None:
    """The initiative that an interrupter has to be above. None: nobody can interrupt."""
    found = []
    for attacker in attackers:
        with fight.acting(attacker.id):
            if opening := fight.rules.one(OPENING, attacker):
                found.append(opening.value)
    return max(found, default=None)


def _check_entitled(fight: Fight, so_far: AttackTicket, who: str, rule: str) -> None:
    attacks = tuple(e.action for e in so_far.attacks if isinstance(e.action, AttackAction))
    above = _opening(fight, (fight.fighter(each.actor) for each in attacks))
    if above is None:
        fight.refuse(Answer(rule, Refusal("That attack can no longer be interrupted.")), who)
    interrupter = fight.fighter(who)
    late = fight.rules.one(ACTS_LAST, interrupter) is not None
    verdict = fight.need(INTERRUPT, Interrupting(interrupter, above, attacks, late))
    if isinstance(verdict.value, Refusal):
        fight.refuse_unless_forced([Answer(verdict.rule, verdict.value)], who)


def _play(fight: Fight, plan: AttackTicket, rule: str = "") -> Summary:
    """`rule` is the one that allows the interrupts, if there are any."""
    begun = _begin_all(fight, plan)
    rows, guards = _interrupt(fight, plan, rule)
    voided = []
    for number, each in begun.items():
        with _playing(fight, number, plan.attacks[number]):
            if (plan.interrupts or rows) and _is_stopped(fight, each):
                voided.append(each.attack.action.actor)
            else:
                rows += finish(fight, each, guards)
    if guards and guards[-1].newest:
        fight.refuse(Answer(rule, NOTHING_TO_STOP), None)

    first = next(iter(begun.values()))
    radius = max((each.blast_ft for each in begun.values() if each.blast_ft), default=None)
    outcome = AttackOutcome(attacks=tuple(rows), blast_ft=radius, voided=tuple(voided))
    above = _opening(fight, (each.attack.armed.attacker for each in begun.values()))
    if above is None or len(voided) == len(begun):
        interruption = None
    else:
        write = ticket_writer(fight, plan)
        interruption = lambda: Interruption(above=above, ticket=write())  # noqa: E731
    suffix = ", interrupted" if plan.interrupts else ""
    if plan.together:
        return Summary(outcome, f"Attacking together{suffix}", interruption=interruption)
    actor, weapon = first.attack.action.actor, first.attack.armed.weapon.name
    return Summary(outcome, first.title + suffix, actor, weapon, interruption=interruption)


@stage
def _begin_all(fight: Fight, plan: AttackTicket) -> dict[int, Begun]:
    begun, refusals = {}, []
    for number, move in enumerate(plan.attacks):
        action = move.action
        assert not isinstance(action, Intervene)
        if not plan.together:
            with _playing(fight, number, move):
                return {number: begin(fight, action)}
        try:
            with fight.undone_if_refused(), _playing(fight, number, move):
                begun[number] = begin(fight, action)
        except RefusalError as stop:
            refusals.append(stop)
            why = stop.result
            # A refusal may name a target, and only its public wording hides that name.
            fight.apply(why.rule, Remark(action.actor, f"Skipped. {why.message}"))
    if not begun:
        raise refusals[0]
    return begun


def _interrupt(fight: Fight, plan: AttackTicket, rule: str) -> tuple[list[AttackRow], list[Guard]]:
    """Make the attacks that go first, and have the guards stand ready."""
    rows: list[AttackRow] = []
    guards = []
    for number, move in enumerate(plan.interrupts, len(plan.attacks)):
        action = move.action
        with _playing(fight, number, move):
            if isinstance(action, Intervene):
                guards.append(Guard(number, action, newest=move is plan.interrupts[-1]))
            else:
                first = begin(fight, _at_the_weapon_in_use(fight, action, plan))
                text = f"Interrupts: {first.title.lower()}"
                fight.apply(rule, Remark(action.actor, text))
                rows += finish(fight, first, [])
    return rows, guards


def _at_the_weapon_in_use(fight: Fight, action: AttackAction, plan: AttackTicket) -> AttackAction:
    """Unless it names a weapon, an interrupt that disarms goes for the one that is being used."""
    if not isinstance(action, PersonalAttack) or action.disarm or not action.targets:
        return action
    target = fight.fighter(action.targets[0].id)
    for attack in (each.action for each in plan.attacks if each.action.actor == target.id):
        if isinstance(attack, AttackAction) and attack.made_with in target.held_weapons:
            return action.model_copy(update={"disarm": attack.made_with})
    return action


def _own_bars(fight: Fight, attack: Attack, declared: DeclaredAttack) -> list[Answer[Refusal]]:
    """What stands against an attack, whoever it is aimed at."""
    attacker = declared.armed.attacker
    spot = at_nobody(attacker.id)
    shot = take_aim(fight, replace(attack, armed=declared.armed), declared.mode.rule, spot).shot
    bars = fight.rules.many(ACTOR_BARS, attacker)
    return [*bars, *declared.refusals, *fight.rules.many(TARGET_BARS, shot)]


def _is_stopped(fight: Fight, begun: Begun) -> bool:
    """Whether something since the attack began has taken away its maker, or what it needs."""
    action = begun.attack.action
    now, before = declared_by(fight, action), _own_bars(fight, begun.attack, begun.declared)
    new = [each.rule for each in _own_bars(fight, begun.attack, now) if each not in before]
    if now.mode.value.only_prepares and not begun.attack.mode.only_prepares:
        new.append(now.mode.rule)
    if new:
        fight.apply(
            new[0], Remark(action.actor, "Is stopped before attacking, and loses the action")
        )
    return bool(new)
