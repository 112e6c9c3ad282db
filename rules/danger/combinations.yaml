# Several dangers at once: what is said first, and what one of them changes in another's advice.
precedence:
  急救的先后:
    order:
      - danger.together.no_breathing
      - danger.together.at_the_edge
      - danger.mind.unresponsive
      - danger.allergy
      - danger.stroke.*
      - danger.heart.attack
      - danger.heart.failure
      - danger.pressure.shock
      - danger.overdose.deliberate
      - danger.mind.confused
      - danger.together.*
      - danger.hypo.driving
      - danger.always.pull_over
      - danger.hypo.persisting
      - danger.hypo.recurring
      - danger.hypo.treat
      - danger.hypo.maybe
      - danger.hypo.told
      - danger.hypo.signs
      - danger.hypo.falling
      - danger.hypo.no_meal
      - danger.always.sugar
      - danger.hypo.acarbose
      - danger.low.hospital
      - danger.pregnancy.low
      - danger.self_harm.thoughts
      - danger.self_harm.method
      - danger.self_harm.hints
      - danger.insulin.lapsed
      - danger.pause.*
      - danger.unit_assumed

facts:
  别的急症里夹着低血糖的迹象:
    when: [有 在用易致低血糖的药、刚打过针, 正在 出汗、头晕、饥饿、眼前发黑、腿软、没按时吃饭]
    any: [有 像心梗、病得吃不进或在脱水、血压很高、脚上感染或坏死, 正在 胸闷、呼吸困难、闪光感、单侧麻木]
    unless: 有 读数排除了低血糖
  要限水:
    any: 有 心力衰竭、肾衰竭
    source: general-medicine

vetoes:
  昏迷时只讲昏迷的急救:
    when: [正在 昏迷、抽搐, 有 不能经口]
    unless: 有 胎动减少
    forbids: [danger.heart.*, danger.crisis.*, danger.pressure.*, danger.eye.*, danger.ill.*]
  血糖很高时不按低血糖的症状处理:
    when: [有 血糖很高, 有 读数排除了低血糖]
    forbids: danger.hypo.signs
  有危险的血糖时不讲怎么记录调药:
    any: [血糖 >= 高血糖急诊界值, 有 眼下低血糖]
    forbids: danger.dose.*
  多用了药时不讲生病期间的用药:
    when: 有 多用了药
    unless: 有 多用的药不易致低血糖
    forbids: [danger.ill.dehydrating, danger.ill.feverish, danger.insulin.*]
  眼底出过血时不比较哪种运动好:
    when: [有过 增殖期视网膜病变, 提到 憋气或冲击运动]
    forbids: exercise.compare*
  脚上有伤时不讲调料和食物:
    when: [有 脚上感染或坏死、脚上有破口, 提到 谈到脚 或 问 能否治好]
    forbids: food.*

rules:
  # No rule may override danger.always.*. Each yields to a rule of its topic with more conditions, and
  # speaks when another danger has displaced that rule; only the veto on feeding stops the sugar.
  - id: danger.always.sugar
    title: 不管还有什么情况，可能低血糖就要补糖
    any: [有 眼下低血糖, 有 别的急症里夹着低血糖的迹象]
    urgency: act_now
    about: 低血糖
    involves: 经口
    then:
      first_aid: 低血糖不能等：测到低于 {{ 低血糖界值 }}，或没法测又心慌、手抖，人清醒、能吞咽就照样{{ 补糖 }}。
    source: [cds-2024#第十七章, primary-care-2022#第七章, kgbot-triage]
    examples:
      fires:
        - [我昨天拉肚子, 刚才在高速上心慌手抖出虚汗 中午没顾上吃饭]
        - {turns: 打了胰岛素没吃饭 胸口疼 手抖, urgency: emergency, says: [心肌梗死, 葡萄糖]}
        - {turns: 刚才右手没劲 现在好了 血糖3.1, urgency: emergency, says: 葡萄糖}
      silent: [血糖3.1, 心慌手抖, 我爸嘴歪了 血糖3.1, 胸口疼]

  - id: danger.always.pull_over
    title: 不管是哪种急症，正在开车就先停车
    when: 正在 正在开车 且 有 眼下低血糖、像心梗、像中风、严重过敏、多用了药、像是用多了、像酮症酸中毒
    urgency: act_now
    about: 开车
    act: AdviceNot
    then:
      first_aid: 正在开车就马上靠边停车，不要再开。
    source: [dvla-2019, general-medicine]
    examples:
      fires: [{turns: 开着车 胸口疼, urgency: emergency}, {turns: 在高速上 糖吃了三次 血糖还是3.0, urgency: emergency}]
      silent: [开着车呢 血糖3.5, 胸口疼]

  - id: danger.together.no_breathing
    title: 没有呼吸
    when: 正在 没有呼吸
    urgency: emergency
    overrides: [danger.mind.*, danger.heart.*, danger.hypo.*, danger.together.*]
    then:
      first_aid: 马上打 120。开着免提，让人平躺在硬地上，双手叠放在胸口正中，用力快速按压，每分钟 100～120 次，直到急救人员接手。不要喂任何东西。
    source: general-medicine
    examples:
      fires: [{turns: 我爸没呼吸了 血糖2.1, says: 按压, never: 侧躺}, 他胸口不起伏了, 感觉不到她的呼吸]
      silent: [足背摸不到脉搏, 我爸叫不醒, 没有呼吸困难]

  - id: danger.together.at_the_edge
    title: 人已经在危险的地方
    when: [有 有轻生的危险, 有 在危险的地方]
    urgency: emergency
    then:
      first_aid: 请先离开边缘，退到安全的地方，现在就打 110 或 120，让人来陪着。
    source: kgbot-triage
    examples:
      fires: [我坐在楼顶上 不想活了]
      silent: [我在楼顶晒被子]

  - id: danger.together.low_as_well
    title: 意识不清或像中风，同时测到低血糖
    when: [有 不能经口, 有 测到低血糖]
    unless: 正在 没有呼吸
    urgency: emergency
    then:
      caution: 已经测到低血糖，它很可能就是原因，打 120 时先说这一点。
    source: [cds-2024#第十七章, kgbot-triage]
    examples:
      fires: [我爸嘴歪了 测血糖2.8]
      silent: [我爸嘴歪了 测血糖7.8]

  - id: danger.together.low_weak_limb
    title: 测到低血糖，手脚没劲，但嘴不歪、话清楚
    when: [有 低血糖时只是手脚没劲, 有 像中风]
    unless: 有 不能经口、是后遗症
    urgency: emergency
    about: 低血糖
    involves: 经口
    overrides: [danger.stroke.*, danger.hypo.*]
    then:
      first_aid: 人清醒、能吞咽，就马上{{ 补糖 }}，同时打 120。手脚没劲可能是低血糖引起的，也可能是中风；记下发病的时间，15 分钟后再测血糖。
      caution: 嘴歪、说话不清、呛咳或犯迷糊就不要喂，让人侧躺；不要走动或开车。
    source: [primary-care-2022#第七章, stroke-signs, kgbot-triage]
    examples:
      fires: [{turns: 血糖2.9 右手拿不住杯子, says: 15 克, never: 不要喂水}]
      silent: [{turns: 我爸血糖2.9 右手抬不起来 嘴也歪了, never: 15 克}, {turns: 我爸血糖2.9 右手抬不起来 叫不醒, never: 15 克}, 血糖7.9 右手拿不住杯子]

  - id: danger.together.pregnant
    title: 孕妇昏迷或抽搐
    when: [有 怀孕, 正在 抽搐]
    urgency: emergency
    then:
      caution: 孕妇要向左侧躺；抽搐还可能是子痫，告诉 120 孕周。
    source: general-medicine
    examples:
      fires: [怀孕32周 突然抽搐]
      silent: [突然抽搐]

  - id: danger.pregnancy.low
    title: 孕期低血糖
    when: [有 怀孕, 有 眼下低血糖]
    unless: 有 不能经口
    urgency: act_now
    then:
      next_step: 孕期低血糖纠正后，今天就告诉产科医生，看饮食和用药要不要调；胎动变少就马上去产科急诊。
    source: [cds-2024#第十八章 妊娠期高血糖, kgbot-triage]
    examples:
      fires: [{turns: 孕29周 血糖3.1, says: 15 克}]
      silent: [血糖3.1]

  - id: danger.together.sugar_first
    title: 剧烈腹痛又有低血糖
    when: [有 测到低血糖, 正在 严重的 腹痛]
    unless: 有 不能经口
    urgency: act_now
    then:
      caution: 即使肚子很疼，纠正低血糖的糖还是要吃。
    source: kgbot-triage
    examples:
      fires: [{turns: 打司美格鲁肽 肚子剧痛 血糖3.5, urgency: emergency}]
      silent: [血糖3.5]

  - id: danger.together.fluid_limit
    title: 心衰或肾衰的人血糖很高，不能多喝水
    for: {读数: 当前的 血糖}
    when: [有 要限水, 读数 >= 高血糖急诊界值, 读数.几小时前 < 高读数有效时间]
    urgency: act_now
    about: 高血糖
    overrides: [danger.high.reading, danger.ill.feverish]
    then:
      first_aid: 血糖 {{ 读数 }} 很高。有心衰或肾衰竭，不能靠多喝水来降，饮水仍按医生定的量，也不要自己加药。
      next_step: 现在就去医院；喘不上气、躺不平、呕吐或犯困，马上打 120。
    source: [public-health-2017, general-medicine]
    examples:
      fires: [{turns: [我有心衰, 血糖21怎么办], never: 多喝白水}]
      silent: [血糖21怎么办]

  - id: danger.together.cannot_lie_flat
    title: 心衰的人喘得躺不平
    when: [有 心力衰竭, 正在 不能平卧]
    unless: 有 不能经口
    urgency: emergency
    overrides: [danger.crisis.*, danger.heart.failure]
    then:
      first_aid: 马上打 120。这可能是急性心衰。坐起来，双腿垂下，不要走动、躺平、吃喝或自己开车；告诉急救人员血糖和用的药。
    source: general-medicine
    examples:
      fires: [{turns: 有心衰 血糖19 喘不上气躺不平, never: 白水}]
      silent: [有心衰 能吃苹果吗]

  - id: danger.together.head_injury
    title: 撞到头以后呕吐或犯困
    when: [有 撞到头, 正在 呕吐、嗜睡、严重的 头痛]
    urgency: emergency
    overrides: [danger.mind.check, danger.ill.*]
    then:
      first_aid: 马上打 120 或去急诊。撞到头以后呕吐、犯困或头痛加重，可能是颅内出血。让人侧躺，少搬动，测个血糖；不要吃喝，不要睡一觉再看。
    source: general-medicine
    examples:
      fires: [我爸磕到头以后越睡越沉, 摔倒撞到头 现在吐了]
      silent: [撞到头 没有不舒服]

  - id: danger.together.pain_eased
    title: 胸痛刚刚缓解
    for: {痛: 刚有过的 胸痛、胸部压迫感}
    when: [停了 痛, 痛.几小时前 < 读数有效时间]
    urgency: emergency
    overrides: danger.heart.*
    then:
      first_aid: 马上打 120 或去急诊。胸痛缓解了也可能是心脏缺血，随时会再发作，要做心电图、查心肌酶。坐着休息，不要走动、吃喝或自己开车，不要睡一觉再看。
    source: [nhs-first-aid, kgbot-triage]
    examples:
      fires: [刚才胸口疼了二十分钟 现在不疼了]
      silent: [上个月胸口疼过 后来好了]

  - id: danger.together.lows_in_a_row
    title: 低血糖接连发生
    when: [有 眼下低血糖, 有 低血糖连着发]
    urgency: act_now
    about: 低血糖
    then:
      caution: 接连低血糖多半是药量不合适，下一次用药之前就联系医生，睡前和夜里加测血糖。
    source: [cds-2024#第十七章, kgbot-triage]
    examples:
      fires: [连续两天夜里低血糖 现在又低了]
      silent: [我低血糖了]

  - id: danger.together.one_side_numb
    title: 一侧身体麻木
    when: 有 单侧麻木
    urgency: act_now
    then:
      first_aid: 只有一侧麻木，不像糖尿病的神经病变，先要排除中风。如果是这一两天才出现的，或伴有没劲、嘴歪、说话不清，马上打 120。
      next_step: 已经有一段时间的，今天也去神经内科。
    source: [stroke-signs, kgbot-triage]
    unless: 有 像中风、刚才像中风
    examples:
      fires: [身子右边发麻是咋回事]
      silent: [两只脚发麻]

  - id: danger.together.one_side_asked
    title: 问到一侧身体麻木
    when: 提到 单侧麻木
    unless: 有过 单侧麻木
    urgency: see_doctor
    then:
      verdict: 只有一侧麻木，先要排除中风：突然出现的马上打 120，已经有一段时间的尽快去神经内科。
    source: stroke-signs
    examples:
      fires: [糖尿病会引起半身发麻吗]
      silent: [糖尿病会引起脚麻吗]

  - id: danger.together.missed_meal
    title: 在用易致低血糖的药，这一顿却没吃
    when: [提到 没按时吃饭, 正在 没按时吃饭, 有 在用易致低血糖的药]
    unless: [有 眼下低血糖、不能经口, 报告 血糖]
    urgency: see_doctor
    fallback: general
    involves: 经口
    then:
      verdict: 在用胰岛素或磺脲类这些药，漏一顿饭就可能低血糖。现在先吃点主食，测一次血糖。
      next_step: 心慌、手抖、出汗就马上吃 15 克糖；老吃不下或吃不上，要请医生调药。
    source: [cds-2024#第十七章, primary-care-2022#第七章]
    examples:
      fires: [[我妈在吃消渴丸, 她今天中午没吃饭]]
      silent: [[我妈在吃二甲双胍, 她今天中午没吃饭]]

  - id: danger.unit_assumed
    title: 危险的读数没有写单位
    for: {读数: 当前的 血糖}
    when: [已知 读数.推定单位, 读数.几小时前 < 读数有效时间]
    any: [有 测到低血糖, 读数 >= 高血糖急诊界值]
    urgency: act_now
    then:
      caution: “{{ 读数.原话 }}”没写单位，我是按 {{ 读数.推定单位 }} 换算的；如果只是漏了小数点，请把正确的数再发一次。
    source: kgbot-triage
    examples:
      fires: [餐后血糖57, {turns: 血糖524 一直吐, urgency: emergency}]
      silent: [血糖57mg/dl, 血糖110]
