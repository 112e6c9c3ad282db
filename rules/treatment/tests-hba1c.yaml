# What HbA1c shows, and what it does not.
rules:
  - id: lore.a1c_gap
    title: 糖化和指尖的区别
    when: 提到 糖化和指尖的区别
    fallback: general
    act: Explanation
    then:
      verdict: 糖化血红蛋白反映近 2～3 个月的平均血糖，指尖血糖只是当时那一刻；糖化看不出波动和低血糖。
      next_step: 两样都要：糖化每 3～6 个月查一次，平时自己测空腹和餐后。
    source: general-medicine
    examples:
      fires: [糖化跟扎手指是一回事吗]
      silent: [糖尿病是啥病]

  - id: basics.doubt.a1c_or_blood
    title: 糖化和血糖的区别
    when: [提到 糖化和血糖的区别]
    unless: [报告 血糖、糖化血红蛋白]
    overrides: [lab.*, reading.pattern.a1c_or_glucose]
    act: Explanation
    then:
      verdict: 血糖是测的那一刻的数；糖化血红蛋白反映最近 2～3 个月的平均水平，但看不出波动和低血糖，所以两样都要查。
    source: general-medicine
    examples:
      fires: [血糖跟糖化是一回事吗]
      silent: [糖化多久查一次]

  - id: lab.doubt.a1c_after_eating
    title: 查糖化前吃了饭
    when: 提到 查糖化前吃了饭
    overrides: [food.*, lab.what, lab.prepare]
    act: Explanation
    then:
      verdict: >-
        不影响，查糖化血红蛋白不用空腹：它反映最近 2～3 个月的平均血糖，一顿饭改变不了。同时查的空腹血糖、血脂才要改天重抽。
    source: general-medicine
    examples:
      fires: [查糖化前吃了油条，还准吗]
      silent: [糖化多少正常]

  - id: lab.a1c.background
    title: 问的是别的事，糖化只提一句
    for: {糖化: 报告的 糖化血红蛋白}
    when: [有 化验只是背景, 糖化.几小时前 < 旧化验界线]
    unless: 有 尚未确诊
    about: 糖化
    answers: [是否正常, 是否严重]
    then:
      caution: >-
        糖化 {{ 糖化 }}% {% if 糖化 >= 糖化上限 %}没达标{% else %}达标{% endif %}（目标低于 {{ 糖化上限 }}%）。
    source: cds-2024
    examples:
      fires: [{turns: 糖化8.1，能喝酒吗, says: 没达标}]
      silent: [糖化8.1高吗]

  - id: lab.a1c.too_tight
    title: 高龄老人用着易致低血糖的药，糖化压得太低
    for: {糖化: 报告的 糖化血红蛋白}
    when: [有 是体弱的老人、是多病的老人, 有 在用易致低血糖的药, 糖化 < 糖化诊断线]
    urgency: see_doctor
    about: 糖化太低
    overrides: [lab.a1c, lab.a1c.background]
    answers: [是否正常, 是否严重]
    then:
      verdict: 糖化 {{ 糖化 }}% 对这样的老人偏低了，用的药又容易引起低血糖，目标可以放宽到 {{ 糖化上限 }}% 以下。
      next_step: 加测餐前和睡前血糖，这几天请医生看要不要减药，别自己停。
    source: [cds-2024, kgbot-triage]
    examples:
      fires: [我爸88岁，打胰岛素，糖化5.9]
      silent: [我40岁，打胰岛素，糖化5.9]

  - id: lab.a1c.unreliable
    title: 贫血等情况下糖化还准不准
    when: 提到 糖化受干扰
    overrides: [lab.what, lab.range, illness.link, illness.reported]
    act: Explanation
    then:
      verdict: 贫血、近期失血或输血、透析都会影响糖化血红蛋白，结果可能不准。
      reason: 缺铁时常偏高，溶血、失血后常偏低。
      next_step: 告诉医生这个情况，改看糖化白蛋白，加上自测的空腹、餐后血糖或动态血糖。
    source: [cds-2024, general-medicine]
    examples:
      fires: [有地贫 查的糖化能信吗, 刚输过血 糖化还准不]
      silent: [糖化是查什么的]

  - id: lab.a1c.cram
    title: 临时少吃改糖化
    when: [提到 疑点临时少吃改糖化]
    overrides: [lab.what, lab.overview, lab.named]
    act: Explanation
    then:
      verdict: 糖化反映最近 2～3 个月的平均血糖，查前几天少吃或多吃基本改变不了它。照常吃饭用药就行，也不用空腹。
    source: general-medicine
    examples:
      fires: [查糖化前几天少吃点 能好看些不]
      silent: [糖化多久查一次]

  - id: lab.a1c.and_meter
    title: 糖化代替不了自测
    when: [提到 疑点糖化代替不了自测]
    overrides: [lab.what, lab.overview, lab.named]
    act: Explanation
    then:
      verdict: 两个都要，不能互相代替：糖化是 2～3 个月的平均血糖，看不出波动和低血糖；自测看的是当时的高低。达标稳定后可以少测些，糖化每 3～6 个月查一次。
    source: general-medicine
    examples:
      fires: [糖化达标了 还用扎手指吗]
      silent: [糖化要空腹吗]

  - id: lab.a1c.too_low
    title: 糖化越低越好吗
    when: [提到 疑点糖化越低越好吗]
    overrides: [drug.may, lab.what]
    act: Explanation
    then:
      verdict: 糖化不是越低越好：用胰岛素或磺脲类的人压得太低，背后可能藏着低血糖。一般低于 7% 就达标，高龄体弱的还要放宽；偏低时请医生看看药量。
    source: general-medicine
    examples:
      fires: [打着胰岛素 糖化越低越好吧]
      silent: [体重越低越好吗]

  - id: lab.a1c.mismatch
    title: 糖化与自测对不上
    when: [提到 疑点糖化与自测对不上]
    overrides: [lab.what, lab.overview, lab.named]
    act: Explanation
    then:
      verdict: 糖化是 2～3 个月的平均值，自测只是某个时刻，所以可能对不上：没测的时段也许偏高或偏低，贫血也会干扰糖化。加测餐后和睡前，带记录给医生看。
    source: general-medicine
    examples:
      fires: [糖化和自己测的咋对不上]
      silent: [糖化是什么]

  - id: lab.a1c.overdue
    title: 糖化很久没查
    when: [提到 疑点糖化很久没查]
    overrides: [lab.what, lab.overview, lab.named]
    act: Explanation
    then:
      verdict: 该去查了：糖化反映最近 2～3 个月的平均血糖，没达标时每 3 个月查一次，稳定后也要每 6 个月一次。不用空腹，随时能抽。
    source: general-medicine
    examples:
      fires: [糖化一年没查了 要紧不]
      silent: [糖化是什么]
