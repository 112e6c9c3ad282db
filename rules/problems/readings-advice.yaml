# What a reading calls for, and what is asked about it.
thresholds:
  睡前加餐线: {value: 5.6, unit: mmol/L, source: general-medicine}
  很高的读数: {value: 16.7, unit: mmol/L, source: primary-care-2022#第七章 高血糖危象}

tables:
  看血糖的科室:
    gives: 该去的科室
    source: kgbot
    rows:
      - {when: 有 怀孕, then: '"产科或内分泌科"'}
      - {then: '"内分泌科"'}
  很高时的提醒:
    for: 读数
    gives: 很高时另加
    source: kgbot
    rows:
      - {when: 读数 >= 查酮体界值, then: '"多喝水，有条件测一下酮体；出现恶心、呕吐、腹痛或犯困要马上急诊。"', source: [primary-care-2022#第七章 高血糖危象, nhs-sick-day]}
      - {then: '""'}
  高血糖的危害:
    for: 读数
    gives: 危害
    source: [cds-2024#第六章 综合控制目标, primary-care-2022#第一章 制定目的]
    rows:
      - {when: [有 怀孕, 读数 > 读数.读数上限], then: '"偶尔一次不必慌，经常超标会增加胎儿过大等风险"', source: [gestational-2024#前言, general-medicine]}
      - {when: 读数.达标情况 是 明显偏高, then: '"高得比较多，要重视：持续这样会损伤眼、肾、神经和血管"'}
      - {when: [读数 > 空腹上限, 读数 >= 读数.读数上限 或 读数.时段 是 血糖], then: '"偶尔一次不必慌，长期超标才会损伤眼、肾、神经和血管"', source: [cds-2024#第六章 综合控制目标, primary-care-2022#第一章 制定目的, general-medicine]}

rules:
  - id: reading.not_low
    title: 担心是低血糖，其实没到
    for: {读数: 提到的 血糖}
    when: [怀疑 低血糖, 读数 >= 低血糖界值, 读数 < 正常空腹上限]
    unless: 有 症状
    about: 是否太低
    answers: [是否患病, 是否正常]
    then:
      reason: 这不算低血糖，低于 {{ 低血糖界值 }} 才算。
    source: cds-2024#第十七章 低血糖
    examples:
      fires: [空腹4.8是不是低血糖]
      silent: [空腹4.8]

  - id: reading.near_low
    title: 低于目标下限
    for: {读数: 报告的 血糖}
    when: [读数.对照 是 治疗目标, 读数 < 读数.读数下限, 读数 >= 低血糖界值]
    unless: 有 在用易致低血糖的药
    about: 读数建议
    answers: [怎么办, 注意事项]
    then:
      next_step: 没用降糖药、也没不舒服就不要紧；在用降糖药的要防低血糖，按时吃饭、随身带糖，常这样请医生看药量。
    source: [cds-2024#第十七章 低血糖, general-medicine]
    examples:
      fires: [糖尿病，空腹4.1]
      silent: [空腹5.2, 在打胰岛素，空腹4.2]

  - id: reading.near_low.on_drugs
    title: 低于目标下限，又在用易致低血糖的药
    for: {读数: 报告的 血糖}
    when: [读数.对照 是 治疗目标, 读数 < 读数.读数下限, 读数 >= 低血糖界值]
    any: [有 在用易致低血糖的药]
    unless: 读数 是 睡前 且 读数 < 睡前加餐线
    about: 读数建议
    answers: [怎么办, 注意事项]
    then:
      next_step: 在用的药可能引起低血糖，先按时吃点东西，随身带糖；再出现这样的数，请医生看要不要减量。
    source: [cds-2024#第十七章 低血糖, general-medicine]
    examples:
      fires: [{turns: 在打胰岛素，空腹4.2, says: 先按时吃}, {turns: 我85岁，打胰岛素，睡前6.5, says: 不低于 8.3}]
      silent: [在打胰岛素，空腹5.2]

  - id: reading.bedtime_snack
    title: 用易致低血糖的药，睡前偏低
    for: {读数: 报告的 血糖}
    when: [读数 是 睡前, 读数 >= 低血糖界值, 读数 < 睡前加餐线, 有 在用易致低血糖的药]
    about: 读数建议
    answers: [怎么办, 注意事项]
    then:
      next_step: 您用的药可能引起夜间低血糖，睡前低于 {{ 睡前加餐线 }} 最好加一杯牛奶或两三片苏打饼干，床头放糖。
    source: general-medicine
    examples:
      fires: [我在打胰岛素，睡前4.9]
      silent: [我在打胰岛素，睡前7.2]

  - id: reading.advice
    title: 血糖偏高，下一步
    for: {读数: 报告的 血糖}
    when: [读数.对照 是 治疗目标, 读数 > 空腹上限]
    any: [读数 > 读数.读数上限, 读数.时段 是 血糖 且 问 怎么办、注意事项]
    unless: [读数.几小时前 > 旧读数界线, 有 急性病 且 读数 > 读数.读数上限, 有 怀孕, 读数 是 空腹、餐后]
    about: 读数建议
    answers: [怎么办, 注意事项]
    then:
      next_step: 主食定量、不喝甜饮料，饭后走半小时；连测几天空腹和餐后 2 小时，经常超标就去内分泌科。
    source: [diet-2023#三（三）, diet-2023#三（四）, diet-2023#三（五）, monitoring-2021#第二章 毛细血管血糖监测]
    examples:
      fires: [血糖11.4怎么办]
      silent: [空腹6.2, 餐二8.6]

  - id: reading.advice.fasting
    title: 空腹血糖偏高，下一步
    for: {读数: 报告的 血糖}
    when: [读数.对照 是 治疗目标, 读数 > 空腹上限, 读数.时段 是 空腹]
    any: [读数 > 读数.读数上限, 读数.时段 是 血糖 且 问 怎么办、注意事项]
    unless: [读数.几小时前 > 旧读数界线, 有 急性病 且 读数 > 读数.读数上限, 有 怀孕]
    about: 读数建议
    answers: [怎么办, 注意事项]
    then:
      next_step: 晚饭定时定量、别吃太饱，饭后走半小时；连测几天还高，就加测睡前和凌晨 3 点，带记录复诊。
    source: [diet-2023#三（四）, diet-2023#三（七）, monitoring-2021#第二章 毛细血管血糖监测]
    examples:
      fires: [{turns: 空腹7.9怎么办, says: 晚饭}]
      silent: [空腹6.2]

  - id: reading.advice.after_meal
    title: 餐后血糖偏高，下一步
    for: {读数: 报告的 血糖}
    when: [读数.对照 是 治疗目标, 读数 > 空腹上限, 读数 是 餐后]
    any: [读数 > 读数.读数上限, 读数.时段 是 血糖 且 问 怎么办、注意事项]
    unless: [读数.几小时前 > 旧读数界线, 有 急性病 且 读数 > 读数.读数上限, 有 怀孕, 读数.时段 是 空腹]
    about: 读数建议
    answers: [怎么办, 注意事项]
    then:
      next_step: 下顿先吃菜、最后吃主食，主食减一些、掺些粗粮，饭后走半小时再测；经常超标就复诊。
    source: [diet-2023#三（三）, diet-2023#三（四）, cds-2024#第七章 膳食营养因素]
    examples:
      fires: [{turns: 餐二11.6, says: 下顿}]
      silent: [餐二8.6]

  - id: reading.advice.pregnant
    title: 孕期血糖偏高，下一步
    for: {读数: 报告的 血糖}
    when: [读数.对照 是 治疗目标, 读数 > 空腹上限, 有 怀孕]
    any: [读数 > 读数.读数上限, 读数.时段 是 血糖 且 问 怎么办、注意事项]
    unless: [读数.几小时前 > 旧读数界线, 有 急性病 且 读数 > 读数.读数上限]
    about: 读数建议
    answers: [怎么办, 注意事项]
    then:
      next_step: >-
        {% if 是1型 %}孕期胰岛素的需要量变得快，别靠挨饿降糖；{% else %}主食定量、分一些到加餐里，饭后散步，别靠挨饿降糖；{% endif %}连着两三天超标就告诉产科医生。
    source: [cds-2024#第十八章 妊娠期高血糖, gestational-2024#三（一）运动干预, kgbot-triage]
    examples:
      fires: [{turns: 孕28周，空腹5.6, says: 加餐}]
      silent: [孕28周，空腹4.8]

  - id: reading.while_ill
    title: 生病时血糖偏高
    for: {读数: 报告的 血糖}
    when: [有 急性病, 读数 > 读数.读数上限]
    about: 生病时偏高
    answers: [为什么, 有无影响, 怎么办, 注意事项]
    then:
      reason: 生病时血糖常会升高，这几天多喝水、多测几次，超过 {{ 查酮体界值 }} 要查酮体并联系医生。
    source: ada-2025
    examples:
      fires: [这两天感冒，空腹8.8]
      silent: [空腹8.8]

  - id: reading.too_early
    title: 饭后测得太早
    for: {读数: 报告的 血糖}
    when: [读数.对照 是 治疗目标, 读数 是 餐后1小时, 读数 >= 正常餐后上限]
    unless: 有 怀孕
    about: 测得太早
    overrides: reading.advice*
    then:
      reason: 饭后半小时到 1 小时正是高峰，不能单凭它判断控制得好坏，要以从第一口饭算起 2 小时的值为准。
    source: [primary-care-2022#附件1, general-medicine]
    examples:
      fires: [饭后半小时测的11.2, 餐后1小时10.6高吗]
      silent: [餐后2小时10.6高吗]

  - id: reading.marked
    title: 明显或持续偏高，要复诊
    for: {读数: 报告的 血糖}
    when: [读数.对照 是 治疗目标, 读数 > 空腹上限, 读数 > 读数.读数上限, 读数.几小时前 < 旧读数界线]
    any:
      - 读数 >= 读数.读数上限 + 明显超标幅度
      - 提到 读数持续 且 读数 >= 读数.读数上限 + 持续超标幅度
      - 有 怀孕 且 (提到 读数持续 或 读数 >= 读数.读数上限 + 持续超标幅度)
    unless: 读数 是 刚吃完 且 读数 < 查酮体界值
    urgency: see_doctor
    about: 读数建议
    answers: [怎么办, 注意事项, 去哪看]
    then:
      next_step: >-
        {% if 是1型 %}{{ 读数.一型的查法 }}按和医生商定的办法纠正，别连着补，2 小时后复测；常这样，这几天带上记录请医生调。{% else
        %}请这几天带上血糖记录去{{ 该去的科室 }}，让医生定治疗方案，别自己加药；主食定量，不喝甜饮料。{% endif %}{{ 读数.很高时另加 }}
    source: [primary-care-2022#第十章 转诊, diet-2023#三（三）, diet-2023#三（五）, kgbot-triage]
    examples:
      fires: [空腹11.3, 最近空腹都在8.5左右, {turns: 餐二14.8, says: 酮体}]
      silent: [空腹7.6, 去年确诊时空腹12.5]

  - id: reading.very_high_in_general
    title: 很高的数，但不是眼下测的
    for: {读数: 提到的 血糖}
    when: [读数 >= 很高的读数, 读数.时效 是 有效]
    unless: 读数.几小时前 > 旧读数界线
    about: 很高
    answers: [是否正常, 是否严重, 后果, 怎么办]
    then:
      caution: 血糖达到 {{ 很高的读数 }} 以上有酮症酸中毒的危险，测到了就要当天就医。
    source: [primary-care-2022#第七章 高血糖危象, public-health-2017]
    examples:
      fires: [如果血糖到了20会怎么样]
      silent: [血糖12.3]

  - id: reading.relaxed
    title: 高龄或体弱的老人不必再往下压
    for: {读数: 报告的 血糖}
    when: [读数.对照 是 治疗目标, 有 是体弱的老人、是多病的老人, 读数 >= 读数.读数下限, 读数 <= 读数.读数上限 + 持续超标幅度]
    about: 放宽
    overrides: reading.advice*
    answers: [怎么办]
    then:
      reason: 这个年纪和身体状况目标要放宽，不必再往下压，低血糖比血糖稍高更危险。
    source: cds-2024#第十八章 老年糖尿病
    examples:
      fires: [我爸88岁，空腹7.9]
      silent: [我40岁，空腹6.9]

  - id: reading.if_undiagnosed
    title: 不知道是否确诊过，到了诊断线要提一句
    for: {读数: 提到的 血糖}
    when: [有 不知是否确诊, 读数.诊断区间 是 糖尿病, 读数.时效 是 有效]
    any: [问 是否正常、是否严重]
    unless: 读数 是 餐后1小时、餐前
    about: 未确诊
    then:
      caution: 如果还没确诊过，这已到糖尿病的诊断线，要去医院抽血确认。
    source: cds-2024#第二章 表3
    examples:
      fires: [空腹血糖7.6正常吗]
      silent: [我有糖尿病，空腹血糖7.6正常吗, 空腹血糖5.2正常吗]

  - id: reading.serious
    title: 问偏高的血糖严不严重
    for: {读数: 提到的 血糖}
    when: [读数.对照 是 治疗目标, 已知 读数.危害]
    any: [问 是否严重]
    about: 危害
    answers: [是否严重]
    then:
      reason: "{{ 读数.危害 }}。"
    source: kgbot
    examples:
      fires: [空腹8.4严重吗]
      silent: [空腹5.4严重吗]

  - id: reading.harm
    title: 问这样的血糖有多大危害
    for: {读数: 问到的 血糖}
    when: [问 后果、有无影响, 读数.时效 是 有效, 已知 读数.危害]
    then:
      verdict: "{{ 读数.危害 }}。"
    source: kgbot
    examples:
      fires: [餐后12有什么危害, 餐后11.5会伤血管吗, 空腹7.8长期不管会怎样, 血糖一直在11上下有什么后果, 空腹8.8对身体有影响吗,
        空腹9会伤肾吗, 血糖12伤身体吗]
      silent: [空腹5.4有什么危害]

  - id: reading.harmless
    title: 问达标的血糖有没有危害
    for: {读数: 问到的 血糖}
    when: [问 后果、有无影响, 读数 >= 低血糖界值, 读数 <= 空腹上限 或 读数 是 时点 且 读数 < 读数.读数上限]
    then:
      verdict: 血糖长期保持在控制目标以内，伤到血管、眼、肾和神经的风险小得多，但不是零；血压、血脂也要管好，每年照常复查。
    source: [cds-2024#第六章 综合控制目标, cds-2024#第四章 评估]
    examples:
      fires: [二型，餐后8.5有没有危害, 二型，空腹6.5对身体有影响吗]
      silent: [二型，餐后13会伤血管吗]

  - id: reading.recovers
    title: 问偏高的血糖还能不能降回去
    for: {读数: 问到的 血糖}
    when: [问 能否治好, 读数 >= 正常空腹上限]
    then:
      verdict: >-
        {% if 是1型 %}把胰岛素和吃饭、运动配合好，血糖能降下来，但胰岛素要一直用。{% else %}靠饮食、运动、减重和必要的药物，血糖多数能降下来，发现得越早越容易，但要长期管着。{% endif %}
    source: general-medicine
    examples:
      fires: [空腹7.4还能恢复吗, 餐后12还能恢复正常吗]
      silent: [空腹7.4高吗]

  - id: reading.keep
    title: 血糖达标，问接下来怎么办
    for: {读数: 问到的 血糖}
    when: [问 怎么办、注意事项, 读数.对照 是 治疗目标, 读数 >= 读数.读数下限, 读数 <= 空腹上限 或 读数 是 时点 且 读数 <= 读数.读数上限]
    unless: 有 有超标的读数、有可能超标的读数
    then:
      verdict: >-
        {% if 是1型 %}照现在的办法估碳水、用胰岛素，留意低血糖；{% else %}保持主食定量、饭后活动，在用的药照常用；{% endif %}空腹和餐后都要测，每 3～6 个月查一次糖化血红蛋白。
    source: [diet-2023#三（三）, diet-2023#三（四）, cds-2024#第十一章 血糖监测]
    examples:
      fires: [二型，空腹6.3，接下来该怎么办]
      silent: [二型，空腹8.3怎么办, 二型，空腹5.8，饭后10到12，该怎么控制]

  - id: reading.why
    title: 问这个数为什么高
    for: {读数: 问到的 血糖}
    when: [问 为什么, 读数.时效 是 有效, 读数 >= 正常空腹上限]
    unless: [已知 走势解释, 读数 是 空腹、餐后]
    then:
      verdict: 血糖升高，常见的诱因有上一餐吃多了、活动少、漏药、熬夜、紧张、感染和用激素。
    source: general-medicine
    examples:
      fires: [{turns: 血糖11.4是怎么回事, says: 诱因}, 二型，今天测了个12.5，为啥]
      silent: [空腹8.4高吗]

  - id: reading.why.fasting
    title: 问这个空腹血糖为什么高
    for: {读数: 问到的 血糖}
    when: [问 为什么, 读数.时效 是 有效, 读数.时段 是 空腹 且 读数 >= 正常空腹上限]
    unless: 已知 走势解释
    then:
      verdict: 空腹血糖高，常见原因是晚饭太晚太多、没睡好、夜里药效不够、黎明现象，或夜里低血糖后反跳。
    source: general-medicine
    examples:
      fires: [{turns: 空腹8.4是怎么回事, says: 黎明现象}]
      silent: [空腹8.4高吗]

  - id: reading.why.after_meal
    title: 问这个餐后血糖为什么高
    for: {读数: 问到的 血糖}
    when: [问 为什么, 读数.时效 是 有效, 读数 是 餐后 且 读数 >= 正常餐后上限]
    unless: [已知 走势解释, 读数.时段 是 空腹]
    then:
      verdict: >-
        {% if 是1型 %}餐后血糖高，多是这一餐的胰岛素没跟上碳水。{% else %}餐后血糖高，多是主食多、太软烂、吃得快，加上餐后胰岛素分泌跟不上。{% endif %}
    source: general-medicine
    examples:
      fires: [{turns: 餐后11.6是怎么回事, says: 主食多}]
      silent: [空腹8.4高吗]

cards:
  - id: reading.chat.a_bit_high
    question: 血糖有点高要紧吗
    wordings: [血糖高一点点有事吗, 血糖稍微偏高严重吗, 血糖略高要不要紧, 偶尔一次血糖高有关系吗, 血糖有点高, 血糖偏高有问题吗, 最近血糖有些高，要紧不,
      血糖超标一点危险吗, 糖尿病人偶尔血糖高没事吧, 血糖比正常值高一点, 查出来血糖偏高, 我血糖高，想咨询一下, 偶然一回高血糖有影响吗, 血糖轻度升高是否严重,
      血糖高一点点有事不, 稍微超了点，要不要紧, 血糖轻度升高是否需要重视, 血糖略高于正常值有什么影响, 血糖稍微高一点有事吗, 血糖就超了一点点用管不, 血糖偏高一些严重吗,
      血糖高那么一丁点没关系吧, 血糖偏高要紧吗, 体检说我血糖稍高，需要担心吗]
    not: [血糖高怎么降下来, 血糖高是糖尿病吗, 血压有点高要紧吗]
    say: 偶尔高一点不必慌，经常高就要管：主食定量、不喝甜饮料，饭后走半小时，在用的药按时用。告诉我数值和是空腹还是餐后，我帮您看；超过 {{ 很高的读数 }} 或有恶心、呕吐要当天就医。
    cases:
      - when: 有 按1型对待
        say: 1 型偶尔高一点很常见：想想碳水是不是估少了、针是不是打晚了，按和医生商定的办法纠正，别连着补。达到 {{ 查酮体界值 }} 要测酮体；有恶心、呕吐要当天就医。
        source: general-medicine
    act: Advice
    source: [diet-2023#三（三）, diet-2023#三（四）, diet-2023#三（五）, primary-care-2022#第七章 高血糖危象, public-health-2017]

  - id: reading.sudden_high
    question: 血糖突然升得很高怎么办
    wordings: [突发高血糖怎么处理, 血糖一下子高了咋办, 糖尿病人血糖突然升高该怎么做, 血糖猛地飙上去了, 血糖忽然很高要去医院吗, 血糖骤升如何应急, 高血糖发作怎么急救,
      血糖又高了咋处理, 糖友血糖突然失控, 今天血糖特别高怎么办, 血糖太高了怎样快速处理, 老人血糖突然增高怎么治, 血糖骤然升高如何处理, 血糖一下子蹿高了咋办,
      平时还好，突然高了很多怎么办, 血糖骤然升高的处理方法, 糖尿病患者血糖突然升高应如何应对, 血糖猛地升上去该怎么处理, 要是血糖突然特别高先做什么, 血糖忽然高出很多怎么弄,
      碰上血糖突然飙高该怎么办, 血糖突然升高处理, 我平时血糖挺稳，万一突然很高怎么办, 想先了解一下，老人血糖猛升该咋处理]
    not: [血糖突然升高是什么原因, 血糖突然低了怎么办, 平时怎样控制血糖, 没糖尿病的人血糖突然升高是为啥]
    say: 血糖突然升高，先洗手重测，多喝白水，查查是不是漏了药、吃多了或有感染，别自己加药，也别剧烈运动。达到 {{ 查酮体界值 }} 要查酮体，达到 {{ 很高的读数 }} 当天就医；伴呕吐、腹痛、呼吸深快或犯迷糊马上急诊。
    act: Advice
    source: [primary-care-2022#第七章 高血糖危象, general-medicine, public-health-2017]

  - id: reading.why.used_to_high
    question: 血糖高但不难受，是不是没事
    wordings: [血糖高却一点不难受，是不是适应了, 高惯了没感觉，身体耐受了吧, 血糖十几也没啥不舒服, 血糖很高为什么没有感觉, 糖尿病血糖高怎么一点症状都没有,
      血糖一直高但人好好的, 习惯了高血糖还有害吗, 血糖高不痛不痒的有事吗, 没有任何不适，血糖却居高不下, 身体是不是习惯高血糖了, 高血糖没反应正常吗, 糖友血糖高了自己感觉不到,
      无症状的高血糖是否需要处理, 血糖高没感觉用管不, 我一点不难受，血糖高也没事吧, 无症状的高血糖是否需要治疗, 糖尿病患者血糖高却无不适有危害吗, 血糖高可一点感觉没有要紧吗,
      不疼不痒的血糖高点不用管吧, 身体习惯了高血糖是不是就没事, 能吃能睡的血糖高怕什么, 高血糖没症状要紧吗, 我爸血糖高却说不难受，能不管吗]
    not: [血糖低了没感觉, 血糖高有什么症状]
    say: 血糖高却不难受很常见，只是身体习惯了，高血糖照样在伤血管和神经，不能凭感觉。按时测血糖，经常超标就复诊。
    source: [cds-2024#第四章 筛查, cds-2024#第六章 综合控制目标, general-medicine]

  - id: reading.range.dangerous
    question: 血糖多高算危险
    wordings: [血糖多高就有危险了, 血糖高到多少算严重, 血糖到多少要去急诊, 血糖最高能到多少, 血糖多高会昏迷, 糖尿病血糖多少有生命危险, 高血糖到什么程度得上医院,
      血糖超过多少必须就医, 糖尿病的指标到多少就算重了, 血糖高到多少算失控, 血糖的危险值是多少, 糖尿病人血糖最高不能超过多少, 血糖多高会酮症酸中毒, 血糖多少需要住院,
      血糖高到多少就算控制不住, 血糖达到多少属于危险, 血糖多高得上医院, 高到什么数，会有生命危险, 血糖达到多少属于危险水平, 糖尿病患者高血糖的危险值是多少,
      血糖高到多少就有危险了, 血糖超过多少得赶紧上医院, 血糖到什么数会出人命, 多高的血糖算很严重, 高血糖危险界限, 我想心里有个数，血糖过了多少算危险]
    not: [血糖多少算正常, 血糖多高算糖尿病, 血糖多高要吃药, 高血糖多少就算糖尿病]
    say: 血糖达到 {{ 很高的读数 }} mmol/L 要当天就医，达到 33.3，或伴呕吐、腹痛、呼吸深快、犯迷糊要马上急诊；低于 {{ 低血糖界值 }} 同样危险，要立即补糖。住不住院由医生结合酮体和症状来定。
    source: [primary-care-2022#第七章 高血糖危象, cds-2024#第十七章 低血糖, public-health-2017, kgbot-triage]
