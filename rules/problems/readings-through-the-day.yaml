# Why glucose is high at a certain hour, or after a certain meal.
rules:
  - id: reading.chat.dusk
    title: 黄昏现象
    when: 提到 黄昏现象
    overrides: [reading.chat.evening]
    then:
      verdict: 黄昏现象指血糖白天平稳，到傍晚、晚餐前后却升高，多和这个时段升糖激素增多、白天的药效减退有关。
      next_step: 先排除下午加餐和活动少；连测几天午餐后、晚餐前和睡前血糖，带记录请医生调整，别自己加药。
    source: general-medicine
    examples:
      fires: [啥叫黄昏现象]
      silent: [啥叫黎明现象]

  - id: reading.chat.slow_fall
    title: 饭后血糖降得慢
    when: 提到 餐后降得慢
    then:
      verdict: 饭后两三个小时血糖还降不下多少，常见于这一餐油和肉多、消化慢，或胰岛素分泌延迟；数值本身达标就不要紧。
      next_step: 换一顿清淡的、饭后走半小时再测；餐后 2 小时经常超标就复诊。
    source: general-medicine
    examples:
      fires: [饭后血糖降得很慢是咋回事]
      silent: [饭后多久测血糖]

  - id: reading.chat.long_after
    title: 饭后五六个小时的范围
    when: 提到 问餐后多时
    then:
      verdict: 饭后五六个小时按餐前血糖看，目标是 {{ 空腹下限 | round(1) }}～{{ 空腹上限 | round(1) }} mmol/L。
    source: cds-2024
    examples:
      fires: [饭后五小时血糖应该是多少]
      silent: [饭后两小时血糖应该是多少]

  - id: reading.chat.night_high
    title: 夜里会不会高
    when: 提到 问夜里高低
    then:
      verdict: 夜里高不高要测了才知道；睡前和空腹都达标时，夜里一般不会高。
      next_step: 挑一两晚加测凌晨 3 点的血糖，或戴一次动态血糖仪。
    source: general-medicine
    examples:
      fires: [半夜会不会血糖高]
      silent: [半夜血糖6.2]

  - id: reading.chat.evening
    title: 下午或晚餐前血糖高
    when: 提到 问下午血糖高
    unless: 问到 食物、运动项目、症状
    then:
      verdict: 下午到晚上血糖高，常见原因是午饭、晚饭吃得多或油大，下午加了餐，活动少，或白天的药效撑不到那时候。
      next_step: 连测三天午餐后、晚餐前和睡前血糖，记下吃了什么，请医生看，别自己调药。
    source: general-medicine
    examples:
      fires: [一到傍晚血糖就高，咋回事]
      silent: [下午能吃水果吗]

  - id: reading.pattern.rebound_told
    title: 夜里低过，早上反而高
    when: 提到 问夜低晨高
    unless: [有 夜里低过清晨高, 提到 苏木杰现象]
    act: Explanation
    then:
      verdict: 夜里低、早上反而高，可能是低血糖后的反跳（苏木杰现象）：身体放出升糖激素自救，升过了头。
      next_step: 别因为早上高就自己加药；测几次睡前和凌晨 3 点的血糖，尽快带给医生看。
    source: general-medicine
    examples:
      fires: [上个月半夜偏低 天亮反倒挺高 是为啥]
      silent: [早上血糖高是为啥]

  - id: reading.doubt.rise_unfed
    title: 没吃东西血糖也升
    when: 提到 没吃也升高
    unless: 提到 空腹高过睡前
    act: Explanation
    then:
      verdict: >-
        不吃东西血糖也会升：肝脏会放出储存的糖，清晨的升糖激素和活动又推了一把。空腹血糖以起床后马上测的为准，早饭别拖太晚。
    source: general-medicine
    examples:
      fires: [早上没吃饭，血糖咋还涨了]
      silent: [没吃饭能测血糖吗]

  - id: reading.why.breakfast
    title: 早饭后为何最高
    when: [提到 早饭后为何最高]
    unless: [提到 低血糖]
    overrides: [reading.pattern.after_meals]
    act: Explanation
    then:
      verdict: 早上升糖激素多，身体对胰岛素最不敏感，加上早饭常是粥、馒头，早餐后血糖最容易高。
      next_step: 把粥换成鸡蛋、牛奶加蔬菜，主食减一点，饭后走走；还高就带记录复诊。
    source: general-medicine
    examples:
      fires: [早餐后血糖特别高 别的时候都行]
      silent: [早餐吃什么]

  - id: reading.why.skipped_meal
    title: 不吃饭血糖反而高
    when: [提到 不吃饭血糖反而高, 提到 血糖、高血糖]
    unless: [提到 低血糖]
    act: Explanation
    then:
      reason: 饿久了升糖激素增多，肝脏会往血里放糖，所以不吃血糖也可能升高；三餐定时定量更稳。
    source: general-medicine
    examples:
      fires: [饿着肚子血糖反倒更高]
      silent: [没吃早饭能运动吗]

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
