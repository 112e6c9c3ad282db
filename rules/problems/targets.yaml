# Whose yardstick applies, and what it says. A table's first matching row is used.
thresholds:
  老年界线: {value: 60, unit: 岁, source: cds-2024#第十八章 老年糖尿病}
  高龄界线: {value: 80, unit: 岁, source: kgbot-triage}
  成年界线: {value: 18, unit: 岁, source: primary-care-2022#第一章 制定范畴}

  成人空腹目标下限: {value: 4.4, unit: mmol/L, source: cds-2024#第六章 表6}
  成人空腹目标上限: {value: 7.0, unit: mmol/L, source: cds-2024#第六章 表6}
  成人餐后目标上限: {value: 10, unit: mmol/L, source: cds-2024#第六章 表6}
  成人糖化目标上限: {value: 7, unit: "%", source: cds-2024#第六章 表6}

  儿童空腹目标下限: {value: 4.4, unit: mmol/L, source: general-medicine}
  儿童空腹目标上限: {value: 7.0, unit: mmol/L, source: general-medicine}
  儿童餐后目标上限: {value: 10, unit: mmol/L, source: general-medicine}
  儿童糖化目标上限: {value: 7, unit: "%", source: [cds-2024#第十五章 2型糖尿病, cds-2024#第十六章 综合管理]}

  备孕空腹目标下限: {value: 3.9, unit: mmol/L, source: cds-2024#第十八章 孕前管理}
  备孕空腹目标上限: {value: 6.5, unit: mmol/L, source: cds-2024#第十八章 孕前管理}
  备孕餐后目标上限: {value: 8.5, unit: mmol/L, source: cds-2024#第十八章 孕前管理}
  备孕糖化目标上限: {value: 6.5, unit: "%", source: cds-2024#第十八章 孕前管理}
  备孕用胰岛素者糖化目标上限: {value: 7, unit: "%", source: cds-2024#第十八章 孕前管理}

  孕期空腹目标下限: {value: 3.3, unit: mmol/L, source: cds-2024#第十八章 妊娠期高血糖}
  孕期空腹目标上限: {value: 5.3, unit: mmol/L, source: cds-2024#第十八章 妊娠期高血糖}
  孕期一小时上限: {value: 7.8, unit: mmol/L, source: cds-2024#第十八章 妊娠期高血糖}
  孕期餐后目标上限: {value: 6.7, unit: mmol/L, source: cds-2024#第十八章 妊娠期高血糖}
  孕期糖化目标上限: {value: 6, unit: "%", source: gestational-2024#三（四）血糖监测}

  # Three grades of health. Where those on insulin or a secretagogue have no limit
  # of their own, that of their grade holds.
  老年空腹目标下限: {value: 5.0, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年空腹目标上限: {value: 7.2, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年餐后目标上限: {value: 10, unit: mmol/L, source: older-adults-2022#表4}
  老年睡前目标下限: {value: 5.0, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年睡前目标上限: {value: 8.3, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年糖化目标上限: {value: 7.5, unit: "%", source: cds-2024#第十八章 表30}
  老年用胰岛素或促泌剂者空腹目标上限: {value: 8.3, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年用胰岛素或促泌剂者睡前目标下限: {value: 5.6, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年用胰岛素或促泌剂者睡前目标上限: {value: 10, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年多病空腹目标下限: {value: 5.0, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年多病空腹目标上限: {value: 8.3, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年多病餐后目标上限: {value: 11.1, unit: mmol/L, source: older-adults-2022#表4}
  老年多病睡前目标下限: {value: 5.6, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年多病睡前目标上限: {value: 10, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年多病糖化目标上限: {value: 8, unit: "%", source: cds-2024#第十八章 表30}
  老年多病用胰岛素或促泌剂者空腹目标下限: {value: 5.6, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年多病用胰岛素或促泌剂者睡前目标下限: {value: 8.3, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年多病用胰岛素或促泌剂者糖化目标上限: {value: 8.5, unit: "%", source: cds-2024#第十八章 表30}
  老年体弱空腹目标下限: {value: 5.6, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年体弱空腹目标上限: {value: 10, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年体弱餐后目标上限: {value: 11.1, unit: mmol/L, source: [older-adults-2022#表4, kgbot-triage]}
  老年体弱睡前目标下限: {value: 6.1, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年体弱睡前目标上限: {value: 11.1, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年体弱糖化目标上限: {value: 8.5, unit: "%", source: cds-2024#第十八章 表30}
  老年体弱用胰岛素或促泌剂者餐后目标上限: {value: 13.9, unit: mmol/L, source: older-adults-2022#表4}
  老年体弱用胰岛素或促泌剂者睡前目标下限: {value: 8.3, unit: mmol/L, source: cds-2024#第十八章 表30}
  老年体弱用胰岛素或促泌剂者睡前目标上限: {value: 13.9, unit: mmol/L, source: cds-2024#第十八章 表30}

  # Failing kidneys clear drugs slowly, so lows are the greater risk.
  肾衰竭空腹目标下限: {value: 5.0, unit: mmol/L, source: general-medicine}
  肾衰竭空腹目标上限: {value: 8.3, unit: mmol/L, source: general-medicine}
  肾衰竭餐后目标上限: {value: 11.1, unit: mmol/L, source: general-medicine}
  肾衰竭糖化目标上限: {value: 8, unit: "%", source: general-medicine}

  正常空腹下限: {value: 3.9, unit: mmol/L, source: cds-2024#第二章 表2}
  正常空腹上限: {value: 6.1, unit: mmol/L, source: cds-2024#第二章 表2}
  正常餐后上限: {value: 7.8, unit: mmol/L, source: cds-2024#第二章 表2}
  空腹诊断线: {value: 7.0, unit: mmol/L, source: cds-2024#第二章 表3}
  餐后诊断线: {value: 11.1, unit: mmol/L, source: cds-2024#第二章 表3}
  糖化诊断线: {value: 6.5, unit: "%", source: cds-2024#第二章 表3}
  糖化筛查线: {value: 5.7, unit: "%", source: cds-2024#第三章 二级预防策略}
  孕期空腹诊断线: {value: 5.1, unit: mmol/L, source: cds-2024#第十八章 妊娠期高血糖}
  孕期一小时诊断线: {value: 10.0, unit: mmol/L, source: cds-2024#第十八章 妊娠期高血糖}
  孕期两小时诊断线: {value: 8.5, unit: mmol/L, source: cds-2024#第十八章 妊娠期高血糖}

  略超幅度: {value: 0.5, unit: mmol/L, source: kgbot}  # only chooses between 略高 and 偏高
  明显超标幅度: {value: 3, unit: mmol/L, source: kgbot-triage}
  持续超标幅度: {value: 1, unit: mmol/L, source: kgbot-triage}
  近期读数界线: {value: 72, unit: 小时, source: kgbot}
  旧读数界线: {value: 800, unit: 小时, source: kgbot}

facts:
  怀孕:
    any: [已知 孕周, 有 妊娠糖尿病 且 没有 已经分娩]
  要按备孕的目标:
    any: [涉及 备孕, 提到 备孕、怀孕之前 且 问 正常范围]
    unless: [有 怀孕、男性, 提到 男方]
  要按孕期的目标:
    any: [有 怀孕, 提到 怀孕、妊娠糖尿病 且 问 正常范围 且 没有 已经分娩]
    unless: 有 要按备孕的目标
  是儿童:
    any: [年龄 < 成年界线, 有 儿童 且 未知 年龄]
  是老人:
    any:
      - 年龄 >= 老年界线
      - 有 老年 且 未知 年龄
      - 提到 老年 且 问 正常范围 且 未知 年龄 且 并非 报告 血糖
  是体弱的老人:
    when: 有 是老人
    any: [有 体弱、肾衰竭、认知障碍]
    source: cds-2024#第十八章 表30
  是多病的老人:
    when: 有 是老人
    any: [年龄 >= 高龄界线, eGFR < 滤过率重度下降线, 有 心脏病、脑卒中、肾病、高血压、视网膜病变 至少 3 项, 有 心力衰竭 且 (有 肾病 或 eGFR < 药物易蓄积的eGFR)]
    source: [cds-2024#第十八章 表30, kgbot-triage]
  在用易致低血糖的药:
    any: [在用 易致低血糖药, 有 1型糖尿病, 已知 胰岛素剂量]
    source: cds-2024#第十七章 低血糖
  尚未确诊:
    any:
      - 没有 糖尿病
      - 怀疑 糖尿病、糖尿病前期
      - 有 糖尿病前期、体检发现、自疑糖尿病、妊糖产后
      - 提到 糖耐量试验、自疑糖尿病
      - 问 是否患病 且 (提到 糖尿病、糖尿病前期 或 并非 提到 疾病) 且 并非 提到 1型糖尿病
      - 问 后果、有无影响 且 问到 糖尿病 且 报告 血糖 且 并非 有 怀孕
    unless: [在用 降糖药, 有 糖尿病 且 并非 提到 自疑糖尿病 且 (没有 已经分娩 或 有 1型糖尿病、2型糖尿病)]
  不知是否确诊:
    when: 未知 糖尿病
    unless: [在用 降糖药, 已知 胰岛素剂量, 有 尚未确诊, 有 并发症, 有 怀孕]

tables:
  个人目标:
    gives: [人群, 空腹下限, 空腹上限, 餐后上限, 糖化上限]
    source: cds-2024#第十八章 表30
    rows:
      - when: [有 要按备孕的目标, 在用 胰岛素]
        then: ['"备孕女性"', 备孕空腹目标下限, 备孕空腹目标上限, 备孕餐后目标上限, 备孕用胰岛素者糖化目标上限]
        source: cds-2024#第十八章 孕前管理
      - when: 有 要按备孕的目标
        then: ['"备孕女性"', 备孕空腹目标下限, 备孕空腹目标上限, 备孕餐后目标上限, 备孕糖化目标上限]
        source: cds-2024#第十八章 孕前管理
      - when: 有 要按孕期的目标
        then: ['"孕期"', 孕期空腹目标下限, 孕期空腹目标上限, 孕期餐后目标上限, 孕期糖化目标上限]
        source: cds-2024#第十八章 妊娠期高血糖
      - when: 有 是儿童
        then: ['"儿童青少年"', 儿童空腹目标下限, 儿童空腹目标上限, 儿童餐后目标上限, 儿童糖化目标上限]
        source: cds-2024#第十五章 2型糖尿病
      - when: 有 病到晚期
        then: ['"重病的人"', 老年体弱空腹目标下限, 老年体弱空腹目标上限, 老年体弱用胰岛素或促泌剂者餐后目标上限, 老年体弱糖化目标上限]
        source: general-medicine
      - when: [有 是体弱的老人, 有 在用易致低血糖的药]
        then: ['"体弱的老人"', 老年体弱空腹目标下限, 老年体弱空腹目标上限, 老年体弱用胰岛素或促泌剂者餐后目标上限, 老年体弱糖化目标上限]
      - when: 有 是体弱的老人
        then: ['"体弱的老人"', 老年体弱空腹目标下限, 老年体弱空腹目标上限, 老年体弱餐后目标上限, 老年体弱糖化目标上限]
      - when: [有 是多病的老人, 有 在用易致低血糖的药]
        then: ['"高龄或多病的老人"', 老年多病用胰岛素或促泌剂者空腹目标下限, 老年多病空腹目标上限, 老年多病餐后目标上限, 老年多病用胰岛素或促泌剂者糖化目标上限]
      - when: 有 是多病的老人
        then: ['"高龄或多病的老人"', 老年多病空腹目标下限, 老年多病空腹目标上限, 老年多病餐后目标上限, 老年多病糖化目标上限]
      - when: [有 是老人, 有 在用易致低血糖的药]
        then: ['"老年人"', 老年空腹目标下限, 老年用胰岛素或促泌剂者空腹目标上限, 老年餐后目标上限, 老年糖化目标上限]
      - when: 有 是老人
        then: ['"老年人"', 老年空腹目标下限, 老年空腹目标上限, 老年餐后目标上限, 老年糖化目标上限]
      - when: 有 肾衰竭 或 eGFR < 滤过率重度下降线
        then: ['"肾功能很差的人"', 肾衰竭空腹目标下限, 肾衰竭空腹目标上限, 肾衰竭餐后目标上限, 肾衰竭糖化目标上限]
        source: general-medicine
      - then: ['"一般成人"', 成人空腹目标下限, 成人空腹目标上限, 成人餐后目标上限, 成人糖化目标上限]
        source: cds-2024#第六章 表6

  # Only older people have a bedtime range of their own.
  老年睡前目标:
    gives: [睡前下限, 睡前上限]
    source: cds-2024#第十八章 表30
    rows:
      - {when: [有 是体弱的老人, 有 在用易致低血糖的药], then: [老年体弱用胰岛素或促泌剂者睡前目标下限, 老年体弱用胰岛素或促泌剂者睡前目标上限]}
      - {when: 有 是体弱的老人, then: [老年体弱睡前目标下限, 老年体弱睡前目标上限]}
      - {when: [有 是多病的老人, 有 在用易致低血糖的药], then: [老年多病用胰岛素或促泌剂者睡前目标下限, 老年多病睡前目标上限]}
      - {when: 有 是多病的老人, then: [老年多病睡前目标下限, 老年多病睡前目标上限]}
      - {when: [有 是老人, 有 在用易致低血糖的药], then: [老年用胰岛素或促泌剂者睡前目标下限, 老年用胰岛素或促泌剂者睡前目标上限]}
      - {when: 有 是老人, then: [老年睡前目标下限, 老年睡前目标上限]}

  人群的称呼:
    gives: [目标人群, 特定人群, 餐后的称呼]
    source: kgbot
    rows:
      - {when: [有 按另定的目标, 人群 = "孕期"], then: ['"您"', '"您的"', '"餐后 2 小时"']}
      - {when: 有 按另定的目标, then: ['"您"', '"您的"', '"餐后"']}
      - {when: 人群 = "一般成人", then: ['"糖尿病人"', '""', '"餐后"']}
      - {when: 人群 = "孕期", then: [人群, 人群, '"餐后 2 小时"']}
      - {then: [人群, 人群, '"餐后"']}

  # Apart from these exceptions, the guideline has one limit for all non-fasting readings.
  读数时段:
    for: 读数
    gives: [时段, 读数上限]
    source: kgbot
    rows:
      - {when: [读数 是 餐后1小时, 有 怀孕], then: ['"餐后 1 小时"', 孕期一小时上限]}
      - {when: 读数 是 刚吃完, then: ['"餐后不到 1 小时"', 餐后上限]}
      - {when: 读数 是 餐后2小时, then: ['"餐后 2 小时"', 餐后上限]}
      - {when: 读数 是 餐后1小时, then: ['"餐后 1 小时"', 餐后上限]}
      - {when: 读数 是 餐后3小时, then: ['"餐后三四小时"', 餐后上限]}
      - {when: 读数 是 空腹, then: ['"空腹"', 空腹上限]}
      - {when: 读数 是 餐后, then: ['"餐后"', 餐后上限]}
      - {when: 读数 是 餐前, then: ['"餐前"', 空腹上限]}
      - {when: [读数 是 睡前, 已知 睡前上限], then: ['"睡前"', 睡前上限]}
      - {when: 读数 是 睡前, then: ['"睡前"', 餐后上限]}
      - {when: 读数 是 夜间, then: ['"夜间"', 餐后上限]}
      - {when: 读数 是 随机, then: ['"随机血糖"', 餐后上限]}
      - {then: ['"血糖"', 餐后上限]}

  读数的下限:
    for: 读数
    gives: 读数下限
    source: kgbot
    rows:
      - {when: [读数 是 睡前, 已知 睡前下限], then: 睡前下限}
      - {then: 空腹下限}

  读数目标的说法:
    for: 读数
    gives: [目标说法, 目标]
    source: kgbot
    rows:
      - {when: [读数 是 餐后1小时, 有 怀孕], then: ['"餐后 1 小时目标是低于"', 孕期一小时上限]}
      - {when: 读数.时段 是 空腹、餐前, then: ['"空腹、餐前目标是"', 空腹下限 ～ 空腹上限]}
      - {when: [读数 是 餐后, 有 怀孕], then: ['"餐后 2 小时目标是低于"', 餐后上限]}
      - {when: 读数 是 餐后, then: ['"餐后目标是低于"', 餐后上限]}
      - {when: [读数 是 睡前, 已知 睡前上限], then: ['"睡前目标是"', 睡前下限 ～ 睡前上限]}
      - {then: ['"非空腹目标是低于"', 餐后上限]}

  读数对照目标:
    for: 读数
    gives: 达标情况
    source: kgbot
    rows:
      - {when: 读数 < 低血糖界值, then: '"过低"'}
      - {when: 读数 >= 读数.读数上限 + 明显超标幅度, then: '"明显偏高"'}
      - {when: 读数 > 读数.读数上限 + 略超幅度, then: '"偏高"'}
      - {when: 读数 > 读数.读数上限, then: '"略高"'}
      - {when: 读数 < 读数.读数下限, then: '"略低"'}
      - {when: 读数 < 读数.读数上限, then: '"达标"'}
      - {when: 读数 = 读数.读数上限, then: '"正好在上限"'}
      - {when: 并非 可能 读数 < 读数.读数上限, then: '"偏高"'}
      - {then: '"在达标线上下"'}

  # Diagnostic limits are for venous plasma, and are never treatment targets.
  读数对照诊断线:
    for: 读数
    gives: 诊断区间
    source: cds-2024#第二章 表2
    rows:
      - {when: [读数 是 空腹、餐前, 读数 >= 空腹诊断线], then: '"糖尿病"'}
      - {when: [读数 是 空腹、餐前, 读数 < 正常空腹上限], then: '"正常"'}
      - {when: [读数 是 空腹、餐前, 读数 < 空腹诊断线], then: '"空腹血糖受损"'}
      - {when: 读数 是 空腹、餐前, then: '"跨线"'}
      - {when: 读数 > 餐后诊断线 - 0.1, then: '"糖尿病"'}
      - {when: [读数 是 时点, 读数 < 正常餐后上限], then: '"正常"'}
      - {when: 读数 < 正常空腹上限, then: '"正常"'}
      - {when: [读数 是 餐后1小时, 读数 < 餐后诊断线], then: '"正常"', source: general-medicine}
      - {when: 读数 是 餐后3小时, then: '"跨线"'}
      - {when: [读数 是 餐后, 读数 < 餐后诊断线], then: '"糖耐量减低"'}
      - {when: 读数 是 时点, then: '"跨线"'}
      - {then: '"看时点"'}

  # Someone known to have diabetes, in a group with its own targets, is told only those.
  是否只说本人的目标:
    gives: 目标另有一套
    source: kgbot
    rows:
      - {when: 有 按另定的目标, unless: 提到 问正常人, then: '"您"'}
      - {when: [人群 != "一般成人", 有 糖尿病 或 在用 降糖药 或 提到 问控制目标], unless: [有 尚未确诊, 提到 问正常人], then: 人群}

  老年人为什么放宽:
    gives: 放宽的道理
    source: cds-2024#第十八章 老年糖尿病
    rows:
      - {when: 有 低血糖的余波, then: '"不过刚低过血糖，这几周宁可比这高一点，先保证不再低；请医生重新定一个宽些的目标"', source: [cds-2024#第十七章 低血糖的治疗, general-medicine]}
      - {when: 有 按另定的目标, then: '"医生按您的情况另定了目标，在档案里可以看到"', source: kgbot}
      - {when: 有 是老人, then: '"年纪越大、病越多，目标越要放宽，首先要避免低血糖"'}
      - {when: 有 是儿童, then: '"常有低血糖、或年纪小说不出不舒服的孩子，由医生适当放宽"', source: cds-2024#第十六章 综合管理}
      - {when: 人群 = "肾功能很差的人", then: '"肾功能差时药排得慢，容易低血糖，所以目标要放宽，具体请医生定"', source: general-medicine}

rules:
  - id: reading.range
    title: 血糖的正常值和控制目标
    when: [问 正常范围, 问到 血糖、高血糖 或 只问到 糖尿病 或 提到 时点 且 并非 问到 检查]
    unless: [提到 餐后1小时、餐后3小时、睡前、夜间, 有 要按孕期的目标、要按备孕的目标]
    act: Explanation
    then:
      verdict: >-
        {% if 目标另有一套 %}{{ 目标另有一套 }}的{% else %}没有糖尿病的人，空腹血糖 {{ 正常空腹下限 }}～{{ 正常空腹上限 }}，餐后 2 小时低于 {{ 正常餐后上限 }} mmol/L；静脉血空腹达到 {{ 空腹诊断线 | round(1) }} 或餐后
        2 小时达到 {{ 餐后诊断线 }}，就到了糖尿病的诊断线。{% if 目标人群 == '您' %}您的{% else %}有糖尿病的{{ 人群 }}，{% endif %}{% endif %}控制目标是空腹、餐前 {{ 空腹下限 | round(1) }}～{{ 空腹上限 | round(1) }}，餐后低于
        {{ 餐后上限 | round(1) }} mmol/L，糖化血红蛋白低于 {{ 糖化上限 }}%。
      reason: "{{ 放宽的道理 }}。"
    source: [cds-2024#第二章 表2, cds-2024#第六章 综合控制目标]
    examples:
      fires:
        - {turns: 血糖的正常值, says: ["6.1", "7.0"]}
        - {turns: 没病的人饭后能到多少, says: "7.8"}
        - {turns: 82岁的人血糖多少合适, says: 放宽}
        - {turns: 老年人空腹血糖目标是多少, says: 5.0～7.2}
        - {turns: [老年人空腹血糖目标是多少, 能吃苹果吗, 血糖的正常值], says: 一般成人}
      silent: [测血糖要多少钱, 尿酸的正常值]

  - id: reading.range.before_pregnancy
    title: 备孕时的控制目标
    when: [问 正常范围, 问到 血糖、高血糖 或 只问到 糖尿病、怀孕 或 提到 时点 且 并非 问到 检查, 有 要按备孕的目标]
    act: Explanation
    then:
      verdict: >-
        有糖尿病的女性备孕，在不发生低血糖的前提下，目标是空腹、餐前 {{ 备孕空腹目标下限 | round(1) }}～{{ 备孕空腹目标上限 | round(1) }}，餐后低于 {{ 备孕餐后目标上限 | round(1) }}
        mmol/L；糖化血红蛋白低于 {{ 备孕糖化目标上限 }}% 再怀，用胰岛素的可以放宽到 {{ 备孕用胰岛素者糖化目标上限 }}% 以下。
      next_step: 怀孕前请医生查一遍并发症、核对在用的药，别自己停药。
    source: cds-2024#第十八章 孕前管理
    examples:
      fires:
        - {turns: 备孕期间血糖应该控制在多少, says: [3.9～6.5, "8.5"]}
        - {turns: [二型，打算要孩子, 空腹多少算达标], says: 3.9～6.5}
        - {turns: 孕前空腹和餐后的正常范围, says: 3.9～6.5, never: "5.3"}
      silent: [血糖应该控制在多少, 我是男的，在备孕，血糖控制在多少, 孕期血糖控制在多少]

  - id: reading.range.while_pregnant
    title: 怀孕的人问血糖的控制目标
    when: [问 正常范围, 问到 血糖、高血糖 或 只问到 糖尿病 或 提到 时点 且 并非 问到 检查, 有 怀孕]
    act: Explanation
    then:
      verdict: 孕期血糖的控制目标是空腹和餐前低于 {{ 空腹上限 }}，餐后 1 小时低于 {{ 孕期一小时上限 }}，2 小时低于 {{ 餐后上限 }} mmol/L，也不要低于 {{ 空腹下限 }}。
      next_step: 诊断妊娠糖尿病另看糖耐：空腹 {{ 孕期空腹诊断线 }}、1 小时 {{ 孕期一小时诊断线 | round(1) }}、2 小时 {{ 孕期两小时诊断线 }}，有一项达到就算。
    source: cds-2024#第十八章 妊娠期高血糖
    examples:
      fires: [{turns: [怀孕30周, 能吃苹果吗, 血糖的正常值], says: "5.3"}]
      silent: [血糖的正常值]

  - id: reading.range.pregnant
    title: 孕期血糖的控制目标和诊断线
    for: {孕: 问到的 怀孕、妊娠糖尿病}
    when: [问 正常范围, 问到 血糖、高血糖 或 只问到 怀孕、妊娠糖尿病、糖尿病、孕周 或 提到 时点 且 并非 问到 检查]
    unless: 有 要按备孕的目标
    act: Explanation
    then:
      verdict: 孕期血糖有两套标准。诊断看 24～28 周的糖耐：空腹 {{ 孕期空腹诊断线 }}、1 小时 {{ 孕期一小时诊断线 | round(1) }}、2 小时 {{ 孕期两小时诊断线 }} mmol/L，有一项达到就是妊娠糖尿病。平时的控制目标是空腹和餐前低于 {{ 孕期空腹目标上限 }}，餐后 1 小时低于 {{ 孕期一小时上限 }}，2 小时低于 {{ 孕期餐后目标上限 }}，也不要低于 {{ 孕期空腹目标下限 }}。
    source: cds-2024#第十八章 妊娠期高血糖
    examples:
      fires: [{turns: 孕妇的血糖标准是多少, says: "5.3"}, {turns: 孕妇空腹不能超过多少, says: "5.3"}]
      silent: [血糖的正常值, 孕妇的糖化多少算正常]

  - id: reading.range.other_times
    title: 问到睡前或夜间的范围
    when: [问 正常范围, 提到 睡前、夜间]
    unless: [有 怀孕、是老人, 提到 糖耐量试验、C肽、餐后1小时、餐后3小时]
    act: Explanation
    then:
      verdict: 睡前血糖一般保持在 {{ 睡前加餐线 }}～{{ 餐后上限 | round(1) }} mmol/L，夜里不能低于 {{ 低血糖界值 }}；用胰岛素或促泌剂的人睡前偏低要加餐。
    source: [cds-2024#第六章 表6, general-medicine]
    examples:
      fires: [睡前血糖多少合适]
      silent: [空腹血糖多少正常]

  - id: reading.range.bedtime_older
    title: 老年人睡前或夜间的范围
    when: [问 正常范围, 问到 血糖、高血糖 或 并非 问到 检查, 提到 睡前、夜间, 有 是老人]
    unless: 提到 糖耐量试验、C肽、餐后1小时、餐后3小时
    act: Explanation
    then:
      verdict: "{{ 人群 }}睡前血糖的目标是 {{ 睡前下限 | round(1) }}～{{ 睡前上限 | round(1) }} mmol/L，夜里不能低于 {{ 低血糖界值 }}；用胰岛素或促泌剂的人睡前偏低要加餐。"
    source: [cds-2024#第十八章 表30, general-medicine]
    examples:
      fires:
        - {turns: 我68岁，睡前血糖多少合适, says: 5.0～8.3}
        - {turns: 我85岁，睡前血糖多少合适, says: 5.6～10.0}
      silent: [睡前血糖多少合适]

  - id: reading.range.one_hour
    title: 问到餐后 1 小时的范围
    when: [问 正常范围, 提到 餐后1小时]
    unless: [有 怀孕, 提到 糖耐量试验、C肽]
    act: Explanation
    then:
      verdict: 餐后 1 小时是高峰，没有糖尿病的人多在 6.7～9.4，一般不超过 {{ 餐后诊断线 }} mmol/L；判断达不达标要看 2 小时，{{ 目标人群 }}应低于 {{ 餐后上限 | round(1) }}。
    source: [cds-2024#第六章 表6, general-medicine]
    examples:
      fires: [饭后1小时血糖多少正常]
      silent: [空腹血糖多少正常]

  - id: reading.range.three_hours
    title: 问到餐后 3 小时的范围
    when: [问 正常范围, 提到 餐后3小时]
    unless: [有 怀孕, 提到 糖耐量试验、C肽、餐后1小时]
    act: Explanation
    then:
      verdict: 餐后 3 小时，没有糖尿病的人血糖已回到空腹水平附近；{{ 目标人群 }}应低于 {{ 餐后上限 | round(1) }} mmol/L，也别低于 {{ 空腹下限 | round(1) }}。
    source: [cds-2024#第六章 表6, general-medicine]
    examples:
      fires: [饭后3小时血糖多少正常]
      silent: [空腹血糖多少正常]

cards:
  - id: reading.chat.long_after
    question: 饭后五六个小时血糖该是多少
    about: [餐后五六小时]
    wordings: [饭后五小时血糖应该是多少, 餐后6小时血糖正常值, 吃完饭五六个钟头血糖多少正常, 餐后5小时的血糖范围, 饭后六小时算空腹还是餐后,
      糖尿病人餐后五个小时血糖标准, 离上顿饭五个多小时血糖该多少, 餐后很久测的血糖按什么标准, 下一顿饭前血糖应回到多少, 糖友饭后6个小时控制在几, 隔了大半天没吃，血糖看哪个范围,
      餐后5到6小时血糖多少合适, 餐后五小时血糖的正常值, 吃完饭六个钟头血糖该多少, 饭后四五个小时，多少算正常, 餐后五至六小时血糖的正常范围, 进餐数小时后血糖应处于何种水平,
      吃完饭五个小时血糖多少正常, 饭后六小时血糖应该降到多少, 饭后过了五六个钟头血糖多少算好, 餐后五六小时的血糖按啥标准看, 离上顿饭五六个小时血糖该在什么范围,
      餐后五六小时血糖标准, 我午饭后六小时才测，血糖多少算正常, 我妈饭后五个钟头测血糖，该是多少, 吃完饭过了五个多小时，血糖多少算正常,
      中午十二点吃的饭，下午六点测血糖应该在什么范围]
    not: [饭后两小时血糖应该是多少, 餐后一小时血糖多少正常, 没病的人饭后能到多少, 饭后血糖多少正常]
    say: 饭后五六个小时按餐前血糖看，目标是 {{ 空腹下限 | round(1) }}～{{ 空腹上限 | round(1) }} mmol/L。
    source: [cds-2024#第六章 表6, general-medicine]

  - id: reading.range.child
    question: 孩子的血糖标准和大人一样吗
    wordings: [小孩的血糖跟成人一样吗, 儿童血糖正常值和大人有区别吗, 宝宝的血糖范围与大人相同吗, 青少年的血糖标准是不是不一样, 小孩查血糖也按大人的标准看吗,
      儿童糖尿病的控制目标跟成年人一样不, 孩子血糖是不是比大人低, 学生的血糖标准有不同吗, 小朋友和大人血糖有差别吗, 儿童诊断糖尿病的线和成人相同吗, 幼儿血糖能照成人的范围吗,
      孩子和大人用同一个血糖标准吗, 儿童血糖的正常范围, 小孩血糖多少正常, 孩子的标准，跟成人一样不, 儿童血糖正常值与成人是否相同, 儿童青少年的血糖标准是多少,
      小孩血糖多少算正常, 娃的血糖能按大人的标准看吗, 小朋友血糖是不是该比大人低, 孩子跟成年人的血糖范围有差别不, 儿童血糖正常范围, 我给孩子测了血糖，照大人的标准行吗]
    not: [老人的血糖目标为什么要放宽, 孩子会得糖尿病吗]
    say: 除了新生儿，孩子的血糖正常值和糖尿病诊断线都和大人一样：空腹低于 {{ 正常空腹上限 }}、餐后 2 小时低于 {{ 正常餐后上限 }} mmol/L 为正常，达到 {{ 空腹诊断线 | round(1) }} 或 {{ 餐后诊断线 }} 是糖尿病的范围。有糖尿病的孩子，糖化一般也要低于 {{ 儿童糖化目标上限 }}%；用胰岛素、常低血糖的由医生适当放宽。
    source: [cds-2024#第十五章 2型糖尿病, cds-2024#第十六章 综合管理]
