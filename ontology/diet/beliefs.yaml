# Common mistaken beliefs about eating.
concepts:
  吃得快: {is: 话题}
