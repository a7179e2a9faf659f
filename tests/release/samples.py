"""These tests import nothing private, so that they also run against a released version."""

import json
from pathlib import Path

DATA = Path(__file__).parents[1] / "data"
PINNED = json.loads((DATA / "stored" / "deal-numbers.json").read_text("utf-8"))
