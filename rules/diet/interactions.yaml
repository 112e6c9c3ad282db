# Foods that clash with the patient's drugs.
facts:
  在用怕柚子的药:
    for: {药: 涉及的 他汀类、地平类}
    when: 药 不属于 瑞舒伐他汀、普伐他汀、匹伐他汀
    source: [labels, general-medicine]

tables:
  选水果时避开什么:
    for: 某物
    gives: 选时避开
    source: [labels, general-medicine]
    rows:
      - {when: [水果 属于 某物, 有 在用怕柚子的药], then: '"在吃他汀或地平类药，柚子和西柚先别选，问过药师再说"'}

rules:
  - id: food.clash.grapefruit
    title: 西柚、柚子与他汀或地平
    for: {食物: 问到的 西柚、柚子, 药: 涉及的 他汀类、地平类}
    when: 药 不属于 瑞舒伐他汀、普伐他汀、匹伐他汀
    act: AdviceNot
    then:
      verdict: 在吃{{ 药.名称 }}，{{ 食物.叫法 }}先别吃，问过药师再说。
      reason: 它会让一部分他汀和地平类药的血药浓度升高，错开几小时也没用。
      next_step: 可以换成苹果、梨或草莓。
    source: [labels, general-medicine]
    examples:
      fires: [[我在吃硝苯地平, 西柚能吃吗], 吃着辛伐他汀能吃柚子吗]
      silent: [西柚能吃吗, [我在吃瑞舒伐他汀, 西柚能吃吗]]

  - id: food.clash.salt
    title: 低钠盐与保钾的药或肾病
    for: {食物: 问到的 低钠盐}
    when: 涉及 普利沙坦类、螺内酯、非奈利酮 或 有 肾不好
    act: AdviceNot
    then:
      verdict: 肾不好，或在吃普利、沙坦、螺内酯、非奈利酮时，不要自己换低钠盐：它含钾，可能让血钾过高。
      next_step: 用普通盐，每天不超过 5 克。
    source: [labels, general-medicine]
    examples:
      fires: [[我在吃缬沙坦, 低钠盐能用吗], 肾病能吃低钠盐吗]
      silent: [低钠盐能用吗]

  - id: food.clash.natto
    title: 纳豆与华法林
    for: {食物: 问到的 纳豆}
    when: 涉及 抗凝药
    act: AdviceNot
    then:
      verdict: 吃华法林不能吃纳豆，它的维生素 K 很多，会抵消药效；用别的抗凝药也先问医生。
    source: [labels, general-medicine]
    examples:
      fires: [[我在吃华法林, 纳豆能吃吗], 吃着华法林能吃纳豆吗]
      silent: [纳豆能吃吗]

  - id: food.note.vitamin_k
    title: 绿叶菜与华法林
    for: {食物: 问到的 菠菜、西兰花、油菜、苋菜、韭菜、芥蓝、香菜、猪肝}
    when: 涉及 抗凝药
    then:
      caution: 它含维生素 K 多，吃华法林的话每天的量要稳定，别忽多忽少。
    source: [labels, general-medicine]
    examples:
      fires: [[我在吃华法林, 菠菜能多吃吗]]
      silent: [菠菜能多吃吗]

  - id: food.note.drug
    title: 用着药能不能吃某种食物
    for: {食物: 问到的 食物, 药: 问到的 药物}
    when: [问 能否、同用, 食物 不属于 酒、柚子、西柚、饮用水, 食物 不属于 低钠盐、纳豆]
    act: Advice
    then:
      verdict: "从血糖来说，{{ 食物.叫法 }}{{ 食物.宜忌 }}，{{ 食物.份量 }}。"
      next_step: 它和{{ 药.名称 }}有没有冲突，请看说明书或问药师；口服药要用白水送。
    source: general-medicine
    examples:
      fires: [吃二甲双胍能喝豆浆吗, 吃着阿卡波糖可以吃橙子吗]
      silent: [能喝豆浆吗]
