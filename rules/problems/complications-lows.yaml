# General questions about low glucose. First aid is in ../danger/.
rules:
  - id: illness.low.signs
    title: 低血糖有什么感觉
    when: [问到 低血糖, 问 表现、是什么]
    unless: 问 为什么
    overrides: danger.low.how_to
    act: Explanation
    then:
      verdict: 低血糖常见心慌、手抖、出冷汗、饿得慌、头晕；再重会犯迷糊、抽搐甚至昏迷，老人可能只是言行反常。
      next_step: 用降糖药的人低于 {{ 低血糖界值 }} 就算；有这些感觉马上测，人清醒就吃 15 克糖，15 分钟后再测；叫不醒不要喂东西，打 120。
    source: [cds-2024, nhs-first-aid]
    examples:
      fires: [{turns: 低血糖的时候人会有啥表现, says: [心慌, 汗]}, 什么是低血糖]
      silent: [高血糖有啥表现]

  - id: illness.low.causes
    title: 为什么会低血糖
    when: [问到 低血糖, 问 为什么、问是否糖尿病所致]
    unless: [问到 药物、食物、运动项目、生活行为, 问 是否严重、问病的结局、问症状算不算糖尿病, 有 问到具体症状]
    fallback: general
    act: Explanation
    then:
      verdict: 糖尿病人低血糖，多是胰岛素或促泌药的药效碰上吃得少、吃得晚、运动多或空腹喝酒；肾功能下降时也更容易。没用这些药的人较少发生。
      next_step: 记下发生的时间和之前的吃、动、用药，反复出现要请医生查原因、调方案。
    source: [cds-2024, general-medicine]
    examples:
      fires: [血糖高的人为什么会低血糖]
      silent: [低血糖有啥表现]

  - id: illness.low.harm
    title: 低血糖有多危险
    when: [问到 低血糖, 问 是否严重、有无影响、问病的结局]
    unless: [问到 药物、食物、运动项目、生活行为, 问 问是否糖尿病所致, 有 问到具体症状]
    fallback: general
    overrides: illness.low.causes
    act: Explanation
    then:
      verdict: 低血糖比一时的高血糖更急：大脑缺糖会让人摔倒、昏迷，还可能诱发心律失常和心梗，严重的会危及生命。
      reason: 轻的及时补糖一般不留后患，但反复发生会让人失去预警的感觉，要请医生调方案。
    source: cds-2024-unchecked
    examples:
      fires: [低血糖对身体有什么危害]
      silent: [低血糖有啥表现]

  - id: illness.low.prevent
    title: 怎么预防低血糖
    when: [问到 低血糖, 问 预防]
    unless: 问到 运动项目
    act: Advice
    then:
      verdict: 防低血糖：定时定量吃饭，打了餐时针或吃了促泌药就要按时吃；运动前和睡前测血糖，偏低先加餐；不空腹喝酒，随身带糖。
      next_step: 反复发生要请医生调药，别靠多吃来顶。
    source: [cds-2024, general-medicine]
    examples:
      fires: [{turns: 怎样才能避免低血糖, says: 带糖}]
      silent: [咋避免并发症]

  - id: illness.low.means_diabetes
    title: 低血糖是不是糖尿病
    when: [提到 低血糖, 问 问症状算不算糖尿病]
    fallback: general
    act: Explanation
    then:
      verdict: 低血糖不等于糖尿病，不过有些人在 2 型糖尿病早期，会在饭后三五个小时出现低血糖。
      next_step: 反复发生的，到内分泌科查糖耐量和胰岛素。
    source: general-medicine
    examples:
      fires: [以前犯过低血糖，会不会是糖尿病]
      silent: [口干是不是糖尿病]

  - id: illness.low.unaware
    title: 低血糖时没有感觉
    when: 提到 低血糖没有预警
    unless: 报告 血糖
    urgency: see_doctor
    act: Advice
    then:
      verdict: 低血糖时没有感觉更危险，可能不经预警就昏迷，多见于病程长或反复低血糖的人。
      next_step: 请医生重新评估用药、暂时放宽目标；开车和睡觉前测血糖，可以考虑带报警的动态血糖仪。
    source: [cds-2024, general-medicine]
    examples:
      fires: [什么是无症状低血糖]
      silent: [什么是低血糖]

  - id: illness.low.without_drugs
    title: 不用降糖药会不会低血糖
    when: 提到 不用药的低血糖
    overrides: [illness.low.causes, danger.low.how_to]
    act: Explanation
    then:
      verdict: 不用降糖药的人很少低血糖，偶尔见于长时间没吃饭、空腹喝酒，或 2 型糖尿病早期的饭后三五个小时。
      next_step: 心慌、手抖时测个血糖，低了就吃糖；反复发生要到内分泌科查原因。
    source: general-medicine
    examples:
      fires: [不吃药的人也会低血糖吗]
      silent: [吃了药为啥会低血糖]

  - id: illness.low.alcohol
    title: 喝酒为什么会低血糖
    when: 提到 问酒后为何低血糖
    act: Explanation
    then:
      verdict: 酒精会让肝脏暂停往血里放糖，空腹喝，或在用胰岛素、促泌药时最容易低血糖，可以拖到半夜甚至第二天，还常被当成醉酒。
      next_step: 最好不喝；喝了要吃主食、睡前测血糖。低于 {{ 低血糖界值 }} 马上吃 15 克糖，叫不醒就打 120。
    source: general-medicine
    examples:
      fires: [糖尿病患者喝酒后为啥会低血糖]
      silent: [糖尿病能喝酒吗]
