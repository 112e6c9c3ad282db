"""Show what a pack ten times the size costs to compile, to load and on each turn.

    python -m benchmarks.scaling

The built-in pack is grown with made-up foods, drugs and symptoms, their patterns and their rules.
Prints processor time. For long messages and long conversations, see growth.py.
"""

import io
import json
import random
import time
from collections.abc import Iterator
from statistics import median

from kgbot.authoring.examples import NOON, all_examples
from kgbot.bot import Bot
from kgbot.pack.layers import Layer, builtin_layers, clinic_layers
from kgbot.pack.loader import builtin_pack, collector_paused, compile_layers
from kgbot.pack.model import Pack
from kgbot.pack.storing.encoding import read_pack, write_pack

SIZES = (1, 3, 10)
PER_FILE = 200  # topics, each of which has three concepts, six patterns and a rule
EVERY = 5  # one in so many of the rules' examples is timed


def made_up_names(pack: Pack) -> Iterator[str]:
    """Of the lexicon's own characters, so that they crowd its indexes as real names would."""
    characters = [c for name in sorted(pack.lexicon.names) for c in name if "一" <= c <= "鿿"]
    characters = [c for c in characters if c not in pack.lexicon.numerals.digits]
    draw, taken = random.Random(0), {*dict(pack.lexicon.spellings.each()), *pack.ontology.concepts}
    while True:
        if (name := "".join(draw.choices(characters, k=4))) not in taken:
            taken.add(name)
            yield name


def topic(number: int, names: Iterator[str]) -> tuple[dict, dict, dict]:
    food, drug, sign, a, b, c, d, e, f = (next(names) for _ in range(9))
    concepts = {food: {"is": "水果"}, drug: {"is": "药物"}, sign: {"is": "一过性症状"}}
    words = {
        food: [f"({a}|{b})[干|汁]"],
        drug: [f"{c}[片|胶囊]"],
        sign: [sign, f"<部位>~({d}|{e})", f"({d}|{f})~(疼|难受)", f"(吃了|饭后)~{f}", f"^{e}[了]$"],
    }
    conditions = (
        {"for": {"它": f"问到的 {food}"}, "when": "问 能否、多少", "unless": "有 怀孕"},
        {"for": {"它": f"涉及的 {drug}"}, "any": [f"正在 {sign}", f"提到 {food} 且 有 {drug}"]},
        {"for": {"读数": "报告的 血糖"}, "when": [f"正在 {sign}", "读数 < 低血糖界值"]},
    )
    rule = {
        "id": f"made_up.n{number}",
        "title": sign,
        **conditions[number % len(conditions)],
        "then": {"verdict": f"{food}和{drug}的事，请{{{{ 患者 }}}}问医生。" * 3},
        "source": "general-medicine",
        "examples": {"fires": [f"{food}能吃吗", f"{sign}，在吃{drug}，血糖3.2"], "silent": [a]},
    }
    return concepts, words, rule


def grown(times: int) -> list[Layer]:
    if times == 1:
        return list(builtin_layers())
    pack, files = builtin_pack(), {"pack.yaml": b"format: 2\nname: grown\n"}
    names = made_up_names(pack)
    for first in range(0, (times - 1) * len(pack.rulebook.rules), PER_FILE):
        concepts, words, rules = {}, {}, []
        for number in range(first, first + PER_FILE):
            its_concepts, its_words, rule = topic(number, names)
            concepts |= its_concepts
            words |= its_words
            rules.append(rule)
        content = {"concepts": concepts, "words": words, "rules": rules}
        files[f"rules/{first}.yaml"] = json.dumps(content, ensure_ascii=False, indent=1).encode()
    return clinic_layers("grown", files)


def turn_ms(bot: Bot, texts: list[str]) -> float:
    times = []
    for text in texts:
        start = time.process_time()
        bot.conversation().say(text, NOON)
        times.append(time.process_time() - start)
    return median(times) * 1000


def main() -> None:
    texts = [example.turns[-1] for example in all_examples(builtin_pack())[::EVERY]]
    print("size  concepts  patterns   rules  compile s  load s  median turn ms")
    for times in SIZES:
        layers = grown(times)
        with collector_paused():
            start = time.process_time()
            pack = compile_layers(layers)
            compiling = time.process_time() - start
            beneath, stored = io.BytesIO(), io.BytesIO()
            write_pack(beneath, builtin_pack())
            write_pack(stored, pack, builtin_pack())
            beneath.seek(0)
            stored.seek(0)
            start = time.process_time()
            base = read_pack(beneath, builtin_pack)
            bot = Bot(read_pack(stored, lambda base=base: base) if times > 1 else base)
            bot.conversation().say("你好", NOON)
            loading = time.process_time() - start
        counts = len(pack.ontology.concepts), len(pack.lexicon.patterns), len(pack.rulebook.rules)
        turn = min(turn_ms(bot, texts) for _ in range(3))
        row = "{:4}{:10}{:10}{:8}{:11.1f}{:8.2f}{:16.2f}"
        print(row.format(times, *counts, compiling, loading, turn), flush=True)


if __name__ == "__main__":
    main()
