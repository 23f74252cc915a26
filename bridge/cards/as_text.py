"""A card as plain text."""

from collections.abc import Iterator
from functools import lru_cache

from bridge.cards.breakdown import Line, Section
from bridge.cards.parts import Face, Panel


def card(face: Face, sections: list[str]) -> str:
    lines = [
        *map(_row, face.turns),
        *(line for panel in face.panels for line in _panel(panel)),
        *face.costs,
        *face.remarks,
    ]
    title = f"{face.actor}: {face.title}" if face.actor else face.title
    return "\n\n".join(["\n  ".join([title, *lines]), *sections])


def section(part: Section) -> str:
    heading = f"{part.title} = {part.total}" if part.total else part.title
    return "\n".join([heading, *map(_line, part.lines)])


@lru_cache(maxsize=1024)
def _line(line: Line) -> str:
    """It gives the rule's id: text has no hover, and the command line switches rules by id."""
    rule = f" [{line.rule}]" if line.rule else ""
    dropped = f", dropped. {line.dropped}" if line.dropped else ""
    return f"  {line.value:>11}  {line.label}{rule}{dropped}"


def _panel(panel: Panel) -> Iterator[str]:
    yield _row((panel.verdict.upper(), panel.name, panel.figure))
    for line in (panel.detail, *map(str, panel.pools), *panel.statuses, *panel.remarks):
        if line:
            yield f"  {line}"


def _row(cells: tuple[str, ...]) -> str:
    return "  ".join(filter(None, cells))
