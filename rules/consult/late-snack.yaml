# A snack at bedtime or at night, without what this person cannot eat.
facts:
  只问夜里加餐:
    when: [提到 问夜里加餐, 并非 提到 要整天、要整周、低血糖, 并非 报告 血糖]

tables:
  夜里加餐不选的:
    for: 某物
    gives: 不作夜宵
    source: kgbot
    rows: [{when: 已知 某物.不能入菜 或 某物 属于 不吃的.所指的食物, then: '"不选"'}]
  夜里加餐的主食:
    gives: 夜宵主食
    source: portion-estimate
    rows:
      - {when: 有 不能吃小麦, then: '"半根玉米，或小半碗米饭"'}
      - {when: 有 食物过敏, then: '"半个小馒头，或半根玉米"'}
      - {then: '"一片全麦面包，或三四片苏打饼干"'}
  夜里加餐喝的:
    gives: 夜宵喝的
    source: general-medicine
    rows:
      - {when: 未知 牛奶.不作夜宵, then: '"一小杯纯牛奶"'}
      - {when: 未知 豆浆.不作夜宵, then: '"一杯无糖豆浆"'}
      - {then: '"一杯温水"'}
  夜里加餐配的:
    gives: 夜宵配的
    source: general-medicine
    rows:
      - {when: 未知 鸡蛋.不作夜宵, then: '"一个煮鸡蛋"'}
      - {when: [未知 核桃.不作夜宵, 未知 花生.不作夜宵], then: '"两个核桃"'}
      - {then: '"半根黄瓜"'}
  夜里加餐的叮嘱:
    gives: 夜宵叮嘱
    source: general-medicine
    rows:
      - when: 在用 易致低血糖药 或 有 1型糖尿病
        then: '"用着胰岛素或促泌药，睡前先测血糖，床头放糖；加餐后看看第二天的空腹值。"'
      - {when: 有 怀孕, then: '"孕期睡前这一顿别省，看第二天的空腹血糖来调份量。"'}
      - {then: '"这些要算进全天的量，只是嘴馋就吃黄瓜；不吃泡面、烧烤和甜的。"'}
  夜里加餐和肾:
    gives: 夜宵护肾
    source: general-medicine
    rows: [{when: 有 肾脏受损, then: '"有肾病，蛋、奶和豆浆要算进全天的蛋白质。"'}]

vetoes:
  只问夜里加餐时不排整天:
    when: 有 只问夜里加餐
    forbids: [menu.plan, menu.in_place*, diet.snack, diet.what_to_eat]

rules:
  - id: diet.late_snack
    title: 睡前或夜里加餐吃什么
    when: [提到 问夜里加餐, 有 只问夜里加餐]
    answers: [提问]
    involves: 经口
    act: Advice
    then:
      verdict: 睡前或夜里加餐，吃一小份主食（约 15 克碳水）就够：{{ 夜宵主食 }}，再配{{ 夜宵喝的 }}或{{ 夜宵配的 }}。
      reason: "{{ 夜宵叮嘱 }}"
      caution: "{% if 夜宵护肾 %}{{ 夜宵护肾 }}{% endif %}饿的同时心慌、手抖、出汗，先测血糖。"
    source: [general-medicine, portion-estimate]
    examples:
      fires:
        - {turns: 大夫让睡前加点餐 我吃点啥好 喝牛奶拉肚子, says: 豆浆, never: [午餐, 纯牛奶, 消化内科]}
        - {turns: [我对鸡蛋过敏, 加班到半夜饿了能吃啥], never: [煮鸡蛋, 下午]}
        - {turns: [给我个食谱, 睡觉前吃点啥 不要牛奶], never: [午餐, 纯牛奶]}
      silent: [睡前吃什么药, 半夜低血糖吃点啥]
