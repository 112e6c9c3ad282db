# When and how often to exercise.
rules:
  - id: danger.hypo.effort
    title: 用了药，又空着肚子出力或受热
    when: [有 药已起效、刚打过针, 正在 空着肚子出力, 有 用药涉及易致低血糖药]
    unless: [有 眼下低血糖、药后没吃上饭, 提到 饭已吃好]
    urgency: act_now
    involves: 经口
    then:
      first_aid: 胰岛素或促泌药正在起效，空腹运动、干重活或泡热水很容易低血糖。先停下来测血糖，吃点饼干、面包或喝杯果汁。
      next_step: 之后几小时和睡前都再测；心慌、手抖、出汗就马上补 15 克糖。
    source: [labels, general-medicine]
    examples:
      fires: [门冬打了 空腹在爬山]
      silent: [门冬打了 吃完饭去爬山]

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

  - id: exercise.topic.fasted
    title: 空腹或清早运动
    when: [提到 空腹运动]
    any: [问 提问, 并非 提到 症状、食物]
    unless: [报告 血糖 且 问 是否正常, 提到 运动后血糖升高]
    involves: [鼓励运动]
    act: AdviceNot
    then:
      verdict: 最好别空腹运动，改到饭后 1 小时左右更稳妥。
      reason: 空腹时运动可能低血糖，有人反而会因清晨的升糖激素而升高。
      next_step: 只能早上练的话，先测血糖、吃点东西（10～30 克碳水，如一片面包），带上糖。
    source: [cds-2024, general-medicine]
    examples:
      fires: [早上空腹跑步好不好, 糖尿病能晨练吗]
      silent: [散步能降糖吗]

  - id: exercise.topic.fasted_on_drugs
    title: 用易致低血糖的药时空腹运动
    when: [提到 空腹运动, 有 在用易致低血糖的药]
    any: [问 提问, 并非 提到 症状、食物]
    overrides: exercise.topic.fasted
    act: AdviceNot
    then:
      verdict: 别空腹运动：您用的药加上空腹运动，很容易低血糖。
      next_step: 改到饭后 1 小时左右；一定要早上练，就先测血糖、吃一片面包再出门，随身带糖。
    source: [cds-2024, general-medicine]
    examples:
      fires: [我打着胰岛素，空着肚子去爬山行吗]
      silent: [空腹跑步好不好]

  - id: exercise.topic.evening
    title: 晚上运动
    when: [提到 晚间运动]
    any: [问 提问, 并非 提到 症状、食物]
    unless: [报告 血糖, 提到 运动后血糖升高]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 晚上可以运动，放在晚饭后 1 小时左右，睡前 1～2 小时结束。
      caution: 运动的降糖作用会持续到夜里，用胰岛素或促泌剂的人睡前要测血糖，偏低就加餐，防夜间低血糖。
    source: [cds-2024, general-medicine]
    examples:
      fires: [睡前运动好不好, 夜跑行吗]
      silent: [散步能降糖吗]

  - id: exercise.topic.no_time
    title: 没时间运动
    when: [提到 没空运动]
    any: [问 提问, 并非 提到 症状、食物]
    unless: [问到 药物]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 零碎时间也算数：三餐后各走 10 分钟，加起来就是 30 分钟。
      next_step: 上下班提前一站下车，每坐半小时起来动几分钟，周末再补一次长一点的。
    source: [cds-2024, general-medicine]
    examples:
      fires: [上班忙没时间锻炼咋办]
      silent: [散步能降糖吗]

  - id: exercise.topic.every_meal
    title: 是否每餐后都要运动
    when: [提到 餐餐运动]
    any: [问 提问, 并非 提到 症状、食物]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 不必每餐后都运动，每周累计够 150 分钟就行。
      next_step: 哪一餐后血糖最高，就优先放在那一餐后；能每餐后走 10～15 分钟当然更好。
    source: [cds-2024, general-medicine]
    examples:
      fires: [三顿饭后都得运动吗]
      silent: [散步能降糖吗]

  - id: exercise.topic.weekend
    title: 只在周末集中运动
    when: [提到 周末集中运动]
    overrides: [exercise.topic.no_time]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 周末练比不练好，但顶不上分开练：运动的降糖作用只能维持一两天，一次练太猛还容易受伤、低血糖。
      next_step: 每周 150 分钟最好分到 3 天以上；平时没空，就三餐后各走 10 分钟。
    source: general-medicine
    examples:
      fires: [就礼拜天集中练一下行吗]
      silent: [周末能去爬山吗]

  - id: exercise.topic.rest_days
    title: 运动能歇几天
    when: [提到 运动间隔, 有 这句在提问]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 可以隔天练，但别连着停两天以上，运动的降糖作用只能维持一两天。
      next_step: 每周至少练 3 天，加起来 150 分钟；歇的那天也在饭后走一走。
    source: general-medicine
    examples:
      fires: [隔天锻炼行吗]
      silent: [每天走多少步]
