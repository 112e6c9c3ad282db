"""JSON Schemas of a pack's files, generated from the models that validate them."""

from typing import Any

from pydantic import Field, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from kgbot.pack.files.draft import ENTRY_SECTIONS, LISTED
from kgbot.pack.files.entries import (
    WORD_SECTIONS,
    CardEntry,
    CaseEntry,
    Manifest,
    MinedWord,
    Several,
    Strict,
    Text,
    TextEntry,
)

SCALAR = {"type": ["string", "number", "boolean"]}  # kgbot reads every scalar as text
HINTS = {
    "amend": "true：只改写出来的几项，其余照内置的",
    "based_on": "内置条目当时的指纹；kgbot show 和 kgbot check 会给出",
    "override": "true：整条替换内置的同名条目",
    "id": "规则或问答卡的名称，不能重复",
    "title": "一句话说明这条规则管什么",
    "for": "规则针对的东西，如 {食物: 问到的 食物}",
    "when": "每一条都成立才用这条规则，如：患有 痛风",
    "any": "至少一条成立才用这条规则",
    "unless": "有一条成立就不用这条规则",
    "urgency": "routine 一般；see_doctor 几天内就医；act_now 马上处理；emergency 急救",
    "overrides": "这条规则说话时，哪些规则不说",
    "each": "逐个看一张清单里的东西，如 {项: 异常的化验}",
    "of": "这张清单属于哪样东西，以后写成“它.清单名”",
    "rank": "排先后用的数，大的在前",
    "take": "只留前几个",
    "skip": "跳过前几个，到头以后从头再数",
    "sections": "栏目：一份完整答复里的一段、一张清单或一张表",
    "heading": "栏目的标题",
    "layout": "prose 连成一段；list 逐条编号；table 表格",
    "gathers": "这些规则也当作本栏目里的一行",
    "recap": "true：患者追问时再说一遍",
    "shows": "这条规则说完以后，显示这些栏目",
    "in_place_of": "只在这些规则或问答卡要回答时才试，并代替它们",
    "beside": "这些危险规则说完以后，栏目照常显示",
    "in": "这条规则是哪个栏目里的一行",
    "cells": "这一行在表格里的各格",
    "choices": "页面上点一下就能发的回答",
    "then": "回复的各段",
    "first_aid": "急救措施，最先说",
    "verdict": "结论",
    "reason": "原因",
    "caution": "提醒；几条规则的提醒都会说",
    "next_step": "下一步做什么",
    "question": "追问患者的话",
    "cards": "问答卡：一个问题、它的各种问法和回答",
    "wordings": "患者的各种问法；amend 时加在原有的问法后面",
    "not": "看着像、但不该由这张卡回答的问法",
    "say": "回答；写在 cases 里，就取代原来的回答",
    "cases": "因人而异的说法，用第一种符合的",
    "add": "接在回答后面的话",
    "then_ask": "追问患者的话",
    "attention": "关注规则：哪些患者要列入需要关注的名单",
    "why": "名单上写给医护人员看的理由",
    "evidence": "处理过以后，这些有了新的才再列出来",
    "dangers": "逐个看对话里出现过的这一级危险情况",
    "relatives": "true：档案里的家人也看",
    "source": "出处，写 sources 里的名称；核对过原文的，后面加“#章节”",
    "examples": "例句，kgbot test 会逐句核对",
    "fires": "应该用上规则",
    "silent": "不该用上规则",
    "says": "回复里要有的话",
    "never": "回复里不能有的话",
    "patient": "患者说的一句话",
    "value": "数值，不带单位",
    "is": "它属于哪一类",
    "words": "患者的叫法",
    "sounds": "写成同音字、拼音，或中间夹了表情，也要认出来的词",
    "pinyin": "只在写成拼音时才认的词",
    "respell": "标准的词: 它的英文、方言或表情写法",
    "doubtful": "标准的词: 本身也是常用词的错写，有旁证才改读",
    "meanings": "一个意思: 它的各种说法，用空格隔开；只用来匹配本机构的问答卡",
    "disable": "停用内置的问答卡、规则、禁令或说法",
    "waive": "不再要求按危险处理的内置例句，和理由",
}

CARD_HINTS = {
    "question": "这张卡回答的问题，会作为选项给患者看",
    "about": "问题里必须说到的名称；“甲、乙”表示其中一个",
    "attach_to": "这些规则或问答卡说完以后，再补上这张卡的回答",
}


class AsWritten(GenerateJsonSchema):
    """Allows the short forms that the loader accepts, and explains keys in Chinese."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | SCALAR

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        full = super().function_before_schema(schema)
        if "items" in full:  # one item may stand for a list of one
            return {"anyOf": [full, full["items"]]}
        return {"anyOf": [full, SCALAR, {"type": "array", "items": SCALAR}]}  # an example's turns

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        full = super().model_schema(schema)
        full.pop("description", None)
        keys = full["properties"]
        hints = HINTS | CARD_HINTS if schema["cls"] in (CardEntry, CaseEntry) else HINTS
        for key in keys.keys() & hints:
            keys[key]["description"] = hints[key]
        if "amend" in keys and "required" in full:
            amending = {"properties": {"amend": {"const": True}}, "required": ["amend"]}
            full |= {"if": amending, "else": {"required": full.pop("required")}}
        return full

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


class Disabled(Strict):
    rules: Several[Text] | None = None
    cards: Several[Text] | None = None
    vetoes: Several[Text] | None = None
    words: Several[Text] | None = None
    attention: Several[Text] | None = None


def manifest_schema() -> JsonSchemaValue:
    return Manifest.model_json_schema(schema_generator=AsWritten)


def file_schema() -> JsonSchemaValue:
    """Of any YAML file in `ontology/`, `lexicons/` or `rules/`."""
    shapes: dict[str, Any] = dict.fromkeys(WORD_SECTIONS, dict[str, Several[Text | MinedWord]])
    for section, model in ENTRY_SECTIONS.items():
        entry: Any = model | str if model is TextEntry else model
        shapes[section] = list[entry] if section in LISTED else dict[str, entry]
    fields: dict[str, Any] = {
        f"{section}_": (shape | None, Field(None, alias=section))
        for section, shape in (shapes | {"disable": Disabled}).items()
    }
    file = create_model("kgbot", __base__=Strict, **fields)
    return file.model_json_schema(schema_generator=AsWritten)
