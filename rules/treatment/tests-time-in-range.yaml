# A sensor's targets, by pregnancy and age. The diary's band is the same range.
thresholds:
  动态血糖目标范围下限: {value: 3.9, unit: mmol/L, source: cds-2024#第十一章 表12}
  动态血糖目标范围上限: {value: 10, unit: mmol/L, source: cds-2024#第十一章 表12}
  孕期动态血糖目标范围下限: {value: 3.5, unit: mmol/L, source: cds-2024#第十一章 表12}
  孕期动态血糖目标范围上限: {value: 7.8, unit: mmol/L, source: cds-2024#第十一章 表12}
  动态血糖很高的界值: {value: 13.9, unit: mmol/L, source: cds-2024#第十一章 表12}
  动态血糖推荐佩戴天数: {value: 14, unit: 天, source: monitoring-2021#第六章 CGM}
  动态血糖使用时间下限: {value: 70, unit: "%", source: monitoring-2021#第六章 CGM}
  成人TIR目标下限: {value: 70, unit: "%", source: cds-2024#第十一章 表12}
  成人TBR目标上限: {value: 4, unit: "%", source: cds-2024#第十一章 表12}
  成人TAR目标上限: {value: 25, unit: "%", source: cds-2024#第十一章 表12}
  老年TIR目标下限: {value: 50, unit: "%", source: cds-2024#第十一章 表12}
  老年TBR目标上限: {value: 1, unit: "%", source: cds-2024#第十一章 表12}
  老年TAR目标上限: {value: 50, unit: "%", source: cds-2024#第十一章 表12}
  孕期1型TIR目标下限: {value: 70, unit: "%", source: cds-2024#第十一章 表12}
  孕期1型TAR目标上限: {value: 25, unit: "%", source: cds-2024#第十一章 表12}
  孕期TIR目标下限: {value: 90, unit: "%", source: cds-2024#第十八章 妊娠期高血糖}
  孕期TBR目标上限: {value: 4, unit: "%", source: cds-2024#第十一章 表12}
  血糖变异系数目标上限: {value: 33, unit: "%", source: cds-2024#第十一章 表12}
  动态平均血糖目标上限: {value: 8.5, unit: mmol/L, source: cds-2024#第十一章 表12}
  很低的时间目标上限: {value: 1, unit: "%", source: cds-2024#第十一章 表12}
  很高的时间目标上限: {value: 5, unit: "%", source: cds-2024#第十一章 表12}
  老年很高的时间目标上限: {value: 10, unit: "%", source: cds-2024#第十一章 表12}

facts:
  说了TIR: {for: {项: 提到的 TIR}, when: 已知 项.数值}
  说了TBR: {for: {项: 提到的 低于范围时间}, when: 已知 项.数值}
  说了TAR: {for: {项: 提到的 高于范围时间}, when: 已知 项.数值}
  说了CV: {for: {项: 提到的 血糖变异系数}, when: 已知 项.数值}
  说了GMI: {for: {项: 提到的 葡萄糖管理指标}, when: 已知 项.数值}
  说了很低的时间: {for: {项: 提到的 很低的时间}, when: 已知 项.数值}
  说了很高的时间: {for: {项: 提到的 很高的时间}, when: 已知 项.数值}
  说了动态报告:
    any: [有 说了TIR, 有 说了TBR, 有 说了TAR, 有 说了CV, 有 说了GMI, 有 说了很低的时间, 有 说了很高的时间]
  说了报告的平均血糖:
    when: [有 说了动态报告, 提到 说的是平均, 报告 血糖]
  报告里低血糖太多:
    any: [报告 低于范围时间 且 低于范围时间 >= 低于范围目标, 报告 很低的时间 且 很低的时间 >= 很低的时间目标上限]

tables:
  血糖范围:
    gives: [范围下限, 范围上限, 范围内目标]
    source: cds-2024#第十一章 表12
    rows:
      - {when: [有 要按孕期的目标, 涉及 1型糖尿病], then: [孕期动态血糖目标范围下限, 孕期动态血糖目标范围上限, 孕期1型TIR目标下限]}
      - {when: 有 要按孕期的目标, then: [孕期动态血糖目标范围下限, 孕期动态血糖目标范围上限, 孕期TIR目标下限], source: cds-2024#第十八章 妊娠期高血糖}
      - {when: 有 是老人, then: [动态血糖目标范围下限, 动态血糖目标范围上限, 老年TIR目标下限]}
      - {then: [动态血糖目标范围下限, 动态血糖目标范围上限, 成人TIR目标下限]}
  范围之外的时间:
    gives: [动态血糖人群, 低于范围目标, 高于范围目标]
    source: cds-2024#第十一章 表12
    rows:
      - {when: [有 要按孕期的目标, 涉及 1型糖尿病], then: ['"孕期（1 型）"', 孕期TBR目标上限, 孕期1型TAR目标上限]}
      # The guideline gives only TIR here: TBR is that of type 1, and TAR is what TIR leaves.
      - {when: 有 要按孕期的目标, then: ['"孕期（妊娠糖尿病或 2 型）"', 孕期TBR目标上限, 100 - 孕期TIR目标下限], source: general-medicine}
      - {when: 有 是老人, then: ['"老年人"', 老年TBR目标上限, 老年TAR目标上限]}
      - {then: ['"一般糖尿病人"', 成人TBR目标上限, 成人TAR目标上限]}
  很高的时间的目标:
    gives: 很高的时间目标
    source: cds-2024#第十一章 表12
    rows: [{when: 有 是老人, then: 老年很高的时间目标上限}, {then: 很高的时间目标上限}]
  TBR对照目标:
    gives: TBR评语
    source: kgbot
    rows: [{when: [有 说了TBR, 低于范围时间 < 低于范围目标], then: '"达标"'}, {when: 有 说了TBR, then: '"偏高"'}]
  很低的时间对照目标:
    gives: 很低的评语
    source: kgbot
    rows: [{when: [有 说了很低的时间, 很低的时间 < 很低的时间目标上限], then: '"达标"'}, {when: 有 说了很低的时间, then: '"偏高"'}]
  TIR对照目标:
    gives: TIR评语
    source: kgbot
    rows: [{when: [有 说了TIR, TIR >= 范围内目标], then: '"达标"'}, {when: 有 说了TIR, then: '"偏低"'}]
  TAR对照目标:
    gives: TAR评语
    source: kgbot
    rows: [{when: [有 说了TAR, 高于范围时间 < 高于范围目标], then: '"达标"'}, {when: 有 说了TAR, then: '"偏高"'}]
  很高的时间对照目标:
    gives: 很高的评语
    source: kgbot
    rows: [{when: [有 说了很高的时间, 很高的时间 < 很高的时间目标], then: '"达标"'}, {when: 有 说了很高的时间, then: '"偏高"'}]
  CV对照目标:
    gives: CV评语
    source: kgbot
    rows: [{when: [有 说了CV, 血糖变异系数 <= 血糖变异系数目标上限], then: '"达标"'}, {when: 有 说了CV, then: '"偏高"'}]
  GMI对照目标:
    gives: GMI评语
    source: kgbot
    rows: [{when: [有 说了GMI, 葡萄糖管理指标 < 糖化上限], then: '"达标"'}, {when: 有 说了GMI, then: '"偏高"'}]
  平均血糖对照目标:
    gives: 平均血糖评语
    source: cds-2024#第十一章 表12
    rows:
      - {when: [有 说了报告的平均血糖, 人群 = "一般成人", 血糖 < 动态平均血糖目标上限], then: '"达标"'}
      - {when: [有 说了报告的平均血糖, 人群 = "一般成人"], then: '"偏高"'}
  动态报告的结论:
    gives: [报告总评, 报告的下一步]
    source: [monitoring-2021#第六章 CGM, diet-2023#三（三）, diet-2023#三（七）]
    rows:
      - {when: 有 报告里低血糖太多, then: ['"最要紧的是低血糖太多。"', '""']}
      - when: TAR评语 = "偏高" 或 很高的评语 = "偏高" 或 GMI评语 = "偏高" 或 TIR评语 = "偏低" 且 TBR评语 = "达标"
        then: ['""', '"看曲线高在哪一餐，先调那一餐的主食和饭后活动，带报告请医生看，别自己加药。"']
      - {when: TIR评语 = "偏低", then: ['""', '"先看曲线上是高的多还是低的多，有低血糖先解决低血糖，带报告请医生看。"']}
      - {when: CV评语 = "偏高", then: ['""', '"波动大更容易低血糖；三餐定时定量，带报告请医生看。"']}
      - {when: 未知 低于范围时间, then: ['""', '"再看看报告上低血糖的时间（TBR），它也达标才算好。"']}
      - {then: ['""', '"照现在这样保持。"']}

rules:
  - id: lab.time_in_range
    title: 动态血糖报告对照本人的目标，低血糖在先
    when: 有 说了动态报告
    any: [问 是否正常、是否严重, 提到 低于范围时间、TIR、高于范围时间, 提到 化验]
    act: Explanation
    answers: [是否正常, 是否严重, 是什么, 为什么, 怎么办, 有无影响, 要不要, 能否]
    then:
      verdict: >-
        {{ 报告总评 }}{%
        if TBR评语 %}低于 {{ 范围下限 | round(1) }} 的时间（TBR）{{ 低于范围时间 }}% {{ TBR评语 }}，目标是少于 {{ 低于范围目标 }}%。{% endif %}{%
        if 很低的评语 %}低于 3.0 的时间 {{ 很低的时间 }}% {{ 很低的评语 }}，目标是少于 {{ 很低的时间目标上限 }}%，越少越好。{% endif %}{%
        if TIR评语 %}TIR {{ TIR }}% {{ TIR评语 }}，目标是在 {{ 范围下限 | round(1) }}～{{ 范围上限 | round(1) }} 的时间高于 {{ 范围内目标 }}%。{% endif %}{%
        if TAR评语 %}高于 {{ 范围上限 | round(1) }} 的时间（TAR）{{ 高于范围时间 }}% {{ TAR评语 }}，目标是少于 {{ 高于范围目标 }}%。{% endif %}{%
        if 很高的评语 %}高于 13.9 的时间 {{ 很高的时间 }}% {{ 很高的评语 }}，目标是少于 {{ 很高的时间目标 }}%。{% endif %}{%
        if CV评语 %}变异系数（CV）{{ 血糖变异系数 }}% {{ CV评语 }}，目标是不超过 {{ 血糖变异系数目标上限 }}%。{% endif %}{%
        if 平均血糖评语 %}平均血糖 {{ 血糖 }} {{ 平均血糖评语 }}，目标是低于 {{ 动态平均血糖目标上限 }}。{% endif %}{%
        if GMI评语 %}GMI（估算的糖化）{{ 葡萄糖管理指标 }}% {{ GMI评语 }}，目标是低于 {{ 糖化上限 }}%。{% endif %}
      reason: 这是{{ 动态血糖人群 }}的标准。
      next_step: "{{ 报告的下一步 }}"
    source: cds-2024#第十一章 表12
    examples:
      fires:
        - {turns: TIR 62%, says: [偏低, 70%]}
        - {turns: 我72岁，TIR 62%, says: [达标, 50%]}
        - {turns: 我72岁，TBR 2%, urgency: see_doctor, says: [偏高, 少于 1%]}
        - {turns: 我72岁，TAR 35%, says: 35% 达标}
        - {turns: 妊娠糖尿病，TIR 82%, says: [偏低, 3.5～7.8, 90%]}
        - {turns: 1型，怀孕20周，TIR 75%, says: [75% 达标, 3.5～7.8, 70%]}
        - {turns: 血糖变异系数35%, says: [偏高, 33%]}
        - {turns: CV 33%, says: 33% 达标}
        - {turns: 我82岁，GMI 7.4%, says: 7.4% 达标}
        - {turns: 动态 达标时间65% 高于10的占30% 低血糖时间5%, urgency: see_doctor, says: [5% 偏高, 65% 偏低, 30% 偏高], never: 15 克}
        - {turns: 范围内80%，3.9以下的有2%，13.9以上8%, says: [80% 达标, 2% 达标, 8% 偏高]}
      silent: [TIR是什么]

  - id: lab.time_in_range.lows
    title: 动态血糖报告里低血糖太多，要就诊
    when: 有 报告里低血糖太多
    urgency: see_doctor
    about: lab.time_in_range
    answers: [是否严重, 怎么办]
    then:
      next_step: 先解决低血糖，再管高的：看曲线低在几点，尤其是夜里，打开低血糖报警，随身带糖。这几天带报告请医生看药量，别自己加药。
    source: [cds-2024#第十七章 低血糖, kgbot-triage]
    examples:
      fires: [{turns: 我爸82 打胰岛素 动态报告TIR 78% 低于3.9的时间3% 是不是挺好, says: [3% 偏高, 少于 1%, 78% 达标], never: 3.9 是低血糖}]
      silent: [我40岁，TIR 78%，低于3.9的时间3%]

  - id: lab.range.sensor
    title: 动态血糖的目标
    for: {项: 问到的 TIR、低于范围时间、高于范围时间、动态血糖仪}
    when: [问 正常范围, 已知 范围内目标]
    unless: [已知 项.参考说明, 提到 时点、血糖变异系数、葡萄糖管理指标、糖化血红蛋白, 项 属于 动态血糖仪 且 提到 低血糖]
    act: Explanation
    overrides: reading.range*
    then:
      verdict: >-
        {{ 动态血糖人群 }}的目标是：在 {{ 范围下限 | round(1) }}～{{ 范围上限 | round(1) }} mmol/L 的时间（TIR）高于 {{ 范围内目标 }}%，低于 {{ 范围下限 | round(1) }}
        的时间（TBR）少于 {{ 低于范围目标 }}%，高于 {{ 范围上限 | round(1) }} 的时间（TAR）少于 {{ 高于范围目标 }}%。
    source: cds-2024#第十一章 表12
    examples:
      fires:
        - {turns: TIR多少算达标, says: [3.9～10.0, 70%]}
        - {turns: 老人的TIR目标是多少, says: [高于 50%, 少于 1%]}
        - {turns: 孕妇TIR要达到多少才算达标, says: [3.5～7.8, 90%], never: 没有资料}
        - {turns: 1型怀孕TIR要多少, says: [3.5～7.8, 70%], never: 没有资料}
        - {turns: 怀孕了，动态血糖的目标是多少, says: 3.5～7.8}
        - {turns: 动态血糖的目标范围是多少, says: 3.9～10.0}
        - {turns: 老年人达标时间有什么要求, says: 高于 50%}
        - {turns: 老年人动态血糖达标时间要求, says: 高于 50%}
      silent: [TIR是什么, 动态血糖测的空腹多少算正常, 动态血糖误差多少算正常, 动态血糖多少算低血糖]

vetoes:
  报告的平均血糖不是一次读数:
    when: 有 说了报告的平均血糖
    forbids: [reading.untimed, reading.either, reading.advice*]
