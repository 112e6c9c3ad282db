"""Find every circle among things that depend on one another."""

from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

MAX_CYCLES = 20


def cycles(depends_on: Mapping[str, Iterable[str]]) -> Iterator[list[str]]:
    """Circles that share no member, each from a name back to that name."""
    left = dict(depends_on)
    for _ in range(MAX_CYCLES):
        try:
            TopologicalSorter(left).prepare()
        except CycleError as error:
            circle: list[str] = error.args[1][::-1]
            yield circle
            left = {name: others for name, others in left.items() if name not in circle}
        else:
            return
