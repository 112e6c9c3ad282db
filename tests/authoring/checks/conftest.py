import select
import socket
from types import SimpleNamespace

import pytest

from kgbot.authoring.checks import check
from kgbot.pack.layers import clinic_layers

CLINIC = {
    "pack.yaml": "format: 2\nname: clinic\nextends: language\n",
    "ontology/a.ttl": """\
@prefix : <urn:kgbot:> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
:GI a owl:DatatypeProperty ; rdfs:range xsd:decimal .
:成分 a owl:ObjectProperty ; :countsAs true .
""",
    "ontology/a.yaml": """\
concepts:
  食物: {is: 饮食, role: thing, whole: true}
  水果: {is: 食物}
  痛风: {is: 疾病}
  肾病: {is: 疾病}
  肾衰: {is: 肾病}
  化验: {is: 治疗, role: measure, whole: true}
  血糖:
    is: 化验
    units: {unit: mmol/L, from: 0.5, to: 50}
""",
    "ontology/a.csv": "name,is,GI,source\n苹果,水果,36,kgbot\n西瓜,水果,72,kgbot\n",
    "lexicons/a.yaml": "words:\n  西瓜: [寒瓜, 水瓜]\n  苹果: 林檎\n",
    "rules/a.yaml": """\
thresholds:
  偏低界值: {value: 3.9, unit: mmol/L, source: kgbot}

rules:
  - id: clinic.low
    title: 血糖偏低
    for: {读数: 报告的 血糖}
    when: [读数 < 偏低界值]
    urgency: see_doctor
    then:
      verdict: "血糖 {{ 读数 }} 偏低。"
    source: kgbot
    examples:
      fires: [血糖3.2]
      silent: [血糖6]

  - id: clinic.melon
    title: 问西瓜
    when:
      - 问到 西瓜
      - 有 痛风
    then:
      verdict: 少吃一点。
    source: kgbot
    examples: {fires: 痛风能吃西瓜吗, silent: 你好}
""",
}


@pytest.fixture
def clinic():
    """The files of a small faultless pack."""
    return dict(CLINIC)


@pytest.fixture
def checked():
    """Check a clinic's files, given as text or bytes."""

    def run(files, reasoner=False):
        saved = {n: c.encode() if isinstance(c, str) else c for n, c in files.items()}
        return check(clinic_layers("clinic", saved), reasoner=reasoner)

    return run


@pytest.fixture
def listener():
    """A port of our own on the loopback interface, which tells whether anything connected."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield SimpleNamespace(
            url=f"http://127.0.0.1:{server.getsockname()[1]}/",
            was_called=lambda: bool(select.select([server], [], [], 0)[0]),
        )
