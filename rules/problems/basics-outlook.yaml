# Cure, remission, lifespan and harm.
rules:
  - id: basics.cure.gestational
    title: 妊娠糖尿病能不能好
    when: [提到 问糖尿病能否治好, 有 单问糖尿病, 提到 妊娠糖尿病]
    overrides: [basics.cure.type1, basics.cure]
    act: Explanation
    then:
      verdict: 妊娠糖尿病多数在产后恢复正常，不过以后得 2 型的风险比别人高。
      next_step: 产后 4～12 周复查糖耐量，1 年时再查，之后每 1～3 年一次。
    source: [cds-2024, general-medicine]
    examples:
      fires: [妊糖能好吗, 妊娠糖尿病可以自愈不]
      silent: [糖尿病能好吗]

  - id: basics.cure.type1
    title: 1型能不能治好
    when: [提到 问糖尿病能否治好, 有 单问糖尿病]
    any: [有 谈的是1型, 有 谈的是孩子]
    overrides: [basics.cure]
    act: Explanation
    then:
      verdict: 1 型（孩子得的多是这一型）目前还不能根治，需要一直用胰岛素，但控制好了可以正常上学、工作、成家。
      caution: 说能根治、能停胰岛素的都别信，停了会酮症酸中毒。
    source: cds-2024-unchecked
    examples:
      fires: [一型还能治好不, 小孩糖尿病能根治么]
      silent: [二型能根治么]

  - id: basics.cure
    title: 能不能治好
    when: [提到 问糖尿病能否治好, 有 单问糖尿病 或 问到 问怎么吃]
    overrides: [basics.treat]
    act: Explanation
    then:
      verdict: 糖尿病目前不能根治，但能控制得很好。病程短、超重的 2 型，明显减重后有机会缓解，也就是不用药血糖也达标。
      reason: 受损的胰岛很难复原，所以缓解不等于断根，体重反弹还会复发；停不停药要由医生定，号称根治的别信。
    source: cds-2024-unchecked
    examples:
      fires: [二型能根治么, 我还有脂肪肝，糖尿病能根治吗, 这病还能好不, 糖尿病可以逆转不]
      silent: [糖尿病足能治好吗, 痔疮能根治么]

  - id: basics.lifespan.complicated
    title: 有其他重病时能活多久
    when: [问到 寿命话题, 有 问到糖尿病以外的病 或 问到 肌酐、eGFR 或 患有 糖尿病肾病、肾衰竭、心力衰竭、严重肝病、肿瘤]
    unless: [问到 急性并发症、急性病、低血糖]
    overrides: [illness.outlook, illness.beyond, illness.link, illness.complications.outlook, basics.lifespan]
    act: Explanation
    then:
      verdict: 能活多久没法凭病名估计，人和人差别很大，要看心、肾功能和治疗情况，主治医生最清楚。
      reason: 即使已有并发症或别的病，坚持治疗，管好血糖、血压和血脂，仍能延长寿命、少受罪。
    source: general-medicine
    examples:
      fires: [糖尿病又有心衰还能活几年, 尿毒症能活多久]
      silent: [糖尿病还能活几年]

  - id: basics.lifespan.untreated
    title: 不治疗能活多久
    when: [问到 寿命话题 或 只问到 寿命话题, 提到 不想治疗]
    unless: [问到 症状]
    overrides: [basics.harm, basics.lifespan.complicated, illness.outlook, basics.lifespan]
    act: AdviceNot
    then:
      verdict: 不治疗很危险：1 型停了胰岛素，几天内就可能酮症酸中毒而危及生命；2 型放着不管，心梗、脑梗和肾衰竭会来得更早。
      next_step: 什么时候开始治都有好处，请尽快去内分泌科，有难处直接和医生说。
    source: general-medicine
    examples:
      fires: [一型不治能活几年, 糖尿病不控制会不会折寿]
      silent: [糖尿病会不会折寿]

  - id: basics.lifespan
    title: 影响寿命吗
    when: [问到 寿命话题 或 只问到 寿命话题]
    unless: [有 问到糖尿病以外的病, 已知 生词 且 并非 问到 本病作主语, 问到 症状、化验]
    act: Explanation
    then:
      verdict: 糖尿病没有固定的寿命期限，不论哪一型、几岁得病，控制得好，寿命可以接近常人。
      reason: 真正折寿的是心脑血管病、肾衰竭等并发症和酮症酸中毒；坚持治疗，管好血糖、血压、血脂，不吸烟，每年筛查，就能大大降低风险。
    source: general-medicine
    examples:
      fires: [三十多得了二型，是不是活不长, 糖尿病会不会折寿]
      silent: [胰岛素能放多久]

  - id: basics.harm
    title: 不控制的危害
    when: [提到 问糖尿病危害, 有 单问糖尿病]
    unless: [提到 糖尿病前期, 有 谈的是孕期血糖]
    overrides: [drug.start]
    act: Explanation
    then:
      verdict: 血糖长期高，会悄悄损伤血管和神经，引起眼底、肾等并发症，增加心梗、脑梗和烂脚的风险；血糖很高时还可能酮症酸中毒、昏迷。
      reason: 没有感觉不等于没有损害，越早控制达标，这些越能避免或推迟。
    source: cds-2024-unchecked
    examples:
      fires: [血糖高对身体有啥坏处, 糖尿病不管它会咋样]
      silent: [低血糖有啥危害]

  - id: basics.serious
    title: 严不严重
    when: [提到 问糖尿病轻重, 有 单问糖尿病]
    unless: [有 谈的是孕期血糖]
    act: Explanation
    then:
      verdict: 糖尿病要认真对待，但并不可怕：轻重主要看血糖控制得怎样、有没有并发症，控制好的人能照常生活几十年。
      next_step: 查糖化血红蛋白、眼底、尿蛋白和双脚，就知道自己现在的情况。
    source: [cds-2024, general-medicine]
    examples:
      fires: [二型要紧不, 糖尿病是不是很吓人]
      silent: [糖尿病足严重吗]

  - id: basics.progress
    title: 会不会越来越重
    when: [提到 问糖尿病进展, 有 单问糖尿病]
    act: Explanation
    then:
      verdict: 不一定。胰岛功能会随年头慢慢下降，有人需要加药或用胰岛素，这不是治疗失败。
      reason: 早达标、控制体重、定期复查，很多人可以长期稳定。
    source: general-medicine
    examples:
      fires: [糖尿病会不会越来越重, 二型会慢慢恶化吗]
      silent: [脚麻会不会越来越重]

  - id: basics.prediabetes.outlook
    title: 糖尿病前期能不能恢复
    when: [提到 问前期转归, 问到 糖尿病前期]
    unless: [有 问到别的具体事, 报告 血糖]
    overrides: [basics.cure, "basics.risk.*"]
    act: Explanation
    then:
      verdict: 糖尿病前期还不是糖尿病，很多人能恢复正常；放着不管，则有不少人几年内会发展成糖尿病。
      next_step: 超重的减掉 5% 以上体重，每周运动至少 150 分钟，戒掉甜饮料，每年复查血糖。
    source: [cds-2024, cds-2024-unchecked]
    examples:
      fires: [糖前还有机会恢复吗, 糖耐量异常一定会变成糖尿病吗]
      silent: [糖前能吃苹果吗]

  - id: basics.prediabetes.what
    title: 什么是糖尿病前期
    when: [只问到 糖尿病前期, 问 是什么、表现]
    unless: [报告 血糖]
    act: Explanation
    then:
      verdict: 糖尿病前期是血糖高于正常、又没到糖尿病：空腹 6.1 到不足 7.0，或糖耐量 2 小时 7.8 到不足 11.1。
      reason: 它多数没有症状，要验血才知道；已有口渴、多尿、变瘦的，要尽快查是不是糖尿病。
    source: [cds-2024, general-medicine]
    examples:
      fires: [啥叫糖前, 糖尿病前期会有啥感觉]
      silent: [啥叫糖尿病]

  - id: basics.prediabetes.care
    title: 糖尿病前期怎么办
    when: [提到 问前期处理, 问到 糖尿病前期]
    unless: [有 问到糖尿病以外的病, 问到 症状]
    overrides: [drug.may]
    act: Advice
    then:
      verdict: 糖尿病前期先靠生活方式：超重的减掉 5% 以上体重，每周运动至少 150 分钟，不喝甜饮料，主食一半换成全谷杂豆。
      next_step: 多数人先不用吃药；坚持半年仍没改善，请医生评估要不要用药，之后每年复查。
    source: [cds-2024, cds-2024-unchecked]
    examples:
      fires: [查出糖前该咋办, 糖耐量受损要注意啥]
      silent: [糖前能吃苹果吗]

  - id: lore.remission
    title: 谁能缓解
    when: 提到 谁能缓解
    overrides: [basics.*, illness.*, habit.*]
    act: Explanation
    then:
      verdict: 病程短、超重或肥胖、胰岛功能还好的 2 型最有希望，明显减重是关键。缓解指停降糖药至少 3 个月，糖化仍低于 6.5%。
      next_step: 缓解不等于根治，体重反弹会复发，仍要定期复查；停不停药由医生定。
    source: general-medicine
    examples:
      fires: [二型想逆转，哪种人机会大]
      silent: [糖尿病是啥病]

  - id: lore.pre_back
    title: 前期能否回去
    when: 提到 前期能否回去
    unless: 报告 血糖
    overrides: [basics.*, illness.*]
    act: Explanation
    then:
      verdict: 糖尿病前期不一定发展成糖尿病，靠生活方式不少人能恢复正常，风险可降低一半左右。
      next_step: 超重的减重 5%～10%，每周运动 150 分钟，戒甜饮料，每年复查血糖。
    source: general-medicine
    examples:
      fires: [糖前期还回得去吗]
      silent: [糖尿病是啥病]

  - id: basics.named.minor
    title: 是不是小病
    when: 提到 是不是小病
    overrides: [basics.serious]
    act: Explanation
    then:
      verdict: 糖尿病不是小病，但能控制：放着不管会伤眼、肾、神经和心脑血管，控制达标的人可以正常生活。
    source: general-medicine
    examples:
      fires: [糖尿病算小毛病吗]
      silent: [糖尿病是啥病]

  - id: lore.islet_back
    title: 胰岛能否养回
    when: 提到 胰岛能否养回
    overrides: [basics.*, illness.*, lab.*]
    act: Explanation
    then:
      verdict: 早期 2 型把血糖降下来、减重后，胰岛功能能恢复一部分；已经坏掉的细胞长不回来，1 型也不能恢复。
      next_step: 尽早达标就是保护它，号称修复胰岛的产品别信。
    source: general-medicine
    examples:
      fires: [胰岛还能养好不]
      silent: [糖尿病是啥病]

  - id: reading.chat.remission
    title: 血糖正常了，算不算逆转
    when: [提到 问是否逆转, 报告 血糖、糖化血红蛋白]
    unless: [有 1型糖尿病, 有 尚未确诊]
    then:
      verdict: 凭几次血糖还不能算：停用降糖药至少 3 个月，糖化仍低于 6.5% 才叫缓解，而且以后还可能再升高。
      next_step: 在用的药别自己停，请医生评估。
    source: general-medicine
    examples:
      fires: [二型，空腹5.3，算不算缓解了]
      silent: [糖尿病能逆转吗]

  - id: basics.doubt.mild
    title: 轻度要不要当回事
    when: [提到 轻度要不要当回事, 提到 糖尿病、高血糖、血糖]
    unless: [提到 低血糖、症状]
    fallback: general
    act: Explanation
    then:
      verdict: 血糖只高一点也要管：它同样在慢慢损伤血管，而早期正是最容易控制、最能防住并发症的时候。
      next_step: 从饮食、运动和体重做起，每 3～6 个月查糖化，用不用药听医生的。
    source: general-medicine
    examples:
      fires: [我这糖尿病很轻 不用管吧]
      silent: [糖尿病严重吗]

  - id: basics.why.lose_to_remit
    title: 减重能不能缓解
    when: [提到 减重能不能缓解, 提到 糖尿病]
    unless: [有 谈的是1型]
    act: Explanation
    then:
      reason: 病程短、超重的 2 型，减重 10～15 公斤有可能不用药血糖也正常，叫缓解；这不是根治，体重反弹会复发，仍要定期复查。
    source: general-medicine
    examples:
      fires: [瘦下来糖尿病是不是就没了]
      silent: [糖尿病怎么减肥]

  - id: basics.why.ignore
    title: 没症状能不能不管
    when: [提到 没症状能不能不管]
    unless: [提到 低血糖、症状]
    fallback: general
    act: Explanation
    then:
      verdict: 不能不管：血糖高常常没有感觉，却在悄悄损伤血管和神经，等眼、肾、心脏的并发症有了症状就难逆转了。
      next_step: 按医生的方案治疗，定期测血糖、查糖化，每年筛查并发症。
    source: general-medicine
    examples:
      fires: [能吃能睡的 这病不治行不行]
      silent: [这病怎么治]
