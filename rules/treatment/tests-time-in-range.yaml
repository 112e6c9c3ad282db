# A sensor's targets, by pregnancy and age. The diary's band is the same range.
thresholds:
  动态血糖目标范围下限: {value: 3.9, unit: mmol/L, source: cds-2024#第十一章 表12}
  动态血糖目标范围上限: {value: 10, unit: mmol/L, source: cds-2024#第十一章 表12}
  孕期动态血糖目标范围下限: {value: 3.5, unit: mmol/L, source: cds-2024#第十一章 表12}
  孕期动态血糖目标范围上限: {value: 7.8, unit: mmol/L, source: cds-2024#第十一章 表12}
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
      - {when: [有 要按孕期的目标, 涉及 1型糖尿病], then: ['"1 型糖尿病孕妇"', 孕期TBR目标上限, 孕期1型TAR目标上限]}
      # The guideline gives only TIR here: TBR is that of type 1, and TAR is what TIR leaves.
      - {when: 有 要按孕期的目标, then: ['"孕期（妊娠糖尿病或 2 型）"', 孕期TBR目标上限, 100 - 孕期TIR目标下限], source: general-medicine}
      - {when: 有 是老人, then: ['"老年人"', 老年TBR目标上限, 老年TAR目标上限]}
      - {then: ['"一般糖尿病人"', 成人TBR目标上限, 成人TAR目标上限]}

rules:
  - id: lab.time_in_range
    title: TIR、TBR、TAR 对照本人的目标
    for: {项: 提到的 TIR、低于范围时间、高于范围时间}
    when: 已知 项.判定
    unless: 已知 项.参考说明
    about: 化验值
    act: Explanation
    answers: [是否正常, 是否严重, 是什么, 为什么, 怎么办]
    then:
      verdict: >-
        {{ 项.名称 }} {{ 项 }}%，{{ 项.判定 }}。{{ 动态血糖人群 }}的目标是：在 {{ 范围下限 | round(1) }}～{{ 范围上限 | round(1) }} mmol/L 的时间（TIR）高于 {{ 范围内目标 }}%，低于 {{ 范围下限 | round(1) }}
        的时间（TBR）少于 {{ 低于范围目标 }}%，高于 {{ 范围上限 | round(1) }} 的时间（TAR）少于 {{ 高于范围目标 }}%。
      reason: "{{ 项.结果含义 }}。"
    source: cds-2024#第十一章 表12
    examples:
      fires:
        - {turns: TIR 62%, says: [偏低, 70%]}
        - {turns: 我72岁，TIR 62%, says: [在范围内, 50%]}
        - {turns: 我72岁，TBR 2%, says: [偏高, 少于 1%]}
        - {turns: 我72岁，TAR 35%, says: 在范围内}
        - {turns: 妊娠糖尿病，TIR 82%, says: [偏低, 3.5～7.8, 90%]}
        - {turns: 1型，怀孕20周，TIR 75%, says: [在范围内, 3.5～7.8, 70%]}
      silent: [TIR是什么]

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
