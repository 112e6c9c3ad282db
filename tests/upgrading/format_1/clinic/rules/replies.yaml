# 改过的回复。
rules:
  - id: talk.thanks
    amend: true
    then: {verdict: 不客气，城关门诊祝您健康！}
  # 足病门诊的要求
  - id: habit.daily.socks
    amend: true
    then:
      verdict: 请穿本院发的白棉袜。   # 三楼领
  - id: habit.monitor.type1
    amend: true
    then: {next_step: 本院可以借动态血糖仪。}
  - id: exercise.daily.school
    amend: true
    unless: [提到 低血糖、症状, 报告 血糖, 提到 游泳]
    then: {verdict: 上体育课请带上本院的告知卡。}
  - id: diet.not_sweet
    override: true
    title: 不甜不等于不升糖
    when: 提到 不甜话题
    overrides: food.ask.*
    then: {verdict: 不甜的也会升糖，请来营养门诊。}
    source: 本院
    examples: {fires: [不甜的水果就能多吃吧], silent: [苹果能吃吗]}
  - id: danger.ill.dehydrating
    amend: true
    then:
      first_aid: 少量多次喝水，每 2～4 小时测一次血糖，并给值班护士打电话。
