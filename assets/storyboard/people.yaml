# How the storyboard draws people. pen.py explains the notation. Everyone faces right.

skins: [f9dcc4, f1c39e, dea575, c48a58, a66c42, 86523a, 633c28]
# For a look that names someone's skin.
skin_words: {pale: 0, fair: 0, white: 0, light: 1, pink: 1, olive: 2, tan: 3, tanned: 3, brown: 4, dark: 6, black: 6}
hairs: [2b2128, 2b2128, 3d2a22, 5e3a24, b5562b, d9a441]
hair_words: {blond: e2b457, blonde: e2b457, fair: e2b457, yellow: e2b457, ginger: c9622b, red: c04f28, auburn: 8f4326,
  dark: 2b2128, black: 2b2128, brown: 5e3a24}
cloths: [e2503f, f6b72e, 2f7fd0, 8456c2, 159e92, ef7aa6, f07f2c, 2b4a8b, b8325e, 6cc0e8, f5ecd9, 8fbf3a]
trousers: [34466e, 5b4636, 3b3d4f, 27626b, 7a3b4a, c99a52]

# The scale of the head, the torso's length and half its width, the length of legs and of arms, and the height in pixels.
builds:
  baby: {head: 0.95, torso: 22, wide: 12, legs: 16, arms: 19, size: 185}
  child: {head: 1.05, torso: 31, wide: 12.5, legs: 33, arms: 31, size: 300}
  adult: {head: 1, torso: 47, wide: 16, legs: 55, arms: 45, size: 410}
  old: {head: 1, torso: 45, wide: 18, legs: 46, arms: 43, size: 380}

# What someone may have when their look does not say.
usual:
  hair:
    female: puffs bun bob long plaits ponytail afro locs
    male: crop side tufts curls afro crop
    unknown: curls side afro tufts
    old female: bun curls bun bob
    old male: bald crop bald curls
    baby: wisp
  clothes:
    female: dress dress tee dungarees jumper skirt
    male: tee tee jumper dungarees jacket
    unknown: tee jumper dungarees
    adult female: dress gown skirt jumper gown
    adult male: tee jumper jacket shirt
    old female: gown skirt
    old male: jumper jacket shirt
    baby: romper
  print: stripes dots band plain zigzag collar

# Each part, with the words of a look that ask for it.
words:
  hair:
    {puffs: puffs bunches pigtails, bun: bun, bob: bob, plaits: plaits plait braids braid braided cornrows,
    ponytail: ponytail, afro: afro, locs: locs dreadlocks dreads, curls: curly curls, bald: bald,
    tufts: spiky messy, long: long, crop: short cropped}
  clothes:
    {dress: dress frock pinafore, gown: gown robe robes sari saree kaftan nightgown, skirt: skirt, tee: t-shirt tshirt vest top,
    shirt: shirt blouse uniform, jumper: jumper sweater hoodie cardigan jersey pyjamas pajamas tracksuit,
    dungarees: dungarees overalls, jacket: jacket suit blazer waistcoat, coat: coat raincoat overcoat anorak parka}
  print: {stripes: striped stripy stripes, dots: spotted spotty dotted dots polka spots}
  hat:
    {cap: cap, woolly: beanie woolly woollen bobble, crown: crown tiara, hijab: hijab headscarf, wrap: doek headwrap turban,
    helmet: helmet, sunhat: hat sunhat bonnet}
  extras:
    {glasses: glasses spectacles, sunglasses: sunglasses, beard: beard bearded, moustache: moustache mustache,
    freckles: freckles freckled, scarf: scarf, bow: bow ribbon, apron: apron, cape: cape cloak, bell: bell,
    tag: collar, necklace: necklace beads, patch: eyepatch, backpack: backpack rucksack satchel, boots: boots wellies wellingtons gumboots,
    shoes: shoes sandals trainers sneakers, trousers: trousers jeans pants leggings, shorts: shorts,
    wheelchair: wheelchair, cane: cane crutch crutches, white-cane: blind}

# A garment's sleeves as a share of the arm, and its skirt as a share of the leg.
garments:
  tee: {sleeve: 0.4}
  shirt: {sleeve: 1}
  jumper: {sleeve: 1}
  jacket: {sleeve: 1}
  dungarees: {sleeve: 0.4}
  romper: {sleeve: 0.4, bare: true}
  dress: {sleeve: 0.3, skirt: 0.5, bare: true}
  skirt: {sleeve: 0.4, skirt: 0.6, bare: true}
  gown: {sleeve: 1, skirt: 0.85, bare: true}
  coat: {sleeve: 1, skirt: 0.4}

# Limbs are angles from straight down: the upper and lower part of the back one, then of the front one.
poses:
  ride: {arms: [50, 75, 45, 72], legs: [35, -10, 70, -8], lean: 12}
  stand: {arms: [-16, -6, 16, 8], legs: [-4, -2, 4, 2]}
  talk: {arms: [-18, 4, 42, 112], legs: [-6, -3, 7, 2]}
  point: {arms: [-20, 0, 100, 112], legs: [-8, -4, 9, 2]}
  walk: {arms: [-38, -12, 30, 62], legs: [-16, -34, 26, 6], lean: 3}
  run: {arms: [-78, -10, 55, 135], legs: [-30, -95, 68, 8], lean: 13, lift: 7}
  jump: {arms: [-122, -150, 122, 150], legs: [-12, -78, 52, -25], lift: 26}
  kick: {arms: [-75, -50, 70, 110], legs: [-6, -2, 55, 75], lean: -9}
  dance: {arms: [-70, -15, 125, 165], legs: [-3, 0, 55, -20], lean: -7, tilt: -7}
  sing: {arms: [-60, -95, 60, 100], legs: [-5, -2, 6, 2], tilt: -9}
  climb: {arms: [-130, -170, 110, 165], legs: [-4, -4, 80, 0], lean: 6, lift: 12}
  sit: {arms: [-22, -12, 28, 66], legs: [84, 90, 112, 62]}
  read: {arms: [12, 88, 30, 100], legs: [84, 90, 104, 74], tilt: 7}
  eat: {arms: [-18, 6, 48, 168], legs: [-4, -2, 4, 2]}
  sleep: {arms: [-4, 0, 4, 0], legs: [0, 0, 0, 0]}
  wave: {arms: [-16, -4, 105, 165], legs: [-5, -2, 7, 2], tilt: -5}
  cry: {arms: [-50, 158, 55, -168], legs: [2, -4, -2, 4], tilt: 8, lean: 3}
  think: {arms: [-30, 50, 42, -150], legs: [-4, -2, 6, 0], tilt: -8}
  swim: {arms: [-105, -80, 115, 135], legs: [-10, -20, 10, 0], lean: 10}
  fly: {arms: [-105, -115, 105, 120], legs: [-24, -55, -8, -40], lean: 16}
  carry: {arms: [20, 85, 35, 92], legs: [-13, -26, 20, 4], lean: -3}
  hug: {arms: [55, 92, 80, 100], legs: [-10, -12, 5, 0], lean: 6, tilt: 8}
  fall: {arms: [-120, -150, 100, 140], legs: [50, 20, 85, 70], lean: -32, lift: 8}
  happy: {arms: [-48, -118, 48, 122], legs: [-7, -3, 8, 3], tilt: -5}
  sad: {arms: [-5, 10, 6, -8], legs: [0, -2, 0, 2], tilt: 12, lean: 4}
  angry: {arms: [-48, 38, 48, -38], legs: [-11, -7, 11, 7], lean: 3}
  afraid: {arms: [-22, 135, 30, -150], legs: [10, -12, 16, -6], lean: -9}
  surprised: {arms: [-62, -140, 62, 140], legs: [-9, -5, 9, 5], lean: -5}

# A head is a circle of radius 20 about the origin.
ears:
  afro: hair o 0 -8 27 25; hair = o 20 -20 9 9; hair = o 8 -28 10 9; hair = o 25 -6 7 8
  puffs: hair = o 20 -20 11.5 11.5; trim = o 14 -16 6 3 45
  bun: hair o -4 -26 10 9; trim o -3 -21 8 3
  bob: hair M-24 16Q-30-24 0-24T24 16Q0 22-24 16z
  long: hair M-25 34Q-31-24 0-24T24 32Q14 37 11 20H-11Q-12 39-25 34z
  plaits: hair = o 21 9 5 6; hair = o 23 18 4.6 5.6; hair = o 24 26 4 5; trim = o 24 31 4 2.2; hair = M24 31l4 8h-8z
  ponytail: hair M-12-19Q-36-30-35-4Q-34 10-40 17Q-20 16-22-8z; trim o -18 -16 3 5 35
  locs: hair:6 = M12-18Q27-10 26 18M8-16Q21-4 20 23; trim = o 26 20 2.8 2.8; trim = o 20 25 2.8 2.8
  hijab: hat M-25 0Q-25-26 0-26T25 0Q25 14 19 21L23 32Q0 42-23 32L-19 21Q-25 14-25 0z
mask:
  person: shade:1.5 M4 4q3.4 2.4-.4 4
  freckles: 8a4a2c = o 10 6 .7 .7; 8a4a2c = o 13 8 .7 .7; 8a4a2c = o 15 5.5 .7 .7
  beard: beard M-19 2Q-21 30 3 31T20 2Q17 9 4 8.5T-19 2z; skin o 4 13 6.5 4
hair:
  crop: &crop hair M-20 1Q-24-22 0-23T20-4Q16-14 4-14T-15-8L-16 1z
  afro: *crop
  side: hair M-20 3Q-27-24 0-25T21-2Q15-7 12-15Q0-8-15-8L-16 3z
  tufts: hair M-20 2L-24-12-18-14-17-24-9-22-3-29 3-23 12-27 14-20 22-16 20-4Q14-14 2-13T-16-6z
  curls: hair = o 18 -9 5.5 6; hair = o 14 -17 7.5 7; hair = o 5 -20 8 7.5; hair o -19 -3 4 5
  puffs: &parted hair M-21 2Q-24-23 0-23T21 1Q18-11 3-16Q-13-12-21 2z
  bun: *parted
  long: *parted
  plaits: *parted
  locs: *parted
  ponytail: hair M-21 2Q-24-23 0-23T21-2Q10-10 6-15Q-8-8-21 2z
  bob: hair M-22 4Q-24-23 0-23T22 2L18-10Q2-13-15-10z
  bald: hair M-21 4Q-24-8-16-14Q-14-4-17 4z; hair M20 0Q22-8 16-13z
  wisp: hair:2.2 M0-19q-3-7 3-8M3-19q2-5 6-4
top:
  glasses: frames:1.4 M1-.5a5.8 5.8 0 1 0 0 .1h4a5.8 5.8 0 1 0 0-.1M-10.5-1L-19-3
  sunglasses: ink o -4.5 0 6.5 5.5; ink o 10.5 0 6.5 5.5; ink:1.6 M-19-3L16-2
  patch: ink o 10.5 0 5 5; ink:1.3 M-14-14L20 3
  moustache: beard M4 7.5Q-4 5-7 12Q0 12 4 10Q8 12 15 12Q12 5 4 7.5z
  bow: bow M-11-19l-10-7q-3 7 1 13zM-11-19l7-10q5 5 4 11z; bow o -11 -19 3.2 3.2; ink@.2 o -11 -19 2.6 2.6
  cap: hat M-20-10Q-20-28 0-28T20-11z; hat M6-15Q26-17 33-9Q20-8 4-10z; ink@.18 M6-13Q26-15 33-9Q20-8 4-10z
  sunhat: hat o 0 -14 33 6; hat M-17-15Q-17-33 0-33T17-15z; ink@.3 M-17-20Q0-17 17-20V-15Q0-12-17-15z
  woolly: hat M-21-11Q-20-32 0-32T21-11z; white o 0 -34 5.5 5.5; hat:7 M-19-12Q0-16 19-12; white@.3:7 M-19-12Q0-16 19-12
  crown: f3bd35 M-14-17L-18-35-8-27 0-39 8-27 18-35 14-17Q0-20-14-17z; e2503f o 0 -24 2.4 2.4; 2f7fd0 = o 9 -22 1.6 1.6
  cone: hat o 0 -15 31 5.5; hat M-16-16Q-8-40-12-58Q8-46 16-16z; f3bd35:3.5 M-14-21Q0-18 14-21
  tophat: ink o 0 -17 25 4; ink M-14-17L-16-43H16L14-17z; hat M-14-20V-26H14V-20z
  toque: white o 0 -36 12 11; white = o 12 -31 10 9; white M-15-14V-30H15V-14Q0-17-15-14z; ink@.1:1 M-15-22H15
  helmet: hat M-23-8Q-23-30 0-30T23-10L27-8z; white@.4:3 M-3-28V-11
  tricorn: ink M-30-12Q-18-18-14-29Q0-38 14-29Q18-18 30-12Q0-17-30-12z; white o 0 -25 3.5 3.5; white:1.2 M-5-18l10-3M5-18l-10-3
  visor: cfeaf7@.3 o 0 -2 28 28; white:3.5 M-28-2a28 28 0 1 0 0-.1
  hijab: hat M-22 6Q-26-24 0-24T22 4Q19-13 3-14T-17 6Q-14 18 0 21L-14 24z
  wrap: hat M-21-2Q-29-29-2-31T21-6Q4-19-21-2z; hat o -14 -31 9 5 30; hat o -3 -34 8 4 -30; white@.45:1.5 M-20-11Q0-26 19-14M-19-20Q-4-29 12-24
  elf: skin = M17-3L31-11Q29 3 18 6z
# About the throat.
throat:
  scarf: scarf:7 M-12 0Q0 5 12 0; scarf:6 M-7 3L-11 19; white@.4:1.5 M-13 15l5 1
  tag: tag:4 M-12 0Q0 6 12 0; f3bd35 o 1 7 3 3
  kerchief: kerchief M-14-2Q0 3 14-2L12 4 2 15-12 4z; white@.7 o 2 7 1.2 1.2; white@.7 = o 6 4 1 1
  bowtie: bowtie = M0 4l9-5v10z; bowtie o 0 4 2.5 2.5
  bell: 7a4a2c:2.5 M-12 0Q0 6 12 0; bell M-5 14Q-5 4 0 4T5 14z; ink o 0 14.5 1.5 1.5
  necklace: necklace = o 10 1 2.3 2.3; necklace = o 5.5 4.5 2.3 2.3; necklace o 0 6 2.6 2.6
  stethoscope: ink:1.2 M-6 0Q-9 16-2 16T6 0M-2 16q2 9 8 6; c2c8d0 o 7 21 2.6 2.6

# A torso is 30 wide, from the hips at the origin to the shoulders at -40.
behind:
  cape: cape M-12-40H10L16 22Q-8 32-36 20Q-22-6-12-40z
  backpack: backpack M-10-37Q-29-39-28-10Q-28-3-10-4z
  fairy: d9f1fb = o 26 -42 22 12 -40; f6d9f2 = o 22 -14 15 8 30
torso:
  person: cloth M-15 3Q-17-20-14-33Q-12-41 0-41T14-33Q17-20 15 3Q0 6-15 3z
print:
  stripes: trim:3.2 M-13-28H13M-14-18H14M-14-8H14
  dots: trim = o 8 -27 2 2; trim o 0 -19 2 2; trim = o 9 -11 2 2; trim o 0 -4 2 2
  band: trim M-15.5-25H15.5V-16H-15.5z
  zigzag: trim:2.2 M-13-19l4.3-5 4.3 5 4.4-5 4.4 5 4.3-5 4.3 5
  collar: white = M0-38L10-40Q11-29 2-32z; trim o 1 -24 1.4 1.4; trim o 1 -15 1.4 1.4
front:
  dungarees: trousers M-15.5 4V-12L-9-15V-27H9V-15L15.5-12V4z; trousers:3 = M7-26L9-39; f3bd35 = o 6.5 -24 1.5 1.5
  jacket: white M-5-40H7L5 4H-3z; ink@.2 M-5-40L-10-30-4-22zM7-40L12-30 6-22z
  shirt: white = M0-37L8-41 9-31z; ink@.25:1 M1-35V2
  coat: ink@.25:1 M2-38V4; ink@.5 o 5 -26 1.4 1.4; ink@.5 o 5 -16 1.4 1.4; ink@.5 o 5 -6 1.4 1.4
  dress: trim:3 M-14-4Q0-1 14-4
  apron: apron M-8-30H9L10-12 15-9 16 18H-14L-13-9-9-12z; apron:1.5 = M7-30L6-40; ink@.12 M-5-2H7V7H-5z
  backpack: backpack:3 M-9-38Q-5-22-12-10

# One eye, its brow (mirrored for the other), and a mouth.
eyes:
  open: white o 0 0 3.5 4; ink o .7 .2 2.4 2.9; white o 1.5 -.9 .8 .8
  wide: white o 0 -.3 4.3 5; ink o .5 0 1.9 2.1
  low: white o 0 .3 3.5 3.7; ink o .4 1.1 2.4 2.7; white o 1.2 .2 .8 .8
  shut: ink:1.5 M-3.3 0q3.3 3.2 6.6 0
brows:
  neutral: ink@.75:1.1 M-2.5-6.6q2.7-1.4 5.2.2
  happy: ink@.75:1.1 M-2.5-7.2q2.7-2 5.2.2
  sad: ink:1.4 M-3.2-7.8q2.4 2.6 6.8 3
  angry: ink:2.1 M-4-3.2L3.8-7.2
  afraid: ink:1.4 M-3-9.4q2.4 2.4 6.4 2.6
  surprised: ink:1.3 M-3-8.4q3-2.6 6 0
mouths:
  neutral: ink:1.4 M-4-.5q4 3.6 8 0
  talk: 6e2430 M-4-1q4 1 8 0q-.5 5-4 5t-4-5z; ee8585 o 0 2.8 2.2 1.1
  happy: 6e2430 M-6-1.5q6 1.2 12 0q-1 7.5-6 7.5t-6-7.5z; white M-5-1.2q5 1 10 0l-.5 1.8h-9z; ee8585 o 0 4.4 3 1.5
  sad: ink:1.5 M-4 3q4-4.4 8 0
  angry: 6e2430 M-5 3.5q1-5 5-5t5 5z; white M-3.5.2q3.5-2.4 7 0z
  afraid: 6e2430 M-5 3q0-4 5-4t5 4q-5-1-10 0z; white:.8 M-3 .2h6
  surprised: 6e2430 o 0 1.5 2.9 3.8
signs:
  tears: 6cc4f5 = M9 4q-4 7 0 8t0-8z; 6cc4f5 = M24 4q-1 7 3 6t-3-6z
  sad: 6cc4f5 M10 4q-3.4 6 0 7t0-7z
  afraid: 9adcf7 M-23-17q-5 8 0 9t0-9z
  angry: e2503f:1.8 M22-24l5-6M26-18l8-3M16-28l1-7
  surprised: f3bd35:2 M22-25l5-7M27-17l8-3M14-30l1-8
  sleep: f3bd35 M32-54a9 9 0 1 0 8 13a8 8 0 0 1-8-13z; white o 20 -35 2.6 2.6; white o 15 -29 1.6 1.6
  sing: ink:1.3 M32-6v-13l9-2v12; ink o 29.5 -6 3 2.3; ink o 38.5 -9 3 2.3; ink:1.3 M46-26v-11l4 3; ink o 43.5 -26 3 2.3
gear:
  # About the hips of someone seated.
  wheelchair: ink:3 M-26-34h7L-16 6H20L25 28h9; ink:3.2 M-25 13a21 21 0 1 0 0-.1; c2c8d0:1.1 M-24 13H16M-4-7V33M-18-1L10 27M10-1L-18 27; wheelchair o -4 13 4 4; ink o 25 31 3.8 3.8
  # Those who sleep lie along it, head to the left.
  pillow: white M-24-4Q-29-20-20-19H18Q27-20 22-2Q0 2-24-4z
  blanket: cloth M0 0V-26Q14-38 40-31T78-27Q100-30 100 0z; white M-2 0V-26Q3-31 11-33V0z; trim:2.5 M32-28V-3M54-25V-3M76-24V-3
  merfolk: 159e92 M-16-4Q-20 32 14 34Q30 34 36 20L50 18Q44 8 36 11Q34 0 25 0L28 15Q14 22 16-4z; white@.3:1.2 M-10 6q4 5 8 0q4 5 8 0M-6 16q4 5 8 0
