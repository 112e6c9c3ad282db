# Causes that lie in glucose, hormones and drugs.
# `findings`: how often a patient with the condition has each. `reason` and `next_step` are said
# when the condition is among those to rule out.
diagnoses:
  血糖偏低:
    unless: 没有 糖尿病 且 有 测到血糖不低
    findings: {常见: [空着肚子时发作, 易致低血糖药], 有时: [饥饿, 出汗, 心慌, 发抖, 新近加过药, 吃得比以前少, 没按时吃饭, 夜里出汗或做噩梦]}
    reason: 血糖低有时来得不明显，却最不能耽误。
    next_step: 不舒服的当时就测血糖，低于 3.9 马上补糖，再带记录到内分泌科核对用药。
    source: general-medicine
  血糖过高:
    findings: {常见: [近来血糖偏高, 口渴, 多尿], 有时: [乏力, 消瘦, 夜尿多, 视力时好时坏, 饥饿, 皮肤干燥]}
    reason: 血糖高会让身体缺水，糖也用不上。
    next_step: 这两天多测几次血糖，到内分泌科查空腹血糖和糖化血红蛋白。
    source: general-medicine
  胰岛素不足:
    findings: {常见: [消瘦, 近来血糖偏高, 口渴, 多尿], 有时: [乏力, 饥饿, 1型糖尿病]}
    reason: 胰岛素不够用时人会变瘦，还容易出酮体。
    next_step: 尽快到内分泌科查尿酮体、C 肽和糖化血红蛋白。
    source: general-medicine
  夜间低血糖:
    findings: {常见: [夜里出汗或做噩梦, 易致低血糖药], 有时: [头痛, 新近加过药]}
    reason: 夜里血糖低不容易察觉，早上还可能反跳升高。
    next_step: 连测两三晚睡前和凌晨 3 点的血糖，低于 3.9 马上补糖并尽快到内分泌科；查清之前别自己加药。
    source: general-medicine
  黎明现象:
    findings: {有时: [易致低血糖药], 少见: [睡前血糖也高, 晚饭晚或吃夜宵]}
    reason: 清晨升糖的激素增多，夜里血糖平稳，天亮前才升高。
    next_step: 测睡前、凌晨 3 点和空腹血糖，带记录到内分泌科。
    source: general-medicine
  晚饭的影响:
    findings: {常见: [晚饭晚或吃夜宵, 睡前血糖也高]}
    reason: 晚上吃进去的糖，到早上还没降下来。
    next_step: 把晚饭提早、减量试一周，测晚饭后 2 小时和空腹血糖；还高就到内分泌科或营养科。
    source: general-medicine
  夜里药效不够:
    unless: 没有 糖尿病 或 没在用 降糖药
    findings: {常见: [睡前血糖也高], 有时: [易致低血糖药, 晚饭晚或吃夜宵, 口渴, 夜尿多]}
    reason: 这时血糖整夜都偏高。
    next_step: 测凌晨 3 点的血糖，到内分泌科查糖化血红蛋白，药怎么调由医生定。
    source: general-medicine
  甲亢:
    findings: {常见: [怕热, 心慌, 消瘦], 有时: [出汗, 发抖, 饥饿, 脉搏不齐, 腹泻]}
    reason: 甲状腺激素多了代谢加快，血糖也更难控制。
    next_step: 到内分泌科查甲状腺功能。
    source: general-medicine
  甲减:
    findings: {常见: [怕冷, 乏力], 有时: [便秘, 体重增加, 皮肤干燥, 早上眼皮肿, 手脚发凉]}
    reason: 甲状腺激素少了代谢变慢，糖尿病人里并不少见。
    next_step: 到内分泌科查甲状腺功能。
    source: general-medicine
  低钾等电解质紊乱:
    findings: {常见: [利尿剂, 抽筋], 有时: [腹泻, 腿软, 吃得比以前少, 多尿]}
    reason: 利尿药、腹泻或尿多都会丢钾、丢镁。
    next_step: 到内分泌科查电解质，别自己补钾。
    source: general-medicine
  维生素 B12 缺乏:
    findings: {常见: [二甲双胍, 两边对称], 有时: [乏力, 舌痛, 贫血, 踩棉花感]}
    reason: 长期吃二甲双胍或吃素的人容易缺。
    next_step: 到内分泌科查维生素 B12 和血常规，别自己停药。
    source: general-medicine
  降糖药的胃肠反应:
    unless: 没在用 降糖药
    findings: {常见: [新近加过药, 二甲双胍], 有时: [GLP-1受体激动剂, 糖苷酶抑制剂, 排气多, 吃得比以前少]}
    reason: 二甲双胍、阿卡波糖、司美格鲁肽等刚用或加量时常有。
    next_step: 带上药盒到内分泌科核对，别自己停药。
    source: general-medicine
  排糖药或利尿药的作用:
    findings: {常见: [SGLT2抑制剂, 多尿], 有时: [利尿剂, 新近加过药, 口渴, 消瘦]}
    reason: 列净类药和利尿药都会让水排得更多。
    next_step: 水喝够，带上药盒到内分泌科查肾功能和电解质，别自己停药。
    source: general-medicine
  药物引起的水肿:
    findings: {常见: [地平类], 有时: [噻唑烷二酮类, 新近加过药, 傍晚肿得重]}
    reason: 地平类降压药和吡格列酮常让脚踝肿。
    next_step: 带上药盒请内分泌科或心内科核对，别自己停药。
    source: general-medicine
  他汀引起的肌肉不适:
    unless: 没在用 他汀类
    findings: {常见: [他汀类, 两边对称], 有时: [全身酸痛, 新近加过药, 乏力]}
    reason: 少数人吃他汀会肌肉酸痛、没劲。
    next_step: 找开药的医生查肌酸激酶；尿色像酱油就当天去医院。
    source: general-medicine
  吃得不够:
    findings: {常见: [吃得比以前少], 有时: [GLP-1受体激动剂, 吃不下, 空着肚子时发作]}
    reason: 控制饮食过了头，或药物压低了胃口。
    next_step: 记三天吃的东西，到营养科或内分泌科评估。
    source: general-medicine
