# Stated amounts, comparisons, unlisted names, and food for a low.
rules:
  - id: food.amount.load
    title: 一定重量的食物有多少碳水和血糖负荷
    for: {食物: 问到的 食物}
    when: [问 能否、含量、有无影响、多少、是否正常, 食物 属于 主食、水果、果干、蔬菜, 已知 食物.这份碳水, 食物.克数 >= 10]
    act: Explanation
    then:
      verdict: >-
        {{ 食物.克数 | round }} 克{{ 食物.叫法 }}{% if 食物.称重状态 %}（按{{ 食物.称重状态 }}算）{% endif %}约含可吸收的碳水 {{ 食物.这份碳水 | round }} 克{% if 食物.GI %}，血糖负荷（GL）约 {{ 食物.血糖负荷 | round(1) }}，{{ 食物.负荷高低 }}{% endif %}。
      next_step: "{{ 食物.叫法 }}{{ 食物.宜忌 }}，{{ 食物.份量 }}。"
    source: ws-601#2.4
    examples:
      fires: [{turns: 200克西瓜的血糖负荷是多少, says: 算低的}, {turns: 一顿吃半斤米饭行吗, says: 算高的}]
      silent: [西瓜能吃吗]

  - id: food.compare.better
    title: 两种食物里选一种
    for: {甲: 问到的 食物, 乙: 问到的 食物}
    when: [问 比较, 甲.档次 < 乙.档次, 甲 不属于 乙, 乙 不属于 甲]
    unless: 已知 甲.要忌口 或 已知 乙.要忌口
    act: Advice
    then:
      verdict: 两样比，选{{ 甲.叫法 }}更合适。
      reason: "{{ 甲.叫法 }}{{ 甲.食性 }}；{{ 乙.叫法 }}{{ 乙.食性 }}。"
      next_step: "{{ 甲.叫法 }}{{ 甲.份量 }}；{{ 乙.叫法 }}{{ 乙.宜忌 }}。"
    source: general-medicine
    examples:
      fires: [白粥和燕麦选哪个, 吃荔枝好还是吃柚子好,
        {turns: 桂圆跟草莓哪个好, says: 选草莓}, {turns: 早上吃油条还是玉米, says: 选玉米}]
      silent: [桂圆和草莓能吃吗]

  - id: food.compare.alike
    title: 两种食物差不多
    for: {甲: 问到的 食物, 乙: 问到的 食物}
    when: [问 比较, 甲.档次 = 乙.档次, 甲 不属于 乙, 乙 不属于 甲]
    unless: [甲.GI > 乙.GI, 已知 甲.要忌口 或 已知 乙.要忌口]
    act: Advice
    then:
      verdict: >-
        {% if 甲.GI < 乙.GI %}{{ 甲.叫法 }}的升糖指数低一些（{{ 甲.GI }} 比 {{ 乙.GI }}），可以优先选，不过吃多了照样升糖{% else %}{{ 甲.叫法 }}和{{ 乙.叫法 }}差别不大，都{{ 甲.宜忌 }}{% endif %}。
      next_step: "{{ 甲.叫法 }}{{ 甲.份量 }}；{{ 乙.叫法 }}{{ 乙.份量 }}。"
    source: [diet-2023#附录1, diet-2023#三（三）]
    examples:
      fires: [{turns: 馒头和米饭哪个升糖快, says: "82"}, 白菜好还是油菜好]
      silent: [桂圆跟草莓哪个好]

  - id: food.guess
    title: 没收录的食物，按名字猜类别
    for: {食物: 问到的 没收录的食物}
    when: 问 能否、多少、含量、有无影响
    act: Advice
    then:
      verdict: 这样东西我没有收录，只能按名字猜：{{ 食物.食性 }}。
      next_step: "{{ 食物.份量 }}；有包装就看看碳水含量，吃后 2 小时测一次血糖。"
    source: general-medicine
    examples:
      fires: [{turns: 定胜糕能吃吗, says: 按名字猜}, {turns: 可以吃榴莲酥吗, never: 榴莲要}]
      silent: [蛋糕能吃吗, 糖尿病能吃蓝晶雪绒果吗]

  - id: food.for_a_low
    title: 某种食物能不能用来纠正低血糖
    for: {食物: 问到的 食物}
    when: [问 能否、有无效果、哪些、多少, 提到 低血糖, 食物 不属于 酒, 已知 食物.档次]
    involves: 经口
    act: Advice
    then:
      verdict: >-
        {% if 食物.补糖快 %}低血糖时{{ 食物.叫法 }}可以用来救急，要含糖的，不能是无糖款{% else %}低血糖时别靠{{ 食物.叫法 }}救急，它升糖太慢{% endif %}。
      next_step: 人清醒就吃 15～20 克葡萄糖，15 分钟后复测；在吃阿卡波糖的要用葡萄糖。叫不醒不要喂，打 120。
    source: [cds-2024#第十七章, general-medicine]
    examples:
      fires: [{turns: 万一低血糖了吃花生行吗, says: 太慢}, {turns: 如果低血糖能喝可乐吗, says: 可以用来救急}]
      silent: [能喝可乐吗]

cards:
  - id: food.off_topic
    question: 食物的价钱、种法和产地
    wordings: [黄瓜咋种, 白菜多少钱一斤, 苹果现在什么价, 西红柿怎么施肥, 大米哪里产的好, 鸡蛋批发价格, 草莓如何育苗, 香蕉用英语怎么说, 馒头怎么蒸才松软,
      鱼怎么做不腥, 猪肉涨价了吗, 红薯几月份栽, 苹果多少钱一斤, 西红柿咋种, 哪里产的大米好, 这种食材的市场价格是多少, 这种作物的产地和种植方法是什么, 苦瓜现在多少钱一斤,
      荞麦是怎么种出来的, 哪个地方产的苹果最有名, 秋葵几月份下种好, 燕麦价格和产地, 我想在院里种点山药，该怎么种]
    not: [黄瓜能吃吗, 苹果一天吃多少]
    say: 食物的价钱、种法和手艺超出了我的范围，回答不了。我只懂它能不能吃、吃多少、对血糖有什么影响。
    status: unknown
    source: kgbot
