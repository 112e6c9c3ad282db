"""What an inquiry leaves in a turn's explanation: the answers that it had, and the edges."""

from collections.abc import Iterable, Iterator, Sequence

from kgbot.dialogue.explain.explanation import (
    OUTCOMES,
    ConditionRecord,
    Outcome,
    RuleRecord,
    citations,
    review_record,
)
from kgbot.dialogue.inquiry.workup import Workup
from kgbot.dialogue.state import Fact
from kgbot.pack.graph import Triple
from kgbot.pack.inquiry_model import PREFIX, Complaint, Diagnosis
from kgbot.pack.model import Urgency

ANSWERS = {"present": "答的是有", "absent": "答的是没有", "unsure": "没能确定"}
TRUTHS: dict[str, Outcome] = {
    "present": OUTCOMES[True],
    "absent": OUTCOMES[False],
    "unsure": OUTCOMES[None],
}


def question_record(workup: Workup, finding: str, urgency: Urgency) -> RuleRecord:
    is_danger = finding in workup.complaint.dangers
    reason = "它是危险征象，所以先问" if is_danger else "它最能分清还没排除的原因"
    title = f"追问{workup.name}：问{finding}，{reason}"
    paths = [(workup.name, "危险征象", finding)] * is_danger
    paths += edges(workup, workup.policy.priors, [finding])
    return record(workup, title, workup.complaint, urgency, workup.known, paths)


def closing_records(workup: Workup, causes: Sequence[str], urgency: Urgency) -> list[RuleRecord]:
    name, complaint = workup.name, workup.complaint
    paths = [(name, "危险征象", sign) for sign in complaint.dangers]
    paths += [(name, f"{complaint.causes[cause]}的原因", cause) for cause in workup.policy.priors]
    records = [record(workup, f"追问{name}：小结", complaint, urgency, workup.known, paths)]
    for cause in causes:
        diagnosis = workup.graph.diagnoses[cause]
        used = [finding for finding in diagnosis.edges if finding in workup.known]
        paths = [(name, f"{complaint.causes[cause]}的原因", cause), *edges(workup, [cause], used)]
        title = f"要排除{cause}"
        records.append(record(workup, title, diagnosis, urgency, used, paths))
    return records


def edges(workup: Workup, causes: Iterable[str], findings: Sequence[str]) -> Iterator[Triple]:
    for cause in causes:
        linked = workup.graph.diagnoses[cause].edges
        yield from ((cause, linked[f].grade or "可见", f) for f in findings if f in linked)


def record(
    workup: Workup,
    title: str,
    entry: Complaint | Diagnosis,
    urgency: Urgency,
    findings: Iterable[str],
    paths: list[Triple],
) -> RuleRecord:
    return RuleRecord(
        id=PREFIX + workup.name,
        title=title,
        file=entry.file,
        line=entry.line,
        urgency=urgency,
        person=workup.person,
        source=citations(workup.pack, entry.sources),
        bindings={},
        conditions=[answer_record(workup, finding) for finding in findings],
        values=[],
        paths=paths,
        review=review_record(workup.pack, PREFIX + workup.name),
    )


def answer_record(workup: Workup, finding: str) -> ConditionRecord:
    status = workup.known[finding]
    said = [item.words for item in workup.evidence.get(finding, ()) if isinstance(item, Fact)]
    if finding in workup.replies and not (said and workup.replies[finding] == "unsure"):
        value = f"问过，{ANSWERS[workup.replies[finding]]}"
    else:
        value = f"说过“{said[0]}”" if said else "由说过的情况得出"
    return ConditionRecord(f"有 {finding}", value, TRUTHS[status], False)
