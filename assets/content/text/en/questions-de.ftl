question-de-reaction =
    By the rule of thumb, how far do you travel at 50 km/h before you start to brake?
    + 15 m
    - 5 m
    - 25 m
    = Reaction distance is a tenth of the speed, times three.
question-de-braking =
    By the rule of thumb, how long is the normal braking distance from 100 km/h?
    + 100 m
    - 30 m
    - 50 m
    = Braking distance is a tenth of the speed, squared. Emergency braking halves it.
question-de-stopping =
    By the rules of thumb, how long is the whole stopping distance from 30 km/h with normal braking?
    + 18 m
    - 9 m
    - 30 m
    = It is 9 m of reaction and 9 m of braking.
question-de-narrow =
    A road is so narrow that oncoming traffic could be endangered. Within what distance must you be able to stop?
    + Half of the distance that you can see
    - The whole distance that you can see
    - Twice your braking distance
    = The oncoming driver needs the other half.
question-de-choose_speed =
    What must you suit your speed to?
    + The road, the traffic, the view and the weather
    + Your own ability
    + Your vehicle and its load
    - The time that you have left to reach an appointment
    = You may drive only so fast that you are always in control. The limit holds for the best conditions.
question-de-town_sign =
    You pass the yellow sign with a town's name. What applies from there?
    + The limit for built-up areas
    - A ban on overtaking
    - Priority for the road that you are on
    = The sign itself starts the limit. No round sign is needed.
question-de-fog_50 =
    Fog cuts the view to less than 50 m. What applies?
    + You may drive at 50 km/h at most
    + You may use the rear fog light
    - On a motorway the usual speed is allowed
    = Both hold on every road. The marker posts outside towns stand 50 m apart.
question-de-winter_tyres =
    When must your car have winter tyres?
    + On black ice, packed snow or slush
    - Always from October to Easter
    - Whenever it is colder than 7 °C
    = The duty follows the state of the road, not the calendar.
question-de-dip =
    When must you dip your main beam?
    + When traffic comes towards you
    + When you follow another vehicle closely
    - Whenever you pass a road sign
    = Dip in good time. On roads with continuous, adequate lighting, main beam is not allowed at all.
question-de-tunnel =
    What is right in a tunnel?
    + Dipped headlights, even if it is well lit
    + Hazard lights when you come up to a queue
    - Turning round if the traffic stops
    = Daytime running lights leave the back of the car dark. Never turn or reverse in a tunnel.
question-de-corridor =
    Traffic on a three-lane motorway slows to walking pace. Where do you leave the emergency corridor?
    + Between the left lane and the middle one
    - Between the middle lane and the right one
    - On the hard shoulder
    = It always lies between the leftmost lane and the next. Form it as the traffic slows, not when you hear a siren.
question-de-motorway_bans =
    What is forbidden on a motorway?
    + Reversing
    + Turning round
    + Stopping on the hard shoulder for a rest
    - Overtaking lorries
    = The hard shoulder is for emergencies. Rest at a parking area, and if you miss your exit take the next.
question-de-motorway_join =
    You are joining a motorway. What holds on the acceleration lane?
    + Traffic on the motorway has priority
    + You may go faster than the traffic beside you
    - Others must let you in, as at a zip merge
    = Use the lane's length to reach the speed of the traffic, and merge into a gap.
question-de-motorway_who =
    Which motor vehicles may use a motorway?
    + Those that are built to go faster than 60 km/h
    - Those that are built to go faster than 45 km/h
    - All that have a number plate
    = It is a condition for the vehicle, and not a minimum speed that you must keep up.
question-de-right_pass =
    When may you be faster than the lane to your { $offside } on a motorway?
    + When there are queues in both lanes
    - When a driver will not leave the middle lane
    - When you have signalled first
    = Outside queues, overtaking is on the { $offside } only.
question-de-motorway_exit =
    What do you bear in mind when you leave a motorway?
    + Signal in good time
    + You will underestimate your speed
    - Brake before you reach the exit lane
    = Brake on the exit lane, and check the speedometer: the bend that follows is often tight.
question-de-kit =
    What must you carry in a car?
    + A warning triangle
    + A first-aid kit and a high-visibility vest
    - A fire extinguisher and a set of spare bulbs
    = Keep the vest where you can reach it before you get out.
question-de-tread =
    What is the least depth that the main tread of a car's tyres may have?
    + 1.6 mm
    - 1.0 mm
    - 3.0 mm
    = That is the legal minimum. Grip in the wet falls off well before it.
question-de-load =
    A load sticks out more than 1 m beyond your rear lights. What must you do?
    + Mark its end in bright red
    + Add a red light and reflector in the dark
    - Drive with your hazard lights on
    = Those behind judge the gap by your lights, and would not expect the load.
question-de-full_car =
    Your car is fully loaded for a holiday. What changes?
    + The braking distance may be longer
    + The headlights may dazzle unless you lower them
    + The tyres need more pressure
    - It becomes steadier in bends
    = Weight at the back lifts the beam and strains the tyres. Stow heavy things low, against the rear seats.
question-de-trailer =
    Which trailer may you always tow with a class B licence, if the car can take it?
    + One with a permitted mass of up to 750 kg
    - One with a permitted mass of up to 1,500 kg
    - Any that has its own brakes
    = A heavier one is allowed only if car and trailer together are permitted no more than 3,500 kg.
question-de-green_arrow =
    A metal plate with a green arrow to the right hangs beside this light. What holds?
    + You must stop at the line before you turn
    + You may not hinder anyone who has green
    - You must turn without waiting for green
    = The plate allows a right turn on red after a full stop. It does not oblige you to make one.
question-de-dead_lights =
    The lights at a crossroads are switched off. What decides who goes first?
    + The priority signs, if there are any
    + Right before left, if there are none
    - The width of the roads, if they differ clearly
    = Police come before lights, lights before signs, and signs before the general rule.
question-de-kerb =
    Who does not get priority by coming from the right?
    + A driver who crosses a lowered kerb
    + A driver who leaves a field track
    - A cyclist on a side street of equal rank
    = Right before left holds between streets, and for every vehicle. It does not hold for driveways, tracks or living streets.
question-de-bending =
    The priority road bends to the left, and you follow it. What must you do?
    + Signal left
    + Take special care of pedestrians, and wait if need be
    - Give way to traffic from the right
    = You keep your priority, but you are changing direction and must show it.
question-de-stop_where =
    Where do you stop at this sign?
    + At the stop line
    + Where you can see the road, if there is no line
    - Nowhere, if nothing is coming
    = The wheels must come to rest. If you cannot see from the line, feel your way forward afterwards.
question-de-zip =
    Your lane ends ahead, and the traffic is dense. What is right?
    + Drive on to where it narrows
    + Merge there one by one
    - Change lane as early as you can
    = The zip rule uses both lanes to their end. Those in the through lane must let you in.
question-de-obstacle =
    A parked van blocks your side of a narrow street, and a car is coming. What do you do?
    + Let the oncoming car through first
    + Check behind and signal before you pull out
    - Go first, if you reach the van before the other car does
    = Whoever has the obstacle on their side waits.
question-de-both_left =
    You and car A both want to turn { $offside }. How do you normally pass?
    + In front of each other
    - Behind each other
    - One of you must go straight on
    = You go round each other only where the junction's shape or markings call for it. Watch for traffic that A hides.
question-de-overtake_when =
    When may you overtake?
    + When oncoming traffic cannot be hindered at any point
    + When you are much faster than the other vehicle
    - When you have to exceed the speed limit only for a few seconds
    = The limit holds while you overtake. If you cannot pass briskly within it, stay behind.
question-de-tram =
    On which side do you normally overtake a tram?
    + On the right
    - On the left
    - On whichever has more room
    = You may pass on the left only if the rails lie too far to the right, or in a one-way street.
question-de-bus_hazards =
    A bus stands at a stop with its hazard lights on. How may you pass?
    + At walking pace
    + Far enough away to endanger nobody
    - At normal speed, if you are going the other way
    = Walking pace holds for oncoming traffic on the same carriageway too.
question-de-bus_leaving =
    A scheduled bus signals to leave its stop ahead of you. What do you do?
    + Let it out, waiting if need be
    - Pass it, since moving traffic goes first
    - Hoot to show that you are there
    = Scheduled and school buses must be allowed to leave marked stops.
question-de-zebra =
    What holds at a zebra crossing?
    + Let people cross who clearly want to
    + Do not overtake
    + Do not drive onto it in a queue
    - Stop only for those who are already on it
    = Approach at a moderate speed whenever someone may want to cross.
question-de-cyclist_gap =
    How much room must you leave, at the least, when you overtake a cyclist?
    + 1.5 m in built-up areas
    + 2 m outside them
    - 1 m, if the cyclist has seen you
    = If the road is too narrow for that, you may not overtake.
question-de-cycle_path =
    You turn { $kerbside } across a cycle path. What must you do?
    + Let cyclists who are going straight on pass
    + Look over your shoulder just before you turn
    - Go first, if you signalled early and are ahead of them
    = Cyclists come up in your blind spot, and on some paths from both directions.
question-de-living_street =
    What holds in a traffic-calmed area, marked by the blue sign with playing children?
    + You drive at walking pace
    + People may use the whole street
    - You may park wherever there is room
    = Parking is allowed only in marked spaces. When you leave the area you give way to everyone.
question-de-children =
    Children are playing on the pavement beside this sign. What must you expect?
    + That one runs into the road without looking
    + That they misjudge your speed
    - That they stay put once they have seen you
    = The law asks you to slow down and be ready to brake, so that any danger to children is ruled out.
question-de-parking_is =
    When does stopping become parking?
    + When you stop for more than three minutes
    + When you leave your vehicle
    - As soon as you switch the engine off
    = At this sign you may also stop to load, or to let people in and out.
question-de-no_parking_where =
    Where is parking forbidden?
    + In front of a lowered kerb
    + On a priority road outside built-up areas
    - On the left of a one-way street
    = In a one-way street you may park on either side.
question-de-bus_stop_parking =
    How far before and after this sign is parking forbidden?
    + 15 m
    - 5 m
    - 30 m
    = Buses need the length to pull in parallel to the kerb.
question-de-disc =
    You arrive at 10:10 where a parking disc is required. What do you set it to?
    + 10:30
    - 10:00
    - 10:10
    = Set it to the next half-hour mark after you stop.
question-de-no_stopping_where =
    Where may you not even stop briefly?
    + On a sharp bend
    + Within 5 m before a zebra crossing
    + On a level crossing
    - In front of a driveway
    = Before a driveway only parking is forbidden.
question-de-alcohol =
    For whom is any alcohol at the wheel forbidden?
    + Drivers who are on probation
    + Drivers under 21
    - Only those who carry passengers
    = Everyone else commits an offence from 0.5 per mille, and from 0.3 if their driving shows it.
question-de-phone =
    When may you pick up your phone in the driver's seat?
    + When you have stopped and fully switched the engine off
    - When start-stop has cut the engine at a red light
    - When you are creeping along in a queue
    = An engine that stops by itself does not count as switched off.
question-de-friends =
    Late at night your friends urge you to drive faster. What do you do?
    + Keep to your own speed
    + Stop, if they go on distracting you
    - Go faster where you know the road
    = Night, passengers and showing off are behind many of the worst crashes of young drivers. You alone are responsible.
question-de-note =
    You dent a parked car, and nobody is about. What must you do?
    + Wait for a reasonable time
    + Then tell the police without delay
    - Leave a note and drive off at once
    = A note is not enough. Leaving without waiting is a crime.
question-de-triangle =
    You break down on a fast country road. How do you warn others?
    + With the hazard lights, at once
    + With the triangle, about 100 m back
    - With the triangle, right behind the car
    = Put it further back on a motorway, and always before a bend or a crest.
question-de-blue_light =
    A vehicle approaches with blue lights and its siren on. What must you do?
    + Clear the way at once
    - Stop dead wherever you are
    - Make way only if it is the police
    = Find out where it is going, signal, and move aside without endangering anyone. Blue light alone only warns.
question-de-avenue =
    What are the dangers of a country road lined with trees?
    + Light and shade make others hard to see
    + Wet leaves make it slippery
    + Leaving the road means hitting a trunk
    - The trees make side winds stronger
    = Slow down, and switch your headlights on even by day.
question-de-tractor =
    You come up behind a tractor at harvest time. What must you expect?
    + That it turns into a field without much warning
    + Mud on the road
    - That it keeps well within its own lane
    = Its signals may be hidden or dirty, and what it tows may swing out.
question-de-yellow_lines =
    At roadworks there are both yellow and white lane markings. Which count?
    + The yellow ones
    - The white ones
    - Whichever give you more room
    = Yellow markings are temporary, and cancel the white ones.
question-de-warning_distance =
    Outside built-up areas, how far before the danger does a warning sign usually stand?
    + 150 to 250 m
    - 30 to 50 m
    - 400 to 600 m
    = In towns it stands shortly before the danger. A plate gives any very different distance.
question-de-horn =
    When may you sound the horn?
    + When you or others are in danger
    + To announce overtaking outside built-up areas
    - To hurry someone along at a green light
    = It is a warning signal and nothing else.
question-de-papers =
    Which papers must you have with you when you drive?
    + Your driving licence
    + Part I of the registration certificate
    - Part II of the registration certificate
    = Part II is the vehicle's title document, and is safer at home.
