# What is asked about symptoms and illnesses, beyond the language layer's aspects.
concepts:
  问是否糖尿病所致: {is: 提问}
  问症状算不算糖尿病: {is: 提问}
  问是否晚期: {is: 提问}
  问病的结局: {is: 提问}
  问病后饮食: {is: 提问, act: AskFor}
  问治法: {is: 提问, act: AskHow}
  问多久出现: {is: 提问, act: AskFor}
  问是否难免: {is: 提问}
  问病的表现: {is: 表现}
  问病的分期: {is: 提问, act: AskFor}
  问病因: {is: 为什么}

  问两病区别: {is: 提问}
  问进展快慢: {is: 提问, act: AskFor}

  讲了就诊经过: {is: 情形}
  问吃什么调养: {is: 情形}
  说不清的不适: {is: 情形}
  低血糖没有预警: {is: 情形}
  问酒后为何低血糖: {is: 情形}
  不用药的低血糖: {is: 情形}
  护眼护肾: {is: 话题}
  保护眼睛: {is: 护眼护肾}
  保护肾脏: {is: 护眼护肾}
  坏疽话题: {is: 话题}
  腿上渗水: {is: 话题}
  动物咬伤: {is: 情形}
  脚不出汗汗毛脱落: {is: 疑惑}
  脚趾变形: {is: 疑惑}
  问降糖后眼花: {is: 疑惑}
  看灯有光圈: {is: 疑惑}
  眼皮上的黄斑块: {is: 疑惑}
  刚降糖时眼花: {is: 疑惑}
