# Heart attack, stroke and very high blood pressure.
concepts:
  撕裂样痛: {is: 症状, named: false}
  炸裂样头痛: {is: 头痛, named: false}
  单腿肿痛: {is: 症状, named: false}
  像是卒中发作: {is: 卒中征象, named: false}
  像是心脏病发作: {is: 症状, named: false}
  半身麻木: {is: [卒中征象, 单侧麻木], named: false}
  静息时也发作: {is: 症状, named: false}
  肢体失灵: {is: 症状, named: false}
  谈到胸: {is: 弱征象}
  心里不适: {is: 弱征象}
  旧病重来: {is: 弱征象}
  样子不对: {is: 弱征象}
  举止失常: {is: 弱征象}
  说话异样: {is: 弱征象}
  中风旧症: {is: 弱征象}
  又添新症: {is: 弱征象}
  刚发的心脑急症: {is: 弱征象}
  心跳快得难受: {is: 弱征象}
  胸部压迫感: {is: 胸闷}
  放射痛: {is: 症状, named: false}
  濒死感: {is: 症状}
  不能平卧: {is: 症状}
  卒中征象: {is: 症状, named: false}
  口角歪斜: {is: 卒中征象, named: true}
  单侧无力: {is: 卒中征象, named: true}
  面部麻木: {is: 症状, lasts: 2天}
  喘不上来: {is: 呼吸困难, named: false}
  得了心脑急症: {is: 弱征象}
  急症已有着落: {is: 情形, lasts: 1天}  # in care, or long ago
  说正得着病: {is: 情形}
