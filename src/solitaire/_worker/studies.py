"""The studies of the last few deals, kept so that no question repeats another's work."""

from typing import Any

from solitaire._coach.families import coach_for
from solitaire._coach.study import Study
from solitaire._engine.game import Game, mode_of
from solitaire._engine.position import BasePosition

_MOST_STUDIES = 3


class Studies:
    def __init__(self) -> None:
        self._latest: list[tuple[object, Study[BasePosition]]] = []

    def of(self, record: dict[str, Any]) -> Study[BasePosition]:
        deal = Game.from_record(dict(record, moves=""))
        name = (mode_of(deal).key, deal.deck)
        kept = [study for other, study in self._latest if other == name]
        study = kept[0] if kept else coach_for(deal.rules).study(deal)
        others = [pair for pair in self._latest if pair[0] != name]
        self._latest = (others + [(name, study)])[-_MOST_STUDIES:]
        return study
