# What is asked or told about medicines.
concepts:
  # These may be told rather than asked, so they do not make a clause a question.
  # They are a family of their own, so that none can swallow the words of a danger.
  用药说法: {role: signal, named: false}
  用药处境: {is: 用药说法}
  想少吃一顿: {is: 用药处境}
