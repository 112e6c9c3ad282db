"""Each complaint's inquiry in the shape of a rule, so that it is shown and signed like one.

A sheet never fires. It spells out all that the inquiry can ask and say, so that an edit to any
question, edge or grade changes its fingerprint.
"""

from collections.abc import Iterable, Mapping

from kgbot.pack.compiling.fingerprints import names_in, tests_of
from kgbot.pack.inquiry_model import PREFIX, Complaint, InquiryGraph
from kgbot.pack.logic import Condition, Guard, Has, Name, Wanted
from kgbot.pack.model import Example, Part, Rule, Where


def inquiry_sheets(graph: InquiryGraph) -> dict[str, Rule]:
    return {PREFIX + name: sheet(graph, name, one) for name, one in graph.complaints.items()}


def sheet(graph: InquiryGraph, name: str, complaint: Complaint) -> Rule:
    causes = [graph.diagnoses[cause] for cause in complaint.causes]
    findings = dict.fromkeys([*complaint.dangers, *(f for cause in causes for f in cause.edges)])
    asked = [finding for finding in findings if finding in graph.probes]
    guards = [cause.guard for cause in causes] + [graph.probes[finding].guard for finding in asked]
    sources = [*complaint.sources, *(source for cause in causes for source in cause.sources)]
    written: dict[Part, str] = {
        "question": "\n".join(question_line(graph, complaint, finding) for finding in asked),
        "reason": "\n".join(cause_lines(graph, complaint)),
        "caution": complaint.warning,
    }
    opens = Has("mentions", tuple(Wanted(Name(concept)) for concept in complaint.opens_on))
    opening = Condition(f"提到 {'、'.join(complaint.opens_on)}", opens)
    where = Where(complaint.file, complaint.line)
    return Rule(
        id=PREFIX + name,
        title=f"追问{name}",
        guard=Guard({}, (opening, *complaint.guard.conditions)),
        needs=(),
        reads=frozenset(names_in(t for guard in guards for t in tests_of(guard)).union(findings)),
        urgency="see_doctor",
        about=name,
        precedence=None,
        specificity=(0, 0),
        answers=frozenset(),
        overrides=(),
        override_patterns=(),
        fallback=None,
        status="asked",
        act="AskFor",
        slots={},
        wording={part: (text,) for part, text in written.items()},
        written=written,
        asks="",
        sources=tuple(dict.fromkeys(sources)),
        examples=(Example(PREFIX + name, (complaint.example,), True, None, (), (), where),),
        where=where,
    )


def question_line(graph: InquiryGraph, complaint: Complaint, finding: str) -> str:
    probe = graph.probes[finding]
    parts = "、".join(probe.parts.values())
    text = "".join(piece if isinstance(piece, str) else parts for piece in probe.wording)
    first = "（危险征象，先问）" if finding in complaint.dangers else ""
    return f"{finding}{first}：{text}{limits(probe.guard)}"


def cause_lines(graph: InquiryGraph, complaint: Complaint) -> Iterable[str]:
    for name, grade in complaint.causes.items():
        cause = graph.diagnoses[name]
        always = "，总要提到" if name in complaint.always else ""
        yield f"{name}（{grade}{always}）：{cause.reason}{cause.next_step}{limits(cause.guard)}"
        yield "　　表现　" + by_grade({f: edge.grade or "可见" for f, edge in cause.edges.items()})
    chances = (f"{grade} {chance:g}" for grade, chance in graph.grades.items())
    yield f"排序时各等级的分量：{'，'.join(chances)}。"


def by_grade(grades: Mapping[str, str]) -> str:
    return "；".join(
        f"{grade}：{'、'.join(name for name in grades if grades[name] == grade)}"
        for grade in dict.fromkeys(grades.values())
    )


def limits(guard: Guard) -> str:
    return "".join(f"〔{'除非' if c.blocks else '只限'}：{c.text}〕" for c in guard.conditions)
