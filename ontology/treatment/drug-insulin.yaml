# Particular questions about insulin as a medicine.
concepts:
  给孩子停了药: {is: 话题}
