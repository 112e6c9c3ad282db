# Glucose meters, strips and finger pricks.
rules:
  - id: habit.sticky_finger
    title: 拿过吃的没洗手就测
    when: 提到 手上沾糖
    unless: [提到 症状, 报告 血糖]
    overrides: [food.ask.*, food.meal.*]
    act: Advice
    then:
      verdict: 手上沾了果汁或食物残渣，测出来会假性偏高。
      next_step: 用温水和肥皂洗手、擦干后重测；重测还高就按真的高来对待。
    source: general-medicine
    examples:
      fires: [削完苹果就扎了手指，高得离谱]
      silent: [苹果削皮吃吗]

  - id: habit.iodine
    title: 用碘伏消毒后测血糖
    when: 提到 碘伏采血
    unless: [提到 伤口表现]
    act: Advice
    then:
      verdict: 测血糖不要用碘伏、碘酒消毒，它会干扰试纸，让结果不准。
      next_step: 用肥皂温水洗手擦干，或用 75% 酒精擦，等干透再扎。
    source: general-medicine
    examples:
      fires: [家里只有碘酒，擦了再测行不]
      silent: [碘伏能擦伤口吗]

  - id: lab.chat.finger
    title: 测血糖扎哪个手指
    when: 提到 问哪个手指
    overrides: [care.meter.steps]
    then:
      verdict: 两只手的手指都可以测，常用无名指、中指和小指，扎指尖两侧不太疼。
      next_step: 几个手指轮着来，避开红肿和有伤的地方。
    source: general-medicine
    examples:
      fires: [测血糖扎哪根手指好]
      silent: [血糖多久测一次]

  - id: lab.chat.shared_meter
    title: 别人的血糖仪会不会传病
    when: 提到 问共用血糖仪
    overrides: [illness.link]
    then:
      verdict: 完好的皮肤碰一下血糖仪不会染病，洗洗手就行；乙肝、丙肝经血传播，风险在共用采血针、采血笔，或伤口沾了血。
      next_step: 采血笔和针一人一套；如果被别人用过的针扎了，马上冲洗并当天就医。
    source: general-medicine
    examples:
      fires: [用了别人的血糖仪会传染乙肝吗]
      silent: [血糖仪怎么选]

  - id: reading.chat.squeezing
    title: 用力挤血准不准
    when: 提到 问挤血
    fallback: general
    then:
      verdict: 用力挤会混进组织液，结果可能不准，多半偏低；从指根向指尖轻轻推没关系。
      next_step: 先用温水洗手擦干，手臂下垂一会儿，再扎指尖侧面。
    source: general-medicine
    examples:
      fires: [使劲挤血会影响结果吗]
      silent: [血糖仪怎么选]

  - id: reading.why.fruit_on_hands
    title: 手上沾了糖再测
    when: [提到 手上沾了糖再测]
    act: Explanation
    then:
      reason: 手上沾了果汁会让读数假性偏高，先用清水洗手、擦干再测一次，以复测的为准。
    source: general-medicine
    examples:
      fires: [剥完橘子就扎手 血糖11]
      silent: [橘子能吃吗]

  - id: reading.unwashed
    title: 没洗手就测
    when: 提到 没洗手就测
    overrides: [reading.untimed, reading.pattern.swings]
    act: Explanation
    then:
      verdict: 手上沾了果汁、糖，测出来会虚高；手没干又会偏低。
      next_step: 用温水洗手、擦干后再测，以这一次为准。
    source: general-medicine
    examples:
      fires: [吃完西瓜没洗手就测了 准吗]
      silent: [血糖仪准吗]

  - id: reading.doubt.wet_finger
    title: 酒精没干就测
    when: 提到 酒精没干就测
    act: Explanation
    then:
      verdict: >-
        酒精没干会稀释血滴，结果可能不准，多半偏低。洗手擦干，或等酒精干透后重测一次；有心慌、出汗就先按低血糖吃糖。
    source: general-medicine
    examples:
      fires: [酒精没干就扎了，准不]
      silent: [酒精能消毒吗]

  - id: reading.why.lab_or_meter
    title: 抽血和指尖对不上
    when: [提到 抽血和指尖对不上, 报告 血糖]
    overrides: [reading.pattern.meter, reading.untimed, reading.either]
    act: Explanation
    then:
      verdict: 血糖仪和医院抽血差 15% 以内是允许的误差，不算坏；诊断以静脉血为准，日常监测用血糖仪就行。
      next_step: 差得更多，就查查试纸是否过期，下次抽血时带上仪器同时比对。
    source: general-medicine
    examples:
      fires: [抽血血糖7.0 在家测6.4 该信谁]
      silent: [抽血血糖7.0]

  - id: care.meter.squeeze
    title: 采血出血少
    when: [提到 疑点采血出血少]
    overrides: [care.meter.steps, care.meter.gentle, drug.may]
    act: Explanation
    then:
      verdict: 别使劲挤，会混进组织液，结果不准。先用温水洗手、擦干，把手垂一会儿，再扎指尖侧面，让血自然流出；血不够就换新试纸重测，别往上补。
    source: general-medicine
    examples:
      fires: [血出不来使劲挤行不]
      silent: [挤公交算运动吗]

  - id: care.meter.where
    title: 扎指肚还是侧面
    when: [提到 疑点扎指肚还是侧面]
    fallback: general
    act: Explanation
    then:
      verdict: 扎指尖的侧面，那里神经少、不太疼，别扎指肚正中。几根手指轮换，每次换新针，别用力挤。
    source: general-medicine
    examples:
      fires: [扎指肚还是扎边上]
      silent: [肚子上能打针吗]

  - id: care.meter.two_hands
    title: 两次测的不一样
    when: [提到 疑点两次测的不一样]
    unless: [提到 血压]
    overrides: [drug.may]
    act: Explanation
    then:
      verdict: 连着测两次有点差别很正常，血糖仪允许约 15% 的误差。差得多就洗手、擦干，换张试纸重测，别用力挤，并看试纸有没有过期、受潮。
    source: general-medicine
    examples:
      fires: [俩手测的数不一样 哪个准]
      silent: [两只手量血压哪个准]

  - id: care.meter.strip_subject
    title: 说到试纸
    when: [提到 疑点说到试纸]
    unless: [提到 酮体、尿糖、怀孕、备孕]
    fallback: general
    act: Explanation
    then:
      verdict: 试纸要和血糖仪配套，过期、受潮或敞着放过的会测不准，别再用，换新的。放在原瓶里盖紧，存在阴凉干燥处，不放冰箱；开瓶后一般 3 个月内用完。
    source: general-medicine
    examples:
      fires: [试纸瓶盖忘盖了一晚上]
      silent: [测酮体的试纸哪里买]

  - id: care.meter.calibrate
    title: 血糖仪校准
    when: [提到 疑点血糖仪校准]
    overrides: [drug.may]
    act: Explanation
    then:
      verdict: 血糖仪建议每半年到一年核对一次：用配套的质控液，或抽静脉血时带去同时测，误差在 15% 以内算合格。摔过、换新试纸或读数和感觉不符时也要核对。
    source: general-medicine
    examples:
      fires: [血糖仪好几年了 要不要校一校]
      silent: [血糖仪怎么选]

  - id: care.meter.vitamin_c
    title: 维生素C干扰读数
    when: [提到 疑点维生素C干扰读数]
    overrides: [remedy.may_i, drug.may]
    act: Explanation
    then:
      verdict: 大剂量维生素 C 会干扰部分血糖仪和动态血糖仪，常让读数假性偏高，可能掩盖低血糖。看看仪器说明书，读数和感觉不符时换种方法核对。
    source: general-medicine
    examples:
      fires: [吃维C会影响血糖仪吗]
      silent: [维C能吃吗]

  - id: care.meter.temperature
    title: 血糖仪受冷受热
    when: [提到 疑点血糖仪受冷受热]
    fallback: general
    act: Explanation
    then:
      verdict: 太冷太热都会让血糖仪和试纸不准，先在室温放半小时再测。冻过或暴晒过的试纸最好换新的，平时放在阴凉干燥处。
    source: general-medicine
    examples:
      fires: [血糖仪放车里冻了一夜]
      silent: [血糖仪怎么选]

  - id: care.meter.code
    title: 血糖仪调码
    when: [提到 疑点血糖仪调码]
    fallback: general
    act: Explanation
    then:
      verdict: 看说明书：免调码的不用管；要调码的，每换一瓶试纸都要让仪器上的代码和瓶上一致，否则结果不准。
    source: general-medicine
    examples:
      fires: [血糖仪的码要不要调]
      silent: [血糖仪怎么用]

  - id: care.meter.other_site
    title: 别处采血
    when: [提到 疑点别处采血]
    fallback: general
    act: Explanation
    then:
      verdict: 最好还是扎指尖侧面：别的部位反映血糖变化较慢，怀疑低血糖时不可靠。不要扎脚趾，伤口不容易好。
    source: general-medicine
    examples:
      fires: [耳垂上采血行不]
      silent: [耳垂有折痕]

  - id: care.meter.lancet
    title: 采血针重复用
    when: [提到 问采血针复用]
    overrides: [care.meter.steps]
    act: Explanation
    then:
      verdict: 采血针是一次性的，每次都换：重复用会变钝、更疼，还可能感染，更不能和别人共用。
      next_step: 用过的放进带盖的硬盒再扔。
    source: general-medicine
    examples:
      fires: [采血针能反复用吗]
      silent: [采血针扎哪里]

  - id: care.meter.gentle
    title: 扎手指怎么少疼
    when: 提到 采血怕疼
    unless: 有 红肿、化脓
    overrides: care.meter.steps
    act: Advice
    then:
      verdict: 扎指尖两侧，别扎指肚正中，那里神经多；几根手指轮换着来。
      next_step: 先用温水洗手、擦干，把采血笔深度调浅，每次换新针，别使劲挤。
    source: general-medicine
    examples:
      fires: [测血糖太疼了 有啥招, 扎手指咋能少遭罪]
      silent: [打胰岛素很疼]

  - id: care.meter.steps
    title: 怎么测指尖血糖
    when: [提到 血糖仪用法]
    act: Advice
    then:
      verdict: 温水洗手并擦干，插好试纸，用新采血针扎指尖侧面，让血自然冒出、一次吸够；手没法洗净就擦掉第一滴。
      next_step: 别用力挤，血少就先搓热手、垂一会儿；各手指轮着扎，记下时间和数值。
    source: general-medicine
    examples:
      fires: [血糖仪咋用, 测血糖要不要擦掉第一滴血]
      silent: [血糖一天测几回]

  - id: care.meter.accuracy
    title: 血糖仪准不准
    when: [问到 血糖仪准度 或 只问到 血糖仪准度]
    overrides: [reading.untimed]
    act: Explanation
    then:
      verdict: 合格的血糖仪允许有 15% 左右的误差，连测两次不完全一样是正常的，日常监测够用，但不能用来确诊。
      next_step: 差得多就查查手是否洗净擦干、试纸是否过期受潮；抽血时带上仪器同时测一次，比一比。
    source: general-medicine
    examples:
      fires: [家里的血糖仪准不准, 两个手指测出来咋不一样]
      silent: [血糖仪咋用]

  - id: care.meter.strips
    title: 试纸
    when: [提到 试纸话题]
    act: Advice
    then:
      verdict: 过期或受潮的试纸不要用，测出来不准，可能偏高也可能偏低；试纸只能用一次，要和仪器配套。
      next_step: 放原瓶、随手盖紧，室温避光，别进冰箱；开瓶后多数只能用 3～6 个月，以说明书为准。
    source: labels
    examples:
      fires: [试纸过期了还能测不, 血糖试纸要放冰箱吗]
      silent: [胰岛素过期能用吗]

  - id: care.meter.error
    title: 血糖仪报错
    when: [提到 血糖仪报错]
    overrides: [reading.supposed_low]
    act: Advice
    then:
      verdict: 报错多是血量不够、试纸没插好或受潮、温度太低或电池没电，各品牌代码不同，要对照说明书。
      next_step: 换新试纸重测；显示 HI 或 LO 不是故障，是血糖太高或太低。测不出又心慌出汗，先按低血糖吃糖。
    source: [labels, general-medicine]
    examples:
      fires: [血糖仪老报错咋办, 血糖仪插上试纸没反应是咋了]
      silent: [血糖仪咋用]

  - id: care.meter.range
    title: HI和LO的意思
    when: [提到 仪器超量程]
    overrides: [reading.untimed, reading.very_high_in_general, reading.supposed_low]
    act: Explanation
    then:
      verdict: HI 是血糖高得超出量程（多在 33.3 以上），LO 是低得测不出（多在 1.1 以下），都不是故障。
      next_step: 真遇到 LO，清醒就马上吃糖再复测，叫不醒打 120；遇到 HI，洗手复测，仍是 HI 就马上去急诊。
    source: [labels, kgbot-triage]
    examples:
      fires: [血糖仪上的HI和LO分别代表什么, 说明书上写的HI表示啥]
      silent: [血糖仪咋用]

  - id: care.meter.choose
    title: 怎么选血糖仪
    when: [问到 血糖仪选购 或 只问到 血糖仪选购]
    act: Advice
    then:
      verdict: 我不推荐具体品牌：选有医疗器械注册证、试纸好买又负担得起、字大好操作的就行。
      caution: 号称不扎针就能测血糖的手表、手环不可靠，别据此用药。
    source: general-medicine
    examples:
      fires: [血糖仪买啥牌子好, 手表测血糖靠谱吗]
      silent: [血糖仪咋用]
