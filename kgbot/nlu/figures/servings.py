"""Give each food of a meal its portion, and mark the items that the pack does not know."""

from bisect import bisect_left
from itertools import groupby
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from kgbot.nlu.figures.numbers import Number
from kgbot.nlu.figures.portions import PortionReader, Said
from kgbot.nlu.figures.surroundings import Surroundings
from kgbot.nlu.parsed import Mention, Portion
from kgbot.nlu.text import Span, contains, places
from kgbot.pack.model import Pack

JOINERS = "<并列的吃食>"  # 和, 加
LINKS = "<连到份量>"  # what may stand between a name and the portion after it: 吃了, 大概
EACH = "<每份>"  # the weight after it is of one piece
LONGEST_MODIFIER = 6  # characters between a portion and the name after it: 一碗自己煮的面条
NAME_LENGTHS = range(2, 11)
TOUCHING, SPACED, PARTED, UNRELATED = range(4)
START = attrgetter("start")


class Item(Struct, eq=False):
    """One thing that is served: a food, or a dish that is named by several."""

    start: int
    end: int
    mentions: list[Mention]  # the last is the dish itself
    portions: list[Said] = []


def attach_portions(around: Surroundings, pack: Pack, reader: PortionReader) -> None:
    parsed, kind = around.parsed, pack.settings.served
    foods = [mention for mention in parsed.mentions if kind in mention.concept.kinds]
    if foods:
        Servings(around, pack, foods, list(reader.read(parsed))).attach()
    elif parsed.expected.serving and (said := next(reader.read(parsed), None)):
        rest = set(range(len(around.text))) - around.known - set(range(said.start, said.end))
        if not said.is_bare and rest <= parsed.places_of(LINKS):
            parsed.lone_portion = said.portion, said.grams


class Servings:
    def __init__(
        self, around: Surroundings, pack: Pack, foods: list[Mention], portions: list[Said]
    ) -> None:
        self.around, self.parsed, self.text, self.pack = around, around.parsed, around.text, pack
        self.joiners, self.links = self.parsed.places_of(JOINERS), self.parsed.places_of(LINKS)
        self.items = self.dishes(foods)
        starts, ends = {item.start for item in self.items}, {item.end for item in self.items}
        drugs = {drug.start for line in around.drugs for drug in line}  # 两片二甲双胍
        self.portions = [
            said
            for said in portions
            if (said.end not in drugs or around.is_spaced(said.end))
            and (not said.is_bare or said.end in starts or self.is_a_tally(said, ends))
        ]
        self.items = sorted([*self.items, *self.strangers()], key=START)

    def is_a_tally(self, said: Said, ends: set[int]) -> bool:
        return said.start in ends and self.text[said.end - 1].isdigit()

    def dishes(self, foods: list[Mention]) -> list[Item]:
        """芹菜炒牛肉 and 猪肉饺子 are one item each."""
        kind = self.pack.settings.one_dish
        joints = [(m.start, m.end) for m in self.parsed.mentions if kind in m.concept.kinds]
        items: list[Item] = []
        for food in sorted(foods, key=START):
            last = items[-1] if items else None
            both = (last.end - 1, food.end) if last else (0, 0)
            if last and any(contains(joint, both) for joint in joints):
                last.end = food.end
                last.mentions.append(food)
            else:
                items.append(Item(food.start, food.end, [food]))
        for item in (item for item in items if item.mentions[1:]):  # the 汤 of 冬瓜虾仁汤
            item.end = max(end for start, end in joints if start < item.end <= end)
        return items

    def strangers(self) -> list[Item]:
        """Unread words that stand where a food would: after a portion, or in a list of foods."""
        parsed, signal = self.parsed, self.pack.ontology.concepts.get(self.pack.settings.unserved)
        counted = {place for said in self.portions for place in (said.start, said.end)}
        found = []
        for clause in parsed.clauses if signal else ():
            if not (clause.unknown or clause.unread):
                continue
            for span in self.leftovers(clause.start, clause.stop):
                start, end = span
                is_noun = any(a < end and start < b for a, b in clause.unknown)
                is_unread = is_noun or any(a < end and start < b for a, b in clause.unread)
                is_modifier = any(
                    0 <= item.start - end <= 1 and self.distance(end, item.start) == TOUCHING
                    for item in self.items
                )
                is_counted = any(
                    place in counted and not self.around.is_spaced(place) for place in span
                )
                is_item = (is_counted and is_unread) or (is_noun and self.is_listed(span))
                if signal and is_item and not is_modifier and end - start in NAME_LENGTHS:
                    mention = Mention((span,), signal.where, signal, portion=Portion())
                    clause.mentions.append(mention)
                    found.append(Item(start, end, [mention]))
        return found

    def leftovers(self, start: int, stop: int) -> list[Span]:
        """The stretches that nothing has read, without the link words at their ends."""
        parsed = self.parsed
        read: list[Said | Item | Number] = [*self.portions, *self.items, *parsed.numbers]
        known = self.joiners.union(places((part.start, part.end) for part in read))
        cues = (cue for clause in parsed.clauses for cue in clause.cues)
        pieces = (piece for match in (*parsed.mentions, *cues) for piece in match.pieces)
        known.update(places((a, b) for a, b in pieces if b - a > 1))  # not the 手 of 佛手酥
        runs = groupby(range(start, stop), lambda n: n in known or not self.text[n].isalpha())
        words = ([n for n in run if n not in self.links] for is_read, run in runs if not is_read)
        return [(word[0], word[-1] + 1) for word in words if word]

    def is_listed(self, span: Span) -> bool:
        """Whether only a mark or an "and" parts it from a food or a portion."""
        parts: list[Item | Said] = [*self.items, *self.portions]
        gaps = (
            range(part.end, span[0]) if part.start < span[0] else range(span[1], part.start)
            for part in parts
        )
        return any(all(n in self.joiners or not self.text[n].isalnum() for n in g) for g in gaps)

    def distance(self, end: int, start: int) -> int:
        gap = self.text[end:start]
        if not self.joiners.isdisjoint(range(end, start)) or set(gap) & set("。;!?\n+"):
            return UNRELATED
        if set(gap) & set(",、)"):
            return PARTED
        return SPACED if any(map(self.around.is_spaced, range(end, start + 1))) else TOUCHING

    def neighbours(self, said: Said) -> tuple[tuple[int, Item | None], tuple[int, Item | None]]:
        """The items before and after it, and how far each is."""
        index = bisect_left(self.items, said.start, key=START)
        before = self.items[index - 1] if index else None
        after = self.items[index] if index < len(self.items) else None
        back = ahead = UNRELATED
        amounts = self.links.union(places((other.start, other.end) for other in self.portions))
        if before and all(
            n in amounts or not self.text[n].isalnum() for n in range(before.end, said.start)
        ):
            back = self.distance(before.end, said.start)
        if after:
            between = [other for other in self.portions if said.end <= other.start < after.start]
            is_near = after.start - (between or [said])[-1].end <= LONGEST_MODIFIER
            if is_near and not (between and said.grams) and all(other.grams for other in between):
                ahead = self.distance(said.end, after.start)
        return (back, before), (ahead, after)

    def attach(self) -> None:
        """Between two items, a count goes back only if the run ends in one: 苹果一个香蕉两根."""
        sides = {said: self.neighbours(said) for said in self.portions}
        trailed: set[Item | None] = set()
        for (back, before), (ahead, after) in reversed(sides.values()):
            if back < ahead or (back == ahead != UNRELATED and after in trailed):
                trailed.add(before)
        for said, ((back, before), (ahead, after)) in sides.items():
            is_free = before is not None and not before.portions
            is_its_weight = bool(said.grams and before and before.end == said.start)
            is_likely = is_free and (before in trailed or is_its_weight)
            goes_back = back < ahead or (back == ahead and is_likely)
            if (item := before if goes_back else after) and min(back, ahead) != UNRELATED:
                item.portions.append(said)
        for item in self.items:
            self.serve(item)

    def serve(self, item: Item) -> None:
        *parts, dish = item.mentions
        name = self.parsed.text.quote(item.start, item.end) if parts else ""
        for part in parts:
            part.portion = Portion(dish=name, is_ingredient=True)
        count = next((said for said in item.portions if not said.grams), None)
        weight = next((said for said in item.portions if said.grams), None)
        if said := weight or count:
            dish.portion, dish.grams = replace(said.portion, dish=name), said.grams
        elif name:
            dish.portion = Portion(dish=name)
        if count and weight and weight.grams and self.is_of_each(count, weight, item):
            dish.grams = weight.grams * (count.portion.low + count.portion.high) / 2
            words = f"{count.portion.words}×{weight.portion.words}"
            dish.portion = replace(weight.portion, words=words, dish=name)
        for number in self.parsed.numbers:
            is_used = any(not s.is_bare and s.start <= number.start < s.end for s in item.portions)
            if number.is_open and is_used:
                number.kind = "count"

    def is_of_each(self, count: Said, weight: Said, item: Item) -> bool:
        """两个100克的馒头, and 两个馒头每个100克."""
        is_each = self.parsed.says(EACH, max(item.end, count.end), weight.start)
        return count.portion.high != 1 and (is_each or count.start < weight.start < item.start)
