# Being prepared: visits, outings, work and living alone.
rules:
  - id: habit.daily.visit
    title: 复诊带什么、问什么
    when: 提到 复诊准备
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 带上最近一两周的血糖记录、正在用的药（或药盒照片）和上次的化验单。
      next_step: 把问题先写好：血糖目标是多少、药要不要调、该查哪些并发症；有过低血糖一定要说。
    source: general-medicine
    examples: {fires: [去复诊该带啥], silent: [能午睡吗]}

  - id: habit.daily.pocket
    title: 出门随身带什么
    when: 提到 随身带什么
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [habit.named, habit.may, habit.how]
    act: Advice
    then:
      verdict: 随身带糖（葡萄糖片或几块糖）和写着病情、用药、家人电话的急救卡，防低血糖。
      next_step: 出去久了再带上药、血糖仪、水和几片饼干。
    source: general-medicine
    examples: {fires: [出门包里得放点什么], silent: [能午睡吗]}

  - id: habit.daily.tell
    title: 要不要告诉身边的人
    when: 提到 告知同事
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 说不说由您定，但最好让一两个常在身边的人知道，万一低血糖有人能帮忙。
      next_step: 告诉他们糖放在哪儿：清醒时给糖，叫不醒就别喂，打 120。
    source: general-medicine
    examples: {fires: [该不该让室友知道这病], silent: [能午睡吗]}

  - id: habit.daily.shift_meals
    title: 倒班时怎么吃
    when: 提到 倒班吃饭
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [habit.named, habit.may, habit.how, diet.menu, diet.what_to_eat]
    act: Advice
    then:
      verdict: 倒班也要定时定量：按醒着的时间排三餐，夜里那顿算进全天总量，选牛奶、鸡蛋、全麦面包。
      next_step: 随身带糖，多测血糖；用药时间请医生按班次安排。
    source: general-medicine
    examples: {fires: [倒班的人三餐咋排], silent: [能午睡吗]}

  - id: habit.daily.alone
    title: 独居要准备什么
    when: 提到 独居准备
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 最要紧的是防低血糖和跌倒：床头、口袋放糖，手机放在手边，装个夜灯。
      next_step: 用分格药盒，和家人约好每天通话，给邻居留把钥匙。
    source: general-medicine
    examples: {fires: [独居要准备些啥], silent: [能午睡吗]}

  - id: habit.remembering
    title: 总是忘记用药
    when: 提到 常忘吃药
    unless: [报告 血糖]
    act: Advice
    then:
      verdict: 用手机闹钟提醒，配一个按星期分格的药盒，把用药和吃饭、刷牙绑在一起。
      next_step: 漏了不要加倍补；还是常漏，请医生看能不能换成次数更少的方案。
    source: general-medicine
    examples:
      fires: [我妈总是记不住吃药，有啥招]
      silent: [今天忘了吃药]
