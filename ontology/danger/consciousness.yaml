# Someone who has collapsed, cannot be woken or is confused.
concepts:
  # 唤不应 is no kind of 昏迷, so that a meter named nearby cannot excuse it.
  唤不应: {is: 意识障碍, named: false}
  瞳孔散大: {is: 唤不应, named: false}
  难唤醒: {is: 意识障碍, named: false}
  认不得人: {is: 眼下的情形}
  举止反常: {is: 眼下的情形}
  倒卧: {is: 眼下的情形}
  一向卧床: {is: 情形}
  问日常照护: {is: 情形}
  腿脚不便: {is: 情形}
  迈不动步: {is: 眼下的情形}
  不动不语: {is: 眼下的情形}
  反应变弱: {is: 眼下的情形}
  发凉发软: {is: 眼下的情形}
  人还清醒: {is: 眼下的情形, lasts: 本句}
  试着唤人: {is: 眼下的情形}
  睡不起来: {is: 眼下的情形}
  身子软或僵: {is: 眼下的情形}
  气息不对: {is: 眼下的情形}
  想学急救: {is: 情形, lasts: 1小时}
  说过清醒: {is: 眼下的情形}
  犯迷糊: {is: 眼下的情形}
  说到东西坏了: {is: 情形}
  说到劝人: {is: 情形}
  发作已过去: {is: 情形}
  久睡不起: {is: 睡不起来}
  意识障碍: {is: 症状, lasts: 20小时}
  不能吞咽: {is: 症状, lasts: 20小时}
  想喂东西: {is: 情形}
  话不对路: {is: 眼下的情形, lasts: 1小时}
  # Said with no subject, as one scolds kgbot: 净说胡话，转人工.
  斥为胡话: {is: 话不对路}
