# From an amount as it was said to grams, carbohydrate and energy. Every figure may be a range.
thresholds:
  大份倍数: {value: 1.4, source: portion-estimate}
  小份倍数: {value: 0.75, source: portion-estimate}

tables:
  一个单位有多重:
    for: 某物
    gives: 单位重量
    source: portion-estimate
    rows:
      - {when: [某物.所说的量词 是 个, 某物.所说的份数 = 1, 某物 属于 清淡菜、重油菜、甜味菜], then: 某物.一份重}
      - {when: [某物.所说的量词 是 个、只、根、条、张、颗、粒、枚、套、支, 已知 某物.一个重], then: 某物.一个重}
      - {when: [某物.所说的量词 是 片、块、瓣、牙、段、节、截、角, 已知 某物.一片重], then: 某物.一片重}
      - {when: [某物.所说的量词 是 片、块, 已知 某物.一个重, 某物 不属于 水果], then: 某物.一个重}
      - {when: [某物.所说的量词 是 碗, 已知 某物.一碗重], then: 某物.一碗重}
      - {when: [某物.所说的量词 是 盘、笼、屉, 已知 某物.一盘重], then: 某物.一盘重}
      - {when: [某物.所说的量词 是 杯, 已知 某物.一杯重], then: 某物.一杯重}
      - {when: [某物.所说的量词 是 罐、听, 某物 属于 可乐、雪碧、芬达、啤酒、凉茶], then: 330}
      - {when: [某物.所说的量词 是 瓶、罐、听、盒、袋、包、桶, 已知 某物.一包重], then: 某物.一包重}
      - {when: [某物.所说的量词 是 份, 某物 属于 米饭], then: 某物.一包重}
      - {when: [某物.所说的量词 是 份, 某物 属于 土豆、莲藕], then: 某物.一盘重}
      - {when: [某物.所说的量词 是 串, 已知 某物.一串重], then: 某物.一串重}
      - {when: 某物.所说的量词 是 把、捧, then: 某物.一把重}
      - {when: [某物.所说的量词 是 勺, 某物 属于 米饭、粥类、汤类], then: 某物.一口重 * 2}
      - {when: 某物.所说的量词 是 勺、匙、汤匙, then: 某物.一勺重}
      - {when: 某物.所说的量词 是 口、筷子, then: 某物.一口重}
      - {when: 某物.所说的量词 是 拳、拳头、个拳头, then: 130 ～ 160}
      - {when: 某物.所说的量词 是 一点、一点点、少量、少许, then: 某物.一份重 / 3}
      - {when: 某物.所说的份数 <= 3, then: 某物.一份重} # more than that are pieces of no known size
  大小折成几倍:
    for: 某物
    gives: 大小倍数
    source: portion-estimate
    rows:
      - {when: 某物.份量大小 是 大、超大 或 某物.原话 = "大薯", then: 大份倍数}
      - {when: 某物.份量大小 是 小 或 某物.原话 = "小薯", then: 小份倍数}
      - {then: 1}
  吃了多重:
    for: 某物
    gives: 这样的重量
    source: portion-estimate
    rows:
      - {when: [已知 某物.配在, 某物 属于 薯类], then: 60 ～ 120}
      - {when: 已知 某物.配在, then: 15 ～ 30}
      - {when: 已知 某物.克数, then: 某物.克数}
      - {when: 已知 某物.所说的量, then: 某物.所说的份数 * 某物.大小倍数 * 某物.单位重量}
      - {when: [某物 是 入菜, 某物 不属于 汤类、粥类], then: 菜肴.一份重}
      - {then: 某物.大小倍数 * 某物.一份重}
  按生的还是熟的算:
    for: 某物
    gives: 称法
    source: portion-estimate
    rows:
      - {when: 某物 是 熟了称, then: '"熟重"'}
      - {when: [某物 是 生着称, 已知 某物.克数, 某物 属于 米饭], then: '"生米"'}
      - {when: [某物.所说的量词 是 两, 某物 属于 饺子、馄饨、锅贴、生煎、汤粉面], then: '"干面粉"'} # as they are sold
      - {when: [未知 某物.称重状态, 未知 某物.干料碳水], then: '"熟重"'}
      - {when: [某物 是 生着称, 已知 某物.克数], then: '"生重"'}
      - {when: [某物 属于 面条、米粉、河粉, 已知 某物.克数, 某物.所说的量词 不是 两、斤], then: '"熟重"'}
      - {when: 已知 某物.克数 或 已知 某物.配在 或 某物 属于 奶粉、面粉、大米、淀粉, then: '"生重"'}
      - {when: 某物.所说的量词 是 把、捧、勺、匙、汤匙、包、袋, then: '"生重"'}
      - {then: '"熟重"'}
  每百克按多少算:
    for: 某物
    gives: [百克碳水, 百克热量, 数的来历]
    source: kgbot
    rows:
      - {when: 某物.称法 是 生米, then: [大米.每百克碳水, 大米.每百克热量, '"成分表"']}
      - {when: 某物.称法 是 干面粉, then: [面粉.每百克碳水, 面粉.每百克热量 ～ 面粉.每百克热量 * 1.6, '"估计"'], source: portion-estimate}
      - {when: [某物.称法 是 生重, 已知 某物.每百克碳水], then: [某物.每百克碳水, 某物.每百克热量, '"成分表"']}
      - {when: 某物.称法 是 生重, then: [某物.干料碳水, 340 ～ 390, '"估计"'], source: portion-estimate}
      - {when: [某物 是 无糖款, 某物 属于 酸奶、安慕希], then: [4 ～ 6, 55 ～ 75, '"估计"'], source: portion-estimate}
      - {when: [某物 是 无糖款, 某物 属于 奶茶、水果茶、豆奶], then: [3 ～ 8, 25 ～ 60, '"估计"'], source: portion-estimate}
      - {when: [某物 是 无糖款, 某物 属于 含糖饮料], then: [0 ～ 1, 0 ～ 5, '"估计"'], source: portion-estimate}
      - {when: [某物 是 榨成汁, 某物 属于 水果], then: [果汁.熟食碳水, 果汁.熟食热量, '"估计"']}
      - {when: [某物 是 加糖做, 某物 属于 蔬菜、肉类、水产], then: [甜味菜.熟食碳水, 甜味菜.熟食热量, '"估计"']}
      - {when: [某物 是 入菜, 某物 属于 蔬菜、蛋白类食物], then: [清淡菜.熟食碳水, 清淡菜.熟食热量, '"估计"']}
      # The table's row is for a watery sort, or lacks the gravy: it would count too little.
      - {when: 某物 属于 红薯、贝贝南瓜、豆腐脑, then: [某物.熟食碳水, 某物.熟食热量, '"估计"']}
      - {when: [已知 某物.每百克碳水, 未知 某物.称重状态], then: [某物.每百克碳水, 某物.每百克热量, '"成分表"']}
      - {then: [某物.熟食碳水, 某物.熟食热量, '"估计"']}
  折合的碳水: # in whole grams, so that the rows add up to the total that is shown
    for: 某物
    gives: 这样的碳水
    source: kgbot
    rows: [{then: 某物.这样的重量 * 某物.百克碳水 / 100 取整到 1}]
  折合的热量:
    for: 某物
    gives: 这样的热量
    source: kgbot
    rows: [{then: 某物.这样的重量 * 某物.百克热量 / 100 取整到 1}]
  当成生米算:
    for: 某物
    gives: 生米时的碳水
    source: kgbot
    rows: [{then: 某物.克数 * 大米.每百克碳水 / 100 取整到 1}]
  账上叫什么:
    for: 某物
    gives: 账上的名
    source: kgbot
    rows:
      - {when: 已知 某物.整道菜, unless: 已知 某物.配在, then: 某物.整道菜}
      - {when: 某物 属于 米饭, then: '"米饭"'}
      - {when: 某物.名称 = "面食", then: '"面条"'}
      - {when: 某物.名称 = "蛋类", then: '"鸡蛋"'}
      - {when: 某物.名称 = "奶类", then: '"牛奶"'}
      - {when: 某物.名称 = "肉类", then: '"肉"'}
      - {then: 某物.叫法}
  要不要注明称法:
    for: 某物
    gives: 注明的称法
    source: kgbot
    rows:
      - {when: 某物.称法 != "熟重", then: 某物.称法}
      - {when: [已知 某物.克数, 某物 属于 米饭、面条、米粉、河粉 或 已知 某物.称重状态], then: 某物.称法}
  份量怎么说:
    for: 某物
    gives: 账上的量
    source: kgbot
    rows:
      - {when: 已知 某物.配在, then: '"菜里配的"'}
      - {when: 已知 某物.所说的量, then: 某物.所说的量}
      - {then: '"没说量"'}
  要不要注明重量:
    for: 某物
    gives: 估的重量
    source: kgbot
    rows: [{when: 未知 某物.克数, then: 某物.这样的重量 取整到 1}]
