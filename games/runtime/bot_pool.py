"""The pool of processes in which Hard thinks, away from the web process's loop.

`ProcessPoolExecutor` cannot end one worker, and its workers share a queue whose lock a frozen one
would keep. Here each worker has its own pipe, and a thread that replaces it when it falls silent.
"""

import atexit
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

logger = logging.getLogger(__name__)

T = TypeVar("T")

WORKERS = max(1, min((os.cpu_count() or 1) - 1, 4))
LONGEST_QUEUE = 16 * WORKERS
PATIENCE = 10  # Seconds after which a caller stops waiting for an answer, and a worker is ended.
NICENESS = 5  # People's moves come before a bot's thoughts.
PULSE = 0.25  # Seconds between a thinking worker's signs of life: the CPU time so far.
SILENCE = 2.5  # Seconds without one, after which it counts as frozen.


class Patience(NamedTuple):
    """How many seconds a worker is given before it is ended."""

    thought: float = PATIENCE  # For one answer.
    silence: float = SILENCE
    counts_cpu: bool = False  # Whether `thought` is the worker's CPU time, and not the clock's.


class NoAnswer(Exception):
    """The pool could not answer. The message says why."""


class _Frozen(NoAnswer):
    pass


class _Worker:
    def __init__(self, niceness: int, patience: Patience) -> None:
        spawn = multiprocessing.get_context("spawn")
        self._pipe, theirs = spawn.Pipe()
        self.process = spawn.Process(target=_work, args=[theirs, niceness], daemon=True)
        self.process.start()
        theirs.close()
        self._patience = patience
        self._silence = max(PATIENCE, patience.silence)  # It has modules to import first.
        # At exit, multiprocessing would wait for ever on a frozen one.
        atexit.register(self.process.kill)

    def ask(self, question: Callable[..., Any], args: tuple[Any, ...]) -> tuple[bool, Any]:
        """Whether the question returned, and its result or else its exception."""
        began, patience = time.monotonic(), self._patience
        self._pipe.send((question, args))
        while self._pipe.poll(self._silence):
            self._silence = patience.silence
            if isinstance(reply := self._pipe.recv(), tuple):
                return reply
            if (reply if patience.counts_cpu else time.monotonic() - began) > patience.thought:
                raise NoAnswer("no answer came in time")
        raise _Frozen("a worker froze")

    def end(self) -> None:
        atexit.unregister(self.process.kill)
        self.process.kill()
        self._pipe.close()


class BotPool:
    """A fixed number of worker processes, each replaced if it dies or freezes."""

    def __init__(
        self, workers: int = WORKERS, niceness: int = NICENESS, patience: Patience | None = None
    ) -> None:
        self._niceness, self._patience = niceness, patience or Patience()
        self._threads = ThreadPoolExecutor(workers, thread_name_prefix="bot")
        self._own = threading.local()
        self._places = threading.Semaphore(LONGEST_QUEUE)

    def ask(self, question: Callable[..., T], *args: Any) -> Future[T]:
        """Call `question(*args)` in a worker process.

        Raises NoAnswer if the queue is full. So does the future, if the worker fails.
        """
        if not self._places.acquire(blocking=False):
            raise NoAnswer("the queue is long")
        answer: Future[T] = self._threads.submit(self._answer, question, args)
        answer.add_done_callback(lambda _: self._places.release())
        return answer

    def _answer(self, question: Callable[..., T], args: tuple[Any, ...]) -> T:
        try:
            return self._ask_own_worker(question, args)
        except _Frozen:
            logger.warning("A bot worker froze, and is replaced")
            return self._ask_own_worker(question, args)

    def _ask_own_worker(self, question: Callable[..., T], args: tuple[Any, ...]) -> T:
        worker: _Worker | None = getattr(self._own, "worker", None)
        self._own.worker = None
        try:
            if worker and not worker.process.is_alive():
                worker.end()
                worker = None
            worker = worker or _Worker(self._niceness, self._patience)
            returned, result = worker.ask(question, args)
            self._own.worker = worker
        except (EOFError, OSError) as error:
            raise NoAnswer("a worker died") from error
        finally:
            if worker and not self._own.worker:
                worker.end()
        if not returned:
            raise result
        return result  # type: ignore[no-any-return]


def _work(pipe: Any, niceness: int) -> None:
    """A worker's life: answer questions until the server's end of the pipe closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the server's to handle.
    if hasattr(os, "nice"):
        os.nice(niceness)
    thinker = ThreadPoolExecutor(1)
    with suppress(EOFError, OSError):
        while True:
            question, args = pipe.recv()
            began, thought = time.process_time(), thinker.submit(question, *args)
            while not wait([thought], PULSE).done:
                pipe.send(time.process_time() - began)
            error = thought.exception()
            pipe.send((False, error) if error else (True, thought.result()))
    os._exit(0)  # Without waiting for a thought that nobody wants.


bot_pool = BotPool()
