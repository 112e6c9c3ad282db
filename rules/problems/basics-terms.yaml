# Terms and mechanisms that people ask to have explained.
rules:
  - id: lore.high_signs
    title: 血糖高的反应
    when: 提到 血糖高的反应
    unless: 问到 药物、食物
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 血糖明显高时会口渴、多尿、容易饿、变瘦、乏力，还可能看不清、皮肤痒、伤口难好；轻度升高常常没有感觉。
      next_step: 所以不能凭感觉，要测血糖；出现呕吐、呼吸深快或犯迷糊，马上去急诊。
    source: general-medicine
    examples:
      fires: [血糖高的人有啥反应]
      silent: [糖尿病是啥病]

  - id: lore.mechanism
    title: 糖尿病坏在哪
    when: 提到 糖尿病坏在哪
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 问题出在胰岛素：1 型是胰腺里的胰岛被破坏，几乎不分泌；2 型是身体对胰岛素不敏感（胰岛素抵抗），加上分泌不足，糖就留在血里。
      next_step: 减重、运动能改善抵抗，分泌不够的靠药物或胰岛素补上。
    source: general-medicine
    examples:
      fires: [这病是哪个器官出了问题]
      silent: [糖尿病是啥病]

  - id: lore.threshold
    title: 肾糖阈
    when: 提到 肾糖阈
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 肾糖阈是尿里开始出现糖时的血糖水平，大约 10 mmol/L；老人偏高，孕妇和吃列净类药的人偏低。
      next_step: 所以尿糖不能代替测血糖。
    source: general-medicine
    examples:
      fires: [啥叫肾糖阈]
      silent: [糖尿病是啥病]

  - id: lore.beta
    title: 胰岛细胞是什么
    when: 提到 胰岛细胞是什么
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: β 细胞在胰腺的胰岛里，负责分泌胰岛素。1 型是它被免疫系统破坏，2 型是它长期劳累、功能慢慢下降。
      next_step: 查 C 肽能知道它还剩多少功能。
    source: general-medicine
    examples:
      fires: [贝塔细胞是干啥的]
      silent: [糖尿病是啥病]

  - id: lore.carbs
    title: 碳水是什么
    when: 提到 碳水是什么
    overrides: [basics.*, illness.*, food.*, diet.*]
    act: Explanation
    then:
      verdict: 碳水化合物包括糖、淀粉和膳食纤维。米面、薯类不甜，淀粉消化后照样变成葡萄糖，是影响餐后血糖最大的一类。
      next_step: 不是不能吃，而是每餐定量，一部分换成粗粮杂豆。
    source: general-medicine
    examples:
      fires: [碳水到底是个啥]
      silent: [糖尿病是啥病]

  - id: lore.syndrome
    title: 何为代谢综合征
    when: 提到 何为代谢综合征
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 腰粗、血糖高、血压高、甘油三酯高、高密度脂蛋白低，五项占三项就叫代谢综合征，根子多是胰岛素抵抗，心脑血管病的风险高。
      next_step: 减重、运动、少盐少油，几项要一起管。
    source: general-medicine
    examples:
      fires: [啥叫代谢综合征]
      silent: [糖尿病是啥病]

  - id: lore.liver
    title: 不吃饭血糖从哪来
    when: 提到 不吃饭血糖从哪来
    overrides: [basics.*, illness.*, diet.*, symptom.*]
    act: Explanation
    then:
      verdict: 不吃东西时，肝脏会把存的糖原放出来，还会自己造糖；胰岛素不够或不敏感就压不住它，加上清晨升糖激素增多，空腹血糖就高了。
      next_step: 所以别靠饿来降糖；空腹总高，测一下睡前和凌晨 3 点的血糖，带给医生看。
    source: general-medicine
    examples:
      fires: [夜里空着肚子，血糖是从哪来的]
      silent: [糖尿病是啥病]

  - id: basics.named.toxicity
    title: 高糖毒性
    when: 提到 高糖毒性话题
    answers: [是什么, 为什么, 表现, 怎么办, 问治法]
    act: Explanation
    then:
      verdict: 高糖毒性指血糖长期很高，反过来抑制胰岛分泌、加重胰岛素抵抗；尽早把血糖降下来，胰岛功能常能恢复一部分。
    source: general-medicine
    examples:
      fires: [啥叫高糖毒性]
      silent: [糖尿病是啥病]

  - id: basics.named.memory
    title: 代谢记忆
    when: 提到 代谢记忆话题
    answers: [是什么, 为什么, 表现, 怎么办, 问治法]
    act: Explanation
    then:
      verdict: 代谢记忆指早年血糖控制的好坏，会影响很多年以后的并发症风险。所以越早达标越好，晚开始也仍然有益。
    source: general-medicine
    examples:
      fires: [啥叫代谢记忆]
      silent: [糖尿病是啥病]

  - id: basics.named.name
    title: 病名由来
    when: 提到 病名由来
    answers: [是什么, 为什么]
    overrides: [basics.cure*, basics.what*, basics.treat*, basics.signs*, basics.cause*, basics.serious]
    act: Explanation
    then:
      verdict: 古代医生就发现这种病人尿多、尿有甜味，因此叫糖尿病，中医归在“消渴”里。现在诊断看的是血糖，尿里没糖也可能是糖尿病。
    source: general-medicine
    examples:
      fires: [为啥叫糖尿病]
      silent: [糖尿病是啥病]

  - id: basics.named.mosquito
    title: 招蚊子
    when: 提到 招蚊子话题
    answers: [为什么, 有无影响, 问是否糖尿病所致, 问症状算不算糖尿病]
    act: Explanation
    then:
      verdict: 没有可靠证据说血糖高更招蚊子，蚊子主要循着呼出的二氧化碳、体温和气味找人。被叮了别抓破，以免感染。
    source: general-medicine
    examples:
      fires: [血糖高是不是招蚊子]
      silent: [糖尿病是啥病]

  - id: basics.doubt.muscle
    title: 肌肉和血糖
    when: [提到 肌肉和血糖]
    fallback: general
    act: Explanation
    then:
      verdict: 肌肉是消耗血糖的大户，肌肉多，胰岛素更敏感，血糖更好控制。
      next_step: 每周做 2～3 次力量练习，如弹力带、靠墙蹲，蛋白质吃够。
    source: general-medicine
    examples:
      fires: [肌肉跟血糖有关系吗]
      silent: [肌肉酸疼]

  - id: basics.islet_what
    title: 胰岛是什么
    when: 提到 问胰岛是什么
    act: Explanation
    then:
      verdict: 胰岛是散在胰腺里的小细胞团，胰腺在胃的后面；其中的 β 细胞分泌胰岛素，把血糖降下来。
    source: general-medicine
    examples:
      fires: [胰岛长哪儿]
      silent: [胰岛素是啥]

  - id: basics.glucose_source
    title: 血糖从哪来
    when: 提到 问血糖来源
    act: Explanation
    then:
      verdict: 血糖主要来自米、面等主食，淀粉消化后就是葡萄糖；不吃东西时，肝脏也会往血里放糖。
    source: general-medicine
    examples:
      fires: [血糖是从哪来的]
      silent: [血糖多少正常]

  - id: basics.why.three_more
    title: 三多一少指什么
    when: [提到 三多一少指什么]
    overrides: [symptom.*, basics.signs]
    act: Explanation
    then:
      verdict: “三多一少”是多饮、多尿、多食和体重下降，是血糖明显升高的表现；很多 2 型病人没有这些症状，要靠查血糖发现。
    source: general-medicine
    examples:
      fires: [三多一少指的哪几样]
      silent: [我最近三多一少]
