# Two drugs, or a drug and a complaint. The pairs that must not be combined are in rules/danger/.
facts:
  问了两种药:
    for: {甲: 问到的 药物, 乙: 问到的 药物}
    when: [已知 甲.药类, 已知 乙.药类]

rules:
  - id: drug.duplicate
    title: 两种药成分相同或属于同一类
    for: {甲: 问到的 药物, 乙: 涉及的 药物}
    when: [乙 属于 甲.所属药类, 问 同用、能否]
    unless: [甲 属于 乙 且 未知 甲.成分, 乙 属于 甲 且 未知 乙.成分, 乙 属于 甲.不宜同用]
    urgency: see_doctor
    act: Advice
    then:
      verdict: "{{ 甲.原话 }}和{{ 乙.原话 }}含有相同或同一类的成分{% if 甲.成分 %}（{{ 甲.原话 }}含{{ 甲.成分 }}）{% elif 乙.成分 %}（{{ 乙.原话 }}含{{ 乙.成分 }}）{% endif %}，不要自己一起用，重复用药副作用会叠加。"
      next_step: 请带上药盒让医生或药师核对。
    source: labels
    examples:
      fires: [捷诺维和欧唐宁能一起吃吗, 捷诺达跟格华止可以同时吃吗, 安达唐能与欧唐静合用吗, 拜唐苹和倍欣一块吃行不行]
      silent: [捷诺维和格华止能一起吃吗]

  - id: drug.together_care
    title: 两种药同用要留意
    for: {甲: 涉及的 药物, 乙: 涉及的 药物}
    when: [问 同用、能否, 问到 甲 或 问到 乙, 乙 属于 甲.同用留意]
    act: Advice
    then:
      caution: "{{ 甲 }}和{{ 乙 }}同用要当心：{{ 甲.同用说明 }}"
    source: labels
    examples:
      fires: [{turns: 倍他乐克和达美康能一起吃吗, says: 掩盖}, [我吃格列美脲, 能吃左氧氟沙星吗]]
      silent: [络活喜和二甲双胍能一起吃吗]

  - id: drug.together
    title: 两类降糖药能不能合用
    for: {甲: 问到的 降糖药, 乙: 涉及的 降糖药}
    when: [问 同用 或 问 能否 且 问到 乙, 已知 甲.药理, 已知 乙.药理, 问到 乙 或 未知 问了两种药 或 并非 有 问了两种药]
    unless:
      - 乙 属于 甲.不宜同用、甲.所属药类、苯乙双胍
      - 甲 属于 乙.不宜同用、乙.所属药类、苯乙双胍
      - 甲 属于 易致低血糖药 且 乙 属于 易致低血糖药
    act: Advice
    then:
      verdict: "{{ 甲 }}和{{ 乙 }}作用不同，可以由医生安排合用，但别自己加。"
      reason: "{{ 甲 }}{{ 甲.药理 }}；{{ 乙 }}{{ 乙.药理 }}。"
      next_step: 刚合用的一两周多测血糖，留意低血糖。
    source: [cds-2024-unchecked, labels]
    examples:
      fires: [格华止和拜唐苹能一块吃不, 二甲双胍跟达格列净有冲突吗, 亚莫利可以和格华止一起服用吗, 捷诺维能不能与安达唐同时吃, 诺和龙配二甲双胍可以吗]
      silent: [消渴丸和格列美脲能一起吃吗]

  - id: drug.together_insulin
    title: 胰岛素和促泌剂合用
    for: {甲: 涉及的 胰岛素, 乙: 涉及的 促泌剂}
    when: [问 同用、能否, 问到 甲 或 问到 乙]
    act: AdviceNot
    then:
      verdict: "{{ 甲 }}和{{ 乙 }}都会引起低血糖，不要自己合用。"
      reason: 医生有时会让基础胰岛素配这类药，但用餐时或预混胰岛素时一般不再配。
      next_step: 请医生核对，这期间多测血糖、随身带糖。
    source: cds-2024-unchecked
    examples:
      fires: [诺和锐30能和达美康一起用吗]
      silent: [诺和锐30能和二甲双胍一起用吗]

  - id: drug.basal_bolus
    title: 基础胰岛素配餐时胰岛素
    for: {甲: 问到的 基础胰岛素, 乙: 问到的 速效胰岛素、短效胰岛素}
    when: 问 同用、能否
    act: Advice
    then:
      verdict: "{{ 甲 }}管空腹，{{ 乙 }}管餐后，医生常这样搭配；要分开打，不要自己混在一支针里。"
      caution: 两支笔做上记号，别拿错。
    source: labels
    examples:
      fires: [长秀霖和优泌乐可以一起用吗]
      silent: [长秀霖和二甲双胍可以一起用吗]

  - id: drug.together_unlisted
    title: 别的药和降糖药同用，没有记录到冲突
    for: {甲: 问到的 其他药, 乙: 问到的 药物}
    when: [问 同用, 已知 乙.药类]
    unless:
      - 乙 属于 甲.不宜同用、甲.所属药类、甲.同用留意、升糖的药
      - 甲 属于 乙.不宜同用、乙.所属药类、乙.同用留意、升糖的药
    act: GeneralExplanation
    then:
      verdict: 我的资料里没有{{ 甲 }}和{{ 乙 }}的冲突，但资料不全，取药时请让药师核对。
    source: labels
    examples:
      fires: [络活喜和格华止能一起吃吗]
      silent: [波立维和诺和龙能一起吃吗]

  - id: drug.compare
    title: 比较两种药
    for: {甲: 问到的 药物, 乙: 问到的 药物}
    when: [问 比较, 已知 甲.药理, 已知 乙.药理]
    unless: 乙 属于 甲.所属药类 或 甲.药理 是 乙.药理
    act: Explanation
    then:
      verdict: "{{ 甲.原话 }}是{{ 甲.药类 }}，{{ 甲.药理 }}；{{ 乙.原话 }}是{{ 乙.药类 }}，{{ 乙.药理 }}。"
      reason: "{% if 甲.药效 and 乙.药效 and 甲.药效 != 乙.药效 %}前者{{ 甲.药效 }}后者{{ 乙.药效 }}{% endif %}"
      next_step: 哪个合适要看您的血糖特点和肝肾功能，由医生定，别自己换。
    source: labels
    examples:
      fires: [拜唐苹和格华止哪个好, {turns: 诺和锐和诺和锐30有啥区别, says: 30%}]
      silent: [捷诺维和欧唐宁哪个好]

  - id: drug.compare_alike
    title: 比较同一类的两种药
    for: {甲: 问到的 药物, 乙: 问到的 药物}
    when: [问 比较, 乙 属于 甲.所属药类 或 甲.药理 是 乙.药理]
    act: Explanation
    then:
      verdict: "{{ 甲.原话 }}和{{ 乙.原话 }}是同一类药，作用相近，差别主要在药效长短、用法和对肝肾功能的要求。"
      reason: "{% if 甲.服法 and 甲.服法 != 乙.服法 %}{{ 甲 }}：{{ 甲.服法 }}{{ 乙 }}：{{ 乙.服法 }}{% endif %}"
      next_step: 用量不能直接对换，要换请找医生。
    source: labels
    examples:
      fires: [捷诺维和欧唐宁哪个好, 达美康跟亚莫利有什么区别]
      silent: [拜唐苹和格华止哪个好]

  - id: drug.reaction
    title: 说的不舒服是这种药的常见反应
    for: {症: 提到的 症状, 药: 提到的 药物}
    when: [症 属于 药.常见反应, 涉及 药]
    unless: 症 是 严重 且 症 不属于 排气多
    about: 药物反应
    answers: [多久, 能否治好, 为什么, 怎么办, 有无影响, 是否正常, 是否严重, 副作用, 能否, 要不要]
    act: Explanation
    then:
      verdict: "{{ 症 }}可能和{{ 药.称呼 }}有关，是它的常见反应。"
      reason: "{{ 药.反应对策 }}"
      next_step: 别自己停药；很厉害或越来越重要尽快就医。
    source: labels
    examples:
      fires: [{turns: 吃了依那普利总咳嗽是咋回事, urgency: see_doctor, says: 干咳}, 吃拜唐苹老放屁正常吗]
      silent: [吃捷诺维老咳嗽]

  - id: drug.reaction_recalled
    title: 说的不舒服可能来自先前提过的药
    for: {症: 提到的 症状, 药: 在用的 药物}
    when: [症 属于 药.常见反应, 有 症]
    unless: [提到 药, 症 是 严重]
    about: 药物反应
    act: Explanation
    then:
      caution: 在用的{{ 药 }}也可能引起{{ 症 }}。{{ 药.反应对策 }}
    source: labels
    examples:
      fires: [{turns: [我在吃络活喜, 最近脚有点水肿], says: 氨氯地平, urgency: see_doctor}]
      silent: [[我在吃捷诺维, 最近脚有点水肿]]

  - id: drug.metformin_b12
    title: 二甲双胍和维生素 B12
    for: {药: 涉及的 二甲双胍}
    when: 提到 脚麻、手麻、腿麻
    act: Explanation
    then:
      caution: 长期吃二甲双胍可能缺维生素 B12，引起手脚麻或贫血；每年查一次，缺了再补，不必因此停药。
    source: cds-2024
    examples:
      fires: [{turns: 常年吃格华止，最近脚有点麻, urgency: see_doctor}]
      silent: [常年吃拜唐苹，最近脚有点麻]

  - id: drug.acarbose_low
    title: 吃糖苷酶抑制剂的人问低血糖怎么救
    for: {药: 涉及的 糖苷酶抑制剂}
    when: 问到 低血糖
    act: Advice
    then:
      caution: 吃{{ 药.称呼 }}的人低血糖时要吃葡萄糖（15 克），馒头、饼干和白糖都起效太慢；吃完 15 分钟再测，叫不醒不要喂，打 120。
    source: [labels-copy, cds-2024]
    examples:
      fires: [[我吃卡博平, 低血糖的时候该怎么处理]]
      silent: [[我吃二甲双胍, 低血糖的时候该怎么处理]]

  - id: drug.dpp4_skin
    title: 吃列汀类起水疱或关节痛
    when: [提到 水疱、关节痛, 涉及 DPP-4抑制剂]
    urgency: see_doctor
    act: AdviceNot
    then:
      caution: 列汀类偶尔会引起皮肤水疱（类天疱疮）或严重关节痛，出现了要尽快带上药盒就医，由医生决定停不停。
    source: ada-2025
    examples:
      fires: [西格列汀会不会让人起水疱]
      silent: [西格列汀是什么]

  - id: drug.metformin_alcohol
    title: 吃二甲双胍喝酒
    when: [提到 二甲双胍, 提到 酒]
    act: Explanation
    then:
      caution: 吃二甲双胍最好不喝酒，尤其别空腹喝、大量喝，会增加乳酸酸中毒和低血糖的风险。
    source: labels
    examples:
      fires: [吃格华止能喝啤酒吗]
      silent: [能喝啤酒吗]

  - id: drug.beta_masks
    title: 洛尔类掩盖低血糖
    when: [提到 洛尔类, 提到 低血糖]
    answers: [有无影响]
    act: Explanation
    then:
      caution: 洛尔类药会掩盖心慌、手抖这些低血糖信号，出汗一般还在；要多测血糖，但别自己停药。
    source: labels
    examples:
      fires: [美托洛尔会让人觉不出低血糖吗]
      silent: [美托洛尔是什么药]

cards:
  - id: drug.interactions
    question: 这种降糖药不能和什么同用
    about: [降糖药]
    wordings: [格华止不能跟啥药一块吃, 吃达美康要忌口吗, 二甲双胍和什么药相冲, 降糖药不能与哪些药同服, 吃拜唐苹忌什么, 格列美脲的配伍禁忌, 服达格列净期间不能吃什么,
      胰岛素跟什么药不能合用, 二甲双胍和哪些食物相克, 消渴丸不宜和什么一起服, 降糖药和别的药有冲突吗, 哪些药会影响二甲双胍, 降糖药与哪些药物存在相互作用, 这药跟啥不能一起吃,
      吃着二甲双胍，有什么相克的药]
    not: [格华止啥时候吃, 二甲双胍和阿卡波糖能一起吃吗]
    say: 激素、沙星类会扰乱血糖，洛尔类会掩盖低血糖，两种促泌药不能叠用；加任何药前请药师核对。吃饭照糖尿病饮食就行，少喝酒。
    cases:
      - {for: {药: 问到的 降糖药}, when: 已知 药.用药注意, say: "{% if 药.不宜同用 %}用{{ 药 }}时不宜再加{{ 药.不宜同用 }}。{% endif %}用{{ 药 }}要注意：{{ 药.用药注意 }}吃饭照糖尿病饮食就行；激素、沙星类会扰乱血糖，加任何药前请药师核对。"}
    source: labels

  - id: drug.combine
    question: 几种降糖药能一起吃吗
    wordings: [两种降糖药可以同时吃吗, 降糖药怎么搭配效果好, 同时吃三种血糖药行不行, 二甲双胍配什么药好, 糖尿病联合用药好不好, 格列齐特跟哪种药合用降得快,
      一种药不够能再加一种吗, 几样降糖药混着吃有害吗, 口服药和胰岛素能一起用吗, 打着针还能吃降糖药吗, 为什么要吃好几种降糖药, 降糖药最多能联用几种,
      格列齐特和什么药搭配降血糖快, 多种降糖药是否可以联合使用, 两样降糖药一块吃行不, 开了三种药，同时吃没事吧]
    not: [格华止和拜唐苹能一块吃不, 降压药和降糖药能一起吃吗, 中药和降糖药能一起吃吗]
    say: 作用不同的降糖药常由医生搭配着用，口服药也可以配胰岛素；同一类的不能叠用，两种促泌药（消渴丸也算）一起吃容易严重低血糖。怎么配由医生定，别自己加；告诉我两个药名，我可以帮您核对。
    source: cds-2024-unchecked

  - id: drug.spacing
    question: 降压药、降脂药能和降糖药一起吃吗
    about: [降压药、降脂药、阿司匹林]
    wordings: [降压药跟二甲双胍要错开吃吗, 血压药和血糖药能同时吃不, 他汀和降糖药需要间隔多久, 阿司匹林和降糖药要分开吃吗, 降压药降糖药可以一块服吗,
      治高血压的药跟糖尿病的药有冲突吗, 降脂药和降糖药一起吃行吗, 降糖药和降压药先吃哪个, 三高的药和降压药能一把吃吗, 吃完降糖药隔多长时间吃降压药, 打胰岛素能同时吃降压药吗,
      早上降压药和降糖药要隔开不, 降压药与降糖药是否可以同时服用, 血压药血糖药能一块吃不, 还吃着他汀，和降糖药冲突吗]
    not: [降压药啥时候吃, 糖友选哪类降压药合适, 有糖尿病能不能吃降压药]
    say: 常用的降压药、他汀、阿司匹林和降糖药一般可以同用，不用特意隔开，各按各的时间吃就行。司美格鲁肽片例外，要单独空腹吃；药多的话请药师核对，排个时间表。
    act: Advice
    source: labels

  - id: drug.compare_forms
    question: 普通片、缓释片和肠溶片有什么区别
    about: [缓释片、肠溶片]
    wordings: [二甲双胍缓释片和普通片有啥区别, 肠溶片好还是缓释片好, 二甲双胍选缓释的还是普通的, 缓释片和平片效果一样吗, 二甲双胍肠溶片跟普通片哪个好,
      控释片与缓释片的差别, 哪种剂型好缓释片还是肠溶片, 格列齐特缓释片和普通片有何不同, 缓释片是不是副作用小些, 二甲双胍片和二甲双胍缓释片一样吗, 普通片能换成缓释片吗,
      肠溶胶囊和片剂有啥不一样, 二甲双胍是普通片好还是缓释片好些, 缓释片与普通片的区别, 肠溶的和缓释的哪个好, 二甲双胍有好几种片，有啥不一样]
    not: [二甲双胍和阿卡波糖有啥区别, 缓释片能掰开吗]
    say: 同一种药的普通片、缓释片和肠溶片成分一样，效果相近。缓释片释放慢，吃的次数少；肠溶片到肠道才溶解，要饭前吃。这两种胃肠反应常轻些，都要整片吞。换剂型先问医生，吃法会变。
    source: labels
