import io
import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from kgbot.pack.layers import find_layers
from kgbot.pack.loader import builtin_pack, compile_layers
from kgbot.pack.model import Where
from kgbot.pack.storing import patches
from kgbot.pack.storing.encoding import UnreadableError, read_pack, write_pack
from kgbot.pack.storing.patches import patch, patched
from kgbot.pack.storing.sharing import shared

OWN = """
    words:
      二甲双胍: [大白片片]
    rules:
      - id: food.aaa_local
        title: 本地点心
        when: 提到 西瓜
        then: {verdict: 少吃一点。}
        source: general-medicine
        examples: {fires: 吃了西瓜, silent: 你好}
"""
NAMES = st.sampled_from(["甲", "乙", "丙"])
VALUES = st.recursive(
    NAMES | st.none() | st.frozensets(NAMES),
    lambda inner: (
        st.lists(inner, max_size=3).map(tuple)
        | st.dictionaries(NAMES, inner)
        | st.builds(Where, inner, inner)
    ),
    max_leaves=6,
)


def test_equal_parts_become_one_and_numbers_keep_their_types():
    parts = ({"甲": Where("a", 1)}, {"甲": Where("a", 1)}, (1,), (1.0,), (True,))
    result = shared(parts)
    assert repr(result) == repr(parts)
    assert result[0] is result[1]


@given(VALUES, VALUES)
def test_a_patch_gives_back_the_new_value_in_its_order(old, new):
    with pytest.MonkeyPatch.context() as changed:
        changed.setattr(patches, "SMALL", 0)
        assert patches.is_alike(patched(old, patch(old, new)), new)
    assert not patches.is_alike({"甲": 1, "乙": 2}, {"乙": 2, "甲": 1})


def test_a_clinics_pack_is_a_small_patch_to_one_build_of_the_pack_beneath(make_pack):
    pack, file = compile_layers(find_layers(make_pack({"rules/own.yaml": OWN}))), io.BytesIO()
    write_pack(file, pack, builtin_pack())
    assert file.tell() < 500_000
    again = read_pack(io.BytesIO(file.getvalue()), builtin_pack)
    assert again == pack
    assert list(again.rulebook.rules) == list(pack.rulebook.rules)
    assert again.own_words.builtin_lexicon is builtin_pack().lexicon
    with pytest.raises(UnreadableError):
        read_pack(io.BytesIO(file.getvalue()), lambda: replace(builtin_pack(), build="another"))


def test_what_could_not_be_read_back_is_not_written():
    with pytest.raises(TypeError, match="Counter"):
        write_pack(io.BytesIO(), replace(builtin_pack(), name=Counter()))


@pytest.mark.parametrize("content", [b"", b"damaged", pickle.dumps(Where("a", 1))[:-3], b"N."])
def test_a_damaged_file_is_not_read(content):
    with pytest.raises(UnreadableError):
        read_pack(io.BytesIO(content), builtin_pack)


@pytest.mark.parametrize("called", [print, builtin_pack, UnreadableError])
def test_nothing_in_a_file_is_run(called):
    with pytest.raises(UnreadableError) as raised:
        read_pack(io.BytesIO(pickle.dumps(called)), builtin_pack)
    assert "no part of a pack" in str(raised.value.__cause__)
