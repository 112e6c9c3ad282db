# A meal or a food that the patient tells of gets a comment.
facts:
  吃后血糖高: {any: [提到 高血糖, 报告 血糖 且 血糖 > 餐后上限]}
  这餐有菜: {any: [提到 蔬菜、清淡菜、清汤、涮煮]}
  这餐有蛋白质: {any: [提到 蛋白类食物、菜肴、带馅主食、肉汤]}

tables:
  这餐缺什么:
    gives: 搭配点评
    source: [diet-2023#三（一）, diet-2023#附录1]
    rows:
      - {when: [有 这餐有菜, 有 这餐有蛋白质], then: '"主食、蔬菜和蛋白质都有，搭配不错"'}
      - {when: 有 这餐有菜, then: '"有主食和蔬菜，再加个鸡蛋或一份鱼肉、豆腐更好"'}
      - {when: 有 这餐有蛋白质, then: '"有主食和蛋白质，再加一盘蔬菜更好"'}
      - {then: '"以主食为主，如果缺蔬菜和蛋白质，血糖会升得快，配一盘青菜和一个鸡蛋会好些"'}
  吃过以后说什么: # otherwise its verdict and portion
    for: 某物
    gives: 吃过后的话
    source: kgbot
    rows:
      - {when: 已知 某物.要忌口, then: '"不过以您的情况，它最好不吃、不喝"'}
      - {when: 某物.档次 < 3, then: 某物.吃法}

vetoes:
  不舒服或低血糖时不点评吃喝:
    any: [提到 低血糖、症状、已补糖, 血糖 < 成人空腹目标下限]
    unless: 提到 惊呼一声
    forbids: [food.meal.*, food.ask.bare]

rules:
  - id: food.meal.balance
    title: 点评一餐的搭配
    when: [提到 主食, 有过 主食, 提到 某一顿]
    answers: [是否正常]
    act: Advice
    then:
      verdict: 从您说的看，这顿{{ 搭配点评 }}。
      next_step: 主食加起来一个拳头大就够，放在最后吃。
    source: [diet-2023#三（三）, general-medicine]
    examples:
      fires: [{turns: 早饭吃了俩馒头一碗白粥, says: 缺蔬菜}, {turns: 中午吃的米饭、清蒸鱼和菠菜, says: 搭配不错}]
      silent: [馒头能吃吗]

  - id: food.meal.item
    title: 点出一餐里要留意的食物
    for: {食物: 提到的 食物}
    when: [有过 食物, 已知 食物.要忌口 或 食物.档次 > 3 或 食物 属于 薯类、中糖水果、淀粉制品 或 食物 属于 主食 且 有 吃后血糖高]
    act: Advice
    then:
      verdict: "{{ 食物.叫法 }}{{ 食物.食性 }}。"
      next_step: "{% if 食物.吃过后的话 %}{{ 食物.吃过后的话 }}{% else %}{{ 食物.宜忌 }}，{{ 食物.份量 }}{% endif %}。"
    source: kgbot
    examples:
      fires: [{turns: 今早吃了油条和豆浆, says: 油条}, 下午喝了杯奶茶,
        {turns: [我有痛风, 晚上吃了猪肝], says: 最好不吃, never: 偶尔吃}]
      silent: [早上吃了个鸡蛋]

  - id: food.ask.bare
    title: 说到一样食物，别的都没有说
    for: {食物: 提到的 食物}
    when: [已知 食物.档次, 食物 不属于 酒, 未知 食物.要忌口]
    unless: [没有 食物, 报告 血糖]
    fallback: last
    act: Advice
    then:
      verdict: "{{ 食物.叫法 }}{{ 食物.宜忌 }}，{{ 食物.份量 }}。"
      next_step: "{{ 食物.吃法 }}。"
    source: kgbot
    examples:
      fires: [早上吃了个鸡蛋, 下午吃了半个苹果]
      silent: [苹果手机, 下午喝了杯奶茶]
