# Feelings: acknowledge, then one or two steps. Self-harm is in rules/danger/.
facts:
  # 我很担心，这是怎么回事: the feeling frames a question about something else.
  心情只是铺垫:
    any: [问 提问 且 并非 问到 心情话题, 提到 伤口表现、胸痛、胸闷、呼吸困难]

rules:
  - id: habit.mood.burnout
    title: 管得太累，坚持不下去
    when: [提到 控糖倦怠]
    unless: [有 心情只是铺垫, 提到 轻生念头]
    overrides: [habit.mood.low, habit.mood.worry, habit.mood.food]
    act: Advice
    then:
      verdict: 天天管着吃、惦记着血糖，确实不容易，很多糖友都有过觉得累的时候。
      next_step: 药照常用，其余先只定一个小目标，比如晚饭后走 10 分钟；和家人或糖友聊聊，也可以请医生把方案简化些。低落超过两周就看看心理科。
    source: general-medicine
    examples:
      fires: [天天控糖太累了，不想管了, 得了糖尿病好烦啊]
      silent: [空腹血糖7.8高吗]

  - id: habit.mood.low
    title: 情绪低落
    when: [提到 心情低落]
    unless: [报告 血糖, 有 心情只是铺垫, 提到 轻生念头, 问 有无影响]
    act: Advice
    then:
      verdict: 心里难受可以理解，得了慢性病，很多人都会有这样的阶段，这不是您的错。
      next_step: 找信得过的家人朋友聊聊，每天出门走一走；持续两周以上或影响吃睡，请看心理科，也可以打 12356 心理援助热线。
    source: [general-medicine, helpline-12356]
    examples:
      fires: [最近心情很低落, 得病以后总想哭]
      silent: [空腹血糖7.8高吗]

  - id: habit.mood.worry
    title: 为病情和数值焦虑
    when: [提到 担心病情]
    unless: [有 心情只是铺垫, 提到 轻生念头、心情低落, 报告 血糖, 问 有无影响, 问到 食物、药物, 提到 症状 且 并非 提到 睡不好]
    act: Advice
    then:
      verdict: 担心是很正常的。一两次血糖高不会马上造成并发症，长期控制好，多数人能正常生活。
      next_step: 按计划测，看一两周的趋势，别反复盯着一个数；把担心的事和家人、医生聊聊，焦虑到影响睡眠就看心理科。
    source: general-medicine
    examples:
      fires: [一测血糖就紧张, 刚确诊心里很害怕]
      silent: [空腹血糖7.8高吗]

  - id: habit.mood.food
    title: 什么都不敢吃，或管不住嘴
    when: [提到 为吃发愁]
    unless: [有 心情只是铺垫, 提到 轻生念头, 问到 食物]
    act: Advice
    then:
      verdict: 为吃发愁很常见，别责怪自己；没有哪样东西一口都不能碰，管得太死反而容易失控。
      next_step: 三餐吃够，先吃菜和肉蛋再吃主食；想吃的定个小份、偶尔吃，也可以请家人一起调整。
    source: general-medicine
    examples:
      fires: [我总是管不住嘴咋办, 现在啥都不敢吃了]
      silent: [空腹血糖7.8高吗]

  - id: habit.mood.stigma
    title: 怕别人知道
    when: [提到 怕人知道]
    unless: [有 心情只是铺垫, 提到 轻生念头]
    act: Advice
    then:
      verdict: 有这种顾虑很正常。糖尿病不传染，也不是丢人的事，告诉谁由您决定。
      next_step: 最好让身边一两位家人、朋友或同事知道，万一低血糖有人能帮忙。
    source: general-medicine
    examples:
      fires: [不想让同事知道我有糖尿病]
      silent: [空腹血糖7.8高吗]

  - id: habit.mood.carer
    title: 家人不配合
    when: [提到 家人不配合]
    unless: [提到 轻生念头]
    overrides: [habit.mood.food, diet.avoid]
    act: Advice
    then:
      verdict: 看着家人不配合，着急可以理解；反复催促常常适得其反。
      reason: 先问问对方顾虑什么，是怕麻烦、怕副作用，还是觉得没症状就没事。
      next_step: 一次只商量一个小改变，全家一起做，复诊时陪着去，请医生来讲。
    source: general-medicine
    examples:
      fires: [我爸有糖尿病就是不听劝怎么办, 老伴不肯忌口，咋劝他]
      silent: [空腹血糖7.8高吗]

  - id: habit.mood.comfort
    title: 怎么支持情绪低落的家人
    when: 提到 安慰家人
    unless: 提到 轻生念头
    overrides: [habit.mood.low, habit.mood.worry]
    act: Advice
    then:
      verdict: 得病后消沉一阵很常见，您愿意陪着就是很大的帮助。
      next_step: 多听少说教，一起吃饭、散步和复诊；低落超过两周就陪着看心理科，流露出不想活的念头要马上求助，可打 12356。
    source: [general-medicine, helpline-12356]
    examples:
      fires: [我妈查出糖尿病，怎么安慰她]
      silent: [我心情很低落]

  - id: habit.daily.stress
    title: 压力大时血糖难降
    when: 提到 压力与血糖
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 压力大时升糖激素增多，加上睡不好、吃饭乱，血糖就难降。
      next_step: 每天散步半小时、做做深呼吸，睡够 7 小时；一两周仍高就复诊，别自己加药。
    source: general-medicine
    examples: {fires: [工作压力大血糖下不来], silent: [能午睡吗]}

  - id: habit.daily.sneaking
    title: 家人偷吃
    when: 提到 偷吃话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 光说、光禁往往适得其反，先问问是饿还是馋，商量着留一点爱吃的，定好量。
      next_step: 家里少放甜食，全家一起吃得健康；总喊饿就测血糖，告诉医生。
    source: general-medicine
    examples: {fires: [老伴总偷吃，说了就急], silent: [能午睡吗]}
