# yaml-language-server: $schema=schemas/pack.json
# 本机构的知识包。它叠在内置的糖尿病知识包上面：只写要改的，其余照旧，升级 kgbot 也不会丢。
# 以 # 开头的行是说明，不起作用。缩进用空格；冒号用英文冒号，后面加一个空格。
#
#   加、改问答  rules/cards.yaml            改规则的措辞  rules/replies.yaml
#   加本地菜    ontology/dishes.csv         改界值        rules/thresholds.yaml
#   加方言叫法  lexicons/dialect.yaml       停用一条      rules/switched-off.yaml
#   本院电话    rules/contact.yaml
#
# 每个文件里都有一个例子；会改变给患者的建议的，行首加了 #，不起作用。
# 改完以后运行 kgbot check、kgbot test、kgbot diff。
format: 2
name: NAME
extends: diabetes

# 让内置的危险例句变得不那么紧急的改动不会生效。确是有意的，就去掉下面两行的 #，写上例句和理由。
# waive:
#   例句原文: 理由
