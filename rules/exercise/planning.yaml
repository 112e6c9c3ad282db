# Getting started, and how much and how hard to exercise.
rules:
  - id: exercise.daily.start
    title: 很久不运动的人怎么开始
    when: 提到 刚开始运动
    unless: [提到 低血糖, 有 怀孕]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 从饭后散步 10 分钟开始，循序渐进，每周加 5 分钟，慢慢到每次 30 分钟、每周 5 天。
      next_step: 穿软底鞋、带上糖；有心脏、眼底或脚的毛病，先请医生评估。
    source: general-medicine
    examples: {fires: [多年没锻炼过，咋起步], silent: [跑步好不好]}

  - id: exercise.daily.both
    title: 只做有氧够不够
    when: 提到 有氧加力量
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 走路、跑步很好，再加上力量练习更好：肌肉多了，更能消耗血糖。
      next_step: 每周有氧 150 分钟，另练 2～3 次弹力带、哑铃或靠墙蹲，隔天做，别憋气。
    source: general-medicine
    examples: {fires: [光散步够吗], silent: [跑步好不好]}

  - id: exercise.daily.heart_rate
    title: 运动时的心率
    when: 提到 运动心率话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*, exercise.general.intensity]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 中等强度就够：能说话但唱不了歌，心率大致在“170 减年龄”以内，超了就放慢。
      next_step: 吃着减慢心率的药时以感觉为准；胸闷、头晕要马上停下就医。
    source: general-medicine
    examples: {fires: [跑步心率多少合适], silent: [跑步好不好]}

  - id: exercise.daily.check_first
    title: 开始运动前要不要检查
    when: 提到 练前体检
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    overrides: [exercise.general.*, exercise.activity.*]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 只是散步一般可以直接开始；年纪大、病程长或要练得更猛，先请医生评估。
      next_step: 主要查心电图、血压、眼底、尿蛋白和脚。
    source: general-medicine
    examples: {fires: [锻炼前用不用体检], silent: [跑步好不好]}

  - id: exercise.topic.warm_up
    title: 热身和放松
    when: 提到 运动热身
    unless: [提到 症状]
    overrides: [exercise.general.*]
    act: Advice
    then:
      verdict: 运动前要热身 5～10 分钟，慢走、活动关节，免得拉伤，也让心脏有个适应。
      next_step: 练完别猛地停下，再慢走、拉伸 5～10 分钟，回家看看脚。
    source: general-medicine
    examples:
      fires: [跑步前用不用热身]
      silent: [跑步好不好]

  - id: exercise.topic.strength_in_age
    title: 年纪大了要不要练力量
    when: 提到 老来练力量
    unless: [提到 症状, 有 身体不宜运动, 有过 增殖期视网膜病变]
    overrides: [exercise.general.*, exercise.activity.*]
    act: Advice
    then:
      verdict: 要练：肌肉是消耗血糖的主力，年纪越大掉得越快，练力量还能防跌倒。
      next_step: 每周 2～3 次，隔天做弹力带、扶椅起坐或踮脚，别憋气；心脏、眼底有病先问医生。
    source: general-medicine
    examples:
      fires: [这把年纪还要练肌肉吗]
      silent: [肌肉酸]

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

  - id: basics.named.sitting
    title: 久坐为什么容易得
    when: 提到 久坐为何致病
    overrides: [basics.cause*, basics.risk.*]
    act: Explanation
    then:
      verdict: 坐得多、动得少，肌肉用掉的糖少，脂肪容易堆积，胰岛素抵抗就加重。每坐半小时起来动一动，每周运动至少 150 分钟。
    source: general-medicine
    examples:
      fires: [宅男为啥容易得糖尿病]
      silent: [糖尿病是啥病]
