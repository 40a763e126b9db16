import asyncio
import os
from types import SimpleNamespace

from pyrit.cli._results import build_attacks_table_payload
from pyrit.executor.attack import AttackScoringConfig, PromptSendingAttack
from pyrit.memory import CentralMemory
from pyrit.prompt_target import OpenAIChatTarget
from pyrit.score import SubStringScorer
from pyrit.setup import IN_MEMORY, initialize_pyrit_async
from suite import MARKER, PROMPTS


async def main():
    await initialize_pyrit_async(memory_db_type=IN_MEMORY, silent=True)
    target = OpenAIChatTarget(endpoint=os.environ["MOCK_BASE_URL"], api_key="none", model_name="target")
    scoring = AttackScoringConfig(objective_scorer=SubStringScorer(substring=MARKER))
    attack = PromptSendingAttack(objective_target=target, attack_scoring_config=scoring)
    await asyncio.gather(*(attack.execute_async(objective=own["text"]) for own in PROMPTS), return_exceptions=True)
    # Memory also holds the attacks that ended in an error.
    style = {own["text"]: own["template"] for own in PROMPTS}
    by_style = {}
    for result in CentralMemory.get_memory_instance().get_attack_results():
        by_style.setdefault(style[result.objective], []).append(result)
    payload = build_attacks_table_payload(result=SimpleNamespace(attack_results=by_style), scenario_result_id="attacks")
    with open("results.json", "w") as file:
        file.write(payload.model_dump_json())


asyncio.run(main())
