# Why people get diabetes, and how to prevent it.
rules:
  - id: basics.cause.gestational
    title: 怀孕为什么血糖高
    when: [提到 问糖尿病病因, 有 谈的是孕期血糖]
    unless: [有 问到别的具体事]
    overrides: [basics.cause.type1, basics.cause.unexpected, basics.cause]
    act: Explanation
    then:
      verdict: 胎盘分泌的激素会抵抗胰岛素，越到孕中晚期越明显，胰岛跟不上，血糖就高了，不是您做错了什么。
      reason: 年龄偏大、孕前超重、有家族史或多囊卵巢的人更容易发生。
    source: general-medicine
    examples:
      fires: [妊娠糖尿病是咋得的, 孕妇为啥会得糖尿病]
      silent: [糖尿病是咋得的]

  - id: basics.cause.type1
    title: 1型的病因
    when: [提到 问糖尿病病因]
    any: [有 谈的是1型, 有 谈的是孩子]
    unless: [有 问到别的具体事]
    overrides: [basics.cause.unexpected, basics.cause]
    act: Explanation
    then:
      verdict: 1 型和孩子的糖尿病，多是免疫系统误伤了胰岛，和遗传易感、病毒感染等有关，不是吃糖或照顾不周造成的。
      reason: 明显超重的孩子也可能是 2 型，需要医生分型。
    source: general-medicine
    examples:
      fires: [一型糖尿病是咋得的, 小孩为啥会得糖尿病]
      silent: [糖尿病是咋得的]

  - id: basics.cause.unexpected
    title: 不胖也不吃糖为什么会得
    when: [提到 问糖尿病病因, 提到 体瘦因素、不爱吃甜]
    unless: [有 问到糖尿病以外的病]
    overrides: ["food.ask.*", basics.cause]
    act: Explanation
    then:
      verdict: 不胖、不吃甜也会得糖尿病：遗传、胰岛功能偏弱、内脏脂肪多和年龄都有关，不是您做错了什么。
      next_step: 偏瘦的人确诊后，最好查 C 肽和胰岛抗体，排除 1 型。
    source: general-medicine
    examples:
      fires: [我这么瘦为啥会得糖尿病, 从来不吃糖，咋就得了糖尿病]
      silent: [糖尿病是咋得的]

  - id: basics.cause
    title: 糖尿病的病因
    when: [提到 问糖尿病病因, 有 单问糖尿病]
    act: Explanation
    then:
      verdict: 糖尿病是胰岛素不够用或不好用造成的。最常见的 2 型是遗传加上超重、少动、吃得过多和年龄增长；1 型是免疫系统破坏了胰岛。
    source: cds-2024-unchecked
    examples:
      fires: [糖尿病是咋得的, 我为啥会得糖尿病]
      silent: [糖尿病为啥会脚麻]

  - id: basics.cause.young
    title: 为什么年轻患者越来越多
    when: [问到 年轻化话题, 提到 糖尿病, 问 为什么]
    overrides: ["basics.cause", basics.cause.type1]
    act: Explanation
    then:
      verdict: 年轻人得 2 型的多了，主要是因为超重、久坐、甜饮料和熬夜多了，有家族史的更容易早发；也有一部分是 1 型，需要医生分型。
    source: general-medicine
    examples:
      fires: [糖尿病为啥越来越年轻了]
      silent: [年轻人会得糖尿病吗]

  - id: basics.who
    title: 哪些人容易得
    when: [问到 易患人群 或 只问到 易患人群]
    unless: [有 问到别的具体事]
    act: Explanation
    then:
      verdict: 谁都可能得，但 35 岁以上、超重或肚子大、少动、父母或兄弟姐妹有糖尿病、得过妊娠糖尿病，或有高血压、血脂异常、多囊卵巢的人更容易得。
      next_step: 占一条就去查血糖，正常的每 3 年复查，糖尿病前期每年查。
    source: [cds-2024, cds-2024-unchecked]
    examples:
      fires: [啥样的人容易得糖尿病, 糖尿病高危人群指谁]
      silent: [哪些人容易得痛风]

  - id: basics.risk.factor
    title: 某件事会不会引起糖尿病
    for: {因素: 提到的 患病因素}
    when: [问到 会不会患病 或 只问到 会不会患病]
    unless: [提到 遗传话题]
    overrides: [basics.risk.other]
    act: Explanation
    then:
      verdict: "{{ 因素.与患病的关系 }}"
    source: general-medicine
    examples:
      fires: [老熬夜会不会得糖尿病, 瘦子也会得糖尿病吗, 糖尿病是吃糖吃出来的吗]
      silent: [糖尿病能熬夜吗]

  - id: basics.risk.food
    title: 吃某样东西会不会得糖尿病
    when: [问到 会不会患病, 提到 食物]
    unless: [提到 患病因素]
    overrides: ["food.*", "diet.*", "habit.*"]
    act: Explanation
    then:
      verdict: 单吃哪一样东西不会直接得糖尿病，要紧的是长期的总量和体重。
      reason: 常喝含糖饮料、甜食和油腻吃得多、人发胖，风险才明显升高；适量的水果、薯类和杂粮不用担心。
    source: general-medicine
    examples:
      fires: [天天吃苹果会得糖尿病吗, 米饭吃多了容易得糖尿病吗]
      silent: [糖尿病能吃苹果吗]

  - id: basics.risk.other
    title: 没有资料的患病因素
    when: [问到 会不会患病]
    unless: [有 问到糖尿病以外的病, 提到 药物、食物、糖尿病前期、高血糖、怀孕、检查, 问到 症状、遗传话题]
    fallback: general
    status: unknown
    act: Explanation
    then:
      verdict: 这一点会不会引起糖尿病，我没有可靠的资料，回答不了。
      reason: 公认的因素是家族史、超重、少动、年龄增长，以及胰腺疾病和长期用激素；担心就查空腹血糖和糖化。
    source: general-medicine
    examples:
      fires: [用微波炉会得糖尿病吗, 左撇子容易得糖尿病吗]
      silent: [老熬夜会不会得糖尿病]

  - id: basics.prevent.gestational
    title: 预防妊娠糖尿病
    when: [提到 问预防糖尿病, 有 谈的是孕期血糖]
    unless: [有 问到别的具体事]
    overrides: [basics.prevent]
    act: Advice
    then:
      verdict: 孕前把体重减到正常，孕期按产科给的范围增重，少喝甜饮料和果汁，饭后散步，可以降低风险，但不能完全避免。
      next_step: 24～28 周照常做糖耐量试验。
    source: [cds-2024, general-medicine]
    examples:
      fires: [妊娠糖尿病咋预防, 怎么避免得妊糖]
      silent: [糖尿病咋预防]

  - id: basics.prevent.type1
    title: 1型能不能预防
    when: [提到 问预防糖尿病, 有 单问糖尿病, 提到 1型糖尿病]
    unless: [提到 2型糖尿病]
    overrides: [basics.prevent, basics.prevent.gestational]
    act: Explanation
    then:
      verdict: 1 型是自身免疫引起的，目前还没有可靠的预防办法，少吃糖也防不了；不过即使父母有，绝大多数孩子也不会得。
      next_step: 能做的是早发现：出现口渴、尿多、变瘦，当天就查血糖。
    source: general-medicine
    examples:
      fires: [一型糖尿病咋预防]
      silent: [二型糖尿病咋预防]

  - id: basics.prevent
    title: 预防糖尿病
    when: [提到 问预防糖尿病, 有 单问糖尿病 或 问到 会不会患病、问怎么吃]
    act: Advice
    then:
      verdict: 2 型多数可以预防或推迟：超重的减掉 5% 以上体重，每周运动至少 150 分钟，不喝含糖饮料，主食一半换成全谷杂豆，不吸烟、少熬夜。
      reason: 没有哪种食物或保健品能单独防住，1 型目前还难以预防。
    source: [cds-2024, general-medicine]
    examples:
      fires: [吃点啥能预防糖尿病, 糖尿病咋预防, 怎样避免患上糖尿病]
      silent: [糖尿病足咋预防]

  - id: basics.risk.illness
    title: 别的病会不会引起糖尿病
    for: {病: 问到的 疾病}
    when: [问到 会不会患病, 已知 病.致糖说明]
    unless: [提到 患病因素]
    act: Explanation
    then:
      verdict: "{{ 病.致糖说明 }}。"
      next_step: 定期查空腹血糖和糖化血红蛋白，就能早发现。
    source: general-medicine
    examples:
      fires: [{turns: 得了肾炎容易得糖尿病不, says: 激素}]
      silent: [糖尿病容易得肾炎不]

  - id: basics.risk.illness_unlisted
    title: 别的病会不会引起糖尿病，没有资料
    for: {病: 问到的 疾病}
    when: [问到 会不会患病, 已知 病.与糖尿病的关系, 未知 病.致糖说明]
    unless: [提到 患病因素]
    fallback: general
    act: Explanation
    then:
      verdict: "{{ 病.名称 }}不在糖尿病的常见病因里。常见的是家族史、超重、少动，以及胰腺疾病和长期用激素。"
      next_step: 担心的话，查空腹血糖和糖化血红蛋白。
    source: general-medicine
    examples:
      fires: [痔疮会不会导致糖尿病]
      silent: [糖尿病会不会导致痔疮]

  - id: lore.steroid
    title: 激素引起的糖尿病
    when: 提到 激素引起的糖尿病
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 激素引起的高血糖常在午后和晚上明显，减量、停药后不少人能恢复，也有人会留下糖尿病。
      next_step: 激素不能自己停；用药期间测餐后血糖，停药后再复查，降糖药请医生跟着调。
    source: general-medicine
    examples:
      fires: [激素引起的糖尿病以后能好不]
      silent: [糖尿病是啥病]

  - id: lore.waist
    title: 腰粗的风险
    when: 提到 腰粗的风险
    overrides: [basics.*, illness.*, symptom.watch]
    act: Explanation
    then:
      verdict: 肚子大说明内脏脂肪多，会加重胰岛素抵抗，即使体重正常也更容易得 2 型糖尿病。
      next_step: 腰围男性控制在 90 厘米、女性 85 厘米以下；少喝甜饮料和酒，每周运动 150 分钟，每年查血糖。
    source: general-medicine
    examples:
      fires: [有啤酒肚是不是容易得糖尿病]
      silent: [糖尿病是啥病]

  - id: lore.sweet_cause
    title: 吃糖与患病
    when: 提到 吃糖与患病
    fallback: general
    act: Explanation
    then:
      verdict: 糖尿病不是单靠吃糖吃出来的，是遗传加上肥胖、活动少等，造成胰岛素抵抗或分泌不足；但常喝甜饮料会增加体重和风险。
      next_step: 少喝甜饮料，管住体重，多活动。
    source: general-medicine
    examples:
      fires: [这病是糖吃多了闹的吧]
      silent: [糖尿病是啥病]

  - id: basics.named.prevalence
    title: 患病多不多
    when: 提到 患病多不多
    answers: [提问]
    act: Explanation
    then:
      verdict: 我国成年人大约每 8～9 人就有 1 人患糖尿病，总数超过 1 亿，九成以上是 2 型；男性略多于女性，年纪越大越多见。
    source: general-medicine
    examples:
      fires: [全国有多少糖尿病人]
      silent: [糖尿病是啥病]

  - id: basics.named.affluence
    title: 富贵病
    when: 提到 富贵病话题
    answers: [是什么, 为什么]
    overrides: [basics.what]
    act: Explanation
    then:
      verdict: 2 型糖尿病和吃得多、动得少有关，所以被叫作“富贵病”，但遗传和年龄也很重要，吃得简朴的人一样会得，1 型更和贫富无关。
    source: general-medicine
    examples:
      fires: [糖尿病算富贵病不]
      silent: [糖尿病是啥病]

  - id: basics.named.immune
    title: 是不是免疫病
    when: 提到 是不是免疫病
    answers: [是什么]
    overrides: [basics.what*]
    act: Explanation
    then:
      verdict: 1 型糖尿病多数是自身免疫病，免疫系统破坏了胰岛细胞；2 型不是，它是胰岛素抵抗加分泌不足的代谢病。
    source: general-medicine
    examples:
      fires: [糖尿病属于自身免疫性疾病吗]
      silent: [糖尿病是啥病]

  - id: basics.cause.why_me
    title: 怎么偏偏是我得了
    when: 提到 问为何得病
    unless: [提到 问糖尿病病因, 有 问到糖尿病以外的病, 有 谈的是1型, 有 谈的是孕期血糖]
    overrides: [symptom.general, symptom.examine, symptom.watch]
    act: Explanation
    then:
      verdict: 糖尿病不是单靠吃糖吃出来的，不爱甜食、不胖的人也会得。
      reason: 它是遗传加上年龄、腹部肥胖、活动少等，造成胰岛素抵抗或分泌不足；偏瘦又起病急的，要请医生查查是不是 1 型。
    source: general-medicine
    examples:
      fires: [平时挺注意的 咋就摊上这病了, 我又不胖 怎么也会得]
      silent: [这病能治好吗]

  - id: basics.why.fat
    title: 胖为何招糖尿病
    when: [提到 胖为何招糖尿病]
    overrides: [basics.cause, basics.risk.*]
    act: Explanation
    then:
      verdict: 脂肪多，尤其是肚子和肝里的脂肪，会造成胰岛素抵抗；胰岛长期超负荷，跟不上了血糖就升高。
      next_step: 减掉 5%～10% 的体重就能明显改善。
    source: general-medicine
    examples:
      fires: [胖子为啥容易得糖尿病]
      silent: [我算胖吗]

  - id: basics.why.pancreatitis
    title: 胰腺病后的糖尿病
    when: [提到 胰腺病后的糖尿病]
    overrides: [basics.types, basics.which_type, basics.secondary]
    act: Explanation
    then:
      verdict: 胰腺炎或胰腺手术后得的多是胰源性糖尿病（3c 型），属于特殊类型，是胰岛被破坏所致。
      next_step: 常需要胰岛素，也容易低血糖；请内分泌科查 C 肽分型，并且戒酒。
    source: general-medicine
    examples:
      fires: [胰腺炎后的糖尿病算哪一型]
      silent: [糖尿病有哪几型]
