# Diabetes in the family.
concepts:
  问遗传的规律: {is: 情形}
