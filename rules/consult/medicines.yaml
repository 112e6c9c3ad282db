# A list of medicines. Its findings are the rules that also answer for one drug or one pair.
sections:
  用药问题:
    heading: 要找医生核对的
    recap: true
    gathers:  # worst first
      - danger.avoid.potassium
      - danger.avoid.not_daily
      - danger.avoid.allergen
      - danger.avoid.pregnancy
      - danger.avoid.pregnancy_metformin
      - danger.avoid.two_secretagogues
      - danger.avoid.two_drugs
      - danger.overdose.daily
      - danger.avoid.kidney
      - danger.avoid.illness
      - danger.avoid.stronger_lows
      - danger.avoid.stacked_lows
      - danger.avoid.bleeding
      - danger.avoid.muscle
      - danger.avoid.liver*
      - danger.avoid.family_thyroid
      - danger.avoid.past_ketoacidosis
      - drug.duplicate*
      - danger.avoid.potassium_pair
      - drug.nsaid_kidney
      - danger.avoid.history
      - danger.avoid.kidney_*
      - danger.avoid.contrast
      - danger.avoid.surgery
      - danger.avoid.holds_insulin
      - drug.may_pregnant.told
  最要紧的用药问题: {layout: prose, limit: 1, gathers: [用药问题]}
  没问题的药: {layout: prose}
  用药留意: {heading: 平时留意, limit: 3, gathers: [drug.reaction, drug.together_care, drug.together_insulin]}
  没核对到的药: {layout: prose}

facts:
  更具体的药:
    of: 甲
    for: {乙: 涉及的 药物}
    when: [乙 属于 甲, 甲 不属于 乙, 未知 乙.成分]
  没说药名的:
    for: {药: 涉及的 其他药}
    when: [已知 药.各种, 未知 药.所属药类, 未知 药.交叉过敏, 未知 药.成分, 未知 药.更具体的药]
  药单:
    for: {药: 涉及的 药物}
    any: [已知 药.药类, 已知 药.糖友用药, 已知 药.血糖说明]
    unless: [缓释片 属于 药, 肠溶片 属于 药, 已知 药.更具体的药 且 未知 药.另一盒, 药 属于 没说药名的]
  这次说的药:
    each: {药: 药单}
    when: 提到 药
  用商品名的药:
    each: {药: 这次说的药}
    when: 已知 药.商品名
  刚核对过药单:
    any: [刚看过 = "medicines.review", 刚看过 = "medicines.again", 刚看过 = "medicines.worst"]
  刚说过的药:
    each: {药: 药单}
    when: 药.几小时前 < 1
  一次说了好几种药:
    when: [提到 药物, 这次说的药.个数 + 不认识的药.个数 + 没说药名的.个数 >= 3, 这次说的药.个数 >= 2]
  要核对药单:
    any:
      - 提到 想核对药 且 提到 药物、说到用药 且 药单.个数 + 不认识的药.个数 >= 2
      - 有 一次说了好几种药 且 (提到 想合用、问药冲突 或 问 同用)
      - 有 一次说了好几种药 且 问 能否、是否正常、是否严重、注意事项 且 问到 药物
      - 有 一次说了好几种药 且 并非 问 提问 且 并非 提到 症状、血糖
      - 提到 药物 且 这次说的药.每日次数.个数 >= 2 且 问 能否、是否正常、同用 且 并非 提到 食物、运动项目、血糖、症状
      - (提到 药说完了、问药冲突 或 问 同用) 且 并非 提到 食物、调理品 且 这次说的药.个数 <= 1 且 刚说过的药.个数 >= 3
    unless:
      - 提到 造影、要做手术 且 这次说的药.个数 < 2 且 涉及 二甲双胍
      - 问 比较 且 并非 提到 想核对药
      - 提到 症状 且 问 要不要、用什么药 且 并非 提到 想核对药、想合用、问药冲突 且 并非 问 同用
      - 提到 用药过量、用了不止一回、用错药、出了岔子 且 提到 已经用了
  在核对药单:
    any: [有 要核对药单, 有 刚核对过药单]
  没查出问题的药:
    each: {药: 药单}
    unless:
      - 药 属于 说过的
      - 药 属于 说过的.相冲的药
      - 药 属于 说过的.升钾的搭配
      - 药 属于 说过的.同成分的药
      - 已知 药.慎用的原因 或 eGFR < 药.eGFR禁用线 或 已知 药.几个名字
      - 药 属于 升血钾的药 且 有 血钾已经偏高
      - 药 属于 促泌剂 且 同用的促泌剂.个数 > 1
      - 药 属于 胰岛素 且 有 低血糖风险在叠加
      - 已知 药.eGFR禁用线 且 有 肾功能下降 且 未知 eGFR
      - 药 不属于 胰岛素 且 有 怀孕、哺乳期、是儿童
  没查出问题但会致低的药:
    each: {药: 没查出问题的药}
    when: 药 属于 促泌剂、胰岛素
  要看肾功能的药:
    each: {药: 药单}
    when: [已知 药.eGFR禁用线 或 已知 药.eGFR评估线, 未知 eGFR]
    unless: [药 属于 说过的, 药 属于 肾不好要慎用的药, 有 说肾功能正常 或 没有 肾病 或 肌酐 <= 肌酐.参考上限]
  不知用量的药:
    each: {药: 药单}
    when: [已知 药.每日最大量, 未知 药.每日毫克]
    unless: 药 属于 说过的
  另有讲究的药:
    each: {药: 药单}
    when: [有 怀孕、哺乳期、是儿童, 药 不属于 胰岛素]
    unless: 药 属于 说过的
  说了的症状:
    for: {症: 有的 症状}
  同用的调理品:
    for: {品: 提到的 调理品}

tables:
  # A lower one is left to the lines and comments that explain it.
  核对用药时的滤过率:
    gives: 够用的滤过率
    source: cds-2024#第十四章 表14
    rows: [{when: eGFR >= 滤过率下降线, then: eGFR}]

rules:
  - id: medicines.review
    title: 核对一份药单
    when: 有 要核对药单
    shows: [用药问题, 没问题的药, 没核对到的药, 用药留意]
    beside: [danger.lab.critical]
    answers: [同用, 能否, 是否正常, 有无影响, 是否严重, 哪些, 注意事项, 怎么办, 要不要, 多少]
    act: Advice
    then:
      verdict: "我{% if 够用的滤过率 %}按 eGFR {{ 够用的滤过率 }} {% endif %}核对了这 {{ 药单.个数 }} 种药。"
      reason: >-
        {% for 药 in 用商品名的药 %}{{ 药.商品名 }}是{{ 药 }}{% if loop.last %}。{% else %}，{% endif %}{% endfor %}
    source: kgbot
    examples:
      fires:
        - turns:
            - 我60岁 eGFR 47 血钾5.9
            - "看看这些药有没有问题\n1.二甲双胍 0.5g 每次2片 每日3次\n2.格列本脲 2.5mg bid\n3.消渴丸 10丸 tid\n4.安博诺 1片 qd\n5.螺内酯 20mg qd\n6.布洛芬 腿疼时吃"
          urgency: see_doctor
          says: [血钾 5.9, 消渴丸里含有格列本脲, 3000 毫克, 布洛芬]
        - {turns: 肾功能正常 在吃格华止0.5g tid、捷诺维100mg qd、立普妥20mg qn, says: 没有发现, never: [医生核对, 没能核对]}
        - {turns: 二甲双胍阿卡波糖缬沙坦能一起吃吗, says: 没有发现}
        - [二甲双胍0.5g一天三次, 还有拜唐苹50mg一天三次, 立普妥一天一片, 就这些 有问题吗]
      silent: [二甲双胍和阿卡波糖能一起吃吗, 在吃二甲双胍、阿卡波糖 早上吃了两次降压药 有事吗,
        在吃二甲双胍、阿卡波糖、缬沙坦，能吃西瓜吗, 二甲双胍、阿卡波糖、达格列净哪个好]

  - id: medicines.again
    title: 核对过药单，又说了新的情况，或问其余的药
    when: 有 刚核对过药单
    any:
      - 提到 问其余的药
      - 提到 想合用 且 这次说的药.个数 = 1
      - 报告 eGFR、肌酐、血钾、谷丙转氨酶、谷草转氨酶 且 (并非 问 提问 或 提到 药物、说到用药)
      - 并非 问 提问 且 (报告 年龄 或 提到 药物、过敏、怀孕、备孕、肾病、肝病、心力衰竭、说肾功能正常)
    unless: [有 要核对药单, 提到 问哪个药要紧]
    shows: [用药问题, 没问题的药, 没核对到的药, 用药留意]
    beside: [danger.lab.critical]
    answers: [提问]
    act: Advice
    then:
      verdict: "我按{% if 够用的滤过率 %} eGFR {{ 够用的滤过率 }} 和{% endif %}现在知道的情况，把这 {{ 药单.个数 }} 种药又核对了一遍。"
    source: kgbot
    examples:
      fires:
        - {turns: [我在吃二甲双胍、阿卡波糖、立普妥, eGFR 26], urgency: see_doctor, says: [不宜再用二甲双胍, 阿托伐他汀]}
        - {turns: [我在吃二甲双胍、达美康、立普妥, 医生又加了克拉霉素], urgency: see_doctor, says: [低血糖, 肌肉]}
        - {turns: [我在吃二甲双胍、达美康、立普妥, 那其他几个药呢], says: 没有发现}
        - turns: [我爸78 打诺和灵30R, 他吃格列美脲、缬沙坦、立普妥, 那其他几个药呢 格列美脲跟胰岛素一起用会不会就是他半夜出汗的原因]
          urgency: see_doctor
          says: 凌晨 3 点
      silent: [[我在吃二甲双胍、达美康、立普妥, 二甲双胍什么时候吃], 那其他几个药呢]

  - id: medicines.worst
    title: 核对过药单，问哪个最要紧
    when: [有 刚核对过药单, 提到 问哪个药要紧]
    shows: [最要紧的用药问题]
    answers: [提问]
    act: Advice
    then:
      verdict: 先说用药上最要紧的。
    source: kgbot-triage
    examples:
      fires: [{turns: [血钾5.8 在吃缬沙坦、螺内酯、捷诺维、欧唐宁, 哪个最要紧], urgency: see_doctor, says: 血钾, never: 列汀}]
      silent: [哪个最要紧]

  - id: medicines.nothing_pressing
    title: 问哪个最要紧，却没有查出问题
    in: 最要紧的用药问题
    when: 有 药单
    fallback: general
    then:
      verdict: 按已知的情况没有查出要紧的问题，照医嘱用、按时复查就好。
    source: kgbot
    examples:
      fires: [[我在吃二甲双胍、阿卡波糖、立普妥, 哪个最要紧]]
      silent: [[我在吃二甲双胍、捷诺维、欧唐宁, 哪个最要紧]]

  - id: medicines.invite
    title: 想核对用药，还没有说药名
    when: [提到 想核对药, 提到 说到用药, 药单.个数 = 0]
    unless: [已知 不认识的药, 提到 食物、化验、血糖、症状]
    answers: [提问]
    act: AskFor
    then:
      verdict: 把在用的药都发给我，写上药名、每次多少、一天几次；再告诉我年龄、别的病、过敏史和最近的 eGFR，我来核对有没有重复、禁忌、冲突和超量。
    source: kgbot
    examples:
      fires: [帮我核对一下用药]
      silent: [帮我核对一下用药 二甲双胍 阿卡波糖]

  - id: medicines.clear
    title: 没有查出问题的药，用一句话说完
    in: 没问题的药
    when: 已知 没查出问题的药
    then:
      verdict: >-
        {% if 没查出问题的药.个数 < 药单.个数 %}其余的{{ 没查出问题的药 }}没有发现问题。{% else %}按您说的情况，{{ 没查出问题的药 }}没有发现重复、禁忌{% if 不知用量的药 %}或要紧的冲突{% else %}、超量或要紧的冲突{% endif %}，照医嘱用，别自己加减。{% endif %}
      caution: "{{ 没查出问题但会致低的药 }}本身会引起低血糖：用了就不能漏饭，随身带糖；吃饭不规律的，要请医生看合不合适。"
    source: kgbot
    examples:
      fires: [{turns: 有心衰 在吃艾可拓、二甲双胍、立普妥 有问题吗, urgency: see_doctor, says: 其余的二甲双胍、阿托伐他汀}]
      silent: [捷诺维 欧唐宁 佳维乐 能一起吃吗]

  - id: medicines.unchecked
    title: 没能核对的，用一句话说完
    in: 没核对到的药
    any: [已知 不认识的药, 已知 没说药名的, 已知 同用的调理品, 已知 另有讲究的药, 已知 要看肾功能的药, 已知 不知用量的药]
    then:
      verdict: >-
        没能核对的：{% if 不认识的药 %}我不认识“{{ 不认识的药 }}”；{% endif %}{% if 没说药名的 %}{{ 没说药名的 }}没有具体药名；{% endif %}{% if 同用的调理品 %}{{ 同用的调理品 }}的资料不全；{% endif %}{% if 另有讲究的药 %}孕产期和孩子能不能用{{ 另有讲究的药 }}，要由产科或儿科医生定，别自己停；{% endif %}{% if 要看肾功能的药 %}{{ 要看肾功能的药 }}要看肾功能，我还不知道 eGFR；{% endif %}{% if 不知用量的药.个数 > 3 %}{{ 不知用量的药.第一个 }}等 {{ 不知用量的药.个数 }} 种药没说清每天用多少；{% elif 不知用量的药 %}{{ 不知用量的药 }}没说清每天用多少；{% endif %}可以补给我，或带上药盒问药师。
    source: kgbot
    examples:
      fires:
        - {turns: 我在吃二甲双胍、布瑞哌唑、缬沙坦 帮我核对下, says: [布瑞哌唑, eGFR, 每天用多少]}
      silent: [eGFR 88 二甲双胍0.5g tid 缬沙坦80mg qd 帮我核对下]
