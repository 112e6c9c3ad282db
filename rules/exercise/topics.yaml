# Particular questions about exercise.
rules:
  - id: exercise.topic.fasted
    title: 空腹或清早运动
    when: [提到 空腹运动]
    any: [问 提问, 并非 提到 症状、食物]
    unless: [报告 血糖 且 问 是否正常, 提到 运动后血糖升高]
    involves: [鼓励运动]
    act: AdviceNot
    then:
      verdict: 最好别空腹运动，改到饭后 1 小时左右更稳妥。
      reason: 空腹时运动可能低血糖，有人反而会因清晨的升糖激素而升高。
      next_step: 只能早上练的话，先测血糖、吃点东西（10～30 克碳水，如一片面包），带上糖。
    source: [cds-2024, general-medicine]
    examples:
      fires: [早上空腹跑步好不好, 糖尿病能晨练吗]
      silent: [散步能降糖吗]

  - id: exercise.topic.fasted_on_drugs
    title: 用易致低血糖的药时空腹运动
    when: [提到 空腹运动, 有 在用易致低血糖的药]
    any: [问 提问, 并非 提到 症状、食物]
    overrides: exercise.topic.fasted
    act: AdviceNot
    then:
      verdict: 别空腹运动：您用的药加上空腹运动，很容易低血糖。
      next_step: 改到饭后 1 小时左右；一定要早上练，就先测血糖、吃一片面包再出门，随身带糖。
    source: [cds-2024, general-medicine]
    examples:
      fires: [我打着胰岛素，空着肚子去爬山行吗]
      silent: [空腹跑步好不好]

  - id: exercise.topic.evening
    title: 晚上运动
    when: [提到 晚间运动]
    any: [问 提问, 并非 提到 症状、食物]
    unless: [报告 血糖, 提到 运动后血糖升高]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 晚上可以运动，放在晚饭后 1 小时左右，睡前 1～2 小时结束。
      caution: 运动的降糖作用会持续到夜里，用胰岛素或促泌剂的人睡前要测血糖，偏低就加餐，防夜间低血糖。
    source: [cds-2024, general-medicine]
    examples:
      fires: [睡前运动好不好, 夜跑行吗]
      silent: [散步能降糖吗]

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

  - id: exercise.topic.when_not
    title: 什么情况不能运动
    when: [提到 不宜运动的情况]
    any: [问 提问, 并非 提到 症状、食物]
    act: Advice
    then:
      verdict: 血糖达到 16.7 或低于 {{ 低血糖界值 }}、波动很大、有酮体或正在发烧感染时，先别运动。
      reason: 增殖期眼底病变、严重肾病、不稳定的心脑血管病和脚上有伤，也要先问医生。
      next_step: 运动中胸痛、心慌或喘不上气，马上停下就医。
    source: [cds-2024, general-medicine]
    examples:
      fires: [什么情况下不能运动]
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

  - id: exercise.topic.sitting
    title: 久坐、不爱动
    when: [提到 久坐不动]
    any: [有 在问对血糖的作用, 问到 久坐不动, 并非 问 提问 且 未知 生词]
    unless: [提到 症状、饮食话题, 问 注意事项, 报告 血糖, 问到 食物]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 坐得久、动得少会加重胰岛素抵抗，血糖更难降。
      next_step: 每坐 30 分钟起来动 1～5 分钟，再从饭后走 10 分钟开始，慢慢加到每周 150 分钟。
    source: [cds-2024, general-medicine]
    examples:
      fires: [久坐对血糖有影响吗, 我整天坐着不爱动]
      silent: [散步能降糖吗]

  - id: exercise.topic.no_time
    title: 没时间运动
    when: [提到 没空运动]
    any: [问 提问, 并非 提到 症状、食物]
    unless: [问到 药物]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 零碎时间也算数：三餐后各走 10 分钟，加起来就是 30 分钟。
      next_step: 上下班提前一站下车，每坐半小时起来动几分钟，周末再补一次长一点的。
    source: [cds-2024, general-medicine]
    examples:
      fires: [上班忙没时间锻炼咋办]
      silent: [散步能降糖吗]

  - id: exercise.topic.indoors
    title: 在家怎么运动
    when: [提到 室内运动]
    any: [问 提问, 并非 提到 症状、食物]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 在家可以原地踏步、做操、骑固定单车，再配上弹力带。
      next_step: 饭后 1 小时左右做 20～30 分钟，在家也要穿鞋。
    source: [cds-2024, general-medicine]
    examples:
      fires: [下雨天在家怎么锻炼]
      silent: [散步能降糖吗]

  - id: exercise.topic.weather
    title: 冷天、热天怎么运动
    when: [提到 冷热天运动]
    any: [问 提问, 并非 提到 症状、食物]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 冬天选午后或室内，热身 10 分钟，护好手脚；夏天选早晚凉快时，少量多次喝水。
      next_step: 都放在饭后 1 小时左右，每次 30 分钟，带上糖。
    source: [cds-2024, general-medicine]
    examples:
      fires: [冬天怎么锻炼好]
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

  - id: exercise.topic.every_meal
    title: 是否每餐后都要运动
    when: [提到 餐餐运动]
    any: [问 提问, 并非 提到 症状、食物]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 不必每餐后都运动，每周累计够 150 分钟就行。
      next_step: 哪一餐后血糖最高，就优先放在那一餐后；能每餐后走 10～15 分钟当然更好。
    source: [cds-2024, general-medicine]
    examples:
      fires: [三顿饭后都得运动吗]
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

  - id: exercise.topic.weekend
    title: 只在周末集中运动
    when: [提到 周末集中运动]
    overrides: [exercise.topic.no_time]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 周末练比不练好，但顶不上分开练：运动的降糖作用只能维持一两天，一次练太猛还容易受伤、低血糖。
      next_step: 每周 150 分钟最好分到 3 天以上；平时没空，就三餐后各走 10 分钟。
    source: general-medicine
    examples:
      fires: [就礼拜天集中练一下行吗]
      silent: [周末能去爬山吗]

  - id: exercise.topic.rest_days
    title: 运动能歇几天
    when: [提到 运动间隔, 有 这句在提问]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 可以隔天练，但别连着停两天以上，运动的降糖作用只能维持一两天。
      next_step: 每周至少练 3 天，加起来 150 分钟；歇的那天也在饭后走一走。
    source: general-medicine
    examples:
      fires: [隔天锻炼行吗]
      silent: [每天走多少步]

  - id: exercise.topic.riding
    title: 骑电动车、开车不算运动
    when: 提到 坐车不算运动
    overrides: [habit.may, habit.effect, habit.named]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 骑电动车、开车不算运动，肌肉几乎没出力。
      next_step: 可以换成自行车，或提前停下快走 15 分钟，每周凑够 150 分钟。
    source: general-medicine
    examples:
      fires: [骑电瓶车算锻炼吗]
      silent: [骑自行车算运动吗]

  - id: exercise.topic.diet_only
    title: 只管住嘴、不运动够不够
    when: 提到 只管嘴不动
    unless: 提到 药物
    overrides: exercise.topic.sitting
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 管住嘴很重要，但代替不了运动：不动的话肌肉会变少，胰岛素也更不敏感。
      next_step: 先从晚饭后走 10 分钟开始，习惯了再慢慢加到每天 30 分钟。
    source: general-medicine
    examples:
      fires: [只忌口不锻炼行吗]
      silent: [要忌口吗]
