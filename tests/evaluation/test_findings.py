from kgbot.research.learning.corpus import Labelled
from kgbot.research.scoring.findings import Miss, score_findings
from kgbot.research.scoring.scores import Score


def test_denied_findings_and_those_outside_the_label_set_do_not_count(bot):
    lines = [
        Labelled("头晕，恶心", frozenset(["头晕"])),
        Labelled("没有头晕", frozenset()),
        Labelled("头晕", frozenset(["咳嗽"])),
    ]
    report, misses = score_findings(bot, lines)
    assert (report.micro_f1, report.turn_accuracy) == (0.5, 0.667)
    assert report.labels == {"咳嗽": Score(0, 0, 0, 1), "头晕": Score(0.5, 1, 0.667, 1)}
    assert misses == [Miss("头晕", extra=["头晕"], missed=["咳嗽"])]
