"""Every parser gives a result or its own clear error, whatever it is fed."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kgbot.authoring.examples import play
from kgbot.nlu.understanding import Reader
from kgbot.pack.compiling import conditions
from kgbot.pack.compiling.wording import WordingError, parse_wording
from kgbot.pack.layers import clinic_layers
from kgbot.pack.loader import compile_layers
from kgbot.pack.patterns import PatternError, parse_pattern
from kgbot.pack.problems import PackError


def made_of(pieces, joiner="", most=12):
    piece = st.one_of(*[st.sampled_from(pieces.split())] * 9, st.text(max_size=3))
    return st.lists(piece, max_size=most).map(joiner.join)


CONDITIONS = made_of(
    "有 没有 问到的 且 或 并非 可能 已知 是 属于 至少 项 、 ( ) < >= + - * / ^ "
    '头晕 突然的 的 药.成分 药. . 2 0 -1 1e999 nan ² ３ "字" "',
    " ",
)
WORDINGS = made_of(
    "{{ }} {% %} {# #} {{药}} {%if {%for {%endif%} {%endfor%} {%else%} {%set {%raw%} in not "
    "药 药.名称 | round( ) ( [ ] 1 1e999 > == , '字' - ~",
    " ",
)
PATTERNS = made_of("( ) [ ] | ~ ~~ ^ $ < > <胸> 疼 (疼|痛) [很] ～ 😭")
NUMBERS = made_of(
    "0 1 7 30 999999 . , : / - ~ 点 半 几 多 十 百 千 两 零 三 块 个 到 米 小时 mg/dl + LO ² ٣ ½ "
    "血糖 血压 体温 不到 以上"
)
FILES = {
    "pack.yaml": "format: 2\nname: clinic\nextends: language\n",
    "ontology/own.ttl": (
        "@prefix : <urn:kgbot:> .\n"
        "@prefix owl: <http://www.w3.org/2002/07/owl#> .\n"
        ":滋味 a owl:DatatypeProperty .\n"
    ),
    "ontology/own.yaml": (
        "sources:\n  own: {citation: 本院, status: unverified}\n"
        "concepts:\n  茶点: {is: 饮食, role: thing, lasts: 2天}\n"
        "  热度: {is: 问题, role: measure, units: {unit: 度, from: 30, to: 45}}\n"
    ),
    "ontology/own.csv": "name,is,words,source,滋味\n桃酥,茶点,核桃酥、酥饼,own,甜\n",
    "lexicons/own.yaml": "lists:\n  酥: (酥|饼)\nwords:\n  茶点: [点心, 桃~<酥>]\n",
    "rules/own.yaml": (
        "thresholds:\n  上限: {value: 38, unit: 度, source: own}\n"
        "rules:\n  - id: own.taste\n    title: 滋味\n    for: {物: 问到的 茶点}\n"
        "    unless: [热度 > 上限 / 2]\n    then: {verdict: '{{ 物 }}是{{ 物.滋味 }}的。'}\n"
        "    source: own\n    examples: {fires: 桃酥能吃吗, silent: [你好]}\n"
    ),
}
SLIPS = made_of(
    ": - , ， \" ' [ ] { } < > ( ) # & * ! | ? @ ^^ ; . \\ --- ~ null 0 -1 .inf 1e999 茶点 is: :a",
    most=2,
) | st.sampled_from(["\n", "  ", "\t", "\0", "\r", "\ufeff"])


def compiled(files):
    return compile_layers(clinic_layers("clinic", files))


@pytest.mark.parametrize("start", ["test", "expression", "selector"])
@given(CONDITIONS)
def test_conditions(start, text):
    with suppress(conditions.ConditionError):
        assert getattr(conditions, f"parse_{start}")(text) is not None


@given(WORDINGS)
def test_wording(text):
    with suppress(WordingError):
        assert parse_wording(text) is not None


@given(PATTERNS)
def test_patterns(text):
    with suppress(PatternError):
        assert all(parse_pattern(text, str.lower))


@given(NUMBERS)
def test_numbers(bot, text):
    reading = bot.reader.scanner.scan(text)
    for number in (number for clause in reading.clauses for number in clause.numbers):
        assert 0 <= number.start < number.end <= len(reading.text.folded)
        assert 0 <= number.low <= number.high
    assert not bot.conversation().say(text).failure


def test_the_pack_that_is_damaged_below_is_sound():
    pack = compiled({name: text.encode() for name, text in FILES.items()})
    assert play(Reader(pack), ["桃酥能吃吗"]).turn.reply == "桃酥是甜的。"


@settings(max_examples=25)
@given(
    st.sampled_from(sorted(FILES)), st.randoms(use_true_random=False), SLIPS | st.binary(max_size=3)
)
def test_a_damaged_pack_works_or_is_refused(name, random, slip):
    text = FILES[name]
    start = random.randrange(len(text))
    before, after = text[:start], text[start + random.choice([0, 0, 1, 3, 12]) :]
    damaged = before.encode() + (slip.encode() if isinstance(slip, str) else slip) + after.encode()
    with suppress(PackError):
        pack = compiled({file: text.encode() for file, text in FILES.items()} | {name: damaged})
        assert not play(Reader(pack), ["热度39，桃酥能吃吗"]).turn.failure
