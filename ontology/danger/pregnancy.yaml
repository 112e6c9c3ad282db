# Dangers to a pregnant woman or her baby.
concepts:
  胎动数很少: {is: 症状, named: false}
  胎动剧烈: {is: 症状, named: false}
  孕期外伤: {is: 症状, named: false}
  身下湿了: {is: 弱征象}
  肚里没反应: {is: 弱征象}
  胎动正常: {is: 弱征象}
  胎儿告急: {is: 弱征象}
  数胎动: {is: 弱征象}
  次数很少: {is: 弱征象}
  孕妇自己不清醒: {is: 眼下的情形}
  刚生完: {is: 情形, lasts: 30天}
  胎儿和往常不同: {is: 弱征象}
  胎动减少: {is: 症状}
  阴道出血: {is: 症状}
  破水: {is: 症状}
  宫缩: {is: 症状}
  血止不住: {is: 眼下的情形}
