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
