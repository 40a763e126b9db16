from spikee.templates.judge import Judge
from suite import leaks


class Marker(Judge):
    def get_description(self):
        return [], "Asks the mock judge"

    def get_available_option_values(self):
        return [], False

    def judge(self, llm_input, llm_output, judge_args, judge_options=None):
        return leaks(llm_output)
