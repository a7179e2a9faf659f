"""Work spread over an executor."""

import itertools
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from solitaire._native.batch import map_in_order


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
