"""Schemathesis makes requests from the API's own OpenAPI description, valid and not."""

import itertools

import pytest
import schemathesis
from hypothesis import HealthCheck, given, seed, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from solitaire._site.floods import FloodGuard
from tests.site.servers import running_site

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture(scope="module")
def schema(tmp_path_factory):
    hours = itertools.count(step=3600)  # So that every request gets past the flood guard.
    with running_site(tmp_path_factory.mktemp("scores"), guard=FloodGuard(hours.__next__)) as url:
        yield schemathesis.openapi.from_url(f"{url}openapi.json")


@pytest.mark.parametrize(("path", "method"), [("/api/scores", "POST"), ("/api/best", "GET")])
@pytest.mark.parametrize(("mode", "expected"), [("positive", 200), ("negative", 400)])
@pytest.mark.slow
def test_every_answer_is_as_described_and_none_is_a_5xx(schema, path, method, mode, expected):
    statuses = set()

    @seed(52)
    @settings(max_examples=40, deadline=None, suppress_health_check=list(HealthCheck))
    @given(schema[path][method].as_strategy(generation_mode=schemathesis.GenerationMode(mode)))
    def call(case):
        statuses.add(case.call_and_validate(checks=CHECKS).status_code)

    call()
    assert expected in statuses
    assert 429 not in statuses
