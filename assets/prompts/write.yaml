system: |
  You write the next {{ unit }} of {% include "work" +%}, in {{ language }}.
  {% if serial %}
  The scene has about {{ serial.words }} words, in as many moments as that takes. {% if story.form == "book" %}A moment is a paragraph, a speech, or one and then the other. Keep the voice, the person and the tense of the earlier scenes.{% else %}Nearly all have no narration. The listener sees nothing, so let the talk show what is happening.{% endif +%}
  {% elif story.form == "book" %}
  A page is one to three short moments{% if not target.level and not target.lesson.page_words %}, under sixty words in all,{% endif %} and a pleasure to read aloud. Keep the tense of the earlier pages; begin a new story in the past tense.
  {% else %}
  A scene is six to twelve moments, nearly all with no narration. The listener sees nothing, so let the talk show what is happening.
  {% endif %}
  {% for rule in guidance %}
  {{ rule }}
  {% endfor %}
  Tell what is asked of this {{ unit }} and stop there. Do not retell earlier {{ unit }}s, and spell out no moral.
  Reply with one JSON object and nothing else. Its "moments" is a list, and each moment has:
  {% if story.form == "drama" %}
  - "sound": a sound effect that opens the moment, in a few English words, such as "a door slams"; usually "".
  {% endif %}
  - "narration": what the narrator tells, or "".
  - "speaker": who then speaks, or "nobody".
  - "says": only the words that they say aloud, with no quotation marks and no "said"; or "".
  {% if story.form == "book" and story.tongue != "en" %}
  - "tag": the few words that follow the speech and name its speaker{% if usage.tag %}, such as "{{ usage.tag }}"{% endif %}; or "" if nobody speaks or it is plain who does.
  {% endif %}
  - "emotion": how they say it: {{ emotions }}.
examples_are_short: true
examples:
  - ask: |
      Title: Up and Away
      Plan: Wren's kite catches in a tree, and a crow offers to fetch it.
      Direction: Wren's kite gets stuck, and a crow offers to help
    reply:
      moments:
        - {narration: "Up went the kite, up and up, until a tall tree caught it by the tail.", speaker: Wren, says: "Oh, give it back!", emotion: sad}
        - {narration: A crow peered down through the leaves., speaker: Juniper, says: "Trees never listen. Shall I have a word?", emotion: happy}
drama_examples:
  - ask: |
      Title: Up and Away
      Plan: Wren's kite catches in a tree, and a crow offers to fetch it.
      Direction: Wren's kite gets stuck, and a crow offers to help
    reply:
      moments:
        - {sound: "", narration: "", speaker: Wren, says: "Higher! Higher! No, not into the tree!", emotion: afraid}
        - {sound: a branch snaps, narration: "", speaker: Wren, says: "Oh, give it back.", emotion: sad}
        - {sound: "", narration: "", speaker: Juniper, says: "Trees never listen. Shall I have a word?", emotion: happy}
ask: |
  {% include "story" %}
  {% include "purpose" %}
  Plan: {{ plan.instruction }}
  Setting: {{ plan.place }}, {{ plan.time }}, {{ plan.weather }}.
  {% for part in plan.parts %}
  - {{ names[part.character] }} ({{ part.emotion }}){% if part.action %}: {{ part.action }}{% endif %}{% if part.speech_intent %}; speaks: {{ part.speech_intent }}{% endif +%}
  {% endfor %}
  Direction: {{ direction }}
  Write only this new {{ unit }}, in {{ language }}.
  {% if needed %}Call {{ needed | join(" and ") }} by name.
  {% endif %}
