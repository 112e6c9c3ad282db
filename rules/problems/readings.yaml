# A reading against this person's treatment target. Lows and crises belong to rules/danger.
facts:
  有近期读数:
    for: {读数: 报告的 血糖}
    when: 读数.几小时前 <= 近期读数界线
  有超标的读数:
    for: {读数: 提到的 血糖}
    when: 读数.时效 是 有效
    any: [读数 > 读数.读数上限, 读数.时段 是 血糖 且 读数 > 空腹上限]
  有可能超标的读数:
    for: {读数: 提到的 血糖}
    when: [读数.时效 是 有效, 可能 读数 > 读数.读数上限]

tables:
  # A newer reading supersedes an old one (从 18 降到 6.5).
  读数是否有效:
    for: 读数
    gives: 时效
    source: kgbot
    rows:
      - {when: [读数.几小时前 > 近期读数界线, 有 有近期读数], then: '"已被取代"'}
      - {then: '"有效"'}
  读数对照什么:
    for: 读数
    gives: 对照
    source: kgbot
    rows:
      - {when: 有 尚未确诊, then: '"诊断线"'}
      - {when: 读数.时效 是 有效, then: '"治疗目标"'}
      - {then: '"不再对照"'}
  # Under its lower limit, a reading is shown that limit.
  读数要对照的界线:
    for: 读数
    gives: [界线说法, 界线]
    source: kgbot
    rows:
      - {when: 读数 < 读数.读数下限, then: ['"目标是不低于"', 读数.读数下限]}
      - {then: [读数.目标说法, 读数.目标]}
  折合的说明:
    for: 读数
    gives: 折合
    source: kgbot
    rows:
      - {when: 读数.原单位 = "mg/dL", then: '"按 mg/dL 折合 "'}
      - {then: '""'}
  没说时点的评语:
    for: 读数
    gives: 不分时点的评语
    source: kgbot
    rows:
      - {when: [有 按1型对待, 读数 >= 餐后上限], then: '"偏高"'}
      - {when: [有 按1型对待, 读数 >= 空腹下限, 读数 <= 空腹上限], then: '"在目标范围内"'}
      - {when: [读数 >= 餐后上限, 读数 >= 空腹上限], then: '"不论空腹还是餐后都偏高"'}
      - {when: 读数 < 空腹下限, then: '"略低"'}
      - {when: 读数 <= 空腹上限, then: '"不论空腹还是餐后都达标"'}
      - {when: [读数 > 空腹上限, 读数 < 餐后上限], then: '"如果是空腹就偏高，是餐后 2 小时则达标"'}
      - {when: 读数 > 空腹上限, then: '"如果是空腹就偏高，是餐后 2 小时则在达标线上下"'}
      - {when: 读数 < 餐后上限, then: '"如果是空腹就在达标线上下，是餐后 2 小时则达标"'}
      - {then: '"不论空腹还是餐后都在达标线上下"'}
  要不要追问时点:
    for: 读数
    gives: 时点追问
    source: kgbot
    rows:
      - {when: 读数 <= 空腹上限 或 读数 >= 查酮体界值, then: '""'}
      - {then: '"这是空腹还是饭后测的？"'}
  达标但不正常的评语:
    for: 读数
    gives: 和正常人比
    source: kgbot
    rows:
      - {when: 读数 是 空腹、餐前, then: '"但比正常高一点"'}
      - {when: 读数.时段 是 血糖, then: '"对没有糖尿病的人，餐后测的算正常，空腹测的就略高"'}
      - {then: '"但比正常高"'}

rules:
  - id: reading.timed
    title: 知道时点的血糖，对照本人的目标
    for: {读数: 提到的 血糖}
    when: [读数.对照 是 治疗目标, 读数 >= 低血糖界值, 读数 是 时点]
    unless: 有 读数合着说
    about: 读数
    act: Explanation
    answers: [是否正常, 是否严重, 是什么, 正常范围]
    then:
      verdict: "{{ 读数.时段 }} {{ 读数.折合 }}{{ 读数 }} {{ 读数.达标情况 }}。{{ 特定人群 }}{{ 读数.界线说法 }} {{ 读数.界线 | round(1) }} mmol/L。"
    source: cds-2024#第六章 综合控制目标
    examples:
      fires:
        - {turns: 二型，空腹血糖7.8, says: [偏高, "7.0"]}
        - {turns: 空腹从17降到6.3了, says: 6.3 达标, never: [偏高, 酮症]}
        - {turns: 空腹8.6，能喝酒吗, says: [8.6 偏高, 酒]}
        - {turns: 孕28周，饭后一小时7.5, says: [达标, "7.8"]}
        - {turns: 糖尿病，空腹测出来144, says: 折合 8 偏高}
        - {turns: 二型，在备孕，空腹6.8, says: [略高, 3.9～6.5]}
        - {turns: 有糖尿病，打算要孩子，餐后两小时9.4, says: [偏高, "8.5"]}
        - {turns: 我是男的，二型，在备孕，空腹6.8, never: 备孕女性}
        - {turns: 我68岁，二型，睡前9.2, says: [偏高, 5.0～8.3]}
        - {turns: 我爸83岁，二型，餐后两小时10.6, says: [达标, "11.1"]}
      silent: [我有糖尿病家族史，空腹6.5是糖尿病吗, 体检空腹血糖6.4, 尿素氮7.8]

  - id: reading.untimed
    title: 没说时点的血糖，结论因时点而异就追问
    for: {读数: 提到的 血糖}
    when: [读数.对照 是 治疗目标, 读数 >= 低血糖界值, 读数.时段 是 血糖]
    unless: 有 读数合着说
    about: 读数
    act: Explanation
    asks: 时点
    answers: [是否正常, 是否严重, 是什么]
    then:
      verdict: 血糖 {{ 读数.折合 }}{{ 读数 }} {{ 读数.不分时点的评语 }}。{{ 目标人群 }}的目标是空腹 {{ 空腹下限 | round(1) }}～{{ 空腹上限 | round(1) }}，{{ 餐后的称呼 }}低于 {{ 餐后上限 | round(1) }} mmol/L。
      question: "{{ 读数.时点追问 }}"
    source: cds-2024#第六章 综合控制目标
    examples:
      fires:
        - {turns: 二型，血糖5.6正常吗, says: 达标, never: 还是饭后}
        - {turns: 血糖11.5高吗, says: 偏高}
        - {turns: 血糖8.6高吗, says: 空腹还是饭后}
        - 血糖8点多
      silent: [[血糖8.6高吗, 空腹的]]

  - id: reading.either
    title: 不知道是否确诊过，达标的数比正常人高
    for: {读数: 提到的 血糖}
    when: [有 不知是否确诊, 读数 >= 空腹下限, 读数 < 读数.读数上限]
    any: [问 是否正常、是否严重、怎么办、注意事项, 家人有 糖尿病 且 患者 = "我"]
    unless: [有 有超标的读数、是老人、读数合着说, 读数 是 餐后1小时、餐后3小时、睡前、夜间、随机, 读数.诊断区间 是 正常]
    about: 读数
    act: Explanation
    asks: 糖尿病
    overrides: [reading.timed, reading.untimed]
    answers: [是否正常, 是否严重, 是什么]
    then:
      verdict: >-
        {{ 读数.时段 }} {{ 读数.折合 }}{{ 读数 }} 对糖尿病人是达标的，{{ 读数.和正常人比 }}。正常是空腹低于 {{ 正常空腹上限 }}、餐后 2 小时低于
        {{ 正常餐后上限 }}；{{ 目标人群 }}的目标是空腹 {{ 空腹下限 | round(1) }}～{{ 空腹上限 | round(1) }}，{{ 餐后的称呼 }}低于 {{ 餐后上限 | round(1) }} mmol/L。
      next_step: 没确诊过的，要查糖耐量排除糖尿病前期，平时少甜食、多运动。
      question: 以前确诊过糖尿病吗？
    source: [cds-2024#第二章 表2, cds-2024#第三章 一级预防策略, cds-2024#第三章 二级预防策略]
    examples:
      fires: [{turns: 空腹血糖6.6正常吗, says: [达标, 前期]}]
      silent: [[空腹血糖6.6正常吗, 没有], 我有糖尿病，空腹血糖6.6正常吗, 空腹血糖7.6正常吗]

  - id: reading.either.normal
    title: 不知道是否确诊过，这个数对谁都正常
    for: {读数: 提到的 血糖}
    when: [有 不知是否确诊, 读数 >= 空腹下限, 读数 < 读数.读数上限, 读数.诊断区间 是 正常]
    any: [问 是否正常、是否严重、怎么办、注意事项, 家人有 糖尿病 且 患者 = "我"]
    unless: [有 有超标的读数、是老人、读数合着说, 读数 是 餐后1小时、餐后3小时、睡前、夜间、随机]
    about: 读数
    act: Explanation
    overrides: [reading.timed, reading.untimed]
    answers: [是否正常, 是否严重, 是什么]
    then:
      verdict: "{{ 读数.时段 }} {{ 读数.折合 }}{{ 读数 }} 在正常范围内（空腹 {{ 正常空腹下限 }}～{{ 正常空腹上限 }}，餐后 2 小时低于 {{ 正常餐后上限 }} mmol/L），对糖尿病人也是达标的。"
    source: [cds-2024#第二章 表2, cds-2024#第六章 表6]
    examples:
      fires: [{turns: 饭后5.9高不高, says: 正常, never: 前期}]
      silent: [空腹血糖6.6正常吗]

  - id: reading.supposed_low
    title: 泛泛地问一个很低的数
    for: {读数: 提到的 血糖}
    when: 读数 < 低血糖界值
    unless: 报告 血糖
    about: 读数
    answers: [是否正常, 是否严重, 是否患病, 怎么办]
    then:
      verdict: 对用降糖药的人，血糖低于 {{ 低血糖界值 }} 就是低血糖。
      next_step: 遇到时人清醒就马上吃 15 克葡萄糖，15 分钟后再测；叫不醒不要喂，打 120。
    source: [cds-2024#第十七章 低血糖, kgbot-triage]
    examples:
      fires: [如果血糖3.4要紧吗]
      silent: [刚测血糖3.4]
