# What exercise does to glucose, weight, appetite and the need for medicine.
rules:
  - id: exercise.daily.eat_more
    title: 运动了能不能多吃
    when: 提到 练了多吃
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 不能因为运动了就放开吃：快走半小时消耗的热量，还不到一碗米饭。
      next_step: 三餐照常定量；练 1 小时以上或血糖偏低时才需要加餐。
    source: general-medicine
    examples: {fires: [跑了步就能多吃点吧], silent: [跑步好不好]}

  - id: exercise.daily.night_low
    title: 运动量大的当晚
    when: 提到 练后夜间
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*, exercise.topic.lows, exercise.topic.evening]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 运动后十几个小时血糖还会往下走，要防夜间低血糖，用胰岛素或促泌剂的尤其要当心。
      next_step: 睡前测血糖，偏低就加一杯奶或几片饼干，床头放糖。
    source: general-medicine
    examples: {fires: [白天爬了山，夜里要当心啥], silent: [跑步好不好]}

  - id: exercise.daily.sweat
    title: 运动是不是越累越好
    when: 提到 汗多才有效
    unless: [提到 低血糖, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 不是越累、汗越多越好，练得太猛血糖反而可能升高，还容易脱水、受伤。
      next_step: 中等强度就够：微微出汗，能说话但唱不了歌，每次 30 分钟。
    source: general-medicine
    examples: {fires: [是不是练得越累效果越好], silent: [跑步好不好]}

  - id: exercise.daily.hungry
    title: 运动后饿了吃什么
    when: 提到 练完饿
    unless: [提到 低血糖, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*, diet.what_to_eat, diet.snack]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 先测血糖：低于 {{ 低血糖界值 }} 马上吃 15 克糖；不低就喝杯纯牛奶，或吃个鸡蛋、一片全麦面包。
      next_step: 别借机大吃；常常练完就饿，把运动挪到饭后 1 小时。
    source: general-medicine
    examples: {fires: [锻炼完特别饿，能吃啥], silent: [跑步好不好]}

  - id: exercise.topic.dose
    title: 运动那天要不要减药
    when: 提到 运动减药
    unless: [报告 血糖]
    overrides: [exercise.general.*, exercise.activity.*]
    act: Advice
    then:
      verdict: 不要自己减药或停药；用胰岛素、促泌剂的人运动量大时可能要调整，请医生事先定好。
      next_step: 运动前后测血糖，偏低先加餐，随身带糖防低血糖。
    source: general-medicine
    examples:
      fires: [爬山那天药能不能少吃]
      silent: [爬山好不好]

  - id: exercise.topic.same_weight
    title: 运动了体重没降
    when: 提到 练了没瘦
    unless: [提到 症状]
    overrides: [exercise.general.*, exercise.activity.*]
    act: Advice
    then:
      verdict: 不算白练：体重没变，运动照样能提高胰岛素敏感性、帮着降血糖。
      next_step: 继续每周 150 分钟，量量腰围；想减重还得少油、少零食，别练完就加吃。
    source: general-medicine
    examples:
      fires: [走了俩月，一斤没掉]
      silent: [走了半小时]

  - id: exercise.topic.rise
    title: 运动后血糖反而升高
    when: [提到 运动后血糖升高]
    any: [问 提问, 并非 提到 症状、食物]
    overrides: [exercise.topic.fall, exercise.topic.range]
    act: Explanation
    then:
      verdict: 运动后血糖短暂升高很常见，不算白练。
      reason: 强度大或空腹练时，肾上腺素等应激激素会让肝脏放出糖，一般 1～2 小时后回落。
      next_step: 歇 1 小时再测，下次改在饭后、强度放缓；高于 {{ 宜运动血糖上限 }} 先别练，查一下酮体。
    source: [cds-2024, general-medicine]
    examples:
      fires: [跑完步血糖反而高了是咋回事, 运动后血糖升高的原因]
      silent: [散步能降糖吗]

  - id: exercise.topic.fall
    title: 运动后血糖下降
    when: [提到 运动后血糖下降]
    any: [问 提问, 并非 提到 症状、食物]
    act: Explanation
    then:
      verdict: 运动后血糖下降是正常的，肌肉在消耗血糖，作用可持续十几个小时以上。
      next_step: 只要不低于 {{ 低血糖界值 }}、没有心慌手抖就不用担心；常降得太多，就在运动前加餐，并请医生看看用药。
    source: [cds-2024, general-medicine]
    examples:
      fires: [运动后血糖降得很快正常吗]
      silent: [散步能降糖吗]

  - id: exercise.topic.lows
    title: 运动时怎么防低血糖、要不要加餐
    when: [提到 运动防低血糖]
    any: [问 提问, 并非 提到 症状、食物]
    overrides: [exercise.topic.fall, exercise.topic.evening]
    act: Advice
    then:
      verdict: 防运动低血糖，要饭后再练、随身带糖，用胰岛素或促泌剂的人尤其要注意。
      reason: 运动前血糖低于 {{ 宜运动血糖下限 }} 或是空腹，先吃 10～30 克碳水，如一片面包；练 1 小时以上中途再加一次。
      next_step: 心慌、手抖就停下吃 15 克糖；运动后的低血糖可能拖到夜里，睡前再测一次，偏低就加餐。
    source: [cds-2024, general-medicine]
    examples:
      fires: [锻炼的时候怎么防止低血糖, 运动前要不要加餐]
      silent: [散步能降糖吗]

  - id: exercise.topic.range
    title: 血糖多少适合运动
    when: [提到 运动前后测糖]
    any: [问 提问, 并非 提到 症状、食物]
    act: Advice
    then:
      verdict: 血糖在 {{ 宜运动血糖下限 }}～{{ 宜运动血糖上限 }} 适合运动。
      reason: 偏低先吃点东西；再高就先查酮体，到 16.7 或有酮体时不要运动。
      next_step: 用胰岛素或促泌剂的人运动前后都测一次，练完歇 15～30 分钟再测。
    source: [cds-2024, general-medicine]
    examples:
      fires: [血糖多少才能运动, 运动前要测血糖吗]
      silent: [散步能降糖吗]

  - id: exercise.topic.steps
    title: 每天走多少步
    when: [提到 每日步数]
    unless: 提到 运动不见效
    any: [问 提问, 并非 提到 症状、食物]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 每天 6000～10000 步就很好，不必追求更多。
      reason: 速度比步数更要紧，其中最好有 30 分钟是饭后快走。
      next_step: 平时走得少就每周加 500～1000 步，膝盖或脚疼就减量。
    source: general-medicine
    examples:
      fires: [一天走多少步合适, 每天一万步够不够]
      silent: [散步能降糖吗]

  - id: exercise.topic.injection
    title: 打针与运动
    when: [提到 运动与打针]
    any: [问 提问, 并非 提到 症状、食物]
    act: Advice
    then:
      verdict: 运动前别把胰岛素打在要用力的大腿或胳膊上，选腹部。
      reason: 活动的部位吸收快，容易低血糖。
      next_step: 打完餐时胰岛素先吃饭，1 小时左右再运动，带上糖。
    source: [injection-2016, general-medicine]
    examples:
      fires: [跑步前胰岛素打哪里好]
      silent: [散步能降糖吗]

  - id: exercise.topic.instead_of_drugs
    title: 光靠运动行不行
    overrides: basics.lifelong_drugs
    when: [提到 运动代替药]
    any: [问 提问, 并非 提到 症状、食物]
    act: Advice
    then:
      verdict: 运动不能根治糖尿病，但早期、血糖不太高的 2 型，靠饮食、运动和减重有可能达标甚至缓解。
      caution: 已经在用的药别自己停，1 型必须用胰岛素。
      next_step: 认真坚持 3 个月后查糖化，由医生判断要不要用药。
    source: [cds-2024, general-medicine]
    examples:
      fires: [光靠锻炼能不能不吃药]
      silent: [散步能降糖吗]

  - id: exercise.topic.sore
    title: 运动后肌肉酸
    when: [提到 运动后酸痛]
    any: [问 提问, 并非 提到 症状、食物]
    act: Advice
    then:
      verdict: 刚开始练或加了量，肌肉酸一两天很常见。
      next_step: 先减量，练前热身、练后拉伸；关节肿痛、酸痛很重或尿色像浓茶，要去医院。
    source: general-medicine
    examples:
      fires: [锻炼后浑身酸正常吗]
      silent: [散步能降糖吗]

  - id: exercise.topic.no_change
    title: 运动了血糖却没降
    when: 提到 运动不见效
    unless: 提到 运动后血糖升高、药物
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 运动了血糖没降，多半是强度不够，或练完吃得更多了。
      next_step: 放在饭后练，快到微微喘，每周够 150 分钟，同时管住主食；坚持 3 个月仍不达标，请医生调整治疗。
    source: general-medicine
    examples:
      fires: [天天锻炼，血糖还是降不下来]
      silent: [锻炼能降血糖吗]

  - id: lore.exercise_why
    title: 运动为何降糖
    when: 提到 运动为何降糖
    overrides: [basics.*, illness.*, exercise.*]
    act: Explanation
    then:
      verdict: 肌肉收缩时直接消耗血里的葡萄糖，运动后身体对胰岛素也更敏感，效果能持续一两天。
      next_step: 所以要规律：每周 150 分钟，别连着停两天以上。
    source: general-medicine
    examples:
      fires: [走路为啥能降血糖]
      silent: [糖尿病是啥病]

  - id: reading.chat.after_exercise
    title: 运动了血糖反而高
    when: 提到 运动后反高
    fallback: general
    then:
      verdict: 运动后血糖反而高，常见于强度太大或空腹运动，升糖激素让肝脏多放了糖；也可能是运动后吃多了，或夜里低过再反跳。
      next_step: 改成饭后中等强度的运动，运动前后和睡前各测一次，连着几天还高就复诊。
    source: general-medicine
    examples:
      fires: [天天锻炼，空腹反倒高了]
      silent: [锻炼后血糖低了]
