# yaml-language-server: $schema=../schemas/knowledge.json
# 加一条规则。要再加一条，就把这个文件复制一份，改掉话题的名称、说法、id 和内容。

# 第一步：给要回答的事起个名称。kgbot 已经认识的事（用 kgbot show 查）不用再起。
concepts:
  糖尿病课堂: {is: 话题}

# 第二步：患者会怎么说到它。
words:
  糖尿病课堂: [糖尿病课堂, 教育课, 健康讲座]

# 第三步：什么时候说什么。
rules:
  - id: my.class                # 不能重复；以 my. 开头就不会和内置的撞名
    title: 想参加糖尿病课堂
    when: 提到 糖尿病课堂       # 词与词之间有一个空格
    # overrides: 内置规则的id   # 内置规则也回答了，而您只想说自己这条时，写上它
    then:
      verdict: 有没有糖尿病课堂、怎么报名，请问问门诊的护士。
    source: 本院
    examples:
      fires:                    # 这些话应该用上这条规则
        - 糖尿病教育课怎么报名
      silent:                   # 这些话不该用上
        - 空腹血糖7.8高吗
