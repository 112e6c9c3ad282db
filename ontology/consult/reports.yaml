# A lab report.
settings:
  lab_test: 化验
  unknown_test: 未收录的项目
  protest: 质疑化验值
  save_request: 要存化验单

concepts:
  # A row whose test is not in this pack. Only its own range or flag can judge it.
  未收录的项目: {is: 检查, named: true, units: {unit: 指数, from: 0, to: 99999}}
  要存化验单: {is: 情形}
  说的是化验单: {is: 情形}
  问先后: {is: 情形}
  问看哪科: {is: 情形}
  问肾功能分期: {is: 情形}
  问算几期: {is: 情形}
  化验已给医生看过: {is: 情形, lasts: 1天}
  质疑化验值: {is: 情形}

  # What results mean together. The table 化验合起来看 says when each holds.
  化验的关联: {role: signal, named: false, lasts: 本句}
  血钾与肾和药: {is: 化验的关联}
  酮体与酸碱: {is: 化验的关联}
  贫血的原因: {is: 化验的关联}
  糖化是否可靠: {is: 化验的关联}
  胰腺的指标: {is: 化验的关联}
  肝酶的原因: {is: 化验的关联}
  肌酶与他汀: {is: 化验的关联}
  感染的迹象: {is: 化验的关联}
  尿路感染的迹象: {is: 化验的关联}
  甲状腺的指标: {is: 化验的关联}
  胰岛的指标: {is: 化验的关联}
  血钠与血糖: {is: 化验的关联}
  B12与二甲双胍: {is: 化验的关联}
  尿酸与肾和药: {is: 化验的关联}
  心脏的指标: {is: 化验的关联}
  血糖与诊断: {is: 化验的关联}
