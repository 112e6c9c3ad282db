# Feelings: acknowledge, then one or two steps.
concepts:
  心情话题: {is: 话题}
  心情低落: {is: 心情话题}
