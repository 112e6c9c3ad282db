"""Run every benchmark, one after another. Needs the `test` extra and a quiet machine.

python -m benchmarks CORPORA [--rasa PYTHON BASELINE_SCRIPT] [--postgresql URL] [--only NAME ...]
"""

import argparse
import subprocess
import sys

from sqlalchemy import create_engine

from kgbot.records.database import locate
from tests.support.databases import new_schema


def run(name: str, *arguments: str, label: str = "") -> int:
    print(f"\n== {name} {label}", flush=True)
    return subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *arguments])


def run_on_postgresql(url: str, name: str, *arguments: str) -> int:
    engine = create_engine(locate(url), isolation_level="AUTOCOMMIT")
    with engine.connect() as server, new_schema(server) as scratch:
        return run(name, *arguments, "--db", scratch, label="on PostgreSQL")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora")
    parser.add_argument("--rasa", nargs=2, metavar=("PYTHON", "BASELINE_SCRIPT"))
    parser.add_argument("--postgresql", metavar="URL", help="where scratch schemas may be made")
    parser.add_argument("--only", nargs="+", metavar="NAME")
    args = parser.parse_args()
    unstored = [
        ("speed", args.corpora, *(["--rasa", *args.rasa] if args.rasa else [])),
        ("programs", args.corpora),
        ("editing",),
        ("diff", args.corpora),
        ("growth",),
        ("scaling",),
        ("consult",),
    ]
    stored = [
        ("load", "--corpora", args.corpora),
        ("load", "--corpora", args.corpora, "--kill", "--seconds", "10"),
        ("importing",),
        ("record",),
        ("attention",),
        ("workbench",),
        ("publishing", args.corpora),
    ]
    statuses = []
    for job in (*unstored, *stored):
        if not args.only or job[0] in args.only:
            statuses.append(run(*job))
            if args.postgresql and job in stored:
                statuses.append(run_on_postgresql(args.postgresql, *job))
    return any(statuses)


if __name__ == "__main__":
    sys.exit(main())
