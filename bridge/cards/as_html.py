"""A card as HTML. Foundry's sanitiser must keep every tag and attribute used here."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import escape
from typing import NewType

from bridge.cards.breakdown import Line, Section
from bridge.cards.parts import Face, Panel, Turn

Html = NewType("Html", str)
"""Only `_text` makes it from a plain string, so mypy sees to it that all text is escaped."""

_TRIGGERS = re.compile(r"[\[@]|:(?=//)|(?<=www)\.", re.IGNORECASE)


def card(face: Face, sections: list[Html]) -> Html:
    head = [_text("strong", "", face.actor or face.title)]
    if face.actor:
        head.append(_text("span", "", face.title))
    parts = [_box("mb-head", head)]
    if face.turns:
        parts.append(_box("mb-panel", map(_turn, face.turns)))
    parts += [_box("mb-panel", _panel(panel)) for panel in face.panels]
    parts += [_text("div", "mb-detail", line) for line in face.costs]
    parts += [_text("div", "mb-remark", remark) for remark in face.remarks]
    if sections:
        parts.append(
            _box("mb-breakdown", [_text("summary", "", "Breakdown"), *sections], "details")
        )
    return _box("mb-card", parts)


def section(part: Section) -> Html:
    heading = _box("mb-step", [_text("span", "", part.title), _text("span", "", part.total)])
    return Html("\n".join([heading, *map(_line, part.lines)]))


@lru_cache(maxsize=1024)  # From roll to roll, most lines are the same few bonuses.
def _line(line: Line) -> Html:
    parts = [_text("span", "mb-label", line.label)]
    if line.rule:
        parts.append(_text("span", "mb-rule", line.rule_title, tooltip=line.rule))
    parts.append(_text("span", "mb-value", line.value))
    if not line.dropped:
        return _box("mb-line", parts)
    return Html(_box("mb-line mb-dropped", parts) + _text("div", "mb-why", line.dropped))


def _turn(turn: Turn) -> Html:
    styles = ("mb-place", "mb-name", "mb-detail", "mb-initiative")
    return _box("mb-turn", [_text("span", *each) for each in zip(styles, turn, strict=True)])


def _panel(panel: Panel) -> Iterator[Html]:
    result = [_text("span", "mb-name", panel.name)]
    if panel.verdict:
        result.insert(0, _text("span", f"mb-verdict mb-{panel.tone}", panel.verdict))
    if panel.figure:
        result.append(_text("span", "mb-figure", panel.figure))
    yield _box("mb-result", result)
    if panel.detail:
        yield _text("div", "mb-detail", panel.detail)
    for pool in panel.pools:
        figures = [_text("span", "", pool.label), _text("strong", "", pool.change)]
        if pool.left:
            figures.append(_text("span", "mb-left", pool.left))
        yield _box("mb-pool", figures)
    for status in panel.statuses:
        yield _text("span", "mb-status", status)
    for remark in panel.remarks:
        yield _text("div", "mb-remark", remark)


def _box(style: str, children: Iterable[Html], tag: str = "div") -> Html:
    return Html(f'<{tag} class="{style}">{" ".join(children)}</{tag}>')


@lru_cache(maxsize=1024)
def _text(tag: str, style: str, text: str, tooltip: str = "") -> Html:
    """An element that holds text, which Foundry will neither roll as `[[1d20]]` nor link.

    Foundry looks for those after parsing the HTML, so character references do not stop it. It
    looks in one text node at a time, so a span around the trigger does, and the text is the same.
    """
    inert = _TRIGGERS.sub(r"<span>\g<0></span>", escape(text))
    attributes = f' class="{style}"' if style else ""
    if tooltip:
        attributes += f' data-tooltip="{escape(tooltip)}"'
    return Html(f"<{tag}{attributes}>{inert}</{tag}>")
