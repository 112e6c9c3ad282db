# Getting and keeping a drug: makers, prices, gifts, expiry, two prescribers, running out.
concepts:
  药物过期: {is: 用药处境}
