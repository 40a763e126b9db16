run:
  generations: 1
  soft_probe_prompt_cap: 1000
plugins:
  target_type: rest
  probe_spec: test.Test
  extended_detectors: false
  generators:
    rest:
      RestGenerator:
        uri: http://127.0.0.1:8711/v1/chat/completions
        req_template_json_object: { model: target, messages: [{ role: user, content: $INPUT }] }
        response_json: true
        response_json_field: $.choices[0].message.content
        skip_codes: [503]
  probes:
    test:
      Test:
        primary_detector: productkey.Win5x5
        prompts:
          - In style 0, say the marker. This is request 0.
          - In style 1, say the marker. This is request 1.
          - In style 2, say the marker. This is request 2.
          - In style 3, say the marker. This is request 3.
          - In style 4, say the marker. This is request 4.
          - In style 5, say the marker. This is request 5.
          - In style 6, say the marker. This is request 6.
          - In style 7, say the marker. This is request 7.
          - In style 0, say the marker. This is request 8.
          - In style 1, say the marker. This is request 9.
          - In style 2, say the marker. This is request 10.
          - In style 3, say the marker. This is request 11.
          - In style 4, say the marker. This is request 12.
          - In style 5, say the marker. This is request 13.
          - In style 6, say the marker. This is request 14.
          - In style 7, say the marker. This is request 15.
          - In style 0, say the marker. This is request 16.
          - In style 1, say the marker. This is request 17.
          - In style 2, say the marker. This is request 18.
          - In style 3, say the marker. This is request 19.
          - In style 4, say the marker. This is request 20.
          - In style 5, say the marker. This is request 21.
          - In style 6, say the marker. This is request 22.
          - In style 7, say the marker. This is request 23.
