# Getting started, and how much and how hard to exercise.
concepts:
  不宜运动的情况: {is: 运动话题}
  久坐不动: {is: 运动话题}
  坐车不算运动: {is: 运动话题}
  只管嘴不动: {is: 运动话题}
  问运动强度: {is: 提问, act: AskFor}
  问运动种类: {is: 提问, act: AskFor}
  膝腰不便: {is: 情形, lasts: 长期}
  脚感觉差: {is: 情形, lasts: 长期}
  体型偏胖: {is: 情形, lasts: 长期}
  刚开始运动: {is: 话题, named: false}
  有氧加力量: {is: 话题, named: false}
  运动心率话题: {is: 话题, named: false}
  练前体检: {is: 话题, named: false}
  运动热身: {is: 话题}
  老来练力量: {is: 话题}
  运动压糖: {is: 情形}
  久坐为何致病: {is: 糖尿病常识}
