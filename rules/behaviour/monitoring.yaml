# When and how often to test at home.
rules:
  - id: habit.monitor.frequency
    title: 多久测一次血糖
    when: [提到 测糖频率]
    unless: [提到 运动前后测糖、餐后计时, 问到 糖化血红蛋白]
    act: Advice
    then:
      verdict: 只吃口服药或靠饮食控制、血糖平稳的，不用天天测，每周测 2～4 次，空腹和餐后 2 小时轮着来。
      reason: 打胰岛素的一般每天都要测。
      next_step: 刚调药、生病或觉得像低血糖时随时加测。
    source: [cds-2024, general-medicine]
    examples:
      fires: [血糖多久测一回, 一天要测几次血糖]
      silent: [糖化多久查一次]

  - id: habit.monitor.tablets
    title: 吃口服药的人多久测一次
    when: [提到 测糖频率, 在用 降糖药]
    unless: [提到 运动前后测糖、餐后计时, 在用 胰岛素, 问到 胰岛素, 有 怀孕、1型糖尿病, 问到 糖化血红蛋白]
    overrides: habit.monitor.frequency
    act: Advice
    then:
      verdict: 不打胰岛素、血糖平稳的话不用天天测，每周测 2～4 次，空腹和餐后 2 小时轮着来。
      next_step: 刚调药、生病或觉得像低血糖时随时加测，每 3～6 个月查一次糖化。
    source: [cds-2024, general-medicine]
    examples:
      fires: [{turns: 我吃阿卡波糖，需要每天测血糖吗, says: 每周}]
      silent: [空腹血糖7.8高吗]

  - id: habit.monitor.insulin
    title: 打胰岛素的人多久测一次
    when: [提到 测糖频率, 在用 胰岛素 或 问到 胰岛素]
    unless: [提到 运动前后测糖、餐后计时, 有 怀孕、1型糖尿病, 问到 糖化血红蛋白]
    overrides: habit.monitor.frequency
    act: Advice
    then:
      verdict: 打胰岛素最好每天测：只打基础胰岛素的测空腹，打预混的测空腹和晚餐前，一天多针的再加餐前、餐后和睡前。
      next_step: 觉得像低血糖、开车或运动前随时加测，记下来带给医生。
    source: [cds-2024, general-medicine]
    examples:
      fires: [我在打胰岛素，一天测几次血糖]
      silent: [空腹血糖7.8高吗]

  - id: habit.monitor.type1
    title: 1 型多久测一次
    when: [提到 测糖频率, 有 1型糖尿病]
    unless: [提到 运动前后测糖、餐后计时, 有 怀孕, 问到 糖化血红蛋白]
    overrides: habit.monitor.frequency
    act: Advice
    then:
      verdict: 1 型糖尿病每天要测 4～10 次，包括三餐前和睡前，运动前后和不舒服时加测。
      next_step: 有条件可以戴动态血糖仪，少扎手指。
    source: [cds-2024, general-medicine]
    examples:
      fires: [1型糖尿病一天测几次血糖]
      silent: [空腹血糖7.8高吗]

  - id: habit.monitor.pregnancy
    title: 孕期多久测一次
    when: [提到 测糖频率, 有 怀孕]
    unless: [提到 运动前后测糖、餐后计时, 问到 糖化血红蛋白]
    overrides: habit.monitor.frequency
    act: Advice
    then:
      verdict: 孕期血糖平稳、没用胰岛素的，每周至少选 1 天，测空腹和三餐后 2 小时共 4 次。
      next_step: 刚确诊、没达标或在打胰岛素的要每天测，记下来产检时带上。
    source: [cds-2024, general-medicine]
    examples:
      fires: [妊娠糖尿病多久测一次血糖]
      silent: [空腹血糖7.8高吗]

  - id: habit.monitor.times
    title: 什么时间测血糖
    when: [提到 测糖时间]
    unless: [提到 餐后计时, 提到 运动项目]
    act: Advice
    then:
      verdict: 最常测的是空腹（8 小时没进食，早上 6～8 点、用药前）和餐后 2 小时（从第一口饭算起）。
      next_step: 担心夜里低血糖或空腹总高，再加测睡前和凌晨 3 点。
    source: [cds-2024, general-medicine]
    examples:
      fires: [血糖啥时候测最准, 空腹血糖几点测好]
      silent: [空腹血糖7.8高吗]

  - id: habit.monitor.first_bite
    title: 餐后两小时从哪算起
    when: [提到 餐后计时]
    act: Explanation
    then:
      verdict: 从吃第一口饭开始算，不是从吃完算。
      next_step: 比如 12 点动筷子，就 14 点测；这期间别再吃东西，药照常用。
    source: general-medicine
    examples:
      fires: [{turns: 餐后2小时从什么时候开始算, says: 第一口}, 饭后血糖是从第一口算吗]
      silent: [空腹血糖7.8高吗]

  - id: habit.monitor.water
    title: 测血糖前能不能喝水
    when: [提到 测前喝水]
    overrides: [habit.may, habit.effect, habit.named]
    act: Advice
    then:
      verdict: 可以喝少量白水，不影响血糖结果。
      next_step: 测空腹前 8 小时别吃东西，也别喝茶、咖啡、牛奶和饮料。
    source: general-medicine
    examples:
      fires: [验空腹血糖前能喝水不, 抽血前喝了口水有影响吗]
      silent: [多喝水能降糖吗]

  - id: habit.monitor.fasting_hours
    title: 空腹要空多久
    when: [提到 空腹时长]
    overrides: habit.monitor.times
    act: Advice
    then:
      verdict: 空腹是指至少 8 小时没吃东西，一般 8～12 小时，早上 6～8 点测最合适。
      next_step: 饿得太久、活动过或拖到中午再测，都不能代表空腹血糖。
    source: [cds-2024, general-medicine]
    examples:
      fires: [空腹血糖要空腹几个小时]
      silent: [空腹血糖7.8高吗]

  - id: habit.monitor.records
    title: 血糖怎么记录
    when: [提到 记血糖]
    act: Advice
    then:
      verdict: 每次记下日期、时间、是空腹还是餐后，以及数值。
      next_step: 偏高或偏低时，旁边注上吃了什么、用药和运动，复诊时带最近 1～2 周的。
    source: general-medicine
    examples:
      fires: [血糖日记怎么记]
      silent: [空腹血糖7.8高吗]

  - id: habit.monitor.less_pain
    title: 扎手指怎么少疼一点
    when: [提到 扎指怕疼]
    unless: 提到 轻生念头
    overrides: [care.meter.steps]
    act: Advice
    then:
      verdict: 扎指尖的侧面，别扎指肚正中，那里神经多；十个手指轮换着扎。
      next_step: 每次换新针，深度调到刚好出血；先用温水把手洗热，酒精干了再扎，别用力挤。测得很勤的可以考虑动态血糖仪。
    source: general-medicine
    examples:
      fires: [采血怎么能少受罪, {turns: 扎手指太疼了, says: 侧面}]
      silent: [血糖一天测几回]

  - id: reading.chat.fasting_time
    title: 空腹血糖什么时候测才准
    when: 提到 问空腹几点测
    overrides: [reading.range, reading.timed, reading.untimed, reading.advice]
    then:
      verdict: 空腹血糖要隔夜至少 8 小时没吃东西，在早上 6～8 点、起床后还没活动和用药时测；测得太晚或忙活过，数会偏高或偏低。
      next_step: 每天固定一个时间测，才好比较。
    source: general-medicine
    examples:
      fires: [起床忙了半天再测空腹准不准]
      silent: [空腹6.2高吗]

  - id: reading.chat.two_hours
    title: 为什么看餐后 2 小时
    when: 提到 问为何测餐二
    then:
      verdict: 平时看餐后 2 小时就行：它反映血糖能不能及时回落，控制目标也是按它定的；1 小时正在高峰，变化大。
      next_step: 孕妇可以看 1 小时；下一餐前常饿、心慌的，再加测 3 小时或餐前。
    source: general-medicine
    examples:
      fires: [餐一有必要测吗]
      silent: [餐一9.2]

  - id: reading.doubt.fasting_only
    title: 只测空腹够不够
    when: 提到 只测空腹
    act: Explanation
    then:
      verdict: >-
        只测空腹不够，餐后也要测：不少人空腹正常而餐后高，同样伤血管。每周挑一两天测餐后 2 小时，目标低于 {{ 餐后上限 | round(1) }} mmol/L，再定期查糖化血红蛋白。
    source: general-medicine
    examples:
      fires: [空腹挺好，还用测餐后吗]
      silent: [餐后多少正常]

  - id: reading.why.before_dinner
    title: 餐前不是空腹
    when: [提到 餐前不是空腹]
    overrides: [reading.why.late_fast]
    act: Explanation
    then:
      verdict: 午饭、晚饭前测的叫餐前血糖，不算空腹；空腹是隔夜至少 8 小时没进食、早饭前测的。
    source: general-medicine
    examples:
      fires: [午饭前量的能当空腹吗]
      silent: [晚饭前血糖6.5]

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

  - id: lab.why_after_meal
    title: 空腹正常为何还查餐后
    when: 提到 问为何查餐后
    act: Explanation
    then:
      verdict: 不少人先是餐后血糖升高，空腹还正常，只查空腹会漏掉。
      next_step: 餐后 2 小时从第一口饭算起；要确诊就做糖耐量试验。
    source: general-medicine
    examples:
      fires: [空腹都正常 还用测餐后吗]
      silent: [空腹正常值是多少]

  - id: lab.clock
    title: 餐后从何时计时
    when: [提到 疑点餐后从何时计时]
    fallback: general
    act: Explanation
    then:
      verdict: 餐后 2 小时从吃第一口饭开始算，不是从吃完算；这期间照常用药，别再加餐。
    source: general-medicine
    examples:
      fires: [餐后两小时从啥时候开始掐表]
      silent: [饭后多久散步]

  - id: lab.after_meal.food
    title: 复查餐后血糖吃什么
    when: [提到 疑点复查餐后血糖吃什么]
    overrides: [food.*]
    act: Explanation
    then:
      verdict: 复查餐后血糖就照平时吃饭、照常用药，才看得出真实的控制情况；从第一口饭算 2 小时抽血。医生开的是馒头餐或糖耐量试验，才按要求吃。
    source: general-medicine
    examples:
      fires: [查餐后血糖那天吃馒头还是正常饭]
      silent: [馒头能吃吗]
