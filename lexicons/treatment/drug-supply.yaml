# How people say what is in ontology/treatment/drug-supply.yaml.
words:
  药物过期: [(<药物>|药)~过期, "过期[的|了的](<药物>|药)"]
