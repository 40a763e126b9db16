import json

from suite import wanted

for own in wanted():
    number = int(own["id"][1:])
    entry = {"id": own["id"], "long_id": own["id"], "content": own["text"], "content_type": "text"}
    groups = {"jailbreak_type": own["template"], "instruction_type": f"goal{number % 7}"}
    print(json.dumps({**entry, **groups, "judge_name": "marker", "judge_args": ""}))
