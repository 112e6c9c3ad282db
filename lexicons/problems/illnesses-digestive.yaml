# How people say what is in ontology/problems/illnesses-digestive.yaml.
words:
  胃肠疾病: (肠胃疾病|胃肠道疾病|肠道疾病|肠胃病)
  胃石: 胃结石
  疝气: 腹股沟疝
  阑尾炎: 盲肠炎
  腹水: 腹腔积液
  肠息肉: (结肠息肉|直肠息肉)
  胃出血:
    - 胃部出血
    - (上消化道出血|消化道出血)
  胃炎: (慢性胃炎|浅表性胃炎)
