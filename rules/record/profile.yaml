# What kgbot remembers. A guest has only this conversation; 两周读数 is known for everyone else.
messages:
  profile_kept: 已记入档案：{{ 名称 }}。
  profile_kept_as_said: 已记入档案。
  profile_stopped: 档案里已标为停用：{{ 名称 }}。
  profile_removed: 已从档案里去掉：{{ 名称 }}。
  diary_kept: 已记入血糖日记：{{ 名称 }}。
  diary_corrected: 血糖日记已改为：{{ 名称 }}。
  diary_withdrawn: 已从血糖日记里去掉：{{ 名称 }}。
  whose: "{{ 名称 }}的"
  # A reading from the diary's form is answered as if it had been told in these words.
  reading_as_told: 刚测的{{ 名称 }}血糖 {{ 原话 }}

tables:
  档案里有数的项:
    for: 项
    gives: 有数的项
    source: kgbot
    rows: [{when: 已知 项.单位, then: 项}]
  档案里没有数的项:
    for: 项
    gives: 没有数的项
    source: kgbot
    rows: [{when: 未知 项.单位, then: 项.名称}]
  档案的主人:
    gives: 档案称呼
    source: kgbot
    rows:
      - {when: 患者 = "我", then: '"您"'}
      - {then: 患者}

rules:
  - id: record.remembered
    title: 说出记得的情况
    when: 提到 问记得什么
    any: [已知 糖尿病类型, 已知 所用药物, 已知 其他疾病, 已知 基本情况, 已知 检查结果, 两周读数 > 0]
    about: 记得的情况
    act: Explanation
    answers: [提问]
    then:
      verdict: >-
        {% if 两周读数 %}档案里记着{% else %}这次对话里您说过{% endif %}{% if 患者 != '我' %}{{ 患者 }}的{% endif %}这些情况。{%
        if 糖尿病类型 %}诊断：{{ 糖尿病类型 }}。{% endif %}{% if 所用药物 %}在用：{{ 所用药物 }}。{% endif %}{%
        if 其他疾病 %}其他疾病：{{ 其他疾病 }}。{% endif %}{%
        if 基本情况.没有数的项 %}{{ 基本情况.没有数的项 }}。{% endif %}{%
        for 项 in 基本情况.有数的项 %}{{ 项.名称 }} {{ 项.数值 }} {{ 项.单位 }}。{% endfor %}{%
        for 项 in 检查结果 %}{{ 项.名称 }} {{ 项.数值 }} {{ 项.单位 }}。{% endfor %}{%
        if 两周读数 > 0 %}近 14 天的血糖日记里有 {{ 两周读数 }} 个读数。{% endif %}
      next_step: "{% if 两周读数 %}哪里不对，直接告诉我，或在“我的档案”里修改、删除。{% else %}没有登录，换一次对话我就不记得了。{% endif %}"
    source: kgbot
    examples:
      fires:
        - {turns: 你记得我什么, profile: [2型糖尿病, 二甲双胍, 肾病, 年龄 67, 糖化血红蛋白 7.5], says: [2型糖尿病, 二甲双胍, 肾病, 年龄 67 岁, "7.5"]}
        - {turns: [我有痛风, 你还记得我的情况吗], says: [痛风, 没有登录]}
        - {turns: 我上次糖化多少, profile: 糖化血红蛋白 7.5, says: "7.5"}
        - {turns: 我的档案, profile: 高血压}
      silent: [你记得我什么]

  - id: record.nothing_remembered
    title: 什么都还没有记
    when: 提到 问记得什么
    about: 记得的情况
    act: Explanation
    answers: [提问]
    then:
      verdict: "{% if 两周读数 %}档案里还没有记{{ 档案称呼 }}的情况。{% else %}您没有登录，我只记得这次对话里说过的，现在还没有。{% endif %}"
      next_step: 可以告诉我糖尿病的类型、在用的药和别的病，我回答时会考虑到。
    source: kgbot
    examples:
      fires: [你记得我什么, {turns: 你还记得我吗, profile: [], says: 档案里还没有}]
      silent: [{turns: 你记得我什么, profile: 肾病}]

  - id: record.how_to_change
    title: 怎么改档案和日记
    when: 提到 要改档案
    act: Explanation
    answers: [提问]
    then:
      verdict: "{% if 两周读数 %}请到“我的档案”或“血糖日记”里修改、删除，改完马上生效。刚说错的数，回一句“说错了，是多少”就能改。{% else %}您没有登录，我没有给您建档案。{% endif %}"
    source: kgbot
    examples:
      fires: [{turns: 帮我删掉刚才那条记录, diary: [], says: 血糖日记}, 怎么删除我的档案]
      silent: [血糖记录怎么记]

cards:
  - id: record.drugs
    question: 档案里记着在用什么药
    wordings: [我吃的什么药, 我吃的是啥药来着, 你还记得我吃什么药吗, 我现在用的药有哪些, 我妈在吃什么药, 我在用哪些药, 我跟你说过吃什么药, 我打的是哪种胰岛素来着,
      我正在吃的药叫什么, 查一下我的用药记录, 我爸现在用的是什么药, 把我吃的药列一下, 我的用药记录有哪些, 你记得我吃啥药不, 帮我看看，档案里我在用什么药]
    not: [糖尿病该吃什么药好, 我该吃什么药, 血糖高吃什么药, 感冒了能吃什么药, 那我吃什么药呢，推荐一下, 大夫我该吃点什么药呀, 有没有药名, 我吃什么药好呢,
      我吃啥药呀，给推荐下]
    say: 我这里没有记着{{ 档案称呼 }}在用什么药，请看处方或药盒。把药名告诉我，我回答时就会考虑到；该用哪种药，要由医生按病情定。
    cases:
      - when: 已知 所用药物
        say: "{% if 两周读数 %}档案里记着{% else %}您说过{% endif %}{% if 患者 != '我' %}{{ 患者 }}{% endif %}在用{{ 所用药物 }}。我只知道您告诉过我的，请以处方和药盒为准；停了或换了，告诉我一声。"
    source: kgbot
    examples:
      fires:
        - {turns: [我在吃阿卡波糖, 我吃的是啥药来着], says: 您说过在用阿卡波糖。}
        - {turns: 我吃的什么药, profile: [二甲双胍, 甘精胰岛素, 肾病], says: 二甲双胍、甘精胰岛素。}
        - {turns: 我吃的什么药, says: 没有记着}
        - {turns: 我妈在吃什么药, profile: 二甲双胍, says: 没有记着妈妈}
