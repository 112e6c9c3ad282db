# yaml-language-server: $schema=../schemas/knowledge.json
# 改界值。amend: true 表示只改写出来的几项，单位等其余各项照旧。
# 列出所有界值：kgbot show      看一个界值管着哪些规则：kgbot show 低血糖界值
# 照下面的样子写在末尾，行首不要 #。
thresholds:
#  # 例：体质指数达到这个数，就提醒运动时保护膝盖。内置的是 28，这里提早一点。
#  护膝体质指数:
#    amend: true
#    value: 27
#    source: 本院
