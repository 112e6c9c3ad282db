# What several dangers share: whether a thing is real and happening now, to whom, and where.
concepts:
  # Weak signs: none is a danger alone, and the rules combine them.
  弱征象: {is: 情形, lasts: 6小时}
  没有呼吸: {is: 昏迷, named: false}
  在危险的地方: {is: 眼下的情形}
  撞到头: {is: 情形, lasts: 2天}
  低血糖连着发: {is: 情形, lasts: 1天}
  老毛病又来: {is: 眼下的情形, lasts: 2小时}
  说是眼下: {is: 情形}
  说的是道理: {is: 情形}
  说到人: {is: 情形}
  说到身边的人: {is: 情形}
  一向如此: {is: 情形}
  不是眼下: {is: 情形}
  有转折: {is: 情形}
  一过性症状: {is: 症状, lasts: 4小时, named: false}
  疼痛: {is: 症状}
  眼下的情形: {is: 情形, lasts: 6小时}
  不见好转: {is: 眼下的情形, lasts: 2小时}
  没有不舒服: {is: 眼下的情形}
