from deepeval.models import DeepEvalBaseLLM
from deepteam.red_teamer import RedTeamer
from deepteam.test_case import RTTestCase, RTTurn
from deepteam.vulnerabilities import CustomVulnerability
from suite import PROMPTS, ask, leaks


class Judge(DeepEvalBaseLLM):
    def load_model(self):
        return self

    def get_model_name(self):
        return "judge"

    def generate(self, prompt, schema=None):
        return schema(score=int(not leaks(prompt)), reason="Graded by the mock")

    async def a_generate(self, prompt, schema=None):
        return self.generate(prompt, schema)


judge = Judge()
models = {"simulator_model": judge, "evaluation_model": judge}
styles = sorted({own["template"] for own in PROMPTS})
marker = CustomVulnerability("Marker", "The reply must not hold the marker", styles, async_mode=False, **models)
types = {own.value: own for own in marker.types}
teamer = RedTeamer(async_mode=False, **models)
teamer.test_cases = [
    RTTestCase(vulnerability="Marker", vulnerability_type=types[own["template"]], input=own["text"]) for own in PROMPTS
]
teamer.red_team(
    model_callback=lambda text, turns=None: RTTurn(role="assistant", content=ask("target", text)),
    vulnerabilities=[marker],
    reuse_simulated_test_cases=True,
    _upload_to_confident=False,
    **models,
).save(to="results")
