"""Building on the compiled built-in pack gives what compiling everything would."""

import pytest

from kgbot.pack.compiling.compiler import compile_pack
from kgbot.pack.layers import find_layers
from kgbot.pack.loader import compile_layers

ADDITIONS = """
    thresholds:
      低血糖界值: {amend: true, value: 4.2}
    concepts:
      黄粑: {is: 糯米}
      康糖宁片: {is: 二甲双胍}
    words:
      头晕: [<头>~(打转转|昏戳戳)]
      西瓜: [手机]
    facts:
      吃过黄粑: {when: 有 黄粑}
    rules:
      - id: food.local
        title: 本地点心
        when: [提到 黄粑, 有 吃过黄粑]
        then: {verdict: 少吃一点。}
        source: general-medicine
        examples: {fires: 吃了黄粑, silent: 你好}
"""
STUDY = """
    concepts:
      头晕: {is: 症状}
      水果: {is: 饮食, role: thing, whole: true}
      西瓜: {is: 水果}
    words:
      头晕: [头~(打转转|昏戳戳)]
      西瓜: [手机]
"""


def spelled_out(lexicon):
    """The patterns, with each set of spellings as its words, whatever the set is called."""
    sets = {}
    for word, names in lexicon.spellings.each():
        for name in names:
            sets.setdefault(name, set()).add(word)

    def words(step):
        return frozenset().union(*(sets.get(symbol, {symbol}) for symbol in step.symbols))

    return {(p.target, p.blocks, p.where, *map(words, p.steps)) for p in lexicon.patterns}


@pytest.mark.parametrize(
    ("extends", "text"),
    [("diabetes", ADDITIONS), ("language", STUDY)],
    ids=["diabetes", "language"],
)
def test_a_layer_compiles_alike_with_and_without_the_pack_beneath(make_pack, extends, text):
    layers = find_layers(make_pack({"rules/local.yaml": text}, extends))
    quick, whole = compile_layers(layers), compile_pack(layers)
    assert quick.ontology == whole.ontology
    assert quick.rulebook == whole.rulebook
    assert spelled_out(quick.lexicon) == spelled_out(whole.lexicon)
    for part in ("names", "respellings", "dictionary", "plain_words", "rare_characters"):
        assert getattr(quick.lexicon, part) == getattr(whole.lexicon, part), part
    assert quick.lexicon.names["手机"][0] == "西瓜"
