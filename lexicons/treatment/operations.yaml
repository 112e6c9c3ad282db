# How people say what is in ontology/treatment/operations.yaml.
words:
  手术: (开刀|动刀|切除术|置换术|根治术|微创手术|外科手术)
  内镜检查:
    - (胃镜|肠镜)
