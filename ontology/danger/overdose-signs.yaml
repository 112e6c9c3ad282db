# Weak signs of too much medicine, weighed together; the reply says "if".
concepts:
  用了不止一回: {is: 情形}
  量没照规矩: {is: 情形}
  吃了好几片: {is: 情形}
  吃了不止一片: {is: 情形}
  几天的药一起用: {is: 情形}
  药少得快: {is: 情形}
  才没多久: {is: 情形}
  管不好药: {is: 眼下的情形}
  原是同一种药: {is: 情形}
  两样都用了: {is: 情形}
  用了别人那份: {is: 情形}
  进了身体: {is: 情形}
  日常的用法: {is: 情形}
  没进身体: {is: 情形}
  出了岔子: {is: 情形}
  多出来的量: {is: 情形}
  说到配药: {is: 情形}
  情况还好: {is: 情形}
  讲的是疗程: {is: 情形}
  说的是手法: {is: 情形}
  已有人给过: {is: 情形}
  别处的胰岛素上了身: {is: 情形}
  明说几倍: {is: 情形}
  药已起效: {is: 眼下的情形, lasts: 3小时}
  空着肚子出力: {is: 情形}
  药全用了: {is: 眼下的情形}
  药用空了: {is: 情形, lasts: 1小时}
  叫不开门: {is: 情形}
  说到大量的药: {is: 情形}
  已经做了: {is: 眼下的情形}
  问用了会怎样: {is: 情形}
  用了大量的药才来问: {is: 情形}
  嫌药量大: {is: 情形}
  # Halves of an account that may be told over several turns.
  这顿药用过了: {is: 情形, lasts: 1小时}
  另有人也给了: {is: 情形, lasts: 1小时}
  说起手边的药: {is: 情形, lasts: 1小时}
  全用下去了: {is: 情形, lasts: 1小时}
  说起别的针: {is: 情形, lasts: 1小时}
  在充盈管路: {is: 情形, lasts: 1小时}
  泵连着身体: {is: 情形, lasts: 1小时}
  也给别人用了: {is: 另有人也给了}
  # A finding, so that 其实是我 in the next turn can make it real.
  问大量用药的后果: {is: 情形, role: finding, lasts: 1小时}
