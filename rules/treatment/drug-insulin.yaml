# Particular questions about insulin as a medicine.
rules:
  - id: lore.lazy
    title: 胰岛会不会变懒
    when: 提到 胰岛会不会变懒
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 打胰岛素不会让胰岛变懒，也不会上瘾；把高血糖降下来，反而能让胰岛休息。
      next_step: 离不开多是因为自身分泌本来就不够；能不能减、停，查 C 肽后由医生定。
    source: general-medicine
    examples:
      fires: [用了胰岛素胰岛会不会偷懒]
      silent: [糖尿病是啥病]

  - id: drug.chat.premix_ratio
    title: 预混 30 和 50 的区别
    when: 提到 问两种预混
    overrides: [drug.about, "drug.compare*"]
    then:
      verdict: 数字是起效快的那部分所占的百分比：30 是三成，50 是一半，其余是中效。50 降餐后血糖更强，适合餐后高得明显的人；25、30 的中效更多，更兼顾空腹。
      next_step: 两者不能按原量直接对换，用哪种由医生定。
    source: general-medicine
    examples:
      fires: [优泌林30R和50R有啥区别]
      silent: [诺和锐30怎么打]

  - id: drug.chat.how_insulin_works
    title: 胰岛素怎样把血糖降下来
    when: 提到 问胰岛素去向
    then:
      verdict: 胰岛素不是把糖排出体外，而是让血里的糖进入肌肉、肝脏和脂肪，被用掉或储存起来，同时让肝脏少放糖。
    source: general-medicine
    examples:
      fires: [胰岛素是怎么把血糖降下来的]
      silent: [胰岛素怎么打]

  - id: drug.chat.child_stopped
    title: 家长自己给孩子停了药
    when: 提到 给孩子停了药
    urgency: see_doctor
    act: AdviceNot
    then:
      verdict: 别自己给孩子停药，血糖正常可能只是暂时的。如果停的是降糖药或胰岛素，请今天就联系孩子的医生；1 型的胰岛素一天也不能断。
      next_step: 每天多测几次血糖，孩子呕吐、肚子疼、呼吸深快或没精神，马上去急诊。
    source: [ada-2025, general-medicine]
    examples:
      fires: [血糖挺好，这两天没给儿子吃药，可以吧]
      silent: [孩子不爱吃药怎么办]

  - id: basics.why.no_insulin_pill
    title: 胰岛素为何不能口服
    when: [提到 胰岛素为何不能口服]
    fallback: general
    act: Explanation
    then:
      verdict: 胰岛素是蛋白质，吃下去会被胃肠消化掉，所以要注射；号称“口服胰岛素”的保健品别信。
    source: general-medicine
    examples:
      fires: [胰岛素咋就不能口服]
      silent: [胰岛素怎么打]

  - id: drug.insulin_needed
    title: 什么情况要打胰岛素
    when: 提到 问是否该打胰岛素
    unless: [患有 1型糖尿病, 问 问药物依赖]
    overrides: [drug.timing, drug.may, basics.need_insulin]
    act: Explanation
    then:
      verdict: 不是人人都要打。1 型必须用；2 型在口服药控制不住、刚发现时血糖很高（糖化 9% 或空腹 11.1 以上）、出现酮症、明显消瘦，或遇上怀孕、手术、重感染时才需要。
      reason: 用胰岛素不代表病到了晚期，有些人只用一段时间。
      next_step: 医生建议打就别拖，已经在打的不要自己停。
    source: cds-2024-unchecked
    examples:
      fires: [血糖多高就得打胰岛素, 是不是非得打胰岛素]
      silent: [1型非得打胰岛素吗]

  - id: drug.insulin_type1
    title: 1 型离不开胰岛素
    when: [患有 1型糖尿病, 提到 问是否该打胰岛素、吃药还是打针、问药物依赖、问终身用药、问是否该用药]
    unless: [提到 想停胰岛素、2型糖尿病, 有 说的是别的药]
    overrides: [basics.need_insulin]
    act: Explanation
    then:
      verdict: 1 型糖尿病必须每天用胰岛素，目前需要终身用，口服药代替不了。
      reason: 这不是上瘾，而是身体自己几乎不产胰岛素；停用一两天就可能发生酮症酸中毒。
    source: cds-2024-unchecked
    examples:
      fires: [1型非得打胰岛素吗]
      silent: [2型非得打胰岛素吗]

  - id: drug.insulin_dependence
    title: 胰岛素会不会依赖
    when: [提到 问药物依赖, 提到 胰岛素]
    unless: 患有 1型糖尿病
    overrides: [drug.long_term, basics.need_insulin]
    act: Explanation
    then:
      verdict: 胰岛素不会上瘾，它本来就是身体里的激素；要用多久，取决于自己的胰岛还剩多少功能。
      reason: 2 型里因为血糖很高、手术或怀孕而用的，不少人以后能改回口服药；1 型和胰岛功能很差的要一直用。
      next_step: 能不能减由医生查 C 肽后决定，不要自己停。
    source: cds-2024-unchecked
    examples:
      fires: [胰岛素一打上是不是就戒不掉了, 胰岛素得打一辈子吗]
      silent: [二甲双胍会上瘾吗]

  - id: drug.pills_or_insulin
    title: 吃药好还是打胰岛素好
    when: 提到 吃药还是打针
    unless: 患有 1型糖尿病
    overrides: [basics.need_insulin, drug.insulin_needed, drug.start, drug.compare_brands, drug.works]
    act: Explanation
    then:
      verdict: 没有哪个一定更好，要看病情，按医嘱用都不伤肝肾。
      reason: 2 型多数先用口服药；1 型、怀孕、血糖很高、肝肾功能很差或口服药控制不住时，要用胰岛素。
      next_step: 查糖化、C 肽和肝肾功能后请医生定，别自己换。
    source: cds-2024-unchecked
    examples:
      fires: [胰岛素比口服药好吗]
      silent: [米饭好还是馒头好]

  - id: drug.insulin_kinds
    title: 胰岛素有哪几类
    when: 提到 问胰岛素种类
    act: Explanation
    then:
      verdict: 胰岛素分三大类：管餐后的速效和短效，管空腹的中效和长效，以及两者混好的预混。
      caution: 名字相近的可能完全不同，比如诺和锐和诺和锐30，取药和注射前要核对全名。
    source: cds-2020-unchecked
    examples:
      fires: [胰岛素有几种]
      silent: [胰岛素有哪些副作用]

  - id: drug.meal_gap
    title: 打完多久开饭
    when: [提到 疑点打完多久开饭]
    fallback: general
    act: Explanation
    then:
      verdict: 速效胰岛素（门冬、赖脯）打完就吃，别超过 15 分钟；短效和预混人胰岛素在饭前 30 分钟打。饭备好了再打，拖久了会低血糖；长效的不用跟着饭。
    source: general-medicine
    examples:
      fires: [门冬打完多久得动筷子]
      silent: [运动完多久吃饭]

  - id: drug.basal_meals
    title: 长效胰岛素和饭点
    when: [提到 疑点长效胰岛素和饭点]
    unless: [提到 依柯胰岛素、漏了药、餐时胰岛素]
    overrides: [drug.timing, drug.may]
    act: Explanation
    then:
      verdict: 长效胰岛素不用跟着饭点，它管的是全天的基础血糖，作用平稳；每天在固定的同一时间打就行，常选睡前。
    source: general-medicine
    examples:
      fires: [来得时要不要随饭打]
      silent: [门冬要跟着饭点打吗]

  - id: drug.with_insulin
    title: 打针了还吃二甲双胍
    when: [提到 疑点打针了还吃二甲双胍]
    fallback: general
    act: Explanation
    then:
      verdict: 胰岛素和二甲双胍常一起用：二甲双胍改善胰岛素抵抗，能少用些胰岛素、少长体重。照医嘱吃，别自己停，留意低血糖。
    source: general-medicine
    examples:
      fires: [打胰岛素了 二甲双胍咋还让吃]
      silent: [二甲双胍还要随饭吃吗]

  - id: drug.insulin.discharge
    title: 出院后还打不打
    when: [提到 疑点出院后还打不打]
    fallback: general
    act: Explanation
    then:
      verdict: 不一定要一直打：2 型住院时用胰岛素，常是为了尽快降糖、让胰岛休息，之后不少人能改口服药；1 型要终身用。出院后先照医嘱打，多测血糖，复诊时由医生定，别自己停。
    source: general-medicine
    examples:
      fires: [住院打的胰岛素 出院还得打一辈子？]
      silent: [住院要带什么]

  - id: drug.basal_time
    title: 长效胰岛素的钟点
    when: [提到 想错后打针, 涉及 长效胰岛素]
    unless: [提到 依柯胰岛素、漏了药、餐时胰岛素]
    overrides: [drug.may, drug.works, drug.chat.unanswered, drug.timing]
    act: Explanation
    then:
      verdict: 长效胰岛素要每天固定时间打，作用才接得平稳；偶尔差一两个小时一般影响不大，量不要变。
      next_step: 差得更多或想长期改时间，先问医生，当天多测血糖。
    source: labels
    examples:
      fires: [来得时晚两个钟头打行不]
      silent: [来得时是什么]

  - id: drug.insulin_blur
    title: 刚用胰岛素看不清
    when: [提到 说到看东西花, 提到 说到刚开始用]
    urgency: see_doctor
    act: AdviceNot
    then:
      verdict: 刚用胰岛素时血糖降得快，晶状体屈光会暂时改变，看东西发花，多在几周内恢复，先别急着配眼镜。
      next_step: 先测血糖排除低血糖，别停针，这几天查个眼底；突然看不见或有黑影遮挡，当天去眼科急诊。
    source: labels
    examples:
      fires: [刚用上胰岛素 看字发花]
      silent: [刚用上胰岛素]

  - id: drug.insulin.hormone
    title: 胰岛素是不是激素
    when: [提到 疑点胰岛素是不是激素]
    overrides: [drug.about, drug.overview, drug.may]
    act: Explanation
    then:
      verdict: 胰岛素是身体本来就有的降糖激素，和泼尼松那类糖皮质激素不是一回事，不会引起满月脸，也不会上瘾。主要留意低血糖和体重增加。
    source: general-medicine
    examples:
      fires: [胰岛素是不是激素 打了会不会满月脸]
      silent: [泼尼松是不是激素]
