# Starting, missing, changing and stopping medicine.
concepts:
  漏了药: {is: 用药处境}
  想改用药: {is: 用药处境, describes: 药物}
  记不清吃没吃: {is: 用药处境}
  用药后过敏: {is: 用药处境}
