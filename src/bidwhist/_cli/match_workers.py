"""The processes that play a match, and that never outlive the command."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from typing import Any, TypeVar

from bidwhist import BidWhistError
from bidwhist._basics.wording import quote

_T = TypeVar("_T")

_MOST_WORKERS = 61 if sys.platform == "win32" else 1024


def worker_count(asked: int | None) -> int:
    if asked is None:
        cores = os.cpu_count()
        if sys.platform == "linux":
            cores = len(os.sched_getaffinity(0))
        return min(cores or 1, _MOST_WORKERS)
    if not 1 <= asked <= _MOST_WORKERS:
        raise BidWhistError(f"--workers is from 1 to {_MOST_WORKERS}, not {quote(asked)}.")
    return asked


@contextlib.contextmanager
def pool_of(workers: int) -> Iterator[Executor | None]:
    if workers <= 1:
        yield None
        return
    processes, threads = set(multiprocessing.active_children()), set(threading.enumerate())
    # A fork could hang a player whose module has started threads, as PyTorch does.
    spawn = multiprocessing.get_context("spawn")
    pool = _Pool(workers, spawn, initializer=_start_worker)
    try:
        yield pool
    except BrokenExecutor as error:
        pool.shutdown()
        message = "A process died during the match. Try --workers 1 to see why."
        raise BidWhistError(message) from error
    except BaseException:  # Do not wait for games whose results nobody wants.
        pool.shutdown(wait=False, cancel_futures=True)
        for worker in set(multiprocessing.active_children()) - processes:
            worker.kill()
        # Python 3.11 prints a traceback if the pool is shut down again, or dropped, before its own
        # thread has cleared the cancelled games away.
        for thread in set(threading.enumerate()) - threads:
            if not thread.daemon:
                thread.join()
        raise
    pool.shutdown()


class _Pool(ProcessPoolExecutor):
    if sys.platform != "win32":

        def submit(self, fn: Callable[..., _T], /, *args: Any, **kwargs: Any) -> Future[_T]:
            """Hold Ctrl-C back, so that a worker started here is deaf to it from the first."""
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            try:
                return super().submit(fn, *args, **kwargs)
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command, which ends this.
    sys.stdout = sys.stderr
    threading.Thread(target=_leave_with_the_command, daemon=True).start()


def _leave_with_the_command() -> None:
    if (command := multiprocessing.parent_process()) is not None:
        command.join()
        os._exit(1)
