"""The entries of the symptom inquiry, as their authors write them."""

from pydantic import Field, FiniteFloat

from kgbot.pack.files.entries import Entry, Guarded, Strict, Text, TextEntry, Texts


class GradeEntry(Entry):
    chance: FiniteFloat = Field(gt=0, lt=1)


class EdgeEntry(Strict):
    reported: FiniteFloat = Field(gt=0)
    present: FiniteFloat = Field(gt=0)
    absent: FiniteFloat = Field(gt=0)
    seen: str = ""


class DiagnosisEntry(Guarded):
    findings: dict[Text, Texts] = Field({})  # by grade
    edges: dict[Text, EdgeEntry] = Field({})
    weight: FiniteFloat = Field(1, gt=0)
    cases: int = 0
    reason: str = ""
    next_step: str = ""
    source: Texts = Field([])


class QuestionEntry(TextEntry, Guarded):
    parts: dict[Text, Text] = Field({})
    implies: Texts = Field([])
    sign: str = ""
    yes_words: Texts = Field([])
    no_words: Texts = Field([])


class ComplaintEntry(Guarded):
    opens_on: Texts = Field(min_length=1)
    dangers: Texts = Field([], max_length=4)
    causes: dict[Text, Texts] = Field(min_length=1)  # by grade
    always: Texts = Field([], max_length=2)
    warning: Text
    example: Text
    source: Texts = Field(min_length=1)


INQUIRY_SECTIONS: dict[str, type[Entry]] = {
    "grades": GradeEntry,
    "diagnoses": DiagnosisEntry,
    "questions": QuestionEntry,
    "complaints": ComplaintEntry,
}
