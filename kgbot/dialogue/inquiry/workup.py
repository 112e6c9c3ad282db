"""One complaint of one person: what is known of each finding, and what the policy makes of it."""

from collections.abc import Iterable

from kgbot.dialogue.decide.evaluation import Evaluator
from kgbot.dialogue.decide.evidence import Assumed, Evidence
from kgbot.dialogue.state import Inquired
from kgbot.nlu.parsed import Presence
from kgbot.pack.memo import per_pack
from kgbot.pack.model import Pack
from kgbot.reasoning.inquiry import Policy

MAX_CAUSES = 3
RUNNER_UP = 0.3  # a third cause is named if it has this share of the first one's weight


@per_pack
def policy_for(pack: Pack, complaint: str, causes: tuple[str, ...]) -> Policy:
    return Policy.for_complaint(pack.inquiry, complaint, causes)


class Workup:
    def __init__(
        self, pack: Pack, name: str, evaluator: Evaluator, inquired: Iterable[Inquired]
    ) -> None:
        self.pack, self.graph, self.evaluator = pack, pack.inquiry, evaluator
        self.name, self.person = name, evaluator.person.name
        self.complaint = self.graph.complaints[name]
        self.replies = {i.name: i.status for i in inquired if i.person == self.person}
        self.evidence: dict[str, Evidence] = {}
        causes, diagnoses = self.complaint.causes, self.graph.diagnoses
        possible = [cause for cause in causes if evaluator.holds(diagnoses[cause].guard, {}, [])]
        self.policy = policy_for(pack, name, tuple(possible or causes))
        self.findings = list(dict.fromkeys((*self.complaint.dangers, *self.policy.columns)))
        self.known = {f: status for f in self.findings if (status := self.status(f))}

    def own_status(self, finding: str) -> Presence | None:
        """By what the patient has said, or else by the answer to an earlier question."""
        evidence: Evidence = []
        holds = self.evaluator.has(finding, evidence)
        if holds is None or any(isinstance(item, Assumed) for item in evidence if not holds):
            return self.replies.get(finding)
        self.evidence[finding] = evidence
        return "present" if holds else "absent"

    def status(self, finding: str) -> Presence | None:
        if (status := self.own_status(finding)) or finding not in self.graph.probes:
            return status
        parts = set(map(self.own_status, self.graph.probes[finding].parts))
        if "present" in parts and finding not in self.complaint.dangers:
            return "present"
        return None if not parts or None in parts else "unsure" if "unsure" in parts else "absent"

    def has(self, name: str) -> bool:
        return name in self.pack.ontology.concepts and self.own_status(name) == "present"

    def bears_on(self, kinds: Iterable[str]) -> bool:
        probes = (self.graph.probes[f] for f in self.findings if f in self.graph.probes)
        parts = (part for probe in probes for part in probe.parts)
        return not {*self.findings, *parts, *self.complaint.opens_on}.isdisjoint(kinds)

    def open_parts(self, finding: str) -> tuple[str, ...]:
        return tuple(part for part in self.graph.probes[finding].parts if not self.own_status(part))

    def question(self) -> str | None:
        probes, holds = self.graph.probes, self.evaluator.holds
        askable = (f for f in self.findings if f in probes and holds(probes[f].guard, {}, []))
        return self.policy.question({}, self.known, askable)

    def leading_causes(self) -> list[str]:
        """The likeliest, with room kept for those that only a test can rule out."""
        shares = dict(self.policy.ranking({}, self.known))
        first, *others = shares
        kept = [cause for cause in others if cause in self.complaint.always]
        kept += (cause for cause in others if cause not in kept and not self.is_belied(cause))
        named = [
            cause
            for n, cause in enumerate(kept[: MAX_CAUSES - 1])
            if n == 0
            or cause in self.complaint.always
            or shares[cause] >= RUNNER_UP * shares[first]
        ]
        return [first, *filter(named.__contains__, others)]

    def is_belied(self, cause: str) -> bool:
        """The patient has denied one of its usual findings, and has none of the others."""
        edges = self.graph.diagnoses[cause].edges
        usual = {self.known.get(f) for f, edge in edges.items() if edge.present > edge.absent}
        return "absent" in usual and "present" not in usual

    def signs_of(self, cause: str) -> list[str]:
        """The findings that the patient has, and that are not rare with this cause."""
        edges, rare = self.graph.diagnoses[cause].edges, min(self.graph.grades.values())
        return [f for f in edges if self.known.get(f) == "present" and edges[f].reported > rare]
