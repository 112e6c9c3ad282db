# A drug against an illness, a kidney figure, another drug or a procedure.
concepts:
  髓样癌家族史: {is: 情形}
  问照不照用: {is: 情形}
  打算去运动: {is: 情形}
  长期缺氧: {is: 情形, lasts: 长期}
  心绞痛不稳: {is: 情形, lasts: 45天}
  剧烈运动的打算: {is: 情形}
  要喝很多酒: {is: 情形}
  带伤走路: {is: 情形}
  常喝大酒: {is: 情形, lasts: 长期}
  像心衰: {is: 情形, lasts: 30天}
  孕期高血压: {is: 情形, lasts: 140天}
  胎儿生长受限: {is: 情形, lasts: 140天}
  隔周的药按天吃: {is: 情形}
  问要不要打针: {is: 情形}
  甲状腺癌类型不明: {is: 情形, lasts: 长期}
  肠道怕胀气: {is: 情形, lasts: 长期}
  蚕豆病: {is: 疾病}
  下身反复感染: {is: 情形, lasts: 长期}
  过敏后想再用: {is: 情形}
  重症感染: {is: 情形, lasts: 14天}
  乳酸中毒史: {is: 情形, lasts: 终身}
  别的重病: {is: 情形, lasts: 1天}
  想自己用: {is: 情形}
  想禁食: {is: 情形, lasts: 7天}
  想合用: {is: 情形}
  造影: {is: 情形, lasts: 14天}
