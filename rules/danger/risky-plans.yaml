# Exertion, drink and fasting that a drug or an illness makes unsafe.
rules:
  - id: danger.avoid.exercise_angina
    title: 心绞痛常发作时不做剧烈运动
    when: [有 心绞痛不稳, 提到 剧烈运动的打算]
    urgency: see_doctor
    act: AdviceNot
    overrides: exercise.*
    then:
      verdict: 心绞痛常发作或心梗后不久，不要剧烈运动，可能诱发心梗。
      next_step: 尽快去心内科，请医生评估后再运动；胸痛休息后不缓解，马上打 120。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [心绞痛老犯 还想去爬山]
      silent: [想去爬山]

  - id: danger.avoid.exercise_near_low
    title: 用易致低血糖的药，血糖偏低还要去运动
    for: {读数: 报告的 血糖}
    when: [提到 打算去运动, 有 在用易致低血糖的药, 读数 >= 低血糖界值, 读数 < 宜运动血糖下限]
    urgency: see_doctor
    act: AdviceNot
    overrides: [reading.*, exercise.avoid.low_start]
    then:
      verdict: 血糖 {{ 读数 }}，又用着胰岛素或促泌剂，先不要运动，容易低血糖。
      next_step: 先吃 15 克左右碳水，复测到 {{ 宜运动血糖下限 }} 以上再去；随身带糖，别一个人下水。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [打了胰岛素 血糖4.3 准备去跑步]
      silent: [打了胰岛素 血糖8 准备去跑步]

  - id: danger.avoid.alcohol
    title: 用易致低血糖的药又要喝酒
    for: {饮品: 提到的 酒}
    when: 有 在用易致低血糖的药 或 涉及 易致低血糖药
    overrides: food.*
    urgency: see_doctor
    act: AdviceNot
    then:
      verdict: 用胰岛素或磺脲类这些药时最好不要喝酒：酒会引起严重的低血糖，可能拖到半夜或第二天，还容易被当成喝醉。
      next_step: 实在推不掉或已经喝了：绝不空腹，先吃主食，只喝一点；睡前和夜里测血糖，带着糖，让身边的人知道。{% if 是1型 %}别为酒另外补针；睡前加餐，开着低值报警。{% endif %}
    source: [cds-2024#第十七章, general-medicine]
    examples:
      fires: [吃格列美脲能喝白酒吗]
      silent: [能喝白酒吗, 胰岛素分泌偏低 能喝酒吗]

  - id: danger.avoid.night_out
    title: 用易致低血糖的药，要喝个痛快
    when: [提到 要喝很多酒, 有 在用易致低血糖的药]
    unless: 提到 酒
    urgency: see_doctor
    act: AdviceNot
    then:
      verdict: 用胰岛素或磺脲类这些药时不要大量喝酒，会引起严重低血糖，可能拖到半夜或第二天。
      next_step: 绝不空腹喝；睡前和夜里测血糖，带着糖，让身边的人知道。
    source: [cds-2024#第十七章, general-medicine]
    examples:
      fires: [打着甘精 今晚要喝个通宵]
      silent: [今晚要喝个通宵]

  - id: danger.avoid.binge
    title: 吃二甲双胍又要大量喝酒
    for: {药: 涉及的 二甲双胍}
    when: 提到 要喝很多酒
    urgency: see_doctor
    act: AdviceNot
    overrides: food.*
    then:
      verdict: 吃{{ 药 }}时不要大量喝酒，可能引起乳酸酸中毒和低血糖。
      next_step: 已经喝了的，勤测血糖；有呕吐、呼吸深快或犯迷糊，马上去急诊。
    source: [primary-care-2022#第六章 药物治疗, cds-2024#第十七章, labels, kgbot-triage]
    examples:
      fires: [吃着二甲双胍 今晚准备喝半斤白酒]
      silent: [吃着二甲双胍 能喝半斤牛奶吗]

  - id: danger.avoid.fasting
    title: 吃列净类的人不要禁食或断碳
    for: {药: 涉及的 SGLT2抑制剂}
    when: 提到 想禁食
    urgency: see_doctor
    about: 禁忌
    act: AdviceNot
    then:
      verdict: 吃{{ 药 }}时不要禁食、生酮或不吃主食，容易酮症酸中毒，而且血糖可能并不高。
      next_step: 想减重先和医生商量；有恶心、腹痛、气喘，先停药并马上去急诊。
    source: [cds-2024#第九章 SGLT2i, cds-2024#第十二章 酮症酸中毒, cds-2024#第十八章 住院管理, general-medicine, kgbot-triage]
    examples:
      fires: [吃着达格列净想试试生酮]
      silent: [想试试生酮]

  - id: danger.avoid.fasting_low
    title: 用易致低血糖的药不要自己禁食
    when: [提到 想禁食, 有 在用易致低血糖的药]
    unless: 涉及 SGLT2抑制剂、要做手术
    urgency: see_doctor
    act: AdviceNot
    then:
      verdict: 用着胰岛素或磺脲类这些药，不要自己断食或断主食：药照用会严重低血糖，停药血糖又会失控。
      next_step: 确实要禁食，先请医生调整用药；心慌、手抖、出汗就马上吃糖。
    source: [cds-2024#第十七章, cds-2024#第十二章 酮症酸中毒]
    examples:
      fires: [吃着格列美脲 想去辟谷]
      silent: [想去辟谷]

  - id: danger.avoid.straining
    title: 增殖期视网膜病变不做憋气或冲击的运动
    for: {项目: 提到的 憋气或冲击运动}
    when: 有过 增殖期视网膜病变
    urgency: see_doctor
    act: AdviceNot
    about: 禁忌
    then:
      verdict: 不要做{{ 项目 }}这类运动。
      reason: 视网膜有新生血管或出过血，憋气、跳跃、头朝下都可能引起再次出血或视网膜脱落。
      next_step: 先问眼科医生能做什么，一般可以平地散步。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [眼底出血 能跳绳吗]
      silent: [能跳绳吗]

  - id: danger.avoid.exercise_unwell
    title: 发烧或脚上有伤还要运动
    when: [提到 剧烈运动的打算、打算去运动、带伤走路, 有 发烧了、脚上有破口、脚上感染或坏死]
    urgency: act_now
    act: AdviceNot
    then:
      caution: 好之前不要运动，以免感染加重。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [发着烧 想去跑步发发汗]
      silent: [想去跑步发发汗]

  - id: danger.avoid.exertion_when_high
    title: 问到血糖很高时能不能运动
    for: {读数: 提到的 血糖}
    when: [读数 >= 高血糖急诊界值, 提到 运动项目, 并非 报告 血糖]
    act: AdviceNot
    overrides: exercise.*
    then:
      verdict: 血糖达到 {{ 高血糖急诊界值 }} 时不要运动。
      reason: 这时胰岛素不够用，运动反而会让血糖更高，还可能诱发酮症酸中毒。
      next_step: 先喝白水、查酮体，降不下来当天就医。
    source: [cds-2024#第八章, general-medicine, kgbot-triage]
    examples:
      fires: [血糖高于16.7为什么不宜运动]
      silent: [血糖8能运动吗]
