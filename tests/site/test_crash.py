import pytest

from benchmarks.site_load import crash, whole_games


@pytest.mark.slow
def test_no_acknowledged_best_is_lost_when_the_server_is_killed_under_load(tmp_path):
    result = crash(whole_games(24), each=12, data=tmp_path)
    assert result.planned // 2 <= result.acknowledged < result.planned
    assert result.lost == 0
