# Why glucose is high at a certain hour, or after a certain meal.
concepts:
  问餐后多时: {is: 读数问法}
  问夜里高低: {is: 读数问法}
  黄昏现象: {is: 读数问法}
  餐后降得慢: {is: 读数问法}
  问下午血糖高: {is: 话题}
  没吃也升高: {is: 血糖规律}
  问夜低晨高: {is: 疑惑}
  早饭后为何最高: {is: 疑惑}
  不吃饭血糖反而高: {is: 疑惑}
  油腻饭后血糖晚高: {is: 疑惑}
  平均值掩盖波动: {is: 疑惑}
  饭前饭后涨多少: {is: 疑惑}
  一夜没吃早上反而高: {is: 疑惑}
