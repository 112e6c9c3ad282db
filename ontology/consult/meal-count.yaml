# A meal that is told item by item, and what is asked of it.
sources:
  portion-estimate: {citation: kgbot 按常见做法和家常份量作的估计（不是食物成分表的数）, status: unverified}

concepts:
  生着称: {is: 做法}
  熟了称: {is: 做法}
  不吃了的: {is: 做法}
  成一道菜: {is: 做法}
  带着配料: {is: 成一道菜}
  带两样配料: {is: 成一道菜}

  说的是早饭: {is: 情形}
  说的是几顿: {is: 情形}
  问吃过的: {is: 情形}
  # These ask about a meal only where the message tells one.
  说到碳水热量: {is: 问吃过的}
  以碳水收尾: {is: 问吃过的}
  求算一算: {is: 情形}
  问该怎么吃: {is: 情形}
  没认出的吃食: {is: 情形}
  还是这顿: {is: 情形}
  这顿再加: {is: 还是这顿}
  这顿要改: {is: 还是这顿}
  只说了个量: {is: 还是这顿}
  问这顿: {is: [还是这顿, 问吃过的]}
  问这顿的碳水: {is: 问这顿}
  问这顿的热量: {is: 问这顿}
  点名问一样: {is: 情形}
  问这顿好不好: {is: 问这顿}
  问这顿怎么换: {is: 问这顿}

settings:
  served: 食物
  one_dish: 成一道菜
  unserved: 没认出的吃食
  same_serving: 还是这顿
  more_serving: 这顿再加
