# A low that is happening now: measured, felt or about to come.
concepts:
  备急救的糖: {is: 情形}
  说不出的难受: {is: 眼下的情形, lasts: 2小时}
  血糖急降: {is: 眼下的情形, lasts: 1小时}
  # A measure only so that its numbers are not taken for glucose readings.
  别的数值: {is: 化验, named: false, lasts: 本句, units: {unit: 指数, from: 0.01, to: 999}}
  低血糖发作: {is: 情形}
  另有缘故: {is: 情形}
  低血糖时的求助: {is: 情形}
  饭有变故: {is: 情形}
  提到一顿饭: {is: 情形}
  事情落空: {is: 情形}
  吃得太少: {is: 情形}
  吐掉了: {is: 饭有变故}
  这顿还没吃: {is: 情形}
  饭没下肚: {is: 情形}
  饭已吃好: {is: 情形}
  冷汗: {is: 出汗}
  面色苍白: {is: 一过性症状, named: true}
  已补糖: {is: 眼下的情形, lasts: 2小时}
  吃了甜食: {is: 眼下的情形, lasts: 2小时}
  反复补糖: {is: 已补糖}
  没按时吃饭: {is: 眼下的情形}
  刚打过针: {is: 眼下的情形, lasts: 3小时}
  正在开车: {is: 眼下的情形, lasts: 1小时}
  又补了糖: {is: 眼下的情形, lasts: 1小时}
  过了很久: {is: 情形}  # time enough for two treatments
  低了又低: {is: 眼下的情形}
