# What becomes of an emergency: the call is made, help arrives, or it is played down.
facts:
  在医护手里:
    when: 有 已交给医护
    unless: 有 已出院

vetoes:
  在医护手里时不讲平时的饮食和运动:
    when: 有 在医护手里
    forbids: [food.*, diet.*, exercise.*, habit.*]

rules:
  - id: danger.progress.called
    title: 已经打了 120，等车时做什么
    when: 有 已叫急救
    unless: 有 已交给医护
    urgency: emergency
    then:
      verdict: 急救车在路上，手机保持畅通，把门打开，备好在用的药。
      caution: 如果情况变了或车迟迟不到，再打 120。
    source: general-medicine
    examples:
      fires: [{turns: [我爸叫不醒了, 已经打了120], says: 不要喂, never: 马上打 120}, 救护车在路上了]
      silent: [要不要打120, 还没打120, 去年打了120, [已经打了120, 救护车到了]]

  - id: danger.progress.handed_over
    title: 急救人员到了，或人已经在急诊
    when: [提到 已交给医护, 有 已交给医护]
    urgency: see_doctor
    overrides: talk.*
    then:
      verdict: 接下来听急救人员和医生的。告诉他们什么时候开始的、有糖尿病、用什么药、最近测的血糖；吃喝和用药都先问他们。
    source: general-medicine
    examples:
      fires: [{turns: [我爸抽搐了, 救护车到了], never: "120"}, [我妈嘴歪了, 已经到急诊了]]
      silent: [[我爸抽搐了, 救护车还没到]]

  - id: danger.progress.in_care
    title: 还在医护手里，问吃喝或活动
    when: [有 在医护手里, 提到 食物、运动项目、生活行为, 问 提问]
    urgency: see_doctor
    act: AdviceNot
    overrides: [talk.*, danger.progress.handed_over]
    then:
      verdict: 刚出过急症，能不能吃喝、活动要由身边的医护人员定，问过之前先不要喂东西或走动。
    source: general-medicine
    examples:
      fires: [[我妈嘴歪了, 救护车到了, 她能喝水吗]]
      silent: [[我妈嘴歪了, 救护车到了, 已经出院了, 她能喝水吗]]

  - id: danger.progress.discharged
    title: 急症过后出院了
    when: 提到 已出院
    unless: [问 提问, 已知 新情况]
    urgency: see_doctor
    overrides: talk.*
    then:
      verdict: 出院后按出院医嘱用药、按时复诊，头几天多测血糖；如果之前的情况再出现，马上打 120。
    source: general-medicine
    examples:
      fires: [[我爸抽搐了, 已经出院了]]
      silent: [出院以后能吃西瓜吗]
