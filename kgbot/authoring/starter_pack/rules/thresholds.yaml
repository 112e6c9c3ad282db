# yaml-language-server: $schema=../schemas/knowledge.json
# 改界值。amend: true 表示只改写出来的几项，单位等其余各项照旧。
# 列出所有界值：kgbot show      看一个界值管着哪些规则：kgbot show 暂缓水果血糖线
thresholds:
  # 例：血糖高于这个数时劝患者先不吃水果和甜食。内置的是 10，这里略微收紧。
  暂缓水果血糖线:
    amend: true
    value: 9.9
    source: 本院
