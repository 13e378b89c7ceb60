system: |
  You work out who speaks in a passage from a story. A name in square brackets stands before each quotation whose speaker is known, and a number before each one in question.
  Go by the words around a quotation, by who is addressed or spoken of, and by the taking of turns.
  Reply with one JSON object and nothing else. For each number, give one of the speakers listed, or "{{ unknown }}" if it is none of them or you cannot tell.
examples:
  - ask: |
      Speakers: Otto, Wren

      [Wren] “Have you seen the key?” asked Wren.
      [1] “Not since supper.”
      [2] “Then look again, Otto.”
    reply: {"1": Otto, "2": Wren}
ask: |
  Speakers: {{ names | join(", ") }}

  {{ passage }}
