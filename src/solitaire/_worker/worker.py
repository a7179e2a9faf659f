"""The Worker's one entry: it takes the page's requests, and advances them a step at a time."""

import json
from collections.abc import Callable
from typing import Any

from solitaire._coach.driver import CallCore, Driver
from solitaire._coach.task import Task
from solitaire._text.catalogues import installed
from solitaire._text.language import use
from solitaire._worker.answers import KINDS, Answer
from solitaire._worker.choices import Choices
from solitaire._worker.studies import Studies


class _Job:
    def __init__(self, request: Any, answer: Answer, call_core: CallCore, studies: Studies) -> None:
        self.ticket, self.language = request["ticket"], request.get("language", "en")
        self.region = request.get("region", "")
        self._so_far: list[Any] = []
        self.driver = Driver(self._task(answer, request["question"], studies), call_core)

    def take_answer_so_far(self) -> Any:
        latest = self._so_far[-1] if self._so_far else None
        self._so_far.clear()
        return latest

    def _task(self, answer: Answer, question: Any, studies: Studies) -> Task[Any]:
        return (yield from answer(question, self._so_far.append, studies))


class Worker:
    """`call_core` takes an export's name and a request, and gives the reply, both as JSON."""

    def __init__(self, call_core: Callable[[str, str], str]) -> None:
        self._call_core = Choices(call_core).call_core
        self._jobs: dict[str, _Job] = {}
        self._studies = Studies()

    def take(self, request_json: str) -> None:
        """A request replaces the last of its kind; one with no ticket only cancels it."""
        request = json.loads(request_json)
        self._jobs.pop(request["kind"], None)
        for kind, answer in KINDS:
            if kind == request["kind"] and "ticket" in request:
                self._jobs[kind] = _Job(request, answer, self._call_core, self._studies)

    def is_busy(self) -> bool:
        return bool(self._jobs)

    def step(self) -> str:
        """Returns an answer as JSON when there is one, or `more` of one, and otherwise nothing."""
        kind = self._next_kind()
        job = self._jobs[kind]
        message = {"kind": kind, "ticket": job.ticket, "answer": None}
        try:
            use(installed().language(job.language, job.region))
            if not job.driver.step():
                so_far = job.take_answer_so_far()
                return json.dumps(dict(message, answer=so_far, more=True)) if so_far else ""
            message["answer"] = job.driver.result
        except Exception as error:  # Only this request fails, and the page is told so by None.
            message["fault"] = repr(error)
        del self._jobs[kind]
        return json.dumps(message) if job.ticket or "fault" in message else ""

    def _next_kind(self) -> str:
        """The most urgent, unless it must wait for the solver, which holds one search at a time."""
        waiting = [kind for kind, _ in KINDS if kind in self._jobs]
        calls = [self._jobs[kind].driver.next_export.rpartition("_")[2] for kind in waiting]
        searching = [kind for kind, call in zip(waiting, calls) if call in ("continue", "line")]
        return searching[0] if searching and calls[0] == "start" else waiting[0]
