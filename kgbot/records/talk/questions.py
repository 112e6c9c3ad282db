"""Questions left for a person, and the replies to them.

A question is a stored message, so kgbot has already tried it for dangers and said what it found.
"""

from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct, structs
from sqlalchemy import Connection, Row, case, delete, exists, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from kgbot.pack.model import URGENCIES, Urgency
from kgbot.records.errors import ConflictError, NotFoundError, RecordError
from kgbot.records.tables import accounts, conversations, patients, questions, replies, turns
from kgbot.records.talk.conversations import Owner, Question, Reply, questions_where

LONGEST_QUESTION, LONGEST_REPLY = 1000, 2000  # characters
MOST_OF_PATIENT, MOST_OF_CLINIC = 3, 500  # waiting questions
MOST_REPLIES = 10  # to one question
LATEST_ANSWERED = 100
GONE = "这条留言已经不在了，可能患者撤回了它，或删除了对话。"

Shelf = Literal["waiting", "answered"]

WAITS = ~exists().where(replies.c.turn_id == questions.c.turn_id)
ASKED = questions.join(turns).join(conversations)


class Listed(Struct, frozen=True):
    turn: int  # its id
    conversation: str
    number: int
    text: str
    urgency: Urgency
    at: datetime  # when it was left
    patient: int
    name: str
    clinic_name: str | None


def takes_questions(connection: Connection) -> bool:
    """Whether there is anybody who could read one."""
    return bool(connection.scalar(select(exists().where(accounts.c.role == "clinician"))))


def count_waiting(connection: Connection, patient: int | None = None) -> int:
    query = select(func.count()).select_from(ASKED).where(WAITS)
    return connection.scalar(query.where(Owner(patient).owns()) if patient else query) or 0


def own_turn(connection: Connection, patient: int, conversation: str, number: int) -> Row[int, str]:
    query = select(turns.c.id, turns.c.text).join(conversations).where(Owner(patient).owns())
    query = query.where(conversations.c.id == conversation, turns.c.number == number)
    if row := connection.execute(query).first():
        return row
    raise NotFoundError("找不到这句话，可能对话已经删除了。")


def question_at(connection: Connection, turn: int) -> Question | None:
    return questions_where(connection, turns.c.id == turn).get(turn)


def leave_question(
    connection: Connection,
    patient: int,
    conversation: str,
    number: int,
    now: datetime | None = None,
) -> Question:
    """Leave that turn's message for a person; a second time changes nothing. The caller commits."""
    # A write, so that one patient's requests are counted one after another.
    connection.execute(
        update(patients).where(patients.c.id == patient).values(name=patients.c.name)
    )
    turn, text = own_turn(connection, patient, conversation, number)
    if known := question_at(connection, turn):
        return known
    if not text.strip() or len(text) > LONGEST_QUESTION:
        raise RecordError(f"留言要写 1 到 {LONGEST_QUESTION} 个字。")
    if not takes_questions(connection):
        raise ConflictError("本站没有医护人员，不能留言。")
    if count_waiting(connection, patient) >= MOST_OF_PATIENT:
        raise ConflictError(f"您已有 {MOST_OF_PATIENT} 条留言没有回复，撤回一条才能再留。")
    if count_waiting(connection) >= MOST_OF_CLINIC:
        raise ConflictError("没有回复的留言太多，暂时不能再留，请直接联系门诊。")
    question = Question((now or datetime.now(UTC)).astimezone(UTC), [])
    try:
        connection.execute(insert(questions).values(turn_id=turn, at=question.at))
    except IntegrityError as error:
        raise NotFoundError("这段对话刚刚删除了。") from error
    return question


def withdraw_question(connection: Connection, patient: int, conversation: str, number: int) -> None:
    """Only while it waits. The message stays in the conversation."""
    turn, _ = own_turn(connection, patient, conversation, number)
    this = questions.c.turn_id == turn
    connection.execute(select(questions).where(this).with_for_update())  # a reply may be under way
    connection.execute(delete(questions).where(this, WAITS))
    if question_at(connection, turn):
        raise ConflictError("这条留言已经有了回复，请刷新页面查看。")


def mark_read(
    connection: Connection, patient: int, conversation: str, number: int, up_to: int
) -> None:
    """`up_to` is the number of the last reply that was shown."""
    turn, _ = own_turn(connection, patient, conversation, number)
    seen = (replies.c.turn_id == turn) & (replies.c.number <= up_to)
    connection.execute(update(replies).where(seen).values(is_read=True))


def asked_by(connection: Connection, patient: int) -> list[tuple[str, Question]]:
    """Each question with its words, oldest first."""
    theirs = Owner(patient).owns()
    left = questions_where(connection, theirs)
    query = select(turns.c.id, turns.c.text).select_from(ASKED).where(theirs)
    rows = connection.execute(query.order_by(questions.c.at))
    return [(text, left[turn]) for turn, text in rows if turn in left]


def list_questions(connection: Connection, shelf: Shelf) -> list[Listed]:
    """All that wait, the most urgent and then the oldest first; or the latest answered."""
    query = select(
        turns.c.id.label("turn"),
        conversations.c.id.label("conversation"),
        *turns.c["number", "text", "urgency"],
        questions.c.at,
        patients.c.id.label("patient"),
        *patients.c["name", "clinic_name"],
    ).select_from(ASKED.join(patients))
    if shelf == "waiting":
        gravity = case({urgency: n for n, urgency in enumerate(URGENCIES)}, value=turns.c.urgency)
        query = query.where(WAITS).order_by(gravity.desc(), questions.c.at)
    else:
        last = select(func.max(replies.c.at)).where(replies.c.turn_id == questions.c.turn_id)
        query = query.where(~WAITS).order_by(last.scalar_subquery().desc()).limit(LATEST_ANSWERED)
    return [Listed(**row._asdict()) for row in connection.execute(query)]


def reply_to(
    connection: Connection,
    conversation: str,
    number: int,
    clinician: str,
    text: str,
    after: int = 0,
    now: datetime | None = None,
) -> Question:
    """Commits. `after` counts the replies that the clinician has seen: a later one refuses this."""
    this = (turns.c.conversation_id == conversation) & (turns.c.number == number)
    at = (now or datetime.now(UTC)).astimezone(UTC)
    while found := questions_where(connection, this):
        turn, question = found.popitem()
        unseen = question.replies[after:]
        if any((reply.clinician, reply.text) == (clinician, text) for reply in unseen):
            return question  # a retry
        if unseen:
            news = f"{unseen[-1].clinician}刚刚回复了这条留言，您的还没有发出。"
            raise ConflictError(news + "看过以后还要补充，请再发一次。")
        if len(question.replies) >= MOST_REPLIES:
            raise ConflictError(f"一条留言最多回复 {MOST_REPLIES} 次。")
        reply = Reply(len(question.replies) + 1, at, clinician, text, is_read=False)
        try:
            connection.execute(insert(replies).values(turn_id=turn, **structs.asdict(reply)))
            connection.commit()
            return Question(question.at, [*question.replies, reply])
        except IntegrityError:  # a colleague got in first, or the question has gone
            connection.rollback()
    raise NotFoundError(GONE)
