# How `kgbot suggest` walks the graph. The weights of all paths to one end add up to its log odds.
# They are coarse priorities, not measured chances.
audiences:
  clinician: {threshold: 0.5, most: 12}
  patient: {threshold: 0.5, most: 3}

routes:
  review.test: {title: 按病情、症状和用药该查的项目, from: 患者有, via: 应查, kind: test, new_only: true}
  review.question: {title: 按病情和用药该问的情况, from: 患者有, via: 应问, kind: question, new_only: true}
  review.side_effect: {title: 所用药物的常见反应, from: 患者有, via: 常见反应, kind: question, weight: 0.1, new_only: true}
  review.contraindication: {title: 所用药物的禁忌, from: 患者有, via: 禁忌, kind: question, weight: 0.2, new_only: true}
  review.danger: {title: 这个主诉先要排除的危险征象, from: 患者有, via: 先排除, kind: question, weight: 2, new_only: true}
  review.cause: {title: 这个主诉要考虑的原因, from: 患者有, via: 可能由于, kind: diagnosis, new_only: true}
  review.evidence: {title: 支持这个原因的表现, from: 患者有, via: ^表现为, kind: diagnosis, only_adds: true}
  review.drug: {title: 合并症有证据支持的药类，由医生决定, from: 患者有, via: 可考虑, kind: drug, new_only: true}

  never.contraindicated: {title: 有禁忌的药, from: 患者有, via: ^禁忌, blocks: true}
  never.together: {title: 不宜和现用药同用的药, from: 患者有, via: ^不宜同用, blocks: true}
  never.unsuited: {title: 眼下不宜考虑的项目, from: 患者有, via: 不考虑, blocks: true}

  next.about_topic: {title: 关于刚说到的事, from: 患者刚说, via: 接着问, kind: follow_up, weight: 1}
  next.about_self: {title: 关于自己的病情和用药, from: 患者有, via: 接着问, kind: follow_up}
  next.about_test: {title: 关于该查的项目, from: 患者刚说, via: [应查, 查前会问], kind: follow_up, weight: 0.2}
  next.too_late: {title: 已经有的病不再问预防, from: 患者有, via: 有了就不问, kind: follow_up, blocks: true}

facts:
  血糖高到该查酮体: {when: 血糖 >= 查酮体界值}
  刚测到低血糖: {when: 血糖 < 低血糖界值}
  滤过率已下降: {when: eGFR < 滤过率下降线}
  滤过率重度下降: {when: eGFR < 滤过率重度下降线}
  体重已达肥胖: {when: BMI >= 肥胖线}
  血糖到了筛查线:
    any: [糖化血红蛋白 >= 糖化筛查线, 血糖 >= 正常餐后上限, 血糖 是 空腹 且 血糖 >= 正常空腹上限]
    unless: [有 在治糖尿病, 有 妊娠糖尿病, 血糖 >= 餐后诊断线, 糖化血红蛋白 >= 糖化诊断线]
  血糖过了诊断线: {when: 血糖 >= 餐后诊断线}
  在治糖尿病: {when: 有 糖尿病、降糖药、并发症, unless: 有 妊娠糖尿病}
