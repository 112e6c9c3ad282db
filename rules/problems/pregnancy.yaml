# Planning a family, pregnancy, birth and nursing with diabetes.
rules:
  - id: basics.fertility.men
    title: 男方有糖尿病能不能要孩子
    when: [问到 能否生育 或 只问到 能否生育]
    any: [提到 男方患病, 有 男性]
    unless: [有 问到别的具体事]
    overrides: [basics.fertility.drugs, basics.fertility]
    act: Explanation
    then:
      verdict: 男方有糖尿病一般可以正常要孩子；血糖长期偏高可能影响精子质量和勃起、射精。
      next_step: 提前三个月把血糖控制好、戒烟酒，请医生看一遍用药，别自己停；一年没怀上就去男科或生殖科。
    source: general-medicine
    examples:
      fires: [男方有糖尿病影响要孩子吗, 我是男的，二型，还能生娃不]
      silent: [二型还能生娃不]

  - id: basics.fertility.drugs
    title: 备孕要不要停药
    when: [问到 能否生育 或 只问到 能否生育, 提到 药物]
    unless: [有 问到糖尿病以外的病]
    overrides: [drug.stop, drug.may, basics.fertility]
    act: AdviceNot
    then:
      verdict: 备孕别自己停药，血糖失控对胎儿的伤害更大。女方通常要换成胰岛素，部分降压药、他汀和司美格鲁肽等要提前停换；男方多数不用停。
      next_step: 提前 3～6 个月请医生调整，糖化低于 6.5% 再怀。
    source: [cds-2024, general-medicine]
    examples:
      fires: [吃着降糖药能要孩子吗, 停药多久才能怀孕]
      silent: [二型还能生娃不]

  - id: basics.fertility
    title: 有糖尿病能不能怀孕
    when: [问到 能否生育 或 只问到 能否生育]
    unless: [有 问到别的具体事, 提到 妊娠糖尿病]
    act: Advice
    then:
      verdict: 可以要孩子，1 型、2 型都能生健康的宝宝，也能做试管，关键是有计划地怀：血糖高会影响受孕，增加流产和畸形的风险。
      next_step: 先把糖化控制到 6.5% 以下，查眼底、肾功能和血压，补叶酸，并请医生把药换成孕期能用的。
    source: [cds-2024, pregnancy-2022, general-medicine]
    examples:
      fires: [二型还能生娃不, 有糖尿病，备孕要做啥准备]
      silent: [怀孕能吃苹果吗]

  - id: basics.fertility.complicated
    title: 有并发症能不能怀孕
    when: [提到 能否生育, 问到 肾病、并发症、高血压、心脏病]
    act: Advice
    then:
      verdict: 有肾病、眼底病变、高血压或心脏病时，怀孕可能使它们加重，能不能怀要先评估。
      next_step: 先避孕，请产科、内分泌科和相应专科一起看，病情稳定、糖化低于 6.5%、药换好了再怀。
    source: [cds-2024, general-medicine]
    examples:
      fires: [有糖网还能要孩子吗, 糖尿病加高血压能怀孕不]
      silent: [二型还能生娃不]

  - id: basics.pregnancy.insulin
    title: 孕期用胰岛素伤不伤宝宝
    when: [问到 对胎儿的影响 或 只问到 对胎儿的影响, 问到 胰岛素]
    overrides: ["drug.*", basics.pregnancy.effects]
    act: Explanation
    then:
      verdict: 胰岛素几乎不通过胎盘，是孕期首选的降糖药，伤宝宝的是没控制住的高血糖。
      next_step: 按医嘱用，规律加餐、防低血糖；妊娠糖尿病的人多数生完就不再需要，由医生决定。
    source: [cds-2024, general-medicine]
    examples:
      fires: [孕期打胰岛素会伤到胎儿吗, 妊糖用胰岛素对宝宝有影响不]
      silent: [妊糖对宝宝有啥影响]

  - id: basics.pregnancy.effects
    title: 孕期高血糖对母婴的影响
    when: [问到 对胎儿的影响 或 只问到 对胎儿的影响 或 提到 对胎儿的影响 且 并非 问 提问]
    any: [提到 糖尿病、高血糖、血糖, 有 妊娠糖尿病]
    unless: [有 问到别的具体事]
    overrides: [basics.fertility]
    act: Explanation
    then:
      verdict: 血糖控制达标，绝大多数妈妈和宝宝都平安。
      reason: 控制不好，宝宝容易过大、早产、出生后低血糖或呼吸困难，妈妈容易羊水多、血压高、难产；孕早期血糖很高还会增加流产和畸形。
      next_step: 把空腹控制在 5.3 以下、餐后 2 小时 6.7 以下，按时产检。
    source: [pregnancy-2022, general-medicine]
    examples:
      fires: [妊糖对宝宝有啥影响, 孕期血糖高会伤到胎儿吗]
      silent: [孕妇吃苹果对胎儿好吗]

  - id: basics.pregnancy.found
    title: 有糖尿病，刚发现怀孕
    when: [提到 刚发现怀孕, 有 怀孕, 有 糖尿病 或 在用 降糖药]
    unless: [有 妊娠糖尿病, 问到 药物]
    urgency: see_doctor
    overrides: [basics.fertility]
    act: Advice
    then:
      verdict: 有糖尿病也能生健康的宝宝，但孕早期血糖高会增加流产和畸形的风险，要马上管起来。
      next_step: 今明两天就去内分泌科和产科，带上所有在用的药，请医生换成孕期能用的，并查糖化、眼底和肾功能。胰岛素不要自己停。
    source: [pregnancy-2022, general-medicine]
    examples:
      fires: [我有糖尿病，刚发现怀孕了, {turns: 我妹有糖尿病，现在发觉怀上了，能生吗, never: 有计划}]
      silent: [我有糖尿病，想怀孕, 刚发现怀孕了]

  - id: basics.pregnancy.care
    title: 孕期血糖高怎么办
    when: [提到 问孕期控糖, 有 谈的是孕期血糖]
    unless: [有 问到糖尿病以外的事, 问到 话题、生活行为, 报告 血糖]
    overrides: [basics.prevent.gestational]
    act: Advice
    then:
      verdict: 先调饮食和运动：三顿正餐加两三次加餐，主食粗细搭配但不能不吃，不喝果汁甜汤，产科允许就饭后散步。
      next_step: 目标是空腹低于 5.3、餐后 2 小时低于 6.7；一两周仍不达标就复诊，可能要用胰岛素。孕前就有糖尿病的要马上找医生调药。
    source: [pregnancy-2022, general-medicine]
    examples:
      fires: [查出妊糖该咋办, 孕期血糖高要注意啥]
      silent: [妊糖能吃苹果吗]

  - id: basics.pregnancy.delivery
    title: 能不能顺产
    when: [问到 分娩方式 或 只问到 分娩方式]
    unless: [有 问到别的具体事, 提到 手术话题]
    act: Explanation
    then:
      verdict: 糖尿病本身不是必须剖宫产的理由，血糖达标、胎儿不过大，多数可以顺产。
      reason: 只靠饮食就达标的一般可以等到预产期前后，用胰岛素的多在 39 周左右，控制不好可能提前，由产科决定。
      next_step: 不论顺产还是剖宫产，前后都要测血糖，宝宝出生后尽早喂奶。
    source: cds-2024-unchecked
    examples:
      fires: [妊糖能自己生吗, 糖妈是不是得剖宫产]
      silent: [妊糖对宝宝有啥影响]

  - id: basics.pregnancy.after
    title: 生完以后会不会好
    when: [问到 产后转归 或 只问到 产后转归 或 提到 产后转归 且 并非 问 提问]
    unless: [有 问到别的具体事, 报告 血糖, 提到 1型糖尿病]
    overrides: [lab.checkups, "basics.cure*", "basics.risk.*", basics.high_is_not_diabetes]
    act: Explanation
    then:
      verdict: 妊娠糖尿病多数生完就恢复，但以后得 2 型、下次怀孕再得的风险都比别人高；孕前就有的糖尿病不会消失。
      next_step: 产后 4～12 周复查糖耐量，1 年时再查，之后每 1～3 年一次；母乳喂养、恢复体重能降低风险。产后血糖仍高的，到内分泌科分型、治疗。
    source: [cds-2024, general-medicine]
    examples:
      fires: [妊糖生完就会好吗, 妊娠糖尿病会不会变成二型]
      silent: [妊糖能自己生吗]

  - id: basics.pregnancy.nursing
    title: 能不能喂母乳
    when: [问到 母乳话题 或 只问到 母乳话题]
    unless: [有 问到别的具体事]
    act: Advice
    then:
      verdict: 可以喂，而且鼓励母乳喂养，糖尿病不会通过奶水传给宝宝。
      caution: 哺乳期可以用胰岛素，其他降糖药要先问医生；喂奶会拉低血糖，用胰岛素的喂奶前加点餐，手边放糖。
    source: [cds-2024, general-medicine]
    examples:
      fires: [有糖尿病能给宝宝喂奶不, 妊糖生完可以母乳吗]
      silent: [哺乳期能吃苹果吗]
