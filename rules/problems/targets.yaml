# Whose yardstick applies, and what it says. A table's first matching row is used.
thresholds:
  老年界线: {value: 60, unit: 岁, source: cds-2024}
  高龄界线: {value: 80, unit: 岁, source: kgbot-triage}
  成年界线: {value: 18, unit: 岁, source: cds-2024}
  成人空腹目标下限: {value: 4.4, unit: mmol/L, source: cds-2024}
  成人空腹目标上限: {value: 7.0, unit: mmol/L, source: cds-2024}
  成人餐后目标上限: {value: 10, unit: mmol/L, source: cds-2024}
  成人糖化目标上限: {value: 7, unit: "%", source: cds-2024}
  孕期空腹目标上限: {value: 5.3, unit: mmol/L, source: pregnancy-2022}
  孕期餐后目标上限: {value: 6.7, unit: mmol/L, source: pregnancy-2022}
  正常空腹上限: {value: 6.1, unit: mmol/L, source: cds-2024}
  正常餐后上限: {value: 7.8, unit: mmol/L, source: cds-2024}
  空腹诊断线: {value: 7.0, unit: mmol/L, source: cds-2024}
  餐后诊断线: {value: 11.1, unit: mmol/L, source: cds-2024}
  孕期一小时上限: {value: 7.8, unit: mmol/L, source: pregnancy-2022}
  孕期空腹诊断线: {value: 5.1, unit: mmol/L, source: cds-2024}
  孕期一小时诊断线: {value: 10.0, unit: mmol/L, source: cds-2024}
  孕期两小时诊断线: {value: 8.5, unit: mmol/L, source: cds-2024}
  糖化诊断线: {value: 6.5, unit: "%", source: cds-2024}
  糖化筛查线: {value: 5.7, unit: "%", source: cds-2024}
  略超幅度: {value: 0.5, unit: mmol/L, source: kgbot-triage}
  明显超标幅度: {value: 3, unit: mmol/L, source: kgbot-triage}
  持续超标幅度: {value: 1, unit: mmol/L, source: kgbot-triage}
  近期读数界线: {value: 72, unit: 小时, source: kgbot}
  旧读数界线: {value: 800, unit: 小时, source: kgbot}

facts:
  怀孕:
    any: [已知 孕周, 有 妊娠糖尿病]
  是儿童:
    any: [年龄 < 成年界线, 有 儿童 且 未知 年龄]
  是老人:
    any: [年龄 >= 老年界线, 有 老年 且 未知 年龄]
  是体弱的老人:
    when: 有 是老人
    any: [有 体弱、肾衰竭]
    source: cds-2024
  是多病的老人:
    when: 有 是老人
    any: [年龄 >= 高龄界线, 有 心脏病、脑卒中、肾病、高血压、视网膜病变 至少 3 项]
    source: [cds-2024, kgbot-triage]
  在用易致低血糖的药:
    any: [在用 易致低血糖药, 有 1型糖尿病, 已知 胰岛素剂量]
    source: cds-2024
  尚未确诊:
    any: [没有 糖尿病, 怀疑 糖尿病、糖尿病前期, 有 糖尿病前期、体检发现、自疑糖尿病, 提到 糖耐量试验、问是否糖尿病、自疑糖尿病, 提到 问算不算确诊 且 报告 血糖、糖化血红蛋白, 提到 问会不会得 且 报告 血糖 且 并非 有 怀孕]
    unless: [在用 降糖药, 有 糖尿病 且 并非 提到 自疑糖尿病]
  不知是否确诊:
    when: 未知 糖尿病
    unless: [在用 降糖药, 已知 胰岛素剂量, 有 尚未确诊, 有 并发症, 有 怀孕]

tables:
  个人目标:
    gives: [人群, 空腹下限, 空腹上限, 餐后上限, 糖化上限]
    source: cds-2024
    rows:
      - {when: 有 怀孕 或 提到 问孕期标准, then: ['"孕期"', 3.3, 孕期空腹目标上限, 孕期餐后目标上限, 6], source: pregnancy-2022}
      - {when: 有 是儿童, then: ['"儿童青少年"', 4.4, 7.0, 10, 7], source: [ada-2025, cds-2024-unchecked]}
      - {when: [有 是体弱的老人, 有 在用易致低血糖的药], then: ['"体弱的老人"', 5.6, 10, 13.9, 8.5]}
      - {when: 有 是体弱的老人, then: ['"体弱的老人"', 5.6, 10, 11.1, 8.5]}
      - {when: [有 是多病的老人, 有 在用易致低血糖的药], then: ['"高龄或多病的老人"', 5.6, 8.3, 10, 8.5]}
      - {when: 有 是多病的老人, then: ['"高龄或多病的老人"', 5.0, 8.3, 10, 8]}
      - {when: [有 是老人, 有 在用易致低血糖的药], then: ['"老年人"', 5.0, 8.3, 10, 7.5]}
      - {when: 有 是老人, then: ['"老年人"', 5.0, 7.2, 10, 7.5]}
      - {then: ['"一般成人"', 成人空腹目标下限, 成人空腹目标上限, 成人餐后目标上限, 成人糖化目标上限]}

  # Outside pregnancy the guideline has one limit for all non-fasting readings.
  # For frail older people its bedtime limit stands in.
  读数时段:
    for: 读数
    gives: [时段, 读数上限]
    source: cds-2024
    rows:
      - {when: [读数 是 餐后1小时, 有 怀孕], then: ['"餐后 1 小时"', 孕期一小时上限]}
      - {when: 读数 是 刚吃完, then: ['"餐后不到 1 小时"', 餐后上限]}
      - {when: 读数 是 餐后2小时, then: ['"餐后 2 小时"', 餐后上限]}
      - {when: 读数 是 餐后1小时, then: ['"餐后 1 小时"', 餐后上限]}
      - {when: 读数 是 餐后3小时, then: ['"餐后三四小时"', 餐后上限]}
      - {when: 读数 是 空腹, then: ['"空腹"', 空腹上限]}
      - {when: 读数 是 餐后, then: ['"餐后"', 餐后上限]}
      - {when: 读数 是 餐前, then: ['"餐前"', 空腹上限]}
      - {when: 读数 是 睡前, then: ['"睡前"', 餐后上限]}
      - {when: 读数 是 夜间, then: ['"夜间"', 餐后上限]}
      - {when: 读数 是 随机, then: ['"随机血糖"', 餐后上限]}
      - {then: ['"血糖"', 餐后上限]}

  读数对照目标:
    for: 读数
    gives: 达标情况
    source: [cds-2024, kgbot-triage]
    rows:
      - {when: 读数 < 低血糖界值, then: '"过低"'}
      - {when: 读数 >= 读数.读数上限 + 明显超标幅度, then: '"明显偏高"'}
      - {when: 读数 > 读数.读数上限 + 略超幅度, then: '"偏高"'}
      - {when: 读数 > 读数.读数上限, then: '"略高"'}
      - {when: 读数 < 空腹下限, then: '"略低"'}
      - {when: 读数 < 读数.读数上限, then: '"达标"'}
      - {when: 读数 = 读数.读数上限, then: '"正好在上限"'}
      - {when: 并非 可能 读数 < 读数.读数上限, then: '"偏高"'}
      - {then: '"在达标线上下"'}

  # Diagnostic limits are for venous plasma, and are never treatment targets.
  读数对照诊断线:
    for: 读数
    gives: 诊断区间
    source: cds-2024
    rows:
      - {when: [读数 是 空腹、餐前, 读数 >= 空腹诊断线], then: '"糖尿病"'}
      - {when: [读数 是 空腹、餐前, 读数 < 正常空腹上限], then: '"正常"'}
      - {when: [读数 是 空腹、餐前, 读数 < 空腹诊断线], then: '"空腹血糖受损"'}
      - {when: 读数 是 空腹、餐前, then: '"跨线"'}
      - {when: 读数 > 餐后诊断线 - 0.1, then: '"糖尿病"'}
      - {when: [读数 是 时点, 读数 < 正常餐后上限], then: '"正常"'}
      - {when: 读数 < 正常空腹上限, then: '"正常"'}
      - {when: [读数 是 餐后1小时, 读数 < 餐后诊断线], then: '"正常"'}
      - {when: 读数 是 餐后3小时, then: '"跨线"'}
      - {when: [读数 是 餐后, 读数 < 餐后诊断线], then: '"糖耐量减低"'}
      - {when: 读数 是 时点, then: '"跨线"'}
      - {then: '"看时点"'}
