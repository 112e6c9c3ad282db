# Dangers to a pregnant woman or her baby.
thresholds:
  孕期收缩压急症界值: {value: 160, unit: mmHg, source: general-medicine}
  孕期收缩压偏高界值: {value: 140, unit: mmHg, source: cds-2024#第十八章 妊娠期高血糖}
  能感到胎动的孕周: {value: 18, unit: 周, source: general-medicine}
  孕期查酮体界值: {value: 11.1, unit: mmol/L, source: pregnancy-2022}

facts:
  # In pregnancy, not responding is taken as said of the baby, unless it is plainly the mother.
  唤不应:
    when: [有 怀孕, 正在 孕妇自己不清醒]
  孕期血糖很高:
    for: {读数: 当前的 血糖}
    when: [有 怀孕, 读数 > 孕期查酮体界值]

tables:
  孕期血压高怎么办:
    gives: 孕期血压的处置
    source: [cds-2024#第十八章 妊娠期高血糖, general-medicine]
    rows: [{when: 收缩压 >= 孕期收缩压偏高界值, then: '"静坐一刻钟再量一次；不要自己加降压药，普利、沙坦类孕期不能用。"'}]
  孕期要不要查血糖酮体:
    gives: 孕期要查糖
    source: pregnancy-2022
    rows: [{when: 有 孕期血糖很高 或 正在 发热、腹痛、视物模糊, then: '"是"'}]

vetoes:
  没反应的是胎儿:
    when: [有 怀孕, 有 胎动减少、胎动数很少、肚里没反应]
    unless: 有 孕妇自己不清醒 或 正在 抽搐、晕倒 或 孕周 < 能感到胎动的孕周 或 提到 胎动正常
    forbids: danger.mind.*

rules:
  - id: danger.pregnancy.movements
    title: 胎动减少
    when: 有 怀孕
    any: [有 胎动减少、胎动数很少、胎动剧烈、肚里没反应, 提到 数胎动 且 有 次数很少]
    unless: 孕周 < 能感到胎动的孕周 或 提到 胎动正常
    urgency: emergency
    about: 产科
    overrides: [danger.pregnancy.distress, danger.pregnancy.bleeding, danger.pregnancy.pressure, danger.pregnancy.ketosis, danger.pregnancy.unwell]
    then:
      first_aid: 马上去医院产科急诊，没人送就打 120。胎动变少或反常，可能是宝宝缺氧，要做胎心监护；不要等到明天，也不要靠吃东西或家用胎心仪自己判断。
    source: nhs-first-aid
    examples:
      fires: [{turns: [孕33周, 小家伙半天没动静 推他也不理我], never: 侧躺}, {turns: 我老婆孕33周 今天胎动少 现在她叫不醒了, says: 不要喂}, 孕36周 今天胎动比平时少了一半, [我怀孕八个月, 宝宝今天没怎么动], [孕35周, 往常一小时数到五六下 今天才一下], 怀孕18周，今天胎动没了]
      silent: [孕30周 胎动正常, 孩子不爱动 怎么让他运动]

  - id: danger.pregnancy.different
    title: 胎儿好像和往常不一样
    when: [有 怀孕, 有 胎儿和往常不同]
    unless: 孕周 < 能感到胎动的孕周 或 提到 胎动正常 或 有 胎动减少、胎动数很少、肚里没反应
    urgency: act_now
    about: 产科
    then:
      first_aid: 如果是胎动比平时少或弱，可能是宝宝缺氧：现在就去医院产科做胎心监护，不要等到明天。
    source: nhs-first-aid
    examples:
      fires: [孕35周 平常这个点踢得欢 今晚还没等到]
      silent: [孕35周 平时饭后运动 今天没去]

  - id: danger.pregnancy.distress
    title: 胎儿可能缺氧
    when: 有 胎儿告急
    urgency: emergency
    about: 产科
    overrides: [danger.pregnancy.bleeding, danger.pregnancy.pressure, danger.pregnancy.unwell, danger.heart.breathless]
    then:
      first_aid: 马上去医院产科急诊，没人送就打 120。已经在医院就先别走，马上找产科医生。宝宝可能缺氧，在家吸氧或观察都解决不了。路上向左侧躺，带上产检本和用的药。
    source: [nhs-first-aid, general-medicine]
    examples:
      fires: [胎儿好像缺氧了, 孕36周 胎监没过]
      silent: [血糖高会导致胎儿缺氧吗]

  - id: danger.pregnancy.bleeding
    title: 孕期出血、破水或腹痛
    when: 有 怀孕
    any: [正在 阴道出血、破水、身下湿了、严重的 腹痛、持续的 腹痛、宫缩, 正在 孕期外伤 且 正在 腹痛]
    urgency: emergency
    about: 产科
    overrides: [danger.pregnancy.pressure, danger.pregnancy.ketosis, danger.pregnancy.unwell]
    then:
      first_aid: 马上打 120 或去产科急诊。孕期出血、流水或一阵阵腹痛，可能是早产、破水或胎盘出了问题。先侧躺，不要走动或自己开车，带上产检本和用的药。
    source: nhs-first-aid
    examples:
      fires: [孕妇奶粉喝完肚子疼见红了, 怀孕32周 下面流血了, 孕35周 好像破水了]
      silent: [孕30周 没有出血, 怀孕了 刷牙牙龈出血]

  - id: danger.pregnancy.pressure
    title: 可能是子痫前期
    when: 有 怀孕
    any:
      - 收缩压 >= 孕期收缩压急症界值 或 舒张压 >= 舒张压急症界值
      - 正在 严重的 头痛、持续的 头痛
      - 正在 头痛、视物模糊、眼前发黑、闪光感、水肿、上腹不适、腹痛、高血压 至少 2 项
      - 收缩压 >= 孕期收缩压偏高界值 且 正在 头痛、视物模糊、眼前发黑、头晕、水肿、上腹不适、腹痛、恶心
    urgency: emergency
    about: 产科
    overrides: [danger.pressure.*, danger.pregnancy.ketosis, danger.pregnancy.unwell, danger.eye.*, danger.hypo.signs]
    then:
      first_aid: 马上打 120 或去产科急诊。孕期血压高、头痛或眼花，可能是子痫前期，大人和宝宝都有危险。先向左侧躺，不要走动或开车，不要自己吃止痛药或降压药。
    source: [nhs-first-aid, general-medicine]
    examples:
      fires: [孕34周 血压162/100, 怀孕七个月 头疼 看东西模糊, 怀孕30周，血压140/85，头痛]
      silent: [孕34周 血压120/75]

  - id: danger.pregnancy.after_birth
    title: 产后血压高或头痛眼花
    when: 有 刚生完
    any:
      - 收缩压 >= 孕期收缩压急症界值
      - 正在 头痛 且 正在 视物模糊、闪光感、严重的 头痛
    unless: 有 怀孕
    urgency: emergency
    overrides: [danger.pressure.*, danger.eye.*]
    then:
      first_aid: 马上打 120 或去产科急诊。产后血压很高或头痛眼花，仍可能是子痫前期，会抽搐或中风。不要自己开车，不要吃止痛药或睡一觉扛着。
    source: general-medicine
    examples:
      fires: [刚生完孩子 头疼 看东西模糊]
      silent: [刚生完孩子 血压120/80]

  - id: danger.pregnancy.ketosis
    title: 孕期可能酮症酸中毒
    when: 有 怀孕
    any:
      - 正在 进不了水、频繁的 呕吐、持续的 呕吐
      - 有 孕期血糖很高、酮体升高 且 正在 恶心、呕吐、乏力、呼吸困难、嗜睡
      - 有 像酮症酸中毒、血糖很高
    urgency: emergency
    about: 高血糖危象
    overrides: [danger.pregnancy.unwell, danger.crisis.ketoacidosis, danger.crisis.ketones, danger.crisis.hyperosmolar, danger.high.*, danger.ill.*, danger.heart.failure, danger.heart.breathless]
    then:
      first_aid: 马上去有产科的医院急诊，或打 120。孕期血糖不太高也会酮症酸中毒，对宝宝很危险。不要自己停用或加打胰岛素。
    source: [cds-2024#第十二章 酮症酸中毒, primary-care-2022#第十章 转诊, pregnancy-2022]
    examples:
      fires: [孕20周 吐得水都喝不进, 怀孕六个月 血糖13 恶心, 怀孕了，血糖11.1，一直吐]
      silent: [孕8周 有点恶心]

  - id: danger.pregnancy.unwell
    title: 孕期血糖很高、发烧或腹痛
    when: 有 怀孕
    any: [有 孕期血糖很高, 正在 发热、腹痛、孕期外伤、视物模糊、突然的 水肿, 收缩压 >= 孕期收缩压偏高界值]
    urgency: act_now
    about: 产科
    overrides: danger.ill.plan
    then:
      first_aid: >-
        孕期出现这种情况不能等。{% if 孕期血压的处置 %}高压 {{ 收缩压 }} 偏高，孕期的目标是低于 {{ 孕期和备孕高压目标上限 }}/{{ 孕期和备孕低压目标上限 }}，要查是不是子痫前期。{{ 孕期血压的处置 }}{% endif
        %}{% if 孕期要查糖 %}多喝白水，测血糖，超过 {{ 孕期查酮体界值 }} 要查酮体，{% endif %}留意胎动。
      next_step: 今天就联系产科或去医院；有呕吐、头痛、出血或胎动变少，马上去急诊。
    source: [pregnancy-2022, kgbot-triage]
    examples:
      fires: [{turns: 孕28周 餐后血糖12.5, says: 酮体, never: 降压药}, {turns: 孕26周 血压145/88 要紧吗, says: [135/85, 子痫前期], never: 酮体}]
      silent: [孕28周 餐后血糖7.5]

  - id: danger.pregnancy.after_abortion
    title: 药物流产后出血不止
    when: [涉及 流产药, 正在 血止不住]
    urgency: emergency
    about: 产科
    then:
      first_aid: 马上打 120 或去妇科急诊。药物流产后出血多或止不住，可能会休克。先躺下，身边要有人，不要自己开车。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [药流后大出血, 吃了打胎药一直流血]
      silent: [糖尿病能药流吗, 药流会大出血吗]
