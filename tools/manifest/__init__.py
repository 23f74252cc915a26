"""Builds the module's manifest: what the rules declare, for macros and sheets with no sidecar."""

import json
from collections.abc import Sequence

from bridge.engine import Condition, Pack
from bridge.engine.declarations import MENUS
from bridge.packs import PACKS
from tools.manifest.actions import actions
from tools.manifest.declared import Declared, Json
from tools.manifest.sheet import pages

PATH = "foundry-module/scripts/base/manifest.js"
HEAD = """/** Generated from the rules by `python -m tools.generate`. Do not edit it. */

/** @import { Manifest } from "./manifest-types.js" */
"""


def manifest(packs: Sequence[Pack] = PACKS) -> Json:
    declared = Declared(packs)
    answers = declared.by_id(lambda rule: rule.standing_answers)
    return {
        "PACKS": {pack.id: pack.title for pack in packs},
        "ACTIONS": actions(declared),
        "MENUS": MENUS,
        "SHEET": pages(declared),
        "CONDITIONS": [
            {
                "id": status.id,
                "title": status.title,
                "icon": status.icon,
                "inflictable": isinstance(status, Condition),
                "summary": status.summary if isinstance(status, Condition) else "",
                "actsLast": isinstance(status, Condition) and status.acts_last,
                "cannotAct": isinstance(status, Condition) and status.cannot_act,
                **owners,
            }
            for status, owners in declared.by_id(lambda rule: rule.statuses)
        ],
        "STANDING_ANSWERS": [
            {"id": each.id, "title": each.title, "options": each.options, **owners}
            for each, owners in answers
        ],
        "PURPOSES": declared.wire.purposes,
    }


def manifest_files() -> dict[str, str]:
    exports = (
        f'/** @type {{Manifest["{name}"]}} */\n'
        f"export const {name} = {json.dumps(value, indent=1, ensure_ascii=False)};\n"
        for name, value in manifest().items()
    )
    return {PATH: "\n".join([HEAD, *exports])}
