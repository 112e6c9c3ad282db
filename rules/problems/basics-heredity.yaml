# Diabetes in the family, and who should be screened.
rules:
  - id: basics.heredity.type1
    title: 1型会不会遗传
    when: [问到 遗传话题 或 只问到 遗传话题, 有 谈的是1型]
    unless: [有 问到别的具体事, 提到 2型糖尿病]
    overrides: [basics.heredity]
    act: Explanation
    then:
      verdict: 1 型有遗传倾向，但比 2 型弱：父母一方是 1 型，孩子得病的机会大约只有百分之几，绝大多数孩子不会得。
      next_step: 孩子出现口渴、尿多、变瘦时及时查血糖就好。
    source: general-medicine
    examples:
      fires: [一型会传给下一代不, 1型遗传的几率大吗]
      silent: [二型遗传吗]

  - id: basics.heredity
    title: 会不会遗传
    when: [问到 遗传话题 或 只问到 遗传话题]
    unless: [问到 症状、食物, 有 问到糖尿病以外的病 且 并非 问到 糖尿病, 已知 生词 且 并非 提到 糖尿病]
    overrides: ["basics.risk.*"]
    act: Explanation
    then:
      verdict: 糖尿病有遗传倾向，2 型更明显，但遗传的是容易得病的体质，不是一定会得，儿子女儿都一样。
      reason: 父母一方有，子女风险就比别人高，双方都有更高。
      next_step: 子女保持体重、多运动、少喝甜饮料，成年后定期查血糖，能明显降低风险。
    source: general-medicine
    examples:
      fires: [这病会不会遗传给孩子, 我爸有糖尿病，我以后也会得吗]
      silent: [高血压遗传吗]

  - id: basics.contagion
    title: 会不会传染
    when: [问到 传染话题 或 只问到 传染话题]
    unless: [有 问到糖尿病以外的病, 问到 症状, 已知 生词 且 并非 提到 糖尿病]
    overrides: ["habit.*", "food.*"]
    act: Explanation
    then:
      verdict: 糖尿病不传染，一起吃饭、接触、同房和血液都不会传给别人。
      reason: 一家人都得，是因为遗传和生活习惯相近。采血针和胰岛素笔别共用，那是为了防别的感染。
    source: general-medicine
    examples:
      fires: [糖尿病会不会传染, 和糖友共用碗筷传染不]
      silent: [感冒传染吗]

  - id: basics.heredity.complication
    title: 并发症遗不遗传
    for: {病: 问到的 并发症}
    when: [问到 遗传话题]
    overrides: [illness.link, basics.heredity]
    act: Explanation
    then:
      verdict: "{{ 病.名称 }}不会直接遗传，主要是血糖长期偏高造成的；会遗传的是容易得糖尿病的体质。"
      next_step: 子女保持体重、多运动，成年后定期查血糖。
    source: general-medicine
    examples:
      fires: [糖网遗传不]
      silent: [糖尿病遗传不]

  - id: lore.spouse
    title: 两口子都得
    when: 提到 两口子都得
    unless: 问到 食物、药物、运动项目
    fallback: general
    act: Explanation
    then:
      verdict: 糖尿病不传染，夫妻都得多是因为吃得一样、动得一样少，加上年龄。
      next_step: 一起少油少甜、饭后散步；子女风险较高，要管体重、定期查血糖。
    source: general-medicine
    examples:
      fires: [老两口都得了这病，邪门不]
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

  - id: basics.doubt.parents_blame
    title: 孩子得1型怪不怪家长
    when: [提到 孩子得1型怪不怪家长]
    overrides: [basics.cause*, basics.risk.*]
    act: Explanation
    then:
      verdict: 不是您的错：1 型是自身免疫破坏了胰岛，和遗传、环境因素有关，不是吃糖或喂养造成的，目前也难以预防。
      next_step: 用好胰岛素，孩子能正常上学、长大。
    source: general-medicine
    examples:
      fires: [闺女查出1型 是不是怪我]
      silent: [1型是什么]

  - id: basics.doubt.no_family
    title: 家里没人得
    when: [提到 家里没人得]
    fallback: general
    act: Explanation
    then:
      verdict: 没有家族史也会得：遗传只是一部分，年龄、腹部肥胖、活动少和饮食都会造成胰岛素抵抗；长辈也可能有而没查出来。
    source: general-medicine
    examples:
      fires: [祖上没人得 为啥我会有]
      silent: [家里有人得怎么办]

  - id: basics.screen_family
    title: 家里有人得，自己要不要查
    when: 提到 问该不该筛查
    act: Explanation
    then:
      verdict: 该查：父母或兄弟姐妹有糖尿病，就属于高危人群。
      next_step: 去医院抽血查空腹血糖和糖化血红蛋白，必要时做糖耐量；正常的每 3 年筛查一次，糖尿病前期每年一次。
    source: cds-2024-unchecked
    examples:
      fires: [我爸有糖尿病 我要不要也去查查]
      silent: [我爸有糖尿病 能吃西瓜吗]

  - id: basics.why.who_screens
    title: 哪些人该筛查
    when: [提到 哪些人该筛查]
    fallback: general
    act: Explanation
    then:
      verdict: 35 岁以上、超重或肚子大、父母或兄弟姐妹有糖尿病、有高血压或血脂异常、得过妊娠糖尿病的人，都该筛查。
      next_step: 查空腹血糖、糖化或糖耐量；正常的每 3 年复查，糖尿病前期每年查。
    source: cds-2024-unchecked
    examples:
      fires: [哪些人需要筛查]
      silent: [眼底多久筛查]
