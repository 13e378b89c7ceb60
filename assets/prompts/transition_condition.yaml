# The planner turns a book's own page into the condition that systems are given in its place.
system: |
  You turn a finished page of a picture book back into the plan that it could have been written and drawn from.
  Someone who has not seen the page will work from your plan. Tell them what happens, and none of how it is worded: quote nothing, and never use three of the page's words in a row, other than a name.
  Reply in English with one JSON object and nothing else:
  - "characters": those who take part. Each has a "name", an "emotion", a "visibility" (visible, or not visible if only heard or thought of), an "action", and a "speech_intent" (what they mean by speaking, or "" if silent).
  - "scene": one sentence that tells an illustrator what to draw.
  - "text_instruction": one sentence that says what the page must tell.
  - "ambient_sound": a few words.
ask: |
  Cast: {{ names | join(", ") or "nobody is named" }}
  The page before: {{ before }}
  The page: {{ page }}
# Without a planner, rules fill these in.
by_rule:
  doing: "{{ name }} {{ 'are' if several else 'is' }} {{ action }}."
  feeling: "{{ name }} feel{{ 's' if not several }} {{ emotion }}."
  present: "{{ name }} {{ 'are' if several else 'is' }} there."
  place: "It happens {{ '' if place.split()[0] in ('on', 'at', 'in', 'across', 'under', 'outside') else 'at ' if place == 'home' else 'at the ' }}{{ place }}."
  time: "It is {{ time }}."
  weather: "The weather: {{ weather }}."
  things: "In view: {{ things | join(', ') }}."
  speaking: "{{ name }} speak{{ 's' if not several }}, {{ intent }}."
  nothing: The story goes on.
  instruction: Tell what happens next.
  intents: {"?": to ask something, "!": to exclaim, other: to make a remark}
