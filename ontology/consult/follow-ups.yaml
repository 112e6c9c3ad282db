# Questions that lean on what was told earlier.
concepts:
  要列药单: {is: 情形}
  问两事的关系: {is: 情形}
  问这事的关系: {is: 情形}  # its first thing is left unsaid
  问比起初: {is: 情形}
  问夜里加餐: {is: 情形}
  调过治疗: {is: 情形, lasts: 30天}
  问会不会得: {is: 情形}
  医生让接着用: {is: 情形}
  基础针还没打: {is: 情形}
  不敢开始用药: {is: 情形}
