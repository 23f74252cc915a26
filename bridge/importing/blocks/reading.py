"""Stat blocks as drafts."""

import re
from collections.abc import Iterator

from bridge.checkpoints import Checkpoint, never_stop
from bridge.errors import RequestError, UserError
from bridge.importing.blocks.block import Block
from bridge.importing.blocks.entries import entries_of
from bridge.importing.blocks.lines import lines_of
from bridge.importing.blocks.splitting import blocks_of, take_name
from bridge.importing.blocks.wrapping import Break, Paragraph, breaks_in, paragraphs_of
from bridge.importing.draft import Draft, Json, Path
from bridge.model.base import MAX_COMBATANTS

MAX_CHARACTERS = 100_000
MAX_LINE = 10_000
MAX_WORK = 12_000
"""In clauses and numbers. A line, a cell or a roll takes as long to read as four of those."""

_LIGHT = re.compile(r"[,;:(]|[0-9]+|[a-z]\. | and ")
_HEAVY = re.compile(r"\S *\n|[|\t]|\S {3}|[0-9][dD][0-9]")
_LIKELY = {Break.PAGES, Break.LIKELY_PAGES}
_UNLIKELY = {Break.PAGES, Break.LIKELY_WRITERS}


def read_blocks(
    text: str, general: Draft, checkpoint: Checkpoint = never_stop, *, at_length: bool = False
) -> list[Draft]:
    """Those in which more than a name was understood. Remarks on the others go to `general`."""
    if len(text) > MAX_CHARACTERS or max(map(len, text.split("\n"))) > MAX_LINE:
        raise UserError(
            f"This is not a roster, and stat blocks can be at most {MAX_CHARACTERS:,} characters "
            f"long, with {MAX_LINE:,} in a line."
        )
    if not at_length and len(_LIGHT.findall(text)) + 4 * len(_HEAVY.findall(text)) > MAX_WORK:
        raise RequestError(("at_length",), "These stat blocks hold too much to read quickly.")
    lines = lines_of(text)
    blocks = list(filter(None, blocks_of(paragraphs_of(lines, breaks_in(lines), _LIKELY))))
    if len(blocks) > MAX_COMBATANTS:
        raise UserError(
            f"There are {len(blocks):,} stat blocks, and the limit is {MAX_COMBATANTS}."
        )
    drafts = []
    for paragraphs in blocks:
        checkpoint()
        # Blocks that were pasted together may come from pages of different widths.
        own = [line for paragraph in paragraphs for line in paragraph.lines]
        breaks = breaks_in(own)
        draft = _read(paragraphs_of(own, breaks, _LIKELY))
        if {*breaks.values()} - {Break.PAGES, Break.WRITERS}:
            _point_out_differences(draft, _read(paragraphs_of(own, breaks, _UNLIKELY)))
        if draft.formulas or draft.sheet.keys() - {"name"}:
            drafts.append(draft)
        else:
            general.place = f"Line {own[0].number}"
            general.skip(draft.get("name") or "")
            general.unread += draft.unread
    return drafts


def _read(paragraphs: list[Paragraph]) -> Draft:
    name, entries = take_name(entries_of(paragraphs))
    block = Block(Draft(sheet={"name": name} if name else {}))
    block.read(entries)
    draft = block.draft
    draft.place, draft.topic = f"Line {paragraphs[0].line_at(0)}", ""
    draft.unread.sort(key=lambda passage: int(passage.place.split()[-1]))
    if block.may_be_a_machine:
        _settle_machine(draft)
    return draft


def _settle_machine(draft: Draft) -> None:
    """A pilot's numbers replace a machine's own. Only those of its mode add to them."""
    sheet = draft.sheet
    if draft.has("hp") or any(draft.has("attributes", each) for each in ("pe", "iq", "me")):
        return
    sheet["mecha"] = {}
    if "bonuses" in sheet and "actions" not in sheet:
        modes = {"standard": {"bonuses": sheet.pop("bonuses")}}
        sheet["mecha"] = {"mode": "standard", "modes": modes}
        draft.note("", "It is a machine, so its bonuses add to its pilot's.")
    elif "bonuses" in sheet:
        draft.note("", "With a pilot, it uses the pilot's attacks and bonuses instead.")


def _point_out_differences(draft: Draft, other: Draft) -> None:
    """Asks about each figure that depends on where a line ends."""
    ours, theirs = (_figures(each) for each in (draft, other))
    doubted = {
        next((path[:end] for end in (3, 2, 1) if path[:end] in draft.sources), None)
        for path, value in ours.items()
        if theirs.get(path) != value
    }
    for path, source in draft.sources.items():
        if path in doubted:
            message = "Its lines could also be joined in another way, so check how it was read."
            draft.notes.append(source._replace(message=message))


def _figures(draft: Draft) -> dict[Path, object]:
    return dict(_leaves(draft.sheet, ())) | draft.formulas


def _leaves(fields: Json, path: Path) -> Iterator[tuple[Path, object]]:
    for name, value in fields.items():
        if isinstance(value, dict):
            yield from _leaves(value, (*path, name))
        else:
            yield (*path, name), value
