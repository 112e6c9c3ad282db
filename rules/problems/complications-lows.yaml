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

  - id: basics.named.low_harm
    title: 低血糖的害处
    when: 提到 低血糖的害处
    urgency: see_doctor
    act: Explanation
    then:
      verdict: 反复低血糖会让人渐渐察觉不到预警，容易跌倒、昏迷，还可能诱发心律失常、心梗，损害记性。
    source: general-medicine
    examples:
      fires: [反复低血糖的后果]
      silent: [糖尿病是啥病]

  - id: lore.no_warning
    title: 为何低血糖没感觉
    when: 提到 为何低血糖没感觉
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 反复低血糖、病程长或自主神经受损，心慌、出汗这些警报会变迟钝，叫无症状低血糖，可能直接昏迷。
      next_step: 要勤测或戴动态血糖仪，请医生放宽目标；几周不再低血糖，感觉常能部分恢复。
    source: general-medicine
    examples:
      fires: [为啥有人低血糖一点感觉没有]
      silent: [糖尿病是啥病]

  - id: lore.low_worse
    title: 低血糖为何更急
    when: 提到 低血糖为何更急
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 高血糖的损害多按年算，严重低血糖几十分钟就能出事：大脑缺糖会昏迷、摔倒，还会诱发心律失常和心梗。
      next_step: 随身带糖，低于 {{ 低血糖界值 }} 就吃 15 克，15 分钟后再测。
    source: general-medicine
    examples:
      fires: [为啥说低血糖比高血糖可怕]
      silent: [糖尿病是啥病]

  - id: reading.chat.no_drug_low
    title: 不用药会不会低血糖
    when: 提到 问不吃药低血糖
    fallback: general
    then:
      verdict: 不用降糖药很少低血糖，但饿得太久、空腹喝酒或运动过量时也会有；糖尿病早期还可能在饭后三五个小时偏低。
      next_step: 心慌、手抖时测个血糖并吃点糖，反复出现要就诊。
    source: general-medicine
    examples:
      fires: [没吃药会不会发生低血糖]
      silent: [低血糖怎么办]

  - id: illness.low.reactive
    title: 反应性低血糖是什么
    when: [提到 反应性低血糖是什么]
    overrides: [illness.low.signs]
    act: Explanation
    then:
      verdict: 反应性低血糖是饭后 3～5 小时出现的低血糖，多因胰岛素分泌延迟，可见于 2 型糖尿病早期。
      next_step: 少量多餐，少吃甜食和精米白面，到内分泌科做糖耐量试验；发作时先补糖。
    source: general-medicine
    examples:
      fires: [什么叫反应性低血糖]
      silent: [低血糖什么感觉]

  - id: illness.low.not_chocolate
    title: 低血糖为何不用巧克力
    when: 提到 问巧克力救低
    overrides: food.*
    act: Explanation
    then:
      verdict: 巧克力脂肪多，糖吸收得慢，救低血糖来不及。
      next_step: 首选 15 克葡萄糖，或半杯果汁、含糖饮料，15 分钟后复测。
    source: ada-2025
    examples:
      fires: [低血糖为什么不能吃巧克力]
      silent: [巧克力能吃吗]

  - id: illness.low.line
    title: 多少算低血糖
    when: [提到 多少算低血糖]
    unless: [报告 血糖]
    overrides: [reading.range, illness.low.signs]
    act: Explanation
    then:
      verdict: 糖尿病人低于 {{ 低血糖界值 }} mmol/L 就算低血糖，要马上吃 15 克糖；低于 3.0 更危险。没有糖尿病的人低于 2.8 才算。
    source: cds-2024-unchecked
    examples:
      fires: [低血糖是多少以下]
      silent: [低血糖什么感觉]

  - id: illness.low.unfelt
    title: 低了却没感觉
    when: [提到 低了却没感觉, 提到 低血糖]
    unless: [提到 高血糖]
    overrides: [illness.low.unaware]
    urgency: see_doctor
    act: Explanation
    then:
      verdict: 这不是适应了，而是无症状低血糖：反复低血糖让身体失去预警，可能直接昏迷，更危险。
      next_step: 这几天就请医生调整用药、暂时放宽目标；睡前和开车前测血糖。
    source: general-medicine
    examples:
      fires: [上个月低血糖好几回都没啥感觉 是不是习惯了]
      silent: [低血糖什么感觉]

  - id: symptom.why.false_low
    title: 血糖不低却像低血糖
    when: [提到 血糖不低却像低血糖]
    act: Explanation
    then:
      reason: 长期血糖高的人降得快时，没低于 {{ 低血糖界值 }} 也会心慌手抖，叫相对性低血糖，身体适应后会好；以实测为准，并请医生看看是否降得太快。
    source: general-medicine
    examples:
      fires: [啥是假性低血糖]
      silent: [我有点心慌]
