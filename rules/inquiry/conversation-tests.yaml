# Whole inquiries, with what is expected of each reply.
conversations:
  追问头晕到小结:
    turns:
      - {patient: 最近老是头晕, status: answered, says: [测血糖, 嘴歪]}
      - {patient: 好像没有, status: asked, says: 手抖}
      - {patient: 没注意, status: asked}
      - {patient: 别问了, urgency: see_doctor, says: [先排除, 不是诊断, 还没能排除]}
  追问时答出危险征象:
    turns:
      - {patient: 我爸脚麻, says: 说话不清}
      - {patient: 他说没有, says: 破口}
      - {patient: 有个小口子, urgency: act_now, fires: danger.foot.wound}
  追问时换了话题:
    turns:
      - {patient: 总口渴, says: 呕吐}
      - {patient: 苹果能吃吗, status: answered, says: 苹果, never: 有没有}
