# Illnesses, drugs and procedures that change what a figure means or what is to be done.
thresholds:
  只调生活方式的糖化上限: {value: 7.5, unit: "%", source: general-medicine}
  禁食期间测血糖的间隔: {value: 4, unit: 小时, source: general-medicine}

facts:
  糖化可能不准:
    any: [有 肾衰竭、贫血、红细胞有变、严重肝病, eGFR < 滤过率重度下降线, 血红蛋白 < 孕期血红蛋白下限]
    source: [cds-2024#第二章 糖尿病诊断, monitoring-2021#第三章 HbA1c]
  用着激素问血糖:
    when: [涉及 糖皮质激素, 报告 血糖, 血糖 > 空腹上限]
  禁食时问胰岛素:
    when: [有 要禁食做检查、要做手术, 提到 问禁食时的药, 提到 要禁食做检查、要做手术、胰岛素]
    any: [涉及 胰岛素, 有 1型糖尿病]
  术前血糖太高:
    any: [报告 血糖 且 血糖 >= 推迟择期手术的血糖界值, 糖化血红蛋白 >= 推迟择期手术的糖化界值]
  糖化高还想先不用药:
    when: [提到 想先不用药, 糖化血红蛋白 >= 只调生活方式的糖化上限]
    unless: [在用 降糖药, 有 怀孕、1型糖尿病]

tables:
  糖化为什么不准:
    gives: 糖化不准的缘故
    source: [monitoring-2021#第三章 HbA1c, general-medicine]
    rows:
      - {when: 有 肾衰竭 或 eGFR < 滤过率重度下降线, then: '"肾功能很差或透析时，红细胞寿命短，糖化常比实际偏低，不准"'}
      - {when: 有 严重肝病, then: '"肝硬化等严重肝病时，红细胞寿命短，糖化常比实际偏低，不准"'}
      - {then: '"贫血、失血或输血会让糖化不准：缺铁时常偏高，溶血、失血或输血后常偏低"'}
  禁食时停针会怎样:
    gives: 停基础胰岛素的后果
    source: cds-2024#第十二章 酮症酸中毒
    rows:
      - {when: 有 离不开胰岛素, then: '"，不吃饭也要打，停了会酮症酸中毒"'}
      - {then: '""'}
  术前的血糖够不够:
    gives: 术前的评语
    source: cds-2024#第十八章 围手术期
    rows:
      - {when: 有 术前血糖太高, then: '"这个结果已经到了推迟择期手术的线，先把血糖降下来再做更安全"'}
      - {then: '"这个结果还没到要推迟手术的线"'}

rules:
  - id: special.a1c_unreliable
    title: 肾衰竭或贫血的人，糖化不能照常看
    when: [提到 糖化血红蛋白, 有 糖化可能不准]
    any: [提到 问哪个可信 且 报告 糖化血红蛋白, 报告 糖化血红蛋白, 问 正常范围]
    act: Explanation
    answers: [比较, 为什么, 是否正常, 能否, 有无效果]
    then:
      verdict: "{{ 糖化不准的缘故 }}。"
      next_step: 以自测的空腹、餐后血糖或动态血糖为准，可以请医生加查糖化白蛋白；别只凭糖化加药或减药。
    source: [cds-2024#第二章 糖尿病诊断, monitoring-2021#第四章 GA]
    examples:
      fires:
        - {turns: 我爸透析三年了 糖化5.8 但是平时测血糖都十几 哪个准, says: [偏低, 糖化白蛋白], never: [保持, 回答不了]}
        - {turns: [我有缺铁性贫血, 糖化7.4], says: 缺铁}
      silent: [糖化7.4]

  - id: special.steroid
    title: 用着激素，血糖高了
    when: 有 用着激素问血糖
    any: [问 提问, 报告 血糖]
    urgency: see_doctor
    act: Explanation
    answers: [为什么, 怎么办, 有无影响, 是否正常, 是否严重, 能否, 要不要]
    then:
      verdict: 激素会升高血糖，午饭后到睡前最明显，空腹可以正常，所以只测空腹会漏掉。
      caution: 激素不能自己停或减；它减量后血糖会回落，那时要防低血糖。
      next_step: 每天测三餐前和睡前，加测午饭后，这两天就告诉开激素的医生或内分泌科，降糖药由医生跟着调，常要临时用胰岛素。
    source: [cds-2024#第十八章 糖皮质激素, kgbot-triage]
    examples:
      fires: [{turns: 吃泼尼松 空腹正常 下午血糖十五六 怎么回事, says: 午饭后, never: [黎明现象, 空腹 15]}]
      silent: [泼尼松是什么药, 下午血糖15]

  - id: special.nil_by_mouth
    title: 手术或检查要禁食，胰岛素怎么办
    when: 有 禁食时问胰岛素
    any: [问 提问, 提到 问禁食时的药]
    urgency: see_doctor
    act: AdviceNot
    answers: [要不要, 能否, 怎么做, 注意事项, 何时, 多少]
    then:
      verdict: 禁食时，长效的基础胰岛素不要自己停{{ 停基础胰岛素的后果 }}；用量常要减一些，打多少由医生定。
      reason: 不吃的那一顿，餐时胰岛素一般不打；预混胰岛素不能空着肚子照常打。
      caution: 禁食期间至少每 {{ 禁食期间测血糖的间隔 }} 小时测血糖，睡前加测；低于 {{ 低血糖界值 }} 先喝糖水，再告诉医生。
      next_step: 提前问清手术或开单医生、麻醉医生，头天晚上和当天早上各怎么用，尽量排在上午第一台。
    source: [cds-2024#第十八章 围手术期, cds-2024#第十七章, general-medicine]
    examples:
      fires:
        - {turns: 1型 后天上午做胆囊手术 头天晚上开始禁食 那晚的甘精还打不打, says: [不要自己停, 酮症酸中毒, 测血糖], never: 中药}
        - {turns: [我打甘精, 下周做肠镜要喝泻药 胰岛素怎么办], never: 酮症酸中毒}
      silent: [下周做肠镜 二甲双胍怎么办]

  - id: special.before_surgery
    title: 要做手术，血糖或糖化够不够
    when: [有 要做手术, 报告 血糖、糖化血红蛋白, 提到 问能不能手术 或 有 术前血糖太高]
    unless: 血糖 < 手术前后血糖目标下限
    act: Advice
    answers: [能否, 要不要, 正常范围, 是否正常, 有无影响]
    then:
      verdict: "{{ 术前的评语 }}：手术前后的目标是 {{ 手术前后血糖目标下限 }}～{{ 手术前后血糖目标上限 }} mmol/L，随机血糖到 {{ 推迟择期手术的血糖界值 }} 或糖化到 {{ 推迟择期手术的糖化界值 }}% 一般先推迟。"
      reason: 血糖高，伤口容易感染、愈合慢；急诊手术不能等。
      next_step: 把结果和在用的药提前告诉手术医生、麻醉医生，由他们定；别为了赶手术自己加药或挨饿。
    source: cds-2024#第十八章 围手术期
    examples:
      fires:
        - {turns: 下周做膝关节手术，糖化9.6，能做吗, urgency: see_doctor, says: 已经到了}
        - {turns: 下个月做白内障手术 血糖要控制到多少 现在空腹9, says: 还没到}
      silent: [糖化9.6]

  - id: special.lifestyle_first
    title: 糖化明显高，还想先不用药
    when: 有 糖化高还想先不用药
    urgency: see_doctor
    act: AdviceNot
    answers: [能否, 要不要, 有无效果, 比较]
    then:
      verdict: 糖化 {{ 糖化血红蛋白 }}% 不建议先不吃药：到了这个水平，光靠饮食和运动多半降不到 {{ 糖化上限 }}% 以下，一般一开始就同时用药。
      reason: 饮食、运动和减重照样要做，做得好，以后有机会减药。
      next_step: 近期去内分泌科，用不用、用哪种由医生定，3 个月后复查糖化。
    source: [cds-2024#第六章 治疗路径, general-medicine]
    examples:
      fires: [{turns: [刚查出糖尿病，糖化8.4，我开大货车的, 我这样的能不吃药先自己控三个月不], says: "8.4", never: 开车}]
      silent: [糖化6.7，能先不吃药吗]

vetoes:
  糖化不准只说一遍:
    when: 有 糖化可能不准 且 报告 糖化血红蛋白
    forbids: [lab.a1c.unreliable, reading.pattern.a1c_mismatch, reading.pattern.a1c_or_glucose]
  激素升的血糖不按平常的原因讲:
    when: 有 用着激素问血糖
    forbids: [reading.why*, reading.advice*, drug.steroid.rise, lore.steroid, drug.told]
  禁食时的胰岛素只说一遍:
    when: 有 禁食时问胰岛素
    forbids: [danger.insulin.pause_hinted, drug.fasting_for_scope, danger.avoid.fasting_low, drug.chat.after_surgery, drug.insulin_needed, habit.*]
  为检查禁食不是想停针:
    when: 有 禁食时问胰岛素 且 提到 要禁食做检查、要做手术
    forbids: [danger.insulin.stopping, drug.skip_meal]
  术前的目标只说一遍:
    when: 有 要做手术 且 报告 血糖、糖化血红蛋白 且 提到 问能不能手术
    forbids: [care.surgery, care.surgery.glucose]
  糖化高时不说可以先不用药:
    when: 有 糖化高还想先不用药
    forbids: [drug.start, exercise.topic.instead_of_drugs, habit.may]
