# Continuous glucose sensors and insulin pumps.
concepts:
  泵是什么: {is: 糖尿病常识, named: false}
  人工胰腺: {is: 糖尿病常识, named: false}
  动态和指尖差一截: {is: 疑惑}
  疑点动态血糖的箭头: {is: 疑惑}
  疑点探头处发痒: {is: 疑惑}
  探头遇检查: {is: 用药说法}
  泵的选用: {is: 仪器话题}
  泵的维护: {is: 仪器话题}
  动态监测话题: {is: 仪器话题}
  探头脱落: {is: 仪器话题}
  动态监测准度: {is: 仪器话题}
  疑点动态能否代替指尖血: {is: 疑惑}
