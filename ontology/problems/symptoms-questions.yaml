# What is asked about symptoms and illnesses, beyond the language layer's aspects.
concepts:
  问病的表现: {is: 表现}
  问病因: {is: 为什么}

  讲了就诊经过: {is: 情形}
  说不清的不适: {is: 情形}
  护眼护肾: {is: 话题}
  保护肾脏: {is: 护眼护肾}
  坏疽话题: {is: 话题}
  腿上渗水: {is: 话题}
  动物咬伤: {is: 情形}
  脚趾变形: {is: 疑惑}
  看灯有光圈: {is: 疑惑}
