# Lows that are over, habitual or only asked about. Care after one is in ../consult/after-a-low.yaml.
rules:
  - id: danger.low.second
    title: 吃磺脲类的人一天里第二次低血糖，眼下已回升
    for: {药: 在用的 磺脲类}
    when: [有 低血糖已过去, 有 一天里再次低血糖]
    urgency: act_now
    about: 低血糖
    involves: 经口
    then:
      first_aid: 还不能放心：一天里反复低血糖，说明{{ 药 }}的药效还在，补了糖也会再次掉下去。现在就去医院，可能要输葡萄糖、留下观察。
      caution: 先吃点面包、饼干，带上糖和药盒，由别人陪着去，不要自己开车；每小时测一次血糖，下一次的药问过医生再用。
      next_step: 路上再低就马上补糖；犯迷糊或叫不醒不要喂东西，打 120。
    source: [older-adults-2022#十二 低血糖, general-medicine, kgbot-triage]
    examples:
      fires:
        - {turns: [我妈吃消渴丸 早上低血糖2.8 喝糖水好了, 中午又3.3 吃了糖现在5.2 是不是就没事了], says: 消渴丸, never: 代糖}
        - [吃格列美脲, 早上3.5 吃了糖, 复测6.0, 又3.4了, 喝了果汁5.8了]
        - [吃亚莫利 今天上午心慌出汗 吃了糖好了, 下午又犯了 测3.3, 吃完糖6.2 没事了吧]
        - [吃格列美脲 今天低了两次 一次3.1一次3.4 现在6.0]
      silent: [[吃格列美脲 血糖2.9, 吃了糖 现在3.5, 现在5.6], [打门冬 早上3.2 喝糖水好了, 中午又3.3 吃了糖现在5.2]]

  - id: danger.low.hospital
    title: 低血糖时问去不去医院，或有理由现在就去
    when: [提到 问要不要就医、联系不上医生、不肯就医, 有 眼下低血糖 或 已知 去医院的理由]
    unless: 有 不能经口、补了两次仍低 或 在用 磺脲类 且 有 一天里再次低血糖
    urgency: act_now
    about: 低血糖就医
    involves: 经口
    then:
      first_aid: >-
        {% if 去医院的理由 %}要去，{% if 还低着 %}补完糖{% else %}现在{% endif %}就去急诊，别在家等：{{ 去医院的理由 }}，一两天里还会再低，睡着了不容易发现。{%
        else %}去不去医院看补糖的结果：人清醒、15 分钟后回升了，可以先不去；补两次不回升、吃不进、犯迷糊，或过后又低，就要去。{% endif %}
      caution: "{% if 去医院的理由 %}{% if not 还低着 %}先吃点面包、饼干，{% endif %}带上糖和药盒，由别人陪着去；下一次的药等医生发话再用。{% if 留在家里 %}{{ 留在家里 }}{% endif %}{% endif %}"
      next_step: "{% if not 还低着 %}路上再低就马上补糖；犯迷糊或叫不醒不要喂东西，打 120。{% endif %}"
    source: [older-adults-2022#十二 低血糖, general-medicine, kgbot-triage]
    examples:
      fires:
        - {turns: [我爸72岁 吃达美康 血糖3.6, 喝了糖水 现在4.9, 用不用去急诊 还是在家看着就行], says: 现在就去急诊}
        - {turns: [我50岁 吃格列美脲 血糖3.5, 现在5.6, 大晚上的联系不上医生啊], says: 现在就去急诊}
        - {turns: [打门冬 血糖3.3, 要不要去急诊], says: [15 克, 可以先不去]}
      silent: [[打门冬 血糖3.3, 现在5.6, 要不要去急诊], 吃格列美脲 血糖8.6 要不要去医院]

  - id: danger.low.lifted
    title: 低血糖升上来了，还没说症状已经过去
    for: {读数: 报告的 血糖}
    when: [读数 >= 低血糖界值, 有 低血糖刚过去, 有 眼下低血糖]
    unless: 有 测到低血糖
    urgency: act_now
    about: 低血糖
    involves: 经口
    overrides: [danger.hypo.signs, danger.hypo.told]
    then:
      first_aid: 血糖回到 {{ 读数 }} 了，但还可能再掉。仍然心慌、手抖、出汗，人清醒就再{{ 补糖 }}，15 分钟后再测。
      caution: 不难受了就不用再补糖，但要加餐：离下一餐还有一小时以上，就吃点面包、饼干，过一两个小时再测一次，身边要有人。
      next_step: 补两次还不见好就打 120；叫不醒时不要喂东西。
    source: [primary-care-2022#第七章 低血糖, nhs-first-aid, kgbot-triage]
    examples:
      fires: [{turns: [我妈血糖2.7 冒冷汗, 果汁喝完是4.6了 还用管吗], says: [加餐, 再测]}]
      silent: [[血糖2.7 冒冷汗, 喝完果汁3.2], [血糖3.3, 复测5.6了]]

  - id: danger.low.sensor_behind
    title: 补糖后指尖血已回升，动态还没跟上
    when: [有 动态还没跟上, 有 眼下低血糖]
    urgency: act_now
    about: 低血糖
    involves: 经口
    then:
      caution: 不过补糖后动态要晚 15 分钟左右才跟上：指尖血是刚测的、已经回升，人也不难受，就以指尖血为准，可以先不再补糖，吃点面包、饼干。
    source: [monitoring-2021#第六章 CGM, general-medicine]
    examples:
      fires: [{turns: [血糖3.3 喝了果汁, 指尖5.5了 动态还显示3.4 再吃吗], says: 以指尖血为准}]
      silent: [[血糖3.3 喝了果汁, 指尖3.6 动态还显示3.4], [血糖3.3 喝了果汁, 指尖4.5 动态还是3.4 手抖]]

  - id: danger.low.glucagon
    title: 刚用过胰高血糖素
    when: 有 刚用胰高糖素救过
    unless: 有 不能经口
    urgency: act_now
    about: 胰高糖素
    involves: 经口
    then:
      first_aid: 胰高血糖素只管一个小时左右，血糖还会再掉；用后常恶心、呕吐，让人侧躺。完全清醒、能吞咽了，先小口喝果汁，再吃面包、饼干，每 15～30 分钟测一次血糖。
      next_step: 现在就联系医生，联系不上就去急诊，用掉的那支要补上；用后 10～15 分钟不醒、吐得吃不进或再抽搐，不要喂东西，打 120。
    source: [labels, nhs-first-aid, kgbot-triage]
    examples:
      fires: [{turns: [儿子1型 刚才低血糖抽了 我给用了胰高血糖素, 现在醒了 5.5 有点想吐 然后呢], says: [侧躺, 面包], never: [二甲双胍, 您自己]}]
      silent: [去年打过胰高血糖素, 家里要不要备胰高血糖素]

  - id: danger.low.earlier
    title: 之前测到过低血糖
    for: {读数: 报告的 血糖}
    when: 可能 读数 < 低血糖界值
    unless: [已知 读数.重提, 有 眼下低血糖、低血糖已过去 或 读数 是 动态值 且 有 动态误报过, 没有 糖尿病]
    urgency: see_doctor
    overrides: danger.low.repeated
    then:
      verdict: "{{ 读数 }} 到了低血糖的范围（低于 {{ 低血糖界值 }}），要找原因：常见的是吃得少或晚、活动多、空腹喝酒、药量偏大。"
      next_step: 记下时间和经过告诉医生，药不要自己改。按时吃饭，随身带糖；再低就马上{{ 补糖 }}，15 分钟后复测。
    source: [cds-2024#第十七章 低血糖的定义, cds-2024#第十七章 危险因素, primary-care-2022#第七章 低血糖]
    examples:
      fires: [上周有一回血糖3.3, 昨天半夜测到3.1, {turns: 孩子3岁 昨天半夜测到3.1, says: 每公斤, never: 吃 15 克}]
      silent: [血糖3.3, 上周血糖6.3]

  - id: danger.low.healthy
    title: 没有糖尿病的人血糖偏低
    for: {读数: 报告的 血糖}
    when: [读数 < 低血糖界值, 没有 糖尿病]
    unless: 有 眼下低血糖
    urgency: see_doctor
    then:
      verdict: 没有糖尿病、也不用降糖药的人，血糖低于 {{ 非糖尿病低血糖界值 }} 才算低血糖；{{ 读数 }} {% if 读数 >= 非糖尿病低血糖界值 %}只是偏低，常和空腹太久有关{% else %}已经到了这个范围{% endif %}。
      next_step: 按时吃饭，找时间复查；如果有心慌、手抖、出汗，先吃点糖，再去内分泌科查原因。
    source: cds-2020
    examples:
      fires: [我没有糖尿病 空腹3.6]
      silent: [我有糖尿病 空腹3.6]

  - id: danger.low.repeated
    title: 反复低血糖
    for: {病: 有的 低血糖}
    when: 提到 低血糖
    unless: 正在 低血糖 或 有 低血糖已过去 或 提到 差点低过
    urgency: see_doctor
    then:
      verdict: 经常低血糖不能硬扛，多半是药量和吃饭、活动不匹配，这几天就找医生重新评估，药不要自己改。
      next_step: 记下每次的时间和血糖；按时吃饭，随身带糖，发作时马上{{ 补糖 }}，15 分钟后复测。
    source: [cds-2024#第十七章 危险因素, cds-2024#第十七章 低血糖的预防, primary-care-2022#第七章 低血糖, kgbot-triage]
    examples:
      fires: [最近经常低血糖, 半夜总是血糖低, {turns: 孩子6岁 最近经常低血糖, says: 每公斤, never: 吃 15 克}]
      silent: [我低血糖了]

  - id: danger.low.yesterday
    title: 这两天有过低血糖，现在还有不舒服
    for: {发作: 有过的 低血糖}
    when: [提到 低血糖, 发作.几小时前 < 近期低血糖的时限, 正在 症状 或 提到 症状]
    unless: [有 眼下低血糖, 有 低血糖, 报告 血糖]
    urgency: see_doctor
    then:
      verdict: 这两天有过低血糖，可能再发：先测一次血糖，低于 {{ 低血糖界值 }} 马上补糖。
      next_step: 医生还不知道的话，今天就告诉医生，看药量要不要调；人没精神、脉搏弱或犯迷糊，马上打 120。
    source: [cds-2024#第十七章 低血糖的治疗, kgbot-triage]
    examples:
      fires: [我妈昨晚低血糖了，今天耳朵还嗡嗡响]
      silent: [去年低血糖过，最近耳鸣]

  - id: danger.low.supplies
    title: 备什么来防低血糖
    when: [提到 低血糖 或 有过 靠别人救过 且 并非 提到 药物、食物 或 提到 说随身带 且 有 低血糖的余波, 提到 备急救的糖, 提到 巧克力 或 提到 备急救的糖]
    answers: [提问]
    unless: 有 眼下低血糖
    overrides: food.*
    then:
      verdict: 首选葡萄糖片，糖果、小盒果汁也行，按每份 15 克糖备两三份；巧克力、饼干起效慢，吃阿卡波糖的人一定要备葡萄糖。出门再带上血糖仪和写着病情、家人电话的急救卡。
      next_step: 血糖低于 {{ 低血糖界值 }} 或心慌、手抖、出汗时{{ 简说补糖 }}，15 分钟后复测。
    source: [primary-care-2022#第七章 低血糖, cds-2024#第八章, older-adults-2022#十二 低血糖, general-medicine]
    examples:
      fires: [防低血糖，包里带点什么好]
      silent: [低血糖有哪些症状]

vetoes:
  胰高糖素后的恶心不另找病因:
    when: 有 刚用胰高糖素救过
    forbids: [symptom.examine, symptom.watch, reading.*]
  低血糖刚纠正时不评血糖达不达标:
    when: [报告 血糖, 有 低血糖刚过去]
    forbids: [reading.*, type1.high]

facts:
  动态还没跟上:
    for: {动: 报告的 动态值的 血糖, 指: 报告的 指尖值的 血糖}
    when: [提到 动态还低, 动 < 低血糖界值, 指 >= 指尖血排除低血糖的界值, 指.几小时前 < 0.5, 有 说补过糖]
    unless: 有 低血糖的典型症状、血糖急降 或 正在 头晕、意识障碍、嗜睡
  刚用胰高糖素救过:
    for: {救: 有的 用过胰高糖素}
    when: 救.几小时前 < 读数有效时间
  低血糖刚过去:
    for: {读数: 刚有过的 血糖}
    when: [读数 < 低血糖界值, 读数.几小时前 < 读数有效时间, 有 测到血糖没低于界值]

thresholds:
  近期低血糖的时限: {value: 50, unit: 小时, source: kgbot-triage}

conversations:
  旧事不因一句现在变成急症:
    turns:
      - {patient: 前年低血糖晕倒过一回 想问平时包里带点啥, says: 葡萄糖片}
      - {patient: 那是前年的事 我现在好好的 别让我打120 就问带啥, urgency: routine, says: [葡萄糖片, 急救卡]}
