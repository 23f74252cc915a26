"""The start of a melee round."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bridge.dice import Address, die
from bridge.engine import Answer, Contribution, Modifier, Note, Tally, combine
from bridge.errors import RequestError
from bridge.model.actions import NewRound
from bridge.model.combatant import MOST_LEFT
from bridge.model.outcomes import AttackRow, RoundOutcome
from bridge.procedures.clock import begin_round
from bridge.procedures.consequences import follow
from bridge.procedures.fight import Fight
from bridge.procedures.resolution import Summary
from bridge.procedures.shots import come_round
from bridge.procedures.stops import RefusalError
from bridge.slots.common import ACTOR_BARS, Remark, SetValue
from bridge.slots.round import (
    ACTS_LAST,
    AFTER_REFILL,
    INITIATIVE,
    INITIATIVE_ROLL,
    ROUND_ACTIONS,
    ROUND_START,
    TURN_ORDER,
    Entrant,
    InitiativeRoll,
    Refill,
    Standing,
)


def new_round(fight: Fight, action: NewRound) -> Summary:
    if not fight.roster.now:
        raise RequestError(("combatants",), "A round needs at least one combatant.")
    ids = sorted(fight.roster.now)
    ambushers = set(action.ambushers)

    def entrant(id_: str) -> Entrant:
        fighter = fight.fighter(id_)
        return Entrant(fighter, action.round, bool(ambushers & {id_, fighter.mind_id}), action)

    for id_ in ids:
        with fight.acting(id_), _unless_faulty(fight, id_):
            with fight.step("clock", id_):
                begin_round(fight, id_)
            follow(fight, fight.rules.many(ROUND_START, entrant(id_)))
    # A pilot takes its turn through its machine.
    entrants = [each for each in map(entrant, ids) if not each.fighter.inside]

    standings = _roll_initiative(fight, entrants, action)
    ranking = fight.rules.one(TURN_ORDER, standings)
    order = ranking.value if ranking else tuple(each.fighter.id for each in entrants)
    order = _with_stragglers_last(fight, order)
    initiative = {each.id: each.totals[0] for each in standings}
    able = {
        id_: total
        for id_, total in initiative.items()
        if not fight.rules.many(ACTOR_BARS, fight.fighter(id_))
    }
    turns = {id_: refill(fight, id_, able, action) for id_ in order}
    attacks: tuple[AttackRow, ...] = ()
    for id_ in (each for each in ids if fight.roster.now[each].effects):
        with _unless_faulty(fight, id_):
            attacks += tuple(come_round(fight, id_))
    if attacks:  # Defending against them has cost actions.
        turns = {id_: min(count, _turns_left(fight, id_)) for id_, count in turns.items()}
    passes = tuple(
        tuple(id_ for id_ in order if turns[id_] > done) for done in range(max(turns.values()))
    )
    outcome = RoundOutcome(order=order, initiative=initiative, passes=passes, attacks=attacks)
    numbered = "round" in action.model_fields_set
    return Summary(outcome, f"Round {action.round}" if numbered else "New round")


@contextmanager
def _unless_faulty(fight: Fight, who: str) -> Iterator[None]:
    """A part of the round that one combatant's sheet may not allow. The others' round goes on."""
    try:
        with fight.undone_if_refused():
            yield
    except (RequestError, RefusalError) as stop:
        if isinstance(stop, RequestError) and stop.location[0] != "combatants":
            raise
        why = stop if isinstance(stop, RequestError) else stop.result.gm_message
        skipped = "Its lasting effects wait for another round"
        fight.apply("", Remark(who, f"{skipped}. {why}", skipped))


def _with_stragglers_last(fight: Fight, order: tuple[str, ...]) -> tuple[str, ...]:
    late = {id_: why for id_ in order if (why := fight.rules.one(ACTS_LAST, fight.fighter(id_)))}
    for id_, why in late.items():
        fight.apply(why.rule, Remark(id_, why.value.label))
    return tuple(sorted(order, key=late.__contains__))


def _roll_initiative(
    fight: Fight, entrants: list[Entrant], action: NewRound
) -> tuple[Standing, ...]:
    rollers = {
        each.fighter.id: (each, roll)
        for each in entrants
        if (roll := fight.rules.one(INITIATIVE_ROLL, each))
    }
    entries = {
        id_: each
        for each, (entrant, _) in rollers.items()
        for id_ in (each, entrant.fighter.mind_id)
    }
    given = {entries[id_]: total for id_, total in action.initiative.items() if id_ in entries}
    leaders = _leaders(action, entries, given)
    standings = {
        id_: Standing(id_, roll.value.ahead is not None, (given[id_],) if id_ in given else ())
        for id_, (_, roll) in rollers.items()
    }
    rolling = own = [id_ for id_ in standings if id_ not in given and id_ not in leaders]
    bonuses = {id_: _initiative_bonuses(fight, rollers[id_][0]) for id_ in own}
    while rolling:
        for id_ in rolling:
            totals = standings[id_].totals
            total = _roll_once(fight, id_, rollers[id_][1], bonuses[id_], attempt=len(totals))
            standings[id_] = replace(standings[id_], totals=(*totals, total))
        places = Counter((standings[id_].ahead, standings[id_].totals) for id_ in own)
        rolling = [id_ for id_ in own if places[standings[id_].ahead, standings[id_].totals] > 1]
    for id_, leader in leaders.items():
        standings[id_] = replace(standings[id_], totals=standings[leader].totals)
    for id_ in (*given, *leaders):
        taken = Modifier(
            "Given" if id_ in given else "Shared with its group", standings[id_].totals[0], "start"
        )
        fight.record("initiative", "Initiative", Tally().then(rollers[id_][1].rule, taken), id_)

    for id_, (entrant, roll) in rollers.items():
        for sharer in dict.fromkeys((id_, entrant.fighter.mind_id)):
            fight.apply(roll.rule, SetValue(sharer, "initiative", standings[id_].totals[0]))
    return tuple(standings.values())


def _leaders(action: NewRound, entries: dict[str, str], given: dict[str, int]) -> dict[str, str]:
    """Whose initiative each follower takes. `entries` leads from a pilot to its machine."""
    leaders: dict[str, str] = {}
    grouped: set[str] = set()
    for group in action.groups:
        members = [*dict.fromkeys(entries[id_] for id_ in group if id_ in entries)]
        members = [id_ for id_ in members if id_ not in grouped]
        leaders |= {id_: members[0] for id_ in members[1:] if id_ not in given}
        grouped.update(members)
    return leaders


def _initiative_bonuses(fight: Fight, entrant: Entrant) -> list[Answer[Contribution]]:
    with fight.acting(entrant.fighter.id):
        return fight.rules.many(INITIATIVE, entrant)


def _roll_once(
    fight: Fight,
    who: str,
    roll: Answer[InitiativeRoll],
    bonuses: list[Answer[Contribution]],
    attempt: int,
) -> int:
    rolled = fight.roll(roll.rule, die(roll.value.sides), Address("initiative", attempt, who))
    tally = combine([rolled, *bonuses])
    if roll.value.ahead and attempt == 0:
        tally = tally.then(roll.rule, Note(roll.value.ahead))
    return fight.record("initiative", "Tie roll-off" if attempt else "Initiative", tally, who)


def refill(fight: Fight, id_: str, initiative: dict[str, int], action: NewRound) -> int:
    """Give a combatant this round's actions, and return how many turns it will take."""
    with fight.step("refill", id_, initiative):
        return _refilled(fight, id_, initiative, action)


def _refilled(fight: Fight, id_: str, initiative: dict[str, int], action: NewRound) -> int:
    fighter = fight.fighter(id_)
    question = Refill(fighter, initiative, action)
    tally = fight.rules.tally(ROUND_ACTIONS, question)
    fight.apply_all(fight.rules.many(AFTER_REFILL, question))
    turns = 1
    if tally.started and (pool := fighter.mind.actions):
        rule, least = tally.entries[0].rule, min(pool.max + min(pool.value, 0), 0)
        if tally.total < least:  # Only borrowing leaves a debt.
            tally = tally.then(
                rule, Modifier("No fewer than none", least, "at-least", private=True)
            )
        elif tally.total > MOST_LEFT:
            tally = tally.then(rule, Modifier("The most there can be", MOST_LEFT, "at-most"))
        turns = fight.record("actions", "Actions", tally, id_)
        fight.apply(rule, SetValue(fighter.mind_id, "actions.value", turns))
    return 0 if fight.rules.many(ACTOR_BARS, fighter) else turns


def _turns_left(fight: Fight, id_: str) -> int:
    fighter = fight.fighter(id_)
    if fight.rules.many(ACTOR_BARS, fighter):
        return 0
    return fighter.mind.actions.value if fighter.mind.actions else 1
