# Figures that can be read in two ways with opposite first aid, or whose owner is not known.
thresholds:
  血糖仪量程上限: {value: 33.3, unit: mmol/L, source: general-medicine}

tables:
  读数的别种读法:
    for: 读数
    gives: [补上小数点, 按毫克折算]
    source: kgbot
    rows:
      - {when: 读数.所写整数 >= 100, then: [读数.所写整数 / 100, 读数.所写整数 / 18]}
      - {then: [读数.所写整数 / 10, 读数.所写整数 / 18]}

facts:
  有高血糖的迹象:
    any: [正在 口渴、多尿、呕吐、恶心、腹痛、烂苹果味、深大呼吸、脱水、高血糖, 有 断了胰岛素、酮体升高、高血糖不退]
  有低血糖的迹象:
    any:
      - 有 低血糖 或 怀疑 低血糖 或 正在 冷汗
      - 正在 发抖、心慌、出汗、饥饿、面色苍白、没按时吃饭、刚打过针 至少 3 项
    source: [cds-2024#第十七章 临床表现, kgbot-triage]
  有低血糖的轻微迹象:
    any: [正在 发抖、心慌、出汗、饥饿, 正在 没按时吃饭 且 有 在用易致低血糖的药]
    unless: 有 有高血糖的迹象
    source: [cds-2024#第十七章 临床表现, cds-2024#第十七章 危险因素]
  高读数可能是低血糖:
    for: {读数: 当前的 血糖}
    when: [已知 读数.所写整数, 读数.原单位 是 读数.单位, 读数.几小时前 < 读数有效时间]
    any:
      - 读数.按毫克折算 < 低血糖界值 且 读数 >= 10 且 有 按毫克计的仪器
      - 读数 >= 高血糖急诊界值 且 有 有低血糖的迹象、有低血糖的轻微迹象
    source: kgbot-triage
  三位数多半漏了小数点:
    for: {读数: 当前的 血糖}
    when: [读数.所写整数 >= 100, 读数 >= 高血糖急诊界值, 读数.几小时前 < 高读数有效时间]
    unless: 有 按毫克计的仪器、有高血糖的迹象、不能经口

vetoes:
  问两头的字母时不评读数:
    when: 提到 两头的字母
    forbids: reading.*
  读数存疑时不按高血糖处理:
    when: 有 高读数可能是低血糖、三位数多半漏了小数点
    forbids: [danger.high.reading, danger.crisis.hyperosmolar, danger.together.fluid_limit]

rules:
  - id: danger.figure.low_or_high
    title: 很高的整数，但别的情况像低血糖
    for: {读数: 当前的 血糖}
    when: [有 高读数可能是低血糖, 已知 读数.所写整数]
    urgency: act_now
    about: 低血糖
    involves: 经口
    overrides: [danger.hypo.signs, danger.hypo.told, danger.hypo.no_meal]
    asks: 血糖
    then:
      first_aid: >-
        {% if 读数.补上小数点 < 低血糖界值 %}{{ 读数 }} 如果是漏了小数点的 {{ 读数.补上小数点 }}，或者{% else %}如果{% endif %}单位是 mg/dL（折合
        {{ 读数.按毫克折算 | round(1) }} mmol/L），就是严重低血糖。先按低血糖处理：人清醒、能吞咽，就马上{{ 补糖 }}，15 分钟后再测；叫不醒不要喂，打 120。
      next_step: 如果复测确实是 {{ 读数 }} mmol/L，那是很高的血糖，要马上去医院。
      question: 请再看一眼仪器：数字和单位是什么？
    source: [cds-2024#第十七章 要点提示, kgbot-triage]
    examples:
      fires:
        - {turns: 血糖28 手抖出冷汗 刚打完胰岛素没吃饭, says: ["2.8", 15 克], never: 甜饮料}
        - 我低血糖了 血糖31
        - {turns: [血糖仪单位是mg/dL, 刚测32], says: "1.8"}
        - 美国买的血糖仪测出来是38
      silent: [血糖28 口渴得厉害 尿多, 血糖28.4 手抖出冷汗, 血糖28mmol/L 手抖, [血糖28 手抖出冷汗, 是2.8], 血糖12 心慌]

  - id: danger.figure.off_the_scale
    title: 超出血糖仪量程的整数
    for: {读数: 当前的 血糖}
    when: [读数.所写整数 > 血糖仪量程上限, 读数.原单位 是 读数.单位, 读数.几小时前 < 读数有效时间]
    unless: 有 高读数可能是低血糖、有高血糖的迹象
    urgency: emergency
    about: 高血糖危象
    involves: 经口
    overrides: [danger.crisis.hyperosmolar, danger.high.*]
    asks: 血糖
    then:
      first_aid: >-
        {{ 读数 }} 超过了家用血糖仪的量程（{{ 血糖仪量程上限 }} mmol/L），先看清单位和小数点。如果单位是 mg/dL，这是严重低血糖：人清醒就马上{{ 补糖 }}，15
        分钟后再测。如果确实是 {{ 读数 }} mmol/L，或人不清醒，马上打 120。
    source: [cds-2024#第十七章 要点提示, kgbot-triage]
    examples:
      fires: [{turns: 血糖45, says: mg/dL, never: 甜饮料}]
      silent: [血糖45 一直吐, 血糖35.6, 血糖30]

  - id: danger.figure.run_together
    title: 没有单位的三位数，多半漏了小数点
    for: {读数: 当前的 血糖}
    when: [有 三位数多半漏了小数点, 已知 读数.所写整数]
    urgency: act_now
    about: 高血糖
    overrides: danger.unit_assumed
    asks: 血糖
    then:
      first_aid: >-
        {{ 读数.所写整数 }} 是不是漏了小数点的 {{ 读数.补上小数点 }}？请核对数字和单位。{%
        if 读数.补上小数点 < 低血糖界值 %}如果是 {{ 读数.补上小数点 }}，那是低血糖，人清醒就马上{{ 补糖 }}。{% endif %}
      next_step: 如果单位确实是 mg/dL，它折合 {{ 读数 }} mmol/L，要马上去医院；有呕吐、气喘或犯迷糊就打 120。
      question: 仪器上写的是多少？
    source: kgbot-triage
    examples:
      fires: [{turns: 空腹678, says: "6.78"}, 现在餐前524, 测出来350]
      silent: [血糖600mg/dL, 血糖600 一直吐, 血糖126]

  - id: danger.figure.unclear_low
    title: 不知是什么的数，若是血糖就是低血糖
    for: {数: 报告的 不明的数}
    when: [数 < 低血糖界值, 数.几小时前 < 读数有效时间]
    any: [有 在用易致低血糖的药, 提到 说是眼下、低血糖、血糖, 正在 一过性症状、说不出的难受]
    unless: 有 测到低血糖、测到血糖不低
    urgency: act_now
    about: 不明的数
    fallback: general
    involves: 经口
    then:
      first_aid: 我没看懂“{{ 数.原话 }}”指的是什么。如果是刚测的血糖，那是低血糖：人清醒就马上{{ 补糖 }}，15 分钟后再测。
      question: “{{ 数.原话 }}”是血糖吗？
    asks: 不明的数
    source: [cds-2024#第十七章 要点提示, kgbot-triage]
    examples:
      fires: [打完胰岛素3.1, 国外买的雅培 写的41 mg/dl 有点头昏]
      silent: [二甲双胍一天1.5够吗, 酸奶3.5一杯]

  - id: figure.unclear
    title: 不知是什么的数，不评判，问一句
    for: {数: 报告的 不明的数}
    when: 数.几小时前 < 高读数有效时间
    unless: 报告 血糖 且 数 >= 低血糖界值 且 数 < 高血糖急诊界值
    about: 不明的数
    status: asked
    then:
      reason: "{% if 数 < 低血糖界值 %}“{{ 数.原话 }}”如果是刚测的血糖，那是低血糖，人清醒就马上{{ 补糖 }}。{% endif %}"
      caution: "{% if 数 >= 高血糖急诊界值 %}“{{ 数.原话 }}”如果是血糖，那很高，复测还这样就要当天就医。{% endif %}"
      question: 我没看懂“{{ 数.原话 }}”指的是什么，是血糖吗？
    asks: 不明的数
    source: [cds-2024#第十七章 低血糖的定义, kgbot-triage]
    examples:
      fires: [{turns: 酸奶3.5, says: 如果是}, "25", 二甲双胍7.2]
      silent: [空腹7.2, 酸奶3.5一杯, [酸奶6.5, 是血糖]]
