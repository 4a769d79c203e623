question-de-avenue =
    What are the dangers of a country road lined with trees?
    + Flickering light and shade hide other road users
    + Leaving the road means hitting a trunk
    - The trees make side winds much stronger
    = There is no run-off beside the road. Slow down, and switch your headlights on even by day.
question-de-tractor =
    You come up behind a tractor at harvest time. What must you expect?
    + It turns into a field with little warning
    + Its indicators are hidden or dirty
    - Its driver hears you coming and so keeps to the right
    = Field entrances are hard to spot, and in the noisy cab the driver often does not notice you.
question-de-verge_drop =
    On a country road your right wheels drop onto the soft verge. How do you react?
    + Come off the accelerator and steer back once your speed is low
    - Steer firmly back onto the tarmac at once
    - Brake sharply while steering to the left
    = When the turned wheel bites on the edge of the tarmac, the car shoots into the oncoming lane.
question-de-dip_hidden =
    A straight country road runs through a dip, and you can see it empty beyond. What do you consider before overtaking?
    + The dip can hide a whole car
    - You would see any car's roof
    - A broken line guarantees the view
    = You must be able to see the whole stretch that you need. A broken line does not tell you that it is clear.
question-de-crest =
    You approach the brow of a hill outside town. What do you do?
    + Keep well to the right
    + Suit your speed to the shorter view
    - Move to the centre
    = Beyond the brow there may be an obstacle, or someone coming too far over on your side.
question-de-bend_braking =
    There is a tight bend ahead. How do you take it?
    + Brake beforehand and accelerate towards the exit
    - Brake at the apex, where you can see round it
    - Press the clutch and roll through
    = Grip that a tyre spends on braking is not there for cornering.
question-de-left_bend_bike =
    In a right-hand bend a motorcycle comes towards you, leaning over. What must you bear in mind?
    + The rider's body may reach into your lane
    + It has only limited braking while it leans
    - It needs only the width of its track
    = For the rider it is a left-hand bend, so the machine leans towards you. Keep to the right.
question-de-bend_tightens =
    What tells you that a bend is tighter than you thought?
    + Red and white chevron boards on its outside
    + Marker posts that stand closer together
    - An edge strip that grows wider
    = Such clues show the road's course before you see it. Brake while you are still going straight.
question-de-game_unavoidable =
    A deer leaps out so close that you can no longer stop. What do you do?
    + Brake fully and hold your line
    - Brake and swerve into the other lane
    - Brake only gently
    = A straight hit at reduced speed is less dangerous than a tree or an oncoming car.
question-de-game_in_beam =
    At night deer stand at the roadside in your main beam. What helps besides braking?
    + Dipping the headlights
    + Sounding the horn
    - Flashing the main beam
    = Dazzled animals freeze or run into the light. Noise is more likely to drive them off.
question-de-maize =
    Outside town, tall maize hides the mouth of a field track. How do you approach it?
    + Ready to brake, although you need not give way
    - At the same speed
    - You stop and give way
    = Those on the track must give way, but cannot see you until a front wheel or an implement is already in the road.
question-de-mud =
    There is clay on the road by a site entrance, and it starts to drizzle. What do you expect?
    + A much longer braking distance
    + Less grip for a short way beyond it too
    - More grip than on the dry clay
    = Damp clay is as slippery as soap, and clogs the tread.
question-de-chippings =
    The road has been freshly dressed with loose chippings. How do you drive?
    + Further back from the car ahead
    - Briskly, without braking
    - At the very edge of the road
    = Loose stones lengthen the braking distance, and the tyres ahead fling them up.
question-de-refuse_lorry =
    A refuse lorry stands in a residential street with its amber beacon flashing. How do you pass?
    + Very slowly and ready to brake
    + With as much room as you can give
    - Close alongside it
    = The crew often step out unseen, pushing bins ahead of them.
question-de-parcel_van =
    A parcel van has just double-parked with its hazard lights on. What do you expect?
    + The driver jumps out into the road
    + Someone you cannot see crosses in front of it
    - Oncoming traffic must wait for you
    = Couriers are in a hurry, and the tall body blocks your view. It is you who must wait, as the obstacle is on your side.
question-de-queue_gap =
    You are passing a standing queue on its left. Someone has left a gap at a side road. What does that mean for you?
    + A vehicle or pedestrian may come through the gap
    - Anyone using the gap will see you in time
    - The gap is meant for you to pull into
    = Those who are let through often forget the second lane. Drive so that you can stop short of the gap.
question-de-waved_across =
    You want to turn left across two oncoming lanes. A lorry stops and waves you through. What do you do?
    + Edge forward until you can see into the second lane
    + Watch the cycle path and pavement beyond too
    - Trust him and turn
    = The driver gives way only for himself. His lorry hides everyone who still has priority.
question-de-space_hunter =
    The car ahead has plates from another district and slows at every side street. What do you prepare for?
    + Sudden braking
    + A turn without a signal
    - Signals in good time
    = Someone looking for the way pays little heed to traffic behind. Hang back, and do not overtake while their intention is unclear.
question-de-pillar =
    The pillar beside the windscreen can hide a cyclist. What helps at junctions?
    + Leaning to look round it
    - Setting the door mirrors further out
    - Rolling on slowly at a steady pace
    = With a steady approach someone can stay exactly behind the pillar for seconds. No mirror shows that area.
question-de-lorry_blind =
    Where does a lorry driver see your car badly or not at all?
    + To the right of the cab
    + Close behind the trailer
    - Well back in the next lane on the left
    = If you cannot see the driver in his mirrors, he cannot see you in them. Stay alongside no longer than you must.
question-de-tail_swing =
    A long bus beside you makes a tight left turn. You are on its right. What can happen?
    + Its tail swings into your lane
    - Its rear wheels run wide
    - It can come no closer to you
    = The overhang behind the rear axle swings to the outside of the turn, while the rear wheels themselves cut in.
question-de-oncoming_overtaker =
    On a country road someone overtaking comes at you in your lane. It will be close. What do you do?
    + Brake at once
    + Move as far right as you can
    - Swerve into the left lane
    = Braking gives the other driver time to pull in. On the left you would meet the overtaken vehicle, or the overtaker moving back.
question-de-column_oncoming =
    A tractor comes towards you with several cars queued behind it. What do you expect?
    + One of the cars suddenly pulls out
    - The drivers see you before you see them
    - At most the leading car will overtake
    = The tractor blocks the view of the impatient drivers. Keep well right and be ready to brake.
question-de-stale_green =
    The light far ahead has been green for a long time. How do you approach?
    + Keep going within the limit, but ready to brake
    + See in the mirror how closely you are followed
    - Brake to walking pace as a precaution
    = Expect amber. Braking for no reason on green, though, surprises those behind.
question-de-leader_amber =
    The light turns amber. The driver ahead could just make it across. What do you assume?
    + They may brake hard
    - They must go on now
    - If they go through, you may follow
    = Everyone decides differently at amber. Your gap must be enough for a sudden stop.
question-de-car_park_aisle =
    You are looking for a space in a full supermarket car park. What do you watch for above all?
    + Reversing lights coming on
    + Children between the cars
    - Keeping your priority
    = Drivers backing out can hardly see, and children are lower than the cars. In the aisles, making contact counts and width does not.
question-de-tram_tracks =
    In the rain you are driving along tram rails. What is right?
    + Drive slightly offset, beside the rails
    - Keep the wheels exactly on the rails
    - Steer onto the rails to brake
    = Wet steel gives far less grip than tarmac.
question-de-tram_braking =
    Why is a tram that shares the road more dangerous than a bus?
    + It cannot swerve
    + It takes longer to stop
    - It has priority at every junction
    = Steel wheels have little grip. At junctions the ordinary priority rules apply in principle to trams too.
question-de-one_light =
    At night a single headlight comes towards you on a narrow road. What do you assume?
    + It may be a car with one lamp out
    - It can only be a two-wheeler
    - It is still a long way off
    = If its left headlight has failed, the car reaches much further towards the centre than its light. Keep right.
question-de-disco =
    At night you pass a fair that is just closing. What do you expect?
    + People who have been drinking step out without looking
    + Cars stop suddenly to pick people up
    - Groups are more alert than people on their own
    = In a group everyone relies on the others. Drive well below the limit.
question-de-loose_dog =
    A dog is loose on the right-hand pavement. Its owner calls it from across the road. What do you do?
    + Lose speed and cover the brake
    - Swing well to the left and hold your speed
    - Stop and beckon the dog across
    = The dog will take the shortest way to its owner. Do not wave it over, as oncoming traffic may not stop.
question-de-cattle =
    A herd of cattle is being driven along the road towards you. What do you do?
    + Stop on the right and wait
    - Drive slowly through the middle of them
    - Give a short hoot and wait for them to part
    = Startled animals bolt unpredictably. Follow the drovers' signals, and watch for muck afterwards.
question-de-ruts =
    The road has deep ruts. What can happen?
    + In rain the tyres aquaplane in them
    + The car lurches when you change lane
    - You stop sooner in them
    = Water collects in the ruts, and their edges steer the car. Keep both hands on the wheel.
question-de-bumpy =
    What do you risk by driving too fast beyond this sign?
    + The wheels briefly lose contact with the road
    + The load shifts
    - The brakes overheat
    = A bouncing wheel can neither steer nor brake. Slow down before the uneven stretch.
question-de-defensive =
    What is part of defensive driving?
    + Allowing for other people's mistakes
    - Stopping at every junction to be safe
    - Driving well below the limit as a rule
    = Defensive means looking ahead and being ready to yield, not hesitating. Unexpected stops create dangers of their own.
question-de-brake_ready =
    What does it mean to drive ready to brake?
    + Your foot is over the brake pedal
    - The brakes are dragging lightly the whole time
    - The clutch is down and your hand is on the parking brake
    = You save the time that it takes to move your foot, and with it several metres.
question-de-timber_lorry =
    A lorry carrying long timber turns off ahead of you in a narrow village street. What do you do?
    + Stay well back until the end of the load has gone
    - Pass slowly on the outside of its turn
    - Judge your distance by its wheels
    = The trunks reach far beyond the rear axle and sweep across the next lane.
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
    - 12 m
    = It is 9 m of reaction and 9 m of braking.
question-de-emergency_distance =
    By the rule of thumb, how long is the braking distance alone in an emergency stop from 80 km/h?
    + 32 m
    - 56 m
    - 64 m
    = Eight times eight gives 64 m for normal braking. An emergency stop takes half of that.
question-de-narrow =
    A road is so narrow that oncoming traffic could be endangered. Within what distance must you be able to stop?
    + Half of the distance that you can see
    - The whole of the distance that you can see
    - Half your speed, in metres
    = The oncoming driver needs the other half.
question-de-choose_speed =
    What must you suit your speed to?
    + Your own ability
    + Your vehicle and its load
    - Your schedule
    = You must be in control at all times. The road, the traffic, the view and the weather count too.
question-de-town_sign =
    You approach the yellow sign with a town's name. What is true of the built-up limit?
    + It applies from the sign
    - It applies from the first houses
    - You may coast down to it after the sign
    = The built-up area begins at the sign, even with no house in sight. Ease off early.
question-de-thirty_fifty =
    From 30 km/h an emergency stop would just halt you short of a child. How fast would you be going at that spot had you been doing 50 km/h?
    + About 50 km/h still
    - About 20 km/h still
    - About 35 km/h still
    = From 30 km/h you stop in about 13.5 m. At 50 km/h the reaction distance alone is 15 m, so you would not yet have braked.
question-de-two_seconds =
    How do you check your gap on a dry road outside town?
    + Count two seconds at a fixed point
    + Compare it with the marker posts
    - Read the number plate ahead
    = Two seconds is about half your speed in metres. At 100 km/h that is the 50 m from one marker post to the next.
question-de-gap_purpose =
    What must your gap to the vehicle ahead normally allow for?
    + A sudden emergency stop
    - Normal braking only
    - Your braking distance alone
    = Anyone may brake hard for a compelling reason, and from behind you often cannot see it.
question-de-gap_town =
    In dense town traffic at 50 km/h on a dry road, what gap counts as the minimum?
    + About 15 m
    + The distance covered in one second
    - One car length
    = You need a second just to react. That is about three car lengths.
question-de-gap_more =
    Behind whom do you leave a bigger gap than usual?
    + A van that blocks your view
    + A motorcycle on wet cobbles
    - A low car on a dry road
    = With no view ahead you react later. A fallen rider can end up right in your path.
question-de-cut_in_gap =
    Someone overtakes and pulls into your safety gap close ahead. What do you do?
    + Ease off until the gap is right again
    - Hold your speed and wait
    - Brake sharply with hazard lights on
    = The gap in front is your responsibility. Restore it without surprising the driver behind.
question-de-too_slow =
    When may you drive so slowly that traffic builds up behind you?
    + When a delicate load calls for it
    + On ice
    - When you want to save fuel
    = You may hold up the flow of traffic only with good reason.
question-de-brake_reason =
    A car is close behind you. What may you brake hard for?
    + A child running out
    - A sparrow in the road
    - A turning that you would otherwise miss
    = Hard braking needs a compelling reason. A small animal or a detour does not outweigh the risk of being hit from behind.
question-de-centrifugal =
    What increases the outward force in a bend?
    + More speed
    + A tighter radius
    - A wet surface
    = Twice the speed gives four times the force. A wet road does not change it, but reduces the grip that resists it.
question-de-understeer =
    You are too fast in a bend, and the front of the car runs wide. What helps?
    + Coming off the accelerator
    - Steering more and holding your speed
    - Pulling the parking brake
    = The front tyres are overloaded. They grip again only at a lower speed, and more steering makes it worse.
question-de-time_saved =
    For 10 km you drive at 120 instead of 100 km/h. How much time do you gain?
    + 1 minute
    - 2 minutes
    - 4 minutes
    = It takes five minutes instead of six. In return the braking distance grows by 44 per cent.
question-de-speed_feel =
    When is it easy to underestimate your speed?
    + In a quiet, smooth-riding car
    + On a wide road with nothing beside it
    - In a narrow cobbled lane
    = Your sense of speed comes from noise, vibration and things close by. Rely on the speedometer.
question-de-tunnel_vision =
    How does high speed change what you perceive?
    + You notice less at the roadside
    - You take in the foreground more exactly
    - You react more quickly
    = Your gaze moves into the distance, and things at the side flash past. Reaction distance grows with speed.
question-de-impact_energy =
    A car hits an obstacle at 60 instead of 30 km/h. How great is the energy of the impact?
    + Four times as great
    - Twice as great
    - Three times as great
    = Kinetic energy grows with the square of the speed.
question-de-braking_longer =
    What lengthens the braking distance itself, and not the reaction distance?
    + A downhill slope
    + An unbraked trailer
    - A phone call
    = A slope and a trailer both push. Distraction instead delays the start of braking.
question-de-limit_after_junction =
    Outside town you have passed this sign and are going straight on. What ends the limit?
    + A sign that cancels it
    + A sign with a different limit
    - The next junction
    = A limit for a stretch of road carries on past junctions.
question-de-limit_with_warning =
    A speed limit shares its post with the warning sign for a bend. How far does it apply?
    + Until the bend is clearly behind you
    - Until a sign cancels it, in every case
    - Up to the start of the bend
    = Where there is no doubt about where the danger ends, the limit ends there too.
question-de-limit_wet =
    A plate under a speed limit says "bei Nässe" (when wet). When does it apply?
    + With a film of water on the road
    - As soon as the first drops fall
    - Only while it is raining and you need the wipers
    = It depends on the road and not on the sky. The road can still be wet after the rain.
question-de-zone_thirty =
    You turn off inside a 30 zone. What holds in the new street?
    + Still 30 km/h at most, even with no sign
    + Usually right before left at junctions
    - Pedestrians may use the whole carriageway
    = The zone covers all its streets up to the sign for its end. It is not a living street.
question-de-min_speed =
    A round blue sign sets a minimum of 60 km/h. What holds?
    + On snow you go slower all the same
    + Vehicles that cannot go so fast may not use the lane
    - It is a recommendation for a clear road
    = The sign is an order, but the road, the traffic, the view and the weather come before it.
question-de-trailer_signed_limit =
    You are towing a trailer that has no approval for 100 km/h. A motorway sign shows 120 km/h. How fast may you go?
    + 80 km/h
    - 100 km/h
    - 120 km/h
    = Outside built-up areas, a sign with a higher limit does not lift the limit for your kind of vehicle.
question-de-long_combination_gap =
    Your car and trailer are over 7 m long. What gap do you keep outside town, with one lane each way and overtaking allowed?
    + Enough for someone overtaking to pull in
    - Little enough for both vehicles to be passed in one go
    - The same as without a trailer
    = That lets faster drivers pass one vehicle at a time.
question-de-let_queue_pass =
    On a winding country road a queue cannot get past your slow car and trailer. What must you do?
    + Slow down or wait at a suitable place
    - Signal right to invite them past
    - Merely keep well right
    = Slow vehicles must let a queue get past, using a suitable shoulder if need be. An indicator used as a hint is easily misread.
question-de-walking_pace =
    Where must you drive at walking pace?
    + In a pedestrian zone that you are allowed to enter
    - At every zebra crossing, even with nobody near
    - In a cycle street
    = Even where a plate lets you in, pedestrians come first in their zone. In cycle streets the limit is 30 km/h.
question-de-speed_fuel =
    On the motorway you drive at 160 instead of 120 km/h. What follows?
    + Air resistance rises by more than half
    + The car is louder for people who live nearby
    - Fuel used per kilometre stays about the same in top gear
    = Drag grows with the square of speed, and fuel use with it. Tyre and wind noise rise too.
question-de-coast_to_red =
    Far ahead the light turns red. How do you save fuel in a modern petrol car?
    + Roll in gear with your foot off the accelerator
    - Switch the ignition off while you roll
    - Hold your speed and brake late
    = On the overrun the fuel is cut off. With the ignition off, however, you lose power steering and brake assistance.
question-de-blind_second =
    At 100 km/h you look at the display for two seconds. How far do you drive blind?
    + About 55 m
    - About 20 m
    - About 35 m
    = At 100 km/h you cover almost 28 m a second. Only then does your reaction begin.
question-de-narrow_parked =
    A narrow residential street, parked up on both sides, has a limit of 50 km/h. What holds for your speed?
    + Even 30 km/h may be too fast
    + The less room there is at the sides, the lower it must be
    - Up to 50 km/h you cannot be blamed for a crash
    = The limit is only for the best conditions. Here you have neither the view nor room to swerve.
question-de-emergency_stop_manual =
    How do you make an emergency stop in a car with a manual gearbox?
    + Stamp on the brake and the clutch together
    - Change down first and then brake
    - Start gently and build up the pressure slowly
    = You are fastest at the start, so that is where hesitation costs the most metres.
question-de-green_arrow =
    This metal plate hangs to the right of a red light. You want to turn right. What holds?
    + You must stop at the line first
    + You may not hinder anyone who has green
    - You must turn without waiting for green
    = The plate allows a right turn on red after a full stop. It does not oblige you to make one.
question-de-dead_lights =
    The lights at a crossroads are switched off. What decides who goes first?
    + The priority signs, if there are any
    + Right before left, if signs are lacking
    - The width of the roads
    = Police come before lights, lights before signs, and signs before the general rule.
question-de-kerb =
    Who does not get priority by coming from the right?
    + A driver who crosses a lowered kerb
    + A driver who leaves a field track
    - A driver who leaves a dead end
    = Right before left holds between streets, dead ends included. It does not hold for driveways, tracks or living streets.
question-de-bending =
    This plate hangs under the priority road sign. You follow the thick line. What must you do?
    + Signal left
    + Watch for pedestrians and wait if need be
    - Give way to traffic from the right
    = You keep your priority, but you are changing direction and must show it.
question-de-bending_straight =
    Your priority road bends as shown. You leave it by going straight on. What holds?
    + You do not signal
    - You signal right
    - You give way to the minor road on the right
    = You are not changing direction. You keep your priority over the minor roads.
question-de-bending_right_leave =
    Your priority road bends as shown. You want to go straight on. Whom must you let go first?
    + A car coming from the right on the priority road
    - A car from the left that wants to cross straight over
    - A car coming towards you out of the minor road
    = The two arms of the priority road rank equally. Between them, right goes before left.
question-de-stop_where =
    Where do you stop at this sign?
    + At the stop line
    + Where you can see the road, if there is no line
    - Level with the sign, if there is no line
    = The wheels must come to rest. If you cannot see from the line, stop again if need be where you can.
question-de-stop_second =
    You have waited behind a car that now moves off at this sign. The road is clear. What do you do?
    + Move up and stop at the line yourself
    - Follow without stopping again
    - Creep over the line
    = Each vehicle must stop for itself. Waiting in the queue does not count.
question-de-three_you_first =
    No signs: you and B opposite are going straight on, and so is A from the left. What is right?
    + You go first
    + B must give way to A
    - A must give way to B
    = Nobody is on your right. You are on A's right, and A is on B's right.
question-de-three_middle =
    No signs: A comes from the right and B from the left. Everyone is going straight on. What is right?
    + You go after A and before B
    - You wait until A and B have gone
    - Nobody has priority
    = A has nobody on the right. B must wait, because you come from B's right.
question-de-three_left_last =
    No signs: you want to turn left. A comes from the right and B from ahead, both going straight on. What is right?
    + B goes before A
    + You go last
    - You go straight after B
    = B is on A's right. You must let A through as traffic from the right, and B as oncoming traffic.
question-de-three_major_left =
    You want to turn left off the priority road. A is oncoming, and B is in the minor road on the right. Both are going straight on. What is right?
    + You let A through
    + You go before B
    - You wait for B
    = You keep your priority over the minor road when you turn. Oncoming traffic goes before you, though.
question-de-three_minor_left =
    You want to turn left out of the minor road. A comes from the left on the priority road, and B opposite is going straight on. What is the order?
    + A, B, you
    - A, you, B
    - B, A, you
    = The priority road goes first. Among those who wait, the driver turning left lets oncoming traffic through.
question-de-three_stop_opposite =
    You are at a stop sign, going straight on. A opposite has a give way sign and is turning left. B is on the priority road. What is right?
    + After B, you go before A
    - After B, A goes before you
    - Of you and A, whoever came first goes
    = Both signs put you on the same footing. Between you, the driver turning left lets oncoming traffic through.
question-de-three_tee =
    No signs: you are going straight on along the through road. A comes from the right to turn left, and B is oncoming. What is right?
    + A must wait for B
    + You must wait for A
    - The through road has priority
    = Right before left holds at T-junctions too. B is on A's right, and A is on yours.
question-de-three_major_turner =
    You want to cross the priority road. A comes from the left and wants to turn left. B comes from the right, going straight on. What is right?
    + A waits for B
    + You wait for both
    - You go before A
    = A must let oncoming traffic through, but keeps priority over you.
question-de-four_way =
    At a crossroads with no signs there is a car on every arm, each going straight on. What happens next?
    + One driver gives up priority with a hand signal
    - Whoever stopped first goes
    - Whoever is on the wider road edges carefully forward
    = Everyone has someone on their right. Once one clearly yields, the rest follows from right before left.
question-de-left_and_walker =
    You are turning left. A is oncoming and turns right into the same street, which someone is crossing on foot. What is right?
    + The pedestrian goes before both cars
    + A turns before you
    - The pedestrian must wait
    = Turning drivers must wait for people crossing. Whoever turns left also lets oncoming right-turners through.
question-de-officer_chest =
    A police officer is directing the junction. He has lowered his arms again and is facing you. What holds?
    + You stop before the junction
    + Cross traffic may go
    - The signs apply until his next arm signal
    = His chest or back means stop. That holds without outstretched arms, as long as he keeps the position.
question-de-officer_side =
    A police officer stands in the junction with arms outstretched, and you see him side-on. What holds?
    + You may carry straight on
    - You must stop
    - You may turn left ahead of oncoming traffic
    = Traffic along the line of his arms may go, as on green. The rules for turning still apply.
question-de-officer_arm_up =
    A police officer in the junction raises one arm straight up. What is she ordering?
    + Wait before the junction
    + Clear the junction if you are already in it
    - Stop at once, even in the middle of the junction
    = The raised arm is like an amber light, and applies to every direction.
question-de-lights_over_stop =
    A stop sign hangs on the same pole as this light. You are going straight on, and the junction is clear. What do you do?
    + Carry on without stopping
    - Stop briefly at the line
    - Creep up to where you can see
    = Lights come before priority signs. The sign applies only when the lights are out of use.
question-de-flashing_amber =
    At a crossroads your light keeps flashing amber. What does it mean?
    + The signs decide who has priority
    - You have priority
    - Red is about to show
    = Flashing amber only warns. It usually flashes in the road that must give way.
question-de-green_left =
    You want to turn left on this light, which has no arrow. Whom do you let through?
    + Oncoming cyclists on the cycle path
    + People crossing the new street on green
    - Cross traffic from the right
    = A plain green also releases oncoming traffic, usually with pedestrians and cyclists. Cross traffic has red.
question-de-clearing_arrow =
    You are waiting in the junction to turn left. A green arrow lights up beyond it on the left. What does it mean?
    + Oncoming traffic has red
    + You can clear the junction
    - Cross traffic is moving off
    = This arrow shows that oncoming traffic has been stopped. You still need to look for stragglers.
question-de-stragglers =
    Your light turns green. A driver from the cross road is still stuck in the junction, turning left. What do you do?
    + Let them clear it first
    - Move off and sound the horn
    - Steer slowly round in front of them
    = Green does not relieve you of care. Those caught in the junction must be able to leave it.
question-de-lit_arrow_right =
    Beside the red light a separate lamp shows a green arrow to the right. What holds?
    + You may turn right without stopping
    - You must stop before you turn
    - You may also go straight on if it is clear
    = The lit arrow is a green light for its direction. It is only the metal plate that requires a stop.
question-de-tram_from_left =
    At a crossroads with no signs or lights, a tram running in the street approaches from the left. What holds?
    + You have priority
    + You go only once it is clearly stopping
    - A tram always has priority
    = Right before left binds trams too. They take so long to stop that you should never force the point.
question-de-tram_behind_left =
    You want to turn left. There are rails in the middle of the street, and a tram is coming up behind. What do you do?
    + Wait to the right of the rails and let it through
    - Move onto the rails early
    - Signal and turn ahead of it
    = Turning drivers must let trams through even in the same direction, and may not hinder them by waiting on the rails.
question-de-tram_turning =
    You are going straight on along the priority road. An oncoming tram wants to turn across your lane. There are no signals. What holds?
    + The tram must let you through
    - You must wait
    - Whoever reaches the crossing point first goes
    = A turning tram must let oncoming traffic through like anyone else. Be ready to brake all the same.
question-de-cyclist_from_right =
    With no priority signs, you pass a one-way street that leads off to the right and is open to contraflow cycling. A cyclist comes out. What holds?
    + You must give way
    - The cyclist waits
    - The cyclist has priority after dismounting
    = Right before left holds for every vehicle, here too. So look even into streets from which no car may come.
question-de-two_way_cycle_path =
    Above this sign is a plate with a bicycle and two arrows. You want to turn right. What do you bear in mind?
    + Cyclists come from the right too
    + You give way before the cycle path
    - Only cyclists from the left have priority
    = Drivers turning right tend to look only left, but the cycle path is part of the major road in both directions.
question-de-ring_unsigned =
    You approach a circular junction with a central island. There is no sign at the entry. What holds?
    + Right before left, so you go first
    - Those already in the circle always have priority
    - You must stop before entering
    = The circle has priority only where signs say so. Once in it, you must give way at each entry yourself.
question-de-ring_exit_walker =
    You are leaving the roundabout. Someone is about to cross your exit, where there is no zebra crossing. What do you do?
    + Signal right
    + Let the pedestrian cross
    - Leave ahead of them
    = Leaving is a turn. Waiting because of traffic does not come under the ban on stopping in the roundabout.
question-de-leave_living_street =
    You are leaving a living street. Whom must you let go first?
    + Vehicles from the left
    + People on the pavement
    - Only vehicles from the right
    = It is like leaving a driveway: you must rule out any danger to others.
question-de-blind_junction =
    At this sign parked vans block your view entirely. How do you pull out?
    + Inch by inch, ready to brake
    - In one move up to where you can see
    - Stop, listen, and go if you hear nothing
    = Edging out lets others see your bonnet early enough to react. You will hardly hear cyclists or electric cars.
question-de-show_yield =
    You approach this sign as a car comes along the priority road. What does giving way require?
    + Slowing down early and visibly
    + Going only if it will not have to brake much
    - Coming to a full stop in every case
    = Rushing up and braking late already forces the other driver to react.
question-de-waiver =
    A car on the right has priority but stays put. When may you go first?
    + Once its driver clearly signals it
    - When it has stood for three seconds
    - As soon as you have stopped and given a signal yourself
    = Hesitating is not yielding. The driver may be waiting for someone else and about to go.
question-de-right_turn_overtaker =
    You are turning right onto a country road. It is clear on the left. Why do you still look right?
    + Someone overtaking may be coming on your side
    + People may be walking towards you along the edge
    - The far lane must be quite empty too
    = Priority covers the whole width of the road. Outside town people walk on their left, facing you.
question-de-rail_red_flash =
    At a level crossing the red light flashes while the barriers are still up. What do you do?
    + Wait before the St Andrew's cross
    - Cross briskly while you can
    - Move up to the barrier
    = The light alone means stop. The train cannot brake in time.
question-de-rail_second_train =
    The train has gone and the half barrier is rising. The red light is still on. What is right?
    + Another train may be coming
    + You go only when the light goes out
    - The barrier alone decides
    = Red applies whatever the barrier does. It can come straight down again.
question-de-rail_unguarded =
    A level crossing has only a St Andrew's cross, with no lights or barriers. What do you do?
    + Approach at moderate speed and search both ways
    + Listen for a whistle
    - Wait only for trains from the right
    = Trains always have priority here. Turn the radio down, as you often hear the train first.
question-de-rail_side_road =
    The barrier is down, and a street joins from the right just before it. Where do you wait if the queue reaches that far?
    + Short of the side street
    - Close behind the car ahead
    - To the left of the queue
    = When traffic is held up, junctions must be kept clear even if you have priority.
question-de-narrows_priority =
    A blue sign gives you priority at a narrowing, but an oncoming lorry is already in it. What do you do?
    + Wait for it
    - Drive in anyway
    - Pass it slowly along the pavement
    = Even with priority you must give way when the situation calls for it.
question-de-bus_lane_turn =
    This special lane runs on your right. You want to turn right across it. Whom do you let through?
    + A bus coming up it from behind
    + A taxi that is allowed to use it
    - Only emergency vehicles
    = Those entitled to use the lane go before turning traffic, even in the same direction.
question-de-yellow_lines =
    At roadworks there are both yellow and white lane markings. What holds?
    + The yellow ones cancel the white ones
    - The yellow ones count only during working hours
    - The yellow ones are for site vehicles
    = Yellow markings are temporary, but apply round the clock and to everyone.
question-de-warning_distance =
    Outside built-up areas, how far before the danger does a warning sign like this usually stand?
    + 150 to 250 m
    - 30 to 50 m
    - 80 to 120 m
    = In towns it stands shortly before the danger. A plate may give a much shorter distance.
question-de-plate_length =
    A plate under a warning sign shows "3 km" between two upright arrows. What does it mean?
    + The danger lasts for 3 km
    - The danger begins in 3 km
    - A diversion follows after 3 km
    = With arrows the plate gives the length, and without them the distance.
question-de-plate_which =
    From top to bottom a post carries a speed limit, a ban on overtaking and the plate "22–6 h". What applies at noon?
    + Only the speed limit
    - Only the ban on overtaking
    - Neither of them
    = A plate belongs to the sign directly above it.
question-de-workdays =
    A plate says that a ban on stopping applies "werktags" (on working days). On which days does it apply?
    + On an ordinary Saturday
    + On a Monday in the school holidays
    - On a midweek public holiday
    = Working days are all days but Sundays and public holidays.
question-de-access_only =
    The plate under this sign says "Anlieger frei" (except for access). When may you drive in?
    + To visit someone there
    + To use a shop in that street
    - To take the shortest way to your home in the next street
    = You must be going to premises on the closed street. Driving through is not access.
question-de-no_overtaking_whom =
    Whom may you overtake beyond this sign, given enough room and view?
    + A motorcycle without a sidecar
    + A cyclist
    - A slow tractor
    = The ban covers motor vehicles with more than one track and motorcycles with sidecars, however slow they are.
question-de-no_overtaking_start =
    You would like to overtake a lorry, and see this sign ahead. What holds?
    + You must have finished by the sign
    - It is enough to pull out before the sign
    - You must be level with it by the sign
    = The ban applies from where the sign stands. If there is not enough road, do not start.
question-de-end_of_bans =
    What ends at this sign?
    + A signed ban on overtaking
    - The general limit for country roads
    - A ban on stopping
    = It cancels only signed speed limits and bans on overtaking. The general rules still apply.
question-de-solid_line =
    A solid line divides you from oncoming traffic, and a cyclist is ahead. What holds?
    + You overtake only if there is enough clearance on your side of the line
    - You may put your left wheels briefly over the line
    - You may leave less clearance if you pass slowly
    = The line may not be crossed even in part, so you will usually have to stay behind.
question-de-one_sided_line =
    The centre of the road has a solid and a broken line. The broken one is on your side. What holds?
    + You may cross to overtake
    + You may cross back afterwards
    - Oncoming traffic may cross to overtake too
    = What counts is the line on the side of your own lane.
question-de-warning_line =
    The dashes of the centre line grow longer, and curved arrows point to the right. What does that announce?
    + A solid line
    - A right-hand bend with a speed limit
    - A compulsory turn
    = Finish any overtaking now, and do not start again.
question-de-hatched =
    A hatched area lies before a left-turn lane, and the straight-on lane is queuing. What may you do?
    + Move over only beyond the hatched area
    - Cross it at walking pace
    - Wait on it
    = Hatched areas may not be used for driving or stopping, even in a queue.
question-de-lane_arrows =
    You are in a marked lane with left-turn arrows, but meant to go straight on. It is too late to change. What do you do?
    + Turn left and go the long way round
    - Signal right and carefully go straight on
    - Change lane in the junction
    = Arrows between lane lines lay down your direction at the junction.
question-de-red_cross_lane =
    A red cross is lit above your lane. What holds?
    + You may not use the lane
    - You must wait beneath it
    - You may use it up to the obstacle
    = The signal closes the lane. Beyond it there may be workers, a crash or oncoming traffic.
question-de-amber_lane_arrow =
    An amber arrow flashes diagonally downwards above your lane. What is right?
    + You must change lane the way that it points
    + You must signal and watch the traffic beside you
    - It merely recommends the faster lane
    = The arrow is an order, and usually comes before a closure. It gives you no priority as you change.
question-de-matrix_limit =
    A gantry shows a lit figure inside a red ring. What holds?
    + It is as binding as a metal sign
    + It can differ from lane to lane
    - It applies only if you can see a reason for it
    = Variable signs are road signs like any other. They often warn of a queue that you cannot yet see.
question-de-vehicle_sign =
    A slow-moving works vehicle carries a speed limit lower than the one at the roadside. What holds?
    + The sign on the vehicle
    - The fixed sign
    - The one on the vehicle, once it has stopped
    = Signs on vehicles apply while they move, and come before fixed ones.
question-de-beacons =
    Before a level crossing stands a marker with two red stripes. Roughly how far is there to go?
    + 160 m
    - 200 m
    - 240 m
    = Each stripe stands for about 80 m. The markers before motorway exits count in steps of 100 m.
question-de-rail_no_overtaking =
    What holds from this sign until you are over the rails?
    + You may not overtake motor vehicles
    + You may approach only at moderate speed
    - You must stop before the rails even with no signal
    = The ban on overtaking needs no sign of its own. You must stop when a train nears or a signal tells you to.
question-de-width_mirrors =
    The left lane through roadworks is limited to a width of 2 m. Your papers say 1.85 m. What holds?
    + The width with the door mirrors counts
    + Your car may be too wide for it
    - The figure in the registration certificate decides
    = The papers give the width without mirrors. With them many cars are wider than 2 m.
question-de-mass_actual =
    A round sign with "2.5 t" in a red ring limits a bridge. What counts?
    + The actual weight with the load
    + With a trailer, each vehicle by itself
    - The permitted mass in the papers
    = The sign limits the actual mass of each vehicle.
question-de-height_bikes =
    You have bicycles on the roof. An underpass is limited to a height of 2.5 m. What decides?
    + The height to the top of the bicycles
    - The registered height of the car
    - Whether you can creep through without touching
    = The ban goes by actual height, load included. Measure before you set off.
question-de-priority_once =
    A triangular sign with a thick arrow and a thin crossbar gives you priority. How far does it apply?
    + Only at the next junction
    - To the end of the town
    - Until a sign expressly takes the priority away
    = Unlike the yellow priority road sign, it applies just once.
question-de-stop_ahead =
    The plate under this sign says "STOP 100 m". What do you do?
    + Carry on and prepare for a stop sign
    - Stop here and again after 100 m
    - Stop after 100 m if there is cross traffic
    = The pair announces a stop sign. There you must stop even if the road is clear.
question-de-blue_arrow_signal =
    You turn right at this sign. What holds?
    + You must signal
    - You have priority over cyclists as you turn
    - You may make a U-turn instead
    = The sign only lays down where you may go. All the duties of turning remain.
question-de-one_way_rules =
    What is allowed in this street?
    + Parking on the left
    + Overtaking a tram on the left
    - Reversing slowly to the last junction
    = You may not drive against the arrow even in reverse, except to back straight into a space.
question-de-cycle_street =
    A cycle street is open to motor vehicles. What holds there?
    + 30 km/h at most
    + Cyclists may always ride side by side
    - Cyclists have priority at every junction
    = You are a guest there and may not hinder cyclists. The priority rules are the usual ones.
question-de-advisory_cycle_lane =
    A broken line marks an advisory cycle lane along the right edge. What may you do?
    + Use it if need be to get past oncoming traffic
    - Stop on it briefly
    - Use it to pass a queue
    = You may enter it only when necessary and without endangering cyclists. Stopping on it is forbidden.
question-de-mandatory_cycle_lane =
    This sign stands by a lane with a solid line. What holds for your car?
    + You may cross it to reach a driveway
    - You move into it before turning right
    - You may share it if there is no cyclist in sight
    = The lane is for cyclists alone. You may cross it only for driveways and parking bays, without hindering them.
question-de-bus_lane_use =
    When may you use this lane in a car?
    + Outside any hours given on a plate
    + With E plates, if a plate under the sign allows it
    - For a short stop, if no bus is coming
    = Unless a plate makes an exception, it is for scheduled and school buses.
question-de-low_emission =
    At a low-emission zone the plate shows a green sticker. What holds for an ordinary petrol car?
    + The green sticker must be on the windscreen
    - It is enough that it meets the emission standard
    - It needs no sticker just to drive through
    = The exemption from the ban depends on the sticker, not on the engine alone.
question-de-green_place_sign =
    A small green sign at the roadside gives a place name in yellow. What follows from it?
    + The limit stays as it was
    + You must expect pedestrians and farm entrances
    - A built-up area begins here
    = This sign only informs. The rules for built-up areas begin at the yellow town sign.
question-de-lamp_ring =
    In town you park under a street lamp with a red and white band. What does the band mean?
    + The lamp is not lit all night
    + Overnight your car needs a light of its own
    - You may not park here at night
    = Once the lamp goes out, a car on the carriageway must be made visible another way, such as by its parking light.
question-de-marker_posts =
    At night you see marker posts with two round reflectors. Where do they stand?
    + On the left edge
    - On the right edge
    - Only before junctions
    = Those on the right carry an upright rectangle. That shows you where the road goes in the dark.
question-de-barrier_lamps =
    Red lamps are lit on a roadworks barrier. What does that mean?
    + The whole carriageway is closed
    - You may pass carefully after a short stop
    - Oncoming traffic has priority at the narrowing
    = Where only part of the road is closed, the lamps are amber.
question-de-shark_teeth =
    A row of white triangles pointing at you is marked across your lane. What does it mean?
    + It stresses giving way
    - It requires a stop in every case
    - It warns of a road hump
    = These shark's teeth underline right before left, or the priority of a cycle highway.
question-de-amber_beacon =
    What can an amber beacon on a vehicle warn of?
    + An unusually wide load
    + Roadworks or the scene of a crash
    - A run with right of way
    = An amber beacon warns, also of very slow vehicles. It confers no priority.
question-de-zip =
    Your lane ends ahead, and the traffic is dense. What is right?
    + Drive on to where it narrows
    + Merge in turn at the narrowing
    - Stop early and wait for a gap
    = The zip rule uses both lanes to their end. You still need to signal and look over your shoulder.
question-de-zip_through =
    The lane beside you ends. A car in it has passed the queue and driven right to the front. What do you do at the narrowing?
    + Let it in behind the car ahead of you
    - Close up tightly
    - Stop and let in everyone waiting there
    = The driver has done as the rule intends. Each driver in the through lane lets one vehicle in.
question-de-obstacle =
    A parked van blocks your side of a narrow street, and a car is coming. What do you do?
    + Let the oncoming car through first
    + Check behind and signal before you pull out
    - Wait close up behind the van
    = Whoever has the obstacle on their side waits. By hanging back you keep your view and room to pull out.
question-de-both_left =
    You and car A both want to turn left. What is right?
    + You normally turn in front of each other
    + A may hide traffic that is going straight on
    - You normally pass each other before turning
    = You go round each other only where the traffic or the junction's shape calls for it.
question-de-overtake_when =
    What does overtaking require?
    + Oncoming traffic cannot be hindered at any point
    + You are much faster than the other vehicle
    - You exceed the speed limit for a few seconds at most
    = The limit holds while you overtake. If you cannot pass briskly within it, stay behind.
question-de-tram =
    When may you overtake a tram on the left?
    + When the rails lie too far to the right
    - When a slow car is on its right
    - When it is at a stop and people are getting off on the right
    = Trams are overtaken on the right. The other exception is on one-way carriageways.
question-de-overtake_view =
    You want to overtake a lorry at 100 km/h and will need some 300 m. How much road must be clear and in view, at the least?
    + About 600 m
    - About 300 m
    - About 400 m
    = An oncoming vehicle covers about the same distance in the same time.
question-de-overtake_abort =
    You have just pulled out to overtake and are still behind the lorry when oncoming traffic appears. What do you do?
    + Brake and tuck back in behind it
    - Change down and accelerate hard
    - Flash your lights
    = Giving up early takes far less road than getting past.
question-de-overtake_return =
    When do you pull back in after overtaking?
    + When you see the whole vehicle in the interior mirror
    + After signalling right
    - As soon as your tail has cleared its nose
    = You must move back right soon, but without hindering the vehicle that you passed.
question-de-unclear_situation =
    When is the situation so unclear that you may not pull out to overtake?
    + The car ahead slows before a driveway and drifts to the centre
    + The car ahead is signalling left
    - The car ahead is going steadily and slowly on an open straight
    = If you cannot be sure what the other driver is about to do, overtaking is forbidden. Slow driving alone is not enough for that.
question-de-overtake_behind =
    You want to overtake a tractor. In the mirror you see that a motorcycle has already pulled out. What holds?
    + You let it pass first
    - Whoever is in front goes first
    - A signal is enough
    = Whoever pulls out must rule out any danger to traffic behind.
question-de-follow_overtaker =
    The car ahead is overtaking a lorry. What do you consider before following?
    + It hides oncoming traffic from you
    + The gap beyond the lorry may take only one car
    - Its gap will do for you too
    = You start later and need longer. Overtake only on what you can see for yourself.
question-de-overtake_prepare =
    How do you prepare to overtake a lorry on a country road?
    + Change down, so that you can accelerate hard
    - Close right up
    - Stay in top gear
    = From a proper distance you can see past the lorry, and a lower gear shortens your time in the oncoming lane.
question-de-pass_left_turner =
    The car ahead has moved to the centre and is signalling left. There is enough road on its right. What is right?
    + You may pass it on the right
    - You must wait behind it
    - You may pass on the left
    = Drivers in position to turn left are passed on the right. Watch for cyclists, and for oncoming traffic that is turning.
question-de-free_lane_town =
    In town, off the motorway, your direction has two marked lanes. What may you do in a car?
    + Choose your lane freely
    + Go faster on the right than those on the left
    - Exceed the limit by 10 km/h in the left lane
    = The free choice is for motor vehicles up to 3.5 t. It does not change the speed limit.
question-de-keep_right =
    When must you keep right on a country road?
    + Even when it is quite empty
    + Even in an open left-hand bend
    - Once oncoming traffic is in sight
    = You must always keep as far right as is practicable, at a sensible distance from the edge. Cutting corners breaks the rule.
question-de-three_lane_road =
    A two-way road has three lanes in all, divided by broken lines. What may you use the middle one for?
    + Waiting to turn left
    - Overtaking, if it is clear far ahead
    - Driving along in dense traffic
    = Drivers overtaking from both directions would meet head-on there.
question-de-left_position =
    Where do you position yourself to turn left?
    + Up to the centre on a two-way road
    + As far left as possible in a one-way street
    - Far right in narrow streets
    = That shows your intention and lets others pass on the right. In one-way streets, watch for permitted contraflow cycling.
question-de-double_look =
    You want to turn left on a country road. When do you check the traffic behind?
    + Before moving into position
    + Again just before you turn
    - Only as you signal
    = Looking twice protects you from the overtaker who has missed your signal.
question-de-wheels_straight =
    You are waiting for a gap in oncoming traffic to turn left. How are the front wheels best placed?
    + Straight ahead
    - Already turned to the left
    - Hard right
    = If you are hit from behind, turned wheels would send you into oncoming traffic.
question-de-cut_corner =
    You are turning left into a street that you cannot see into well. What line do you take?
    + Wide enough to arrive on the right-hand half
    - Tight, by the shortest way
    - To the middle of the new street
    = Cutting the corner puts you in the path of vehicles coming up to the junction.
question-de-two_turn_lanes =
    You turn left in the inner of two turning lanes. What is right?
    + Stay in your lane all the way round
    - Drift outwards in the turn, so as to keep right
    - Wait until the outer lane is empty
    = Others are turning beside you. Change lane only afterwards, with a signal and a look over your shoulder.
question-de-signal_timing =
    You want the filling station just beyond a side road on the right, where a car is waiting. When do you signal?
    + Only when level with the side road
    - Well before the side road
    - Not at all
    = Signal too early and the waiting driver thinks that you are taking their street, and pulls out.
question-de-signal_needed =
    When must you signal?
    + When moving off from the kerb
    + When turning from a lane that is for turning only
    - In a sharp bend with no turning
    = Pedestrians and cross traffic need to know your intention too, and they cannot see the arrows in your lane.
question-de-move_off =
    You signal to move off from the kerb. A cyclist is coming up from behind. What holds?
    + You must let the cyclist pass
    - The cyclist must let you out
    - You may go if the cyclist can still swerve
    = Moving traffic goes first. A signal only announces, and gives you no right.
question-de-driveway_out =
    You are leaving a yard. Walls hide the pavement. What do you do?
    + Have someone guide you if need be
    + Signal before you enter the road
    - Sound the horn and then roll up to the kerb
    = You must rule out any danger. Children may be cycling along the pavement.
question-de-driveway_in =
    In busy traffic you want to turn right into your driveway. What do you bear in mind?
    + Those behind do not expect anyone to turn here
    + Cyclists and pedestrians beside the road go first
    - You need not signal here
    = Signal early and brake gradually. Turning into premises calls for the utmost care.
question-de-u_turn =
    You are going the wrong way along a busy main road. How do you turn back most safely?
    + Drive round the block
    - Turn slowly in three moves with hazard lights on
    - Nose into a driveway and reverse out into the road
    = When turning round or reversing you must rule out any danger, which is hardly possible in heavy traffic.
question-de-reverse_swing =
    You are reversing into a space on the right and turn the wheel. What happens?
    + The front swings left into the road
    - The rear first swings left into the road
    - The front wheels follow the track of the rear ones
    = So before you turn the wheel, look ahead and over your left shoulder for anyone passing.
question-de-ring_island =
    What is forbidden in a roundabout with this sign?
    + Driving a car over the flat central island
    + Stopping to let someone out
    - Going round a second time
    = Only vehicles that are too large to get round otherwise may cross the island.
question-de-hill_start =
    How do you move off uphill in a manual car with no hill-start assist?
    + Release the parking brake as the clutch bites
    - Release the brake first and then slowly let in the clutch
    - In second gear with plenty of revs
    = At the biting point the engine holds the car, so that it does not roll back.
question-de-passing_place =
    On a single-track road a car with a trailer comes towards you. There is a passing place just behind you. What do you do?
    + Reverse into the passing place
    - Stay put and wait
    - Pull slowly onto the soft verge
    = Whoever can do so more easily should reverse. An unmade edge can give way.
question-de-trailer_corner =
    You are turning right with a caravan. What do you bear in mind?
    + It takes a tighter line than the car
    + Its tail can swing out to the left
    - Its wheels follow exactly in your tracks
    = Take the turn wider, and watch the kerb and any cyclists in the right mirror.
question-de-trailer_reverse =
    You are reversing with a single-axle trailer, and want it to go to the right. How do you begin?
    + Steer left at first
    - Steer right at first
    - Put its parking brake lightly on
    = The trailer turns the opposite way to the steering. Then straighten up early, so that it does not jackknife.
question-de-trailer_overtake =
    What changes about overtaking when you tow a trailer?
    + You need a much longer clear stretch
    + You have to pull back in later
    - You may briefly exceed the towing limit for it
    = The outfit accelerates less well, is longer, and may hardly go faster than a lorry.
question-de-side_gap_parked =
    There is oncoming traffic on the left and parked cars on the right, with no room to leave a door's width. What do you do?
    + Slow right down or wait in a gap
    - Get through the narrow stretch as quickly as you can
    - Fold in the right mirror
    = Only less speed can make up for less room at the side.
question-de-bus_hazards =
    A scheduled bus stands at a stop with its hazard lights on. How may you pass?
    + Only at walking pace
    + Far enough away to endanger nobody
    - Carefully at 30 km/h, if you are going the other way
    = Walking pace holds for oncoming traffic on the same carriageway too.
question-de-bus_approaching =
    A school bus ahead puts its hazard lights on and rolls towards the stop. What holds?
    + You may not overtake
    - You may overtake it at walking pace
    - You must wait until it leaves
    = While it is moving, overtaking is banned. Once it has stopped you may pass at walking pace.
question-de-bus_leaving =
    A scheduled bus signals to leave its stop ahead of you. What do you do?
    + Let it out, waiting if need be
    - Get past before it moves
    - Wait only if this is in town
    = Scheduled and school buses must be allowed to leave marked stops, outside towns too.
question-de-bus_divided =
    Beyond a planted central reservation a bus has stopped with its hazard lights on. What holds on your carriageway?
    + You may drive on attentively
    - You must slow to walking pace
    - You must stop
    = Walking pace binds oncoming traffic only on the same carriageway. Still expect passengers in a hurry.
question-de-tram_stop =
    A tram stops in the middle of the street. Passengers cross your lane to get on and off. What do you do?
    + Wait as long as you would hinder anyone
    + Then pass on the right at walking pace
    - Roll slowly through between the passengers
    = Passengers may be neither endangered nor hindered. Latecomers may appear until the doors close.
question-de-zebra =
    What holds at a zebra crossing?
    + Anyone who clearly wants to cross goes first
    + You may not overtake
    - You must always stop
    = Approach at a moderate speed whenever someone may want to cross. They need give no hand signal.
question-de-zebra_who =
    Who has priority over you here?
    + Someone pushing a bicycle
    + Someone in a powered wheelchair
    - An e-scooter being ridden
    = The priority is for pedestrians and wheelchair users. Of course you may not endanger the others either.
question-de-zebra_queue =
    Traffic is crawling. Beyond the zebra crossing there is room for only half a car. What do you do?
    + Wait before it, even if nobody wants to cross
    - Move up to the car ahead
    - Wait only if someone is crossing
    = You may not drive onto the crossing if you would have to wait on it.
question-de-cyclist_gap =
    How much room must you leave, at the least, when you overtake a cyclist?
    + 1.5 m in built-up areas
    + 2 m outside them
    - 1 m at 30 km/h
    = If the road is too narrow for that, you may not overtake. The same goes for pedestrians and e-scooters.
question-de-cycle_path =
    You turn right across a cycle path. What must you do?
    + Let cyclists and e-scooters going straight on pass
    + Look over your shoulder just before you turn
    - Stop at an angle on the cycle path
    = Cyclists come up in your blind spot, and on some paths from both directions.
question-de-living_street =
    What holds in a living street, marked by the blue sign with playing children?
    + Children may play anywhere
    + People may walk on the whole street
    - You may park anywhere
    = You drive at walking pace and wait if need be. Parking is allowed only in marked spaces.
question-de-children =
    Children are playing on the pavement beside this sign. What must you expect?
    + That one runs into the road without looking
    + That they misjudge your speed
    - That they are sure to stay put
    = The law asks you to slow down and be ready to brake, so that any danger to children is ruled out.
question-de-children_split =
    Two children have just run across the road. A third is still at the kerb. What do you expect?
    + It runs after the others
    + One of the two turns back
    - It can be relied on to wait
    = The urge to be with the group is stronger than any rule learnt. Brake so that you can stop at once.
question-de-child_wave =
    A child is waiting at the kerb, away from any crossing. You have stopped, but traffic is coming the other way. What is right?
    + Give no signal to cross
    - Wave it across with a smile
    - Flash your lights to show that you are waiting
    = Children trust the wave and no longer look the other way.
question-de-child_cyclists =
    Where must you expect children on bicycles?
    + Nine-year-olds on the pavement or the road
    + Six-year-olds on the pavement, with a parent cycling too
    - On the pavement only if they are pushing
    = Until their eighth birthday they belong on the pavement or a separate cycle path. Until their tenth they may use the pavement.
question-de-child_wobble =
    A child cycling on the road ahead looks over its left shoulder. What do you expect?
    + It veers left as it looks
    + It is about to turn without a hand signal
    - It has seen you and is making room for you to pass
    = Children find it hard to ride straight while looking round. Stay behind until its intention is clear.
question-de-school_run =
    You are taking a child to school. How do you let it out?
    + Always on the pavement side
    - Double-parked at the gate with hazard lights on
    - Just before the zebra crossing
    = Cars stopped by the gate or the crossing hide other children. Better to stop a little way off.
question-de-crossing_patrol =
    School crossing wardens step up to the kerb with their paddles. What do you do?
    + Stop in good time
    + Move off only when the wardens too have left the road
    - Slip quickly past
    = The wardens show that children are crossing, and you must rule out any danger to them.
question-de-white_cane =
    How do you recognise a blind or partially sighted pedestrian?
    + By a dog in a white harness
    + By yellow armbands with three black dots
    - By an orange vest with reflective strips
    = A white stick is another such sign. Eye contact and waving are then of no use.
question-de-elderly_turn_back =
    A woman with a walking frame has reached the middle of the road and hesitates. What do you expect?
    + She may turn back
    + She may have neither heard nor seen you
    - She is sure to let you by
    = You must rule out any danger to elderly and infirm people. Stop well short.
question-de-wheelchair_kerb =
    A wheelchair user is crossing ahead. The kerb on the far side is high. What do you expect?
    + He stays in the road longer, looking for a lowered kerb
    - He is across as quickly as someone on foot
    - He must make way for you
    = A high kerb can stop him or make him roll back. Go only when the road is clear.
question-de-phone_walker =
    A pedestrian in headphones is looking at a phone and heading for the road ahead of you. What is right?
    + Brake
    + Sound the horn if he would otherwise walk in front of you
    - Hold your speed and flash a warning
    = The horn is allowed when there is danger. It never replaces braking, as he may not hear it.
question-de-walkers_rural =
    On a country road with no pavement, walkers come towards you on your side just as oncoming traffic nears. What is right?
    + You wait for the oncoming traffic to pass
    - The walkers are on the wrong side
    - You pass them closely
    = Outside towns people walk on their left, facing you. They need plenty of room.
question-de-pedelec =
    An elderly cyclist comes towards you, upright and pedalling gently. You want to turn left. What do you consider?
    + With an electric motor she may be doing 25 km/h
    - Her rate of pedalling tells you her speed
    - With a motor her bicycle would have a number plate
    = Pedelecs look like bicycles, and often arrive much sooner than you expect.
question-de-scooter =
    An e-scooter is ahead of you on a bumpy road. What do you bear in mind?
    + Its small wheels can easily throw the rider
    + The rider may not signal a turn
    - You may pass it more closely than a bicycle
    = An e-scooter can hardly be ridden one-handed. The minimum clearance is the same as for cyclists.
question-de-cyclist_parked =
    A cyclist ahead is approaching a car parked at the kerb. What do you do?
    + Hang back and leave room to pull out
    - Overtake quickly beforehand
    - Stay slowly alongside until the cyclist stops
    = Cyclists often pull out without looking, and need extra room to clear car doors.
question-de-cycle_path_ends =
    The cycle path beside you ends and feeds into the road. A cyclist is nearly there. What is right?
    + You expect the cyclist to join without looking
    + You avoid being alongside at that spot
    - You keep hard right
    = Even if the cyclist ought to wait, in a collision they have no protection.
question-de-cyclists_abreast =
    Two cyclists ride side by side on the road, although there is a cycle path with no blue sign. What is right?
    + They need not use that path
    + Side by side is allowed while it hinders nobody
    - You may use the horn to point out the path
    = Only cycle paths with the round blue sign are compulsory.
question-de-cyclist_filtering =
    You are waiting in the right-hand lane at this light. What holds for cyclists behind you?
    + They may pass carefully on your right if there is room
    - They must queue behind
    - They may pass only if you are not signalling right
    = So look to your right before you move off or turn. Someone may have arrived there.
question-de-cyclist_left =
    A cyclist ahead puts out her left arm, moves to the centre and takes hold of the handlebar again. What holds?
    + She still means to turn left
    + You may pass on the right if there is enough room
    - With no hand signal you may overtake her on the left again
    = She needs both hands to brake and steer. Her position shows her intention.
question-de-cycle_group =
    Twenty cyclists are crossing your road as one organised group. Your light turns green before the last are through. What holds?
    + You let them all through
    - You may move slowly into the next gap
    - Those at the back must stop
    = More than 15 cyclists may form a group. It counts as one vehicle, and may not be cut through.
question-de-cargo_bike =
    What puts a cargo bike with children in its front box at risk at junctions?
    + The box pokes out before the rider can see
    + The low box disappears behind parked cars
    - It must give way even when it comes from the right
    = Allow for a long box ahead of the rider, and for a child trailer behind.
question-de-cyclist_rails =
    A cyclist ahead nears rails that cross the road at a slant. What do you expect?
    + A swerve, to cross them more squarely
    - That the cyclist must dismount and make room
    - An especially straight line
    = At a shallow angle the front wheel drops into the groove. Overtake only afterwards.
question-de-moped =
    Outside town you see a scooter far ahead with a small insurance plate. What do you consider?
    + You will catch up much faster than with a motorcycle
    - It will be doing about your speed
    - It must move onto the verge if you want to pass
    = Such machines mostly do only 25 or 45 km/h. Brake early if oncoming traffic stops you from passing.
question-de-skaters =
    Who comes under the rules for pedestrians?
    + Inline skaters
    + Children on kick scooters
    - Horse riders
    = Skates and unpowered scooters are not vehicles, but are much faster than walkers. Riders follow the rules for vehicles.
question-de-quiet_car =
    You are driving an electric car slowly along a residential street. What do you bear in mind?
    + Pedestrians may hear you too late
    - The artificial sound warns everyone reliably
    - You should give each pedestrian a short hoot
    = Many people cross by ear. Background noise drowns even the warning sound.
question-de-puddle =
    There is a large puddle beside people waiting at a bus stop. You cannot steer round it. What do you do?
    + Roll through it slowly
    - Hoot and drive through
    - Brake once you are in it
    = You may cause nobody more nuisance than is unavoidable. The puddle may also hide a pothole.
question-de-corridor =
    Traffic on a three-lane motorway slows to a crawl. How is the emergency corridor formed?
    + The left lane moves left
    + The middle lane moves right
    - The middle lane moves left
    = The corridor always lies between the leftmost lane and the next, however many lanes there are.
question-de-corridor_when =
    When must you form an emergency corridor?
    + As soon as motorway traffic is down to walking pace
    + Also in a queue outside town with two lanes each way
    - Only on blue lights and a siren
    = Once traffic stands nose to tail, there is no room to move aside.
question-de-corridor_after =
    An ambulance has passed through the emergency corridor. What do you do?
    + Stay at the side until traffic flows again
    - Return to the middle of your lane
    - Follow it at a distance to the next exit
    = The fire brigade, police and recovery trucks often come minutes later.
question-de-motorway_bans =
    What is forbidden beyond this sign?
    + Reversing on the hard shoulder
    + Stopping on the hard shoulder to phone
    - Coasting onto the hard shoulder after a breakdown
    = Stopping, turning round and reversing are forbidden. The hard shoulder is for emergencies.
question-de-motorway_join =
    You are joining a motorway. What holds on the acceleration lane?
    + Traffic on the motorway has priority
    + You may go faster than the traffic beside you
    - Others must let you in, as at a zip merge
    = Use the lane's length to reach the speed of the traffic, and merge into a gap.
question-de-join_how =
    How do you merge onto a motorway where traffic is flowing?
    + Accelerate briskly to the speed of the right-hand lane
    - Stop at the start of the lane and wait for a gap
    - Cross to the left lane in one move
    = The smaller the difference in speed, the smaller the gap you need. Then stay on the right for a while.
question-de-let_join =
    You are in the right-hand lane of a motorway. Ahead a lorry wants to join. What is right?
    + You may move left if that lane is clear
    - You must brake and let it in
    - The left lane must make room for you to move over
    = Making room is courteous but voluntary. Your change of lane must endanger nobody.
question-de-motorway_who =
    Which motor vehicles may use a motorway?
    + Those that are built to go faster than 60 km/h
    - Even those that are built for 45 km/h
    - Only those that are built to do at least 80 km/h
    = It is a condition for the vehicle, and not a minimum speed that you must keep up.
question-de-right_pass =
    When may you be faster than the lane to your left on a motorway?
    + When there are queues in both lanes
    + When the left lane is at a standstill and you roll slowly past
    - When a driver hogs the middle lane and you stay in your own
    = Otherwise you overtake on the left. There are further exceptions on acceleration lanes, and on diverging lanes beyond a wide broken line.
question-de-motorway_exit =
    How do you leave a motorway?
    + Signal in good time before the exit
    + Check the speedometer before the bend
    - Brake firmly while still on the main carriageway
    = Brake only on the exit lane. After fast driving you underestimate your speed, and the bend is often tight.
question-de-exit_lane_speed =
    You are on the exit lane. A lorry on your left is doing 80 km/h. What holds?
    + You may not go faster than it
    - You may pass briskly
    - You must let it in ahead
    = On an exit lane you may pass only if the through traffic is crawling or stationary.
question-de-diverging_lanes =
    Before an interchange a wide broken line marks off the diverging lanes. What holds to the right of it?
    + You may go faster than the through traffic
    - You may no longer move back left
    - A limit of 80 km/h applies automatically
    = Those turning off may do so from where the wide line begins. Expect late changes of lane.
question-de-missed_exit =
    You notice your exit only when you are almost level with it, in the left lane. What do you do?
    + Carry on to the next one
    - Signal, brake and cut across
    - Stop on the hatching and wait for a gap
    = The detour costs minutes. A swerve across every lane leaves others no time to react.
question-de-jam_end =
    The tail of a queue appears beyond a crest. What do you do?
    + Switch on the hazard lights
    + Stop well short of the car ahead and watch the mirror
    - Brake as late as you can
    = Braking and warning early gives those behind time. The gap leaves you a way out.
question-de-jam_shoulder =
    You are in a queue 500 m before your exit. When may you use the hard shoulder?
    + When signs open it to traffic
    + When the police tell you to
    - When you crawl along it with hazard lights on
    = It is not part of the carriageway, and must stay clear for breakdowns.
question-de-shoulder_open =
    A blue sign opens the hard shoulder as a traffic lane. What holds?
    + You may cross the solid edge line
    + The duty to keep right includes it
    - It is meant only for lorries and those leaving
    = It is then used as the right-hand lane, until a sign tells you to leave it.
question-de-jam_walk =
    The motorway is closed, and traffic has stood for half an hour. What is allowed?
    + Switching off and then using your phone
    - Getting out and walking ahead
    - Turning round carefully and returning to the last slip road
    = You may not walk on a motorway even in a queue. Turn round only if the police tell you to.
question-de-middle_lane =
    A motorway has three lanes each way. When may you stay in the middle one?
    + When there is a vehicle on the right every so often
    - Always, at the advisory speed
    - When the left one stays free for overtaking
    = You need not dive into every gap. If the right lane is clear for a long way, though, you must use it.
question-de-trailer_left_lane =
    You are towing on a motorway with three lanes each way. Which may you use to overtake?
    + Only the middle one
    - The middle one and briefly the left
    - None at all
    = Outside towns, with three or more lanes the left one is barred to trailers and to lorries over 3.5 t.
question-de-advisory_speed =
    What does the advisory speed on motorways mean?
    + Going faster in good conditions is not forbidden
    + Going faster can make you share liability for a crash
    - You should not drop below it even in rain
    = It is a recommendation for good conditions. If keeping to it would have avoided the crash, you may be partly liable even without fault.
question-de-closing_speed =
    At 110 km/h you want to pass a lorry. In the mirror you see a car far back in the left lane. What do you do?
    + Look several times to judge its speed
    + Stay behind the lorry if in doubt
    - Signal and pull straight out
    = A car at 200 km/h gains 25 m on you every second. A single glance does not show that.
question-de-lorry_pulls_out =
    You are in the left lane. Ahead on the right, one lorry keeps closing on another. What do you expect?
    + It is about to pull out
    - It will let you pass first
    - With no signal it stays right
    = Lorry drivers hate to lose momentum, and often signal only as they move. Ease off.
question-de-both_to_middle =
    You want to move from the right into the middle of three lanes. What do you watch for?
    + Vehicles heading for the same gap from the left
    + Your blind spot
    - Signalling only as you steer across
    = Someone who has overtaken on the left often comes back at the same moment. An early signal warns them.
question-de-pushed_left =
    While you are passing a line of lorries, someone behind closes up and flashes. What do you do?
    + Keep overtaking and pull in at a big gap
    - Pull in at once between two close lorries
    - Dab the brake as a warning
    = Let nobody push you into a risky move, or into teaching them a lesson.
question-de-wrong_way_warning =
    The radio reports a wrong-way driver on your stretch of motorway. What do you do?
    + Keep right and do not overtake
    + Reduce your speed
    - Stop in your lane and wait
    = Wrong-way drivers mostly keep to their right, which is your left lane. Keep the hard shoulder in mind as a way out.
question-de-wrong_way_self =
    You realise that you have joined the motorway in the wrong direction. What do you do?
    + Stop at the nearest edge with lights and hazard lights on
    + Make an emergency call from behind the barrier
    - Wait for a gap and turn round carefully
    = Turning would put you broadside to fast traffic. The police will get you out safely.
question-de-roadworks_narrow =
    The lanes through motorway roadworks are very narrow. How do you drive?
    + Staggered with the others
    - With your eyes on the barrier beside you
    - Close to the car ahead
    = Staggered, everyone has room at the side. Look far ahead, as you steer where you look.
question-de-roadworks_crossover =
    At roadworks traffic crosses over to the other carriageway. What do you expect there?
    + Lorries and trailers stray beyond their lane
    + The surface is uneven
    - The crossover gives more room to overtake
    = Long vehicles cut across the chicane. Do not be beside them there.
question-de-expressway =
    What holds on an expressway, signed with a white car on blue?
    + Turning round and stopping are forbidden
    + There may be crossroads and traffic lights
    - There is never a general speed limit
    = Many motorway rules apply here too, but the limit depends on whether it is in town and how it is built.
question-de-diversion_u =
    What are blue signs with a "U" and a number for?
    + They lead to a later junction when needed
    - They show where you may make a U-turn
    - They must be followed whenever there is a queue
    = This standby diversion links two motorway junctions by other roads. Keep following the same number.
question-de-motorway_breakdown =
    You have broken down on the hard shoulder. How do you protect yourself and your passengers?
    + Get out on the right in high-visibility vests
    + Wait behind the crash barrier
    - Wait belted in the car until help comes
    = Vehicles on the hard shoulder are hit time and again, often by lorries.
question-de-emergency_phone =
    You break down on the motorway and have no phone. How do you find the nearest emergency telephone?
    + Follow the arrows on the marker posts
    - Always walk the way that the traffic goes
    - Cross the carriageway if you can see one opposite
    = The small black arrows point to the nearer one. Walk behind the barrier where you can.
question-de-lost_load =
    On the motorway a suitcase falls off your roof. What do you do?
    + Stop somewhere safe and call the police
    - Wait for a gap and fetch it from the carriageway
    - Stop in the lane before it
    = On foot you underestimate how fast cars come. The police warn the traffic and make recovery safe.
question-de-service_area =
    You pull off the motorway into a rest area. What do you expect?
    + Lorries parked in the access road
    + People walking between the vehicles
    - A straight, clear way in
    = Unlit lorries often stand there, above all at night. Lose your speed on the exit lane.
question-de-motorway_prepare =
    What do you see to before a long motorway journey?
    + Check the tyre pressures and oil level
    + Plan stops for fuel or charging
    - Let some air out of the tyres
    = Soft tyres overheat at speed. An empty tank is an avoidable and dangerous breakdown.
question-de-fog_50 =
    Fog cuts the view to less than 50 m. What applies?
    + You may drive at 50 km/h at most
    + You may use the rear fog light
    - Up to 80 km/h is allowed on a motorway
    = Both hold on every road. The marker posts outside towns usually stand 50 m apart.
question-de-winter_tyres =
    When must your car have winter tyres?
    + On slush, even in April
    + On a road slippery with frost
    - Always from October to Easter
    = The duty follows the state of the road, not the calendar.
question-de-alpine_symbol =
    Which tyres meet the rule on packed snow?
    + All-season tyres with the Alpine symbol
    - Tyres that are marked only "M+S"
    - Winter tyres on the driven axle and summer tyres on the other
    = All four wheels need the Alpine symbol, a mountain with a snowflake. "M+S" alone has not been enough since October 2024.
question-de-dip =
    When must you dip your main beam?
    + When a cyclist comes towards you
    + When you follow another vehicle closely
    - When you pass marker posts on an empty country road
    = Main beam dazzles anyone coming towards you, and the driver ahead through the mirrors.
question-de-tunnel =
    What is right in a tunnel?
    + Dipped headlights, even if it is well lit
    + Taking off sunglasses before you enter
    - Daytime running lights alone
    = Your eyes need seconds to adjust. Daytime running lights often leave the back of the car dark.
question-de-rear_fog_rain =
    Heavy rain badly reduces the view. Which lights may you switch on?
    + The front fog lights
    + The dipped headlights
    - The rear fog light
    = The rear fog light is allowed only in fog with a view of under 50 m, as it is very dazzling.
question-de-auto_lights =
    You drive into fog by day. The light switch is set to automatic. What do you do?
    + Switch the dipped headlights on yourself
    - Rely on the sensor
    - Switch to sidelights
    = The sensor mostly measures only brightness. In bright fog the back of your car would stay unlit.
question-de-dusk =
    Dusk is falling, though you can still see well. Which lights are right?
    + Dipped headlights
    - Sidelights
    - Daytime running lights
    = Lights are compulsory from dusk, so that others see you. You may never drive on sidelights alone.
question-de-beam_lit_street =
    Where is main beam allowed if it dazzles nobody?
    + In an unlit village street
    + On a motorway
    - On a continuously well-lit road outside town
    = What decides is the street lighting, not the town sign.
question-de-night_range =
    On a dark country road you have to dip, and now see only about 50 m. What follows?
    + You must be able to stop within that distance
    + 100 km/h is now too fast
    - The main beam's range still counts
    = From 100 km/h even an emergency stop takes about 80 m.
question-de-night_walkers =
    On a rainy night, lights reflect off the road. What becomes hard to see?
    + Pedestrians in dark clothes
    + The road markings
    - The brake lights ahead
    = Wet tarmac swallows your own light and mirrors everyone else's. Whatever is unlit vanishes in between.
question-de-beam_bend =
    At night, before a bend, you see the glow of an oncoming vehicle. When do you dip?
    + Before it appears
    - As soon as it has dipped
    - When you see its headlights directly
    = Even a moment of main beam blinds the driver for seconds, in the middle of the bend.
question-de-fog_follow =
    In fog you are following another vehicle's tail lights. Where is the danger?
    + You creep too close, so as not to lose them
    + You adopt its excessive speed
    - Fog makes your speed seem higher than it is
    = With no landmarks your speed tends to feel too low. Go by the speedometer and the marker posts.
question-de-fog_banks =
    On a clear autumn morning, where do you most expect banks of fog?
    + In river valleys and damp hollows
    - On windy hilltops
    - In densely built town centres
    = Cold, damp air collects low down. The view there can vanish in an instant.
question-de-first_rain =
    It starts to rain after weeks of dry weather. What is true of grip?
    + It is especially poor in the first minutes
    - It falls off only once puddles form
    - It even improves at first
    = Dust, oil and rubber mix with the first water into a greasy film.
question-de-aquaplaning_cause =
    What makes aquaplaning more likely?
    + Worn tread
    + Wide tyres
    - A lower gear at the same speed
    = A tyre has to push the water aside. The wider, balder and faster it is, the sooner it floats.
question-de-spray =
    In heavy rain you want to pass a lorry on the motorway. How do you prepare?
    + Speed the wipers up beforehand
    - Wait close behind it, where the road is drier
    - Switch to main beam against the spray
    = Beside the lorry, spray can take your view away in an instant.
question-de-underpass_flood =
    After a cloudburst an underpass is flooded. You cannot tell how deep it is. What do you do?
    + Take another route
    - Drive through slowly in first gear
    - Follow in the wake of a lorry
    = The engine can suck in water, the car can float, and manhole covers may be missing.
question-de-side_wind_where =
    Where does a side wind hit you most suddenly?
    + At the end of a noise barrier
    + On a viaduct
    - In the middle of a deep cutting
    = The danger is in passing from shelter into the open. Less speed means less drift.
question-de-side_wind_lorry =
    In a strong wind from the right you overtake a lorry. Which way does your car pull?
    + To the right, in its shelter
    + To the left, once past it
    - To the left, in its shelter
    = Without noticing, you steer into the wind. When it drops you head for the lorry, and beyond the lorry it hits you again.
question-de-storm =
    A storm warning covers your route. What is right?
    + Avoid roads through woods
    + Leave the empty covered trailer at home
    - Go faster to resist gusts
    = Branches and trees may be lying in the road. Tall, light trailers are the first to blow over.
question-de-low_sun_behind =
    The sun is low behind you. What do you bear in mind?
    + Oncoming drivers can hardly see you
    + Traffic lights are harder to read
    - You are especially easy to see
    = Your long shadow points at those who are dazzled. Sunlight also makes unlit signal lenses glow.
question-de-low_sun_ahead =
    What helps against dazzle from a low sun?
    + A windscreen that is clean inside too
    - Main beam
    - Driving close up in the shadow of the vehicle ahead
    = Smears scatter the light into a veil. Use the visor, and suit your speed to the view.
question-de-leaves =
    In autumn the road is covered in leaves that look dry on top. What do you expect?
    + It may be slimy underneath
    + They may hide potholes and lines
    - With ABS you stop on them as on tarmac
    = The bottom layer stays damp for days. ABS cannot make up for missing grip.
question-de-black_ice_signs =
    With temperatures around zero, what points to black ice?
    + The road looks wet, but the tyres throw up no spray
    + The steering is strikingly light
    - The tyre noise grows much louder
    = On ice it goes quiet. The ground can be frozen even when the thermometer shows a little above zero.
question-de-freezing_rain =
    Freezing rain sets in, and the road turns to glass. What is right?
    + Break your journey somewhere safe
    - Carry on at half speed if you have winter tyres
    - Test the grip with hard braking
    = On sheet ice neither winter tyres nor electronics are enough. Wait for the gritters.
question-de-snow_start =
    The wheels spin as you move off on snow. What helps?
    + Letting the clutch in gently with few revs
    + Trying second gear
    - Revving harder until the tyres bite
    = Less force at the wheel preserves grip. Spinning tyres polish the snow into ice.
question-de-snow_gap =
    How do you drive on packed snow?
    + With several times the usual gap
    - At high revs in a low gear
    - With the usual gap
    = Braking takes several times as far, and the car ahead may have better tyres or be stopped dead by an obstacle.
question-de-snow_chains =
    What holds for snow chains?
    + You may do no more than 50 km/h with them
    + They go on the driven wheels
    - Winter tyres always do instead
    = Where the blue sign requires chains, winter tyres are not enough. Check the chains' fit after a short distance.
question-de-clear_snow =
    Your car is covered in snow. What must you clear before you drive?
    + The roof as well
    + The lights and number plates
    - Of the windows, just a patch in front of the driver
    = You need to see ahead and to the sides. Snow from the roof slides onto the screen or hits those behind.
question-de-misted =
    In the rain the windows mist up inside. What helps?
    + Aiming the fan and air conditioning at the screen
    - Switching to recirculated air
    - Turning the fan off
    = Air conditioning dries the air. Recirculation keeps the moisture in the car.
question-de-snowplough =
    A snowplough is clearing and gritting ahead of you. What is right?
    + Stay behind, well back
    - Overtake it soon
    - The road has full grip straight behind it
    = Ahead of it the road is uncleared, and its blade sticks far out. Salt takes time to work.
question-de-lorry_ice =
    On a frosty morning you are following a curtain-sided lorry. What do you expect?
    + Falling sheets of ice
    - An ice-free track behind it
    - Better grip in its slipstream
    = Water freezes on the tarpaulin and comes loose in bends and over bumps. Keep well back.
question-de-four_wheel_drive =
    What does a car with four-wheel drive do better on snow?
    + Moving off
    + Climbing hills
    - Stopping downhill
    = Every car brakes with four wheels. Moving off so easily hides how slippery it is.
question-de-hot_car =
    On a sunny day of 24 °C your toddler is asleep in the car. You want to pop into a shop. What is right?
    + You take the child along in any case
    - A window left ajar keeps the heat bearable
    - A quarter of an hour is harmless
    = The cabin becomes dangerously hot in minutes, even with a window ajar. The same goes for animals.
question-de-warm_up =
    How do you start on a frosty morning with least harm to the environment?
    + Scrape first, then start and drive straight off
    - Let the engine warm up while you scrape
    - Rev the engine a few times before moving
    = At idle the engine hardly warms and emits a lot of pollutants. Running it needlessly is forbidden.
question-de-parking_is =
    When does stopping become parking?
    + When you stop for more than three minutes
    + When you leave your vehicle
    - As soon as you switch off and unbuckle
    = What counts is the time, and whether you can drive off at any moment. The engine makes no difference.
question-de-no_parking_where =
    Where is parking forbidden?
    + In front of a lowered kerb
    + On the carriageway of a priority road outside town
    - On the carriageway of a priority road in town
    = Wheelchairs and prams need lowered kerbs. Outside town, fast traffic does not expect parked cars.
question-de-bus_stop_parking =
    How far before and after this sign is parking forbidden?
    + 15 m
    - 5 m
    - 10 m
    = Buses need the length to pull in parallel to the kerb. A short stop is allowed if it hinders no bus.
question-de-disc =
    You arrive at 10:10 where a parking disc is required. What do you set it to?
    + 10:30
    - 10:00
    - 10:10
    = Set it to the next half-hour mark after you stop.
question-de-no_stopping_where =
    Where may you not even stop briefly?
    + On a sharp bend
    + On an acceleration lane
    - In front of a driveway
    = Before a driveway only parking is forbidden. Where others see you late or are accelerating, even stopping is too dangerous.
question-de-zebra_stopping =
    Where may you let someone out near a zebra crossing?
    + Just beyond it
    + 10 m before it
    - 3 m before it
    = Stopping is banned on the crossing and for 5 m before it, so that pedestrians can be seen.
question-de-junction_parking =
    How far from a junction must you park, measured from where the edges of the roads would meet?
    + 5 m beyond it
    + 8 m before it, if a built cycle path runs on the right
    - 3 m before it, if this is a 30 zone
    = Otherwise it is 5 m before it too. The greater distance lets turning drivers see cyclists.
question-de-hide_sign =
    Your van would hide this sign. Up to what distance before it is stopping then forbidden?
    + 10 m
    - 15 m
    - 20 m
    = The same holds before traffic lights, stop signs and St Andrew's crosses.
question-de-cross_parking =
    How far before and after a St Andrew's cross is parking forbidden?
    + 5 m in town
    + 50 m outside town
    - 15 m everywhere
    = Traffic is faster outside town, and needs a clear view of the crossing sooner.
question-de-fire_access =
    What holds in front of an officially marked fire brigade access?
    + You may not even stop there briefly
    - You may stop if you stay at the wheel
    - You may stop to load or unload
    = In a fire every second counts, so even stopping is forbidden.
question-de-opposite_driveway =
    When is parking opposite a driveway forbidden?
    + When the road is narrow
    - Always
    - When the owner has hung a notice on the gate
    = The driveway must stay usable without undue shunting. Private notices do not govern the street.
question-de-narrow_stop =
    In a narrow street only 2.5 m of road would be left beside your car. What holds?
    + You may neither stop nor park there
    - You may park there
    - You may stop briefly with the mirrors folded
    = Stopping is forbidden at narrow places. A fire engine must fit through too, and it needs a good 3 m.
question-de-solid_line_parking =
    How much room must be left between your parked car and a solid centre line?
    + 3 m
    - 2 m
    - 2.5 m
    = Otherwise others would have to cross the line to get past.
question-de-park_left =
    When may you park on the left of a two-way street?
    + When there are rails on the right
    - When stopping is banned on the right
    - In a 30 zone
    = Otherwise you must turn round to park over there, facing the right way. In a tram's path you may not even stop.
question-de-pavement_parking =
    When may you park with two wheels on the pavement?
    + When a sign allows it
    + When bays are marked there
    - When a pram can still get past
    = Without permission the pavement is out of bounds, however wide it is.
question-de-pavement_limits =
    A sign allows parking on the pavement. What is still forbidden?
    + Parking over a manhole cover
    + Leaving a motorhome there that is permitted 3.5 t
    - Parking there overnight
    = The permission covers only a permitted mass of up to 2.8 t, and manholes must stay accessible.
question-de-double_parking =
    Every space outside the bakery is taken. You need only two minutes. What is right?
    + Drive on and look for a space
    - Double-park with the hazard lights on
    - Stop briefly on the cycle path
    = Double-parking or stopping on a cycle path forces others into dangerous swerves. Hazard lights do not make it legal.
question-de-space_priority =
    Who has priority for a parking space?
    + Whoever reaches it first, even if they pull forward to reverse in
    - Whoever can nose in sooner
    - The driver whose passenger stands in it
    = What counts is whose vehicle is at the space first. It cannot be reserved.
question-de-machine_broken =
    The only ticket machine is out of order. What holds?
    + You display a parking disc
    + The maximum stay still applies
    - A note about the fault is enough
    = The disc then takes the ticket's place as proof of the time.
question-de-disc_again =
    Your time on the parking disc is running out, but you would like to stay. What is allowed?
    + Finding a new space
    - Turning the disc on once
    - Shunting within the space and resetting it
    = A new stay requires that others had a chance of the space.
question-de-restricted_loading =
    What may you do here for more than three minutes?
    + Unload furniture without delay
    + Help a disabled passenger out
    - Wait at the wheel for someone who is shopping
    = The time limit does not cover getting in and out, or loading. Mere waiting becomes parking.
question-de-ban_extent =
    Where does this sign apply if nothing more is shown?
    + Only on its own side of the street
    + Up to the next junction on that side
    - On the shoulder as well
    = It bans stopping on the carriageway. To cover the shoulder it needs a plate.
question-de-ban_arrow =
    On a sign like this at the right kerb, a white arrow points away from the road. What does it mean?
    + The ban ends here
    - The ban begins here
    - You should stop on the pavement
    = An arrow towards the road marks the start. Two arrows show that the ban continues.
question-de-mobile_ban =
    For a house move this sign stands temporarily in your residents' parking. What holds?
    + It overrides the permission to park
    - Your resident's permit exempts you
    - It is a request by the removal firm
    = Temporary bans that the authority has ordered cancel signs that allow parking.
question-de-disabled_bay =
    The wheelchair symbol hangs under this sign. Who may park there?
    + Only holders of the special parking permit
    - Anyone with a disabled person's identity card
    - Someone with a leg in plaster who displays a doctor's note
    = The permit is issued only for certain severe disabilities, such as exceptional difficulty in walking or blindness.
question-de-taxi_rank =
    Where may you stop briefly to let someone out?
    + In front of a lowered kerb
    - At an empty taxi rank
    - In a lane marked with direction arrows
    = At a lowered kerb only parking is forbidden. At the other two places even stopping is.
question-de-trailer_parking =
    What is the longest that a trailer may stand at the roadside without its towing vehicle?
    + Two weeks
    - Four weeks
    - Three days
    = Longer is allowed only in parking places that are marked for it.
question-de-trailer_night =
    In town you leave a trailer on the carriageway overnight. How may you make it visible?
    + With reflective parking boards
    + With its own lights
    - A street lamp above it is enough
    = Unlike with a car, street lighting is not enough for a trailer.
question-de-rural_night_stop =
    At night you stop at the edge of the road outside town. What lights do you need at the least?
    + The sidelights
    - The parking light on one side
    - None at all
    = Outside town a stopped vehicle must show its own lights. The parking light is enough only in town.
question-de-slope_parking =
    You park a manual car facing downhill at the right kerb. How do you secure it besides the parking brake?
    + Engage a low gear
    + Turn the front wheels towards the kerb
    - Leave the gear lever in neutral
    = The engine holds best in first or reverse. If the car does roll, the kerb catches it.
question-de-leave_car =
    You leave your car for a quick errand. What must you do?
    + Lock it
    - Lock it only if it holds valuables
    - Switch the hazard lights on
    = You must secure the vehicle against unauthorised use, by children too.
question-de-dry_grass =
    After a long drive you want to park on long, dry grass. What is right?
    + The hot catalytic converter can set it alight
    - With the engine off it is harmless
    - Only an oil leak makes it risky
    = The exhaust system is several hundred degrees hot, and cools only slowly.
question-de-reverse_out =
    You are reversing out of a bay between two vans. What is right?
    + Roll back bit by bit, looking both ways
    - Look at nothing but the reversing camera
    - Others must wait for you
    = You see crossing traffic late, and the camera shows little of the sides. It is easier to reverse in and drive out.
question-de-kit =
    What must you carry in a car?
    + A warning triangle
    + A first-aid kit and a high-visibility vest
    - A fire extinguisher and spare bulbs
    = Keep the vest where you can reach it before you get out.
question-de-tread =
    What is the least depth that the main tread of a car's tyres may have?
    + 1.6 mm
    - 2.0 mm
    - 3.0 mm
    = That is the legal minimum. Grip in the wet falls off well before it.
question-de-load =
    A load sticks out more than 1 m beyond your rear reflectors. What must you do?
    + Mark its end in bright red
    + Add a red light and reflector in the dark
    - Drive slowly with your hazard lights on
    = Those behind judge the gap by your lights, and would not expect the load.
question-de-full_car =
    Your car is fully loaded for a holiday. What do you adjust?
    + Raise the tyre pressures as the maker says
    + Aim the headlights lower
    - Lower the pressure in the rear tyres
    = Weight at the back lifts the beam and strains the tyres. The braking distance may be longer too.
question-de-trailer =
    Which outfit may you drive with a class B licence? The figures are permitted masses.
    + Car 3,500 kg, trailer 750 kg
    + Car 2,000 kg, trailer 1,500 kg
    - Car 2,600 kg, empty trailer 1,000 kg
    = A trailer of up to 750 kg is always allowed, and a heavier one up to 3,500 kg for both together. What is loaded makes no difference.
question-de-towing_capacity =
    Your car may tow 1,200 kg braked. A braked trailer is permitted 1,500 kg and weighs 1,000 kg as loaded. What is right?
    + You are within the towing limit
    + For your licence the 1,500 kg count
    - The trailer is too heavy for this car even when empty
    = The towing limit goes by actual weight, and the licence by permitted mass.
question-de-nose_weight =
    What comes of too little nose weight on a trailer?
    + The trailer snakes more easily
    - The car's front wheels go light
    - The car's headlights point too high
    = The other two come of too much. Get close to the lower of the maximum figures for car and trailer.
question-de-trailer_loading =
    Where does a heavy load belong on a single-axle trailer?
    + Low down over the axle
    - Right at the back
    - Half at each end
    = Weight at the ends makes the trailer sway, even when the nose weight is right.
question-de-snaking =
    Your caravan starts to snake on the motorway. What do you do?
    + Lose speed at once
    + Hold the wheel steady
    - Accelerate firmly
    = Snaking grows with speed, and steering against it usually makes it worse.
question-de-coupling =
    What do you check after hitching up a braked trailer?
    + That the coupling has locked and the breakaway cable is on
    + That its lights work
    - That the jockey wheel is firmly on the ground
    = The cable applies the brake if the trailer comes off. The jockey wheel must be raised and secured.
question-de-overrun_brake =
    How does a trailer's overrun brake work?
    + It acts when the trailer pushes against the car
    - The brake pedal controls it through the electric cable
    - It also stops the trailer rolling back on a hill
    = So it can run hot on long descents. When parked, the trailer needs its handbrake and chocks.
question-de-trailer_mirrors =
    Your caravan is wider than the car and blocks the view behind. What do you need?
    + Extension mirrors that let you see past it
    - A passenger to look behind
    - Just the interior mirror
    = You must be able to watch the traffic beside and behind the outfit yourself.
question-de-load_secure =
    What must a load be secured against?
    + Sliding in an emergency stop
    + Toppling in a sudden swerve
    - Normal braking only
    = The force that pulls an item forward grows with its weight. That holds on short trips too.
question-de-boot_packing =
    How do you stow crates of drinks in an estate car?
    + Strapped down against the rear seat back
    - By the tailgate, far from the occupants
    - On top of soft luggage that cushions them
    = In a crash they exert many times their weight. Any free space in front gives them a run-up.
question-de-load_rear_limit =
    How far may a load stick out at the back?
    + Up to 1.5 m on any journey
    + Up to 3 m on journeys of up to 100 km
    - Up to 4 m if you stay in town
    = Without a special permit it may never stick out more than 3 m.
question-de-load_front =
    You carry a ladder on the car's roof, 1.6 m up. How far may it stick out beyond the front of the car?
    + Not at all
    - Up to 50 cm
    - Up to 1 m with a red flag
    = Only above a height of 2.5 m is 50 cm allowed at the front.
question-de-roof_load =
    What does a loaded roof box change?
    + The car leans more in bends
    + Side winds have more effect
    - The permitted mass rises by the roof load
    = The centre of gravity and the side area both rise. Rack, box and contents all count towards the roof load and the payload.
question-de-payload =
    Your car may weigh 1,800 kg. With you and a full tank it weighs 1,400 kg. Four passengers of 80 kg each get in. How much luggage may go in?
    + 80 kg
    - 160 kg
    - 400 kg
    = Of the 400 kg to spare, the passengers take 320 kg. Overloading overtaxes tyres and brakes.
question-de-bike_rack =
    A rear cycle rack hides the number plate and rear lights. What is needed?
    + An extra number plate on the rack
    + Lights on the rack itself
    - A red flag in place of both
    = Lights may not be hidden, and the number plate must always be legible.
question-de-tyre_pressure_check =
    How do you check tyre pressure properly?
    + On cold tyres, against the car maker's figure
    - After a long drive, when the tyres are warm
    - Against the maximum on the sidewall
    = Heat raises the pressure and misleads. The right figures are usually in the door frame or fuel flap.
question-de-tyre_bulge =
    After a hard knock on a kerb, a tyre has a bulge in its sidewall. What do you do?
    + Have it replaced
    - Check the pressure and keep an eye on it
    - Move it to the rear axle
    = The cords inside have broken. The tyre can burst without warning.
question-de-tyre_age =
    A tyre's DOT number ends in 1219. What does that tell you?
    + It was made in week 12 of 2019
    - It was made in December 2019
    - It may carry up to 1,219 kg
    = Rubber hardens over the years and grips less, even with good tread.
question-de-uneven_wear =
    A front tyre is worn on one edge only, and the car pulls to one side. What is the likely cause?
    + The wheels are out of alignment
    - Too much pressure in both front tyres
    - Frequent braking
    = Have the alignment checked. Too much pressure wears the middle of the tread.
question-de-wheel_change =
    You have changed a wheel and fitted a narrow space-saver. What do you bear in mind?
    + The speed limit marked on it
    + Rechecking the wheel bolts soon
    - It may stay on for good
    = A space-saver has less grip, and is meant only to get you to a garage.
question-de-dampers =
    Your car keeps bouncing after bumps. What can come of it?
    + A longer braking distance
    + Less grip in bends
    - Merely less comfort
    = Worn shock absorbers no longer keep the wheels on the road.
question-de-soft_pedal =
    Before you set off, the brake pedal sinks almost to the floor and firms up only when pumped. What do you do?
    + Leave the car where it is and have it repaired
    - Top up the brake fluid and set off
    - Drive slowly and carefully to a garage
    = Air or a leak in the system can make the brakes fail at any time.
question-de-brake_fluid =
    Why must brake fluid be changed regularly?
    + It absorbs water
    + Vapour bubbles may otherwise form when the brakes are hot
    - A little is used up each time you brake
    = Water lowers its boiling point. Vapour can be compressed, and the pedal goes to the floor.
question-de-engine_off_servo =
    The engine cuts out as you drive. What changes?
    + You soon need much more force to brake
    + The steering may become heavy
    - The footbrake fails completely
    = Only the assistance is lost. Press hard, and leave the key in or the steering will lock.
question-de-abs_lamp =
    The amber ABS light stays on as you drive. What does it mean?
    + The wheels may lock under braking
    - The ABS is working at this moment
    - The brake pads are worn and need replacing
    = The brakes themselves still work, but without anti-lock. Have the fault put right soon.
question-de-coolant =
    The coolant temperature climbs into the red. What do you do?
    + Stop and let the engine cool
    - Stop and open the cap at once
    - Drive faster
    = The hot system is under pressure. Opening it sprays boiling liquid.
question-de-fast_indicator =
    The right indicator's tell-tale suddenly flashes much faster. What does that point to?
    + An indicator lamp has failed
    - The battery is being overcharged
    - The indicator fuse has blown
    = Others then cannot see your signal at the front or the back. Replace the lamp promptly.
question-de-esp =
    What does electronic stability control (ESP) do?
    + It brakes single wheels when the car starts to skid
    - It adds grip, so that you can take bends faster
    - It keeps your distance
    = ESP only uses the grip that there is. If its light flickers, you are at the limit.
question-de-acc_limits =
    You are using adaptive cruise control. What does it easily miss?
    + The stationary tail of a queue
    + A motorcycle at the edge of the lane
    - A lorry ahead at your own speed
    = It often detects stationary, narrow and merging vehicles late. You must be ready to brake yourself at any time.
question-de-cruise_off =
    When do you do without plain cruise control?
    + On icy or very wet roads
    + On a winding road
    - In a long speed limit on a clear motorway
    = It holds your speed knowing nothing of the grip or the road's course.
question-de-lane_assist =
    At roadworks the lane-keeping assistant steers towards an old white line. What do you do?
    + Override it with the steering wheel
    + Switch it off for the roadworks
    - Let it have its way
    = The camera can confuse markings. Your own steering always prevails.
question-de-aeb =
    The emergency braking assistant warns of an obstacle. What is right?
    + Brake fully yourself at once
    - Let go of the pedals
    - Wait to see whether it steps in
    = It brakes only at the last moment, and can often only soften the impact.
question-de-blind_spot_assist =
    The blind spot monitor shows nothing. What holds before you change lane?
    + You must look for yourself
    - A look in the interior mirror is enough
    - In a crash the maker would then be liable in your place
    = It does not always detect very fast or narrow vehicles. You remain responsible.
question-de-sign_recognition =
    The display shows a higher speed limit than the sign that you have just seen. What holds?
    + The sign by the road
    - The display
    - The higher figure
    = Camera and map make mistakes, above all at roadworks and with plates.
question-de-sensors_dirty =
    What can upset assistance systems?
    + Slush on the sensors
    + A low sun
    - Darkness, if they use radar
    = Cameras and radar need a clear view just as you do. Not every impairment is reported.
question-de-park_sensors =
    What do parking sensors often miss?
    + A chain strung between posts
    + A protruding drawbar
    - A broad garage wall
    = Thin, low or high obstacles send back little sound. Look for yourself.
question-de-head_restraint =
    How do you adjust your seat?
    + The head restraint reaches the top of your head
    + Your leg stays slightly bent with the pedal right down
    - Your arms are fully stretched at the wheel
    = With bent limbs you steer and brake more strongly. A head restraint that is too low does not protect your neck.
question-de-belt_fit =
    What reduces the protection of a seat belt?
    + A thick winter coat under it
    + A seat back reclined a long way
    - A tight lap strap
    = A slack belt catches you late and cuts into the stomach. Lying back, you slide under it.
question-de-airbag =
    What holds in a car with airbags?
    + The passenger's feet never belong on the dashboard
    - In town they take the place of the belt
    - The closer you sit to the wheel, the better they protect
    = An airbag opens explosively. It protects only people who are belted and sitting normally.
question-de-automatic =
    What is right with an automatic gearbox?
    + Press the brake before selecting a gear
    + Work accelerator and brake with the same foot
    - Select N to park
    = In D and R the car creeps off by itself. Only P locks the transmission.
question-de-recuperation =
    What is true of an electric car's regenerative braking?
    + It charges the battery as you slow
    + It may be weaker when the battery is full
    - It is enough for an emergency stop too
    = The motor then works as a generator. For hard braking you always need the pedal.
question-de-ev_range =
    What markedly cuts an electric car's range?
    + Heating in frosty weather
    + High motorway speed
    - Preheating while plugged in
    = Heating and drag drain the battery. Preheating on the cable takes its energy from the mains.
question-de-shift_early =
    How do you drive a manual car economically and quietly in town?
    + Accelerate briskly and change up early
    - Rev well out in every gear
    - Stay in second gear throughout
    = Low revs cut fuel use and noise. Most cars do 50 km/h in fourth or fifth.
question-de-consumers =
    What raises fuel consumption?
    + Running the air conditioning
    + Dead weight in the boot
    - Tyre pressure at the top of the maker's range
    = Every kilogram must be accelerated, and the engine drives every accessory. Firm tyres roll more easily.
question-de-oil_check =
    What is right about engine oil?
    + Check the level on flat ground with the engine off
    + Return old oil to the seller
    - Fill above the top mark to be safe
    = Too much oil harms the engine and the catalytic converter. A little old oil pollutes a great deal of water.
question-de-exhaust_garage =
    The engine is running in a closed garage. What is right?
    + Carbon monoxide can make you unconscious unawares
    - It is dangerous only once the fumes smell strongly
    - A catalytic converter makes it safe
    = The gas has no smell, and a cold catalytic converter does not remove it.
question-de-wrong_fuel =
    You have put petrol in a diesel car. What do you do?
    + Leave it switched off and have the tank drained
    - Top up with diesel and drive on gently
    - Drive slowly to a garage
    = Petrol does not lubricate the injection pump. Even a short run can ruin it.
question-de-alcohol =
    Who is subject to a ban on alcohol and a stricter ban on cannabis at the wheel?
    + A 30-year-old on probation
    + A 20-year-old whose probation is over
    - Everyone until their 25th birthday
    = The bans apply during probation, and in any case until you turn 21. Others, such as taxi and bus drivers, have alcohol bans of their own.
question-de-alcohol_limits =
    From what blood alcohol level can even an experienced driver commit a crime if they weave about?
    + 0.3 per mille
    - 0.5 per mille
    - 1.1 per mille
    = With no sign of impairment it is a regulatory offence from 0.5 per mille, and always a crime from 1.1.
question-de-morning_after =
    You go to bed at 2 a.m. with 1.2 per mille. How much may you still have at 7 a.m.?
    + About 0.7 per mille
    - About 0.3 per mille
    - Practically none
    = Reckon on losing only about 0.1 per mille an hour. Sleep does not speed it up.
question-de-alcohol_effects =
    What does even a little alcohol do?
    + You become more sure of yourself
    + You judge distances less well
    - You react faster
    = Performance falls while confidence rises, so how you feel is no guide.
question-de-party_plan =
    The friend who was to drive you home has been drinking, and so have you. What is right?
    + Take a taxi and keep him from driving
    - Go with him if he drives slowly on back roads
    - Hire an e-scooter instead
    = E-scooters have the same alcohol limits as cars. Plan the way home before the party.
question-de-cannabis =
    What is true of cannabis and driving?
    + The effect can outlast the feeling of being high
    + It is especially dangerous together with alcohol
    - You can work out by the hour how fast it clears, as with alcohol
    = THC clears unevenly, and impairs attention and reactions. Being allowed to have it does not mean being allowed to drive.
question-de-stimulants =
    Before a night drive someone offers you amphetamine to stay awake. What is right?
    + It makes you take more risks
    + Using it even once can cost you your licence
    - A small amount safely offsets tiredness
    = Overconfidence is followed by sudden exhaustion. Anyone who takes hard drugs is normally deemed unfit to drive.
question-de-after_treatment =
    When do you leave the car after seeing a doctor?
    + After eye drops that widen the pupils
    + After a short anaesthetic
    - After an X-ray
    = Both last for hours, even when you feel fine again.
question-de-ill =
    You have a high fever and are due at work. Who must check whether you are fit to drive?
    + You do, before every journey
    - Your doctor alone
    - Only your employer, on work journeys
    = Anyone who cannot drive safely may not drive. Fever slows your reactions, and flu remedies can make you drowsy.
question-de-tired_signs =
    What warns of a microsleep?
    + You cannot recall the last few kilometres
    + You keep having to correct your line
    - Only the drowsiness alert
    = Yawning, shivering and stinging eyes are warnings too. Willpower does not hold off sleep.
question-de-trip_plan =
    How do you plan a holiday drive of 900 km?
    + With a break about every two hours
    - As a night drive after work
    - With one long stop and a big meal
    = Start well rested. Tiredness peaks in the small hours and after a heavy meal.
question-de-phone =
    When may you pick up your phone in the driver's seat?
    + Only when you have stopped and fully switched off
    - When start-stop has cut the engine at a red light
    - When you have pulled over with the engine idling
    = An engine that stops by itself does not count as switched off.
question-de-touchscreen =
    Your phone is in a cradle as a satnav. What is allowed while you drive?
    + Controlling it by voice
    + A brief glance when conditions allow
    - Typing in a long address
    = Looking for longer is forbidden, at a built-in screen too.
question-de-hands_free =
    What is true of a hands-free phone call?
    + It is allowed
    + You miss more while it lasts
    - It does not distract
    = The conversation takes up attention, and the other person cannot tell when things get tricky.
question-de-satnav_wrong =
    The satnav says "turn round now" in the middle of an expressway. What do you do?
    + Keep going and let it recalculate
    - Turn carefully where the view is good
    - Stop at the side and check the route
    = The rules of the road come before any spoken direction. Here turning and stopping are both forbidden.
question-de-loud_music =
    How loud may you play music while you drive?
    + Only so that you still hear horns and sirens
    - As loud as you like with the windows shut
    - As loud as you like on headphones
    = You are responsible for seeing that your hearing is not impaired.
question-de-dropped_item =
    As you drive, a bottle rolls into your footwell. What do you do?
    + Stop at the first chance and stow it
    - Slow down and reach for it
    - Nudge it aside with your foot and leave it until you arrive
    = It can get under the brake pedal. Bending down, you lose your view and pull the wheel.
question-de-children_quarrel =
    A child in the back has undone its belt while you drive. What do you do?
    + Stop and strap it in again
    - Reach back and do up the belt
    - Watch it in the mirror and drive home carefully
    = The driver is responsible for securing children. If you turn round, you are driving blind.
question-de-friends =
    Late at night your friends urge you to drive faster. What do you do?
    + Keep to your own speed
    + Stop, if they go on distracting you
    - Give in on roads that you know
    = Night, passengers and showing off are behind many of the worst crashes of young drivers. You alone are responsible.
question-de-emotions =
    Which mood can make your driving worse?
    + Anger after a row
    + Elation
    - None, if you are practised
    = Any strong feeling takes up attention and changes the risks that you accept. Calm down before you drive.
question-de-late =
    You are going to be late for an important appointment. What helps?
    + Stopping to phone
    - Changing often into the faster lane
    - Closing the gap
    = Rushing gains hardly a minute but causes many mistakes. A call takes the pressure off.
question-de-novice_risk =
    Why do new drivers crash especially often?
    + They spot hazards later
    + Their confidence grows faster than their skill
    - Their reflexes are slower than those of older drivers
    = Handling the car comes in a few months. An eye for danger takes years.
question-de-familiar_route =
    Where is the danger on your daily way to work?
    + You overlook a change of priority
    + You expect nobody where nobody usually comes
    - You drive too cautiously there
    = Out of habit you see what you expect. Make a point of looking.
question-de-strange_car =
    You pick up a hire car. What do you do before setting off?
    + Adjust the seat first and then the mirrors
    + Find the switches for lights and wipers
    - Switch off all assistance systems as a precaution
    = Hunting for controls on the move distracts you. Get to know the assistance systems too, and keep their protection.
question-de-glasses =
    Your licence says that you must wear glasses or lenses. Your glasses are broken. What holds?
    + You may not drive without a replacement
    - You may drive carefully by daylight
    - You may drive straight to the optician
    = The condition applies to every journey. Keep a spare pair in the car.
question-de-shoes =
    Why are flip-flops risky at the wheel?
    + They can catch on a pedal
    + Your foot can slip in an emergency stop
    - They void your third-party insurance
    = An emergency stop takes a lot of force and a firm footing.
question-de-provoked =
    A driver has cut you up and is gesturing angrily. How do you react?
    + Drop back and let them go
    - Flash your lights to point out the mistake
    - Get out at the next lights and settle it calmly
    = Any response can fuel the quarrel. It is not your job to educate others.
question-de-short_trips =
    Why are short trips in a petrol or diesel car especially bad for the environment?
    + A cold engine uses much more fuel
    + The catalytic converter works only once it is hot
    - Air resistance is greatest in town traffic
    = Walk or cycle short distances, or combine errands into one trip.
question-de-engine_off_wait =
    Where do you switch the engine off for the environment's sake?
    + At a closed level crossing
    + At roadworks lights with a long red
    - While waiting in a junction to turn left
    = Restarting a warm engine takes less fuel than a long idle. In a junction, though, you must be able to go at once.
question-de-commute_green =
    How do you cut carbon dioxide on the way to work?
    + By sharing a car
    - By a rat run through side streets with many stops
    - By fitting a new catalytic converter
    = The amount depends only on the fuel burnt. A catalytic converter reduces pollutants, but not carbon dioxide.
question-de-tyre_dust =
    How does even an electric car affect its surroundings?
    + Through tyre dust
    + Through tyre noise
    - Through nitrogen oxides under acceleration
    = Both grow with speed and weight. Smooth, calm driving helps whatever the power source.
question-de-note =
    You dent a parked car, and nobody is about. What must you do?
    + Wait for a reasonable time
    + Then tell the police or the owner without delay
    - Leave a note instead of waiting
    = A note alone is not enough. Leaving without waiting is a crime.
question-de-triangle =
    You break down on a fast country road. How do you warn others?
    + With the hazard lights, at once
    + With the triangle, about 100 m back
    - With the triangle, about 20 m behind the car
    = Put it further back on a motorway, and always before a bend or a crest.
question-de-blue_light =
    A vehicle approaches with blue lights and its siren on. What must you do?
    + Clear the way at once
    - Stop dead where you are
    - Make way only if it comes from behind
    = Find out where it is going, signal, and move aside without endangering anyone. Stopping dead can block its way.
question-de-blue_only =
    A police car has its blue lights on, but no siren. What does that mean?
    + It is a warning, of an incident for example
    + A convoy may be following
    - Everyone must stop until it is out of sight
    = Only blue lights with a siren require you to clear the way. Be alert all the same, as the siren may start at any time.
question-de-blue_at_red =
    You are first at this light. Behind you an ambulance with blue lights and siren cannot get through. What do you do?
    + Roll carefully over the line and to the side
    - Stay put and wait for green
    - Drive right across the junction ahead of it
    = To make room you may cross the line as far as is needed, provided that you endanger nobody.
question-de-siren_unseen =
    You approach this light and hear a siren, but see no vehicle. What do you do?
    + Slow down and search the cross street
    + Turn the radio down
    - Cross briskly on green
    = Among buildings it is hard to tell where it comes from. The emergency vehicle may cross on red.
question-de-minor_crash =
    A shunt at a junction has caused only scratches. What is right?
    + Take a few photos and move aside promptly
    - Leave the cars in place and wait for the police
    - Drive on without stopping
    = With slight damage you must clear the road. Exchange details at the side.
question-de-exchange_details =
    What can the other party to a crash demand of you?
    + Your name and address
    + A look at your licence and registration certificate
    - A signed statement of who is to blame
    = You must also give details of your insurer. You need say nothing about blame.
question-de-involved =
    A cyclist swerves to avoid your car and falls without touching it. What holds?
    + You are involved in the accident and must stay
    - With no contact you are merely a witness
    - You may drive straight on
    = Anyone whose conduct may have contributed to the accident is involved.
question-de-call_police =
    When should you call the police after a crash?
    + When someone is hurt
    + When the other driver seems drunk
    - For every scratch
    = The parties can record minor damage themselves if they agree.
question-de-emergency_call =
    You are reporting a crash with casualties. What is right?
    + Dial 112 and give the place first
    + Hang up only when the operator has no more questions
    - Dial 116 117 and give the number plates
    = On a motorway the place includes the direction of travel. 116 117 is the out-of-hours doctor, not an emergency number.
question-de-duty_to_help =
    You come upon a crash with casualties, and nobody is helping yet. What holds?
    + You must help as far as you reasonably can
    - Only trained people must help
    - You must help even at risk to your own life
    = Failing to help is a crime. Anyone can secure the scene and call for help.
question-de-recovery_position =
    A casualty is unconscious and breathing normally. What do you do?
    + Put her in the recovery position
    + Keep checking her breathing
    - Leave her on her back with a cushion under her head
    = On her back, the tongue or vomit can block the airway.
question-de-cpr =
    A casualty does not respond and gives only an occasional gasp. Help has been called. What do you do?
    + Start resuscitation at once
    - Put him on his side and wait
    - First search thoroughly for a pulse
    = Gasping is a sign of cardiac arrest. Give 30 firm compressions and two breaths, and keep going.
question-de-helmet =
    A fallen motorcyclist is unconscious. What about his full-face helmet?
    + Take it off, supporting his head
    - It stays on whatever happens
    - Open only the visor
    = Only with it off can you keep the airway open and check his breathing. It is best done by two people.
question-de-bleeding =
    A wound on a forearm is bleeding heavily. What do you do?
    + Press on it firmly and apply a pressure bandage
    - Wash it out with water first
    - Cover it gently and loosely, and wait
    = Heavy blood loss threatens life, and direct pressure usually stops it. Wear gloves.
question-de-shock =
    Someone from the crash is pale and shivering, with cold sweat on his brow. What do you do?
    + Lay him down and keep him warm
    + Call an ambulance and stay with him
    - Have him walk about a little to calm down
    = These are signs of shock, which may be due to internal injuries.
question-de-move_casualty =
    When do you get a casualty out of the car?
    + When it starts to burn
    + When he is not breathing
    - When he is conscious and complains of neck pain
    = With no immediate danger he stays seated and is looked after, as movement can make injuries worse.
question-de-rubbernecking =
    You pass a crash where the emergency services are already at work. What do you do?
    + Keep going attentively
    - Stop and ask whether you can help
    - Roll slowly past while your passenger films
    = Onlookers hinder the rescuers and cause further crashes. Filming helpless people is a crime.
question-de-game_hit =
    You have hit a wild boar, which lies injured at the roadside. What do you do?
    + Secure the scene and call the police
    + Keep away from the animal
    - Load it and take it to a vet
    = Injured game is dangerous and may not be taken away. The police inform the hunter.
question-de-tunnel_fire =
    A lorry is on fire ahead of you in a tunnel, and smoke is spreading. What do you do?
    + Stop at the side and walk to an emergency exit
    + Leave the key in the car
    - Wait inside with the windows shut
    = The smoke kills in minutes, in a car too. The fire brigade must be able to move your vehicle.
question-de-tunnel_jam =
    Traffic in a tunnel comes to a long halt. What is right?
    + Leave a gap and switch the engine off
    + Listen for announcements on the radio
    - Turn round in a lay-by
    = The gap makes it harder for fire to spread. Turning round in a tunnel is forbidden.
question-de-engine_fire =
    Dark smoke pours from under your bonnet as you drive. What do you do?
    + Stop, get everyone out and call 112
    - Stop and open the bonnet wide
    - Drive to the next filling station
    = Fresh air fans the flames. Get to safety well away.
question-de-brake_failure =
    On a descent the footbrake fades more and more. What helps?
    + Changing down
    + Using the parking brake by degrees
    - Declutching and switching off
    = Use engine braking, and stop as soon as you can. Overheated brakes must cool down.
question-de-towing_rules =
    You are towing a car that broke down on the motorway. What holds?
    + Both vehicles use their hazard lights
    + You must leave at the next exit
    - You may stay on until the exit for your garage
    = A slow tow is an obstacle there. You may not join a motorway with one at all.
question-de-towing_rope =
    Your car is being towed on a rope. What do you see to at the wheel?
    + The rope stays taut
    + The steering lock is off
    - You leave the braking to the towing car
    = A rope can only pull. With automatic and electric cars, check in the handbook first whether towing is allowed.
question-de-jump_start =
    How do you connect jump leads?
    + Red first, to both positive terminals
    - Red from one car's positive to the other's negative
    - Black last, straight to the flat battery's positive
    = Black then runs from the donor's negative to an earth point on the dead car, so that there is no spark at the battery.
question-de-dangerous_goods =
    A tanker with orange plates has crashed, and liquid is leaking. What do you do?
    + Keep well away and do not smoke
    + Give the numbers on the plate when you call
    - Check by the smell what is leaking
    = The plates mark dangerous goods. Read the numbers only if you can do so from a safe distance.
question-de-oil_spill =
    Your car has left a trail of oil on the road. What must you do?
    + Mark the place and see that it is cleaned up
    - Hose it into the drain
    - Nothing, as that is the street cleaners' job
    = Oil is like ice to two-wheelers, and threatens the groundwater. Call the police or the fire brigade.
question-de-horn =
    When may you sound the horn?
    + When you or others are in danger
    + To announce overtaking outside built-up areas
    - To point out that the light is green
    = It is a warning signal and nothing else. The same goes for flashing your headlights.
question-de-papers =
    What must you be able to show at a roadside check?
    + Your driving licence
    + Part I of the registration certificate
    - Part II of the registration certificate
    = Part II is the vehicle's title document, and is safer at home.
question-de-hazard_lights_use =
    When may you switch the hazard lights on?
    + When you have to go very slowly on a motorway
    - When you stop briefly where it is banned
    - When you want to thank someone for letting you in
    = They are allowed when your vehicle endangers others, or to warn of a danger.
question-de-class_b =
    What may you drive with a class B licence?
    + A minibus of up to 3.5 t with eight passenger seats
    + A 50 cc scooter that does 45 km/h
    - An empty 7.5-tonne lorry
    = The permitted mass counts, not the weight. Classes AM and L are included.
question-de-b96 =
    Car and caravan together are permitted 4,000 kg, and the caravan alone 1,600 kg. What entitles you to drive them?
    + Class B with code 96
    + Class BE
    - Class B after probation
    = Code 96 covers outfits of up to 4,250 kg. BE allows trailers of up to 3,500 kg.
question-de-automatic_code =
    With which entry for class B may you drive a manual car?
    + With code 197
    - With code 78
    - With code 78 after two years' driving
    = Code 78 restricts you to automatics. Code 197 shows that you proved you can change gear, although tested in an automatic.
question-de-probation =
    How long does probation last?
    + Normally two years
    + Four years, if a remedial course has been ordered
    - Always at least until you turn 21
    = It starts when the licence is first granted, at whatever age.
question-de-probation_course =
    When is a remedial course ordered during probation?
    + After running a single red light
    + After one offence with a phone at the wheel
    - After two tickets for overstaying a parking time
    = One serious offence or two less serious ones are enough, if they go on the central register.
question-de-course_missed =
    You do not attend an ordered remedial course in time. What happens?
    + Your licence is withdrawn
    - You pay a fine instead
    - Probation is extended by a further year
    = You get a new one only once you prove that you have attended.
question-de-accompanied =
    What is required of the companion in accompanied driving from 17?
    + They are at least 30 years old
    + They are named on the test certificate
    - They are related to the driver
    = They must also have held class B for five years, and have at most one point when the application is made.
question-de-accompanied_role =
    You are driving accompanied at 17. What is right?
    + You are the responsible driver
    - The companion should help steer
    - The companion may be drunk
    = The companion only advises. From 0.5 per mille, or on drugs, they may not accompany you.
question-de-ban_or_withdrawal =
    How does a driving ban differ from withdrawal of the licence?
    + After a ban you get your licence back
    + After withdrawal you must apply for a new one
    - During a ban you may still drive to work
    = A ban is for a set time, while withdrawal ends the licence. Driving in spite of either is a crime.
question-de-licence_validity =
    A new class B licence card is valid for 15 years. What is needed then?
    + Only a new card
    - A new theory test
    - A test drive with a driving school
    = It is the card that expires, not the entitlement to drive.
question-de-lend_car =
    A friend with no licence would like to practise in your car. Where may you allow it?
    + On a closed practice ground
    - In an open supermarket car park on a Sunday
    - On a field track, if you sit beside him
    = Any ground that is open to all counts as public. There both the driver and the keeper commit a crime.
question-de-insurance =
    What does the compulsory third-party insurance pay for?
    + Damage to the other party's car
    + Treatment of your injured passengers
    - Damage to your own car
    = It makes good the harm that you do to others. For your own car there is optional comprehensive cover.
question-de-inspection =
    How can you tell when the next roadworthiness test is due?
    + From the sticker on the rear number plate
    + From part I of the registration certificate
    - From the service reminder on the dashboard
    = A new car is due after three years, and then every two. A garage service is no substitute.
question-de-modifications =
    You want to fit different wheels and sports suspension. What holds?
    + Without approval the car's operating permit can lapse
    + An inspector may have to pass the work
    - Whatever is on sale may also be fitted
    = The parts must be approved for your vehicle. Follow the conditions in the papers that come with them.
question-de-moving_house =
    You move house within your town. What must you have changed?
    + The address in part I of the registration certificate
    - Your driving licence
    - The number plate, if it is another part of town
    = The keeper must stay traceable. The driving licence shows no address.
question-de-seasonal_plate =
    Your convertible has a seasonal plate with the figures 04 and 10. What holds in December?
    + It may not be parked on public roads
    - It may stand at the kerb but not be driven
    - Short test drives are allowed
    = Outside April to October it belongs on private ground.
question-de-borrowed_defect =
    A borrowed car has bald tyres. Who is responsible if you drive it?
    + You as the driver
    + The keeper who allows the journey
    - The last test centre
    = Both must see that it meets the regulations. Check a strange car before you drive it.
question-de-defect_on_way =
    On the way, in heavy rain, the wipers fail. What must you do?
    + Take the car out of traffic by the shortest way
    - Drive slowly to your destination with hazard lights on
    - Have the fault put right within a week
    = That goes for any fault that seriously affects safety and cannot be fixed there and then.
question-de-child_restraint =
    Which child needs a child seat in a car?
    + Ten years old, 140 cm tall
    - Eleven years old, 152 cm tall
    - Twelve years old, 145 cm tall
    = The duty ends at the twelfth birthday or at 150 cm, whichever comes first.
question-de-belt_duty =
    When may you drive without a seat belt?
    + When manoeuvring at walking pace in a car park
    - On short trips in a 30 zone
    - When pregnant
    = Nobody can brace against a crash at even 30 km/h. In pregnancy the lap strap goes under the bump.
question-de-passengers =
    Your car has five belted seats, but there are six of you. What is allowed?
    + Making two trips
    - Securing two children with one belt
    - Carrying one person in the caravan behind
    = Everyone needs a belted seat of their own. Nobody may ride in a caravan.
question-de-dog =
    How do you carry a dog properly?
    + In a secured crate
    + In the load space behind a strong guard
    - On the lap of a belted passenger
    = An unsecured animal can distract you, and in a crash becomes a missile.
question-de-camera_app =
    What holds for speed camera warnings while you drive?
    + You may not use a satnav app's warning function
    + A radar detector may not be on board ready for use
    - You may not listen to reports on the radio either
    = Devices and functions that show or jam checks are forbidden. The satnav itself is still allowed.
question-de-police_stop =
    A police car ahead shows "Bitte folgen" (please follow). What do you do?
    + Drive after it
    - Stop at the side at once
    - Go your way if you have done nothing wrong
    = The police may check you without any suspicion, and will lead you to a safe place.
question-de-racing =
    What can be punished as an illegal motor race?
    + A spontaneous sprint against someone from the lights
    + Driving recklessly and as fast as you can on your own
    - Nothing short of a prearranged race that causes harm
    = It needs neither an arrangement nor a crash. You risk prison and the loss of licence and car.
question-de-coercion =
    What can amount to the crime of coercion?
    + Tailgating persistently while flashing your lights
    + Deliberately braking in front of someone
    - One flash from well back to announce overtaking outside town
    = Using a car to force others to do something is more than a traffic infringement.
question-de-noise =
    What is forbidden as a needless nuisance?
    + Slamming doors too loudly
    + Annoying people by cruising up and down in town
    - Starting the engine near homes at night
    = Avoidable noise and fumes are forbidden at any hour. Necessary journeys are not.
question-de-car_wash =
    Where do you wash your car without harming the environment?
    + At a washing bay with an oil separator
    - On your own lawn
    - At the kerb by a drain
    = The water carries oil, soot and heavy metals. Street drains often lead straight to a stream.
