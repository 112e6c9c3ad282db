# The units of readings and tests, and words that stand for a value.
units:
  μIU/mL: {words: [uiu/ml, uu/ml, μu/ml, mu/l]}
  mIU/L: {}
  pg/mL: {}
  ×10⁹/L: {}
  指数: {}

values:
  LO: {from: 0.1, to: 1.1, unit: mmol/L, words: [lo, low, l0]}
  HI: {from: 33.3, to: 60, unit: mmol/L, words: [hi, high, h1]}
