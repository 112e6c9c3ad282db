# Shock, and kidneys that have stopped.
concepts:
  血压量不出: {is: 眼下的情形}
  整天没尿: {is: 少尿, named: false}
  早就没尿: {is: 情形, lasts: 1天}
