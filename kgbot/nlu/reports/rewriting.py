"""Rewrite each row of a report as a name and one figure, which any later step can read.

So no reference limit or row number is left to be taken for a result. What the report says of a
row is kept beside the text, and given to the row's mention once its figure has an owner.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, groupby

from msgspec import Struct

from kgbot.nlu.parsed import Parsed, ReportRow
from kgbot.nlu.reports.labels import Label, label_in
from kgbot.nlu.reports.naming import Named, Namer, as_number
from kgbot.nlu.reports.results import Columns, Result, ResultReader
from kgbot.nlu.reports.rows import DASHES, Row, rows_of
from kgbot.nlu.reports.tokens import ANY_SPECIMEN, Token, Tokeniser
from kgbot.nlu.reports.transposed import columns_of
from kgbot.nlu.text import Edit, Span, Text, edited
from kgbot.pack.folding import fold_word
from kgbot.pack.model import Concept, Pack

SEVERAL_FIGURES = re.compile(r"(?:(?:\d[\d.]*+|[-+性])\D*?){3}")
SPECIMEN, EARLIER, LATEST, LIMITS = "<标本·", "<上次结果>", "<本次结果>", "<上下限>"
FEWEST_MARKED, FEWEST_PLAIN = 2, 3  # tests in a report: with a range or flag, or without
LONGEST_FIELD = 20  # characters in what follows 姓名
BOUNDS = {"<": "≤", "≦": "≤", "≤": "≤", ">": "≥", "≧": "≥", "≥": "≥"}


class Found(Struct):
    row: Row
    label: Label
    result: Result
    named: Named | None

    @property
    def start(self) -> int:
        return self.named.start if self.named else self.label.start

    @property
    def span(self) -> Span:
        """What its name and figure are written over."""
        cell = self.result.cell
        return (cell.start, cell.end) if self.row.whole else (self.start, self.row.end)

    @property
    def is_marked(self) -> bool:
        return bool(self.result.reference or self.result.flag)

    @property
    def is_tabular(self) -> bool:
        opens = not self.label.before or self.label.before[-1].kind == "line"
        is_alone = any(cell.kind == "line" for cell in self.row.cells) or not self.row.following
        is_latin = self.label.words[-1][-1].text.isascii()
        return (
            self.is_marked
            or bool(self.result.unit or self.result.grade)
            or is_latin
            or (opens and is_alone)
        )


class ReportReader:
    def __init__(self, pack: Pack, other_units: re.Pattern[str]) -> None:
        self.pack, self.lexicon, self.other_units = pack, pack.lexicon, other_units
        self.unknown = pack.ontology.concepts.get(pack.settings.unknown_test)

    @cached_property
    def tokeniser(self) -> Tokeniser:
        return Tokeniser(self.pack)

    @cached_property
    def headings(self) -> dict[str, str]:
        """The words that name a specimen or a column, each with its list."""
        return {
            word: symbol
            for word, symbols in self.lexicon.lists.items()
            for symbol in symbols
            if symbol.startswith(SPECIMEN) or symbol in (EARLIER, LATEST, LIMITS)
        }

    def rewrite(self, text: Text) -> tuple[Text, list[ReportRow]]:
        """The text as it is, unless it holds a report."""
        if not (self.unknown and SEVERAL_FIGURES.search(text.folded)):
            return text, []
        tokens = list(self.tokeniser.tokens(text))
        found = list(self.rows(tokens, text))
        if not is_a_report(found):
            return text, []
        edits = [edit for row in found for edit in self.edits(row)]
        covered = {place for edit in edits for place in range(edit.start, edit.end)}
        for edit in (
            *fields(tokens),
            *heading_runs(tokens),
            *empty_rows(tokens, found),
            *spent(found),
        ):
            if covered.isdisjoint(places := range(edit.start, edit.end)):
                covered.update(places)
                edits.append(edit)
        rows = [self.as_printed(row, text) for row in found]
        return edited(text, sorted(edits, key=lambda edit: edit.start)), rows

    def rows(self, tokens: list[Token], text: Text) -> Iterator[Found]:
        namer = Namer(self.pack, self.tokeniser)
        results = ResultReader(self.lexicon, self.tokeniser.grades)
        specimen, columns, done, series = ANY_SPECIMEN, Columns(), 0, ""
        for row in chain.from_iterable(map(columns_of, rows_of(tokens))):
            if (label := label_in(row.label)) is None or label.words[-1][0].kind == "field":
                continue
            headings = self.headings_in(text.folded[done : label.words[-1][0].start])
            columns, done = columns_under(headings) or columns, row.end
            if specimens := {h[len(SPECIMEN) : -1] for h in headings if h.startswith(SPECIMEN)}:
                specimen = specimens.pop() if len(specimens) == 1 else ANY_SPECIMEN
            result = results.result_in(row, label.lead, columns)
            if result is None or self.counts_something(row, result, text):
                continue
            named = namer.named(label, result, specimen, series)
            is_timed = any(token.is_time for word in label.words for token in word)
            series = (named.test.name if named else self.pack.settings.unknown_test) * is_timed
            is_a_rule = all(cell.text in DASHES for cell in row.figures)  # |---|---|
            if named or (not is_a_rule and (result.reference or (result.unit and result.flag))):
                yield Found(row, label, result, named)
            if named and (specimen, named.test.name) not in self.tokeniser.specimens:
                specimen = ANY_SPECIMEN  # its panel has ended

    def headings_in(self, text: str) -> list[str]:
        """Their lists, in the order in which they are written."""
        found = ((text.find(word), symbol) for word, symbol in self.headings.items())
        return [symbol for at, symbol in sorted(found) if at >= 0]

    def counts_something(self, row: Row, result: Result, text: Text) -> bool:
        """The figures of 二甲双胍 1 片 2-3 次 and of 肌酐 3 年前 are no results."""
        last, following = row.cells[-1], row.following
        runs_on = following is not None and not following.is_spaced and last is result.cell
        if following is None or last.kind not in ("number", "range"):
            return False
        if following.kind == "name":
            return runs_on and following.text in self.lexicon.units
        is_unit = self.other_units.match(text.folded, following.start) is not None
        return runs_on or (is_unit and (last is result.cell or not following.is_spaced))

    def edits(self, found: Found) -> Iterator[Edit]:
        assert self.unknown is not None
        cell, end = found.result.cell, found.row.end
        test = found.named.test if found.named else self.unknown
        name, figure = f"\n{self.folded(test.name)}:", self.folded(self.figure(found, test))
        if found.row.whole:
            yield Edit(cell.start, cell.end, f"{name}{figure}\n")
            return
        yield Edit(found.start, cell.start, name)
        yield Edit(cell.start, cell.end, figure)
        yield Edit(cell.end, end, "\n" if end > cell.end else "")

    def figure(self, found: Found, test: Concept) -> str:
        """With the unit that was printed, or else the test's first, if it fits that."""
        named, result, first = found.named, found.result, test.scales[0]
        if named is None:
            return plainly(min(abs(result.figure), first.high)) + first.unit
        if result.grade:
            return self.tokeniser.grades[result.cell.text]
        number = as_number(result.figure, result, self.lexicon.units)
        is_usual = named.scale == first and self.folded(first.unit) in self.lexicon.units
        unit = number.unit or first.unit * is_usual
        return BOUNDS.get(result.cell.text[0], "") + plainly(number.low) + unit

    def folded(self, word: str) -> str:
        return fold_word(self.lexicon.folding, word)

    def as_printed(self, found: Found, text: Text) -> ReportRow:
        def quote(start: int, end: int) -> str:
            return "".join(text.quote(start, end).split())

        quoted = {
            cell: quote(cell.start, cell.end) if cell.kind in ("unit", "grade") else cell.text
            for cell in found.row.cells
        }
        name, *notes = (quote(word[0].start, word[-1].end) for word in found.label.shown)
        printed = found.result.printed(name + "".join(f"({note})" for note in notes), quoted)
        tags = found.named.tags if found.named else []
        return ReportRow(text.span(*found.span), printed, tags)


def plainly(figure: float) -> str:
    return f"{figure:.3f}".rstrip("0").rstrip(".")


def is_a_report(found: list[Found]) -> bool:
    def tests(rows: list[Found]) -> int:
        return len({f.named.test.name if f.named else f.label.words[0][0].text for f in rows})

    known = [row for row in found if row.named]
    if tests([row for row in found if row.is_marked]) >= FEWEST_MARKED + (not known):
        return True
    return tests([row for row in known if row.is_tabular]) >= FEWEST_PLAIN


def columns_under(headings: list[str]) -> Columns | None:
    if EARLIER in headings and LATEST in headings:
        return Columns(True, headings.index(EARLIER) < headings.index(LATEST))
    if EARLIER in headings or LIMITS in headings:
        return Columns(has_earlier=EARLIER in headings, has_limits=LIMITS in headings)
    return None


def fields(tokens: list[Token]) -> Iterator[Edit]:
    """姓名:王建国 and 床号 12 say nothing of the patient's health."""
    done = 0
    for n, token in enumerate(tokens):
        if token.kind != "field" or token.start < done:
            continue
        done, has_value = token.end, False
        for part in tokens[n + 1 : n + LONGEST_FIELD]:
            is_mark = part.kind == "gap" and part.text in ",;|。"
            if part.kind in ("line", "field") or is_mark or (has_value and part.is_spaced):
                break
            done, has_value = part.end, has_value or part.kind != "gap"
        if has_value and (tokens[n + 1].text == ":" or tokens[n + 1].is_spaced):
            yield Edit(token.start, done, " ")


def spent(found: list[Found]) -> Iterator[Edit]:
    """The names and other cells of a table that was read by its columns."""
    for row in (one.row for one in found):
        for token in (*row.label, *row.whole.cells) if row.whole else ():
            yield Edit(token.start, token.end, "")


def empty_rows(tokens: list[Token], found: list[Found]) -> Iterator[Edit]:
    """Among the rows, a test with a range and no result was not done."""
    for row in rows_of(tokens):
        is_inside = found[0].row.end < row.end < found[-1].row.end
        label = label_in(row.label)
        if is_inside and label and [cell.kind for cell in row.figures] == ["range"]:
            yield Edit(label.start, row.end, "\n")


def heading_runs(tokens: list[Token]) -> Iterator[Edit]:
    """项目 结果 单位 参考范围 asks nothing."""
    for is_heading, group in groupby(tokens, lambda t: t.is_heading or t.kind in ("gap", "line")):
        run = [token for token in group if token.is_heading]
        if is_heading and run[1:]:
            yield Edit(run[0].start, run[-1].end, "\n")


def attach_rows(parsed: Parsed) -> None:
    """A row tells its result and nothing else: 尿潜血 is no 血尿."""
    rows = {place: row for row in parsed.rows for place in range(*row.span)}
    for clause in parsed.clauses if rows else ():
        for mention in list(clause.mentions):
            start, end = parsed.text.span(*(mention.number or (mention.start, mention.end)))
            row = rows.get(start)
            if row and mention.amount:
                mention.printed, mention.in_column = row.printed, bool(row.tags)
                mention.tags = [tag for tag in row.tags if mention.concept.name in tag.describes]
            elif row and end - 1 in rows and not mention.number:
                clause.mentions.remove(mention)
