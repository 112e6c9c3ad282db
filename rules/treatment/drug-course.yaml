# Starting, missing, changing and stopping medicine. No rule here names a dose.
# A condition such as `提到 漏了药、问补不补` adds nothing to the test: it marks the follow-up as answered.
rules:
  - id: drug.missed
    title: 漏了一次药
    for: {药: 提到的 药物}
    when: [提到 漏了药, 提到 漏了药、问补不补]
    unless: [降糖药 属于 药, 提到 记不清吃没吃]
    about: 漏药
    act: AdviceNot
    then:
      verdict: 漏了一次{{ 药.称呼 }}，不要加倍补。
      next_step: "{% if 药.漏药办法 %}{{ 药.漏药办法 }}{% else %}刚想起来一般可以补，快到下一次就跳过；拿不准请问药师。{% endif %}"
    source: labels
    examples:
      fires: [{turns: 早上的达美康忘吃了, says: 跳过}, {turns: 诺和泰忘了打 晚了两天咋办, says: 5 天}]
      silent: [早饭忘吃了]

  - id: drug.missed_recalled
    title: 漏了药，按先前说过的药回答
    for: {药: 在用的 降糖药}
    when: [提到 漏了药, 提到 漏了药、问补不补, 已知 药.漏药办法]
    unless: [有 点了药名, 提到 记不清吃没吃]
    about: 漏药
    overrides: drug.missed_unnamed
    act: AdviceNot
    then:
      verdict: 漏了药不要加倍补。
      next_step: "{{ 药 }}：{{ 药.漏药办法 }}"
    source: labels
    examples:
      fires: [{turns: [我在吃拜唐苹, 苹果能吃吗, 中午忘了吃药], says: 阿卡波糖}]
      silent: [中午忘了吃药咋办]

  - id: drug.missed_unnamed
    title: 漏了药，没说是哪种
    when: [提到 漏了药, 提到 漏了药、问补不补]
    unless: [有 点了药名, 提到 记不清吃没吃]
    act: AdviceNot
    then:
      verdict: 漏了药不要加倍补。
      reason: 跟着饭吃的降糖药，饭点过了就跳过；每天一次的多数当天可以补，但磺脲类不能空腹补；漏了胰岛素要先测血糖再问医生。
      next_step: 告诉我药名，我可以说得更准。
    source: labels
    examples:
      fires: [降糖药漏服了要补吗]
      silent: [二甲双胍漏服了要补吗]

  - id: drug.unsure_taken
    title: 记不清用没用过药
    when: [提到 记不清吃没吃, 涉及 药物]
    act: AdviceNot
    then:
      verdict: 记不清就先别补，重复用药比漏一次更危险。
      next_step: 接下来几小时多测血糖，下次照原量；打胰岛素的人血糖明显升高要联系医生。以后可以用分格药盒或随手记一笔。
    source: general-medicine
    examples:
      fires: [想不起来早上胰岛素打没打]
      silent: [想不起来早饭吃没吃]

  - id: drug.stop
    title: 能不能停药或减药
    when: 提到 想减停药
    unless: [患有 1型糖尿病, 提到 胰岛素、其他药、调理品、造影、要做手术、急性病、怀孕、备孕、低血糖、肾病、测前停药, 问 问药物依赖]
    overrides: [drug.start, drug.lifelong, basics.lifelong_drugs]
    act: AdviceNot
    then:
      verdict: 不要自己停药或减药。血糖稳得住多半是药在起作用，停了常会反弹。
      next_step: 记一两周的空腹和餐后血糖，再查个糖化，请医生决定；吃了不舒服可以换药，持续达标、体重降了或出现过低血糖的，确实有机会减。
    source: cds-2024-unchecked
    examples:
      fires: [最近血糖挺好 二甲双胍可以停吗, 想把药减一点行不行]
      silent: [我是1型 胰岛素能停吗]

  - id: drug.stop_pregnant
    title: 孕期能不能停药或减药
    when: [提到 想减停药, 有 怀孕]
    fallback: general
    act: AdviceNot
    then:
      verdict: 孕期不要自己停药或减药，血糖失控对胎儿的伤害更大。
      next_step: 带上血糖记录和所有在用的药，尽快请产科或内分泌科医生核对，有些药孕期需要换。
    source: [cds-2024-unchecked, general-medicine]
    examples:
      fires: [我有妊娠糖尿病，能停药吗]
      silent: [想把药减一点行不行]

  - id: drug.stop_other
    title: 能不能停别的药
    for: {药: 提到的 其他药}
    when: 提到 想减停药
    unless: 提到 降糖药、造影、要做手术、怀孕、备孕
    about: 停药
    act: AdviceNot
    then:
      verdict: "{{ 药.称呼 }}停不停、怎么减，要问开药的医生，别自己定。"
      reason: "{% if 药.久用说明 %}它{{ 药.久用说明 }}{% endif %}"
    source: labels
    examples:
      fires: [他汀能停吗]
      silent: [二甲双胍能停吗]

  - id: drug.stopped
    title: 已经停了药
    when: 提到 已自行停药
    unless: [患有 1型糖尿病, 提到 胰岛素、其他药]
    overrides: drug.stop
    act: Advice
    answers: [多久, 能否, 要不要, 有无影响, 怎么办, 是否严重, 是否正常, 注意事项]
    then:
      caution: 停药后血糖常在几天到几周里慢慢回升，头几天正常不算数；请继续测空腹和餐后血糖，并尽快告诉医生。
    source: general-medicine
    examples:
      fires: [我自己把二甲双胍停了]
      silent: [二甲双胍能停吗]

  - id: drug.before_test
    title: 测血糖前要不要停药
    when: 提到 测前停药
    unless: 提到 造影、要做手术
    act: Advice
    then:
      verdict: 测血糖、复查都不用提前停药，要看的就是用药后的效果。
      next_step: 空腹抽血那天，早上的降糖药和餐时胰岛素带到医院，抽完血吃饭时再用；做糖耐量或 C 肽试验，按医生的交代来。
    source: general-medicine
    examples:
      fires: [明天抽血要不要停药]
      silent: [血糖好了要不要停药]

  - id: drug.switch
    title: 想换药
    when: 提到 想换药
    unless: [提到 调理品、问选药、问耐药、怀孕、备孕]
    act: Advice
    answers: [能否, 要不要, 怎么做, 比较, 哪些, 是否正常, 何时, 注意事项]
    then:
      verdict: 换药要由医生来换，不同的药用量不能直接对等，自己换容易血糖失控或低血糖。
      next_step: 血糖达标又没有不舒服就不必换；想换就带上药盒、一周的血糖记录和肝肾功能结果去复诊。
    source: general-medicine
    examples:
      fires: [达美康能换成亚莫利吗, 我要不要换药]
      silent: [米饭能换成馒头吗]

  - id: drug.after_switch
    title: 换药后血糖不稳
    when: 提到 换药后波动
    overrides: reading.pattern.swings
    act: Explanation
    answers: [为什么, 怎么做, 要不要, 能否, 有无效果, 是否正常]
    then:
      verdict: 换药后头一两周血糖有波动很常见，新药起效要时间，用量也可能还没调到位。
      next_step: 先核对吃法，每天记空腹和餐后血糖；一两周还高、越来越高或出现低血糖，就回去找医生，别自己加量。
    source: general-medicine
    examples:
      fires: [换了药以后血糖反而高了]
      silent: [我要不要换药]

  - id: drug.not_working
    title: 用了药血糖还是降不下来
    when: 提到 药不管用
    unless: [有 说的是别的药, 提到 症状 且 并非 提到 降糖药、血糖]
    act: Advice
    answers: [为什么, 怎么做, 要不要, 能否, 有无效果, 是否正常]
    then:
      verdict: 用了药血糖还高，先查几件事：有没有漏用或用错时间，主食是否偏多，最近有没有感染、熬夜或用激素；打胰岛素的再看药是否失效、注射处有没有硬结。
      next_step: 都不是的话，多半该调方案了：记 3 天三餐前后的血糖去找医生，别自己加量。
    source: general-medicine
    examples:
      fires: [二甲双胍吃着不管用了, 打着胰岛素血糖还是高咋办]
      silent: [感冒药吃了不管用]

  - id: drug.tolerance
    title: 降糖药会不会耐药
    when: 提到 问耐药
    unless: 有 说的是别的药
    act: Explanation
    then:
      verdict: 降糖药不用定期更换，血糖达标、没有副作用就可以一直用。
      reason: 几年后效果变差，多是胰岛功能下降或体重增加，不是耐药；每 3～6 个月查糖化，不达标再请医生调整。
    source: general-medicine
    examples:
      fires: [二甲双胍吃久了会耐药吗]
      silent: [头孢会耐药吗]

  - id: drug.start
    title: 要不要开始吃药
    when: 提到 问是否该用药
    unless: [患有 1型糖尿病, 有 怀孕、妊娠糖尿病, 有 说的是别的药, 问到 症状、低血糖, 在用 降糖药 且 有 点了药名, 提到 问终身用药、测前停药]
    overrides: [basics.lifelong_drugs]
    act: Explanation
    then:
      verdict: 要不要吃药不看一次血糖，由医生结合糖化和心肾情况来定。
      reason: 糖尿病前期或刚发现、只是略高的，可以先认真控制饮食、运动 3 个月；仍不达标或一开始就明显高的要用药，硬拖会伤眼、肾和血管。
      next_step: 查个糖化去内分泌科；已经在吃的别自己停。
    source: cds-2024-unchecked
    examples:
      fires: [刚查出来 用不用吃药, 二型不吃药光锻炼行吗]
      silent: [感冒了用不用吃药]

  - id: drug.pregnant_unnamed
    title: 怀孕了，没说药名，问药还能不能用
    when: [有 怀孕, 问到 药物, 问 能否、要不要、问服法、怎么办, 提到 糖尿病、降糖药]
    unless: [有 点了药名, 有 说的是别的药, 提到 想减停药、问选药]
    urgency: see_doctor
    fallback: general
    act: Advice
    then:
      verdict: 孕期降糖首选胰岛素，多数口服降糖药要换掉，部分降压药和他汀也不能用。
      next_step: 怀孕后还没让医生看过用药的话，今天就带上所有在用的药联系产科或内分泌科，由医生来换；胰岛素不要停，这几天多测血糖。
    source: [cds-2024-unchecked, labels]
    examples:
      fires: [怀孕了降糖药还能吃吗, 我有糖尿病，刚怀孕，药怎么吃]
      silent: [降糖药还能吃吗, 怀孕了感冒药能吃吗]

  - id: drug.lifelong
    title: 是不是要终身吃药
    when: 提到 问终身用药
    unless: [患有 1型糖尿病, 提到 其他药、胰岛素、调理品, 有 点了药名]
    overrides: basics.lifelong_drugs
    act: Explanation
    then:
      verdict: 多数 2 型糖尿病需要长期用药，但不是人人一辈子。
      reason: 病程短、偏胖的人明显减重后，有机会在医生指导下减药甚至停药；已有心、肾并发症的，有些药是为保护器官，要一直用。
      next_step: 别自己停，每 3～6 个月查糖化再和医生商量。
    source: cds-2024-unchecked
    examples:
      fires: [是不是要终身吃降糖药]
      silent: [降压药要吃一辈子吗]

  - id: drug.kinds
    title: 降糖药有哪几类
    when: 提到 问降糖药种类
    act: Explanation
    then:
      verdict: 口服的主要有二甲双胍、磺脲类、格列奈类、阿卡波糖类、格列酮类、列汀类和列净类；注射的有胰岛素和 GLP-1 类。
      next_step: 用哪种由医生按血糖、体重和心肾情况来选；想了解哪一种，告诉我名字。
    source: cds-2024
    examples:
      fires: [降糖药分几类]
      silent: [水果分几类]

  - id: drug.allergy
    title: 用降糖药后过敏
    when: 提到 用药后过敏
    urgency: see_doctor
    act: Advice
    then:
      verdict: 怀疑对降糖药过敏，请带上药盒尽快找医生确认、换药；胰岛素不能自己停，多数换一种就能解决。
      caution: 全身起疹、起水疱、嘴唇喉咙肿或喘不上气，马上打 120。
    source: labels
    examples:
      fires: [打来得时过敏了咋办]
      silent: [吃芒果过敏了咋办]

  - id: drug.with_water
    title: 用什么送药
    when: 提到 问送药的水
    act: Advice
    then:
      verdict: 吃药最好用白开水送，别用茶、咖啡、牛奶或果汁；平时喝淡茶不影响降糖药，和吃药错开一小时就行。
    source: general-medicine
    examples:
      fires: [能用茶水送药吗]
      silent: [能喝茶吗]

  - id: drug.vomited
    title: 吃完药吐了，要不要补
    when: 提到 服药后吐了
    act: AdviceNot
    then:
      verdict: 吐了也先别补药，说不准已经吸收了多少，补了可能过量。
      next_step: 多测几次血糖，小口喝水；反复吐或吃不下东西，当天就医。
    source: general-medicine
    examples:
      fires: [{turns: 吃完药吐了一口 用不用补, urgency: see_doctor}]
      silent: [刚吃完饭就吐了]
