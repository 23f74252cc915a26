"""Slow work holds up no roll, keeps its place unless told otherwise, and stops when unwanted."""

import json
import threading
import time
from pkgutil import resolve_name

import pytest

from bridge.model.results import Refused
from bridge.odds import budget
from bridge.server import backlog, odds, rolls
from tests.odds.asking import attack

ROLL = {"key": "k", "action": {"kind": "roll", "amount": "1D6"}}
BACKGROUND = attack() | {"background": True}


class EndlessOdds:
    """Stands in for the odds: it passes checkpoints until it is stopped or allowed to finish."""

    def __init__(self):
        self.began, self.ended, self.finish = (threading.Event() for _ in range(3))
        self.starts = self.checkpoints = 0

    def __call__(self, _params, checkpoint):
        self.starts += 1
        self.began.set()
        try:
            while not self.finish.wait(0.001):
                checkpoint()
                self.checkpoints += 1
        finally:
            self.ended.set()
        return Refused(rule="", message="Done.", gm_message="Done.")


@pytest.fixture
def work(monkeypatch):
    endless = EndlessOdds()
    monkeypatch.setattr(odds, "odds", endless)
    yield endless
    endless.finish.set()


def send(client, id_, method, params):
    client.link.send(json.dumps({"jsonrpc": "2.0", "id": id_, "method": method, "params": params}))


def replies(client, count):
    return [json.loads(client.link.recv(30)) for _ in range(count)]


def test_replies_keep_their_order_around_slow_work(inner_sidecar, work):
    with inner_sidecar.paired() as client:
        send(client, 1, "odds", attack())
        send(client, 2, "roll", ROLL)
        client.link.send("not JSON")
        send(client, 3, "cancel", {})
        assert replies(client, 1) == [{"jsonrpc": "2.0", "id": 3, "result": {}}]
        work.finish.set()
        answered = [(each["id"], "result" in each) for each in replies(client, 3)]
        assert answered == [(1, True), (2, True), (None, False)]
        assert client.roll(ROLL)["status"] == "resolved"


def test_a_roll_overtakes_background_work_which_can_be_cancelled(inner_sidecar, work):
    with inner_sidecar.paired() as client:
        for id_ in (1, 2):
            send(client, id_, "odds", BACKGROUND)
        assert work.began.wait(30)
        assert client.roll(ROLL)["status"] == "resolved"
        send(client, 3, "cancel", {})
        codes = {each["id"]: each.get("error", {}).get("code") for each in replies(client, 3)}
        assert (codes, work.starts) == ({1: -32800, 2: -32800, 3: None}, 1)
        work.finish.set()
        assert client.call("odds", BACKGROUND)["result"]["message"] == "Done."


def test_a_closed_connection_stops_its_work_and_gives_up_its_role(inner_sidecar, work):
    with inner_sidecar.paired("w") as first, inner_sidecar.paired("w") as heir:
        for id_ in range(10):
            send(first, id_, "odds", attack())
        assert work.began.wait(30)
        first.link.close()
        assert heir.receive("role.notification")["params"] == {"role": "serving"}
        assert work.ended.wait(30)
        assert heir.roll(ROLL)["status"] == "resolved"
    assert work.starts == 1


def test_a_standby_that_is_busy_is_promoted_all_the_same(inner_sidecar, work):
    with inner_sidecar.paired("w") as first, inner_sidecar.paired("w") as heir:
        send(heir, 1, "odds", attack())
        assert work.began.wait(30)
        first.link.close()
        assert heir.receive("role.notification")["params"] == {"role": "serving"}


def test_slow_work_stands_still_during_anybodys_roll(inner_sidecar, work, monkeypatch):
    resolve, passed = rolls.resolve, []

    def watched(*arguments):
        before = work.checkpoints
        time.sleep(0.1)
        passed.append(work.checkpoints - before)
        return resolve(*arguments)

    monkeypatch.setattr(rolls, "resolve", watched)
    monkeypatch.setattr(backlog, "LONGEST_PAUSE_SECONDS", 60)
    with inner_sidecar.paired() as asking, inner_sidecar.paired() as rolling:
        send(asking, 1, "odds", attack())
        assert work.began.wait(30)
        rolling.roll(ROLL)
        work.finish.set()
        assert "result" in replies(asking, 1)[0]
    assert passed in ([0], [1])  # It may have been past its checkpoint already.


def test_odds_that_would_take_too_long_are_refused_at_the_action(inner_sidecar, monkeypatch):
    monkeypatch.setattr(budget, "MOST_WORK", budget.QUESTION)
    with inner_sidecar.paired() as client:
        error = client.call("odds", attack())["error"]
    assert (error["code"], error["data"]["pointer"]) == (-32602, "/action")


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("Name,HP\n" + "Vera,20\n" * 5, "bridge.importing.roster.reading.read_row"),
        ("Vera\nHit Points: 20\n\n" * 5, "bridge.importing.blocks.reading.take_name"),
        (json.dumps([{"name": "Vera"}] * 5), "bridge.importing.finishing.point_out"),
    ],
    ids=["roster", "stat blocks", "JSON"],
)
def test_an_import_stops_when_its_connection_closes(inner_sidecar, monkeypatch, text, step):
    real, workers = resolve_name(step), []
    began, closed = threading.Event(), threading.Event()

    def held(*arguments):
        workers.append(threading.current_thread())
        began.set()
        closed.wait(30)
        return real(*arguments)

    monkeypatch.setattr(step, held)
    with inner_sidecar.paired("w") as first, inner_sidecar.paired("w") as heir:
        send(first, 1, "import", {"text": text})
        assert began.wait(30)
        first.link.close()
        heir.receive("role.notification")
        closed.set()
        workers[0].join(30)
    assert len(workers) == 1  # Of the five combatants.
