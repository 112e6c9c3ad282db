"""From labelled dialogues, and a graph if there is one, to the files of a study pack."""

import csv
import io
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence, Set
from pathlib import Path

from msgspec.structs import replace

from kgbot.dialogue.suggestions import Consultation, Remark
from kgbot.pack.compiling.network_compiler import TAIL, written_tail
from kgbot.pack.model import Pack
from kgbot.pack.network import BLANK, INVERSE, STAGES, Edge
from kgbot.research.learning.actions import FOLDS, ActionLearner, Learned, cases_of, entities_of
from kgbot.research.learning.corpus import Corpus, CorpusError, Labelled, read_text
from kgbot.research.learning.findings import learn_findings, usable_names
from kgbot.research.learning.writer import PackFile, compile_base

EXTENDS = "language"
GRAPH_COLUMNS = ("head", "relation", "tail")
MAX_MINED_TURNS = 5000  # more finds few new wordings, and takes minutes
MOST = 10
SOURCES = {
    "dialogues": {"citation": "从标注对话里统计（未经临床审定）", "status": "unverified"},
    "graph": {"citation": "学习时提供的知识图谱（未经临床审定）", "status": "unverified"},
}
LEARNED = "ontology/learned-edges.yaml"
COMMENTS = {
    "rules/routes.yaml": "routes：从对话状态的哪一部分（from）出发，沿哪些关系（via）走。\n"
    "到达同一个终点的各条路径，权重相加就是它的对数几率；达到 threshold 才提出。",
    LEARNED: "“起点 关系”下面，每个终点写着权重（对数几率）和次数：\n"
    "起点出现了 seen 次，其中医生接着提到终点 ×几 次。可以修改或删除任何一条。",
    "ontology/graph-edges.yaml": "知识图谱里被 routes 用到的边，以及途经的概念。",
}


def read_graph(path: Path) -> list[Edge]:
    """A table with the columns HEAD, RELATION and TAIL, under any title rows."""
    text = read_text(path)
    for separator in ",\t;":
        try:
            rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
        except csv.Error as error:
            raise CorpusError(f"{path} 不是有效的 CSV：{error}") from None
        for n, row in enumerate(rows):
            header = [cell.strip().lower() for cell in row]
            if set(GRAPH_COLUMNS) <= set(header):
                columns = [header.index(name) for name in GRAPH_COLUMNS]
                body = enumerate(rows[n + 1 :], start=n + 2)
                return [edge_of(f"{path}:{k}", cells, columns) for k, cells in body if any(cells)]
    raise CorpusError(f"{path} 里找不到表头：要有一行写着 HEAD、RELATION、TAIL")


def edge_of(place: str, cells: list[str], columns: list[int]) -> Edge:
    head, relation, tail = (" ".join(cells[n].split()) if n < len(cells) else "" for n in columns)
    if not (head and relation.lstrip(INVERSE) and tail):
        raise CorpusError(f"{place} 缺少 HEAD、RELATION 或 TAIL")
    return Edge(head, relation.lstrip(INVERSE).replace(" ", "_"), tail)


def can_be_node(base: Pack, name: str) -> bool:
    """Whether the name is free, and reads back from an edge as it was written."""
    tail = TAIL.fullmatch(" ".join(name.split()))
    taken = name in STAGES or name in base.lexicon.cues or name in base.ontology.concepts
    return tail is not None and tail["name"] == name and BLANK not in name and not taken


def learn_actions(
    dialogues: Sequence[Consultation], graph: Sequence[Edge], progress: Callable[[str], None]
) -> list[PackFile]:
    base = compile_base(EXTENDS)
    labels = entities_of([turn for dialogue in dialogues for turn in dialogue.turns])
    names = {name for name in usable_names(base, labels, progress) if can_be_node(base, name)}
    dialogues = [Consultation([keeping(names, t) for t in d.turns]) for d in dialogues]
    cases = list(cases_of(dialogues))
    if len({case.dialogue % FOLDS for case in cases}) < FOLDS:
        raise CorpusError(f"可学的内容太少：至少要有 {FOLDS} 段对话，其中医生的回复标有 entities")
    nodes = {name for edge in graph for name in (edge.head, edge.tail)}
    nodes = {name for name in nodes if can_be_node(base, name)}
    graph = [edge for edge in graph if edge.head in nodes and edge.tail in nodes]
    progress(f"读到 {len(cases)} 轮医生的回复、{len(names)} 个实体、{len(graph)} 条图谱的边")
    learned = ActionLearner(cases, graph, base.ontology).learn(progress)
    progress(f"交叉验证的 F1 是 {learned.held_out_f1}，阈值 {learned.threshold}；统计实体的说法…")
    lexicon = learn_findings(Corpus(labelled=sample(dialogues)), EXTENDS, lambda _: None)
    return [*lexicon, *pack_files(learned, names)]


def keeping(names: Set[str], turn: Remark) -> Remark:
    return replace(turn, entities=[name for name in turn.entities or () if name in names])


def sample(dialogues: Sequence[Consultation]) -> list[Labelled]:
    """Evenly spaced turns, and one more for each entity, so that none is left without words."""
    lines = [Labelled(turn.text, entities_of([turn])) for d in dialogues for turn in d.turns]
    witnesses = {name: line for line in lines for name in sorted(line.labels)}
    return [*lines[:: len(lines) // MAX_MINED_TURNS + 1], *witnesses.values()]


def pack_files(learned: Learned, entities: Set[str]) -> list[PackFile]:
    routes = {
        route.id: {"title": route.title, "from": route.origin, "via": list(route.via)}
        | ({"weight": route.weight, "only_adds": True} if route.only_adds else {})
        for route in learned.routes
    }
    audiences = {"clinician": {"threshold": learned.threshold, "most": MOST}}
    passed = {name for edge in learned.graph for name in (edge.head, edge.tail)} - entities
    contents: tuple[dict[str, object], ...] = (
        {"sources": SOURCES, "audiences": audiences, "routes": routes},
        {"edges": written(learned.edges, "dialogues")},
        {
            "edges": written(learned.graph, "graph"),
            "concepts": {name: {"is": "话题"} for name in sorted(passed)},
        },
    )
    return [
        PackFile(path, comment, sections, block=path == LEARNED)
        for (path, comment), sections in zip(COMMENTS.items(), contents, strict=True)
        if any(sections.values())
    ]


def written(edges: Iterable[Edge], source: str) -> dict[str, object]:
    groups: dict[str, list[Edge]] = defaultdict(list)
    for edge in edges:
        groups[f"{edge.head} {edge.relation}"].append(edge)
    return {
        name: ({"seen": group[0].seen} if group[0].seen else {})
        | {
            "to": [written_tail(e) for e in sorted(group, key=lambda e: -e.weight)],
            "source": source,
        }
        for name, group in groups.items()
    }
