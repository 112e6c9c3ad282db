# Exercise in heat, cold and smog, indoors, at school and at work.
concepts:
  室内运动: {is: 运动话题}
  冷热天运动: {is: 运动话题}
  暑天运动: {is: 话题, named: false}
  寒天运动: {is: 话题, named: false}
  运动补水: {is: 话题, named: false}
  上体育课: {is: 话题, named: false}
  雾霾运动: {is: 话题, named: false}
  练后洗澡: {is: 话题, named: false}
  干活顶运动: {is: 话题, named: false}
  冬泳话题: {is: 话题}
