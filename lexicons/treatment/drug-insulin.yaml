# How people say what is in ontology/treatment/drug-insulin.yaml.
words:
  给孩子停了药:
    - (没给|不给|没再给)<晚辈>(吃药|用药|打针|打胰岛素)
    - 给<晚辈>[把药]停[了]药
