# Questions peculiar to one class of glucose-lowering drug other than insulin.
rules:
  - id: drug.sulfa
    title: 磺胺过敏
    when: [提到 磺胺过敏]
    unless: [提到 症状]
    fallback: general
    act: Explanation
    then:
      verdict: 磺胺过敏要避开磺脲类降糖药，如格列美脲、格列齐特、格列吡嗪和含格列本脲的消渴丸，可能交叉过敏。看病买药都先说过敏史；已经在吃的，尽快请医生核对。
    source: general-medicine
    examples:
      fires: [磺胺过敏的人选药有啥讲究]
      silent: [我对花粉过敏]

  - id: drug.sglt2.heart
    title: 列净保护心肾
    when: [提到 疑点列净保护心肾]
    fallback: general
    act: Explanation
    then:
      verdict: 列净类除了降糖，还能保护心脏和肾脏，有心衰、肾病的人血糖不高也常用。单用很少低血糖；多喝水、注意私处清洁，吃不下饭或手术前要问医生是否暂停。
    source: general-medicine
    examples:
      fires: [血糖不算高 心内科却给加了达格列净]
      silent: [达格列净几点吃]

  - id: drug.metformin.gut
    title: 二甲双胍闹肚子
    when: [提到 疑点二甲双胍闹肚子]
    overrides: [drug.reaction, drug.may]
    act: Explanation
    then:
      verdict: 二甲双胍刚吃时常有腹泻、恶心等胃肠反应，多数一两周会适应。普通片随餐或饭后吃会轻些；受不了就请医生调整或换缓释片，别自己停。拉得厉害、喝不进水要当天就医。
    source: general-medicine
    examples:
      fires: [二甲双胍一吃就跑厕所 才吃三天 有啥招]
      silent: [喝了牛奶就跑厕所]

  - id: drug.metformin.vitamin
    title: 二甲双胍和维生素
    when: [提到 疑点二甲双胍和维生素]
    overrides: [drug.metformin_b12, remedy.may_i, drug.may]
    act: Explanation
    then:
      verdict: 长期吃二甲双胍会影响维生素 B12 吸收，缺了可能手脚麻、贫血。建议每年查一次 B12，缺了在医生指导下补，药不要自己停。
    source: general-medicine
    examples:
      fires: [吃二甲双胍好些年 大夫让抽血查个维生素 为啥]
      silent: [维生素能吃吗]

  - id: drug.acarbose.how
    title: 阿卡波糖怎么起效
    when: [提到 疑点阿卡波糖怎么起效]
    fallback: general
    act: Explanation
    then:
      verdict: 阿卡波糖这类药在肠道里延缓淀粉的分解和吸收，降的是餐后血糖，所以要随第一口饭吃，饭后再吃效果差。
    source: general-medicine
    examples:
      fires: [阿卡波糖为啥要嚼]
      silent: [花生要嚼碎吗]

  - id: drug.metformin.taste
    title: 二甲双胍和金属味
    when: [提到 疑点二甲双胍和金属味]
    overrides: [drug.reaction, drug.may]
    act: Explanation
    then:
      verdict: 嘴里有金属味是二甲双胍的常见反应，一般无害，多数过些天会减轻。随餐吃，别自己停药；影响吃饭就请医生调整。
    source: general-medicine
    examples:
      fires: [二甲双胍吃得嘴里一股铁锈味]
      silent: [自来水有铁锈味]

  - id: drug.incretin.twice
    title: 肠促胰素类不叠用
    when: [提到 疑点肠促胰素类不叠用]
    fallback: general
    act: Explanation
    then:
      verdict: 列汀类和司美格鲁肽这类针走的是同一条通路，合用不会多降多少糖，一般不一起用。把两种药都告诉医生，由医生决定留哪个。
    source: general-medicine
    examples:
      fires: [打司美还能吃西格列汀不]
      silent: [西格列汀几点吃]

  - id: drug.su_twice
    title: 消渴丸加促泌药
    when: [提到 含格列本脲的中成药, 提到 格列美脲、格列齐特、格列吡嗪、格列喹酮、瑞格列奈]
    fallback: general
    act: Explanation
    then:
      verdict: 不要一起吃：消渴丸这类中成药含格列本脲，再加一种促泌药等于重复用药，容易严重低血糖。带上药盒请医生调整。
    source: general-medicine
    examples:
      fires: [吃着消渴丸还能加格列美脲不]
      silent: [消渴丸是什么]

  - id: drug.tzd.slow
    title: 格列酮起效慢
    when: [提到 疑点格列酮起效慢]
    fallback: general
    act: Explanation
    then:
      verdict: 格列酮类起效慢，要几周才见效，两三个月才到最好，别自己加量或停药。照常测血糖，有水肿、气短或血糖很高就找医生。
    source: general-medicine
    examples:
      fires: [吡格列酮吃了半个月没动静]
      silent: [吡格列酮几点吃]

  - id: drug.glp1.day
    title: 周制剂改日子
    when: [提到 疑点周制剂改日子]
    fallback: general
    act: Explanation
    then:
      verdict: 每周一次的针可以改日子，但两针至少隔 3 天（个别品种看说明书），之后固定在新的那天打，剂量不变。
    source: general-medicine
    examples:
      fires: [度拉糖肽想从周一改周四]
      silent: [度拉糖肽是什么]

  - id: drug.sglt2_urine
    title: 吃列净类后尿糖阳性
    when: [提到 说到尿糖阳性, 涉及 SGLT2抑制剂]
    unless: [提到 说到尿里别的项]
    overrides: [drug.may, drug.works, drug.chat.unanswered]
    act: Explanation
    then:
      verdict: 吃列净类药尿糖阳性是正常的：它就是靠让糖从尿里排出来降糖，不代表病情加重。
      next_step: 控制得好不好看血糖和糖化；加号若在酮体一栏，要当天就医。
    source: labels
    examples:
      fires: [吃欧唐静 尿检三个加号]
      silent: [尿检三个加号]

  - id: drug.acarbose_carry
    title: 吃阿卡波糖备什么糖
    when: [提到 说到备糖, 涉及 糖苷酶抑制剂]
    unless: [提到 低血糖]
    overrides: [drug.may, drug.works, drug.chat.unanswered]
    act: Explanation
    then:
      verdict: 要备葡萄糖片：阿卡波糖类会延缓蔗糖和淀粉的分解，低血糖时吃糖块、饼干起效太慢。
      next_step: 低血糖时吃 15 克葡萄糖，15 分钟后复测。
    source: labels
    examples:
      fires: [吃拜唐苹该带什么糖]
      silent: [出门带什么糖]

  - id: drug.sglt2_water
    title: 吃列净类要多喝水
    when: [提到 问为何多喝水, 提到 SGLT2抑制剂]
    overrides: [drug.may, drug.works, drug.chat.unanswered]
    act: Explanation
    then:
      verdict: 列净类让糖从尿里排出，会带走水分；多喝水能防脱水、头晕，也能减少尿路和私处感染。
      next_step: 白天分次喝，勤排尿、保持私处清洁；有心衰要限水的听医生的。
    source: labels
    examples:
      fires: [吃达格列净为什么要多喝水]
      silent: [为什么要多喝水]

  - id: drug.dpp4_skin
    title: 吃列汀类起水疱或关节痛
    when: [提到 说到水疱, 提到 DPP-4抑制剂]
    urgency: see_doctor
    act: AdviceNot
    then:
      caution: 列汀类偶尔会引起皮肤水疱（类天疱疮）或严重关节痛，出现了要尽快带上药盒就医，由医生决定停不停。
    source: ada-2025
    examples:
      fires: [西格列汀会不会让人起水疱]
      silent: [西格列汀是什么]

  - id: drug.metformin_alcohol
    title: 吃二甲双胍喝酒
    when: [提到 二甲双胍, 提到 酒]
    act: Explanation
    then:
      caution: 吃二甲双胍最好不喝酒，尤其别空腹喝、大量喝，会增加乳酸酸中毒和低血糖的风险。
    source: labels
    examples:
      fires: [吃格华止能喝啤酒吗]
      silent: [能喝啤酒吗]

  - id: drug.weekly_day
    title: 周制剂换日子
    when: 提到 想挪周制剂
    overrides: [drug.may, drug.switch, drug.timing, drug.how_often]
    act: Explanation
    then:
      verdict: 每周一次的针一般可以换日子，只要和上一针隔开至少 3 天（72 小时），以后按新的日子打。
      next_step: 各药略有不同，换之前对一下说明书或问药师。
    source: labels
    examples:
      fires: [度易达想挪到周六行吗]
      silent: [度易达有啥副作用]
