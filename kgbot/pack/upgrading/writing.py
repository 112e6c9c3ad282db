"""Write the edited data back. Comments stay, and a file whose data is the same keeps its bytes."""

import io
import re
from codecs import BOM_UTF8
from collections import Counter
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError

from kgbot.pack.decoding import text_of
from kgbot.pack.files.documents import Document, read_yaml
from kgbot.pack.files.draft import LISTED
from kgbot.pack.layers import MANIFEST
from kgbot.pack.problems import Problems
from kgbot.pack.upgrading.own import ONTOLOGY, OwnPack
from kgbot.pack.upgrading.rebasing import same
from kgbot.pack.upgrading.stock import Raw, listed

HEADING = "# 从格式 1 升级时写入：本机构的改动和规则还要用到这些内容。不再需要的可以删掉。\n"
COMMENT = re.compile(r"(?:^|(?<=\s))#.*\S", re.MULTILINE)
RULE_ID = re.compile(r"- \{?id: ([\w.-]+)")
SHORT_LIST = 80  # characters


def encoded(text: str, like: bytes = BOM_UTF8 + b"\r\n") -> bytes:
    """In UTF-8, with the mark by which Notepad and Excel know it unless `like` did without."""
    is_plain = like.decode(errors="replace").encode() == like and not like.startswith(BOM_UTF8)
    text = text.replace("\n", "\r\n") if b"\r" in like else text
    return text.encode("utf-8" if is_plain else "utf-8-sig")


def round_trip() -> YAML:
    yaml = YAML()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.preserve_quotes, yaml.width = True, 1_000_000
    return yaml


def dumped(node: Any) -> str:
    round_trip().dump(node, text := io.StringIO())
    return text.getvalue()


def styled(value: Any) -> Any:
    if isinstance(value, dict):
        return CommentedMap((key, styled(inner)) for key, inner in value.items())
    if not isinstance(value, list):
        return value
    node = CommentedSeq(map(styled, value))
    if all(isinstance(item, str) for item in value) and len(str(value)) <= SHORT_LIST:
        node.fa.set_flow_style()
    return node


def updated(node: Any, was: Any, now: Any) -> Any:
    """The node that was read as `was`, changed only where `now` differs."""
    if was == now:
        return node
    if isinstance(node, CommentedSeq) and isinstance(was, list) and isinstance(now, list):
        if len(now) == len(was):
            for n, item in enumerate(now):
                node[n] = updated(node[n], was[n], item)
            return node
    elif isinstance(node, CommentedMap) and isinstance(was, dict) and isinstance(now, dict):
        keys = dict(zip(was, node, strict=True))
        if len(now.keys() - was.keys()) > 1:
            node.fa.set_block_style()
        for key in was.keys() - now.keys():
            del node[keys[key]]
        for place, (key, value) in enumerate(now.items()):
            if key not in was:
                node.insert(min(place, len(node)), key, styled(value))
            elif value != was[key]:
                node[keys[key]] = updated(node[keys[key]], was[key], value)
        return node
    return styled(now)


def updated_document(root: Any, was: Raw, now: Raw) -> Any:
    """A rule takes its comments along when it moves among the cards."""
    changed = [section for section in LISTED if was.get(section) != now.get(section)]
    nodes = {
        str(raw.get("id")): (node, raw)
        for section in changed
        for node, raw in zip(listed(root.get(section)), listed(was.get(section)), strict=True)
        if isinstance(raw, dict)
    }
    moved = {}
    for section in (section for section in changed if section in now):
        known = (nodes.pop(str(raw.get("id")), None) if isinstance(raw, dict) else None
                 for raw in now[section])  # fmt: skip
        pairs = zip(known, now[section], strict=True)
        moved[section] = [updated(*old, raw) if old else styled(raw) for old, raw in pairs]
    root = updated(root, was, now | {section: was.get(section, []) for section in moved})
    root.update(moved)
    return root


def rewritten_yaml(document: Document, text: str, data: Raw) -> str:
    try:
        written = dumped(updated_document(round_trip().load(text), document.data, data))
    except (YAMLError, ValueError):
        written = ""
    if not same(read_yaml(document.file, written, Problems()).data, data):
        written = dumped(styled(data))
    return with_comments_of(text, written)


def with_comments_of(old: str, new: str) -> str:
    """A comment that was lost with its line goes above its rule, or else to the end."""
    lost, lines = Counter(COMMENT.findall(old)) - Counter(COMMENT.findall(new)), new.split("\n")
    for found in COMMENT.finditer(old):
        if lost[found[0]] > 0:
            lost[found[0]] -= 1
            stands_alone = not old[: found.start()].rpartition("\n")[2].strip()
            before, after = (
                RULE_ID.findall(old, 0, found.start()),
                RULE_ID.findall(old, found.end()),
            )
            rule = after[:1] if stands_alone else before[-1:]
            places = (n for n, line in enumerate(lines) if rule and RULE_ID.findall(line) == rule)
            lines.insert(next(places, len(lines) - 1), found[0])
    return "\n".join(lines)


def rewritten_csv(own: OwnPack, document: Document, text: str, data: Raw) -> str:
    """A row that has changed moves to a YAML file, which can hold any change."""
    starts = {document.lines["concepts", name]: name for name in document.data["concepts"]}
    unchanged = {
        name
        for name in starts.values()
        if all(data.get(s, {}).get(name) == document.data[s][name] for s in document.data)
    }
    for name, concept in data.get("concepts", {}).items():
        if name not in unchanged:
            file = own.add("concepts", name, concept).file
            own.add_words("words", name, data["words"].get(name, []))
            own.note(document.file, f"“{name}”这一行移到了 {file}。")
    kept, keeps = [], True
    for number, line in enumerate(text.split("\n"), start=1):
        keeps = starts[number] in unchanged if number in starts else keeps
        kept += [line] * keeps
    return "\n".join(kept).rstrip("\n") + "\n"


def files_of(own: OwnPack) -> dict[str, bytes]:
    files = dict(own.files)
    for file, document in own.documents.items():
        data = own.manifest if file == MANIFEST else own.data[file]
        if data != document.data:
            text = text_of(own.files[file])
            if file.lower().endswith(".csv"):
                files[file] = encoded(rewritten_csv(own, document, text, data), own.files[file])
            else:
                files[file] = encoded(rewritten_yaml(document, text, data), own.files[file])
    for file in own.data.keys() - own.documents.keys():
        data = own.data[file]
        in_order = sorted(data, key=lambda section: section != "disable")
        files[file] = encoded(HEADING + dumped(styled({s: data[s] for s in in_order})))
    if own.declarations:
        prefixes = dict.fromkeys(re.findall(r"^@prefix.*", own.old.schema, re.MULTILINE))
        schema = "\n".join([*prefixes, *own.declarations])
        files[own.free_path(ONTOLOGY, ".ttl")] = encoded(f"{HEADING}{schema}\n")
    return dict(sorted(files.items()))
