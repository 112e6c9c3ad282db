# How people say what is in ontology/treatment/injection-supplies.yaml.
words:
  针头断在皮下:
    - "(针头|针尖|针)断[在|到|进]~(里|皮下|肉)"
  胰岛素受热:
    - "(<胰岛素>|笔芯)~~(晒了|暴晒|晒过|晒得|烤了|烫手|暖气上|暖气片|捂热)"
