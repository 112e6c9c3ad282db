"""Clinicians at the workbench's API, with rehearsals cut down to what a test needs."""

from functools import partial

import pytest

from kgbot.authoring.checks import check
from kgbot.authoring.testing import run_tests
from kgbot.records.packs import in_force, rehearsing


class Bench:
    def __init__(self, client):
        self.client = client

    def call(self, method, route, body=None, **query):
        content = {"content": body} if isinstance(body, bytes) else {"json": body}
        return self.client.request(method, f"/api/workbench{route}", params=query, **content)

    def get(self, route, **query):
        return self.call("GET", route, **query).raise_for_status().json()

    def text(self, path):
        return self.get("/draft/file", path=path)["text"]

    def write(self, path, text):
        if path in self.get("/draft")["files"]:
            edit = {"path": path, "opened": self.text(path), "text": text}
            self.call("PUT", "/draft/file", edit).raise_for_status()
        else:
            self.call("POST", "/draft/file", {"path": path, "text": text}).raise_for_status()

    def rehearse(self, **query):
        self.call("POST", "/rehearsals", **query).raise_for_status()
        return self.get("/rehearsals/current", **query)

    def changes(self, rehearsal, **query):
        return self.get(f"/rehearsals/{rehearsal['id']}/changes", **query)

    def submit(self, rehearsal, confirmed=(), **query):
        body = {"rehearsal": rehearsal["id"], "reason": "科里商定", "confirmed": list(confirmed)}
        return self.call("POST", "/versions", body, **query)

    def publish(self, **query):
        self.changes(rehearsal := self.rehearse(**query), **query)
        return self.submit(rehearsal, **query).raise_for_status().json()["number"]


@pytest.fixture(scope="session")
def remembered():
    """Checks and bots by their files, for the second database to reuse."""
    results = {}

    def remember(work, key):
        def once(given):
            if (name := (work, key(given))) not in results:
                results[name] = work(given)
            return results[name]

        return once

    return {
        "check": remember(partial(check, reasoner=False), lambda layers: repr(layers[-1])),
        "bot_of": remember(in_force.bot_of, repr),
    }


@pytest.fixture
def bench(clinician, remembered, monkeypatch):
    """A rehearsal runs at once, in this process, with the dangers' examples and one rule's."""

    def launch(engine, key, old, new):
        rehearsing.Rehearser(engine, key).run(old, new)

    monkeypatch.setattr(rehearsing, "launch", launch)
    monkeypatch.setattr(rehearsing, "check", remembered["check"])
    monkeypatch.setattr(rehearsing, "bot_of", remembered["bot_of"])
    monkeypatch.setattr(in_force, "bot_of", remembered["bot_of"])
    monkeypatch.setattr(rehearsing, "run_tests", partial(run_tests, only="talk.thanks"))
    monkeypatch.setattr(rehearsing, "example_transcripts", lambda old, new: [])
    return Bench(clinician)


@pytest.fixture
def colleague(bench, visit):
    return Bench(visit("另一位医生", "clinician"))
