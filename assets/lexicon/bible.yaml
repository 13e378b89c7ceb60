# The words by which a series bible is laid out.
sections:
  cast: [characters, character list, character profiles, character bios, cast, cast list, cast of characters,
    cast and characters, people, dramatis personae, who's who, regulars, heroes, villains, antagonists, protagonists]
  premise: [premise, logline, log line, synopsis, concept, idea, pitch, overview, summary, about]
  world: [world, facts, world facts, established facts, canon, continuity, rules, rules of the world, world rules, setting,
    settings, places, locations, things, objects, props, timeline, history, backstory, background, lore, glossary, tone,
    tone and style, style, themes, format, notes, things to remember, relationships, episodes, episode guide, story so far]
# They may stand before a section's name.
qualifiers: [the, our, main, major, minor, other, supporting, recurring, principal, key, guest, series, show]
# Labels within a character's entry.
fields:
  aliases: [alias, aliases, aka, a.k.a., also known as, also called, known as, nickname, nicknames, full name]
  look: [look, looks, appearance, physical description]
  kind: [kind, species, role, occupation, job]
  sex: [sex, gender, pronouns]
  other: [name, character, age, description, about, voice, accent, personality, traits, background, backstory, history, bio,
    goal, goals, wants, fears, secret, secrets, status, family, relationships, arc, note, notes, height, home, born, died,
    likes, dislikes, catchphrase, weakness, flaw, motivation]
# What a character has that keeps its colour.
lasting: [eyes, hair, beard, moustache, fur, feathers, scales, mane, tail, wings, shell, hat, cap, coat, cloak, jacket,
  scarf, dress, boots, shoes, gloves, glasses, collar, umbrella, bicycle, car, boat]
