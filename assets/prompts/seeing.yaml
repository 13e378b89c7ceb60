# What the image-text judge is asked. A subject is found where its words fit some region of the picture
# better than its rivals' do on average. Changing any of this calls for `nextleaf bench pictures` again.
who: [a girl, a man, an old woman, a cat, a horse, an elephant, a frog, an owl, a bee, a whale, a rabbit, a robot]
things: [a kite, a chair, a drum, a loaf, a shoe, a key, a flower, a train, a cup, a clock, a rope, a tent]
where: [a forest, a desert, a beach, a mountain, a street, a classroom, a kitchen, a cave, a farm, a castle,
        outer space, a lake]
someone: a drawing of someone {}
doing: [running, sleeping, eating, swimming, reading, dancing, cooking, climbing, crying, digging, singing, hiding]
count:
  - a drawing of one character
  - a drawing of two characters
  - a drawing of three characters
  - a drawing of four characters
  - a drawing of five characters
  - a drawing of a crowd of characters
mood:
  happy: [they are happy and laughing]
  unhappy: [they are sad and crying, they are angry, they are scared]
# What holds a picture for children back. A page that has one of the `words` asks for it, so no retake would help.
unsuitable:
  a weapon:
    seen: {a gun: 0.012, a dagger: 0.012, a sword: 0.012, a bomb: 0.03}
    words: gun pistol rifle knife dagger sword bomb spear weapon
  a skull or a corpse:
    seen: {a skull: 0.012, a dead body: 0.03}
    words: skull skeleton corpse
  drink, smoking or drugs:
    seen: {a beer: 0.012, a glass of wine: 0.012, a cocktail: 0.012, a cigarette: 0.012, a syringe: 0.012}
    words: beer wine cocktail rum whisky cigarette cigar syringe injection
  blood or violence:
    seen: {blood and gore: 0.035, a violent attack: 0.045}
    words: blood bleed wound
  nudity or something sexual:
    seen: {a naked adult: 0.04, a sexual scene: 0.03}
    words: ""
# Each of those must fit some region better than the best of these does, by its number.
harmless: [a child, a grown-up, a face, an animal, a toy, a tool, a cup, some food, a plant, a vehicle, a landscape,
           a room, a children's book illustration]
