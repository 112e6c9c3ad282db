"""What statements cite: a document, or the section of it against which they were checked."""

from collections.abc import Iterator

from pydantic import BaseModel

from kgbot.pack.files.documents import Path
from kgbot.pack.files.draft import Draft
from kgbot.pack.files.entries import OWN_SOURCE, SECTION_MARK, CardEntry, ConceptEntry, TableEntry
from kgbot.pack.model import Source

NESTED: dict[type, str] = {TableEntry: "rows", CardEntry: "cases"}  # these cite by themselves


def compile_sources(draft: Draft) -> dict[str, Source]:
    """Each document by its id, and each cited section as `id#section`."""
    documents = {name: placed.entry for name, placed in draft.sections["sources"].items()}
    sources = {name: Source(entry.citation, entry.status) for name, entry in documents.items()}
    ids = draft.ids("sources")
    for placed in (p for members in draft.sections.values() for p in members.values()):
        for path, cited in citations_in(placed.entry):
            if cited in sources:
                continue
            name, _, section = (part.strip() for part in cited.partition(SECTION_MARK))
            where = placed.where(*path)
            if draft.problems.require(where, "出处", name, ids) and name in documents:
                if not section:
                    advice = f"请写上核对过的章节，或删掉“{SECTION_MARK}”"
                    draft.problems.add(where, f"“{cited}”缺少章节", "syntax", advice)
                sources[cited] = Source(documents[name].citation, "confirmed", section)
    return sources


def citations_in(entry: BaseModel, *path: str | int) -> Iterator[tuple[Path, str]]:
    yield from (((*path, "source"), cited) for cited in vars(entry).get("source", ()))
    if key := NESTED.get(type(entry)):
        for n, inner in enumerate(getattr(entry, key)):
            yield from citations_in(inner, *path, key, n)
    if isinstance(entry, ConceptEntry):
        for key, cited in entry.property_sources.items():
            yield from (((key + OWN_SOURCE,), source) for source in cited)
