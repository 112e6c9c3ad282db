# Common mistaken beliefs about eating.
rules:
  - id: food.instead_of_drugs
    title: 想用食物顶替降糖药
    when: 提到 食物顶药
    unless: [提到 低血糖、酒]
    overrides: [food.ask.*, food.meal.*]
    act: Advice
    then:
      verdict: 没有哪种食物能代替降糖药，说它能降糖也缺乏可靠证据。
      next_step: 当普通食物适量吃就好，药照常用；自己停药，血糖会反弹。
    source: general-medicine
    examples:
      fires: [每天啃个洋葱，抵得上降糖药吧, 秋葵泡水，说是喝了就不用吃药]
      silent: [洋葱能吃吗]

  - id: diet.ground_grain
    title: 把杂粮磨成粉或打成糊
    when: 提到 杂粮打粉
    unless: [报告 血糖]
    overrides: [food.ask.*, food.meal.*, food.made.*, food.compare.*]
    act: Advice
    then:
      verdict: 杂粮不建议打粉、冲糊：磨得越细吸收越快，升糖不比米饭慢。
      next_step: 整粒煮成杂粮饭更好；想喝就小半碗，算作主食，配鸡蛋和蔬菜。
    source: general-medicine
    examples:
      fires: [粗粮磨成粉冲着喝好不好, 用破壁机打五谷当早饭]
      silent: [杂粮饭能吃吗]

  - id: diet.juicing
    title: 用果汁代替水果
    when: 提到 水果榨汁
    unless: [提到 低血糖]
    overrides: [food.ask.*, food.meal.*, food.made.*, food.compare.*]
    act: Advice
    then:
      verdict: 水果不建议榨汁：纤维丢了，一杯要用好几个，不加糖也升糖快。
      next_step: 直接吃整果，血糖平稳时每天 200 克以内，放在两餐之间。
    source: general-medicine
    examples:
      fires: [牙不好，水果都榨成汁喝]
      silent: [水果啥时候吃]

  - id: diet.extra_dose
    title: 想多用点药来抵多吃的
    when: 提到 加药抵吃
    unless: [报告 血糖]
    overrides: [food.ask.*, food.meal.*, food.overate]
    act: Advice
    then:
      verdict: 不要自己加药来抵多吃的：量对不上会低血糖，多吃的热量也还在。
      next_step: 吃了就减这顿的主食，饭后走半小时，2 小时测血糖；想按饭量调药，先请医生教。
    source: general-medicine
    examples:
      fires: [想解馋，多吃片药抵一下]
      silent: [蛋糕吃多了]

  - id: diet.fast_eating
    title: 吃饭太快
    when: 提到 吃得快
    unless: [提到 症状、药物]
    overrides: [diet.order]
    act: Advice
    then:
      verdict: 吃得太快容易吃多，餐后血糖也升得更快。
      next_step: 细嚼慢咽，一顿吃 20 分钟左右；先吃菜，再吃肉蛋，最后吃主食。
    source: general-medicine
    examples:
      fires: [我吃饭狼吞虎咽的，有影响没]
      silent: [吃饭后多久散步]

  - id: diet.double_starch
    title: 拿淀粉多的菜下饭
    when: 提到 淀粉当菜
    unless: [报告 血糖]
    overrides: [food.ask.*, food.meal.*]
    act: Advice
    then:
      verdict: 这等于主食配主食：土豆、山药、藕和粉条淀粉多，要当主食算。
      next_step: 吃了就把米饭、馒头减掉一半左右，再配一盘绿叶菜和一份蛋或肉。
    source: general-medicine
    examples:
      fires: [就爱拿粉条下饭]
      silent: [山药能吃吗]

  - id: diet.soup_rice
    title: 用汤或菜汁泡饭
    when: 提到 汤汁拌饭
    unless: [报告 血糖]
    overrides: [food.ask.*, food.meal.*]
    act: Advice
    then:
      verdict: 不建议泡饭、拌汤汁：饭泡软了吃得快、升糖也快，汤汁里油盐还多。
      next_step: 汤饭分开，先喝清汤、吃菜，最后慢慢嚼主食。
    source: general-medicine
    examples:
      fires: [剩的菜汤拌饭挺香]
      silent: [菜汤能喝吗]

  - id: diet.staple_amount
    title: 为了血糖不敢吃饱
    when: 提到 饿着控糖
    unless: [提到 症状、心情话题]
    overrides: [diet.what_to_eat]
    act: Advice
    then:
      verdict: 不是吃得越少越好，长期挨饿会营养不良、掉肌肉，用着药还容易低血糖。
      next_step: 三餐吃七八分饱：一拳头主食、一掌心肉蛋、两拳头蔬菜；这样吃血糖还高，请医生调药。
    source: general-medicine
    examples:
      fires: [是不是吃得越少越好]
      silent: [一天吃几顿]

  - id: diet.daily.skip_meal
    title: 想靠少吃一顿来降糖
    when: 提到 省一顿饭
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 不建议靠饿一顿来降糖：用着药容易低血糖，下一顿还容易吃多，血糖波动更大。
      next_step: 三餐定时定量，吃多了就饭后多走半小时，下顿照常吃七八分饱。
    source: general-medicine
    examples: {fires: [晚饭干脆不吃，血糖能下来吧], silent: [苹果能吃吗]}

  - id: diet.daily.meat_only
    title: 用肉代替主食
    when: 提到 多吃肉少吃饭
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 不能拿肉顶饭：脂肪和热量高，对血脂、体重不利，蛋白质过多还加重肾脏负担。
      next_step: 每餐一掌心瘦肉或鱼，主食照样吃一拳头，多配蔬菜。
    source: general-medicine
    examples: {fires: [光吃肉行不行], silent: [苹果能吃吗]}

  - id: diet.daily.dessert_swap
    title: 用少吃饭来换甜食
    when: 提到 甜食换主食
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [food.ask.*, food.meal.*, food.compare.*, food.overate, diet.what_to_eat]
    act: Advice
    then:
      verdict: 血糖平稳时偶尔可以：吃一小块甜食，同时减掉相应的主食；但它糖油多、升糖快，不能常换。
      next_step: 随正餐吃，2 小时后测个血糖。
    source: general-medicine
    examples: {fires: [少吃点饭，换块蛋糕行不], silent: [苹果能吃吗]}

  - id: diet.cooked_away
    title: 以为煮过、烤过糖就少了
    when: 提到 做熟去糖
    unless: [报告 血糖]
    overrides: [food.ask.*, food.meal.*]
    act: Advice
    then:
      verdict: 煮、烤去不掉糖和淀粉：烤干只是少了水分，煮软了吸收反而更快。
      next_step: 份量照旧，主食每餐一个拳头，水果每天 200 克以内。
    source: general-medicine
    examples:
      fires: [馍片烤干了，糖就少了吧]
      silent: [馒头能吃吗]

  - id: diet.fruit_meal
    title: 拿水果当一顿饭
    when: 提到 水果当饭
    unless: [报告 血糖]
    overrides: [food.ask.*, food.meal.*]
    act: Advice
    then:
      verdict: 不建议拿水果当饭：糖不少，又缺蛋白质，血糖先升后降，还不顶饿。
      next_step: 正餐照吃，水果放在两餐之间，每天 200 克以内。
    source: general-medicine
    examples:
      fires: [两个苹果当晚饭]
      silent: [晚饭后能吃苹果吗]

  - id: basics.drugs_and_diet
    title: 用了药是不是就不用管嘴
    when: 提到 以为吃药就不忌口
    act: Explanation
    then:
      verdict: 不能：药量是按平常的饭量定的，敞开吃，血糖照样高，还会长胖。
      next_step: 饮食和运动是底子，用着药也要主食定量、按时吃饭。
    source: general-medicine
    examples:
      fires: [打上针是不是就能随便吃了]
      silent: [吃了药多久吃饭]
