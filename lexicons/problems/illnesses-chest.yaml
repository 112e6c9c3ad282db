# How people say what is in ontology/problems/illnesses-chest.yaml.
words:
  肺部疾病: (肺病|肺部问题)
  静脉血栓: (深静脉血栓|下肢静脉血栓|腿部血栓|下肢血栓)
  肺栓塞: 肺动脉栓塞
  心律失常:
    - (心率不齐|心律不齐)
    - (预激综合征|预激综合症|传导阻滞)
  支气管炎: 气管炎
  胸腔积液: (胸水|肺积水)
  低血压: (血压低|血压偏低|血压有点低)
