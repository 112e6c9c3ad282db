# Fever, vomiting and diarrhoea in someone with diabetes.
thresholds:
  发热界值: {value: 37.5, unit: 度, source: general-medicine}
  高热界值: {value: 39, unit: 度, source: public-health-2017}

facts:
  发烧了:
    any: [正在 发热, 体温 >= 发热界值]
  正在生病:
    any: [有 发烧了, 正在 急性病、呕吐、腹泻]
  病得吃不进或在脱水:
    any:
      - 正在 进不了水、频繁的 呕吐、频繁的 腹泻、持续的 呕吐、严重的 呕吐、严重的 腹泻
      - 正在 呕吐、腹泻、少尿、脱水、吃不下、发烧了 至少 2 项
      - 有 正在生病 且 正在 少尿、脱水、吃不下、嗜睡
      - 正在 呕吐、腹泻 且 正在 头晕、起身头晕、没精神、眼前发黑、心慌、腿软、严重的 乏力
      - 正在 持续的 腹泻 且 涉及 生病时暂停的药 且 正在 急性病
      - 正在 呕吐、腹泻 且 正在 吐泻不止
      - 正在 呕吐、腹泻 且 正在 严重的 口渴
      - 有 正在生病 且 有 几乎没吃喝
      - 正在 持续的 少尿 且 正在 头晕、起身头晕、心慌
      - 正在 少尿 且 刚有过 呕吐、腹泻、发热
    source: [ada-2025, nhs-sick-day]

rules:
  - id: danger.ill.no_fluids
    title: 喝不进水，或生病时明显脱水
    any:
      - 有 进不了水
      - 有 正在生病 且 正在 少尿、嗜睡、深大呼吸
      - 正在 脱水、少尿 且 正在 嗜睡、没精神、样子不对
      - 有 离不开胰岛素 且 正在 频繁的 呕吐、持续的 呕吐
    urgency: emergency
    about: 生病
    overrides: [danger.ill.dehydrating, danger.ill.feverish, danger.hypo.signs]
    then:
      first_aid: 现在就去急诊，没人送就打 120。这样很快会脱水，还可能酮症酸中毒或伤肾，需要输液；不要自己开车或睡一觉再看。
      caution: 测血糖，当心低血糖，能测就测酮体；在用胰岛素的不要自己停。
    source: [ada-2025, nhs-sick-day]
    examples:
      fires: [吐了一天 水也喝不下, 拉肚子两天 尿特别少]
      silent: [有点拉肚子]

  - id: danger.ill.dehydrating
    title: 生病吃不下，或吐泻不止
    when: 有 病得吃不进或在脱水
    urgency: act_now
    about: 生病
    overrides: [danger.ill.feverish, danger.hypo.signs]
    then:
      first_aid: 生病时容易脱水和酮症，也可能低血糖。少量多次喝水，每 2～4 小时测一次血糖，低于 {{ 低血糖界值 }} 就补糖，能测就测酮体；在用胰岛素的不要自己停。
      reason: "{% if 是1型 %}吃不下也要继续用基础胰岛素，用粥、果汁补些碳水；血糖不高也可能出酮体。{% endif %}"
      next_step: 今天就联系医生或去医院；喝不进水、尿很少、呼吸深快或犯迷糊，马上打 120。
    source: [cds-2024#第十七章 危险因素, type1-2021#第四章 酮体监测, ada-2025, nhs-sick-day]
    examples:
      fires: [今天拉了七八次, 发烧 吃不下东西, 肠胃炎 两天没吃没喝]
      silent: [上个月拉肚子 吃不下饭]

  - id: danger.ill.feverish
    title: 高烧，或生病时血糖降不下来
    any:
      - 正在 高热 或 体温 >= 高热界值
      - 有 正在生病 且 有 血糖明显偏高
      - 有 发烧了 且 正在 寒战、离不开胰岛素、尿路感染、肺炎、持续的 发热、尿痛、腰痛、黄疸、腹痛、没精神
      - 有 离不开胰岛素 且 正在 呕吐、腹泻
      - 正在 高血糖 且 正在 呕吐
    urgency: act_now
    about: 生病
    overrides: danger.high.reading
    then:
      first_aid: 感染和生病会让血糖猛升，容易诱发酮症。多喝白水，每 2～4 小时测一次血糖，能测就测酮体；在用胰岛素的不要自己停。
      next_step: 今天就去医院；有呕吐、气喘或犯迷糊，马上打 120。
    source: [cds-2024#第十八章 感染, type1-2021#第四章 酮体监测, public-health-2017, ada-2025]
    examples:
      fires: [烧到39度5, 感冒了 血糖15, 血糖高 还吐, {turns: 我是1型 有点发烧, says: 酮体}]
      silent: [体温36.8]

  - id: danger.pause.sick_day
    title: 吃不进、在脱水时要暂停的药
    for: {药: 涉及的 生病时暂停的药}
    when: 有 病得吃不进或在脱水
    unless: [有 像酮症酸中毒 且 药 属于 SGLT2抑制剂, 药 属于 胰岛素]
    urgency: act_now
    about: 暂停用药
    act: AdviceNot
    then:
      first_aid: "{{ 药 }}先暂停。恢复正常吃喝以后，问过医生再用。"
    source: nhs-sick-day
    examples:
      fires: [又吐又拉 二甲双胍还吃吗]
      silent: [二甲双胍还吃吗]

  - id: danger.ill.plan
    title: 生病期间的注意事项
    when: [有 发烧了 或 正在 急性病、呕吐, 在用 胰岛素 或 有 离不开胰岛素、发烧了]
    urgency: see_doctor
    then:
      verdict: 生病时血糖容易乱：多喝水，每 4 小时左右测一次血糖，超过 {{ 查酮体界值 }} 要查酮体；在用胰岛素的不要自己停。
      caution: "{% if 是1型 %}1 型生病时常需要更多胰岛素，吃得少基础胰岛素也不能停；血糖不高也每 4～6 小时测一次酮体，吃不下饭就用粥、果汁补碳水，用量按医生给的生病方案。{% endif %}"
      next_step: 一两天不见好就去医院；吃不下、吐泻不止或高烧，当天就去。
    source: [type1-2021#第四章 酮体监测, ada-2025, nhs-sick-day]
    examples:
      fires: [有点发烧, 打胰岛素的 这两天感冒了]
      silent: [没发烧, 脚心发热]

  - id: danger.ill.medicines
    title: 吐泻或生病时问要不要停药
    for: {药: 问到的 生病时暂停的药}
    when: [正在 腹泻、呕吐、发烧了, 问 要不要]
    act: AdviceNot
    unless: [有 病得吃不进或在脱水, 药 属于 胰岛素]
    urgency: see_doctor
    about: 要不要
    overrides: [drug.may_pregnant]
    then:
      verdict: 只是轻微不适、吃喝正常，{{ 药 }}一般不用停；吐泻不止、发烧或吃喝不进就先暂停，当天联系医生。
      next_step: 多喝水，勤测血糖；一两天不见好就去医院。
    source: nhs-sick-day
    examples:
      fires: [今天拉肚子 达格列净要不要停]
      silent: [达格列净要不要停]

  - id: danger.belly.pancreatitis
    title: 剧烈腹痛，可能是胰腺炎等急腹症
    when: 正在 腹痛
    any:
      - 正在 严重的 腹痛 且 正在 呕吐、放射痛、发热、冷汗、持续的 腹痛、突然的 腹痛
      - 在用 GLP-1受体激动剂、DPP-4抑制剂 且 正在 严重的 腹痛、持续的 腹痛、放射痛、呕吐
      - 正在 放射痛 且 正在 呕吐、恶心
      - 正在 腹痛穿背
      - 正在 黄疸 且 有 发烧了
    urgency: emergency
    overrides: danger.ill.*
    then:
      first_aid: 马上去急诊或打 120。这样的腹痛可能是胰腺炎等急症，不是普通的副作用。不要吃喝或自己开车，不要吃止痛药；列汀类药和司美格鲁肽这类不含胰岛素的针先停下，并告诉医生。
    source: [labels, ada-2025]
    examples:
      fires: [上腹像被刀捅穿到后腰, 喝完酒胃疼 一直透到后腰, 打利拉鲁肽 肚子一直疼 还吐了]
      silent: [来例假小肚子疼连着腰, 胃疼连着后背 好几年了, 肚子上打针疼 能换到后腰吗, 打利拉鲁肽有点恶心]

  - id: danger.belly.bleeding
    title: 呕血或黑便
    when: 正在 消化道出血、真吐了血
    any: [没有 大便被染色, 有 确是出血, 正在 头晕、乏力、心慌、腹痛、呕吐、冷汗、面色苍白、眼前发黑]
    urgency: emergency
    overrides: danger.ill.*
    then:
      first_aid: 马上去急诊或打 120。吐血、便血或柏油样的黑便可能是消化道出血。不要吃喝、走动或自己开车，带上正在用的药。
    source: general-medicine
    examples:
      fires: [今天吐血了, 我爸气得吐血了 好几口, 他胃出血了, 在吃铁剂 大便发黑 头晕心慌]
      silent: [没有黑便, 气得我吐血, 气得我吐血 可乐又喝了一大口]

  - id: danger.belly.stained
    title: 吃了会染色的东西后大便发黑
    when: [正在 消化道出血, 有 大便被染色]
    urgency: see_doctor
    then:
      caution: 动物血、铁剂和深色水果会让大便变色；不吃两三天还这样，要查大便潜血。像柏油一样黑亮，或有头晕、心慌、腹痛，马上去急诊。
    source: general-medicine
    examples:
      fires: [吃了鸭血 大便发黑]
      silent: [没吃鸭血 大便发黑]
