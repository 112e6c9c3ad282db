# Patent medicines and household remedies for other complaints. What matters is mostly their sugar.
concepts:
  常用成药: {is: 其他药, named: false, lasts: 14天}
  活血中成药: {is: 常用成药, named: true, lasts: 长期, 糖友用药: 糖尿病不是禁忌，对证可以用，但代替不了他汀、阿司匹林等药；有眼底出血或在吃抗凝、抗血小板药的，先问医生。, source: general-medicine}
  心脏中成药: {is: 常用成药, named: true, lasts: 长期, 糖友用药: 糖尿病不是禁忌，可以凭处方用，但代替不了治心脏病、高血压的西药。, source: general-medicine}
  护肾中成药: {is: 常用成药, named: true, lasts: 长期, 糖友用药: 可以由肾内科医生作为辅助用药，代替不了控糖、降压和护肾的西药；别自己买，用时定期查尿蛋白和肌酐。, source: general-medicine}
  并发症中成药: {is: 常用成药, named: true, lasts: 长期, 糖友用药: 是用于糖尿病并发症的辅助药，可以凭处方用，代替不了控糖和定期检查。, source: general-medicine}
  有无糖型的成药: {is: 常用成药, named: false, 糖友用药: 对证可以用，但这类颗粒、口服液常加蔗糖，请看辅料、选无糖型，用的几天多测血糖。, source: labels}
  稳心颗粒: {is: 有无糖型的成药, named: true, lasts: 90天}
  胃病颗粒: {is: 有无糖型的成药, named: true}
  清热口服液: {is: 有无糖型的成药, named: true}
  安神口服液: {is: 有无糖型的成药, named: true}
  排石颗粒: {is: 有无糖型的成药, named: true}
  含片: {is: 常用成药, named: true, 糖友用药: 多数用蔗糖做辅料，偶尔一两片影响不大，别当糖一直含，有无糖型就选无糖型。, source: labels}
  糖衣片: {is: 常用成药, named: true, 糖友用药: 糖衣的糖很少，按常规量吃对血糖影响很小，不用剥掉；药本身合不合适请问药师。, source: general-medicine}
  清火药: {is: 常用成药, named: true, 糖友用药: 片剂、胶囊一般可以按说明书吃几天，别久服，多含大黄会腹泻；口干、牙肿也可能是血糖高或感染，先测血糖。, source: general-medicine}
  润肠丸: {is: 常用成药, named: true, 糖友用药: 可以短期用，蜜丸含糖，最好选胶囊或浓缩丸；别长期靠它通便。, source: general-medicine}
  安宫牛黄丸: {is: 常用成药, named: true, 糖友用药: 不要自己吃，也不能当保健药：它是含朱砂、雄黄的蜜丸，防不了中风；人不清醒时不能喂，要马上打 120。, source: general-medicine}
  外贴膏药: {is: 常用成药, named: true, 糖友用药: 皮肤完好可以短时间贴，破溃或发麻的地方别贴，别用会发热的；发红、起泡就揭掉并就医。, source: general-medicine}
  外用抗真菌药: {is: 常用成药, named: true, 糖友用药: 可以按说明书外用，基本不影响血糖；脚上有破口、流水或两周不好，要去看医生。, source: labels}
  黄连素: {is: 常用成药, named: true, 药类: 治肠道感染的药, 药效: 有些研究显示能略降血糖，但没有被批准为降糖药，治不好糖尿病，也不能代替降糖药。, 糖友用药: 肠道感染时可以按说明书短期用；它不是降糖药，别自己长期吃，和降糖药同用要多测血糖。, source: general-medicine}
