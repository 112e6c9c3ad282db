# yaml-language-server: $schema=../schemas/knowledge.json
# 停用内置的规则：每行一个 id。删掉那一行就恢复。
disable:
  rules:
    - talk.pet.signs            # 例：不单独回答“宠物是不是得了糖尿病”
