# Particular situations and doubts that come with taking medicine.
vetoes:
  问自己的药不是接着问食物:
    when: [提到 说到我的药, 提到 问服法、何时, 在用 降糖药]
    forbids: ["food.*"]

rules:
  - id: drug.no_meal_after
    title: 用了药却还没吃饭
    when: 提到 用药后没吃饭
    unless: 提到 其他药、调理品
    overrides: ["drug.missed*", drug.timing, drug.timing_unnamed, drug.skip_meal]
    act: Advice
    then:
      verdict: 打了餐时或预混胰岛素、吃了磺脲类或格列奈类却没吃饭，很容易低血糖，请现在就吃些主食，并测血糖。
      next_step: 低于 {{ 低血糖界值 }} 或心慌、出汗，先吃 15 克糖，之后几小时多测；只用二甲双胍、列汀类的一般不要紧。
    source: [cds-2024, labels]
    examples:
      fires: [吃了降糖药还没吃饭要紧吗]
      silent: [吃完饭忘打胰岛素了]

  - id: drug.no_longer
    title: 说某种药已经停了
    for: {药: 提到的 降糖药}
    when: [停了 药, 药 不属于 胰岛素]
    unless: [问 提问, 提到 症状, 有 说了在用的药]
    fallback: last
    overrides: [talk.noted, drug.told]
    act: Accept
    then:
      verdict: 记下了：{{ 药.称呼 }}已经停用。
      next_step: 停药后血糖可能慢慢回升，这几周多测空腹和餐后；不是医生让停的，请尽快告诉医生。
    source: general-medicine
    examples:
      fires: [{turns: 卡博平已经停了, says: 停用}, 达美康我不吃了]
      silent: [我在吃卡博平]

  - id: drug.no_staple
    title: 不吃主食时的糖苷酶抑制剂
    for: {药: 提到的 糖苷酶抑制剂}
    when: 提到 没主食还吃不吃
    overrides: [diet.no_staple, drug.may, drug.timing]
    act: Explanation
    then:
      verdict: "{{ 药.称呼 }}靠延缓主食的吸收来降糖，这顿没有主食就起不了作用，偶尔这样的一顿一般不用吃。"
      next_step: 别长期不吃主食，吃饭习惯变了请医生调整。
    source: labels
    examples:
      fires: [这顿没主食 卡博平还用吃吗]
      silent: [卡博平啥时候吃]

  - id: drug.shell
    title: 大便里见到药片
    when: 提到 排出药壳
    act: Explanation
    then:
      verdict: 缓释片、控释片的外壳或骨架不被消化，随大便排出是正常的，药已经释放了，不用补吃。
      next_step: 如果同时血糖明显升高或一直腹泻，请告诉医生。
    source: labels
    examples:
      fires: [大便里看到整片的药咋回事]
      silent: [大便里有菜叶]

  - id: drug.spacing
    title: 降压药、降脂药和降糖药要不要隔开
    when: [提到 问隔开吃, 提到 降压药、降脂药、阿司匹林, 提到 降糖药]
    act: Advice
    then:
      verdict: 常用的降压药、他汀、阿司匹林和降糖药一般不用特意隔开，各按各的时间吃就行。
      next_step: 司美格鲁肽片例外，要单独空腹吃；药多的话请药师排个时间表。
    source: labels
    examples:
      fires: [降压药跟二甲双胍要错开吃吗]
      silent: [降压药啥时候吃]

  - id: drug.without_diabetes
    title: 没有糖尿病能不能用降糖药
    when: 提到 没病想用药
    overrides: [drug.may, drug.weight, habit.may]
    act: AdviceNot
    then:
      verdict: 没有糖尿病别自己用降糖药，包括拿它减肥：它们是处方药，各有副作用，有的会引起低血糖。
      reason: 糖尿病前期、多囊卵巢或肥胖的人，医生评估后有时会用其中几种。
    source: general-medicine
    examples:
      fires: [没得糖尿病能吃格华止减肥不]
      silent: [有糖尿病能吃格华止不]

  - id: drug.child
    title: 孩子能不能用这种降糖药
    for: {药: 问到的 降糖药}
    when: [问 能否, 有 是儿童, 药 不属于 胰岛素]
    unless: [有 问的不只是药]
    about: 能否
    fallback: general
    overrides: drug.chat.unanswered
    act: AdviceNot
    then:
      verdict: 孩子能不能用{{ 药.称呼 }}要由儿童内分泌科定，别自己给：1 型必须用胰岛素；10 岁以上的 2 型可以用二甲双胍，多数其他口服药没有批准给孩子用。
    source: labels
    examples:
      fires: [我12岁 能吃格华止吗]
      silent: [我52岁 能吃格华止吗]

  - id: drug.insulin_intensive
    title: 短期胰岛素强化治疗
    when: [提到 问强化治疗, 提到 提问]
    overrides: [drug.may, drug.works, drug.start, drug.insulin_needed, basics.lifelong_drugs]
    act: Explanation
    then:
      verdict: 刚发现、血糖很高的 2 型，短期用胰岛素强化是正规的做法，能让胰岛歇一歇，也不会上瘾。
      reason: 之后不少人能改成口服药，一部分人能有一段时间不用药，但不是根治。
      next_step: 期间勤测血糖，何时减、何时停由医生定。
    source: cds-2024-unchecked
    examples:
      fires: [刚确诊就做胰岛素强化好不好]
      silent: [胰岛素有啥副作用]

  - id: drug.switch_to_insulin
    title: 改打针的时间，或换一种胰岛素
    when: 提到 想改胰岛素
    unless: 提到 想停胰岛素
    overrides: [drug.switch, drug.may, drug.timing]
    act: AdviceNot
    then:
      verdict: 胰岛素的品种、注射时间和次数都可以调整，但要由医生来改：作用时间不同，自己改容易低血糖或接不上。
      next_step: 带上血糖记录去问医生，改之前照原样打，改后一两周多测血糖。
    source: labels
    examples:
      fires: [来得时能挪到早上打吗, 优泌乐25跟诺和锐30可以互换不]
      silent: [来得时啥时候打]

  - id: drug.suspected_harm
    title: 这种药会不会引起某种病
    for: {药: 问到的 降糖药}
    when: [提到 问药致病, 已知 药.不良反应]
    unless: [问到 低血糖、症状、肾病、肝病、食物, 问 药的专问]
    overrides: [drug.works, drug.may]
    about: 问副作用
    act: Explanation
    then:
      verdict: "{{ 药.称呼 }}已知的副作用：{{ 药.不良反应 }}"
      next_step: 这之外的问题我没有资料说是它引起的；担心就问医生，别因传言停药。
    source: labels
    examples:
      fires: [格华止会致癌吗, 打胰岛素会不会导致高血压]
      silent: [格华止会不会引起低血糖]

  - id: drug.own_insulin
    title: 自身的胰岛素偏高或偏低
    when: [提到 自身胰岛素高低, 提到 提问]
    unless: [报告 化验, 问到 运动项目、食物]
    fallback: general
    overrides: drug.chat.unanswered
    act: Explanation
    then:
      verdict: 胰岛素偏高多是胰岛素抵抗，常见于肥胖、多囊卵巢和 2 型早期；偏低而血糖高，说明胰岛分泌不足。
      next_step: 是不是糖尿病只看血糖和糖化；请内分泌科结合同时测的血糖、C 肽来判断。
    source: general-medicine
    examples:
      fires: [查出来胰岛素偏高是咋回事]
      silent: [胰岛素啥时候打]

  - id: drug.twice_daily
    title: 一天两次怎么隔
    when: [提到 疑点一天两次怎么隔]
    fallback: general
    act: Explanation
    then:
      verdict: 降糖药多数跟着饭走：一天两次一般是早餐和晚餐，一天三次是三餐，不必掐着钟点。饭前还是饭后看具体的药，以处方为准。
    source: general-medicine
    examples:
      fires: [药盒上写一天两次 是隔12小时吗]
      silent: [一天两次散步够吗]

  - id: drug.still_high
    title: 用了药血糖还高
    when: [提到 疑点用了药血糖还高]
    unless: [报告 血糖, 提到 症状]
    fallback: general
    act: Explanation
    then:
      verdict: 别自己加量或停药。先看有没有漏用、吃多、动少或生病，打针的再查部位有无硬结、药是否失效；记几天空腹和餐后血糖，尽快请医生调整。口渴、恶心明显要当天就医。
    source: general-medicine
    examples:
      fires: [给我开了胰岛素 打了三个月血糖还高]
      silent: [没吃药 血糖还高]

  - id: drug.extra_for_feast
    title: 为一顿大餐加药
    when: [提到 想加药抵饭]
    overrides: [drug.may, drug.works, drug.chat.unanswered]
    act: Explanation
    then:
      verdict: 不要自己加药来抵：吃多少、药效多大都估不准，容易低血糖。
      next_step: 药照原量用，先吃菜、主食定量，饭后走一走再测血糖；常有饭局，请医生事先定个办法。
    source: labels
    examples:
      fires: [晚上聚餐 多吃一片药抵一抵]
      silent: [明天吃席怎么吃]

  - id: drug.not_yet
    title: 用了药还没见降
    for: {药: 提到的 降糖药}
    about: 用了药还没见降
    when: [提到 嫌没动静, 提到 血糖, 已知 药.起效]
    unless: [提到 症状]
    fallback: general
    act: Explanation
    then:
      verdict: "{{ 药.称呼 }}：{{ 药.起效 }}"
      next_step: 别自己加量；管住饮食，记一两周空腹和餐后血糖，还不降或越来越高就复诊。
    source: labels
    examples:
      fires: [格华止吃了两天血糖没见降]
      silent: [格华止是什么]

  - id: drug.chat.adjust
    title: 要不要加药或调方案
    when: 提到 问调药
    unless: [提到 问剂量、想停胰岛素、想减停药, 有 说的是别的药]
    overrides: [diet.snack, drug.may, drug.works, drug.start, drug.timing, reading.advice]
    act: AdviceNot
    then:
      verdict: 加不加药、方案怎么调，要由开药的医生定，别自己改：偶尔一次超标先调饮食和运动，经常超标或出现低血糖才需要调药。
      next_step: 先照原医嘱用，记 3 天空腹、餐后 2 小时和睡前血糖，连同糖化结果带去复诊。
    source: general-medicine
    examples:
      fires: [{turns: 餐二11.2，用不用再添一种药, says: [医生, "11.2"]}, 我这样用药合理吗]
      silent: [餐二11.2，要不要加餐]

  - id: drug.chat.still_needed
    title: 血糖稳了，药和针还要不要继续
    when: 提到 问稳定后还用药
    overrides: [drug.insulin_needed, drug.start, basics.need_insulin]
    act: AdviceNot
    then:
      verdict: 要继续用：血糖稳得住多半是药在起作用，自己停会反弹；1 型的胰岛素不能停。
      next_step: 有些 2 型的人以后能减量或改口服药，要由医生看过血糖记录和胰岛功能再定。
    source: cds-2024-unchecked
    examples:
      fires: [血糖稳定之后还要打胰岛素吗]
      silent: [血糖多高要打胰岛素]
