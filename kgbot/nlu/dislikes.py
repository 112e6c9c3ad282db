"""Read 我不吃鱼和羊肉 and 香菜我不爱吃 as one lasting dislike for each food."""

from collections.abc import Iterable, Iterator

from kgbot.nlu.matcher import CONJUNCTIONS
from kgbot.nlu.parsed import Clause, Mention, Parsed
from kgbot.nlu.text import Span
from kgbot.pack.model import Concept, Pack

BEFORE, AFTER = "<不吃在前>", "<不吃在后>"
BETWEEN = "<不吃的近旁>"  # words that may stand between them and the foods
CONSEQUENCE = "<不吃的后果>"  # after the foods, it makes a case of them: 不吃饭就心慌


def read_dislikes(parsed: Parsed, pack: Pack) -> None:
    """The foods stay as they were read."""
    dislike = pack.ontology.concepts.get(pack.settings.dislike)
    if dislike is None or not (BEFORE in parsed.hits or AFTER in parsed.hits):
        return
    for clause, food in list(refused(parsed, dislike)):
        mention = Mention(food.pieces, food.entry, dislike, allergen=food.concept.name)
        mention.person = food.person
        clause.mentions.append(mention)


def refused(parsed: Parsed, dislike: Concept) -> Iterator[tuple[Clause, Mention]]:
    foods = [m for m in parsed.mentions if not m.concept.kinds.isdisjoint(dislike.describes)]
    gaps = parsed.places_of(BETWEEN, CONJUNCTIONS)
    gaps.update(n for c in parsed.clauses if not c.ends_sentence for n in range(c.stop, c.end))
    for clause in (c for c in parsed.clauses if not c.with_effect("supposed", "unsure", "general")):
        found: list[Mention] = []
        for cue in within(clause, parsed.hits.get(BEFORE, ())):
            later = (m for m in foods if m.end > cue[1] and stands_alone(m, clause, parsed, gaps))
            found += listed(cue, later, gaps)
        for cue in within(clause, parsed.hits.get(AFTER, ())) if not found else ():
            earlier = (m for m in foods[::-1] if m.end <= cue[0])
            earlier = (m for m in earlier if stands_alone(m, clause, parsed, gaps))
            found += listed(cue, earlier, gaps) if is_meant(cue[1], clause, parsed) else []
        if found and is_meant(max(food.end for food in found), clause, parsed):
            yield from ((clause, food) for food in dict.fromkeys(found))


def within(clause: Clause, spans: Iterable[Span]) -> list[Span]:
    return [span for span in spans if clause.start <= span[0] < clause.stop]


def stands_alone(food: Mention, home: Clause, parsed: Parsed, gaps: set[int]) -> bool:
    """A list goes on into another clause only if that holds nothing else: 不吃鱼 虾 羊肉."""
    clause = next(c for c in parsed.clauses if food in c.mentions)
    named = {n for m in clause.with_role("thing") for n in range(m.start, m.end)}
    return clause is home or (gaps | named).issuperset(range(clause.start, clause.stop))


def listed(cue: Span, foods: Iterable[Mention], gaps: set[int]) -> list[Mention]:
    """Those that adjoin the cue, or one another. The nearest comes first."""
    start, end = cue
    found = []
    for food in foods:
        if gaps.issuperset((*range(end, food.start), *range(food.end, start))):
            start, end = min(start, food.start), max(end, food.end)
            found.append(food)
    return found


def is_meant(end: int, clause: Clause, parsed: Parsed) -> bool:
    """Neither 不吃肉行吗 nor 为什么不能吃鱼 is a dislike, though 不吃鱼吃什么 is."""
    asked_before = any(aspect.start < end for aspect in clause.with_role("aspect"))
    is_only_asked = clause.is_question and (asked_before or clause.stop - end <= 1)
    return not (is_only_asked or parsed.says(CONSEQUENCE, end, min(end + 2, clause.stop)))
