# What tells a crisis or a sick day from its look-alikes.
concepts:
  气味有来处: {is: 眼下的情形, assumed_absent: true}
  身上的气味: {is: 眼下的情形}
  大便被染色: {is: 情形, assumed_absent: true, lasts: 3天}
  确是出血: {is: 情形, lasts: 3天}
  高血糖不退: {is: 情形, lasts: 1天}
  像是正犯危象: {is: 情形}
  危象已过去: {is: 情形, lasts: 14天}
  几乎没吃喝: {is: 情形, lasts: 2天}

  # A measure only so that a strip's code or price is not taken for a reading.
  试纸上的数: {is: 化验, named: false, lasts: 本句, units: {unit: 指数, from: 1, to: 999}}

  # Insulin
  针具没了: {is: 情形, lasts: 2天}
  胰岛素已续上: {is: 情形, lasts: 5天}
  想歇一阵: {is: 情形}
  少了针药: {is: 情形}
  另有指望: {is: 情形}
  说到针具: {is: 情形}
  供不上: {is: 情形, lasts: 2天}
  怕以后断针: {is: 情形}
  不打算停: {is: 情形}
  泵笔互换: {is: 情形}
  问照不照用: {is: 情形}
  用别人的药: {is: 情形}
  打算去运动: {is: 情形}
  不用针的说法: {is: 情形}
  说的是别的药: {is: 情形}
  为检查空腹: {is: 情形}

  # Contraindications
  长期缺氧: {is: 情形, lasts: 长期}
  心绞痛不稳: {is: 情形, lasts: 45天}
  剧烈运动的打算: {is: 情形}
  要喝很多酒: {is: 情形}
  带伤走路: {is: 情形}
  常喝大酒: {is: 情形, lasts: 长期}
  像心衰: {is: 情形, lasts: 30天}
  甲状腺癌类型不明: {is: 情形, lasts: 长期}
  肠道怕胀气: {is: 情形, lasts: 长期}
  蚕豆病: {is: 疾病}
  下身反复感染: {is: 情形, lasts: 长期}
  过敏后想再用: {is: 情形}
  重症感染: {is: 情形, lasts: 14天}
  乳酸中毒史: {is: 情形, lasts: 终身}
  别的重病: {is: 情形, lasts: 1天}
  想自己用: {is: 情形}
