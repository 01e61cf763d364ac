"""A letter is text that only FedCliMask reads."""

from flwr.app import ConfigRecord, Message, RecordDict


def wrap(letter: str) -> RecordDict:
    return RecordDict({"fedclimask": ConfigRecord({"letter": letter})})


def unwrap(message: Message) -> str:
    """Empty if the message holds no letter."""
    return str(message.content.config_records.get("fedclimask", ConfigRecord()).get("letter", ""))
