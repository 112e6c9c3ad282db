"""Pair a run of figures with the headings that it follows: 空腹和餐后分别是6.5、8.2, or a table."""

from msgspec import Struct

from kgbot.nlu.figures.numbers import Number
from kgbot.nlu.figures.surroundings import Surroundings
from kgbot.nlu.parsed import BOTH, Clause, Mention
from kgbot.nlu.text import Span
from kgbot.pack.model import Concept


class Column(Struct):
    measure: Concept | None = None
    tags: list[Concept] = []
    words: Span = (0, 0)


def headed_figures(around: Surroundings, default: Concept | None) -> dict[Number, list[Column]]:
    """A line of labels with no figure heads the lines below it."""
    found: dict[Number, list[Column]] = {}
    heading: list[Mention] = []
    for line in around.lines:
        labels = [m for c in line for m in c.with_role("measure", "tag") if is_label(m, c)]
        figures = [n for c in line for n in c.numbers if n.is_open and n.usual_kind == "unknown"]
        if not figures:
            heading = labels or heading
        since = 0
        for run in runs(figures, around):
            own = [m for m in labels if since <= m.start and m.end <= run[0].start]
            is_shared = any(
                b == run[0].start or b + 1 == run[0].start
                for _, b in around.parsed.hits.get(BOTH, ())
            )
            columns = (
                columns_of(own if labels else heading, default) if run[1:] or is_shared else []
            )
            if len(columns) == len(run) > 1:
                found.update(
                    (figure, [column]) for figure, column in zip(run, columns, strict=True)
                )
            elif columns[1:] and not run[1:] and all(column.tags for column in columns):
                found[run[0]] = columns
            since = run[-1].end
    return found


def drugs_as_tests(around: Surroundings) -> list[Span]:
    """In a report, 胰岛素(空腹)3.9 names a test, and heads its figures."""
    results = {number.start for number in around.numbers if number.decimal and not number.unit}
    tags = [m for m in around.parsed.mentions if m.concept.role == "tag" and m.end + 1 in results]
    brackets = {tag.start - 1 for tag in tags if around.text.startswith(")", tag.end)}
    return [(m.start, m.end) for line in around.drugs for m in line if m.end in brackets]


def is_label(mention: Mention, clause: Clause) -> bool:
    """Not 测量, which names no particular time, nor 孕28周, which has its figure."""
    concept = mention.concept
    if concept.scales:
        return not any(number.span in mention.pieces for number in clause.numbers)
    return concept.name != concept.family


def runs(figures: list[Number], around: Surroundings) -> list[list[Number]]:
    found: list[list[Number]] = []
    for figure in figures:
        if found and around.are_linked(found[-1][-1].end, figure.start):
            found[-1].append(figure)
        else:
            found.append([figure])
    return found


def columns_of(labels: list[Mention], default: Concept | None) -> list[Column]:
    """Labels on the same words make one column, unless they are rivals, as in 三餐后."""
    columns: list[Column] = []
    groups: list[list[Mention]] = []
    for label in sorted(labels, key=lambda m: (m.start, m.concept.where)):
        if groups and label.start < max(m.end for m in groups[-1]):
            groups[-1].append(label)
        else:
            groups.append([label])
    measure = None
    for group in groups:
        tags = [m.concept for m in group if m.concept.role == "tag"]
        if not tags:
            measure = group[0].concept
            if measure is not default:
                columns += [Column(measure)] * (len(measure.pair) or 1)
            continue
        words = (group[0].start, group[0].end)
        families = [tag.family for tag in tags]
        rivals = [tag for tag in tags if families.count(tag.family) > 1]
        shared = [tag for tag in tags if tag not in rivals]
        described = measure if measure and measure.name in tags[0].describes else None
        if described and columns[-1:] == [Column(described)]:
            columns.pop()  # C肽 空腹 餐后
        columns += [Column(described, [rival, *shared], words) for rival in rivals] or [
            Column(described, shared, words)
        ]
    return columns
