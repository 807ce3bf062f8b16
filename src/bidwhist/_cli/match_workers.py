"""The processes that play a match, and that never outlive the command."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor

from bidwhist import BidWhistError
from bidwhist._basics.wording import quote

_MOST_WORKERS = 61 if sys.platform == "win32" else 1024


def worker_count(asked: int | None) -> int:
    if asked is None:
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
        return min(cores or 1, _MOST_WORKERS)
    if not 1 <= asked <= _MOST_WORKERS:
        raise BidWhistError(f"--workers is from 1 to {_MOST_WORKERS}, not {quote(asked)}.")
    return asked


@contextlib.contextmanager
def pool_of(workers: int) -> Iterator[Executor | None]:
    if workers <= 1:
        yield None
        return
    others = set(multiprocessing.active_children())
    # A fork could hang a player whose module has started threads, as PyTorch does.
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(workers, spawn, initializer=_start_worker) as pool:
        try:
            yield pool
        except BrokenExecutor as error:
            message = "A process died during the match. Try --workers 1 to see why."
            raise BidWhistError(message) from error
        except BaseException:  # Do not wait for games whose results nobody wants.
            pool.shutdown(wait=False, cancel_futures=True)
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command, which ends this.
    sys.stdout = sys.stderr
    threading.Thread(target=_leave_with_the_command, daemon=True).start()


def _leave_with_the_command() -> None:
    if (command := multiprocessing.parent_process()) is not None:
        command.join()
        os._exit(1)
