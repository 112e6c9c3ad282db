# Patterns across readings, seen in the figures or told in words.
# They speak as reasons, so that they follow the verdict on each reading.
thresholds:
  清晨升幅: {value: 1.1, unit: mmol/L, source: general-medicine}
  餐后升幅界线: {value: 3.3, unit: mmol/L, source: general-medicine}
  全天波动界线: {value: 4.5, unit: mmol/L, source: kgbot-triage}

facts:
  餐后超标:
    for: {后: 报告的 血糖}
    when: [后 是 餐后, 后 > 后.读数上限]
  空腹超标:
    for: {晨: 报告的 血糖}
    when: [晨 是 空腹, 晨 > 空腹上限]
  夜里不低清晨升高:
    for: {晨: 报告的 血糖, 夜: 报告的 血糖}
    when: [夜 是 夜间, 晨 是 空腹, 夜 >= 低血糖界值, 夜 <= 空腹上限, 晨 >= 夜 + 清晨升幅, 晨 > 空腹上限]
  夜里低过清晨高:
    for: {晨: 报告的 血糖, 夜: 报告的 血糖}
    when: [夜 是 夜间, 晨 是 空腹, 夜 < 低血糖界值, 晨 > 空腹上限]
  整夜都高:
    for: {晨: 报告的 血糖, 夜: 报告的 血糖}
    when: [夜 是 夜间, 晨 是 空腹, 夜 > 空腹上限, 晨 > 空腹上限]
  空腹比睡前高:
    for: {晨: 报告的 血糖, 晚: 报告的 血糖}
    when: [晚 是 睡前, 晨 是 空腹, 晨 > 晚, 晨 > 空腹上限 或 问 为什么、怎么做]
  空腹比餐后高:
    for: {晨: 报告的 血糖, 后: 报告的 血糖}
    when: [晨 是 空腹, 后 是 餐后, 晨 > 后, 晨 > 空腹上限 或 问 为什么]
    unless: 晨.几小时前 > 近期读数界线 且 后.几小时前 <= 近期读数界线
  测了夜里的:
    for: {夜: 报告的 血糖}
    when: 夜 是 夜间
  起伏很大:
    for: {高: 报告的 血糖, 低: 报告的 血糖}
    when: [问 为什么, 高 >= 低 + 全天波动界线, 低 <= 空腹上限, 高.几小时前 < 旧读数界线, 低.几小时前 < 旧读数界线]

rules:
  - id: reading.pattern.dawn
    title: 夜里不低而清晨升高
    when: 有 夜里不低清晨升高
    overrides: [reading.advice, reading.pattern.overnight, reading.pattern.fasting_high, reading.pattern.fasting_over_meal]
    answers: [为什么, 怎么做, 是否正常, 是什么, 是否严重, 注意事项, 比较, 哪些, 有无影响]
    then:
      reason: 夜里不低、清晨才升高，像黎明现象：天亮前升糖激素增多，肝脏放出糖，不吃东西也会涨。
      next_step: 再这样测两三晚，带记录请医生调整晚上的用药，别自己加量。
    source: general-medicine
    examples:
      fires: [凌晨3点5.6，空腹8.4，怎么回事]
      silent: [凌晨3点5.6，空腹5.9]

  - id: reading.pattern.rebound
    title: 夜里低过，早上反而高
    when: 有 夜里低过清晨高
    urgency: see_doctor
    act: AdviceNot
    overrides: [reading.advice, reading.pattern.overnight, reading.pattern.fasting_high]
    then:
      reason: 夜里低过、早上反而高，可能是低血糖后的反跳（苏木杰现象）。
      next_step: 不要因为空腹高就加药，请尽快让医生看晚上的药量。
    source: general-medicine
    examples:
      fires: [{turns: 前天半夜血糖3.4，早上起来9.2, says: 反跳}]
      silent: [凌晨3点5.6，空腹8.4]

  - id: reading.pattern.all_night
    title: 夜里和早上都高
    when: 有 整夜都高
    unless: 有 夜里不低清晨升高、夜里低过清晨高
    overrides: [reading.advice, reading.pattern.overnight, reading.pattern.fasting_high]
    answers: [为什么, 怎么做, 是否正常, 是什么, 是否严重, 注意事项, 比较, 哪些, 有无影响]
    then:
      reason: 半夜就已经不低，多是晚饭、加餐吃多了，或夜里的药效不够。
      next_step: 先把晚饭和睡前加餐减一些，仍这样就带记录复诊。
    source: general-medicine
    examples:
      fires: [半夜测9.6，空腹9.1]
      silent: [凌晨3点5.6，空腹8.4]

  - id: reading.pattern.overnight
    title: 空腹比睡前高
    any: [有 空腹比睡前高, 提到 空腹高过睡前]
    unless: [有 测了夜里的, 有 读数只是背景]
    overrides: [reading.advice, reading.pattern.fasting_high, reading.pattern.fasting_over_meal]
    answers: [为什么, 怎么做, 是否正常, 是什么, 是否严重, 注意事项, 比较, 哪些, 有无影响]
    then:
      reason: 早上比睡前高，多是黎明现象（清晨激素让肝脏放糖），也可能是夜里低血糖后的反跳。
      next_step: 测一次凌晨 3 点的血糖就能区分：不低是黎明现象，低于 {{ 低血糖界值 }} 是反跳；两者处理相反，别自己加药。
    source: general-medicine
    examples:
      fires: [睡前6.1，空腹7.9, 为啥早上血糖比睡前还高]
      silent: [睡前8.1，空腹6.2]

  - id: reading.pattern.fasting_over_meal
    title: 空腹比餐后高
    any: [有 空腹比餐后高, 提到 空腹高过餐后]
    unless: [有 读数只是背景, 有 餐后超标]
    overrides: [reading.advice, reading.pattern.fasting_high, reading.pattern.after_meals]
    answers: [为什么, 怎么做, 是否正常, 是什么, 是否严重, 注意事项, 比较, 哪些, 有无影响]
    then:
      reason: 餐后不比空腹高并不少见：空腹看的是夜里肝脏放出多少糖，餐后则会被少吃、活动和药物压下来。
      next_step: 空腹超标的话，加测睡前和凌晨 3 点，分清是黎明现象还是夜里低过，再带记录复诊。
    source: general-medicine
    examples:
      fires: [空腹8.1，餐二6.9, 空腹血糖比饭后还高是咋回事]
      silent: [空腹6.1，餐二8.9]

  - id: reading.pattern.fasting_high
    title: 空腹血糖高的原因和办法
    any: [提到 空腹血糖高, 有 空腹超标 且 问 为什么 且 问到 血糖 且 并非 有 空腹比餐后高]
    unless: [问到 食物、药物、运动项目、生活行为、症状, 提到 问是否糖尿病、问是否该用药]
    overrides: reading.advice
    answers: [为什么, 怎么做, 是否正常, 是什么, 是否严重, 注意事项, 比较, 哪些, 有无影响]
    then:
      reason: 空腹血糖高，常见原因是晚饭太晚太多、没睡好、夜里药效不够、黎明现象，或夜里低血糖后反跳。
      next_step: 先把晚饭提早、吃七八分饱，饭后走半小时；再测睡前、凌晨 3 点和空腹血糖，带记录请医生调整，别自己加药。
    source: general-medicine
    examples:
      fires: [早上血糖老是高咋办, 怎么降空腹血糖]
      silent: [空腹血糖6.2高吗]

  - id: reading.pattern.why_high
    title: 泛泛地问血糖为什么高
    when: [问到 高血糖, 问 为什么, 有 单问糖尿病]
    unless: 报告 血糖
    fallback: general
    act: Explanation
    then:
      verdict: 血糖升高，根本上是胰岛素不够用或不好用；常见的诱因有主食或甜食吃多、活动少、漏药、熬夜、紧张、感染和用激素。
      next_step: 记几天空腹、餐后和睡前的血糖，连同饮食一起看高在哪；一直高就到内分泌科，别自己加药。
    source: general-medicine
    examples:
      fires: [哪些原因会让血糖高, 血糖为啥会突然升高]
      silent: [血糖高为啥会脚麻]

  - id: reading.pattern.after_meals
    title: 餐后血糖高的原因和办法
    any: [提到 餐后血糖高, 有 餐后超标 且 问 为什么 且 问到 血糖 且 并非 有 空腹超标]
    unless: [问到 食物、药物、运动项目、生活行为、症状, 提到 问是否糖尿病、问是否该用药]
    overrides: [reading.advice]
    answers: [为什么, 怎么做, 是否正常, 是什么, 是否严重, 注意事项, 比较, 哪些, 有无影响]
    then:
      reason: 餐后血糖高，多是主食多、太软烂、吃得快，加上餐后胰岛素分泌跟不上。
      next_step: 先吃菜和肉再吃主食，主食一拳头、掺粗粮，少喝粥，饭后走二三十分钟；餐后 2 小时仍常超过 {{ 餐后上限 | round(1) }} 就复诊。
    source: general-medicine
    examples:
      fires: [饭后血糖总是高怎么办, 空腹正常，餐后血糖偏高是什么原因]
      silent: [餐后血糖8.2高吗]

  - id: reading.pattern.rise
    title: 餐前到餐后升多少合适
    when: 提到 餐后升幅
    unless: 问到 食物、药物
    then:
      reason: 餐后 2 小时比餐前高 2～3 mmol/L 比较理想，常超过 {{ 餐后升幅界线 }} 说明这一餐主食偏多或升糖太快。
    source: general-medicine
    examples:
      fires: [饭后比饭前高出多少算正常]
      silent: [餐二8.2]

  - id: reading.pattern.late_peak
    title: 高峰来得晚
    when: 提到 餐后高峰延迟
    overrides: [reading.pattern.peak, reading.pattern.after_meals]
    then:
      reason: 血糖高峰推迟，常见于这一餐油和肉多、消化慢，或胰岛素分泌延迟，也见于吃阿卡波糖后。
      next_step: 换一顿清淡的再测；总是这样或伴饭后腹胀、恶心，复诊时告诉医生。
    source: general-medicine
    examples:
      fires: [餐三比餐二高是为啥]
      silent: [餐二8.2]

  - id: reading.pattern.peak
    title: 餐后血糖何时最高
    when: 提到 血糖高峰
    unless: 问到 药物、食物
    overrides: reading.range
    then:
      verdict: 血糖一般在饭后半小时到 1 小时最高，正常人多不超过 10 mmol/L，2 小时回到 7.8 以下；糖尿病人的高峰更高，常推迟到 1～2 小时。
    source: general-medicine
    examples:
      fires: [饭后多久血糖最高]
      silent: [饭后多久测血糖]

  - id: reading.pattern.swings
    title: 血糖忽高忽低
    any: [提到 血糖起伏, 有 起伏很大]
    unless: 问到 食物、运动项目、生活行为、症状 或 问到 药物 且 并非 问 怎么办、为什么
    overrides: reading.advice
    answers: [为什么, 怎么做, 是否正常, 是什么, 是否严重, 注意事项, 比较, 哪些, 有无影响]
    then:
      reason: 血糖起伏大，多因吃饭的时间和量不固定、运动不规律、漏药或打针处有硬结，也可能是低血糖后反跳。
      next_step: 先做到三餐定时定量，连测三天三餐前后和睡前血糖，或戴动态血糖仪，带记录复诊。
    source: general-medicine
    examples:
      fires: [血糖忽高忽低是怎么回事, 血糖波动大咋办]
      silent: [血糖波动不大]

  - id: reading.pattern.meter
    title: 家用血糖仪和医院的结果不一样
    when: 提到 仪器与化验不符
    overrides: [reading.untimed, reading.range, reading.pattern.fingers, care.meter.accuracy]
    then:
      verdict: 以医院的静脉血为准，家用血糖仪差 15% 以内（血糖低于 5.5 时差 0.8 以内）都算合格。
      next_step: 下次空腹抽血时带上血糖仪同时测一次；差得更多，就查试纸是否过期、受潮。
    source: general-medicine
    examples:
      fires: [在家测6.2，医院抽血7.0，哪个准, 指尖血和静脉血差多少]
      silent: [在家测的空腹6.2]

  - id: reading.pattern.fingers
    title: 接连两次测得不一样
    when: 提到 两次测得不同
    unless: 问到 血糖仪准度
    overrides: [reading.untimed]
    then:
      verdict: 接连两次差一点很正常，血糖仪本身允许 15% 左右的误差。
      next_step: 洗手擦干、别用力挤血，固定用一台仪器；差得很多就再测一次，取相近的两次。
    source: general-medicine
    examples:
      fires: [血糖连着测了两回，数不一样]
      silent: [扎哪个手指好]

  - id: reading.pattern.a1c_mismatch
    title: 糖化和自测血糖对不上
    when: 提到 糖化与血糖不符
    overrides: [lab.high, lab.named, lab.what, reading.pattern.fasting_high, reading.pattern.after_meals]
    then:
      verdict: 糖化是两三个月的全天平均，单次血糖只是一个时刻，两者对不上多是漏掉了餐后或夜里的高低。
      next_step: 加测几天三餐后和睡前血糖；仍对不上就查血常规，贫血也会让糖化不准。
    source: [cds-2024, general-medicine]
    examples:
      fires: [空腹都正常，糖化却高，为什么]
      silent: [糖化高怎么办]

  - id: reading.pattern.urine_mismatch
    title: 尿糖阳性，血糖却不高
    when: 提到 尿糖与血糖不符
    unless: 涉及 SGLT2抑制剂
    overrides: [lab.high, lab.urine_glucose, lab.what, lab.named]
    then:
      verdict: 尿糖阳性而血糖不高，可能是餐后高过没测到，也可能是肾糖阈低、怀孕或在吃列净类药。
      next_step: 查餐后 2 小时血糖和糖化血红蛋白；都正常就不是糖尿病，再请肾内科看看。
    source: general-medicine
    examples:
      fires: [血糖正常，尿糖却是阳性]
      silent: [尿糖阳性]

  - id: reading.pattern.a1c_or_glucose
    title: 糖化和血糖的区别
    when: 提到 糖化血糖孰准
    overrides: [lab.named, lab.what]
    then:
      verdict: 两个都要看，不能互相代替：糖化是最近两三个月的平均水平，用来评价总体控制；血糖是当时的数，能看出哪个时段高、有没有低血糖。
    source: cds-2024
    examples:
      fires: [糖化跟空腹血糖哪个更准]
      silent: [糖化6.5，空腹6.1]

  - id: reading.pattern.random
    title: 空腹血糖和随机血糖指什么
    when: 提到 问随机血糖
    then:
      verdict: 空腹血糖是至少 8 小时没吃东西后测的，正常低于 6.1；随机血糖是不管吃没吃、任何时候测的，达到 7.8 建议做糖耐量试验，达到 11.1 又有症状就是糖尿病。
    source: cds-2024
    examples:
      fires: [啥叫随机血糖]
      silent: [随机血糖7.2]

  - id: reading.pattern.which_matters
    title: 空腹和餐后哪个重要
    when: 提到 空腹餐后孰重
    then:
      verdict: 两个都重要：空腹反映夜里的基础水平，餐后反映吃饭后的调节能力，只测空腹会漏掉不少餐后高血糖。
      next_step: 两个都高时一般先把空腹降到 {{ 空腹上限 | round(1) }} 以下，再管餐后。
    source: general-medicine
    examples:
      fires: [空腹和饭后血糖哪个更重要]
      silent: [空腹6.1，饭后8.2]

  - id: reading.pattern.explain
    title: 黎明现象和苏木杰现象
    when: 提到 黎明现象、苏木杰现象
    unless: [有 夜里不低清晨升高、夜里低过清晨高, 问到 食物、药物]
    overrides: [reading.pattern.overnight, reading.pattern.fasting_high, reading.advice]
    then:
      reason: 黎明现象是夜里血糖平稳、清晨因激素分泌而升高；苏木杰现象是夜里先低血糖、早上反跳升高。
      next_step: 测凌晨 3 点的血糖来区分，低于 {{ 低血糖界值 }} 是后者；两者调药的方向相反，请带记录让医生定。
    source: general-medicine
    examples:
      fires: [啥叫黎明现象, 苏木杰反应怎么办]
      silent: [空腹6.2]
