"""A Dask cluster as an executor, which says so when it has nobody to do the work."""

import logging
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, wait
from contextlib import contextmanager
from typing import Any, TypeVar

from solitaire._engine.errors import SolitaireError

Result = TypeVar("Result")

CONNECT_SECONDS = 10
SECONDS_WITHOUT_WORKERS = 30  # Time for a cluster to start or restart one.
_SECONDS_BETWEEN_CHECKS = 1


@contextmanager
def dask_executor(address: str) -> Iterator[Executor]:
    """The workers of a Dask scheduler, each of which must have this package installed."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise SolitaireError("--scheduler needs Dask: install vegas-solitaire[dask]") from None
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # It logs tracebacks.
    try:
        client = _connected(Client, address)
    except Exception as error:  # Whatever else answers at the address can cause any kind.
        cause = str(error).partition("\n")[0] or "it does not answer"
        raise SolitaireError(f"cannot reach a Dask scheduler at {address}: {cause}") from None
    with client:
        try:
            yield _Cluster(client, address)
        except KilledWorker as error:
            raise ChildProcessError("Dask's workers keep dying; see their logs") from error
        except CancelledError as error:
            raise _lost(address) from error


def _connected(connect: Callable[..., Any], address: str) -> Any:
    """Dask's own timeout misses a program that accepts the connection and then says nothing."""
    client: Future[Any] = Future()

    def attempt() -> None:
        try:
            client.set_result(connect(address, timeout=CONNECT_SECONDS))
        except Exception as error:
            client.set_exception(error)

    threading.Thread(target=attempt, daemon=True).start()
    return client.result(1.5 * CONNECT_SECONDS)


class _Cluster(Executor):
    def __init__(self, client: Any, address: str) -> None:
        self._client, self._address = client, address
        self._executor: Executor = client.get_executor(pure=False)
        self._empty_since: float | None = None

    def submit(
        self, function: Callable[..., Result], /, *args: Any, **kwargs: Any
    ) -> Future[Result]:
        if self._client.status != "running":
            raise _lost(self._address)
        return _WatchedFuture(self._executor.submit(function, *args, **kwargs), self._check_workers)

    def _check_workers(self) -> None:
        if self._has_workers():
            self._empty_since = None
            return
        none = f"the Dask scheduler at {self._address} has no workers"
        if self._empty_since is None:
            self._empty_since = time.monotonic()
            print(f"solitaire: {none}; waiting {SECONDS_WITHOUT_WORKERS} s", file=sys.stderr)
        elif time.monotonic() - self._empty_since > SECONDS_WITHOUT_WORKERS:
            raise SolitaireError(f"{none}; start one with `dask worker {self._address}`")

    def _has_workers(self) -> bool:
        if self._client.status != "running":
            raise _lost(self._address)
        try:
            return bool(self._client.nthreads())
        except (OSError, RuntimeError) as error:
            raise _lost(self._address) from error


class _WatchedFuture(Future[Result]):
    """Dask would wait for ever, so this calls `check` for as long as the result is late."""

    def __init__(self, future: Future[Result], check: Callable[[], None]) -> None:
        super().__init__()
        self._future, self._check = future, check

    def done(self) -> bool:
        return self._future.done()

    def result(self, timeout: float | None = None) -> Result:
        while timeout is None and wait([self._future], _SECONDS_BETWEEN_CHECKS).not_done:
            self._check()
        return self._future.result(timeout)


def _lost(address: str) -> ConnectionError:
    return ConnectionError(f"the Dask scheduler at {address} has gone")
