# Exercise in heat, cold and smog, indoors, at school and at work.
rules:
  - id: exercise.daily.heat
    title: 大热天运动
    when: 提到 暑天运动
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*, exercise.topic.weather]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 热天避开中午，选早晚凉快时或改在室内，防中暑和脱水。
      next_step: 前后和中途少量多次喝水，带上糖；头晕、心慌马上停下测血糖。
    source: general-medicine
    examples: {fires: [大热天还能跑步不], silent: [跑步好不好]}

  - id: exercise.daily.cold
    title: 大冷天运动
    when: 提到 寒天运动
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*, exercise.topic.weather]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 太冷或路滑就改在室内练，出门选午后暖和时，别赶大清早。
      next_step: 先热身 10 分钟，手脚注意保暖，带上糖，回家看看脚。
    source: general-medicine
    examples: {fires: [零下十度还出去练吗], silent: [跑步好不好]}

  - id: exercise.daily.drink
    title: 运动时喝什么
    when: 提到 运动补水
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 一般运动喝白水就够，前后和中途少量多次地喝；运动饮料含糖，平时不用。
      next_step: 练 1 小时以上或血糖偏低时，再补含糖的。
    source: general-medicine
    examples: {fires: [锻炼时喝点啥], silent: [跑步好不好]}

  - id: exercise.daily.school
    title: 孩子上体育课
    when: 提到 上体育课
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*, exercise.suits.child]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 血糖平稳就可以上体育课，运动对孩子有好处，关键是防低血糖。
      next_step: 课前测血糖，偏低先加餐，随身带糖，并告诉老师怎么处理；血糖很高或有酮体时先不上。
    source: general-medicine
    examples: {fires: [体育课还让不让上], silent: [跑步好不好]}

  - id: exercise.daily.smog
    title: 雾霾天运动
    when: 提到 雾霾运动
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 空气差时改在室内练，污染物对心肺和血管不利。
      next_step: 原地踏步、八段锦或弹力带都行，饭后做 30 分钟。
    source: general-medicine
    examples: {fires: [雾霾天还跑步吗], silent: [跑步好不好]}

  - id: exercise.daily.shower
    title: 运动后洗澡
    when: 提到 练后洗澡
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 先歇 20～30 分钟再洗温水澡，马上洗容易头晕，也可能赶上低血糖。
      next_step: 先喝点水，不舒服就测血糖；洗完看看脚有没有磨破。
    source: general-medicine
    examples: {fires: [运动完能马上洗澡吗], silent: [跑步好不好]}

  - id: exercise.daily.farm
    title: 干活能不能顶运动
    when: 提到 干活顶运动
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 干活也算活动，能连续做 30 分钟、微微出汗的，就可以算进每周 150 分钟；农闲时要另外补上。
      next_step: 别空腹干，带上糖和水，穿好鞋，防低血糖和脚受伤。
    source: general-medicine
    examples: {fires: [天天种地，还用锻炼吗], silent: [跑步好不好]}

  - id: exercise.topic.cold_swim
    title: 冬泳
    when: 提到 冬泳话题
    unless: [有 脚上有伤]
    overrides: [exercise.general.*, exercise.activity.*]
    act: Advice
    then:
      verdict: 不建议冬泳：冷水会让血管猛缩、血压骤升，有心脑血管病更危险，水里低血糖也难自救。
      next_step: 改去恒温泳池，饭后 1 小时结伴游，岸边放好糖。
    source: general-medicine
    examples:
      fires: [老哥们叫我去冬泳]
      silent: [能游泳吗]

  - id: exercise.topic.indoors
    title: 在家怎么运动
    when: [提到 室内运动]
    any: [问 提问, 并非 提到 症状、食物]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 在家可以原地踏步、做操、骑固定单车，再配上弹力带。
      next_step: 饭后 1 小时左右做 20～30 分钟，在家也要穿鞋。
    source: [cds-2024, general-medicine]
    examples:
      fires: [下雨天在家怎么锻炼]
      silent: [散步能降糖吗]

  - id: exercise.topic.weather
    title: 冷天、热天怎么运动
    when: [提到 冷热天运动]
    any: [问 提问, 并非 提到 症状、食物]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 冬天选午后或室内，热身 10 分钟，护好手脚；夏天选早晚凉快时，少量多次喝水。
      next_step: 都放在饭后 1 小时左右，每次 30 分钟，带上糖。
    source: [cds-2024, general-medicine]
    examples:
      fires: [冬天怎么锻炼好]
      silent: [散步能降糖吗]
