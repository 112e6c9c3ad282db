# Herbs, tonics, supplements and folk cures.
vetoes:
  制剂不按食物答:
    when: 提到 成了制剂
    forbids: [food.ask.*]

rules:
  - id: remedy.may_i
    title: 调理品能不能吃
    for: {品: 问到的 调理品}
    any: [问 能否、要不要、多少、多久、何时、注意事项、有无影响、怎么做、比较、是什么、哪些, 只问到 调理品]
    about: 调理
    act: Advice
    then:
      verdict: "{{ 品.原话 }}{{ 品.可否服用 }}。"
      reason: "{{ 品.服用提醒 }}"
      next_step: 它不能代替降糖药，复诊时告诉医生您在吃什么。
    source: general-medicine
    examples:
      fires: [糖尿病能吃西洋参不, {turns: 阿胶糕可以吃吗, says: 糖}, 钙片能不能吃]
      silent: [我平时喝点桑叶茶]

  - id: remedy.amount
    title: 调理品吃多少
    for: {品: 问到的 调理品}
    when: [问 多少、多久、何时]
    unless: [问 能否]
    overrides: [remedy.may_i]
    about: 调理
    act: Advice
    then:
      verdict: "{{ 品 }}的用量和用法要看产品说明或问医生，我给不了统一的数。"
      reason: "{{ 品.服用提醒 }}"
    source: general-medicine
    examples:
      fires: [黄芪一次放几克, 鱼油啥时候吃]
      silent: [鱼油能吃吗]

  - id: remedy.effect
    title: 调理品能不能降糖
    for: {品: 提到的 调理品}
    any: [问到 品 且 提到 指望降糖, 问 有无效果、能否治好, 提到 指望降糖 且 问到 血糖 且 并非 报告 血糖]
    overrides: [remedy.may_i, remedy.amount]
    about: 调理
    act: Explanation
    then:
      verdict: "{{ 品.原话 }}{{ 品.降糖证据 }}。"
      reason: "{{ 品.服用提醒 }}"
      next_step: 医生开的药不要停，也别自己减。
    source: general-medicine
    examples:
      fires: [玉米须煮水真能降血糖吗, 苦瓜片能顶药不, 灵芝对血糖管用吗]
      silent: [钙片能不能吃]

  - id: remedy.unsuited
    title: 有别的病或怀孕时慎用
    for: {品: 问到的 调理品}
    when: [有 品.慎用于]
    overrides: [remedy.may_i, remedy.amount, remedy.effect]
    about: 调理
    act: AdviceNot
    then:
      verdict: 这种情况下{{ 品.原话 }}不要自己吃，先问医生：有{{ 品.慎用于 }}等情况都要慎用。
      reason: "{{ 品.服用提醒 }}"
      next_step: 它也不能代替降糖药。
    source: general-medicine
    examples:
      fires: [[我肾功能不好, 蛋白粉能喝吗], 怀孕了能吃藏红花吗]
      silent: [蛋白粉能喝吗]

  - id: remedy.harmful
    title: 有害的偏方
    for: {品: 提到的 有害偏方}
    overrides: [remedy.may_i, remedy.amount, remedy.effect, remedy.unsuited, "remedy.folk*"]
    about: 调理
    act: AdviceNot
    then:
      verdict: "{{ 品 }}不要自己吃，它也治不了糖尿病。"
      reason: "{{ 品.服用提醒 }}"
      next_step: 已经吃了的请尽快问医生，有恶心、心慌、尿少或眼睛发黄马上就医。
    source: general-medicine
    examples:
      fires: [听说吞鱼胆能降糖, 何首乌泡水行不行]
      silent: [钙片能不能吃]

  - id: remedy.advertised
    title: 网上和广告里卖的降糖产品
    when: [提到 推销的产品]
    unless: [问到 调理品、贴剂仪器话题、食物、费用医保, 提到 血糖仪选购、测量]
    overrides: [remedy.tcm, remedy.folk_claim, "drug.may*"]
    act: AdviceNot
    then:
      verdict: 广告、直播或熟人推销的降糖产品别轻信，尤其是说纯中药、能根治、能停药的。
      reason: 这类产品常被查出偷加西药，会造成严重低血糖。
      next_step: 在国家药监局网站核对批准文号，拿给医生看，原来的药不要停。
    source: general-medicine
    examples:
      fires: [直播间卖的降糖胶囊能信吗, 广告上的纯中药降糖丸靠谱不]
      silent: [二甲双胍管用吗]

  - id: remedy.branded
    title: 名字像降糖药、却没有收录的产品
    when: [提到 名为降糖的产品, 提到 提问]
    unless: [提到 推销的产品, 有 点了药名, 问到 调理品]
    overrides: [remedy.folk_claim, "basics.cure*", drug.unlisted]
    act: AdviceNot
    then:
      verdict: 这个产品我的资料里没有，别自己买来吃：没有哪种产品能根治糖尿病，这类“降糖”产品有的还偷加西药，会造成严重低血糖。
      next_step: 看批准文号，不是“国药准字”的就不是药；拿给医生看，原来的药不要停。
    source: general-medicine
    examples:
      fires: [金牌活胰素能长期吃不, 亲戚送的唐康宝管用吗]
      silent: [消渴丸管用吗]

  - id: remedy.harmful.taken
    title: 已经吃了有害的偏方
    for: {品: 提到的 有害偏方}
    when: [提到 已服偏方]
    overrides: [remedy.harmful, remedy.may_i, remedy.amount, remedy.effect, remedy.unsuited]
    about: 调理
    urgency: see_doctor
    act: AdviceNot
    then:
      verdict: "{{ 品 }}不要再吃了。"
      reason: "{{ 品.服用提醒 }}"
      next_step: 刚吃了鱼胆、蟾蜍、红豆杉，或已有呕吐、心慌、尿少、眼睛发黄的，马上去急诊；其余的尽快查肝肾功能。
    source: general-medicine
    examples:
      fires: [我爸昨天吞了个鱼胆, 我一直在吃何首乌]
      silent: [何首乌泡水行不行]

  - id: remedy.folk
    title: 偏方
    when: [提到 偏方话题]
    unless: [问到 调理品]
    overrides: ["basics.cure*", "basics.treat*"]
    act: AdviceNot
    then:
      verdict: 没有哪个偏方或“特效药”被证实能治好糖尿病或它的并发症，不能代替正规治疗。
      reason: 见效特别快的往往偷加了西药，可能造成严重低血糖或伤肝肾。
      next_step: 医生开的药不要停，想试什么先拿给医生看。
    source: general-medicine
    examples:
      fires: [有没有降糖的土方子, 祖传秘方靠谱不]
      silent: [糖尿病该咋治]

  - id: remedy.folk_claim
    title: 没有收录的东西能不能治糖尿病
    when: [提到 问某物治病, 已知 生词]
    unless: [问到 调理品、降糖药、其他药、另类疗法话题、治疗话题、运动项目]
    overrides: [food.guess, "food.ask.*"]
    act: AdviceNot
    then:
      verdict: 您说的这样东西我的资料里没有，查不到它能治糖尿病的证据；目前没有哪种偏方、保健品或仪器能根治糖尿病。
      next_step: 别拿它代替医生开的药；成分不明的东西可能伤肝肾或掺了西药，先拿给医生看。
    source: general-medicine
    examples:
      fires: [壁虎酒真能治糖尿病吗, 芭蕉芯可以根治糖尿病不]
      silent: [糖尿病能吃紫晶果吗]

  - id: remedy.tcm.glucose
    title: 中药会不会影响血糖
    when: [问到 中医话题 或 只问到 中医话题, 问 有无影响, 提到 血糖、高血糖、低血糖]
    unless: [问到 调理品、降糖药, 报告 血糖]
    overrides: [remedy.tcm]
    act: Explanation
    then:
      verdict: 要看方子：蜜丸、糖浆、膏方和加了大枣、饴糖的汤药会升血糖；有些中药和降糖药同用又可能让血糖偏低。
      next_step: 告诉中医师您有糖尿病和在用的药，开始喝的一两周多测血糖，别自己停降糖药。
    source: general-medicine
    examples:
      fires: [喝汤药对血糖有影响吗, 中药会不会导致血糖升高]
      silent: [二型看中医管用不]

  - id: remedy.tcm
    title: 中医中药
    when: [问到 中医话题 或 只问到 中医话题, 问到 中医话题]
    unless: [问 何时, 问到 调理品、降糖药、症状、会不会患病, 有 问到糖尿病以外的病]
    overrides: ["basics.cure*", "basics.treat*"]
    act: Explanation
    then:
      verdict: 中医药可以作为辅助，帮助改善症状，但不能根治糖尿病，也不能自己拿它代替降糖药，1 型更不能停胰岛素。
      caution: 中药也可能伤肝肾，有的降糖中成药里含西药，叠着吃会低血糖。
      next_step: 到正规医院看，把在用的药都告诉医生。
    source: [cds-2024-unchecked, general-medicine]
    examples:
      fires: [喝汤药能把糖尿病调好吗, 二型看中医管用不]
      silent: [消渴丸是中药吗]

  - id: remedy.tcm_pattern
    title: 肾虚、脾虚和糖尿病
    when: [问到 中医证型话题 或 只问到 中医证型话题]
    unless: [有 问到糖尿病以外的事]
    overrides: [basics.risk.other]
    act: Explanation
    then:
      verdict: 肾虚、脾虚、湿气是中医的辨证说法，不等于器官有病，也不是已证实的糖尿病病因，我没法替您辨证。
      next_step: 乏力、腰酸、夜尿多先查血糖、尿蛋白和肾功能；想调理就看正规中医，别自己进补。
    source: general-medicine
    examples:
      fires: [糖尿病是不是脾虚闹的, 湿气重跟血糖高有关吗]
      silent: [糖尿病是咋得的]

  - id: remedy.acupuncture
    title: 针灸
    when: [问到 针灸话题 或 只问到 针灸话题]
    unless: [问到 症状、胰岛素, 有 问到糖尿病以外的病]
    overrides: ["basics.cure*"]
    act: Explanation
    then:
      verdict: 针灸、埋线、按穴位治不好糖尿病，不能代替降糖药，至多帮着缓解不适。
      caution: 血糖平稳、皮肤完好时可以在正规医院做；别空腹做，手法要轻，发麻或有伤的腿脚别扎、别用力按。
    source: general-medicine
    examples:
      fires: [针灸能降血糖不, 糖尿病可以扎针灸吗]
      silent: [糖尿病能拔牙吗]

  - id: remedy.moxibustion
    title: 艾灸
    when: [问到 艾灸话题 或 只问到 艾灸话题]
    overrides: ["basics.cure*"]
    act: AdviceNot
    then:
      verdict: 艾灸没有可靠证据能降糖，不能代替药物，一般不建议自己做。
      caution: 糖尿病人对烫不敏感，起了泡又难愈合；腿脚上千万别灸，烫出泡要尽快就医。
    source: general-medicine
    examples:
      fires: [艾灸对血糖有好处不, 糖尿病能做艾灸吗]
      silent: [糖尿病能拔牙吗]

  - id: remedy.devices
    title: 降糖贴和治疗仪
    when: [问到 贴剂仪器话题 或 只问到 贴剂仪器话题]
    overrides: ["basics.cure*"]
    act: AdviceNot
    then:
      verdict: 各种贴剂、治疗仪、磁疗都没有可靠证据能降血糖，不能代替药物，不建议花这个钱。
      caution: 贴在脚上或会发热的，还可能弄破、烫伤皮肤；医生开的药不要停。
    source: general-medicine
    examples:
      fires: [降糖贴管不管用, 磁疗能治糖尿病不]
      silent: [血糖仪准不准]

  - id: remedy.tcm_or_western
    title: 中药还是西药
    when: 提到 问中药还是西药
    overrides: [remedy.tcm, drug.choice, drug.with_herbs]
    then:
      verdict: 降血糖以西药为主，效果和防并发症的证据更充分；中药可以辅助改善症状，但不能代替降糖药。
      next_step: 具体用哪种由内分泌科定；想加中药先告诉医生，有的中成药里含西药，叠着吃会低血糖。
    source: general-medicine
    examples:
      fires: [二型吃中药好还是西药好]
      silent: [中药什么时候吃]

  - id: drug.chat.herbs_when
    title: 中药什么时候吃
    when: 提到 问中药何时吃
    overrides: [remedy.tcm, drug.timing]
    then:
      verdict: 中药照处方或说明书的时间吃，没特别交代的多在饭后半小时到 1 小时，和西药错开一两个小时。
    source: general-medicine
    examples:
      fires: [汤药啥时候喝]
      silent: [中药能降糖吗]

  - id: remedy.chat.food_capsule
    title: 用食物做成的胶囊
    when: [提到 成了制剂, 问 提问]
    unless: 提到 调理品
    act: AdviceNot
    then:
      verdict: 用食物做成的胶囊、口服液多是保健品，没有可靠证据能治糖尿病，不能代替降糖药。
      next_step: 宣称降糖的还可能偷加西药，想吃先把包装给医生或药师看。
    source: general-medicine
    examples:
      fires: [荞麦胶囊管用吗]
      silent: [荞麦能吃吗]

  - id: remedy.claims_stop
    title: 宣称能停药
    when: [提到 疑点宣称能停药]
    unless: [提到 说到开了药]
    fallback: general
    act: Explanation
    then:
      verdict: 说能让人停药的产品不可信，没有保健品能代替降糖药，有的还偷加西药，会引起低血糖。别自己停药，能不能减由医生按血糖来定。
    source: general-medicine
    examples:
      fires: [网上买的降糖茶说能停药]
      silent: [我想停药]

  - id: drug.herb_gap
    title: 中西药的间隔
    when: [提到 疑点中西药的间隔]
    overrides: [remedy.tcm, drug.may]
    act: Explanation
    then:
      verdict: 中药和降糖药一般隔开 1～2 小时吃，降糖药仍按原来的时间，别停。有的中成药里含西药，叠着吃会低血糖，把在用的药都告诉医生。
    source: general-medicine
    examples:
      fires: [中药和西药得隔开吗]
      silent: [中药能根治吗]

  - id: remedy.too_strong
    title: 保健品降糖特别快
    when: [提到 说到降得猛, 提到 调理品、推销的产品、名为降糖的产品、偏方话题]
    urgency: see_doctor
    act: AdviceNot
    then:
      verdict: 号称纯天然却降糖很快，要怀疑偷加了格列本脲等西药，可能造成严重低血糖，先别再吃。
      next_step: 带上包装请医生或药师核对，多测血糖，医生开的药不要停。
    source: general-medicine
    examples:
      fires: [朋友送的蜂胶降得特别快]
      silent: [蜂胶能吃吗]
