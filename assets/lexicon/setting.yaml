# How words tell where and when a page is set. The places themselves are in places.yaml.

# Words that lead to a place, by their sense.
leading:
  in: in into inside within through enter up climb among explore
  "on": on onto aboard board atop
  by: by to at near beside along around round reach visit behind past down over above follow toward towards approach
  under: under beneath below underneath
  across: across cross
  outside: outside
# These end the part of a place's name that says what it is: "the kitchen | of the castle".
joining: of with and from where that which overlooking next

# "The top of the hill" is the hill.
parts: top edge side middle end foot bottom corner front back centre center heart part bank floor shade shadow
# These need no word before them, and these no article.
places_alone: downstairs home underwater underground
bare: school bed hospital town class sea space church market camp stage deck board prison jail mars orbit safari
# Nobody is in these for being near them, or for putting a thing there.
entered: bus train car boat ship ice underground
putting: put throw toss drop keep store pack load pour
# These are where the words say, without the cast: "the sun sank into the hills".
afar: sun moon star cloud rainbow smoke thunder lightning echo
no_places: way rooftops puddle puddles
# Each of these is part of several places, and does not lead out of them.
within:
  grass: [savanna, garden, park, farm, yard, orchard, undergrowth, river, pond, waterhole, forest, jungle, pitch, house front]
  bush: [garden, park, yard, forest, farm, meadow, jungle, river, village, playground, house front]
  sand: [desert, island, playground, underwater, riverbed, savanna, river, yard]
  path: &tracks [forest, jungle, park, garden, mountain, savanna, desert, snow]
  track: *tracks
  trail: *tracks
  road: [town, neighbourhood, market, highway, village, bus stop, savanna, desert]
  hill: &open [savanna, desert, snow, mountain, jungle, bus, train]
  valley: *open
  plain: *open
  festival: &settled [village, town, neighbourhood, homestead, temple, market]
  parade: *settled
  street: [neighbourhood, market, village]
  field: [farm, crops, paddy, pitch, stadium]
  room: [bedroom, school, hospital, kitchen, hut, attic, throne room]
  bed: [hospital, hut]
# These may follow a name, and are no part of it.
whens: today tonight yesterday last next one every right first home
# To see these is not to be there.
not_by_sight: moon planet space sand grass bed home mine track square plain bank fair wood
subjects: he she they we i

# Until the clause ends, nothing has happened.
unreal: >-
  want wish hope dream daydream imagine pretend long plan wonder promise remember recall miss think if whether would
  could might will shall should must never not cannot maybe perhaps suppose need decide ask beg refuse
  forbid warn ought whenever forget
# What follows these stays unreal past an "and".
fancying: dream imagine pretend wish remember
# These turn from what happens to what is only looked at or told of, when one of `about` follows.
regarding: look point stare gaze glance peer wave talk speak tell read hear sing write story book picture song tale learn know
about: at about of to toward towards into up out
clause_openers: "but so until ; :"
seeing: see find discover be
proposing: let decide
going: walk run ride cycle hurry head go race trot skip march trudge
setting_out: [on the way to, his way to, her way to, their way to, my way to, our way to, be walking to, start walking to,
  set off, set out, journey to, journey back]
# These stop short of a door.
making_for: [toward, towards, away to]
travelling: [on the way, along the way, on his way, on her way, on their way, on my way, on our way, on his journey, on her journey,
  on their journey, continue his journey, continue her journey, continue their journey, set out, walk on ., walk on and, travel on, for a walk, for his walk, for her walk]
# A way through these looks like the place itself.
trackless: savanna desert jungle forest mountain snow ice underwater sea boat ship sky space moon undergrowth town bus train car
# A book's world. Once it is known, no guess takes them to the city.
worlds: village town farm forest jungle savanna desert island
urban: [building site, highway, town, fair, office, laboratory, station]
arriving: [got there, get there, arrive, knock on, knock at, open the door, here we are, we're here, we are here, off they go]
# In speech, these put the speaker in the place that follows.
being_here: [here we are, we are, we're, i am, i'm, welcome, here]
not_yet: [going, off to, way to, coming]
going_out: [go outside, go out, come outside, run outside, run out, step outside, step out, rush out, rush outside, walk out,
  play outside, sit outside, get off, get out, climb out, jump out, leave home, go outdoors, come out, leave ., hurry outside,
  hop outside, creep outside, tiptoe outside, walk outside, dash outside]
going_in: [go inside, go in ., climb on ., get on ., walk in ., come in ., come inside, run inside, step inside, go indoors, back inside, stay inside, stay indoors, hurry inside]
coming_down: [land, fall down, climb down, come down, fly down, down the tree, under the tree, bottom of the tree, to the ground]
climbing: [climb, clamber, scramble, up, sit, hide, sleep, live, treehouse, tree house]
flying: fly soar float glide rise

# What is done only in some places. It moves the story to the first of them, unless it is at another already.
# `people` marks what an animal does anywhere, and `at_home` what moves only those in or about a house.
doings:
  - {says: [cook, bake, fry, stove, oven, wash the dishes, stir the pot, at the table, set the table], people: true,
     places: [kitchen, hut, cafe, camp, homestead, yard, school]}
  - {says: [tuck in, tuck her, tuck him, tuck me, tuck them, out of bed, pyjamas, pajamas, pillow, under the blanket, under the covers, under blankets], people: true,
     places: [bedroom, hut, hospital, camp]}
  - {says: [have breakfast, have dinner, have supper, eat breakfast, eat dinner, eat supper, at breakfast, at dinner, at supper,
     make breakfast, make dinner, make supper, a meal, the meal], people: true, at_home: true, places: [kitchen, hut, home]}
  - {says: [wake up, go to sleep, herself to sleep, himself to sleep, fall asleep, lie awake], people: true, at_home: true, places: [bedroom, hut, home]}
  - {says: [take a bath, have a bath, long bath, hot bath, bath time, bathtime, brush her teeth, brush his teeth, take a shower],
     places: [bathroom, river, yard, pond]}
  - {says: [go fishing, be fishing, fishing rod, fishing line, catch a fish, cast his net, cast her net],
     places: [river, lake, pond, boat, ship, beach, harbour, bridge, ice, swamp, island]}
  - {says: [swim, in the water, into the water, to the water],
     places: [river, lake, pond, sea, beach, underwater, riverbed, swimming pool, waterhole, swamp, waterfall, island,
       bathroom, bridge, harbour, ice, boat, ship, well, kitchen]}
  - {says: [sail, oar, row the boat, boat ride, boat rock], places: [boat, ship, harbour, pond, bathroom]}
  - {says: [sandcastle, into the waves, in the waves], places: [beach, sea, boat, island, ship, underwater]}
  - {says: [play football, play soccer, football match, soccer match, score a goal, winning goal],
     places: [pitch, stadium, park, schoolyard, yard, garden, town, beach, village, playground, meadow, neighbourhood]}
  - {says: [plough, plow, weed the, harvest the crop], places: [crops, garden, farm, paddy, orchard]}
  - {says: [plant a seed, plant the seed, water the plants, water the flowers], places: [garden, crops, farm, yard, schoolyard, orchard]}
  - {says: [fetch water, fetch the water, draw water], places: [well, river, lake, pond]}
  - {says: [blackboard, chalkboard, the class, teacher write, start school, attend school], places: [school, schoolyard, museum, zoo, library, bus, stage]}
  - {says: [milk the cow, feed the chickens, feed the hens, collect the eggs], places: [farm, barn, yard, homestead]}
  - {says: [go shopping], places: [shop, market]}
  - {says: [blast off], places: [spaceship, space]}
# A wild animal's supper or sleep suggests none of these, and one of them does not suggest another.
household: home kitchen bedroom hut
# On a first page, a person who does these is in bed.
waking: [wake, awake, asleep, sleep, yawn]

# Where each is at home, for a story that names no place. The first that is listed wins a tie.
dwellers:
  underwater: fish goldfish shark whale dolphin octopus squid jellyfish seahorse starfish mermaid lobster shrimp eel
  waterhole: hippo hippopotamus flamingo
  river: crocodile alligator otter beaver heron kingfisher stork
  pond: frog toad tadpole duck duckling swan turtle dragonfly
  ice: penguin walrus seal
  beach: crab gull seagull pelican fisherman
  savanna: >-
    lion lioness elephant giraffe zebra rhino rhinoceros cheetah leopard hyena warthog antelope gazelle impala buffalo
    ostrich meerkat jackal baboon wildebeest
  jungle: monkey gorilla ape chimpanzee tiger parrot sloth toucan panda chameleon snake python dinosaur peacock
  desert: camel scorpion
  farm: cow calf bull ox pig piglet hen chicken chick rooster goat sheep lamb horse pony donkey goose turkey farmer
  forest: bear wolf fox deer owl squirrel hedgehog badger raccoon moose witch fairy elf troll
  meadow: rabbit hare bunny tortoise
  undergrowth: ant ladybird ladybug beetle bug caterpillar snail spider worm grasshopper cricket millipede centipede mantis bee butterfly
  underground: mole
  mountain: eagle yak llama dragon
  snow: reindeer snowman
  castle: king queen prince princess knight
  ship: pirate sailor
  moon: astronaut alien
  garden: cat kitten dog puppy mouse

# Beside the single words in words.yaml. Any form of a word will do.
hours:
  night: [grow dark, get dark, too dark, be dark outside, dark sky, stars come out, stars shine, stars twinkle, the stars, good night, goodnight, moonlit]
  dawn: [sun rise, sun come up, sun be rise, rising sun, first light, early morning, cock crow, rooster crow]
  dusk: [sun set, sun begin to set, sun go down, sun sink, setting sun, sun be set, sun be go down, sundown]
  day: [sun shine, sun be shine, sun be high, midday, sunny, good morning]
# After these it is another day, whatever its hour.
new_day: [next day, next morning, following day, following morning, one day, one morning, that morning, in the morning, next week,
  days later, weeks later, years later, wake up, monday, tuesday, wednesday, thursday, friday, saturday, sunday, weekend,
  every day, week, month, year, summer, autumn, in spring, by spring, spring come, from then on, from that, ever since, that is why,
  to this day, january, february, april, june, july, august, september, october, november, december]
habitually: [every, each, evenings, always]
# Nobody goes to these in the dark unless the words say so.
by_day: [school, schoolyard, market, playground, pitch, shop, library, zoo, crops]
# By then they have gone home from such a place.
after_hours: [that night, that evening, one night, one evening, at night]
# Speech tells the weather only with these.
weather_talk: [it be, it's, what a, look, this]
