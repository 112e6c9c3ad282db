# How the pack's concepts are written in FHIR R4. A concept that has no code here goes out under its
# Chinese name alone, and so does a measure whose unit is not the one that its code is for.

# The diary, by where a reading came from. A sensor measures interstitial fluid, not blood.
blood: {loinc: 15074-8, unit: mmol/L}
sensor: {loinc: 105272-9, unit: mmol/L}

measures:
  年龄: {loinc: 30525-0, unit: 岁, category: survey}
  孕周: {loinc: 18185-9, unit: 周, category: survey}
  身高: {loinc: 8302-2, unit: cm, category: vital-signs}
  体重: {loinc: 29463-7, unit: kg, category: vital-signs}
  腰围: {loinc: 8280-0, unit: cm, category: exam}
  体质指数: {loinc: 39156-5, unit: 指数, ucum: kg/m2, category: vital-signs}
  体温: {loinc: 8310-5, unit: 度, ucum: Cel, category: vital-signs}
  心率: {loinc: 8867-4, unit: 次, ucum: /min, category: vital-signs}
  血压: {loinc: 85354-9, unit: "", category: vital-signs}
  收缩压: {loinc: 8480-6, unit: mmHg, panel: 血压}
  舒张压: {loinc: 8462-4, unit: mmHg, panel: 血压}
  糖化血红蛋白: {loinc: 4548-4, unit: "%"}
  eGFR: {loinc: 69405-9, unit: mL/min, ucum: "mL/min/{1.73_m2}"}
  肌酐: {loinc: 14682-9, unit: μmol/L}
  尿酸: {loinc: 14933-6, unit: μmol/L}
  尿白蛋白肌酐比: {loinc: 9318-7, unit: mg/g}
  血钾: {loinc: 2823-3, unit: mmol/L}
  血钠: {loinc: 2951-2, unit: mmol/L}
  C肽: {loinc: 1986-9, unit: ng/mL}
  总胆固醇: {loinc: 14647-2, unit: mmol/L}
  甘油三酯: {loinc: 14927-8, unit: mmol/L}
  低密度脂蛋白: {loinc: 22748-8, unit: mmol/L}
  高密度脂蛋白: {loinc: 14646-4, unit: mmol/L}
  谷丙转氨酶: {loinc: 1742-6, unit: U/L}
  谷草转氨酶: {loinc: 1920-8, unit: U/L}
  总胆红素: {loinc: 14631-6, unit: μmol/L}
  血红蛋白: {loinc: 718-7, unit: g/L}
  促甲状腺激素: {loinc: 3016-3, unit: mIU/L}

ucum:
  "%": "%"
  岁: a
  周: wk
  cm: cm
  kg: kg
  克: g
  mmHg: mm[Hg]
  mmol/L: mmol/L
  μmol/L: umol/L
  mmol/mol: mmol/mol
  g/L: g/L
  mg/L: mg/L
  mg/g: mg/g
  ng/mL: ng/mL
  pg/mL: pg/mL
  U/L: U/L
  mIU/L: m[IU]/L
  μIU/mL: u[IU]/mL
  ×10⁹/L: 10*9/L

# The first class that a concept belongs to gives its resource; anything else is an Observation.
resources:
  过敏: AllergyIntolerance
  疾病: Condition
  药物: MedicationStatement

genders: {男性: male, 女性: female}
