# How people say what is in ontology/diet/beliefs.yaml.
words:
  吃得快:
    - "(狼吞虎咽|三两口就|三口两口|扒拉完|吃饭特别快|吃饭很快|吃饭快|吃饭太快)"
    - "(吃饭|一顿饭)~分钟[就](解决|吃完|搞定|完事)"
