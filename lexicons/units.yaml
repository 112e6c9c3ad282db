# The units of readings and tests, and words that stand for a value.
units:
  μIU/mL: {words: [uiu/ml, uu/ml, μu/ml, mu/l]}
  mIU/L: {}
  pg/mL: {}
  ×10⁹/L: {words: [×10^9/l, x10^9/l, "*10^9/l", 10^9/l, 109/l, ×109/l, "*109/l", 10~9/l, 10∧9/l, e9/l, 10^3/ul, k/ul, "×10*9/l", "10*9/l", x109/l, 10e9/l]}
  ×10¹²/L: {words: [×10^12/l, x10^12/l, "*10^12/l", 10^12/l, 1012/l, ×1012/l, "*1012/l", 10~12/l, 10∧12/l, e12/l, "×10*12/l", "10*12/l", x1012/l, 10e12/l]}
  μg/L: {base: ng/mL, words: [ug/l]}
  ng/L: {base: pg/mL}
  μg/mL: {base: mg/L, words: [ug/ml]}
  g/dL: {base: g/L, factor: 10}
  IU/L: {base: U/L}
  mL/min/1.73m²: {base: mL/min, words: [ml/min/1.73, ml/min/1.73m, ml/min/1.73m^2, ml/min·1.73m2, ml/min.1.73m2, ml/min*1.73m2, ml/min(1.73m2), ml/(min·1.73m2), ml/(min*1.73m2), ml/(min.1.73m2)]}
  mEq/L: {}
  ng/dL: {}
  μg/dL: {words: [ug/dl]}
  U/mL: {words: [iu/ml, ku/l, kiu/l]}
  mm/h: {words: [mm/hr, 毫米/小时]}
  mOsm/L: {words: [mosm/kg, mosm]}
  fL: {}
  /μL: {words: [/ul, 个/ul, 个/μl, cell/ul, cells/ul, leu/ul, ery/ul]}
  /HP: {words: [/hpf, 个/hp, 个/hpf]}
  μg/mg: {base: mg/g, words: [ug/mg, mg/gcr]}
  g/mol: {base: mg/mmol}
  L/L: {base: "%", factor: 100}
  指数: {}

values:
  LO: {from: 0.1, to: 1.1, unit: mmol/L, words: [lo, low, l0]}
  HI: {from: 33.3, to: 60, unit: mmol/L, words: [hi, high, h1]}
