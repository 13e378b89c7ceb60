# The backdrop of each place in lexicon/places.yaml, in the marks that pieces.yaml explains. The page is 1024 by 768.
# The cast covers the middle, and a close shot loses the edges, so what tells the place stands on both sides.
#   light    `open` under the sky and its weather (the default), in a `room`, or `deep` where neither comes
#   owned    papers for its `*` marks, one of which goes to each owner: Pia's house is not Bo's
#   shows    nouns that it shows, besides its own name and those of its large pieces
#   spots    [left, right, y]; these, `medium`, `far`, `near`, `left` and `right` are as in scenery/scene.py

# The country
meadow:
  behind: |
    hills; poplar 800 470 .42, row 3 52 -4, far 2; lawn; tree 135 560 1.1; bush 290 545 .6; bush 930 560 .9; rock 800 580 .5
    flower 20 560 .5 white/gold/rose, strew 17 1000 70
  front: verge
  spots: {perch: [100, 220, 330]}
crops:
  behind: |
    hills; tree 860 450 .36, far 2; *straw land 470 10 2, far 1; earth land 520 6 2; clay@35 line 12 M-20 610q520 -30 1060 0, column 5 40
    maize 10 528 .6, row 18 60, far 1; maize 30 620 1.15, row 3 95 -10; maize 810 600 1.15, row 3 95 10
    bark line 8 M690 590v-230M620 430h140; blue M646 416h88l8 100h-104z; gold box 664 460 22 22; sand oval 690 386 28; straw M640 372l28 -12q22 -44 44 0l28 12z; ink oval 680 388 3, row 2 20
  front: cabbage 20 775 1.5, row 2 100; cabbage 910 775 1.5, row 2 100
paddy:
  behind: |
    peak 220 480 .9 teal+, far 4; peak 780 480 1.1 teal+, far 5; leaf land 400 40 3, far 3; water+ land 425 38 3, far 1; lime land 445 34 3, far 1; water+ land 475 26 3; grass land 496 20 3
    water+ land 520 10 3; seedling 10 548 .7, row 19 56; seedling 36 596, row 16 66; grass land 622 8 2; earth+ land 660 8 3; palm 60 620 1.15; hut 850 480 .5
  front: grasses
farm:
  owned: [red, teal, clay]
  behind: |
    hills; straw M520 510q200 -110 560 -70v80z, far 1; tree 420 490 .5, far 2; lawn; rails 330 540 .9, row 5 160; stone+ box 305 280 84 260; slate+ M300 284q47 -80 94 0z; shade@12 line 3 M306 330h82, column 5 44
    barn 165 565 1.05 *red; haystack 915 580 1.1; coop 735 580 .95
  front: bale 50 790 1.3; tuft 160 785 .7; tuft 990 785 1.1
  spots: {perch: [710, 760, 405]}
garden:
  behind: |
    hills; treeline; lawn; fence -10 545 1.15, row 5 225; fruit_tree 120 575 1.1; sunflower 790 590 1.05, row 3 85 8; rosebush 310 575 .9; rosebush 680 570 .7 red
    bark+ oval 880 622 170 22; flower 740 622 .8 red/gold/white/lilac, row 8 38; flower 400 560 .7 red/white/gold, row 6 36
    blue line 7 M166 640l36 -34M108 612q-30 4 -4 40; blue box 108 600 60 58 8
  front: verge
  shows: flower
  spots: {perch: [80, 200, 340]}
orchard:
  behind: |
    hills; lawn; fruit_tree 30 505 .5 gold, row 7 165, far 2; fruit_tree 150 590 1.2; fruit_tree 880 590 -1.15; fruit_tree 520 530 .8, far 1
    wood line 8 M735 610l50 -270M780 614l46 -270; wood line 7 M744 570l44 3, row 6 7.5 -42; heap 270 625 1.2 red
  front: grasses
  shows: tree
  spots: {perch: [100, 240, 340]}
park:
  behind: |
    skyline; treeline; lawn; navy line 3 M-10 520v-52, row 48 22; navy line 3 M-10 478H1040; track; tree 95 560 1.15; tree 930 550 -1 orange; lamppost 750 585 1.1; bench 245 600 1; rosebush 860 600 .7
  front: verge
  spots: {seat: [160, 330, 545], perch: [60, 170, 320]}
playground:
  behind: |
    hills; treeline; lawn; fence -10 520 .7 teal+, row 8 137; sand land 575 -10 3; pebble 0 610, strew 12 1024 140
    red line 13 M20 600L70 290L120 590M290 590L330 290L375 600; gold line 15 M60 290H340; slate line 3 M110 296v230M170 296v230M220 296v230M280 296v230; blue box 100 522 80 13, row 2 110
    teal line 11 M870 595V290M960 595V290; teal line 8 M870 420h90, column 4 44; red M846 296l69 -70l69 70z; wood box 858 392 114 14; gold M872 384C770 390 770 560 650 570v26C800 596 790 424 872 412z
  front: grasses
  shows: swing slide
forest:
  behind: |
    tree 20 480 .62 teal, row 9 124, far 5; teal scallops 470 90 36, far 4; poplar 410 505 .95 leaf, row 2 215, far 3; lawn 0 0 1 leaf+; track
    fir 270 545 1.15, when snow; fir 765 535 1.05 teal, when snow; tree 280 545 1.1, unless snow; tree 755 535 -1 teal, unless snow
    tree 60 610 1.7 pine; tree 975 600 -1.65; bush 820 590 .7 pine; log 215 615 .7; toadstool 880 640 .8, row 2 52 14
    firefly 60 330, strew 14 900 240, when night
  front: fern 20 800 1; toadstool 140 775 .9; fern 1010 800 .95
  shows: tree
  spots: {seat: [160, 270, 578], perch: [100, 220, 250]}
jungle:
  behind: |
    teal scallops 330 150 70, far 5; palm 330 500 .9, row 2 290, far 3; teal scallops 470 110 50, far 3; big_leaf 300 540 .8 teal, fan 3 40, row 3 210, far 2; leaf land 520 12 3; leaf+ land 620 -14 2
    bark M-10 620q70 -200 30 -640h90q-20 440 50 640zM1034 620q-60 -200 -20 -640h-84q20 440 -56 640z; pine puff 60 10 230 120, row 2 900; leaf puff 250 -20 130 70, row 2 520; vine 210 60 1.1, row 2 110 -70; vine 720 0 1, row 2 110 70
    fern 190 610 1.25; fern 830 605 1.15; bloom 150 470 1.7 red; bloom 860 490 1.7 orange, row 2 60 50; bloom 250 540 1.4 rose; firefly 60 330, strew 14 900 240, when night
  front: fern -10 810 1.35; fern 1034 810 1.3; bloom 70 720 1.8 red
  shows: tree
  spots: {perch: [90, 200, 300]}
savanna:
  behind: |
    lilac M380 470l190 -150h110l230 150z, far 4; white M532 350l38 -30h110l46 30l-50 -8l-22 14l-40 -14l-30 12z, flat; orange+ land 462 10 3, far 3; acacia 380 470 .25, row 2 330, far 3; lawn 0 0 1 straw
    acacia 175 565 1.2; baobab 875 560 1; rock 700 560 .6 earth; clay M300 570q12 -50 22 -104q12 -12 18 30q14 -20 30 74z; tuft 20 570 .5 wood+, strew 10 1000 50
  front: tuft 20 785 1.5 wood; tuft 100 785 1 gold; tuft 1005 785 1.5 wood; tuft 925 790 .9 gold
  shows: tree
  spots: {perch: [100, 260, 310]}
waterhole:
  behind: |
    orange+ land 450 22 3, far 3; acacia 520 470 .3, far 3; lawn 0 0 1 straw; acacia 860 520 1; baobab 110 520 .85; pool 512 570 1.05; reeds 120 610 .9; rock 900 620 .8 earth
  front: tuft 20 785 1.5 wood; tuft 1005 785 1.5 wood
  far: 660
  spots: {water: [220, 800, 585]}
desert:
  behind: |
    orange+ land 400 60 3, far 3; earth land 460 -50 3, far 1; sand land 520 34 2; sand+ land 630 -26 2; sand land 730 16 3, flat; earth line 2.5 M0 560q22 -9 44 0t44 0, strew 15 960 190
    palm 730 470 .34, row 2 44 6, far 2; cactus 320 545 .5; cactus 150 600 1.15; cactus 890 590 -.75; rock 790 605 .55 clay+
  front: rock 40 785 1.1 clay+; tuft 980 780 .8 wood
mountain:
  behind: |
    peak 520 480 1.2 lilac, far 3; peak 150 520 1.15, far 1; peak 890 520 1.05, far 1; teal+ land 490 -24 3, far 2; fir 330 505 .22, strew 9 420 14, far 2; lawn; track
    fir 70 610 .95; fir 190 570 .55; rock 900 610 1.5; rock 790 615 .7; flower 700 570 .45 white/lilac, strew 4 110 30
  front: rock 40 790 1.4 slate+; tuft 150 785 .6; rock 1000 795 1.1 slate+
volcano:
  behind: |
    slate+ puff 700 110 90 50; slate+ puff 790 60 120 56; plum- M330 510Q560 380 630 190h110Q810 380 1060 510z; !orange M630 190h110l26 64l-30 -18l-6 96l-32 -90l-28 56l-14 -64l-48 20z
    teal scallops 490 80 34, far 2; dust 0 0 1 wood; palm 90 590 1.1; fern 250 580 .8; rock 880 600 1.3 slate
  front: fern 10 800 1; rock 990 790 1.2 slate
snow:
  behind: |
    peak 230 500 .95 blue+, far 3; peak 790 500 .8 blue+, far 3; ice land 470 24 3; fir 380 490 .25, strew 7 330 10, far 3; white land 525 -16 3; ice+ land 650 18 2, flat; white land 720 -14 3, flat
    snowy_fir 90 600 1.1; snowy_fir 240 550 .6; snowy_fir 930 580 .95; snowy_fir 800 545 .5; ice- oval 560 540 9 4, row 6 34 12, flat
  front: white puff 30 770 150 56; white puff 1010 775 130 50
ice:
  behind: |
    ocean; white M640 470l50 -130l46 30l54 -100l70 130l50 -10l40 80z; blue@22 M790 270l70 130l50 -10l40 80H800z; white M380 440l30 -60l40 24l30 36z
    ice- M-40 540l300 -16l190 30l260 -20l360 16v260H-40z; white M-40 548l300 -16l190 30l260 -20l360 16v260H-40z; ice line 4 M60 680l90 -20l50 30M760 700l80 -24l90 20
    ice+ M30 590c0 -230 290 -230 290 0z; ice- line 3 M42 530h266M80 470h190M110 530v58M240 530v58M130 470v60M220 470v60M175 420v50; navy M136 590c0 -100 80 -100 80 0z
  shows: igloo
road:
  behind: |
    hills; lawn; track; rails -20 560 .9, row 2 160; tree 120 545 1; poplar 700 500 .55, row 3 110 18; signpost 800 625 1.1; rock 250 600 .45; bush 970 620 .8
  front: verge
highway:
  behind: |
    hills; bungalow 690 490 .4, far 2; lawn; tree 100 530 .9; bark line 8 M330 540V270M295 295h70M800 540V270M765 295h70; ink@50 line 2 M-20 300q175 40 350 -5q235 60 470 0q120 40 250 10
    slate+ box -40 548 1104 130; white box 0 606 70 9, row 8 140, flat; earth+ land 682 2 2; car 215 600 .85 red; slate line 7 M915 560V380; gold M915 310l52 52l-52 52l-52 -52z; ink line 7 M907 388q24 -20 2 -32t10 -20
  front: grasses
  shows: road
  far: 670
camp:
  behind: |
    peak 600 500 .85, far 4; fir 20 500 .42 teal, row 11 100, far 3; teal scallops 490 70 26, far 3; lawn; fir 60 570 1.15; fir 970 570 1.1; tent 230 595 1; fire 800 620; log 930 645 .7
  front: grasses
  shows: campfire
treetop:
  behind: |
    teal+ land 560 30 3, far 5; leaf scallops 600 110 50, far 4; leaf puff 230 470 230 190, far 3; leaf puff 850 520 210 160, far 3; leaf- puff 60 120 260 190; leaf- puff 980 90 220 170
    bark M-20 800V-20h150q-20 420 20 820z; bark line 34 M100 380q130 -30 190 -190; wood- M100 620q420 30 940 -10v70q-520 40 -940 70z; wood+@60 line 4 M200 680h150M480 670h200M780 660h130M40 260v110M80 520v140; ink oval 66 440 30 44
    wood- line 22 M880 630q60 -90 60 -230; leaf puff 250 150 150 100; leaf puff 930 350 130 100; sprig 140 110 1.6, strew 9 220 110; sprig 840 310 1.6, strew 6 170 100
    white oval 730 586 14 18, row 2 32; straw M682 590h130q-10 54 -65 54t-65 -54z; wood line 3 M690 602l100 8M710 622l84 -8
    wood- line 16 M270 640q-10 -110 50 -210M280 540l-56 -50; big_leaf 320 434 .5, fan 3 55; big_leaf 226 494 .45 lime, fan 2 60; sprig 680 420 1.6, strew 6 130 130
  front: leaf puff 40 770 170 80; leaf- puff 990 780 190 80
  shows: tree nest branch
  far: 640
  near: 675
  left: 170
  spots: {perch: [200, 720, 645]}
undergrowth:
  behind: |
    tuft 0 560 4.2 lime, row 8 150, far 3; tuft 70 570 2.6 leaf, row 7 160, far 1; earth land 560 12 3; earth+ land 650 -12 2, flat; wood oval 0 590 9 5, strew 24 1024 160, flat
    flower 330 570 5 white; flower 690 560 4.2 rose; toadstool 130 620 3.6; toadstool 270 615 1.4 orange; rock 860 620 1.3; tuft 980 630 4.5 leaf-; ice@80 M922 330q-26 44 0 46t0 -46z
  front: big_leaf -30 800 1.3, turn 40; big_leaf 1050 810 1.2 pine, turn -35
  shows: grass mushroom
  spots: {perch: [60, 200, 345]}

# Water
river:
  behind: |
    hills; treeline; tree 860 495 .85; bush 690 495 .5; stream; grass land 645 -10 3; blades 0 670, strew 16 1024 90; rock 690 580 .5, row 2 80 14; tree 60 650 1.3; reeds 220 645 .85; reeds 950 650 1.1
  front: verge
  far: 665
  spots: {water: [250, 900, 580], perch: [40, 160, 380]}
bridge:
  behind: |
    hills; treeline; lawn; water M440 500h150Q700 600 1064 620v40H-40v-40Q340 600 440 500z; ripple 250 590, strew 7 560 40; tree 60 520 .9; tree 970 520 -.8
    stone+ M90 590V460Q512 250 934 460V590H770Q512 290 254 590z; stone line 22 M254 584Q512 290 770 584; clay+ line 18 M84 456Q512 246 940 456; stone box 110 480 36 14 4, strew 4 130 70; stone box 770 480 36 14 4, strew 4 130 70
    grass land 655 -8 3; blades 0 680, strew 14 1024 80; reeds 70 670 .9; reeds 960 670
  front: grasses
  far: 675
  spots: {water: [300, 740, 615]}
pond:
  behind: |
    hills; treeline; lawn; tree 900 520 1; bush 110 520 .9; pool 512 570 1.08; lily 250 575 .9; lily 760 590 1; lily 640 540 .6; reeds 110 615 1.15; reeds 920 620; rock 830 645 .5; firefly 60 380, strew 10 900 160, when night
  front: verge
  far: 665
  spots: {water: [220, 800, 585]}
lake:
  behind: |
    peak 250 450 .8 teal+, far 4; peak 760 450 .65 teal+, far 4; pine scallops 432 50 18, far 3; water land 440 1 2; water+ land 540 8 3, flat; ripple 0 460 .8, strew 14 1024 140; boat 330 490 .55
    sand land 625 -10 3; grass land 660 -12 3; wood- box 740 560 14 70, row 3 110; wood+ box 720 548 340 20; fir 60 650 1.15; reeds 190 650 .8
  front: grasses
  far: 665
  spots: {water: [240, 700, 575]}
swamp:
  behind: |
    teal scallops 330 130 60, far 5; bark line 16 M60 520V200, row 6 180, far 4; pine puff 60 200 130 80, row 6 180, far 3; teal+ land 490 6 3; ripple 0 520 .8, strew 10 1024 90
    bark line 14 M130 440q-90 30 -110 150M130 440q-30 60 -30 160M130 440q40 50 50 150M130 440q100 30 120 140; tree 130 460 1.1 pine; vine 60 270 .8, row 3 70; reeds 800 600 1.1, row 3 100 8; lily 330 580 .8, row 2 340 -20
    wood land 635 -12 4; leaf+ land 680 10 3
  front: grasses
  far: 665
  spots: {water: [260, 760, 585]}
waterfall:
  behind: |
    treeline; slate+ M-40 560V170l240 -30l180 50l280 -10l170 -40l234 40v380z; shade@14 M120 250l110 20l-20 120l-120 30zM760 240l150 10l20 140l-130 -20z; leaf puff 30 160 130 50, row 3 130; leaf puff 740 160 130 50, row 3 130
    water+ box 370 172 290 390 26; white@70 line 6 M390 200v90, strew 16 250 240; water land 535 5 3; white puff 400 540 70 30, row 3 115; ripple 0 575, strew 8 1024 40; grass land 640 -12 3; fern 130 640; rock 880 650 1.1; vine 290 190, row 2 450
  front: verge
  far: 665
  spots: {water: [240, 800, 595]}
beach:
  behind: |
    ocean; boat 680 420 .45; white scallops 532 110 14; sand land 552 -12 4; sand+ land 680 14 2, flat; earth oval 0 580 3, strew 36 1024 180, flat; palm 70 620 1.25
    bark line 7 M880 630l-22 -230; red M730 440q100 -130 250 -34z; white M812 429q6 -60 40 -70q40 10 50 57z, flat; earth box 220 570 84 50; earth M210 620v-76h10v10h10v-10h10v76zM284 620v-76h10v10h10v-10h10v76z; flag 262 572 .35; gull 330 250, strew 2 200 60
  front: star 90 735 2.2; rose M930 752l-34 -34q34 -36 68 0z; white@60 line 2 M930 748v-40M930 748l-18 -34M930 748l18 -34
  shows: sea
  spots: {water: [260, 760, 510]}
island:
  behind: |
    ocean; blue+ land 600 4 2, flat; white oval 512 660 520 122; sand oval 512 655 480 104; sand+ oval 520 670 330 56, flat; palm 140 630 1.25; palm 890 620 -1.05; bush 220 620 .7; rock 800 620 .7; teal M560 388q60 -70 130 0z, far 3
  front: water scallops 760 90 -14
  shows: sea
  left: 170
  right: 860
harbour:
  behind: |
    ocean; slate+ M740 480q40 -70 140 -66t190 66z; lighthouse 890 425 .95; boat 290 520 1.15; boat 640 470 .65 teal; water- scallops 545 70 -9; deck
    bark box 40 520 30 90 6, row 5 235; sand line 5 M55 540q117 50 235 0, row 4 235; crate 90 650 1.1; barrel 930 660 1.1; gull 440 230, strew 3 260 90
  shows: sea
  spots: {water: [380, 760, 540]}
sea:
  behind: |
    ocean; teal M740 388q70 -84 170 0z, far 3; palm 820 358 .2, far 2; blue+ scallops 545 100 -14; water scallops 600 110 -16; gull 150 230, strew 3 260 90
  front: water-@88 scallops 650 120 -20; blue@85 scallops 715 140 -22; ripple 0 680, strew 9 1024 80
  medium: surface
  far: 690
  spots: {water: [90, 934, 655]}
boat:
  behind: |
    ocean; teal M60 388q70 -74 170 0z, far 3; blue+ scallops 545 100 -14; gull 150 230, strew 3 260 90; bark box 822 130 14 500; cream M816 140Q700 330 640 500H816z; red@80 M816 400H680l-16 40H816z; flag 829 150 .6; wood- M90 590Q512 560 950 580L880 700H160z
  front: |
    *red M60 580Q300 650 512 648T980 566Q930 760 780 770H250Q110 750 60 580z; cream line 12 M64 586Q300 654 512 652T976 572; shade@16 line 4 M110 668Q512 760 930 660; wood line 12 M330 630L190 750
    water- scallops 735 110 -18; ripple 0 750, strew 6 1024 14
  owned: [red, teal, blue]
  shows: sea canoe raft
  far: 660
  near: 682
  left: 200
  right: 820
ship:
  behind: |
    ocean; wood box -10 480 14 100, row 22 50; wood- box -40 470 1104 18; deck; bark box 185 -20 34 640; cream M20 50H390q40 130 0 270Q205 280 20 320q40 -140 0 -270z; red@75 M38 130H406l4 56H41z; bark line 12 M0 50H410
    bark line 3 M1000 -10L780 470M1010 -10L860 470M1020 -10L940 470M800 430h148M836 350h124M872 270h102M908 190h78; barrel 80 640 1.2; bark box 858 500 24 130; helm 870 480
  shows: sea boat
underwater:
  light: deep
  behind: |
    water+ box -40 -40 1104 848, flat; water scallops 70 130 -18; water- land 260 26 4, flat; blue land 440 -30 3, flat; white@12 M180 -10h70L120 620H-30z, row 3 330; blue- scallops 590 130 50
    fish 620 250 .8 ice, strew 7 260 150, drift; fish 200 330 -.8 gold+, strew 4 170 90, drift; coral 700 650 .8 gold; coral 340 655 .6; weed 260 640 1.1 teal, row 2 480; sand land 640 16 3; earth oval 0 675 4, strew 26 1024 90, flat
    weed 40 680 1.7; weed 100 680 1.2 lime; rock 900 680 1.5 slate; coral 880 600 1.15; coral 190 680 .95 orange; weed 990 690 1.6 pine; bubble 0 80, strew 18 1024 480, drift
  front: coral 40 810 .8 plum+; star 170 735 2; weed 960 830 .8 pine
  medium: underwater
  shows: sea
  far: 670
riverbed:
  light: deep
  behind: |
    sky box -40 -40 1104 140, flat; reeds 60 130, row 2 890; mint scallops 80 110 -10; water land 200 22 4, flat; teal+ land 400 -30 3, flat; white@12 M180 80h70L120 620H-30z, row 3 330; weed 60 640 1.5 teal, row 7 150, far 2
    leaf line 4 M230 84q30 200 -10 560M800 84q-30 260 10 560; lily 230 84 1.3, row 2 570; fish 560 190 .8 orange, strew 4 200 80, drift; earth land 635 14 3; stone/sand/slate+ oval 0 665 18 10, strew 20 1024 90
    weed 50 680 1.7; weed 120 680 1.1 lime; log 880 670; weed 980 690 1.6 pine; bubble 0 140, strew 16 1024 420, drift
  front: rock 50 795 1.2 slate+; weed 960 830 .8 pine
  medium: underwater
  far: 670
swimming pool:
  behind: |
    treeline; fence -10 500 1 white, row 6 195; cream land 495 1 2; water M60 530H964l100 110H-40z; white line 10 M60 530H964; ripple 100 555, strew 9 820 60; red/white oval 40 590 9 6, row 48 20, flat; cream land 640 1 2; sand line 2 M-20 690H1044M-20 745H1044
    slate+ line 8 M820 590V480q20 -34 40 0v40M880 590V480q20 -34 40 0v40M820 545h60M820 575h60; blue box 60 430 16 96; white box 30 420 250 14 6; red line 16 M150 580a40 15 0 1 0 .1 0
  far: 670
  spots: {water: [220, 780, 600]}

# Below and above
cave:
  light: deep
  behind: |
    slate- box -40 -40 1104 848, flat; slate M20 600l30 -290l130 -150l250 -70l280 20l200 130l90 180l10 180z; slate+ M210 600l20 -220l110 -140l200 -50l190 60l90 140l20 210z
    sky M420 590l10 -190l60 -110l90 -24l84 70l40 130l6 124z; leaf M420 590q120 -130 290 -60v60z, far 3; moon 590 360 .45, when night; stone- land 570 10 4; stone land 650 -14 3; rock 0 600 .25 slate, strew 12 1024 150
    navy M-10 -10h90l-42 190zM70 -10h70l-30 110z, row 7 150; navy+ M40 620l50 -250l50 250zM130 620l34 -140l40 140zM860 610l50 -210l54 210z; crystal 260 620 1.2; crystal 800 625 1.4 mint; water M300 200q-9 16 0 17t0 -17z, column 2 80
  front: rock 40 795 1.6 navy; rock 1000 800 1.4 navy
underground:
  light: deep
  behind: |
    sky box -40 -40 1104 160, flat; tuft 0 80 .5, strew 16 1024 4; grass land 74 5 3; wood land 100 8 4; bark+ land 230 -20 3; bark land 470 24 3; stone oval 0 140 16 10, strew 22 1024 600
    earth line 70 M250 112q-60 110 60 220M900 560h160; earth oval 512 510 470 270; earth+ oval 512 520 420 226, flat; wood M76 612Q512 585 948 612Q840 782 512 782T76 612z
    cream line 5 M700 100q-10 90 20 130t-10 90M712 210l50 40M706 170l-50 50M450 100q10 70 -14 110; orange M850 96h36l-18 100z; rose line 9 M60 300q20 -24 40 0t40 0; heap 250 615 1.3 straw; heap 850 625 1.3 wood
    bark M690 604V520q56 -90 112 0v88z; bark- M712 604V530q34 -56 68 0v76z, flat; root 300 284, row 2 390; root 410 252 -1.2, row 2 200; pebble 130 400, strew 14 760 170; toadstool 345 604 .6 gold
  left: 150
  right: 874
sky:
  behind: |
    sky land 290 14 4, far 5, flat; sky land 520 -26 3, far 3, flat; teal+ land 700 16 3, far 3; lime land 730 -12 4, far 2; house 300 740 .13, row 3 44, far 2; tree 620 745 .12, strew 7 330 16, far 2; cumulus 110 480 1.7; cumulus 900 380 1.5; cumulus 700 560 1; cumulus 330 640 .8; gull 700 200 1 slate, strew 3 220 80
  front: cumulus 60 790 2.1; cumulus 990 800 1.9
  medium: air
space:
  light: deep
  behind: |
    !navy-- box -40 -40 1104 848, flat; !plum--- land 250 110 2, flat; !navy- land 470 100 2, flat; stars; stars 1024 384 -1; planet 170 230 1.5; globe 860 520 1.6; red oval 800 130 34; stone+ oval 140 620 44; stone oval 128 610 9, row 2 26 22, flat
    !gold@50 M520 90l-150 -50l146 70z; star 526 102 1.4
  medium: air
  shows: planet star
moon:
  light: deep
  behind: |
    !navy-- box -40 -40 1104 848, flat; !plum--- land 250 80 2, flat; stars; globe 730 320 1.3; planet 330 120 .5; lilac scallops 510 170 44; stone++ land 530 14 2; crater 0 570, strew 8 1024 170; flag 880 590 1.2; spacecraft 240 600
  front: rock 990 790 1.2 lilac
  shows: rocket planet star

# Where people live
house front:
  owned: [cream, gold+, rose+, mint, ice]
  behind: |
    hills; treeline; lawn; fence 380 545 1, row 4 195; house 215 575 1.3 *cream; earth+ M176 575h78q90 70 420 90L800 790H330Q190 680 176 575z, flat; tree 890 565 1.05; rosebush 420 580 .6; flower 20 590 .6 red/gold, row 4 34
  front: verge
  shows: door cottage
  spots: {perch: [830, 950, 340]}
yard:
  owned: [rose, gold+, mint, blue+]
  behind: |
    hills; treeline; dust; fence 330 530 1 wood+, row 4 195; tree 940 545 1.05; bungalow 150 580 1.55 *rose; washing 590 580 .95; pot 375 600 .8; houseplant 40 615 .8; blue M905 585h96l-10 44h-76z
  front: grasses
  shows: house door
  spots: {perch: [880, 990, 320]}
porch:
  owned: [gold+, rose+, mint]
  behind: |
    hills; lawn; tree 860 520 .8; *gold+ box -40 -40 560 640; shade@8 line 3 M-20 120H518, column 10 48; door 130 580 1 red; casement 385 340 2.1; white box 540 460 10 120, row 13 40; white box 520 448 540 16; deck
    white box 506 60 26 530, row 2 470; clay M-40 -40H1064V70H-40z; clay+ oval 0 70 28 18, row 20 56; houseplant 610 600; chair 900 625 -1 teal
  shows: house
homestead:
  owned: [clay+, cream, earth]
  behind: |
    hills; acacia 540 490 .5, far 2; dust; wood line 7 M330 540v-70, row 44 16; hut 180 580 1.4 *clay+; tree 900 545 1; hut 730 545 .6 cream; pot 360 600 .8; pot 900 620; log 985 630 .5
  front: grasses
  shows: house
  spots: {perch: [150, 210, 220]}
village:
  behind: |
    hills; house 410 482 .3 white/gold+/rose+, row 3 105 -2, far 2; dust; tree 300 515 .75; poplar 745 520 .8; bungalow 655 535 .62 mint; hut 120 580 1.05; house 900 580 .95 gold+; house 345 545 .5 white
    pot 262 605 .7; rails 940 640 .8
  front: grasses
  shows: house
well:
  behind: |
    hills; hut 520 485 .32, row 2 100, far 2; dust; tree 930 545 1; draw_well 290 606; standpipe 740 622; pot 130 610 .8
  front: grasses
  shows: tap
town:
  behind: |
    skyline; shopfront 105 560 1.05; block 320 560 1.1 gold+; block 470 560 .85 teal+; block 610 560 1.0 cream; shopfront 900 560 1.1 blue+; tree 730 560 .6
    slate+ land 556 1 2; white box 0 588 60 6, row 9 125, flat; car 290 610 .62 red; stone++ land 626 1 2; stone line 2 M40 630l-30 140, row 9 128; stone line 2 M-20 690H1044; lamppost 790 640 1.3; teal box 50 560 66 90 6; teal- box 44 548 78 16 6
  far: 655
neighbourhood:
  behind: |
    hills; treeline; lawn; house 130 545 .95 gold+; bungalow 420 535 .75 mint; house 660 535 .7 rose+; bungalow 910 545 1.05 ice; tree 300 540 .5; fence -10 570 .6, row 3 117; fence 740 570 .6, row 3 117
    stone++ land 585 1 2; stone line 2 M40 590l-30 140, row 9 128; slate+ land 738 1 2; lamppost 770 605 1.15
  shows: street
market:
  behind: |
    tower 60 510 .6 cream/rose+/gold+, row 8 130, far 4; dust; stall 400 530 .62 teal/gold, row 2 220, far 1; bunting 0 110; stall 140 600 1.15; stall 885 600 1.15 blue; pot 320 610 .7; crate 705 610 .7; heap 705 557 .9 lime
  front: heap 50 790 1.9 red; heap 975 790 1.9 gold
fair:
  behind: |
    hills; treeline; lawn; slate+ line 12 M730 540l90 -260l90 260; big_wheel 820 280; white box 30 420 300 150; red box 30 420 30 150, row 5 66; red M10 426Q130 370 180 270Q230 370 350 426z; white M100 426L180 270L150 426zM210 426L180 270L260 426z, flat; ink M140 570l40 -116l40 116z; flag 180 276 .55
    stall 520 530 .55 teal; bunting 0 30
  shows: tent
zoo:
  behind: |
    treeline; lawn 0 0 1 straw; acacia 690 520 .8; rock 400 540 1.4; gold M866 540l14 -250l-46 4q-14 -24 14 -34l44 -20l22 10l34 200l100 20v70z; wood oval 898 300 8, row 6 1 40, flat; wood oval 940 470 9, row 3 32 10, flat; ink oval 880 258 3.5; bark line 5 M892 238v-20M906 242l4 -20
    teal- line 5 M330 580V450, row 26 28; teal- line 8 M320 456H1044M320 560H1044; stone++ land 582 2 2; stone box 20 300 50 300, row 2 240; leaf M10 310V250q155 -90 310 0v60q-155 -60 -310 0z; cream line 9 M92 246h34l-34 36h34M165 230a18 20 0 1 0 .1 0M224 244a18 20 0 1 0 .1 0
  front: verge
castle:
  owned: [red, blue, plum]
  behind: |
    hills; lawn; track; castle 300 545 1.05 *red; poplar 760 540 .75, row 3 100 14; rosebush 60 590 .8; rosebush 700 580 .6; flag 600 560 1.1 gold
  front: verge
  shows: palace tower
temple:
  behind: |
    hills; treeline; dust 0 0 1 sand; gold M110 330c-50 -100 70 -120 100 -190c30 70 150 90 100 190z; cream box 30 324 360 230; clay+ box 18 316 384 20; teal M60 554V430q35 -70 70 0V554z, row 3 115; sand- box 0 552 420 16; sand box -20 568 460 16
    tree 890 560 1.1; bark line 10 M690 580V400h100V580; gold M716 470q0 -56 24 -56t24 56z; pot 470 590 .7
  front: verge
church:
  behind: |
    hills; treeline; lawn; track; cream box 150 390 300 165; slate M140 396l40 -90H430l40 90z; white box 70 260 130 296; slate M56 266L135 130l79 136z; gold line 7 M135 132V76M116 96h38; bark M100 556v-84q35 -56 70 0v84z
    gold oval 135 330 26; pane M236 510v-60q18 -36 36 0v60z, row 3 70; poplar 790 550 .8, row 3 90 12; rosebush 480 570 .6
  front: verge
schoolyard:
  behind: |
    hills; treeline; dust; gold+ box 10 330 600 220; clay+ box 10 500 600 50; teal M-20 340l50 -80H590l50 80z; gold+ M150 300V230l70 -50l70 50v70z; clock 220 250 .7; red box 180 410 80 140; casement 80 420 1.2; casement 340 420 1.2, row 3 100
    flag 650 560 1.9 blue; tree 920 560 1.05; white line 4 M120 640h70l-10 36h-76zM104 676l-12 40h80l8 -40M62 716h150l-6 40H48z
  front: grasses
  shows: school
pitch:
  behind: |
    hills; treeline; rails -10 505 .6, row 10 107; grass land 500 2 2; grass- box -40 540 1104 44, column 3 92, flat; white line 5 M-20 575H1044M380 575l60 110H-20M760 660a150 44 0 1 0 .1 0; goal 185 575 1.1; flag 930 578 .9; tree 820 500 .7
stadium:
  behind: |
    slate line 9 M110 260V90, row 2 800; !cream box 64 50 92 52 6, row 2 800; crowd 0 252
    red M-40 216H1064v34H-40z; teal/gold/blue box -20 462 180 50, row 6 180; grass land 512 1 2; grass- box -40 550 1104 44, column 3 92, flat; white line 5 M-20 585H1044M380 585l60 110H-20; goal 175 585 1.05; flag 930 588 .9 gold
station:
  behind: |
    hills; treeline; stone land 520 1 2; carriage 130 560, row 2 380; red box 700 400 260 130 30; red- box 690 320 110 210; pane box 712 344 66 66; ink M890 402l-12 -76h60l-12 76z; white@80 puff 930 280 54 30; wheel 750 540 1.1, row 3 84; slate line 6 M-20 578H1044
    sand land 592 1 2; gold line 8 M-20 612H1044; teal box 50 60 16 570, row 2 900; teal M-40 -40H1064V70H-40z; cream M-10 68h40v22l-20 16l-20 -16z, row 26 41; ink line 5 M260 100v40; clock 260 180 1.1 navy; bark box 90 590 90 62 8; bark line 5 M118 590v-12h34v12
  shows: train
  far: 650
bus stop:
  behind: |
    skyline; treeline; slate+ land 510 1 2; gold box 540 320 470 240 30; red box 540 474 470 22, flat; pane box 562 350 72 92 8, row 4 86; pane box 916 350 70 190 8; wheel 630 560 1.2, row 2 230
    stone++ land 606 1 2; stone line 2 M40 610l-30 160, row 9 128; ice@55 box 40 330 260 230; navy box 34 320 12 310, row 2 256; red box 14 300 310 26 10; bench 170 630 .95; slate line 8 M380 630V330; blue oval 380 310 38; white box 358 294 44 28 6; white oval 368 326 5, row 2 24
  shows: bus
  far: 650
airport:
  behind: |
    hills; slate++ land 490 1 2; white box 0 640 90 9, row 7 160, flat; cream box 90 260 56 270; pane M62 200h112l-16 64H78z; red box 54 186 128 18; cream box -20 430 360 110; pane box 0 452 44 56, row 6 56
    red M930 400l50 -130h50l-14 150z; white M470 450q30 -70 130 -70H1030q-10 100 -150 114H560q-90 0 -90 -44z; blue oval 610 422 10, row 9 40, flat; navy M504 420l30 -26h30v26z; stone+ M700 456h110l90 74h-54z; slate line 7 M570 494v30, row 2 230; wheel 570 534 .5, row 2 230
  shows: plane airplane aeroplane
building site:
  behind: |
    skyline; dust; gold line 7 M850 560V110h40V560M480 110H1030v30H520z; gold line 4 M850 140l40 40l-40 40, column 5 80; ink line 3 M600 140v130; red box 530 270 140 20
    clay M20 570V350h150v50h70v60h80v110z; cream@50 line 2 M22 380h146M22 410h214M22 440h214M22 470h294M22 500h294M22 530h294; slate line 6 M50 580V290M200 580V290M30 330h220M50 330l150 130; straw M690 590q70 -130 150 0z
  front: orange M40 770l28 -100h14l28 100z, row 2 880; white M55 716l6 -22h28l6 22z, row 2 880, flat
rooftop:
  behind: |
    skyline 0 80; block 90 620 1 rose/gold+/teal+, row 5 215, far 2; clay+ box -40 500 1104 90; cream box -40 488 1104 18; sand land 585 1 2; slate box 70 500 10 110, row 2 100; navy box 50 360 150 150 20; white@25 line 4 M54 400h142, column 3 36
    washing 660 610 .95; houseplant 270 615 .9

# Rooms
home:
  light: room
  owned: [sand, mint, rose+, ice]
  behind: |
    room 0 0 1 *sand; stripes; curtained 790 370 1.05; frame 190 290; frame 310 330 .75 orange; clock 510 170; rug 512 675; sofa 230 610; drawers 930 605 .95 wood+; lamp 930 482; houseplant 660 595
  spots: {seat: [120, 340, 520]}
kitchen:
  light: room
  owned: [gold++, ice, rose+]
  behind: |
    *gold++ box -40 -40 1104 640, flat; white box -40 330 1104 110, flat; water@50 box 0 338 22 22, row 24 44, column 2 46; tiles; window 500 310 .95; cupboard 60 595; stove 215 595; cupboard 370 595; slate+ line 8 M380 412v-44q18 -22 34 4
    shelf 170 200; jar 80 200 1 red/gold/leaf, row 3 44; teapot 240 200; ink line 4 M690 190h130; ink line 5 M720 192v50, row 2 70; clay oval 720 268 28; slate oval 790 260 21; white box 872 240 150 356 14; stone line 5 M876 360h142M894 300v36M894 386v60
    laid_table 760 625; heap 720 480 .8; loaf 810 480; pendant 500 -40 .9 red
  shows: table
  spots: {table: [640, 880, 480]}
bedroom:
  light: room
  owned: [ice, lilac+, mint, rose+]
  behind: |
    room 0 0 1 *ice; dots; curtained 750 390 1.05 gold; shelf 250 330; books 160 330 .8; red box 320 296 34 34; frame 250 170 .8; rug 420 690 .9 teal; bed 770 630 -1; drawers 380 600 .9; lamp 380 483 .9
    teal box 50 520 170 96 8; gold box 42 506 186 22 6; star 135 570 1.7; red oval 262 596 26; white line 5 M240 590q22 14 44 0
  spots: {bed: [580, 960, 510], seat: [600, 860, 510]}
bathroom:
  light: room
  behind: |
    ice box -40 -40 1104 640, flat; water+ box -40 300 1104 270, flat; white@60 line 3 M-20 300H1044, column 5 54; white@60 line 3 M0 300v260, row 20 54; tiles 0 0 1 water; window 530 260 .75
    slate+ line 9 M70 480V200q50 -50 90 10; slate+ M130 226q24 -40 60 -14z; water line 3 M156 244l4 22, strew 9 56 150; white puff 130 462 70 34, row 3 96; gold oval 90 612 14, row 2 270; white M30 470H420q0 140 -90 140H120q-90 0 -90 -140z; white- box 20 460 410 22 11; bubble 230 330 1.4, strew 5 170 90
    gold oval 830 270 70 90; ice+ oval 830 270 58 78, flat; white box 810 470 40 130; white M746 430H914q-8 60 -84 60t-84 -60z; slate+ line 8 M830 428v-26h-20; rose box 940 330 70 140; white line 5 M944 440h62; rug 520 690 .6 rose
  shows: bath
hut:
  light: room
  behind: |
    earth box -40 -40 1104 640, flat; straw M-40 -40H1064V200Q512 120 -40 200z; bark line 12 M512 -160L-20 196M512 -160L240 164M512 -160V154M512 -160L784 164M512 -160L1044 196; cream line 6 M-20 480l30 -30l30 30, row 18 60; clay line 8 M-20 505H1044
    clay+ land 570 -8 2; bark box 716 228 168 174 10; view 800 392 .82; rug 512 685 .95 straw; fire 170 625; ink M120 520h100q14 66 -50 66t-50 -66z; pot 320 600; pot 930 620 1.3 bark; stool 810 625; shelf 200 330; pot 150 330 .6, row 2 90
attic:
  light: room
  behind: |
    room 0 0 1 wood+; bark@20 line 3 M0 0v556, row 16 68; window 512 310 .85; bark M-40 -40H440L-40 380zM1064 -40H584L1064 380z; wood line 28 M440 -30L-30 380M584 -30L1054 380; white@60 line 2 M800 175l-70 90M800 175v110M800 175l-100 20M750 185q6 20 20 30q14 14 30 14M720 192q8 36 30 48q20 24 50 22
    crate 100 610 1.4; crate 120 505; crate 230 610 .9; teal M740 620V520q0 -50 50 -50H920q50 0 50 50V620z; gold line 9 M780 474V616M930 474V616M744 530H966; frame 310 556; rug 512 690 .8 plum
cellar:
  light: room
  behind: |
    slate box -40 -40 1104 640, flat; slate+ box 0 20 76 34 6, strew 44 1024 500, flat; stone land 572 2 2; wood M1064 200h-90v62h-60v62h-60v62h-60v62h-60v62h-60v72h390z; bark line 9 M690 400L990 90M690 400v110M840 246v78
    shelf 170 280; jar 80 280 1.1 red/gold/leaf, row 5 44; barrel 90 615 1.5, row 2 130; crate 340 610; pendant 512 0
school:
  light: room
  behind: |
    room 0 0 1 cream; dado 0 0 1 mint; red/gold/teal/blue box 40 70 44 54 4, row 15 64; wood box 44 176 420 236; pine- box 58 190 392 208, flat
    white line 5 M90 290l24 -66l24 66M100 268h28M165 224v66q48 -4 30 -28q-8 -8 -28 -8q40 -24 -2 -30M270 232q-50 -14 -46 30q6 38 46 22M100 335l10 -10v46M136 350h26M149 337v26M190 335l10 -10v46M228 343h26M228 357h26M280 334q30 -18 26 6l-26 30h32; gold line 4 M380 230a26 26 0 1 0 .1 0
    window 830 380 1.05; clock 590 230; desk 110 620 1.05, row 2 200; desk 720 610 1, row 2 200; bark line 6 M330 494v-20; globe 330 446 .5; books 660 490 .5; books 890 490 .6
  shows: school
  spots: {table: [650, 790, 490]}
library:
  light: room
  behind: |
    room 0 0 1 teal+; bookcase 100 590 1.15, row 2 236; bookcase 925 590 1.15; window 630 350 1.1; rug 512 680 1 plum; table 690 615 .85; books 610 492 .6; lamp 760 492 .8; pendant 630 -60 .9
  spots: {table: [580, 800, 492]}
shop:
  light: room
  behind: |
    cream box -40 -40 1104 640, flat; tiles 0 0 1 rose+; awning -20 -6 1.5 red, row 3 360; wood box 10 150 440 440; wood- box 22 162 416 416, flat; jar 54 250 1.15 red/gold/teal/orange/lime, row 8 50, column 2 200; blue/white/rose box 36 286 44 64, row 7 56; loaf 70 550 1.1, row 4 100; wood+ box 14 250 432 12, column 4 100
    window 830 340 .9; counter 840 620; slate box 860 384 100 62 8; slate+ box 880 350 60 36; white oval 880 408 5, row 4 20, column 2 18, flat; heap 740 446 1; crate 540 595 .9; heap 540 530 1 lime
  shows: counter
cafe:
  light: room
  behind: |
    room 0 0 1 rose+; dado 0 0 1 plum+; window 830 370; awning 710 130 1 teal; wood box 360 170 170 190; ink box 370 180 150 170, flat; white line 4 M396 212h98; white@70 line 3 M390 250h70M484 250h16, column 3 32; shelf 160 250; teapot 90 250 .9 white; loaf 170 250, row 2 74
    counter 150 605 .95; cream box 60 388 90 50 8; rose box 56 380 98 20 9; red oval 105 372 8; jar 220 438 1 bark, row 2 44; chair 680 620 .95; chair 990 620 -.95; laid_table 835 625 .9; teapot 810 494 .8; flower 880 494 .7 red; pendant 620 0
  shows: table
  spots: {table: [730, 940, 494]}
hospital:
  light: room
  behind: |
    mint+ box -40 -40 1104 640, flat; dado 0 0 1 mint; tiles 0 0 1 ice; window 520 330 .9; white oval 800 220 64; teal M784 176h32v28h28v32h-28v28h-32v-28h-28v-32h28z
    slate+ line 7 M-10 110H300; water+ M10 116H200V540H10z; water line 4 M44 120v414, row 5 34; white box 230 420 110 176; teal M278 470h14v14h14v14h-14v14h-14v-14h-14v-14h14z; navy box 228 330 114 84 8; !lime line 4 M238 376h24l10 -28l14 50l10 -22h36
    slate+ line 6 M570 610V290h34; ice box 590 296 32 54 10; slate+ line 11 M620 610V470M990 610V410M620 560H990; white box 622 500 366 52 12; white+ box 880 462 100 46 20; blue+ box 620 488 260 76 14; wheel 620 616 .4, row 2 370
  shows: bed
  spots: {bed: [630, 980, 505], seat: [640, 860, 500]}
office:
  light: room
  behind: |
    room 0 0 1 ice; window 210 360 1.1; clock 500 190 1 navy; white box 690 170 220 150; teal/gold/red box 716 262 40 44, row 3 62 -30; teal/gold/red box 716 290 40 16, row 3 62, flat; drawers 90 600 1.3 stone+; houseplant 260 600 1.1
    chair 660 615 1 navy; table 840 615; ink box 790 370 130 86 6; water+ box 798 378 114 70, flat; ink box 846 454 18 18; books 930 472 .4
  spots: {table: [700, 980, 472]}
workshop:
  light: room
  behind: |
    room 0 0 1 stone+; wood+ box 30 180 350 220; bark@40 oval 52 200 3, row 10 34, column 6 36, flat; bark line 10 M90 230v120; slate box 62 214 58 28 4; slate+ M160 220h44l-8 150h-16z; red box 158 200 48 34 8; slate line 10 M260 250v100M246 216v24h28v-24; gold box 316 214 22 150
    table 200 615 1.1; red box 90 408 110 50 6; ink line 5 M122 408v-14h46v14; window 790 350; wheel 930 566 1.5; wood+/sand line 16 M660 600l30 -280, row 2 26; jar 790 610 1.5 blue; pendant 512 0 1 teal
  spots: {table: [50, 350, 458]}
laboratory:
  light: room
  behind: |
    lilac+ box -40 -40 1104 640, flat; tiles 0 0 1 lilac; window 512 320 .85; shelf 170 230; jar 80 230 1 lime/rose/water, row 5 44; white box 740 150 210 190; plum line 4 M775 245a70 24 0 1 0 0 -.1M845 175a24 70 0 1 0 .1 0; red oval 845 245 11
    counter 160 610 1 slate+; flask 80 434 1.1 lime/rose/gold, row 3 90; counter 880 610 1 slate+; flask 790 434 1.2 water; ink line 14 M900 428h60M950 424q20 -60 -24 -76M936 320l-26 62
barn:
  light: room
  behind: |
    clay box -40 -40 1104 640, flat; shade@16 line 4 M0 0v570, row 18 60; bark box 690 200 220 220; view 800 410 1.05; bark line 30 M-20 120H1044M330 120V580M330 250L200 120M330 250L460 120; straw land 570 8 5; wood line 2.5 M0 600l22 -6M30 620l16 8, strew 26 1024 150
    rails 640 610 1.4, row 2 250; bale 80 610 1.3, row 2 160; bale 150 528 1.3; wood line 7 M400 600l20 -250; slate line 5 M402 300l-2 46h40l6 -44M424 296l-4 50; lamp 560 250 .6 ink; ink line 3 M560 130v48
  front: haystack 10 810 1; bale 990 800 1.2
  shows: hay
throne room:
  light: room
  behind: |
    lilac box -40 -40 1104 640, flat; lilac+ box 0 20 70 30 5, strew 30 1024 500, flat; tiles 0 0 1 plum+; red M400 574H624L860 790H164z; gold line 6 M410 576L180 790M614 576L844 790; window 190 380 1.1; pillar 40 590 1.1, row 2 944; pillar 350 590 1.1, row 2 324
    red M452 -10h120v250l-60 -40l-60 40z; gold M478 150l-6 -62l24 24l16 -36l16 36l24 -24l-6 62z; cream- box 710 590 240 26; gold M750 592V320l30 24l50 -70l50 70l30 -24V592z; red box 772 360 116 140 30; red- box 760 490 140 40 12; gold- box 736 460 30 132 12, row 2 158
  shows: castle palace throne
  spots: {seat: [770, 890, 495]}
hall:
  light: room
  behind: |
    room 0 0 1 cream; dado 0 0 1 wood; plain_window 170 360 1.05, row 2 342; window 854 360 1.05; bunting 0 40; bench 150 610 1.1; bench 870 610 1.1; houseplant 340 595 .9, row 2 344
  spots: {seat: [60, 240, 550]}
museum:
  light: room
  behind: |
    plum+ box -40 -40 1104 640, flat; tiles 0 0 1 stone; pillar 500 580 1.05; frame 680 260 1.5; frame 900 240 1.2 orange; white box 820 450 110 160; pot 875 450 1.4 blue; stone+ box 30 570 400 36
    cream line 12 M40 470q90 0 130 -80t150 -60l30 -50M170 400l-20 90l26 76M250 350l20 120l-10 96; cream line 7 M190 372q24 30 6 70, row 4 26 -14; cream M330 240h100q20 30 -10 36l-50 4l54 22l-70 6q-40 -20 -24 -68z; ink oval 360 258 7; gold line 7 M640 620v-80, row 2 140; red line 7 M640 546q70 60 140 0
stage:
  light: room
  behind: |
    navy box -40 -40 1104 640, flat; star 200 150 1.4, strew 12 640 300; deck; !ice@16 M250 0h50L760 680H300zM724 0h50L724 680H264z; !cream@40 oval 512 680 300 50; drape 130 -80; drape 894 -80 -1; curtains 512 0; red- oval 0 20 90 84, row 8 150; gold line 7 M-20 30H1044
    ink line 5 M790 630V420l-22 -20M762 632h56; slate+ oval 762 394 13
  front: bark box -40 742 1104 60; !gold+ oval 60 744 17 12, row 8 130
circus:
  light: room
  behind: |
    cream box -40 -40 1104 640, flat; red M512 -200L-160 380H10zM512 -200L170 380H330zM512 -200L450 380H574zM512 -200L694 380H854zM512 -200L1014 380H1184z; crowd 0 345
    sand land 560 1 2; red/gold box -20 530 90 50, row 12 90; bunting 0 190; ink line 3 M740 0v270h100V0; blue M70 640l16 -100h110l16 100z; star 141 592 2; gold line 10 M890 380a64 74 0 1 0 .1 0M890 530v100
bus:
  light: room
  behind: |
    gold+ box -40 -40 1104 640, flat; cream box -40 -40 1104 150; slate box 20 176 236 230 24, row 4 250; outlook 138 396 1.12, row 3 250; view 888 396 1.12; slate+ land 585 1 2; slate line 3 M-20 640H1044, column 3 50; teal box -40 430 1104 30, flat
    seat 100 630 1 blue, row 2 165; seat 760 630 1 blue, row 2 165; red line 10 M-20 120H1044M370 120V630M654 120V630; ink line 5 M70 124v26l-16 26h32l-16 -26, row 7 148
  spots: {seat: [40, 330, 535]}
train:
  light: room
  behind: |
    wood+ box -40 -40 1104 640, flat; bark box 290 160 444 256 26; outlook 406 402 1.2; view 618 402 1.2; bark box 502 168 20 240; plum- land 585 1 2; rug 512 690 1.2 plum; gold line 7 M-20 150H270M754 150H1044; teal box 40 76 130 68 8; red box 830 86 150 58 8
    seat 140 640 1.6 teal; seat 884 640 1.6 teal; bark box 502 460 20 130; cream box 400 446 224 18 6; teapot 560 446 .7; lamp 512 130 .6
  spots: {seat: [50, 240, 490], table: [410, 614, 446]}
car:
  behind: |
    hills; lawn; tree 70 510 .7; poplar 900 505 .6, row 2 80; slate+ land 600 1 2; white box 0 752 80 8, row 7 160, flat; ice@45 M130 590Q170 200 330 200H640Q760 200 850 590z; seat 290 690 1.1 clay+, row 3 190; ink line 12 M760 490l30 90
  front: |
    *gold line 30 M130 600Q170 200 330 200H640Q760 200 850 600; *gold M30 720V650q0 -56 90 -60H870q130 6 134 80v50z; white line 12 M40 656H996; shade@20 line 3 M400 594V716M690 594V716; wheel 220 715 1.9, row 2 590; !cream oval 972 632 16
  owned: [gold, red, blue, teal]
  shows: taxi truck van
  far: 620
  near: 640
  left: 230
  right: 760
spaceship:
  light: room
  behind: |
    stone++ box -40 -40 1104 640, flat; slate+ line 3 M100 0v570, row 5 206; slate oval 512 270 300 200; !navy-- oval 512 270 274 176; star 310 170 .7, strew 14 400 200; planet 620 240 .8; globe 370 330 .6; slate+ land 575 1 2; slate line 3 M-20 640H1044, column 3 56
    navy M-20 600V430l280 40V600zM1044 600V430l-280 40V600z; !red/!gold/!mint oval 30 490 11, row 5 46 4, column 2 44; !gold/!mint/!red oval 810 506 11, row 5 46 -4, column 2 44; ink box 30 270 150 110 10, row 2 814; !lime line 4 M46 330q20 -50 40 0t40 0t40 0, row 2 814
  shows: rocket
