# How big the storyboard draws the things of lexicon/things.yaml, in pixels, beside a grown-up who is 400 tall.
usual: {small: 84, large: 250, sky: 150}
sizes:
  50: coin ring key seed nut acorn egg sweet berry cherry plum pebble gem jewel ticket pencil spoon soap cookie biscuit
  120: basket bucket pot drum guitar box chest suitcase cake pumpkin melon dress coat sword axe shield treasure backpack sack
  165: broom umbrella sunflower telescope chair log fire campfire rock sledge sled anchor net tap dustbin scooter television table
  330: car taxi tractor truck van door gate tent ladder slide fountain rainbow
  430: tree house cottage hut castle ship bus train rocket
outdoors: >-
  tree house cottage hut castle tent boat ship raft canoe car bus train truck tractor rocket taxi van gate fountain slide rock
  rainbow star plane aeroplane airplane helicopter campfire
# What can be ridden, and the art that carries its rider.
rideable: {bicycle: bicycle, bike: bicycle, boat: hull, canoe: hull, raft: hull}

# Art of our own, which pen.py explains. It stands on the origin, and is 100 units tall or long.
colours: {hull: b5683c, bucket: 3f82d6, house: f6e3b8, tree: 55a85a, hut: d9a066, food: 2f7fd0, bed: 6cc0e8}
art:
  house: 9c5a44 M20-96h11v30H20z; main M-40 0V-54H40V0z; d4553f M-50-52L-32-88H32L50-52z; 27847e M-28 0V-26q10-14 20 0V0z;
    white M6-42H30V-18H6z; 9adcf7 M8-40H28V-20H8z; white:1.5 M18-41V-19M7-30H29
  hut: main M-36 0V-46H36V0z; e3b95c M-50-42L0-92 50-42Q0-34-50-42z; b98b3a:1 M0-88L-26-42M0-88V-40M0-88L26-42; 6b4632 M-10 0V-22q10-14 20 0V0z
  tree: 7a5138 M-7 0L-4-50H4L7 0z; main o 0 -74 24 25; main = o 20 -58 20 18; main o 0 -54 20 16; white@.2 o -8 -80 6 3 -30; white@.2 o 18 -62 6 3 30
  bookshelf: 7a4a2c M-40 0V-100H40V0z; c99a68 M-35-5V-48H35V-5zM-35-53V-95H35V-53z; e2503f M-31-53v-34h10v34zM14-5v-32h11v32z;
    2f7fd0 M-19-53v-28h9v28zM-30-5v-34h11v34z; f6b72e M-8-53v-36h11v36zM2-5v-28h10v28z; 159e92 M5-53v-30h12v30zM-17-5v-30h16v30z
  bed: 7a4a2c:5 M-48-2V-48M48-2V-34M-48-12H48; white M-45-14V-28H45V-14z; white o -32 -32 12 6; main M-18-12V-33H45V-12z
  food: 8fbf3a o -22 -44 17 17; f6b72e o 24 -44 17 16; e2503f o 0 -50 18 18; main M-50-42H50Q46-8 18-4V0H-18V-4Q-46-8-50-42z; white@.5:3 M-38-28H38
  bicycle: ink:3 M-50-19a18 18 0 1 0 0-.1M14-19a18 18 0 1 0 0-.1; main:3.2 M-32-19L-12-45H20L-3-19H-32M-3-19L-14-50M32-19L18-56; ink:4 M-21-51H-8M18-56l-7-3
  hull: main M-50-24Q0-17 54-27Q44 0 30 0H-34Q-46-6-50-24z; white@.5:2 M-46-17Q0-11 48-19; 7a4a2c:2 M2-30L-22 2
  boat: 7a4a2c:2.5 M0-22V-96; white M3-94Q36-66 40-30H3z; f6b72e M-3-84L-34-30H-3z; main M-50-24Q0-17 54-27Q44 0 30 0H-34Q-46-6-50-24z
  bucket: ink:3 M-32-58Q0-130 32-58; main M-36-62H36L27 0H-27z; white@.35 o 0 -62 36 8; 6cc4f5 o 0 -61 30 5
  bowl: 9fd8f2@.8 M-30-92H30Q66-40 28 0H-28Q-66-40-30-92z; white:2.5 M-30-92H30Q66-40 28 0H-28Q-66-40-30-92zM-42-70Q0-62 42-70
  book: main M-50-62H50V0H-50z; white M-46-68Q-20-74 0-64Q20-74 46-68V-8Q20-13 0-4Q-20-13-46-8z; ink@.25:2 = M9-50Q24-56 38-53M9-37Q24-43 38-40M9-24Q24-30 38-27M0-62V-6
  money: 55a85a M-48-50L30-66 38-24-40-8z; white@.5 o -5 -37 12 11; c9962a o 24 -17 17 17; f3bd35 o 24 -17 13 13
  tap: 8d96a3:9 M-12 0V-84H16V-72; e2503f:5 M-8-97H10M1-97V-88; 6cc4f5 M16-62q-8 14 0 15t0-15zM16-38q-6 10 0 11t0-11z; 6cc4f5 o 14 -2 24 4
  table: 7a4a2c:6 M-38-56V-3M38-56V-3; b5804a M-50-64H50V-54H-50z
  net: c9a870:2 M-48-2Q-20-80 0-78T48-2zM-36-30H36M-24-54H24M-24-54L8-2M24-54L-8-2M-36-30L-20-2M36-30L20-2; f07f2c = o 30 -3 6 5; f07f2c o 0 -3 6 5
  sack: c9a870 M-12-78Q-50-40-38-6Q0 6 38-6Q50-40 12-78L22-98Q0-90-22-98z; 7a4a2c:5 M-13-77H13
  stick: 7a4a2c:7 M-40-4L42-84M8-50L4-82
  pumpkin: 55a85a:7 M0-70q0-14 10-18; e87a28 = o 22 -36 27 36; f5943c o 0 -37 24 37
