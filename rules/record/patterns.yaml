# What repeats in the diary. It is raised when glucose is the subject, and is never an emergency.
rules:
  - id: record.fasting_high
    title: 一周里有三天空腹血糖偏高
    when: [有 在问日记、报告了空腹偏高, 本周空腹偏高 >= 反复的天数]
    urgency: see_doctor
    about: 日记
    act: Advice
    overrides: reading.advice*
    then:
      caution: >-
        {% if 患者 != '我' %}{{ 患者 }}的{% endif %}日记里近 7 天有 {{ 本周空腹偏高 }} 天空腹血糖高于 {{ 空腹上限 | round(1) }}，不是偶然一次了。加测一两天睡前和凌晨 3 点的血糖，这几天带上记录复诊，药不要自己加。
    source: [monitoring-2021#第二章 毛细血管血糖监测, kgbot-triage]
    examples:
      fires:
        - turns: 今天空腹8.4
          diary: [4天前 7:00 空腹 8.1, 2天前 7:00 空腹 7.9, 0天前 7:00 空腹 8.4]
          says: 有 3 天
        - {turns: 我最近血糖怎么样, diary: [4天前 7:00 空腹 8.1, 2天前 7:00 空腹 7.9, 0天前 7:00 空腹 8.4]}
      silent:
        - {turns: 能吃西瓜吗, diary: [4天前 7:00 空腹 8.1, 2天前 7:00 空腹 7.9, 0天前 7:00 空腹 8.4]}
        - {turns: 今天空腹8.2, profile: [年龄 78, 胰岛素], diary: [4天前 7:00 空腹 8.1, 2天前 7:00 空腹 7.9, 0天前 7:00 空腹 8.4]}
        - {turns: 今天空腹8.4, diary: [9天前 7:00 空腹 8.1, 2天前 7:00 空腹 7.9, 0天前 7:00 空腹 8.4]}
        - {turns: 今天空腹8.4, diary: [0天前 6:00 空腹 8.1, 0天前 6:30 空腹 7.9, 0天前 7:00 空腹 8.4]}

  - id: record.after_meals_high
    title: 一周里有三天餐后血糖偏高
    when: [有 在问日记、报告了餐后偏高, 本周餐后偏高 >= 反复的天数]
    urgency: see_doctor
    about: 日记
    act: Advice
    then:
      caution: >-
        {% if 患者 != '我' %}{{ 患者 }}的{% endif %}日记里近 7 天有 {{ 本周餐后偏高 }} 天餐后血糖高于 {{ 餐后上限 | round(1) }}。记下那几顿吃了什么，这几天带上记录复诊，药不要自己加。
    source: [monitoring-2021#第二章 毛细血管血糖监测, kgbot-triage]
    examples:
      fires: [{turns: 餐后两小时11.6, diary: [3天前 14:00 餐后 12, 1天前 20:00 餐后2小时 11, 0天前 10:00 餐后2小时 11.6]}]
      silent: [{turns: 餐后两小时11.6, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}]

  - id: record.lows.counted
    title: 日记里没有低血糖，或只有一回
    when: [提到 问近期低血糖、问近期血糖, 两周读数 > 0, 两周低血糖 < 反复低血糖的回数]
    any: [提到 问近期低血糖, 有 在问日记 且 两周低血糖 > 0]
    about: 日记
    act: Explanation
    overrides: danger.low.repeated
    answers: [提问]
    then:
      caution: >-
        {% if 患者 != '我' %}{{ 患者 }}的{% endif %}{% if 两周低血糖 > 0 %}日记里近 14 天有 {{ 两周低血糖 }} 回低血糖，最低 {{ 两周最低 | round(1) }}。想想是不是吃少了或动多了，随身带糖，并告诉医生。{%
        else %}近 14 天记下的 {{ 两周读数 }} 个读数里没有低于 {{ 低血糖界值 }} 的；没测的时候有没有低过，我不知道。{% endif %}
    source: cds-2024#第十七章 低血糖
    examples:
      fires:
        - {turns: 我最近低了几次, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3], says: 没有低于}
        - turns: 我最近血糖怎么样
          diary: [1天前 15:00 3.7, 1天前 15:05 3.5, 1天前 15:10 3.4, 1天前 15:15 3.8]
          says: 1 回低血糖
      silent: [{turns: 我最近血糖怎么样, diary: [3天前 7:00 6, 3天前 9:00 8, 2天前 7:00 6, 2天前 9:00 8, 1天前 7:00 空腹 6.3]}]

  - id: record.lows.severe
    title: 日记里有过很低的血糖
    when: [有 在问日记 或 提到 问近期低血糖, 两周最低 < 严重低血糖界值]
    urgency: see_doctor
    about: 日记
    act: Advice
    then:
      caution: 低于 {{ 严重低血糖界值 | round(1) }} 的低血糖哪怕只有一回，也要尽快请医生重新评估用药。
    source: cds-2024#第十七章 低血糖
    examples:
      fires: [{turns: 我最近血糖怎么样, diary: [0天前 11:50 2.4], never: "120"}]
      silent: [{turns: 我最近血糖怎么样, diary: [1天前 15:00 3.7, 1天前 15:05 3.5, 1天前 15:10 3.4, 1天前 15:15 3.8]}, {turns: 你好, diary: [0天前 11:50 2.4], urgency: routine}]

  # As a warning, it is still said after the first aid for a new low.
  - id: record.lows.repeated
    title: 两周里反复低血糖
    when: [有 该提起低血糖、报告了低血糖, 两周低血糖 >= 反复低血糖的回数]
    urgency: see_doctor
    about: 日记
    act: AdviceNot
    overrides: danger.low.repeated
    then:
      caution: >-
        {% if 患者 != '我' %}{{ 患者 }}的{% endif %}日记里近 14 天有 {{ 两周低血糖 }} 回低血糖，最低 {{ 两周最低 | round(1) }}。这几天就带上记录找医生重新评估，药不要自己改。平时按时吃饭，随身带糖。
    source: [cds-2024#第十七章 低血糖, primary-care-2022#第十章 转诊, kgbot-triage]
    examples:
      fires:
        - {turns: 我最近血糖怎么样, diary: [6天前 11:00 3.4, 1天前 16:00 3.6], says: 2 回}
        - {turns: 昨天下午血糖3.6, diary: [6天前 11:00 3.4, 1天前 16:00 3.6]}
        - {turns: 刚测血糖3.5, diary: [6天前 11:00 3.4, 1天前 16:00 3.6], urgency: act_now, says: 15 分钟}
      silent:
        - {turns: 我最近血糖怎么样, diary: [1天前 15:00 3.7, 1天前 15:05 3.5, 1天前 15:10 3.4, 1天前 15:15 3.8]}
        - {turns: 能吃西瓜吗, diary: [6天前 11:00 3.4, 1天前 16:00 3.6]}

  - id: record.lows.at_night
    title: 两周里反复夜间低血糖
    when:
      - 有 该提起低血糖、报告了低血糖、报告了空腹偏高 或 报告 睡前的 血糖
      - 两周夜间低血糖 >= 反复低血糖的回数
    urgency: see_doctor
    about: 日记
    act: AdviceNot
    overrides: [record.fasting_high, reading.advice*]
    then:
      caution: 近 14 天有 {{ 两周夜间低血糖 }} 个夜里出现低血糖，睡着时不容易察觉，请尽快告诉医生。睡前测一次，床头放糖；早上血糖高也不要自己加药。
    source: [cds-2024#第十七章 低血糖, general-medicine, kgbot-triage]
    examples:
      fires:
        - {turns: 我最近血糖怎么样, diary: [5天前 2:30 3.3, 5天前 2:35 3.2, 2天前 3:00 夜间 3.5], says: 2 个夜里}
        - {turns: 睡前6.1, diary: [5天前 2:30 3.3, 5天前 2:35 3.2, 2天前 3:00 夜间 3.5]}
        - {turns: 今天空腹9.2, diary: [5天前 2:30 3.3, 5天前 2:35 3.2, 2天前 3:00 夜间 3.5]}
      silent:
        - {turns: 我最近血糖怎么样, diary: [6天前 11:00 3.4, 1天前 16:00 3.6]}
        - {turns: 我最近血糖怎么样, diary: [5天前 2:30 3.3, 5天前 2:35 3.2, 5天前 4:40 3.4]}
