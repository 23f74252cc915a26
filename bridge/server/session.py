"""One connection's JSON-RPC conversation, as text in and text out."""

import json
import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from bridge import __version__
from bridge.assembly import describe, ruleset_for
from bridge.checkpoints import Checkpoint
from bridge.errors import RequestError, UserError, suggest
from bridge.model.messages import ErrorCode
from bridge.model.odds import CancelParams, CancelResult
from bridge.model.requests import PROTOCOL, HelloParams, OffersParams, RollParams, RulesParams
from bridge.model.results import HelloResult, Role
from bridge.odds import TooMuchWorkError
from bridge.procedures import list_offers
from bridge.server import installing, odds
from bridge.server.journal import JournalEntry
from bridge.server.journal_file import JournalError
from bridge.server.limits import LIMITS
from bridge.server.pairing import Doorkeeper
from bridge.server.parsing import UnparsableError, parse_json
from bridge.server.rolls import Rolls
from bridge.server.validation import validated

Message = dict[str, Any]
_log = logging.getLogger(__name__)


class _ProtocolError(Exception):
    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(message)
        self.code = code


class StoppedError(_ProtocolError):
    """Raised at a checkpoint of work that nobody is waiting for any more."""

    def __init__(self) -> None:
        super().__init__(ErrorCode.CANCELLED, "It was cancelled.")


@dataclass
class Call:
    """A request that has been read, and not yet answered."""

    answer: Callable[[Checkpoint], str | None]
    """Gives the reply. None for a notification, which we leave unanswered and undone."""
    size: int
    slow: bool = False
    ordered: bool = True
    """Its reply keeps its place among the connection's other ordered replies."""
    cancelled: bool = False


@dataclass
class Session:
    doorkeeper: Doorkeeper
    rolls: Rolls
    join: Callable[[str], Role]
    """Enters this connection in a world, and tells its role there."""
    cancel_background: Callable[[], None]
    world: str | None = None
    """Set by a successful `hello`."""

    def read(self, frame: str | bytes) -> Call:
        id_ = None
        try:
            message = _read(frame)
            id_ = _id_of(message)
            _check_envelope(message)
            if "id" not in message:
                return Call(lambda _: None, len(frame))
            method = self._method(message["method"])
        except _ProtocolError as error:
            reply = _error(id_, error.code, str(error))
            return Call(lambda _: reply, len(frame))
        answer = partial(self._answer, method, message)
        return Call(answer, len(frame), method.slow, method.is_ordered(message.get("params")))

    def _method(self, name: str) -> "_Method":
        if name != "hello" and self.world is None:
            raise _ProtocolError(ErrorCode.NOT_PAIRED, 'Pair first: send "hello" with the secret.')
        if name not in _METHODS:
            text = f'There is no method "{name[:60]}". {suggest(name[:60], _METHODS)}'
            raise _ProtocolError(ErrorCode.UNKNOWN_METHOD, text)
        return _METHODS[name]

    def _answer(self, method: "_Method", message: Message, checkpoint: Checkpoint) -> str:
        id_ = message["id"]
        try:
            checkpoint()
            result = method.serve(self, message, checkpoint)
            return f'{{"jsonrpc":"2.0","id":{json.dumps(id_)},"result":{result}}}'
        except _ProtocolError as error:
            return _error(id_, error.code, str(error))
        except RequestError as error:
            return _error(id_, ErrorCode.BAD_PARAMS, str(error), error.pointer)
        except TooMuchWorkError as error:
            return _error(id_, ErrorCode.BAD_PARAMS, str(error), "/action")
        except JournalError as error:
            _log.error("%s", error)
            return _error(id_, ErrorCode.INTERNAL, f"Nothing was applied. {error}")
        except UserError as error:
            return _error(id_, ErrorCode.INTERNAL, str(error))
        except Exception:
            _log.exception("A request failed")
            text = "The sidecar hit a bug, and changed nothing. Its window has details to report."
            return _error(id_, ErrorCode.INTERNAL, text)

    def hello(self, message: Message) -> str:
        params = validated("hello", message, HelloParams)
        if not self.doorkeeper.admits(params.secret):
            text = "The pairing secret is wrong. Copy it again from the sidecar's window."
            raise _ProtocolError(ErrorCode.WRONG_SECRET, text)
        if params.protocol != PROTOCOL:
            raise _ProtocolError(
                ErrorCode.WRONG_PROTOCOL,
                f"This sidecar speaks protocol {PROTOCOL} and the client {params.protocol}. "
                "Update the sidecar, then run melee-bridge install-module.",
            )
        if self.world not in (None, params.world):
            raise RequestError(("world",), "A connection serves one world. Open another.")
        self.world = params.world
        role = self.join(params.world)
        result = HelloResult(version=__version__, methods=tuple(_METHODS), limits=LIMITS, role=role)
        return result.model_dump_json()

    def roll(self, message: Message) -> str:
        assert self.world is not None
        params = validated("roll", message, RollParams)
        return self.rolls.roll(self.world, params, message["params"])

    def find(self, key: str) -> JournalEntry | None:
        assert self.world is not None
        return self.rolls.find(self.world, key)

    def offers(self, message: Message) -> str:
        params = validated("offers", message, OffersParams)
        return list_offers(ruleset_for(params.rules), params).model_dump_json()

    def rules(self, message: Message) -> str:
        params = validated("rules", message, RulesParams)
        return describe(params.rules).model_dump_json()

    def cancel(self, message: Message) -> str:
        validated("cancel", message, CancelParams)
        self.cancel_background()
        return CancelResult().model_dump_json()


class _Method(NamedTuple):
    serve: Callable[[Session, Message, Checkpoint], str]
    """Returns the result as JSON."""
    slow: bool = False
    is_ordered: Callable[[Any], bool] = lambda _params: True


def _of_the_session(method: Callable[[Session, Message], str]) -> _Method:
    return _Method(lambda session, message, _: method(session, message))


def _stateless(method: Callable[[Message], str]) -> _Method:
    return _Method(lambda _, message, _checkpoint: method(message), slow=True)


def _importing(_: Session, message: Message, checkpoint: Checkpoint) -> str:
    """Loaded when it is first wanted: its patterns would take a quarter of the sidecar's start."""
    method = import_module("bridge.server.importing").METHODS[message["method"]]
    result: str = method(message, checkpoint)
    return result


def _of_the_odds(method: odds.Method) -> _Method:
    return _Method(
        lambda session, message, checkpoint: method(message, session.find, checkpoint),
        slow=True,
        is_ordered=lambda params: not (isinstance(params, dict) and params.get("background")),
    )


_METHODS: dict[str, _Method] = {
    "hello": _of_the_session(Session.hello),
    "roll": _of_the_session(Session.roll),
    "offers": _of_the_session(Session.offers),
    "rules": _of_the_session(Session.rules),
    **{name: _of_the_odds(method) for name, method in odds.METHODS.items()},
    "cancel": _of_the_session(Session.cancel)._replace(is_ordered=lambda _params: False),
    **dict.fromkeys(("import", "export"), _Method(_importing, slow=True)),
    **{name: _stateless(method) for name, method in installing.METHODS.items()},
}


def _read(frame: str | bytes) -> Message:
    if isinstance(frame, bytes):
        raise _ProtocolError(ErrorCode.UNPARSABLE, "Send JSON in a text frame, not a binary one.")
    try:
        message = parse_json(frame)
    except UnparsableError as error:
        raise _ProtocolError(ErrorCode.UNPARSABLE, str(error)) from None
    if not isinstance(message, dict):
        raise _ProtocolError(ErrorCode.NOT_A_REQUEST, "Send one JSON-RPC request object a frame.")
    return message


def _id_of(message: Message) -> float | str | None:
    id_ = message.get("id")
    return id_ if isinstance(id_, str | int | float) and not isinstance(id_, bool) else None


def _check_envelope(message: Message) -> None:
    if (
        message.get("jsonrpc") != "2.0"
        or not isinstance(message.get("method"), str)
        or ("id" in message and _id_of(message) is None)
        or not message.keys() <= {"jsonrpc", "id", "method", "params"}
    ):
        raise _ProtocolError(
            ErrorCode.NOT_A_REQUEST,
            'A request holds "jsonrpc": "2.0", an "id", a "method" and "params", and nothing else.',
        )


def _error(id_: float | str | None, code: ErrorCode, message: str, pointer: str = "") -> str:
    # Not through the model: the text may quote half a surrogate pair, which only `json` can write.
    error = {"code": code, "message": message, "data": {"pointer": pointer}}
    return json.dumps({"jsonrpc": "2.0", "id": id_, "error": error})
