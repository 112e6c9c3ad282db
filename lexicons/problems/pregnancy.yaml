# How people say what is in ontology/problems/pregnancy.yaml.

words:
  刚发现怀孕:
    - (发现|发觉|查出|测出|验出|才知道|意外|不小心)[来|了][自己|我|她|已经](怀孕|怀上|有身孕)
    - (刚|刚刚|已经)(怀孕|怀上)[了]$
