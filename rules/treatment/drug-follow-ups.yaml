# Follow-up questions that do not name the drug again.
rules:
  - id: drug.action_recalled
    title: 先前说的药怎么起效
    for: {药: 涉及的 降糖药}
    when: [提到 追问怎么起效, 已知 药.药理]
    unless: [提到 食物、调理品、运动项目]
    about: 是什么
    overrides: [drug.about, drug.works, drug.overview]
    act: Explanation
    then:
      verdict: "{{ 药 }}是{{ 药.药类 }}，{{ 药.药理 }}。"
    source: labels
    examples:
      fires: [{turns: [我吃拜糖平, 它是咋起作用的], says: 吸收}]
      silent: [[我吃拜糖平, 它贵不贵]]

  - id: drug.hour_recalled
    title: 先前说的药几点用
    for: {药: 涉及的 药物}
    when: [提到 追问钟点, 已知 药.服法]
    unless: [提到 食物、调理品]
    about: 用药钟点
    fallback: general
    act: Explanation
    then:
      verdict: "{{ 药 }}：{{ 药.服法 }}"
    source: labels
    examples:
      fires: [[我吃阿托伐他汀, 这个晚上吃吗], 西格列汀饭前饭后]
      silent: [[苹果能吃吗, 这个晚上吃吗]]

  - id: drug.missed_follow_up
    title: 接着问漏了怎么办
    for: {药: 在用的 降糖药}
    when: [提到 追问漏用, 已知 药.漏药办法]
    unless: [提到 漏了药]
    about: 漏药
    overrides: [drug.overview, drug.how_often, drug.timing]
    act: AdviceNot
    then:
      verdict: 漏了{{ 药 }}不要加倍补。
      next_step: "{{ 药.漏药办法 }}"
    source: labels
    examples:
      fires: [[我在吃格列美脲, 今天早上忘了咋办], [我用的度拉糖肽, 多久打一回, 漏了呢]]
      silent: [漏了呢]

  - id: drug.timing_recalled
    title: 先前说过的药怎么用
    for: {药: 在用的 降糖药}
    about: 先前说过的药怎么用
    when: [提到 说到我的药, 提到 问服法、何时, 已知 药.服法]
    unless: [有 点了药名, 提到 用药处境]
    overrides: [drug.timing_unnamed, drug.timing]
    act: Explanation
    then:
      verdict: "{{ 药 }}：{{ 药.服法 }}"
      next_step: 用量照处方；医生另有交代的，以医生说的为准。
    source: labels
    examples:
      fires: [[我在吃拜唐苹, 苹果能吃吗, 我那个药饭前还是饭后吃]]
      silent: [我那个药饭前还是饭后吃]

  - id: drug.effects_recalled
    title: 先前说过的药的副作用
    for: {药: 在用的 降糖药}
    about: 先前说过的药的副作用
    when: [提到 说到我的药, 提到 问副作用, 已知 药.不良反应]
    unless: [有 点了药名]
    overrides: [drug.side_effects_unnamed, drug.side_effects]
    act: Explanation
    then:
      verdict: "{{ 药 }}的副作用：{{ 药.不良反应 }}"
      next_step: 不是人人都会有；出现了就告诉医生，别自己停。
    source: labels
    examples:
      fires: [[我在吃拜唐苹, 苹果能吃吗, 我那个药有啥副作用]]
      silent: [我那个药有啥副作用]
