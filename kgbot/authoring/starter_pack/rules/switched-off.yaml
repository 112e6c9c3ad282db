# yaml-language-server: $schema=../schemas/knowledge.json
# 停用内置的问答卡或规则：每行一个 id，行首不要 #。删掉那一行就恢复。
disable:
  rules:
#    - care.outside.chores       # 例：对和健康无关的事，不用专门的一句话回绝
