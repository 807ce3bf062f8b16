"""The example server in a thread, on loopback."""

import threading
from contextlib import contextmanager

import uvicorn

from examples.table_server.__main__ import listen
from examples.table_server.app import create_app


@contextmanager
def served(store, port=0, **options):
    """Give each seat's link."""
    server = uvicorn.Server(uvicorn.Config(create_app(store, **options), log_config=None))
    with listen(port) as listener:
        base = f"http://127.0.0.1:{listener.getsockname()[1]}/seats"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield {seat.value: f"{base}/{token}" for seat, token in store.tokens.items()}
        finally:
            server.should_exit = True
            thread.join()
