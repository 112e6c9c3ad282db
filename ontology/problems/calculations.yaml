# Figures that people give for a sum, and the sums that they ask for.
concepts:
  所说的热量: {is: 个人数据, named: false, lasts: 1小时, units: [{unit: 千卡, from: 1, to: 6000, bare: false}]}
  糖化国际值: {is: 个人数据, named: false, lasts: 1小时, units: {unit: mmol/mol, from: 15, to: 200, alone: true, bare: false}}
  所说的钠: {is: 个人数据, named: false, lasts: 1小时, units: {unit: 毫克, from: 5, to: 20000, bare: false}}
  减重比例: {is: 个人数据, named: false, lasts: 1小时, units: {unit: "%", from: 2, to: 30, bare: false}}
  算式问法: {is: 话题}
  问千焦: {is: 算式问法}
  问热量分配: {is: 算式问法}
  问碳水热量: {is: 算式问法}
  问糖化国际单位: {is: 算式问法}
  市尺的腰围: {is: 疑惑}
  问换算: {is: 读数问法}
  问平均血糖: {is: 读数问法}
  问血糖负荷: {is: 疑惑}
  食物升糖指数: {is: 个人数据, named: false, lasts: 1小时, units: {unit: 指数, from: 1, to: 110}}
  所说的碳水量: {is: 个人数据, named: false, lasts: 1小时, units: [{unit: 克, from: 1, to: 500}, {unit: kg, from: 0.001, to: 0.5, factor: 1000, bare: false}]}
  问蛋白质克数: {is: 疑惑}
  15克糖是多少: {is: 疑惑}
  每周150分钟怎么分: {is: 疑惑}
  克和毫克: {is: 疑惑}
  按标签算碳水: {is: 疑惑}
  一支胰岛素用几天: {is: 疑惑}
  该减多少体重: {is: 疑惑}
  每天多少蛋白质: {is: 疑惑}
  运动心率的算法: {is: 疑惑}
