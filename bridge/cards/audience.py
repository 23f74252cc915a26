"""What the reader of a card may know."""

from bridge.model.outcomes import RoundOutcome
from bridge.procedures.resolution import Notice, PoolNotice, RemarkNotice, Resolution, StatusNotice


class Audience:
    """The GM, who knows everything, or the players. An id of None is nobody, and no secret."""

    def __init__(self, resolution: Resolution, *, gm: bool) -> None:
        self.combatants = sheets = resolution.combatants
        hiding = {} if gm else {id_: sheet.conceal for id_, sheet in sheets.items()}
        self._unnamed = {id_ for id_, conceal in hiding.items() if conceal.name}
        self._unnumbered = {id_ for id_, conceal in hiding.items() if conceal.numbers}
        # A machine's actions are its pilot's.
        self._unnumbered |= {id_ for id_ in hiding if sheets[id_].pilot in self._unnumbered}
        self._resisting = {
            step.combatant
            for step in resolution.trace
            if step.purpose == "absorb" and step.combatant in self._unnumbered
            if any(entry.private and entry.op != "note" for entry in step.entries)
        }
        self._statuses = resolution.rules.statuses
        self._absent: set[str] = set()
        # Any other card is about something that the players have just seen happen.
        if isinstance(resolution.summary.outcome, RoundOutcome):
            self._absent = set(self._unnamed)

    @property
    def knows_everything(self) -> bool:
        return not (self._unnamed or self._unnumbered or self._absent)

    def knows_of(self, id_: str | None) -> bool:
        """Whether the card may tell that this combatant is there at all."""
        return id_ not in self._absent

    def knows_name(self, id_: str | None) -> bool:
        return id_ not in self._unnamed

    def knows_numbers(self, id_: str | None) -> bool:
        return id_ not in self._unnumbered

    def knows_all(self, id_: str | None) -> bool:
        return id_ not in self._unnamed and id_ not in self._unnumbered

    def name(self, id_: str) -> str:
        sheet = self.combatants[id_]
        return sheet.name if self.knows_name(id_) else sheet.public_name

    def sees(self, notice: Notice) -> bool:
        """That a combatant has a pool such as P.P.E. at all is one of its numbers."""
        own_pool = isinstance(notice, PoolNotice) and notice.path.startswith("pools.")
        return self.knows_of(notice.owner) and (self.knows_numbers(notice.owner) or not own_pool)

    def knows_change(self, notice: PoolNotice) -> bool:
        """Beside the damage that was rolled, the loss would give a resistance away."""
        return notice.owner not in self._resisting or notice.path.startswith("actions.")

    def status_title(self, notice: StatusNotice) -> str:
        known = self._statuses.get(notice.status)
        title = known.value.title if known else notice.status.capitalize()
        return f"{title} {notice.lasts}".rstrip()

    def read(self, remark: RemarkNotice) -> str:
        return remark.text if self.knows_all(remark.owner) else remark.discreet or remark.text

    def pool_label(self, notice: PoolNotice) -> str:
        if self.knows_name(notice.owner):
            return notice.label
        return self.combatants[notice.owner].public_label(notice.path, notice.label)


def signed(number: int) -> str:
    return f"{number:+,}".replace("-", "−")


def plain(number: int) -> str:
    return f"{number:,}".replace("-", "−")
