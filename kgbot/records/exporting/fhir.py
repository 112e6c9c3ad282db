"""The patient's own profile and diary as a FHIR R4 bundle. Relatives' facts are left out."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Any
from uuid import NAMESPACE_URL, uuid5

import msgspec

from kgbot.nlu.parsed import SPEAKER
from kgbot.pack.model import Pack
from kgbot.records.health.ageing import Profile
from kgbot.records.health.entries import COMPARATORS, DiaryEntry, ProfileItem, SetTarget
from kgbot.records.patients import Patient
from kgbot.records.talk.conversations import Question

Json = dict[str, Any]

LOINC = "http://loinc.org"
UCUM = "http://unitsofmeasure.org"
HL7 = "http://terminology.hl7.org/CodeSystem"


class Code(msgspec.Struct, forbid_unknown_fields=True):
    loinc: str
    unit: str
    ucum: str = ""  # where the unit's name alone does not tell
    category: str = "laboratory"
    panel: str = ""  # the measure of which it is one component


class Codes(msgspec.Struct, forbid_unknown_fields=True):
    blood: Code
    sensor: Code
    measures: dict[str, Code]
    ucum: dict[str, str]
    resources: dict[str, str]
    genders: dict[str, str]


CODES = msgspec.yaml.decode(Path(__file__).with_name("codes.yaml").read_bytes(), type=Codes)


def write_bundle(
    pack: Pack,
    patient: Patient,
    items: Iterable[ProfileItem],
    entries: Iterable[DiaryEntry],
    now: datetime,
    targets: Iterable[SetTarget] = (),
    asked: Iterable[tuple[str, Question]] = (),
) -> bytes:
    root = uuid5(NAMESPACE_URL, f"kgbot:{patient.id}:{patient.name}")
    own = [item for item in items if item.person == SPEAKER]
    writer = Writer(Profile(pack, own, now), {"reference": root.urn})

    def listed(key: str, resource: Json) -> Json:
        """Its id is the same in every export, so that a receiver can tell what it already has."""
        name = str(uuid5(root, key) if key else root)
        return {"fullUrl": f"urn:uuid:{name}", "resource": resource | {"id": name}}

    bundle = [listed("", person(patient, own))]
    bundle += (listed(key, resource) for key, resource in writer.statements(own))
    bundle += (listed(f"{own.concept} {own.time.timestamp()}", writer.goal(own)) for own in targets)
    for entry in entries:
        if entry.person == SPEAKER:
            key = f"{entry.time.timestamp()} {entry.value} {entry.meal}"
            bundle.append(listed(key, writer.reading(entry)))
    for text, question in asked:
        bundle += (listed(*sent) for sent in writer.correspondence(text, question))
    head = {"resourceType": "Bundle", "type": "collection", "timestamp": instant(now)}
    return msgspec.json.encode(head | {"entry": bundle}) + b"\n"


def person(patient: Patient, items: list[ProfileItem]) -> Json:
    resource: Json = {"resourceType": "Patient", "name": [{"text": patient.name}]}
    for item in sorted(items, key=lambda item: item.time):
        if item.concept in CODES.genders and not item.stopped:
            resource["gender"] = CODES.genders[item.concept]
    return resource


class Writer:
    def __init__(self, profile: Profile, subject: Json) -> None:
        self.pack, self.profile, self.subject = profile.pack, profile, subject

    def reading(self, entry: DiaryEntry) -> Json:
        code = CODES.sensor if entry.origin == "sensor" else CODES.blood
        name = entry.meal + self.pack.settings.default_measure
        value = measured(entry.low, entry.high, code.unit)
        if comparator := COMPARATORS.get(entry.label):
            value = {"valueQuantity": quantity(entry.value, code.unit) | {"comparator": comparator}}
        return self.observation(name, code, entry.time, entry.timed) | value

    def goal(self, own: SetTarget) -> Json:
        target: Json = {"dueDate": str(own.day)}
        if own.value is not None:
            target = {
                "measure": named(own.concept),
                "detailQuantity": quantity(own.value, own.unit),
            }
        return {
            "resourceType": "Goal",
            "lifecycleStatus": "accepted",
            "description": named(own.concept),
            "subject": self.subject,
            "startDate": own.time.date().isoformat(),
            "target": [target],
            "expressedBy": {"display": own.clinician},
        } | ({"note": [{"text": f"适用于{own.situation}"}]} if own.situation else {})

    def correspondence(self, text: str, question: Question) -> Iterator[tuple[str, Json]]:
        """It has no subject, since a carer's question may be about a relative."""
        key = f"question {question.at.timestamp()} {text}"
        yield key, communication(text, question.at, self.subject)
        for reply in question.replies:
            sent = communication(reply.text, reply.at, {"display": reply.clinician})
            answers = {"recipient": [self.subject], "inResponseTo": [{"display": text}]}
            yield f"{key} {reply.number}", sent | answers

    def statements(self, items: list[ProfileItem]) -> Iterator[tuple[str, Json]]:
        panels = defaultdict(list)
        for item in items:
            code = code_of(item)
            if code and code.panel:
                panels[code.panel, item.time].append(item)
            elif item.concept not in CODES.genders:
                yield f"{item.concept} {item.time.timestamp()}", self.statement(item)
        for (name, time), parts in panels.items():
            panel = self.observation(name, CODES.measures[name], time)
            yield f"{name} {time.timestamp()}", panel | {"component": components(name, parts)}

    def statement(self, item: ProfileItem) -> Json:
        concept = self.profile.concepts.get(item.concept)
        lineage = concept.lineage if concept else ()
        kind = next((kind for name, kind in CODES.resources.items() if name in lineage), "")
        if not kind or item.value is not None:
            return self.observation(item.concept, code_of(item), item.time) | value_of(item)
        is_current = self.profile.is_current(item)
        if kind == "MedicationStatement":
            return {
                "resourceType": kind,
                "status": "stopped" if item.stopped else "active" if is_current else "unknown",
                "medicationCodeableConcept": named(item.concept),
                "subject": self.subject,
                "informationSource": self.subject,
                "dateAsserted": instant(item.time),
            } | ({"dosage": [{"text": item.label}]} if item.label else {})
        resource = {
            "resourceType": kind,
            "code": named(item.concept),
            "subject" if kind == "Condition" else "patient": self.subject,
            "asserter": self.subject,
            "recordedDate": instant(item.time),
        }
        if item.stopped or is_current or kind != "Condition":  # else nobody knows any more
            status = "inactive" if item.stopped else "active"
            resource["clinicalStatus"] = coded(f"{HL7}/{kind.lower()}-clinical", status)
        return resource

    def observation(
        self, name: str, code: Code | None, time: datetime, timed: bool = False
    ) -> Json:
        """Of a profile's item, and of some readings, only the day is known."""
        return {
            "resourceType": "Observation",
            "status": "final",
            "category": [coded(f"{HL7}/observation-category", code.category if code else "survey")],
            "code": named(name, code),
            "subject": self.subject,
            "performer": [self.subject],  # FHIR's way to say that the patient reported it
            "effectiveDateTime": instant(time) if timed else time.date().isoformat(),
        }


def communication(text: str, sent: datetime, sender: Json) -> Json:
    head = {"resourceType": "Communication", "status": "completed", "sent": instant(sent)}
    return head | {"sender": sender, "payload": [{"contentString": text}]}


def code_of(item: ProfileItem) -> Code | None:
    code = CODES.measures.get(item.concept)
    return code if code and code.unit == item.unit else None


def components(panel: str, told: list[ProfileItem]) -> list[Json]:
    """FHIR's blood pressure profile wants both figures, or the reason why one is absent."""
    values = {item.concept: value_of(item) for item in told}
    absent = {"dataAbsentReason": coded(f"{HL7}/data-absent-reason", "unknown")}
    return [
        {"code": named(name, code)} | values.get(name, absent)
        for name, code in CODES.measures.items()
        if code.panel == panel
    ]


def value_of(item: ProfileItem) -> Json:
    if item.label:
        return {"valueString": item.label}
    if item.value is None:
        return {"valueBoolean": not item.stopped}
    code = code_of(item)
    return measured(item.value, item.up_to or item.value, item.unit, code.ucum if code else "")


def measured(low: float, high: float, unit: str, ucum: str = "") -> Json:
    ends = {"low": quantity(low, unit, ucum), "high": quantity(high, unit, ucum)}
    return {"valueQuantity": ends["low"]} if low == high else {"valueRange": ends}


def quantity(value: float, unit: str, ucum: str = "") -> Json:
    amount: Json = {"value": value, "unit": ucum or unit} if unit else {"value": value}
    code = ucum or CODES.ucum.get(unit)
    return amount | {"system": UCUM, "code": code} if code else amount


def named(name: str, code: Code | None = None) -> Json:
    return (coded(LOINC, code.loinc) if code else {}) | {"text": name}


def coded(system: str, code: str) -> Json:
    return {"coding": [{"system": system, "code": code}]}


def instant(time: datetime) -> str:
    return time.isoformat(timespec="seconds")
