"""The bits of the index must say just what the sets of needs say."""

from hypothesis import given
from hypothesis import strategies as st

from kgbot.dialogue.decide.need_index import need_index, with_what_it_reads
from kgbot.pack.needs import AFFIRMED, ASKED, NAMED, REPORTED, SAID, VALUED

MARKS = st.sets(st.sampled_from([NAMED, AFFIRMED, VALUED, SAID, ASKED, REPORTED])).map("".join)


@given(st.data())
def test_a_flag_is_set_just_when_every_need_is_met(bot, data):
    pack, index = bot.pack, need_index(bot.pack)
    rules = [rule for rule in pack.rulebook.rules.values() if rule.is_tried_by_itself]
    needed = sorted({key[1:] for rule in rules[::9] for need in rule.needs for key in need})
    told = data.draw(st.dictionaries(st.sampled_from(needed), MARKS, max_size=40))
    met, keys = 0, set()
    for name, marks in told.items():
        met |= index.met_by(name, marks)
        keys |= {mark + kind for mark in marks for kind in pack.ontology.concepts[name].kinds}
    flags = met + index.lowest

    def is_met(needs):
        return all(keys & need for need in needs)

    flagged = index.flagged_rules(flags & (index.of_asks | index.of_messages))
    assert flagged == [r for r in rules if is_met(with_what_it_reads(r))]
    for needs, place in index.flag_of.items():
        assert bool(flags >> place & 1) == is_met(needs)
