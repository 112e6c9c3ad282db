"""Choose phrases, then their slots, then acts, each by the weights of its cues."""

from heapq import nlargest
from math import inf, sqrt

from kgbot.nlu.acts.cues import EDGE_FIELDS, SLOT_FIELDS, Cues
from kgbot.nlu.acts.model import ANSWERS
from kgbot.nlu.acts.phrases import Phrase, TermFinder, all_phrases, apart, is_denied, term_of
from kgbot.nlu.acts.plain import question_act
from kgbot.nlu.acts.table import Table, chance
from kgbot.pack.model import FILLED, Tallies

TERMS, EDGES, SLOTS = "槽位词", "取舍", "槽位"
CLAUSE, TURN = "分句", "整句"  # each follows the name of a speaker
FIELDS = {EDGES: EDGE_FIELDS, SLOTS: SLOT_FIELDS}
QUESTION = "Ask"  # how the name of every asking act starts

# The least that is worth acting on, set on held-out parts of the training split.
POSSIBLE_PHRASE = -13  # scores are log odds, in tenths
LIKELY_BARE_ACT = -12
LIKELY_FILLED_ACT = 5
LIKELY_SLOT = 0.16  # the chance that a phrase, its slot and its act are all right
SETTLED_SLOT = 0.7  # a term that fills one slot so often needs no further cue
UNHEARD_OF = -40


class Scales:
    def __init__(self, tallies: dict[str, Tallies]) -> None:
        terms = tallies.get(TERMS, {})
        self.finder = TermFinder({w: term_of(t.seen, t.votes, t.where) for w, t in terms.items()})
        self.tables = {
            name: Table(t, FIELDS.get(name, ())) for name, t in tallies.items() if name != TERMS
        }
        self.usable = {name for name, table in self.tables.items() if table.labels}

    def knows(self, speaker: str) -> bool:
        return self.usable >= {EDGES, SLOTS, speaker + CLAUSE, speaker + TURN}

    def weigh(self, cues: Cues) -> tuple[dict[Phrase, str], list[str]]:
        """The act of each phrase that is worth keeping, and the acts that hold no phrase."""
        chosen = self.choose(cues, self.phrases(cues))
        self.name_slots(cues, chosen)
        filled, bare = self.acts(cues, chosen)
        last = cues.parsed.clauses[-1]
        asks = cues.questions[-1] and not cues.is_doctor and last.is_question
        if asks and not any(act.startswith(QUESTION) for act in (*filled.values(), *bare)):
            # The question that gets answered is shown as one, whatever the weights say.
            asked = question_act(last)
            filled |= {phrase: asked for phrase in chosen if phrase.start >= last.start}
            bare = [asked]
        return {p: filled[p] for p in chosen if p in filled}, bare

    def phrases(self, cues: Cues) -> list[Phrase]:
        return all_phrases(cues.parsed, self.finder.find(cues.shape))

    def choose(self, cues: Cues, phrases: list[Phrase]) -> list[Phrase]:
        """The likeliest phrases that do not overlap. A measured value is never left out."""
        total, possible = self.tables[EDGES].total, []
        for phrase, seen in zip(phrases, cues.of_edges(phrases), strict=True):
            score = total(seen)
            if (score > POSSIBLE_PHRASE and not is_denied(phrase)) or phrase.is_value:
                phrase.chance = chance(score)
                possible.append(phrase)
        return apart(possible)

    def name_slots(self, cues: Cues, chosen: list[Phrase]) -> None:
        """A measured value stays in the slot of the measure that the answer was given for."""
        table = self.tables[SLOTS]
        for n, phrase in enumerate(chosen):
            if phrase.is_value:
                continue
            if phrase.term.share >= SETTLED_SLOT:
                phrase.slot = phrase.guess
            else:
                row, others = cues.of_slot(chosen, n)
                phrase.slot, share = table.best(table.scores(others, table.total(row)))
                phrase.chance *= share

    def acts(self, cues: Cues, chosen: list[Phrase]) -> tuple[dict[Phrase, str], list[str]]:
        filled = cues.by_clause(chosen)
        table = self.tables[cues.speaker + TURN]
        turn = table.scores(cues.of_turn(filled))
        holders, bare = sort_labels(table.above(turn, LIKELY_BARE_ACT))
        acts, kept = {}, {}
        for n, phrases in filled.items():
            if len(holders) == 1:  # with one likely act, the clauses need not be weighed
                ((act, score),), share = holders.items(), 1.0
            else:
                clauses = self.tables[cues.speaker + CLAUSE]
                act, share = clauses.best(clauses.scores(cues.of_clause(n, filled)))
                place = table.places.get(f"{act}:{FILLED}")
                score = UNHEARD_OF if place is None else turn[place]
            share = sqrt(share * chance(score))
            for phrase in phrases:
                acts[phrase] = act
                if phrase.chance * share > LIKELY_SLOT or phrase.is_value:
                    kept[phrase] = act
        for act, score in holders.items():
            if score > LIKELY_FILLED_ACT and act not in kept.values():
                # The act is likely, though none of its phrases is.
                own = [phrase for phrase in chosen if acts[phrase] == act]
                kept |= dict.fromkeys(nlargest(1, own, key=lambda phrase: phrase.chance), act)
        if not kept and not bare:
            bare = sort_labels(table.above(turn, -inf))[1][:1]
        return kept, bare


def sort_labels(likely: list[tuple[int, str]]) -> tuple[dict[str, int], list[str]]:
    """The acts that hold phrases, with their scores; and the others, with one answer at most."""
    holders: dict[str, int] = {}
    bare: list[str] = []
    for score, label in likely:
        act, _, held = label.partition(":")
        if held == FILLED:
            holders[act] = score
        elif label not in ANSWERS or set(bare).isdisjoint(ANSWERS):
            bare.append(label)
    return holders, bare
