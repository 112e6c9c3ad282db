# What the diet rules share: limits and worked-out values.
thresholds:
  低GI界线: {value: 55, unit: GI, source: diet-2023#附录1}
  高GI界线: {value: 70, unit: GI, source: diet-2023#附录1}
  低GL界线: {value: 10, unit: GL, source: ws-601#2.4}
  高GL界线: {value: 20, unit: GL, source: ws-601#2.4}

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
    source: kgbot
    rows:
      - {when: [某物 属于 主食、水果、蔬菜、果干, 未知 某物.称重状态, 并非 某物 属于 香辛菜], then: 某物.每百克碳水}
  跟着碳水说的GI: # alone, a low GI would flatter ice cream or fructose
    for: 某物
    gives: 附带的GI
    source: kgbot
    rows: [{when: 已知 某物.碳水克数, then: 某物.GI}]
  菜里的配料: # the dish is judged as a whole, unless an ingredient needs a warning of its own
    for: 某物
    gives: 只是配料
    source: kgbot
    rows:
      - {when: [某物 是 入菜, 某物 不属于 白果、木薯、蚕豆], unless: 有 有忌口的配料, then: '"是"'}
  对血糖的影响:
    for: 某物
    gives: 升不升糖
    source: [diet-2023#三（三）, diet-2023#附录1]
    rows:
      - {when: 某物.档次 < 2 或 某物 属于 柠檬、牛油果, then: '"正常吃喝不太升血糖"'}
      - {when: 某物 属于 主食、水果、果干、甜食、含糖饮料、果汁, then: '"会升血糖，升多少看量"'}
  GI的高低:
    for: 某物
    gives: GI高低
    source: diet-2023#附录1
    rows:
      - {when: 某物.GI <= 低GI界线, then: '"低"'}
      - {when: 某物.GI > 高GI界线, then: '"高"'}
      - {when: 已知 某物.GI, then: '"中等"'}
  一份的碳水:
    for: 某物
    gives: 这份碳水
    source: ws-601#2.4
    rows:
      - {when: 已知 某物.每百克纤维, then: (某物.每百克碳水 - 某物.每百克纤维) * 某物.克数 / 100}
      - {then: 某物.每百克碳水 * 某物.克数 / 100}
  一份的血糖负荷:
    for: 某物
    gives: 血糖负荷
    source: ws-601#2.4
    rows: [{then: 某物.GI * 某物.这份碳水 / 100}]
  血糖负荷的高低:
    for: 某物
    gives: 负荷高低
    source: ws-601#2.4
    rows:
      - {when: 某物.血糖负荷 <= 低GL界线, then: '"算低的，对血糖影响不大"'}
      - {when: 某物.血糖负荷 >= 高GL界线, then: '"算高的，血糖会明显上升"'}
      - {when: 已知 某物.血糖负荷, then: '"算中等"'}
  能不能救急:
    for: 某物
    gives: 补糖快
    source: general-medicine
    rows:
      - {when: 某物 属于 葡萄糖、白糖、红糖、冰糖、蜂蜜、硬糖、软糖、果汁、可乐、雪碧、芬达, then: '"是"'}
      - {when: 某物.原话 是 糖果 或 某物.统称 属于 食糖 且 某物.统称 属于 某物, then: '"是"'}

vetoes:
  宠物不套用人的食谱: {when: 提到 宠物, forbids: [food.*, diet.*]}
