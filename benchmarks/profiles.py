"""Tells the module's work from the test double's, with Chromium's sampling profiler.

The double goes through the whole world at every write, which Foundry does not. So the time that
passes in a large world says more about the double than about the module.
"""

from collections import Counter

from playwright.sync_api import Page

MODULE = "/modules/melee-bridge/"
INTERVAL_MICROSECONDS = 200
LONGEST_MICROSECONDS = 2 * INTERVAL_MICROSECONDS
"""After a longer gap between samples, the machine was doing something else."""


class ModuleProfiler:
    def __init__(self, page: Page) -> None:
        self._session = page.context.new_cdp_session(page)
        self.by_function: Counter[str] = Counter()
        """The seconds so far in each of the module's functions, and in what it asks of Foundry."""

    def start(self) -> None:
        self._session.send("Profiler.enable")
        self._session.send("Profiler.setSamplingInterval", {"interval": INTERVAL_MICROSECONDS})
        self._session.send("Profiler.start")

    def stop(self) -> float:
        """The seconds for which the module's code, or something that it called, was running."""
        profile = self._session.send("Profiler.stop")["profile"]
        innermost: dict[int, str] = {}
        for node in profile["nodes"]:  # A caller comes before those that it calls.
            frame = node["callFrame"]
            if MODULE in frame["url"]:
                place = f"{frame['url'].partition(MODULE)[2]}:{frame['lineNumber'] + 1}"
                innermost[node["id"]] = f"{place} {frame['functionName']}"
            if node["id"] in innermost:
                innermost |= dict.fromkeys(node.get("children", ()), innermost[node["id"]])
        seconds: Counter[str] = Counter()
        for node_id, microseconds in zip(profile["samples"], profile["timeDeltas"], strict=True):
            if node_id in innermost:
                seconds[innermost[node_id]] += min(microseconds, LONGEST_MICROSECONDS) / 1e6
        self.by_function += seconds
        return seconds.total()
