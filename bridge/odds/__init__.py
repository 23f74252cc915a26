"""The odds of an action, from the procedures that resolve it. No rule is written here."""

from bridge.odds.budget import TooMuchWorkError
from bridge.odds.comparing import compare
from bridge.odds.forecast import odds
from bridge.odds.prompts import prompt_odds

__all__ = ["TooMuchWorkError", "compare", "odds", "prompt_odds"]
