# Questions that a patient might want to ask next. 某某 stands for what they spoke of.
# Each is tried on the conversation first, and is offered only if kgbot answers it.
edges:
  药物 接着问:
    to: [某某有什么副作用 +0.5, 某某什么时候用 +0.3, 某某漏用了怎么办 +0.2, 用某某要注意什么 +0.1]
    source: kgbot
  胰岛素 接着问: {to: [某某怎么保存 +0.4, 胰岛素打在哪个部位 +0.4], source: kgbot}
  易致低血糖药 接着问: {to: [怎么预防低血糖 +0.6], source: kgbot}
  调理品 接着问: {to: [某某能降血糖吗], source: kgbot}
  食物 接着问: {to: [某某一次能吃多少 +0.3, 某某升糖快吗 +0.2], source: kgbot}
  水果 接着问: {to: [水果什么时候吃比较好 +0.1, 哪些水果含糖低], source: kgbot}
  主食 接着问: {to: [主食一天吃多少 +0.1, 吃饭顺序有讲究吗], source: kgbot}
  运动项目 接着问: {to: [饭后多久运动比较好 +0.3, 每天运动多长时间合适 +0.2, 运动要注意什么 +0.1], source: kgbot}
  疾病 接着问: {to: [某某要做什么检查 +0.2, 某某饮食要注意什么 +0.1, 某某怎么预防], source: kgbot}
  疾病 有了就不问: {to: [某某怎么预防], source: kgbot}
  糖尿病 接着问: {to: [血糖控制在多少算达标 +0.3, 怎么预防并发症 +0.2], source: kgbot}
  低血糖 接着问: {to: [怎么预防低血糖 +0.6, 低血糖有什么症状 +0.5], source: kgbot}
  症状 接着问: {to: [某某要做什么检查 +0.3, 某某挂什么科 +0.2], source: kgbot}
  感觉异常 接着问: {to: [平时怎么护理脚 +0.4], source: kgbot}
  血糖 接着问: {to: [血糖控制在多少算达标 +0.5, 多久测一次血糖 +0.4, 糖化血红蛋白是什么 +0.3], source: kgbot}
  检查 接着问: {to: [某某多久查一次 +0.2, 某某正常是多少 +0.1, 查某某要空腹吗], source: kgbot}
  辅助检查 查前会问: {to: [某某是查什么的], source: kgbot}
