# One verdict for a dish named by its ingredients, and amounts in bowls and pieces.
thresholds:
  一餐主食碳水上限: {value: 60, unit: 克, source: general-medicine}
  一次水果上限: {value: 200, unit: 克, source: general-medicine}

facts:
  有忌口的配料:
    for: {某物: 提到的 食物}
    when: [某物 是 入菜, 已知 某物.要忌口 或 涉及 食物过敏]
  淀粉配料:
    for: {某物: 提到的 薯类、粗粮}
    when: 某物 是 入菜
  带糖配料:
    for: {某物: 提到的 果干}
    when: 某物 是 入菜
  肥腻配料:
    for: {某物: 提到的 多脂肉、加工肉、内脏}
    when: 某物 是 入菜

tables:
  配料要留意什么:
    gives: 配料提醒
    source: general-medicine
    rows:
      - {when: 有 肥腻配料, then: '"里面的肉油或盐多，只吃两三块"'}
      - {when: 有 带糖配料, then: '"里面的干果含糖高，放一点就好"'}
      - {when: [有 淀粉配料, 并非 提到 某种花色粥], then: '"里面淀粉多的配料要算主食，吃了就减几口饭"'}
  这个量多不多:
    for: 某物
    gives: 量多不多
    source: general-medicine
    rows:
      - {when: [某物 属于 主食, 某物.这样的碳水 > 一餐主食碳水上限], then: '"偏多了"'}
      - {when: [某物 属于 水果, 某物.这样的重量 > 一次水果上限], then: '"偏多了"'}
      - {when: [某物.档次 < 4, 某物 属于 主食, 某物.这样的碳水 <= 一餐主食碳水上限], then: '"这个量可以"'}
      - {when: [某物.档次 < 3, 某物 属于 水果, 某物.这样的重量 <= 一次水果上限 * 1.1], then: '"这个量可以"'}

rules:
  - id: food.dish
    title: 按配料取名的菜、汤和粥
    for: {菜: 问到的 组合菜}
    when: [问 能否、多少、有无影响、有无效果, 问到 食物]
    unless: 有 有忌口的配料
    act: Advice
    then:
      verdict: "{{ 菜.原话 }}{{ 菜.宜忌 }}，{{ 菜.份量 }}。"
      reason: "{{ 配料提醒 }}。"
      next_step: "{{ 菜.吃法 }}。"
    source: general-medicine
    examples:
      fires:
        - {turns: 红枣银耳羹能喝吗, says: 不加糖, never: 脱水}
        - {turns: 山药排骨汤可以喝不, says: 算主食}
        - 芹菜炒牛肉能吃吗
      silent: [黄瓜和鸡蛋能吃吗, [我有痛风, 山药排骨汤能喝吗]]

  - id: food.amount.counted
    title: 按碗、按个说的份量
    for: {食物: 问到的 主食、水果}
    when: [问 能否、含量、有无影响, 已知 食物.所说的量, 未知 食物.克数, 已知 食物.这样的碳水]
    act: Advice
    then:
      verdict: >-
        {{ 食物.所说的量 }}{{ 食物.账上的名 }}按普通大小估，约 {{ 食物.这样的重量 | round }} 克，含碳水约 {{ 食物.这样的碳水 }} 克{% if 食物.量多不多 %}，{{ 食物.量多不多 }}{% endif %}。
      reason: "{{ 食物.叫法 }}{{ 食物.宜忌 }}，{{ 食物.份量 }}。"
      next_step: "{{ 食物.吃法 }}。"
    source: [general-medicine, food-tables]
    examples:
      fires: [{turns: 一顿吃两碗米饭行吗, says: 偏多}, {turns: 吃半个苹果可以吗, says: 这个量可以}]
      silent: [米饭能吃吗]
