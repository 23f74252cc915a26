"""One scene with and without a table's rule, or with and without its condition."""

from collections.abc import Iterator

from bridge.assembly import ruleset_for
from bridge.checkpoints import Checkpoint, never_stop
from bridge.engine import record
from bridge.errors import RequestError, suggest
from bridge.model.odds import Scene
from bridge.model.results import Refused
from bridge.model.table_rules import StepId, TableCondition, TableRule, Then
from bridge.model.trying import Figure, RuleTrial, TryRuleParams
from bridge.odds.budget import Allowance
from bridge.table_rules.wording import clauses_of, condition_sentence, full_stop, joined
from bridge.trying.figures import Measure, Measuring
from bridge.trying.scenes import Staged, staged


@record
class _Compared:
    figures: list[Figure]
    refusals: list[str]
    exact: bool


def try_rule(params: TryRuleParams, checkpoint: Checkpoint = never_stop) -> RuleTrial:
    ruleset_for(params.rules)  # A fault in the rule itself comes before any other.
    own: dict[str, TableRule | TableCondition]
    own = {each.id: each for each in params.rules.custom}
    own |= {each.id: each for each in params.rules.conditions}
    if params.rule not in own:
        text = f'The table has no rule or condition "{params.rule}". {suggest(params.rule, own)}'
        raise RequestError(("rule",), text)
    subject = own[params.rule]
    if isinstance(subject, TableRule):
        return _try_rule(params, subject, Allowance(checkpoint))
    return _try_condition(params, subject, Allowance(checkpoint))


def _try_rule(params: TryRuleParams, rule: TableRule, allowance: Allowance) -> RuleTrial:
    on, off = (tuple(e for e in ids if e != rule.id) for ids in (params.rules.on, params.rules.off))
    with_it = params.rules.model_copy(update={"off": off})
    without = params.rules.model_copy(update={"on": on, "off": (*off, rule.id)})
    stage = staged(params.model_copy(update={"rules": without}), rule)
    compared = _compare(stage, stage.scene.model_copy(update={"rules": with_it}), rule, allowance)

    remarks = compared.refusals
    if stage.unmet:
        clauses = joined(clause for test in stage.unmet for clause in clauses_of(test))
        remarks.append(full_stop(f"The rule does not apply here. It applies only when {clauses}"))
    elif not remarks and all(each.values[0] == each.values[1] for each in compared.figures):
        remarks.append("The rule changes none of these figures here.")
    ticked = " The rule's box is ticked." if rule.ask else ""
    return RuleTrial(
        summary=ruleset_for(with_it).known[rule.id].summary,
        scene=stage.words + ticked,
        figures=tuple(compared.figures),
        remarks=tuple(remarks),
        exact=compared.exact,
    )


def _try_condition(
    params: TryRuleParams, condition: TableCondition, allowance: Allowance
) -> RuleTrial:
    parts, words, figures = [], [], []
    for step in _steps_changed_by(condition):
        rule = TableRule(id="table.trial", title=condition.title, changes=step, then=Then())
        stage = staged(params, rule)
        defends = step in ("parry", "dodge")
        who = stage.subject if defends else getattr(stage.scene.action, "actor", stage.subject)
        sheet = stage.scene.combatants[who]
        afflicted = {who: sheet.model_copy(update={"statuses": (*sheet.statuses, condition.id)})}
        scene = stage.scene.model_copy(update={"combatants": stage.scene.combatants | afflicted})
        compared = _compare(stage, scene, rule, allowance)
        parts.append(compared)
        words.append(stage.words)
        for figure in compared.figures[:1]:
            whose = {"strike": ", if the attacker has it"}.get(step, "")
            label = figure.label + (", if the target has it" if defends else whose)
            figures.append(figure.model_copy(update={"label": label}))
    return RuleTrial(
        summary=condition_sentence(condition),
        scene=" ".join(dict.fromkeys(words)),
        figures=tuple(figures),
        remarks=tuple(dict.fromkeys(refusal for each in parts for refusal in each.refusals)),
        exact=all(each.exact for each in parts),
    )


def _steps_changed_by(condition: TableCondition) -> Iterator[StepId]:
    defenseless = condition.no_bonuses or condition.cannot_defend
    changed: dict[StepId, object] = {
        "strike": condition.strike or condition.no_bonuses or condition.cannot_act,
        "parry": condition.parry,
        "dodge": condition.dodge or defenseless,
        "initiative": condition.initiative,
        "actions": condition.actions,
        "save": condition.save,
        "skill": condition.skill,
    }
    return (step for step, is_changed in changed.items() if is_changed)


def _compare(stage: Staged, changed: Scene, rule: TableRule, allowance: Allowance) -> _Compared:
    sides = [
        Measuring(stage, scene, rule, allowance).measures() for scene in (stage.scene, changed)
    ]
    refusals = [f"It is refused: {each.gm_message}" for each in sides if isinstance(each, Refused)]
    before, after = ({} if isinstance(e, Refused) else {m.label: m for m in e} for e in sides)
    figures = [
        Figure(label=label, kind=each.kind, values=(_value(before, label), _value(after, label)))
        for label, each in (before | after).items()
    ]
    exact = all(each.exact for each in (*before.values(), *after.values()))
    return _Compared(figures, list(dict.fromkeys(refusals)), exact)


def _value(measures: dict[str, Measure], label: str) -> float | None:
    return measures[label].value if label in measures else None
