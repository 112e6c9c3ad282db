# Patterns across readings, seen in the figures or told in words.
concepts:
  # Patterns across readings, as people tell them without figures.
  血糖规律: {is: 话题}
  黎明现象: {is: 血糖规律, named: true}
  苏木杰现象: {is: 血糖规律, named: true}
  空腹血糖高: {is: 血糖规律}
  餐后血糖高: {is: 血糖规律}
  空腹高过睡前: {is: 血糖规律}
  空腹高过餐后: {is: 血糖规律}
  餐后高峰延迟: {is: 血糖规律}
  血糖起伏: {is: 血糖规律}
  餐后升幅: {is: 血糖规律}
  血糖高峰: {is: 血糖规律}
  仪器与化验不符: {is: 血糖规律}
  两次测得不同: {is: 血糖规律}
  糖化与血糖不符: {is: 血糖规律}
  尿糖与血糖不符: {is: 血糖规律}
  糖化血糖孰准: {is: 血糖规律}
  问随机血糖: {is: 血糖规律}
  空腹餐后孰重: {is: 血糖规律}
