# Causes that lie in the nerves, vessels, eyes, kidneys, gut and skin.
# `findings`: how often a patient with the condition has each. `reason` and `next_step` are said
# when the condition is among those to rule out.
diagnoses:
  糖尿病周围神经病变:
    unless: 没有 糖尿病
    findings: {常见: [两边对称, 夜里更重], 有时: [肢体刺痛, 烧灼感, 踩棉花感, 神经病变, 手脚发凉, 近来血糖偏高]}
    reason: 它常从两脚开始，脚受了伤也不容易觉出来。
    next_step: 到内分泌科查足部感觉和神经传导。
    source: general-medicine
  自主神经病变:
    unless: 没有 糖尿病
    findings: {常见: [上半身汗多, 便秘腹泻交替], 有时: [起身头晕, 吃一点就饱, 排尿困难, 感觉异常]}
    reason: 糖尿病年头长了，管心跳、出汗和肠胃的神经也会受损。
    next_step: 到内分泌科查卧立位血压和心率变异。
    source: general-medicine
  腰椎压迫神经:
    findings: {常见: [腰痛往腿上窜], 有时: [腰痛, 颈腰椎病, 间歇性跛行], 少见: [两边对称, 夜里更重]}
    reason: 它多半只影响一侧。
    next_step: 到骨科查腰椎。
    source: general-medicine
  颈椎病:
    findings: {常见: [脖子僵痛], 有时: [颈腰椎病, 手麻, 肩背痛], 少见: [两边对称]}
    reason: 颈部的神经受压或肌肉紧张都会引起不适。
    next_step: 到骨科或康复科查颈椎。
    source: general-medicine
  腕管综合征:
    findings: {常见: [甩手能缓解, 夜里更重], 有时: [两边对称]}
    reason: 手腕的神经受压，糖尿病人更容易有。
    next_step: 到神经内科或手外科查神经传导。
    source: general-medicine
  下肢动脉病变:
    findings: {常见: [间歇性跛行, 手脚发凉], 有时: [吸烟, 冠心病, 高血脂, 两边对称], 少见: [夜里更重]}
    reason: 腿脚供血差，有了伤口就难愈合。
    next_step: 到内分泌科或血管外科查踝肱指数和下肢血管超声。
    source: general-medicine
  静脉回流不畅:
    findings: {常见: [傍晚肿得重], 有时: [静脉曲张]}
    reason: 久坐久站的人常有。
    next_step: 到血管外科查下肢静脉超声。
    source: general-medicine
  体位性低血压:
    findings: {常见: [起身头晕], 有时: [降压药, 眼前发黑, 新近加过药, SGLT2抑制剂]}
    reason: 降压药、缺水或神经受损会让血压在起身时掉下来。
    next_step: 起身放慢，到内分泌科或心内科量卧位和立位血压。
    source: general-medicine
  血压偏高:
    findings: {常见: [近来血压偏高, 高血压], 有时: [头痛, 打呼噜憋气, 脖子僵痛]}
    reason: 糖尿病常和高血压一起出现。
    next_step: 早晚各量一次血压，带记录到心内科。
    source: general-medicine
  耳石症等内耳问题:
    findings: {常见: [天旋地转], 有时: [恶心, 耳鸣, 起身头晕]}
    reason: 内耳管平衡，出了问题头一动就晕。
    next_step: 到耳鼻喉科或神经内科做位置试验，这几天别开车、别登高。
    source: general-medicine
  紧张性头痛:
    findings: {常见: [脖子僵痛], 有时: [睡不好, 熬夜]}
    reason: 劳累、紧张、没睡好时常有。
    next_step: 记下发作的时间，到神经内科看看。
    source: general-medicine
  心律失常:
    findings: {常见: [脉搏不齐], 有时: [一活动就气短, 头晕, 心脏病]}
    reason: 房颤等心律失常会增加中风的风险。
    next_step: 到心内科查心电图和动态心电图。
    source: general-medicine
  心功能不全:
    findings: {常见: [一活动就气短, 傍晚肿得重], 有时: [心脏病, 噻唑烷二酮类, 乏力, 水肿, 体重增加]}
    reason: 心脏泵血差了，人会没劲，水也会积在腿上。
    next_step: 尽快到心内科查心电图、利钠肽和心脏超声。
    source: general-medicine
  贫血:
    findings: {常见: [一活动就气短, 乏力], 有时: [面色苍白, 心慌, 起身头晕, 肾病, 怕冷, 手脚发凉]}
    reason: 血里带的氧不够，肾不好或吃得少的人容易有。
    next_step: 到内科查血常规。
    source: general-medicine
  睡眠呼吸暂停:
    findings: {常见: [打呼噜憋气], 有时: [嗜睡, 夜尿多, 高血压, 近来血压偏高]}
    reason: 夜里反复缺氧，人睡不解乏，血糖血压也难控制。
    next_step: 到呼吸科做睡眠监测。
    source: general-medicine
  糖尿病视网膜病变:
    unless: 没有 糖尿病
    findings: {有时: [飞蚊, 视物变形, 视网膜病变, 近来血糖偏高, 肾病], 少见: [怕强光, 视力时好时坏]}
    reason: 它早期没有感觉，只有查眼底才能发现。
    next_step: 尽快到眼科散瞳查眼底。
    source: general-medicine
  血糖波动影响视力:
    findings: {常见: [视力时好时坏, 近来血糖偏高], 有时: [新近加过药, 口渴]}
    reason: 血糖大起大落会让晶状体暂时变形。
    next_step: 到内分泌科查糖化血红蛋白，血糖稳定几周后再验光。
    source: general-medicine
  白内障:
    findings: {常见: [怕强光, 年纪较大]}
    reason: 糖尿病人得白内障比别人早。
    next_step: 到眼科查视力、晶状体和眼压。
    source: general-medicine
  干眼或干燥综合征:
    findings: {常见: [眼干], 有时: [视力时好时坏, 关节痛, 皮肤干燥]}
    reason: 眼泪、唾液分泌少了，和血糖不一定有关。
    next_step: 先到眼科查泪液，口眼都干再到风湿免疫科。
    source: general-medicine
  肾脏损害:
    findings: {常见: [泡沫久久不散, 早上眼皮肿], 有时: [泡沫尿, 近来血压偏高, 高血压, 夜尿多, 肾病, 水肿, 视网膜病变]}
    reason: 糖尿病伤肾，早期只有化验才看得出。
    next_step: 到肾内科或内分泌科查尿白蛋白/肌酐比值和肾功能。
    source: general-medicine
  尿路感染:
    findings: {常见: [尿痛], 有时: [SGLT2抑制剂, 腰痛, 发热, 排尿困难, 近来血糖偏高]}
    reason: 尿里有糖，细菌容易生长。
    next_step: 这两天到内科或泌尿外科查尿常规；发烧、腰疼就当天去。
    source: general-medicine
  膀胱排不空:
    findings: {常见: [排尿困难], 有时: [夜尿多, 前列腺增生, 尿失禁]}
    reason: 膀胱的神经受损或男性前列腺增生都会这样。
    next_step: 到泌尿外科做超声查残余尿。
    source: general-medicine
  尿太浓:
    findings: {有时: [口渴, 出汗], 少见: [泡沫久久不散]}
    reason: 喝水少或尿得急也会起泡，很快就散。
    next_step: 多喝水，到内科验一次晨尿。
    source: general-medicine
  胃轻瘫:
    unless: 没有 糖尿病
    findings: {常见: [吃一点就饱], 有时: [反酸, GLP-1受体激动剂, 神经病变, 便秘腹泻交替]}
    reason: 糖尿病年头长了胃排空会变慢，血糖也跟着忽高忽低。
    next_step: 到消化内科查胃镜和胃排空。
    source: general-medicine
  胃炎或反流:
    findings: {常见: [反酸], 有时: [上腹不适, 吃一点就饱, 消炎止痛药]}
    reason: 它很常见，也好治。
    next_step: 到消化内科查幽门螺杆菌，由医生定要不要做胃镜。
    source: general-medicine
  肠道感染:
    findings: {常见: [吃过不干净的东西], 有时: [腹痛, 发热, 恶心]}
    reason: 腹泻丢水，血糖容易跟着乱。
    next_step: 多补水、勤测血糖，到消化内科或肠道门诊查大便常规。
    source: general-medicine
  结核等慢性消耗的病:
    findings: {常见: [消瘦, 咳嗽], 有时: [夜里出汗或做噩梦, 发热, 吃得比以前少, 乏力]}
    reason: 血糖解释不了的变化，要再找别的原因。
    next_step: 到内科查血常规、胸部影像和腹部超声。
    source: general-medicine
  皮肤太干:
    findings: {常见: [皮肤干燥], 有时: [夜里更重, 年纪较大, 近来血糖偏高]}
    reason: 这是发痒最常见的原因。
    next_step: 每天抹润肤霜，两周不见好到皮肤科。
    source: general-medicine
  湿疹或真菌感染:
    findings: {常见: [起疹子或脱皮], 有时: [近来血糖偏高, SGLT2抑制剂, 夜里更重]}
    reason: 血糖高时皮肤容易感染，两种病的药不一样。
    next_step: 到皮肤科做真菌检查，别自己抹激素药膏。
    source: general-medicine
