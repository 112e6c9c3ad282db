# What the patient's illnesses, drugs and glucose change about exercise.
rules:
  - id: exercise.avoid.risky
    title: 低血糖时无法自救的项目
    for: {项目: 问到的 单项运动}
    when: 项目 属于 高风险运动
    act: AdviceNot
    then:
      verdict: 有糖尿病不建议自己去尝试{{ 项目.原话 }}。
      reason: "{{ 项目.运动提醒 }}"
    source: general-medicine
    examples:
      fires: [糖尿病能潜水吗, 我想去冬泳行吗]
      silent: [糖尿病能游泳吗]

  - id: exercise.avoid.eyes
    title: 视网膜病变与憋气、冲击运动
    for: {项目: 问到的 单项运动}
    when: [项目 属于 憋气或冲击运动, 有 视网膜病变]
    unless: 有过 增殖期视网膜病变
    act: AdviceNot
    then:
      verdict: 有视网膜病变，眼科同意之前先别做{{ 项目.名称 }}。
      reason: 憋气、跳跃震动和低头的动作可能引起眼底出血。
      next_step: 可以改成散步、固定单车这类平稳的运动。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [{turns: 我有视网膜病变，能跳绳吗, never: 才可以}]
      silent: [我有视网膜病变，能散步吗]

  - id: exercise.avoid.heart
    title: 心脑血管病、肾病与高强度运动
    for: {项目: 问到的 单项运动}
    when: [项目.运动强度 是 高 或 项目.运动强度 是 中高, 有 心脏病、脑卒中、肾病、肾功能不全]
    overrides: [exercise.caution.heart, exercise.caution.kidney]
    act: AdviceNot
    then:
      verdict: 以您的心脑血管或肾脏情况，医生评估之前先别做{{ 项目.名称 }}，它的强度偏大。
      next_step: 先从平地散步 10～20 分钟开始，胸闷、心慌或气短就马上停下就医。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [我有冠心病，能打篮球吗, {turns: 有糖尿病肾病还能去爬山不, never: 可以，}]
      silent: [我有冠心病，能散步吗]

  - id: exercise.avoid.pregnancy
    title: 孕期不做冲击和易摔的运动
    for: {项目: 问到的 单项运动}
    when: [有 怀孕, 项目 属于 憋气或冲击运动、易摔撞的运动]
    overrides: exercise.caution.pregnancy
    act: AdviceNot
    then:
      verdict: 孕期别自己做{{ 项目.名称 }}，要避开跳跃、憋气和容易摔倒的动作；想练孕妇版的先问产科医生。
      next_step: 没有产科禁忌的话，饭后散步 20～30 分钟最稳妥。
    source: [gestational-2024#三（一）, general-medicine]
    examples:
      fires: [怀孕了能跳绳吗]
      silent: [怀孕了能散步吗]

  - id: exercise.avoid.joints
    title: 膝脚不好时避开冲击大的运动
    for: {项目: 问到的 单项运动}
    when: [项目 属于 费膝脚的运动, 有 要护膝、要护脚]
    act: AdviceNot
    then:
      verdict: "{{ 项目.名称 }}对膝盖和脚的冲击大，不太适合您现在的情况。"
      next_step: 换成游泳、固定单车或坐着练弹力带，每次 20～30 分钟，一样能降糖。
    source: general-medicine
    examples:
      fires: [我膝盖不好，能爬山吗]
      silent: [我膝盖不好，能游泳吗]

  - id: exercise.avoid.foot_wound
    title: 脚上有伤时不负重、不下水
    for: {项目: 问到的 运动项目}
    when: 有 脚上有伤、糖尿病足
    overrides: [exercise.suits, exercise.avoid.joints, exercise.caution.feet]
    act: AdviceNot
    then:
      verdict: 脚上有伤口或糖尿病足时，先别走跑锻炼，也别下水。
      next_step: 请足病门诊看过再定，这期间可以坐着练上肢。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [{turns: 有糖尿病足还能跑步吗, never: [游泳, 可以，]}]
      silent: [脚麻还能散步吗]

  - id: exercise.avoid.unwell
    title: 生病或刚低过血糖时先不运动
    for: {项目: 问到的 运动项目}
    when: 有 身体不宜运动
    act: AdviceNot
    then:
      verdict: 现在先别运动：生病、刚低过血糖或刚做完眼部手术时，运动可能让情况更糟。
      next_step: 先休息、勤测血糖，恢复后再从散步开始；做过手术的听医生安排。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [感冒了还能跑步吗]
      silent: [我没感冒，能跑步吗]

  - id: exercise.avoid.high
    title: 血糖高于起始范围时先不运动
    for: {项目: 问到的 运动项目}
    when: 血糖 > 宜运动血糖上限
    overrides: exercise.avoid.unwell
    act: AdviceNot
    then:
      verdict: 血糖 {{ 血糖 }} 高于 {{ 宜运动血糖上限 }}，先别靠运动往下降，这时运动可能让血糖更高。
      next_step: 先喝水、查酮体；有酮体或达到 {{ 禁止运动血糖线 }} 就不能运动，要联系医生。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [{turns: 血糖14.5能去快走吗, urgency: see_doctor, never: 可以，}]
      silent: [血糖9能去快走吗]

  - id: exercise.avoid.low_start
    title: 运动前血糖偏低，先吃东西
    for: {项目: 问到的 运动项目}
    when: [问 能否、要不要, 血糖 < 宜运动血糖下限, 报告 血糖]
    act: AdviceNot
    then:
      verdict: 血糖 {{ 血糖 }} 先别直接运动，容易低血糖。
      next_step: 先吃 15～30 克碳水，比如一两片面包，复测到 {{ 宜运动血糖下限 }} 以上再开始，随身带糖。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [{turns: 现在血糖4.5，能去游泳吗, never: 可以，}]
      silent: [现在血糖7.5，能去游泳吗]

  - id: exercise.caution.hypo
    title: 用易致低血糖的药时运动要带糖
    when: [问到 运动项目, 有 在用易致低血糖的药 或 提到 易致低血糖药]
    involves: [鼓励运动]
    act: Advice
    then:
      caution: 您用的药可能引起低血糖，别空腹练，运动前后测血糖，随身带糖。
    source: cds-2024#第八章
    examples:
      fires: [打胰岛素的人游泳要注意啥, [我在打胰岛素, 能游泳吗]]
      silent: [[我在吃二甲双胍, 能游泳吗]]

  - id: exercise.caution.eyes
    title: 视网膜病变时的运动
    when: [问到 运动项目, 有 视网膜病变]
    unless: 问到 憋气或冲击运动
    involves: [鼓励运动]
    act: Advice
    then:
      caution: 有视网膜病变，要避开憋气、跳跃和低头的动作，运动量先问眼科。
    source: cds-2024#第八章
    examples:
      fires: [我有视网膜病变，能散步吗]
      silent: [能散步吗]

  - id: exercise.caution.feet
    title: 脚感觉差时的运动
    when: [问到 运动项目, 有 要护脚]
    involves: [鼓励运动]
    act: Advice
    then:
      caution: 脚的感觉差，要穿合脚的软底鞋，每次练完检查有没有水泡、磨破。
    source: [cds-2024#第八章, older-adults-2022#八]
    examples:
      fires: [我有神经病变，可以跳舞吗]
      silent: [可以跳舞吗]

  - id: exercise.caution.heart
    title: 心脑血管病时的运动
    when: [问到 运动项目, 有 心脏病、脑卒中]
    involves: [鼓励运动]
    act: Advice
    then:
      caution: 有心脑血管病，先请医生评估运动量；胸闷、心慌或气短就马上停下就医。
    source: cds-2024#第八章
    examples:
      fires: [我有冠心病，能散步吗]
      silent: [能散步吗]

  - id: exercise.caution.pressure
    title: 高血压时的运动
    when: [问到 运动项目, 有 高血压]
    involves: [鼓励运动]
    act: Advice
    then:
      caution: 有高血压，用力时别憋气，血压没控制住先不练。
    source: general-medicine
    examples:
      fires: [[我有高血压, 能练哑铃吗]]
      silent: [能练哑铃吗]

  - id: exercise.caution.kidney
    title: 肾病时的运动
    when: [问到 运动项目, 有 肾病]
    involves: [鼓励运动]
    act: Advice
    then:
      caution: 有肾病，以中低强度为宜；水肿明显或肾功能很差时先问肾科。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [[我有糖尿病肾病, 能快走吗]]
      silent: [能快走吗]

  - id: exercise.caution.pregnancy
    title: 孕期的运动
    when: [问到 运动项目, 有 怀孕]
    involves: [鼓励运动]
    act: Advice
    then:
      caution: 孕期先确认没有产科禁忌，每次不超过 45 分钟；腹痛、宫缩、出血、流水或头晕、胸痛马上停下就医。
    source: gestational-2024#三（一）
    examples:
      fires: [怀孕了能散步吗]
      silent: [能散步吗]
