"""The methods for importing and exporting."""

import base64
from collections.abc import Callable
from typing import Any

from bridge.checkpoints import Checkpoint
from bridge.errors import RequestError, UserError
from bridge.importing import read_file, read_text, write_roster, write_template
from bridge.model.importing import ExportParams, ExportResult, ImportParams
from bridge.procedures.references import check_sheets
from bridge.server.validation import validated


def import_(message: dict[str, Any], checkpoint: Checkpoint) -> str:
    params = validated("import", message, ImportParams)
    if (params.text is None) == (params.base64 is None):
        raise RequestError((), 'Give either "text" or "base64".')
    try:
        if params.base64 is None:
            return read_text(params.text or "", params, checkpoint).model_dump_json()
        data = _bytes(params.base64)
        return read_file(data, params.encoding, params, checkpoint).model_dump_json()
    except RequestError:
        raise
    except UserError as error:
        raise RequestError(("text" if params.base64 is None else "base64",), str(error)) from None


def _bytes(text: str) -> bytes:
    try:
        return base64.b64decode(text, validate=True)
    except ValueError:
        raise UserError("The request's base64 is not valid Base64.") from None


def export(message: dict[str, Any], _: Checkpoint) -> str:
    params = validated("export", message, ExportParams)
    if params.combatants is None:
        return ExportResult(csv=write_template()).model_dump_json()
    check_sheets(params.combatants)
    return ExportResult(csv=write_roster(params.combatants, params.ids)).model_dump_json()


METHODS: dict[str, Callable[[dict[str, Any], Checkpoint], str]] = {
    "import": import_,
    "export": export,
}
"""Each takes the whole request, and returns its result as JSON."""
