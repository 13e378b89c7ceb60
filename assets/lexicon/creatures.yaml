# Who can be a character, and how the storyboard shows them.
# An animal has its kind in storyboard/animals.yaml, its bulk in pixels, and where it `lives` if not on the ground.
animals:
  monkey: {art: monkey, size: 230}
  gorilla: {art: gorilla, size: 300}
  ape: {art: gorilla, size: 280}
  dog: {art: dog, size: 210}
  puppy: {art: puppy, size: 160}
  poodle: {art: dog, size: 200}
  wolf: {art: wolf, size: 260}
  fox: {art: fox, size: 230}
  raccoon: {art: raccoon, size: 200}
  cat: {art: cat, size: 180}
  kitten: {art: kitten, size: 140}
  lion: {art: lion, size: 300}
  tiger: {art: tiger, size: 280}
  leopard: {art: leopard, size: 260}
  cheetah: {art: leopard, size: 260}
  horse: {art: horse, size: 330}
  pony: {art: horse, size: 260}
  moose: {art: moose, size: 330}
  donkey: {art: donkey, size: 280}
  unicorn: {art: unicorn, size: 300}
  zebra: {art: zebra, size: 310}
  deer: {art: deer, size: 290}
  bison: {art: bull, size: 320}
  cow: {art: cow, size: 310}
  calf: {art: calf, size: 220}
  ox: {art: bull, size: 310}
  bull: {art: bull, size: 310}
  buffalo: {art: bull, size: 320}
  pig: {art: pig, size: 220}
  piglet: {art: pig, size: 150}
  boar: {art: boar, size: 220}
  ram: {art: ram, size: 240}
  sheep: {art: sheep, size: 230}
  lamb: {art: sheep, size: 170}
  goat: {art: goat, size: 250}
  camel: {art: camel, size: 350}
  llama: {art: llama, size: 310}
  giraffe: {art: giraffe, size: 380}
  elephant: {art: elephant, size: 390}
  mammoth: {art: mammoth, size: 390}
  rhino: {art: rhino, size: 330}
  hippo: {art: hippo, size: 330}
  mouse: {art: mouse, size: 130}
  rat: {art: mouse, size: 140}
  hamster: {art: hamster, size: 130}
  rabbit: {art: rabbit, size: 180}
  bunny: {art: rabbit, size: 170}
  hare: {art: rabbit, size: 190}
  squirrel: {art: squirrel, size: 150}
  chipmunk: {art: squirrel, size: 140}
  beaver: {art: beaver, size: 180}
  hedgehog: {art: hedgehog, size: 150}
  mole: {art: mole, size: 130}
  bat: {art: bat, size: 150, lives: air}
  bear: {art: bear, size: 320}
  koala: {art: koala, size: 200}
  panda: {art: panda, size: 290}
  sloth: {art: sloth, size: 220}
  otter: {art: otter, size: 190}
  skunk: {art: skunk, size: 180}
  kangaroo: {art: kangaroo, size: 310}
  badger: {art: badger, size: 190}
  turkey: {art: turkey, size: 200}
  chicken: {art: hen, size: 180}
  hen: {art: hen, size: 180}
  rooster: {art: rooster, size: 190}
  chick: {art: chick, size: 120}
  duckling: {art: chick, size: 120}
  bird: {art: bird, size: 140}
  robin: {art: robin, size: 130}
  sparrow: {art: sparrow, size: 130}
  penguin: {art: penguin, size: 200}
  dove: {art: dove, size: 150, lives: air}
  pigeon: {art: dove, size: 150, lives: air}
  gull: {art: gull, size: 160, lives: air}
  seagull: {art: gull, size: 160, lives: air}
  eagle: {art: eagle, size: 220}
  hawk: {art: eagle, size: 200}
  duck: {art: duck, size: 170}
  swan: {art: swan, size: 220}
  owl: {art: owl, size: 170}
  flamingo: {art: flamingo, size: 270}
  heron: {art: heron, size: 270}
  peacock: {art: peacock, size: 240}
  parrot: {art: parrot, size: 180}
  crow: {art: crow, size: 160}
  raven: {art: crow, size: 160}
  blackbird: {art: crow, size: 140}
  magpie: {art: crow, size: 150}
  goose: {art: goose, size: 210}
  frog: {art: frog, size: 150}
  toad: {art: toad, size: 150}
  crocodile: {art: crocodile, size: 270}
  alligator: {art: crocodile, size: 270}
  turtle: {art: turtle, size: 170}
  tortoise: {art: tortoise, size: 170}
  lizard: {art: lizard, size: 150}
  snake: {art: snake, size: 190}
  dragon: {art: dragon, size: 380}
  dinosaur: {art: dinosaur, size: 390}
  whale: {art: whale, size: 380, lives: water}
  dolphin: {art: dolphin, size: 260, lives: water}
  seal: {art: seal, size: 220}
  fish: {art: fish, size: 150, lives: water}
  goldfish: {art: goldfish, size: 130, lives: water}
  shark: {art: shark, size: 320, lives: water}
  octopus: {art: octopus, size: 220, lives: water}
  jellyfish: {art: jellyfish, size: 170, lives: water}
  crab: {art: crab, size: 140}
  lobster: {art: crab, size: 160}
  snail: {art: snail, size: 120}
  butterfly: {art: butterfly, size: 120, lives: air}
  moth: {art: butterfly, size: 110, lives: air}
  caterpillar: {art: caterpillar, size: 120}
  millipede: {art: millipede, size: 130}
  ant: {art: ant, size: 110}
  bee: {art: bee, size: 110, lives: air}
  firefly: {art: firefly, size: 100, lives: air}
  beetle: {art: beetle, size: 110}
  ladybird: {art: ladybird, size: 110}
  ladybug: {art: ladybird, size: 110}
  grasshopper: {art: grasshopper, size: 120}
  spider: {art: spider, size: 120}
  worm: {art: worm, size: 110}
  robot: {art: robot, size: 280}
  ghost: {art: ghost, size: 260, lives: air}
  monster: {art: monster, size: 320}
  troll: {art: troll, size: 320}
  alien: {art: alien, size: 260}
  snowman: {art: snowman, size: 280}
  teddy: {art: teddy, size: 170}
  lioness: {art: lioness, size: 280}
  jackal: {art: jackal, size: 220}
  hyena: {art: hyena, size: 240}
  antelope: {art: antelope, size: 280}
  gazelle: {art: antelope, size: 260}
  impala: {art: antelope, size: 270}
  springbok: {art: antelope, size: 260}
  reindeer: {art: deer, size: 300}
  warthog: {art: boar, size: 220}
  baboon: {art: monkey, size: 250}
  chimpanzee: {art: monkey, size: 250}
  meerkat: {art: meerkat, size: 170}
  mongoose: {art: meerkat, size: 160}
  weasel: {art: otter, size: 150}
  porcupine: {art: hedgehog, size: 180}
  hippopotamus: {art: hippo, size: 330}
  rhinoceros: {art: rhino, size: 330}
  chameleon: {art: chameleon, size: 150}
  gecko: {art: lizard, size: 120}
  python: {art: snake, size: 230}
  cobra: {art: snake, size: 190}
  ostrich: {art: ostrich, size: 330}
  stork: {art: heron, size: 270}
  vulture: {art: vulture, size: 220}
  cockerel: {art: rooster, size: 190}
  swallow: {art: swallow, size: 130, lives: air}
  kingfisher: {art: bird, size: 130}
  woodpecker: {art: bird, size: 140}
  tadpole: {art: fish, size: 100, lives: water}
  bug: {art: beetle, size: 110}
  mantis: {art: mantis, size: 130}
  centipede: {art: millipede, size: 130}
  dragonfly: {art: dragonfly, size: 120, lives: air}
  wasp: {art: bee, size: 110, lives: air}
  mosquito: {art: fly, size: 100, lives: air}
  termite: {art: ant, size: 100}
  mule: {art: donkey, size: 280}
  yak: {art: bull, size: 290}
  wildebeest: {art: bull, size: 290}
  kudu: {art: antelope, size: 280}
  eland: {art: antelope, size: 280}
  panther: {art: leopard, size: 260}
  jaguar: {art: leopard, size: 260}
  langur: {art: monkey, size: 220}
  lemur: {art: monkey, size: 220}
  bushbaby: {art: monkey, size: 130}
  fowl: {art: hen, size: 180}
  partridge: {art: hen, size: 180}
  quail: {art: hen, size: 180}
  finch: {art: bird, size: 130}
  wren: {art: bird, size: 130}
  lark: {art: bird, size: 130}
  starling: {art: bird, size: 130}
  nightingale: {art: bird, size: 130}
  cuckoo: {art: bird, size: 130}
  canary: {art: bird, size: 130}
  sunbird: {art: bird, size: 130}
  hummingbird: {art: bird, size: 130}
  hoopoe: {art: bird, size: 130}
  mynah: {art: bird, size: 130}
  hornbill: {art: parrot, size: 190}
  toucan: {art: parrot, size: 190}
  egret: {art: heron, size: 250}
  ibis: {art: heron, size: 250}
  pelican: {art: heron, size: 250}
  falcon: {art: eagle, size: 200}
  trout: {art: fish, size: 160, lives: water}
  salmon: {art: fish, size: 160, lives: water}

# `wears` names parts in storyboard/people.yaml. `kin` are someone's family, and so of that someone's kind.
people:
  girl: {sex: female, age: child}
  boy: {sex: male, age: child}
  child: {sex: unknown, age: child}
  kid: {sex: unknown, age: child}
  baby: {sex: unknown, age: baby, kin: true}
  toddler: {sex: unknown, age: baby}
  daughter: {sex: female, age: child, kin: true}
  son: {sex: male, age: child, kin: true}
  sister: {sex: female, age: child, kin: true}
  brother: {sex: male, age: child, kin: true}
  cousin: {sex: unknown, age: child, kin: true}
  woman: {sex: female, age: adult}
  lady: {sex: female, age: adult}
  man: {sex: male, age: adult}
  mother: {sex: female, age: adult, kin: true}
  mum: {sex: female, age: adult, kin: true}
  mom: {sex: female, age: adult, kin: true}
  mama: {sex: female, age: adult, kin: true}
  mummy: {sex: female, age: adult, kin: true}
  mommy: {sex: female, age: adult, kin: true}
  father: {sex: male, age: adult, kin: true}
  dad: {sex: male, age: adult, kin: true}
  daddy: {sex: male, age: adult, kin: true}
  papa: {sex: male, age: adult, kin: true}
  aunt: {sex: female, age: adult, kin: true}
  auntie: {sex: female, age: adult, kin: true}
  uncle: {sex: male, age: adult, kin: true}
  wife: {sex: female, age: adult, kin: true}
  husband: {sex: male, age: adult, kin: true}
  grandmother: {sex: female, age: old, kin: true}
  grandma: {sex: female, age: old, kin: true}
  granny: {sex: female, age: old, kin: true}
  gran: {sex: female, age: old, kin: true}
  nana: {sex: female, age: old, kin: true}
  grandfather: {sex: male, age: old, kin: true}
  grandpa: {sex: male, age: old, kin: true}
  grandad: {sex: male, age: old, kin: true}
  king: {sex: male, age: adult, wears: crown cape jacket}
  queen: {sex: female, age: adult, wears: crown cape gown}
  prince: {sex: male, age: child, wears: crown cape}
  princess: {sex: female, age: child, wears: crown gown}
  witch: {sex: female, age: old, wears: cone gown, colours: {hat: 3d3552, cloth: 5b3f8c}}
  wizard: {sex: male, age: old, wears: cone gown beard, colours: {hat: 2b4a8b, cloth: 2b4a8b}}
  magician: {sex: unknown, age: adult, wears: tophat cape jacket}
  giant: {sex: male, age: adult, scale: 1.45}
  knight: {sex: unknown, age: adult, wears: helmet cape jumper, colours: {hat: b4bcc8, cloth: b4bcc8}}
  pirate: {sex: unknown, age: adult, wears: tricorn patch stripes tee boots}
  captain: {sex: unknown, age: adult, wears: cap jacket, colours: {hat: 2b4a8b, cloth: 2b4a8b}}
  sailor: {sex: unknown, age: adult, wears: cap stripes tee}
  fisherman: {sex: male, age: adult, wears: woolly coat boots, colours: {cloth: f6b72e}}
  farmer: {sex: unknown, age: adult, wears: sunhat dungarees boots, colours: {hat: e6c277}}
  shepherd: {sex: unknown, age: adult, wears: sunhat cane}
  gardener: {sex: unknown, age: adult, wears: sunhat dungarees boots, colours: {hat: e6c277}}
  baker: {sex: unknown, age: adult, wears: toque apron}
  chef: {sex: unknown, age: adult, wears: toque apron}
  teacher: {sex: unknown, age: adult, wears: glasses}
  doctor: {sex: unknown, age: adult, wears: coat stethoscope, colours: {cloth: fbfaf6}}
  nurse: {sex: unknown, age: adult, wears: tee stethoscope, colours: {cloth: 6cc0e8}}
  librarian: {sex: unknown, age: adult, wears: glasses}
  shopkeeper: {sex: unknown, age: adult, wears: apron}
  postman: {sex: male, age: adult, wears: cap jacket, colours: {hat: 2b4a8b, cloth: 2b4a8b}}
  driver: {sex: unknown, age: adult, wears: cap}
  pilot: {sex: unknown, age: adult, wears: cap jacket, colours: {hat: 2b4a8b, cloth: 2b4a8b}}
  astronaut: {sex: unknown, age: adult, wears: visor jumper boots, colours: {cloth: f3f3f6, trousers: f3f3f6}}
  soldier: {sex: unknown, age: adult, wears: helmet shirt boots, colours: {hat: 66794a, cloth: 66794a}}
  guard: {sex: unknown, age: adult, wears: cap jacket, colours: {hat: 2b4a8b, cloth: 2b4a8b}}
  detective: {sex: unknown, age: adult, wears: coat sunhat}
  inspector: {sex: unknown, age: adult, wears: coat sunhat}
  keeper: {sex: unknown, age: adult}
  neighbour: {sex: unknown, age: adult}
  neighbor: {sex: unknown, age: adult}
  stranger: {sex: unknown, age: adult}
  thief: {sex: unknown, age: adult}
  scientist: {sex: unknown, age: adult, wears: coat glasses, colours: {cloth: fbfaf6}}
  engineer: {sex: unknown, age: adult, wears: helmet dungarees, colours: {hat: f6b72e}}
  mayor: {sex: unknown, age: adult}
  gogo: {sex: female, age: old, kin: true}
  ouma: {sex: female, age: old, kin: true}
  abuela: {sex: female, age: old, kin: true}
  dadi: {sex: female, age: old, kin: true}
  nani: {sex: female, age: old, kin: true}
  oupa: {sex: male, age: old, kin: true}
  mkhulu: {sex: male, age: old, kin: true}
  abuelo: {sex: male, age: old, kin: true}
  gramps: {sex: male, age: old, kin: true}
  amma: {sex: female, age: adult, kin: true}
  appa: {sex: male, age: adult, kin: true}
  baba: {sex: male, age: adult, kin: true}
  mamá: {sex: female, age: adult, kin: true}
  umma: {sex: female, age: adult, kin: true}
  papá: {sex: male, age: adult, kin: true}
  abba: {sex: male, age: adult, kin: true}
  elder: {sex: unknown, age: old}
  aunty: {sex: female, age: adult, kin: true}
  stepmother: {sex: female, age: adult}
  stepfather: {sex: male, age: adult}
  parent: {sex: unknown, age: adult, kin: true}
  grandparent: {sex: unknown, age: old, kin: true}
  classmate: {sex: unknown, age: child}
  worker: {sex: unknown, age: adult}
  fairy: {sex: unknown, age: child, scale: 0.65, lives: air, wears: fairy dress}
  mermaid: {sex: female, age: child, wears: merfolk tee}
  elf: {sex: unknown, age: child, scale: 0.8, wears: elf woolly}
