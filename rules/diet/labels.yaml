# Packaged foods, and what their labels claim.
rules:
  - id: diet.daily.sugar_alcohol
    title: 糖醇吃多了肚子不舒服
    when: 提到 糖醇闹肚子
    unless: [提到 低血糖, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 木糖醇等糖醇在肠道吸收不完全，吃多了会腹胀、腹泻。
      next_step: 先停掉，多喝水；一两天不好，或有发烧、呕吐，就去看医生。
    source: general-medicine
    examples: {fires: [木糖醇吃了老胀气], silent: [苹果能吃吗]}

  - id: diet.daily.true_wholemeal
    title: 怎么认全麦面包
    when: 提到 真假全麦
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 看配料表，全麦粉排第一位、没有添加糖的才好；颜色深可能只是加了焦糖色。
      next_step: 真全麦也是淀粉，一次一两片，算作主食。
    source: general-medicine
    examples: {fires: [全麦面包咋挑], silent: [苹果能吃吗]}

  - id: diet.daily.veg_chips
    title: 果蔬脆片
    when: 提到 果蔬干话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 果蔬脆多是油炸的，常加糖和盐，热量高，不能当蔬菜，要少吃。
      next_step: 想吃就一小把，平时换成黄瓜、小番茄。
    source: general-medicine
    examples: {fires: [果蔬脆能当菜吃吗], silent: [苹果能吃吗]}

  - id: diet.daily.alcohol_free
    title: 无醇啤酒
    when: 提到 无醇话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 无醇啤酒酒精很少，但仍有麦芽带来的碳水，照样升糖，不能随便喝。
      next_step: 看标签上的碳水，偶尔一小罐；解渴用茶或无糖苏打水。
    source: general-medicine
    examples: {fires: [啤酒换成无醇的行吧], silent: [苹果能吃吗]}

  - id: diet.daily.shake
    title: 代餐奶昔
    when: 提到 代餐奶昔话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 普通奶昔糖多，不建议喝；代餐奶昔先看标签上的碳水和糖，不能顿顿代替正餐。
      next_step: 用胰岛素或促泌剂的，换代餐前先问医生，免得低血糖。
    source: general-medicine
    examples: {fires: [奶昔顶一顿行不], silent: [苹果能吃吗]}

  - id: diet.daily.per_hundred
    title: 看营养成分表
    when: 提到 每百克话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 先看碳水化合物一栏，它包括糖和淀粉；再看是按每 100 克还是每份标的，按实际吃的量折算。
      next_step: 配料表里糖、糖浆、麦芽糊精排得靠前的少买。
    source: general-medicine
    examples: {fires: [包装上写的碳水咋看], silent: [苹果能吃吗]}

  - id: diet.daily.skimmed
    title: 全脂奶还是脱脂奶
    when: 提到 全脂脱脂
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 两种的乳糖差不多，对血糖影响都小；血脂高或超重的选低脂、脱脂，其他人全脂也行。
      next_step: 每天 300 毫升左右，选不加糖的纯奶。
    source: general-medicine
    examples: {fires: [全脂奶还是脱脂奶], silent: [苹果能吃吗]}

  - id: diet.no_sucrose
    title: 无蔗糖是不是无糖
    when: 提到 零蔗糖话题
    unless: [报告 血糖]
    overrides: [food.ask.*, food.meal.*, food.made.*, food.compare.*]
    act: Advice
    then:
      verdict: “无蔗糖”不等于无糖，里面还可能有果糖、麦芽糖、糊精或淀粉，照样升糖。
      next_step: 看配料表和营养成分表里的碳水化合物，按量吃。
    source: general-medicine
    examples:
      fires: [写着零蔗糖，就是无糖吧]
      silent: [蔗糖能吃吗]
