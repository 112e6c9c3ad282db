# One rule for each thing asked of a named activity; the graph gives the particulars.
rules:
  - id: exercise.activity.may
    title: 某项运动能不能做
    for: {项目: 问到的 单项运动}
    when: 问 能否、要不要
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: "{% if 项目.运动强度 == '高' %}血糖平稳、心脏和眼底没问题才可以：{% else %}可以，{% endif %}{% if 项目.名称 == 项目.运动类型 %}有氧运动{% else %}{{ 项目.名称 }}是{{ 项目.运动强度 }}强度的{{ 项目.运动类型 }}，{% endif %}{{ 项目.运动益处 }}。"
      caution: "{{ 项目.运动提醒 }}"
      next_step: "{{ 项目.运动时机 }}开始，{{ 项目.运动时长 }}。"
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [糖尿病人适合练瑜伽吗, 血糖高可不可以游泳, 跳广场舞好不好, 有糖尿病还能打乒乓球不, {turns: 我想练太极行不行, says: 分钟}]
      silent: [打完球能喝酒吗]

  - id: exercise.activity.helps
    title: 某项运动有没有用、怎么练
    for: {项目: 问到的 单项运动}
    when: 问 有无效果、有无影响、能否治好、方法、注意事项、是什么
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: "{% if 项目.名称 == 项目.运动类型 %}有氧运动{% else %}{{ 项目.名称 }}是{{ 项目.运动强度 }}强度的{{ 项目.运动类型 }}，{% endif %}{{ 项目.运动益处 }}。"
      caution: "{{ 项目.运动提醒 }}"
      next_step: "{{ 项目.运动时机 }}开始，{{ 项目.运动时长 }}。"
    source: kgbot
    examples:
      fires: [八段锦对糖尿病有什么好处, 跳绳降糖效果怎么样, 深蹲该怎么练, {turns: 骑车能降血糖吗, says: 有氧}, 打太极对血糖有好处吗]
      silent: [骑车回来血糖7.2高吗]

  - id: exercise.activity.amount
    title: 某项运动何时做、做多久
    for: {项目: 问到的 单项运动}
    when: 问 何时、多久、多少
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: "{{ 项目.名称 }}最好在{{ 项目.运动时机 }}开始，{{ 项目.运动时长 }}。"
      reason: "{% if 项目.运动强度 != '高' %}这时血糖正高，动一动降糖效果好，也不容易低血糖。{% endif %}"
      caution: "{{ 项目.运动提醒 }}"
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [快走每次多少分钟, 什么时候跑步比较好, 太极拳一天练多久, {turns: 晚饭后多长时间去散步合适, says: 1 小时}, 游泳一周几次好]
      silent: [游泳能降糖吗]

  - id: exercise.compare
    title: 两项运动哪个好
    for: {甲: 问到的 单项运动, 乙: 提到的 单项运动}
    when: 问 比较
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: "{{ 甲.名称 }}是{{ 甲.运动强度 }}强度的{{ 甲.运动类型 }}，{{ 乙.名称 }}是{{ 乙.运动强度 }}强度的{{ 乙.运动类型 }}；同样时间里强度大的消耗多，但能长期坚持的那个就更好。"
      next_step: 刚开始或膝盖不好先选强度低的；每周有氧 150 分钟，再加 2～3 次力量练习最理想。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [跳绳和跑步哪个更降糖, 太极拳和八段锦有什么区别, 快走和慢跑哪个好, 游泳好还是骑车好]
      silent: [快走好吗]

  - id: exercise.activity.told
    title: 患者说了自己的运动习惯
    for: {项目: 提到的 单项运动}
    when: [有 项目, 未知 生词]
    unless: [项目.运动强度 是 高, 项目 属于 高风险运动, 有 运动要挑项目, 提到 症状, 报告 血糖]
    involves: [鼓励运动]
    act: Advice
    then:
      verdict: "{{ 项目.名称 }}值得坚持，它{{ 项目.运动益处 }}。"
      caution: "{{ 项目.运动提醒 }}{% if 运动低糖提醒 %}{{ 运动低糖提醒 }}{% endif %}"
      next_step: 可以对照一下：{{ 项目.运动时机 }}开始，{{ 项目.运动时长 }}。
    source: kgbot
    examples:
      fires: [我每天晚饭后快走四十分钟, 最近开始游泳了]
      silent: [我从来不游泳]

  - id: exercise.activity.no_cure
    title: 运动不能根治糖尿病
    for: {项目: 问到的 单项运动}
    when: 问 能否治好
    act: Explanation
    then:
      caution: 运动能帮着控糖，但不能根治糖尿病，药别自己停。
    source: general-medicine
    examples:
      fires: [天天游泳糖尿病能治好吗]
      silent: [游泳能降糖吗]
