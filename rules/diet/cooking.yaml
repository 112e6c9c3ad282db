# How a food was made can matter more than what it is.
rules:
  - id: food.made.sugar_free_starch
    title: 无糖的点心和主食仍是淀粉
    for: {食物: 提到的 食物}
    when: [食物 是 无糖款, 食物 属于 主食、饼干、糕点、膨化食品]
    unless: 有 问的不是平常吃法
    overrides: [food.ask.*, food.meal.*, food.amount.counted]
    act: AdviceNot
    then:
      verdict: 无糖的{{ 食物.叫法 }}也不能放开吃。
      reason: “无糖”只是不加蔗糖，里面的淀粉照样升糖，热量也不低。
      next_step: "{{ 食物.份量 }}；买前看看营养成分表里的碳水化合物。"
    source: diet-2023
    examples:
      fires: [{turns: 木糖醇月饼能多吃点不, says: 淀粉}, 无糖的芝麻糊可以喝吗]
      silent: [月饼能吃吗]

  - id: food.made.sugar_free
    title: 不加糖的饮料、酸奶和糖果
    for: {食物: 问到的 食物}
    when: [食物 是 无糖款, 食物 属于 含糖饮料、酸奶、糖果、甜品]
    unless: [有 问的不是平常吃法, 食物 属于 奶茶]
    overrides: [food.ask.*, food.meal.*]
    act: Advice
    then:
      verdict: 无糖的{{ 食物.叫法 }}比加糖的好得多，可以适量选，一次一小份。
      next_step: 看一下营养成分表，碳水化合物越低越好；别因为“无糖”就不限量。
    source: diet-2023
    examples:
      fires: [无糖可乐能喝吗, 无糖酸奶行不行]
      silent: [可乐能喝吗, 无糖橙汁能喝吗]

  - id: food.made.juice
    title: 水果榨汁
    for: {食物: 问到的 食物}
    when: [食物 是 榨成汁, 食物 属于 水果、薯类]
    unless: [有 问的不是平常吃法, 食物 属于 柠檬]
    overrides: [food.ask.*, food.meal.*, food.amount.counted]
    act: AdviceNot
    then:
      verdict: "{{ 食物.叫法 }}不建议榨汁喝。"
      reason: 榨汁丢了膳食纤维，又容易喝多，不加糖也升糖快。
      next_step: 直接吃更好，{{ 食物.份量 }}。
    source: diet-2023
    examples:
      fires: [石榴汁能喝吗, 苹果榨汁喝行不]
      silent: [石榴能吃吗]

  - id: food.made.porridge
    title: 熬成粥或打成糊
    for: {食物: 问到的 食物}
    when: [食物 是 熬成粥, 并非 食物 属于 粥类、冲调糊]
    unless: [有 问的不是平常吃法, 已知 食物.不单答]
    overrides: [food.ask.*, food.meal.*]
    act: Advice
    then:
      verdict: 用{{ 食物.叫法 }}做的粥、糊要少喝，一次一小碗，算作主食。
      reason: 淀粉煮得越烂、磨得越细，升糖越快。
      next_step: 不加糖，别熬太久，先吃鸡蛋和蔬菜再喝。
    source: diet-2023
    examples:
      fires: [山药粥能喝吗, 山药打成糊喝可以吗]
      silent: [山药能吃吗]

  - id: food.made.fried
    title: 油炸的做法
    for: {食物: 问到的 食物}
    when: [食物 是 过油, 食物.档次 < 4]
    overrides: [food.ask.*, food.meal.*, food.amount.counted, food.made.porridge]
    act: AdviceNot
    then:
      verdict: 油炸的{{ 食物.叫法 }}要少吃，偶尔尝几口就好。
      reason: 炸过以后热量大增，裹的面糊也是淀粉，餐后血糖会高得久。
      next_step: 换成蒸、煮或炖，{{ 食物.份量 }}。
    source: diet-2023
    examples:
      fires: [炸带鱼能吃吗, 油炸花生米可以吃不]
      silent: [带鱼能吃吗]

  - id: food.made.sweetened
    title: 糖醋、拔丝等加糖的做法
    for: {食物: 问到的 食物}
    when: [食物 是 加糖做, 食物.档次 < 4]
    overrides: [food.ask.*, food.meal.*, food.amount.counted, food.made.porridge]
    act: AdviceNot
    then:
      verdict: 加糖做的{{ 食物.叫法 }}要尽量少吃，最多尝一两口。
      reason: 这类做法放糖很多，升糖快。
      next_step: 换成不放糖的做法，{{ 食物.份量 }}。
    source: diet-2023
    examples:
      fires: [拔丝山药能吃吗, 糖拌西红柿行不行]
      silent: [山药能吃吗]

  - id: food.made.broth
    title: 肉和鱼炖的汤
    for: {食物: 问到的 食物}
    when: [食物 是 炖成汤, 食物 属于 肉类、水产]
    unless: 已知 食物.不单答
    overrides: [food.ask.*, food.meal.*]
    act: Advice
    then:
      verdict: "{{ 食物.叫法 }}炖的汤可以喝一小碗，不怎么升糖。"
      next_step: 撇掉浮油、少放盐；汤里嘌呤多，尿酸高的只吃肉不喝汤。
    source: [diet-2023, gout-diet-2024]
    examples:
      fires: [鸽子汤能喝吗, 甲鱼汤可以喝不]
      silent: [鸽子能吃吗]
