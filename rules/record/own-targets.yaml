# What a clinician may set for one patient, in place of the tables' targets. The bounds keep every
# target clear of the danger limits, and follow those limits if a clinic moves them.
targets:
  空腹血糖目标下限:
    replaces: 空腹下限
    unit: mmol/L
    at_least: 低血糖界值
    at_most: 可定的空腹下限最高
    holds_while: 目标的处境
  空腹血糖目标上限:
    replaces: 空腹上限
    unit: mmol/L
    at_least: [排除低血糖的界值, 空腹下限 + 略超幅度]
    at_most: [可定的空腹上限最高, 孕育时空腹最宽, 查酮体界值 - 0.1]
    holds_while: 目标的处境
  餐后血糖目标上限:
    replaces: 餐后上限
    unit: mmol/L
    at_least: [可定的餐后上限最低, 空腹上限]
    at_most: [孕育时餐后最宽, 查酮体界值 - 0.1]
    holds_while: 目标的处境
  糖化目标上限:
    replaces: 糖化上限
    unit: "%"
    at_least: 孕期糖化目标上限
    at_most: [可定的糖化上限最高, 孕育时糖化最宽]
    holds_while: 目标的处境
  收缩压目标上限:
    replaces: 高压目标
    unit: mmHg
    at_least: 可定的高压目标最低
    at_most: [可定的高压目标最高, 孕育时高压最宽, 收缩压急症界值 - 1]
    holds_while: 目标的处境
  舒张压目标上限:
    replaces: 低压目标
    unit: mmHg
    at_least: 可定的低压目标最低
    at_most: [可定的低压目标最高, 孕育时低压最宽, 舒张压急症界值 - 1]
    holds_while: 目标的处境
  低密度目标上限:
    replaces: 低密度上限
    unit: mmol/L
    at_least: 可定的低密度上限最低
    at_most: 可定的低密度上限最高
    holds_while: 目标的处境
  下次复诊: {at_least: "0", at_most: 可约复诊的天数}

thresholds:
  可定的空腹下限最高: {value: 8, unit: mmol/L, source: kgbot-triage}
  可定的空腹上限最高: {value: 11, unit: mmol/L, source: kgbot-triage}
  可定的餐后上限最低: {value: 6, unit: mmol/L, source: kgbot-triage}
  可定的糖化上限最高: {value: 9, unit: "%", source: kgbot-triage}
  可定的高压目标最低: {value: 110, unit: mmHg, source: kgbot-triage}
  可定的高压目标最高: {value: 160, unit: mmHg, source: kgbot-triage}
  可定的低压目标最低: {value: 70, unit: mmHg, source: kgbot-triage}
  可定的低压目标最高: {value: 100, unit: mmHg, source: kgbot-triage}
  可定的低密度上限最低: {value: 1.0, unit: mmol/L, source: kgbot-triage}
  可定的低密度上限最高: {value: 3.4, unit: mmol/L, source: kgbot-triage}
  可约复诊的天数: {value: 366, unit: 天, source: kgbot}

messages:
  usual_targets: 医生定的目标不会让提醒变轻。按一般的标准，这是“{{ 名称 }}”，请这几天告诉医生。

facts:
  另定了血糖目标:
    any: [已知 空腹下限.设定人, 已知 空腹上限.设定人, 已知 餐后上限.设定人, 已知 糖化上限.设定人]
  另定了血压目标:
    any: [已知 高压目标.设定人, 已知 低压目标.设定人]
  按另定的目标:
    any: [有 另定了血糖目标、另定了血压目标, 已知 低密度上限.设定人]
  约好的复诊:
    for: {诊: 有的 下次复诊}

tables:
  # A target holds only in the situation for which it was set.
  定目标时的处境:
    gives: 目标的处境
    source: kgbot
    rows:
      - {when: 有 要按孕期的目标, then: '"孕期"'}
      - {when: 有 要按备孕的目标, then: '"备孕时"'}
      - {then: '"平时"'}
  孕育时最宽的目标:
    gives: [孕育时空腹最宽, 孕育时餐后最宽, 孕育时糖化最宽, 孕育时高压最宽, 孕育时低压最宽]
    source: kgbot-triage
    rows:
      - when: 目标的处境 != "平时"
        then: [成人空腹目标上限, 成人餐后目标上限, 成人糖化目标上限, 孕期和备孕高压目标上限, 孕期和备孕低压目标上限]
  目标是谁定的:
    gives: 目标的来历
    source: kgbot
    rows:
      - {when: 有 按另定的目标, then: '"没有注明的是一般的标准；要改目标，请找医生"'}
      - when: 有 空腹血糖目标下限、空腹血糖目标上限、餐后血糖目标上限、糖化目标上限、收缩压目标上限、舒张压目标上限、低密度目标上限
        then: '"情况变了，医生以前定的目标现在不适用，先按这个标准，并请医生重新定"'
      - {then: '"这是一般的标准；医生另有要求的，以医生说的为准"'}

rules:
  - id: record.targets
    title: 本人的各项控制目标
    when: 提到 问自己的目标
    act: Explanation
    answers: [提问]
    then:
      verdict: >-
        {{ 目标人群 }}的目标是：空腹、餐前 {{ 空腹下限 | round(1) }}～{{ 空腹上限 | round(1) }}{% if 空腹下限.设定人 or 空腹上限.设定人 %}（医生定的）{% endif %}，{{
        餐后的称呼 }}低于 {{ 餐后上限 | round(1) }} mmol/L{% if 餐后上限.设定人 %}（医生定的）{% endif %}；糖化低于 {{
        糖化上限 }}%{% if 糖化上限.设定人 %}（医生定的）{% endif %}{%
        if 高压目标.设定人 or 低压目标.设定人 %}；血压低于 {{ 高压目标 }}/{{ 低压目标 }} mmHg（医生定的）{% endif %}{%
        if 低密度上限.设定人 %}；低密度脂蛋白低于 {{ 低密度上限 }} mmol/L（医生定的）{% endif %}。
      reason: "{{ 目标的来历 }}。"
    source: cds-2024#第六章 综合控制目标
    examples:
      fires:
        - {turns: 我的目标是多少, says: [4.4～7.0, 一般的标准]}
        - {turns: 医生给我定的目标是什么, profile: [空腹血糖目标上限 8, 收缩压目标上限 140], says: [4.4～8.0（医生定的）, 140/80]}
        - {turns: [我怀孕20周了, 我的控制目标是什么], profile: 空腹血糖目标上限 8, says: ["5.3", 不适用], never: "8.0"}
      silent: [我的目标是每天饭后散步, 减重目标定多少合适]

  - id: record.next_visit
    title: 下次复诊的日子
    when: 提到 问下次复诊
    unless: 有 刚评估过 且 未知 约好的复诊
    act: Explanation
    answers: [提问]
    then:
      verdict: >-
        {% if 约好的复诊 %}医生约的复诊是 {{ 约好的复诊.原话 }}{% if 约好的复诊.第一个.几小时前 > 0 %}，已经过了；还没去的话，请尽快和门诊另约{% endif %}。{%
        else %}我这里没有记着复诊的日子，请看病历或问门诊。没有另约的，一般每 3 个月复诊一次。{% endif %}
      next_step: 有不舒服、低血糖或血糖持续偏高，就提前去。
    source: [kgbot, cds-2024]
    examples:
      fires:
        - {turns: 下次什么时候复诊, profile: 下次复诊 30, says: 医生约的复诊是, never: 已经过了}
        - {turns: 我的复诊时间是哪天, says: 没有记着}
      silent: [复诊要带什么, 多久复诊一次]
