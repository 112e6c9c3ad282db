"""Who may use each route. A route with no case here fails the suite.

Every request names one patient's things: their record, their conversation, their first item.
"""

from dataclasses import dataclass

import pytest
from fastapi.routing import iter_route_contexts
from sqlalchemy import func, select

from kgbot.records.attention.listing import seal
from kgbot.records.tables import access_log, accounts, conversations, metadata, patients
from kgbot.records.talk.questions import reply_to
from tests.support.web import PASSWORD

pytestmark = pytest.mark.shared_tables

NAME, DRUG, READING = "档案的主人", "拜唐苹", "13.57"
CONVERSATION = "theirs"
FILE = "时间,血糖(mmol/L)\n2024-03-15 07:00,6.1\n".encode()
HANDLING = {"seen": seal([]), "note": "已电话联系"}
QUESTION = "/api/conversations/{conversation}/turns/{number}/question"
REFUSED = (401, 403, 404)


@dataclass(frozen=True)
class Case:
    allowed: tuple[str, ...] | None  # None: anyone may ask, and gets only what is their own
    body: object = None


def anyone(body=None):
    return Case(None, body)


def owner(body=None):
    return Case(("owner",), body)


OWNER_OR_CLINICIAN, CLINICIAN = Case(("owner", "clinician")), Case(("clinician",))

CASES = {
    "GET /": anyone(),
    "GET /register": anyone(),
    "GET /login": anyone(),
    "GET /account": anyone(),
    "GET /patients": anyone(),
    "GET /attention": anyone(),
    "GET /profile": anyone(),
    "GET /diary": anyone(),
    "GET /summary": anyone(),
    "GET /conversations": anyone(),
    "GET /static": anyone(),
    "GET /healthz": anyone(),
    "GET /openapi.json": anyone(),
    "GET /api/me": anyone(),
    "POST /api/register": anyone({"name": NAME, "password": "another passphrase"}),
    "POST /api/login": anyone({"name": NAME, "password": "another passphrase"}),
    "POST /api/logout": anyone(),
    "DELETE /api/me/sessions": anyone(),
    "PUT /api/me/password": anyone({"password": PASSWORD, "new_password": "another passphrase"}),
    "POST /api/me/invitation": anyone({"invitation": "2222-2222-2222"}),
    "POST /api/messages": owner({"text": "为什么", "conversation": CONVERSATION}),
    "GET /api/conversations": anyone(),
    "GET /api/conversations/{conversation}": owner(),
    "GET /api/conversations/{conversation}/follow-ups": owner(),
    "DELETE /api/conversations/{conversation}": owner(),
    "PUT /api/conversations/{conversation}/turns/{number}/feedback": owner({"helped": False}),
    "GET /api/clinic": anyone(),
    f"PUT {QUESTION}": owner(),
    f"DELETE {QUESTION}": owner(),
    f"PUT {QUESTION}/read": owner({"up_to": 1}),
    "GET /api/conversations/{conversation}/changes": owner(),
    "PUT /api/conversations/{conversation}/turns/{number}/changes": owner({"undone": True}),
    "GET /api/profile": OWNER_OR_CLINICIAN,
    "GET /api/profile/choices": anyone(),
    "POST /api/profile": owner({"name": "痛风"}),
    "PUT /api/profile/{item}": owner({"name": "痛风"}),
    "DELETE /api/profile/{item}": owner(),
    "GET /api/targets": OWNER_OR_CLINICIAN,
    "PATCH /api/targets": Case(("clinician",), {"空腹血糖目标上限": None}),
    "GET /api/diary": OWNER_OR_CLINICIAN,
    "GET /api/diary/summary": OWNER_OR_CLINICIAN,
    "GET /api/diary/agp": OWNER_OR_CLINICIAN,
    "GET /api/diary/grid": OWNER_OR_CLINICIAN,
    "POST /api/diary": owner({"value": 6.1}),
    "PUT /api/diary/{entry}": owner({"value": 6.1}),
    "DELETE /api/diary/{entry}": owner(),
    "GET /api/attention": CLINICIAN,
    "GET /api/attention/sheet": CLINICIAN,
    "POST /api/attention/{patient}/handlings": Case(("clinician",), HANDLING),
    "GET /api/patients": CLINICIAN,
    "GET /api/patients/{patient}": OWNER_OR_CLINICIAN,
    "GET /api/patients/{patient}/conversations": OWNER_OR_CLINICIAN,
    "GET /api/patients/{patient}/conversations/{conversation}": OWNER_OR_CLINICIAN,
    "GET /api/patients/{patient}/conversations/{conversation}/suggestions": CLINICIAN,
    "GET /api/patients/{patient}/access-log": owner(),
    "POST /api/patients/{patient}/erase": owner({"password": PASSWORD}),
    "POST /api/record/import": owner(FILE),
    "POST /api/record/import/preview": owner(FILE),
    "GET /api/record/imports": owner(),
    "DELETE /api/record/imports/{number}": owner(),
    "GET /api/record/export": OWNER_OR_CLINICIAN,
}
WORKBENCH = ("/workbench", "/api/workbench")  # all of it is for clinicians only


def routes_of(app):
    return {
        f"{method} {route.path.replace(':int', '')}"
        for route in iter_route_contexts(app.routes)
        for method in (route.methods or {"GET"}) - {"HEAD"}
    }


def workbench_routes(app):
    return {route for route in routes_of(app) if route.split()[1].startswith(WORKBENCH)}


def test_every_route_has_a_case(app):
    assert routes_of(app) - workbench_routes(app) == set(CASES)


def test_no_patient_or_guest_reaches_any_workbench_route(app, guest, patient):
    assert workbench_routes(app)
    for method, path in map(str.split, workbench_routes(app)):
        for client, status in ((guest, 401), (patient, 403)):
            response = client.request(method, path.format_map(Names()), json={})
            assert response.status_code == status, (method, path)


class Names(dict):
    def __missing__(self, key):
        return 1  # the owner's items are the first in the database


def attempt(client, route, patient):
    method, path = route.split()
    path = path.format_map(Names(patient=patient, conversation=CONVERSATION))
    body = CASES[route].body
    content = {"content": body} if isinstance(body, bytes) else {"json": body}
    return client.request(method, path, params={"patient": patient}, **content)


def queries_beneath(table, chosen):
    """For these rows, and all that hangs from them but the log of who read them."""
    found = {table.name: select(table).where(chosen)}
    for child in set(metadata.tables.values()) - {access_log}:
        for key in (key for key in child.foreign_keys if key.column.table is table):
            found |= queries_beneath(child, key.parent.in_(select(key.column).where(chosen)))
    return found


def watching(db, table, chosen):
    queries = queries_beneath(table, chosen)
    return lambda: {name: set(db.execute(query)) for name, query in queries.items()}


def assert_kept_out(client, route, patient, snapshot, must_refuse):
    before, response = snapshot(), attempt(client, route, patient)
    assert response.status_code in REFUSED if must_refuse else response.status_code < 500
    assert not any(secret in response.text for secret in (NAME, DRUG, READING))
    assert snapshot() == before


@pytest.mark.parametrize("route", CASES)
def test_a_patients_data_is_kept_from_everyone_else(route, visit, db):
    them = visit(NAME)
    them.say(f"我在吃{DRUG}，刚测血糖{READING}", conversation=CONVERSATION)
    if "/imports" in route:
        them.post("/api/record/import", content=FILE, params={"name": NAME})
    if QUESTION in route:
        visit("值班医生", "clinician")
        if route != f"PUT {QUESTION}":
            attempt(them, f"PUT {QUESTION}", "me").raise_for_status()
        if route.endswith("/read"):
            reply_to(db, CONVERSATION, 1, "值班医生", f"{DRUG}照常吃")
    allowed, patient = CASES[route].allowed, them.patient_id

    snapshot = watching(db, patients, patients.c.id == patient)
    assert snapshot()[accounts.name]
    for stranger in (visit(), visit("别的患者")):
        assert_kept_out(stranger, route, patient, snapshot, must_refuse=bool(allowed))
    # The owner's items, asked for as if they were in the stranger's own record.
    assert_kept_out(visit("又一位患者"), route, "me", snapshot, must_refuse=False)

    clinician = visit("医生", "clinician")
    if allowed and "clinician" in allowed:
        assert attempt(clinician, route, patient).is_success
        reads_a_record = "owner" in allowed or "{" in route or "/targets" in route
        assert db.scalar(select(func.count()).select_from(access_log)) == reads_a_record
    else:
        assert_kept_out(clinician, route, patient, snapshot, must_refuse=bool(allowed))
    if allowed:  # which shows that the request itself was sound
        assert attempt(them, route, patient).is_success == ("owner" in allowed)


@pytest.mark.parametrize(
    "route", [r for r in CASES if "/api" in r and ("conversation" in r or "message" in r)]
)
def test_a_guests_conversation_is_kept_from_everyone_else(route, visit, db):
    visit().say(f"我在吃{DRUG}，刚测血糖{READING}", conversation=CONVERSATION)

    snapshot = watching(db, conversations, conversations.c.id == CONVERSATION)
    for stranger in (visit(), visit("患者"), visit("医生", "clinician")):
        must_refuse = not route.endswith("/conversations")
        assert_kept_out(stranger, route, "me", snapshot, must_refuse)
