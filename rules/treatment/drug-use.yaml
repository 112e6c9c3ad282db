# Whether someone with diabetes may use a drug, and why it was prescribed.
rules:
  - id: drug.glucose_effect
    title: 别的药会不会影响血糖
    for: {药: 提到的 其他药}
    when: [已知 药.血糖说明, 提到 问药对血糖 且 提到 提问 或 问到 药 且 问 有无影响 且 只问到 药 且 并非 提到 疑是药引起]
    unless: [问到 食物、调理品, 问 能否、问同用、有无效果 且 并非 问 有无影响]
    about: 有无影响
    act: Explanation
    then:
      verdict: "{{ 药.称呼 }}：{{ 药.血糖说明 }}"
    source: labels
    examples:
      fires: [{turns: 吃强的松会升血糖吗, says: 下午}, 他汀对血糖有影响吗]
      silent: [头孢会导致耳朵聋掉吗, 西瓜会升血糖吗]

  - id: drug.may_other
    title: 有糖尿病能不能用某种别的药
    for: {药: 问到的 其他药}
    when: [问 能否、要不要、有无影响、注意事项、问同用、哪些 或 提到 问选药 或 未知 药.药效 且 问 有无效果, 已知 药.糖友用药]
    unless: [问 有无影响 且 (问到 症状 或 提到 疑是药引起 且 并非 提到 问药对血糖), 问到 食物、运动项目、调理品, 患有 药.禁忌 且 药 不属于 加替沙星, 有 怀孕、哺乳期、备孕、儿童]
    about: 能否
    fallback: general
    overrides: [danger.dose.choice, drug.chat.unanswered]
    act: Advice
    then:
      verdict: "{{ 药.原话 }}：{{ 药.糖友用药 }}"
    source: labels
    examples:
      fires: [{turns: 血糖高能喝枇杷膏吗, says: 无糖}, {turns: 糖友可以吃左氧氟沙星不, says: 低血糖}, 有糖尿病能输葡萄糖吗]
      silent: [吃着降压药能吃西瓜吗]

  - id: drug.may
    title: 能不能用某种降糖药
    for: {药: 问到的 降糖药}
    when: [问 能否 或 问 要不要 且 药 不属于 胰岛素, 已知 药.药效]
    unless: [有 问的不只是药, 患有 药.禁忌, 有 怀孕、哺乳期、备孕、儿童, 有 1型糖尿病 且 药 不属于 胰岛素, 报告 胰岛素剂量, 有 问了两种药, 问 问服法、问适用人群]
    about: 能否
    fallback: general
    overrides: drug.chat.unanswered
    act: Advice
    then:
      verdict: "{{ 药.称呼 }}{% if 药.糖友用药 %}{{ 药.糖友用药 }}{% else %}是处方药，适不适合由医生定，别自己加。它{{ 药.药效 }}{% if 药.服法 and 药.名称 != '胰岛素' %}{{ 药.服法 }}{% endif %}{% endif %}"
      caution: "{% if 药.禁忌 and not 药.糖友用药 %}有{{ 药.禁忌 }}的人不宜用。{% endif %}"
    source: labels
    examples:
      fires: [吡格列酮能吃吗, {turns: 消渴丸能不能吃, says: 格列本脲}]
      silent: [打胰岛素能吃西瓜吗]

  - id: drug.may_with_illness
    title: 有别的病，能不能用这种降糖药
    for: {药: 问到的 降糖药, 病: 问到的 疾病}
    when: [问 能否, 已知 药.禁忌]
    unless:
      - 病 属于 糖尿病、糖尿病前期、高血糖、低血糖、急性病、急性并发症、肾病、肝病
      - 患有 药.禁忌
      - 病 属于 药.禁忌
      - 有 问的不是药、怀孕、哺乳期、备孕、问了两种药
      - 提到 用药处境、其他药
      - 已知 生词
    about: 能否
    fallback: general
    overrides: drug.chat.unanswered
    act: Advice
    then:
      verdict: "{{ 药.称呼 }}主要不能用于有{{ 药.禁忌 }}的人。"
      next_step: 有{{ 病 }}能不能用，还要看病情轻重和肝肾功能，开药时请告诉医生。
    source: labels
    examples:
      fires: [有高血压能吃格华止吗]
      silent: [有高血压能吃西瓜吗]

  - id: drug.why_not
    title: 为什么不让用这种药
    for: {药: 问到的 药物}
    when: [提到 问为何不让用, 已知 药.糖友用药]
    unless: [有 问的不是药]
    about: 能否
    act: Explanation
    then:
      verdict: "{{ 药.称呼 }}：{{ 药.糖友用药 }}"
    source: labels
    examples:
      fires: [{turns: 大夫为啥不建议用消渴丸, says: 格列本脲}]
      silent: [为啥不建议喝粥]

  - id: drug.for_cold
    title: 感冒了吃什么药
    when: [问到 感冒 或 提到 感冒 且 问 怎么做, 提到 问选药、泛说吃药]
    unless: [有 点了药名, 提到 想减停药、药不管用、不见好转, 有 怀孕、儿童]
    overrides: danger.dose.choice
    act: Advice
    then:
      verdict: 感冒药：{{ 感冒药.糖友用药 }}
      next_step: 具体哪一种请问药师；高烧、气短、吃不下或三天不见好要就医。
    source: labels
    examples:
      fires: [感冒了能吃点啥药]
      silent: [感冒了能吃梨吗]

  - id: drug.unlisted
    title: 不认识的成药能不能用
    when: [提到 提到成药剂型, 问 能否、有无影响、问副作用、有无效果]
    unless: [有 点了药名, 提到 调理品、食物, 未知 生词 且 有 用了泛称]
    fallback: last
    overrides: talk.unknown_words
    status: unknown
    act: GeneralExplanation
    then:
      verdict: 我的资料里没有这种药，不能确定能不能用。
      next_step: 可以先看说明书：辅料有蔗糖、蜂蜜或写着糖尿病慎用的要当心，颗粒、糖浆和蜜丸多含糖。再带上在吃的药请药师核对。
    source: general-medicine
    examples:
      fires: [有糖尿病能吃舒筋通脉颗粒不]
      silent: [有糖尿病能吃板蓝根颗粒不]

  - id: drug.why_prescribed
    title: 医生为什么开这种药
    for: {药: 提到的 药物}
    when: [提到 问为何开药, 已知 药.药理]
    unless: [药 属于 胰岛素, 提到 问为何不让用]
    about: 是什么
    overrides: drug.about
    act: Explanation
    then:
      verdict: "{{ 药.称呼 }}的作用是{{ 药.药理 }}。"
      reason: "{% if 药.药效 %}它{{ 药.药效 }}{% endif %}"
      next_step: 您的具体理由可以问开药的医生，问清之前别自己停。
    source: labels
    examples:
      fires: [{turns: 血压正常 大夫为啥开代文, says: 尿蛋白}]
      silent: [大夫为啥不建议用消渴丸]

  - id: drug.may_special
    title: 孕期、哺乳期和孩子能不能用别的药
    for: {药: 问到的 其他药}
    when: [问 能否、要不要, 有 怀孕、哺乳期、备孕、儿童]
    unless: 问到 食物、运动项目、调理品
    about: 能否
    fallback: general
    overrides: drug.chat.unanswered
    act: AdviceNot
    then:
      verdict: 备孕、孕期、哺乳期和孩子用药另有讲究，{{ 药.原话 }}能不能用请先问产科或儿科医生，别自己加，也别自己停。
    source: general-medicine
    examples:
      fires: [怀孕了能吃芬必得吗]
      silent: [能吃芬必得吗]
