# yaml-language-server: $schema=../schemas/knowledge.json
# 出处。规则、界值和食物的 source 写这里的名称，患者问“为什么”时会看到 citation。
# 哪一条核对过原文，就在它的 source 后面加上章节，如 source: 本院#第三章。
# 其余的按这里的 status 显示：unverified（未核对原文）、second_hand（只核对过转引）
# 或 convention（非临床内容）。
sources:
  本院:
    citation: 本机构的诊疗常规
    status: unverified
