"""Show that time grows no faster than the input: long messages, and a long conversation.

    python -m benchmarks.growth

Prints processor microseconds for each character, which should not rise with the length.
"""

import time
from itertools import cycle, islice

import msgspec

import kgbot
from kgbot.authoring.examples import NOON, all_examples
from kgbot.dialogue.turn import MAX_MESSAGE

LENGTHS = (MAX_MESSAGE // 100, MAX_MESSAGE // 10, MAX_MESSAGE)
TURNS, STRETCH = 1000, 200
REPEATED = (
    *("7", "七", "3.", "1-", "a", " ", "，", "？", "😭", "\ufdfa", "不", "疼", "胸口", "血糖"),
    *(
        "胸口疼",
        "没有头晕、",
        "血糖3.2，",
        "头晕，好了，",
        "头晕，那是去年的事，",
        "头晕，先问问，",
    ),
    *(
        "电视剧里头晕，",
        "说错了是血糖5，",
        "我妈头晕，我头晕，",
        "苹果能吃吗",
        "去年头晕，",
        "头晕。苹果。",
    ),
)


def shapes(bot: kgbot.Bot) -> dict[str, str]:
    concepts = bot.pack.ontology.concepts.values()
    named = {
        role: [concept.name for concept in concepts if concept.role == role and concept.named]
        for role in ("treatment", "thing", "finding")
    }
    return {
        "examples": "。".join(example.turns[-1] for example in all_examples(bot.pack)),
        "readings": "".join(f"空腹{4 + n % 97 / 10:.1f}，" for n in range(2000)),
        "drugs": "我在吃" + "、".join(named["treatment"]) + "，能一起吃吗？",
        "foods": "".join(f"{name}能吃吗？" for name in named["thing"]),
        "findings": "，".join(named["finding"]),
        **{repr(piece): piece for piece in REPEATED},
    }


def cost(bot: kgbot.Bot, piece: str, length: int) -> float:
    text, start = "".join(islice(cycle(piece), length)), time.process_time()
    if failure := bot.conversation().say(text, NOON).failure:
        raise SystemExit(f"{failure} on {text[:20]}")
    return (time.process_time() - start) / length * 1e6


def main() -> None:
    bot = kgbot.load()
    bot.conversation().say("这句话用来建好索引")
    print(*(f"{length:>7}" for length in LENGTHS), "characters")
    for name, piece in shapes(bot).items():
        print(*(f"{cost(bot, piece, length):7.0f}" for length in LENGTHS), name, flush=True)
    chat, examples = bot.conversation(), all_examples(bot.pack)
    texts = cycle(example.turns[-1] for n in range(17) for example in examples[n::17])
    for last in range(STRETCH, TURNS + 1, STRETCH):
        start = time.process_time()
        for text in islice(texts, STRETCH):
            chat.say(text, NOON)
        each = (time.process_time() - start) / STRETCH * 1000
        print(f"to turn {last}: {each:.1f} ms each, state {len(msgspec.json.encode(chat.state))} B")


if __name__ == "__main__":
    main()
