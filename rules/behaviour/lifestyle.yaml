# Particular questions about sleep, weight, smoke and water.
rules:
  - id: habit.daily.loss_pace
    title: 减重多快合适
    when: 提到 减重速度
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物, 有 怀孕, 有 是儿童, 有 消瘦]
    fallback: general
    act: Advice
    then:
      verdict: 每月减 2～4 斤比较稳妥，3～6 个月减掉体重的 5%～10%，血糖就会明显改善。
      next_step: 靠少吃一点加多动，别挨饿；减太快会掉肌肉，也容易反弹。
    source: general-medicine
    examples: {fires: [每月减几斤合适], silent: [能午睡吗]}

  - id: habit.daily.sleep_hours
    title: 每天睡多久
    when: 提到 睡多久话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 每晚睡 7～8 小时最好，太少或太多都不利于血糖。
      next_step: 尽量 23 点前睡，起床时间固定，午睡半小时左右。
    source: general-medicine
    examples: {fires: [一天睡几个钟头合适], silent: [能午睡吗]}

  - id: habit.daily.lie_in
    title: 睡懒觉误了早饭
    when: 提到 睡懒觉话题
    unless: [提到 低血糖、症状, 报告 血糖]
    overrides: [habit.named, habit.may, habit.how]
    act: Advice
    then:
      verdict: 别起得太晚：早饭和用药一推迟，血糖容易波动，用胰岛素或促泌剂的还可能低血糖。
      next_step: 周末也按平时的钟点起来测血糖、用药、吃早饭，困了再补个午觉。
    source: general-medicine
    examples: {fires: [周末能睡懒觉吗], silent: [能午睡吗]}

  - id: habit.daily.weigh
    title: 多久称一次体重
    when: 提到 称体重话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 每周称一次就够，固定在早上排便后、吃饭前，穿差不多的衣服。
      next_step: 记下来，每月再量一次腰围；没减肥却一直掉秤要看医生。
    source: general-medicine
    examples: {fires: [多久称一回体重], silent: [能午睡吗]}

  - id: habit.daily.second_hand
    title: 二手烟
    when: 提到 二手烟话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [habit.named, habit.may, habit.how, habit.effect]
    act: Advice
    then:
      verdict: 二手烟同样有害，会损伤血管、加重胰岛素抵抗，增加心脑血管病的风险。
      next_step: 请对方戒烟，至少到室外抽；光开窗不够。
    source: general-medicine
    examples: {fires: [二手烟对我有影响吗], silent: [能午睡吗]}

  - id: habit.holding_water
    title: 怕尿多而不喝水
    when: 提到 忍着不喝水
    unless: [提到 检查、测糖话题, 涉及 肾衰竭、心力衰竭]
    overrides: [food.ask.*, habit.may, habit.how, habit.effect, habit.named]
    act: Advice
    then:
      verdict: 不要忍着不喝：尿多是血糖高造成的，再缺水会脱水，血糖更高。
      next_step: 每天分次喝 1500～1700 毫升白水，睡前少喝些；心衰、肾病要限水的听医生的。一直尿多就复诊。
    source: general-medicine
    examples:
      fires: [出门怕找厕所，就不敢喝水]
      silent: [一天喝多少水]

  - id: habit.chat.nap
    title: 午休
    when: 提到 问午睡
    fallback: general
    then:
      verdict: 午休可以，半小时左右就好；别吃完饭马上躺下，先走动十几二十分钟，睡太久反而影响血糖和夜里的睡眠。
    source: general-medicine
    examples:
      fires: [中午眯一会好吗]
      silent: [中午吃什么]
