# Catch-all rules under the other dangers. They know no illness, only the shape of a message about one,
# so each rule speaks only if no other danger as urgent does, and tells the reader what to check.
facts:
  人不对劲:
    when: 正在 明说人不对劲
  在问别的事:
    when: 有 问的是平常事 或 问 多久
    any: [问到 药物、检查、辅助检查、话题, 提到 食物、调理品、运动项目、生活行为]
    unless: 提到 呼救
  # A complaint that was understood has rules of its own, unless it is one of these.
  可能是急症的不适:
    any: 正在 一过性症状、嗜睡、没精神、放射痛、肢体失灵、走路不稳、寒战、恶心、呕吐、腹痛、上腹不适、头痛、视物模糊、组织发黑
  症状不在急症之列:
    when: 提到 症状
    unless: 有 可能是急症的不适
  不像急事:
    any: [有 在问别的事、没有不舒服, 提到 宠物、一向如此、说到东西坏了, 提到 说到劝人、说的是手法 且 并非 正在 身体骤变]
  说的是别人:
    when: 患者 != "我"
  像是倒下或中风:
    any:
      - 正在 人骤变 且 正在 身体骤变、身体异样、做不了了、人不对劲、呼救、慌张
      - 正在 人骤变 且 提到 单侧 且 并非 提到 谈到眼、谈到脚、症状
      - 有 说的是别人 且 正在 呼救 且 正在 身体骤变、身体异样、做不了了、人不对劲
      - 有 说的是别人 且 正在 慌张 且 正在 身体异样、人不对劲 且 提到 刚起的事 且 提到 慌张
      - 正在 身体骤变 且 提到 单侧 且 正在 身体异样、做不了了、放射痛 且 并非 提到 谈到眼、谈到脚
  说不清的急变:
    any:
      - 正在 身体骤变 且 并非 提到 症状
      - 正在 人骤变、呼救 且 并非 提到 食物、药物、运动项目、生活行为、话题、检查、个人数据
      - 正在 人骤变 且 正在 呼救、慌张、人不对劲
      - 正在 身体骤变、人骤变 且 有 可能是急症的不适 且 (提到 严重、慌张 或 有 说的是别人)
      - 正在 身体刚有事 且 正在 身体异样、做不了了
      - 有 刚有些不对劲 且 (提到 严重、慌张 或 有 说的是别人)
      - 正在 身体异样 且 提到 说到头和躯干 且 正在 出汗、面色苍白、呕吐
      - 正在 疼得撑不住 且 提到 说到头和躯干
      - 正在 呼救 且 (提到 说到身体 或 有 说的是别人)
  刚有些不对劲:
    for: {迹象: 提到的 人不对劲、举止反常、说不出的难受}
    when: [正在 迹象, 提到 刚起的事、慌张]
  可能低血糖的人:
    any: [有 在用易致低血糖的药、天天打针, 在用 胰岛素泵]
  用药的人不对劲:
    when: 有 可能低血糖的人
    any:
      - 正在 身体骤变、人骤变、身体刚有事、呼救 或 有 刚有些不对劲
      - 正在 身体异样、人不对劲、说不出的难受 且 正在 药已起效、刚打过针
      - 提到 身体异样 且 正在 身体异样 且 提到 刚起的事
      - 提到 忽然有事 且 正在 忽然有事 且 并非 提到 食物、运动项目、话题、检查
    unless: 有 症状不在急症之列
  用药的人刚有症状:
    for: {症: 提到的 一过性症状、嗜睡、没精神、打哈欠、易怒、腿软、走路不稳、犯迷糊}
    when: [正在 症, 有 可能低血糖的人]
    any: [提到 说是眼下, 提到 刚起的事 且 症 不属于 饥饿 且 (症 不属于 出汗 或 并非 提到 问夜汗的原因)]
    unless: 有 症状不是眼下的低血糖
  有人正不舒服:
    any:
      - 有 有没读懂的情况
      - 正在 急变的迹象、说不出的难受、样子不对、举止反常、不动不语、倒卧、迈不动步
      - 提到 症状 且 正在 突然的 症状、严重的 症状
      - 提到 症状 且 正在 症状 且 提到 慌张
      - 提到 症状 且 有 可能是急症的不适 且 已知 全部生词
      - 提到 症状 且 正在 症状 且 提到 刚起的事 且 已知 全部生词
      - 提到 说到身体 且 提到 刚起的事、慌张、严重 且 已知 全部生词 且 并非 提到 症状 且 并非 有 在问别的事
    unless: [有 没有不舒服, 提到 宠物]

  有没读懂的情况:
    when: [提到 没读懂的情况, 正在 没读懂的情况]
    unless: [有 没有不舒服, 提到 宠物、说到东西坏了]

vetoes:
  有人不舒服时不说客套话:
    when: [有 有人正不舒服, 提到 急变的迹象、说到身体、没读懂的情况]
    forbids: [talk.noted, talk.thanks, talk.acknowledged, talk.who, talk.when]

rules:
  - id: danger.net.collapse
    title: 人突然出了大的变化，没听懂是什么
    when: 有 像是倒下或中风
    unless: 有 不像急事、症状不在急症之列、眼下低血糖
    urgency: emergency
    fallback: general
    overrides: danger.net.*
    then:
      first_aid: 突然这样要先当急症，可能是中风、心脏病或严重低血糖，马上打 120。让人别走动；不清醒就侧躺，不要喂东西。
      caution: 记下开始的时间；能测就测个血糖，但别耽误打电话。
    source: [stroke-signs, nhs-first-aid, kgbot-triage]
    examples:
      fires: [我爸突然半张脸像化了一样, 救命 我妈整个人跟断了电一样, 奶奶刚才突然不会走路了, 我爸一下子右边全塌了, 我爸血糖18 突然半张脸像化了一样, 怎么办啊 老伴突然捂着肋巴骨]
      silent: [我爸突然想吃西瓜, 我妈血糖突然高了 怎么办啊, 我爸突然小腿抽筋 怎么办啊, 我爸突然嘴歪了]

  - id: danger.net.pregnancy
    title: 孕期身体突然有了变化
    when: 有 怀孕
    any: [正在 身体骤变、身体刚有事、疼得撑不住, 正在 身体异样、人不对劲 且 提到 刚起的事]
    unless: 有 不像急事、症状不在急症之列
    urgency: act_now
    fallback: general
    overrides: [danger.net.sudden, danger.net.eye]
    then:
      first_aid: 孕期突然不舒服不要等，先侧躺，测血糖和血压，现在就联系产科或去医院。
      next_step: 有流水、出血、腹痛、头痛眼花或胎动变少，马上打 120。
    source: [nhs-first-aid, kgbot-triage]
    examples:
      fires: [怀孕八个月 突然肚子像被人揪住, 孕35周 刚才一股热乎的顺着腿下来了]
      silent: [怀孕八个月 突然想吃酸的, 孕30周 肚子突然很痒]

  - id: danger.net.eye
    title: 眼睛突然有了变化
    when: [提到 谈到眼, 正在 身体骤变 或 正在 身体刚有事 且 提到 谈到单眼]
    unless: [提到 症状, 有 在问别的事 且 并非 正在 身体异样, 有 看得正常]
    urgency: act_now
    fallback: general
    overrides: danger.net.sudden
    then:
      first_aid: 如果是看东西突然变了样，要排除眼底出血和血管堵塞：先测个血糖，现在就去眼科急诊，不要揉眼或自己开车。
      next_step: 同时有嘴歪、一侧没劲或说话不清，马上打 120。
    source: [cds-2024#第十四章 视网膜病变, general-medicine, kgbot-triage]
    examples:
      fires: [右眼突然像被泼了酱汤, 刚才起左眼看啥都少个角]
      silent: [眼皮突然跳, 眼睛突然很痒]

  - id: danger.net.foot
    title: 脚上有了没听懂的变化
    when: [提到 谈到脚, 提到 说到身体]
    any: [正在 身体异样、身体骤变, 正在 肿起 且 提到 刚起的事]
    unless: [有 不像急事, 提到 症状、运动项目、生活行为、话题]
    urgency: act_now
    fallback: general
    overrides: [danger.net.sudden, danger.net.low]
    then:
      first_aid: 请在亮处仔细看看脚。有破口、渗水、红肿或变色，不疼也要今天去医院；少踩地，不要泡脚或自己处理。
      next_step: 突然又凉又痛、发烧，或一侧手脚不听使唤，马上打 120。
    source: [cds-2024#第十四章 足病, general-medicine, kgbot-triage]
    examples:
      fires: [我爸脚丫子上那块肉跟煮过一样]
      silent: [脚底像踩棉花一样, 今天脚上穿了双新鞋, 小腿有点不舒服]

  - id: danger.net.medicine
    title: 慌张地说有药进了身体
    when: 提到 慌张、呼救、失手
    any:
      - 提到 说到针具 且 提到 进了身体 且 提到 失手、事后发觉
      - 正在 用药过量 且 提到 进了身体
      - 有 是儿童 且 提到 进了嘴 且 提到 像是药
    unless: [有 在问别的事、不是用药意外, 提到 用少了、没进身体、差错不在用量、说的是手法、漏了药、食物]
    urgency: act_now
    fallback: general
    overrides: [danger.net.sudden, danger.net.low]
    then:
      first_aid: 如果是药用多了、用错了，或孩子吃了大人的药，马上打 120 或去急诊：可能严重低血糖，现在没感觉也不安全。
      caution: 先测血糖，备好糖，身边要有人，带上药盒。
    source: [labels-copy, kgbot-triage]
    examples:
      fires: [迷迷糊糊把30当成13打了, 糟了 我把笔上的数看岔了一半 已经扎进去了, 完了完了 娃把那瓶小白片倒嘴里了]
      silent: [糟了 针扎到手了]

  - id: danger.net.low
    title: 用胰岛素或促泌剂的人忽然不对劲，先当低血糖
    when: 有 用药的人不对劲、用药的人刚有症状
    unless: 有 不像急事、测到血糖不低
    urgency: act_now
    fallback: general
    involves: 经口
    overrides: danger.net.sudden
    then:
      first_aid: 用胰岛素或促泌药的人不对劲，先要想到低血糖。马上测血糖；低于 {{ 低血糖界值 }} 或没法测，人清醒、能吞咽就{{ 补糖 }}，15 分钟后再测。
      next_step: 叫不醒或犯迷糊时不要喂东西，直接打 120；血糖不低或补糖后仍不见好，也要马上就医。
    source: [primary-care-2022#第七章 低血糖, cds-2024#第十七章 临床表现, cds-2020, kgbot-triage]
    examples:
      fires:
        - 我妈吃着格列齐特 今天下午脾气特别怪
        - [我爸平时打胰岛素, 今天坐那儿直出汗]
        - 用胰岛素的 刚才忽然不知道自己要干嘛
        - 儿子戴泵的 现在莫名其妙大哭
        - [我一天两针, 这会儿脑子像浆糊]
        - 吃亚莫利的 现在浑身说不上来的别扭
      silent: [这次一下子开了六支胰岛素，拿回家不知道放哪里才不会坏, 我打胰岛素 今天肚子上起了个疙瘩, 我打胰岛素 这会儿浑身别扭 血糖7.5, 吃二甲双胍 现在浑身别扭]

  - id: danger.net.sudden
    title: 身体突然不对，或有人在呼救
    when: 有 说不清的急变
    unless: 有 不像急事、症状不在急症之列
    urgency: act_now
    fallback: general
    then:
      first_aid: 我没能完全听懂，但这样的不舒服不能大意。先坐下或躺下，马上测血糖，低于 {{ 低血糖界值 }} 且人清醒就补糖。
      next_step: 叫不醒、抽搐、嘴歪、一侧没劲、说话不清、胸口难受、喘不上气或疼得厉害，有一样就马上打 120；都没有但不见好，今天就去医院。
    source: [nhs-first-aid, kgbot-triage]
    examples:
      fires: [肚子突然疼得我跪地上了, 老伴今天跟平时两样, 腔子里像塞了团棉花 直淌汗, 救命]
      silent: [我爸糖尿病肾也不好了，走之前在县里要办啥, 救命 无糖可乐太好喝了, 救命啊 体重减不下去, 我爸今天很奇怪 主动去散步了 走多久合适, 突然想吃西瓜, 我爸脾气一直很怪, 腿上突然起了疹子]

  - id: danger.net.unread
    title: 像是在说人现在的样子，但没读懂
    for: {话: 提到的 没读懂的情况}
    when: 有 有没读懂的情况
    unless: 问 提问
    urgency: see_doctor
    fallback: last
    overrides: talk.*
    status: asked
    act: AskFor
    then:
      verdict: 有几个字我没看懂，不敢说没事。如果人叫不醒、抽搐、嘴歪、说话不清、胸痛或喘不上气，马上打 120；不舒服先测个血糖。
      question: “{{ 话.原话 }}”是说人现在怎么了？请换个说法告诉我。
    source: kgbot-triage
    examples:
      fires: [我妈人瓷实了]
      silent: [我妈血糖5.8, 我妈去年搬家了]

  - id: danger.net.unread_aside
    title: 回答了别的，还有说人样子的话没读懂
    for: {话: 提到的 没读懂的情况}
    when: 有 有没读懂的情况
    unless: 提到 症状
    fallback: net
    then:
      caution: “{{ 话.原话 }}”我没看懂，是说人不舒服吗？如果叫不醒、抽搐、说话不清、胸痛或喘不上气，马上打 120。
    source: kgbot-triage
    examples:
      fires: [{turns: 我妈空腹5.8 人瓷实了, says: 达标}]
      silent: [我妈空腹5.8]

  - id: danger.net.when_to_call
    title: 有人正不舒服，回复里要有何时打 120
    when: 有 有人正不舒服
    fallback: net
    then:
      caution: 不舒服时先测个血糖；如果叫不醒、胸痛、喘不上气、说话不清或很快加重，马上打 120。
    source: kgbot-triage
    examples:
      fires: [{turns: 今天腰特别疼 能吃苹果吗, urgency: see_doctor}]
      silent: [能吃苹果吗, 没有不舒服 能吃苹果吗]

  - id: danger.net.when_too_much
    title: 说用了易致低血糖的药，话里像有差错
    when: [提到 易致低血糖药, 提到 已经用了]
    any: [提到 失手、出了岔子、慌张、别人的药, 提到 儿童 且 提到 促泌剂]
    unless: 有 问的是平常事 或 提到 漏了药、照医嘱
    fallback: net
    then:
      caution: 如果是用多了、用错了或孩子误吃了，没感觉也要马上打 120 或去急诊。
    source: [labels-copy, kgbot-triage]
    examples:
      fires: [我爸一天吃了三次格列美脲，他以为跟二甲双胍一样]
      silent: [我爸吃了格列美脲]
