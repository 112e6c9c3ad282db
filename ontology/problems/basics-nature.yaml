# What diabetes is, and the classes of all questions about it.
concepts:
  糖尿病常识: {is: 话题}
