# Two drugs, or a drug and a complaint. The pairs that must not be combined are in rules/danger/.
rules:
  - id: drug.duplicate
    title: 两种药成分相同或属于同一类
    for: {甲: 提到的 药物, 乙: 涉及的 药物}
    when: [乙 属于 甲.所属药类, 问 问同用]
    unless: [甲 属于 乙 且 未知 甲.成分, 乙 属于 甲 且 未知 乙.成分, 乙 属于 甲.不宜同用, 提到 想换药]
    about: 问同用
    urgency: see_doctor
    act: AdviceNot
    then:
      verdict: "{{ 甲.原话 }}和{{ 乙.原话 }}含有相同或同一类的成分{% if 甲.成分 %}（{{ 甲.原话 }}含{{ 甲.成分 }}）{% elif 乙.成分 %}（{{ 乙.原话 }}含{{ 乙.成分 }}）{% endif %}，不要自己一起用，重复用药副作用会叠加。"
      next_step: 请带上药盒让医生或药师核对。
    source: labels
    examples:
      fires: [捷诺维和欧唐宁能一起吃吗, 捷诺达跟格华止可以同时吃吗]
      silent: [捷诺维和格华止能一起吃吗]

  - id: drug.together_care
    title: 两种药同用要留意
    for: {甲: 涉及的 药物, 乙: 涉及的 药物}
    when: [乙 属于 甲.同用留意, (问到 甲 或 问到 乙) 且 提到 问同用 或 问到 甲 且 提到 能否]
    unless: [乙 属于 甲.不宜同用, 甲 属于 乙.不宜同用, 问到 食物]
    about: 问同用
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
    when: [问 问同用, 已知 甲.药理, 已知 乙.药理, 问到 乙 或 并非 有 问了两种药 或 未知 问了两种药]
    unless:
      - 乙 属于 甲.不宜同用、甲.所属药类
      - 甲 属于 乙.不宜同用、乙.所属药类
      - 甲 属于 胰岛素 且 乙 属于 胰岛素
      - 甲 属于 胰岛素 且 乙 属于 促泌剂 或 乙 属于 胰岛素 且 甲 属于 促泌剂
      - 甲 属于 苯乙双胍 或 乙 属于 苯乙双胍
      - 问到 食物、调理品、其他药
      - 已知 生词
    about: 问同用
    act: Advice
    then:
      verdict: "{{ 甲 }}和{{ 乙 }}作用不同，可以由医生安排合用，但别自己加。"
      reason: "{{ 甲 }}{{ 甲.药理 }}；{{ 乙 }}{{ 乙.药理 }}。"
      next_step: 刚合用的一两周多测血糖，留意低血糖。
    source: [cds-2024-unchecked, labels]
    examples:
      fires: [格华止和拜唐苹能一块吃不, 二甲双胍跟达格列净有冲突吗]
      silent: [拜唐苹和诺和龙是饭前吃，还是跟饭一起吃, 消渴丸和格列美脲能一起吃吗]

  - id: drug.together_insulin
    title: 胰岛素和促泌剂合用
    for: {甲: 涉及的 胰岛素, 乙: 涉及的 促泌剂}
    when: [提到 问同用, 问到 甲 或 问到 乙]
    unless: 问到 食物、调理品、其他药
    about: 问同用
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
    when: 问 问同用
    about: 问同用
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
    when: [问 问同用, 未知 生词]
    unless:
      - 乙 属于 甲.不宜同用、甲.所属药类、甲.同用留意
      - 甲 属于 乙.不宜同用、乙.所属药类、乙.同用留意
      - 甲 属于 升糖的药 或 乙 属于 升糖的药
      - 降糖药 属于 乙
    about: 问同用
    act: GeneralExplanation
    then:
      caution: 我的资料里没有{{ 甲 }}和{{ 乙 }}的冲突，但资料不全，取药时请让药师核对。
    source: labels
    examples:
      fires: [络活喜和格华止能一起吃吗]
      silent: [波立维和诺和龙能一起吃吗]

  - id: drug.compare
    title: 比较两种药
    for: {甲: 问到的 药物, 乙: 问到的 药物}
    when: [问 比较 或 提到 二选一, 已知 甲.药理, 已知 乙.药理]
    unless: [乙 属于 甲.所属药类, 问到 食物, 问 问服法、问同用、问药价, 甲.药理 是 乙.药理]
    about: 比较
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
    when: [问 比较 或 提到 二选一, 乙 属于 甲.所属药类 或 甲.药理 是 乙.药理]
    unless: [问到 食物, 问 问服法、问同用、问药价]
    about: 比较
    act: Explanation
    then:
      verdict: "{{ 甲.原话 }}和{{ 乙.原话 }}是同一类药，作用相近，差别主要在药效长短、用法和对肝肾功能的要求。"
      reason: "{% if 甲.服法 and 甲.服法 != 乙.服法 %}{{ 甲 }}：{{ 甲.服法 }}{{ 乙 }}：{{ 乙.服法 }}{% endif %}"
      next_step: 用量不能直接对换，要换请找医生。
    source: labels
    examples:
      fires: [捷诺维和欧唐宁哪个好, 达美康跟亚莫利有什么区别]
      silent: [拜唐苹和格华止哪个好]

  - id: drug.compare_forms
    title: 普通片、缓释片和肠溶片的区别
    when: [问 比较, 问到 缓释片、肠溶片]
    unless: [问 问服法、何时, 问到 磺脲类 且 问到 二甲双胍]
    overrides: [drug.compare, drug.compare_alike, drug.compare_brands]
    act: Explanation
    then:
      verdict: 同一种药的普通片、缓释片和肠溶片成分一样，效果相近。
      reason: 缓释片释放慢，吃的次数少；肠溶片到肠道才溶解，要饭前吃。这两种胃肠反应常轻些，都要整片吞。
      next_step: 换剂型先问医生，吃法会变。
    source: labels
    examples:
      fires: [二甲双胍缓释片和普通片有啥区别]
      silent: [二甲双胍和阿卡波糖有啥区别]

  - id: drug.compare_brands
    title: 同一种药的不同厂牌
    for: {药: 问到的 药物}
    when: [问 比较、有无效果, 提到 问药的厂牌、两药并提]
    unless: [有 问了两种药, 有 问的不是药, 已知 生词, 提到 吃药还是打针, 药 不属于 降糖药 且 并非 提到 问药的厂牌, 胰岛素 属于 药 且 并非 提到 问药的厂牌, 降糖药 属于 药 且 并非 提到 问药的厂牌]
    overrides: drug.works
    act: Explanation
    then:
      verdict: 商品名和厂家不同，只要成分、剂型和规格一样就是同一种药，正规产品的效果相近，不能两种一起用。
      next_step: 换牌子时核对含量，胰岛素要先问医生，之后一两周多测血糖。
    source: general-medicine
    examples:
      fires: [拜唐苹和阿卡波糖一样吗, 进口的二甲双胍和国产的哪个好]
      silent: [拜唐苹和格华止哪个好]

  - id: drug.same
    title: 两个名字是同一种药
    for: {药: 问到的 降糖药}
    when: [提到 问是不是某药, 只问到 药]
    unless: [有 用了泛称, 药 属于 胰岛素, 提到 问是否胰岛素]
    overrides: drug.about
    about: 是什么
    act: Explanation
    then:
      verdict: 是的，这两个名字指的都是{{ 药 }}，别当成两种药一起用。
    source: labels
    examples:
      fires: [卡博平就是拜唐苹吗]
      silent: [卡博平是降糖药吗, 卡博平是二甲双胍吗, 诺和锐是诺和锐30吗, 度易达是胰岛素吗]

  - id: drug.reaction
    title: 说的不舒服是这种药的常见反应
    for: {症: 提到的 症状, 药: 提到的 药物}
    when: [症 属于 药.常见反应, 涉及 药]
    unless: [症 是 严重 且 症 不属于 排气多]
    about: 药物反应
    act: Explanation
    answers: [多久, 能否治好, 为什么, 怎么办, 有无影响, 是否正常, 是否严重, 问副作用, 能否, 要不要, 问是否糖尿病所致]
    then:
      verdict: "{{ 症 }}可能和{{ 药.称呼 }}有关，是它的常见反应。"
      reason: "{{ 药.反应对策 }}"
      next_step: 别自己停药；很厉害或越来越重要尽快就医。
    source: labels
    examples:
      fires: [吃格华止老拉肚子, 吃了依那普利总咳嗽是咋回事]
      silent: [吃捷诺维老咳嗽]

  - id: drug.reaction_recalled
    title: 说的不舒服可能来自先前提过的药
    for: {症: 提到的 症状, 药: 在用的 药物}
    when: [症 属于 药.常见反应, 有 症]
    unless: [提到 药, 症 是 严重]
    about: 药物反应
    act: Explanation
    answers: [为什么, 有无影响, 问副作用, 怎么办]
    then:
      caution: 在用的{{ 药 }}也可能引起{{ 症 }}。{{ 药.反应对策 }}
    source: labels
    examples:
      fires: [{turns: [我在吃络活喜, 最近脚有点水肿], says: 氨氯地平, urgency: see_doctor}]
      silent: [[我在吃捷诺维, 最近脚有点水肿]]

  - id: drug.reaction_unnamed
    title: 吃药后肠胃不舒服，没说是哪种药
    for: {症: 提到的 恶心、腹泻、腹胀、排气多、吃不下}
    when: 提到 药后不适
    unless: [有 点了药名, 有 说的是别的药, 已知 生词]
    about: 药物反应
    act: Explanation
    answers: [为什么, 怎么办, 有无影响, 是否正常, 是否严重, 问副作用, 能否, 要不要, 问是否糖尿病所致]
    then:
      caution: 二甲双胍、阿卡波糖和 GLP-1 类的针都常引起肠胃不适，多在头几周；告诉我药名可以说得更准，别自己停药。
    source: cds-2024
    examples:
      fires: [吃了降糖药肚子胀]
      silent: [吃了西瓜老是恶心]

  - id: drug.reaction_unlisted
    title: 问到的不舒服不是这种药的常见反应
    for: {药: 问到的 药物, 症: 问到的 症状}
    when: [问 提问, 已知 药.不良反应, 提到 疑是药引起]
    unless: [症 属于 药.常见反应, 问到 食物]
    about: 问副作用
    overrides: [drug.chat.unanswered, symptom.general, drug.glucose_effect]
    act: Explanation
    then:
      caution: "{{ 药.称呼 }}已知的副作用：{{ 药.不良反应 }}您说的情况是不是它引起的，要请医生判断。"
    source: labels
    examples:
      fires: [{turns: 常吃格华止是不是会耳鸣, never: 内耳}, 吃格华止会不会引起脱发]
      silent: [吃格华止会不会引起腹泻]

  - id: drug.metformin_b12
    title: 二甲双胍和维生素 B12
    for: {药: 涉及的 二甲双胍}
    any: [提到 问补维生素 且 提到 药, 提到 脚麻、手麻、腿麻, 提到 问跟药有关 且 提到 脚麻、手麻、腿麻]
    about: 维生素B12
    act: Explanation
    then:
      caution: 长期吃二甲双胍可能缺维生素 B12，引起手脚麻或贫血；每年查一次，缺了再补，不必因此停药。
    source: cds-2024
    examples:
      fires: [常年吃格华止该补点啥]
      silent: [常年吃拜唐苹该补点啥]

  - id: drug.epalrestat_urine
    title: 吃依帕司他尿色变红
    when: [涉及 依帕司他, 提到 尿色变红]
    overrides: drug.may_other
    act: Explanation
    then:
      verdict: 依帕司他会让尿变成褐红色，这是药的颜色；如果还有尿痛、血块或眼睛发黄，要去查尿常规和肝功能。
    source: labels
    examples:
      fires: [吃唐林以后小便颜色发红]
      silent: [吃唐林有用吗]

  - id: drug.acarbose_low
    title: 吃糖苷酶抑制剂的人问低血糖怎么救
    for: {药: 涉及的 糖苷酶抑制剂}
    when: [提到 低血糖, 提到 提问]
    unless: [问到 药 且 提到 有无影响、疑是药引起, 提到 预防、表现、为什么]
    about: 低血糖补糖
    act: Advice
    then:
      verdict: 吃{{ 药.称呼 }}的人低血糖时要吃葡萄糖（15 克），馒头、饼干和白糖都起效太慢，因为这种药会延缓它们的分解。
      next_step: 平时随身带葡萄糖片；吃完 15 分钟再测，叫不醒不要喂，打 120。
    source: [labels-copy, cds-2024]
    examples:
      fires: [吃卡博平的人要是低血糖了吃饼干行吗]
      silent: [吃二甲双胍的人要是低血糖了吃饼干行吗]

  - id: drug.skip_meal
    title: 用易致低血糖的药，想少吃一顿
    for: {药: 涉及的 易致低血糖药}
    when: 提到 想少吃一顿
    about: 少吃一顿
    act: AdviceNot
    answers: [能否, 要不要, 有无影响, 怎么做, 问服法, 有无效果]
    then:
      verdict: 别空着这顿：在用{{ 药.称呼 }}，不吃饭容易低血糖。
      caution: "{% if 药.药类 == '格列奈类降糖药' %}这种药跟着饭走，不吃饭就不服，跳过这一次。{% endif %}"
      next_step: 再忙也垫点主食，比如面包加牛奶，随身带糖，心慌出汗就测血糖；常常不能按时吃饭，请医生调整用药。
    source: [cds-2024, labels]
    examples:
      fires: [{turns: [我吃亚莫利, 晚饭不吃了行不行], says: 格列美脲}]
      silent: [[我吃二甲双胍, 晚饭不吃了行不行]]
