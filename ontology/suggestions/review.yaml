# What a clinician may want to check, ask or consider. No patient is shown any of it as advice.
# An edge holds for every kind of its head. Weights: +2 cannot wait, +1 important, less is routine.
edges:
  在治糖尿病 应查:
    to: [糖化血红蛋白 +0.9, 尿白蛋白肌酐比 +0.5, eGFR +0.5, 眼底检查 +0.5, 足部筛查 +0.5, 血压 +0.4, 血脂 +0.4, 肝功能检查, 心电图]
    source: [cds-2024#第四章 评估, cds-2024#第十四章 糖尿病足病]
  血糖到了筛查线 应查: {to: [糖耐量试验 +1, 糖化血红蛋白 +1], source: [cds-2024#第二章 糖尿病诊断, cds-2024#第三章]}
  血糖过了诊断线 应查: {to: [糖化血红蛋白 +1], source: cds-2024#第二章 糖尿病诊断}
  糖尿病前期 应查: {to: [糖耐量试验 +1, 糖化血红蛋白 +0.5, 血压, 血脂], source: [cds-2024#第二章 糖尿病诊断, cds-2024#第三章]}
  1型糖尿病 应查: {to: [C肽 +0.5, 胰岛自身抗体 +0.3, 甲状腺功能检查 +0.3], source: [cds-2024#第四章 评估, general-medicine]}
  妊娠糖尿病 应查: {to: [血糖 +1, 血压 +1, 尿酮 +0.5, 尿常规 +0.5], source: [cds-2024#第十八章 妊娠期高血糖, general-medicine]}
  血糖高到该查酮体 应查: {to: [血酮 +2.5], source: cds-2024#第十二章 酮症酸中毒}
  酮症 应查: {to: [血糖 +2.5, 血酮 +2.5, 血钾 +2, 血钠 +2], source: cds-2024#第十二章 酮症酸中毒}
  高渗状态 应查: {to: [血糖 +2.5, 血钠 +2.5, 血钾 +2, 肌酐 +2], source: [cds-2024#第十二章 高渗性高血糖状态, cds-2024#第十八章 住院患者]}
  低血糖 应查: {to: [血糖 +2.5, eGFR +0.5], source: cds-2024#第十七章}
  刚测到低血糖 应查: {to: [eGFR +0.5, 肝功能检查 +0.3], source: cds-2024#第十七章}
  肾病 应查: {to: [eGFR +1, 尿白蛋白肌酐比 +1, 血压 +0.7, 血钾 +0.7, 血常规 +0.3], source: cds-2024#第十四章 糖尿病肾脏病}
  滤过率已下降 应查: {to: [尿白蛋白肌酐比 +1, 血钾 +0.7, 血压 +0.7, 血常规 +0.3], source: cds-2024#第十四章 糖尿病肾脏病}
  视网膜病变 应查: {to: [眼底检查 +1, 血压 +0.5, 尿白蛋白肌酐比 +0.5], source: cds-2024#第十四章 视网膜病变}
  神经病变 应查: {to: [足部筛查 +1, 血清B12 +0.7], source: cds-2024#第十四章 神经病变}
  糖尿病足 应查: {to: [足部筛查 +2, 踝肱指数 +1, 血管超声 +0.7], source: [cds-2024#第十四章 糖尿病足病, cds-2024#第四章 评估]}
  下肢动脉病变 应查: {to: [踝肱指数 +1, 足部筛查 +1, 血脂 +0.5], source: cds-2024#第十四章 下肢动脉病变}
  高血压 应查: {to: [血压 +1, 尿白蛋白肌酐比 +0.3, 心电图 +0.3], source: [cds-2024#第十三章 高血压, cds-2024#第四章 评估]}
  高血脂 应查: {to: [血脂 +1], source: cds-2024#第十三章 血脂异常}
  心脏病 应查: {to: [心电图 +1, 血压 +0.5, 血脂 +0.5, 心脏超声 +0.5], source: cds-2024#第四章 评估}
  脑卒中 应查: {to: [血压 +1, 血脂 +0.7, 血管超声 +0.5], source: older-adults-2022#十三 大血管病变}
  痛风 应查: {to: [尿酸 +1, eGFR +0.5], source: older-adults-2022#十一}
  脂肪肝 应查: {to: [肝功能检查 +1, 腹部超声 +0.5, 血脂 +0.5], source: cds-2024#第四章 评估}
  骨质疏松 应查: {to: [骨密度 +1, 血清维生素D +0.5], source: older-adults-2022#十五}

  感觉异常 应查: {to: [足部筛查 +1.2, 血清B12 +1, 神经传导检查 +0.7], source: cds-2024#第十四章 神经病变}
  间歇性跛行 应查: {to: [踝肱指数 +1.5, 血管超声 +1], source: cds-2024#第十四章 下肢动脉病变}
  视物模糊 应查: {to: [眼底检查 +1.5, 血糖 +1, 眼压 +0.5], source: general-medicine}
  飞蚊 应查: {to: [眼底检查 +2], source: general-medicine}
  泡沫尿 应查: {to: [尿白蛋白肌酐比 +1.5, 尿常规 +1, eGFR +0.7], source: general-medicine}
  水肿 应查: {to: [尿白蛋白肌酐比 +1, eGFR +1, 血清白蛋白 +0.7, 心脏超声 +0.5], source: general-medicine}
  口渴 应查: {to: [血糖 +1.5, 糖化血红蛋白 +0.7], source: cds-2024#第二章 糖尿病诊断}
  多尿 应查: {to: [血糖 +1.5, 尿常规 +0.7], source: [cds-2024#第二章 糖尿病诊断, cds-2024#第四章 评估]}
  消瘦 应查: {to: [血糖 +1.5, 糖化血红蛋白 +0.7, 甲状腺功能检查 +0.7, C肽 +0.5], source: general-medicine}
  乏力 应查: {to: [血糖 +1.5, 血常规 +0.7, 血钾 +0.5, 甲状腺功能检查 +0.5], source: general-medicine}
  头晕 应查: {to: [血糖 +2, 血压 +1.5, 血常规 +0.5], source: general-medicine}
  心慌 应查: {to: [血糖 +2, 心电图 +1.5, 甲状腺功能检查 +0.5], source: [primary-care-2022#第七章, general-medicine]}
  出汗 应查: {to: [血糖 +2], source: primary-care-2022#第七章}
  发抖 应查: {to: [血糖 +2], source: primary-care-2022#第七章}
  意识障碍 应查: {to: [血糖 +4], source: primary-care-2022#第七章}
  胸痛 应查: {to: [心电图 +4, 血压 +2], source: general-medicine}
  胸闷 应查: {to: [心电图 +2.5, 血压 +1], source: general-medicine}
  呼吸困难 应查: {to: [血氧 +2.5, 心电图 +2.5, 血酮 +1], source: general-medicine}
  呕吐 应查: {to: [血糖 +2, 血酮 +2, 血钾 +0.7], source: cds-2024#第十二章 酮症酸中毒}
  腹痛 应查: {to: [血糖 +1, 血酮 +1, 腹部超声 +0.5], source: general-medicine}
  发热 应查: {to: [血糖 +1.5, 血常规 +1, 血酮 +0.7], source: general-medicine}
  尿痛 应查: {to: [尿常规 +1.5], source: general-medicine}
  破溃 应查: {to: [血糖 +1, 血常规 +0.7], source: general-medicine}

  二甲双胍 应查: {to: [血清B12 +0.6, eGFR +0.5], source: cds-2024#第九章 口服降糖药}
  SGLT2抑制剂 应查: {to: [eGFR +0.5], source: cds-2024#第九章 口服降糖药}
  他汀类 应查: {to: [血脂 +0.5, 肝功能检查 +0.5], source: labels}
  普利沙坦类 应查: {to: [血钾 +0.7, eGFR +0.5], source: cds-2024#第十四章 糖尿病肾脏病}
  非奈利酮 应查: {to: [血钾 +1.5, eGFR +0.5], source: cds-2024#第十四章 糖尿病肾脏病}
  利尿剂 应查: {to: [血钾 +0.7, 尿酸 +0.3], source: labels}
  糖皮质激素 应查: {to: [血糖 +1], source: cds-2024#第十八章 糖皮质激素}

  在治糖尿病 应问: {to: [感觉异常 +0.3, 视物模糊 +0.3], source: [cds-2024#第四章 评估, general-medicine]}
  易致低血糖药 应问: {to: [低血糖 +1.2], source: cds-2024#第十七章}
  SGLT2抑制剂 应问: {to: [外阴瘙痒 +0.5, 尿痛 +0.5, 脱水 +0.3], source: [cds-2024#第九章 口服降糖药, cds-2024#第十四章 糖尿病肾脏病]}
  血糖高到该查酮体 应问: {to: [呕吐 +2, 腹痛 +2, 深大呼吸 +2, 发热 +1], source: cds-2024#第十二章 酮症酸中毒}
  刚测到低血糖 应问: {to: [意识障碍 +3], source: cds-2024#第十七章}
  神经病变 应问: {to: [破溃 +1, 起身头晕 +0.5], source: general-medicine}
  冠心病 应问: {to: [胸痛 +1, 呼吸困难 +0.7], source: general-medicine}
  心力衰竭 应问: {to: [不能平卧 +1, 水肿 +1], source: general-medicine}
  肾病 应问: {to: [水肿 +0.7, 少尿 +0.5], source: general-medicine}

  冠心病 可考虑: {to: [他汀类 +0.8, GLP-1受体激动剂 +0.6, SGLT2抑制剂 +0.6], source: [cds-2024#第十三章 概述, cds-2024#第十三章 血脂异常]}
  心力衰竭 可考虑: {to: [SGLT2抑制剂 +0.8], source: cds-2024#第十三章 概述}
  糖尿病肾病 可考虑: {to: [SGLT2抑制剂 +0.8, 普利沙坦类 +0.6], source: cds-2024#第十四章 糖尿病肾脏病}
  高血压 可考虑: {to: [普利沙坦类 +0.5], source: cds-2024#第十三章 高血压}
  高血脂 可考虑: {to: [他汀类 +0.5], source: cds-2024#第十三章 血脂异常}
  体重已达肥胖 可考虑: {to: [GLP-1受体激动剂 +0.4], source: cds-2024#第九章 肠促胰素类降糖药}

  怀孕 不考虑: {to: [孕期不用的药], source: [cds-2024#第十八章 妊娠期高血糖, labels]}
  妊娠糖尿病 不考虑: {to: [孕期不用的药], source: [cds-2024#第十八章 妊娠期高血糖, labels]}
  哺乳期 不考虑: {to: [孕期不用的药], source: [cds-2024#第十八章 妊娠期高血糖, labels]}
  备孕 不考虑: {to: [孕期不用的药], source: [cds-2024#第十八章 妊娠期高血糖, labels]}
  是儿童 不考虑: {to: [药物], source: general-medicine}
  1型糖尿病 不考虑: {to: [GLP-1受体激动剂], source: labels}
  肾衰竭 不考虑: {to: [药物], source: general-medicine}
  滤过率重度下降 不考虑: {to: [药物], source: general-medicine}
  高钾血症 不考虑: {to: [普利沙坦类], source: labels}
  低血压 不考虑: {to: [降压药], source: labels}
  急性并发症 不考虑: {to: [药物], source: general-medicine}
  血糖高到该查酮体 不考虑: {to: [生病时暂停的药], source: general-medicine}
  正在生病 不考虑: {to: [生病时暂停的药], source: nhs-sick-day}
