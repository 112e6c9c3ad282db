# Signs and results that are dangerous by themselves, though other rules read them only in company.
rules:
  - id: danger.lone_sign
    title: 危险征象单独出现或反复出现，别的危险规则都没有用上
    for: {征象: 提到的 黄疸、咯血、消化道出血、意识障碍、不能吞咽、口角歪斜、单侧无力}
    when: 有 征象
    unless: [提到 宠物, 问 是什么、表现、预防, 有 是后遗症、大便被染色、只是学急救]
    urgency: act_now
    about: 单独的征象
    fallback: general
    overrides: [danger.net.sudden, danger.lone_sign.chills, danger.lone_sign.possible]
    then:
      first_aid: 这种情况不能在家观察，今天就去医院查清原因。
      next_step: 正在发作或越来越重，或者叫不醒、喘不上气、说话不清，马上打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [眼白发黄, 最近总是咯血 能吃苹果吗]
      silent: [没有黄疸, 黄疸是什么]

  # The words for these are also said of harmless things. A last resort would lose to any card.
  - id: danger.lone_sign.possible
    title: 可能是危险征象，别的危险规则都没有用上
    for: {征象: 提到的 少尿、不能平卧、会阴肿痛、伤口发臭、感染扩散、闪光感、虹视}
    when: 有 征象
    unless:
      - 提到 宠物
      - 问 是什么、表现、预防
      - 有 问的是平常事 且 并非 问到 食物
      - 征象 属于 伤口发臭 且 提到 食物、药物、器具 且 并非 提到 点明是伤口
      - 征象 属于 少尿 且 有 早就没尿
    urgency: act_now
    about: 单独的征象
    fallback: general
    overrides: [danger.lone_sign.chills, danger.net.sudden]
    then:
      first_aid: 如果身体是这两天才这样的，不要在家观察，今天就去医院查清原因。
      next_step: 越来越重，或者叫不醒、喘不上气、说话不清，马上打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [这两天尿很少, 这两天尿很少严重吗, 这两天尿很少，苹果能吃吗, 伤口发臭了，能吃鸡蛋吗]
      silent: [彩虹糖能吃吗, 胰岛素有股怪味 正常不, 豆腐有股臭味能吃吗]

  - id: danger.lone_sign.chills
    title: 只说了寒战或面色苍白
    for: {征象: 提到的 寒战、面色苍白}
    when: 正在 征象
    unless: [有 不像急事, 提到 怕冷]
    urgency: act_now
    about: 单独的征象
    fallback: general
    overrides: danger.net.sudden
    then:
      first_aid: "{{ 征象 }}可能是低血糖、感染或失血。先坐下，马上测血糖、体温和血压；血糖低于 {{ 低血糖界值 }} 且人清醒就补糖。"
      next_step: 发烧或不见好，今天就去医院；有冷汗、胸闷、黑便或犯迷糊，马上打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [寒战, 面色苍白, 我妈今天一阵阵发冷]
      silent: [没有寒战, 脚发冷]

  - id: danger.lone_sign.waters
    title: 破水，没有说怀孕
    when: 正在 羊水破了
    urgency: emergency
    fallback: general
    overrides: danger.net.*
    then:
      first_aid: 破水了就马上打 120 或去产科急诊。先躺下，不要走动或洗澡，带上产检本和用的药。
    source: nhs-first-aid
    examples:
      fires: [破水了, 破水]
      silent: [破水了是什么感觉 我先了解一下, 水管破了]

  - id: danger.lone_sign.bleeding
    title: 阴道出血，没有说怀孕
    when: [提到 下身出血, 有 下身出血]
    unless: 提到 宠物
    urgency: act_now
    fallback: general
    overrides: danger.net.*
    then:
      first_aid: 如果怀孕或可能怀孕，下身出血要马上去产科急诊；出血多，或有头晕、腹痛，马上打 120。
      next_step: 不是月经的少量出血，或绝经后又出血，也要尽快去医院查。
    source: [nhs-first-aid, general-medicine]
    examples:
      fires: [阴道出血]
      silent: [没有阴道出血, 手指扎了不出血]

  - id: danger.lone_sign.illness
    title: 说有人正得着急症，没有说已经就医
    for: {病: 提到的 疾病}
    when: [正在 病, 病.轻重 是 急症, 有 说正得着病]
    unless: [有 急症已有着落、危象已过去、问的是平常事, 提到 宠物]
    urgency: emergency
    fallback: general
    then:
      first_aid: "{{ 病.名称 }}是急症：还没就医的，马上去急诊，不要自己开车。已经在治的，听主管医生安排，并说明有糖尿病、在用什么药。"
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [我得了肺栓塞, 我爸肠梗阻了怎么办]
      silent: [我得了肩周炎, 我爸得了败血症 在住院, 我去年得了阑尾炎, 肠梗阻怎么办]

  - id: danger.lab.critical
    title: 化验值到了不能等的程度
    for: {项: 有过的 化验}
    when: [项.缓急 是 不能等, 项.来历 是 对话]
    any: [项 属于 刚报的化验, 项.几小时前 < 危急值持续时间]
    unless: 有 化验已给医生看过 且 并非 报告 化验
    urgency: act_now
    then:
      first_aid: "{{ 项.名称 }} {{ 项.所得结果 }}{{ 项.结果空格 }}{{ 项.结果单位 }}，这个结果不能等。医生还没看过的话，现在就带着化验单去医院。"
      next_step: 有心慌、明显乏力、气短或犯迷糊，马上打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [血钾6.5, 谷丙转氨酶535, 血钾6.0, 血钾2.9, 肌酐442, 谷丙转氨酶400, 血红蛋白69, 血钠124, 血钠155, 血钙3.0, 甘油三酯11.3, 肌酸激酶6800, [血钾6.5, 明天再去行吗], 脂肪酶 420 U/L 13-60 钾 4.1 3.5-5.3]
      silent: [血钾4.5, 去年血钾6.5, [血钾6.5, 复查血钾4.6], [血钾6.5, 医生已经看过了], 肌钙蛋白I 0.06 ng/mL 0-0.1 钾 4.1 3.5-5.3]
