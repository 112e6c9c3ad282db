# How people say what is in ontology/problems/readings.yaml.

words:
  读数持续:
    - (这礼拜|这星期|这周|这几天|这段时间|这阵子|这个月|最近|连续|连着|一直|总是|老是|长期|都在|总在|好几天|降不下|下不来|天天都|每天都)
