# What kgbot says of its own reading: what it took in, could not read, or has taken back.
rules:
  - id: talk.denied
    title: 记下患者说没有的情况
    when: [已知 否认的, 未知 生词]
    unless: [问 提问, 正在 症状]
    fallback: last
    overrides: [talk.noted, talk.thanks, talk.greeting, talk.who, talk.acknowledged]
    act: Accept
    then:
      verdict: 知道了：没有{{ 否认的.名称 }}。
      reason: 记下了：{{ 新情况.名称和数值 }}。
      next_step: 有想问的，直接说就行。
    source: kgbot
    examples:
      fires: [{turns: 胸痛：无, says: 没有胸痛}, 我对花生不过敏, 胸痛（-）]
      silent: [没有胸痛，就是头晕]

  - id: figure.only_a_change
    title: 只说了血糖变了多少，没说是多少
    when: 提到 只说了变化
    unless: [报告 血糖, 问 提问]
    fallback: last
    overrides: talk.*
    status: asked
    act: AskFor
    then:
      question: 只知道变了多少，还没法判断。这次测出来是多少，是空腹还是餐后？
    source: kgbot
    examples:
      fires: [血糖比前天高1.5, 血糖涨了1.8]
      silent: [空腹8.2，血糖比前天高1.5]

  - id: figure.impossible
    title: 不可能的数，请患者核对
    for: {数: 提到的 不可能的数}
    status: asked
    act: AskFor
    then:
      caution: “{{ 数.原话 }}”这个数不太可能，我没有用它。请核对小数点和单位，再发一次。
    source: kgbot
    examples:
      fires: [身高1680厘米, 糖化72, 体重700公斤]
      silent: [身高168厘米]

  - id: talk.which_item
    title: 说错了，但看不出要改哪一条
    when: 提到 不知改哪条
    status: asked
    act: AskFor
    overrides: [reading.*, talk.*]
    then:
      verdict: 要改的是哪一条，应该是多少？请说全，比如“昨天空腹是 6.6”。
    source: kgbot
    examples:
      fires: [[空腹6.5，餐后9.8, 说错了，是8.9], [空腹6.5, 说错了]]
      silent: [[空腹6.5, 说错了，是8.9], [空腹6.5，餐后9.8, 说错了，餐后是8.9]]

  - id: talk.withdrawn
    title: 患者收回了刚才的话
    when: 提到 已收回
    act: Accept
    overrides: [talk.*, record.how_to_change]
    then:
      verdict: 好的，那句不算了。如果其实有人叫不醒、胸痛、喘不上气或说话不清，仍要马上打 120。
    source: kgbot
    examples:
      fires: [[我爸叫不醒了, 说错了，没有这回事], [空腹8.2, 刚才那条删掉], [我胸口疼, 打错字了，我没事]]
      silent: [[我爸叫不醒了, 没事了], [我不想活了, 我不是开玩笑的]]
