# Portions, mealtimes and the make-up of a day's food and drink.
concepts:
  估份量: {is: 话题, named: false}
  分餐话题: {is: 话题, named: false}
  白水没味: {is: 话题, named: false}
  打扫剩饭: {is: 话题, named: false}
  纤维话题: {is: 话题, named: false}
  晚饭太晚: {is: 话题, named: false}
  另做饭: {is: 话题, named: false}
  口味重: {is: 话题, named: false}
  生重熟重: {is: 话题, named: false}
  路上吃饭: {is: 话题, named: false}
  饭后水果: {is: 话题, named: false}
  素食蛋白: {is: 话题, named: false}
  粗粮胀气: {is: 话题, named: false}
  酒后睡觉: {is: 话题, named: false}
  一天的饭量: {is: 糖尿病常识}
