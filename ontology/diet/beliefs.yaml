# Common mistaken beliefs about eating.
concepts:
  食物顶药: {is: 话题}
  杂粮打粉: {is: 话题}
  水果榨汁: {is: 话题}
  加药抵吃: {is: 话题}
  吃得快: {is: 话题}
  淀粉当菜: {is: 话题}
  汤汁拌饭: {is: 话题}
  饿着控糖: {is: 话题}
  平时吃法: {is: 情形}
  省一顿饭: {is: 话题, named: false}
  多吃肉少吃饭: {is: 话题, named: false}
  甜食换主食: {is: 话题, named: false}
  做熟去糖: {is: 话题}
  水果当饭: {is: 话题}
  以为吃药就不忌口: {is: 疑惑}
