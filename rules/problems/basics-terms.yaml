# Terms and mechanisms that people ask to have explained.
rules:
  - id: lore.no_warning
    title: 为何低血糖没感觉
    when: 提到 为何低血糖没感觉
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 反复低血糖、病程长或自主神经受损，心慌、出汗这些警报会变迟钝，叫无症状低血糖，可能直接昏迷。
      next_step: 要勤测或戴动态血糖仪，请医生放宽目标；几周不再低血糖，感觉常能部分恢复。
    source: general-medicine
    examples:
      fires: [为啥有人低血糖一点感觉没有]
      silent: [糖尿病是啥病]
  - id: lore.low_worse
    title: 低血糖为何更急
    when: 提到 低血糖为何更急
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 高血糖的损害多按年算，严重低血糖几十分钟就能出事：大脑缺糖会昏迷、摔倒，还会诱发心律失常和心梗。
      next_step: 随身带糖，低于 {{ 低血糖界值 }} 就吃 15 克，15 分钟后再测。
    source: general-medicine
    examples:
      fires: [为啥说低血糖比高血糖可怕]
      silent: [糖尿病是啥病]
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
  - id: lore.sexes
    title: 遗传分不分男女
    when: 提到 遗传分不分男女
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 糖尿病有遗传倾向，不分男女，也没有隔代的规律；家里有人得，风险更高，但不是一定会得。
      next_step: 管住体重、多运动、少喝甜饮料能预防或推迟，每年查一次血糖。
    source: general-medicine
    examples:
      fires: [糖尿病是传男不传女吗]
      silent: [糖尿病是啥病]
  - id: lore.big_baby
    title: 生过巨大儿
    when: 提到 生过巨大儿
    unless: 问到 食物、药物
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 生过 8 斤以上的巨大儿或得过妊娠糖尿病，以后得 2 型的风险更高，但不是一定会得。
      next_step: 控制体重、坚持运动，每 1～3 年查一次血糖或糖耐量。
    source: general-medicine
    examples:
      fires: [生过巨大儿的人容易得糖尿病吗]
      silent: [糖尿病是啥病]
  - id: lore.gestational_blame
    title: 妊娠糖尿病怪谁
    when: 提到 妊娠糖尿病怪谁
    overrides: [basics.*, illness.*, food.*]
    act: Explanation
    then:
      verdict: 妊娠糖尿病主要是胎盘激素造成胰岛素抵抗，加上遗传、年龄和体重，不是单靠吃出来的，不必自责。
      next_step: 多数靠少量多餐、饭后散步就能达标；水果限量，别饿着。
    source: general-medicine
    examples:
      fires: [妊娠糖尿病是我吃出来的吗]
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
  - id: lore.islet_back
    title: 胰岛能否养回
    when: 提到 胰岛能否养回
    overrides: [basics.*, illness.*, lab.*]
    act: Explanation
    then:
      verdict: 早期 2 型把血糖降下来、减重后，胰岛功能能恢复一部分；已经坏掉的细胞长不回来，1 型也不能恢复。
      next_step: 尽早达标就是保护它，号称修复胰岛的产品别信。
    source: general-medicine
    examples:
      fires: [胰岛还能养好不]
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
  - id: lore.pre_illness
    title: 前期算不算病
    when: 提到 前期算不算病
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 糖尿病前期还不是糖尿病，是血糖高于正常的警告；不管它容易进展，管好了不少人能恢复正常。
      next_step: 超重的减重 5%～10%，每周运动 150 分钟，每年复查血糖。
    source: general-medicine
    examples:
      fires: [糖前期算不算病]
      silent: [糖尿病是啥病]
  - id: lore.silent_eye
    title: 眼病早期没感觉
    when: 提到 眼病早期没感觉
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 糖尿病眼底病变早期多半没有感觉，视力好也不代表没事；等看不清、飘黑影时往往已不轻。
      next_step: 2 型确诊时就到眼科散瞳查眼底，以后每 1～2 年一次，有病变要更勤。
    source: general-medicine
    examples:
      fires: [糖网刚开始有感觉吗]
      silent: [糖尿病是啥病]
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
  - id: lore.skin_sign
    title: 只说了皮肤上长的东西
    for: {病: 提到的 黄色瘤、皮赘}
    when: 患有 病
    unless: 问 提问
    fallback: general
    act: Explanation
    then:
      verdict: "{{ 病.与糖尿病的关系 }}。"
      next_step: "{{ 病.对策 }}。"
    source: general-medicine
    examples:
      fires: [腋下长了不少小肉粒]
      silent: [糖尿病是啥病]
