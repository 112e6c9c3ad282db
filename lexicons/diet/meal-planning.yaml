# How people say what is in ontology/diet/meal-planning.yaml.
words:
  晚饭太晚:
    - "(九点|十点|9点|10点)[多|半][才](吃晚饭|吃上饭|吃上晚饭)"
    - "晚饭~(太晚|很晚|特别晚|吃得晚)"
