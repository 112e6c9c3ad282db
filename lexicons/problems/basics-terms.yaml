# How people say what is in ontology/problems/basics-terms.yaml.
words:
  肾糖阈:
    - "肾糖阈"
