"""Has the Worker rate each counted deal when it has nothing else to do. Nothing is shown of it."""

from typing import Any

from solitaire._page.play.state import State
from solitaire._page.saved.entries import Entry, record_of
from solitaire._page.saved.puzzles import puzzle_name
from solitaire._page.saved.ratings import is_ratable
from solitaire._page.saved.statistics import CATEGORIES, Category

_PUZZLES_A_DEAL = 2
_MOST_WITH_ONE_ANSWER = 2  # Of those waiting. Otherwise most could be solved without a look.


def rate_next(state: State) -> None:
    if state.requests.is_open("rating") or not state.requests.has_worker:
        return
    for name, cards in reversed(state.unrated.waiting()):
        for category in [category for category in CATEGORIES if category.name == name]:
            entry = state.statistics.results(category).entry_for(cards)
            if entry and entry.moves:
                _ask(state, category, entry)
                return
        state.unrated.remove(name, cards)


def _ask(state: State, category: Category, entry: Entry) -> None:
    def keep(answer: Any) -> None:
        standing = state.statistics.results(category).entry_for(entry.cards)
        if answer is None and not state.requests.has_worker:
            return  # It waits for another visit.
        if not standing or standing.moment == entry.moment:  # Or else it has since been resumed.
            state.unrated.remove(category.name, entry.cards)
            if standing and answer:
                _keep_rating(state, category, entry, answer)
        rate_next(state)

    question = {
        "record": record_of(category.mode, entry.deal, entry.moves),
        "par_only": not is_ratable(entry) and category.mode.family.hides_cards,
        "has_stopped": not entry.notes.get("asked"),
    }
    state.requests.ask("rating", question, keep)


def _keep_rating(state: State, category: Category, entry: Entry, answer: Any) -> None:
    notes, decisions = dict(answer["leads"]), answer.get("decisions")
    if decisions is not None and is_ratable(entry):
        costs: dict[str, float] = {}
        for decision in decisions:
            costs[decision["kind"]] = round(costs.get(decision["kind"], 0) + decision["cost"], 3)
        notes["costs"] = costs
        notes.update(
            {name: answer[name] for name in ("accuracy", "skill") if answer[name] is not None}
        )
    record = record_of(category.mode, entry.deal, entry.moves)
    _make_puzzles(state, record, entry.date, decisions or [])
    state.statistics.annotate(category, entry.cards, notes)
    if "daily" in entry.notes:
        state.calendar.note_par(category.mode.key, entry.notes["daily"], answer["leads"])


def _make_puzzles(state: State, record: dict[str, Any], date: str, decisions: list[Any]) -> None:
    clear = sorted((-one["cost"], number) for number, one in enumerate(decisions) if one["clear"])
    for _, number in clear[:_PUZZLES_A_DEAL]:
        decision, window = decisions[number], state.window
        answers = [one.get("better") for one in state.puzzles.all().values() if one["due"]]
        if answers.count(decision["better"]) >= _MOST_WITH_ONE_ANSWER:
            continue
        before = dict(record, moves=" ".join(record["moves"].split()[: decision["at"] - 1]))
        puzzle = {name: decision[name] for name in ("played", "better", "kind")}
        puzzle.update(record=before, date=date, due=window.date, moment=window.moment)
        state.puzzles.add(puzzle_name(before), puzzle)
