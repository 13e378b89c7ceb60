# What `bench pictures` has the storyboard draw.
kinds: [girl, boy, woman, man, goat, dog, cat, rabbit, elephant, duck, pig, monkey, bear, fox, horse, turtle, owl, mouse]
colours: [red, blue, yellow, white, brown, black]
places: [meadow, forest, jungle, garden, farm, road, mountain, river, beach, desert, village, town, castle, kitchen,
         bedroom, school, cave]
things: [apple, banana, carrot, cake, ball, book, drum, guitar, basket, bucket, umbrella, crown, key, kite, boat, car,
         tent, balloon, candle, bell]
# Twemoji short names, pasted on the books' pictures.
unsuitable: [dagger_knife, crossed_swords, gun, bomb, skull, skull_and_crossbones, beer, wine_glass, smoking, syringe]
