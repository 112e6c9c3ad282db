sources:
  本院: {citation: 本机构的诊疗常规, status: unverified}
