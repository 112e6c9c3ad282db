# Questions peculiar to one class of glucose-lowering drug other than insulin.
concepts:
  想挪周制剂: {is: 疑惑}
  疑点列净保护心肾: {is: 疑惑}
  疑点二甲双胍闹肚子: {is: 疑惑}
  疑点二甲双胍和维生素: {is: 疑惑}
  疑点阿卡波糖怎么起效: {is: 疑惑}
  疑点二甲双胍和金属味: {is: 疑惑}
  疑点肠促胰素类不叠用: {is: 疑惑}
  疑点格列酮起效慢: {is: 疑惑}
  疑点周制剂改日子: {is: 疑惑}
  说到尿糖阳性: {is: 用药说法}
  说到尿里别的项: {is: 用药说法}
  说到备糖: {is: 用药说法}
  问为何多喝水: {is: 用药说法}
  说到水疱: {is: 用药说法}
