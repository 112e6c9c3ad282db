# Telling the kinds of diabetes apart, and its rarer forms.
rules:
  - id: lore.young
    title: 年轻人也得二型
    when: 提到 年轻人也得二型
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 2 型不只是老年病：遗传加上肥胖、久坐、甜饮料和熬夜，年轻人也会得。发病早，带病的年头长，更要早达标。
      next_step: 超重的先减重；不胖又起病急的，请医生查抗体和 C 肽，排除 1 型。
    source: general-medicine
    examples:
      fires: [年纪轻轻怎么就得了糖尿病]
      silent: [糖尿病是啥病]

  - id: lore.adult_type1
    title: 成人也得一型
    when: 提到 成人也得一型
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 1 型任何年龄都可能得，只是儿童青少年多见；成人起病可以很慢，叫 LADA，容易被当成 2 型。
      next_step: 偏瘦、口服药很快不管用的，查胰岛自身抗体和 C 肽。
    source: general-medicine
    examples:
      fires: [大人也会得一型吗]
      silent: [糖尿病是啥病]

  - id: lore.staging
    title: 糖尿病有无轻重
    when: 提到 糖尿病有无轻重
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 1 型和 2 型是病因不同，不是轻重等级。1 型离不开胰岛素，2 型管不好一样会有并发症。
      next_step: 轻重要看血糖是否达标、有没有并发症。
    source: general-medicine
    examples:
      fires: [二型是不是比一型轻]
      silent: [糖尿病是啥病]

  - id: basics.named.fulminant
    title: 暴发性1型
    when: 问到 暴发性1型 或 只问到 暴发性1型
    answers: [是什么, 为什么, 表现, 怎么办, 问治法, 能否治好, 是否严重, 问病的结局, 注意事项]
    overrides: [basics.cure*, basics.what*, basics.treat*, basics.signs*, basics.cause*, basics.serious, illness.link]
    act: Explanation
    then:
      verdict: 暴发性 1 型糖尿病是胰岛细胞在几天内几乎全部被破坏，常先像感冒或肠胃炎，很快出现酮症酸中毒。目前不能治愈，要终身用胰岛素，规范治疗可以正常生活。
      next_step: 胰岛素一天也不能停；突然极度口渴、呕吐或呼吸深快，马上去急诊。
    source: general-medicine
    examples:
      fires: [暴发性1型糖尿病还能好不]
      silent: [糖尿病是啥病]

  - id: basics.named.neonatal
    title: 新生儿糖尿病
    when: 问到 新生儿糖尿病话题 或 只问到 新生儿糖尿病话题
    answers: [是什么, 为什么, 表现, 怎么办, 问治法, 能否治好, 是否严重]
    overrides: [basics.cure*, basics.what*, basics.treat*, basics.signs*, basics.cause*, basics.serious]
    act: Explanation
    then:
      verdict: 新生儿糖尿病指出生 6 个月内发病，多由单个基因突变引起；一部分几个月后缓解但可能复发，一部分是永久的。
      next_step: 要在儿童内分泌科治疗并做基因检测，有些类型能由医生改用口服药。宝宝拒奶、嗜睡或呼吸急促，马上去急诊。
    source: general-medicine
    examples:
      fires: [新生儿糖尿病能好不]
      silent: [糖尿病是啥病]

  - id: basics.named.hidden
    title: 隐性糖尿病
    when: 问到 隐性糖尿病话题 或 只问到 隐性糖尿病话题
    answers: [是什么, 为什么, 表现, 怎么办, 问治法, 查什么, 是否严重]
    overrides: [basics.cure*, basics.what*, basics.treat*, basics.signs*, basics.cause*, basics.serious]
    act: Explanation
    then:
      verdict: “隐性糖尿病”不是正式诊断，一般指没有症状、空腹血糖也不高，只有餐后血糖高，可能是糖尿病前期，也可能已是糖尿病。
      next_step: 做糖耐量试验和糖化血红蛋白就能分清，再按结果管饮食、运动或用药。
    source: general-medicine
    examples:
      fires: [啥是隐性糖尿病]
      silent: [糖尿病是啥病]

  - id: basics.named.ketosis_prone
    title: 酮症倾向
    when: 问到 酮症倾向话题 或 只问到 酮症倾向话题
    answers: [是什么, 为什么, 表现, 怎么办, 问治法]
    overrides: [basics.cure*, basics.what*, basics.treat*, basics.signs*, basics.cause*, basics.serious, illness.what]
    act: Explanation
    then:
      verdict: 酮症倾向糖尿病起病时像 1 型，没有明显诱因就出现酮症，但抗体多为阴性，治疗后胰岛功能常能部分恢复。
      next_step: 能不能减停胰岛素，要由医生复查 C 肽后决定；呕吐、呼吸深快马上去急诊。
    source: general-medicine
    examples:
      fires: [酮症倾向糖尿病是啥]
      silent: [糖尿病是啥病]

  - id: lab.chat.mistyped
    title: 1 型被当成 2 型治
    when: 提到 问错分型
    then:
      verdict: 1 型只靠口服药，血糖会越来越难控制，人会消瘦，还可能发生酮症酸中毒。
      next_step: 怀疑分错了，尽快到内分泌科查 C 肽和胰岛自身抗体，药先别自己停；恶心呕吐、呼吸深快要马上急诊。
    source: general-medicine
    examples:
      fires: [1型被误诊成2型会怎样]
      silent: [1型和2型的区别]

  - id: lab.chat.duration
    title: 化验能不能看出得病多久
    when: 提到 问病程
    then:
      verdict: 化验看不出得病多久：糖化只反映最近两三个月，2 型常在确诊前几年就有了。
      next_step: 可以翻翻往年的体检单，并查一次眼底和尿白蛋白。
    source: general-medicine
    examples:
      fires: [糖化能看出得病几年了吗]
      silent: [糖化多久查一次]

  - id: lab.chat.typing
    title: 现在能不能查抗体或 C 肽
    when: 提到 问查分型
    unless: [提到 问检查准备, 有 怀孕]
    overrides: [lab.what, lab.named]
    then:
      verdict: 可以查：胰岛自身抗体不受血糖高低影响；C 肽在血糖很高时会偏低，最好等血糖平稳些再空腹查。
      next_step: 两项合起来能帮医生分清 1 型还是 2 型。
    source: general-medicine
    examples:
      fires: [空腹8.2，现在可以查抗体吗]
      silent: [抗体是什么]

  - id: basics.chat.own_type
    title: 不知道自己是哪一型
    when: 提到 问自己哪型
    fallback: general
    then:
      verdict: 分型要看起病情况、C 肽和胰岛自身抗体，抽血后一般几天出结果，不典型的还要随访一段时间才能定。
      next_step: 请到内分泌科查，结果出来前照医嘱用药。
    source: general-medicine
    examples:
      fires: [我也不清楚是一还是二]
      silent: [1型和2型的区别]

  - id: lab.doubt.type_letters
    title: 分型的缩写
    when: 提到 分型缩写
    act: Explanation
    then:
      verdict: >-
        T2DM 是 2 型糖尿病，T1DM 是 1 型糖尿病，GDM 是妊娠糖尿病。
    source: general-medicine
    examples:
      fires: [出院单上T2DM是什么]
      silent: [二型是什么]

  - id: lab.doubt.antibodies_negative
    title: 抗体阴性
    when: 提到 抗体都阴性
    overrides: [lab.value]
    act: Explanation
    then:
      verdict: >-
        胰岛抗体阴性，1 型的可能小一些，但不能完全排除；分型还要结合 C 肽、起病年龄和胖瘦，请内分泌科来定。
    source: general-medicine
    examples:
      fires: [GAD阴性，能排除一型吗]
      silent: [GAD阳性]

  - id: basics.why.type2_ketoacidosis
    title: 2型也会酮症
    when: [提到 2型也会酮症]
    act: Explanation
    then:
      reason: 2 型也会发生，多在感染、停药、大量喝甜饮料或用列净类药时。
    source: general-medicine
    examples:
      fires: [2型也会得酮症酸中毒吗]
      silent: [酮症酸中毒是什么]

  - id: lab.antibody.meaning
    title: 胰岛抗体阳性的含义
    for: {项: 报告的 胰岛自身抗体}
    when: 项 > 0
    about: 抗体含义
    act: Explanation
    then:
      reason: 阳性说明自身免疫在损伤胰岛，往往较早需要胰岛素。
    source: general-medicine
    examples:
      fires: [{turns: 查出来GAD抗体阳性, urgency: see_doctor}]
      silent: [GAD抗体阴性]
