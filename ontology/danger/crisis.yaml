# Ketoacidosis and the hyperosmolar state.
concepts:
  口气异常: {is: 症状, named: false}
  没精神: {is: 症状, lasts: 1天, named: false}
  血糖测不出: {is: 症状, lasts: 1天, named: false}
  酮体显色: {is: 症状, lasts: 1天, named: false}
  气味有来处: {is: 眼下的情形, assumed_absent: true}
  身上的气味: {is: 眼下的情形}
  高血糖不退: {is: 情形, lasts: 1天}
  像是正犯危象: {is: 情形}
  危象已过去: {is: 情形, lasts: 14天}
  # A measure only so that a strip's code or price is not taken for a reading.
  试纸上的数: {is: 化验, named: false, lasts: 本句, units: {unit: 指数, from: 1, to: 999}}
  深大呼吸: {is: 呼吸困难}
