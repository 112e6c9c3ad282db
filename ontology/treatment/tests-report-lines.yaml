# Further lines of a lab report, known so that each figure finds its owner. A test has limits
# only where they hold for every adult and laboratory; one without them is never judged.
concepts:
  报告单项目: {is: 化验, named: true, 偏高含义: 单看这一项不能下结论，请医生结合其他结果看, 偏低含义: 单看这一项不能下结论，请医生结合其他结果看, source: general-medicine}
  肿瘤标志物: {is: 化验, 偏高含义: 升高不等于得了肿瘤，炎症等也会引起；请带化验单找医生，安排复查, source: general-medicine}

  # Salts and acids
  血氯: {is: 报告单项目, units: [{unit: mmol/L, from: 60, to: 150}, {unit: mEq/L, from: 60, to: 150, bare: false}], 参考说明: 参考范围约 96～110 mmol/L, 参考下限: 96, 参考上限: 110, source: general-medicine}
  血镁: {is: 报告单项目, units: [{unit: mmol/L, from: 0.2, to: 5}, {unit: mg/dL, from: 0.5, to: 12, factor: 0.4114, bare: false}], 参考说明: 参考范围约 0.7～1.1 mmol/L, 参考下限: 0.7, 参考上限: 1.1, 就诊下限: 0.6, 就诊上限: 1.5, 急诊下限: 0.4, 急诊上限: 2.5, source: [general-medicine, kgbot-triage]}
  离子钙: {is: 报告单项目, units: {unit: mmol/L, from: 0.3, to: 2.5}, 参考说明: 参考范围约 1.1～1.35 mmol/L, 参考下限: 1.1, 参考上限: 1.35, 就诊下限: 1.0, 就诊上限: 1.45, source: [general-medicine, kgbot-triage]}
  碳酸氢根: {is: 报告单项目, units: [{unit: mmol/L, from: 2, to: 60}, {unit: mEq/L, from: 2, to: 60, bare: false}], 参考说明: 参考范围约 22～30 mmol/L，糖尿病人明显偏低要当心酮症酸中毒, 参考下限: 22, 参考上限: 30, 就诊下限: 20, 就诊上限: 35, 急诊下限: 18, source: [general-medicine, kgbot-triage]}
  阴离子间隙: {is: 报告单项目, units: {unit: mmol/L, from: 0, to: 50}, 参考说明: 参考范围约 8～16 mmol/L, 参考上限: 16, 就诊上限: 20, source: [general-medicine, kgbot-triage]}
  血酸碱度: {is: 报告单项目, units: {unit: 指数, from: 6.5, to: 7.9}, 参考说明: 动脉血为 7.35～7.45, 参考下限: 7.35, 参考上限: 7.45, 就诊下限: 7.35, 就诊上限: 7.5, 急诊下限: 7.3, 急诊上限: 7.55, source: [general-medicine, kgbot-triage]}
  酸碱度: {is: 报告单项目, units: {unit: 指数, from: 4, to: 9.5}, 参考说明: 尿液约 4.5～8.0，动脉血为 7.35～7.45，要看查的是哪一种, source: general-medicine}
  血渗透压: {is: 报告单项目, units: {unit: mOsm/L, from: 200, to: 450}, 参考说明: 参考范围约 275～305 mOsm/L, 参考下限: 275, 参考上限: 305, 就诊上限: 310, 急诊上限: 320, source: [general-medicine, kgbot-triage]}

  # Liver, pancreas and lipids
  总蛋白: {is: 报告单项目, units: {unit: g/L, from: 25, to: 130}, 参考说明: 参考范围约 60～85 g/L, 参考下限: 60, 参考上限: 85, source: general-medicine}
  球蛋白: {is: 报告单项目, units: {unit: g/L, from: 8, to: 90}, 参考说明: 参考范围约 20～40 g/L, 参考下限: 20, 参考上限: 40, source: general-medicine}
  白球比: {is: 报告单项目, units: {unit: 指数, from: 0.2, to: 4}, 参考说明: 参考范围约 1.2～2.4, 参考下限: 1.2, 参考上限: 2.4, source: general-medicine}
  前白蛋白: {is: 报告单项目, units: {unit: mg/L, from: 20, to: 800}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  碱性磷酸酶: {is: 报告单项目, units: {unit: U/L, from: 5, to: 3000}, 参考说明: 成人约 35～135 U/L，儿童和孕妇可以更高, source: general-medicine}
  总胆汁酸: {is: 报告单项目, units: {unit: μmol/L, from: 0, to: 400}, 参考说明: 一般不超过 10 μmol/L, 参考上限: 10, 就诊上限: 20, source: [general-medicine, kgbot-triage]}
  胆碱酯酶: {is: 报告单项目, units: {unit: U/L, from: 200, to: 25000}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  乳酸脱氢酶: {is: 报告单项目, units: {unit: U/L, from: 30, to: 10000}, 参考说明: 参考范围约 120～250 U/L, 参考上限: 250, 就诊上限: 500, source: [general-medicine, kgbot-triage]}
  淀粉酶: {is: 报告单项目, units: {unit: U/L, from: 5, to: 10000}, 参考说明: 血里的一般不超过 135 U/L；明显升高又有腹痛要马上急诊, 参考上限: 135, 就诊上限: 200, 急诊上限: 400, source: [general-medicine, kgbot-triage]}
  尿淀粉酶: {is: 报告单项目, units: {unit: U/L, from: 5, to: 50000}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  脂肪酶: {is: 报告单项目, units: {unit: U/L, from: 1, to: 20000}, 参考说明: 各实验室差别大；超过化验单上限的 3 倍又有腹痛要马上急诊, source: general-medicine}
  非高密度脂蛋白: {is: 报告单项目, units: [{unit: mmol/L, from: 0.5, to: 20}, {unit: mg/dL, from: 20, to: 800, factor: 0.02586, bare: false}], 参考说明: 目标比低密度脂蛋白的目标高 0.8 mmol/L, source: general-medicine}
  极低密度脂蛋白: {is: 报告单项目, units: {unit: mmol/L, from: 0, to: 15}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  小而密低密度脂蛋白: {is: 报告单项目, units: {unit: mmol/L, from: 0, to: 6}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  载脂蛋白A1: {is: 报告单项目, units: {unit: g/L, from: 0.2, to: 3.5}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  载脂蛋白B: {is: 报告单项目, units: {unit: g/L, from: 0.1, to: 3.5}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  脂蛋白a: {is: 报告单项目, units: [{unit: mg/L, from: 0, to: 3000}, {unit: mg/dL, from: 0, to: 300, factor: 10, bare: false}], 参考说明: 一般低于 300 mg/L, source: general-medicine}

  # Blood count and clotting
  血小板: {is: 报告单项目, units: {unit: ×10⁹/L, from: 1, to: 2000}, 参考说明: 参考范围约 100～350×10⁹/L，各实验室不同, 参考下限: 100, 参考上限: 350, 就诊下限: 80, 就诊上限: 500, 急诊下限: 30, source: [general-medicine, kgbot-triage]}
  红细胞: {is: 报告单项目, units: {unit: ×10¹²/L, from: 1, to: 9}, 参考说明: 男性约 4.3～5.8，女性约 3.8～5.1×10¹²/L, source: general-medicine}
  红细胞压积: {is: 报告单项目, units: [{unit: "%", from: 10, to: 75}, {unit: 指数, from: 0.1, to: 0.75, factor: 100}], 参考说明: 男性约 40%～50%，女性约 35%～45%, source: general-medicine}
  平均红细胞体积: {is: 报告单项目, units: {unit: fL, from: 50, to: 140}, 参考说明: 参考范围约 82～100 fL, 参考下限: 82, 参考上限: 100, source: general-medicine}
  平均血红蛋白量: {is: 报告单项目, units: {unit: 指数, from: 12, to: 50}, 参考说明: 参考范围约 27～34 pg, 参考下限: 27, 参考上限: 34, source: general-medicine}
  平均血红蛋白浓度: {is: 报告单项目, units: {unit: g/L, from: 220, to: 420}, 参考说明: 参考范围约 316～354 g/L, 参考下限: 316, 参考上限: 354, source: general-medicine}
  红细胞分布宽度: {is: 报告单项目, units: {unit: "%", from: 8, to: 35}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  平均血小板体积: {is: 报告单项目, units: {unit: fL, from: 4, to: 20}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  血小板分布宽度: {is: 报告单项目, units: {unit: "%", from: 5, to: 80}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  血小板压积: {is: 报告单项目, units: {unit: "%", from: 0, to: 2}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  大血小板比率: {is: 报告单项目, units: {unit: "%", from: 0, to: 99}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  中性粒细胞百分比: {is: 报告单项目, units: {unit: "%", from: 1, to: 99}, 参考说明: 参考范围约 40%～75%, 参考下限: 40, 参考上限: 75, source: general-medicine}
  中性粒细胞计数: {is: 报告单项目, units: {unit: ×10⁹/L, from: 0, to: 25}, 参考说明: 参考范围约 1.8～6.3×10⁹/L, 参考下限: 1.8, 参考上限: 6.3, 就诊下限: 1.5, 急诊下限: 0.5, source: [general-medicine, kgbot-triage]}
  淋巴细胞百分比: {is: 报告单项目, units: {unit: "%", from: 1, to: 99}, 参考说明: 参考范围约 20%～50%, 参考下限: 20, 参考上限: 50, source: general-medicine}
  淋巴细胞计数: {is: 报告单项目, units: {unit: ×10⁹/L, from: 0, to: 15}, 参考说明: 参考范围约 1.1～3.2×10⁹/L, 参考下限: 1.1, 参考上限: 3.2, source: general-medicine}
  单核细胞百分比: {is: 报告单项目, units: {unit: "%", from: 0, to: 99}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  单核细胞计数: {is: 报告单项目, units: {unit: ×10⁹/L, from: 0, to: 10}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  嗜酸性粒细胞百分比: {is: 报告单项目, units: {unit: "%", from: 0, to: 99}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  嗜酸性粒细胞计数: {is: 报告单项目, units: {unit: ×10⁹/L, from: 0, to: 10}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  嗜碱性粒细胞百分比: {is: 报告单项目, units: {unit: "%", from: 0, to: 99}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  嗜碱性粒细胞计数: {is: 报告单项目, units: {unit: ×10⁹/L, from: 0, to: 10}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  血沉: {is: 报告单项目, units: {unit: mm/h, from: 0, to: 160}, 参考说明: 男性一般不超过 15，女性不超过 20 mm/h，老人可以略高, 就诊上限: 50, source: [general-medicine, kgbot-triage]}
  铁蛋白: {is: 报告单项目, units: {unit: ng/mL, from: 1, to: 5000}, 参考说明: 男性约 30～400，女性约 13～150 ng/mL，各实验室不同, source: general-medicine}
  血清铁: {is: 报告单项目, units: {unit: μmol/L, from: 1, to: 80}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  INR: {is: 报告单项目, units: {unit: 指数, from: 0.5, to: 15}, 参考说明: 没吃华法林的约 0.8～1.2；吃华法林的目标由医生定，多为 2～3, 就诊上限: 3.5, 急诊上限: 4.5, source: [general-medicine, kgbot-triage]}
  凝血酶原时间: {is: 报告单项目, units: {unit: 指数, from: 7, to: 120}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  活化部分凝血活酶时间: {is: 报告单项目, units: {unit: 指数, from: 15, to: 200}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  纤维蛋白原: {is: 报告单项目, units: {unit: g/L, from: 0.3, to: 12}, 参考说明: 参考范围约 2～4 g/L，孕期更高, source: general-medicine}
  D-二聚体: {is: 报告单项目, units: [{unit: mg/L, from: 0, to: 49}, {unit: ng/mL, from: 50, to: 50000, factor: 0.001}], 参考说明: 一般低于 0.5 mg/L，老人和孕妇可以更高；升高又有胸痛、气短或一条腿肿要马上急诊, 参考上限: 0.5, 就诊上限: 1, source: [general-medicine, kgbot-triage]}
  降钙素原: {is: 报告单项目, units: {unit: ng/mL, from: 0, to: 200}, 参考说明: 一般低于 0.05 ng/mL，0.5 以上提示较重的细菌感染, 就诊上限: 0.25, 急诊上限: 2, source: [general-medicine, kgbot-triage]}

  # Heart
  肌钙蛋白: {is: 报告单项目, units: [{unit: pg/mL, from: 0, to: 100000, bare: false}, {unit: ng/mL, from: 0, to: 0.99, factor: 1000}, {unit: ng/mL, from: 1, to: 100, factor: 1000, bare: false}], 参考说明: 各种试剂的界限不同；如果超过化验单的上限，可能有心肌损伤，要马上找医生, 就诊上限: 15, 急诊上限: 50, source: [general-medicine, kgbot-triage]}
  肌酸激酶同工酶: {is: 报告单项目, units: {unit: U/L, from: 0, to: 1000}, 参考说明: 以化验单上的参考范围为准；升高又有胸闷、胸痛要马上打 120, source: general-medicine}
  肌红蛋白: {is: 报告单项目, units: {unit: ng/mL, from: 1, to: 5000}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  BNP: {is: 报告单项目, units: {unit: pg/mL, from: 1, to: 35000}, 参考说明: 一般低于 100 pg/mL；升高又有气短、躺不平要马上就医, 参考上限: 100, 就诊上限: 100, source: [general-medicine, kgbot-triage]}
  NT-proBNP: {is: 报告单项目, units: {unit: pg/mL, from: 1, to: 70000}, 参考说明: 一般低于 125 pg/mL，年龄大、肾功能差的会更高；升高又有气短、躺不平要马上就医, 就诊上限: 300, source: [general-medicine, kgbot-triage]}

  # Hormones
  游离T3: {is: 报告单项目, units: [{unit: pmol/L, from: 0.3, to: 60}, {unit: pg/mL, from: 0.2, to: 40, factor: 1.536, bare: false}], 参考说明: 约 3.1～6.8 pmol/L，单位和范围以化验单上的参考范围为准, source: general-medicine}
  游离T4: {is: 报告单项目, units: [{unit: pmol/L, from: 3, to: 130}, {unit: ng/dL, from: 0.1, to: 10, factor: 12.87, bare: false}], 参考说明: 约 12～22 pmol/L，单位和范围以化验单上的参考范围为准, source: general-medicine}
  总T3: {is: 报告单项目, units: [{unit: nmol/L, from: 0.1, to: 15}, {unit: ng/mL, from: 0.1, to: 10, factor: 1.536, bare: false}], 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  总T4: {is: 报告单项目, units: [{unit: nmol/L, from: 20, to: 400}, {unit: μg/dL, from: 0.4, to: 30, factor: 12.87, bare: false}], 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  甲状腺过氧化物酶抗体: {is: 报告单项目, units: {unit: U/mL, from: 0, to: 5000}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  甲状腺球蛋白抗体: {is: 报告单项目, units: {unit: U/mL, from: 0, to: 5000}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  甲状腺球蛋白: {is: 报告单项目, units: {unit: ng/mL, from: 0, to: 5000}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  甲状旁腺激素: {is: 报告单项目, units: [{unit: pg/mL, from: 1, to: 4000}, {unit: pmol/L, from: 0.1, to: 400, factor: 9.43, bare: false}], 参考说明: 约 15～65 pg/mL，慢性肾病的目标由医生定, source: general-medicine}

  # Tumour markers
  癌胚抗原: {is: 肿瘤标志物, units: {unit: ng/mL, from: 0, to: 5000}, 参考说明: 一般不超过 5 ng/mL, 参考上限: 5, 就诊上限: 10, source: [general-medicine, kgbot-triage]}
  甲胎蛋白: {is: 肿瘤标志物, units: {unit: ng/mL, from: 0, to: 100000}, 参考说明: 没怀孕的一般不超过 7～20 ng/mL，以化验单上的参考范围为准, source: general-medicine}
  CA19-9: {is: 肿瘤标志物, units: {unit: U/mL, from: 0, to: 50000}, 参考说明: 一般不超过 37 U/mL, 参考上限: 37, 就诊上限: 74, source: [general-medicine, kgbot-triage]}
  CA125: {is: 肿瘤标志物, units: {unit: U/mL, from: 0, to: 50000}, 参考说明: 一般不超过 35 U/mL, 参考上限: 35, 就诊上限: 70, source: [general-medicine, kgbot-triage]}
  CA15-3: {is: 肿瘤标志物, units: {unit: U/mL, from: 0, to: 5000}, 参考说明: 一般不超过 25～31 U/mL，以化验单上的参考范围为准, source: general-medicine}
  CA72-4: {is: 肿瘤标志物, units: {unit: U/mL, from: 0, to: 5000}, 参考说明: 一般不超过 6.9 U/mL, 参考上限: 6.9, source: general-medicine}
  前列腺特异抗原: {is: 肿瘤标志物, units: {unit: ng/mL, from: 0, to: 5000}, 参考说明: 一般不超过 4 ng/mL, 参考上限: 4, 就诊上限: 10, source: [general-medicine, kgbot-triage]}

  # Urine and stool
  尿酸碱度: {is: 报告单项目, units: {unit: 指数, from: 4, to: 9.5}, 参考说明: 参考范围约 4.5～8.0, 参考下限: 4.5, 参考上限: 8, source: general-medicine}
  尿比重: {is: 报告单项目, units: {unit: 指数, from: 1, to: 1.06}, 参考说明: 参考范围约 1.003～1.030，尿糖多时会偏高, source: general-medicine}
  尿白细胞: {is: 报告单项目, units: {unit: 加号, from: 0, to: 4, bare: false}, 参考说明: 正常为阴性；增多又有尿频、尿痛或发烧要尽快就诊, 参考上限: 0, source: general-medicine}
  尿红细胞计数: {is: 报告单项目, units: [{unit: /μL, from: 0, to: 50000, bare: false}, {unit: /HP, from: 0, to: 9000, factor: 5.5, bare: false}], 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  尿白细胞计数: {is: 报告单项目, units: [{unit: /μL, from: 0, to: 50000, bare: false}, {unit: /HP, from: 0, to: 9000, factor: 5.5, bare: false}], 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  尿亚硝酸盐: {is: 报告单项目, units: {unit: 加号, from: 0, to: 4, bare: false}, 参考说明: 正常为阴性，阳性提示尿里有细菌, 参考上限: 0, source: general-medicine}
  尿胆红素: {is: 报告单项目, units: {unit: 加号, from: 0, to: 4, bare: false}, 参考说明: 正常为阴性, 参考上限: 0, source: general-medicine}
  尿胆原: {is: 报告单项目, units: {unit: μmol/L, from: 0, to: 250}, 参考说明: 以化验单上的参考范围为准, source: general-medicine}
  β2微球蛋白: {is: 报告单项目, units: {unit: mg/L, from: 0, to: 100}, 参考说明: 血和尿的范围不同，以化验单上的参考范围为准, source: general-medicine}
  便潜血: {is: 报告单项目, units: {unit: 加号, from: 0, to: 4, bare: false}, 参考说明: 正常为阴性，阳性要查消化道有没有出血, 参考上限: 0, 就诊上限: 1, source: [general-medicine, kgbot-triage]}
