import json
import statistics

import pytest

from solitaire import VEGAS, Game, hint
from tests.cli.test_commands import results, solitaire

pytestmark = pytest.mark.slow


def test_hint_lists_its_options():
    expected = hint(Game(deal=1234))
    (found,) = results("hint", "1234")
    assert found["options"] == [{"move": o.move, "value": o.value} for o in expected.options]
    first, *listed = solitaire("hint", "1234", "--options").stdout.splitlines()
    assert [line.split()[0] for line in listed] == [option.move for option in expected.options]
    assert solitaire("hint", "1234").stdout == first + "\n"


def test_review_opens_with_its_sentence_and_gives_each_decision():
    game = Game(VEGAS, 1, deal=42)
    game.play("draw")
    game.play("draw")
    record = json.dumps(game.record())
    (found,) = results("review", "-", given=record)
    passed, stop = found["decisions"]
    assert found["skill"] + found["luck"] == pytest.approx(-52)
    assert [passed[key] for key in ("at", "played", "better")] == [2, "draw", "AH-F"]
    assert (stop["at"], stop["played"], stop["cost"] >= 15) == (3, None, stop["grade"] == "blunder")
    text = solitaire("review", "-", given=record).stdout
    assert text.startswith(found["summary"] + "\n")
    assert f"Accuracy:       {found['accuracy']}, " in text
    assert [at for at, _ in found["outlook"]] == [0, 1, 2] and found["outlook"][-1][1] == -52
    for moment, decision in zip(found["moments"][-2:], (passed, stop), strict=True):
        assert (moment["at"], moment["verdict"]) == (decision["at"], decision["grade"])
        assert moment["before"] - moment["after"] == decision["cost"]
        assert moment["text"] in " ".join(text.split())
    assert text.index("Move 2. Blunder: from ") < text.index("The end. ") < text.index("Par:")
    assert "No move was made" not in text


def test_review_of_a_deal_number_says_that_it_needs_moves():
    assert "No move was made" in solitaire("review", "1234").stdout


@pytest.mark.parametrize(("game", "scale"), [("vegas", 1), ("klondike", 100)])
def test_simulate_splits_each_result_and_gives_the_mean_skill(game, scale):
    study = ("simulate", "--deals", "3", "--effort", "0", "--jobs", "1", "--skill", "--game", game)
    records = results(*study)
    for record in records:
        result = record["score"] if game == "vegas" else int(Game.from_record(record).won)
        assert record["skill"] + record["luck"] == pytest.approx(result)
    skills = [scale * record["skill"] for record in records]
    (line,) = (line for line in solitaire(*study).stdout.splitlines() if "Mean skill" in line)
    mean, error = (float(word.rstrip("%")) for word in line.split()[2:5:2])
    assert mean == pytest.approx(statistics.fmean(skills), abs=0.06)
    assert error == pytest.approx(statistics.stdev(skills) / 3**0.5, abs=0.06)
