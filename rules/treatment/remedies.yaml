# Herbs, tonics and supplements, from their properties.
rules:
  - id: remedy.may_i
    title: 调理品能不能吃
    for: {品: 问到的 调理品}
    when: 问 能否、要不要、注意事项、有无影响、副作用、同用、比较、是什么、为什么、哪些、用什么药
    act: Advice
    then:
      verdict: "{{ 品.原话 }}{{ 品.可否服用 }}。"
      reason: "{{ 品.服用提醒 }}"
      next_step: 它不能代替降糖药，复诊时告诉医生您在吃什么。
    source: [primary-care-2022#第九章, cds-2024#第七章, polypharmacy-2018#第3节]
    examples:
      fires: [糖尿病能吃西洋参不, {turns: 阿胶糕可以吃吗, says: 糖}, 钙片能不能吃, 糖友吃鱼油行不行, 血糖高可以服用六味地黄丸不]
      silent: [我平时喝点桑叶茶]

  - id: remedy.amount
    title: 调理品吃多少
    for: {品: 问到的 调理品}
    when: 问 多少、多久、何时、方法
    act: Advice
    then:
      verdict: "{{ 品 }}的用量和用法要看产品说明或问医生，我给不了统一的数。"
      reason: "{{ 品.服用提醒 }}"
    source: kgbot
    examples:
      fires: [黄芪一次放几克, 鱼油啥时候吃]
      silent: [鱼油能吃吗]

  - id: remedy.effect
    title: 调理品能不能降糖
    for: {品: 问到的 调理品}
    when: 问 有无效果、能否治好、预防
    act: Explanation
    then:
      verdict: "{{ 品.原话 }}{{ 品.降糖证据 }}。"
      reason: "{{ 品.服用提醒 }}"
      next_step: 医生开的药不要停，也别自己减。
    source: diet-2023#三（八）
    examples:
      fires: [玉米须煮水真能降血糖吗, 青钱柳能顶药不, 灵芝对血糖管用吗, 桑叶茶治得了糖尿病不, 蜂胶对糖友有没有好处]
      silent: [钙片能不能吃]

  - id: remedy.unsuited
    title: 有别的病或怀孕时慎用
    for: {品: 问到的 调理品}
    when: [问 提问, 有 品.慎用于]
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
    answers: [能否, 有无效果, 能否治好, 多少, 方法, 副作用]
    overrides: [remedy.may_i, remedy.amount, remedy.effect, remedy.unsuited]
    act: AdviceNot
    then:
      verdict: "{{ 品 }}不要自己吃，它也治不了糖尿病。"
      reason: "{{ 品.服用提醒 }}"
      next_step: 已经吃了的请尽快问医生，有恶心、心慌、尿少或眼睛发黄马上就医。
    source: general-medicine
    examples:
      fires: [听说吞鱼胆能降糖, 何首乌泡水行不行]
      silent: [钙片能不能吃]

  - id: remedy.harmful.taken
    title: 已经吃了有害的偏方
    for: {品: 提到的 有害偏方}
    when: [提到 已服偏方]
    answers: [能否, 有无效果, 怎么办, 是否严重, 副作用]
    overrides: [remedy.harmful, remedy.may_i, remedy.amount, remedy.effect, remedy.unsuited]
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

  - id: remedy.branded
    title: 名字像降糖药、却没有收录的产品
    when: [问 能否、有无效果、能否治好、副作用, 提到 名为降糖的产品]
    unless: 问到 调理品、降糖药
    act: AdviceNot
    then:
      verdict: 这个产品我的资料里没有，别自己买来吃：没有哪种产品能根治糖尿病，这类“降糖”产品有的还偷加西药，会造成严重低血糖。
      next_step: 看批准文号，不是“国药准字”的就不是药；拿给医生看，原来的药不要停。
    source: general-medicine
    examples:
      fires: [金牌活胰素能长期吃不, 亲戚送的唐康宝管用吗]
      silent: [消渴丸管用吗]

  - id: remedy.folk_claim
    title: 没有收录的东西能不能治糖尿病
    when: [问 有无效果, 问到 糖尿病, 已知 生词]
    unless: 问到 手术
    fallback: last
    act: AdviceNot
    then:
      verdict: 您说的这样东西我的资料里没有，查不到它能治糖尿病的证据；目前没有哪种偏方、保健品或仪器能根治糖尿病。
      next_step: 别拿它代替医生开的药；成分不明的东西可能伤肝肾或掺了西药，先拿给医生看。
    source: general-medicine
    examples:
      fires: [壁虎真能治糖尿病吗, 芭蕉芯对糖尿病管用不]
      silent: [糖尿病能吃紫晶果吗]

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
