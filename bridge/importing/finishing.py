"""Makes a result of drafts: rolls their dice, validates them, and says what each still needs."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from bridge.checkpoints import Checkpoint
from bridge.errors import RequestError
from bridge.importing.draft import UNNAMED, Draft, Passage
from bridge.importing.preview import label_of, preview
from bridge.importing.readiness import missing_from, point_out
from bridge.importing.rolling import Dice, has_dice, individuals_of
from bridge.importing.roster.correcting import check_size, corrected, figures_of
from bridge.importing.text import combatant_id
from bridge.importing.validating import validate
from bridge.model.combatant import Combatant
from bridge.model.importing import Fact, ImportResult, Reading, Remark
from bridge.procedures.references import check_sheets


@dataclass
class Source:
    """A text, as far as its reader takes it."""

    form: Literal["roster", "stat-block", "json"]
    drafts: list[Draft]
    general: Draft = field(default_factory=Draft)
    """Holds the remarks that are about no one combatant."""
    columns: list[str] = field(default_factory=list)


def result_of(source: Source, reading: Reading, checkpoint: Checkpoint) -> ImportResult:
    check_size(reading.corrections.values())
    for draft in source.drafts:
        draft.sheet.setdefault("name", UNNAMED)
    drafts = _by_id(individuals_of(source.drafts, reading.individuals if reading.dice else 1))
    given = tuple(id_ for id_, draft in drafts.items() if draft.id)
    dice = {id_: facts for id_, draft in drafts.items() if (facts := _dice_in(draft))}
    roller = Dice(reading.dice)
    combatants: dict[str, Combatant] = {}
    for id_, draft in drafts.items():
        checkpoint()
        combatants[id_] = _finish(draft, roller, is_strict=source.form == "roster")
        if corrections := reading.corrections.get(id_):
            drafts[id_] = corrected(draft.sheet, corrections)
            combatants[id_] = _finish(drafts[id_], roller, is_strict=True)
        point_out(drafts[id_])
    _check_together(drafts, combatants)

    speakers: list[tuple[str | None, Draft]] = [(None, source.general), *drafts.items()]
    faults = _remarks([(id_, each) for id_, draft in speakers for each in draft.faults])
    sheets = {} if faults else {id_: draft.sheet for id_, draft in drafts.items()}
    return ImportResult(
        form=source.form,
        combatants=sheets,
        previews={id_: preview(sheet) for id_, sheet in sheets.items()},
        faults=faults,
        unread=_remarks([(id_, each) for id_, draft in speakers for each in draft.unread]),
        notes=_remarks([(id_, each) for id_, draft in speakers for each in draft.notes if sheets]),
        missing={id_: tuple(missing_from(drafts[id_])) for id_ in sheets},
        dice=dice,
        figures={id_: figures_of(sheets[id_]) for id_ in reading.corrections if id_ in sheets},
        given_ids=given,
        columns=tuple(source.columns),
    )


def _by_id(drafts: list[Draft]) -> dict[str, Draft]:
    taken = {draft.id for draft in drafts}
    by_id = {}
    for draft in drafts:
        taken.add(id_ := draft.id or combatant_id(draft.sheet["name"], taken))
        by_id[id_] = draft
    return by_id


def _dice_in(draft: Draft) -> tuple[Fact, ...]:
    formulas = draft.formulas.items()
    return tuple(
        Fact(label=label_of(path), text=each.text) for path, each in formulas if has_dice(each)
    )


def _finish(draft: Draft, roller: Dice, is_strict: bool) -> Combatant:
    """If `is_strict`, a figure that cannot be used is a fault. Otherwise it is left unread."""
    given = dict(draft.formulas)
    roller.work_out(draft)
    combatant, unusable = validate(draft)
    for path, formula in given.items():
        if path not in draft.formulas:
            draft.kept.append(f"{label_of(path)}: {formula.text}")
            continue
        why = "It must be a whole number, unless its dice are rolled or averaged."
        if not has_dice(formula):
            why = "It depends on an attribute that is not known."
        unusable.append(draft.sources[path]._replace(message=why))
    (draft.faults if is_strict else draft.unread).extend(unusable)
    lines = [*_lines_of(draft.unread), *draft.kept]
    if not lines:
        return combatant
    draft.sheet["notes"] = "\n".join(filter(None, [draft.sheet.get("notes"), *lines]))
    combatant, cut = validate(draft)
    if cut:
        draft.note(
            "", "There is more text than the sheet's notes can hold, so its end is left out."
        )
    return combatant


def _lines_of(unread: list[Passage]) -> list[str]:
    lines = []
    for (_, topic), passages in groupby(unread, key=lambda each: (each.place, each.topic)):
        text = "; ".join(each.text for each in passages)
        lines.append(text if text.startswith(topic) else f"{topic}: {text}")
    return lines


def _check_together(drafts: dict[str, Draft], combatants: dict[str, Combatant]) -> None:
    try:
        check_sheets(combatants)
    except RequestError as error:
        draft = drafts[str(error.location[1])]
        source = draft.sources.get((str(error.location[2]),))
        draft.place = source.place if source else draft.place
        draft.fault("", str(error))


def _remarks(passages: list[tuple[str | None, Passage]]) -> tuple[Remark, ...]:
    return tuple(
        Remark(
            place=each.place,
            text=each.text,
            message=each.message,
            combatant=id_,
            matters=each.matters,
        )
        for id_, each in passages
    )
