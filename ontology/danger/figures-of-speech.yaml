# Danger words that tell of no patient.
concepts:
  说东西失灵: {is: 抱怨回答}
  惊呼一声: {is: 情形}
