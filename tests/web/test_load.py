"""A small run of the load benchmark, for its checks and not its timings."""

from benchmarks.load import everyday_texts, measure


def test_two_workers_killed_mid_load_lose_double_and_cross_nothing(bot, database_url, tmp_path):
    texts, log = everyday_texts(), tmp_path / "log"
    report = measure(database_url, log, texts, count=12, seconds=2, workers=2, kill=True)
    assert report["stored_turns"] > 0
    assert report["in_flight"] == 12
    assert report["faults"] == {"errors": 0, "lost": 0, "doubled": 0, "crossed": 0}
