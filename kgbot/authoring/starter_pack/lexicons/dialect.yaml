# yaml-language-server: $schema=../schemas/knowledge.json
# 方言和俗名。冒号左边是 kgbot 已经认识的名称，右边的方括号里是患者的叫法，用英文逗号隔开。
# 查一个名称认不认识：kgbot show 西红柿
words:
  西红柿: [洋柿子, 番柿]
