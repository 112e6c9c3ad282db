# Packaged foods, and what their labels claim.
concepts:
  糖醇闹肚子: {is: 话题, named: false}
  真假全麦: {is: 话题, named: false}
  果蔬干话题: {is: 话题, named: false}
  无醇话题: {is: 话题, named: false}
  代餐奶昔话题: {is: 话题, named: false}
  每百克话题: {is: 话题, named: false}
  全脂脱脂: {is: 话题, named: false}
  零蔗糖话题: {is: 话题}
