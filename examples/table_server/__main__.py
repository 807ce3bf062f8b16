"""Serve one table of Bid Whist on this computer, and print a link for each seat."""

import argparse
import socket
import sqlite3
from contextlib import suppress
from pathlib import Path

import uvicorn

from bidwhist import BidWhistError, Game, HouseRules

from .app import create_app
from .store import Store

HOST = "127.0.0.1"


def listen(port: int) -> socket.socket:
    """Take the port before any link is printed, so that a printed link always works."""
    listener = socket.create_server((HOST, port))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m examples.table_server", description=__doc__)
    parser.add_argument("--rules", choices=list(HouseRules.presets()), help="for a new table")
    parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")
    parser.add_argument(
        "--db", type=Path, default=Path(__file__).with_name("table.db"), help="the table's file"
    )
    parser.add_argument(
        "--play-out", action="store_true", help="finish settled hands, which hints at hidden cards"
    )
    asked = parser.parse_args()

    # The port comes first, or a start that failed would have fixed the table's rules.
    try:
        listener = listen(asked.port)
    except (OSError, OverflowError) as error:
        parser.error(f"cannot use port {asked.port}: {error}")
    rules = HouseRules.preset(asked.rules or "home")
    try:
        store = Store(asked.db, Game(rules=rules))
        _, game = store.load()
    except (OSError, sqlite3.Error, BidWhistError) as error:
        parser.error(f"cannot open {asked.db}: {error}")
    if asked.rules and game.rules != rules:
        parser.error(f"the table in {asked.db} plays other rules. Give a new one its own --db.")

    port = listener.getsockname()[1]
    for seat, token in store.tokens.items():
        print(f"{seat!s:6}http://{HOST}:{port}/seats/{token}", flush=True)
    # Any more logging would write the tokens out with each request.
    app = create_app(store, play_out=asked.play_out)
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning"))
    with suppress(KeyboardInterrupt):
        server.run(sockets=[listener])


if __name__ == "__main__":
    main()
