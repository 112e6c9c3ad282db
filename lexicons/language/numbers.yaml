# Numerals, and the units that every health pack needs.
numerals:
  中文:
    digits: {零: 0, 〇: 0, 一: 1, 幺: 1, 二: 2, 两: 2, 俩: 2, 三: 3, 仨: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9}
    powers: {十: 10, 百: 100, 千: 1000}
    point: 点
    coin: 块
    half: 半
    several: 几
    more: [多, 来, 出头]
    through: [到, 至, "-", "~", "—", "–", _, 一]
    counter: 个

# A unit with a base is converted to it. Counting words are units too, so that 3次 is no reading.
units:
  小时: {words: [钟头, h, 小時]}
  分钟: {base: 小时, factor: 0.0166667, words: [min, 分]}
  刻钟: {base: 小时, factor: 0.25}
  天: {base: 小时, factor: 24, words: [个晚上, 宿, 夜]}
  周: {base: 小时, factor: 168, words: [星期, 礼拜, w]}
  月: {base: 小时, factor: 730}
  年: {base: 小时, factor: 8760}
  岁: {words: [周岁]}
  kg: {words: [公斤, 千克]}
  斤: {base: kg, factor: 0.5}
  两: {base: kg, factor: 0.05}
  克: {base: kg, factor: 0.001, words: [g]}
  cm: {words: [厘米, 公分]}
  米: {base: cm, factor: 100, decimal: true, words: [m]}
  公里: {words: [km, 千米, 里, 步, 圈, 层, 楼]}
  毫克: {words: [mg, 微克, ug, μg]}
  毫升: {words: [ml, cc]}
  单位: {words: [u, iu, 格]}
  片: {words: [粒, 颗, 丸]}
  个: {words: [个点]}
  份: {words: [碗, 杯, 根, 块, 勺, 口, 瓶, 盒, 支, 袋, 包, 只, 盘, 把, 张, 条, 罐, 瓣, 串, 板, 种, 样]}
  次: {words: [回, 趟, 遍, 顿, 针, 下]}
  序号: {words: [号, 期, 级, 型, 日, 月份, 元, 块钱, 万, 倍, 点钟, 胎]}
  千卡: {words: [大卡, 卡, kcal]}
  千焦: {base: 千卡, factor: 0.239006, words: [kj, 千焦耳]}
  度: {words: [°c, °, 摄氏度], decimal: true}
  "%": {}
  加号: {words: [+, 个+, 加]}
  mmol/L: {words: [mmol, 毫摩尔, 毫摩]}
  mg/dL: {words: [毫克每分升, 毫克/分升]}
  μmol/L: {words: [umol/l, umol, 微摩尔]}
  mmol/mol: {}
  mmHg: {words: [毫米汞柱]}
  mg/g: {}
  mg/L: {}
  mg/mmol: {}
  g/L: {}
  ng/mL: {}
  nmol/L: {}
  pmol/L: {}
  U/L: {}
  mL/min: {}

values:
  阴性: {from: 0, to: 0, unit: 加号, words: [阴性, (-)]}
  弱阳性: {from: 0.5, to: 0.5, unit: 加号, words: [弱阳性, +-, ±]}
  阳性: {from: 1, to: 4, unit: 加号, words: [阳性]}
  廿: {from: 20, to: 29.9, unit: mmol/L, words: [廿几, 廿一, 廿二, 廿三, 廿四, 廿五, 廿六, 廿七, 廿八, 廿九]}
  强阳性: {from: 3, to: 4, unit: 加号, words: [强阳性, 强阳]}
  一个加号: {from: 1, to: 1, unit: 加号, words: [+]}
  两个加号: {from: 2, to: 2, unit: 加号, words: [++]}
  三个加号: {from: 3, to: 3, unit: 加号, words: [+++]}
  四个加号: {from: 4, to: 4, unit: 加号, words: [++++]}

ignore:
  不是数: (千万|三餐|两餐|3餐|2餐|十分感谢|十分重要|十分明显)

cues:
  变化量:
    effect: difference
    words:
      - (高|低|升|降|涨|掉|差|瘦|胖|减|加|增|轻|重|多|少|升高|降低|上升|下降|增加|减少|相差|长)了
      - (相差|差值|幅度|波动|高出|误差|偏差|涨幅|差个|只差|减掉|减重|瘦身|每天减|想减|要减)
  以上:
    effect: above
    words: (高于|大于|超过|超出|不低于|没下过|下不了|没低过|不下|≥)
  以下:
    effect: below
    words: (低于|小于|不到|不足|没到|不超过|没超过|≤)
  往上: {effect: above, reach: previous, words: (以上|往上|朝上)}
  往下: {effect: below, reach: previous, words: (以下|以内|往下)}
  钟点在后:
    effect: clock
    words: (凌晨|半夜|夜里|夜间|早上|早晨|清晨|今早|上午|中午|下午|傍晚|晚上|昨晚|今晚|昨天|明天|每天|明早|熬到|睡到|等到|忙到|玩到|刷到|聊到|学到|干到|班到|手机到|电视到|游戏到|麻将到|追剧到|躺到|醒到)
  钟点在前:
    effect: clock
    reach: previous
    words:
      - (钟|分|起|起床|起来|睡|就睡|才睡|睡觉|醒|就醒|吃|才吃|就吃|喝|测|量|打|去|到家|出门|开始|以后|之后|以前|之前|后|前|的时候|那会|老饿|上班|下班|空腹|血糖|加餐)

