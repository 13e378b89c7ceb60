# The pieces that backdrops are pasted from. A piece stands on (0, 0), so up is negative. Units are pixels.
#
# A mark is one of these. Marks are parted by `;` or a new line, and later ones lie on top.
#   PAPER M0 0h9...z                  an SVG path
#   PAPER line WIDTH M0 0h9...        a stroke
#   PAPER box|oval|puff|land|scallops NUMBERS    see scenery/outlines.py
#   PIECE [X Y [SIZE [PAPER]]]        another piece; a negative size flips it
# A paper is named in palette.yaml. `leaf-` is darker, `leaf+` paler, `leaf@30` see-through, `!gold` shines in the
# dark, copies take turns at `red/gold`, and `*red` gives way to the paper that the piece was asked in.
# After commas, a mark may have:
#   row N DX [DY], column N DY, strew N WIDTH HEIGHT, fan N DEGREES, turn DEGREES, mirror    copies of it
#   far 1-7   hazy     fine   left out when far     flat   no shadow     drift   moved by the seed     when|unless night rain ...

# The sky and the weather
heavens: |
  sky box -40 -40 1104 260, flat; sky land 150 30 3, far 3, flat; sky land 250 -28 3, far 7, flat; low land 335 7 3, flat
  stars, when night, unless grey; moon 380 120, strew 1 260 30, drift, when night, unless storm fog rain
  sun 380 110, strew 1 260 30, drift, when day, unless grey; sun 500 300 1.2, strew 1 160 10, drift, when dawn dusk, unless grey
  cumulus 90 80 .85, strew 1 110 130, drift, unless grey; cumulus 820 90 -1, strew 1 130 130, drift, unless grey
  cumulus -40 130 -1.3, strew 4 1100 90, far 3, drift, when grey; cumulus -40 50 1.6, strew 4 1100 70, drift, when grey
  gull 660 220 .6 slate, strew 3 150 50, drift, when clear, unless night; bolt 400 90, strew 1 300 20, drift, when storm
bolt: "!gold M0 0l-52 110h38l-36 110l100 -146h-44l46 -74z"
stars: |
  !cream oval 0 0 2.4, strew 46 1024 380, flat; star 0 20 1, strew 11 1024 280
star: "!gold+ M0 -13l3.5 9l9.5 1l-7.5 6l2.5 10l-8 -5.5l-8 5.5l2.5 -10l-7.5 -6l9.5 -1z, flat"
sun: |
  !gold+ M-9 -60q4 -20 9 -30q6 12 9 30z, fan 12 30, flat; !gold oval 0 0 53; !gold+ line 3 M-30 6a31 31 0 0 1 36 -36; !orange@45 oval 0 0 53, when dusk
moon: |
  !cream@8 oval 0 0 105; !cream@12 oval 0 0 76; !cream oval 0 0 50; !sand oval -16 -12 10, flat; !sand oval 15 16 7, row 2 6 -34, flat
cumulus: |
  cloud M-105 0c-14 -30 16 -50 42 -38c4 -46 70 -56 88 -14c26 -16 56 0 54 24c26 -4 40 14 32 28q-108 10 -216 0z; sky@45 line 3 M-63 -38q14 6 16 20M25 -52q-14 10 -12 26
gull: "*white line 4 M-22 -4q12 -12 22 4q10 -16 22 -4"
firefly: |
  !gold@25 oval 0 0 11; !gold+ oval 0 0 3.5, flat
falling: |
  !ice@65 line 3 M0 -30l-8 26, strew 110 1060 800, drift, when rain; !ice@60 line 3 M0 -30l-22 38, strew 130 1100 800, drift, when storm
  splash 0 660, strew 9 1024 100, drift, when rain storm; flake 0 0, strew 100 1024 768, drift, when snow
  gust -40 90, strew 5 1000 440, drift, when wind; blown 0 120 1 orange/lime/gold, strew 12 1024 480, drift, when wind
  mist 0 260, strew 6 1024 470, drift, when fog; low@18 box -40 -40 1104 848, when fog
splash: "!ice@70 line 2.5 M-7 -3l-7 -9M0 -5v-11M7 -3l7 -9"
flake: |
  !white oval 0 0 5.5, flat
gust: "!white@75 line 4.5 M-90 10q60 -26 130 -8c50 12 74 -34 40 -44c-22 -5 -30 20 -12 25M-50 32q60 -14 130 0"
blown: "*lime M-14 6q6 -22 30 -14q-6 22 -30 14z"
mist: |
  low@40 M-330 0q110 -50 250 -30t260 -6q90 -10 150 26q-130 50 -290 26T-330 0z
fibres: |
  !white@16 line 1.5 M0 0l10 -2M40 31l3 6, strew 60 1024 768; !shade@8 line 1.5 M0 0l9 2M-35 41l-3 5, strew 60 1024 768

# Land and water
hills: |
  teal+ land 385 48 3, far 5; poplar 30 392 .2 teal, row 3 30 6, far 4; *lime land 440 -42 3, far 2
  white@30 line 3 M270 452l14 -18, row 9 24 -1
lawn: |
  *grass land 505 12 3; *grass+ land 610 -14 2; *grass land 722 14 3; blades 0 535 1 *grass--, strew 18 1024 220
dust: |
  *earth land 505 8 3, far 1; *earth+ land 575 -14 2, flat; cream@30 M-20 690q260 -70 560 -40t510 -10v60q-280 50 -560 24T-20 750z; pebble 0 545, strew 20 1024 215
pebble: |
  earth- oval 0 0 7 3.5, row 2 17 5, flat
blades: "*leaf line 2.5 M-6 0l-4 -10M0 0v-14M6 0l4 -10"
treeline: "*leaf scallops 440 95 46, far 4; *leaf scallops 485 70 30, far 2"
peak: |
  *slate+ M-300 0L-120 -230l40 26L0 -340l96 140l36 -18L310 0z; shade@16 M0 -340l96 140l36 -18L310 0H50l-60 -120l34 -80z
  white M0 -340l66 96l-34 -12l-18 34l-26 -38l-30 22l-10 -14z, flat
rock: "*stone M-62 0l8 -42l36 -26l48 10l28 34l4 24z; shade@16 M30 -58l28 34l4 24H8l16 -26z; white@30 M-54 -42l36 -26l30 6l-36 10z"
ripple: "*white@65 line 3 M-30 0q8 7 15 0q8 7 15 0q8 7 15 0q8 7 15 0"
ocean: |
  blue land 385 1 2, far 2; water- scallops 425 60 -8; water scallops 478 80 -11; ripple 0 400 .7, strew 12 1024 130
stream: |
  earth+ land 492 10 3; water land 506 12 3; water+ land 562 -9 4, flat; ripple 0 528, strew 12 1024 70; earth+ land 622 -12 3
pool: |
  earth+ oval 0 4 420 76; water oval 0 0 398 62; water+ oval 30 8 290 36, flat; ripple -300 -26, strew 6 600 54
track: |
  *earth+ M560 498c-90 20 -60 50 -190 86C200 630 40 660 -40 790H900c-190 -110 -250 -160 -270 -210c-12 -34 -50 -56 -20 -82z
  pebble 280 640, strew 7 400 120
puddle: water oval 0 0 70 12, flat; white@60 line 2 M-30 0h34

# Plants
tree: |
  shade@10 oval 4 0 70 9; *leaf-- puff -66 -212 84 62; *leaf- puff 72 -222 80 66; *leaf puff 0 -282 120 94
  bark M-28 2q16 -60 12 -132q-34 -34 -52 -92q30 46 58 62l4 -104l16 92q26 -16 46 -56q-10 54 -42 88q-2 84 16 142z; wood@50 line 2.5 M-4 -20v-50M6 -84v-40, fine
  sprig -105 -325 1.1 *leaf+, strew 11 200 70, fine; sprig -130 -215 1 *leaf, row 2 26 22, mirror, fine
  white M-84 -338q30 -48 84 -42t88 46q-30 14 -52 -4q-30 22 -58 0q-30 18 -62 0z, when snow
sprig: "*lime M0 0q-2 -16 13 -19q2 15 -13 19z, flat"
fruit_tree: tree; *red oval -110 -330 11, strew 10 220 140
poplar: bark box -7 -70 14 70; *pine M0 -300c60 70 80 250 0 250s-60 -180 0 -250z; *pine+ line 3 M0 -60v-180M0 -100l-24 -28M0 -135l24 -28M0 -170l-18 -24
fir: |
  bark box -13 -60 26 60; *pine- M0 -240l116 190l-40 -6l-20 18l-36 -14l-30 18l-30 -20l-36 12l-40 -8z; *pine M0 -310l90 172l-36 -8l-24 18l-30 -16l-34 16l-22 -18l-34 8z
  *pine M0 -385l62 152l-28 -8l-16 16l-20 -14l-22 14l-14 -18l-24 10z; white@22 line 3 M-44 -180l-7 16, row 5 23, column 2 86, fine; drifts, when snow
drifts: |
  white M0 -387l36 88l-22 -10l-14 18l-14 -18l-22 10zM-52 -212q52 22 104 0l14 28q-30 -6 -44 6q-24 -12 -44 2q-20 -14 -44 -8zM-74 -120q74 24 148 0l16 28q-40 -8 -60 8q-30 -14 -60 0q-30 -16 -60 -8z, flat
snowy_fir: |
  fir; drifts
frond: "*leaf M0 0C30 -64 120 -66 170 6l-30 -14l-4 14l-26 -24l-8 16l-22 -24l-10 16l-20 -18z"
palm: |
  wood M-18 0q-6 -180 44 -330l18 4q-36 160 -22 326z; bark@40 line 3 M-15 -40h32M-13 -90h30M-8 -140h28M0 -190h25M10 -240h22, fine
  frond 35 -330 .95 pine, fan 3 42; frond 35 -330 -.95 pine, fan 3 42; frond 35 -330 .8, fan 2 50; frond 35 -330 -.8, fan 2 50; bark oval 24 -316 13, row 2 24 3
acacia: |
  bark line 20 M0 0q8 -80 -6 -130; bark line 11 M-6 -130q-30 -50 -90 -84M-6 -130q40 -40 100 -80M-4 -130q10 -60 0 -100
  *leaf- M-200 -205q20 -50 110 -44q110 -26 200 -4q80 0 100 46q-200 24 -410 2z; *leaf M-130 -250q30 -50 130 -46q110 -4 146 46q-140 18 -276 0z
  sprig -150 -250 .8, strew 12 300 36, fine
baobab: |
  wood+ M-62 0q20 -100 8 -190l-64 -56l12 -14l70 40l6 -70h22l14 66l56 -60l16 12l-36 66l70 -22l6 16l-64 42q-10 80 12 170z
  bark@25 line 3 M-20 -20v-120M16 -50v-110; leaf puff -108 -264 46 24; leaf puff -16 -300 50 26; leaf puff 74 -288 44 24; leaf puff 126 -238 38 20
bush: "*leaf- puff -44 -30 52 36; *leaf puff 22 -42 66 48; sprig -60 -58 .8 *leaf+, strew 6 130 44"
rosebush: bush; *rose oval -70 -70 8, strew 7 140 54
big_leaf: "*leaf M0 0C-52 -50 -44 -140 0 -200C44 -140 52 -50 0 0z; white@28 line 2.5 M0 -6v-165M-22 -76l22 26l22 -26M-22 -112l22 26l22 -26M-15 -142l15 20l15 -20, fine"
fern: big_leaf 0 0 1 *pine, fan 4 34; big_leaf 0 0 .72 *leaf+, fan 3 38
tuft: "*leaf M-6 0q-6 -50 8 -92q0 50 6 92z, fan 5 19"
flower: |
  leaf line 4 M0 0q-5 -30 0 -62; leaf M-2 -14q4 -24 26 -24q-2 22 -26 24z, flat; bloom 0 -66 1 *rose
bloom: "*white oval 0 -11 7 10, fan 6 60, flat; gold- oval 0 0 6, flat"
sunflower: |
  leaf- line 7 M0 0q-8 -100 0 -190; leaf M-3 -70q10 -44 54 -40q-8 40 -54 40z, mirror; petals 0 -200
petals: gold M0 -16q-16 -18 0 -36q16 18 0 36z, fan 12 30; bark oval 0 0 21
reeds: |
  *pine M-5 0q-8 -80 6 -140q0 80 5 140z, fan 5 13; leaf line 3 M-12 0l-10 -160M14 0l12 -135; bark line 12 M-20 -132l-2 -30M24 -112l3 -28
lily: leaf M0 0l30 -9c-20 -12 -70 -6 -68 9s70 18 76 2z; rose+ M-4 -2q-10 -12 0 -26q10 14 0 26z, fan 3 42
toadstool: cream M-11 0l4 -40h14l4 40z; *red M-42 -34q4 -44 42 -44t42 44q-42 10 -84 0z; white oval -20 -48 5, row 3 19 -1, flat; white oval -7 -66 4, row 2 18, flat
cactus: |
  leaf- line 30 M-52 -160v40q0 30 50 30M52 -190v40q0 30 -50 30; leaf box -24 -240 48 244 24; lime line 2 M-9 -14v-200M9 -14v-200
maize: |
  leaf line 6 M0 0v-190; leaf M0 -40q30 -56 70 -30q-40 -2 -70 30z, column 3 -48, mirror, flat; gold oval 12 -104 8 22; straw line 3 M0 -188v-26M0 -188l-12 -20M0 -188l12 -20
seedling: leaf M-5 0l-22 -40l24 26l3 -42l5 42l22 -26L5 0z, flat
cabbage: leaf puff 0 -18 32 20; mint oval 0 -24 17 15; leaf line 2 M-8 -34q12 6 6 22
vine: "*pine line 4 M0 0q18 70 0 130t4 130; blown 14 30 1.1 *leaf, column 5 52; blown -12 56 -1.1 *leaf, column 4 52"
root: cream line 5 M0 0q-12 50 8 84t-4 60M2 50l-28 30M12 100l24 24
log: bark box -100 -46 200 46 14; sand oval 96 -23 17 23; wood line 2 M96 -35a8 12 0 1 0 1 0M-80 -30h90M-50 -15h100
verge: fern 10 800 .85 *pine; tuft 135 785 .8; flower 100 790 1.1 *white; fern 1020 805 .8 *pine; tuft 900 790 .7; flower 930 795 1.1 gold
grasses: tuft 20 785 1.4 *leaf-; tuft 95 785 .9 *leaf; tuft 1005 785 1.4 *leaf-; tuft 930 790 .8 *leaf
weed: "*leaf M-8 0c-30 -50 24 -80 -4 -130s20 -80 10 -130c40 50 0 80 20 130s-20 80 -10 130z"
coral: "*rose line 17 M0 0v-130M0 -40q-52 -6 -52 -70M0 -62q46 -4 48 -80M-46 -76q-34 -4 -36 -34M44 -100q30 0 36 -22; white@40 oval -4 -120 3, column 5 24"

# Buildings
casement: white box -28 -32 56 64; pane box -22 -26 44 52, flat; white line 4 M0 -26v52M-22 0h44
house: |
  clay- box 62 -290 34 90; *cream box -135 -180 270 180; red M-165 -172l62 -100H103l62 100z; shade@18 line 3 M-120 -200q12 14 24 0, row 10 24; shade@18 line 3 M-96 -236q12 14 24 0, row 8 24
  white M-135 -222l32 -52H103l32 52q-40 16 -70 -2q-60 20 -120 0q-40 18 -80 2z, when snow
  teal M-30 0v-100q30 -36 60 0V0z; gold oval 17 -52 4; casement -84 -100, row 2 168; wood box -116 -66 64 12, row 2 168
bungalow: |
  *rose box -120 -150 240 150; slate+ M-140 -140l14 -52l252 10l14 42z; white@35 line 3 M-116 -186l-6 42, row 13 20; white@35 box -120 -30 240 30
  blue box -78 -112 54 112; gold oval -34 -56 3.5; casement 52 -84
hut: |
  *clay+ M-100 0v-130h200V0q-100 14 -200 0z; cream line 5 M-96 -40l16 -18l16 18l16 -18l16 18M32 -40l16 -18l16 18l16 -18l16 18; bark- M-26 5v-76q26 -34 52 0V5z
  straw M0 -262L136 -116q-136 30 -272 0z; straw+ M0 -262L74 -182q-74 18 -148 0z; bark@30 line 2.5 M-100 -122l30 -42M-54 -114l18 -48M0 -110v-50M54 -114l-18 -48M100 -122l-30 -42; bark box -8 -276 16 24
barn: |
  *red M-150 0v-180l44 -84L0 -310l106 46l44 84V0z; shade@12 line 3 M-120 -4v-200, row 9 30; slate- line 18 M-160 -172l48 -96L0 -316l112 48l48 96
  *red- box -72 -140 144 140; cream line 8 M-72 -2v-138H72V-2M0 -140V-2M-72 -140L0 -2L72 -140M-72 -2L0 -140L72 -2; casement 0 -216 .9
coop: |
  bark box -56 -50 10 50, row 2 102; wood+ box -66 -140 132 96; bark@30 line 2 M-64 -120h128, column 4 20; red M-86 -132L0 -192l86 60z; bark- M-20 -46v-44q20 -26 40 0v44z; straw M-20 -48h40l50 48h-46z
haystack: straw M-80 0q0 -130 80 -134t80 134z; wood@60 line 2.5 M-52 -90l-5 18, strew 12 110 66
bale: straw box -60 -64 120 64 10; wood line 3 M-28 -62v60M28 -62v60; gold+ line 2 M-50 -52h16, strew 7 90 44
fence: "*cream- box -4 -62 200 10, column 2 32; *cream M0 0v-76l11 -14l11 14V0z, row 5 39"
rails: wood box 0 -70 180 11, column 2 30; wood- box -7 -88 15 90
block: |
  *rose box -70 -330 140 330; *rose- box -76 -340 152 16; pane box -50 -304 24 34, row 3 38, column 5 56, flat
tower: |
  *slate box -56 -330 112 330; *slate box -26 -362 52 34; pane line 7 M-32 -296v18M0 -296v18M32 -296v18, column 5 48
skyline: |
  tower 20 505 .62 slate+/lilac/blue+, row 7 165, far 6; tower 100 560 1 lilac/slate+/blue+, row 4 270, far 5
awning: "*red/white M0 0h30v38q-15 22 -30 0z, row 8 30"
shopfront: |
  *clay+ box -125 -400 250 400; *clay- box -132 -410 264 20; casement -72 -338 .95, row 3 72, column 2 88
  bark box -108 -130 130 100; pane box -100 -122 114 84, flat; jar -78 -38 .8 red/gold/teal, row 3 35; navy box 44 -135 60 135; pane box 54 -122 40 54, flat; awning -120 -188 1 *red-
turret: |
  stone+ box -44 -290 88 290; shade@10 box 18 -290 26 290; *red M-60 -286L0 -396l60 110z; pane M-11 -200v-32q11 -18 22 0v32z, column 2 90; flag 0 -392 .4 gold
castle: |
  turret 0 -80 .95; stone+ box -190 -190 380 190; stone+ box -148 -214 28 28, row 7 45, flat; stone box -150 -170 30 12 3, strew 14 280 140, flat
  turret -190 0, row 2 380; stone- M-62 0v-90q62 -86 124 0V0z; bark M-50 0v-86q50 -68 100 0V0z; ink@40 line 3 M-25 0v-108M0 0v-118M25 0v-108
flag: bark line 6 M0 0v-130; *red M3 -130q30 -10 46 4t46 2l-22 24l22 24q-26 10 -46 -4t-46 0z
bunting: cream line 2 M-20 0L540 46L1060 0; red/gold/teal/rose M0 2l42 4l-24 42z, row 9 60 5; gold/teal/rose/red M546 46l42 -4l-16 44z, row 8 60 -5.3
lamppost: |
  !gold@18 oval 0 -292 66, when night dusk; navy box -5 -270 10 270; navy box -13 -40 26 40 5; pane M-14 -270l-8 -44h44l-8 44z; navy M-30 -312l30 -26l30 26z
bench: "navy box -84 -104 9 104, row 2 160; *wood box -100 -106 200 15, column 2 22; *wood+ box -106 -56 212 15"
signpost: bark box -6 -170 12 170; cream M-44 -166h84l22 18l-22 18h-84z; gold+ M44 -120h-84l-22 18l22 18h84z; bark line 3 M-28 -148h56M-28 -102h56
stall: |
  bark box -114 -270 10 270, row 2 218; awning -120 -280 1 *red; *red M-120 -280l26 -40H94l26 40z; wood box -120 -96 240 96; bark@25 line 2 M-116 -66h232M-116 -34h232
  heap -74 -96 1 orange/lime/red, row 3 74; gold M-70 -222q-14 34 16 44q-10 -20 -2 -44z, row 3 16
heap: "*orange oval -22 -24 12, row 3 22; *orange oval -11 -42 12, row 2 22; *orange+ oval 0 -58 11; straw M-36 -22h72l-8 22h-56z"
pot: "*clay M-20 -76h40l-4 12c44 16 34 64 4 64h-40c-30 0 -40 -48 4 -64z; cream line 3 M-32 -36l11 -9l10 9l11 -9l11 9l10 -9l11 9"
washing: |
  bark box -4 -230 9 230, row 2 330; cream line 2 M0 -220q165 36 330 0; red M36 -214l76 8l14 26l-18 6l-4 54l-62 -6l4 -54l-20 -8z
  white box 138 -203 70 96; blue line 5 M142 -126h62M142 -140h62; gold M230 -205l62 -8l10 90l-26 3l-12 -56l-2 58l-26 2z
draw_well: |
  bark box -95 -276 14 200, row 2 176; red M-131 -266l131 -86l131 86z; bark line 10 M-87 -226h210v26; sand line 3 M0 -226v50; blue M-20 -178h40l-6 40h-28z
  stone box -111 -116 222 116 10; stone+ box -101 -100 44 20 5, row 4 52, column 3 32, flat
standpipe: |
  puddle -60 10; stone+ box -50 -22 110 22; slate line 16 M20 -22v-150q0 -24 -40 -18v22; red line 8 M-8 -208h34; water line 6 M-20 -154v74; gold M-48 -82h56l-8 62h-40z
tent: "*orange M-50 -190H90L210 0H60z; *orange+ M-50 -190L80 0H-180z; bark- M-50 -150L-4 0h-92z; cream line 2 M-50 -190L-220 4M90 -190L250 0"
fire: |
  !gold@16 oval 0 -40 100 84; bark line 15 M-44 -4l88 -16M44 -4l-88 -16; !orange M0 -14c-50 0 -42 -46 -24 -66l8 18q-2 -34 20 -56c2 34 36 44 36 72q0 32 -40 32z; !gold+ M0 -16c-26 0 -18 -30 2 -52c6 20 30 52 -2 52z, flat
boat: |
  bark box -3 -190 6 170; white M8 -186q70 70 84 140H8z; gold+ M-8 -160q-40 60 -62 114h62z; *red M-104 -38H112q-16 42 -56 42H-60q-34 0 -44 -42z; cream line 4 M-92 -26H100
lighthouse: |
  !gold@25 M0 -262l-330 -50v100z, when night dusk; white M-44 0l16 -236h56L44 0z; red M-41 -44l3 -46h76l3 46zM-35 -136l3 -46h64l3 46z, flat; !gold+ box -20 -282 40 42; navy box -38 -244 76 11; red M-32 -280l32 -34l32 34z
goal: |
  white@22 box -150 -170 300 170; white@60 line 1.5 M-130 -170V0, row 14 20; white@60 line 1.5 M-150 -150h300, column 8 20; white line 10 M-150 0v-170h300V0
wheel: ink oval 0 0 34; stone+ oval 0 0 15
car: |
  *gold M-150 -30v-44q4 -20 50 -26l34 -54H56l40 54q54 6 56 32v38z; pane M-82 -100l24 -42h46v42zM0 -100v-42h48l32 42z, flat; wheel -88 -28 .85, row 2 180; !cream oval 142 -70 8
big_wheel: cream line 5 M0 0v-180l127 53, fan 8 45; red/gold/teal/plum oval 0 -180 27, fan 8 45; red oval 0 0 17
helm: bark line 9 M0 0v-88, fan 8 45; wood line 14 M0 -60a60 60 0 1 0 .1 0; gold oval 0 0 14
carriage: |
  teal box -184 -210 368 180 14; cream box -192 -224 384 24 10; pane box -160 -180 62 70 8, row 4 86; gold line 6 M-180 -84H180; wheel -130 -16 .8, row 2 260
deck: wood+ land 580 1 2; bark@22 line 2.5 M-20 612H1044M-20 652H1044M-20 700H1044M-20 752H1044; bark@22 line 2.5 M60 614l-6 36M190 654l-6 44M110 702l-6 48, row 4 270
crystal: "*lilac M-9 0l-5 -54l14 -22l14 22l-5 54z, fan 3 30"
crater: lilac+ oval 0 0 56 15; lilac oval 2 2 42 9, flat
spacecraft: |
  red M-40 -110q-56 40 -50 110l50 -40z, mirror; white M-44 -36Q-76 -210 0 -330Q76 -210 44 -36z; red M-36 -256Q-24 -296 0 -330Q24 -296 36 -256z, flat; navy oval 0 -190 27; water oval 0 -190 18, flat
crate: wood+ box -42 -76 84 76; wood- line 6 M-38 -72h76v68h-76zl76 68
barrel: wood M-34 0q-16 -50 0 -100h68q16 50 0 100z; slate line 6 M-39 -24h78M-39 -76h78; bark@35 line 2 M-13 -2v-96M13 -2v-96
planet: "*orange oval 0 0 60; white@25 line 9 M-48 -24q46 12 94 -6M-50 22q50 14 100 -4; cream line 7 M-58 -4c-90 40 -20 56 66 24s130 -70 48 -52"
globe: "blue oval 0 0 60; lime M-40 -38q30 -20 44 -8l-14 22l14 14l-10 44l-18 -30q-28 -10 -16 -42zM24 -30l26 4q14 30 -4 56l-14 -24l-14 -12z, flat"
fish: "*gold M-26 0q22 -22 44 -3l16 -12v30l-16 -12q-22 19 -44 -3z, flat"
bubble: "!white@45 line 2 M0 -9a9 9 0 1 0 .1 0"
spectator: |
  *red M-17 14v-26q17 -16 34 0l6 -30l7 2l-9 54z, flat
crowd: |
  navy box -40 0 1104 230, far 2; spectator 10 50 1 red/gold/white/teal/rose/blue/orange, row 19 56, column 3 62, far 3
  earth/bark+/sand/wood oval 10 16 12, row 19 56, column 3 62, far 3

# Rooms
room: |
  *sand box -40 -40 1104 640, flat; boards
boards: |
  *wood+ land 572 1 2; bark@16 line 2 M-20 606H1044M-20 648H1044M-20 698H1044M-20 752H1044; bark@16 line 2 M60 608l-6 38M190 650l-6 46M110 700l-6 50, row 4 270; cream box -40 554 1104 20
tiles: |
  cream land 572 1 2; *mint@50 M-40 574h64l-8 44h-64zM16 618h64l-8 48h-64zM-56 666h64l-8 52h-64zM0 718h64l-8 56h-64z, row 9 128; *mint- box -40 556 1104 18
stripes: white@22 box 0 -10 34 566, row 14 78
dots: white@35 oval 20 24 5, row 13 84, column 7 80; white@35 oval 62 64 3, row 12 84, column 6 80
dado: "*teal+ box -40 410 1104 146; white@25 line 3 M10 430v116, row 22 48; cream box -40 402 1104 13"
outlook: |
  sky box -92 -190 184 190, flat; low@50 box -92 -85 184 85; star -76 -172 .55, strew 5 90 90, when night, unless grey
  cumulus -42 -122 .4, unless night; cumulus 26 -150 .55, when grey; bolt 50 -150 .45, when storm
  leaf M-92 0v-44q50 -36 100 0q44 -22 84 -10V0z, far 3, unless night snow fog; navy M-92 0v-44q50 -36 100 0q44 -22 84 -10V0z, when night, unless snow
  white M-92 0v-44q50 -36 100 0q44 -22 84 -10V0z, when snow; !ice@80 line 2.5 M-78 -180l-6 18, strew 24 164 156, drift, when rain storm
  flake -82 -180 .8, strew 22 164 160, drift, when snow; gust 0 -90 .6, when wind; blown -70 -150 .8 orange, strew 4 140 100, when wind; low@60 box -92 -120 184 34, column 3 42, when fog
view: |
  outlook; moon 46 -142 .42, when night, unless grey; sun 46 -142 .42, when day, unless grey; sun 46 -92 .42, when dawn dusk, unless grey
window: |
  white box -104 -202 208 212; view; white line 7 M0 -190V0M-92 -95H92; cream- box -118 2 236 14
plain_window: |
  white box -104 -202 208 212; outlook; white line 7 M0 -190V0M-92 -95H92
curtained: |
  window; *red M-134 -214h66q0 100 -44 140q14 40 8 92h-30z, mirror; white@30 line 3 M-112 -204q2 70 -10 120M-90 -204q0 60 -22 112, mirror; bark line 8 M-146 -216H146
door: cream box -86 -384 172 384; *teal box -72 -370 144 370; *teal- box -50 -342 100 130, column 2 170, flat; gold oval 56 -190 8
rug: "*red oval 0 0 350 58; cream@70 line 4 M0 -44c420 0 420 88 0 88s-420 -88 0 -88; *red+ oval 0 0 240 30, flat"
frame: wood box -46 -56 92 112; cream box -37 -47 74 94, flat; *teal M-37 47v-26l24 -34l18 22l12 -12l20 26v24z, flat; gold oval 16 -24 10, flat
clock: "*red oval 0 0 40; white oval 0 0 31, flat; ink line 4 M0 -21V0l15 8"
pendant: |
  !gold@14 M-44 128L-190 560H190L44 128z, when night dusk; ink line 3 M0 -10V84; !gold+ oval 0 128 15; *gold M-54 128q6 -50 54 -50t54 50z
lamp: |
  !gold@16 oval 0 -92 120, when night dusk; !gold@20 oval 0 -92 72, when night dusk; *teal oval 0 -26 20 26; bark box -3 -70 6 22; !gold+ M-40 -66l14 -54h52l14 54z
houseplant: fern 0 -52 .62; *clay M-34 -60h68l-10 60h-48z; *clay+ box -39 -68 78 16
sofa: |
  bark box -140 -20 14 22, row 2 266; *teal- box -150 -186 300 140 36; *teal box -146 -84 292 66 12; *teal+ box -126 -100 124 36 14, row 2 128; *teal box -178 -128 52 112 22, row 2 304
  gold box -116 -164 68 66 14; rose box 50 -160 64 62 14
table: wood- M-128 -130h18l-6 130h-12z, mirror; *wood box -150 -144 300 20 5
laid_table: wood- M-112 -130h18l-6 130h-12z, mirror; white M-134 -146h268l10 62h-288z; *red@45 box -124 -146 20 62, row 7 38; *red@35 box -138 -124 276 16
chair: "*wood box -42 -200 12 200; *wood box 34 -90 12 90; *wood box -42 -192 40 14, column 3 30; *wood+ box -48 -98 100 15 4"
stool: wood- M-34 -70h12l-8 70h-12z, mirror; *wood box -44 -80 88 16 7
shelf: wood box -120 0 240 12; wood- M-96 12h10v26z, mirror
books: "*red/gold/teal/cream/plum box 0 -58 17 58, row 5 38, flat; navy/rose/leaf/orange box 19 -48 17 48, row 4 38, flat; white@55 line 2.5 M4 -44h9, row 5 38"
bookcase: |
  wood box -104 -400 208 400; bark box -92 -388 184 376, flat; books -86 -318 1 red/blue/lime, column 5 76; wood box -98 -318 196 10, column 5 76
jar: "*gold box -16 -44 32 44 8; cream box -14 -52 28 10, flat; white@70 box -10 -30 20 15"
teapot: "*blue line 7 M24 -40q26 0 18 20q-6 10 -18 8M-24 -16q-16 -4 -22 -26; *blue oval 0 -25 30 25; cream oval 0 -52 6; white@60 line 4 M-22 -26h44"
saucepan: "*red box -38 -48 76 48 10; ink line 6 M-48 -36h8M40 -36h8M0 -62v4; *red+ M-42 -46q42 -24 84 0z; white@70 line 4 M-12 -76q-12 -14 0 -26t0 -26M14 -76q-12 -14 0 -26"
stove: |
  white box -76 -176 152 176 8; slate box -58 -120 116 90 10; !orange+ box -46 -108 92 62 8, flat; ink oval -48 -148 7, row 4 32, flat; ink box -78 -184 156 10; saucepan 0 -184
cupboard: "*teal+ box -70 -166 140 166; *teal box -58 -150 54 134, row 2 62, flat; cream oval -13 -110 4, row 2 26; wood box -74 -180 148 16"
bed: |
  wood box -216 -230 26 230 12; wood box 196 -160 24 160 12; wood- box -200 -66 400 34; white box -192 -118 390 58 14; white+ box -186 -160 104 50 22
  *red box -96 -132 296 96 16; cream@55 box -44 -122 34 34, row 4 62; gold@70 box -14 -80 34 34, row 3 62; cream box -100 -134 40 98 10
drawers: "*gold+ box -60 -130 120 122 5; bark box -52 -10 10 12, row 2 94; *gold box -50 -118 100 46, column 2 54, flat; bark oval 0 -95 5, column 2 54"
desk: slate line 7 M-62 0v-104M62 0v-104; wood- box -66 -108 132 30; *wood+ box -80 -120 160 14; white box -40 -128 56 8; red line 4 M28 -124h28
counter: "*teal box -170 -160 340 160; white@20 box -150 -136 88 116, row 3 106; wood+ box -184 -176 368 20"
loaf: wood+ M-34 0q-8 -36 34 -36t34 36z; cream line 3 M-18 -26l6 12, row 3 15
pillar: cream box -30 -560 60 560; shade@10 line 4 M-15 -530V-30, row 3 15; cream- box -44 -28 88 28; cream- box -44 -566 88 30
seat: slate box -8 -70 16 70; *red box -66 -220 132 150 26; white@55 box -44 -216 88 36 8; *red- box -74 -96 148 40 14
drape: |
  red M-40 -20H210q0 270 -130 420q40 120 30 260H-40z; shade@22 line 7 M30 0q10 230 -20 390v260M90 0q6 240 -56 394q30 120 20 256M150 0q0 240 -92 394; gold box -20 388 112 18 9
curtains: drape -512 0, mirror
flask: "white@70 M-9 -84h18v36l26 48h-70l26 -48z; *lime M-20 -28h40l15 28h-70z; bubble 0 -100 .7, row 2 9 -22"
