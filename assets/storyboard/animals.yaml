# How the storyboard draws animals and imaginary creatures. pen.py explains the notation. All face right.
#
# A kind has `coats` to choose from, and `parts` from the sections below. It is `like` another, or has its own build:
#   upright: stands, and is posed, as a person is
#   body: half its length and depth    legs: how many, how long, how thick
#   head: its place from the middle of the body, and its scale    neck: its thickness
kinds:
  dog: {body: [29, 18], legs: [4, 22, 9], head: [28, -23, 1.1], neck: 18, coats: c98f52 8a5a3a efe0c6 57505a e0b36b, parts: floppy snout wag bib, marks: patches eyespot saddle plain}
  puppy: {like: dog, body: [22, 15], legs: [4, 14, 9], head: [20, -20, 1.15]}
  wolf: {like: dog, body: [33, 18], legs: [4, 28, 9], coats: 7d8794 5d6470 a4a6ab, parts: pointed cheeks sharp brush bib, marks: plain saddle}
  fox: {like: wolf, body: [29, 15], legs: [4, 21, 7], coats: e8772e d4602a ee9544, parts: pointed cheeks sharp brush bib socks, marks: plain}
  jackal: {like: fox, coats: c99a5b b5834a, marks: saddle}
  hyena: {like: wolf, coats: b89a68 a3865c, parts: round snout tuft crest, marks: spots}
  cat: {body: [26, 15], legs: [4, 19, 7.5], head: [24, -19, 1.05], neck: 14, coats: ec9a45 8f95a3 4a4552 f2e8d8 b58458, parts: pointed whiskers curl bib, marks: tabby patches plain}
  kitten: {like: cat, body: [19, 13], legs: [4, 12, 7], head: [17, -17, 1.1]}
  lion: {like: cat, body: [36, 21], legs: [4, 26, 12], head: [33, -22, 1.1], coats: e7b04e dba04a, parts: mane round whiskers tuft, marks: plain}
  lioness: {like: lion, parts: round whiskers tuft bib}
  tiger: {like: lion, coats: f08a2c e87a28, parts: round whiskers curl bib, marks: stripes}
  leopard: {like: tiger, body: [35, 17], legs: [4, 27, 9], coats: ebbc58 e0a94a, marks: spots}
  horse: {body: [37, 21], legs: [4, 42, 9], head: [40, -46, 0.95], neck: 20, coats: a2643a 6b4632 e9dfd0 4c4650 c9935a, parts: pointed nose forelock flowing hooves, marks: plain patches blaze}
  unicorn: {like: horse, coats: faf3f5 f3e6fa, dark: c583d8, parts: pointed nose forelock flowing hooves horn, marks: plain}
  zebra: {like: horse, legs: [4, 36, 9], coats: f6f2ea, dark: 37323c, parts: pointed nose forelock tuft hooves, marks: stripes}
  donkey: {like: horse, body: [33, 21], legs: [4, 30, 9], head: [36, -34, 1], coats: 9a96a0 8f7c6c, parts: tall nose forelock tuft hooves belly, marks: plain}
  deer: {like: horse, body: [30, 17], legs: [4, 40, 6], head: [30, -40, 0.9], neck: 13, coats: c0824a a86c3e, parts: leaf antlers snout stub hooves belly, marks: dapples plain}
  moose: {like: deer, body: [38, 24], legs: [4, 40, 9], neck: 22, coats: 6f4c35, parts: leaf antlers nose stub hooves, marks: plain}
  antelope: {like: deer, parts: leaf spears snout stub hooves belly, marks: plain}
  giraffe: {like: horse, body: [29, 19], legs: [4, 54, 7], head: [36, -88, 0.85], neck: 14, coats: f2c45a eab04e, dark: b06c32, parts: leaf knobs nose tuft hooves, marks: blotches}
  camel: {like: horse, head: [50, -42, 0.85], neck: 14, coats: d6a868 c4935a, parts: round nose hump tuft, marks: plain}
  llama: {like: deer, head: [27, -52, 0.85], neck: 17, legs: [4, 32, 8], coats: f1e6d2 c79c6c, parts: tall snout stub hooves, marks: plain}
  cow: {body: [42, 27], legs: [4, 27, 12], head: [41, -21, 1.15], neck: 24, coats: f7f1e6 f7f1e6 c08a58, dark: 4a3c3a, parts: leaf horns broad tuft hooves udder, marks: patches}
  calf: {like: cow, body: [29, 18], legs: [4, 25, 9], head: [28, -22, 1.1], neck: 16, parts: leaf broad tuft hooves}
  bull: {like: cow, coats: 7a5138 5a4c4c a3693f, parts: leaf sweep broad tuft hooves, marks: plain}
  goat: {body: [29, 18], legs: [4, 27, 7], head: [29, -28, 1], neck: 15, coats: f3ecdf b98a5c 8d8890 dcc39a, parts: leaf swept goatee snout stub hooves, marks: plain patches saddle}
  sheep: {like: goat, body: [31, 22], legs: [4, 19, 6], head: [31, -15, 0.95], coats: d9b99c 7b6a6a b99c88, parts: leaf fleece snout hooves, marks: plain}
  ram: {like: sheep, parts: coiled fleece snout hooves}
  pig: {body: [33, 24], legs: [4, 13, 10], head: [27, -11, 1.15], coats: f5aeb0 f2bfa8 e99aa4, parts: pointed disc screw hooves, marks: plain patches}
  boar: {like: pig, coats: 8a6a55 77665f, parts: pointed disc tusks tuft crest hooves, marks: plain}
  elephant: {body: [43, 33], legs: [4, 26, 19], head: [38, -20, 1.45], coats: 9ba3b5 8e96a3 aaa5b5, parts: fans trunk tuft}
  mammoth: {like: elephant, coats: 8d5d3c}
  hippo: {body: [43, 30], legs: [4, 15, 17], head: [38, -18, 1.3], coats: 9d8fb5 8b93b0 a88fa0, parts: tiny vast stub belly}
  rhino: {like: hippo, legs: [4, 20, 16], coats: 9c9ca2 8b8f96, parts: pointed nose nosehorn tuft}
  hedgehog: {body: [25, 18], legs: [4, 6, 5], head: [24, 0, 0.8], coats: e3c29a d6b088, dark: 70503a, parts: spines tiny sharp}
  badger: {like: cat, body: [31, 17], legs: [4, 11, 9], head: [29, -8, 1], coats: 7c7c86, parts: tiny banded sharp stub socks, marks: plain}
  skunk: {like: badger, coats: 45414d, parts: tiny snout plume blaze}
  crocodile: {body: [42, 14], legs: [4, 10, 10], head: [44, -12, 0.9], neck: 20, coats: 5f9e52 4c8a5c 7aa04a, parts: jaws ridge taper belly}
  lizard: {body: [28, 9], legs: [4, 10, 5], head: [32, -11, 0.75], neck: 12, coats: 7cbc4c 3fae9a e09a3c, parts: flat taper belly, marks: dapples tabby}
  chameleon: {like: lizard, body: [26, 16], parts: flat spiral ridge}
  dinosaur: {body: [38, 25], legs: [4, 22, 15], head: [50, -66, 0.9], neck: 17, coats: 62b07a 5b9fc9 c98ac0 e0a04a, parts: flat taper ridge belly, marks: dapples}
  dragon: {like: dinosaur, body: [34, 24], head: [36, -46, 1.1], neck: 19, coats: 4fa866 d9513f 8662c4 3c98b8, parts: horns broad taper ridge belly webbed, marks: plain}
  tortoise: {body: [32, 20], legs: [4, 10, 11], head: [42, -9, 0.78], neck: 13, coats: a9bb66 c2b070 8fb877, dark: 7c5c36, parts: shell}
  turtle: {like: tortoise, legs: [0, 0, 0], coats: 86c08a 74b5a0, dark: 3f7a58, parts: shell flippers}
  bear: {upright: {head: 1.1, torso: 48, wide: 24, legs: 24, arms: 38, limb: 14}, coats: 9a6540 74503a b9844f 54484a, parts: round snout}
  panda: {like: bear, coats: f7f3ea, dark: 3a3640, parts: round goggles snout socks}
  koala: {like: bear, coats: a3a8b3, parts: saucer button}
  teddy: {like: bear, upright: {head: 1.2, torso: 32, wide: 18, legs: 19, arms: 26, limb: 12}, coats: d3a05f b9844f}
  monkey: {upright: {head: 1.1, torso: 32, wide: 13, legs: 25, arms: 40, limb: 7}, coats: 94623e 7b6a60 b57a44, parts: jug heart curl}
  gorilla: {upright: {head: 1.05, torso: 48, wide: 27, legs: 24, arms: 58, limb: 16}, coats: 4e4a56 62544e, parts: heart}
  sloth: {like: monkey, coats: a58c6c, parts: goggles snout}
  mouse: {upright: {head: 1.1, torso: 29, wide: 15, legs: 13, arms: 21, limb: 6}, coats: a9a5ad b99470 ddd3c8 8c7f7c, parts: saucer sharp whiskers string}
  hamster: {like: mouse, coats: e5ab62, parts: round whiskers teeth}
  mole: {like: mouse, coats: 625a66, parts: sharp whiskers}
  rabbit: {upright: {head: 1.05, torso: 32, wide: 16, legs: 17, arms: 23, limb: 8}, coats: c9a27a f3ece2 a5a0a6 9a7454, parts: tall whiskers teeth bobtail}
  squirrel: {like: mouse, coats: cf7038 989298, parts: pointed whiskers teeth plume}
  beaver: {like: rabbit, coats: 8a5c3c, parts: tiny snout teeth paddle}
  otter: {like: rabbit, coats: 8c6748 a07a56, parts: tiny whiskers taper}
  meerkat: {like: otter, upright: {head: 0.9, torso: 42, wide: 12, legs: 17, arms: 22, limb: 6}, coats: d2b080, parts: tiny goggles sharp taper}
  raccoon: {like: rabbit, coats: 9897a0, parts: pointed cheeks goggles sharp brush socks}
  kangaroo: {upright: {head: 0.9, torso: 50, wide: 19, legs: 28, arms: 26, limb: 10}, coats: c98c56 b07c58, parts: tall snout taper pouch}
  robot: {upright: {head: 1.05, torso: 38, wide: 19, legs: 30, arms: 36, limb: 7}, coats: 9db4c4 d9a85a 7fc0b5 d0796c, parts: tin}
  monster: {upright: {head: 1.35, torso: 42, wide: 27, legs: 20, arms: 38, limb: 12}, coats: 8b67c9 3fae9a e2705a 5b94dc, parts: shaggy horns fangs taper, marks: plain dapples}
  troll: {like: monster, coats: 8aa06a 8f9a9c, parts: jug forelock button fangs}
  alien: {upright: {head: 1.3, torso: 28, wide: 12, legs: 22, arms: 30, limb: 6}, coats: 8ed06a 7cc9d6 c49be0, parts: flat feelers}
  sun: {body: [30, 30], legs: [0, 0, 0], head: [-3, 0, 1.15], coats: f9c733, dark: f39a2c, parts: faceless rays, lives: air}
  moon: {like: sun, coats: f8f0cf, parts: faceless craters}
  star: {like: sun, head: [-2, 1, 0.8], parts: faceless points}
  cloud: {like: sun, body: [40, 22], coats: fbfbfd, parts: faceless billows}
  wind: {like: cloud, coats: d5e6f2}
  # For a kind that has no art.
  creature: {upright: {head: 1.15, torso: 34, wide: 18, legs: 18, arms: 26, limb: 9}, coats: c79a6b 9a8fb5 7fae9f d99a7c, parts: leaf quiff heart stub}
  bird: {body: [22, 18], legs: [2, 12, 2], head: [14, -19, 0.78], coats: 4a97d9 f2c23c e2604a 4db59a 9a72cc, parts: feathers beak fan breast}
  sparrow: {like: bird, coats: a97c52 94785e}
  robin: {like: sparrow, pale: e8683c}
  swallow: {like: bird, coats: 34508f, parts: feathers beak fork breast}
  crow: {like: bird, body: [26, 18], coats: 454252 3d4558, parts: feathers beak fan}
  dove: {like: bird, body: [25, 18], coats: f3f1ee aab0c0}
  gull: {like: dove, coats: fbfaf6, dark: 9aa5b5}
  parrot: {like: bird, body: [20, 22], head: [10, -25, 0.85], coats: e2453c 43b05c 3a8fdc, dark: f3bd35, parts: feathers hook streamers quiff}
  eagle: {like: parrot, body: [25, 24], coats: 7a5438 8c6a4c, dark: 54392a, parts: feathers hook fan hood}
  vulture: {like: eagle, head: [22, -36, 0.7], neck: 8, coats: 5d5258}
  owl: {body: [23, 26], legs: [2, 5, 3], head: [2, -24, 1.15], coats: a3764c 9b97a0 c9a06a, parts: feathers tufted discs nib breast}
  hen: {body: [28, 23], legs: [2, 15, 2.6], head: [19, -28, 0.8], neck: 21, coats: c9773a f7efe0 e5b05a a85236, parts: feathers beak comb plumes, marks: plain dapples}
  rooster: {like: hen, legs: [2, 20, 2.6], head: [19, -35, 0.8], dark: 22706a}
  chick: {like: bird, body: [18, 16], legs: [2, 8, 2], head: [9, -19, 0.85], coats: fbd84e f6c453, parts: feathers beak quiff}
  turkey: {like: hen, coats: 7a5640, parts: feathers beak comb wheel}
  peacock: {like: hen, head: [20, -40, 0.65], neck: 10, coats: 2673c4, dark: 2c9c74, parts: feathers beak quiff wheel, marks: plain}
  duck: {body: [28, 18], legs: [2, 10, 3], head: [20, -27, 0.78], neck: 14, coats: faf5e8 f6d45a b98d5e, parts: feathers bill fan}
  goose: {like: duck, body: [31, 19], head: [25, -48, 0.68], neck: 11, coats: faf7f0 bdb6ac}
  swan: {like: goose, coats: fdfbf6}
  heron: {body: [26, 15], legs: [2, 46, 2.2], head: [23, -48, 0.62], neck: 7, coats: aab6c6 eef0f0, parts: feathers dagger fan quiff}
  flamingo: {like: heron, coats: f593ac, parts: feathers hook fan}
  ostrich: {like: heron, body: [30, 22], legs: [2, 48, 4], head: [26, -62, 0.62], coats: 6a5c5c, parts: feathers bill plumes}
  penguin: {body: [22, 31], legs: [2, 4, 4], head: [3, -31, 0.95], coats: 3b4254 4a5368, pale: fbf8f0, parts: heart nib shirtfront}
  bat: {body: [11, 15], legs: [0, 0, 0], head: [0, -20, 0.85], coats: 6a5a78 7a6258, parts: pointed fangs span belly}
  fish: {body: [32, 22], legs: [0, 0, 0], head: [14, -3, 0.8], coats: f58a32 4aa8dc f4c63c e8688c 58bfa0, parts: faceless fins, marks: scales bars}
  goldfish: {like: fish, coats: f58a32 f4a62e}
  shark: {like: fish, body: [48, 20], head: [27, -3, 0.72], coats: 7e96ae 6c8299, parts: faceless dorsal belly fangs, marks: plain}
  dolphin: {like: shark, coats: 6faad4 8ba6c4, parts: faceless dorsal belly bottle}
  whale: {like: shark, body: [50, 32], head: [24, -2, 0.85], coats: 4f7fb8 66799c, parts: faceless flukes belly}
  seal: {body: [34, 16], legs: [0, 0, 0], head: [26, -19, 0.9], neck: 24, coats: 9aa2b0 a8947e, parts: whiskers flippers fork, marks: dapples plain}
  octopus: {body: [26, 25], legs: [0, 0, 0], head: [-2, 0, 1], coats: d76aa0 9a6ed0 ee7d55, parts: faceless tentacles}
  jellyfish: {like: octopus, body: [28, 19], coats: e6aee0 a9c8f2, parts: faceless threads}
  crab: {body: [27, 17], legs: [6, 11, 3.5], head: [-2, -3, 0.85], coats: e65c42 f08548, parts: faceless claws}
  frog: {body: [23, 17], legs: [0, 0, 0], head: [5, -20, 1.05], coats: 6dba4c 4fae78 a5c044, parts: bulging haunches breast, marks: plain dapples}
  toad: {like: frog, coats: 9a8a52 86875a}
  snake: {body: [30, 20], legs: [0, 0, 0], head: [30, -42, 0.8], coats: 5cae56 e0a23a 3f9fa8 c9604a, parts: flat coils tongue}
  worm: {like: snake, coats: eb9c98 dd8c7c, parts: coils}
  caterpillar: {body: [44, 18], legs: [0, 0, 0], head: [42, -12, 0.85], coats: 86c440 e8c23c 4fb58c, parts: segments feelers}
  millipede: {like: caterpillar, coats: 9a5236 74463c b86a38}
  snail: {body: [30, 20], legs: [0, 0, 0], head: [34, -10, 0.68], coats: d9c08a c0c488, dark: c0703c, parts: whorl feelers}
  ant: {body: [28, 15], legs: [6, 20, 2.6], head: [30, -18, 0.9], coats: b5502f 6d4638 cc7038, parts: waist feelers}
  beetle: {body: [27, 20], legs: [6, 9, 2.6], head: [28, -3, 0.8], coats: 3a9c88 5873c4 8d5fb5, skin: a8918e, parts: case feelers}
  ladybird: {like: beetle, coats: e23e36 ee6a2c d22f58, dark: 2f2830, marks: polka}
  bee: {body: [26, 19], legs: [6, 7, 2], head: [25, -6, 0.82], coats: f7c531 f4b22c, dark: 3a3038, parts: gauze sting feelers, marks: bars}
  fly: {like: bee, coats: 6a7488 5a8a84, marks: plain, parts: gauze feelers}
  firefly: {like: fly, parts: gauze feelers glow}
  dragonfly: {like: fly, body: [32, 8], coats: 3aa8d0 52bd8a}
  grasshopper: {body: [31, 11], legs: [4, 15, 2.4], head: [30, -15, 0.78], coats: 84bf46 b0b846, parts: springs feelers}
  mantis: {like: grasshopper, head: [28, -38, 0.75], neck: 7, parts: flat feelers praying}
  spider: {body: [24, 21], legs: [0, 0, 0], head: [0, 0, 0.95], coats: 655878 7a5c4c, parts: faceless eight}
  butterfly: {body: [6, 21], legs: [0, 0, 0], head: [0, -28, 0.62], coats: f08a3c 5a9ee6 e872ae a678dc, skin: 8a6c70, parts: painted feelers}
  ghost: {body: [27, 32], legs: [0, 0, 0], head: [0, -10, 1], coats: f8f8fc e6f0fa, parts: faceless sheet}
  snowman: {body: [30, 29], legs: [0, 0, 0], head: [0, -43, 1.05], coats: fbfcfe, parts: twigs carrot}

# For a pose or a mood: the swing of each leg from the hind ones on, and how the body, head and tail are held.
gaits:
  walk: &walk {legs: [24, -20, -20, 26]}
  carry: *walk
  run: {legs: [-48, -66, 52, 72], turn: -4, lift: 7, tail: -15, wings: true}
  jump: &jump {legs: [-30, -48, 50, 70], turn: -18, lift: 24, wings: true}
  dance: {legs: [-20, -34, 40, 70], turn: -28, tilt: 18, wings: true}
  kick: {legs: [-14, 55, 0, 70], turn: -10}
  climb: {legs: [-24, -34, 34, 50], turn: -34, tilt: 20}
  fly: {legs: [-55, -70, -40, -55], turn: -8, wings: true}
  swim: *walk
  fall: {legs: [-40, 30, -20, 50], turn: 38, lift: 10, wings: true}
  wave: {legs: [0, 0, 0, 105], turn: -6, wings: true}
  sit: &sit {lying: true}
  read: *sit
  sleep: {lying: true, droop: 1.2, tilt: 16, tail: -30}
  eat: {droop: 1.4, tilt: 22}
  sing: {tilt: -18}
  hug: {tilt: 12, turn: -5}
  cry: &sad {droop: 0.9, tilt: 15, tail: -45}
  sad: *sad
  happy: {legs: [-8, -8, 0, 42], turn: -7, tail: 15, tilt: -4}
  angry: {legs: [-14, -14, 12, 12], droop: 0.5, turn: 3, tail: 25}
  afraid: {legs: [16, 16, 20, 20], turn: -8, tail: -55, tilt: -8}
  surprised: {legs: [-12, -12, 14, 14], lift: 6, tail: 30}

# Behind a head, which is a circle of radius 20 about the origin.
ears:
  mane: a85c2a o 0 2 31 31; a85c2a = o 14 -23 11 11; a85c2a = o 26 -9 10 11; a85c2a = o 27 9 10 11; a85c2a = o 16 25 11 11; a85c2a o 0 29 10 10
  pointed: skin = M4-17L18-33Q23-20 19-6z; blush = M10-17L17-27Q19-19 17-12z
  round: limb = o 15 -17 8 8; pale@.7 = o 15 -17 4 4
  tiny: skin = o 14 -18 5 6 25; blush = o 14 -19 2.4 3 25
  saucer: skin = o 19 -18 13.5 13.5; blush = o 19.5 -18.5 9 9
  tall: skin = o 10 -33 7 20 10; blush = o 10 -33 3.4 14 10
  leaf: skin = o 24 -7 11 5.5 -12; blush = o 25 -7 6.5 2.6 -12
  jug: skin = o 22 0 8 8; pale = o 23 0 4.8 4.8
  fans: shade o 17 -2 14 20 12; shade o -20 1 20 25 -10; blush@.6 o -22 1 13 18 -10
  tufted: dark = M7-17L22-28 19-8z
  horns: ecd9ae = M7-17Q17-20 16-32Q26-20 15-11z
  sweep: ecd9ae = M8-18Q28-15 29-33Q39-10 15-8z
  swept: 8f7a5c M-9-16Q-11-32-25-35Q-6-42-1-18zM4-18Q4-33-7-40Q13-40 12-15z
  spears: 5c4638 = M4-18Q5-36 14-50Q11-32 11-15z
  antlers: 8a6844:3.2 = M7-18Q10-34 23-43M11-29L6-41M16-37L27-33
  knobs: dark:3 = M6-18L8-29; dark = o 8 -30 3.4 3.4
  feelers: ink:1.6 = M6-18Q8-31 16-33; ink = o 17 -33 2.8 2.8
  comb: e23e36 o -7 -21 5 8 -25; e23e36 o 1 -25 5.5 9; e23e36 o 9 -21 5 7.5 25
  quiff: dark:3 M0-19Q-2-28-9-30M3-19Q4-28 0-33
  shaggy: skin = M0-26L6-20 13-23 16-15 24-14 21-6 27 0 21 5 24 13 15 15 0 20z
  tin: dark:2 M0-18V-29; e2503f o 0 -30 3.6 3.6; dark = M19-6h6V7h-6z
skull:
  faceless: ""
  flat: skin o 3 2 24 17
  cheeks: skin M-19-6Q-16-20 0-20T19-6L26 6Q14 20 2 20T-26 6z
  tin: skin M-16-19H16q5 0 5 5V14q0 5-5 5H-16q-5 0-5-5V-14q0-5 5-5z; pale M-14-11H18V16H-14z
  bulging: skin o 3 5 25 16; skin o -6 -9 9 10; skin o 12 -9 9 10
  jaws: skin o 0 0 18 16; skin M0 0L46 3Q54 4 53 12T44 19H0z; dark o 47 6 1.5 1.2; white M22 13l3 5 3-5zM31 13l3 5 3-5zM40 13l3 5 3-5z; ink:1.3 M14 13H51
  hood: faf5ea o 0 0 20 20
# On the head, under the eyes.
mask:
  cheeks: pale M-25 6Q-8 0 4 9Q14 0 25 6Q14 20 2 20T-25 6z
  heart: pale o -4 -2 9.5 10.5; pale o 10 -2 9 10.5; pale o 3 9 14 10; ink = o 1.5 5.5 .8 .8
  discs: pale o -5 0 10 11; pale o 11 0 9 11
  goggles: dark o -6 0 7.5 6.5 -25; dark o 12 0 7 6.5 25
  banded: white o 2 1 18 19; ink o -5 -4 5.5 15 -8; ink o 11 -4 5 14 8
  eyespot: dark o -5 -1 8 9
  blaze: white M0-19H6L8 8H0z
  tabby: dark:2 M2-19v6M-4-18l1 5M8-18l-1 5
  stripes: dark:2.4 M2-19v7M-5-18l2 5M9-17l-2 4M-19 0l6 1M-18 7l5-1
  spots: dark o -8 -13 1.6 1.6; dark o 1 -15 1.6 1.6; dark o 10 -13 1.4 1.4; dark o -15 -3 1.5 1.5
  snout: pale o 6 10.5 12 9; ink M2 5Q7 3 12 5Q11 10 7 10T2 5z
  sharp: pale M-5 8Q6 1 24 6Q20 19 5 19Q-5 17-5 8z; ink o 23 6.5 3.4 3
  whiskers: pale o 4 10.5 9.5 7; d9707a M1 5.5H8L4.5 9z; ink@.55:.7 M-7 8L-25 5M-7 11L-24 14M15 8L30 4M15 11L29 13
  nose: skin M-15 12L4 27 26 8 15-12z; muzzle o 15 17 15 12 20; ink@.6 o 16 11.5 1.4 1.9; ink@.6 o 24 13 1.3 1.8
  broad: muzzle o 5 13.5 17.5 11; ink@.55 o -1 9 1.7 2.2; ink@.55 o 12 9 1.7 2.2
  vast: skin o 8 14 25 16; white@.22 o 8 14 25 16; ink@.5 o 4 6.5 2 2.5; ink@.5 o 19 6 2 2.5; white M-6 22h5v6h-5zM19 22h5v6h-5z
  disc: shade o 6 7 8.5 6; ink@.6 o 3 7 1.3 2; ink@.6 o 9 7 1.3 2
  button: ink@.75 o 4 5 4 5
  goatee: dark M0 17H12Q10 29 4 33Q4 25 0 17z
  bottle: skin o 28 8 15 5.5
# Over the face.
top:
  floppy: dark M-9-18Q-27-21-28 6Q-27 16-20 12Q-14 0-9-18z; dark M13-16Q27-17 27 4Q25 11 21 6Q20-6 13-16z
  forelock: dark M-12-16Q-4-30 12-19Q8-11 2-10Q2-15-12-16z
  horn: f3bd35 M1-18L14-46 10-16z
  nosehorn: f3e8d0 M17 8Q27 0 28-15Q35 2 28 12z
  tusks: f8f0dc M-6 15Q-13 12-12 3Q-8 10-3 11zM17 15Q24 12 23 3Q19 10 14 11z
  trunk: f8f0dc M13 11Q20 19 27 17Q19 24 10 16z; skin:10 M7 7Q11 30 22 30; skin:8 M20 30Q30 30 31 20; shade:.8 M5 14l7-1M7 20l7-2
  fleece: wool o 0 -18 9 7; wool = o 10 -15 7 6
  coiled: c9a870:6 = M10-16Q28-22 28-4Q26 6 19 1
  teeth: white M1.5 12.5h5.5v5h-5.5z
  fangs: white M-2 11l2 5 2-4.5zM6 11.5l2 4.5 2-5z
  beak: f29a2c M9 3Q20 1 29 8Q19 15 9 12z; b5601c:1 M11 8.5L26 8
  comb: e23e36 o 11 18 4 6.5
  nib: f29a2c M-1.5 5Q3 2 8 5L3.5 14z
  bill: f29a2c M6 5Q14 2 20 6Q34 5 33 10Q28 17 8 14z; b5601c:1 M9 10Q20 12 31 10
  dagger: f2b23c M10 3L50 10 10 13z
  hook: f0c25a M8 2Q28-2 27 20Q21 12 9 14z
  tongue: e23e36:1.6 M24 8L35 11l4-4M35 11l3 5
  carrot: f07f2c M3 3L24 7 3 9z
# Where a mouth goes, if not in its usual place. A beak has none.
mouths: {snout: [6, 13], sharp: [8, 12.5], nose: [15, 20], broad: [5, 16], vast: [9, 17], disc: [5, 15], trunk: [-4, 12], jaws: [8, 11],
  bulging: [4, 8], beak: null, nib: null, bill: null, dagger: null, hook: null}
# And the eyes: how high, and how far apart.
eyes: {bulging: [-10, 9], nose: [-3, 7], vast: [-7, 7], broad: [-3, 7.5], trunk: [-3, 7.5], jaws: [-5, 6.5], beak: [-3, 7], bill: [-3, 7], hook: [-4, 6.5], dagger: [-3, 6.5]}

# From the rump.
tail:
  wag: coat:6 M2 0Q-13-4-13-20
  brush: coat M4-2Q-10-24-38-18Q-34 12 4 7z; pale M-38-18Q-30-20-24-18L-28-12-23-9-29-3Q-36-9-38-18z
  curl: coat:5 M3 2Q-18 2-16-18Q-14-32-24-31
  tuft: coat:3 M3-2Q-9 0-10 18; dark o -10 22 3.8 7
  flowing: dark M4-5Q-20-10-17 14Q-16 28-22 36Q0 32-3 6z
  stub: coat o -2 -5 7 4 45
  bobtail: white o -3 0 7.5 7.5
  screw: shade:2.4 M2 0q-10 2-9-5t5-1-9 2
  string: e8a8a4:2.4 M3 2Q-16 8-19-6T-30-18
  plume: dark M4 6Q-28 6-22-22Q-22-30-33-30Q-24-54-6-42Q6-32-2-14z
  paddle: dark o -13 5 16 6 -10
  taper: coat M10-10Q-16 6-44-6Q-26 22 12 16z
  spiral: coat:5 M3 2Q-20 0-20 14T-7 17-12 12
  fan: dark M8 0L-16-13Q-21-4-17 3L8 12z
  fork: dark M8 0L-26-8-10 5-24 15 8 12z
  plumes: dark o -3 -12 7 17 -20; coat o -8 -5 6 15 -48; dark o -8 3 5 12 -75
  streamers: 2f7fd0 M8 4L-20 27 12 18z; dark M8 2L-22 17 10 14z
  sting: dark M2 1L-9 6 2 10z
# Behind a body, which is an oval 60 by 40 about the origin.
behind:
  hump: coat o -3 -18 15 18
  crest: dark M-18-15l4-9 4 5 5-9 4 7 6-8 3 8 7-5 2 12z
  ridge: dark M-28-7l1-14 8 4 3-12 8 7 6-11 6 11 8-7 3 12 6 0 0 10z
  spines: dark M-30 14L-41 6-34 0-42-10-31-12-35-25-22-22-20-35-10-27-2-38 4-27 15-34 16-22 28-23 22 0z
  udder: f5aeb0 o -6 19 7 5.5; f5aeb0:1.8 M-9 22v4M-3 22v4
  wheel: dark o -14 -14 31 31; f3bd35 o -36 -18 3.5 4; f3bd35 o -27 -33 3.5 4; f3bd35 o -12 -38 3.5 4; f3bd35 o 3 -33 3.5 4
  fins: dark M-24 0Q-36-20-48-18Q-42 0-48 18Q-36 20-24 0zM-14-16Q-4-34 14-17zM-8 18Q-6 30 6 19z
  dorsal: coat M-22-7L-42-28Q-37 0-41 20L-22 9zM-9-17Q-7-34-8-42Q4-34 8-17z
  flukes: coat M-18 14Q-38 8-38-14L-48-24Q-40-27-36-20Q-32-28-24-25L-32-13Q-30-6-20-8z; 9adcf7:2 M12-22V-32q-2-6-7-3M12-32q2-6 7-3
  span: dark = M14-10Q60-50 128-22Q108-14 108 6Q88-4 76 14Q52 0 20 12z
  tentacles: coat:7.5 = M6 14Q10 36 3 40M15 12Q22 36 30 33M22 8Q36 28 44 18M26 0Q44 10 46-4
  threads: coat:2.5 = M5 16q5 10 0 18t0 18M15 14q6 10 1 18t1 14M24 8q6 10 2 20
  claws: coat:4 = M24-4Q38-8 37-22; coat = M37-18Q24-28 33-42L38-30 45-40Q52-24 37-18z
  eight: dark:2.8 = M20-10Q40-34 52 4M24-4Q44-16 48 22M24 4Q40 0 39 28M18 12Q29 14 27 30
  painted: coat = M0-6Q90-56 200-34Q240-6 120 2Q200 14 150 30Q60 36 0 6z; pale = o 140 -20 34 8; dark = o 110 18 24 5; white = o 70 -12 14 3
  twigs: 7a4a2c:2 = M26-8L48-20M41-16l1-8M42-17l8 2
  rays: dark:4 = M0-24V-30M0 24V30M35 0H45M25-17l7-5M25 17l7 5
  glow: fff2a0@.5 o -24 4 22 24
body:
  fleece: wool o 0 0 29 19; wool = o 10 -15 11 8; wool = o 23 -8 10 9; wool = o 24 6 10 9; wool = o 10 14 12 8
  spines: coat o 0 2 30 18; dark M-31 10Q-32-22 4-22L20-16 12-8 15 0 5 3 4 12-7 10-14 16z; pale:1 M-20-8l-5-4M-8-12l-3-6M-10 2l-6-2M2-6l-2-6
  shell: dark M-31 13Q-31-26 0-26T31 13z; white@.25 M-7-16H7L12-5 6 6H-6L-12-5zM-27 6Q-26-8-17-15L-12-18-17-5-11 6zM27 6Q26-8 17-15L12-18 17-5 11 6z; e3c888:6 M-30 13H30
  coils: coat:13 M30-38Q36-10 24 6T2 4-20 4-40 12; dark:3 M26-16l9 2M17 6l5 8M-4-4l-5 7M-26 5l5 7
  segments: dark:1.3 M-29 12v11M-24 12v11M-19 8v15M-14 6v17M-9 6v17M-4 8v15M1 12v11M6 12v11M11 12v11M16 10v13M21 8v15; shade o -27 8 6 10; coat o -19 3 7 12; shade o -10 0 7 13; coat o -1 3 7 13; shade o 8 6 7 13; coat o 17 3 7.5 14
  whorl: coat M-40 20Q-20 8 22 8L26-10H42Q44 20 26 20z; dark o -4 -8 25 25; pale:2.4 M-4-8q6-2 5 5t-11 4-5-14 17-8 13 19
  waist: coat o -18 2 18 19 -12; coat o 6 0 9 11; coat o 17 -4 8 10
  case: coat M-30 12Q-31-23 0-23T30 12Q0 20-30 12z; ink@.6:1.3 M22-13Q-6-14-27 12; white@.35 o -12 -14 7 3 -25
  sheet: coat M-30 24V0Q-30-24 0-24T30 0V24l-10-5-10 6-10-6-10 6-10-6z; coat:8 = M26 0l13-6
  points: coat M0-30L13-11 44-9 21 6 27 26 0 15-27 26-21 6-44-9-13-11z
  billows: coat o 0 -4 18 24; coat = o 19 6 14 16; coat o 0 10 22 13
  painted: skin o 0 0 30 20
  tin: coat M-28-20H28V21H-28z; pale M-17-13H17V3H-17z; e2503f o -9 11 4 2; f3bd35 o 3 11 4 2; dark:1.5 M-13-5l6-4 7 7 6-7 7 4
# On the body.
coat:
  bib: pale o 21 2 8.5 13 12
  belly: pale M-25 11Q0 4 27 8Q18 20 0 20T-25 11z
  breast: pale o 11 5 16 13 -25
  shirtfront: pale o 5 2 21 17; shade o -22 2 7 13 15
  patches: dark M-24-12Q-14-20-4-20Q2-8-8-2T-24-12z; dark o 9 8 8 6.5; dark o -20 7 5 4.5
  saddle: dark M-23-13Q0-27 19-15Q12 0-2-1T-23-13z
  stripes: dark M-23-13l5-3 1 22zM-13-18l6-1.5-2 30zM-2-20h6L1 10zM9-19l6 2-5 25zM19-15l4 3-4 14z
  tabby: dark:2.6 M-16-15l1 9M-7-18v11M2-18v10
  spots: dark o -20 -5 2.4 2.8; dark o -11 -12 2.4 2.8; dark o -10 2 2.6 3; dark o 0 -7 2.6 3; dark o 9 -13 2.2 2.6; dark o 11 1 2.4 2.8; dark o 0 9 2.2 2.6; dark o -19 8 2 2.4
  blotches: dark o -18 -4 6 6; dark o -5 -11 6 5; dark o -4 5 6.5 6; dark o 10 -5 6 6.5; dark o 16 8 4.5 4.5
  dapples: white@.55 o -17 -7 2.2 2.4; white@.55 o -8 -13 2.2 2.4; white@.55 o -6 -4 2.2 2.4; white@.55 o 3 -11 2.2 2.4
  polka: dark o -17 -4 4.5 4.5; dark o -2 -16 4.5 4; dark o -3 5 5 5; dark o 12 -3 4.5 4.5
  scales: white@.5:1.4 M-16-8q-5 4 0 8q-5 4 0 8M-7-12q-5 4 0 8q-5 4 0 8q-5 4 0 8
  bars: dark M-20-15l7-3V18l-7-3zM-5-19.7h8V19.7h-8z
  craters: shade@.5 o -18 -9 4 2.6; shade@.5 o 16 11 5 3.2; shade@.5 o 10 -14 3 2
  pouch: shade:1.5 M-14 4Q2 14 16 4
  glow: ffe45a o -20 1 11 14
  haunches: shade o -22 10 15 12 -25; shade = o 28 21 13 3.5; coat:6 M2 4V20M20 4L18 20
  flippers: shade o 12 19 13 5 35; shade o -20 17 10 4 -25
  fins: dark o -6 8 8 4.5 -30
  dorsal: shade M-2 10L-10 32 10 13z
  springs: shade:4 M-4 4L-20-34; shade:2.2 M-20-34L-30 46; dark o -8 -4 20 8
  praying: shade:3.5 M26-36L42-18 50-44; dark o -8 -4 20 8
# Wings, folded and spread.
folded:
  feathers: dark M8-8Q-10-16-27 1Q-12 16 2 10Q13 4 8-8z
  webbed: dark M6-14L-4-52Q-16-42-34-44Q-26-34-30-24Q-18-24-14-12z
  gauze: &gauze e4f4fc@.9 o -12 -28 10 17 -30; f6fcff@.9 o 3 -28 8 15 5
spread:
  feathers: shade M8-12Q22-36 8-54Q-2-36-6-14z; dark M10-2Q4-40-34-50Q-34-40-28-36Q-34-30-25-24Q-28-16-18-12Q-14 4 10-2z
  webbed: shade M10-14L20-58Q4-48-2-16z; dark M8-12L-4-66Q-22-54-48-56Q-38-42-44-28Q-24-28-16-10z
  gauze: *gauze
  case: *gauze
