# Lows that are over, habitual or only asked about.
rules:
  - id: danger.low.recovered
    title: 低血糖刚纠正
    for: {读数: 刚有过的 血糖}
    when: [读数 < 低血糖界值, 读数.几小时前 < 读数有效时间, 有 测到血糖没低于界值 或 停了 血糖]
    unless: 有 眼下低血糖
    urgency: see_doctor
    overrides: [danger.low.earlier, reading.*]
    then:
      verdict: 低血糖（{{ 读数 }}）缓过来就好。离下一餐还有一小时以上，就再吃点面包、饼干，过一两个小时再测一次。
      caution: 低血糖可能再来：睡前先加餐、再测一次，夜里也测一次，身边最好有人。
      next_step: 想想是不是少吃了、多动了或药用多了，这几天告诉医生。
    source: [primary-care-2022#第七章 低血糖, cds-2024#第十七章 危险因素, kgbot-triage]
    examples:
      fires: [刚才3.4 喝了果汁 现在5.8, 喝了糖水 血糖从3.2升到6.1, [血糖3.3, 复测5.6了], {turns: [我妈血糖2.5, 喝了果汁 现在4.6了 可以让她睡了吧], says: 睡前先加餐, never: 达标}]
      silent: [血糖3.3, 刚才6.5 现在5.8]

  - id: danger.low.lifted
    title: 低血糖升上来了，还没说症状已经过去
    for: {读数: 报告的 血糖}
    when: [读数 >= 低血糖界值, 有 低血糖刚过去, 有 眼下低血糖]
    unless: 有 测到低血糖
    urgency: act_now
    about: 低血糖
    involves: 经口
    overrides: [danger.hypo.signs, danger.hypo.told]
    then:
      first_aid: 血糖回到 {{ 读数 }} 了，但还可能再掉。仍然心慌、手抖、出汗，人清醒就再{{ 补糖 }}，15 分钟后再测。
      caution: 不难受了也要加餐：离下一餐还有一小时以上，就吃点面包、饼干，过一两个小时再测一次，身边要有人。
      next_step: 补两次还不见好就打 120；叫不醒时不要喂东西。
    source: [primary-care-2022#第七章 低血糖, nhs-first-aid, kgbot-triage]
    examples:
      fires: [{turns: [我妈血糖2.7 冒冷汗, 果汁喝完是4.6了 还用管吗], says: [加餐, 再测]}]
      silent: [[血糖2.7 冒冷汗, 喝完果汁3.2], [血糖3.3, 复测5.6了]]

  - id: danger.low.earlier
    title: 之前测到过低血糖
    for: {读数: 报告的 血糖}
    when: 可能 读数 < 低血糖界值
    unless: [有 眼下低血糖, 没有 糖尿病]
    urgency: see_doctor
    overrides: danger.low.repeated
    then:
      verdict: "{{ 读数 }} 到了低血糖的范围（低于 {{ 低血糖界值 }}），要找原因：常见的是吃得少或晚、活动多、空腹喝酒、药量偏大。"
      next_step: 记下时间和经过告诉医生，药不要自己改。按时吃饭，随身带糖；再低就马上{{ 补糖 }}，15 分钟后复测。
    source: [cds-2024#第十七章 低血糖的定义, cds-2024#第十七章 危险因素, primary-care-2022#第七章 低血糖]
    examples:
      fires: [上周有一回血糖3.3, 昨天半夜测到3.1, {turns: 孩子3岁 昨天半夜测到3.1, says: 每公斤, never: 吃 15 克}]
      silent: [血糖3.3, 上周血糖6.3]

  - id: danger.low.healthy
    title: 没有糖尿病的人血糖偏低
    for: {读数: 报告的 血糖}
    when: [读数 < 低血糖界值, 没有 糖尿病]
    unless: 有 眼下低血糖
    urgency: see_doctor
    then:
      verdict: 没有糖尿病、也不用降糖药的人，血糖低于 {{ 非糖尿病低血糖界值 }} 才算低血糖；{{ 读数 }} {% if 读数 >= 非糖尿病低血糖界值 %}只是偏低，常和空腹太久有关{% else %}已经到了这个范围{% endif %}。
      next_step: 按时吃饭，找时间复查；如果有心慌、手抖、出汗，先吃点糖，再去内分泌科查原因。
    source: cds-2020
    examples:
      fires: [我没有糖尿病 空腹3.6]
      silent: [我有糖尿病 空腹3.6]

  - id: danger.low.repeated
    title: 反复低血糖
    for: {病: 有的 低血糖}
    when: 提到 低血糖
    unless: [正在 低血糖]
    urgency: see_doctor
    then:
      verdict: 经常低血糖不能硬扛，多半是药量和吃饭、活动不匹配，这几天就找医生重新评估，药不要自己改。
      next_step: 记下每次的时间和血糖；按时吃饭，随身带糖，发作时马上{{ 补糖 }}，15 分钟后复测。
    source: [cds-2024#第十七章 危险因素, cds-2024#第十七章 低血糖的预防, primary-care-2022#第七章 低血糖, kgbot-triage]
    examples:
      fires: [最近经常低血糖, 半夜总是血糖低, {turns: 孩子6岁 最近经常低血糖, says: 每公斤, never: 吃 15 克}]
      silent: [我低血糖了]

  - id: danger.low.yesterday
    title: 这两天有过低血糖，现在还有不舒服
    for: {发作: 有过的 低血糖}
    when: [提到 低血糖, 发作.几小时前 < 近期低血糖的时限, 正在 症状 或 提到 症状]
    unless: [有 眼下低血糖, 有 低血糖, 报告 血糖]
    urgency: see_doctor
    then:
      verdict: 这两天有过低血糖，可能再发：先测一次血糖，低于 {{ 低血糖界值 }} 马上补糖。
      next_step: 医生还不知道的话，今天就告诉医生，看药量要不要调；人没精神、脉搏弱或犯迷糊，马上打 120。
    source: [cds-2024#第十七章 低血糖的治疗, kgbot-triage]
    examples:
      fires: [我妈昨晚低血糖了，今天耳朵还嗡嗡响]
      silent: [去年低血糖过，最近耳鸣]

  - id: danger.low.supplies
    title: 备什么来防低血糖
    when: [提到 低血糖, 提到 备急救的糖]
    unless: 有 眼下低血糖
    overrides: food.*
    then:
      verdict: 首选葡萄糖片，糖果、小盒果汁也行，按每份 15 克糖备两三份；巧克力、饼干起效慢，吃阿卡波糖的人一定要备葡萄糖。
      next_step: 血糖低于 {{ 低血糖界值 }} 或心慌、手抖、出汗时{{ 简说补糖 }}，15 分钟后复测。
    source: [primary-care-2022#第七章 低血糖, cds-2024#第八章, older-adults-2022#十二 低血糖, general-medicine]
    examples:
      fires: [防低血糖，包里带点什么好]
      silent: [低血糖有哪些症状]

vetoes:
  低血糖刚纠正时不评血糖达不达标:
    when: [报告 血糖, 有 低血糖刚过去]
    forbids: reading.*

facts:
  低血糖刚过去:
    for: {读数: 刚有过的 血糖}
    when: [读数 < 低血糖界值, 读数.几小时前 < 读数有效时间, 有 测到血糖没低于界值]

thresholds:
  近期低血糖的时限: {value: 50, unit: 小时, source: kgbot-triage}
