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
  - id: calc.kilojoules
    title: 千焦和千卡
    when: 提到 问千焦 且 报告 所说的热量
    overrides: [diet.*, calc.needs_height]
    act: Explanation
    then:
      verdict: >-
        {{ 千焦值 | round }} 千焦约等于 {{ 所说的热量 | round }} 千卡（大卡），1 千卡是 4.184 千焦。
      next_step: 看标签时留意写的是每 100 克还是每份。
    source: general-medicine
    examples:
      fires: [{turns: 标签上1000千焦是多少大卡, says: "239"}, {turns: 500大卡是多少千焦, says: "2092"}]
      silent: [一个馒头多少大卡]

  - id: calc.energy_shares
    title: 由全天热量算碳水和交换份
    when: [提到 问热量分配, 报告 所说的热量, 所说的热量 >= 800]
    overrides: [diet.*, calc.needs_height]
    act: Explanation
    then:
      verdict: >-
        每天 {{ 所说的热量 }} 千卡，碳水占 45%～60%，每克 4 千卡，就是 {{ 碳水下限 | round }}～{{ 碳水上限 | round }} 克，分到三餐；脂肪 {{ 脂肪下限 | round }}～{{ 脂肪上限 | round }} 克。按 90 千卡一个交换份，全天约 {{ 交换份数 | round }} 份。
    source: cds-2024
    examples:
      fires: [{turns: 每天2000大卡，碳水吃多少克, says: 225～300}]
      silent: [碳水是什么]

  - id: calc.energy_per_gram
    title: 每克营养素的热量
    when: 提到 问碳水热量
    act: Explanation
    then:
      verdict: >-
        碳水和蛋白质每克 4 千卡，脂肪每克 9 千卡，用克数去乘就行；比如 50 克碳水是 200 千卡。
    source: general-medicine
    examples:
      fires: [一克脂肪有多少大卡]
      silent: [一个馒头多少大卡]

  - id: calc.a1c_percent
    title: 糖化的 mmol/mol 折成百分数
    when: 报告 糖化国际值
    overrides: [lab.what, lab.range, lab.named, calc.a1c_ifcc]
    act: Explanation
    then:
      verdict: >-
        糖化 {{ 糖化国际值 }} mmol/mol 约等于 {{ 糖化百分数 | round(1) }}%；有糖尿病的，控制目标是低于 {{ 糖化上限 }}%，超过了请带结果复诊。
    source: general-medicine
    examples:
      fires: [{turns: 糖化64mmol/mol是百分之几, says: "8.0"}]
      silent: [糖化7高吗]

  - id: calc.a1c_ifcc
    title: 糖化的百分数折成 mmol/mol
    when: [提到 问糖化国际单位, 已知 糖化毫摩尔值]
    overrides: [calc.average_glucose]
    act: Explanation
    then:
      verdict: >-
        糖化 {{ 糖化血红蛋白 }}% 约等于 {{ 糖化毫摩尔值 | round }} mmol/mol。
    source: general-medicine
    examples:
      fires: [{turns: 糖化8%是多少mmol/mol, says: "64"}]
      silent: [糖化8高吗]

  - id: calc.salt
    title: 钠折成盐
    when: 报告 所说的钠
    overrides: [food.*, lab.*]
    act: Explanation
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
    answers: [多少, 正常范围]
    unless: 有 不适用成人公式
    overrides: [calc.needs_height]
    act: Explanation
    then:
      verdict: >-
        减 {{ 比例 }}% 是 {{ 比例.要减的公斤 | round(1) }} 公斤（{{ 比例.要减的斤 | round }} 斤），也就是减到 {{ 比例.减后的公斤 | round(1) }} 公斤（{{ 比例.减后的斤 | round }} 斤）。
      next_step: 超重的人用 3～6 个月慢慢减，别靠挨饿。
    source: general-medicine
    examples:
      fires: [{turns: 体重90公斤，减10%是多少, says: "81"}]
      silent: [体重90公斤]

  - id: calc.waist_chi
    title: 市尺的腰围
    when: [提到 市尺的腰围]
    overrides: [calc.waist]
    act: Explanation
    then:
      verdict: 1 尺约 33.3 厘米：二尺五约 83，二尺六约 87，二尺七是 90，二尺八约 93，三尺是 100 厘米。男性达到 90、女性达到 85 厘米就超标，属于腹型肥胖。
    source: cds-2024-unchecked
    examples:
      fires: [腰围二尺六算粗吗]
      silent: [腰围92]

  - id: calc.milligrams
    title: 克和毫克
    when: [提到 克和毫克]
    unless: [提到 所说的钠]
    fallback: general
    act: Explanation
    then:
      verdict: 1 克是 1000 毫克，所以 0.25 克是 250 毫克，0.5 克是 500 毫克，0.85 克是 850 毫克；吃几片以处方为准。
    source: general-medicine
    examples:
      fires: [药盒上0.25克等于多少毫克]
      silent: [盐一天几克]
