"""Ordinary slips of a first-time author. Each must be reported at the line that she has to mend."""

import pytest

RULES, CONCEPTS, WORDS = "rules/a.yaml", "ontology/a.yaml", "lexicons/a.yaml"
TABLE, SCHEMA, MANIFEST = "ontology/a.csv", "ontology/a.ttl", "pack.yaml"

# The file, the right text, the slip, the code, and the line if it is not the first one changed.
MISTAKES = [
    (RULES, "title: 血糖偏低", "title：血糖偏低", "syntax"),
    (RULES, "title: 血糖偏低", "title:血糖偏低", "syntax"),
    (RULES, "    urgency: see_doctor", "     urgency: see_doctor", "syntax"),
    (RULES, "    urgency: see_doctor", "   urgency: see_doctor", "syntax"),
    (RULES, "    urgency: see_doctor", "\u3000\u3000urgency: see_doctor", "syntax"),
    (RULES, "[读数 < 偏低界值]", "[读数 < 偏低界值", "syntax"),
    (RULES, '偏低。"', "偏低。", "syntax"),
    (RULES, "value: 3.9,", "value: 3.9mmol/L,", "wrong-type"),
    (RULES, "value: 3.9,", "value: 3,9,", "unknown-key"),
    (RULES, "value: 3.9, unit: mmol/L", "value: 70, unit: mg/dL", "unit-mismatch"),
    (RULES, "读数 < 偏低界值", "读数 < 偏低值", "unknown-name"),
    (RULES, "读数 < 偏低界值", "读数小于偏低界值", "bad-condition"),
    (RULES, "urgency: see_doctor", "urgency: 紧急", "unknown-value"),
    (RULES, "{{ 读数 }}", "{{ 度数 }}", "unknown-name"),
    (RULES, "id: clinic.melon", "id: clinic.low", "repeated"),
    (RULES, "  - id: clinic.melon", "    id: clinic.melon", "repeated"),
    (WORDS, "西瓜: [寒瓜, 水瓜]", "西瓜: [寒瓜, 林檎]", "ambiguous-name", 3),
    (CONCEPTS, "{is: 食物}", "{is: 水果}", "cycle"),
    (TABLE, "苹果,水果,36", "苹果,水果,约36", "wrong-type"),
    (MANIFEST, "extends: language", "extend: language", "unknown-key"),
]
