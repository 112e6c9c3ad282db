# Figures from the diary. A sensor gives 288 readings a day, so rules count days and episodes.
thresholds:
  反复的天数: {value: 3, unit: 天, source: kgbot-triage}
  反复低血糖的回数: {value: 2, unit: 次, source: kgbot-triage}
  够看的天数: {value: 3, unit: 天, source: kgbot-triage}
  够看的次数: {value: 5, unit: 次, source: kgbot-triage}
  够比的天数: {value: 5, unit: 天, source: kgbot-triage}
  看得出的变化: {value: 1, unit: mmol/L, source: kgbot-triage}

trends:
  两周读数: {gives: count, days: 14}
  两周天数: {gives: days, days: 14}
  两周平均: {gives: mean, days: 14}
  两周最低: {gives: min, days: 14}
  两周最高: {gives: max, days: 14}
  两周范围内: {gives: share, days: 14, at_least: 范围下限, at_most: 范围上限, source: cds-2024#第十一章 表12}
  两周空腹平均: {gives: mean, days: 14, tags: 空腹}
  两周餐后平均: {gives: mean, days: 14, tags: 餐后}
  两周低血糖: {gives: episodes, days: 14, below: 低血糖界值, source: cds-2024#第十七章 低血糖}
  两周夜间低血糖: {gives: days, days: 14, tags: 夜间, hours: [0, 6], below: 低血糖界值, source: cds-2024#第十七章 低血糖}
  上次读数: {gives: last, days: 14}
  上次距今: {gives: days_since, days: 14}
  昨天读数: {gives: count, days: 1, days_ago: 1}
  昨天最低: {gives: min, days: 1, days_ago: 1}
  昨天最高: {gives: max, days: 1, days_ago: 1}
  本周天数: {gives: days, days: 7}
  本周平均: {gives: mean, days: 7}
  上周天数: {gives: days, days: 7, days_ago: 7}
  上周平均: {gives: mean, days: 7, days_ago: 7}
  本周空腹偏高: {gives: days, days: 7, tags: 空腹, above: 空腹上限, source: kgbot}
  本周餐后偏高: {gives: days, days: 7, tags: [餐后], above: 餐后上限, source: kgbot}

facts:
  日记够看:
    when: [两周天数 >= 够看的天数, 两周读数 >= 够看的次数]
  在问日记:
    when: 提到 问近期血糖
    unless: [报告 血糖、糖化血红蛋白, 问 为什么、怎么办, 问到 食物、药物、运动项目、生活行为、症状]
  该提起低血糖:
    any: [有 在问日记, 提到 问近期低血糖, 提到 低血糖]
  报告了低血糖:
    for: {读数: 报告的 血糖}
    when: 读数 < 低血糖界值
  报告了空腹偏高:
    for: {读数: 报告的 血糖}
    when: [读数 是 空腹, 读数 > 空腹上限]
  报告了餐后偏高:
    for: {读数: 报告的 血糖}
    when: [读数 是 餐后, 读数 > 餐后上限]
