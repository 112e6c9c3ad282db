# Exercise in general, and what suits whom.
rules:
  - id: exercise.general.how
    title: 该怎么运动、做什么运动
    for: {项目: 问到的 运动锻炼}
    when: 问 方法、哪些、注意事项
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 运动首选快走、骑车、游泳这类有氧运动，每周再加 2～3 次弹力带或哑铃。
      reason: 每周至少 150 分钟中等强度运动，比如每次 30 分钟、每周 5 天，别连着停两天以上。
      next_step: 饭后 1 小时左右开始，先热身 5～10 分钟，穿合脚的鞋，带上糖。
    source: [cds-2024, general-medicine]
    examples:
      fires: [糖尿病适合做啥运动, 血糖高该怎么锻炼]
      silent: [运动后能吃水果吗]

  - id: exercise.general.helps
    title: 运动有没有用、能不能运动
    for: {项目: 问到的 运动锻炼}
    when: 问 能否、要不要、有无效果、有无影响
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 运动对降糖很有用，血糖平稳就可以练：肌肉会直接消耗血糖，胰岛素敏感性也会提高，对血压、血脂和体重都有好处。
      reason: 每周至少 150 分钟中等强度运动，比如每次 30 分钟、每周 5 天，别连着停两天以上。
    source: [cds-2024, general-medicine]
    examples:
      fires: [锻炼能降血糖吗, 得了糖尿病还可以健身不]
      silent: [游泳能降糖吗]

  - id: exercise.general.when
    title: 什么时候运动
    for: {项目: 问到的 运动锻炼}
    when: 问 何时
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 饭后 1 小时左右开始运动最好，这时血糖正高，也不容易低血糖。
      next_step: 每次 30 分钟左右；只能饭前练的话，先吃 10～30 克碳水，比如一片面包。
    source: [cds-2024, general-medicine]
    examples:
      fires: [啥时候锻炼最好]
      silent: [运动能降糖吗]

  - id: exercise.general.amount
    title: 运动多久、多勤
    for: {项目: 问到的 运动锻炼}
    when: 问 多久、多少
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: 每周至少 150 分钟中等强度运动，比如每次 30 分钟、每周 5 天，别连着停两天以上。
      next_step: 饭后 1 小时左右开始，一天练一次或分成 2～3 次都行，每周再加 2～3 次力量练习。
    source: [cds-2024, general-medicine]
    examples:
      fires: [一天要锻炼多长时间]
      silent: [啥时候锻炼最好]

  - id: exercise.suits
    title: 孕妇、孩子、老人和膝脚不好的人做什么运动
    for: {项目: 问到的 运动锻炼}
    when: [问 能否、方法、哪些、注意事项, 已知 适合的运动]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: "{{ 适合的运动 }}"
    source: [cds-2024, general-medicine]
    examples:
      fires:
        - {turns: 关节不好能做哪些运动, says: 游泳}
        - {turns: 我72岁了，适合啥运动, says: 太极拳}
        - {turns: 孕妇血糖高做什么运动好, says: 孕期适合}
        - {turns: 小孩有糖尿病能运动吗, says: 体育课}
      silent: [适合做啥运动]

cards:
  - id: exercise.general.plan
    question: 运动疗法有哪些原则
    wordings: [糖尿病 运动疗法, 运动治疗的基本原则是什么, 给我开个运动处方, 帮我定一个锻炼计划, 糖友的运动方案怎么制定,
      运动疗法是怎么回事, 科学锻炼有哪些规则, 血糖高的人运动要遵循什么, 糖尿病运动指南, 二型糖尿病的运动治疗方案,
      糖尿病与体育锻炼, 用运动来治疗该怎么安排, 运动治疗的要点和目的, 怎样才能把锻炼坚持下去]
    not: [糖尿病的饮食原则, 糖尿病有哪些治疗方法]
    say: 运动治疗是为了降血糖、控体重、护心血管，原则是量力而行、循序渐进、定时坚持。每周至少 150 分钟快走、骑车这类中等强度运动，再加 2～3 次力量练习；饭后 1 小时左右开始，先热身，带上糖。有心脏、眼底、肾或脚的毛病，先请医生评估。
    cases:
      - {when: 已知 适合的运动, say: "运动要量力而行、循序渐进。{{ 适合的运动 }}"}
    act: Advice
    involves: [鼓励运动]
    source: [cds-2024, general-medicine]

  - id: exercise.general.intensity
    question: 运动强度多大合适
    wordings: [锻炼多大强度合适, 运动一定要出汗吗, 是不是练得越累效果越好, 汗出得越多越降糖吗, 糖尿病运动量怎么把握,
      走多快才算有效果, 糖友锻炼到什么程度算适度, 什么叫中等强度运动, 怎么判断运动过量了, 不出汗的锻炼管用不,
      血糖高的人运动量大一点好还是小一点好, 天天爬山算不算运动过度, 跑步机速度调到多少合适, 糖尿病能做大运动量的锻炼吗,
      是不是只能做低强度的活动]
    not: [一天要锻炼多长时间, 不运动也总出汗是怎么回事]
    say: 运动以中等强度最合适：心跳加快、微微出汗，还能说话但唱不了歌，每次 30 分钟左右。不是越累、汗越多越好，练得太猛血糖反而可能升高，还容易脱水、受伤。第二天仍很累就是过量了；胸闷、头晕要马上停。
    act: Advice
    involves: [鼓励运动]
    source: [cds-2024, general-medicine]

  - id: exercise.daily.heart_rate
    question: 运动时心率多少合适
    wordings: [跑步心率多少合适, 锻炼时心跳控制在多少, 糖尿病运动的适宜心率, 快走时脉搏多少算达标, 运动心率怎么算,
      糖友运动心率上限, 锻炼时心跳一百三要不要慢下来, 运动靶心率是多少, 血糖高的人健身心率别超过多少, 170减年龄是什么意思,
      运动完脉搏多少为宜, 骑车时心率多快合适]
    not: [安静时心跳快是什么原因, 糖尿病人血压控制在多少]
    say: 运动时心率大致在“170 减年龄”以内，感觉是能说话但唱不了歌，超了就放慢。吃着减慢心率的药时以感觉为准；胸闷、头晕要马上停下就医。
    act: Advice
    involves: [鼓励运动]
    source: general-medicine

  - id: exercise.general.myths
    question: 运动有哪些常见的误区
    wordings: [锻炼有哪些误区, 糖尿病运动的常见错误, 糖友运动容易犯什么错, 哪些锻炼方式是不对的, 运动降糖的误区,
      血糖高锻炼最忌讳什么, 运动时哪些做法要避免, 糖尿病人锻炼的错误观念, 关于运动有什么误解, 运动疗法 误区, 怎么锻炼反而有害,
      健身控糖别踩哪些坑]
    not: [饮食有哪些误区, 糖尿病适合做啥运动]
    say: 运动常见的误区有：空腹锻炼，容易低血糖；以为越累越好，其实中等强度就够；平时不动、周末猛练；拿家务代替锻炼；运动了就多吃或自己停药；血糖很高、生病时还硬练。
    source: general-medicine

  - id: exercise.general.with_diet
    question: 饮食和运动怎样配合
    wordings: [糖尿病饮食和锻炼怎么安排, 血糖高该怎么吃怎么动, 管住嘴迈开腿具体怎么做, 饮食加运动如何控糖,
      糖友的饮食与运动疗法, 吃饭和运动上要注意些什么, 怎样通过饮食运动降血糖, 运动和饮食怎么搭配, 糖尿病如何控制饮食和加强锻炼,
      饮食运动方面给点建议, 平时吃和练该怎么调整, 控制饮食配合运动的方法]
    not: [光靠饮食运动能不吃药吗, 运动前要不要加餐]
    say: 饮食上三餐定时定量，主食掺些粗粮，多吃蔬菜，少油少盐，不喝甜饮料。运动放在饭后 1 小时左右，快走 30 分钟，每周 5 天，再加 2～3 次力量练习。两样都要长期坚持，在用的药别自己停。
    cases:
      - {when: 有 怀孕, say: 孕期少量多餐，主食要吃够，不喝甜饮料，不要节食；没有产科禁忌的话，饭后散步 20～30 分钟。}
      - {when: 有 是儿童, say: 孩子三餐要吃够、定时定量，戒甜饮料，不要节食；每天活动 60 分钟，运动前后测血糖、带上糖，胰岛素不能停。}
    act: Advice
    involves: [鼓励运动]
    source: [cds-2024, general-medicine]
