# Danger words that tell of no patient.
vetoes:
  不是在问症状:
    when: 提到 说东西失灵、惊呼一声
    unless: 有 症状 或 怀疑 症状
    forbids: symptom.*

conversations:
  说软件抽风:
    turns: [{patient: 这软件又抽风了吧, fires: talk.complaint, never: 侧躺}]
  嫌回答说不清楚:
    turns: [{patient: 你咋说话都说不清楚, fires: talk.complaint, urgency: routine}]
  惊呼之后说食物:
    turns: [{patient: 晕倒，原来玉米也升糖, urgency: routine, never: "120"}]
  惊呼的字眼也可能是真的:
    turns: [{patient: 我吐了，血糖22，玉米也升糖啊, urgency: emergency}]
