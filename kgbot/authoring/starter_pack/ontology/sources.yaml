# yaml-language-server: $schema=../schemas/knowledge.json
# 出处。规则、界值和食物的 source 写这里的名称，患者问“为什么”时会看到 citation。
# status 可以是 confirmed（已核对原文）、second_hand（只核对过转引）、
# unverified（未核对原文）或 convention（非临床内容）。
sources:
  本院:
    citation: 本机构的诊疗常规
    status: unverified
