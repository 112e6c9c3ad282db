# How and where to inject, and what can go wrong at the site.
concepts:
  治疗话题: {is: 话题}
