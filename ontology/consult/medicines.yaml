# Groups of drugs that interact alike or repeat each other, and the ways of asking for a check.
concepts:
  按克计量的药: {is: 药物, named: false}  # its bare 0.5 is grams
  升血钾的药: {is: 其他药, named: false}
  保钾药:
    is: [升血钾的药, 孕期不用的药]
    named: false
    所属药类: 保钾药
    合用升血钾: [普利沙坦类, 补钾药, 复方新诺明]
    同用留意: 普利沙坦类
    同用说明: 合用容易血钾升高，要按时查血钾。
    source: labels
  噻嗪类: {is: 利尿剂, named: true, 所属药类: 噻嗪类, 禁忌: 低钾血症, eGFR评估线: 30, source: labels}
  袢利尿剂: {is: 利尿剂, named: true, 所属药类: 袢利尿剂, 禁忌: 低钾血症, source: labels}
  非选择性洛尔类: {is: 洛尔类, named: false, 禁忌: 哮喘, source: labels}
  格雷类: {is: 抗血小板药, named: false, 所属药类: 格雷类, source: labels}
  加巴喷丁类: {is: 神经痛药, named: false, 所属药类: 加巴喷丁类, source: labels}
  减慢心率的钙拮抗剂: {is: 心脏病药, named: false, 禁忌: [心力衰竭, 心动过缓], 不宜同用: 洛尔类, 合用伤肌肉: [辛伐他汀, 洛伐他汀], source: labels}
  再摄取抑制剂: {is: 抗抑郁药, named: false, 所属药类: 再摄取抑制剂, source: labels}
  抑制尿酸生成的药: {is: 降尿酸药, named: false, 所属药类: 抑制尿酸生成的药, source: labels}

  想核对药: {is: 情形}
  说到用药: {is: 情形}
  问药冲突: {is: 情形}
  药说完了: {is: 情形}
  问其余的药: {is: 情形}
  问哪个药要紧: {is: 情形}
  说肾功能正常: {is: 情形, lasts: 180天}
