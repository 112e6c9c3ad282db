# Figures that people give for a sum, and the sums that they ask for.
concepts:
  所说的热量: {is: 个人数据, named: false, lasts: 1小时, units: [{unit: 千卡, from: 1, to: 6000, bare: false}]}
  糖化国际值: {is: 个人数据, named: false, lasts: 1小时, units: {unit: mmol/mol, from: 15, to: 200, alone: true, bare: false}}
  所说的钠: {is: 个人数据, named: false, lasts: 1小时, units: {unit: 毫克, from: 5, to: 20000, bare: false}}
  减重比例: {is: 个人数据, named: false, lasts: 1小时, units: {unit: "%", from: 2, to: 30, bare: false}}
  食物升糖指数: {is: 个人数据, named: false, lasts: 1小时, units: {unit: 指数, from: 1, to: 110}}
  所说的碳水量: {is: 个人数据, named: false, lasts: 1小时, units: [{unit: 克, from: 1, to: 500}, {unit: kg, from: 0.001, to: 0.5, factor: 1000, bare: false}]}
