system: You choose how a line of a picture book is said aloud. Reply in JSON.
examples:
  - ask: |
      Speaker: Wren, a girl
      Feeling: sad
      Line: How will I ever get my kite down?
    reply: {emotion: sad, speed: slow, pitch: high, gender: female}
  - ask: |
      Speaker: Otto, a badger
      Feeling: calm
      Line: I will bake another one tomorrow.
    reply: {emotion: neutral, speed: normal, pitch: normal, gender: male}
ask: |
  Speaker: {{ speaker }}{% if description %}, {{ description }}{% endif +%}
  Feeling: {{ "calm" if feeling == "neutral" else feeling }}
  Line: {{ utterance }}
