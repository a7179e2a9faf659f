"""Spreads work over any `concurrent.futures` executor, streamed and in input order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager
from typing import Any, TypeVar

from solitaire._engine.errors import SolitaireError

Item = TypeVar("Item")
Result = TypeVar("Result")

# Batches start at one item and grow, so that a few slow items are shared out too.
_ITEMS_TO_GROW = 32
_MOST_JOBS_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more there.


def all_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def workers(
    jobs: int | None, scheduler: str | None = None
) -> AbstractContextManager[Executor | None]:
    """Where a command's work runs: on a Dask `scheduler`, or else in `jobs` processes here."""
    if scheduler is None:
        return process_pool(jobs or all_cores())
    from solitaire._native.cluster import dask_executor

    return dask_executor(scheduler)


@contextmanager
def process_pool(jobs: int) -> Iterator[Executor | None]:
    """Worker processes that end with the block, even on Ctrl-C. One job needs none."""
    if jobs == 1:
        yield None
        return
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    others = set(multiprocessing.active_children())
    # Spawned everywhere, since wasmtime's threads do not survive a fork.
    pool = _QuietPool(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    try:
        yield pool
    except BrokenProcessPool as error:
        raise ChildProcessError(
            "a job was killed, perhaps for lack of memory; try fewer --jobs"
        ) from error
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)


class _QuietPool(ProcessPoolExecutor):
    """Starts its workers with Ctrl-C blocked, or each would print a traceback while it loads."""

    def submit(
        self, function: Callable[..., Result], /, *args: Any, **kwargs: Any
    ) -> Future[Result]:
        if sys.platform == "win32":  # It has no signal masks.
            return super().submit(function, *args, **kwargs)
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().submit(function, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def map_in_order(
    function: Callable[[Item], Result],
    items: Iterable[Item],
    executor: Executor | None,
    *,
    batch_size: int = 1,
    batches_ahead: int = 64,
) -> Iterator[Result]:
    """Like `Executor.map`, but reads only so far ahead, and sends the items in batches.

    If an item cannot be read or is refused, the results of all earlier ones come out first.
    """
    if executor is None:
        yield from map(function, items)
        return
    pending: deque[Future[tuple[list[Result], SolitaireError | None]]] = deque()
    failures: list[Exception] = []
    for batch in _batches(items, batch_size, failures):
        pending.append(executor.submit(_apply, function, batch))
        while pending and (len(pending) >= batches_ahead or pending[0].done()):
            yield from _results(*pending.popleft().result())
    while pending:
        yield from _results(*pending.popleft().result())
    if failures:
        raise failures[0]


def _batches(items: Iterable[Item], size: int, failures: list[Exception]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    try:
        for read, item in enumerate(items):
            batch.append(item)
            if len(batch) >= min(size, 1 + read // _ITEMS_TO_GROW):
                yield batch
                batch = []
    except Exception as error:
        failures.append(error)
    if batch:
        yield batch


def _apply(
    function: Callable[[Item], Result], batch: list[Item]
) -> tuple[list[Result], SolitaireError | None]:
    results: list[Result] = []
    try:
        for item in batch:
            results.append(function(item))
    except SolitaireError as refusal:
        return results, refusal
    return results, None


def _results(results: list[Result], refusal: SolitaireError | None) -> Iterator[Result]:
    yield from results
    if refusal:
        raise refusal


def _follow_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and ends with it even if that is killed outright."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_after_parent, daemon=True).start()


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
