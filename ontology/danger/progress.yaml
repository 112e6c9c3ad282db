# What becomes of an emergency.
settings:
  help_called: 已叫急救
  in_care: 已交给医护
  ruled_out: 核对过没用错

concepts:
  已叫急救: {is: 情形, lasts: 3小时}
  已交给医护: {is: 已叫急救, lasts: 12小时}
  已出院: {is: 情形, lasts: 12小时}
