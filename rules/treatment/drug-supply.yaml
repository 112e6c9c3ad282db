# Getting and keeping a drug: makers, prices, gifts, expiry, two prescribers, running out.
vetoes:
  问别人送的药不是问饮食:
    when: 提到 别人送的药
    forbids: [diet.what_to_eat]

rules:
  - id: drug.chat.gift
    title: 别人送的药
    when: 提到 别人送的药
    unless: 提到 调理品
    overrides: [drug.may, drug.may_other]
    act: AdviceNot
    then:
      verdict: 别人送的药先别吃：可能和在用的药重复或冲突，来路不明的还可能偷加降糖西药，引起低血糖。
      next_step: 把药盒带给医生或药师看过再定，原来的药照常用。
    source: general-medicine
    examples:
      fires: [亲戚寄来几瓶药，能吃吗]
      silent: [亲戚送了两盒茶叶]

  - id: drug.expired
    title: 药过期了
    when: 提到 药物过期
    act: AdviceNot
    then:
      verdict: 过期的药不要再用，效果没有保证，胰岛素尤其容易失效。
      next_step: 尽快配新的，别断药；已经用了的多测几次血糖。
    source: labels
    examples:
      fires: [胰岛素过期一个月还能用吗]
      silent: [牛奶过期了还能喝吗]

  - id: drug.buy
    title: 去哪里买药
    when: 提到 问买药
    unless: [提到 调理品、其他药、问选药, 已知 生词]
    act: Advice
    then:
      verdict: 降糖药和胰岛素都是处方药，凭处方在医院、社区卫生服务中心或正规药店买，认准“国药准字”，别买来路不明的。
    source: general-medicine
    examples:
      fires: [达格列净药店能买到吗]
      silent: [荞麦面哪里买]

  - id: drug.spoiled
    title: 胰岛素看着不对
    when: 提到 胰岛素变样
    overrides: [drug.may, drug.storage]
    act: AdviceNot
    then:
      verdict: 胰岛素有絮状物、结块或变色就不要再用，换一支新的。
      reason: 速效、短效和长效本该清亮；中效和多数预混本来是乳白色，静置会分层，摇匀后应均匀、没有颗粒。
    source: labels
    examples:
      fires: [胰岛素变浑浊了还能打不]
      silent: [尿变浑浊了]

  - id: drug.borrowed
    title: 想照别人的药吃
    when: [提到 想照别人吃, 提到 降糖药、说到药方 或 有 用了泛称]
    overrides: [drug.may, drug.works, drug.switch]
    act: AdviceNot
    then:
      verdict: 别照着别人的药吃：各人的类型、肝肾功能和在用的药不同，对别人合适的，对您可能有风险。
      next_step: 不要自己换药；记下药名，请医生按您的病情评估。
    source: general-medicine
    examples:
      fires: [同事吃欧唐静效果好 我也跟着吃行吗]
      silent: [同事吃燕麦 我也跟着吃行吗]

  - id: drug.dear
    title: 药越贵越好吗
    when: [提到 疑点药越贵越好吗]
    fallback: general
    act: Explanation
    then:
      verdict: 药不是越贵越好，合适最要紧：要看血糖特点、体重、心肾情况和低血糖风险。二甲双胍很便宜，仍是首选的基础药；血糖达标就不必换。
    source: general-medicine
    examples:
      fires: [降糖药是不是越贵越好]
      silent: [米越贵越好吗]

  - id: drug.run_out
    title: 药不够了
    when: [提到 说到药没带够, 提到 提问]
    unless: [提到 其他药、调理品、症状、用药后没吃饭、服药后吐了]
    overrides: [drug.may, drug.works, drug.chat.unanswered]
    act: Explanation
    then:
      verdict: 别断药，停几天血糖就会反弹；也别拿名字相近的药顶替，成分和起效时间可能不同。
      next_step: 带上药盒或处方照片，到就近的医院、社区门诊或互联网医院续方，这几天多测血糖。
    source: general-medicine
    examples:
      fires: [降糖药买不到了怎么办]
      silent: [降糖药在哪里买]

  - id: drug.generic
    title: 集采药和原研药
    when: [提到 问药的厂牌, 提到 说到便宜药, 提到 药物]
    overrides: [care.outside.cost, drug.price, drug.compare_brands, drug.may, drug.works, drug.chat.unanswered]
    act: Explanation
    then:
      verdict: 集采的仿制药通过了一致性评价，成分、剂型和规格相同的，效果和原研药相近，便宜主要是因为带量采购。
      next_step: 换用后一两周多测血糖，变化明显就告诉医生。
    source: general-medicine
    examples:
      fires: [集采的阿卡波糖靠谱吗]
      silent: [阿卡波糖多少钱]

  - id: drug.two_doctors
    title: 两位医生各开了药
    when: [提到 疑点两位医生各开了药]
    fallback: general
    act: Explanation
    then:
      verdict: 别自己把两份药都吃上：名字不同的可能是同一种或同一类，重复吃会低血糖。带上所有药盒，请一位医生或药师核对成一张清单。
    source: general-medicine
    examples:
      fires: [同时看了俩大夫 开的药都吃吗]
      silent: [两个医生说法不一样]

  - id: drug.other_maker
    title: 换了厂家
    when: 提到 问换厂家
    unless: 提到 胰岛素
    overrides: [drug.may, drug.switch]
    act: Explanation
    then:
      verdict: 成分、剂型和规格都一样的，换个厂家一般可以照原来的医嘱用；普通片、缓释片、肠溶片之间不能自己互换。
      next_step: 请药师核对药盒，换后一两周多测几次血糖。
    source: labels
    examples:
      fires: [二甲双胍换了个牌子 能吃吗]
      silent: [二甲双胍能吃吗]
