"""`melee-bridge serve` and `melee-bridge secret`."""

import gc
import signal
import sys
import threading
import time
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

import typer

from bridge import __version__
from bridge.cli.files import DataDir, made_data_folder
from bridge.errors import UserError
from bridge.server import journal_file
from bridge.server.data_folder import claimed
from bridge.server.journal import KEEP_MB, Journal
from bridge.server.listening import Listener, listen
from bridge.server.pairing import MIN_REMOTE_LENGTH, Secret, load_secret, replace_secret
from bridge.server.transport import Sidecar


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 30055,
    data_dir: DataDir = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    allow_remote: Annotated[
        bool, typer.Option("--allow-remote", help="Allow a --host that other computers can reach.")
    ] = False,
    keep_mb: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=10_000_000,
            help=f"Past this size the journal's oldest entries go. Remembered; {KEEP_MB} at first.",
        ),
    ] = None,
    new_journal: Annotated[
        bool, typer.Option("--new-journal", help="Set the journal aside and start another.")
    ] = False,
) -> None:
    """Run the sidecar and its practice table."""
    folder = made_data_folder(data_dir)
    with (
        listen(host, port, allow_remote=allow_remote) as listener,
        claimed(folder, f"http://{_address(host, listener)}/"),
    ):
        pairing = load_secret(folder)
        if not listener.is_loopback and len(pairing.text) < MIN_REMOTE_LENGTH:
            raise UserError(
                f"With --allow-remote the secret ({pairing.whereabouts}) needs at least "
                f"{MIN_REMOTE_LENGTH} characters."
            )
        if new_journal and (kept := journal_file.set_aside(folder / journal_file.NAME)):
            print(f"The old journal is now in {kept}\n")

        with (
            closing(Journal(folder / journal_file.NAME, keep_mb)) as journal,
            suppress(KeyboardInterrupt),
            Sidecar(listener, pairing.text, journal).serving(),
        ):
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, signal.default_int_handler)
            _tune_python()
            _announce(host, listener, pairing, folder, open_browser=not no_open)
            while True:
                time.sleep(0.5)  # On Windows, Ctrl+C ends a sleep but no other wait.


def secret(
    data_dir: DataDir = None,
    new: Annotated[bool, typer.Option("--new", help="Replace it with a new one.")] = False,
) -> None:
    """Print the pairing secret, or replace it."""
    folder = made_data_folder(data_dir)
    print((replace_secret if new else load_secret)(folder).text)
    if new:
        advice = "Restart the sidecar to shut out the old secret, then paste this one into Foundry."
        print(advice, file=sys.stderr)


def _tune_python() -> None:
    # Beside a long calculation, a roll waits this long at each read and write.
    sys.setswitchinterval(0.0002)
    # The collector would otherwise scan a large action's objects, and start-up's, many times over.
    gc.freeze()
    gc.set_threshold(100_000)


def _announce(
    host: str, listener: Listener, pairing: Secret, folder: Path, *, open_browser: bool
) -> None:
    address = _address(host, listener)
    # A browser never sends the part after #, so the secret is in no request.
    link = f"http://{address}/#secret={quote(pairing.text, safe='')}"
    if not listener.is_loopback:
        print(f"Other computers can reach {host} port {listener.port}, and nothing is encrypted.")
        print("Outside a network that you trust, put a TLS reverse proxy in front of it.\n")
    print(_welcome(address, link, pairing, folder), flush=True)
    if open_browser:  # Opening a text-mode browser blocks until it quits.
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()


def _address(host: str, listener: Listener) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"[{host}]:{listener.port}" if ":" in host else f"{host}:{listener.port}"


def _welcome(address: str, link: str, pairing: Secret, folder: Path) -> str:
    shown = pairing.text
    if not sys.stdout.isatty():  # Redirected output ends up in logs.
        link, shown = f"http://{address}/", pairing.whereabouts
    return f"""\
Melee Bridge {__version__} is listening on ws://{address}/ws

  Practice table   {link}
  Pairing secret   {shown}
  Data folder      {folder}

Next, try the practice table. To play in Foundry:
  1. On the practice table, click "Play in Foundry" (or run: melee-bridge install-module).
  2. Restart Foundry, and enable Melee Bridge under Manage Modules.
  3. Paste the pairing secret into the set-up window that opens.

Leave this window open while you play. Ctrl+C stops the sidecar."""
