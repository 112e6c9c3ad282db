"""The inquiry's questions and its conclusion, in the pack's words."""

from collections.abc import Sequence

from kgbot.dialogue.inquiry.workup import Workup
from kgbot.dialogue.say.wording import fill, message
from kgbot.nlu.parsed import SPEAKER
from kgbot.pack.model import Pack


def question_text(pack: Pack, finding: str, parts: Sequence[str]) -> str:
    probe = pack.inquiry.probes[finding]
    words = {"候选": tuple(probe.parts[part] for part in parts if part in probe.parts)}
    return fill(probe.wording, words, lambda name, names: names.get(name.head))


def whose(workup: Workup) -> str | None:
    return None if workup.person == SPEAKER else workup.person


def question(workup: Workup, finding: str, is_first: bool) -> str:
    lead = message(workup.pack, "inquiry_opens") if is_first else ""
    text = question_text(workup.pack, finding, workup.open_parts(finding))
    return lead + (whose(workup) or "") + text


def again(workup: Workup, finding: str, parts: Sequence[str]) -> str:
    """Why the question is put, and the question."""
    is_danger = finding in workup.complaint.dangers
    lead = message(workup.pack, "inquiry_again_danger" if is_danger else "inquiry_again")
    return lead + (whose(workup) or "") + question_text(workup.pack, finding, parts)


def sign(pack: Pack, finding: str) -> str:
    concept, probe = pack.ontology.concepts.get(finding), pack.inquiry.probes.get(finding)
    if probe and probe.sign:
        return probe.sign
    is_taken = concept and concept.role == "treatment"
    return message(pack, "inquiry_taking", 名称=finding) if is_taken else finding


def conclusion(workup: Workup, causes: Sequence[str]) -> str:
    pack, complaint = workup.pack, workup.complaint
    lines = [message(pack, "inquiry_ends", 名称=whose(workup), 原话=workup.name)]
    for number, cause in enumerate(causes, start=1):
        diagnosis, signs = (
            workup.graph.diagnoses[cause],
            tuple(sign(pack, f) for f in workup.signs_of(cause)),
        )
        grounds = message(pack, "inquiry_signs", 候选=signs) if signs else ""
        known = message(pack, "inquiry_known") if workup.has(cause) else ""
        lines.append(f"{number}. {cause}{known}：{grounds}{diagnosis.reason}{diagnosis.next_step}")
    unsettled = any(workup.known.get(danger) in (None, "unsure") for danger in complaint.dangers)
    lines.append(message(pack, "inquiry_unsettled") * unsettled + complaint.warning)
    return "\n".join(lines)


def alarm(workup: Workup) -> str:
    return message(workup.pack, "inquiry_alarm") + workup.complaint.warning
