# What a pregnant woman is told from her own readings and drugs, however she words the question.
thresholds:
  孕期每日碳水下限: {value: 175, unit: g, source: gestational-2024#三（二）营养干预}

facts:
  妊糖产后:
    when: [有 已经分娩, 有 妊娠糖尿病]
    unless: [有 1型糖尿病、2型糖尿病, 已知 孕周]
  孕期读数超标:
    for: {读数: 提到的 血糖}
    when: [有 怀孕, 读数.对照 是 治疗目标, 读数 > 读数.读数上限]
  孕期该考虑胰岛素:
    when: 有 孕期读数超标
    any: [提到 读数持续, 有 已经调过饮食]
    unless: [在用 胰岛素, 有 1型糖尿病]
    source: gestational-2024#三（三）药物治疗
  孕妇不愿开始打针:
    when: [有 怀孕, 提到 不愿开始打针]
    unless: [有 离不开胰岛素、2型糖尿病、断了胰岛素、刚打过针, 已知 胰岛素剂量]
  # The cards answer a question that names its own case and tells nothing else.
  泛泛地问孕期的事:
    when: [提到 怀孕、妊娠糖尿病、哺乳期, 未知 孕周, 未知 胰岛素剂量]
  问胰岛素伤不伤宝宝:
    when: [有 怀孕、哺乳期, 提到 怕伤宝宝, 提到 胰岛素]
    unless: [有 孕期该考虑胰岛素, 问 要不要, 有 泛泛地问孕期的事]
  孕妇问生完以后:
    when: [有 怀孕, 提到 问生完以后]
    unless: 有 泛泛地问孕期的事

tables:
  生完以后的血糖:
    gives: [产后的走向, 产后的复查]
    source: [cds-2024#第十八章 妊娠期高血糖, gestational-2024#三（五）产后随访]
    rows:
      - when: 有 1型糖尿病、2型糖尿病
        then: ['"孕前就有的糖尿病，生完不会消失；胎盘一娩出，胰岛素的需要量会很快下降，容易低血糖"', '"分娩前就和医生定好产后的用量，别自己停；喂奶前加点餐，勤测血糖"']
      - then: ['"妊娠糖尿病多数生完就恢复，胰岛素一般也不再需要，由医生来停；但以后得 2 型糖尿病的风险比别人高"', '"产后 4～12 周做一次糖耐量试验，1 年时再查，之后每 1～3 年一次；母乳喂养、恢复体重能降低风险"']

rules:
  - id: special.pregnancy.insulin_due
    title: 孕期调了饮食运动仍不达标，该考虑胰岛素
    when: 有 孕期该考虑胰岛素
    any: [提到 胰岛素, 问 要不要、怎么办、用什么药, 提到 血糖]
    urgency: see_doctor
    act: Advice
    answers: [要不要, 能否, 怎么办, 用什么药, 是否严重, 有无影响, 后果]
    then:
      verdict: 孕期调整饮食和运动一周后，空腹仍到 {{ 孕期空腹目标上限 }} 或餐后 2 小时仍到 {{ 孕期餐后目标上限 }}，就是产科考虑用胰岛素的时候。
      reason: 胰岛素是孕期首选的药，不通过胎盘，对宝宝安全；血糖一直高才伤宝宝。
      next_step: 这几天就带血糖记录去产科，用不用、用多少由医生定；别靠挨饿把血糖压下去。
    source: [gestational-2024#三（三）药物治疗, cds-2024#第十八章 妊娠期高血糖, kgbot-triage]
    examples:
      fires:
        - {turns: [怀孕28周 妊娠糖尿病, 饮食运动控制两周了 空腹还是5.7到6.0 我要打胰岛素吗], says: ["5.3", 胎盘], never: ["11.1", 不一定]}
        - 妊糖，孕30周，餐后两小时一直7.5左右，怎么办
      silent: [孕28周，空腹5.6, 妊糖，打着胰岛素，空腹一直5.8, 二型，饮食控制两周了，空腹还是7.8]

  - id: special.pregnancy.insulin_unwanted
    title: 孕妇不想用胰岛素
    when: 有 孕妇不愿开始打针
    unless: 有 孕期该考虑胰岛素
    urgency: see_doctor
    act: Advice
    answers: [要不要, 能否, 怎么办]
    then:
      verdict: 有顾虑很正常。妊娠糖尿病多数靠饮食和运动就能达标；调整一周后空腹仍到 {{ 孕期空腹目标上限 }} 或餐后 2 小时仍到 {{ 孕期餐后目标上限 }}，才需要胰岛素。
      reason: 胰岛素是孕期首选的药，不通过胎盘，也不会上瘾；血糖一直高才伤宝宝。
      next_step: 这几天带上血糖记录，把顾虑告诉产科医生；医生已经开了的就照着用，别靠挨饿或自己吃药代替。
    source: [gestational-2024#三（三）药物治疗, general-medicine, kgbot-triage]
    examples:
      fires: [{turns: 怀孕28周 妊娠糖尿病 不想打胰岛素, says: 胎盘, never: 突然停用}, 怀孕30周 医生让打胰岛素 我不敢打胰岛素]
      silent: [{turns: 怀孕28周 我不想打胰岛素了, says: 不要自己停}, {turns: 1型 怀孕了 不想打胰岛素, urgency: act_now}]

  - id: special.pregnancy.insulin_safe
    title: 孕期或哺乳期担心胰岛素伤宝宝
    when: 有 问胰岛素伤不伤宝宝
    act: Explanation
    answers: [提问]
    then:
      verdict: 医生开的胰岛素不伤宝宝：它是孕期和哺乳期首选的降糖药，不通过胎盘，喂奶时也能用，不会上瘾。
      reason: 伤宝宝的是没控制住的高血糖。
      next_step: 按医生定的量用，勤测血糖，按时加餐，手边放糖防低血糖。
    source: [cds-2024#第十八章 妊娠期高血糖, gestational-2024#三（三）药物治疗, general-medicine]
    examples:
      fires: [{turns: [怀孕28周, 医生让睡前打地特胰岛素4个单位 对孩子有没有害], says: 胎盘}]
      silent: [打胰岛素会上瘾吗]

  - id: special.pregnancy.least_carbohydrate
    title: 孕期每天最少要吃的碳水
    when: [有 怀孕, 提到 问最少碳水]
    act: Advice
    answers: [多少, 能否, 要不要, 含量, 正常范围]
    then:
      verdict: 孕期每天的碳水不能少于 {{ 孕期每日碳水下限 }} 克，大约是生重 4 两主食，再加奶、水果和蔬菜里的。
      reason: 吃得太少会饿出酮体，对宝宝不好。
      next_step: 分到三顿正餐和两三次加餐里，睡前那次加餐别省；吃够了血糖就超标的，告诉产科医生，别再减主食。
    source: [gestational-2024#三（二）营养干预, cds-2024#第十八章 妊娠期高血糖, general-medicine]
    examples:
      fires:
        - {turns: [怀孕28周, 医生说是饿的 让正常吃饭 那我一天最少要吃多少碳水], says: ["175", 睡前]}
        - {turns: [怀孕28周, 早上小米粥该换成啥, 那我一天最少要吃多少碳水], never: 小米粥}
        - 妊糖可以不吃主食吗
      silent: [一天最少要吃多少碳水]

  - id: special.pregnancy.afterwards
    title: 孕妇问生完以后会怎样
    when: 有 孕妇问生完以后
    act: Explanation
    answers: [提问]
    then:
      verdict: "{{ 产后的走向 }}。"
      next_step: "{{ 产后的复查 }}。"
    source: kgbot
    examples:
      fires:
        - {turns: [妊糖，孕30周, 睡前打地特胰岛素, 生完能好吗 啥时候复查], says: 4～12 周, never: 地特}
        - {turns: 1型，怀孕30周，生完还要打胰岛素吗, says: 不会消失}
      silent: [生完能好吗]

vetoes:
  孕期该用胰岛素时不讲泛泛的道理:
    when: 有 孕期该考虑胰岛素
    forbids: [drug.insulin_needed, drug.start, drug.may, basics.pregnancy.need_insulin, basics.pregnancy.insulin, basics.pregnancy.care, reading.marked, reading.advice.pregnant]
  胰岛素伤不伤宝宝只说一遍:
    when: 有 问胰岛素伤不伤宝宝
    forbids: [basics.pregnancy.insulin, drug.told]
  生完以后的事只说一遍:
    when: 有 孕妇问生完以后
    forbids: [basics.pregnancy.after, reading.chat.after_birth, basics.pregnancy.monitoring]
