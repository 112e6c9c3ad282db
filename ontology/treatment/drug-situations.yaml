# Particular situations and doubts that come with taking medicine.
concepts:
  问调药: {is: 用药处境}
  问稳定后还用药: {is: 用药处境}
  疑点一天两次怎么隔: {is: 疑惑}
  疑点用了药血糖还高: {is: 疑惑}
  用药后没吃饭: {is: 用药处境}
  没主食还吃不吃: {is: 用药处境}
  排出药壳: {is: 用药处境}
  问隔开吃: {is: 用药处境}
  没病想用药: {is: 用药处境}
  问强化治疗: {is: 用药处境}
  想改胰岛素: {is: 用药处境}
  自身胰岛素高低: {is: 用药说法}
  想加药抵饭: {is: 用药说法}
  嫌没动静: {is: 用药说法}
