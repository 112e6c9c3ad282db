# What the exercise rules share: limits, what is being asked, and when not to encourage exercise.
thresholds:
  宜运动血糖下限: {value: 5.0, unit: mmol/L, source: cds-2024}
  宜运动血糖上限: {value: 13.9, unit: mmol/L, source: cds-2024}
  护膝体质指数: {value: 28, unit: kg/m², source: cds-2024}

facts:
  # Any question at all; in a rule with `for`, 问 sees only the question about the item.
  这句在提问: {when: 问 提问}
  # In 跳广场舞，对血糖有用吗 the question attaches to 血糖, but is about the dancing.
  在问对血糖的作用:
    when: [问到 血糖、糖尿病、高血糖, 问 有无效果、有无影响、能否治好]
    unless: [提到 食物, 问到 药物、症状]
  # The activity is only the setting of a question about something else.
  运动只是背景:
    any: [问到 食物、调理品, 问到 症状 且 问 为什么、怎么办, 报告 血糖 且 问 是否正常、为什么、怎么办, 问到 药物 且 并非 有 问的是在用的药]
  问的是在用的药:
    for: {药: 问到的 药物}
    when: 在用 药
    unless: 提到 问剂量、想停药
  在问能否运动: {when: 问 能否}
  在问运动:
    any: [问到 运动项目, 提到 运动项目 且 有 在问对血糖的作用, 提到 运动话题、运动压糖, 问 问运动种类]
  身体不宜运动:
    any: [正在 发热、呕吐、腹泻、急性病、急性并发症、低血糖, 有 眼部术后]
    source: cds-2024
  脚上有伤:
    when: [有 谈到脚, 有 伤口表现]
  要护脚:
    any: [有 神经病变、糖尿病足、脚感觉差]
  要护膝:
    any: [有 膝腰不便、体型偏胖、骨质疏松, 体重 / (身高 / 100) ^ 2 >= 护膝体质指数]

tables:
  运动要不要防低血糖:
    gives: 运动低糖提醒
    source: general-medicine
    rows:
      - {when: 有 在用易致低血糖的药, then: '"您用的药遇上运动容易低血糖：别空腹练，先测血糖，随身带糖。"'}

vetoes:
  不宜运动时不鼓励运动:
    any: [血糖 > 宜运动血糖上限, 有 身体不宜运动, 有 脚上有伤]
    forbids: 鼓励运动
  血糖偏低时不鼓励运动:
    when: [报告 血糖, 血糖 < 宜运动血糖下限, 问 能否]
    forbids: 鼓励运动
