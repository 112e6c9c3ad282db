# Looking after the feet and teeth.
rules:
  - id: habit.daily.socks
    title: 袜子怎么选
    when: 提到 挑袜子话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 选浅色、吸汗的棉袜或羊毛袜，袜口不勒、没有硬接缝；浅色容易发现渗血、渗液。
      next_step: 每天换洗，破的别穿，脱袜子时看一遍脚。
    source: general-medicine
    examples: {fires: [袜子咋挑], silent: [能午睡吗]}

  - id: habit.daily.see_soles
    title: 看不到脚底怎么检查
    when: 提到 看脚底话题
    unless: [提到 低血糖, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 把镜子放在地上照，或用手机拍下来放大看，也可以请家人每天帮着看。
      next_step: 脚底、脚跟和趾缝都要看，有破口、水泡或红肿就尽快就医。
    source: general-medicine
    examples: {fires: [弯不下腰，看不到脚底咋办], silent: [能午睡吗]}

  - id: habit.daily.beach
    title: 去海边
    when: 提到 沙滩话题
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 在沙滩和水里都别光脚，热沙和贝壳会烫伤、划伤脚，回来仔细看一遍。
      next_step: 多喝水、防晒，随身带糖；胰岛素和试纸别暴晒。
    source: general-medicine
    examples: {fires: [去沙滩玩注意啥], silent: [能午睡吗]}

  - id: habit.daily.dentist
    title: 多久看一次牙
    when: 提到 看牙频率
    unless: [提到 低血糖、症状, 报告 血糖, 问到 药物]
    fallback: general
    act: Advice
    then:
      verdict: 每半年到一年看一次牙、洗一次牙：血糖高容易得牙周炎，牙周炎又让血糖难控制。
      next_step: 每天用软毛牙刷刷两次，再用牙线。
    source: general-medicine
    examples: {fires: [牙多久查一次], silent: [能午睡吗]}
