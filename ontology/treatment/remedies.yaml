# Herbs, tonics and folk cures, by what can be said of them, and the questions about them. Entries: remedies.csv.
concepts:
  调理品:
    is: 治疗
    role: treatment
    overview: 能否
    whole: true
    named: false
    lasts: 长期
    slot: 治疗.药品
    降糖证据: 没有可靠证据能降血糖或治糖尿病，不能代替降糖药
    source: general-medicine
  代茶草药:
    is: 调理品
    named: true
    可否服用: 可以先问中医师是否对证，再少量泡水或做菜；别加糖，也别当药天天大量用
    可否服用出处: [primary-care-2022#第九章, diet-2023#三（六）, diet-2023#附录1, diet-2023#三（五）]
    慎用于: [肾功能不全, 严重肝病, 怀孕]
    降糖证据: 至多由中医师辨证后用来辅助调理，不能靠它治糖尿病，也不能代替降糖药
    降糖证据出处: [primary-care-2022#第九章, diet-2023#三（六）]
    source: general-medicine
  中药材:
    is: 调理品
    named: true
    可否服用: 是药材，先让中医师看是否对证再用，别自己长期吃，也别自己和别的药搭着吃
    可否服用出处: [primary-care-2022#第九章, diet-2023#三（六）, polypharmacy-2018#第3节]
    慎用于: [肾病, 肝病, 怀孕]
    降糖证据: 至多由中医师辨证后用来辅助调理，不能靠它治糖尿病，也不能代替降糖药
    降糖证据出处: [primary-care-2022#第九章, diet-2023#三（六）]
    source: general-medicine
  滋补品:
    is: 调理品
    named: true
    可否服用: 不是必需的，血糖平稳时可以少量吃不加糖的
    慎用于: [肾功能不全, 严重肝病, 怀孕]
    source: general-medicine
  含糖补品:
    is: 调理品
    named: true
    可否服用: 多数加了糖或蜜，会升血糖，不建议自己买来吃
    降糖证据: 不能降血糖，更不能代替降糖药，加了糖的反而升血糖
    source: general-medicine
  调理中成药:
    is: 调理品
    named: true
    可否服用: 对证才能用，先问医生；要用就选不加蔗糖和蜜的
    可否服用出处: [primary-care-2022#第九章, diet-2023#三（六）, cds-2024#第二十章, cds-2024#第七章]
    降糖证据: 不是降糖药，不能靠它降血糖，也不能代替降糖药
    慎用于: [肾病, 肝病, 怀孕]
    source: [labels, general-medicine]
  消渴类中成药:
    is: 调理品
    named: true
    可否服用: 可以由医生辨证后作为辅助用药，别自己加
    可否服用出处: [cds-2024#第二十章, primary-care-2022#第九章]
    降糖证据: 至多起辅助作用，不能根治糖尿病，也不能自己拿它代替降糖药
    慎用于: [肾病, 肝病, 怀孕]
    source: [labels, general-medicine]
  营养补充剂:
    is: 调理品
    named: true
    可否服用: 有需要时可以适量吃，选不加糖的；不缺就不必补，更别长期大量吃
    可否服用出处: cds-2024#第七章
    慎用于: 肾功能不全
    降糖证据: 对糖尿病有没有长期的好处还没有证实，不能靠它降血糖，也不能代替降糖药
    降糖证据出处: [cds-2024#第七章, diet-2023#三（八）, general-medicine]
    source: general-medicine
  降糖保健品:
    is: 调理品
    named: true
    可否服用: 一般不必买，更别指望它降糖
    可否服用出处: [cds-2024#第七章, polypharmacy-2018#第3节]
    慎用于: [肾病, 肝病, 怀孕]
    降糖证据: 对糖尿病有没有长期的好处还没有证实，不能靠它降血糖，也不能代替降糖药
    降糖证据出处: [cds-2024#第七章, diet-2023#三（八）, general-medicine]
    source: general-medicine
  有害偏方:
    is: 调理品
    named: true
    可否服用: 不要自己吃，有伤身的风险
    source: general-medicine
  叶酸:
    is: 营养补充剂
    可否服用: 可以吃，不影响血糖
    服用提醒: 备孕和孕早期都需要补叶酸，用量听医生的。
    source: general-medicine
  另类疗法话题: {is: 话题}
  推销的产品: {is: 情形}
  名为降糖的产品: {is: 情形}
  已服偏方: {is: 情形}
  偏方话题: {is: 另类疗法话题}
  说到降得猛: {is: 用药说法}
