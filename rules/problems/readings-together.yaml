# Several readings in one message, and a reading whose unit had to be guessed.
thresholds:
  疑漏小数点上限: {value: 7.25, unit: mmol/L, source: kgbot}  # 130 mg/dL

facts:
  报了几个读数:
    for: {甲: 报告的 血糖, 乙: 报告的 血糖}
    when: [甲.几小时前 <= 近期读数界线, 乙.几小时前 <= 近期读数界线]
  有要单说的读数:
    for: {读数: 提到的 血糖}
    when: 已知 读数.数值
    any: [可能 读数 < 低血糖界值, 读数.原单位 不是 读数.单位 且 读数.原单位 不是 个]
  读数合着说:
    when: [有 报了几个读数, 新情况 属于 血糖]
    unless: [有 尚未确诊、有要单说的读数, 有 不知是否确诊 且 并非 有 有超标的读数 且 问 是否正常、是否严重、怎么办、注意事项]

tables:
  一起说的读数:
    for: 项
    gives: 近期的读数
    source: kgbot
    rows: [{when: [项 属于 血糖, 已知 项.数值, 项.几小时前 <= 近期读数界线], then: 项}]
  另有的目标:
    for: 读数
    gives: 另说的目标
    source: kgbot
    rows: [{when: 读数 是 餐后1小时 且 有 怀孕 或 读数 是 睡前 且 有 是老人, then: 读数.目标}]
  合着说时的评语:
    for: 读数
    gives: 一句评语
    source: kgbot
    rows:
      - {when: [读数.时段 是 血糖, 可能 读数 > 空腹上限, 可能 读数 < 餐后上限], then: '"按空腹算偏高、按餐后算达标"'}
      - {then: 读数.达标情况}

rules:
  # Each reading gives the same sentence, which is said once, ahead of the most urgent advice.
  - id: reading.several
    title: 几个读数放在一起说，目标只说一遍
    for: {读数: 报告的 血糖}
    when: [有 读数合着说, 读数.几小时前 <= 近期读数界线]
    about: 几个读数
    act: Explanation
    answers: [是否正常, 是否严重, 是什么]
    then:
      verdict: >-
        {% for 项 in 新情况.近期的读数 %}{{ 项.时段 }} {{ 项 }} {{ 项.一句评语 }}，{% endfor %}{{ 特定人群 }}目标是空腹
        {{ 空腹下限 | round(1) }}～{{ 空腹上限 | round(1) }}、{{ 餐后的称呼 }}低于 {{ 餐后上限 | round(1) }} mmol/L。
      reason: "{{ 读数.目标说法 }} {{ 读数.另说的目标 | round(1) }}。"
    source: cds-2024#第六章 综合控制目标
    examples:
      fires: [二型，空腹8.2，餐后11.4，以前血糖还不错, {turns: 二型，空腹6.2，下午又测了个8.4, says: 8.4 按空腹算偏高}, {turns: 空腹6.2，餐二9.1，睡前11.4, says: 6.2 达标，餐后 2 小时 9.1 达标，睡前 11.4 偏高}]
      silent: [空腹6.2, 体检空腹6.4，餐二8.9]

  - id: reading.unit_assumed
    title: 没带单位的整数按 mg/dL 算，也可能是漏了小数点
    for: {读数: 提到的 血糖}
    when: [已知 读数.推定单位, 读数.原单位 不是 个, 读数 < 疑漏小数点上限]
    about: 单位
    answers: [是否正常]
    then:
      caution: 您没写单位，这个数我是按 mg/dL 算的；如果是漏了小数点（如 9.0 打成 90），结论会不同，请再发一次。
    source: kgbot
    examples:
      fires: [糖尿病，晚餐后血糖95]
      silent: [空腹血糖95mg/dL, 空腹血糖180, 空腹血糖6个]
