# What the inquiry asks about, beyond the symptoms and drugs that are defined elsewhere.
concepts:
  # Danger signs that are asked as one question.
  心慌手抖或冷汗: {is: 一过性症状, named: false}
  追问到的酮症征象: {is: 症状, named: false, lasts: 12小时}

  问诊线索: {role: signal, named: false, lasts: 1天, slot: 问题.症状}
  天旋地转: {is: 问诊线索}
  两边对称: {is: 问诊线索}
  夜里更重: {is: 问诊线索}
  腰痛往腿上窜: {is: 问诊线索}
  脖子僵痛: {is: 问诊线索}
  甩手能缓解: {is: 问诊线索}
  视力时好时坏: {is: 问诊线索}
  怕强光: {is: 问诊线索}
  近来血糖偏高: {is: 问诊线索}
  近来血压偏高: {is: 问诊线索}
  空着肚子时发作: {is: 问诊线索}
  夜里出汗或做噩梦: {is: 问诊线索}
  睡前血糖也高: {is: 问诊线索}
  晚饭晚或吃夜宵: {is: 问诊线索}
  打呼噜憋气: {is: 问诊线索}
  一活动就气短: {is: 问诊线索}
  早上眼皮肿: {is: 问诊线索}
  傍晚肿得重: {is: 问诊线索}
  脉搏不齐: {is: 问诊线索}
  上半身汗多: {is: 问诊线索}
  吃一点就饱: {is: 问诊线索}
  新近加过药: {is: 问诊线索}
  起疹子或脱皮: {is: 问诊线索}
  吃得比以前少: {is: 问诊线索}
  吃过不干净的东西: {is: 问诊线索}
  泡沫久久不散: {is: 问诊线索}
