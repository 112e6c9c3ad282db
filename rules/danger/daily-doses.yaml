# The dose that was told, against the most that is taken in a day. No rule here says what to take.
thresholds:
  G3b期滤过率线: {value: 45, unit: mL/min, source: cds-2024#第十四章 表14}
  司美格鲁肽片的最小规格: {value: 3, unit: 毫克, source: labels}

facts:
  同成分的药:
    of: 甲
    for: {乙: 涉及的 药物}
    when: [乙.计量成分 属于 甲.计量成分, 已知 乙.全天毫克]
    rank: 乙.全天毫克

tables:
  一天的用量:
    for: 药
    gives: 全天毫克
    source: kgbot
    rows:
      - {when: 已知 药.每日毫克, then: 药.每日毫克}
      - {when: 已知 药.每日片数 且 已知 药.每片至少毫克, then: 药.每日片数 * 药.每片至少毫克}
      - {when: 药 不属于 阿仑膦酸, then: 药.单次毫克}
  一天的上限:
    for: 药
    gives: 全天上限
    source: labels
    rows:
      - {when: 已知 药.G4期最大量 且 eGFR < 滤过率重度下降线, then: 药.G4期最大量}
      - {when: 已知 药.G3b期最大量 且 eGFR < G3b期滤过率线, then: 药.G3b期最大量}
      - {when: 已知 药.G3a期最大量 且 eGFR < 滤过率下降线, then: 药.G3a期最大量}
      - {then: 药.每日最大量}
  用量和上限:
    for: 药
    gives: [合计毫克, 毫克上限, 一般的上限]
    source: kgbot
    rows:
      - when: 药.全天毫克 > 药.全天上限 且 药.同成分的药.个数 < 2
        then: [药.全天毫克, 药.全天上限, 药.每日最大量]
      - when: 已知 药.计量成分 且 已知 药.全天毫克
        then: [药.同成分的药.全天毫克.合计, 药.计量成分.第一个.全天上限, 药.计量成分.第一个.每日最大量]
      - then: [药.全天毫克, 药.全天上限, 药.每日最大量]
  超量会怎样:
    for: 药
    gives: 超量的后果
    source: labels
    rows: [{when: 药 属于 易致低血糖药, then: '"这么大的量容易引起严重低血糖，今天要按时吃饭、多测血糖、身边备糖。"'}]

rules:
  - id: danger.overdose.daily
    title: 说的每日用量超过了上限
    for: {药: 涉及的 药物}
    when: [已知 药.用量, 药.合计毫克 > 药.毫克上限]
    unless: eGFR < 药.eGFR禁用线
    urgency: see_doctor
    about: 用量
    act: AdviceNot
    overrides: [drug.may*, drug.amount, drug.how_often, drug.timing, drug.change, drug.works, drug.basal_bolus, danger.dose.request, danger.overdose.limit, danger.avoid.kidney_review]
    then:
      verdict: >-
        {% if 药.同成分的药.其余 %}{{ 药.同成分的药 }}加起来，{% elif 药.成分 %}{{ 药 }}里的{% endif %}{{ 药.计量成分 or 药 }}{% if 药.每日毫克 and not 药.同成分的药.其余 %}合每天{% else %}每天至少{% endif %} {{ 药.合计毫克 }} 毫克，超过了{% if 药.合计毫克 > 药.一般的上限 %}每天 {{ 药.一般的上限 }} 毫克的上限{% if 药.毫克上限 < 药.一般的上限 %}，eGFR {{ eGFR }} 时上限还要更低{% endif %}{% else %} eGFR {{ eGFR }} 时每天 {{ 药.毫克上限 }} 毫克的上限，剂量要由医生按肾功能调整{% endif %}。
      caution: "{{ 药.超量的后果 }}"
      next_step: 请核对药盒和处方，下一次吃药之前就问医生或药师，不要自己加减；如果呕吐、呼吸深快或犯迷糊，马上去急诊。
    source: labels
    examples:
      fires:
        - 二甲双胍我一天吃3克 超量没有
        - {turns: 格列美脲每次4mg一天三次, says: 低血糖}
        - {turns: 格列美脲 每次4片 一天三次 二甲双胍一天两次 阿卡波糖一天三次, says: 12 毫克}
        - {turns: 捷诺达早晚各一片 二甲双胍1g bid, says: [加起来, "3000"]}
        - {turns: [西格列汀100mg qd, eGFR 38], says: 50 毫克}
        - {turns: 达格列净10毫克的 觉得不管用我加到一天三片了, says: 30 毫克}
        - {turns: 氨氯地平5mg 早2片晚1片, says: "15"}
      silent: [二甲双胍0.5g一天三次, 二甲双胍一天1.5够吗, eGFR 70 西格列汀100mg qd, 阿仑膦酸钠70mg 每周一次, 二甲双胍0.5g*48片,
        阿卡波糖50mg随三餐+利格列汀5mg, 达格列净10毫克 面包我加到一天三片了]

  - id: danger.avoid.not_daily
    title: 一两周才用一次的药，说成了每天用
    for: {药: 涉及的 药物}
    when: 已知 药.隔几天一次
    any: [已知 药.每日次数, 提到 药 且 药 属于 DPP-4抑制剂 且 提到 隔周的药按天吃]
    unless: 药 属于 司美格鲁肽 且 (药 属于 司美格鲁肽片 或 已知 药.每日片数 或 药.单次毫克 >= 司美格鲁肽片的最小规格)
    urgency: see_doctor
    about: 用量
    act: AdviceNot
    overrides: [drug.may*, drug.amount, drug.how_often, drug.timing, drug.change, drug.works, drug.basal_bolus, danger.dose.request, danger.overdose.limit]
    then:
      verdict: "{{ 药 }}不是每天用的药，天天用就是过量：{{ 药.服法 }}"
      next_step: 已经连着用了的，先别再用，勤测血糖，今天就带上药盒问医生或药师。
    source: labels
    examples:
      fires:
        - {turns: 我每天吃一片考格列汀, says: 两周}
        - 倍长平是每天吃吗
        - {turns: 曲格列汀一天一片对吗, says: 每周}
        - {turns: 诺和泰0.5mg qd, says: 每周}
        - 甲氨蝶呤10mg每天一次
      silent: [{turns: 考格列汀怎么吃, says: 两周}, 二甲双胍每天吃，考格列汀两周一次, 吃考格列汀要每天测血糖吗,
        {turns: 考格列汀吃两片超量没有, never: 每天一般最多}, 诺和泰1mg qw, 司美格鲁肽7mg每天一片, 度易达1.5mg 周一早上打]
