# Sums on the patient's own figures, such as body mass index and daily energy.
thresholds:
  体重过低线: {value: 18.5, unit: kg/m², source: cds-2024}
  超重线: {value: 24, unit: kg/m², source: cds-2024}
  肥胖线: {value: 28, unit: kg/m², source: cds-2024}
  男性腰围界线: {value: 90, unit: cm, source: cds-2024}
  女性腰围界线: {value: 85, unit: cm, source: cds-2024}

facts:
  想知道胖瘦:
    any:
      - 提到 问胖瘦
      - 问到 体质指数
      - 报告 体质指数
      - 问到 体重 且 问 是否正常
      - 报告 身高、体重 且 已知 身高 且 已知 体重 且 并非 问 提问
  想算滤过率:
    when: [问到 eGFR, 问 多少、怎么做 或 提到 问换算 或 报告 肌酐]
    unless: [问 正常范围, 报告 eGFR]
  不适用成人公式:
    any: [有 怀孕, 有 是儿童]

tables:
  体质指数计算:
    gives: BMI
    source: cds-2024
    rows:
      - {when: 报告 体质指数, then: 体质指数}
      - {when: [已知 身高, 已知 体重], then: 体重 / (身高 / 100) ^ 2}
      - {then: 体质指数}
  胖瘦分级:
    gives: 体型
    source: cds-2024
    rows:
      - {when: BMI < 体重过低线 - 0.05, then: '"偏瘦"'}
      - {when: BMI < 超重线 - 0.05, then: '"正常"'}
      - {when: BMI < 肥胖线 - 0.05, then: '"超重"'}
      - {when: 可能 BMI >= 肥胖线 - 0.05 且 BMI >= 超重线, then: '"肥胖"'}
  健康体重:
    gives: [健康体重下限, 健康体重上限]
    source: cds-2024
    rows: [{then: [体重过低线 * (身高 / 100) ^ 2, (超重线 - 0.1) * (身高 / 100) ^ 2]}]
  标准体重计算:
    gives: 标准体重值
    source: cds-2024
    rows:
      - {when: 有 女性, then: (身高 - 100) * 0.9 - 2.5}
      - {when: 有 男性, then: (身高 - 100) * 0.9}
      - {then: 身高 - 105, source: general-medicine}
  # kcal for each kg of standard weight. With no weight told, it is taken as normal.
  能量系数:
    gives: [活动量, 系数下限, 系数上限]
    source: cds-2024
    rows:
      - {when: [有 整日卧床, BMI < 体重过低线], then: ['"卧床"', 25, 30]}
      - {when: [有 整日卧床, BMI >= 超重线], then: ['"卧床"', 15, 20]}
      - {when: 有 整日卧床, then: ['"卧床"', 20, 25]}
      - {when: [有 重体力, BMI < 体重过低线], then: ['"重体力"', 45, 50]}
      - {when: [有 重体力, BMI >= 超重线], then: ['"重体力"', 35, 35]}
      - {when: 有 重体力, then: ['"重体力"', 40, 40]}
      - {when: [有 中等体力, BMI < 体重过低线], then: ['"中等体力"', 40, 40]}
      - {when: [有 中等体力, BMI >= 超重线], then: ['"中等体力"', 30, 30]}
      - {when: 有 中等体力, then: ['"中等体力"', 30, 35]}
      - {when: BMI < 体重过低线, then: ['"轻体力"', 35, 35]}
      - {when: BMI >= 超重线, then: ['"轻体力"', 20, 25]}
      - {then: ['"轻体力"', 25, 30]}
  每日能量:
    gives: [能量下限, 能量上限]
    source: cds-2024
    rows: [{then: [标准体重值 * 系数下限, 标准体重值 * 系数上限]}]
  血糖换算:
    for: 读数
    gives: 毫克值
    source: general-medicine
    rows: [{then: 读数 * 18}]
  糖化换算:
    for: 糖化
    gives: 估算平均血糖
    source: [cds-2024, general-medicine]
    rows: [{then: (28.7 * 糖化 - 46.7) / 18}]
  要算什么:
    gives: 要算的
    source: kgbot
    rows:
      - {when: 提到 问每日热量, then: '"热量"'}
      - {when: 提到 问标准体重, then: '"标准体重"'}
      - {then: '"BMI"'}
  # CKD-EPI 2021, with creatinine in μmol/L.
  男性滤过率计算:
    gives: 男性滤过率
    source: ckd-epi-2021
    rows:
      - {when: 肌酐 / 88.4 <= 0.9, then: 142 / (肌酐 / 88.4 / 0.9) ^ 0.302 * 0.9938 ^ 年龄}
      - {then: 142 / (肌酐 / 88.4 / 0.9) ^ 1.2 * 0.9938 ^ 年龄}
  女性滤过率计算:
    gives: 女性滤过率
    source: ckd-epi-2021
    rows:
      - {when: 肌酐 / 88.4 <= 0.7, then: 142 * 1.012 / (肌酐 / 88.4 / 0.7) ^ 0.241 * 0.9938 ^ 年龄}
      - {then: 142 * 1.012 / (肌酐 / 88.4 / 0.7) ^ 1.2 * 0.9938 ^ 年龄}
  按性别取值:
    gives: [估算滤过率, 腰围界线]
    source: [ckd-epi-2021, cds-2024]
    rows:
      - {when: 有 女性, then: [女性滤过率, 女性腰围界线]}
      - {when: 有 男性, then: [男性滤过率, 男性腰围界线]}

rules:
  - id: calc.bmi
    title: 体质指数
    when: [有 想知道胖瘦, 已知 BMI]
    unless: 有 不适用成人公式
    act: Explanation
    then:
      verdict: BMI 是 {{ BMI | round(1) }}，属于{{ 体型 }}（18.5～23.9 正常，24 起超重，28 起肥胖）。
      reason: 按身高 {{ 身高 }} 厘米、体重 {{ 体重 }} 公斤算，合适的体重是 {{ 健康体重下限 | round }}～{{ 健康体重上限 | round }} 公斤。
      next_step: >-
        {% if 体型 == '偏瘦' %}别再节食，吃够主食和蛋白质；还在变瘦要就诊。{%
        elif 体型 != '正常' %}先用半年减掉体重的 5% 以上，血糖就会改善。{% endif %}
    source: cds-2024
    examples:
      fires:
        - {turns: 身高160，体重68公斤，BMI多少, says: ["26.6", 超重]}
        - {turns: [我一米七, 130斤，算胖吗], says: "22.5"}
      silent: [我身高160]

  - id: calc.standard_weight
    title: 标准体重
    when: [提到 问标准体重, 已知 身高]
    unless: 有 不适用成人公式
    act: Explanation
    then:
      verdict: >-
        身高 {{ 身高 }} 厘米，标准体重约 {{ 标准体重值 | round }} 公斤，在
        {{ 健康体重下限 | round }}～{{ 健康体重上限 | round }} 公斤之间都算正常。
      reason: 现在的 BMI 是 {{ BMI | round(1) }}，属于{{ 体型 }}。
    overrides: calc.bmi
    source: cds-2024
    examples:
      fires: [{turns: 男，身高180，标准体重是多少, says: "72"}]
      silent: [身高180]

  - id: calc.energy
    title: 每日能量
    when: [提到 问每日热量, 已知 身高]
    unless: 有 不适用成人公式
    act: Advice
    overrides: [calc.bmi, exercise.topic.sitting]
    then:
      verdict: >-
        每天大约 {{ 能量下限 | round(-1) }}{% if 能量上限 > 能量下限 %}～{{ 能量上限 | round(-1) }}{% endif %} 千卡。这是按标准体重
        {{ 标准体重值 | round(1) }} 公斤、{{ 活动量 }}{% if 体型 %}、体型{{ 体型 }}{% endif %}，每公斤 {{ 系数下限 }}{% if 系数上限 > 系数下限 %}～{{ 系数上限 }}{% endif %} 千卡算的。
      next_step: 其中主食等碳水约占一半，分到三餐，再按体重变化增减。
    source: cds-2024
    examples:
      fires:
        - {turns: 女，身高160，体重55公斤，退休了，每天要多少热量, says: 1290～1540}
        - [一天需要多少千卡, "170"]
      silent: [一个馒头多少大卡]

  - id: calc.needs_height
    title: 要算体格，还缺身高
    when: [提到 问标准体重、问每日热量 或 有 想知道胖瘦, 未知 身高, 未知 BMI]
    unless: 有 不适用成人公式
    asks: 身高
    then:
      verdict: >-
        {% if 要算的 == '热量' %}每天的热量按标准体重算，轻体力的人每公斤 25～30 千卡，超重的 20～25 千卡。{%
        elif 要算的 == '标准体重' %}标准体重（公斤）大约是身高（厘米）减 105。{%
        else %}BMI 是体重（公斤）除以身高（米）的平方，18.5～23.9 正常，24 起超重，28 起肥胖。{% endif %}
      question: 身高{% if not 体重 %}和体重{% endif %}是多少？
    source: [cds-2024, general-medicine]
    examples:
      fires: [BMI怎么算, 我140斤算胖吗, 糖尿病一天吃多少大卡]
      silent: [身高170，体重70公斤，算胖吗]

  - id: calc.needs_weight
    title: 要算 BMI，还缺体重
    when: [有 想知道胖瘦, 已知 身高, 未知 BMI]
    unless: 有 不适用成人公式
    asks: 体重
    then:
      question: 算 BMI 还要知道体重，是多少公斤？
    source: kgbot
    examples:
      fires: [身高165，BMI是多少]
      silent: [身高165]

  - id: calc.not_adult
    title: 孕妇和儿童不套成人公式
    when: [有 不适用成人公式, 提到 问胖瘦、问标准体重、问每日热量 或 问到 体质指数]
    then:
      verdict: >-
        {% if 人群 == '孕期' %}孕期不能套普通成人的公式，体重和热量要按孕前 BMI 和孕周定，请产科或营养科算，不要节食减重。{%
        else %}孩子不能套成人的公式，胖瘦和热量要按年龄、性别对照生长曲线，请儿科或营养科评估。{% endif %}
    source: cds-2024
    examples:
      fires: [怀孕26周，一天该吃多少大卡, 孩子9岁，算胖吗]
      silent: [我45岁，算胖吗]

  - id: calc.waist
    title: 腰围
    when: 问到 腰围 或 报告 腰围
    overrides: calc.needs_height
    then:
      verdict: >-
        {% if 腰围 >= 男性腰围界线 or 腰围 >= 腰围界线 %}腰围 {{ 腰围 }} 厘米超标，属于腹型肥胖，会加重胰岛素抵抗。{%
        elif 腰围 < 女性腰围界线 or 腰围 < 腰围界线 %}腰围 {{ 腰围 }} 厘米没有超标。{%
        endif %}男性腰围应小于 {{ 男性腰围界线 }} 厘米，女性小于 {{ 女性腰围界线 }} 厘米。
    source: cds-2024
    examples:
      fires: [{turns: 腰围96算超标吗, says: 腹型肥胖}, 腰围多少正常]
      silent: [腰疼]

  - id: calc.units
    title: 血糖单位换算
    for: {读数: 提到的 血糖}
    when: [提到 问换算, 已知 读数.数值]
    unless: 提到 糖化血红蛋白
    about: 换算
    overrides: [reading.untimed, reading.timed]
    then:
      verdict: 血糖 {{ 读数.毫克值 | round }} mg/dL 等于 {{ 读数 | round(1) }} mmol/L。
      reason: mg/dL 除以 18 就是 mmol/L。
    source: general-medicine
    examples:
      fires: [{turns: 180mg/dl换算过来是多少, says: "10.0"}, {turns: 血糖7换算成美国单位是多少, says: "126"}]
      silent: [血糖7.0]

  - id: calc.units.general
    title: 血糖单位怎么换算
    when: [提到 问换算, 问到 血糖]
    unless: [报告 血糖, 提到 糖化血红蛋白、食物]
    fallback: general
    then:
      verdict: 血糖的 mg/dL 除以 18 就是 mmol/L，比如 126 mg/dL 等于 7.0 mmol/L。
    source: general-medicine
    examples:
      fires: [血糖单位怎么换算]
      silent: [血糖多少正常]

  - id: calc.average_glucose
    title: 由糖化估算平均血糖
    for: {糖化: 提到的 糖化血红蛋白}
    when: [提到 问平均血糖、问换算, 已知 糖化.数值]
    about: 换算
    overrides: [lab.a1c, lab.a1c.screen, lab.range]
    then:
      verdict: 糖化 {{ 糖化 }}% 相当于最近两三个月平均血糖约 {{ 糖化.估算平均血糖 | round(1) }} mmol/L。
      reason: 这是全天的估算值，不是空腹值；糖化的控制目标是低于 {{ 糖化上限 }}%。
    source: cds-2024
    examples:
      fires: [{turns: 糖化7相当于血糖多少, says: "8.6"}]
      silent: [糖化7高吗]

  - id: calc.egfr
    title: 由肌酐估算 eGFR
    when: [有 想算滤过率 或 报告 肌酐 且 并非 有 化验只是背景, 已知 肌酐, 已知 年龄]
    unless: [有 不适用成人公式, 报告 eGFR]
    overrides: [lab.range, lab.what]
    then:
      reason: >-
        按肌酐 {{ 肌酐 }}、{{ 年龄 }} 岁估算，eGFR {% if 估算滤过率 %}约 {{ 估算滤过率 | round }}{%
        else %}男性约 {{ 男性滤过率 | round }}，女性约 {{ 女性滤过率 | round }}{% endif %}（90 以上正常，60～89 轻度下降，低于 60 要就诊），以化验单为准。
    source: [ckd-epi-2021, cds-2024]
    examples:
      fires:
        - {turns: 男，60岁，肌酐88.4，eGFR是多少, says: "86"}
        - {turns: 60岁，肌酐88.4，帮我算下肾小球滤过率是多少, says: 女性约 64}
      silent: [肌酐88]

  - id: calc.egfr.needs_age
    title: 要算 eGFR，还缺年龄
    when: [有 想算滤过率, 已知 肌酐, 未知 年龄]
    asks: 年龄
    overrides: [lab.range, lab.what]
    then:
      question: 算 eGFR 还要知道年龄和性别，多大年纪，是男是女？
    source: ckd-epi-2021
    examples:
      fires: [肌酐95，eGFR是多少]
      silent: [肌酐95]
