"""How long work lets itself be paused or ended."""

from collections.abc import Callable

Checkpoint = Callable[[], None]
"""Called often during the work. It may pause the work, or raise to end it."""


def never_stop() -> None:
    """The checkpoint of work that has the process to itself."""
