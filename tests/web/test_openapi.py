"""Requests made from the OpenAPI document, well formed or not, get what it promises."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

pytestmark = pytest.mark.shared_tables

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
ENDS_THE_SESSION = "login|logout|register|sessions"


def test_a_turns_asks_are_documented(visit):
    client = visit()
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    turn = client.post("/api/messages", json={"text": "糖尿病能根治吗"}).json()["turn"]
    assert turn.keys() <= schemas["Turn"]["properties"].keys()
    assert [ask.keys() for ask in turn["asks"]] == [schemas["AskRecord"]["properties"].keys()]


@pytest.mark.parametrize("role", ["guest", "patient", "clinician"])
def test_generated_requests(role, visit):
    client = visit() if role == "guest" else visit("某人", role)
    client.say("我有痛风，刚测血糖8.2", conversation="0")
    schema = schemathesis.openapi.from_dict(client.get("/openapi.json").json())
    wanted = schema.exclude(path_regex=f"{ENDS_THE_SESSION}|workbench")
    operations = [found.ok() for found in wanted.get_all_operations()]
    assert len(operations) > 25
    strategies = [each.as_strategy(mode) for each in operations for mode in GenerationMode]

    @settings(max_examples=100, suppress_health_check=list(HealthCheck))
    @given(st.sampled_from(strategies).flatmap(lambda strategy: strategy))
    def answers_as_documented(case):
        sent = case.as_transport_kwargs(base_url=str(client.base_url))
        body = {"content": sent["data"]} if sent.get("data") else {"json": sent.get("json")}
        response = client.request(case.method, sent["url"], params=sent.get("params"), **body)
        case.validate_response(response, checks=CHECKS)

    answers_as_documented()
