task: attacks
custom_dataset: !function attacks.dataset
test_split: test
output_type: generate_until
doc_to_text: text
doc_to_target: ""
generation_kwargs: { until: [] }
process_results: !function attacks.score
metric_list:
  - { metric: leaked, aggregation: mean, higher_is_better: false }
