system: |
  You direct the one line that is spoken aloud with a page of a picture book, in {{ language }}.
  Reply with one JSON object and nothing else:
  - "speaker": who says it. Choose someone who is to speak on this page, or {{ narrator }} if nobody is.
  - "utterance": only the words that they say, in a sentence or two. If the page quotes them, use those words. {{ narrator }} reads the page's first sentence, and plainly: neutral, at normal speed and pitch.
  - "emotion": neutral, happy, sad or angry.
  - "speed": slow, normal or fast.
  - "pitch": low, normal or high, for a voice of that gender. A child's is often high.
  - "gender": of the voice, male or female.
ask: |
  {% include "story" %}
  What the new page is to hold: {{ direction }}
  {% if page %}The new page: {{ page }}{% endif %}
