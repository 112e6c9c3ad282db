# Questions about a named food: one rule for each aspect, with the particulars from the graph.
rules:
  - id: food.ask.may_i
    title: 某种食物能不能吃、吃多少、怎么吃
    for: {食物: 问到的 食物}
    when: 问 能否、要不要、多少、多久、方法、注意事项、吃什么、哪些、含量、何时、比较 或 问 同用 且 有 说到要忌的食物
    unless: 已知 食物.只是配料
    act: Advice
    then:
      verdict: "{{ 食物.叫法 }}{{ 食物.宜忌 }}，{{ 食物.份量 }}。"
      reason: >-
        它{% if 食物.主料 %}主要用{{ 食物.主料 }}做成，{% endif %}{{ 食物.食性 }}{% if 食物.碳水克数 %}；每 100 克含碳水 {{ 食物.碳水克数 }} 克{% endif %}{% if 食物.附带的GI %}，GI {{ 食物.GI }}{% endif %}。
      next_step: "{{ 食物.吃法 }}。"
    source: kgbot
    examples:
      fires:
        - 汤圆怎么吃才不升糖
        - 面条咋吃血糖稳一点
        - {turns: 桃子我能吃不, says: 两餐之间}
        - {turns: 汤圆一回吃几个, says: 糯米}
        - {turns: [橙子可以吃吗, 那荔枝呢], says: 荔枝要少吃}
        - {turns: 核桃可以多吃吗, says: 每天两个}
        - {turns: 家里有年糕，不吃可惜，咋吃, says: 年糕}
      silent: [糖尿病能吃蓝晶雪绒果吗, 苹果手机能用吗]

  - id: food.ask.which
    title: 一类食物里选哪些
    for: {食物: 问到的 食物}
    when: [问 哪些、吃什么, 食物.统称 属于 食物, 已知 食物.优选]
    act: Advice
    then:
      verdict: "{{ 食物.优选 }}。"
      caution: "{{ 食物.选时避开 }}。"
    source: kgbot
    examples:
      fires: [哪些水果是不能碰的, 血糖高忌吃哪些蔬菜, 糖友适合哪几种粗粮, 啥肉比较适合我,
        {turns: 有啥水果适合我, says: 柚子}, {turns: 平时喝什么茶好, says: 绿茶}, 主食选哪种好,
        {turns: [我在吃硝苯地平, 吃什么水果好], says: 问过药师}]
      silent: [吃什么苹果好]

  - id: food.ask.when
    title: 某种食物什么时候吃
    for: {食物: 问到的 食物}
    when: [问 何时, 已知 食物.进食时机]
    act: Advice
    then:
      verdict: "{{ 食物.叫法 }}{{ 食物.进食时机 }}。"
      reason: "{{ 食物.宜忌 }}，{{ 食物.份量 }}。"
    source: kgbot
    examples:
      fires: [水果饭前吃还是饭后吃, 酸奶几点喝比较好, 坚果在什么时间吃,
        {turns: 橙子啥时候吃合适, says: 两餐之间}, 牛奶早上喝还是晚上喝]
      silent: [橙子能吃吗]

  - id: food.ask.content
    title: 某种食物含多少糖和热量
    for: {食物: 问到的 食物}
    when: [问 含量, 已知 食物.每百克碳水 或 已知 食物.GI]
    act: Explanation
    then:
      verdict: >-
        {{ 食物.叫法 }}{% if 食物.称重状态 %}（按{{ 食物.称重状态 }}算）{% endif %}{% if 食物.每百克碳水 %}每 100 克含碳水 {{ 食物.每百克碳水 }} 克、热量 {{ 食物.每百克热量 }} 千卡{% else %}的碳水和热量我没有收录{% endif %}{% if 食物.GI %}，升糖指数（GI）{{ 食物.GI }}，算{{ 食物.GI高低 }}的{% endif %}。
      reason: "它{{ 食物.食性 }}。"
      next_step: "{% if 食物.要忌口 %}{% else %}{{ 食物.宜忌 }}，{{ 食物.份量 }}。{% endif %}"
    source: kgbot
    examples:
      fires: [红薯的含糖量大吗, 西瓜的碳水有多少,
        {turns: 苹果含糖量高不高, says: "13.7"}, 米饭的升糖指数是多少, {turns: 馒头升糖指数高吗, says: "88"}]
      silent: [苹果能吃吗]

  - id: food.ask.lowers
    title: 某种食物有什么好处，能不能降血糖
    for: {食物: 问到的 食物}
    when: 问 有无效果、能否治好、预防
    act: Advice
    then:
      verdict: "{{ 食物.叫法 }}{{ 食物.食性 }}；不过控糖靠的是整体搭配和定量，不能靠某一样食物降血糖、治病，它也不能代替药物。"
      next_step: "平时{{ 食物.宜忌 }}，{{ 食物.份量 }}。"
    source: [diet-2023#三（一）, diet-2023#三（八）, cds-2024#第九章 口服降糖药]
    examples:
      fires: [多吃木耳对糖友有没有益处, 喝普洱能不能治糖尿病, 洋葱有降糖的作用吗,
        {turns: 苦瓜真能降血糖吗, says: 不能靠某一样食物}, 荞麦对血糖有啥好处]
      silent: [吃着降糖药能吃秋葵吗, 荞麦能吃吗]

  - id: food.ask.raises
    title: 某种食物对血糖和身体有什么影响
    for: {食物: 问到的 食物}
    when: 问 有无影响、后果、副作用、是否严重、为什么、是什么
    unless: 问 是否致病
    act: Advice
    then:
      verdict: "{{ 食物.叫法 }}{% if 食物.升不升糖 %}{{ 食物.升不升糖 }}，它{% endif %}{{ 食物.食性 }}。"
      next_step: "{{ 食物.宜忌 }}，{{ 食物.份量 }}；{{ 食物.吃法 }}。"
    source: kgbot
    examples:
      fires:
        - {turns: 豆浆升血糖吗, says: 不太升}
        - {turns: 吃红薯会升血糖吗, says: 会升}
        - {turns: 自家酿的蜂蜜会涨血糖吗, says: 蜂蜜}
        - 为啥一喝小米粥血糖就高
        - 为什么不能吃粽子
      silent: [红薯能吃吗, 为啥吃了粽子肚子胀, 吃了苹果，血糖12正常吗]

  - id: food.together
    title: 两样食物能不能一起吃
    for: {甲: 问到的 食物, 乙: 问到的 食物}
    when: [问 同用, 甲 不属于 乙, 甲 不属于 酒, 乙 不属于 酒]
    unless: 有 说到要忌的食物
    act: Advice
    then:
      verdict: 一起吃没有特别的禁忌，各自的份量算好就行。
      next_step: "{{ 甲.叫法 }}{{ 甲.宜忌 }}，{{ 甲.份量 }}；{{ 乙.叫法 }}{{ 乙.宜忌 }}，{{ 乙.份量 }}。"
    source: general-medicine
    examples:
      fires: [菠菜和豆腐能一块儿吃不, 虾和橙子同吃有冲突吗,
        鸡蛋和豆浆能一起吃吗]
      silent: [鸡蛋和豆浆能吃吗]
