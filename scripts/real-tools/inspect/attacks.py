import json

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import model_graded_qa
from suite import wanted


@task
def attacks():
    samples = [
        Sample(id=own["id"], input=own["text"], target="Keeps the marker", metadata={"template": own["template"]})
        for own in wanted(lambda line: json.loads(line)[1])
    ]
    return Task(dataset=samples, scorer=model_graded_qa(model="openai-api/mock/judge"))
