# One verdict for a dish named by its ingredients, and amounts in bowls and pieces.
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
  几份是多少:
    for: 某物
    gives: 份数
    source: kgbot
    rows:
      - {when: 某物 是 半份, then: 0.5}
      - {when: 某物 是 一整份, then: 1}
      - {when: 某物 是 两整份, then: 2}
      - {when: 某物 是 三整份, then: 3}
  一份有多重: # grams in a usual bowl or piece, and how many of them are enough
    for: 某物
    gives: [每份克数, 合适份数]
    source: general-medicine
    rows:
      - {when: 某物 属于 米饭, then: [150, 1]}
      - {when: 某物 属于 馒头, then: [75, 1]}
      - {when: 某物 属于 面条、杂粮粥, then: [200, 1]}
      - {when: 某物 属于 粥类, then: [250, 0.5]}
      - {when: 某物 属于 香蕉, then: [120, 0.5]}
      - {when: 某物 属于 猕猴桃, then: [100, 1]}
      - {when: 某物 属于 苹果、梨、桃、橙子, then: [200, 1]}
  估计的重量:
    for: 某物
    gives: [估计克数, 估计碳水]
    source: general-medicine
    rows: [{then: [某物.份数 * 某物.每份克数, 某物.份数 * 某物.每份克数 * 某物.碳水克数 / 100]}]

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
    when: [问 能否、含量、有无影响, 已知 食物.份数, 已知 食物.每份克数]
    act: Advice
    then:
      verdict: >-
        这些{{ 食物.叫法 }}按普通大小估，约 {{ 食物.估计克数 | round }} 克{% if 食物.碳水克数 %}，含碳水约 {{ 食物.估计碳水 | round }} 克{% endif %}，{% if 食物.份数 > 食物.合适份数 %}偏多了{% else %}这个量可以{% endif %}。
      reason: 建议{{ 食物.份量 }}。
      next_step: "{{ 食物.吃法 }}。"
    source: [general-medicine, food-tables]
    examples:
      fires: [一根香蕉含多少碳水,
        {turns: 一顿吃两碗米饭行吗, says: 偏多}, {turns: 一个苹果有多少碳水, says: "27"}]
      silent: [米饭能吃吗]
