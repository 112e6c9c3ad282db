"""The whole rulebook as one printable page, for a clinician to read and sign."""

import re
from collections import Counter
from datetime import date
from itertools import groupby
from operator import attrgetter

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from kgbot.authoring.changes.edits import edits_between
from kgbot.authoring.examples import play
from kgbot.authoring.plain.describe import Describer
from kgbot.authoring.reviewing.plan import Planner
from kgbot.authoring.reviewing.reading_time import duration
from kgbot.authoring.signing import standing
from kgbot.nlu.understanding import Reader
from kgbot.pack.model import ROW, Pack

MARK = '<meta name="generator" content="kgbot">'  # tells a report from a file of the user's


def linked(sentence: str) -> Markup:
    """Each 「derived fact」 leads to its definition."""
    return Markup(re.sub("「(.+?)」", r'<a href="#「\1」">\g<0></a>', str(escape(sentence))))


def rulebook_html(pack: Pack, today: date, base: Pack | None = None) -> str:
    """`base` is the built-in pack beneath a clinic's, whose own edits are then listed."""
    describer, reader, book = Describer(pack), Reader(pack), pack.rulebook
    rules = [describer.rule(rule) for rule in pack.reviewable.values()]
    samples = {}
    for rule in (rule for rule in pack.reviewable.values() if not rule.card):
        example = next(example for example in rule.examples if example.fires)
        samples[rule.id] = play(reader, example.turns, example.record).turn.reply
    templates = Environment(
        loader=PackageLoader("kgbot.authoring.plain", ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {"linked": linked, "duration": duration}
    plan, concepts = Planner(pack).plan(standing(pack)), pack.ontology.concepts
    return templates.get_template("rulebook.html").render(
        mark=MARK,
        pack=pack,
        today=today,
        rules=rules,
        plan=plan,
        stages=[(name, list(groups)) for name, groups in groupby(plan.groups, attrgetter("stage"))],
        by_id={rule.id: rule for rule in rules},
        rows={ROW + name: describer.concept(concept) for name, concept in concepts.items()},
        defined=describer.definitions,
        samples=samples,
        cards=sum(rule.card is not None for rule in rules),
        reviews=Counter(rule.review.status for rule in rules),
        unverified=sum(any(s.status == "unverified" for s in rule.sources) for rule in rules),
        edits=edits_between(base, pack) if base else [],
        thresholds=[describer.threshold(limit) for limit in book.thresholds.values()],
        facts=describer.facts(),
        tables=[(name, list(rows)) for name, rows in groupby(describer.rows(), attrgetter("name"))],
        trends=describer.trends(),
        concerns=describer.concerns(),
        vetoes=describer.vetoes(),
        messages={name: describer.sentences.wording(text) for name, text in book.messages.items()},
    )
