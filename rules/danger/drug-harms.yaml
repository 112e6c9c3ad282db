# What a drug would do to this patient: the reasons that contraindications.yaml gives.
tables:
  有禁忌时的害处:
    for: 药
    gives: 不宜的原因
    source: labels
    rows:
      - when: 药 属于 二甲双胍、苯乙双胍 且 有 肾功能不全
        then: '"肾排不出去，药会蓄积，可能引起乳酸酸中毒"'
        source: cds-2024#第九章 双胍类
      - when: 药 属于 二甲双胍、苯乙双胍 且 有 严重肝病、酗酒、心力衰竭
        then: '"这时用它，有乳酸酸中毒的风险"'
        source: primary-care-2022#第六章 药物治疗
      - when: 药 属于 促泌剂 且 有 1型糖尿病
        then: '"它要靠自己的胰岛起效，代替不了胰岛素，停针会酮症酸中毒"'
        source: [primary-care-2022#第六章 药物治疗, cds-2024#第九章 胰岛素, cds-2024#第十二章 酮症酸中毒]
      - when: 药 属于 促泌剂 且 有 磺胺过敏
        then: '"它和磺胺结构相近，可能引起同样的过敏"'
      - when: 药 属于 促泌剂
        then: '"药会在体内蓄积，引起严重而持久的低血糖"'
        source: [cds-2024#第九章 磺脲类, labels]
      - when: 药 属于 糖苷酶抑制剂 且 有 肠梗阻
        then: '"它让肠道产气增多，可能加重腹胀或再次梗阻"'
        source: primary-care-2022#第六章 药物治疗
      - when: 药 属于 噻唑烷二酮类 且 有 心力衰竭
        then: '"它会引起水肿，加重心衰"'
        source: [cds-2024#第九章 TZD, older-adults-2022#十 各类降糖药物]
      - when: 药 属于 吡格列酮 且 有 膀胱癌
        then: '"它可能增加膀胱癌的风险"'
      - when: 药 属于 噻唑烷二酮类 且 有 骨质疏松
        then: '"它会让骨量减少，更容易骨折"'
        source: older-adults-2022#十 各类降糖药物
      - when: 药 属于 DPP-4抑制剂 且 有 心力衰竭
        then: '"它可能增加因心衰住院的风险"'
        source: [cds-2024#第九章 DPP-4i, cds-2024#第十八章 住院管理, labels]
      - when: 药 属于 SGLT2抑制剂 且 有 1型糖尿病
        then: '"容易引起酮症酸中毒，发作时血糖还可能不高；它也代替不了胰岛素"'
        source: [cds-2024#第九章 SGLT2i, older-adults-2022#十 各类降糖药物]
      - when: 药 属于 SGLT2抑制剂 且 有 尿路感染
        then: '"它让尿里的糖变多，会加重感染"'
        source: [cds-2024#第九章 SGLT2i, cds-2024#第十四章 糖尿病肾脏病]
      - when: 药 属于 GLP-1受体激动剂 且 有 甲状腺髓样癌 且 有 胰腺炎
        then: '"它可能诱发胰腺炎，也可能促使甲状腺髓样癌生长"'
      - when: 药 属于 GLP-1受体激动剂 且 有 甲状腺髓样癌
        then: '"它可能促使这类甲状腺肿瘤生长"'
      - when: 药 属于 GLP-1受体激动剂 且 有 胰腺炎
        then: '"它可能诱发胰腺炎再次发作"'
      - when: 药 属于 消炎止痛药、抗凝药 且 有 胃溃疡、十二指肠溃疡、胃出血
        then: '"它容易引起消化道出血"'
      - when: 药 属于 洛尔类
        then: '"它会让气道收缩，诱发哮喘"'
      - when: 药 属于 减慢心率的钙拮抗剂
        then: '"它会减弱心脏收缩，让心跳更慢"'
      - when: 药 属于 利尿剂
        then: '"它会让血钾更低，可能引起心律失常"'
      - when: 药 属于 止痛药 且 有 肾功能不全、心力衰竭 且 药 不属于 对乙酰氨基酚
        then: '"它会伤肾、加重水肿"'
      - when: 药 属于 阿司匹林
        then: '"溃疡没有愈合时用它，容易消化道出血"'
        source: primary-care-2022#第六章 综合干预管理
      - when: 有 严重肝病
        then: '"肝脏代谢不了，药会蓄积，还可能加重肝损伤"'

  其他病史的害处:
    for: 药
    gives: 慎用的原因
    source: labels
    rows:
      - when: 药 属于 二甲双胍、苯乙双胍 且 有 长期缺氧
        then: '"身体缺氧时用它，有乳酸酸中毒的风险"'
        source: [cds-2024#第九章 双胍类, older-adults-2022#十 各类降糖药物]
      - when: 药 属于 二甲双胍、苯乙双胍 且 有 重症感染
        then: '"严重感染时用它，有乳酸酸中毒的风险"'
        source: [cds-2024#第九章 双胍类, primary-care-2022#第六章 药物治疗]
      - when: 药 属于 二甲双胍、苯乙双胍 且 有过 乳酸中毒史
        then: '"得过乳酸酸中毒的人用它，可能再次发作"'
      - when: 药 属于 二甲双胍、苯乙双胍 且 有 常喝大酒
        then: '"经常大量喝酒又用它，可能乳酸酸中毒和低血糖"'
        source: [primary-care-2022#第六章 药物治疗, cds-2024#第十七章]
      - when: 药 属于 二甲双胍、苯乙双胍 且 有 心力衰竭 且 有 像心衰
        then: '"心衰不稳定时身体缺氧，有乳酸酸中毒的风险"'
      - when: 药 属于 GLP-1受体激动剂 且 有 胃轻瘫
        then: '"它会让胃排空更慢，加重胃轻瘫的腹胀和呕吐"'
        source: older-adults-2022#十 各类降糖药物
      - when: 药 属于 GLP-1受体激动剂、DPP-4抑制剂 且 有过 胰腺炎
        then: '"得过胰腺炎的人用它，可能再次发作"'
      - when: 药 属于 GLP-1受体激动剂 且 有 甲状腺癌类型不明
        then: '"本人或家人的甲状腺癌如果是髓样癌，就不能用，要先查清病理类型"'
        source: primary-care-2022#第六章 药物治疗
      - when: 药 属于 噻唑烷二酮类、沙格列汀、阿格列汀 且 有 像心衰
        then: '"这些表现可能是心衰，而它会加重心衰和水肿"'
      - when: 药 属于 噻唑烷二酮类 且 有 水肿
        then: '"它会加重水肿，还可能诱发心衰"'
        source: cds-2024#第九章 TZD
      - when: 药 属于 噻唑烷二酮类 且 有过 骨折
        then: '"它会增加骨折的风险，骨折过的人不能用"'
        source: cds-2024#第九章 TZD
      - when: 药 属于 吡格列酮 且 有 血尿
        then: '"它可能增加膀胱癌的风险，有血尿要先查清原因"'
      - when: 药 属于 糖苷酶抑制剂 且 有 肠道怕胀气、疝气
        then: '"它让肠道产气增多，会加重肠道溃疡、炎症、粘连或疝气"'
        source: [primary-care-2022#第六章 药物治疗, older-adults-2022#十 各类降糖药物]
      - when: 药 属于 磺脲类 且 有 蚕豆病
        then: '"有蚕豆病（G6PD 缺乏）的人用它可能溶血"'
      - when: 药 属于 格列本脲 且 有 是老人
        then: '"老人用格列本脲或含它的药，容易发生严重而持久的低血糖"'
        source: cds-2024#第十八章 老年糖尿病
      - when: 药 属于 SGLT2抑制剂 且 有 胰岛功能衰竭
        then: '"自己缺胰岛素的人用它，容易酮症酸中毒，发作时血糖还可能不高"'
        source: [cds-2024#第九章 SGLT2i, older-adults-2022#十 各类降糖药物]
      - when: 药 属于 SGLT2抑制剂 且 有 常喝大酒、酗酒
        then: '"大量喝酒又用它，容易脱水和酮症酸中毒"'
      - when: 药 属于 SGLT2抑制剂 且 有 下身反复感染
        then: '"它让尿里的糖变多，会加重泌尿和生殖道感染"'
        source: [cds-2024#第九章 SGLT2i, older-adults-2022#十 各类降糖药物]
      - when: 药 属于 SGLT2抑制剂 且 有 肾衰竭
        then: '"肾衰竭时一般不新开始用，透析的人不用；没有透析、原来一直在吃的，不一定要停"'
        source: [cds-2024#第十四章 糖尿病肾脏病, primary-care-2022#第六章 药物治疗]
      - when: 药 属于 SGLT2抑制剂 且 有 是儿童
        then: '"未成年人一般不用，有脱水和酮症酸中毒的风险"'
        source: cds-2024#第九章 SGLT2i
      - when: 药 属于 促泌剂 且 有 胰岛功能衰竭
        then: '"它要靠自己的胰岛起效，代替不了胰岛素，停针会酮症酸中毒"'
        source: [older-adults-2022#十 各类降糖药物, cds-2024#第十二章 酮症酸中毒]
      - when: 药 属于 促泌剂 且 有 常喝大酒、酗酒
        then: '"大量喝酒又用它，容易严重低血糖"'
        source: cds-2024#第十七章
      - when: 药 属于 氯磺丙脲 且 有 是老人
        then: '"它的药效长达两三天，老人容易发生持久的低血糖"'
      - when: 药 属于 苯乙双胍 且 在用 药
        then: '"它容易引起乳酸酸中毒，已经淘汰"'
        source: general-medicine
      - when: 药 属于 噻嗪类 且 有 痛风
        then: '"它会升高尿酸，可能诱发痛风"'
      - when: 药 属于 洛尔类 且 有 哮喘
        then: '"它可能让气道收缩，诱发哮喘"'
      - when: 药 属于 洛尔类 且 有 心动过缓
        then: '"它会让心跳更慢"'
      - when: 药 属于 度洛西汀 且 有 青光眼
        then: '"还没治疗的窄角型青光眼不能用它，要先问清是哪一型"'
        source: cds-2024#附录5
      - when: 药 属于 降糖药 且 药 不属于 胰岛素 且 提到 过敏后想再用
        then: '"过敏过的药再用可能更重，换牌子成分也一样"'

  肾功能差时的害处:
    for: 药
    gives: 肾差的后果
    source: labels
    rows:
      - when: 药 属于 二甲双胍、苯乙双胍
        then: '"药会蓄积，可能引起乳酸酸中毒"'
        source: cds-2024#第九章 双胍类
      - when: 药 属于 促泌剂
        then: '"药会蓄积，引起严重低血糖"'
        source: [cds-2024#第九章 磺脲类, labels]
      - when: 药 属于 SGLT2抑制剂
        then: '"这时它降糖很弱，复方里的另一种成分也可能不合适"'
      - when: 药 属于 GLP-1受体激动剂
        then: '"肾功能这么低时不推荐用它"'
        source: [cds-2024#附录3, cds-2024#第十四章 糖尿病肾脏病]
      - when: 药 属于 保钾药
        then: '"容易引起高血钾"'
      - then: '"药会在体内蓄积"'

  肝功能差时的害处:
    for: 药
    gives: 肝差的后果
    source: labels
    rows:
      - when: 药 属于 二甲双胍、苯乙双胍
        then: '"可能引起乳酸酸中毒"'
        source: primary-care-2022#第六章 药物治疗
      - when: 药 属于 促泌剂
        then: '"药会蓄积，引起严重低血糖"'
        source: [cds-2024#第九章 磺脲类, labels]
      - then: '"可能加重肝损伤"'

  合用的害处:
    for: 药
    gives: 合用的后果
    source: labels
    rows:
      - when: 药 属于 瑞格列奈
        then: '"药效会成倍增强，可能严重低血糖"'
        source: polypharmacy-2018#第4节
      - when: 药 属于 DPP-4抑制剂
        then: '"两者作用重复，不多降糖，只多副作用"'
        source: [cds-2024#第六章 治疗路径, labels]
      - when: 药 属于 他汀类
        then: '"可能引起肌肉损伤，甚至横纹肌溶解"'
        source: polypharmacy-2018#第4节
      - when: 药 属于 西地那非类、硝酸酯类、尼可地尔、维立西呱
        then: '"血压可能骤降，有生命危险，千万别自己试"'
        source: polypharmacy-2018#第4节
      - when: 药 属于 基础胰岛素复方针
        then: '"复方针里已经有基础胰岛素，再加一种容易低血糖"'
        source: [cds-2024#第六章 治疗路径, cds-2024#第十七章]
      - when: 药 属于 氯吡格雷
        then: '"氯吡格雷防血栓的作用会变弱"'
        source: polypharmacy-2018#第4节
      - when: 药 属于 美托洛尔、减慢心率的钙拮抗剂
        then: '"心跳可能过慢，血压可能过低"'
        source: polypharmacy-2018#第4节
      - when: 药 属于 非洛地平
        then: '"降压作用会明显增强，可能低血压"'
        source: polypharmacy-2018#第4节
      - when: 药 属于 度洛西汀、曲马多
        then: '"可能引起 5-羟色胺综合征，有生命危险"'
        source: [cds-2024#附录5, labels]
      - when: 药 属于 地高辛、秋水仙碱、甲氨蝶呤
        then: '"前一个药会在体内蓄积，可能中毒"'
      - when: 药 属于 非奈利酮
        then: '"非奈利酮会在体内变多，引起高血钾"'
      - when: 药 属于 沙库巴曲缬沙坦
        then: '"容易发生血管性水肿"'
        source: polypharmacy-2018#第4节
      - when: 药 属于 沙坦类
        then: '"容易血钾升高、伤肾"'
        source: [polypharmacy-2018#第4节, labels]
