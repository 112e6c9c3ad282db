# 本院自己的规则。
concepts:
  问取药: {is: 提问}
  自助服务: {is: 话题}
words:
  问取药: [在哪个窗口]
  自助服务: ["<机器>"]
lists:
  机器: [自助机, 取号机]
facts:
  用着泵: {when: 提到 自助服务}
rules:
  - id: my.nap
    title: 午休室
    when: 提到 问午睡
    overrides: habit.chat.nap
    then: {verdict: 门诊二楼有午休室。}
    source: 本院
    examples: {fires: [中午眯一会好吗], silent: [中午吃什么]}
  - id: my.sugar
    title: 搅团的含糖量
    for: {食物: 问到的 搅团}
    when: 问 问含糖
    then: {verdict: "{{ 食物 }}的碳水请看本院的食物表。"}
    source: 本院
    examples: {fires: [搅团含糖高吗], silent: [苹果含糖高吗]}
  - id: my.window
    title: 取药窗口
    when: [问 问取药, 提到 药物]
    then: {verdict: 取药在一楼三号窗口。}
    source: 本院
    examples: {fires: [二甲双胍在哪个窗口拿], silent: [二甲双胍怎么吃]}
  - id: my.kiosk
    title: 自助机
    when: 有 用着泵
    then: {verdict: 自助机在大厅东侧。}
    source: 本院
    examples: {fires: [取号机在哪儿], silent: [你好]}
vetoes:
  孕妇不谈二手烟: {when: 有 怀孕, forbids: [habit.daily.second_hand]}
conversations:
  餐后计时:
    turns:
      - {patient: 餐后两小时从啥时候开始掐表, fires: lab.clock, says: 第一口}
      - {patient: 一型还能治好不, fires: basics.cure.type1}
