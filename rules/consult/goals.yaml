# The patient sets a goal, and is asked about it once, at a later visit.
thresholds:
  过多久问小目标: {value: 72, unit: 小时, source: kgbot}

tables:
  小目标的回应:
    gives: 对进展的话
    source: general-medicine
    rows:
      - {when: 有 做到小目标, then: '"做到了很不容易，接着保持。稳住了，可以再定下一个目标"'}
      - {when: 没有 做到小目标, then: '"没关系，很少有人一次就成。把目标改小一点，定在每天固定的时候做；想好了再告诉我"'}

rules:
  - id: plan.goal.set
    title: 记下自己定的小目标
    for: {目标: 提到的 小目标}
    unless: [问 提问, 提到 想停药、断食、不吃正餐、症状, 有 不宜减重 且 提到 减体重]
    act: Accept
    then:
      verdict: 好，目标就定为“{{ 目标.原话 }}”。
      next_step: "{% if 两周读数 %}过几天您再来时，我会问一次做得怎么样；我不会主动发提醒。{% else %}您没有登录，换一次对话我就不记得了，请自己写下来。{% endif %}"
    source: cds-2024#第五章 教育管理的流程和框架
    examples:
      fires:
        - {turns: 我的目标是每天晚饭后走半小时, says: [“每天晚饭后走半小时”, 没有登录]}
        - {turns: 我的目标是两周内戒烟, profile: [], says: 问一次}
      silent: [我的目标是停掉胰岛素, 我的目标是不吃主食多走路, 我的目标是空腹7以下]

  - id: plan.goal.ask
    title: 再来时问一次小目标
    for: {目标: 有的 小目标}
    when: 目标.几小时前 >= 过多久问小目标
    any: [提到 问候、要评估, 报告 血糖 且 并非 已知 出过低血糖 且 血糖 < 查酮体界值]
    unless: [有 小目标已问过, 提到 症状、低血糖、急性病、做到小目标]
    asks: 做到小目标
    act: AskFor
    then:
      question: 上次定的目标“{{ 目标.原话 }}”，这些天做到了吗？
    source: cds-2024#第五章 教育管理的流程和框架
    examples:
      fires: [[上周我的目标是两周内戒烟, 你好]]
      silent: [[我的目标是两周内戒烟, 你好]]

  - id: plan.goal.progress
    title: 说了小目标做没做到
    when: 有 小目标
    any: [有 做到小目标, 没有 做到小目标]
    unless: 提到 小目标
    act: Accept
    then:
      verdict: "{{ 对进展的话 }}。"
    source: general-medicine
    examples:
      fires: [{turns: [我的目标是两周内戒烟, 没做到], says: 改小一点}, {turns: [我的目标是两周内戒烟, 做到了], says: 接着保持}]
      silent: [做到了]

conversations:
  过几天问一次小目标:
    turns:
      - {patient: 我的目标是每天饭后散步, fires: plan.goal.set}
      - {patient: 你好, minutes_later: 10000, fires: plan.goal.ask, says: “每天饭后散步”}
      - {patient: 没有, fires: plan.goal.progress}
      - {patient: 你好, minutes_later: 10000, silent: plan.goal.ask}
  有危险时不问小目标:
    turns:
      - {patient: 我的目标是每天饭后散步}
      - {patient: 你好 血糖3.2, minutes_later: 10000, urgency: act_now, never: 散步}
