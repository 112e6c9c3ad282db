# Conversions, and sums on a figure that the patient gives.
tables:
  热量换算:
    gives: [千焦值, 交换份数]
    source: general-medicine
    rows: [{then: [所说的热量 * 4.184, 所说的热量 / 90]}]
  碳水分配:
    gives: [碳水下限, 碳水上限]
    source: cds-2024
    rows: [{then: [所说的热量 * 0.45 / 4, 所说的热量 * 0.6 / 4]}]
  糖化折成百分数:
    gives: [糖化百分数]
    source: general-medicine
    rows: [{then: [糖化国际值 / 10.929 + 2.15]}]
  糖化折成国际单位:
    gives: [糖化毫摩尔值]
    source: general-medicine
    rows: [{then: [(糖化血红蛋白 - 2.15) * 10.929]}]
  钠折成盐:
    gives: [折合盐量]
    source: general-medicine
    rows: [{then: [所说的钠 / 400]}]
  减重计算:
    for: 比例
    gives: [要减的公斤, 要减的斤, 减后的公斤, 减后的斤]
    source: general-medicine
    rows: [{then: [体重 * 比例 / 100, 体重 * 比例 / 50, 体重 - 体重 * 比例 / 100, 体重 * 2 - 体重 * 比例 / 50]}]
  脂肪分配:
    gives: [脂肪下限, 脂肪上限]
    source: cds-2024
    rows: [{then: [所说的热量 * 0.2 / 9, 所说的热量 * 0.3 / 9]}]

rules:
  - id: calc.a1c_percent
    title: 糖化的 mmol/mol 折成百分数
    when: 报告 糖化国际值
    act: Explanation
    answers: [提问]
    then:
      verdict: >-
        糖化 {{ 糖化国际值 }} mmol/mol 约等于 {{ 糖化百分数 | round(1) }}%；有糖尿病的，控制目标是低于 {{ 糖化上限 }}%，超过了请带结果复诊。
    source: general-medicine
    examples:
      fires: [{turns: 糖化64mmol/mol是百分之几, says: "8.0"}]
      silent: [糖化7高吗]

  - id: calc.salt
    title: 钠折成盐
    when: 报告 所说的钠
    act: Explanation
    answers: [多少, 含量, 是否正常]
    then:
      verdict: >-
        {{ 所说的钠 }} 毫克钠约等于 {{ 折合盐量 | round(1) }} 克盐（400 毫克钠合 1 克盐）；每天的盐不要超过 5 克。
    source: general-medicine
    examples:
      fires: [{turns: 钠1200毫克是多少盐, says: "3.0"}]
      silent: [血钠140]

  - id: calc.weight_loss
    title: 减百分之几是多少
    for: {比例: 提到的 减重比例}
    when: 已知 比例.要减的公斤
    unless: 有 不适用成人公式
    act: Explanation
    answers: [多少, 正常范围]
    then:
      verdict: >-
        减 {{ 比例 }}% 是 {{ 比例.要减的公斤 | round(1) }} 公斤（{{ 比例.要减的斤 | round }} 斤），也就是减到 {{ 比例.减后的公斤 | round(1) }} 公斤（{{ 比例.减后的斤 | round }} 斤）。
      next_step: 超重的人用 3～6 个月慢慢减，别靠挨饿。
    source: general-medicine
    examples:
      fires: [{turns: 体重90公斤，减10%是多少, says: "81"}]
      silent: [体重90公斤]

cards:
  - id: calc.units
    question: 血糖的单位怎么换算
    wordings: [血糖单位怎么换算, 180mg/dl换算过来是多少, 血糖7换算成美国单位是多少, mg/dL和mmol/L怎么转换, 国外血糖仪的数合咱们多少,
      血糖用的是什么单位, 毫克每分升折成毫摩尔, 血糖120相当于国内的几, 血糖值的两种单位, mmol/L是什么意思, 进口血糖仪显示一百多怎么看, 血糖126等于多少mmol,
      血糖单位mg/dL与mmol/L如何换算, 毫克的血糖咋换成毫摩尔, 国外的血糖仪单位不一样，怎么换算]
    not: [血糖多少正常, 胰岛素一个单位是多少毫升]
    say: 血糖的单位国内用 mmol/L，有些国家用 mg/dL；mg/dL 除以 18 就是 mmol/L，比如 126 mg/dL 等于 7.0 mmol/L。
    cases:
      - for: {读数: 提到的 血糖}
        when: 已知 读数.数值
        say: 血糖 {{ 读数.毫克值 | round }} mg/dL 等于 {{ 读数 | round(1) }} mmol/L。mg/dL 除以 18 就是 mmol/L。
    source: general-medicine
    examples:
      fires:
        - {turns: 180mg/dl换算过来是多少, says: "10.0"}
        - {turns: 血糖7换算成美国单位是多少, says: "126"}

  - id: calc.average_glucose
    question: 糖化相当于平均血糖多少
    about: [糖化血红蛋白]
    wordings: [糖化7相当于血糖多少, 糖化怎么换算成平均血糖, 糖化8对应的血糖是几, 糖化血红蛋白和平均血糖对照, 糖化6.5合平均血糖多少, 由糖化能算出血糖吗,
      糖化9等于血糖多少, 糖化折成血糖值, 糖化每高一个点血糖高多少, 糖尿病人糖化与血糖的换算公式, 这个糖化平均下来血糖有多高, HbA1c估算平均血糖,
      糖化血红蛋白与平均血糖如何对应, 糖化能换算成血糖不, 想知道糖化折合平均血糖是多少]
    not: [糖化7高吗, 糖化和血糖有什么区别]
    say: 糖化 6% 约相当于平均血糖 7.0，7% 约 8.6，8% 约 10.2 mmol/L，每高 1 个百分点约高 1.6。这是全天的估算值，不是空腹值。
    cases:
      - for: {糖化: 提到的 糖化血红蛋白}
        when: 已知 糖化.数值
        say: 糖化 {{ 糖化 }}% 相当于最近两三个月平均血糖约 {{ 糖化.估算平均血糖 | round(1) }} mmol/L。这是全天的估算值，不是空腹值；糖化的控制目标是低于 {{ 糖化上限 }}%。
    source: cds-2024
    examples:
      fires:
        - {turns: 糖化7.5相当于血糖多少, says: "9.4"}

  - id: calc.a1c_ifcc
    question: 糖化的百分数怎么折成 mmol/mol
    about: [糖化血红蛋白、糖化国际值]
    wordings: [糖化8%是多少mmol/mol, 糖化换成国际单位是多少, 糖化的mmol/mol是什么单位, 糖化7折合多少mmol/mol, 英国的糖化单位怎么换算,
      糖化IFCC值怎么算, 糖化百分比转mmol/mol, 国外化验单糖化是几十怎么看, 糖化两种单位的对照, HbA1c单位换算, 糖化mmol/mol怎么变成百分数,
      糖化的国际单位, 糖化血红蛋白的两种单位如何换算, 糖化的mmol/mol咋换成百分比, 国外化验单，糖化单位不一样怎么折算]
    not: [糖化8高吗, 糖化7相当于血糖多少]
    say: 糖化的百分数减 2.15 再乘 10.929，就是 mmol/mol：6.5% 约 48，7% 约 53。
    cases:
      - when: 已知 糖化毫摩尔值
        say: 糖化 {{ 糖化血红蛋白 }}% 约等于 {{ 糖化毫摩尔值 | round }} mmol/mol。
    source: general-medicine
    examples:
      fires:
        - {turns: 糖化8%是多少mmol/mol, says: "64"}

  - id: calc.kilojoules
    question: 千焦和千卡怎么换算
    wordings: [标签上1000千焦是多少大卡, 500大卡是多少千焦, 千焦怎么换成卡路里, 一千卡等于多少千焦, kJ和kcal的换算, 大卡和千卡一样吗,
      营养成分表的千焦是什么意思, 包装上的能量怎么折成大卡, 千焦除以几是千卡, 2000kj合多少卡, 千焦跟大卡有什么区别, 热量单位换算, 千焦如何换算成千卡, 一大卡是多少千焦,
      包装上写的千焦，怎么换成卡路里]
    not: [一个馒头多少大卡, 一天需要多少千卡]
    say: 1 千卡（大卡）是 4.184 千焦，标签上的千焦除以 4.2 大约就是千卡。看标签时留意写的是每 100 克还是每份。
    cases:
      - when: 报告 所说的热量
        say: "{{ 千焦值 | round }} 千焦约等于 {{ 所说的热量 | round }} 千卡（大卡），1 千卡是 4.184 千焦。看标签时留意写的是每 100 克还是每份。"
    source: general-medicine
    examples:
      fires:
        - {turns: 标签上1000千焦是多少大卡, says: "239"}
        - {turns: 500大卡是多少千焦, says: "2092"}

  - id: calc.energy_shares
    question: 全天热量怎么折成碳水和交换份
    wordings: [每天2000大卡，碳水吃多少克, 1600千卡是几个交换份, 一天1800大卡脂肪多少克, 总热量里碳水占多少, 1500千卡怎么分配营养素,
      三大营养素的比例怎么算, 糖尿病人碳水供能比是多少, 热量怎么换算成食物交换份, 1400大卡合几份, 由总热量算碳水克数, 糖友每天碳水脂肪各占几成, 全天能量如何分给碳水和脂肪,
      如何把每日总热量换算为食物交换份, 一天的热量合多少克碳水, 知道了总热量，怎么分成份数]
    not: [碳水是什么, 一天吃多少主食]
    say: 全天热量里碳水占 45%～60%，每克 4 千卡；脂肪占 20%～30%，每克 9 千卡。热量除以 90 就是交换份数。
    cases:
      - when: [报告 所说的热量, 所说的热量 >= 800]
        say: 每天 {{ 所说的热量 }} 千卡，碳水占 45%～60%，每克 4 千卡，就是 {{ 碳水下限 | round }}～{{ 碳水上限 | round }} 克，分到三餐；脂肪 {{ 脂肪下限 | round }}～{{ 脂肪上限 | round }} 克。按 90 千卡一个交换份，全天约 {{ 交换份数 | round }} 份。
    source: cds-2024
    examples:
      fires:
        - {turns: 每天2000大卡，碳水吃多少克, says: 225～300}

  - id: calc.energy_per_gram
    question: 每克碳水、蛋白质和脂肪有多少热量
    wordings: [一克脂肪有多少大卡, 1克碳水是几千卡, 每克蛋白质的热量, 50克碳水等于多少卡, 一克糖产生多少能量, 碳水克数怎么算成热量, 脂肪和碳水每克哪个热量高,
      10克脂肪多少卡路里, 三大营养素的产能系数, 20克蛋白质是多少大卡, 碳水化合物每克几卡, 营养素的克数折成千卡, 三大营养素每克产生多少热量, 一克脂肪有几卡,
      一克碳水等于多少大卡]
    not: [一个馒头多少大卡, 每天吃多少蛋白质]
    say: 碳水和蛋白质每克 4 千卡，脂肪每克 9 千卡，用克数去乘就行；比如 50 克碳水是 200 千卡。
    source: general-medicine

  - id: calc.milligrams
    question: 克和毫克怎么换算
    wordings: [药盒上0.25克等于多少毫克, 0.5g是多少mg, 500毫克是几克, 一克等于多少毫克, 0.85克合多少毫克, mg和g怎么换算,
      二甲双胍0.5克就是500毫克吗, 处方写毫克，药盒写克，怎么对, 250mg等于多少克, 1000毫克是不是1克, 药片规格的克和毫克, 毫克跟克差多少倍, 克与毫克如何换算,
      一克是多少毫克, 药盒上写的克，换成毫克是多少]
    not: [盐一天几克, 二甲双胍一天吃多少]
    say: 1 克是 1000 毫克，所以 0.25 克是 250 毫克，0.5 克是 500 毫克，0.85 克是 850 毫克；吃几片以处方为准。
    source: general-medicine
