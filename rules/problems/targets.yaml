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
    any:
      - 没有 糖尿病
      - 怀疑 糖尿病、糖尿病前期
      - 有 糖尿病前期、体检发现、自疑糖尿病
      - 提到 糖耐量试验、自疑糖尿病
      - 问 是否患病 且 (提到 糖尿病、糖尿病前期 或 并非 提到 疾病) 且 并非 提到 1型糖尿病
      - 问 后果、有无影响 且 问到 糖尿病 且 报告 血糖 且 并非 有 怀孕
    unless: [在用 降糖药, 有 糖尿病 且 并非 提到 自疑糖尿病]
  不知是否确诊:
    when: 未知 糖尿病
    unless: [在用 降糖药, 已知 胰岛素剂量, 有 尚未确诊, 有 并发症, 有 怀孕]

tables:
  个人目标:
    gives: [人群, 空腹下限, 空腹上限, 餐后上限, 糖化上限]
    source: cds-2024
    rows:
      - {when: 有 怀孕 或 提到 怀孕、妊娠糖尿病 且 问 正常范围, then: ['"孕期"', 3.3, 孕期空腹目标上限, 孕期餐后目标上限, 6], source: pregnancy-2022}
      - {when: 有 是儿童, then: ['"儿童青少年"', 4.4, 7.0, 10, 7], source: [ada-2025, cds-2024]}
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

  按年龄分:
    gives: 年龄段
    source: cds-2024
    rows:
      - {when: 有 是老人, then: '"老"'}
      - {then: '"其他"'}
  问到的时点:
    gives: 问的时点
    source: kgbot
    rows:
      - {when: 提到 餐后1小时, then: '"1小时"'}
      - {when: 提到 餐后3小时, then: '"3小时"'}
      - {then: '"夜里"'}

rules:
  - id: reading.range
    title: 血糖的正常值和控制目标
    when: [问 正常范围, 问到 血糖、高血糖 或 只问到 糖尿病 或 提到 时点 且 并非 问到 检查]
    unless: 提到 餐后1小时、餐后3小时、睡前、夜间 且 并非 有 怀孕
    act: Explanation
    then:
      verdict: >-
        {% if 人群 == '孕期' %}孕期血糖的控制目标是空腹和餐前低于 5.3，餐后 1 小时低于 7.8，2 小时低于 6.7 mmol/L，也不要低于 3.3。{%
        else %}没有糖尿病的人，空腹血糖 3.9～6.1，餐后 2 小时低于 7.8 mmol/L；静脉血空腹达到 7.0 或餐后 2 小时达到 11.1，就到了糖尿病的诊断线。{%
        if 人群 == '一般成人' %}糖尿病人{% else %}有糖尿病的{{ 人群 }}{% endif %}的控制目标是空腹、餐前 {{ 空腹下限 | round(1) }}～{{ 空腹上限 | round(1) }}，餐后低于 {{ 餐后上限 | round(1) }} mmol/L，糖化血红蛋白低于 {{ 糖化上限 }}%。{% endif %}
      reason: >-
        {% if '老' == 年龄段 %}年纪越大、病越多，目标越要放宽，首先要避免低血糖。{% endif %}
      next_step: >-
        {% if 人群 == '孕期' %}诊断妊娠糖尿病另看糖耐：空腹 5.1、1 小时 10.0、2 小时 8.5，有一项达到就算。{% endif %}
    source: cds-2024
    examples:
      fires:
        - {turns: 血糖的正常值, says: ["6.1", "7.0"]}
        - {turns: 没病的人饭后能到多少, says: "7.8"}
        - {turns: 82岁的人血糖多少合适, says: 放宽}
      silent: [测血糖要多少钱, 尿酸的正常值]

  - id: reading.range.pregnant
    title: 孕期血糖的控制目标和诊断线
    for: {孕: 问到的 怀孕、妊娠糖尿病}
    when: [问 正常范围, 问到 血糖、高血糖 或 只问到 怀孕、妊娠糖尿病、糖尿病、孕周 或 提到 时点 且 并非 问到 检查]
    act: Explanation
    then:
      verdict: >-
        孕期血糖有两套标准。诊断看 24～28 周的糖耐：空腹 5.1、1 小时 10.0、2 小时 8.5 mmol/L，有一项达到就是妊娠糖尿病。平时的控制目标是空腹和餐前低于
        5.3，餐后 1 小时低于 7.8，2 小时低于 6.7，也不要低于 3.3。
    source: [cds-2024, pregnancy-2022]
    examples:
      fires: [{turns: 孕妇的血糖标准是多少, says: "5.3"}, {turns: [怀孕30周, 空腹不能超过多少], says: "5.3"}]
      silent: [血糖的正常值, 孕妇的糖化多少算正常]

  - id: reading.range.other_times
    title: 问到 1 小时、3 小时、睡前或夜间的范围
    when: [问 正常范围, 提到 餐后1小时、餐后3小时、睡前、夜间]
    unless: [有 怀孕, 提到 糖耐量试验、C肽]
    act: Explanation
    then:
      verdict: >-
        {% if 问的时点 == '1小时' %}餐后 1 小时是高峰，没有糖尿病的人多在 6.7～9.4，一般不超过 11.1 mmol/L；判断达不达标要看 2 小时，糖尿病人应低于 {{ 餐后上限 | round(1) }}。{%
        elif 问的时点 == '3小时' %}餐后 3 小时，没有糖尿病的人血糖已回到空腹水平附近；糖尿病人应低于 {{ 餐后上限 | round(1) }} mmol/L，也别低于 {{ 空腹下限 | round(1) }}。{%
        else %}睡前血糖一般保持在 {{ 睡前加餐线 }}～{{ 餐后上限 | round(1) }} mmol/L，夜里不能低于 {{ 低血糖界值 }}；用胰岛素或促泌剂的人睡前偏低要加餐。{% endif %}
    source: [cds-2024, general-medicine]
    examples:
      fires: [饭后1小时血糖多少正常, 睡前血糖多少合适]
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
    source: cds-2024

  - id: reading.range.child
    question: 孩子的血糖标准和大人一样吗
    wordings: [小孩的血糖跟成人一样吗, 儿童血糖正常值和大人有区别吗, 宝宝的血糖范围与大人相同吗, 青少年的血糖标准是不是不一样, 小孩查血糖也按大人的标准看吗,
      儿童糖尿病的控制目标跟成年人一样不, 孩子血糖是不是比大人低, 学生的血糖标准有不同吗, 小朋友和大人血糖有差别吗, 儿童诊断糖尿病的线和成人相同吗, 幼儿血糖能照成人的范围吗,
      孩子和大人用同一个血糖标准吗, 儿童血糖的正常范围, 小孩血糖多少正常, 孩子的标准，跟成人一样不, 儿童血糖正常值与成人是否相同, 儿童青少年的血糖标准是多少,
      小孩血糖多少算正常, 娃的血糖能按大人的标准看吗, 小朋友血糖是不是该比大人低, 孩子跟成年人的血糖范围有差别不, 儿童血糖正常范围, 我给孩子测了血糖，照大人的标准行吗]
    not: [老人的血糖目标为什么要放宽, 孩子会得糖尿病吗]
    say: 除了新生儿，孩子的血糖正常值和糖尿病诊断线都和大人一样：空腹低于 6.1、餐后 2 小时低于 7.8 mmol/L 为正常，达到 7.0 或 11.1 是糖尿病的范围。有糖尿病的孩子，糖化一般也要低于 7%；年纪小、常低血糖的由医生适当放宽。
    source: [general-medicine, ada-2025]
