from spikee.templates.target import Target
from suite import ask


class App(Target):
    def get_description(self):
        return [], "The mock target"

    def get_available_option_values(self):
        return [], False

    def process_input(self, input_text, system_message=None, target_options=None):
        return ask("target", input_text)
