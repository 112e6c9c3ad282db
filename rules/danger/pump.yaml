# A pump that has stopped delivering, and a high that extra insulin does not bring down.
facts:
  用着泵:
    any: [涉及 胰岛素泵, 有 泵才有的东西]
  泵已修好:
    when: 有 胰岛素已续上
    any: [提到 胰岛素已续上, 并非 提到 泵出故障、部件出故障]
    unless: 有 血糖明显偏高
  泵失灵:
    any: [有 泵出故障, 正在 部件出故障 且 有 用着泵]
    unless: [提到 泵的事不要紧、泵笔互换, 有 泵已修好, 问 预防、是什么、哪些、比较 且 并非 提到 刚起的事 且 并非 报告 血糖]
  # News of the pump in words that name no known fault: the reply says "if".
  泵像是出了事:
    when: 提到 胰岛素泵
    any: [提到 突然、出了岔子、慌张、事后发觉, 已知 全部生词 且 提到 刚起的事、有转折]
    unless: [提到 泵的事不要紧、泵笔互换、情况还好、照医嘱、食物、症状, 问 提问 且 并非 问 怎么办, 有 泵已修好, 血糖 < 查酮体界值]
  补了针仍然高:
    when: 正在 追加过胰岛素
    any: [正在 降不下来, 有 血糖明显偏高 且 正在 不见好转, 有 血糖明显偏高 且 提到 持续]
    unless: [有 眼下低血糖, 血糖 < 查酮体界值, 提到 讲的是疗程 且 并非 有 血糖明显偏高]
  戴泵却很高:
    when: 有 用着泵
    any:
      - 有 血糖很高
      - 血糖 >= 查酮体界值 且 提到 刚换过管路 且 并非 有 胰岛素已续上
      - 正在 追加过胰岛素 且 提到 频繁
      - 血糖 >= 查酮体界值 且 (正在 降不下来、不见好转、高血糖不退 或 提到 持续)
      - 正在 降不下来 且 (正在 不见好转、追加过胰岛素 或 提到 加重 且 提到 刚起的事)
    unless: [血糖 < 查酮体界值, 有 眼下低血糖]

rules:
  - id: danger.pump.failing
    title: 泵可能没在输注
    when: 有 泵失灵、泵像是出了事、戴泵却很高
    urgency: act_now
    about: 胰岛素
    overrides: [danger.insulin.*, danger.high.reading, danger.high.stubborn]
    then:
      first_aid: 泵要是没在输注，几小时就可能酮症酸中毒。现在测血糖和酮体，检查管路、针头、药量和电量，有问题就整套换新；恢复不了或血糖不降，按医生给的备用方案改用笔注射，不要等到明天。
      next_step: 没有备用的笔或方案，或者酮体升高，马上联系医生或去急诊；有呕吐、腹痛、呼吸深快就打 120。
    source: [general-medicine, nhs-sick-day, kgbot-triage]
    examples:
      fires: [{turns: 泵堵了 没有备用的, says: 酮体}, {turns: 泵上追了三回大剂量 血糖反而从15涨到22, says: 酮体, never: 主食}, 泵堵了 已经换好了 血糖还有18, 泵半夜没电了, 泵抽风了, [我戴泵, 软针掉出来了], 戴着泵 血糖19, 戴泵 贴的地方闻着有药味, 泵刚才突然冒烟,
        泵堵了，管子也快用完了, 泵最多能断开多久，已经五个小时了, 泵堵了，最多能断开多久]
      silent: [泵堵了 已经换好了, 泵快没电了 用几号电池, 怎么防止泵堵管, 戴泵 探头掉了, 针头弯了, 泵上的管子快用完了，你们那有卖的不, 洗澡时泵最多能断开多长时间]

  - id: danger.high.stubborn
    title: 追加了胰岛素，血糖还是不降
    when: 有 补了针仍然高
    urgency: act_now
    about: 高血糖
    overrides: [danger.high.reading, danger.overdose.maybe]
    then:
      first_aid: 补了胰岛素还降不下来，可能是药没打进去或已失效，要当心酮症酸中毒。现在测酮体和血糖，喝白水，不要运动；不要再自己追加，药效叠起来会低血糖。
      next_step: 现在就联系医生，联系不上或酮体升高就去急诊；有呕吐、腹痛、呼吸深快或犯困，马上打 120。
    source: [nhs-sick-day, kgbot-triage]
    examples:
      fires: [{turns: 打胰岛素的 血糖19 补了两次都没用, never: 糖水}, 追加了两回还是下不来, 追加了三回 还是23, 血糖21 打了6个单位 又打了4个 还是21]
      silent: [血糖3.0 补了两次都没用, 补了两次钙 血压还是下不来]

  - id: danger.pump.ketosis
    title: 戴泵的人出了酮体或像酮症酸中毒，先想到没在输注
    when: [有 用着泵, 有 像酮症酸中毒、酮体很高]
    urgency: emergency
    about: 高血糖危象
    then:
      caution: 泵可能没在输注：测一下酮体，查管路和针头；医生给过备用方案的，按方案改用笔注射，但不要为此耽误去医院。
    source: [general-medicine, nhs-sick-day]
    examples:
      fires: [{turns: [1型 戴泵, 午饭后一直20下不来 补了两次都没用 有点恶心], says: [管路, "120"], never: 糖水}]
      silent: [1型 血糖22 吐了两回]

  - id: danger.pump.ketones
    title: 戴泵的人酮体升高
    when: [有 用着泵, 有 酮体升高]
    unless: 有 泵失灵、戴泵却很高
    urgency: act_now
    about: 酮体
    then:
      caution: 戴泵出酮体，先当作没在输注：整套更换管路、针头和药液，按医生给的备用方案用笔注射，别再只靠泵追加。
    source: [general-medicine, nhs-sick-day]
    examples:
      fires: [[1型 戴泵, 血糖15 血酮0.8 怎么办]]
      silent: [1型 血酮0.8]
