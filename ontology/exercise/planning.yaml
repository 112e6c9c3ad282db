# Getting started, and how much and how hard to exercise.
concepts:
  膝腰不便: {is: 情形, lasts: 长期}
  脚感觉差: {is: 情形, lasts: 长期}
  体型偏胖: {is: 情形, lasts: 长期}
