"""Set and clear a patient's own targets, within the pack's bounds."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from datetime import date, timedelta

from sqlalchemy import Connection, delete

from kgbot.dialogue.decide.lookup import Lookups
from kgbot.dialogue.decide.values import Interval, interval_of, shown
from kgbot.dialogue.remember.recall import lookups_for
from kgbot.nlu.parsed import SPEAKER
from kgbot.pack.folding import fold_word
from kgbot.pack.problems import not_found
from kgbot.pack.record_model import OwnTarget
from kgbot.records.errors import RecordError
from kgbot.records.health.ageing import Profile
from kgbot.records.health.entries import SetTarget
from kgbot.records.health.tallies import forget_tallies
from kgbot.records.patients import log_access
from kgbot.records.record_tables import own_targets, upsert

Written = float | str | None  # a figure or an ISO day; nothing clears the target


@dataclass(frozen=True)
class Standing:
    """One of the pack's targets, as it stands for this patient."""

    name: str
    unit: str
    usual: float | None  # the tables' figure
    least: float | date
    most: float | date
    own: SetTarget | None
    in_force: bool  # false if `own` was set for another situation, or is now out of bounds


def lookups_with(profile: Profile, targets: Iterable[SetTarget]) -> Lookups:
    facts = Profile(profile.pack, profile.items.values(), profile.now, targets).facts()
    return lookups_for(profile.pack, SPEAKER, facts, profile.now.timestamp())


def standings(profile: Profile) -> list[Standing]:
    usual, lookups = lookups_with(profile, ()), lookups_with(profile, profile.targets.values())
    found = []
    for name, target in profile.pack.record.targets.items():
        own, figure = profile.targets.get(name), figure_of(usual, target)
        in_force = bool(lookups.own_target(target) if target.replaces else own)
        least, most = ends(profile, target, lookups.bounds(target))
        found.append(Standing(name, target.unit, figure, least, most, own, in_force))
    return found


def figure_of(lookups: Lookups, target: OwnTarget) -> float | None:
    found = interval_of(lookups.named(target.replaces, []))
    return found.low if found else None


def ends(profile: Profile, target: OwnTarget, bounds: Interval) -> list[float | date]:
    today = profile.now.date()
    return [n if target.replaces else today + timedelta(days=n) for n in (bounds.low, bounds.high)]


def set_targets(
    connection: Connection,
    patient: int,
    profile: Profile,
    clinician: str,
    changes: Mapping[str, Written],
) -> None:
    """All or none. It commits, together with an entry in the patient's access log."""
    known, lookups = profile.pack.record.targets, lookups_with(profile, ())
    new: dict[str, SetTarget] = {}
    for name, written in changes.items():
        if name not in known:
            raise RecordError(not_found("可以设定的目标", name, known))
        if written not in (None, ""):
            target, situation = known[name], lookups.situation(known[name])
            value, day = read(target, str(written))
            new[name] = SetTarget(name, value, target.unit, day, situation, clinician, profile.now)
    kept = [own for name, own in profile.targets.items() if name not in changes]
    check(profile, kept, new)
    cleared = [name for name in changes if name in profile.targets and name not in new]
    of_patient = own_targets.c.patient_id == patient
    connection.execute(delete(own_targets).where(of_patient, own_targets.c.concept.in_(cleared)))
    for row in map(asdict, new.values()):
        insert = upsert(connection.dialect.name, own_targets).values(patient_id=patient, **row)
        connection.execute(insert.on_conflict_do_update(own_targets.primary_key, set_=row))
    if news := [*map(in_words, new.values()), *(f"取消{name}" for name in cleared)]:
        forget_tallies(connection, patient)
        log_access(connection, clinician, patient, "；".join(news))


def read(target: OwnTarget, text: str) -> tuple[float | None, date | None]:
    try:
        if target.replaces:
            return round(float(fold_word({"。": "."}, text)), 1), None
        return None, date.fromisoformat(text)
    except ValueError:
        shape = "数字" if target.replaces else "“年-月-日”"
        raise RecordError(f"请用{shape}填写{target.concept}") from None


def check(profile: Profile, kept: list[SetTarget], new: Mapping[str, SetTarget]) -> None:
    """Each new one is within its bounds, and puts no other target outside its own."""
    before = lookups_with(profile, profile.targets.values())
    after = lookups_with(profile, [*kept, *new.values()])
    for name, target in profile.pack.record.targets.items():
        least, most = ends(profile, target, bounds := after.bounds(target))
        allowed = f"{text_of(least)}～{text_of(most)} {target.unit}".strip()
        if own := new.get(name):
            figure = (own.day - profile.now.date()).days if own.day else own.value
            if not is_within(figure, bounds):
                why = "目标不能碰到危险的界线，上下限也不能颠倒。" * bool(target.replaces)
                raise RecordError(f"{name}只能定在 {allowed} 之间。{why}")
            continue
        figure = figure_of(before if any(own.concept == name for own in kept) else after, target)
        if is_within(figure, before.bounds(target)) and not is_within(figure, bounds):
            raise RecordError(f"这样定的话，{name}也要一起改到 {allowed} 之间。")


def is_within(figure: float | None, bounds: Interval) -> bool:
    return figure is not None and bounds.low <= figure <= bounds.high


def text_of(value: float | date | None) -> str:
    return shown(value) if isinstance(value, float) else str(value)


def in_words(own: SetTarget) -> str:
    return f"设定{own.concept} {text_of(own.day or own.value)} {own.unit}".strip()
