# Portions, mealtimes and the make-up of a day's food and drink.
rules:
  - id: diet.daily.hand
    title: 不用秤怎么估份量
    when: 提到 估份量
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 用手比就行：每餐主食一个拳头，肉蛋鱼一个掌心，蔬菜两手一捧，油一个拇指尖。
      next_step: 也可以看餐盘：一半蔬菜，四分之一主食，四分之一蛋白质。
    source: general-medicine
    examples: {fires: [家里没秤，饭量咋把握], silent: [苹果能吃吗]}

  - id: diet.daily.small_meals
    title: 把三餐分成几顿
    when: 提到 分餐话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 可以少量多餐，餐后血糖会平稳些，但全天总量不变。
      next_step: 从正餐匀出一点主食放到两餐之间；用胰岛素或促泌剂的，先和医生商量。
    source: general-medicine
    examples: {fires: [三顿分成五顿吃好不好], silent: [苹果能吃吗]}

  - id: diet.daily.plain_water
    title: 不爱喝白水还能喝什么
    when: 提到 白水没味
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 可以喝淡茶、柠檬片泡水、无糖苏打水或黑咖啡，都别加糖和蜂蜜。
      next_step: 纯牛奶、无糖豆浆每天一杯也行；果汁和甜饮料不要喝。
    source: general-medicine
    examples: {fires: [喝不惯白开水，换点啥], silent: [苹果能吃吗]}

  - id: diet.daily.leftovers
    title: 怕浪费而多吃
    when: 提到 打扫剩饭
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 别为了不浪费而多吃，多出来的主食和油都会升血糖、长体重。
      next_step: 少做一点，先把自己那份盛出来；剩的及时冷藏，下顿热透再吃。
    source: general-medicine
    examples: {fires: [剩菜倒了可惜，都是我吃], silent: [苹果能吃吗]}

  - id: diet.daily.fibre
    title: 膳食纤维的作用和来源
    when: 提到 纤维话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 膳食纤维能延缓糖的吸收，还顶饿、通便，每天要 25～30 克。
      next_step: 每天吃 500 克蔬菜，主食三分之一换成全谷物和杂豆，慢慢加量，多喝水。
    source: general-medicine
    examples: {fires: [膳食纤维有啥用], silent: [苹果能吃吗]}

  - id: diet.daily.late_dinner
    title: 晚饭吃得晚
    when: 提到 晚饭太晚
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 晚饭太晚、吃完就睡，夜里和第二天的空腹血糖容易高，最好在睡前 3 小时吃完。
      next_step: 赶不上就傍晚先吃一部分主食，回家再吃菜和蛋；用药时间问医生。
    source: general-medicine
    examples: {fires: [晚饭总是吃得晚，要紧吗], silent: [苹果能吃吗]}

  - id: diet.daily.family_meal
    title: 要不要单独做饭
    when: 提到 另做饭
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 不用单独做，少油少盐、粗细搭配的饭菜全家都适合。
      next_step: 用自己的碗盘先盛好：一半蔬菜、一掌心肉蛋、一拳头主食。
    source: general-medicine
    examples: {fires: [要不要给他开小灶], silent: [苹果能吃吗]}

  - id: diet.daily.salt
    title: 口味重怎么减盐
    when: 提到 口味重
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物, 有 肾不好]
    fallback: general
    act: Advice
    then:
      verdict: 盐不直接升糖，但会升血压、伤肾，每天别超过 5 克，酱油和咸菜里的也算。
      next_step: 用限盐勺，出锅再放盐，拿醋、葱姜蒜提味。
    source: general-medicine
    examples: {fires: [我口味重，要改吗], silent: [苹果能吃吗]}

  - id: diet.daily.raw_weight
    title: 主食按生重还是熟重算
    when: 提到 生重熟重
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 食谱上的主食一般指生重：50 克（一两）生米煮成饭约 130 克，就是一小碗。
      next_step: 50 克面粉约做成 75 克馒头；称一次，以后用同一个碗盛。
    source: general-medicine
    examples: {fires: [主食的量是按生重吗], silent: [苹果能吃吗]}

  - id: diet.daily.journey
    title: 坐车途中吃什么
    when: 提到 路上吃饭
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 带上全麦面包、煮鸡蛋、纯牛奶、黄瓜和一小把坚果，按平时的钟点吃，少吃泡面。
      next_step: 药和糖放在随身包里，多喝水，隔一阵起来走走。
    source: general-medicine
    examples: {fires: [火车上吃啥], silent: [苹果能吃吗]}

  - id: diet.daily.fruit_after
    title: 饭后马上吃水果
    when: 提到 饭后水果
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 别紧接着正餐吃水果，两样的糖叠在一起，餐后血糖会更高。
      next_step: 改到两餐之间，如上午 10 点或下午 3 点，每天 200 克以内。
    source: general-medicine
    examples: {fires: [饭后马上吃苹果好吗], silent: [苹果能吃吗]}

  - id: diet.daily.plant_protein
    title: 不吃肉从哪里补蛋白质
    when: 提到 素食蛋白
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物, 有 肾不好]
    fallback: general
    act: Advice
    then:
      verdict: 蛋白质可以从豆腐、豆浆等豆制品和蛋、奶、鱼里来，每餐一个掌心大。
      next_step: 纯素的留意维生素 B12；有肾病的要限量，请营养科定。
    source: general-medicine
    examples: {fires: [蛋白质从哪来], silent: [苹果能吃吗]}

  - id: diet.daily.grain_bloat
    title: 吃粗粮肚子胀
    when: 提到 粗粮胀气
    unless: [提到 低血糖, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 粗粮纤维多，一下吃太多容易胀，先减到主食的三分之一以下，再慢慢加。
      next_step: 先泡再煮，细嚼慢咽，多喝水；减量后还胀，到消化内科看看。
    source: general-medicine
    examples: {fires: [吃杂粮老胀气], silent: [苹果能吃吗]}

  - id: diet.daily.after_drink
    title: 喝完酒睡觉
    when: 提到 酒后睡觉
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 酒后夜里容易低血糖，还会被当成醉酒，用胰岛素或促泌剂的尤其危险。
      next_step: 睡前测血糖，偏低先吃点主食；床头放糖，请家人留意，叫不醒马上打 120。
    source: general-medicine
    examples: {fires: [喝完酒能直接睡吗], silent: [苹果能吃吗]}

  - id: basics.named.staple
    title: 一天的饭量
    when: 提到 一天的饭量
    act: Explanation
    then:
      verdict: 主食一般每餐一个拳头大，生重 50～75 克，约一小碗米饭；一天 150～225 克，个子高、干体力活的要多些。
      next_step: 分到三餐，一半换成杂粮，再按餐后血糖和体重调整。
    source: general-medicine
    examples:
      fires: [糖友每顿吃几两饭]
      silent: [糖尿病是啥病]
