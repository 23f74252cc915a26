"""What one browser has been told of the world, so that it need hear only of the changes."""

from copy import deepcopy

_UNTOLD = object()
_DEPTH = 2
"""A document is sent whole: it stands in a collection, which stands in the world."""


class WorldCopy:
    def __init__(self):
        self._known = {}

    def news_of(self, world):
        return _news(self._known, world, _DEPTH)


def _news(known, now, depth):
    """Brings `known` up to date."""
    keys, parts = list(now), {}
    news = {"parts": parts} if keys == list(known) and keys else {"parts": parts, "keys": keys}
    for key in keys:
        old, value = known.pop(key, _UNTOLD), now[key]
        if old != value and depth > 1 and isinstance(value, dict):
            old = old if isinstance(old, dict) else {}
            parts[key] = _news(old, value, depth - 1)
        elif old != value:
            old = deepcopy(value)
            parts[key] = {"value": old}
        known[key] = old
    for gone in known.keys() - set(keys):
        del known[gone]
    return news
