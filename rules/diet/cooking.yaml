# How a food was made, and its kind or ripeness, can matter more than its name.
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

  - id: diet.daily.ripeness
    title: 水果的生熟和酸甜
    when: 提到 水果生熟
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 同一种水果，熟得越透升糖越快，选刚熟、偏硬的更好。
      next_step: 份量仍要控制，每天 200 克以内，香蕉一次半根，放在两餐之间吃。
    source: general-medicine
    examples: {fires: [香蕉熟透了还能吃不], silent: [苹果能吃吗]}

  - id: diet.daily.sour_fruit
    title: 酸的水果糖是不是少
    when: 提到 酸水果
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 吃着酸、不甜不等于糖少，酸味会盖住甜味，山楂、火龙果含糖都不低。
      next_step: 看含糖量来选，如草莓、柚子，每天 200 克以内，放在两餐之间。
    source: general-medicine
    examples: {fires: [挑酸的水果吃就没事吧], silent: [苹果能吃吗]}

  - id: diet.daily.thickening
    title: 勾芡和挂糊
    when: 提到 勾芡话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 勾芡、挂糊的菜要少吃：芡就是淀粉，升糖快，还裹着油和盐。
      next_step: 改成清炒、清蒸或凉拌；在外面吃就沥掉芡汁，少吃两口主食。
    source: general-medicine
    examples: {fires: [勾芡的菜要紧吗], silent: [苹果能吃吗]}

  - id: diet.daily.chestnut
    title: 把栗子当坚果吃
    when: 提到 栗子当坚果
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 栗子、莲子、白果淀粉多，要当主食算，不能像坚果那样吃，不加糖也升糖。
      next_step: 一次五六颗，吃了就减几口米饭。
    source: general-medicine
    examples: {fires: [板栗算坚果吧], silent: [苹果能吃吗]}

  - id: diet.daily.waxy_corn
    title: 糯玉米和甜玉米
    when: 提到 玉米品种
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 糯玉米淀粉多、升糖快；甜玉米虽甜，水分多，碳水反而少些。
      next_step: 哪种都要算主食，一次半根到一根，吃了就减米饭。
    source: general-medicine
    examples: {fires: [玉米买糯的还是甜的], silent: [苹果能吃吗]}

  - id: diet.daily.raw_veg
    title: 蔬菜生吃还是做熟
    when: 提到 蔬菜生熟
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 生吃、焯水、快炒都可以，关键是少油少盐、别煮太烂，每天吃够 500 克。
      next_step: 豆角要做熟，菠菜先焯水；肠胃弱的吃熟的。
    source: general-medicine
    examples: {fires: [菜焯水还是生吃好], silent: [苹果能吃吗]}

  - id: diet.daily.poultry_skin
    title: 鸡鸭要不要去皮
    when: 提到 去皮话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 最好去皮吃：禽肉的脂肪主要在皮里，对血脂和体重不利。
      next_step: 肉是优质蛋白，一次一个掌心大，蒸、煮、炖都好。
    source: general-medicine
    examples: {fires: [鸡腿要去皮吗], silent: [苹果能吃吗]}

  - id: diet.daily.roasted
    title: 红薯烤着吃还是煮着吃
    when: 提到 烤薯话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 蒸、煮的更好：烤过以后水分少，淀粉变成的糖多，升糖更快。
      next_step: 一次一个拳头大，算作主食，吃了就减米饭。
    source: general-medicine
    examples: {fires: [红薯烤的和煮的一样吗], silent: [苹果能吃吗]}
