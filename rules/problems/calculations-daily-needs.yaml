# Sums for daily life: weight to lose, protein, carbohydrate, exercise and supplies.
tables:
  先减多少:
    gives: [先减下限, 先减上限]
    source: cds-2024-unchecked
    rows: [{then: [体重 * 0.05, 体重 * 0.1]}]
  一般每日蛋白质:
    gives: [蛋白下限, 蛋白上限]
    source: general-medicine
    rows: [{then: [体重 * 1.0, 体重 * 1.2]}]
  运动心率估算:
    gives: 运动心率上限
    source: general-medicine
    rows: [{then: 170 - 年龄}]
  这份食物的血糖负荷:
    gives: 算得的血糖负荷
    source: ws-601
    rows: [{then: 食物升糖指数 * 所说的碳水量 / 100}]
  肾病每日蛋白质:
    gives: 肾病蛋白质克数
    source: cds-2024
    rows: [{then: 体重 * 0.8}]

rules:
  - id: calc.glycaemic_load
    title: 算血糖负荷
    when: [提到 问血糖负荷, 已知 算得的血糖负荷]
    overrides: [diet.gi, diet.carb_counting, diet.nutrients]
    then:
      verdict: 这份食物的血糖负荷（GL）是 {{ 算得的血糖负荷 | round(1) }}。
      reason: 算法是 GI × 碳水克数 ÷ 100；10 以下算低，20 以上算高，中间算中等。
    source: ws-601
    examples:
      fires: [{turns: GI是50 含40克碳水 GL是多少, says: "20.0"}, {turns: GI是40 有13克碳水 算下GL, says: "5.2"}]
      silent: [GL是什么意思]

  - id: calc.protein_kidney
    title: 肾不好时每天的蛋白质
    when: [提到 问蛋白质克数, 有 肾不好, 已知 肾病蛋白质克数]
    overrides: [diet.nutrients, diet.with.kidney]
    act: Explanation
    then:
      verdict: 没透析的肾病按每公斤体重 0.8 克算，每天约 {{ 肾病蛋白质克数 | round }} 克蛋白质。
      next_step: 优先选蛋、奶、鱼和瘦肉；偏胖、水肿或已透析的算法不同，请营养科来定。
    source: cds-2024
    examples:
      fires: [{turns: 有糖尿病肾病 体重70公斤 每天蛋白质吃多少克, says: "56"}]
      silent: [每天蛋白质吃多少克]

  - id: calc.sugar_cubes
    title: 15克糖是多少
    when: [提到 15克糖是多少]
    unless: [提到 问碳水热量]
    overrides: [remedy.*]
    act: Explanation
    then:
      verdict: 15 克糖大约是 3～4 块方糖、1 汤匙白糖或蜂蜜，或 150 毫升果汁；葡萄糖片按包装上的含量算。
    source: general-medicine
    examples:
      fires: [15克糖相当于几勺]
      silent: [一天能吃多少糖]

  - id: calc.weekly_minutes
    title: 每周150分钟怎么分
    when: [提到 每周150分钟怎么分]
    act: Explanation
    then:
      reason: 每周 150 分钟，分 5 天是每天 30 分钟，分 4 天约 38 分钟，分 3 天是 50 分钟；别连着两天以上不动。
    source: cds-2024-unchecked
    examples:
      fires: [一周150分钟该咋分]
      silent: [走了50分钟]

  - id: calc.label_carbs
    title: 按标签算碳水
    when: [提到 按标签算碳水]
    unless: [提到 问千焦、所说的钠]
    fallback: general
    act: Explanation
    then:
      verdict: 用标签上每 100 克（毫升）的含量，乘以吃下的量再除以 100。比如每 100 克含碳水 60 克，吃 50 克就是 30 克；每 100 毫升含糖 10 克，500 毫升就是 50 克。
    source: general-medicine
    examples:
      fires: [每100克含碳水40克 一包80克 总共多少]
      silent: [米饭含多少碳水]

  - id: calc.pen_days
    title: 一支胰岛素用几天
    when: [提到 一支胰岛素用几天]
    fallback: general
    act: Explanation
    then:
      verdict: 用一支的总量（常见的是 300 单位）除以每天的用量，每次排气还要加 2 单位左右；比如每天共用 20 单位，约 15 天。开封后一般 4 周内用完。
    source: general-medicine
    examples:
      fires: [一支笔芯够打几天]
      silent: [胰岛素怎么保存]

  - id: calc.loss_target
    title: 该减多少体重
    when: [提到 该减多少体重, 已知 体重]
    unless: [有 不适用成人公式, 提到 减重比例、药物、食物, BMI < 超重线]
    act: Explanation
    then:
      verdict: "按您的体重，减 5% 是 {{ 先减下限 | round(1) }} 公斤（{{ 先减上限 | round }} 斤），减 10% 是 {{ 先减上限 | round(1) }} 公斤；超重的人先以此为目标，用 3～6 个月慢慢减。"
    source: cds-2024-unchecked
    examples:
      fires: [体重160斤 要减百分之五是多少, [身高168 体重82公斤, 我得减几斤]]
      silent: [体重82公斤]

  - id: calc.protein_daily
    title: 每天多少蛋白质
    when: [提到 每天多少蛋白质, 报告 体重]
    unless: [有 不适用成人公式, 提到 肾病]
    overrides: [diet.*]
    act: Explanation
    then:
      verdict: "肾功能正常的，蛋白质每天每公斤体重约 1.0～1.2 克，您是 {{ 蛋白下限 | round }}～{{ 蛋白上限 | round }} 克；有肾病的按 0.8 克算，约 {{ 肾病蛋白质克数 | round }} 克。"
    source: general-medicine
    examples:
      fires: [体重65公斤 每天要多少克蛋白质]
      silent: [体重65公斤]

  - id: calc.heart_rate
    title: 运动心率的算法
    when: [提到 运动心率的算法, 报告 年龄, 年龄 >= 18]
    act: Explanation
    then:
      reason: "按“170 减年龄”算，您运动时的心率大约以每分钟 {{ 运动心率上限 | round }} 次为限。"
    source: general-medicine
    examples:
      fires: [我55岁 锻炼时心跳到多少合适]
      silent: [我55岁]
