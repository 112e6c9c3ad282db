# Shock, and kidneys that have stopped.
thresholds:
  收缩压过低界值: {value: 90, unit: mmHg, source: general-medicine}
  收缩压很低界值: {value: 80, unit: mmHg, source: kgbot-triage}

facts:
  血压过低:
    for: {高压: 当前的 收缩压}
    when: [高压 < 收缩压过低界值, 高压.几小时前 < 读数有效时间]
    unless: 舒张压 >= 高压
  像休克:
    when: 有 血压过低、血压量不出
    any:
      - 有 正在生病、脚上感染或坏死、脚上有破口
      - 正在 寒战、尿路感染、肺炎、犯迷糊、嗜睡、没精神、少尿、脱水、冷汗、发凉发软、面色苍白、呼吸困难、胸闷
    source: general-medicine

rules:
  - id: danger.pressure.shock
    title: 血压很低，又有感染、脱水或神志改变
    when: 有 像休克
    urgency: emergency
    about: 血压
    overrides: [danger.ill.*, danger.pressure.low, danger.lone_sign.*, danger.heart.breathless, danger.heart.tight]
    then:
      first_aid: 马上打 120。血压这么低又不舒服，可能是严重感染、脱水或心脏问题引起的休克。躺下保暖，喘就半躺；不要走动或自己开车，先别吃降压药，迷糊了不要喂东西。
      caution: 能测就测个血糖，告诉急救人员用的什么药。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [发高烧 血压84/50, 拉了两天肚子 血压78/50, 肺炎好几天 血压量不出来了, 发烧 血压89/55]
      silent: [发烧 血压90/60, 血压88/58, 血压计坏了 血压量不出来]

  - id: danger.pressure.low
    title: 血压很低，或偏低又头晕
    when: 有 血压过低
    any: [收缩压 < 收缩压很低界值, 有 头晕、起身头晕、眼前发黑、心慌]
    urgency: act_now
    about: 血压
    then:
      first_aid: 血压太低了。先躺下，再量一次，也测个血糖；起身要慢，不要开车，下一次降压药先问医生。
      next_step: 高压仍低于 {{ 收缩压过低界值 }}，今天就去医院；有发烧、冷汗、胸闷、黑便或犯迷糊，马上打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [血压79/44, 血压85/55 头晕]
      silent: [血压80/55, 血压95/60 头晕]

  - id: danger.kidney.little_urine
    title: 尿少又浮肿
    when: [正在 少尿, 正在 水肿, 提到 刚起的事、加重]
    unless: 有 早就没尿
    urgency: act_now
    fallback: general
    overrides: danger.lone_sign.*
    then:
      first_aid: 尿变少又浮肿，可能是肾脏或心脏出了问题，今天就去医院查肾功能和血钾；不要猛喝水或自己吃利尿药。
      next_step: 一直没尿、喘得躺不平或犯迷糊，马上打 120。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [今天尿特别少 脚也肿了]
      silent: [脚有点肿]

  - id: danger.kidney.no_urine
    title: 大半天以上没有尿
    when: 正在 整天没尿
    unless: 有 早就没尿
    urgency: emergency
    overrides: [danger.ill.*, danger.lone_sign.*]
    then:
      first_aid: 现在就去急诊，没人送就打 120。这么久没有尿，可能是急性肾衰竭或尿路堵住了，血钾升高会危及心脏。不要猛喝水或自己吃利尿药，带上正在用的药。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [我爸一天一夜没尿了, 肾不好 从昨晚到现在一滴尿也没有]
      silent: [一晚上没尿, 一天没有尿糖, 孩子两天没尿床, 透析多年 早就没尿了 整天没尿正常吗]
