# What is asked or told about medicines.
concepts:
  药的专问: {is: 提问}
  问存药: {is: 药的专问, act: AskHow}
  问掰药: {is: 药的专问}
  问同用: {is: 药的专问}
  问药价: {is: 药的专问, act: AskFor}
  问起效: {is: 药的专问, act: AskFor}
  问服法: {is: 提问, act: AskHow, slot: 治疗.时间}
  问药理: {is: 提问, act: AskFor}
  问适用人群: {is: 提问, act: AskFor}

  # These may be told rather than asked, so they do not make a clause a question.
  # They are a family of their own, so that none can swallow the words of a danger.
  用药说法: {role: signal, named: false}
  用药处境: {is: 用药说法}
  想少吃一顿: {is: 用药处境}
  问用药间隔: {is: 用药说法}
  二选一: {is: 用药说法}
  泛说吃药: {is: 用药说法}
  说的是自身胰岛素: {is: 用药说法}
  提到成药剂型: {is: 用药说法}
  问为何不让用: {is: 用药说法}
  两药并提: {is: 用药说法}
  问药对血糖: {is: 用药说法}
  问是否纯中药: {is: 用药说法}
  问是否胰岛素: {is: 用药说法}
  问药的用途: {is: 用药说法}
  问为何开药: {is: 用药说法}
  问补维生素: {is: 用药说法}
  尿色变红: {is: 用药说法}
  说到饭点: {is: 用药说法}
  问还能不能用: {is: 用药说法}
  问是不是某药: {is: 用药说法}
  问助眠药: {is: 用药说法}
  体型偏瘦: {is: 用药说法}
  问小病用药: {is: 用药说法}
  问忌用的药: {is: 用药处境}
  问药的忌口: {is: 用药处境}
  问吃药的成效: {is: 用药处境}
  问哪种药安全: {is: 用药处境}
  问口服胰岛素: {is: 用药处境}
  中西药同用: {is: 用药说法}
  问长效短效: {is: 用药说法}
  商品名: {is: 用药说法}
  说到我的药: {is: 用药说法}
  说到喂药: {is: 用药说法}
  追问怎么起效: {is: 疑惑}
  追问钟点: {is: 疑惑}
  追问漏用: {is: 疑惑}
