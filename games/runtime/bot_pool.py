"""The pool of processes in which Hard thinks, away from the web process's loop."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")

WORKERS = max(1, min((os.cpu_count() or 1) - 1, 4))
LONGEST_QUEUE = 16 * WORKERS
PATIENCE = 10  # Seconds after which a caller stops waiting for an answer.


class Busy(Exception):
    """Too many questions are waiting already."""


class BotPool:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._lock = threading.Lock()
        self._places = threading.Semaphore(LONGEST_QUEUE)

    def ask(self, question: Callable[..., T], *args: Any) -> Future[T]:
        """Raises Busy. The future raises BrokenExecutor if its worker dies."""
        if not self._places.acquire(blocking=False):
            raise Busy
        try:
            answer = self._submit(question, *args)
        except BaseException:
            self._places.release()
            raise
        answer.add_done_callback(lambda _: self._places.release())
        return answer

    def _submit(self, question: Callable[..., T], *args: Any) -> Future[T]:
        with self._lock:
            if self._pool:
                try:
                    return self._pool.submit(question, *args)
                except BrokenExecutor:
                    self._pool.shutdown(wait=False)
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(WORKERS, spawn, _start_worker)
            return self._pool.submit(question, *args)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle.
    if hasattr(os, "nice"):
        os.nice(5)  # People's moves come before a bot's thoughts.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


bot_pool = BotPool()
