"""Every rule's examples, against the whole pack."""

from kgbot.authoring.examples import all_examples, failures


def test_rule_examples(bot):
    problems = failures(bot.reader, all_examples(bot.pack))
    assert "\n".join(map(str, problems)) == ""
