import os
import subprocess
import sys

import pytest

from solitaire import Game, hint

PROGRAM = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (4_000_000_000, 4_000_000_000))
from solitaire import Game, hint, solve
print(solve(Game(deal=5)).cards, hint(Game(deal=7)).move)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_it_runs_in_4_gb_of_addresses():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert done.stdout.split() == ["52", hint(Game(deal=7)).move], done.stderr


def test_it_runs_where_no_cache_can_be_kept(tmp_path):
    (tmp_path / "file").touch()
    homeless = os.environ | dict.fromkeys(("HOME", "XDG_CACHE_HOME"), str(tmp_path / "file"))
    program = "from solitaire import Game, solve; print(solve(Game(deal=5)).cards)"
    assert subprocess.check_output([sys.executable, "-c", program], env=homeless).split() == [b"52"]
