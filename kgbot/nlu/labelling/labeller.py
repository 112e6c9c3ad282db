"""Give an utterance its phrases, each phrase its act, and the turn its acts that hold none."""

from collections.abc import Callable
from heapq import nlargest
from operator import itemgetter

from kgbot.nlu.acts import Speaker, Understood
from kgbot.nlu.acts.model import ANSWERS
from kgbot.nlu.acts.phrases import Phrase
from kgbot.nlu.acts.plain import cued_asks, plain_acts, question_act
from kgbot.nlu.acts.summary import gathered
from kgbot.nlu.labelling.act_cues import ActCues
from kgbot.nlu.labelling.filling import Filler
from kgbot.nlu.labelling.lattice import Lattice
from kgbot.nlu.labelling.terms import term_of
from kgbot.nlu.labelling.weights import Weights
from kgbot.nlu.parsed import Parsed
from kgbot.pack.labelling import PHRASE_ACTS, SPANS, TERMS, TURN_ACTS, unpacked
from kgbot.pack.model import FILLED, Pack

Chances = dict[str, float]

QUESTION = "Ask"  # how the name of every asking act starts

# Chances, set by cross-validation on the training split.
LIKELY_ITEM = {"patient": 0.18, "doctor": 0.14}  # that a phrase, its slot and its act are all right
LIKELY_BARE_ACT = 0.25
LIKELY_BARE_QUESTION = 0.17  # these labels are many and rare, and their chances come out low
LIKELY_FILLED_ACT = 0.65
UNHEARD_OF = 0.01
TURN_SHARE = 0.3  # of the say in a phrase's act


class Labeller:
    def __init__(self, pack: Pack) -> None:
        tables = unpacked(pack.labelling)
        terms = tables.pop(TERMS, {})
        self.terms = {text: term_of(t.seen, t.votes, t.where) for text, t in terms.items()}
        spans, slots = tables.pop(SPANS, {}), sorted(pack.ontology.slots)
        self.filler = Filler(spans, slots) if spans and slots else None
        self.tables = {name: Weights(table) for name, table in tables.items() if table}

    def label(self, parsed: Parsed, speaker: Speaker) -> Understood:
        """With no weights for this speaker, the lexicons' own slots and acts are given."""
        lattice = Lattice(parsed, speaker)
        of_phrase = self.tables.get(lattice.speaker + PHRASE_ACTS)
        of_turn = self.tables.get(lattice.speaker + TURN_ACTS)
        if not (self.filler and of_phrase and of_turn and lattice.cells):
            return gathered(parsed, speaker, *plain_acts(parsed, speaker, cued_asks(parsed)))
        phrases = self.filler.phrases(lattice, self.terms)
        cues = ActCues(lattice)
        holders, others = sort_labels(of_turn.chances(cues.of_turn()))
        acts = {p: act_chances(of_phrase.shares(cues.of_phrase(p)), holders) for p in phrases}
        filled = worth_keeping(acts, holders, LIKELY_ITEM[speaker])
        bare = [label for label, chance in others.items() if chance > likely_bare(label)]
        last = parsed.clauses[-1]
        asked = question_act(last) if speaker == "patient" and last.is_question else ""
        if asked and not any(act.startswith(QUESTION) for act in (*filled.values(), *bare)):
            # The question that gets answered is shown as one, whatever the weights say.
            if asking := likeliest(acts, lambda act: act.startswith(QUESTION)):
                filled |= asking
            else:
                bare.append(asked)
        if not filled and not bare:
            bare = list(others)[:1]
        filled = {phrase: filled[phrase] for phrase in phrases if phrase in filled}
        return gathered(parsed, speaker, filled, with_one_answer(bare))


def sort_labels(chances: Chances) -> tuple[Chances, Chances]:
    """The acts that hold phrases, and the other labels, the likeliest first."""
    holders, others = {}, {}
    for label, chance in sorted(chances.items(), key=itemgetter(1), reverse=True):
        act, _, held = label.partition(":")
        if held == FILLED:
            holders[act] = chance
        else:
            others[label] = chance
    return holders, others


def act_chances(shares: Chances, holders: Chances) -> Chances:
    """Of a phrase's acts, by its own cues and by the turn's."""
    return {
        act: share ** (1 - TURN_SHARE) * holders.get(act, UNHEARD_OF) ** TURN_SHARE
        for act, share in shares.items()
    }


def likely_bare(label: str) -> float:
    return LIKELY_BARE_QUESTION if label.startswith(QUESTION) else LIKELY_BARE_ACT


def worth_keeping(
    acts: dict[Phrase, Chances], holders: Chances, likely: float
) -> dict[Phrase, str]:
    kept = {}
    for phrase, chances in acts.items():
        act = max(chances, key=chances.__getitem__)
        if phrase.chance * chances[act] > likely or phrase.is_value:
            kept[phrase] = act
    for act, chance in holders.items():
        if chance > LIKELY_FILLED_ACT and act not in kept.values():
            # The act is likely, though none of its phrases is.
            spare = {p: chances for p, chances in acts.items() if p not in kept}
            kept |= likeliest(spare, act.__eq__)
    return kept


def likeliest(acts: dict[Phrase, Chances], is_wanted: Callable[[str], bool]) -> dict[Phrase, str]:
    """The one phrase, if there is any, that is likeliest to have a wanted act."""
    items = [(p, act) for p, chances in acts.items() for act in chances if is_wanted(act)]
    return dict(nlargest(1, items, key=lambda item: item[0].chance * acts[item[0]][item[1]]))


def with_one_answer(labels: list[str]) -> list[str]:
    later_answers = [label for label in labels if label in ANSWERS][1:]
    return [label for label in labels if label not in later_answers]
