import pytest
from hypothesis import given
from hypothesis import strategies as st

from kgbot.authoring.editing.conflicts import MergeError
from kgbot.authoring.editing.merging import merge
from kgbot.pack.decoding import text_of

PATH = "rules/a.yaml"


def file(letters, encoding="utf-8"):
    return {PATH: "".join(f"{letter}\n" for letter in letters).encode(encoding)}


def merged(base, mine, theirs, choices=None):
    return text_of(merge(file(base), file(mine), file(theirs), choices or {})[PATH]).replace(
        "\n", ""
    )


def conflicts_of(base, mine, theirs, choices=None):
    with pytest.raises(MergeError) as refusal:
        merge(base, mine, theirs, choices or {})
    return refusal.value.conflicts


@pytest.mark.parametrize(
    ("mine", "theirs", "both"),
    [("Xbcd", "aYcd", "XYcd"), ("bcd", "abcdY", "bcdY"), ("aXcd", "aXcY", "aXcY")],
)
def test_changes_to_different_lines_are_both_kept(mine, theirs, both):
    assert merged("abcd", mine, theirs) == merged("abcd", theirs, mine) == both


@pytest.mark.parametrize(("choice", "kept"), [("mine", "X"), ("theirs", "Y"), ("both", "YX")])
def test_a_choice_settles_its_own_lines_only(choice, kept):
    (conflict,) = conflicts_of(file("abcde"), file("MbXde"), file("abYdT"))
    assert (conflict.line, conflict.mine, conflict.theirs) == (3, "X\n", "Y\n")
    assert merged("abcde", "MbXde", "abYdT", {conflict.id: choice}) == f"Mb{kept}dT"


def test_a_choice_does_not_hold_for_text_that_its_maker_never_saw():
    (seen,) = conflicts_of(file("a"), file("X"), file("Y"))
    assert conflicts_of(file("a"), file("X"), file("Z"), {seen.id: "mine"})


def test_deleting_a_file_that_another_changed_is_a_conflict():
    (conflict,) = conflicts_of(file("a"), {}, file("Y"))
    assert merge(file("a"), {}, file("Y"), {conflict.id: "mine"}) == {}
    assert merge(file("a"), {}, file("a"), {}) == {}


def test_saving_in_another_encoding_is_no_conflict():
    words = ["空腹血糖的目标", "餐后血糖的目标", "糖化血红蛋白的目标"]
    joined = merge(file(words), file(words, "gbk"), file([*words, "新的一行"]), {})
    assert text_of(joined[PATH]).split() == [*words, "新的一行"]


@given(st.text("abcX", max_size=8), st.text("abcY", max_size=8))
def test_no_added_line_is_lost_without_a_conflict(mine, theirs):
    try:
        joined = merged("abcab", mine, theirs)
    except MergeError as error:
        joined = merged("abcab", mine, theirs, {c.id: "both" for c in error.conflicts})
    assert (joined.count("X"), joined.count("Y")) == (mine.count("X"), theirs.count("Y"))
