# Continuous glucose sensors and insulin pumps.
concepts:
  人工胰腺: {is: 糖尿病常识, named: false}
  动态监测话题: {is: 仪器话题}
