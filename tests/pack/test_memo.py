from msgspec.structs import replace

from kgbot.pack.memo import per_pack


def test_a_result_is_kept_for_its_own_pack_alone(bot):
    calls = []

    @per_pack
    def labelled(pack, label):
        calls.append(pack.name)
        return f"{pack.name}:{label}"

    first = replace(bot.pack, name="甲")
    assert [labelled(first, "a"), labelled(first, "a")] == ["甲:a", "甲:a"]
    assert labelled(replace(first, name="乙"), "a") == "乙:a"
    assert calls == ["甲", "乙"]
