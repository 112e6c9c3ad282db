# The words by which a spreadsheet is read. Each is a regular expression, matched against a cell in
# lower case and simplified characters, with _ as a space. A list is a set of alternatives.

# What is kept beside readings, and must not be taken for them: 早餐前胰岛素, 平均血糖.
other_measure:
  - 胰岛素|剂量|用量|药|基础率|追加|注射|碳水|饮食|食物|主食|热量|运动量|步数|血压|收缩压|舒张压|高压|低压
  - 心率|脉搏|体重|体温|身高|腰围|血氧|血脂|胆固醇|甘油|肌酐|酮|(?<!糖)尿|糖化|c肽|钾|钠|钙|乳酸
  - insulin|dose|bolus|bwz|wizard|basal|carb|food|calor|steps|pressure|systolic|diastolic|pulse|heart|weight
  - temperature|ketone|urine|uric|cholesterol|a1c|\bbp\b
other_heading:
  - 目标|参考|上限|下限|范围|阈值|平均|均值|最高|最低|最大|最小|差值|波动|升幅|变化|速率|趋势|系数|标准差|达标
  - 次数|序号|编号|记录[人者]|原始|质控|报警|警报|提醒|上传|同步|导出|打印|出生|生日|时长|等级|评价|评估|是否|(血糖仪|品牌|%)$
  - target|limit|range|threshold|average|rate of|trend|change|delta|duration
  - upload|export|birth|control|alert|alarm|status|flag|\b(avg|mean|min|max|sd|id|index|raw)\b
# A reminder in a heading, as in 空腹（目标 4.4-7）.
reminder: '[(\[](目标|参考|正常|target|goal)\D*\d.*?[)\]]'
# Labels of rows that are not the patient's blood.
control: 质控|control
agreed: 是|质控|y|yes|true|1|x|√|✓|✔
glucose: 血糖|葡萄糖|指血|glucose|glyc[ae]+mi|sugar|\b([a-z]{0,2}bgl?|glu|[fp]p?g|2h ?pg)\b
# Headings of columns that say something about a reading, whole or at their end.
roles:
  control: ^(是否)?质控(液|测试)?$|^control( test| solution)?$
  zone: ^(时区|time ?zone)$
  unit: (单位|\bunits?|\buom)$
  person: ^(患者|病人|用户)?(姓名|名字)$|^(患者|病人|成员|家庭成员|家人|人员|谁的?|测量[人者]|测量对象|patient|patient name)$
  note: (备注|注释|说明|笔记|\bnotes?|\bcomments?|\bremarks?|\bmemo)$
  item: (项目|项目名称|指标|^test|^item|^measure|^analyte)$
  label:
    - (时段|时间段|时点|时间点|时机|节点|餐次|餐别|餐段|状态|类型|类别|标记|标签|场景|来源|方式|餐前.?餐?后)$
    - \b(meal|type|subtype|tags?|period|slot|context|marker|mark|timing|time of day|source|event|category)$
  date: 日期|月.?日|\b((start)?date|day)\b
  time: 时间|时刻|钟点|\btime(stamp)?\b
  year: ^(年|年份|year)$
  month: ^(月|月份|month)$
  day: ^(日|号)$
# Words that may stand in the heading of a column of readings without changing what it is.
result: 测量值|检测值|测试值|监测值|数值|结果|读数|值|\b(value|result|reading|level)s?\b
filler: 今[天日]?|测量|检测|单位|半?小时|分钟|[餐饭点时]|\b(meals?|hours?|hrs?|h)\b|\W|\d
title: 记录|日记|日志|报告|表|[:：]|\b(log|logbook|diary|report|data)\b
# What stands around a title's subject, as in 3月空腹血糖记录 or 妈妈的血糖.
around_subject: '[\d一二三四五六七八九十]*[年月]|的|每[日天]|血糖|监测|记录|日记|表|glucose|log'
# Rows that sum up others.
summary: 平均|均值|合计|总计|小计|最高|最低|最大|最小|目标|参考|标准差|达标率|次数|\b(average|avg|mean|total|min|max|minimum|maximum|target)\b
# A title whose date is not that of the readings.
aside: 导出|打印|生成|制表|出生|生日|确诊|诊断|患病|病史|复查|复诊|指南|版|generated|export|print|birth|born|dob
blank: ^([-—–_/\\.×x*]*|无|未测|没测|漏测|忘测|忘了|n/?a|null|none|nan)$
sensor: 动态|历史|扫描|传感器|探头|historic|scan|sensor|\b(cgms?|egv|sgv?)\b
scan: 扫描|scan  # a glance at a sensor, between the readings of its series
coded: \bsgv\b|^$  # as Nightscout heads a series, in which a small number is an error's code
meter: 指血|指尖|血糖仪|试纸|校准|strip|meter|finger|calibration|\b(c|s?m)bg\b
# Headings whose readings are not of their row's day.
next_day: 次日|第二天|next day
day_before: 昨[天日]?
untimed: 钟点是估计的  # as kgbot's own export marks a customary hour

units:
  mmol/L: mmol(\W{0,3}l\b)?|毫摩尔?([/每]升)?
  mg/dL: mg\W{0,3}dl|毫克[/每]分升

# Words for a value beyond the device's range, by their name among the pack's `values`. Sensors
# give up sooner than meters, so from a sensor they mean only what is stated here, in mmol/L.
beyond:
  LO: {words: 'lo|low|l0|过低', sensor: 2.2}
  HI: {words: 'hi|high|h1|过高', sensor: 22.2}

# Where a row has no time of day, its meal gives a customary hour, so that a day stays in order.
meals:
  - {words: '早[餐饭上晨]?|晨|breakfast|morning', hour: 7, before: 空腹}
  - {words: '上午', hour: 9}
  - {words: '下午|afternoon', hour: 15}
  - {words: '中午|[午中][餐饭]?|lunch|\bnoon', hour: 12}
  - {words: '晚[餐饭上]?|dinner|supper|evening', hour: 18}
# The first that matches gives the pack's tag, and the hour: `later` than the meal, or else `hour`.
moments:
  - {words: '空腹|[早晨]空腹?|晨起|起床后?|fasting|waking|\bf[bp]g\b', tag: 空腹, hour: 7}
  - {words: '睡觉?前|临睡前?|(before )?(bed ?time|bed|sleep)', tag: 睡前, hour: 22}
  - {words: '凌晨(\d[点时])?|夜[间里]|[半午]夜|(over|mid)?night|dawn|\b[23] ?am\b', tag: 夜间, hour: 3}
  - {words: '随机|其[他它]|运动[前后]|加餐[前后]?|random|other', tag: 随机, hour: 12}
  - {words: '刚吃完', tag: 刚吃完, hour: 12.5, later: 0.5}
  - {words: '[后餐早午中晚]\W*[1一]个?(小时|h)|\b1 ?h\w* (after|post)|(after|post)\D*\b1 ?h', tag: 餐后1小时, hour: 13, later: 1}
  - {words: '[后餐早午中晚]\W*[2二两]个?(小时|h)|[早午中晚]2$|\b2 ?h\w* (after|post)|(after|post)\D*\b2 ?h|2h ?pg', tag: 餐后2小时, hour: 14, later: 2}
  - {words: '[后餐早午中晚]\W*[3三]个?(小时|h)|\b3 ?h\w* (after|post)|(after|post)\D*\b3 ?h', tag: 餐后3小时, hour: 15, later: 3}
  - {words: '(?<![^餐饭早午中晚 (])后|after(?!noon)|\bpost(\W?prandial)?|\bpp?[bp]g\b', tag: 餐后, hour: 14, later: 2}
  - {words: '(?<![^餐饭早午中晚 (])前|before|\bpre(\W?prandial|\b|(?=meal|breakfast|lunch|dinner))', tag: 餐前, hour: 12, later: 0}

# A row that kgbot exported gives its tag as it is, before its origin.
exported_tag: '^\S+(?= (对话|手填|导入|动态监测))'

morning: 凌晨|清晨|早上|早晨|上午|(?<![a-z])a\.?m\.?(?![a-z])
afternoon: 下午|傍晚|(?<![a-z])p\.?m\.?(?![a-z])
midday: 中午
night: 晚上|晚间|夜里|夜间|半夜
weekday: (星期|周|礼拜)[一二三四五六日天]|\b(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b
months: [jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec]
# A heading or title that states the order of a date's parts.
orders:
  ymd: yy\W?mm\W?dd|年\W?月\W?日
  dmy: (?<!y\W)dd\W?mm|日\W月
  mdy: (?<!y\W)mm\W?dd|(?<!年\W)月\W日
