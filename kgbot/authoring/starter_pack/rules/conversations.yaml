# yaml-language-server: $schema=../schemas/knowledge.json
# 对话测试：把您在意的对话写在这里，以后每次 kgbot test 都会替您核对每一句回复。
# says：回复里要有的话。never：不能有的话。urgency：紧急程度。fires：要用上的规则。
conversations:
  问完吃的再报低血糖:
    turns:
      - patient: 黄瓜能吃吗
        says: 黄瓜
      - patient: 刚测血糖3.2
        urgency: act_now
        fires: danger.hypo.treat
