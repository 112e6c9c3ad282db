# How diabetes is treated, in outline.
rules:
  - id: basics.treat.nursing
    title: 哺乳期怎么治
    when: [提到 问糖尿病治法, 有 单问糖尿病, 提到 哺乳期]
    overrides: [basics.treat.child, basics.treat.type1, basics.treat.older, basics.treat]
    act: Advice
    then:
      verdict: 哺乳期先调饮食和运动，需要用药时首选胰岛素，不影响喂奶；其他降糖药别自己吃。
      next_step: 请内分泌科定方案，喂奶前后留意低血糖。
    source: [cds-2024, general-medicine]
    examples:
      fires: [哺乳期糖尿病该咋治, 还在喂奶，糖尿病怎么控制]
      silent: [糖尿病该咋治]

  - id: basics.treat.child
    title: 孩子的糖尿病怎么治
    when: [提到 问糖尿病治法, 有 单问糖尿病, 有 谈的是孩子]
    overrides: [basics.treat.type1, basics.treat.older, basics.treat]
    act: Advice
    then:
      verdict: 孩子要尽快到儿童内分泌科分型：多数是 1 型，需要每天用胰岛素、勤测血糖；饭要吃够，不能靠挨饿降糖。
      next_step: 家长和老师都要学会处理低血糖；出现呕吐、腹痛、呼吸深快要马上急诊。
    source: cds-2024-unchecked
    examples:
      fires: [娃得了糖尿病该咋治, 儿童糖尿病的治疗方案]
      silent: [糖尿病该咋治]

  - id: basics.treat.type1
    title: 1型怎么治
    when: [提到 问糖尿病治法, 有 单问糖尿病, 有 谈的是1型]
    overrides: [basics.treat.older, basics.treat]
    act: Advice
    then:
      verdict: 1 型靠胰岛素治疗，通常是基础加餐时胰岛素，或者用胰岛素泵，不能中断，口服药代替不了。
      next_step: 每天测血糖 4～10 次或戴动态血糖仪，学会估算主食，随身带糖，每 3 个月查糖化。
    source: [cds-2024, cds-2024-unchecked]
    examples:
      fires: [一型该咋治, 1型糖尿病的治疗方案]
      silent: [二型该咋治]

  - id: basics.treat.older
    title: 老人的糖尿病怎么治
    when: [提到 问糖尿病治法, 有 单问糖尿病, 有 是老人]
    unless: [有 谈的是孕期血糖]
    overrides: [basics.treat]
    act: Advice
    then:
      verdict: 老人治糖尿病以安全为先：目标按身体状况适当放宽，方案尽量简单，最要防的是低血糖和跌倒。
      next_step: 三餐规律、蛋白质吃够、饭后走一走；请内分泌科查过肾功能和并发症再定用药。
    source: [cds-2024, cds-2024-unchecked]
    examples:
      fires: [老年人糖尿病该咋治, 我75岁，糖尿病应该怎么控制]
      silent: [糖尿病该咋治]

  - id: basics.treat
    title: 糖尿病怎么治
    when: [提到 问糖尿病治法, 有 单问糖尿病]
    unless: [有 谈的是孕期血糖]
    act: Advice
    then:
      verdict: 治疗靠饮食、运动、药物和监测一起来：主食定量、戒甜饮料，每周运动至少 150 分钟，超重的减重 5% 以上。
      next_step: 先到内分泌科分型，查糖化、肝肾功能、尿蛋白和眼底，由医生定用药；多数成人的糖化目标是 7% 以下。
    source: [cds-2024, cds-2024-unchecked]
    examples:
      fires: [刚查出糖尿病，我该咋办, 二型的治疗方案]
      silent: [糖尿病脚麻咋治, 糖尿病人个子矮咋办]

  - id: basics.attention
    title: 平时注意什么
    when: [提到 问糖尿病注意, 有 单问糖尿病]
    unless: [有 谈的是孕期血糖]
    act: Advice
    then:
      verdict: 抓住几件事：三餐定时、主食定量、不喝甜饮料；饭后活动；按时用药并记录血糖；不吸烟；每天看看脚。
      next_step: 每 3～6 个月查糖化，每年查眼底、尿蛋白和血脂；用胰岛素或促泌剂的随身带糖。
    source: [cds-2024, general-medicine]
    examples:
      fires: [得了糖尿病平常得注意点啥, 二型有啥要注意的]
      silent: [糖尿病拔牙要注意啥]

  - id: basics.lower_glucose
    title: 怎样把血糖降下来
    when: [提到 问降血糖办法]
    any: [有 单问糖尿病, 只问到 血糖]
    unless: [报告 血糖, 有 谈的是孕期血糖, 提到 时点]
    fallback: general
    act: Advice
    then:
      verdict: 先从最见效的做起：戒掉甜饮料，主食减一点、一半换成杂粮，先吃菜再吃饭，饭后走 20～30 分钟，药按时用。
      next_step: 记一周空腹和餐后血糖，仍不达标就带着记录复诊，别自己加药；到 16.7 以上或伴呕吐、嗜睡要当天就医。
    source: [general-medicine, public-health-2017]
    examples:
      fires: [咋样才能控制好血糖, 降血糖有啥窍门]
      silent: [怎么降血压]

  - id: basics.lifelong_drugs
    title: 要不要一辈子吃药
    when: [问到 是否终身用药 或 只问到 是否终身用药]
    unless: [有 问到糖尿病以外的病, 问到 症状, 报告 血糖, 有 谈的是1型, 提到 糖尿病前期, 已知 生词]
    act: Explanation
    then:
      verdict: 多数 2 型需要长期用药；病程短、血糖不太高的人，靠饮食、运动和减重达标后，有可能少用或暂时不用。
      reason: 用药是因为病情需要，不是上瘾。
      next_step: 能不能不用，要由医生看糖化来定，别自行停药。
    source: cds-2024-unchecked
    examples:
      fires: [二型能不能不服药, 糖尿病光靠饮食能控制住吗]
      silent: [吃药能喝茶吗]

  - id: basics.need_insulin
    title: 吃药还是打胰岛素
    when: [问到 要不要用胰岛素 或 只问到 要不要用胰岛素]
    unless: [有 问到糖尿病以外的病, 问到 症状, 有 谈的是孕期血糖]
    act: Explanation
    then:
      verdict: 胰岛素和口服药没有谁更好，看病情：1 型必须用胰岛素；2 型多数先用口服药，血糖很高、口服药压不住、有酮症或做大手术时才需要。
      next_step: 胰岛素不会上瘾，有人只是短期用；请医生按糖化和胰岛功能决定，已经在用的别自行停。
    source: cds-2024-unchecked
    examples:
      fires: [二型到后来都得打针吗, 糖尿病早期打针好还是药物好]
      silent: [胰岛素能托运吗]

  - id: basics.admission
    title: 要不要住院
    when: [提到 问是否住院]
    any: [提到 糖尿病, 提到 高血糖]
    unless: [报告 血糖, 有 问到糖尿病以外的病, 问到 症状]
    act: Explanation
    then:
      verdict: 多数人在门诊治疗就行；有酮症、血糖很高或反复低血糖、严重感染或足溃疡，以及刚发现的 1 型，通常需要住院。
      next_step: 医生建议住院，多是有这些情况或要系统调药，别拖。
    source: general-medicine
    examples:
      fires: [刚查出二型用不用住院, 糖尿病非得住院吗]
      silent: [糖尿病足要不要住院]

  - id: basics.normal_is_not_cured
    title: 血糖正常是不是好了
    when: [提到 血糖正常算不算好了]
    unless: [有 问到别的具体事]
    overrides: ["basics.cure*"]
    act: Explanation
    then:
      verdict: 血糖正常说明控制得好，不等于病好了，多半是药物、饮食和运动在起作用，一放松还会升高。
      next_step: 照常用药和监测，每 3～6 个月查糖化；想减药请医生评估，别自己停。
    source: [cds-2024, general-medicine]
    examples:
      fires: [血糖都正常了是不是就好了, 血糖降下来了算不算治好了]
      silent: [血糖正常是多少]

  - id: basics.beyond_glucose
    title: 是不是管好血糖就行
    when: [问到 只管血糖够不够 或 只问到 只管血糖够不够 或 提到 只管血糖够不够 且 并非 问 提问]
    unless: [有 问到别的具体事]
    act: Explanation
    then:
      verdict: 光管血糖还不够，血压、血脂、体重和吸烟同样决定心脑血管和肾的风险。
      next_step: 多数人血压要低于 130/80，低密度脂蛋白按医生定的目标控制，每年查眼底、尿蛋白和双脚。
    source: cds-2024
    examples:
      fires: [是不是管好血糖就行了, 血糖控制好就没事了吧]
      silent: [血糖控制好能吃苹果吗]

  - id: basics.growth
    title: 影响孩子发育吗
    when: [问到 儿童发育话题 或 只问到 儿童发育话题]
    unless: [有 问到别的具体事, 提到 怀孕、妊娠糖尿病、对胎儿的影响]
    act: Explanation
    then:
      verdict: 血糖控制得好，孩子的身高、青春期发育和智力都可以和同龄人一样。
      reason: 长期高血糖、反复严重低血糖或吃得太少才会有影响，所以别靠挨饿控糖，定期量身高体重。
    source: general-medicine
    examples:
      fires: [小孩得糖尿病耽误长个吗, 一型会不会影响智力]
      silent: [孩子吃啥长个]

  - id: basics.misdiagnosis
    title: 会不会误诊
    when: [问到 会不会误诊 或 只问到 会不会误诊 或 提到 会不会误诊 且 并非 问 提问]
    unless: [有 问到别的具体事]
    act: Explanation
    then:
      verdict: 按标准抽静脉血、两次都达到诊断线的，很少误诊；只凭一次指尖血，或在感染、用激素时测的，可能不准。
      next_step: 有疑问就带着化验单请内分泌科复核，复查前别自己停药。
    source: [cds-2024, general-medicine]
    examples:
      fires: [我这糖尿病会不会是误诊, 糖尿病有可能查错吗]
      silent: [糖尿病能治好吗]

  - id: basics.onset
    title: 有没有潜伏期
    when: [问到 起病快慢 或 只问到 起病快慢]
    unless: [有 问到糖尿病以外的事]
    act: Explanation
    then:
      verdict: 2 型是慢慢发展的，确诊前常有几年没有症状的血糖偏高；1 型可以在几天到几周内突然起病。
      next_step: 所以 2 型一确诊就要查眼底、肾和神经。
    source: [cds-2024, general-medicine]
    examples:
      fires: [糖尿病有没有潜伏期啊, 二型是突然得的吗]
      silent: [流感潜伏期多久]

  - id: basics.low_is_not_diabetes
    title: 低血糖是不是糖尿病
    when: [问到 低血糖与糖尿病 或 只问到 低血糖与糖尿病]
    unless: [报告 血糖]
    act: Explanation
    then:
      verdict: 低血糖不是糖尿病，糖尿病是血糖过高；患者发生低血糖，多是用了胰岛素或促泌剂又没吃够。
      next_step: 没用药却反复低血糖，要到内分泌科查原因；发作时先吃糖。
    source: [cds-2024, general-medicine]
    examples:
      fires: [低血糖跟糖尿病是一回事吗, 低血糖和糖尿病有啥区别]
      silent: [糖尿病是咋得的]

  - id: basics.compare_illness
    title: 糖尿病和别的病哪个重
    when: [问到 和别的病比轻重 或 只问到 和别的病比轻重]
    unless: [提到 哪型更重]
    act: Explanation
    then:
      verdict: 两种病没法单凭病名比轻重，要看各自到了什么程度、控制得怎样。
      next_step: 糖尿病控制好可以长期平稳；同时有别的病时往往互相影响，两样都要治。
    source: general-medicine
    examples:
      fires: [糖尿病跟高血压哪个更可怕, 痛风和糖尿病谁更严重]
      silent: [一型是不是比二型严重]

  - id: lore.pressure
    title: 为何管血压血脂
    when: 提到 为何管血压血脂
    overrides: [basics.*, illness.*, lab.*]
    act: Explanation
    then:
      verdict: 高血糖、高血压和血脂异常一起伤血管，心梗、脑梗是糖尿病人最大的威胁，只管血糖不够。
      next_step: 血压一般要低于 130/80，低密度脂蛋白至少低于 2.6，高危者更低；还要戒烟。
    source: general-medicine
    examples:
      fires: [大夫为啥总盯着血压血脂]
      silent: [糖尿病是啥病]

  - id: lore.older
    title: 老人为何放宽
    when: 提到 老人为何放宽
    overrides: [basics.*, illness.*, reading.range*]
    act: Explanation
    then:
      verdict: 老人低血糖不易察觉，又容易引起跌倒、心梗，害处比血糖略高更急，所以目标要放宽。
      next_step: 身体好的糖化可低于 7.5%，多病的低于 8.0%，很虚弱的低于 8.5%；具体请医生定。
    source: general-medicine
    examples:
      fires: [岁数大了为什么血糖目标反倒宽松]
      silent: [糖尿病是啥病]

  - id: reading.chat.how_soon
    title: 血糖多久能降下来
    when: [报告 血糖, 问 多久, 提到 问多久能降]
    unless: 问到 食物、运动项目、症状、糖化血红蛋白
    overrides: reading.advice
    then:
      verdict: 多久能降因人而异：管好饮食或用药后，多数一两周能看到下降，3 个月后查糖化才能定效果。
      next_step: 几周仍不达标就带记录复诊，别自己加药。
    source: general-medicine
    examples:
      fires: [空腹7.9，多长时间能正常]
      silent: [空腹7.9，多久测一次]

  - id: reading.chat.reach
    title: 怎样把血糖控制到目标
    when: 提到 问怎么达标
    then:
      verdict: 靠四件事：三餐定时、主食定量，每周运动至少 150 分钟，按医嘱用药，定期测血糖。
      next_step: 目标是空腹 {{ 空腹下限 | round(1) }}～{{ 空腹上限 | round(1) }}、餐后低于 {{ 餐后上限 | round(1) }} mmol/L，做到了仍不达标就复诊。
    source: cds-2024
    examples:
      fires: [如何把血糖保持在正常水平]
      silent: [血糖多少正常]

  - id: lab.chat.stubborn_pressure
    title: 血压降不下来
    when: 提到 问血压难降
    fallback: general
    then:
      verdict: 糖尿病人的血压常要两种以上的药才降得下来；吃盐多、肥胖、打呼噜、漏药和肾脏受损都会让它难降。
      next_step: 每天盐不超过 5 克，早晚量一周血压，带记录请医生调药。
    source: general-medicine
    examples:
      fires: [血压老是降不下来]
      silent: [血压多少正常]

  - id: basics.doubt.type1_pills
    title: 1型能不能只吃药
    when: [提到 1型能不能只吃药]
    fallback: general
    act: Explanation
    then:
      verdict: 不能：1 型的胰岛几乎不分泌胰岛素，口服药代替不了，需要终身用胰岛素，停用会发生酮症酸中毒。
      next_step: 嫌打针麻烦，可以问问医生胰岛素泵。
    source: general-medicine
    examples:
      fires: [一型能不能改吃药]
      silent: [2型吃什么药]

  - id: reading.lower_not_better
    title: 是不是越低越好
    when: 提到 问越低越好
    act: Explanation
    then:
      verdict: 不是越低越好：低于 {{ 低血糖界值 }} mmol/L 就是低血糖，严重时会昏迷，老人还容易跌倒、诱发心脏病。
      next_step: 一般成人空腹 {{ 成人空腹目标下限 }}～{{ 成人空腹目标上限 | round(1) }}、餐后低于 {{ 成人餐后目标上限 | round(1) }}、糖化低于 {{ 成人糖化目标上限 }}% 就好，年老体弱的还要放宽。
    source: cds-2024
    examples:
      fires: [血糖越低越好吗]
      silent: [血糖多少算正常]

  - id: basics.five_parts
    title: 五驾马车
    when: 提到 问五驾马车
    act: Explanation
    then:
      verdict: “五驾马车”是管好糖尿病的五件事：饮食、运动、药物、血糖监测和糖尿病教育，缺一样都不稳。
    source: general-medicine
    examples:
      fires: [五驾马车指什么]
      silent: [糖尿病怎么治]
