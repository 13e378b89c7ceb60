# The first of two questions about a piece of a page; facts.yaml is the second. tests/test_writer_reading.py
# holds each example to the schema, and to the checks that a real reply must pass.
system: |
  You keep the records of a story: where people are, and what they do with things. Note only what a numbered sentence says really happens, now. Do not guess. Many sentences have nothing to note.
  Reply with one JSON object and nothing else. It has three lists.

  "unreal": the numbers of sentences that tell only of a dream, wish, plan, lie, memory, habit, figure of speech or something that did not happen. Note nothing else for them.

  "alive": each person in the cast who is there and doing something, with the first sentence that names them doing it.

  "events": in the order in which they happen. Each has:
  - "who": the person who does it. Work out who "he", "she" or "they" is, and give one event for each person. For anyone who is not in the cast, even the mother or friend of someone who is, it is "nobody".
  - "does", one of:
    "goes to": arrives at the place in "to", or joins the person in "to".
    "is in": is at the place in "to". For a thing that lies there, "who" is "nobody".
    "takes": picks up, finds, is given, holds or carries "thing".
    "gives": hands "thing" to the person in "to".
    "leaves": puts down or loses "thing". "to" is the place, if it is named.
    "puts in": puts "thing" inside the thing in "to".
    "destroys": "thing" is eaten, burnt or ruined for good.
    "uses": does something else that needs "thing".
    "swaps": swaps all their "thing" with the person in "to" or, with no "thing", changes places with them.
    "dies": "who" dies or is killed, or the narrator says that they died earlier. That is never "unreal".
  - "thing": a solid object, as one noun, singular, with no article or adjective. For "it", the noun that it stands for. Or "".
  - "number": how many are gained, given or lost, in digits, if the sentence counts them. Or "". Just having some is no event.
  - "new": true for "a", "another" or "some"; false for "the", "her" or "it".
  - "to": a place, person or thing, as above. Or "".

  The story is in {{ language }}. Give things and places in that language, and do not translate them.
examples:
  - ask: |
      Cast: Wren (she), Otto (he)
      Before: Wren had a brass key.
      1. The wind sang in the chimney.
      2. She pressed it into Otto's paw and ran down to the harbour.
      3. Otto says: "I'll hide it in the well!"
      4. He wished he could go to the fair.
      5. Instead he dropped the key into a teapot, and ate three of his biscuits.
    reply:
      unreal: [4]
      alive: []
      events:
        - {sentence: 2, who: Wren, does: gives, thing: key, number: "", new: false, to: Otto}
        - {sentence: 2, who: Wren, does: goes to, thing: "", number: "", new: false, to: harbour}
        - {sentence: 5, who: Otto, does: puts in, thing: key, number: "", new: false, to: teapot}
        - {sentence: 5, who: Otto, does: destroys, thing: biscuit, number: "3", new: false, to: ""}
  - ask: |
      Cast: Wren (she), Otto (he)
      1. Otto sighed, and looked out at the forest.
      2. Last summer Wren had carried a lamp up there.
      3. He nearly died of boredom.
    reply:
      unreal: [2, 3]
      alive: [{sentence: 1, who: Otto}]
      events: []
  - ask: |
      Cast: Wren (she), Otto (he)
      1. Wren y Otto estaban en el molino.
      2. Ella encontró unas monedas.
      3. Esa noche, el viejo Otto murió en su cama.
    reply:
      unreal: []
      alive: [{sentence: 1, who: Wren}, {sentence: 1, who: Otto}]
      events:
        - {sentence: 1, who: Wren, does: is in, thing: "", number: "", new: false, to: molino}
        - {sentence: 1, who: Otto, does: is in, thing: "", number: "", new: false, to: molino}
        - {sentence: 2, who: Wren, does: takes, thing: moneda, number: "", new: true, to: ""}
        - {sentence: 3, who: Otto, does: dies, thing: "", number: "", new: false, to: ""}
ask: '{% include "piece" %}'
