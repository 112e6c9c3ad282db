# A foot or an eye that cannot wait.
thresholds:
  眼症不算新发的天数: {value: 14, unit: 天, source: kgbot-triage}

facts:
  脚上有破口:
    any: [有 谈到脚 且 有 破溃, 有 脚伤复发]
  脚上感染或坏死:
    when: 有 谈到脚
    any: [有 化脓、组织发黑、红肿、感染扩散、像夏科足, 有 伤口发臭 且 有 破溃, 有 肿起 且 有 破溃]
    source: [cds-2024#第十四章 足病, kgbot-triage]
  看不清已久:
    for: {症: 有的 视物模糊}
    when: 症.持续天数 >= 眼症不算新发的天数
  眼睛是老毛病:
    when: 有 眼病已久
    unless: 有 突然的 症状、加重的 症状、闪光感、视野遮挡

rules:
  - id: danger.foot.spreading
    title: 足部感染扩散
    when: 有 脚上感染或坏死、脚上有破口
    any: [有 感染扩散、发热、寒战、嗜睡、发烧了, 有 脚上感染或坏死 且 有 血糖很高]
    urgency: emergency
    about: 足
    overrides: [danger.foot.*, danger.ill.*]
    then:
      first_aid: 马上去急诊或打 120。脚上的感染可能正在扩散，会危及整条腿甚至生命。这只脚不要踩地，用干净纱布盖好，不要泡、挤或敷药。
    source: [cds-2024#第十四章 足病, general-medicine, kgbot-triage]
    examples:
      fires: [脚上伤口流脓 还发烧了, 脚趾烂了 红肿往上蔓延, 脚破了，体温37.5]
      silent: [脚上伤口流脓, 感冒发烧了]

  - id: danger.foot.no_blood
    title: 肢体急性缺血
    when: 正在 肢体缺血
    urgency: emergency
    about: 足
    overrides: danger.foot.*
    then:
      first_aid: 马上打 120 或去急诊。腿脚突然又凉又痛或变色，可能是动脉堵了，几小时内就会坏死。不要走动，不要热敷、泡脚或按摩。
    source: [cds-2024#第十四章 足病, general-medicine, kgbot-triage]
    examples:
      fires: [右腿突然疼得钻心 白得像蜡 摸着跟冰棍似的, 我爸右脚没血色 跟冰一样 动不了, 左脚突然冰凉 发白 疼得厉害]
      silent: [膝盖突然疼 天很凉 能跑步吗, 腿突然抽筋疼 用冰块敷行吗, 冬天两只脚冰凉]

  - id: danger.foot.infected
    title: 足部红肿、化脓或发黑
    when: 有 脚上感染或坏死
    urgency: act_now
    about: 足
    overrides: danger.foot.wound
    then:
      first_aid: 糖尿病人的脚红肿、流脓或变色，可能是感染或坏死，不疼也很危险。少踩地，用干净纱布盖好，不要泡脚、挑破或自己敷药。
      reason: "{{ 痛风的提醒 }}"
      next_step: 今天就去医院的糖尿病足门诊，发黑、发臭的直接去急诊；发烧、发冷或红肿往上走，马上打 120。
    source: [cds-2024#第十四章 足病, general-medicine, kgbot-triage]
    examples:
      fires: [小脚趾变黑了, 脚趾这两天变黑了, 脚趾感染以后发黑, [脚后跟磨破了, 今天有脓], 右脚又红又肿]
      silent: [脚没有红肿, 站起来眼前发黑 脚发软, 怎么预防脚烂]

  - id: danger.foot.wound
    title: 脚上有破口
    when: 有 脚上有破口
    urgency: act_now
    about: 足
    then:
      first_aid: 糖尿病人脚上的伤口再小也容易感染，不疼不等于没事。用清水冲净、干净纱布盖好，少踩地；不要挑水泡、泡脚或敷偏方。
      next_step: 今天就去医院的糖尿病足门诊或外科处理，最迟不超过 24 小时；红肿、流脓、发黑或发烧就去急诊。
    source: [cds-2024#第十四章 足病, primary-care-2022#第十章 转诊, general-medicine, kgbot-triage]
    examples:
      fires: [脚上起水泡脚疼, 脚底磨了个水泡, 暖宝宝贴脚上一夜 皮都掉了, 凉鞋磨破了脚背, 脚去年烂过 这两天老地方又破了, 踩到钉子了, 脚上的口子一个月了还不收口]
      silent: [艾叶水泡脚好吗, 脚没破, 手上破了个口子, 用温水泡脚好吗, 血糖高为啥脚会烂, 什么袜子不容易磨出水泡, 脚上那个伤口去年就长好了, [脚后跟有点干, 大牙上有个窟窿]]

  - id: danger.foot.changed
    title: 脚上的皮肉有了异样
    when: [有 谈到脚, 有 皮肉异样]
    unless: 有 脚上有破口、脚上感染或坏死
    urgency: act_now
    about: 足
    then:
      first_aid: 请在亮处仔细看看脚，包括脚底和趾缝。如果有破口、出血、渗水、红肿或变色，不疼也不能等：用干净纱布盖好，少踩地，不要泡脚或自己处理。
      next_step: 有其中一样，今天就去医院的糖尿病足门诊；发烧就去急诊。
    source: [cds-2024#第十四章 足病, general-medicine, kgbot-triage]
    examples:
      fires: [脚底有一块按着发软]
      silent: [脚上有血管鼓着]

  - id: danger.wound.infected
    title: 别处的伤口或皮肤感染
    any: [正在 化脓、组织发黑 且 有 破溃、红肿、发热, 正在 红肿、感染扩散 且 有 发热、寒战、破溃, 正在 疖肿、牙痛 且 有 发烧了、寒战]
    unless: 有 谈到脚
    urgency: act_now
    overrides: danger.ill.plan
    then:
      first_aid: 这像是感染，血糖高的人扩散得快。不要挤、不要自己敷药，勤测血糖。
      next_step: 今天就去医院处理；高烧、发冷或红肿很快扩大，去急诊。
    source: [cds-2024#第十八章 感染, general-medicine, kgbot-triage]
    examples:
      fires: [手上的伤口化脓了]
      silent: [手上有个伤口]

  - id: danger.wound.perineum
    title: 会阴肿痛伴发热
    when: [正在 会阴肿痛, 有 发热、寒战、组织发黑、严重的 会阴肿痛、发烧了]
    urgency: emergency
    overrides: [danger.ill.*, danger.wound.infected]
    then:
      first_aid: 马上去急诊或打 120。会阴部肿痛加上发烧或变色，可能是发展很快的坏死性感染。在吃列净类药的话先停下，并告诉医生。
    source: labels
    examples:
      fires: [裤裆那块起了个疙瘩 今天肿得像茄子 身上滚烫, 吃达格列净 会阴又肿又疼 还发烧]
      silent: [裤裆有点痒, 下面有点痒]

  - id: danger.eye.sight
    title: 突然看不见，或像视网膜脱落、眼底出血
    any:
      - 正在 失明、视野遮挡、突然的 视物模糊、突然的 复视、突然的 视物变形
      - 有 谈到单眼 且 有 所见异常 且 正在 突然的 症状
      - 正在 眼前新变化 且 有 视网膜病变
      - 有 视网膜刚出事
      - 刚有过 失明、视野遮挡 且 停了 失明、视野遮挡
      - 正在 眼睑下垂 且 正在 复视、头痛、突然的 眼睑下垂
      - 正在 飞蚊 且 正在 闪光感、视物模糊、视网膜病变、突然的 飞蚊、加重的 飞蚊
    unless:
      - 有 像低血糖 且 正在 视物模糊
      - 有 眼睛是老毛病
    urgency: emergency
    about: 眼
    overrides: danger.eye.*
    then:
      first_aid: 马上去有眼科的医院看急诊，没人送就打 120。这可能是眼底出血、视网膜脱落或血管堵塞，拖几个小时就可能影响视力。
      caution: 不要揉眼、用力或自己开车；就算又看得见了也要去。
    source: [cds-2024#第十四章 视网膜病变, general-medicine, kgbot-triage]
    examples:
      fires: [右眼一下看不见了, 眼前像有块黑布挡着, 眼前突然多了好多黑点, 捂住一只眼 另一只一片黑, 突然飘出一团黑絮 视力掉了]
      silent: [糖尿病会不会失明, 这半年看东西模糊, 屏幕上的数字看不见, 如何避免高血糖导致的失明, 有个病友失明了 我会不会也这样, 我姨自幼双眼失明，怎么测血糖, 老人得糖尿病是否会导致失明]

  - id: danger.eye.pain
    title: 眼痛伴红眼、视力下降或呕吐
    any:
      - 正在 眼痛、虹视 且 正在 眼痛、眼红、虹视、视物模糊、呕吐、头痛、恶心、眼部术后 至少 2 项
      - 有 眼部术后 且 正在 眼部术后异样 且 正在 疼痛、眼红、视物模糊
    urgency: emergency
    about: 眼
    overrides: [danger.eye.new_floaters, danger.eye.one_eye, danger.ill.*]
    then:
      first_aid: 马上去眼科急诊，没人送就打 120。这可能是急性青光眼或眼内感染，耽误了会失明。不要揉眼或自己开车，不要靠止痛药或眼药水扛着。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [眼睛胀痛 头也疼 还想吐, [前天眼睛做了手术, 现在眼睛很疼]]
      silent: [眼睛有点干]

  - id: danger.eye.orbit
    title: 眼球外凸或鼻腔发黑，伴肿痛发热
    when: [正在 眼眶感染迹象, 正在 水肿、肿起、发热、头痛、眼痛]
    urgency: emergency
    overrides: [danger.wound.infected, danger.ill.*]
    then:
      first_aid: 马上去急诊或打 120。血糖高的人脸或眼眶肿痛，又有眼球外凸或鼻腔发黑，可能是发展很快的深部感染，会伤到眼睛和脑。
    source: general-medicine
    examples:
      fires: [脸肿了 鼻孔里发黑 还头疼]
      silent: [早上脸有点肿]

  - id: danger.eye.one_eye
    title: 一只眼看东西有了变化，或眼前新出现异样
    any: [有 谈到单眼 且 正在 所见异常, 正在 眼前新变化, 有 视野遮挡]
    unless: 有 眼睛是老毛病、看得正常 或 正在 飞蚊、闪光感、视物变形、复视 或 有 看不清已久
    urgency: act_now
    about: 眼
    then:
      first_aid: 看东西有了这样的变化，要排除眼底出血和视网膜脱落。先别揉眼、用力或开车。
      next_step: 这一两天才出现的，现在就去眼科急诊；有一阵子了，也要尽快查眼底。
    source: [cds-2024#第十四章 视网膜病变, general-medicine, kgbot-triage]
    examples:
      fires: [左眼看出去灰蒙蒙的, 最近总是眼前有黑影挡着]
      silent: [左眼有点痒, 右眼模糊半年了]

  - id: danger.eye.new_floaters
    title: 新出现飞蚊、闪光、重影或视物变形
    when: 正在 飞蚊、闪光感、视物变形、复视
    unless: 有 眼睛是老毛病
    urgency: act_now
    about: 眼
    then:
      first_aid: 新出现黑影、闪光、重影或看东西变形，要尽快排除眼底和神经的急症。先别剧烈活动或提重物。
      next_step: 今天就去眼科散瞳查眼底；黑影变多、被遮住一块或视力下降，马上去急诊。
    source: [general-medicine, kgbot-triage]
    examples:
      fires: [眼前有小黑点飘]
      silent: [飞蚊症好几年了, 没有黑影闪光 多久查一次眼底]
