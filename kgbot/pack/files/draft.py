"""Validate each layer's entries and lay the layers over one another."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from kgbot.pack.files import entries
from kgbot.pack.files.amending import amended, is_set, is_written
from kgbot.pack.files.documents import Document, Path, decode, read_csv, read_yaml
from kgbot.pack.files.entries import FORMAT, WORD_SECTIONS, Manifest, TextEntry
from kgbot.pack.files.inquiry_entries import INQUIRY_SECTIONS
from kgbot.pack.files.misnamed import misnaming
from kgbot.pack.files.record_entries import RECORD_SECTIONS
from kgbot.pack.files.validation_errors import complaint
from kgbot.pack.layers import Layer
from kgbot.pack.model import Where
from kgbot.pack.problems import PackError, Problem, Problems

M = TypeVar("M", bound=BaseModel)

ENTRY_SECTIONS = entries.ENTRY_SECTIONS | RECORD_SECTIONS | INQUIRY_SECTIONS
LISTED = ("rules", "cards")  # they share their ids, and are both kept under "rules"
CAN_DISABLE = (*LISTED, "vetoes", "words", "edges", "routes", "complaints", "attention")
SECTIONS = (*ENTRY_SECTIONS, *WORD_SECTIONS, "disable")
MAX_LAYER_VALUES = 1_000_000


@dataclass(frozen=True)
class Placed(Generic[M]):
    """An entry with its place in a file."""

    entry: M
    document: Document
    path: Path
    layer: int
    amends: "tuple[Placed[M], dict[str, Any]] | None" = None  # the entry beneath, and the changes

    def where(self, *path: str | int) -> Where:
        if self.amends and path and not is_written(self.amends[1], path):
            return self.amends[0].where(*path)
        return self.document.where((*self.path, *path))


@dataclass(frozen=True)
class Word:
    owner: str
    text: str
    where: Where
    layer: int
    mined: bool = False


@dataclass
class Draft:
    """Every entry that survives layering, not yet checked against the others."""

    problems: Problems = field(default_factory=Problems)
    manifest: Manifest | None = None
    schemas: dict[str, str] = field(default_factory=dict)
    sections: dict[str, dict[str, Placed[Any]]] = field(default_factory=lambda: defaultdict(dict))
    words: dict[str, list[Word]] = field(default_factory=lambda: defaultdict(list))
    # Ids of faulty or disabled entries: references to them are not further faults.
    unusable: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    top: int = -1  # the number of the last layer
    disables_words: bool = False

    def copy(self) -> "Draft":
        return replace(
            self,
            problems=Problems(self.problems),
            schemas=dict(self.schemas),
            sections=defaultdict(dict, {name: dict(s) for name, s in self.sections.items()}),
            words=defaultdict(list, {name: list(w) for name, w in self.words.items()}),
            unusable=defaultdict(set, {name: set(u) for name, u in self.unusable.items()}),
        )

    def own(self, section: str) -> set[str]:
        """The ids that the last layer adds, replaces or amends."""
        return {name for name, placed in self.sections[section].items() if placed.layer == self.top}

    def ids(self, section: str) -> set[str]:
        return self.sections[section].keys() | self.unusable[section]


def read_draft(layers: list[Layer]) -> Draft:
    *lower, top = layers
    manifest = read_manifest(top)
    draft = read_layers(*lower[: 1 if manifest.extends == "language" else None]).copy()
    draft.manifest = manifest
    add_layer(draft, top)
    return draft


def read_manifest(layer: Layer) -> Manifest:
    problems = Problems()
    ((file, content),) = layer.manifest.items()
    document = read_yaml(file, decode(file, content, problems), problems)
    manifest = validate(Manifest, document.data, document, (), problems)
    if manifest and manifest.format != FORMAT:
        message = f"这个版本只能读格式 1 到 {FORMAT} 的知识包"
        problems.add(document.where(("format",)), message, "unknown-value", "请升级 kgbot")
    if problems or manifest is None:
        raise PackError(problems)
    return manifest


@lru_cache(maxsize=2)
def read_layers(*layers: Layer) -> Draft:
    """The layers beneath a clinic's do not change between its edits, so they are read once."""
    draft = Draft()
    for layer in layers:
        add_layer(draft, layer)
    return draft


def add_layer(draft: Draft, layer: Layer) -> None:
    draft.top += 1
    values = 0
    for file, content in layer.files.items():
        if advice := misnaming(file):
            draft.problems.add(Where(file, 1), "这种文件读不了", "unread-file", advice)
            continue
        text = decode(file, content, draft.problems)
        if file.lower().endswith(".ttl"):
            draft.schemas[file] = text
        else:
            read = read_csv if file.lower().endswith(".csv") else read_yaml
            document = read(file, text, draft.problems)
            if (values := values + len(document.lines)) > MAX_LAYER_VALUES:
                message = f"知识包超过 {MAX_LAYER_VALUES} 项"
                raise PackError([Problem(Where(file, 1), message, "limit", "请删去一些")])
            add_document(draft, document, draft.top)


def add_document(draft: Draft, document: Document, layer: int) -> None:
    if not isinstance(document.data, dict):
        advice = "请在最上面加一行，如“rules:”（英文冒号）"
        draft.problems.add(document.where(()), "文件要从一个栏目名开始", "wrong-type", advice)
        return
    for section, body in document.data.items():
        where = document.where((section,))
        if not draft.problems.require(where, "栏目", section, SECTIONS, "unknown-key"):
            continue
        for name, path, raw in members(section, body, document, draft.problems):
            if section in ENTRY_SECTIONS:
                add_entry(draft, section, name, raw, document, path, layer)
                continue
            if section == "disable" and not raw:
                continue  # its last line was deleted
            for n, text in enumerate(raw if isinstance(raw, list) else [raw]):
                word = Word(name, text, document.where((*path, n)), layer)
                if isinstance(text, dict) and section in ("words", "except"):
                    entry = validate(entries.MinedWord, text, document, (*path, n), draft.problems)
                    if entry:
                        draft.words[section].append(replace(word, text=entry.text, mined=True))
                elif not text or not isinstance(text, str):
                    advice = "以 [ 开头的说法要加英文双引号"
                    draft.problems.add(word.where, "应该是一个词", "wrong-type", advice)
                elif section == "disable":
                    disable(draft, word)
                else:
                    draft.words[section].append(word)


def members(
    section: str, body: Any, document: Document, problems: Problems
) -> Iterator[tuple[str, Path, Any]]:
    if section in LISTED and isinstance(body, list):
        for n, raw in enumerate(body):
            yield str(raw.get("id", "")) if isinstance(raw, dict) else "", (section, n), raw
    elif section not in LISTED and isinstance(body, dict):
        yield from ((name, (section, name), raw) for name, raw in body.items())
    elif body:
        shape = "以“- id:”开头的一条条规则" if section in LISTED else "“名称: 内容”"
        problems.add(
            document.where((section,)), f"“{section}”的写法不对", "wrong-type", f"下面应该是{shape}"
        )


def add_entry(
    draft: Draft, section: str, name: str, raw: Any, document: Document, path: Path, layer: int
) -> None:
    model = ENTRY_SECTIONS[section]
    if issubclass(model, TextEntry) and isinstance(raw, str):
        raw = {"text": raw}
    section = kept_under(section)
    where, earlier = document.where(path), draft.sections[section].get(name)
    amends = None
    if is_set(raw, "amend"):
        if earlier is None:
            if draft.problems.require(where, "要修改的条目", name, draft.ids(section)):
                draft.problems.add(
                    where, f"“{name}”已经停用或写得不对，不能修改", "unknown-name", "请删掉这一条"
                )
            return
        if not isinstance(earlier.entry, model):
            kind, home = ("问答卡", "cards") if model is entries.RuleEntry else ("规则", "rules")
            draft.problems.add(where, f"“{name}”是{kind}", "wrong-type", f"请写在“{home}:”下面")
            return
        amends, raw = (earlier, raw), amended(earlier.entry, raw)
    elif earlier and earlier.layer < layer and not is_set(raw, "override"):
        advice = "只改其中几项请写 amend: true，整条替换请写 override: true"
        advice += f"；kgbot show {name} 会给出可以照抄的几行"
        draft.problems.add(where, f"{earlier.where()} 已有“{name}”", "repeated", advice)
        return
    entry = validate(model, raw or {}, document, path, draft.problems)
    if entry is None:
        draft.unusable[section].add(name)
        return
    if earlier and earlier.layer == layer:
        message = f"“{name}”写了两次，另一处在 {earlier.where()}"
        draft.problems.add(where, message, "repeated", "请删掉一处，或换一个名称")
    elif entry.override:
        draft.problems.require(where, "要替换的条目", name, draft.ids(section))
    draft.sections[section][name] = Placed(entry, document, path, layer, amends)


def kept_under(section: str) -> str:
    return "rules" if section in LISTED else section


def disable(draft: Draft, word: Word) -> None:
    section, problems = kept_under(word.owner), draft.problems
    if not problems.require(word.where, "能停用的栏目", section, CAN_DISABLE):
        return
    draft.words["disable"].append(word)
    if section == "words":
        problems.require(word.where, "说法", word.text, {w.text for w in draft.words[section]})
        draft.words[section] = [w for w in draft.words[section] if w.text != word.text]
        draft.disables_words = True
    elif problems.require(word.where, "要停用的条目", word.text, draft.ids(section)):
        draft.sections[section].pop(word.text, None)
        draft.unusable[section].add(word.text)


def validate(
    model: type[M], raw: Any, document: Document, path: Path, problems: Problems
) -> M | None:
    try:
        return model.model_validate(raw)
    except ValidationError as failure:
        for error in failure.errors():
            problems.add(document.where((*path, *error["loc"])), *complaint(model, path, error))
        return None
