# yaml-language-server: $schema=../schemas/knowledge.json
# 改界值。amend: true 表示只改写出来的几项，单位等其余各项照旧。
# 列出所有界值：kgbot show      看一个界值管着哪些规则：kgbot show 低血糖界值
# based_on 记着内置条目现在的样子，升级后它变了，kgbot check 会提醒。每条的不一样，可以不写。
thresholds:
  # 例：体质指数达到这个数，就提醒运动时保护膝盖。内置的是 28，这里提早一点。
  护膝体质指数:
    AMEND thresholds 护膝体质指数
    value: 27
    source: 本院
