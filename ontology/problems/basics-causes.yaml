# Who gets diabetes and why, and how to prevent it.
concepts:
  家里没人得: {is: 疑惑}
