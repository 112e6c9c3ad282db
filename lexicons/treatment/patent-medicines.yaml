# How people say what is in ontology/treatment/patent-medicines.yaml.
words:
  含片: 润喉片
  糖衣片: (糖衣|糖衣药|糖衣药片)
  清火药: (下火药|去火药|降火药)
  安宫牛黄丸: (安宫丸)
  外贴膏药: (止痛膏|止痛贴|贴膏药)
  外用抗真菌药: (脚气膏)
  黄连素: (小檗碱|盐酸小檗碱)
