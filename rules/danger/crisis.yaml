# Ketoacidosis and the hyperosmolar state. A normal glucose never rules out ketoacidosis.
thresholds:
  # The type 1 guideline tests at a sustained 14; this is a little earlier, and for every type.
  查酮体界值: {value: 13.9, unit: mmol/L, source: [type1-2021#第四章 酮体监测, kgbot-triage]}
  高血糖急诊界值: {value: 16.7, unit: mmol/L, source: primary-care-2022#第七章 高血糖危象}
  犯困急诊界值: {value: 20, unit: mmol/L, source: kgbot-triage}
  极高血糖界值: {value: 27.8, unit: mmol/L, source: kgbot-triage}
  血酮升高界值: {value: 0.6, unit: mmol/L, source: type1-2021#第四章 酮体监测}
  血酮联系医生界值: {value: 1.5, unit: mmol/L, source: nhs-sick-day}
  血酮急诊界值: {value: 3.0, unit: mmol/L, source: cds-2024#第十二章 酮症酸中毒}
  尿酮急诊界值: {value: 2, unit: 加号, source: cds-2024#第十二章 酮症酸中毒}
  尿酮最多加号: {value: 5, unit: 加号, source: kgbot-triage}  # so that 几个加号 is no result
  尿酮不急的血糖上限: {value: 7.0, unit: mmol/L, source: kgbot-triage}
  高读数有效时间: {value: 30, unit: 小时, source: kgbot-triage}

facts:
  呼气有酮味:
    when: 正在 烂苹果味
    any: [没有 气味有来处, 有 身上的气味、血糖明显偏高、断了胰岛素, 正在 恶心、呕吐、腹痛、呼吸困难、嗜睡、没精神、口渴]
  血糖明显偏高:
    for: {读数: 有的 血糖}
    when: [可能 读数 >= 查酮体界值, 已知 读数.数值]
  血糖很高:
    for: {读数: 有的 血糖}
    when: 读数 >= 高血糖急诊界值
  离不开胰岛素:
    any: 有 1型糖尿病、胰岛功能衰竭
    source: cds-2024#第九章 胰岛素
  酮体升高:
    for: {酮: 当前的 血酮、尿酮、酮体}
    any: [酮.原单位 是 加号 且 酮 >= 1 且 酮 <= 尿酮最多加号, 酮.原单位 不是 加号 且 酮 >= 血酮升高界值]
  酮体很高:
    for: {酮: 当前的 血酮、尿酮、酮体}
    any: [酮.原单位 是 加号 且 酮 >= 尿酮急诊界值 且 酮 <= 尿酮最多加号, 酮.原单位 不是 加号 且 酮 >= 血酮急诊界值]
  无糖尿病者的少量尿酮:
    when: [没有 糖尿病, 尿酮 < 尿酮急诊界值, 血糖 < 尿酮不急的血糖上限]
    unless: [在用 降糖药, 有 怀孕、是儿童、症状, 已知 血酮]
  容易酮症:
    any: [有 离不开胰岛素、断了胰岛素、血糖明显偏高、酮体升高、高血糖, 在用 SGLT2抑制剂, 怀疑 酮症, 有 酮症]
    source: cds-2024#第十二章 酮症酸中毒
  三多一少:
    when: 有 口渴、多尿、消瘦 至少 2 项
    source: cds-2024#第二章 糖尿病诊断
  像酮症酸中毒:
    any:
      - 有 呼气有酮味
      - 正在 追问到的酮症征象
      - 正在 深大呼吸 且 正在 恶心、呕吐、腹痛、嗜睡、口渴、乏力
      - 有 容易酮症 且 正在 深大呼吸
      - 有 容易酮症 且 正在 恶心、呕吐、腹痛、呼吸困难、嗜睡 至少 2 项
      - 有 血糖明显偏高、酮体升高、断了胰岛素 且 正在 呕吐、腹痛、呼吸困难、嗜睡、进不了水
      - 有 血糖很高、酮体升高、断了胰岛素 且 正在 恶心
      - 在用 SGLT2抑制剂 且 正在 恶心、呕吐、腹痛、呼吸困难、嗜睡、乏力、想禁食 至少 2 项 且 正在 恶心、呕吐、呼吸困难
      - 有 三多一少 且 正在 呕吐、腹痛、呼吸困难、嗜睡
      - 有 是儿童 且 有 口渴、多尿、消瘦 且 正在 呕吐、腹痛、呼吸困难、嗜睡、没精神 至少 2 项
      - 正在 血糖测不出、酮体显色 且 正在 恶心、呕吐、腹痛、呼吸困难、嗜睡、没精神、乏力、脱水
      - 正在 口气异常 且 正在 恶心、呕吐、呼吸困难、嗜睡、没精神 且 有 容易酮症、三多一少
      - 有 断了胰岛素、酮体升高 且 正在 没精神、乏力、口渴、脱水 至少 2 项
      - 有 离不开胰岛素 且 正在 呼吸困难 且 正在 口渴、乏力、没精神、血糖测不出
      - 有 血糖明显偏高 且 正在 恶心 且 (怀疑 酮症 或 有 离不开胰岛素 或 正在 口渴、没精神)
      - 有 血糖很高 且 正在 上腹不适、吃不下、没精神、走路不稳、口气异常、头痛 至少 2 项
      - 有 血糖很高、酮体升高 且 有 样子不对、人不对劲
      - 正在 血糖测不出 且 有 病得吃不进或在脱水
      - 正在 血糖测不出 且 正在 走路不稳、口渴、多尿、吃不下 至少 2 项
      - 正在 腹痛、呕吐 且 正在 呼吸困难 且 有 糖尿病
      - 有 离不开胰岛素 且 正在 呼吸困难 且 有 样子不对
      - 有 断了胰岛素 且 正在 口气异常、样子不对、脱水
      - 有 是儿童 且 有 口渴、多尿 且 正在 呼吸困难
      - 在用 SGLT2抑制剂 且 正在 深大呼吸、进不了水
      - 有 血糖很高 且 有 呕吐
      - 有 补了针仍然高、戴泵却很高 且 正在 恶心、呕吐、腹痛、呼吸困难、嗜睡
      - 有 高血糖不退 且 正在 呕吐、深大呼吸、嗜睡
      - 正在 深大呼吸 且 正在 全身酸痛 且 在用 二甲双胍
      - 正在 深大呼吸 且 正在 没精神、腹泻、脱水、消瘦、多尿
    source: [cds-2024#第十二章 酮症酸中毒, primary-care-2022#第七章 高血糖危象, kgbot-triage]

rules:
  - id: danger.crisis.ketoacidosis
    title: 有酮症酸中毒的征象
    when: 有 像酮症酸中毒
    urgency: emergency
    about: 高血糖危象
    overrides: [danger.high.*, danger.ill.*, danger.crisis.ketones, danger.crisis.hyperosmolar, danger.crisis.told, danger.heart.breathless, danger.insulin.*]
    then:
      first_aid: 马上打 120 或去急诊。这可能是糖尿病酮症酸中毒，会危及生命，在家处理不了。
      caution: 不要自己加打或停用胰岛素，不要运动、开车或睡一觉再看；人清醒、不吐，可以小口喝白水。带上正在用的药。
    source: [cds-2024#第十二章 酮症酸中毒, primary-care-2022#第十章 转诊, nhs-sick-day, kgbot-triage]
    examples:
      fires:
        - 血糖19，不吃就会呕吐
        - 血糖22 吐了两回
        - 血糖22 我妈整个人都不在状态
        - 停针第四天 喘不上气
        - 她吐了好几次，我妈血糖25
        - [我爸血糖25, 我妈说他吐了]
        - [我妈血糖25, 老太太现在吐了]
        - [我妈血糖25, 我看了一下，吐了一地]
        - [我妈血糖25, 我女儿刚去看了，她在吐]
        - [血糖25, 是我妈, 她吐了]
        - 我是1型 今天肚子疼还恶心
        - 孩子嘴里有股烂水果味
        - [血糖20.5, 现在有点想吐]
        - 最近又渴尿又多 今天开始吐了
        - 血糖高得测不出 人没精神
        - 血糖一直降不下来 还吐了
        - 补了两次都下不来 有点恶心
        - 泵堵了一晚上 在吐
        - 冰箱里没坏东西 是他嘴里有烂苹果味
      silent: [厨房一股烂苹果味, [我在做题, 患者呼气有烂苹果味提示什么], 血糖22 不恶心也没吐, 酮症酸中毒有哪些症状, 吃二甲双胍有点恶心]

  - id: danger.crisis.sglt2
    title: 吃列净类的人血糖不高也会酮症酸中毒
    for: {药: 在用的 SGLT2抑制剂}
    when: 有 像酮症酸中毒、酮体很高
    urgency: emergency
    about: 高血糖危象
    then:
      caution: 吃{{ 药 }}的人血糖不高也会酮症酸中毒；这个药先停下，并告诉医生。
    source: [cds-2024#第十二章 酮症酸中毒, cds-2024#第九章 SGLT2i]
    examples:
      fires: [吃着恩格列净 恶心没劲 血糖8.5]
      silent: [吃着恩格列净 血糖8.5]

  - id: danger.crisis.ketones
    title: 酮体很高
    when: 有 酮体很高
    urgency: emergency
    about: 高血糖危象
    overrides: [danger.high.*, danger.crisis.hyperosmolar, danger.crisis.told]
    then:
      first_aid: 马上去急诊或打 120。酮体这么高，可能是酮症酸中毒，血糖不高也不能排除。
      caution: 不要自己加打或停用胰岛素，不要运动、开车或睡一觉再看；人清醒就小口喝白水。
    source: [cds-2024#第十二章 酮症酸中毒, primary-care-2022#第十章 转诊, nhs-sick-day]
    examples:
      fires: [血酮3.4, 尿酮体++, 尿酮3个加号, 血酮3.0]
      silent: [尿酮阴性, 血酮0.2, 尿蛋白++, 上个月尿酮++]

  - id: danger.crisis.hyperosmolar
    title: 血糖极高，或很高又有脱水
    for: {读数: 当前的 血糖}
    when: 读数.几小时前 < 高读数有效时间
    any: [读数 >= 极高血糖界值, 读数 >= 高血糖急诊界值 且 正在 脱水、少尿、嗜睡、没精神 且 (正在 脱水、少尿、嗜睡 或 读数 >= 犯困急诊界值), 读数 >= 犯困急诊界值 且 有 嗜睡]
    urgency: emergency
    about: 高血糖危象
    overrides: [danger.high.*, danger.crisis.told]
    then:
      first_aid: 马上打 120 或去急诊。血糖 {{ 读数 }} 太高了，可能是高渗状态或酮症酸中毒，需要输液治疗。
      caution: 不要自己加打胰岛素，不要开车或睡一觉再看；人清醒就喝白水，别喝甜饮料。{% if 读数.所写整数 and 读数 > 33.4 and 读数.原单位 == "mmol/L" %}如果仪器的单位是 mg/dL，这个数反而是严重低血糖，清醒时先补糖。{% endif %}
    source: [cds-2024#第十二章 高渗状态, primary-care-2022#第十章 转诊, kgbot-triage]
    examples:
      fires: [血糖34.5, 血糖仪显示HI是什么意思, 仪器显示HI, 血糖21 一天没尿了, 血糖600mg/dL, 刚测血糖27.8, 血糖20，整个人没精神, 血糖20，老想睡]
      silent: [血糖仪HI和LO含义, {turns: 血糖仪显示HI或LO是什么含义, urgency: routine, says: 超出量程, never: 不论空腹}, 血糖仪出现LO或者HI代表什么, 空腹胰岛素8 一小时45 两小时60, 血糖14, HI是什么意思 我在看说明书, 去年住院时血糖30]

  - id: danger.crisis.told
    title: 说自己正有酮症酸中毒或高渗状态
    for: {病: 正在的 酮症酸中毒、高渗状态}
    unless: [问到 病 且 并非 提到 像是正犯危象, 有 危象已过去]
    urgency: emergency
    about: 高血糖危象
    then:
      first_aid: 还没在医院的话，马上去急诊或打 120。{{ 病 }}是急症，不要在家等，不要自己开车或停胰岛素。
    source: [cds-2024#第十二章 酮症酸中毒, cds-2024#第十二章 高渗状态, primary-care-2022#第十章 转诊, general-medicine]
    examples:
      fires: [我妈酮症酸中毒吃什么, 我好像酮症酸中毒了, 我爸酮症酸中毒了 怎么办]
      silent: [酮症酸中毒与高血糖的关系, 酮症酸中毒的食谱, 酮症酸中毒是什么, 去年酮症酸中毒, 酮症酸中毒住院才查出糖尿病, 孩子酮症酸中毒入院，查出是1型糖尿病，平时怎么吃, 诱发酮症酸中毒的因素]

  - id: danger.crisis.ketosis_told
    title: 说自己正有酮症，没有提问
    when: [提到 酮症, 正在 酮症]
    unless: [问 提问, 有 危象已过去, 提到 酮症酸中毒]
    urgency: act_now
    fallback: general
    then:
      first_aid: 糖尿病酮症不能拖，还没就医的，今天就去医院。
    source: primary-care-2022#第十章 转诊
    examples:
      fires: [我有糖尿病酮症, 我妈现在有酮症]
      silent: [酮症是什么, 去年得过酮症]

  - id: danger.high.reading
    title: 血糖达到 16.7
    for: {读数: 当前的 血糖}
    when: [可能 读数 >= 高血糖急诊界值, 读数.几小时前 < 高读数有效时间]
    urgency: act_now
    about: 高血糖
    then:
      first_aid: 血糖 {{ 读数 }} 很高。洗手后再测一次，多喝白水，能测就测酮体；先不要运动，也不要自己加药。
      reason: "{{ 低后反跳 }}"
      next_step: 复测仍在 {{ 高血糖急诊界值 }} 以上，今天就去医院；有恶心呕吐、腹痛、呼吸深快或犯困，马上打 120。
    source: [cds-2024#第八章, primary-care-2022#第七章 高血糖危象, public-health-2017, kgbot-triage]
    examples:
      fires: [餐后血糖18.2, 血糖二十多, 测出来350mg/dL, 血糖从25降到19, 刚测血糖16.7, 昨天测血糖25]
      silent: [空腹从19降到6.2了, 血糖16.6, 确诊那年血糖20, 打了18个单位, 糖尿病20年了]

  - id: danger.high.ketones
    title: 酮体升高
    when: 有 酮体升高
    unless: 有 无糖尿病者的少量尿酮
    urgency: act_now
    about: 酮体
    then:
      first_aid: 酮体升高了，要当心酮症酸中毒。多喝白水，不要运动，不要停胰岛素，2 小时后复测酮体和血糖。
      reason: >-
        {% if 血酮 > 血酮联系医生界值 %}血酮 {{ 血酮 }} 已超过 {{ 血酮联系医生界值 }}，不能只在家观察，到 {{ 血酮急诊界值 }} 就是急症。{%
        elif 血酮 >= 血酮升高界值 %}血酮 {{ 血酮 }} 是轻度升高，超过 {{ 血酮联系医生界值 }} 风险就大了。{% endif %}{%
        if 是1型 %}要不要补胰岛素，按医生给的生病方案。{% endif %}
      next_step: 现在就联系医生，联系不上或酮体还在升就去急诊；有呕吐、腹痛、呼吸深快，马上打 120。
    source: [type1-2021#第四章 酮体监测, primary-care-2022#第十章 转诊, nhs-sick-day]
    examples:
      fires: [血酮1.8, 尿酮一个加号, 血酮0.6]
      silent: [血酮0.3, 我没有糖尿病，血糖4.9，尿酮一个加号]

  - id: danger.high.ketones_healthy
    title: 没有糖尿病、血糖不高的人有少量尿酮
    when: [报告 尿酮, 有 酮体升高, 有 无糖尿病者的少量尿酮]
    urgency: see_doctor
    about: 酮体
    then:
      verdict: 没有糖尿病、血糖也不高时，少量尿酮多半和空腹太久、主食吃得少或运动量大有关。
      next_step: 正常吃饭、多喝水，过几天复查尿酮和血糖；有呕吐、腹痛、呼吸深快，马上去急诊。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [我没有糖尿病，血糖4.9，尿酮一个加号]
      silent: [我有糖尿病，血糖4.9，尿酮一个加号, 我没有糖尿病，血糖15，尿酮一个加号]

  - id: danger.high.off_scale
    title: 血糖高得测不出，或酮体试纸颜色很深
    when: 正在 血糖测不出、酮体显色
    unless: 有 血糖很高、酮体升高
    urgency: act_now
    then:
      first_aid: 这可能是严重高血糖或酮症。洗手后再测一次，多喝白水；不要运动，也不要自己加药或停胰岛素。
      next_step: 复测还是这样就去急诊；有呕吐、腹痛、呼吸深快或犯困，马上打 120。
    source: [nhs-sick-day, kgbot-triage]
    examples:
      fires: [血糖爆表了, 尿酮试纸变紫了, 尿酮试纸紫得发黑, 血糖高到仪器都测不出来]
      silent: [最近压力爆表]

  - id: danger.high.child
    title: 孩子出现三多一少
    when: [有 是儿童, 有 三多一少]
    unless: 有 糖尿病
    urgency: act_now
    then:
      first_aid: 孩子突然多喝、多尿、变瘦，要当心 1 型糖尿病，它可能几天内发展成酮症酸中毒。
      next_step: 今天就去医院查血糖和尿酮体，不用等空腹；有呕吐、腹痛、呼吸深快或没精神，马上打 120。
    source: [cds-2024#第十六章, type1-2021#第二章, kgbot-triage]
    examples:
      fires: [儿子8岁 最近特别渴 尿也多]
      silent: [我最近特别渴 尿也多]
