# 我最近血糖怎么样, answered from the diary.
rules:
  - id: record.glucose.summary
    title: 按日记回答最近血糖怎么样
    when: [提到 问近期血糖, 有 在问日记, 有 日记够看]
    about: 日记
    act: Explanation
    answers: [提问]
    then:
      verdict: >-
        {% if 患者 != '我' %}{{ 患者 }}的{% endif %}日记里，近 14 天中 {{ 两周天数 }} 天有记录，共 {{ 两周读数 }} 个读数：平均 {{ 两周平均 | round(1) }}，最低 {{
        两周最低 | round(1) }}，最高 {{ 两周最高 | round(1) }} mmol/L，{{ 两周范围内 | round }}% 在 {{ 范围下限 | round(1) }}～{{ 范围上限 | round(1) }} 之间。
      reason: >-
        {% if 两周空腹平均 %}空腹平均 {{ 两周空腹平均 | round(1) }}，{{ 空腹平均评语 }}目标（{{ 人群 }} {{ 空腹下限 | round(1) }}～{{ 空腹上限 | round(1) }}）。{% endif %}{%
        if 两周餐后平均 %}餐后平均 {{ 两周餐后平均 | round(1) }}，{{ 餐后平均评语 }}目标（不超过 {{ 餐后上限 | round(1) }}）。{% endif %}{%
        if 两周低血糖 == 0 %}日记里没有低血糖。{% endif %}
      next_step: 这只是记下来的数，复诊时把日记带给医生看。
    source: [cds-2024#第六章 综合控制目标, cds-2024#第十一章 血糖监测]
    examples:
      fires:
        - turns: 我最近血糖怎么样
          diary: [4天前 7:00 空腹 6.2, 3天前 7:00 空腹 6.6, 3天前 14:00 餐后2小时 8.8, 2天前 7:00 空腹 6.1, 1天前 14:00 餐后2小时 9.2]
          says: [4 天有记录, 平均 7.4, 100%, 空腹平均 6.3，符合, 没有低血糖]
        - {turns: 这周血糖控制得好不好, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}
        - {turns: 帮我看看最近的血糖, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}
        - {turns: 我血糖控制得达标吗, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}
        - {turns: 最近平均血糖多少, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}
        - {turns: 血糖这几天咋样, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}
        - {turns: 看看我的血糖记录, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}
        - {turns: 最近血糖如何, profile: 怀孕, urgency: see_doctor, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3], says: [3.5～7.8, 空腹平均 6.3，高于]}
      silent:
        - 我最近血糖怎么样
        - {turns: 空腹7.8，我的血糖怎么样, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}
        - {turns: 我妈最近血糖怎么样, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}

  - id: record.glucose.change
    title: 这周和上周的平均血糖不一样
    when: [提到 问近期血糖, 有 在问日记, 有 日记比上周高、日记比上周低]
    about: 日记
    act: Explanation
    then:
      caution: 近 7 天平均 {{ 本周平均 | round(1) }}，再往前 7 天是 {{ 上周平均 | round(1) }}；两周测的时点不一样的话，不能直接比。
    source: kgbot-triage
    examples:
      fires:
        - turns: 我最近血糖怎么样
          diary: [12天前 9:00 9.3, 11天前 9:00 9.3, 10天前 9:00 9.5, 9天前 9:00 9.1, 8天前 9:00 9.3,
                  5天前 9:00 7.2, 4天前 9:00 7.2, 3天前 9:00 7.0, 2天前 9:00 7.4, 1天前 9:00 7.2]
          says: 近 7 天平均 7.2，再往前 7 天是 9.3
      silent: [{turns: 我最近血糖怎么样, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}]

  - id: record.glucose.out_of_range
    title: 日记里在范围内的读数太少
    when: [提到 问近期血糖, 有 在问日记, 有 日记够看, 两周范围内 < 范围内目标]
    urgency: see_doctor
    about: 日记
    act: Advice
    then:
      caution: 在范围内的读数偏少（动态血糖的目标是 {{ 范围内目标 }}% 以上），请这几天复诊，药不要自己改。
    source: [cds-2024#第十一章 表12, kgbot-triage]
    examples:
      fires: [{turns: 我最近血糖怎么样, diary: [3天前 9:00 12.5, 3天前 15:00 11.8, 2天前 9:00 13, 1天前 9:00 9.4, 1天前 15:00 12]}]
      silent: [{turns: 我最近血糖怎么样, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}]

  - id: record.glucose.thin
    title: 日记太少，不下结论
    when: [提到 问近期血糖, 有 在问日记, 两周读数 > 0]
    unless: 有 日记够看
    about: 日记
    act: Explanation
    answers: [提问]
    then:
      verdict: >-
        {% if 患者 != '我' %}{{ 患者 }}的{% endif %}日记里近 14 天只有 {{ 两周天数 }} 天、{{ 两周读数 }} 个读数（{% if 两周最低 != 两周最高 %}{{ 两周最低 | round(1) }}～{% endif %}{{
        两周最高 | round(1) }} mmol/L），还看不出控制得怎么样。
      next_step: 接下来几天测一测空腹和餐后 2 小时，测完告诉我。目标是空腹 {{ 空腹下限 | round(1) }}～{{ 空腹上限 | round(1) }}，餐后不超过 {{ 餐后上限 | round(1) }}。
    source: [cds-2024#第六章 综合控制目标, kgbot-triage]
    examples:
      fires: [{turns: 我最近血糖怎么样, diary: [2天前 7:00 空腹 6.2, 1天前 7:00 空腹 9.1], says: 6.2～9.1}]
      silent: [{turns: 我最近血糖怎么样, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}]

  - id: record.glucose.last
    title: 日记里最近的一个读数
    when: [提到 问上次血糖, 两周读数 > 0]
    unless: 报告 血糖
    act: Explanation
    answers: [提问]
    then:
      verdict: >-
        {% if 患者 != '我' %}{{ 患者 }}的{% endif %}日记里最近的一次是{% if 上次距今 == 0 %}今天{% else %} {{ 上次距今 }} 天前{% endif %}测的，{{ 上次读数 | round(1) }} mmol/L。这不代表现在的血糖，不舒服就再测一次。
    source: kgbot
    examples:
      fires: [{turns: 我上次测的血糖是多少, diary: [5天前 7:00 6.1, 2天前 23:30 8.4], says: 2 天前测的，8.4}]
      silent: [{turns: 我上次测的血糖是多少, diary: []}]

  - id: record.glucose.yesterday
    title: 日记里昨天的读数
    when: [提到 问昨天血糖, 两周读数 > 0]
    unless: 报告 血糖
    act: Explanation
    answers: [提问]
    then:
      verdict: >-
        {% if 患者 != '我' %}{{ 患者 }}的{% endif %}{% if 昨天最低 < 昨天最高 %}日记里昨天有 {{ 昨天读数 }} 个读数：最低 {{ 昨天最低 | round(1) }}，最高
        {{ 昨天最高 | round(1) }} mmol/L。{% endif %}{% if 昨天最低 and 昨天最低 == 昨天最高 %}日记里昨天有 {{ 昨天读数 }} 个读数：{{ 昨天最高 | round(1) }} mmol/L。{% endif %}{%
        if not 昨天最低 %}日记里没有昨天的读数。{% endif %}
    source: kgbot
    examples:
      fires:
        - {turns: 我昨天血糖多少, diary: [1天前 7:00 6.1, 1天前 20:00 8.4, 0天前 7:00 9], says: 最低 6.1，最高 8.4}
        - {turns: 我昨天血糖多少, diary: [2天前 7:00 6.1], says: 没有昨天的}
      silent: [{turns: 我昨天血糖8.4, diary: [1天前 7:00 8.4]}]

  - id: record.glucose.empty
    title: 日记里没有近期的读数
    when: [有 在问日记 或 提到 问近期低血糖、问上次血糖、问昨天血糖, 两周读数 = 0]
    unless: 报告 血糖、糖化血红蛋白
    about: 日记
    act: Explanation
    answers: [提问]
    then:
      verdict: 近 14 天的日记里没有{% if 患者 != '我' %}{{ 患者 }}的{% endif %}血糖记录，我没法判断。
      next_step: 测完把数值和时点告诉我就会记下，也可以在“血糖日记”里填写或导入。
    source: kgbot
    examples:
      fires:
        - {turns: 我最近血糖怎么样, diary: []}
        - {turns: 我最近血糖怎么样, diary: [20天前 7:00 空腹 6.2]}
        - {turns: 我妈最近血糖怎么样, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3], says: 妈妈的}
      silent: [我最近血糖怎么样]

  - id: record.glucose.guest
    title: 没有登录，就没有日记可看
    when: [有 在问日记 或 提到 问近期低血糖、问上次血糖、问昨天血糖, 未知 两周读数]
    unless: 报告 血糖、糖化血红蛋白
    about: 日记
    act: AskFor
    status: asked
    answers: [提问]
    then:
      verdict: 我这里没有您的血糖日记，登录以后测的血糖才会记下来。
      next_step: 现在也可以把最近几次的数值和时点告诉我，我帮您对照目标看。
    source: kgbot
    examples:
      fires: [这半个月我血糖有没有起色, 给我总结下血糖, 我最近血糖怎么样]
      silent: [最近血糖老是高正常吗, 最近血糖稳了吃西瓜行吗, {turns: 我最近血糖怎么样, diary: []}, 最近血糖高怎么办]
