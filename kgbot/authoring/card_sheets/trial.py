"""Try the written rows, and refuse those that break what no clinician could confirm."""

from collections.abc import Iterable, Iterator

from kgbot.authoring.card_sheets.columns import Column
from kgbot.authoring.card_sheets.planning import Refusals, Step, quoted
from kgbot.authoring.card_sheets.replacements import answered_before, notes_on
from kgbot.authoring.checks.clinic import Clinic
from kgbot.authoring.checks.solver import Solver
from kgbot.authoring.checks.urgency import CONDITION, NO_CALL, TOO_LOW, Urgencies
from kgbot.authoring.editing.files import EditError, Files, layers_of
from kgbot.authoring.examples import play
from kgbot.authoring.testing import Case, Failure, run_tests
from kgbot.dialogue.explain.explanation import URGENCY_NAMES
from kgbot.nlu.understanding import Reader
from kgbot.pack.loader import beneath, compile_layers
from kgbot.pack.model import DANGERS, Pack
from kgbot.pack.problems import PackError, Problem

URGENT = "或".join(f"“{URGENCY_NAMES[urgency]}”" for urgency in ("act_now", "emergency"))
ADVICE = {
    TOO_LOW: f"请{CONDITION}；问这句话的人都该这样做的，就加一列“{Column.URGENCY}”，填{URGENT}",
    NO_CALL: f"请在答案里写上“马上打 120”或“马上去急诊”，或改低{Column.URGENCY}",
}


class Trial:
    """`refusals` holds the rows at fault. If there are none, the files may be stored."""

    def __init__(self, files: Files, steps: list[Step]) -> None:
        self.files, self.steps = files, {step.name: step for step in steps}
        self.refusals: Refusals = {}

    def run(self) -> None:
        layers = layers_of(self.files)
        clinic = Clinic(layers)
        try:
            pack = compile_layers(layers)
        except PackError as error:
            self.blame(clinic, error.problems)
            if not self.refusals:
                raise EditError.of(error) from error
            return
        others = pack.rulebook.rules.keys() - self.steps.keys()
        self.blame(clinic, Urgencies(pack, Solver(pack), clinic).problems(others))
        if not self.refusals:
            self.run_examples(pack)
        if not self.refusals:
            reader = Reader(pack)
            for step in self.steps.values():
                step.notes += surprises(reader, step)

    def blame(self, clinic: Clinic, problems: Iterable[Problem]) -> None:
        for problem in problems:
            advice = ADVICE.get(problem.code, problem.suggestion)
            for name in clinic.spoiled([problem]) & self.steps.keys():
                fault = problem.message.partition(f"，问答卡“{name}”")[0]
                self.refusals.setdefault(self.steps[name].row, f"{fault}。{advice}")

    def run_examples(self, pack: Pack) -> None:
        """The cards' own, and the built-in ones that a row now answers instead."""
        base, texts = beneath(pack), {t for step in self.steps.values() for t in step.form.asked}
        released = {form.card: step for step in self.steps.values() for form in step.releases}
        displaced = answered_before(base, self.steps.values()) if base else {}
        subjects = {*self.steps, *released, *(n for names in displaced.values() for n in names)}

        def is_touched(case: Case) -> bool:
            named = (name for turn in case.expected for name in (*turn.fires, *turn.silent))
            return not (subjects.isdisjoint(named) and texts.isdisjoint(case.transcript.turns))

        changed: dict[str, list[Failure]] = {name: [] for name in self.steps}
        for failure in run_tests(pack, base, among=is_touched).failures:
            speakers = filter(None, map(self.steps.get, failure.answer.rules))
            step = self.steps.get(failure.subject) or next(speakers, released.get(failure.subject))
            if step and not failure.acceptable:
                self.refusals.setdefault(step.row, reason_for(pack, failure))
            elif step:
                changed[step.name].append(failure)
        for name, step in self.steps.items():
            step.notes += notes_on(pack, step, displaced.get(name, []), changed[name])


def reason_for(pack: Pack, failure: Failure) -> str:
    said, rule = failure.turns[-1], pack.rulebook.rules.get(failure.subject)
    if not (rule and rule.card and said == rule.title and rule.id not in failure.answer.rules):
        return f"这样改，例句“{said}”就通不过了：{'；'.join(failure.faults)}"
    needed = f"，并且提到“{Column.ABOUT}”里的名称" * bool(rule.card.about)
    return f"患者问“{said}”，得不到这条答案。请把问题写成完整的一句话，只问一件事{needed}"


def surprises(reader: Reader, step: Step) -> Iterator[str]:
    """Where a wording does not simply get its answer."""
    dangers: dict[str, list[str]] = {}
    for text in step.form.asked:
        spoke = play(reader, [text]).turn.explanation.rules
        if warning := next((r for r in spoke if r.urgency in DANGERS and r.id != step.name), None):
            dangers.setdefault(warning.title, []).append(text)
        elif all(rule.id != step.name for rule in spoke):
            card = reader.pack.rulebook.rules[step.name].card
            needed = "".join(f"，并提到{'或'.join(names)}" for names in card.about) if card else ""
            yield f"“{text}”得不到这条答案，请换成完整的一句话{needed}"
    for title, texts in dangers.items():
        yield (
            f"{quoted(texts)}是危险情况：先说急救，再说您的答案；患者换了说法，就只说急救。"
            f"要每次都补上您的答案，请在“{Column.ATTACH_TO}”一列写“{title}”"
        )
