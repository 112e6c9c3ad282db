# What the diet rules share: limits and worked-out values.
thresholds:
  低GI界线: {value: 55, unit: GI, source: ws-601}
  高GI界线: {value: 70, unit: GI, source: ws-601}
  低GL界线: {value: 10, unit: GL, source: ws-601}
  高GL界线: {value: 20, unit: GL, source: ws-601}

facts:
  在说低血糖的时候:
    when: 提到 低血糖
    any: [问到 低血糖, 正在 低血糖, 未知 低血糖, 有 在问补糖]
  在问补糖: {when: 提到 低血糖, any: [问 有无效果、哪些]}
  问到具体食物:
    for: {某物: 问到的 食物}
    when: 已知 某物.档次 或 已知 某物.优选
  问到别的病:
    for: {病: 问到的 疾病}
    unless: 病 属于 糖尿病、糖尿病前期、高血糖、高血压、高血脂、痛风、肾病、冠心病、脑卒中、并发症
  问的不是平常吃法:
    any: [有 在说低血糖的时候, 提到 问吃出病 且 并非 问到 并发症, 问到 药物 且 并非 问 能否]
  在问能不能吃: {when: 问 能否、多少、有无影响、有无效果、问升糖}
  问到几样:
    for: {甲: 问到的 食物, 乙: 问到的 食物}
    unless: 甲 属于 乙
  在说平时吃法:
    when: 提到 平时吃法
    unless: [问 为什么、怎么办、查什么, 提到 测糖话题、手上沾糖]
  在问吃喝:
    any: [未知 生词, 提到 说到吃喝、报了一餐, 有 在说平时吃法]
  问到别的毛病:
    any: [问到 症状、药物、并发症、急性病、心脏病、肾病、肝病]
  在问食物对血糖:
    when: [问到 血糖、高血糖, 问 有无影响、问升糖、比较、能否]
    unless: [报告 血糖, 问到 食物、药物、症状、生活行为、运动项目, 提到 低血糖、症状、问吃出病、传言降糖, 问 为什么、怎么办、问降糖、是否正常]
  在问吃什么: {when: 问 哪些}
  在比哪样对血糖好: {when: [有 在问食物对血糖, 问 比较]}

tables:
  食物的叫法:
    for: 某物
    gives: 叫法
    source: kgbot
    rows:
      - {when: [某物 属于 食糖, 食糖 属于 某物], then: '"糖"'}
      - {when: [某物 属于 饮用水, 饮用水 属于 某物], then: '"水"'}
      - {when: [某物 属于 茶水, 茶水 属于 某物], then: '"茶"'}
      - {when: [某物 属于 粥类, 粥类 属于 某物], then: '"粥"'}
      - {when: [某物 属于 汤类, 汤类 属于 某物], then: '"汤"'}
      - {when: 某物 属于 水产、饮品 且 并非 某物 属于 酒 且 并非 某物 属于 饮用水, then: 某物.原话}
      - {when: 某物.统称 属于 某物 或 某物 属于 辣椒、食盐、醋、粽子、猕猴桃、月饼、榴莲、啤酒、白酒、汤圆, then: 某物.名称}
      - {then: 某物.原话}
  值得一提的碳水:
    for: 某物
    gives: 碳水克数
    source: food-tables
    rows:
      - {when: [某物 属于 主食、水果、蔬菜、果干, 未知 某物.称重状态, 并非 某物 属于 香辛菜], then: 某物.每百克碳水}
  菜里的配料: # the dish is judged as a whole, unless an ingredient needs a warning of its own
    for: 某物
    gives: 只是配料
    source: kgbot
    rows:
      - {when: [某物 是 入菜, 某物 不属于 白果、木薯、蚕豆], unless: 有 有忌口的配料, then: '"是"'}
  对血糖的影响:
    for: 某物
    gives: 升不升糖
    source: diet-2023
    rows:
      - {when: 某物.档次 < 2 或 某物 属于 柠檬、牛油果, then: '"正常吃喝不太升血糖"'}
      - {when: 某物 属于 主食、水果、果干、甜食、含糖饮料、果汁, then: '"会升血糖，升多少看量"'}
  是否问了几样:
    gives: 问了几样
    source: kgbot
    rows: [{when: 有 问到几样, then: '"是"'}]
  不必单独回答的: # an ingredient of a dish, or a class named beside one of its members
    for: 某物
    gives: 不单答
    source: kgbot
    rows:
      - {when: [某物 是 入菜, 提到 组合菜, 有 在问能不能吃, 某物 属于 蔬菜、薯类、粗粮、果干、坚果、蛋白类食物、汤类、粥类、银耳汤], unless: [有 有忌口的配料, 某物 属于 白果、木薯、蚕豆], then: '"是"'}
      - {when: [提到 转述忌甜, 甜食 属于 某物 或 食糖 属于 某物, 有 问到几样 或 问到 调理品 或 问 能否治好], then: '"是"'}
      - {when: [粥类 属于 某物, 某物 是 熬成粥, 有 问到几样], then: '"是"'}
      - {when: [水果 属于 某物, 问到 低糖水果、中糖水果、高糖水果], then: '"是"'}
      - {when: [主食 属于 某物, 问到 精白主食、粗粮、薯类], then: '"是"'}
      - {when: [酒 属于 某物, 问到 白酒、啤酒、红酒、甜味酒], then: '"是"'}
  GI的高低:
    for: 某物
    gives: GI高低
    source: ws-601
    rows:
      - {when: 某物.GI < 低GI界线, then: '"低"'}
      - {when: 某物.GI > 高GI界线, then: '"高"'}
      - {when: 已知 某物.GI, then: '"中等"'}
  一份的碳水:
    for: 某物
    gives: 这份碳水
    source: food-tables
    rows:
      - {when: 已知 某物.每百克纤维, then: (某物.每百克碳水 - 某物.每百克纤维) * 某物.克数 / 100}
      - {then: 某物.每百克碳水 * 某物.克数 / 100}
  一份的血糖负荷:
    for: 某物
    gives: 血糖负荷
    source: ws-601
    rows: [{then: 某物.GI * 某物.这份碳水 / 100}]
  能不能救急:
    for: 某物
    gives: 补糖快
    source: general-medicine
    rows:
      - {when: 某物 属于 葡萄糖、白糖、红糖、冰糖、蜂蜜、硬糖、软糖、果汁、可乐、雪碧、芬达, then: '"是"'}
      - {when: 某物.原话 是 糖果 或 某物.统称 属于 食糖 且 某物.统称 属于 某物, then: '"是"'}
  是否问了降糖:
    gives: 问了降糖
    source: kgbot
    rows: [{when: 问 问降糖 或 提到 传言降糖, then: '"是"'}]

vetoes:
  宠物不套用人的食谱: {when: 提到 宠物, forbids: [food.*, diet.*]}
