# A foot or an eye that cannot wait.
concepts:
  眼病已久: {is: 情形, lasts: 1天}
  谈到单眼: {is: 弱征象}
  所见异常: {is: 弱征象}
  肿起: {is: 弱征象}
  眼前新变化: {is: 弱征象}
  看得正常: {is: 弱征象}
  # A measure only so that 左眼0.8 is not taken for a glucose reading.
  视力值: {is: 化验, named: false, lasts: 1天, units: {unit: 指数, from: 0.01, to: 5.3}}
  脚伤复发: {is: 情形, lasts: 1天}
  视网膜刚出事: {is: 弱征象}
  眼眶感染迹象: {is: 弱征象}
  像夏科足: {is: 弱征象}
  皮肉异样: {is: 弱征象}
  眼部术后异样: {is: 弱征象}
  # Wounds, wherever they are; the rules ask whether the foot is being spoken of
  伤口表现: {is: 症状, lasts: 60天, named: false}
  刺伤: {is: 破溃}
  伤口发臭: {is: 伤口表现, named: true}
  感染扩散: {is: 伤口表现, named: true}
  肢体缺血: {is: 症状, named: false}
  会阴肿痛: {is: 症状}
  谈到脚: {is: 情形, lasts: 1天}
  谈到眼: {is: 情形, lasts: 1天}
  视野遮挡: {is: 症状, lasts: 7天}
  闪光感: {is: 症状, lasts: 7天}
  虹视: {is: 症状}
  眼部术后: {is: 情形, lasts: 30天}
  点明是伤口: {is: 情形}
