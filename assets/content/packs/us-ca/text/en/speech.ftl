## Directions as they are given in California.

speech-language = en-US
say-next-road = At the next street, turn { $side }.
say-later-road = At the { $nth } street, turn { $side }.
say-at-lights = At the traffic light, turn { $side }.
say-turn-round = Make a U-turn ahead, when it is safe.
say-ahead-onto = In { $distance }, { $action }, onto { $street }.
say-ahead-turn-round = make a U-turn
say-metres = { $metres } meters
say-yards = { $feet } feet
