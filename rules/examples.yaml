# The questions that the chat page offers, separated by spaces. A tap says one in the patient's
# name, and what a patient says is remembered: so none may hold a reading, a drug or an illness.
messages:
  example_questions: >-
    空腹血糖多少算达标？
    能吃西瓜吗？
    低血糖有哪些表现？
    饭后多久运动比较好？
    糖化血红蛋白多久查一次？
    平时怎么保护脚？
  example_cases: 帮我看化验单 帮我核对药单 帮我看一周血糖 算算一顿饭的碳水 给我排一天食谱 我控制得怎么样
