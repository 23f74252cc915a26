"""What the sidecar and the module each have on record, to hold against one another."""

from bridge.server import history, journal_file

CLIENT = "/modules/melee-bridge/scripts/foundry/client.js"


def state(tab):
    return tab.page.evaluate("async path => (await files.script(path)).link.state", CLIENT)


def ledger(gm):
    return gm.page.evaluate("game.settings.get('melee-bridge', 'ledger')[game.world.id]")


def journalled(sidecar):
    with journal_file.reading(sidecar.data_dir / journal_file.NAME) as db:
        ids = [id_ for fight in history.fights(db) for id_ in fight.entries]
        return list(history.records(db, ids))


def faces_on(card):
    dice = (term for roll in card["rolls"] for term in roll["terms"] if "results" in term)
    return [each["result"] for term in dice for each in term["results"]]


def faces_of(record):
    return [face for *_, face, _ in record.dice]
