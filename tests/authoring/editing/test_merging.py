from copy import deepcopy

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kgbot.authoring.editing.conflicts import MergeError
from kgbot.authoring.editing.entry_writer import builtin_entry
from kgbot.authoring.editing.merging import merge
from kgbot.authoring.editing.outlines import outline_of
from kgbot.pack.decoding import text_of
from kgbot.pack.files.amending import LOCAL_SOURCE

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


def pack(**documents):
    """Each document in rules/NAME.yaml."""
    return {
        f"rules/{name}.yaml": (
            text
            if isinstance(text, str)
            else yaml.safe_dump(text, allow_unicode=True, sort_keys=False)
        ).encode()
        for name, text in documents.items()
    }


def data_of(files):
    return {path[6:-5]: yaml.safe_load(text_of(content)) for path, content in files.items()}


def joined(base, mine, theirs):
    """The same whoever comes second, but for the order of what both added."""
    one, other = merge(base, mine, theirs, {}), merge(base, theirs, mine, {})
    assert sorted(repr(data_of(one))) == sorted(repr(data_of(other)))
    return data_of(one)


def card(**fields):
    return {"cards": [{"id": "my.bus", "question": "班车几点开", "say": "七点。"} | fields]}


def amendment(name="talk.thanks", section="rules", **fields):
    return {section: [{"id": name, "amend": True, **fields}]}


def test_both_amend_one_rule_in_a_new_file_of_one_name():
    mine, theirs = (pack(a=amendment(then=then)) for then in ({"verdict": "甲"}, {"caution": "乙"}))
    assert joined({}, mine, theirs) == {"a": amendment(then={"verdict": "甲", "caution": "乙"})}


def test_amendments_in_two_files_become_one():
    mine, theirs = pack(a=amendment(then={"verdict": "甲"})), pack(b=amendment(title="乙"))
    assert data_of(merge({}, mine, theirs, {})) == {
        "b": amendment(title="乙", then={"verdict": "甲"})
    }


def test_an_amendment_is_carried_into_a_colleagues_replacement():
    whole = builtin_entry("rules", "talk.thanks").raw | {"override": True, "title": "乙"}
    mine, theirs = pack(a=amendment(then={"verdict": "甲"})), pack(b={"rules": [whole]})
    for sides in ((mine, theirs), (theirs, mine)):
        ((rule,),) = (file["rules"] for file in data_of(merge({}, *sides, {})).values())
        assert (rule["override"], rule["title"], rule["then"]["verdict"]) == (True, "乙", "甲")
        assert LOCAL_SOURCE in rule["source"]


def test_each_rewords_another_case_of_a_built_in_card():
    def reworded(*numbers):
        cases = deepcopy(builtin_entry("cards", "basics.cure").raw["cases"])
        for n in numbers:
            cases[n]["say"] = f"第 {n} 种。"
        return amendment("basics.cure", "cards", cases=cases)

    assert joined({}, pack(a=reworded(0)), pack(a=reworded(1))) == {"a": reworded(0, 1)}


def test_lists_that_both_add_to_keep_every_addition_and_no_removal():
    base, mine, theirs = (pack(a=card(wordings=list(w))) for w in ("甲乙", "乙丙", "甲乙丁丙"))
    assert joined(base, mine, theirs) == {"a": card(wordings=list("乙丁丙"))}
    mine, theirs = (pack(a={"words": {"红薯": [word]}}) for word in ("番葛", "地葛"))
    assert joined({}, mine, theirs) == {"a": {"words": {"红薯": ["地葛", "番葛"]}}}


def test_one_field_changed_by_both_is_the_only_choice_and_comments_stay():
    text = (
        "cards:\n  # 后勤给的\n  - {id: my.bus, question: 班车几点开, say: 七点。, source: 本院}\n"
    )
    mine = text.replace("七点。", "八点。, urgency: see_doctor") + "# 我的说明\n"
    theirs = "# 他的说明\n" + text.replace("七点。", "九点。").replace("本院", "后勤")
    sides = pack(a=text), pack(a=mine), pack(a=theirs)
    (conflict,) = conflicts_of(*sides)
    assert (conflict.field, conflict.line) == ("问答卡“班车几点开” · 回答", 3)
    assert (conflict.mine, conflict.theirs) == ("八点。", "九点。")
    assert conflicts_of(*sides, {conflict.id: "both"})
    for choice, say in (("mine", "八点。"), ("theirs", "九点。")):
        files = merge(*sides, {conflict.id: choice})
        assert data_of(files) == {"a": card(say=say, urgency="see_doctor", source="后勤")}
        assert all(note in text_of(files[PATH]) for note in ("后勤给的", "我的说明", "他的说明"))


def test_a_number_is_chosen_together_with_its_source():
    mine, theirs = (
        pack(a={"thresholds": {"老年界线": {"amend": True, "value": value, "source": source}}})
        for value, source in ((65, "甲"), (70, "乙"))
    )
    (conflict,) = conflicts_of({}, mine, theirs)
    assert data_of(merge({}, mine, theirs, {conflict.id: "mine"})) == data_of(mine)


def test_deleting_an_amendment_leaves_what_another_has_added_to_it():
    base = pack(a=amendment(then={"verdict": "甲"}))
    theirs = pack(a=amendment(then={"verdict": "甲", "caution": "乙"}))
    assert joined(base, {}, theirs) == {"a": amendment(then={"caution": "乙"})}


def test_deleting_a_card_that_another_has_changed_is_a_conflict():
    sides = pack(a=card()), {}, pack(a=card(say="八点。"))
    (conflict,) = conflicts_of(*sides)
    assert (conflict.mine, conflict.theirs) == (None, "问题：班车几点开\n回答：八点。")
    assert merge(*sides, {conflict.id: "mine"}) == {}
    assert merge(*sides, {conflict.id: "theirs"}) == sides[2]


def test_an_edit_follows_its_entry_into_a_renamed_file():
    assert joined(pack(a=card()), pack(b=card()), pack(a=card(say="八点。"))) == {
        "b": card(say="八点。")
    }


def test_a_deleted_source_stays_if_another_has_begun_to_cite_it():
    source = pack(s={"sources": {"须知": {"citation": "须知", "status": "unverified"}}})
    theirs = source | pack(a=card(source="须知#二"))
    assert merge(source, {}, theirs, {}) == theirs


TEXTS = st.sampled_from(
    ["原样", "", "7.0", "6.5", "true", "a: b # c", "两\n行\n", " 空格", "{{ 读数 }}"]
)


@given(
    st.dictionaries(st.sampled_from("abc"), TEXTS), st.dictionaries(st.sampled_from("xyz"), TEXTS)
)
def test_edits_of_different_fields_are_all_kept_to_the_letter(mine, theirs):
    sides = (pack(a=card(**{"a": "原样", "x": "原样"} | edits)) for edits in ({}, mine, theirs))
    (merged_card,) = outline_of(PATH, merge(*sides, {})[PATH])["cards"].values()
    assert merged_card == card(**{"a": "原样", "x": "原样"} | mine | theirs)["cards"][0]
