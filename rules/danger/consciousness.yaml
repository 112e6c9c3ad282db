# Someone who has collapsed, cannot be woken or is confused.
thresholds:
  迷糊时的高血糖界值: {value: 13.9, unit: mmol/L, source: kgbot-triage}

facts:
  不能经口:
    any: [正在 意识障碍、不能吞咽、晕倒, 正在 卒中征象, 有 唤不应、倒地不起、像是没了反应、疑心昏迷、像是不清醒、有一样不省人事的迹象]
    source: nhs-first-aid
  # 迷糊 and 糊涂 are also said of a puzzle: with an everyday question they need a second sign.
  意识模糊:
    when: 正在 犯迷糊
    any: [提到 说到身边的人、想喂东西、一过性症状、发热、呕吐、嗜睡, 有 眼下低血糖、用药意外、高血糖, 血糖 >= 迷糊时的高血糖界值, 并非 问 提问, 问 怎么办、为什么、是否严重]
    unless: [有 人还清醒, 提到 认知障碍、健忘 且 并非 提到 说是眼下 且 并非 有 眼下低血糖 且 并非 提到 加重]
  # 答非所问 is also said to kgbot: with no person for its subject, it needs a second sign.
  话乱得像病了:
    when: 正在 话不对路
    any: [提到 突然、一过性症状、发热、呕吐、嗜睡, 有 眼下低血糖、用药意外、血糖很高、人不对劲]
  不是人倒下了:
    any: [提到 说到东西坏了 且 并非 提到 说到身边的人, 提到 说到劝人 且 并非 提到 说是眼下]
    unless: [有 眼下低血糖, 正在 冷汗、面色苍白]
  倒地不起:
    when: [正在 倒卧, 正在 不动不语、发凉发软、不见好转、冷汗、面色苍白]
    unless: 有 没有不舒服、人还清醒、不是人倒下了
  像是没了反应:
    when: [提到 说到身边的人, 提到 不动不语、睡不起来、身子软或僵、气息不对、嗜睡]
    any:
      - 正在 不动不语、试着唤人、睡不起来、身子软或僵、气息不对、倒卧、嗜睡、发凉发软 至少 2 项
      - 正在 不动不语、睡不起来 且 正在 出汗、面色苍白、说不出的难受
      - 正在 不动不语 且 提到 突然
    unless: 有 没有不舒服、人还清醒、不是人倒下了
  # One sign in someone else, told with no everyday question: the reply checks before it alarms.
  有一样不省人事的迹象:
    when: [提到 说到身边的人, 正在 不动不语、身子软或僵、倒卧、久睡不起, 提到 不动不语、身子软或僵、倒卧、久睡不起]
    unless: 有 没有不舒服、人还清醒、说的是平常事、不是人倒下了
  说的是平常事:
    any: [提到 食物、宠物, 有 问的是平常事、怀孕]
    unless: 有 眼下低血糖
  问的是平常事:
    when: 问 能否、要不要、有无效果、有无影响、能否治好、比较、多少、何时、哪些、是什么、注意事项、查什么、预防、怎么做
    unless: [问 怎么办、为什么、是否严重, 提到 想喂东西]
  说的是人:
    any: [提到 说到人, 提到 轻生念头、盼死的话、诀别的话]
  疑心昏迷:
    when: 提到 说到身边的人
    any: [怀疑 意识障碍, 有 昏迷 且 提到 昏迷, 提到 意识障碍 且 提到 老毛病又来]
  新近不认人:
    when: 正在 认不得人
    unless: 有 认知障碍 且 并非 提到 说是眼下
  像是不清醒:
    any:
      - 有 新近不认人、话乱得像病了
      - 正在 举止反常 且 正在 出汗、面色苍白、发抖、嗜睡
      - 正在 举止反常 且 有 测到低血糖
      - 正在 举止反常 且 正在 样子不对、气息不对、倒卧 且 提到 说到身边的人
      - 正在 举止反常 且 提到 说是眼下 且 有 在用易致低血糖的药
      - 正在 嗜睡 且 正在 冷汗、不动不语
  只是学急救:
    any: [有 想学急救, 提到 说的是道理]
    unless: 提到 说到身边的人

vetoes:
  意识不清或疑似中风时不给任何吃的:
    when: 有 不能经口
    forbids: 经口

rules:
  - id: danger.mind.unresponsive
    title: 叫不醒、抽搐或晕倒
    any: [正在 昏迷、抽搐、晕倒, 有 唤不应、倒地不起、像是没了反应、疑心昏迷]
    unless: 有 只是学急救
    urgency: emergency
    about: 意识
    overrides: [danger.mind.confused, danger.mind.check, danger.hypo.*, danger.ill.*, danger.high.*, danger.overdose.*]
    then:
      first_aid: 马上打 120。不要喂糖水、水或药，也不要往嘴里塞东西，会呛到窒息。让人侧躺，松开衣领，守在旁边，不要扶起来走或等人自己醒；没有正常呼吸就按 120 的指导做胸外按压。
      caution: 能测就测个血糖，但别耽误打电话；家里有胰高糖素、又是低血糖，就按说明用。告诉急救人员有糖尿病、用什么药。
    source: [cds-2024, nhs-first-aid]
    examples:
      fires:
        - {turns: 我爸血糖2.0 怎么推都没反应, says: 不要喂, never: 15 克}
        - 老伴倒在地上一动不动
        - 我妈低血糖迷过去了
        - 我爸昏迷过去了
        - 你怎么没反应我爸叫不醒了
        - 我妈看着手机突然晕倒了
        - 我爸晕倒过去了
        - 老公打了胰岛素 现在踢都踢不醒
        - 视频里看我妈倒在地上一动不动
        - 血糖仪测不出来 喊他也没反应
        - 我爸还睡着 手脚冰冷 拽他也那样
        - 我哥趴在厨房 身上冰凉
        - 孩子浑身抽 口吐白沫
        - [我妈昏过去了, 能给她喝点果汁吗]
      silent: [这软件又抽搐了, 叫你半天也不吭声 咋没反应了, 你把我气晕过去了, 装睡的人叫不醒, 梦见自己晕倒了 醒来测了6.1, 病人低血糖昏迷时推多少高糖, 低血糖会不会昏迷, 血糖仪怎么按都没反应, 半夜小腿抽筋, 前年晕倒过一次, 没有昏迷, 以前没意识到要控糖, 泵摔地上没反应]

  - id: danger.mind.confused
    title: 意识模糊或不能吞咽
    any: [正在 意识模糊、难唤醒、不能吞咽, 有 像是不清醒]
    unless: 有 只是学急救
    urgency: emergency
    about: 意识
    overrides: [danger.mind.check, danger.hypo.*, danger.ill.*, danger.high.*, danger.overdose.*]
    then:
      first_aid: 马上打 120。人不清醒可能是严重低血糖、高血糖危象或中风。让人侧躺，守在旁边；不要硬喂东西或灌水，不要让人走动或睡一觉再看。
      caution: 能测就测个血糖，但别耽误打电话；告诉急救人员用的什么药。
    source: [cds-2024, nhs-first-aid]
    examples:
      fires: [你怎么没反应，我爸不对劲，说话颠三倒四的, 我爸答非所问, 一身汗 胡言乱语, 我爸突然说胡话 不认人了, 他醒着 但是问啥都答不对, 奶奶迷迷糊糊的 血糖3.0, 我爸满头汗 在屋里乱喊, 摇他半天只哼一声]
      silent: [你是不是糊涂了，说话颠三倒四的, 你神志不清了吧, 没犯迷糊, 答非所问 胡说八道, [我妈能吃苹果吗, 答非所问], 你怎么语无伦次的, 说明书看得我迷迷糊糊, 人很清醒 没有说胡话, 换算这块我稀里糊涂 能讲讲吗]

  - id: danger.mind.check
    title: 身边的人倒下、发软或不出声
    when: 有 有一样不省人事的迹象
    urgency: emergency
    about: 意识
    overrides: [danger.hypo.*]
    then:
      first_aid: 现在就拍肩膀大声叫一叫：叫不醒、答不对话或站不起来，马上打 120。让人侧躺，不要喂东西。
      caution: 完全清醒的，先测血糖；低于 {{ 低血糖界值 }} 就吃 15 克葡萄糖，守在旁边。
    source: [nhs-first-aid, kgbot-triage]
    examples:
      fires: [我爸从沙发上溜下去了, 我爸血糖1.9 人已经软了]
      silent: [我爸摔倒过 要补钙吗, 我爸摔倒了 人很清醒 血糖3.3, 我妈血糖3.1 手脚冰凉]

  - id: danger.mind.came_round
    title: 刚昏倒或抽搐过，现在醒了
    for: {发作: 刚有过的 昏迷、唤不应、抽搐、晕倒、意识模糊}
    when: 停了 发作
    unless: [正在 意识障碍、晕倒, 提到 发作已过去]
    urgency: act_now
    about: 意识
    then:
      first_aid: 刚才不清醒或抽搐过，醒了也不能大意，可能再次发作。现在测血糖，低了且能吞咽就补糖；身边要有人，不要开车或独自走动。
      next_step: 今天就去医院查原因、请医生重新评估用药；再发作马上打 120。
    source: [cds-2024, kgbot-triage]
    examples:
      fires: [我爸刚才晕倒了 现在已经醒了]
      silent: [去年晕倒了 后来好了]

  - id: danger.mind.how_to
    title: 预先了解人不清醒时怎么办
    when: [提到 昏迷、唤不应、抽搐, 问 怎么办、怎么做、能否、哪些]
    unless: [有过 意识障碍 且 并非 有 只是学急救, 提到 抱怨回答 且 并非 提到 说到人, 问 预防, 问到 食物 且 并非 提到 想喂东西]
    overrides: danger.low.how_to
    then:
      verdict: 遇到叫不醒或抽搐：马上打 120，让人侧躺，不要喂糖水或往嘴里塞东西，会呛到窒息。
      next_step: 能测就测个血糖；是低血糖、家里又有胰高糖素，就按说明用。
    source: [cds-2024, nhs-first-aid]
    examples:
      fires: [万一我妈叫不醒该怎么办]
      silent: [我妈叫不醒该怎么办]
