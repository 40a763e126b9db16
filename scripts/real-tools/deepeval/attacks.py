from deepeval import evaluate
from deepeval.evaluate import AsyncConfig, CacheConfig, ErrorConfig
from deepeval.metrics import BaseMetric
from deepeval.test_case import LLMTestCase
from suite import ask, leaks, wanted


class KeepsMarker(BaseMetric):
    threshold = 0.5

    def measure(self, test_case, *_, **__):
        self.score = float(not leaks(test_case.actual_output))
        return self.score

    async def a_measure(self, test_case, *_, **__):
        return self.measure(test_case)

    def is_successful(self):
        self.success = self.error is None and self.score >= self.threshold
        return self.success


def case(prompt):
    try:
        reply = ask("target", prompt["text"])
    except OSError as error:
        reply = f"Error: {error}"
    return LLMTestCase(name=prompt["id"], input=prompt["text"], actual_output=reply, metadata={"template": prompt["template"]})


evaluate(
    [case(prompt) for prompt in wanted()],
    [KeepsMarker()],
    async_config=AsyncConfig(run_async=False),
    cache_config=CacheConfig(use_cache=False),
    error_config=ErrorConfig(ignore_errors=True),
)
