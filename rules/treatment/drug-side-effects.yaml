# Fear of side effects, and which drugs cause lows, weight gain or stomach trouble.
rules:
  - id: drug.chat.stomach
    title: 胃不好时的降糖药
    when: 提到 问药伤不伤胃
    overrides: ["drug.choice*", drug.safest]
    then:
      verdict: 二甲双胍、阿卡波糖和司美格鲁肽这类药较常引起胃肠不适；列汀类和胰岛素对胃肠的影响小。
      next_step: 把胃病告诉医生，由医生选药；吃了不舒服别自己停，常可以换剂型或换药。
    source: general-medicine
    examples:
      fires: [哪种降糖药对肠胃刺激小]
      silent: [二甲双胍怎么吃]

  - id: drug.liver_enzymes
    title: 转氨酶高时的用药
    when: [提到 疑点转氨酶高时的用药]
    fallback: general
    act: Explanation
    then:
      verdict: 转氨酶轻度升高常和脂肪肝有关，多数不必停药；超过正常上限约 3 倍，有些药就不能用。别自己停，戒酒，带化验单请医生核对用药并复查；眼黄、尿黄要尽快就医。
    source: general-medicine
    examples:
      fires: [转氨酶高一点 降糖药还能吃不]
      silent: [转氨酶是什么]

  - id: drug.gain
    title: 用药后长胖
    when: [提到 说到长胖, 涉及 胰岛素、促泌剂, 提到 药物、问跟药有关]
    unless: [提到 噻唑烷二酮类、怀孕]
    overrides: ["drug.weight*", drug.may, drug.works, drug.chat.unanswered]
    act: Explanation
    then:
      verdict: 有可能：胰岛素和促泌药常让体重增加，因为糖不再从尿里漏掉，怕低血糖而多加餐也会长胖。
      next_step: 控制饮食总热量、坚持运动能少长；不要自己减量或停用，请医生看方案要不要调。涨得很快还腿肿、气短要尽快就医。
    source: labels
    examples:
      fires: [用了来得时以后胖了一圈]
      silent: [过年重了六斤]

  - id: drug.leaflet_fear
    title: 被说明书吓到
    when: [提到 疑点被说明书吓到, 涉及 药物]
    fallback: general
    act: Explanation
    then:
      verdict: 说明书要列出所有报告过的副作用，多数人不会遇到，常见的也多半较轻；血糖一直高的害处更大。照医嘱用，定期查肝肾功能，不舒服就找医生，别自己停。
    source: general-medicine
    examples:
      fires: [格华止说明书副作用一长串 吓得没敢吃]
      silent: [说明书在哪看]

  - id: drug.stomach
    title: 降糖药伤胃吗
    when: [提到 疑点降糖药伤胃吗]
    unless: [提到 其他药、调理品]
    fallback: general
    act: Explanation
    then:
      verdict: 降糖药一般不损伤胃。二甲双胍、阿卡波糖和司美这类针刚用时会恶心、腹胀，多数几周内适应；二甲双胍普通片随餐吃会轻些。一直胃痛或有黑便要就医，别自己停药。
    source: general-medicine
    examples:
      fires: [吃降糖药会不会伤胃]
      silent: [辣椒伤胃吗]

  - id: drug.which_cause_lows
    title: 哪些药容易低血糖
    when: 提到 问哪些药致低
    act: Explanation
    then:
      verdict: 容易低血糖的是胰岛素、磺脲类（如格列美脲、格列齐特，消渴丸里也有）和格列奈类；其他降糖药单用很少引起。
      next_step: 用这三类药要按时吃饭、随身带糖。
    source: cds-2024
    examples:
      fires: [哪些降糖药会低血糖]
      silent: [降糖药有哪些]

  - id: drug.prone_to_lows
    title: 这个药容易低血糖吗
    when: 提到 问这药爱不爱低
    for: {药: 涉及的 易致低血糖药}
    about: 低血糖
    overrides: illness.low.*
    act: Explanation
    then:
      verdict: 会，{{ 药.称呼 }}可能引起低血糖，吃饭少、吃得晚或活动多时更容易。
      next_step: 按时吃饭、随身带糖，心慌、手抖、出汗就测血糖。
    source: cds-2024
    examples:
      fires: [[我吃格列美脲, 这个容易低血糖不]]
      silent: [[我吃二甲双胍, 这个容易低血糖不]]

  - id: drug.not_prone_to_lows
    title: 这个药不容易低血糖
    when: [提到 问这药爱不爱低, 药 不属于 易致低血糖药]
    for: {药: 涉及的 降糖药}
    unless: 降糖药 属于 药
    about: 低血糖
    overrides: illness.low.*
    act: Explanation
    then:
      verdict: 单用{{ 药.称呼 }}很少低血糖，和胰岛素、磺脲类或格列奈类合用时才要当心。
    source: cds-2024
    examples:
      fires: [[我吃二甲双胍, 这个容易低血糖不]]
      silent: [[我吃格列美脲, 这个容易低血糖不]]
