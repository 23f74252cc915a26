"""The methods for the odds."""

from collections.abc import Callable
from typing import Any

from bridge.checkpoints import Checkpoint
from bridge.model.odds import CompareParams, OddsParams, PromptOddsParams
from bridge.model.requests import RollParams
from bridge.model.trying import TryRuleParams
from bridge.odds import compare, odds, prompt_odds
from bridge.odds.prompts import not_waiting
from bridge.server.journal import JournalEntry
from bridge.server.validation import validated
from bridge.trying import try_rule
from bridge.wire import wire

Message = dict[str, Any]
Find = Callable[[str], JournalEntry | None]
Method = Callable[[Message, Find, Checkpoint], str]
"""Takes the whole request and a way to read its world's journal. Returns the result as JSON."""


def _odds(message: Message, _: Find, checkpoint: Checkpoint) -> str:
    return odds(validated("odds", message, OddsParams), checkpoint).model_dump_json()


def _compare(message: Message, _: Find, checkpoint: Checkpoint) -> str:
    return compare(validated("compare", message, CompareParams), checkpoint).model_dump_json()


def _prompt_odds(message: Message, find: Find, checkpoint: Checkpoint) -> str:
    params = validated("prompt-odds", message, PromptOddsParams)
    entry = find(params.key)
    if entry is None or entry.status != "awaiting":
        not_waiting()
    waiting = wire(RollParams).model_validate(entry.request)
    return prompt_odds(waiting, entry.faces, params.audience, checkpoint).model_dump_json()


def _try_rule(message: Message, _: Find, checkpoint: Checkpoint) -> str:
    return try_rule(validated("try-rule", message, TryRuleParams), checkpoint).model_dump_json()


METHODS: dict[str, Method] = {
    "odds": _odds,
    "compare": _compare,
    "prompt-odds": _prompt_odds,
    "try-rule": _try_rule,
}
