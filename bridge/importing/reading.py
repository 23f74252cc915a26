"""Tells what kind of text it has been given, and reads it."""

import re

from bridge.checkpoints import Checkpoint, never_stop
from bridge.errors import UserError
from bridge.importing.blocks.reading import read_blocks
from bridge.importing.combatants_json import is_json, read_json
from bridge.importing.decoding import decode
from bridge.importing.draft import Draft, Passage
from bridge.importing.finishing import Source, result_of
from bridge.importing.roster.reading import is_sideways, read_roster
from bridge.importing.roster.table import Header, find_header
from bridge.importing.text import clean
from bridge.importing.workbook import is_zipped, sheets_of
from bridge.model.importing import MAX_IMPORT_BYTES, ImportResult, Reading

MOST_SHEETS_TRIED = 10

_AS_IT_IS = Reading()


def read_file(
    data: bytes,
    code_page: str | None = None,
    reading: Reading = _AS_IT_IS,
    checkpoint: Checkpoint = never_stop,
) -> ImportResult:
    if len(data) > MAX_IMPORT_BYTES:
        raise UserError(f"The file is larger than {MAX_IMPORT_BYTES // 10**6} MB.")
    if is_zipped(data):
        return result_of(_from_workbook(sheets_of(data), reading, checkpoint), reading, checkpoint)
    text, used = decode(data, code_page)
    source = _from_text(text, reading, checkpoint)
    if used and not code_page:
        _note_first(
            source,
            "The file is not Unicode, so it was read as Western European. If a name looks wrong, "
            "choose its encoding.",
        )
    return result_of(source, reading, checkpoint).model_copy(update={"encoding": used})


def read_text(
    text: str, reading: Reading = _AS_IT_IS, checkpoint: Checkpoint = never_stop
) -> ImportResult:
    return result_of(_from_text(text, reading, checkpoint), reading, checkpoint)


def _note_first(source: Source, message: str) -> None:
    source.general.notes.insert(0, Passage("", "", message))


def _from_workbook(sheets: dict[str, str], reading: Reading, checkpoint: Checkpoint) -> Source:
    """The first sheet that is a roster, or else the first."""
    headers = ((name, find_header(sheets[name])) for name in [*sheets][:MOST_SHEETS_TRIED])
    rosters = (name for name, header in headers if header and header.has_name)
    name = next(rosters, next(iter(sheets), ""))
    source = _from_text(sheets.get(name, ""), reading, checkpoint)
    if len(sheets) > 1:
        _note_first(source, f'Only the sheet "{name}" was read. Paste the rows of any other.')
    return source


def _from_text(text: str, reading: Reading, checkpoint: Checkpoint) -> Source:
    if is_json(text.lstrip("\ufeff")):
        return Source("json", read_json(text.lstrip("\ufeff")))
    text = clean(text)
    if not text.strip():
        raise UserError("There is nothing to import: the text is empty.")
    header = find_header(text)
    is_roster = header and _is_sure(header, text)
    general = Draft()
    if not is_roster and (
        drafts := read_blocks(text, general, checkpoint, at_length=reading.at_length)
    ):
        return Source("stat-block", drafts, general)
    if header and (is_roster or header.has_name):
        drafts, columns = read_roster(
            text, header, general := Draft(), checkpoint, at_length=reading.at_length
        )
        return Source("roster", drafts, general, columns)
    raise UserError(
        'Nothing in this was understood. A roster needs a row of column names with "Name" '
        'among them, and a stat block needs figures such as "Hit Points: 20".'
    )


def _is_table_with_no_names(lines: list[str], separator: str) -> bool:
    """A stat block lays its own figures out with tabs or bars, but in only one row."""
    titles, *rows = lines
    alike = [row for row in rows if row.count(separator) == titles.count(separator)]
    filled = [row for row in alike if re.search(r"[0-9]", row)]
    return not re.search(r"[:+]", titles) and len(filled) >= (1 if separator in ",;" else 2)


def _is_sure(header: Header, text: str) -> bool:
    """A stat block can hold a table too, but then its name or its figures come before that."""
    if len(header.headings) < (2 if header.has_name else 3):
        return header.has_name and is_sideways(text, header)
    lines = text.split("\n", header.line + 3)
    if not header.has_name:
        return _is_table_with_no_names(lines[header.line :][:3], header.separator)
    if header.is_one_of_labels:
        return False
    above = read_blocks("\n".join(line[:300] for line in lines[: header.line]), Draft())
    return not any(each.has(name) for each in above for name in ("hp", "sdc", "mdc", "attributes"))
