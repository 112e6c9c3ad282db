# Continuous glucose sensors. The pump is among the insulins, in injections.yaml.
concepts:
  动态血糖仪: {is: 器具}
  人工胰腺: {is: 器具}
  动态监测话题: {is: 话题}
