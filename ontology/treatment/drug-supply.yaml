# Getting and keeping a drug: makers, prices, gifts, expiry, two prescribers, running out.
concepts:
  别人送的药: {is: 用药处境}
  问换厂家: {is: 疑惑}
  疑点药越贵越好吗: {is: 疑惑}
  药物过期: {is: 用药处境}
  问买药: {is: 用药处境}
  问药的厂牌: {is: 用药说法}
  胰岛素变样: {is: 用药处境}
  想照别人吃: {is: 用药处境}
  说到药没带够: {is: 用药说法}
  说到药方: {is: 用药说法}
  说到便宜药: {is: 用药说法}
  疑点两位医生各开了药: {is: 疑惑}
