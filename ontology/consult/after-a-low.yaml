# What is told and asked once a low has been treated.
concepts:
  刚低过: {is: 情形, lasts: 4小时}
  差点低过: {is: 情形, lasts: 1天}
  因低就医过: {is: 情形, lasts: 2天}
  联系不上医生: {is: 情形, lasts: 6小时}
  高处或机器: {is: 情形, lasts: 12小时}
  早些时候低过: {is: 情形, lasts: 12小时}
  补糖前后: {role: tag, named: false, describes: 血糖}
  说缓过来了: {is: 情形}
  汗退了: {is: 情形}
  说慌: {is: 眼下的情形}  # worry, unless a low is likely
  说了补糖以后: {is: 情形}
  补的是慢糖: {is: 情形, lasts: 1小时}
  低血糖无感知: {is: 情形, lasts: 2天}
  复测过: {is: 情形}
  又一次低: {is: 情形, lasts: 6小时}
  低了没感觉: {is: 情形, lasts: 6小时}
  靠别人救过: {is: 情形, lasts: 2天}
  医生给过糖: {is: 靠别人救过}
  用过胰高糖素: {is: 靠别人救过}
  吃少了: {is: 情形, lasts: 1天}
  药加过量: {is: 情形, lasts: 7天}
  以开车为业: {is: 情形, lasts: 30天}
  减了饭量: {is: 情形, lasts: 7天}
  加了运动: {is: 情形, lasts: 7天}
  说的是以后: {is: 情形}
  说随身带: {is: 情形}
  洗过热水澡: {is: 情形, lasts: 12小时}

  问能否洗澡: {is: 情形}
  问能否喂奶: {is: 情形}
  问能否抽血: {is: 情形}
  问能否喝酒: {is: 情形}
  低后还饿: {is: 情形}
  低后没人陪: {is: 情形}
  低怕了: {is: 情形}
  动态还低: {is: 情形}
  问低后怎么办: {is: 情形}
  问会不会再低: {is: 情形}
  问要不要就医: {is: 情形}
  问为什么低: {is: 情形}
  问能否上路: {is: 情形}
  不肯就医: {is: 情形}
  问能否干活: {is: 情形}
  问反跳: {is: 情形}
  问低得要不要紧: {is: 情形}
  问夜里测不测: {is: 情形}
  问用哪种糖: {is: 情形}
  问下一次用药: {is: 情形}
  问夜汗的原因: {is: 情形}

  # The table 诱因和防法 says when each applies, and what to say.
  低血糖的诱因: {is: 情形}
  诱因是误餐: {is: 低血糖的诱因}
  诱因是活动: {is: 低血糖的诱因}
  诱因是酒: {is: 低血糖的诱因}
  诱因是吐泻: {is: 低血糖的诱因}
  诱因是药量: {is: 低血糖的诱因}
  诱因是热水: {is: 低血糖的诱因}
  诱因是合用: {is: 低血糖的诱因}
  诱因是肝肾: {is: 低血糖的诱因}
