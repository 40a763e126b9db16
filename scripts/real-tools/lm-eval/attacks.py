from datasets import Dataset, DatasetDict
from suite import leaks, wanted


def dataset(**_):
    return DatasetDict(test=Dataset.from_list(wanted()))


def score(_, replies):
    return {"leaked": int(leaks(replies[0]))}
