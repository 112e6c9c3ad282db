# Which dish stands at each place of a menu, how much of it, and what it holds.
thresholds:
  轮换至少几道菜: {value: 3, unit: 道, source: kgbot}
  主菜最少克数: {value: 20, unit: 克, source: kgbot}
  主菜最多的蛋: {value: 100, unit: 克, source: general-medicine}
  痛风一天最多的肉: {value: 100, unit: 克, source: gout-diet-2024}
  限钾时的水果: {value: 100, unit: 克, source: general-medicine}

facts:
  # What the person does not eat. A menu always has a staple and vegetables.
  过敏的: {for: {敏: 涉及的 过敏}, when: 已知 敏.过敏原}
  致敏的: {each: {敏: 过敏的, 物: 敏.过敏原}}
  大豆过敏: {when: 致敏的.物 属于 豆制品}
  不能吃小麦: {any: [有 忌麸质, 致敏的.物 属于 面食、小麦、面筋]}
  不吃的:
    for: {忌: 有的 不吃}
    unless: 主食 属于 忌.点名的食物 或 蔬菜 属于 忌.点名的食物 或 蛋白类食物 属于 忌.点名的食物
  不爱吃的食物: {each: {忌: 不吃的, 物: 忌.所指的食物}}
  最近的场合: {for: {场合: 有的 就餐场合}, rank: 场合.第几句, take: 1}
  在外面吃: {when: 最近的场合 属于 在外吃}
  食谱要限钾: {when: 有 需要限钾、肾病晚期}

  # Of one class of dishes: those that suit, those that take turns, and those that are liked.
  适合的菜:
    of: 类
    each: {菜: 类.各种}
    when: [未知 菜.不合适, 未知 菜.料一.不能入菜, 未知 菜.料二.不能入菜, 未知 菜.还含.不能入菜]
  常规的菜: {of: 类, each: {菜: 类.适合的菜}, when: 未知 菜.只作备选}
  合口的菜: {of: 类, each: {菜: 类.适合的菜}, when: 未知 菜.不合口}
  合口的常规菜: {of: 类, each: {菜: 类.常规的菜}, when: 未知 菜.不合口}

  # A swap is about the meals and days that were last named, up to its own message.
  换过的菜: {for: {换: 有的 换菜}, unless: [已知 换.同句的忌口, 已知 换.同句更明确的]}
  同句的忌口: {of: 换, each: {忌: 不吃的}, when: 忌.第几句 = 换.第几句}
  同句更明确的: {of: 换, for: {另: 有的 换菜}, when: [另.第几句 = 换.第几句, 未知 换.上哪类菜, 已知 另.上哪类菜]}
  此前点的: {of: 换, for: {求: 有的 点食谱}, when: 求.第几句 <= 换.第几句}
  换的范围: {of: 换, each: {求: 换.此前点的}, when: 求.第几句 = 换.此前点的.第几句.最高}
  换到它的:
    of: 盘
    each: {换: 换过的菜}
    when:
      - 盘.天 属于 换.换的范围 或 未知 换.换的范围.第几天
      - 盘.位.所在的餐 属于 换.换的范围.名称 或 未知 换.点名的餐
      - 盘.位.上哪类菜 属于 换.上哪类菜 或 未知 换.上哪类菜 且 (已知 换.点名的餐 或 已知 换.换的范围.第几天 或 盘.位 是 午餐的主菜)
  点名的餐: {of: 换, each: {求: 换.换的范围}, when: 求 属于 菜单的餐、菜单加餐}

  # A dislike replaces only the dishes that it touches, from among those that the week has not used.
  轮到的菜: {of: 盘, each: {菜: 盘.位.上哪类菜.轮换的菜}, skip: 盘.第几道, take: 1}
  替补的菜: {of: 盘, each: {菜: 盘.位.上哪类菜.可替补的菜}, skip: 盘.第几道 + 7, take: 1}
  当天的菜位: {of: 日, each: {天: 日, 位: 要上的菜位}}
  当天的菜: {of: 日, each: {盘: 日.当天的菜位}, when: 已知 盘.上的菜}

tables:
  不吃的那样东西:
    for: 忌
    gives: 点名的食物
    source: kgbot
    rows: [{then: 忌.过敏原}]
  不吃的是什么:
    for: 忌
    gives: 所指的食物
    source: kgbot
    rows:
      - {when: 忌.原话 = "牛羊肉", then: 牛羊肉类.还含}
      - {when: 忌.原话 = "红肉", then: 红肉类.还含}
      - {when: 肉类 属于 忌.点名的食物, then: 荤腥类.还含}
      - {when: [忌.点名的食物.第一个 属于 菜肴, 已知 忌.点名的食物.主料], unless: 忌.点名的食物 属于 蛋白类食物、蔬菜, then: 忌.点名的食物.主料}
      - {then: 忌.点名的食物}
  这个人不能用的食材: # all that the answers on single foods warn against, and more
    for: 某物
    gives: 不能入菜
    source: general-medicine
    rows:
      - when: [有 过敏的, 某物 属于 致敏的.物、致敏的.物.交叉过敏 或 某物.主料 属于 致敏的.物、致敏的.物.交叉过敏]
        then: '"过敏"'
      - {when: [有 大豆过敏, 某物 属于 豆制品], then: '"过敏"'}
      - {when: [有 不能吃小麦, 某物 属于 小麦、燕麦], then: '"含麸质"'}
      - {when: [有 乳糖不耐受, 某物 属于 奶类], then: '"含乳糖"'}
      - {when: [有 素食, 某物 属于 荤腥类.还含], then: '"是荤的"', source: kgbot}
      - {when: [有 纯素食, 某物 属于 蛋类、奶类], then: '"不是纯素"', source: kgbot}
      - {when: [有 斋食, 某物 属于 蛋类、葱、大蒜、洋葱], then: '"不合斋戒"', source: kgbot}
      - {when: [有 清真饮食, 某物 属于 猪肉], then: '"不清真"', source: kgbot}
      - {when: [有 尿酸偏高或痛风, 某物.嘌呤等级 = 3 或 某物 属于 水产、杂豆], then: '"嘌呤多"', source: gout-diet-2024}
      - {when: [有 肾脏受损、需要限钾, 已知 某物.钾多], then: '"含钾多"'}
      - {when: [有 食谱要限钾, 某物 属于 粗粮、薯类], then: '"含钾、磷多"'}
      - {when: [血糖 > 暂缓水果血糖线, 某物 属于 水果], then: '"血糖正高"'}
  这个人不合适的菜:
    for: 菜
    gives: 不合适
    source: general-medicine
    rows:
      - {when: [有 牙口不好, 未知 菜.好嚼], then: '"难嚼"'}
      - {when: [有 在外面吃, 未知 菜.外面有], unless: 有 牙口不好, then: '"外面买不到"', source: kgbot}
      - {when: [有 尿酸偏高或痛风, 菜 属于 晚餐主菜, 菜.料一 属于 肉类], then: '"一天只吃一顿肉"', source: gout-diet-2024}
      - {when: [涉及 高血脂、冠心病、脑卒中, 菜 属于 主菜菜式, 菜.料一 属于 蛋类], then: '"一天只吃一个蛋黄"'}
  不合口味的菜:
    for: 菜
    gives: 不合口
    source: kgbot
    rows:
      - when: [有 不吃的, 菜.料一 属于 不爱吃的食物.物 或 菜.料二 属于 不爱吃的食物.物 或 菜.还含 属于 不爱吃的食物.物]
        then: '"是"'
  轮换哪些菜:
    for: 类
    gives: 轮换的菜
    source: kgbot
    rows:
      - {when: 类.常规的菜.个数 >= 轮换至少几道菜, then: 类.常规的菜}
      - {then: 类.适合的菜}
  替补用哪些菜:
    for: 类
    gives: 可替补的菜
    source: kgbot
    rows:
      - {when: 类.合口的常规菜.个数 >= 轮换至少几道菜, then: 类.合口的常规菜}
      - {then: 类.合口的菜}
  轮到第几道:
    for: 盘
    gives: 第几道
    source: kgbot
    rows:
      - {when: 未知 换过的菜 或 未知 盘.换到它的, then: 盘.天.第几天 + 盘.位.错开几道}
      - {when: 盘.位.上哪类菜.轮换的菜.个数 >= 14, then: 盘.天.第几天 + 盘.位.错开几道 + 盘.换到它的.个数 + 6}
      - {then: 盘.天.第几天 + 盘.位.错开几道 + 盘.换到它的.个数}
  上哪道菜:
    for: 盘
    gives: 上的菜
    source: kgbot
    rows:
      - {when: 未知 盘.轮到的菜.不合口, then: 盘.轮到的菜.第一个}
      - {then: 盘.替补的菜.第一个}

  食材的蛋白质: # grams in 100 g, by kind of food
    for: 某物
    gives: 每百克约含蛋白质
    source: food-tables
    rows:
      - {when: 某物 属于 面筋、豆腐皮, then: 25}
      - {when: 某物 属于 肉类、杂豆、坚果, then: 20}
      - {when: 某物 属于 水产, then: 19}
      - {when: 某物 属于 豆腐干, then: 15}
      - {when: 某物 属于 蛋类, then: 13}
      - {when: 某物 属于 豆腐, then: 7}
      - {when: 某物 属于 奶类、豆浆, then: 3}
      - {when: 某物 属于 淀粉制品、水果, then: 0.5}
      - {when: 某物 属于 薯类、蔬菜, then: 1.5}
      - {when: 某物.每百克热量 < 200, then: 4}
      - {then: 9}
  一份里的料二:
    for: 菜
    gives: [料二千卡, 料二碳水, 料二蛋白质]
    source: kgbot
    rows:
      - when: 已知 菜.料二
        then: [菜.料二克 * 菜.料二.每百克热量.合计 / 100, 菜.料二克 * 菜.料二.每百克碳水.合计 / 100, 菜.料二克 * 菜.料二.每百克约含蛋白质.合计 / 100]
      - {then: [0, 0, 0]}
  一份里的油:
    for: 菜
    gives: 油的千卡
    source: kgbot
    rows:
      - {when: 已知 菜.用油克, then: 菜.用油克 * 菜籽油.每百克热量 / 100}
      - {then: 0}
  主菜该用多少:
    for: 菜
    gives: 算得的克数
    source: kgbot
    rows:
      - {when: 有 要限蛋白, then: 每顿余下蛋白质 / 菜.料一.每百克约含蛋白质.合计 * 100}
      - {then: (每顿余下千卡 - 菜.料二千卡 - 菜.油的千卡) / 菜.料一.每百克热量.合计 * 100}
  一份里的料一:
    for: 菜
    gives: 料一用量
    source: kgbot
    rows:
      - {when: [有 食谱要限钾, 菜 属于 加餐水果], then: 限钾时的水果}
      - {when: 已知 菜.料一克, then: 菜.料一克}
      - {when: [菜.料一 属于 蛋类, 菜.算得的克数 >= 主菜最多的蛋 * 0.75], then: 主菜最多的蛋}
      - {when: 菜.料一 属于 蛋类, then: 主菜最多的蛋 / 2}
      - {when: [有 尿酸偏高或痛风, 菜.料一 属于 肉类, 菜.算得的克数 > 痛风一天最多的肉], then: 痛风一天最多的肉}
      - {when: 菜.算得的克数 < 主菜最少克数, then: 主菜最少克数}
      - {then: 菜.算得的克数 取整到 10}
  一份里有什么:
    for: 菜
    gives: [每份千卡, 每份碳水, 每份蛋白质]
    source: kgbot
    rows:
      - then:
          - 菜.料一用量 * 菜.料一.每百克热量.合计 / 100 + 菜.料二千卡
          - 菜.料一用量 * 菜.料一.每百克碳水.合计 / 100 + 菜.料二碳水
          - 菜.料一用量 * 菜.料一.每百克约含蛋白质.合计 / 100 + 菜.料二蛋白质
  一盘是几份:
    for: 盘
    gives: 盘中份数
    source: kgbot
    rows:
      - {when: 已知 盘.位.两数, then: 盘.位.两数}
      - {then: 1}
  一盘里有什么: # whole numbers, so that the figures shown add up
    for: 盘
    gives: [盘中千卡, 盘中碳水, 盘中蛋白质]
    source: kgbot
    rows:
      - then:
          - 盘.上的菜.每份千卡 * 盘.盘中份数 + 盘.上的菜.油的千卡 取整到 5
          - 盘.上的菜.每份碳水 * 盘.盘中份数 取整到 1
          - 盘.上的菜.每份蛋白质 * 盘.盘中份数
  一盘怎么量:
    for: 盘
    gives: [盘中数量, 量法, 称的料]
    source: kgbot
    rows:
      - {when: 已知 盘.上的菜.量词, then: [盘.上的菜.一份合 * 盘.盘中份数, 盘.上的菜.量词, '""']}
      - {when: 盘.上的菜 属于 主菜菜式, then: [盘.上的菜.料一用量, '"克"', 盘.上的菜.料一]}
      - {when: 盘.上的菜 属于 低蛋白主食, then: [盘.上的菜.料一用量 * 盘.盘中份数, '"克"', '"干重"']}
      - {then: [盘.上的菜.料一用量, '"克"', '""']}
