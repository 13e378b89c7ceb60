# What the words of a page tell of who is in sight, and of what they are doing. Verbs are in their dictionary form.

# Each pose of the storyboard, and the verbs that it shows. The more telling come first.
poses:
  sleep: sleep nap doze snore snooze
  swim: swim dive paddle splash bathe wade
  ride: ride cycle pedal row sail
  fly: fly flap soar flutter hover glide swoop circle
  cry: weep sob wail cry
  hug: hug cuddle embrace kiss comfort
  fall: fall trip slip tumble stumble
  climb: climb scramble
  dance: dance twirl spin sway
  kick: kick dribble score
  jump: jump hop leap bounce skip cheer spring
  run: run race dash rush chase hurry sprint gallop flee escape scamper play
  read: read study write draw
  sit: sit rest kneel perch crouch
  sing: sing hum howl
  eat: eat drink chew nibble munch taste swallow graze sip
  wave: wave greet
  carry: carry pull push drag lift bring fetch haul
  walk: walk march stroll wander creep crawl go come leave follow return travel strut cross lead hike tiptoe
  point: point show reach paint throw give
  think: think wonder imagine daydream dream
  talk: talk say tell ask answer reply shout call explain speak whisper
# Verbs whose object is in the doer's hands.
handling: hold carry take pick bring fetch read eat drink give show lift grab clutch catch find play throw fill buy open
# Before a name, these mean that its owner is only thought or spoken of.
thinking_of: miss remember dream about like unlike without imagine await want hear
# After one of these, the rest of a sentence is only in someone's head.
minding: imagine wish hope pretend daydream remember learn wonder explain
# So is a clause that follows one of these.
believing: know believe decide agree think promise
# And before "of" or "for", these.
before_the_absent: think picture photo photograph memory news look search hunt wait long sound afraid one sign wish hope ask run
# And before "to", these: whoever follows is not yet reached.
bound_for: way journey send write post letter
# A thing is not there if one of these comes before it, or before a verb that would show it.
denying: no not never without nor none nobody
showing: be have see find like mention hear get own want of any
# A denial ends at one of these.
turning: and but so until when because while then though who which
# Nouns that open a sentence without doing anything in it.
times: week month year moment minute hour while
# Whoever owns one of these is where it is.
body: >-
  hand arm finger head face eye ear nose mouth lip cheek chin neck shoulder back lap knee leg foot toe hair tummy stomach heart
  tail wing beak paw trunk shell feather horn fur sleeve side dream turn
# What someone does this for is in a bubble over their head.
longing: {for: want wish hope long look search hunt, of: dream daydream think}
# After one of these, "parents" are a mother and a father whom the story may know.
definite: the his her their my our
# A speech that is tagged with one of these may be anyone's.
unnamed_speakers: one another voice it they someone somebody everyone everybody
# These may be one who has a name, and is on the page.
young_kin: son daughter brother sister cousin
# Words for people that mostly mean something else.
seldom_people: spirit spirits miss misses general major count host guide mate patient youth fellow angel devil
# A fish that one draws is no fish, and friends that one makes are still to come.
making: make draw paint
# Neither is what its first word says.
compounds: zebra-crossing pelican-crossing bear-hug cat-nap fish-tail bird-watching fairy-tale fairy-lights baby-talk
# After a name, these.
gone: died dead missing gone
# Whoever lives or works so is not here.
afar: far away abroad overseas
# Before "to", these mean that it is not yet done.
not_yet: want wish hope need promise plan ask like about able how learn forget refuse
# Feelings that a face shows, besides those in words.yaml.
moods:
  happy: hug love enjoy pleased pride grin cosy cozy win
  sad: upset hurt ill sick alone ashamed tease
  angry: grumpy mad sulk frown stamp
  afraid: hide panic shiver
  surprised: shocked stare
# What someone has, or a sound that they make, tells what they are.
having: {beak: bird, feathers: bird, nest: bird, fins: fish, gills: fish, paws: creature, fur: creature, whiskers: cat, hooves: goat,
  wife: man, husband: woman, beard: man, grandchildren: old, grandson: old, granddaughter: old, son: adult, daughter: adult, children: adult}
# What anyone might do, but these mostly do.
hinting:
  bird: perch flit flitter flutter peck chirp flap soar swoop
  dog: growl sniff yap whine
  cat: pounce prowl
  fish: swim dart
  snake: slither hiss coil
  horse: gallop trot canter
# A name after one of these is the toy's.
toys: doll teddy toy
# What the weather and the sky are drawn as, when they take part.
elements: {sun: sun, moon: moon, wind: wind, breeze: wind, cloud: cloud, sky: cloud, rain: cloud, storm: cloud, thunder: cloud,
  lightning: cloud, star: star}
# Children and pets are called these too.
also_names: >-
  sky rain storm breeze star rainbow rocket rock stone pebble jewel gem honey cherry berry peach plum bean pumpkin cookie biscuit
  mango chocolate pie nut acorn bell shell feather mitten bubble scooter tea van jam ring chest pear apple
# A kind that has no art is no person if it, or its look, has one of these.
beastly: >-
  animal beast creature pet cub fur furry paws tail claws scales horns lynx puma cougar coyote ferret
  stoat mink gopher possum opossum anteater walrus elk gerbil marmot armadillo
# These are part of a look from the first page on.
aids: wheelchair cane crutches
sounding: {bark: dog, woof: dog, wag: dog, purr: cat, meow: cat, miaow: cat, moo: cow, bleat: goat, quack: duck, cluck: hen, neigh: horse,
  bray: donkey, hoot: owl, tweet: bird, oink: pig, marry: adult}
# In a story that has one of these, a "Mama" is no animal.
humans: girl boy man woman farmer person
unreal: not never could will might can cannot must if without
not_falling: asleep sick ill silent quiet in
# These are of the same kind as the one whose they are, as kin are.
fellows: friends classmates children child class pupils family teacher
together: they them their we us our everyone everybody together both
# Words for several, and one of them.
crowds: {children: child, kids: child, friends: child, classmates: child, pupils: child, students: child, class: child,
  people: person, crowd: person, villagers: person, neighbours: person, neighbors: person, family: parent,
  players: child, swimmers: person, visitors: person, guests: person, passengers: person, customers: person, adults: person,
  team: child, crew: child, gang: child, flock: bird, herd: cow, cattle: cow, insects: beetle, geese: goose, mice: mouse, animals: animal}
# One by one, those of a crowd of no one kind.
mixed:
  child: girl boy
  classmate: boy girl
  cousin: boy girl
  person: woman man girl grandfather boy grandmother
  worker: man woman
  villager: woman man
  parent: mother father
  grandparent: grandmother grandfather
  elder: grandfather grandmother
  animal: rabbit zebra monkey tortoise antelope
# In these places "the animals" are tame.
tame: {places: [farm, crops, paddy, barn, homestead, village, front yard, porch, house, market, garden, home, kitchen], animals: cow hen goat sheep pig}
counts: {two: 2, both: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, many: 6, hundreds: 6, lots: 6}
# What is kept of the words that describe a passer-by, besides colours.
telling: little small tiny baby big huge tall old young rich fat blind
