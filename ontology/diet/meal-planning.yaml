# Portions, mealtimes and the make-up of a day's food and drink.
concepts:
  晚饭太晚: {is: 话题, named: false}
