# yaml-language-server: $schema=../schemas/knowledge.json
# 改规则的措辞（问答卡写在 cards.yaml 里）。amend: true 表示只改写出来的那一段，条件和其余各段照旧。
# 查一句回复出自哪条规则：kgbot ask 谢谢 --why
# 看规则的原文，并得到可以粘贴到这个文件末尾的几行：kgbot show talk.thanks
# based_on 记着内置条目现在的样子，升级后它变了，kgbot check 会提醒。每条的不一样，可以不写。
rules:
  - id: talk.thanks
    AMEND rules talk.thanks
    then:
      verdict: 不客气，祝您健康！有问题随时再来。
