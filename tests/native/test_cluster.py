"""A Dask cluster that is empty, late, absent or lost. Each is the test's own, on loopback."""

import socket
import threading

import pytest
from distributed import LocalCluster

from solitaire import SolitaireError
from solitaire._native import cluster
from solitaire._native.batch import map_in_order, workers


@pytest.fixture
def empty(monkeypatch):
    monkeypatch.setattr(cluster, "_SECONDS_BETWEEN_CHECKS", 0.05)
    local = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    with LocalCluster(n_workers=0, processes=False, **local) as running:
        yield running


def work_at(address, meanwhile=lambda: None):
    later = threading.Timer(0.5, meanwhile)
    with workers(None, address) as executor:
        later.start()
        try:
            return list(map_in_order(abs, [-1, -2], executor))
        finally:
            later.join()


def test_a_scheduler_with_no_workers_is_named_and_then_given_up(empty, monkeypatch, capsys):
    monkeypatch.setattr(cluster, "SECONDS_WITHOUT_WORKERS", 0.1)
    with pytest.raises(SolitaireError, match="has no workers; start one with `dask worker tcp"):
        work_at(empty.scheduler_address)
    assert capsys.readouterr().err.count("has no workers; waiting") == 1


def test_a_worker_that_comes_late_does_the_work(empty):
    assert work_at(empty.scheduler_address, lambda: empty.scale(1)) == [1, 2]


@pytest.mark.slow
def test_a_scheduler_that_goes_away_is_named(empty, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 2)
    with pytest.raises(ConnectionError, match="has gone"):
        work_at(empty.scheduler_address, empty.close)


@pytest.mark.parametrize("listening", [False, True])
def test_an_address_with_no_scheduler_is_named(monkeypatch, listening):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if listening:
            ours.listen()
        with pytest.raises(SolitaireError, match="cannot reach a Dask scheduler at"):
            work_at(f"tcp://127.0.0.1:{ours.getsockname()[1]}")
