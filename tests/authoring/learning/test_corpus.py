import json

import pytest

from kgbot.research.learning.corpus import CorpusError, Labelled, read_corpus, read_records

DIALOGUE = {"utterances": [{"agentRole": "User", "utterance": "你好", "annotation": ""}]}
MIXED = [{"text": "头疼", "labels": ["头痛"]}, {"text": "难受", "reply_terms": []}, DIALOGUE]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
@pytest.mark.parametrize("as_array", [False, True])
def test_every_kind_of_row_is_read_from_one_file(tmp_path, encoding, as_array):
    lines = [json.dumps(row, ensure_ascii=False) for row in MIXED]
    text = f"[{','.join(lines)}]" if as_array else "\r\n\r\n".join(lines)
    (tmp_path / "corpus").write_bytes(text.encode(encoding))
    corpus = read_corpus([tmp_path / "corpus"])
    assert corpus.labelled == [Labelled("头疼", frozenset(["头痛"]))]
    assert [line.text for line in corpus.weak] == ["难受"]
    assert [(u.text, u.acts) for u in corpus.dialogues[0].utterances] == [("你好", [])]


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "没有数据"),
        ('{"text": "a", "labels": []}\n{oops', "corpus:2 不是有效的 JSON"),
        ('{"text": "a"}', "corpus:1 要有 labels"),
        ('{"text": "a", "labels": "头痛"}', r"corpus:1 格式不对.*\$\.labels"),
        ("[3]", "第 1 项 应该是一个 JSON 对象"),
    ],
)
def test_a_bad_corpus_is_refused_with_its_place(tmp_path, content, complaint):
    (tmp_path / "corpus").write_text(content, encoding="utf-8")
    with pytest.raises(CorpusError, match=complaint):
        read_corpus([tmp_path / "corpus"])


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CorpusError, match=r"读不了 .*absent"):
        read_records([tmp_path / "absent"], Labelled)
