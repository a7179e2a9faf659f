"""Work spread over an executor."""

import itertools
import multiprocessing
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from types import SimpleNamespace

import pytest

from solitaire import SolitaireError
from solitaire._engine.deals import read_deal
from solitaire._native import batch
from solitaire._native.batch import map_in_order, workers


def test_endless_input_is_read_only_so_far_ahead():
    items = itertools.count()
    with ThreadPoolExecutor(2) as pool:
        results = map_in_order(str, items, pool, batch_size=8, batches_ahead=4)
        assert list(itertools.islice(results, 1000)) == [str(item) for item in range(1000)]
    assert next(items) <= 1000 + 8 * 4


def test_a_few_slow_items_are_worked_on_at_once():
    meeting = Barrier(3, timeout=30)
    with ThreadPoolExecutor(3) as pool:
        arrivals = map_in_order(lambda _: meeting.wait(), "abc", pool, batch_size=8)
        assert sorted(arrivals) == [0, 1, 2]


def test_a_killed_job_is_one_sentence():
    with pytest.raises(ChildProcessError, match="a job was killed"), workers(2) as pool:
        list(map_in_order(os._exit, [9], pool))


@pytest.mark.skipif(sys.platform == "win32", reason="needs signal masks")
def test_a_job_that_is_still_loading_ignores_ctrl_c(capfd):
    with workers(2) as pool:
        answer = pool.submit(abs, -7)
        for job in multiprocessing.active_children():
            os.kill(job.pid, signal.SIGINT)
        assert answer.result() == 7
    assert capfd.readouterr().err == ""


def test_windows_gets_no_more_jobs_than_it_allows(monkeypatch):
    monkeypatch.setattr(batch, "sys", SimpleNamespace(platform="win32"))
    with workers(128) as pool:
        assert pool._max_workers == 61


def test_the_results_before_a_refused_item_come_out_first():
    texts, results = ["7"] * 101 + ["seven", "7"], []
    with ThreadPoolExecutor(2) as pool, pytest.raises(SolitaireError, match="seven"):
        results.extend(map_in_order(read_deal, texts, pool, batch_size=8))
    assert results == [7] * 101
