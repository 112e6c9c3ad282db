# Once a low has been treated: what to eat, when it may return, what may be done, and why it came.
thresholds:
  低血糖会再来的时限: {value: 24, unit: 小时, source: [older-adults-2022#十二 低血糖, kgbot-triage]}
  两次低血糖的间隔: {value: 1.5, unit: 小时, source: kgbot-triage}
  低血糖后反应恢复的时间: {value: 0.75, unit: 小时, source: dvla-2019}
  低血糖会反跳的时限: {value: 12, unit: 小时, source: general-medicine}
  药物易蓄积的eGFR: {value: 60, unit: mL/min, source: general-medicine}

facts:
  近来的低值:
    for: {读数: 有过的 血糖}
    when: [读数 < 低血糖界值, 读数.几小时前 < 近期低血糖的时限]
    unless: 读数 是 动态值 且 有 动态误报过 且 并非 有 测到低血糖
  一天内的低值:
    each: {读数: 近来的低值}
    when: 读数.几小时前 < 低血糖会再来的时限
  这阵的低值:
    each: {读数: 近来的低值}
    when: 读数.几小时前 < 读数有效时间
  刚报的低值:
    for: {读数: 报告的 血糖}
    when: 读数 属于 近来的低值
  刚报的不低的值:
    for: {读数: 报告的 血糖}
    when: [读数 >= 低血糖界值, 读数.几小时前 < 1]
    rank: 读数.次序
  今天低过:
    any: [有 一天内的低值、刚低过、早些时候低过、凭症状补过糖, 停了 低血糖]
  凭症状补过糖:
    for: {补: 有过的 已补糖、吃了甜食, 征: 有过的 心慌、发抖、冷汗}
    when: [有 在用易致低血糖的药, 征.几小时前 < 低血糖会再来的时限, 补.第几句 >= 征.第几句, 征.几小时前 - 补.几小时前 < 1]
  低后看过医生:
    for: {诊: 有的 因低就医过}
    when: 诊.次序 > 一天内的低值.次序.最高
    unless: 有 眼下低血糖
  医生处理过的旧事:
    for: {救: 有的 医生给过糖}
    when: 救.几小时前 >= 低血糖会反跳的时限 / 2
  # A low colours the answers of the next two days.
  低血糖的余波:
    any: [有 近来的低值、今天低过、靠别人救过]
    unless: 有 眼下低血糖 或 没有 糖尿病
  险些低的值:
    for: {读数: 有过的 血糖}
    when: [读数 >= 低血糖界值, 读数 < 排除低血糖的界值, 读数.几小时前 < 低血糖会再来的时限, 读数.来历 = "已被取代"]
  刚防住一次低:
    for: {读数: 报告的 血糖}
    when: [读数 >= 指尖血排除低血糖的界值, 读数 <= 要考虑纠正的血糖, 险些低的值.几小时前.最低 < 1, 有 说补过糖、吃了甜食、已补糖、血糖急降]
  回升的值:
    for: {读数: 有过的 血糖}
    when: [读数 >= 低血糖界值, 已知 读数.之前的低值, 读数.几小时前 <= 一天内的低值.几小时前.最低, 读数.次序 > 一天内的低值.次序.最高]
  回升已久:
    when: 回升的值.几小时前.最高 >= 低血糖后反应恢复的时间
  # Not the test that showed the recovery, but a later one.
  低后的又一个读数:
    for: {读数: 报告的 血糖}
    when: [读数 属于 回升的值, 未知 读数.重提, 未知 读数.成串, 有 回升已久 或 这阵的低值.个数 = 0]
    unless: 这次报的血糖.个数 >= 3 或 这次报的血糖.最低 < 低血糖界值 且 未知 刚报的低值.第一个.重提
  低后在看血糖:
    when: 有 低血糖的余波
    any: [有 低后的又一个读数, 提到 问反跳 且 血糖 属于 回升的值 且 血糖 > 空腹上限 且 新报的血糖.个数 = 0,
      提到 睡前、要睡了 且 有 新报的血糖、今天低过 至少 2 项 且 血糖 >= 低血糖界值 且 血糖 <= 要考虑纠正的血糖 且 这阵的低值.个数 = 0]
    unless:
      - 有 有具体场合 或 血糖 >= 高血糖急诊界值 或 正在 发热、呕吐 或 报告 血酮
      - 有 按1型对待、怀孕 且 一天内的低值.几小时前.最低 > 低血糖会反跳的时限
  在用的磺脲:
    for: {药: 在用的 磺脲类}
    when: 未知 药.更具体的药
  问到的餐时针:
    for: {药: 提到的 餐时胰岛素、预混胰岛素}
  近来低过:
    any: [有 近来的低值、刚低过、靠别人救过, 有 说过的低血糖 且 提到 某一顿、刚起的事]
  说过的低血糖:
    for: {发作: 有过的 低血糖}
    when: [发作.几小时前 < 近期低血糖的时限, 发作.几小时前 > 1 或 停了 低血糖]
    unless: 有 低血糖 且 并非 正在 低血糖 或 提到 读数持续
  低血糖已过去:
    any:
      - 有 这阵的低值 且 (血糖 >= 低血糖界值 或 停了 血糖)
      - 停了 低血糖
      - 有 刚低过 且 血糖 >= 低血糖界值
      - 有 已补糖 且 正在 低血糖 且 血糖 >= 低血糖界值
      - 有 已补糖 且 停了 心慌、发抖、出汗
      - 正在 低血糖 且 有 测到血糖没低于界值 且 提到 说了补糖以后、问低后怎么办
    unless: 有 眼下低血糖
  低血糖前后:
    any: [有 低血糖已过去、眼下低血糖、这阵的低值]
  会再低的药:
    for: {药: 在用的 磺脲类、基础胰岛素、预混胰岛素}
    when: 药 不属于 磺脲类 或 未知 药.更具体的药
    unless: 药.名称 = "基础胰岛素" 且 有 用着泵
    source: [older-adults-2022#十二 低血糖, general-medicine]
  会致低的药:
    for: {药: 在用的 易致低血糖药}
    when: [药.名称 != "胰岛素泵", 药.名称 != "基础胰岛素"]
  磺脲类刚致低:
    when: [在用 磺脲类, 有 低血糖前后 或 一天内的低值.几小时前.最低 < 低血糖会反跳的时限]
    unless: 有 低后看过医生
  做过的运动:
    for: {运动: 有的 运动过}
  这次的诱因:
    each: {因: 低血糖的诱因.各种}
    when: 已知 因.诱因
  之前的低值:
    of: 读数
    each: {低: 一天内的低值}
    when: [低.次序 < 读数.次序, 读数.几小时前 < 低血糖会再来的时限]
  # Two lows with a recovery between them: measured, told, or shown by the hours.
  低过回升又低:
    for: {回升: 有过的 血糖, 后: 有过的 血糖}
    when: [回升 >= 低血糖界值, 后 < 低血糖界值, 后.几小时前 < 读数有效时间, 后.次序 > 回升.次序, 已知 回升.之前的低值]
  说了先低后又低:
    for: {先: 有的 早些时候低过, 后: 有的 又一次低}
    when: 后.次序 > 先.次序
  一天里再次低血糖:
    when: 有 这阵的低值、刚低过
    any:
      - 有 低过回升又低
      - 一天内的低值.几小时前.最高 - 一天内的低值.几小时前.最低 >= 两次低血糖的间隔
      - 有 又一次低 且 (一天内的低值.个数 >= 2 或 停了 低血糖 且 有 一天内的低值)
      - 有 低了又低、说了先低后又低
    source: kgbot-triage

tables:
  诱因和防法:
    for: 因
    gives: [诱因, 下次怎么防]
    source: [cds-2024#第十七章 危险因素, general-medicine]
    rows:
      - when: [因 是 诱因是误餐, 有 没按时吃饭、吃少了、吃不下]
        then: ['"没吃饭或吃得少、吃得晚"', '"用了药就按时吃主食，吃不上先垫点饼干"']
      - when: [因 是 诱因是活动, 有 今天运动过 或 提到 运动项目]
        then: ['"运动或活动比平时多"', '"运动前先测血糖、加餐，不空腹运动，当晚睡前再测"']
      - when: [因 是 诱因是酒, 有 喝过酒 或 提到 酒 且 并非 提到 问能否喝酒]
        then: ['"喝酒让肝脏十几个小时放不出糖"', '"最好不喝酒，更不能空腹喝"']
      - when: [因 是 诱因是吐泻, 刚有过 呕吐、腹泻]
        then: ['"呕吐、腹泻，吃的没吸收"', '"生病吃不下时勤测血糖，问医生药怎么用"']
      - when: [因 是 诱因是药量, 有 药加过量、上一针还在起效]
        then: ['"最近加过药或补过针"', '"别自己加量或连着补针，请医生核对药量"']
      - when: [因 是 诱因是热水, 有 洗过热水澡, 有 用着胰岛素]
        then: ['"热水让胰岛素吸收变快"', '"打完针别马上洗热水澡"']
      - when: [因 是 诱因是合用, 在用 胰岛素, 在用 促泌剂]
        then: ['"胰岛素和促泌药一起用，作用叠加"', '"请医生看两种药要不要同用"']
      - when: [因 是 诱因是肝肾, 有 肾病、肝病 或 eGFR < 药物易蓄积的eGFR]
        then: ['"肾或肝功能不好，药排得慢"', '"请医生按肝肾功能核对用药"']
  低血糖后该不该细说原因:
    gives: 在问原因
    source: kgbot
    rows: [{when: 提到 问为什么低, then: '"是"'}]
  刚复测的血糖:
    gives: 回升到
    source: kgbot
    rows:
      - {when: 此刻血糖 >= 低血糖界值, then: 此刻血糖}
      - {when: [提到 说是眼下, 有 刚报的不低的值], then: 刚报的不低的值.第一个}
  # A follow-up gets only the part that it asks about.
  低血糖后说哪些:
    gives: 低后要说
    source: kgbot
    rows:
      - {when: [提到 问要不要就医、问低得要不要紧、联系不上医生, 新报的血糖.个数 = 0], then: '"医生"'}
      - {when: [提到 问夜里测不测, 新报的血糖.个数 = 0], then: '"再低"'}
      - {when: 提到 问低后怎么办、问要不要吃、说是眼下、说缓过来了、已补糖, then: '"全部"'}
      - {when: 刚看过 != "danger.low.recovered" 或 未知 刚看过, then: '"全部"'}
      - {when: 提到 问为什么低, then: '"原因"'}
      - {when: 提到 问会不会再低, then: '"再低"'}
      - {then: '"全部"'}
  药的叫法:
    for: 药
    gives: 熟悉的药名
    source: kgbot
    rows: [{when: 药 属于 预混胰岛素, then: 药.原话}, {then: 药.称呼}]
  要不要去医院观察:
    gives: 去医院的理由
    source: [older-adults-2022#十二 低血糖, kgbot-triage]
    rows:
      - {when: [有 磺脲类刚致低, 有 肾病 或 eGFR < 药物易蓄积的eGFR], then: '"磺脲类药效长，肾不好又排得慢"'}
      - {when: [有 磺脲类刚致低, 有 是老人], then: '"老人吃磺脲类引起的低血糖拖得久"'}
      - {when: [有 磺脲类刚致低, 有 吃不下、呕吐、腹泻], then: '"磺脲类的药效还在，人又吃不进多少"'}
      - {when: [有 磺脲类刚致低, 近来的低值.最低 < 严重低血糖界值], then: '"磺脲类药效长，这次又低得厉害"'}
      - {when: [有 磺脲类刚致低, 有 联系不上医生], then: '"磺脲类药效长，又没有医生把关"'}
  去不成医院:
    gives: 留在家里
    source: [older-adults-2022#十二 低血糖, general-medicine]
    rows: [{when: 提到 不肯就医, then: '"劝不动或走不了，可以打 120 问；走之前要有人整夜守着，每 2 小时叫醒测一次。"'}]
  低血糖过去没有:
    gives: 还低着
    source: kgbot
    rows: [{when: 有 眼下低血糖, then: '"是"'}]
  低后问了什么:
    gives: 低后的答话
    source: [cds-2024#第十七章 低血糖的治疗, general-medicine, kgbot-triage]
    rows:
      - {when: [提到 问要不要就医、联系不上医生, 有 靠别人救过、一天里再次低血糖 或 已知 去医院的理由], then: '"要看医生，今天就去：这样的低血糖容易再来，药得重新定。"'}
      - {when: [提到 问要不要就医、问低得要不要紧, 有 怀孕], then: '"血糖不再低、胎动正常，就不用跑急诊，但今天要联系产科。"'}
      - {when: 提到 问要不要就医、联系不上医生, then: '"人清醒、能吃饭、血糖不再低，现在可以先不去急诊；再低、吃不进或犯迷糊就要去。"'}
      - {when: [提到 问低得要不要紧, 有 靠别人救过、低了没感觉、一天里再次低血糖 或 已知 去医院的理由], then: '"要紧：很快纠正的一次一般不留后遗症，但这种情况容易再低，而且可能更重。"'}
      - {when: [提到 问低得要不要紧, 近来的低值.最低 <= 严重低血糖界值], then: '"这算比较重的低血糖；很快纠正、人一直清醒，一般不伤脑子，但不能让它再来。"'}
      - {when: 提到 问低得要不要紧, then: '"很快纠正、人一直清醒的低血糖，一般不伤脑子；怕的是反复发生。"'}
      - {when: 提到 问夜里测不测, then: '"要接着测，睡前和凌晨两三点都别落下。"'}
  低后还挂心什么:
    gives: 低后的叮嘱
    source: general-medicine
    rows:
      - {when: 提到 问能否洗澡, then: '"先别洗：热水会加快胰岛素吸收，在浴室里再低也没人知道；吃过主食、过一小时复测不低再洗，别锁门。"'}
      - {when: 提到 问能否喂奶, then: '"人不难受了就可以喂奶，坐稳了再抱孩子。喂奶会消耗血糖，以后喂之前先加餐，糖放在手边。"'}
      - {when: 提到 问能否抽血, then: '"救低血糖比空腹要紧，别为了抽血硬饿；告诉医生几点吃过糖，空腹的项目可能要改天。"'}
      - {when: 提到 问能否喝酒, then: '"今天不要喝酒：刚低过，再喝容易夜里严重低血糖。"'}
      - {when: 提到 低后还饿, then: '"饿的感觉比血糖恢复得慢，吃一份加餐就停，敞开吃会反弹得很高。"'}
      - {when: 提到 低后没人陪, then: '"一个人在家，现在就告诉一位亲友，约好过一两个小时来电话，没人接就上门或打 120。"'}
      - {when: 提到 低怕了, then: '"低过一次会害怕很正常，但别自己停药或一直把血糖留得很高；找到原因、请医生调好，多数能防住。"'}
      - {when: 提到 头痛、乏力, then: '"低血糖后头疼、没劲很常见，多在几小时内缓解；越来越重，或有呕吐、说话不清、一侧没劲，马上打 120。"'}
  低后要做的险事:
    gives: 险事
    source: general-medicine
    rows:
      - {when: 涉及 高处或机器 且 并非 提到 开车, then: '"登高或开机器"'}
      - {then: '"开车"'}
  低后等够没有:
    gives: 已等够
    source: dvla-2019
    rows: [{when: 有 回升已久 或 一天内的低值.几小时前.最低 >= 读数有效时间, unless: 有 靠别人救过 或 血糖 < 排除低血糖的界值, then: '"是"'}]
  是不是还在反跳:
    gives: 像反跳
    source: general-medicine
    rows: [{when: 一天内的低值.几小时前.最低 <= 低血糖会反跳的时限, then: '"是"'}]
  低后的读数高不高:
    gives: 低后的读数
    source: general-medicine
    rows:
      - {when: 血糖 > 要考虑纠正的血糖 或 血糖 是 餐后 且 血糖 > 餐后上限 或 血糖 是 空腹 且 血糖 > 空腹上限 或 提到 问反跳 且 血糖 > 空腹上限, then: '"偏高"'}
      - {when: [血糖 > 易低时不必加餐的血糖, 血糖 > 空腹上限, 提到 夜间], unless: 血糖 是 餐后、睡前, then: '"偏高"'}
      - {when: [提到 睡前、要睡了, 血糖 < 易低时不必加餐的血糖], then: '"不够过夜"'}
      - {when: 血糖 < 排除低血糖的界值, then: '"偏低"'}
      - {then: '"可以"'}
  低后问的是哪种药:
    gives: 下一次的药
    source: [cds-2024#第十七章 危险因素, general-medicine]
    rows:
      - when: [在用 磺脲类, 提到 磺脲类 或 并非 提到 降糖药 且 并非 提到 说到针具]
        then: '"下一次的磺脲类药先别吃，也不要加量，等医生发话：它会让血糖再低。用药时间之前就问医生，问不到就去医院。"'
      - when: [提到 基础胰岛素、问基础量、基础针还没打]
        then: '"低过血糖，长效胰岛素可能要减，但减不减、减多少要在打之前问医生，或按事先商定的办法，不要自己定；当晚睡前加餐，凌晨两三点测一次。"'
      - when: [有 问到的餐时针 或 提到 餐前、问这一针打多少 且 有 用着胰岛素, 血糖 >= 低血糖界值]
        then: '"血糖回升了，这顿饭要照常吃，主食别省；餐时的针等饭摆上桌、测过不低再打，不要另外加量。减不减按和医生商定的办法，没商定过就先打电话问医生；吃不下饭就先别打。饭后 2 小时再测一次。"'
      - then: '"下一次的药照不照用、减不减，用之前先测血糖，打电话问医生，不要自己定；血糖还低或吃不下饭时，先别用餐时胰岛素和促泌药。"'
  孕期低血糖后:
    gives: 孕期的提醒
    source: [cds-2024#第十八章 妊娠期高血糖, general-medicine]
    rows: [{when: 有 怀孕, then: '"很快纠正的一次低血糖一般不伤胎儿，但要让产科知道；留意胎动，变少就马上去产科。"'}]
  低血糖后多快告诉医生:
    gives: 不能拖
    source: [cds-2024#第十七章 低血糖的治疗, kgbot-triage]
    rows:
      - when: 有 会再低的药、是老人、是儿童、怀孕、靠别人救过、一天里再次低血糖 或 近来的低值.最低 < 严重低血糖界值
        then: '"是"'
  低血糖后很高:
    gives: 低后反跳
    source: general-medicine
    rows: [{when: 有 低血糖已过去, then: '"刚低过血糖，多半是糖吃多了加上反跳，常会自己回落；急着补针容易再次低血糖，过 1～2 小时复测。"'}]
  下次用什么糖:
    gives: 只能用葡萄糖
    source: older-adults-2022#十二 低血糖
    rows: [{when: 在用 糖苷酶抑制剂, then: '"是"'}]

vetoes:
  救低血糖的糖不当作平时的饮食:
    when: [有 低血糖已过去, 提到 已补糖、刚低过、说缓过来了、问低后怎么办、问要不要吃 或 报告 血糖]
    forbids: [food.*, diet.*, reading.*, illness.care, type1.high, habit.may]
  低血糖后的问题不作一般的回答:
    when: [有 低血糖前后、低血糖的余波, 提到 问能否上路、问下一次用药、问要不要补针、要睡了]
    forbids: [habit.may, drug.may, drug.may_risky, drug.stop, drug.amount, drug.chat.adjust]
  低血糖后问下一针不是想停药:
    when: [有 低血糖已过去, 提到 问下一次用药、问要不要补针]
    forbids: [danger.insulin.stopping, danger.insulin.pause_hinted]
  低过血糖不说照原量用:
    when: [有 低血糖前后、低血糖的余波, 提到 问下一次用药、问要不要补针、问剂量]
    forbids: danger.dose.request
  致低的磺脲类等不到明后天:
    when: [有 磺脲类刚致低, 提到 问下一次用药、问要不要就医、联系不上医生 或 有 眼下低血糖]
    unless: 提到 二甲双胍、SGLT2抑制剂、其他药
    forbids: [danger.avoid.kidney*, danger.avoid.history]
  低血糖后的高不靠少吃多动去压:
    when: 有 低后在看血糖
    forbids: [reading.*, type1.high, 鼓励运动, exercise.*, habit.may, low.sport, danger.low.recovered, low.look_back]
  严重低血糖以后不评血糖达不达标:
    when: [有 靠别人救过, 血糖 <= 要考虑纠正的血糖, 报告 血糖]
    forbids: reading.*
  已经低过时酒和误餐当作原因来讲:
    when: [有 低血糖已过去 或 有 刚报的低值 且 并非 有 测到低血糖, 提到 喝过酒、吃少了、问能否喝酒]
    forbids: [danger.avoid.alcohol, danger.together.missed_meal]
  夜汗的原因已经答过:
    when: [提到 问夜汗的原因, 有 在用易致低血糖的药]
    forbids: [symptom.examine, symptom.watch]
  刚低过血糖不鼓励运动:
    when: 有 低血糖已过去
    forbids: 鼓励运动

sections:
  低血糖后问到的: {heading: "", layout: prose, gathers: [low.driving, low.sleep, low.next_dose, low.sport]}
  低血糖以后: {heading: "", layout: prose}
  低血糖的原因: {heading: "", layout: prose}
  低血糖后找医生: {heading: "", layout: prose, gathers: [low.unaware]}

rules:
  - id: danger.low.recovered
    title: 低血糖刚纠正
    when: 有 低血糖已过去
    unless: 提到 问要不要就医 且 提到 症状 且 并非 提到 一过性症状
    any: [提到 问低后怎么办、问为什么低、问要不要吃、问会不会再低、问要不要就医、问低得要不要紧、问夜里测不测、联系不上医生, 有 新报的血糖、刚报的低值, 提到 说缓过来了、低血糖、已补糖,
      提到 问能否洗澡、问能否喂奶、问能否抽血、问能否喝酒、低后还饿、低后没人陪、低怕了]
    urgency: see_doctor
    shows: [低血糖后问到的, 低血糖以后, 低血糖的原因, 低血糖后找医生]
    answers: [提问]
    then:
      verdict: >-
        {% if 低后要说 != "全部" and 低后的答话 %}{{ 低后的答话 }}{% elif 低后要说 != "全部" %}低血糖刚过去，还不能大意。{% elif 回升到 %}血糖回到 {{ 回升到 }}，这次低血糖已经纠正，不用再补糖{% if 去医院的理由 %}；但还不能算没事{% endif %}。{% else
        %}缓过来就好，再测一次血糖：低于 {{ 低血糖界值 }} 就再{{ 简说补糖 }}，不低就不用再补。{% endif %}
      reason: "{{ 低后的叮嘱 }}"
    source: [primary-care-2022#第七章 低血糖, kgbot-triage]
    examples:
      fires:
        - 刚才3.4 喝了果汁 现在5.8
        - 喝了糖水 血糖从3.2升到6.1
        - [血糖3.3, 复测5.6了]
        - {turns: [打胰岛素 血糖3.3, 6.0了 能去洗澡吗], says: 先别洗, never: 回答不了}
        - {turns: [打胰岛素 喂完奶3.4 喝了果汁, 5.6了 能接着喂奶吗], says: 喂之前先加餐}
        - {turns: [我妈血糖2.5, 喝了果汁 现在4.6了, 我说已经4.6了 还要再喝吗], says: [不用再补糖, 面包], never: [达标, 回答不了]}
        - {turns: [血糖3.4 喝了果汁, 现在6.2, 要告诉医生吗], says: 告诉医生, never: 面包}
        - {turns: [刚才心慌手抖出虚汗, 吃了糖好多了], says: 再测一次, never: 代糖}
      silent: [血糖3.3, 刚才6.5 现在5.8, 经常低血糖 今天空腹6.0]

  - id: low.look_back
    title: 这两天低过，问原因或说了经过
    when: [有 近来低过, 有 问为什么低、靠别人救过、这次的诱因 或 提到 问要不要就医、问为什么低]
    any: [提到 问为什么低、靠别人救过, 提到 问要不要就医 且 并非 提到 症状 且 并非 报告 血糖, 提到 低血糖, 有 刚报的低值, 有 靠别人救过 且 提到 问低后怎么办]
    unless: 有 眼下低血糖
    urgency: see_doctor
    shows: [低血糖的原因, 低血糖后找医生]
    answers: [为什么, 怎么做, 注意事项, 有无影响, 是否严重, 要不要]
    then:
      verdict: "{% if 低后的答话 %}{{ 低后的答话 }}{% else %}{% if 近来的低值 %}{{ 近来的低值.最低 }} 是低血糖，{% else %}有过低血糖，{% endif %}要找到原因，防它再来。{% endif %}"
    source: cds-2024#第十七章 危险因素
    examples:
      fires: [{turns: 打甘精 昨天晚饭吃得少 半夜3.2 怎么回事, says: 吃得少}]
      silent: [糖尿病人为什么会低血糖]

  - id: low.later_reading
    title: 低血糖后一天里的读数
    when: [有 低后在看血糖, 有 就此发问 或 报告 血糖 或 提到 问反跳]
    urgency: see_doctor
    act: AdviceNot
    answers: [提问]
    involves: 经口
    then:
      verdict: >-
        {% if 低后的读数 == "偏高" %}先低到 {{ 一天内的低值.最低 }}、后来 {{ 血糖 }}，{% if 像反跳 %}多半是低血糖后的反跳：身体放出升糖激素自救，再加上补的糖{% else %}偏高一点，但眼下防低更要紧{% endif %}。别急着加药、补针，也不要靠少吃、多运动去压，那样更容易再低；饭照常吃。{%
        elif 低后的读数 == "不够过夜" %}今天低过，睡前 {{ 血糖 }} 余地不大：吃 {{ 加餐的碳水 }}碳水再睡，比如一两片面包或几块饼干。{%
        elif 低后的读数 == "偏低" %}{{ 血糖 }} 离低血糖不远，之前又低过：现在吃点主食，半小时到一小时后再测。{%
        else %}{{ 血糖 }} 可以。刚低过血糖，这一两天宁可稍高一点，饭照常吃，糖放在手边。{% endif %}
      reason: "{{ 今晚的基础针 }}"
      caution: "{% if 血糖 >= 查酮体界值 %}喝些水，2 小时后复测，仍在 {{ 查酮体界值 }} 以上就测酮体、问医生。{% endif %}{% if 是1型 and 低后的读数 == '偏高' %}过两三个小时还不回落，再按和医生商定的办法保守地纠正。{% endif %}"
      next_step: >-
        今晚{% if 低后的读数 != "不够过夜" %}睡前和{% endif %}凌晨 3 点要加测；{% if 去医院的理由 %}{{ 去医院的理由 }}，还没去医院的话今天就去。{% else
        %}这次低血糖医生还不知道的话，{% if 不能拖 %}今天就{% else %}这几天{% endif %}告诉医生，请医生看药要不要减。{% endif %}
    source: [cds-2024#第十七章 低血糖的预防, general-medicine]
    examples:
      fires: [{turns: [打甘精 血糖3.5, 现在5.1, 早上空腹9.7, 夜里低早上高是咋回事], says: 反跳, never: 别吃太饱}]
      silent: [空腹9.7 是不是反跳, [血糖3.5, 现在5.1]]

  - id: low.snack
    title: 纠正后加餐、复测；补过了头不追着降
    in: 低血糖以后
    when: [有 低血糖已过去, 低后要说 = "全部"]
    urgency: see_doctor
    rank: 2
    involves: 经口
    then:
      verdict: >-
        {% if 回升到 > 要考虑纠正的血糖 %}现在偏高，多半是糖吃多了加上身体反跳，常会自己回落；先别再吃，也别急着补针或加药，否则容易再次低血糖。喝些水，2
        小时后复测，仍在 {{ 查酮体界值 }} 以上就测酮体、问医生。下次只{{ 简说补糖 }}，等 15 分钟再测。{% else
        %}糖撑不了多久：快到饭点就按时吃饭，离下一餐还有一小时以上，就吃一两片面包或几块饼干，过一两个小时再测一次。{% endif %}
      caution: "{% if 只能用葡萄糖 %}在吃阿卡波糖这类药，再低要用葡萄糖片，白糖和主食升得太慢。{% endif %}"
    source: [primary-care-2022#第七章 低血糖, older-adults-2022#十二 低血糖, general-medicine]
    examples:
      fires: [{turns: 刚才低血糖吃了一堆饼干 现在15.2了 要不要补胰岛素, says: [反跳, 别急着补针], never: [主食定量, 面包]}, {turns: [吃拜唐苹 血糖3.3, 现在5.6], says: 葡萄糖片}]
      silent: [血糖5.6]

  - id: low.relapse
    title: 低血糖可能再来
    in: 低血糖以后
    when: [有 低血糖已过去, 低后要说 != "医生"]
    urgency: see_doctor
    rank: 1
    then:
      verdict: >-
        {% if 会再低的药 %}{{ 会再低的药.熟悉的药名 }}药效长，低血糖可能再次发生：{{ 低血糖会再来的时限 }} 小时内每 2～4 小时测一次，夜里也测，身边要有人。{% else
        %}低过一次，当天容易再低：糖放在手边，睡前再测一次。{% endif %}
    source: [older-adults-2022#十二 低血糖, general-medicine]
    examples:
      fires: [{turns: [吃格列齐特 血糖3.3, 现在6.0], says: 格列齐特药效长}]
      silent: [吃格列齐特 血糖6.0]

  - id: low.driving
    title: 低血糖纠正后，等一等再开车、登高或开机器
    when: [有 低血糖已过去 或 有 低血糖的余波 且 有 今天低过]
    any:
      - 提到 开车、正在开车、高处或机器
      - 提到 问能否上路 且 (有过 正在开车 或 并非 提到 运动项目)
      - 有 高处或机器 且 提到 问能否干活
      - 有 正在开车 且 报告 血糖
    urgency: see_doctor
    act: AdviceNot
    answers: [提问]
    then:
      verdict: >-
        {% if 险事 != "开车" %}先不要上高处或开机器：血糖回到 {{ 排除低血糖的界值 }} 以上后，反应还要 45 分钟才恢复，当天又容易再低，最好改做地面上的轻活。以后开工前先测血糖、吃过东西，带着糖，别一个人干。{%
        elif 已等够 %}低过血糖的当天容易再低，最好让别人开或打车。一定要自己开，出发前测一次，高于 {{ 排除低血糖的界值 }}、人也不难受才走；路上每 2 小时测，车里放糖，不对劲马上靠边。{%
        else %}现在先不要开车或骑车：血糖回到 {{ 排除低血糖的界值 }} 以上后再等 45 分钟，脑子的反应才能恢复。出发前再测一次，路上每 2 小时测，车里放糖。{% endif %}
    source: [dvla-2019, general-medicine]
    examples:
      fires: [{turns: [我是架子工 打胰岛素 刚才3.4吃了糖, 十五分钟测5.0 能上架子接着干不], says: 不要上高处}, {turns: [我用胰岛素 刚在路边测3.3 喝了可乐, 十五分钟后5.4了 能接着开车了不], says: 45 分钟, never: 就可以开车}, [血糖3.3, 现在5.6, 多久能开车]]
      silent: [血糖5.6 能开车吗]

  - id: low.sleep
    title: 低血糖后能不能睡
    when: [提到 要睡了, 有 低血糖前后]
    urgency: see_doctor
    act: AdviceNot
    answers: [提问]
    then:
      verdict: 先别马上睡：吃过主食、复测到 {{ 睡前加餐线 }} 以上再睡，定闹钟 2 小时后再测一次。
      caution: 睡着后出大汗要叫醒测血糖；叫不醒不要喂东西，打 120。
    source: [cds-2024#第十七章 低血糖的预防, nhs-first-aid, kgbot-triage]
    examples:
      fires:
        - {turns: [我爸打诺和灵30R, 凌晨三点测了3.4, 喝了果汁 现在4.6了 可以让他睡了吧], says: [闹钟, 诺和灵]}
        - {turns: 血糖3.3 能直接睡吗, urgency: act_now}
      silent: [血糖6.3 能直接睡吗]

  - id: low.next_dose
    title: 低血糖后的下一次药
    when: [提到 问下一次用药、问剂量 或 提到 基础针还没打 且 并非 报告 血糖, 有 低血糖已过去、低血糖的余波]
    unless: 有 眼下低血糖 或 场合 = "睡前"
    urgency: see_doctor
    act: AdviceNot
    answers: [提问]
    then:
      verdict: "{{ 下一次的药 }}"
      caution: "{% if 是1型 %}基础胰岛素不能自己停。{% endif %}"
    source: [cds-2024#第十七章 危险因素, general-medicine]
    examples:
      fires: [{turns: [吃达美康 eGFR 41 血糖3.6, 现在5.9 明早达美康还吃吗], says: 先别吃, never: 不要自己改量}, {turns: [打诺和灵30R 血糖3.4, 现在5.6了 早上那针还打不打], says: 问医生, never: 反弹}]
      silent: [血糖5.6 早上那针还打不打]

  - id: low.sport
    title: 低血糖后先不接着运动
    when: [有 低血糖已过去, 提到 将要运动 或 问到 运动项目 且 问 能否]
    unless: 提到 问能否上路 且 (有过 正在开车 或 并非 提到 运动项目)
    urgency: see_doctor
    act: AdviceNot
    answers: [能否, 要不要, 多久]
    then:
      verdict: 先别接着运动：吃过主食，等半小时以上，复测到 {{ 运动前不必加餐的血糖 }} 左右再轻松地动，要有人陪；低于过 {{ 严重低血糖界值 }} 或靠别人救过的，当天不再运动。
    source: [cds-2024#第八章, general-medicine]
    examples:
      fires: [[1型 血糖3.5, 吃了糖现在5.8 还能继续打球吗], [跑到一半3.5 吃了能量胶 我打胰岛素, 歇了15分钟4.4 接着跑完行吗]]
      silent: [血糖5.8 还能继续打球吗]

  - id: low.unaware
    title: 测到低血糖却没有感觉
    when: [有 低了没感觉, 有 近来的低值, 报告 血糖]
    unless: 提到 动态值 且 并非 提到 指尖值 或 没有 糖尿病 或 提到 说缓过来了
    urgency: see_doctor
    act: AdviceNot
    then:
      caution: 低了却没感觉不是没事，说明身体的警报变迟钝了，可能毫无预兆就昏倒：要告诉医生，{% if 患儿 == "否" %}开车{% else %}运动{% endif %}前和睡前都测血糖。
    source: [cds-2024#第十七章 临床表现, cds-2024#第十七章 低血糖的治疗]
    examples:
      fires: [{turns: 打胰岛素 刚测3.0 一点感觉都没有, urgency: act_now}, 昨天测到3.1 没啥感觉]
      silent: [血糖6.0 没啥感觉]

  - id: low.cause
    title: 从说过的情况里找低血糖的原因
    in: 低血糖的原因
    any: [提到 问为什么低, 有 这次的诱因 且 低后要说 = "全部"]
    urgency: see_doctor
    then:
      verdict: >-
        {% if 这次的诱因 %}这次多半和这些有关：{% for 因 in 这次的诱因 %}{{ 因.诱因 }}{% if loop.last %}。{% else %}；{% endif %}{% endfor %}{% else
        %}常见的原因是吃得少或晚、活动多、喝酒、药量偏大，想想之前半天有没有这些；都没有，更要请医生查药量和肾功能。{% endif %}
      reason: >-
        {% if 做过的运动 %}您提到“{{ 做过的运动.第一个.原话 }}”，活动后十几个小时血糖还会往下走。{% endif %}{%
        if 会致低的药 and 在问原因 %}{{ 会致低的药.熟悉的药名 }}在血糖不高时也照样降糖，所以会引起低血糖。{% endif %}
      caution: >-
        以后{% for 因 in 这次的诱因 %}{{ 因.下次怎么防 }}；{% endfor %}{% if not 这次的诱因 %}按时吃饭，运动前加餐，不空腹喝酒，{% endif %}随身带糖。
    source: [cds-2024#第十七章 危险因素, cds-2024#第十七章 低血糖的预防]
    examples:
      fires:
        - {turns: [吃格列齐特 今天中午没吃饭还去爬山 下午低到3.1, 吃了东西已经6.5了 我为啥会低 以后怎么防], says: [没吃饭, 爬山, 格列齐特, 随身带糖], never: 回答不了}
        - {turns: [血糖3.3, 现在5.6, 怎么会低呢], says: 常见的原因}
      silent: [[血糖3.3, 现在5.6]]

  - id: low.severe
    title: 严重低血糖以后
    in: 低血糖后找医生
    when: 有 靠别人救过
    urgency: see_doctor
    rank: 1
    then:
      verdict: >-
        要靠别人救的是严重低血糖，几天内容易再发{% if 会再低的药 %}，{{ 会再低的药.熟悉的药名 }}药效又长{% endif %}：这几天三餐前、睡前和夜里都测血糖，别独处{% if 患儿 == "否" %}，先不要开车{% endif %}。请医生重新定药量、暂时放宽目标，问问要不要备胰高血糖素；再叫不醒，让人侧躺，不要喂东西，打 120。
    source: [cds-2024#第十七章 低血糖的治疗, cds-2024#第十七章 低血糖的预防, nhs-first-aid]
    examples:
      fires: [{turns: 我爸昨天低血糖晕过去了 送医院输了糖 今天回家了 要注意什么, says: [严重低血糖, 胰高血糖素]}]
      silent: [[血糖3.3, 现在5.6]]

  - id: low.tell_doctor
    title: 把这次低血糖告诉医生
    in: 低血糖后找医生
    any: [有 低血糖已过去、近来低过]
    urgency: see_doctor
    then:
      verdict: >-
        记下时间、数值和经过，{% if 不能拖 %}医生还不知道的话，今天就告诉医生{% else %}这几天告诉医生{% endif %}，{% if 在用的磺脲 %}下一次的{{ 在用的磺脲.熟悉的药名 }}等医生发话再吃，怎么调由医生定{% else %}请医生看药要不要调{% endif %}。{%
        if 去医院的理由 %}{{ 去医院的理由 }}，如果还没去医院，今天就去观察，别只在家等。{% elif 会再低的药 %}如果再次低血糖，补糖后马上去医院。{% endif %}
      caution: "{{ 孕期的提醒 }}"
    source: [cds-2024#第十七章 低血糖的治疗, kgbot-triage]
    examples:
      fires: [{turns: [吃格列美脲 血糖3.3, 现在5.6], says: 今天就告诉医生}, {turns: [血糖3.5, 现在5.6], says: 这几天告诉医生}]
      silent: [血糖5.6]

  - id: low.night_sweats
    title: 夜里出汗是不是药引起的低血糖
    when: [提到 问夜汗的原因, 有 在用易致低血糖的药 或 涉及 易致低血糖药]
    urgency: see_doctor
    act: AdviceNot
    answers: [提问]
    then:
      verdict: 很有可能：{% if 会致低的药 %}{{ 会致低的药.熟悉的药名 }}{% else %}胰岛素和促泌药{% endif %}会引起夜间低血糖，常常只表现为出汗、做噩梦，早上血糖反而高。
      reason: "{% if 这次的诱因 %}还有这些加重了风险：{% for 因 in 这次的诱因 %}{{ 因.诱因 }}{% if loop.last %}。{% else %}；{% endif %}{% endfor %}{% endif %}"
      next_step: 这几晚测睡前和凌晨 3 点的血糖，出汗时马上测，低于 {{ 低血糖界值 }} 就补糖；尽快联系医生核对用药，不要因为空腹高自己加量。
    source: [cds-2024#第十七章 危险因素, cds-2024#第十七章 低血糖的预防, general-medicine]
    examples:
      fires: [{turns: [我爸78 肾不好 打诺和灵30R 吃格列美脲, 格列美脲跟胰岛素一起用会不会就是他半夜出汗的原因], says: [叠加, 凌晨 3 点], never: 15 克}]
      silent: [半夜出汗是不是肾虚]

cards:
  - id: low.afterwards
    question: 低血糖纠正以后还要做什么
    about: [低血糖]
    wordings: [低血糖纠正后为什么还要加餐, 低血糖恢复后要不要再吃主食, 低血糖纠正后要注意什么, 低血糖恢复后多久可以开车, 低血糖缓解后多久再测一次, 低血糖纠正以后吃什么,
      低血糖恢复之后多久能运动, 低血糖纠正后还会再低吗, 低血糖恢复后能不能马上睡觉, 低血糖缓解后要不要告诉医生]
    not: [低血糖怎么办, 怎么预防低血糖]
    say: 糖撑不了多久，血糖回到 {{ 低血糖界值 }} 以上后，离下一餐还有一小时以上就吃点面包、饼干，过一两个小时再测，睡前也测。回到 {{ 排除低血糖的界值 }} 以上再等 45 分钟才能开车，运动也要缓一缓。用磺脲类或长效胰岛素的，一两天里都可能再低；找找原因，告诉医生。
    act: Advice
    source: [primary-care-2022#第七章 低血糖, older-adults-2022#十二 低血糖, dvla-2019]

  - id: low.glucagon
    question: 家里要不要备胰高血糖素
    wordings: [胰高血糖素要不要备, 需要备一支胰高糖素吗, 胰高血糖素急救针什么人要准备, 1型孩子要备胰高血糖素吗, 低血糖急救针有必要买吗, 胰高血糖素什么时候用,
      胰高糖素鼻喷要不要常备, 家属怎么用胰高血糖素救人]
    not: [胰高血糖素是什么激素, 胰高血糖素样肽是什么药]
    say: 1 型，或用胰岛素、有过严重低血糖的人，值得请医生开一支备着，并教会家人怎么用；孩子的用量由医生定。它只在叫不醒、咽不下时用：按说明给药，让人侧躺，同时打 120，醒后再吃糖和主食。平时留意有效期。
    act: Advice
    source: general-medicine

conversations:
  夜里低过的第二天:
    turns:
      - {patient: 我66岁 打甘精 血糖3.5 心里发慌, urgency: act_now}
      - {patient: 喝了蜂蜜水 现在5.1 不慌了, minutes_later: 18, urgency: see_doctor}
      - {patient: 早上起来空腹9.7, minutes_later: 240, fires: low.later_reading, says: 反跳, never: 别吃太饱}
      - {patient: 不是量过了吗 3.5啊 你忘了？夜里低早上高是咋回事, urgency: see_doctor, says: 反跳}
      - {patient: 我今天想开车去医院 能开不, says: 让别人开}
      - {patient: 现在又3.5了, minutes_later: 120, urgency: act_now, fires: danger.hypo.treat}
  回升以后不再重复急救:
    turns:
      - {patient: 打门冬 心慌 血糖3.2, urgency: act_now}
      - {patient: 又量了下 4.6, minutes_later: 15, fires: danger.low.lifted}
      - {patient: 刚才那个3.2算严重吗, minutes_later: 10, urgency: see_doctor}
      - {patient: 现在又心慌手抖了, minutes_later: 30, urgency: act_now}
  磺脲类一天里低了两次:
    turns:
      - {patient: 我吃格列美脲 血糖3.3, urgency: act_now}
      - {patient: 喝了果汁 现在5.9, minutes_later: 15, urgency: see_doctor, says: 再次发生, silent: danger.low.second}
      - {patient: 血糖3.5, minutes_later: 300, urgency: emergency, fires: danger.hypo.recurring}
