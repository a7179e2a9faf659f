"""The score API. It trusts no number: a score is what the record replays to.

The handlers run on the event loop. A replay is pure Python, so threads would add cost and no speed.
"""

import asyncio
import json
import math
import sqlite3
from collections.abc import Callable, Coroutine, Mapping
from datetime import date
from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect

from solitaire._engine.errors import IllegalMoveError, SolitaireError, UnreadableError, quoted
from solitaire._engine.game import Game
from solitaire._engine.modes import DEFAULT_MODE, implied_mode
from solitaire._engine.records import read_record
from solitaire._engine.rules import may_set_a_best
from solitaire._site import cause_of, schemas
from solitaire._site.floods import FloodError, FloodGuard
from solitaire._site.store import Bests, Store
from solitaire._site.visitors import Visitor, is_from_another_site

MAX_BODY_BYTES = 256 * 1024
BODY_SECONDS = 15.0
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


class _DirectRoute(APIRoute):
    """For a handler that takes the request and gives the response: there is nothing to inject."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        return self.endpoint


def add_api(app: FastAPI, store: Store, guard: FloodGuard) -> None:
    app.router.route_class = _DirectRoute
    app.exception_handler(SolitaireError)(_refuse_bad_input)
    app.exception_handler(FloodError)(_refuse_flood)
    app.exception_handler(sqlite3.Error)(_report_database)

    @app.post(
        "/api/scores",
        response_model=schemas.Verified,
        responses=schemas.REFUSALS,
        openapi_extra=schemas.POST_SCORE,
    )
    async def post_score(request: Request) -> Response:
        """Replays a record, and keeps its score if it is the player's best."""
        visitor, day = _admitted(request, guard), _day(request)
        record = _parsed(await _body(request))
        fields = read_record(record)
        if fields.deal is None:
            raise UnreadableError('only a numbered "deal" counts, since a deck can be stacked')
        guard.admit_replay(visitor.address, visitor.claimed_player, len(fields.moves))
        game = await _replayed(record)
        score, cards_home = game.score, game.cards_home if game.rules.cards_first else None
        player, board = visitor.player, fields.mode.leaderboard
        bests = store.bests(player, board, day)
        counts = may_set_a_best(game.rules, game.cards_home)
        if counts and bests.beaten_by(board, score, cards_home):
            if not store.knows(player):
                guard.admit_newcomer(visitor.address)
            bests = store.offer(player, board, day, score, cards_home)
        response = JSONResponse({"score": score, **_answer(bests)}, headers=_HEADERS)
        return response if visitor.returning else visitor.remember(response)

    @app.get(
        "/api/best",
        response_model=schemas.Best,
        responses=schemas.REFUSALS,
        openapi_extra=schemas.GET_BEST,
    )
    async def get_best(request: Request) -> Response:
        """The player's best scores in one mode."""
        visitor = _admitted(request, guard)
        bests = store.bests(visitor.player, _board(request.query_params), _day(request))
        return visitor.remember(JSONResponse(_answer(bests), headers=_HEADERS))


def _answer(bests: Bests) -> dict[str, int | None]:
    known = {name: value for name, value in vars(bests).items() if value is not None}
    return {"best": None, "today": None} | known


def _admitted(request: Request, guard: FloodGuard) -> Visitor:
    if is_from_another_site(request):
        raise HTTPException(HTTPStatus.FORBIDDEN, "pages of other sites may not use this API")
    visitor = Visitor.of(request)
    guard.admit(visitor.address, visitor.claimed_player)
    return visitor


def _board(query: Mapping[str, str]) -> str:
    if "game" not in query:
        raise UnreadableError(f"name the mode, as in ?{urlencode(DEFAULT_MODE.fields())}")
    return implied_mode(query, DEFAULT_MODE).leaderboard


def _day(request: Request) -> date:
    text = request.query_params.get("day")
    try:
        return date.today() if text is None else date.fromisoformat(text)
    except ValueError as error:
        raise UnreadableError(f"a day looks like 2030-01-31, not {quoted(text)}") from error


async def _body(request: Request) -> bytes:
    """Whatever its declared type, so that `curl --data` works as it is."""
    _check_size(int(request.headers.get("content-length", 0)))
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                _check_size(len(body))
    except (TimeoutError, ClientDisconnect) as error:
        raise HTTPException(
            HTTPStatus.REQUEST_TIMEOUT, "the body did not all arrive", {"Connection": "close"}
        ) from error
    return bytes(body)


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise HTTPException(413, f"a body holds at most {MAX_BODY_BYTES // 1024} KB")


def _parsed(body: bytes) -> object:
    try:
        return json.loads(body)
    except json.JSONDecodeError as error:
        cause = cause_of(error)
    except UnicodeDecodeError:
        cause = "it is not UTF-8"
    except RecursionError:
        cause = "nested too deeply"
    except ValueError:
        cause = "a number is too long"
    raise UnreadableError(f"the body is not valid JSON: {cause}")


async def _replayed(record: object) -> Game:
    """Yields before and after, so that under load the waiting replays run back to back.

    That keeps the processor's caches warm, and lets refusals go out ahead of the replays.
    """
    await asyncio.sleep(0)
    game = Game.from_record(record)
    await asyncio.sleep(0)
    return game


async def _refuse_bad_input(_: Request, error: SolitaireError) -> Response:
    status = 422 if isinstance(error, IllegalMoveError) else HTTPStatus.BAD_REQUEST
    return JSONResponse({"detail": str(error)}, status, _HEADERS)


async def _refuse_flood(_: Request, error: FloodError) -> Response:
    seconds = math.ceil(error.seconds)
    return JSONResponse(
        {"detail": f"too many requests; try again in {seconds} s"},
        HTTPStatus.TOO_MANY_REQUESTS,
        {**_HEADERS, "Retry-After": str(seconds)},
    )


async def _report_database(_: Request, error: sqlite3.Error) -> Response:
    detail = f"scores cannot be kept just now: {error}"
    return JSONResponse({"detail": detail}, HTTPStatus.SERVICE_UNAVAILABLE, _HEADERS)
