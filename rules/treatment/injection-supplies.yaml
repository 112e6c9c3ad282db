# Needles, pens, cartridges, and keeping insulin.
rules:
  - id: care.needle.reuse
    title: 针头反复用
    when: [提到 疑点针头反复用]
    unless: [提到 胰岛素泵]
    overrides: [care.injection.needles, drug.may]
    act: Explanation
    then:
      verdict: 针头是一次性的，要一针一换：重复用会变钝、堵塞甚至折断，更疼，也容易感染、长硬结。打完就卸下，放进带盖的硬盒，弯了的直接换。
    source: injection-2016
    examples:
      fires: [一个针头我使一礼拜 省点钱]
      silent: [针头选多长的]

  - id: care.needle.subject
    title: 说到针头
    when: [提到 疑点说到针头]
    unless: [提到 胰岛素泵、症状]
    fallback: general
    act: Explanation
    then:
      verdict: 针头一针一换，4～5 毫米的一般就够；重复用会更疼，容易感染、长硬结。打完就卸下，放进带盖的硬盒再处理。
    source: injection-2016
    examples:
      fires: [针头这东西有说头没]
      silent: [针灸有用吗]

  - id: care.insulin.opened
    title: 胰岛素开封已久
    when: [提到 疑点胰岛素开封已久]
    unless: [提到 说到开了药]
    overrides: [drug.storage, drug.may]
    act: Explanation
    then:
      verdict: 胰岛素开封后放阴凉的室温下，一般只能用 4 周（28 天，个别品种看说明书）；超过了药效会下降，没用完也别再用，换新的。开封时在笔上写下日期。
    source: general-medicine
    examples:
      fires: [胰岛素开了封 搁抽屉里一个半月了]
      silent: [牛奶开封一个月了]

  - id: care.insulin.frozen
    title: 胰岛素受冻
    when: [提到 疑点胰岛素受冻]
    overrides: [drug.storage, drug.may]
    act: Explanation
    then:
      verdict: 胰岛素不能冻，冻过就会失效，化开也不能再用，要换新的。没开封的放冰箱 2～8℃ 冷藏，别贴后壁；开封的放室温，4 周内用完，冬天出门贴身带。
    source: general-medicine
    examples:
      fires: [胰岛素不小心冻上了 化开还能使吧]
      silent: [豆腐冻过还能吃吗]

  - id: care.injection.syringe
    title: 用注射器抽笔芯
    when: [提到 疑点用注射器抽笔芯]
    overrides: [drug.may]
    act: Explanation
    then:
      verdict: 不要自己用注射器抽笔芯：笔芯和瓶装胰岛素的浓度可能不同，刻度对不上，容易打过量。去药店配针头或笔，实在配不到就请医院护士帮忙，别停针。
    source: general-medicine
    examples:
      fires: [没针头了 用普通注射器抽笔芯行不]
      silent: [笔芯怎么保存]

  - id: care.injection.pen_match
    title: 笔和笔芯配套
    when: [提到 疑点笔和笔芯配套]
    overrides: [drug.may]
    act: Explanation
    then:
      verdict: 笔和笔芯要用同一厂家配套的，混用可能剂量不准。换胰岛素时请药师核对笔的型号。
    source: general-medicine
    examples:
      fires: [不同牌子的笔和笔芯通用不]
      silent: [笔芯多少钱]

  - id: care.injection.tell_apart
    title: 怕拿混两支笔
    when: [提到 疑点怕拿混两支笔]
    overrides: [drug.may]
    act: Explanation
    then:
      verdict: 两支笔分开放，贴上不同颜色的标签，每次打之前核对药名和剂量。万一打错了，马上测血糖、备好糖，并联系医生。
    source: general-medicine
    examples:
      fires: [两支胰岛素笔长得一样 怕拿混]
      silent: [胰岛素怕热吗]

  - id: care.injection.last_units
    title: 笔芯剩的不够一次
    when: [提到 疑点笔芯剩的不够一次]
    overrides: [drug.may]
    act: Explanation
    then:
      verdict: 可以直接换新笔芯，排气后一次打足；也可以打完剩下的，记清单位数，再用新笔芯补齐差的部分。总量照处方，别少打也别多打。
    source: general-medicine
    examples:
      fires: [胰岛素笔里剩最后几个单位 不够一次咋办]
      silent: [米饭剩的不够吃]

  - id: care.injection.needle_free
    title: 无针注射
    when: [提到 疑点无针注射]
    overrides: [drug.may]
    act: Explanation
    then:
      verdict: 无针注射器靠高压把胰岛素喷进皮下，适合很怕针的人；价格较高，也可能疼或淤青。吸收会快一些，换用前先问医生、学会操作，并多测血糖。
    source: general-medicine
    examples:
      fires: [无针注射器好不好]
      silent: [注射部位怎么选]

  - id: care.injection.bubble
    title: 笔芯里的气泡
    when: [提到 疑点笔芯里的气泡]
    fallback: general
    act: Explanation
    then:
      verdict: 有气泡会让剂量不准，打之前先排气：针尖朝上轻弹笔芯，调 2 个单位对空推出，见到液滴就行。
    source: injection-2016
    examples:
      fires: [笔芯装好了 看见几个泡泡]
      silent: [气泡水能喝吗]

  - id: care.injection.smell
    title: 胰岛素的气味
    when: [提到 疑点胰岛素的气味]
    unless: [提到 胰岛素泵]
    overrides: [drug.may]
    act: Explanation
    then:
      verdict: 胰岛素里有防腐剂，带点消毒水似的气味是正常的。变色、结块、过期或开封超过 4 周才不能用；身上总有这股味，要看是不是漏药了。
    source: general-medicine
    examples:
      fires: [胰岛素有股怪味 正常不]
      silent: [胰岛素是什么]

  - id: care.needle.broken
    title: 针头断在皮下
    when: [提到 疑点针头断在皮下]
    urgency: act_now
    overrides: [care.needle.reuse, care.injection.needles, drug.may]
    act: Explanation
    then:
      verdict: 针头断在皮下，今天就去外科或急诊取出。别挤、别揉，也别自己挑；用笔圈出位置，少活动那个部位。
    source: general-medicine
    examples:
      fires: [针头断在肚子里两天了]
      silent: [针头多久换一次]

  - id: care.insulin.stock
    title: 囤胰岛素
    when: [提到 疑点囤胰岛素]
    overrides: [drug.storage, drug.may]
    act: Explanation
    then:
      verdict: 没开封的胰岛素放冰箱 2～8℃ 冷藏，能用到有效期，不能冷冻。备一两个月的就够，先用快到期的；开封后放室温，4 周内用完。
    source: general-medicine
    examples:
      fires: [备用的胰岛素囤半年的行不]
      silent: [囤点燕麦行不]

  - id: care.insulin.near_heat
    title: 胰岛素挨着热源
    when: [提到 疑点胰岛素挨着热源]
    fallback: general
    act: Explanation
    then:
      verdict: 胰岛素怕热怕晒，超过 30℃ 会变质失效，外观还不一定看得出。受过热的别再用，换新的并多测血糖；平时放阴凉处，出门用保温袋。
    source: general-medicine
    examples:
      fires: [胰岛素在暖气边放了一宿]
      silent: [暖气边能放水果吗]

  - id: drug.storage_cartridge
    title: 笔芯放在哪里
    when: [提到 问笔芯放哪]
    fallback: general
    act: Explanation
    then:
      verdict: "{{ 胰岛素.存药办法 }}"
    source: injection-2016
    examples:
      fires: [多配的笔芯该放哪]
      silent: [笔芯有气泡]

  - id: care.injection.shared
    title: 共用注射笔
    when: [提到 共用注射笔, 提到 胰岛素、GLP-1受体激动剂、针头话题、血糖仪用法、说到笔或针]
    overrides: [drug.may, drug.works, drug.chat.unanswered, care.injection.needles, care.meter.steps]
    act: Explanation
    then:
      verdict: 不能共用，换了针头也不行：血液可能回流进笔芯，传播乙肝、丙肝等感染；采血针也一样。
      next_step: 一人一支笔，写上名字，免得拿错。
    source: injection-2016
    examples:
      fires: [两口子共用一支胰岛素笔可以不]
      silent: [胰岛素笔怎么用]

  - id: care.injection.no_mixing
    title: 两种胰岛素混成一针
    when: [提到 自己混胰岛素]
    overrides: [drug.may, drug.works, drug.chat.unanswered, drug.basal_bolus]
    act: Explanation
    then:
      verdict: 不要自己混：甘精、德谷等长效胰岛素和别的胰岛素混合，起效时间会变，血糖容易忽高忽低。
      next_step: 各用各的笔，分开部位打；想少扎几针，请医生调方案。
    source: labels
    examples:
      fires: [两样胰岛素抽到一个针管里打行吗]
      silent: [胰岛素有几种]

  - id: care.insulin.heated
    title: 胰岛素受了热
    when: [提到 胰岛素受热]
    unless: [提到 运动项目]
    overrides: [drug.may, drug.works, drug.chat.unanswered, drug.storage]
    urgency: see_doctor
    act: AdviceNot
    then:
      verdict: 暴晒或受过高温的胰岛素可能已经失效，外观没变也不要再用，换一支新的。
      next_step: 开封的放 30℃ 以下阴凉处，别留在车里；已经打了就多测血糖。
    source: injection-2016
    examples:
      fires: [胰岛素在窗台上晒了一天还能打吗]
      silent: [胰岛素怎么保存]

  - id: care.injection.needles
    title: 针头
    when: [提到 针头话题]
    act: Advice
    then:
      verdict: 针头一针一换，不论胖瘦，4～5 毫米的一般就够。
      reason: 重复用会变钝、堵塞，更疼，也容易长硬结和感染。
      next_step: 打完就卸下，放进带盖的硬盒再处理，别留在笔上。
    source: [cds-2024, injection-2016]
    examples:
      fires: [针头能反复用吗, 针头选几毫米的]
      silent: [胰岛素能用几天]
