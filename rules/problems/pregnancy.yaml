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

  - id: lore.screen_week
    title: 孕期何时筛查
    when: 提到 孕期何时筛查
    overrides: [basics.*, illness.*, lab.*]
    act: Explanation
    then:
      verdict: 孕期一般在 24～28 周做 75 克糖耐量试验，高危的人首次产检就要查血糖。空腹 5.1、1 小时 10.0、2 小时 8.5，任何一项达到就是妊娠糖尿病。
      next_step: 前三天正常吃饭，检查前空腹至少 8 小时。
    source: general-medicine
    examples:
      fires: [糖筛是几周做]
      silent: [糖尿病是啥病]

  - id: lore.again
    title: 妊娠糖尿病会不会再得
    when: 提到 妊娠糖尿病会不会再得
    unless: 并非 提到 糖尿病、高血糖、血糖
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 得过妊娠糖尿病，再怀孕时复发的风险明显更高，但不是一定会得；以后得 2 型的风险也高。
      next_step: 孕前先查血糖或糖耐量、把体重调好，怀上后首次产检就查，24～28 周再筛查。
    source: general-medicine
    examples:
      fires: [头胎血糖高，再怀还会得不]
      silent: [糖尿病是啥病]

  - id: basics.named.epidural
    title: 无痛分娩
    when: 提到 无痛分娩话题
    answers: [能否, 有无影响]
    overrides: [basics.pregnancy.delivery]
    act: Explanation
    then:
      verdict: 糖尿病一般不妨碍无痛分娩，能不能打由麻醉医生看凝血、腰椎和有无感染来定，产程中会监测血糖。
    source: general-medicine
    examples:
      fires: [妊娠糖尿病可以无痛分娩吗]
      silent: [糖尿病是啥病]

  - id: lore.big_baby
    title: 生过巨大儿
    when: 提到 生过巨大儿
    unless: 问到 食物、药物
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 生过 8 斤以上的巨大儿或得过妊娠糖尿病，以后得 2 型的风险更高，但不是一定会得。
      next_step: 控制体重、坚持运动，每 1～3 年查一次血糖或糖耐量。
    source: general-medicine
    examples:
      fires: [生过巨大儿的人容易得糖尿病吗]
      silent: [糖尿病是啥病]

  - id: lore.gestational_blame
    title: 妊娠糖尿病怪谁
    when: 提到 妊娠糖尿病怪谁
    overrides: [basics.*, illness.*, food.*]
    act: Explanation
    then:
      verdict: 妊娠糖尿病主要是胎盘激素造成胰岛素抵抗，加上遗传、年龄和体重，不是单靠吃出来的，不必自责。
      next_step: 多数靠少量多餐、饭后散步就能达标；水果限量，别饿着。
    source: general-medicine
    examples:
      fires: [妊娠糖尿病是我吃出来的吗]
      silent: [糖尿病是啥病]

  - id: reading.chat.before_pregnancy
    title: 血糖多少可以怀孕
    when: 提到 问孕前血糖
    overrides: ["reading.range*", basics.fertility]
    then:
      verdict: 在不发生低血糖的前提下，糖化血红蛋白低于 6.5% 再怀孕比较稳妥。
      next_step: 提前 3～6 个月看内分泌科和产科，查眼底、肾功能并调整用药，别自己停药。
    source: general-medicine
    examples:
      fires: [血糖降到多少才能要孩子]
      silent: [血糖多少算正常]

  - id: reading.chat.falls_after_birth
    title: 生完血糖会不会降
    when: 提到 问产后会不会降
    then:
      verdict: 怀孕才出现的高血糖，多数生完就会恢复；孕前就有糖尿病的不会自己好。
      next_step: 产后 4～12 周做一次糖耐量试验，以后每 1～3 年复查。
    source: general-medicine
    examples:
      fires: [生完孩子血糖会降下来吗]
      silent: [孕期血糖多少正常]

  - id: reading.chat.after_birth
    title: 产后的血糖标准
    when: 提到 问产后血糖
    overrides: reading.range
    then:
      verdict: 产后按普通人的标准看：空腹低于 6.1、糖耐量 2 小时低于 7.8 mmol/L 为正常，达到 7.0 或 11.1 是糖尿病。
      next_step: 得过妊娠糖尿病的，产后 4～12 周做一次糖耐量试验，以后每 1～3 年复查。
    source: cds-2024
    examples:
      fires: [生完孩子血糖多少正常]
      silent: [孕妇血糖多少正常]

  - id: lab.chat.unborn
    title: 产检能不能查出孩子的糖尿病
    when: 提到 问胎儿筛查
    fallback: general
    then:
      verdict: 产检查不出胎儿以后会不会得糖尿病，孕期的糖筛查的是妈妈的血糖。
      next_step: 孩子出生后如果多饮、多尿、变瘦，抽血查血糖就能发现。
    source: general-medicine
    examples:
      fires: [产检能查出胎儿有糖尿病吗]
      silent: [糖耐怎么做]

  - id: basics.pregnancy.gone_after
    title: 孕期的糖尿病生完会不会好
    when: [提到 问孕期糖尿病去留, 提到 糖尿病、高血糖、血糖]
    unless: [提到 产后转归、1型糖尿病、2型糖尿病, 报告 血糖]
    act: Explanation
    then:
      verdict: 孕期才得的糖尿病，多数生完血糖会恢复正常，但以后得 2 型糖尿病的风险比别人高。
      next_step: 产后 4～12 周复查糖耐量，1 年时再查，此后每 1～3 年一次；平时管好体重、多活动。
    source: cds-2024
    examples:
      fires: [怀着老二查出糖尿病 卸货以后就没事了吧]
      silent: [怀孕了血糖高怎么办]

  - id: lab.doubt.a1c_before_pregnancy
    title: 孕前的糖化目标
    when: 提到 孕前糖化
    unless: 有 怀孕
    overrides: [lab.a1c, lab.range]
    act: Explanation
    then:
      verdict: >-
        怀孕前糖化最好降到 6.5% 以下，孕早期血糖高会增加流产和胎儿畸形的风险。没达标先避孕，请医生调好用药，并查眼底和肾功能。
    source: [cds-2024, general-medicine]
    examples:
      fires: [糖化7.6可以怀孕吗]
      silent: [糖化7.6高吗]

  - id: basics.why.baby
    title: 孩子生下来会不会有
    when: [提到 孩子生下来会不会有]
    unless: [提到 1型糖尿病]
    overrides: [basics.heredity*]
    act: Explanation
    then:
      verdict: 孩子一般不会生下来就有糖尿病，但孕期血糖高容易有巨大儿、新生儿低血糖，长大后肥胖和 2 型糖尿病的风险也高些。
      next_step: 孕期把血糖控制达标，尽量母乳喂养。
    source: general-medicine
    examples:
      fires: [我是妊娠糖尿病 宝宝一出生会不会就有糖尿病]
      silent: [糖尿病遗传吗]

  - id: basics.why.marry_and_bear
    title: 结婚生育
    when: [提到 结婚生育]
    act: Explanation
    then:
      reason: 生孩子要有计划：孕前把糖化控制到 6.5% 以下，查好眼底和肾功能。
    source: cds-2024-unchecked
    examples:
      fires: [闺女是1型 将来能成家生娃吗]
      silent: [糖尿病能结婚吗]

  - id: drug.insulin_pregnancy
    title: 孕期哺乳期用胰岛素
    when: [有 怀孕、妊娠糖尿病、哺乳期 或 提到 怀孕、哺乳期, 提到 胰岛素, 提到 怕伤孩子 或 问到 胰岛素 且 问 能否、有无影响、问副作用]
    unless: [问到 食物、运动项目, 提到 问剂量、想停胰岛素、注射话题、用药处境]
    overrides: [drug.chat.unanswered]
    fallback: general
    act: Explanation
    then:
      verdict: 胰岛素是孕期和哺乳期首选的降糖药，基本不通过胎盘，喂奶也安全，不会伤到孩子；血糖高对孩子的影响才大。
      next_step: 按医生定的量用，勤测血糖，防低血糖。
    source: cds-2024-unchecked
    examples:
      fires: [哺乳期可以用胰岛素吗]
      silent: [胰岛素有害吗]

  - id: lab.a1c.pregnant
    title: 孕期糖化准不准
    when: [提到 疑点孕期糖化准不准]
    overrides: [lab.what, lab.overview, lab.named]
    act: Explanation
    then:
      verdict: 孕期红细胞更新快，糖化常偏低，缺铁时又会偏高，只能作参考。主要看自测的空腹和餐后血糖；诊断妊娠糖尿病要做糖耐量试验。
    source: general-medicine
    examples:
      fires: [怀孕了糖化准不准]
      silent: [糖化准不准]
