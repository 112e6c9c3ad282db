# Fever, vomiting and diarrhoea in someone with diabetes.
concepts:
  咯血: {is: 症状}
  腹痛穿背: {is: 腹痛, named: false}
  黄疸: {is: 症状}
  吐泻不止: {is: 弱征象}
  大便被染色: {is: 情形, assumed_absent: true, lasts: 3天}
  确是出血: {is: 情形, lasts: 3天}
  几乎没吃喝: {is: 情形, lasts: 2天}
  进不了水: {is: 症状}
  少尿: {is: 症状}
  高热: {is: 发热}
  寒战: {is: 症状}
  消化道出血: {is: 症状}
  # An amount shows that 累得吐血 is no figure of speech.
  真吐了血: {is: 确是出血}
