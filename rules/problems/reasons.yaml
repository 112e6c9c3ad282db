# Why-questions about readings and the illness, and small sums.
rules:
  - id: reading.why.fatty_meal
    title: 油腻饭后血糖晚高
    when: [提到 油腻饭后血糖晚高, 提到 血糖、高血糖]
    overrides: [food.*, reading.pattern.late_peak]
    act: Explanation
    then:
      verdict: 油和肉多的一餐，脂肪让胃排空变慢，血糖高峰会推迟到饭后 3～5 小时，高得也久。
      next_step: 这类饭少吃油、配蔬菜，饭后走一走，加测 3～4 小时的血糖；药别自己加。
    source: general-medicine
    examples:
      fires: [晚上涮肉 血糖到睡前才升起来]
      silent: [火锅能吃吗]

  - id: reading.why.late_fast
    title: 饿到很晚算不算空腹
    when: [提到 饿到很晚算不算空腹]
    overrides: [reading.chat.fasting_time, reading.range]
    act: Explanation
    then:
      verdict: 标准的空腹血糖是隔夜 8～12 小时没进食、早上 6～8 点测的，喝几口白水不影响；饿得太久、活动过或夜里吃过东西，数就不准，只能参考。
      next_step: 改天起床后、早饭和用药前再测一次。
    source: general-medicine
    examples:
      fires: [拖到中午没吃东西测的 能算空腹吗]
      silent: [空腹6.2]

  - id: reading.why.average
    title: 平均值掩盖波动
    when: [提到 平均值掩盖波动, 报告 血糖]
    act: Explanation
    then:
      reason: 不能只看平均数，还要看波动：一天里高低相差最好不超过 4.4，大起大落同样伤血管，也容易低血糖。
    source: general-medicine
    examples:
      fires: [血糖最低5 最高12 这样行吗]
      silent: [血糖最高9]

  - id: reading.why.meal_rise
    title: 饭前饭后涨多少
    when: [提到 饭前饭后涨多少]
    overrides: [reading.pattern.rise]
    act: Explanation
    then:
      reason: 餐后 2 小时比餐前高 2～3 较理想；涨得更多，波动就偏大，多半是主食多或吃得快，试试减点主食、先吃菜、饭后走走。
    source: general-medicine
    examples:
      fires: [餐前5.1 餐后9.5 差这么多要紧吗]
      silent: [餐前5.1，餐后7]

  - id: reading.why.dawn_unfed
    title: 一夜没吃早上反而高
    when: [提到 一夜没吃早上反而高, 提到 血糖]
    unless: [提到 低血糖、问夜低晨高、苏木杰现象, 有 夜里低过清晨高]
    overrides: [reading.pattern.overnight, reading.pattern.fasting_high, reading.doubt.rise_unfed, symptom.*]
    act: Explanation
    then:
      reason: 夜里不吃东西肝脏也在放糖，清晨升糖激素又增多，叫黎明现象；也可能是夜里低血糖后的反跳。测几次凌晨 3 点的血糖就能分清，带给医生看，别自己加药。
    source: general-medicine
    examples:
      fires: [睡前血糖6.3 早上反倒8.0了]
      silent: [睡前血糖6.3]

  - id: reading.why.lab_or_meter
    title: 抽血和指尖对不上
    when: [提到 抽血和指尖对不上, 报告 血糖]
    overrides: [reading.pattern.meter, reading.untimed, reading.either]
    act: Explanation
    then:
      verdict: 血糖仪和医院抽血差 15% 以内是允许的误差，不算坏；诊断以静脉血为准，日常监测用血糖仪就行。
      next_step: 差得更多，就查查试纸是否过期，下次抽血时带上仪器同时比对。
    source: general-medicine
    examples:
      fires: [抽血血糖7.0 在家测6.4 该信谁]
      silent: [抽血血糖7.0]

  - id: basics.why.ignore
    title: 没症状能不能不管
    when: [提到 没症状能不能不管]
    unless: [提到 低血糖、症状]
    fallback: general
    act: Explanation
    then:
      verdict: 不能不管：血糖高常常没有感觉，却在悄悄损伤血管和神经，等眼、肾、心脏的并发症有了症状就难逆转了。
      next_step: 按医生的方案治疗，定期测血糖、查糖化，每年筛查并发症。
    source: general-medicine
    examples:
      fires: [能吃能睡的 这病不治行不行]
      silent: [这病怎么治]

  - id: basics.why.kidney
    title: 血糖和肾的关系
    when: [提到 血糖和肾的关系]
    unless: [提到 药物]
    fallback: general
    act: Explanation
    then:
      verdict: 长期高血糖会损伤肾脏里负责过滤的小血管，先是漏出蛋白，后来肾功能下降；早期没有感觉。
      next_step: 管好血糖和血压，每年查尿白蛋白和肌酐，早发现能延缓。
    source: general-medicine
    examples:
      fires: [糖尿病和肾脏有啥相干]
      silent: [肾功能怎么查]

  - id: basics.why.dementia
    title: 血糖和脑子
    when: [提到 血糖和脑子]
    unless: [提到 低血糖]
    fallback: general
    act: Explanation
    then:
      verdict: 糖尿病会增加记忆力下降和痴呆的风险：长期高血糖伤脑血管，严重低血糖也伤脑，但不是一定会得。
      next_step: 把血糖、血压管平稳，多活动；忘事明显的到神经内科做认知筛查。
    source: general-medicine
    examples:
      fires: [血糖高久了会不会变傻]
      silent: [最近老忘事]

  - id: basics.why.who_screens
    title: 哪些人该筛查
    when: [提到 哪些人该筛查]
    fallback: general
    act: Explanation
    then:
      verdict: 35 岁以上、超重或肚子大、父母或兄弟姐妹有糖尿病、有高血压或血脂异常、得过妊娠糖尿病的人，都该筛查。
      next_step: 查空腹血糖、糖化或糖耐量；正常的每 3 年复查，糖尿病前期每年查。
    source: cds-2024-unchecked
    examples:
      fires: [哪些人需要筛查]
      silent: [眼底多久筛查]

  - id: basics.why.three_more
    title: 三多一少指什么
    when: [提到 三多一少指什么]
    overrides: [symptom.*, basics.signs]
    act: Explanation
    then:
      verdict: “三多一少”是多饮、多尿、多食和体重下降，是血糖明显升高的表现；很多 2 型病人没有这些症状，要靠查血糖发现。
    source: general-medicine
    examples:
      fires: [三多一少指的哪几样]
      silent: [我最近三多一少]

  - id: basics.why.marry_and_bear
    title: 结婚生育
    when: [提到 结婚生育]
    act: Explanation
    then:
      reason: 生孩子要有计划：孕前把糖化控制到 6.5% 以下，查好眼底和肾功能。
    source: cds-2024-unchecked
    examples:
      fires: [闺女是1型 将来能成家生娃吗]
      silent: [糖尿病能结婚吗]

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

  - id: symptom.why.blur_on_treatment
    title: 刚降糖时眼花
    when: [提到 刚降糖时眼花]
    overrides: [symptom.blur_with_glucose]
    act: Explanation
    then:
      reason: 血糖降得快时，晶状体的屈光会暂时改变，多在几周内恢复；先别急着配眼镜，查一次眼底。
    source: general-medicine
    examples:
      fires: [血糖降下来以后看字反倒花了]
      silent: [看字有点花]

  - id: calc.loss_target
    title: 该减多少体重
    when: [提到 该减多少体重, 已知 体重]
    unless: [有 不适用成人公式, 提到 减重比例、药物、食物, BMI < 超重线]
    act: Explanation
    then:
      verdict: "按您的体重，减 5% 是 {{ 先减下限 | round(1) }} 公斤（{{ 先减上限 | round }} 斤），减 10% 是 {{ 先减上限 | round(1) }} 公斤；超重的人先以此为目标，用 3～6 个月慢慢减。"
    source: cds-2024-unchecked
    examples:
      fires: [体重160斤 要减百分之五是多少, [身高168 体重82公斤, 我得减几斤]]
      silent: [体重82公斤]

  - id: calc.protein_daily
    title: 每天多少蛋白质
    when: [提到 每天多少蛋白质, 报告 体重]
    unless: [有 不适用成人公式, 提到 肾病]
    overrides: [diet.*]
    act: Explanation
    then:
      verdict: "肾功能正常的，蛋白质每天每公斤体重约 1.0～1.2 克，您是 {{ 蛋白下限 | round }}～{{ 蛋白上限 | round }} 克；有肾病的按 0.8 克算，约 {{ 肾病蛋白质克数 | round }} 克。"
    source: general-medicine
    examples:
      fires: [体重65公斤 每天要多少克蛋白质]
      silent: [体重65公斤]

  - id: calc.heart_rate
    title: 运动心率的算法
    when: [提到 运动心率的算法, 报告 年龄, 年龄 >= 18]
    act: Explanation
    then:
      reason: "按“170 减年龄”算，您运动时的心率大约以每分钟 {{ 运动心率上限 | round }} 次为限。"
    source: general-medicine
    examples:
      fires: [我55岁 锻炼时心跳到多少合适]
      silent: [我55岁]
