# Practical questions about exercise in daily life.
rules:
  - id: exercise.daily.start
    title: 很久不运动的人怎么开始
    when: 提到 刚开始运动
    unless: [提到 低血糖, 有 怀孕]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 从饭后散步 10 分钟开始，循序渐进，每周加 5 分钟，慢慢到每次 30 分钟、每周 5 天。
      next_step: 穿软底鞋、带上糖；有心脏、眼底或脚的毛病，先请医生评估。
    source: general-medicine
    examples: {fires: [多年没锻炼过，咋起步], silent: [跑步好不好]}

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

  - id: exercise.daily.right_after
    title: 刚吃完就运动
    when: 提到 饭后马上动
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 别刚吃完就快走或跑，胃容易不舒服；饭后半小时到 1 小时再开始，正赶上血糖高峰。
      next_step: 每次 30 分钟左右；刚吃完可以先站一站、收拾碗筷。
    source: general-medicine
    examples: {fires: [吃完饭马上散步行吗], silent: [跑步好不好]}

  - id: exercise.daily.eat_more
    title: 运动了能不能多吃
    when: 提到 练了多吃
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 不能因为运动了就放开吃：快走半小时消耗的热量，还不到一碗米饭。
      next_step: 三餐照常定量；练 1 小时以上或血糖偏低时才需要加餐。
    source: general-medicine
    examples: {fires: [跑了步就能多吃点吧], silent: [跑步好不好]}

  - id: exercise.daily.short_bouts
    title: 零碎时间运动
    when: 提到 零碎运动
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 有用，零碎的运动可以累计，三餐后各走 10 分钟，效果不比一次走半小时差。
      next_step: 一周加起来凑够 150 分钟就好。
    source: general-medicine
    examples: {fires: [零碎时间动动算数吗], silent: [跑步好不好]}

  - id: exercise.daily.night_low
    title: 运动量大的当晚
    when: 提到 练后夜间
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*, exercise.topic.lows, exercise.topic.evening]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 运动后十几个小时血糖还会往下走，要防夜间低血糖，用胰岛素或促泌剂的尤其要当心。
      next_step: 睡前测血糖，偏低就加一杯奶或几片饼干，床头放糖。
    source: general-medicine
    examples: {fires: [白天爬了山，夜里要当心啥], silent: [跑步好不好]}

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

  - id: exercise.daily.both
    title: 只做有氧够不够
    when: 提到 有氧加力量
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 走路、跑步很好，再加上力量练习更好：肌肉多了，更能消耗血糖。
      next_step: 每周有氧 150 分钟，另练 2～3 次弹力带、哑铃或靠墙蹲，隔天做，别憋气。
    source: general-medicine
    examples: {fires: [光散步够吗], silent: [跑步好不好]}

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

  - id: exercise.daily.heart_rate
    title: 运动时的心率
    when: 提到 运动心率话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*, exercise.general.intensity]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 中等强度就够：能说话但唱不了歌，心率大致在“170 减年龄”以内，超了就放慢。
      next_step: 吃着减慢心率的药时以感觉为准；胸闷、头晕要马上停下就医。
    source: general-medicine
    examples: {fires: [跑步心率多少合适], silent: [跑步好不好]}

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

  - id: exercise.daily.strength_days
    title: 力量训练多久一次
    when: 提到 力量频率
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 力量训练每周 2～3 次就好，同一部位隔天练，让肌肉恢复。
      next_step: 其余日子做快走等有氧运动；用力时呼气，别憋气。
    source: general-medicine
    examples: {fires: [哑铃要天天练吗], silent: [跑步好不好]}

  - id: exercise.daily.lapse
    title: 停了一阵再练
    when: 提到 中断运动
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 不算白练，但运动改善胰岛素敏感性的作用两三天就会减退，要尽早接上。
      next_step: 从原来一半的量开始，逐渐加回去，以后别连着停两天以上。
    source: general-medicine
    examples: {fires: [半个月没锻炼，咋捡起来], silent: [跑步好不好]}

  - id: exercise.daily.sweat
    title: 运动是不是越累越好
    when: 提到 汗多才有效
    unless: [提到 低血糖, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 不是越累、汗越多越好，练得太猛血糖反而可能升高，还容易脱水、受伤。
      next_step: 中等强度就够：微微出汗，能说话但唱不了歌，每次 30 分钟。
    source: general-medicine
    examples: {fires: [是不是练得越累效果越好], silent: [跑步好不好]}

  - id: exercise.daily.time_of_day
    title: 早上练还是晚上练
    when: 提到 早练晚练
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 早晚都行，关键是放在饭后 1 小时左右；别空腹练，也别临睡前练得太猛。
      next_step: 选能坚持的时间，每次 30 分钟，带上糖。
    source: general-medicine
    examples: {fires: [早上练好还是晚上练好], silent: [跑步好不好]}

  - id: exercise.daily.days
    title: 一周练几天
    when: 提到 每周练几天
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 每周 5 天、每次 30 分钟，加起来至少 150 分钟，别连着停两天以上。
      next_step: 另加 2～3 次力量练习。
    source: general-medicine
    examples: {fires: [一周得练几天], silent: [跑步好不好]}

  - id: exercise.daily.check_first
    title: 开始运动前要不要检查
    when: 提到 练前体检
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 只是散步一般可以直接开始；年纪大、病程长或要练得更猛，先请医生评估。
      next_step: 主要查心电图、血压、眼底、尿蛋白和脚。
    source: general-medicine
    examples: {fires: [锻炼前用不用体检], silent: [跑步好不好]}

  - id: exercise.daily.hungry
    title: 运动后饿了吃什么
    when: 提到 练完饿
    unless: [提到 低血糖, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*, diet.what_to_eat, diet.snack]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 先测血糖：低于 {{ 低血糖界值 }} 马上吃 15 克糖；不低就喝杯纯牛奶，或吃个鸡蛋、一片全麦面包。
      next_step: 别借机大吃；常常练完就饿，把运动挪到饭后 1 小时。
    source: general-medicine
    examples: {fires: [锻炼完特别饿，能吃啥], silent: [跑步好不好]}
