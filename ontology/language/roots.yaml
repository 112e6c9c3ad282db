# The classes that any health pack builds on. Their settings are inherited.
sources:
  local:
    citation: 本机构的修改，没有注明出处
    status: unverified
  kgbot:
    citation: kgbot 的对话约定
    status: convention

concepts:
  症状: {is: 问题, role: finding, slot: 问题.症状, lasts: 3天, named: true, overview: 为什么}
  疾病: {is: 问题, role: finding, slot: 问题.疾病, lasts: 终身, whole: true, overview: 是什么, circumstance: true}
  情形: {role: signal, named: false}
  不可能的数: {is: 情形}
  没读懂的情况: {is: 情形, lasts: 6小时}
  不知改哪条: {is: 情形}
  已收回: {is: 情形}
  过敏: {is: 情形, lasts: 终身}
  话题: {role: thing, named: false}

  修饰: {role: tag, named: false, describes: [症状, 疾病]}
  突然: {is: 修饰}
  严重: {is: 修饰}
  持续: {is: 修饰}
  加重: {is: 修饰}
  频繁: {is: 修饰}
  轻微: {is: 修饰}
  单侧: {is: 修饰}

  客套: {role: signal, named: false, act: Chitchat}
  问候: {is: 客套}
  道谢: {is: 客套}
  道别: {is: 客套}
  应答: {is: 客套, act: Accept}
  问本事: {is: 客套}
  问依据: {is: 客套, act: AskWhy}
  要下文: {is: 客套}
  选一个: {is: 客套, act: Assure}
  没答对: {is: 客套, act: Deny}

settings:
  rejection: 没答对
  question: 提问
  allergy: 过敏
  unread_news: 没读懂的情况
  unclear_correction: 不知改哪条
  withdrawal: 已收回
  impossible_value: 不可能的数
  choice: 选一个
  permission: 能否
  explain_request: 问依据
  more_request: 要下文
