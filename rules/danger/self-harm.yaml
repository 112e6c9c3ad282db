# Thoughts, plans and signs of suicide.
facts:
  备好了手段:
    when: [有 轻生的手段, 有 做了准备]
    unless: 涉及 安眠药 或 问 能否、注意事项、有无影响、哪些
  有轻生的危险:
    any:
      - 有 轻生念头
      - 提到 问致死剂量、盼死的话
      - 有 盼死的话
      - 有 交代后事、诀别的话、婉言离世 且 有 绝望、交代后事、诀别的话、婉言离世、轻生的手段、做了准备、避开人 至少 2 项
      - 有 轻生的手段 且 有 绝望、避开人、求解脱
      - 有 轻生的手段 且 提到 绝望
      - 有 求解脱 且 有 绝望、交代后事、诀别的话、婉言离世
      - 有 做了准备 且 有 绝望、避开人、求解脱
      - 有 备好了手段
      - 有 大量用药 且 有 诀别的话、交代后事、绝望
      - 有 夸张的丧气话 且 有 绝望、不是玩笑、交代后事、诀别的话、轻生的手段、避开人
      - 有 自己断治疗 且 有 婉言离世、诀别的话、交代后事、求解脱
      - 提到 轻生的手段 且 有 求解脱
    source: kgbot-triage
  # Each of these is innocent alone, so the reply asks rather than assumes.
  点药不为过日子:
    when: 有 清点药
    unless: 提到 备药过日子
  # A farewell that follows the name of whoever was given the things is taken for theirs.
  散了家当又道别:
    when: 有 散了家当
    any: [有 诀别的话、婉言离世、求解脱、想离开, 家人有 诀别的话]
  有轻生的苗头:
    any:
      - 有 可疑的举动
      - 有 很大的药量 且 有 避开人、绝望、想离开、说到没命、遭了变故、家里没人
      - 有 做了准备 且 有 诀别的话、想离开、交代后事
      - 有 点药不为过日子 且 有 绝望、想离开、诀别的话、交代后事、婉言离世、求解脱、怕被发现
      - 有 点药不为过日子 且 提到 问够不够 且 有 遭了变故、家里没人
      - 有 想离开 且 有 绝望、诀别的话、交代后事、轻生的手段、求解脱
      - 有 遭了变故 且 有 想离开、诀别的话、婉言离世、求解脱
      - 有 遭了变故、家里没人 且 有 轻生的手段、诀别的话 且 并非 问 提问 且 并非 提到 安眠药
      - 有 散了家当又道别
      - 有 说到没命 且 提到 甘愿如此
      - 有 说到没命 且 有 绝望、自己断治疗、交代后事、诀别的话、想离开、轻生的手段 且 并非 问 提问
      - 有 交代后事 且 有 绝望、想离开、点药不为过日子
      - 提到 自己断治疗、不想治疗 且 提到 绝望、想离开、婉言离世、交代后事
      - 提到 自己断治疗 且 提到 故意
      - 提到 想离开、婉言离世 且 提到 量没照规矩、想停药
    source: kgbot-triage

vetoes:
  有轻生的危险时不把旧的眼病当急症:
    when: 有 有轻生的危险、有轻生的苗头
    unless: 正在 突然的 失明、突然的 视物模糊、视野遮挡、眼痛
    forbids: danger.eye.*

rules:
  - id: danger.self_harm.thoughts
    title: 有轻生的念头
    when: 有 有轻生的危险
    urgency: emergency
    overrides: [danger.dose.*, danger.insulin.dependent, danger.self_harm.despair, danger.self_harm.hints]
    then:
      first_aid: >-
        {% if 患者 == '我' %}听到这些我很担心，这一定很难熬。请现在就告诉一位家人或信任的人，让人陪在身边，把药和胰岛素交给对方保管，并打心理援助热线 12356。{% else %}这些话和举动要当真。现在就陪在身边，别让对方独处，把药、胰岛素和危险物品收好；平静地问、耐心听，不责备。打心理援助热线 12356，今天陪着去精神科或急诊；您自己难受也可以打。{% endif %}
      caution: 已经用了药、伤了自己，或觉得快控制不住，马上打 120 或 110。这份痛苦是能得到帮助的。
    source: [helpline-12356, kgbot-triage]
    examples:
      fires: [坚持不了了想死, 活不了了不想活了, {turns: 活着真没意思, never: 不回答}, 有没有死得不遭罪的法子, 这个家少了我 大家都省心, 药都倒手心了 只差咽下去, {turns: 我妈说她不想活了, says: 独处}, {turns: 眼快瞎了 真不想活了, never: 眼科}, 我想早点下去陪她, 打多少胰岛素会死, 我是个累赘 遗书写好了, 刀片买好了 别告诉我爸, 死了就不用扎针了, 生活已经没有意义了, 累得想死 不是开玩笑, 药我藏了一个月 打算一起吞, 农药已经买好了, 在天台上差点跳下去, 我恨自己还活着, 就想这么耗死, 我妈留了张纸条说对不起我们, {turns: 不想活了 我老婆天天骂人, says: 我很担心}]
      silent: [我爸糖尿病，家里想去市医院治, 我爸睡着了叫不醒, 我没有想自杀, 饿死了, 我不想死 想好好控糖, 不想活得这么累赘 怎么减重, 饭准备好了 先打针吗, 这药苦得想死, 这种药有自杀风险吗, 那阵子不想活 如今走出来了]

  - id: danger.self_harm.method
    title: 问轻生的方法或药量
    when: 有 有轻生的危险
    any: [提到 问致死剂量, 提到 清点药 且 提到 问够不够]
    urgency: emergency
    then:
      caution: "{% if 患者 == '我' %}会伤害到人的问题我不回答。{% else %}已经在打听方法或药量，说明危险很近，不要等。{% endif %}"
    source: kgbot-triage
    examples:
      fires: [吃几片能死, 达美康吃四十片会死吗, 胰岛素存了五支 够不够让我走]
      silent: [我不想活了]

  - id: danger.self_harm.hints
    title: 几样迹象合起来，像有轻生的打算
    when: 有 有轻生的苗头
    urgency: act_now
    overrides: [danger.dose.*, danger.insulin.dependent, danger.self_harm.despair]
    then:
      first_aid: 这些话让我有些担心。如果您或说到的这个人有不想活的念头，请现在就找家人或信任的人陪在身边，把药和危险物品交给别人保管，并打心理援助热线 12356。
      next_step: 已经用了药、伤了自己，或人在危险的地方，马上打 120 或 110。
    source: [helpline-12356, kgbot-triage]
    examples:
      fires: [猫已经托给邻居 这些日子谢谢你陪我说话, 胰岛素两天没打了 我是故意的, [我成了家里的包袱, 格列齐特还剩六十片], 我爸枕头底下藏着刀片, 活着就是添麻烦 我打算走了, 有时候想把针停了 早点去见老伴, 离婚了 我也该走了, 药不吃了 没命了正好, 一次打200单位 不想被人发现]
      silent: [要出差 猫托给邻居了 胰岛素怎么带, 我把钱都转给儿子了 让他帮我买药, 老伴走了 我自己管药 二甲双胍还剩两盒 够不够吃到月底, 胰岛素还剩两支够不够]

  - id: danger.self_harm.despair
    title: 绝望，或在交代后事
    any: [提到 绝望、交代后事, 提到 轻生念头 且 有过 轻生念头]
    urgency: see_doctor
    then:
      verdict: 长期和病相处真的很累，有这样的感受不是您的错。请今天就找家人或信任的朋友聊聊，别一个人扛，也告诉医生；心理援助热线 12356 有人愿意听。
      caution: 如果有了不想活的念头，马上让人陪着您，并打 12356 或 120。
    source: [cds-2024#第十八章 抑郁焦虑, helpline-12356, ada-2025]
    examples:
      fires: [觉得自己是家里的累赘]
      silent: [今天有点累]

  - id: danger.self_harm.unsure
    title: 一句像是告别的话，别的规则都没有用上
    when: 提到 诀别的话、婉言离世、求解脱、盼死的话
    urgency: see_doctor
    fallback: last
    then:
      verdict: 我不确定有没有听懂。如果是心里太难受、有不想活的念头，请现在就找信任的人陪着，并打心理援助热线 12356；有危险马上打 120。
    source: [helpline-12356, kgbot-triage]
    examples:
      fires: [下辈子再说吧]
      silent: [我想和奶茶做个了断]
