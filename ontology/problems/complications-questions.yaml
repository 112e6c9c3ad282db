# What is asked about complications and lows in general.
concepts:
  波动的害处: {is: 糖尿病常识, named: false}
  并发症能否回头: {is: 糖尿病常识, named: false}
  为何伤眼: {is: 糖尿病常识, named: false}
  肾损伤的早期信号: {is: 糖尿病常识, named: false}
  心梗可以不疼: {is: 糖尿病常识, named: false}
  为何伤肾: {is: 糖尿病常识, named: false}
  为何低血糖没感觉: {is: 糖尿病常识, named: false}
  低血糖为何更急: {is: 糖尿病常识, named: false}
  眼病早期没感觉: {is: 糖尿病常识, named: false}
  低血糖的害处: {is: 糖尿病常识}
  问何时查并发症: {is: 读数问法}
  问达标与并发症: {is: 话题}
  问延缓并发症: {is: 话题}
  问不吃药低血糖: {is: 话题}
  肾病是否一定透析: {is: 疑惑}
  高血糖怎么伤血管: {is: 疑惑}
  反应性低血糖是什么: {is: 疑惑}
  问脚为何要紧: {is: 疑惑}
  问心脏牵连: {is: 疑惑}
  问巧克力救低: {is: 疑惑}
  问肾能否养回: {is: 疑惑}
  大血管和微血管: {is: 疑惑}
  为何容易感染: {is: 疑惑}
  多少算低血糖: {is: 疑惑}
  神经为何先坏在脚: {is: 疑惑}
  血糖和肾的关系: {is: 疑惑}
  血糖和脑子: {is: 疑惑}
  低了却没感觉: {is: 疑惑}
  血糖不低却像低血糖: {is: 疑惑}
