# The aspects that belong to health, and for every aspect the classes of its subject, likeliest first.
concepts:
  是否患病: {is: 提问, asked_of: [检查, 症状, 疾病]}
  是否致病: {is: 有无影响}
  用什么药: {is: 提问, act: AskFor, slot: 治疗.药品, asked_of: [症状, 疾病, 检查, 药物]}
  吃什么: {is: 提问, act: AskFor, slot: 饮食.饮食名, asked_of: [疾病, 症状, 检查, 食物]}
  含量: {is: 提问, act: AskFor}
  副作用: {is: 提问, act: AskFor, describes: [药物, 食物, 调理品], asked_of: [药物, 调理品, 食物]}
  同用: {is: 提问, asked_of: [药物, 调理品, 食物]}
  后果: {is: 提问, act: AskFor, asked_of: [生活行为, 疾病, 症状, 药物, 食物, 检查]}
  费用: {is: 提问, act: AskFor}
  去哪看: {is: 提问, act: AskFor, asked_of: [症状, 疾病]}
  提问: {amend: true, asked_of: [食物, 药物, 调理品, 运动项目, 生活行为, 症状, 疾病, 检查]}
  是否正常: {amend: true, asked_of: [检查, 症状]}
  是否严重: {amend: true, asked_of: [症状, 疾病, 检查]}
  能否治好: {amend: true, asked_of: [调理品, 症状, 疾病]}
  表现: {amend: true, asked_of: [疾病, 症状]}
  查什么: {amend: true, asked_of: [症状, 疾病, 检查]}
  为什么: {amend: true, asked_of: [症状, 疾病, 检查]}
  怎么办: {amend: true, asked_of: [症状, 疾病, 检查]}
  预防: {amend: true, asked_of: [疾病, 症状]}
