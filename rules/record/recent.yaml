# 我最近血糖怎么样, where the diary is too thin for rules/consult/patterns.yaml, and its single figures.
rules:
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
