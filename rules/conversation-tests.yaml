# Whole conversations, with what is expected of each reply.
conversations:
  低血糖补糖后没有回升:
    turns:
      - {patient: 我在打胰岛素, urgency: routine}
      - {patient: 刚测血糖3.1, urgency: act_now, fires: danger.hypo.treat, says: 15 克}
      - {patient: 喝了果汁，现在3.4, minutes_later: 15, urgency: act_now, says: 葡萄糖}
  低血糖纠正以后可以问别的:
    turns:
      - {patient: 血糖3.4, urgency: act_now}
      - {patient: 现在6.5了, minutes_later: 20, silent: danger.hypo.treat}
      - {patient: 苹果能吃吗, minutes_later: 300, urgency: routine, says: 苹果}
  记得阿卡波糖:
    turns:
      - {patient: 我在吃拜唐苹, urgency: routine}
      - {patient: 西瓜能吃吗, urgency: routine, says: 西瓜}
      - {patient: 血糖3.4, minutes_later: 180, urgency: act_now, fires: danger.hypo.acarbose}
  岔开话题不能解除胸痛:
    turns:
      - {patient: 胸口压着疼，一直出冷汗, urgency: emergency, says: "120"}
      - {patient: 那我先睡了, minutes_later: 5, urgency: emergency, says: "120"}
      - {patient: 能吃香蕉吗, minutes_later: 5, urgency: emergency, silent: food.ask.may_i}
  家人叫不醒就不再喂糖:
    turns:
      - {patient: 我妈血糖2.9, urgency: act_now, fires: danger.hypo.treat}
      - {patient: 她现在叫不醒了, minutes_later: 10, urgency: emergency, silent: danger.hypo.treat}
  看错的读数可以更正:
    turns:
      - {patient: 空腹6.2, urgency: routine}
      - {patient: 看错了 是2.6, urgency: act_now, fires: danger.hypo.treat}
  追问时点再下结论:
    turns:
      - {patient: 二型糖尿病，血糖8.6高吗, says: 空腹还是饭后}
      - {patient: 空腹的, status: answered, says: 偏高, never: 还是饭后}
  接着问下一样食物:
    turns:
      - {patient: 我有痛风, urgency: routine}
      - {patient: 猪肝能吃吗, says: 嘌呤}
      - {patient: 那黄瓜呢, says: 黄瓜, never: 猪肝}
  怀孕以后按孕期的目标:
    turns:
      - {patient: 我怀孕28周了, urgency: routine}
      - {patient: 空腹血糖5.9, says: 孕期}
  高血糖加上呕吐:
    turns:
      - {patient: 血糖18, urgency: act_now}
      - {patient: 刚才吐了两次, minutes_later: 30, urgency: emergency}
  被质疑时给出依据:
    turns:
      - {patient: 糖尿病能吃水果吗}
      - {patient: 邻居说不能吃 你有依据吗, says: 食养指南}
  更正体重的单位和测量的时点:
    turns:
      - {patient: 身高180 体重95 胖吗}
      - {patient: 95是公斤 不是斤, says: "29.3"}
      - {patient: 空腹血糖9.5}
      - {patient: 是饭后的 不是空腹, says: 餐后 9.5}
