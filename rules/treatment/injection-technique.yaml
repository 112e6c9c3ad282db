# How and where to inject, and what can go wrong at the site.
vetoes:
  问注射手法时不答药的一般用法:
    when: 提到 注射话题
    forbids: [drug.may]

rules:
  - id: care.injection.hold
    title: 推完停多久
    when: [提到 疑点推完停多久]
    overrides: [care.injection.steps, care.injection.leak, drug.may]
    act: Explanation
    then:
      verdict: 推完药要停至少 10 秒再拔针，拔早了药液会漏出来，剂量就不足。漏了一两滴不要补打，多测一次血糖；打完卸下针头。
    source: injection-2016
    examples:
      fires: [推完药能立马拔吗]
      silent: [拔牙后冒血]

  - id: care.injection.bruise
    title: 打针处淤青
    when: [提到 疑点打针处淤青]
    unless: [提到 脚上有破口、脚上感染或坏死]
    overrides: [care.injection.pain, drug.may]
    act: Explanation
    then:
      verdict: 打针偶尔出点血、青一块，多是碰到了小血管，不影响药效，不用补打。用棉签按压一会儿，别揉；下次避开这块，轮换部位、换新针头。经常大片淤青或红肿热痛要就医。
    source: general-medicine
    examples:
      fires: [打胰岛素扎出血了 青了一块]
      silent: [膝盖磕得青了一块]

  - id: care.injection.clothes
    title: 隔衣打针
    when: [提到 疑点隔衣打针]
    overrides: [care.injection.steps, drug.may]
    act: Explanation
    then:
      verdict: 不要隔着衣服打：针头短，可能到不了皮下，还会变钝、带进细菌，漏药也看不见。露出干净的皮肤再打，推完停 10 秒。
    source: general-medicine
    examples:
      fires: [胰岛素隔着秋裤扎行不]
      silent: [隔着衣服量血压行吗]

  - id: care.injection.before_exercise
    title: 运动前打在哪
    when: [提到 疑点运动前打在哪, 涉及 胰岛素]
    overrides: [care.injection.sites, drug.may]
    act: Explanation
    then:
      verdict: 运动前别打在要用力的大腿、胳膊上，活动会让吸收加快，容易低血糖。改打腹部，运动前测血糖，随身带糖。
    source: injection-2016
    examples:
      fires: [待会去跑步 胰岛素打腿上行不]
      silent: [跑步对腿好吗]

  - id: care.injection.one_spot
    title: 总打一处
    when: [提到 疑点总打一处, 涉及 胰岛素]
    overrides: [care.injection.sites, drug.may]
    act: Explanation
    then:
      verdict: 要轮换部位：总打一处会长硬结（脂肪增生），胰岛素吸收不稳，血糖忽高忽低。腹部、大腿外侧、上臂外侧和臀部轮着来，两针隔开 1 厘米以上。
    source: injection-2016
    examples:
      fires: [胰岛素老打肚子左边 顺手]
      silent: [总在一个地方散步]

  - id: care.injection.arm
    title: 打在胳膊上
    when: [提到 疑点打在胳膊上, 涉及 胰岛素]
    fallback: general
    act: Explanation
    then:
      verdict: 上臂外侧、大腿外侧、臀部外上方和腹部都能打，要轮换着来。腹部吸收最快；上臂自己不好捏皮，用 4 毫米针头或请家人帮忙，别打进肌肉。
    source: general-medicine
    examples:
      fires: [[我在打胰岛素, 胳膊上自己能打不]]
      silent: [胳膊上能量血压吗]

  - id: care.injection.alcohol
    title: 打针前抹酒精
    when: [提到 疑点打针前抹酒精]
    fallback: general
    act: Explanation
    then:
      verdict: 皮肤洗干净就可以打；要消毒就用 75% 酒精，等干透再扎，不然会刺痛。针头别用酒精擦，一针一换。
    source: general-medicine
    examples:
      fires: [打针前要不要抹酒精]
      silent: [酒精度高的酒能喝吗]

  - id: care.injection.depth
    title: 扎多深
    when: [提到 疑点扎多深]
    fallback: general
    act: Explanation
    then:
      verdict: 胰岛素要打在皮下，别进肌肉：4～5 毫米针头垂直全部扎入就行；很瘦的人或针头较长时，捏起皮肤或斜 45 度。推完停 10 秒再拔。
    source: general-medicine
    examples:
      fires: [胰岛素扎多深]
      silent: [胰岛素是什么]

  - id: care.injection.dent
    title: 打针处凹陷
    when: [提到 疑点打针处凹陷]
    fallback: general
    act: Explanation
    then:
      verdict: 打针处凹下去，可能是皮下脂肪萎缩，会让胰岛素吸收不稳。别再往那里打，轮换部位、一针一换，复诊时请医生看看。
    source: general-medicine
    examples:
      fires: [打针的地方凹下去一块]
      silent: [脸凹下去了]

  - id: care.injection.scar
    title: 疤痕上打针
    when: [提到 疑点疤痕上打针]
    fallback: general
    act: Explanation
    then:
      verdict: 别打在疤痕、硬结或破损的皮肤上，那里吸收不稳。离开 2.5 厘米以上，选平整柔软的地方，轮换着打。
    source: general-medicine
    examples:
      fires: [肚子上有道疤 能在那打吗]
      silent: [疤能消吗]

  - id: care.injection.prime_why
    title: 每次都排气吗
    when: [提到 疑点每次都排气吗, 涉及 胰岛素]
    fallback: general
    act: Explanation
    then:
      verdict: 每次打之前都要排气，不算浪费：它能赶走气泡、确认针头通畅，剂量才准。针尖朝上，调 2 个单位推出，见到液滴就行。
    source: general-medicine
    examples:
      fires: [打胰岛素前每回都得排两个单位 多浪费]
      silent: [每次吃豆子都排气]

  - id: care.injection.fear
    title: 怕打针
    when: [提到 疑点怕打针]
    fallback: general
    act: Explanation
    then:
      verdict: 怕针很常见。现在的针头只有 4 毫米、很细，多数人觉得比扎手指还轻；每次换新针，药放到室温，放松后快速进针。请护士带着练几次，别因为怕就不打。
    source: general-medicine
    examples:
      fires: [怕扎针 下不去手]
      silent: [怕冷怎么办]

  - id: care.injection.no_heat
    title: 打完针揉或泡热水
    when: [提到 打完揉或泡, 提到 说到打完]
    unless: [提到 注射硬结话题、胰岛素泵]
    overrides: [drug.may, drug.works, drug.chat.unanswered, care.injection.steps]
    act: Explanation
    then:
      verdict: 打完别揉、别热敷，也别马上泡热水澡：胰岛素吸收会加快，容易低血糖。
      next_step: 出血就轻轻按压；泡澡和打针隔开一两个小时。
    source: injection-2016
    examples:
      fires: [打完胰岛素按摩一下好不好]
      silent: [胰岛素打哪里]

  - id: care.injection.itch
    title: 打针处发红发痒
    when: [提到 针眼红痒]
    overrides: [drug.may, drug.works, drug.chat.unanswered]
    act: Explanation
    then:
      verdict: 打针处小片发红、发痒，多是局部反应或酒精刺激，常在几天内消退。
      next_step: 换部位、换新针头，别抓，也别自己停药；反复出现或红肿热痛请医生看，全身起疹、喘不上气打 120。
    source: injection-2016
    examples:
      fires: [打针的地方有点痒]
      silent: [后背有点痒]

  - id: care.injection.muscle
    title: 胰岛素打进了肌肉
    when: [提到 打进肌肉, 涉及 胰岛素 或 提到 胰岛素]
    overrides: [drug.may, drug.works, drug.chat.unanswered]
    act: Explanation
    then:
      verdict: 胰岛素要打在皮下；打进肌肉吸收会变快，更疼，也容易低血糖。
      next_step: 已经打了就多测血糖、备好糖；以后用 4 毫米针头，瘦的人捏起皮肤再打。
    source: injection-2016
    examples:
      fires: [胰岛素扎进肌肉要紧吗]
      silent: [肌肉酸痛]

  - id: care.injection.sites
    title: 打在哪里
    when: [提到 注射部位话题]
    unless: [提到 注射硬结话题、注射疼痛话题、破溃、红肿、化脓]
    act: Advice
    then:
      verdict: 可以打腹部（离肚脐 2.5 厘米以外）、大腿外侧、上臂外侧和臀部外上方；腹部吸收最快，适合餐时胰岛素。
      next_step: 老打一处会长硬结、影响吸收，部位要轮换，每针和上一针隔开 1 厘米以上，避开硬结、疤痕和马上要运动的肢体（吸收加快，容易低血糖）。
    source: [cds-2024, injection-2016]
    examples:
      fires: [胰岛素该扎哪儿, 胰岛素打大腿行不行]
      silent: [胰岛素放哪里]

  - id: care.injection.steps
    title: 怎么打
    when: [提到 注射方法话题]
    unless: [提到 胰岛素泵]
    act: Advice
    then:
      verdict: 洗手、露出皮肤，按说明书装好笔芯和新针头，浑浊的胰岛素先摇匀，排气后调到医生定的量；4～5 毫米针头垂直扎入，推完停 10 秒再拔，不要揉。
      reason: 很瘦的人、孩子或针头较长时，捏起皮肤或斜 45 度进针，免得打进肌肉。
      next_step: 第一次请护士看着做一遍。
    source: injection-2016
    examples:
      fires: [胰岛素咋打才对, 打针用不用捏皮]
      silent: [胰岛素打多少]

  - id: care.injection.lumps
    title: 打针处的硬结
    when: [提到 注射硬结话题]
    unless: [有 红肿、化脓]
    act: Advice
    then:
      verdict: 打针处的硬块多是皮下脂肪增生，老打一个地方、针头重复用造成的，会让胰岛素吸收不稳。
      caution: 换到好的皮肤后吸收变快，要多测血糖、防低血糖。
      next_step: 避开硬结，轮换部位，一针一换，复诊时请医生看看；红肿热痛要尽快就医。
    source: [cds-2024, injection-2016]
    examples:
      fires: [打胰岛素的地方有硬块咋办, 肚皮打针打出个疙瘩]
      silent: [脖子上有个疙瘩]

  - id: care.injection.pain
    title: 打针疼或淤青
    when: [提到 注射疼痛话题]
    overrides: symptom.aside_pain
    act: Advice
    then:
      verdict: 打针偶尔疼、出点血或淤青，多是碰到了小血管或神经末梢，一般不影响药效，不用补打。
      next_step: 用新针头，胰岛素放到室温，等酒精干了再扎；出血就按压一会儿，别揉。大片淤青或红肿发热要就医。
    source: injection-2016
    examples:
      fires: [拔针后出血要紧吗]
      silent: [牙龈出血咋办]

  - id: care.injection.leak
    title: 拔针后漏液
    when: [提到 注射漏液话题]
    unless: [提到 胰岛素泵]
    act: Advice
    then:
      verdict: 拔针后漏一小滴，量很少，不要补打，补了反而可能低血糖。
      next_step: 下次推到底后停 10 秒以上再拔；漏得多就加测血糖，明显升高时联系医生。
    source: injection-2016
    examples:
      fires: [打完胰岛素针尖老滴液]
      silent: [胰岛素该扎哪儿]

  - id: care.injection.air
    title: 气泡和排气
    when: [提到 排气话题]
    unless: [提到 胰岛素泵]
    act: Advice
    then:
      verdict: 小气泡打进皮下没有危险，但会让剂量不准，所以每次打之前要排气。
      next_step: 针尖朝上轻弹笔芯，调 2 个单位对空推出，见到液滴就行；不出液先换针头，还不行就换笔，别硬推。
    source: injection-2016
    examples:
      fires: [笔芯里有气泡要紧吗, 胰岛素笔推不动咋办]
      silent: [肚子老排气咋办]

  - id: care.injection.mixing
    title: 要不要摇匀
    when: [提到 摇匀话题]
    act: Advice
    then:
      verdict: 本来就浑浊的中效和预混胰岛素，每次打前要摇匀；清亮的速效、长效不用摇。
      next_step: 平放在手心滚 10 次，再上下翻 10 次，到均匀的乳白色，别猛晃；有结块就不能用。
    source: injection-2016
    examples:
      fires: [预混打之前要摇匀吗, 胰岛素用不用摇晃]
      silent: [胰岛素该扎哪儿]

  - id: care.injection.cold
    title: 刚从冰箱拿出来能不能打
    when: [提到 冰的胰岛素]
    overrides: ["drug.stor*"]
    act: Advice
    then:
      verdict: 最好先在室温放半小时左右再打，太凉会更疼；别用热水或暖气加热。
      next_step: 正在用的那支放室温阴凉处就行，不必放回冰箱。
    source: injection-2016
    examples:
      fires: [冰箱里拿出来能马上打吗, 胰岛素从冰箱取出来就打行不行]
      silent: [胰岛素要放冰箱吗]

  - id: care.disinfect
    title: 用什么消毒
    when: [提到 注射消毒话题]
    act: Advice
    then:
      verdict: 打针和测血糖前洗净皮肤，需要消毒就用 75% 酒精，等它干透再扎。
      reason: 酒精没干会刺痛、影响读数；碘伏、碘酒会干扰试纸，测血糖别用。
    source: [injection-2016, general-medicine]
    examples:
      fires: [测血糖能用碘伏消毒不, 打胰岛素前要消毒吗]
      silent: [伤口能用碘伏吗]

  - id: drug.glp1.site
    title: 肠促胰素针打在哪
    when: [提到 疑点肠促胰素针打在哪]
    unless: [提到 症状]
    fallback: general
    act: Explanation
    then:
      verdict: 腹部、大腿和上臂的皮下都可以打，效果差不多。每次轮换位置，避开肚脐和硬结，一针一换。
    source: general-medicine
    examples:
      fires: [司美打肚子还是腿]
      silent: [司美几点打]
