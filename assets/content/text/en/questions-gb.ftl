question-gb-flash =
    Another driver flashes their headlights at you. What does the Highway Code say that it means?
    + They are letting you know that they are there
    - They are giving way, and it is safe for you to go
    - They want you to slow down
    - They are warning you that there is a speed check ahead
    = People mean all sorts of things by it, and it may be meant for someone else. Judge for yourself whether it is safe.
question-gb-hazard_line =
    The dashes of the centre line become long, with short gaps. What does that tell you?
    + A hazard lies ahead
    - Overtaking is now banned
    - The speed limit has been lowered
    - The road is becoming one-way
    = It is a hazard warning line. Cross it only if you can see that the road is clear well ahead.
question-gb-amber_beacon =
    A vehicle ahead on a dual carriageway shows a flashing amber beacon. What should you expect?
    + It is moving slowly or has stopped
    - It is a doctor on an emergency call
    - It is an unmarked police car
    - It is about to leave the road
    = Amber marks slow, wide or working vehicles, and you will close on them sooner than you think.
question-gb-green_beacon =
    A car with a flashing green beacon is catching you up. Why should you let it by?
    + It is taking a doctor to an emergency
    - It is escorting a wide load
    - It is a traffic officer's patrol car
    - It is carrying a bomb disposal team
    = Green is the colour for doctors on urgent calls. Make room as you would for an ambulance.
question-gb-ice_cream =
    An ice cream van is serving at the kerb ahead. What should chiefly decide your speed as you pass?
    + A child could run out from behind it
    - It could move off without a signal
    - Its chimes could drown out other traffic
    - The driver behind could grow impatient
    = The van draws children across the road and hides them as they leave. Pass slowly enough to stop at once.
question-gb-mud =
    Fresh mud is spread along a country lane that bends out of sight. What is it a clue to?
    + A farm vehicle may be just ahead
    - The road is closed beyond the bend
    - The surface has just been gritted
    - A ford must lie round the corner
    = Mud means a field entrance in use. You may need to brake for a tractor just where the grip is worst.
question-gb-reversing_lights =
    White lights come on at the back of a car in a driveway that you are about to pass. What should you expect?
    + It will come out, perhaps without seeing you
    - Its driver has seen you and is waiting
    - Its driver has parked and is switching off
    - It will drive forward, further away from the road
    = White lights at the rear mean that reverse gear is selected. Walls and hedges may hide you from the driver.
question-gb-horn_reverser =
    At midday a van starts to reverse out of a gateway into your path. You are braking, but its driver has clearly not seen you. What else should you do?
    + Sound the horn to warn the driver
    - Switch on your fog lights
    - Give a slowing-down arm signal
    - Swerve into the oncoming lane
    = This is what the horn is for: telling someone who has not noticed you that you are there.
question-gb-pillar =
    You are about to pull out of a junction. How do you make sure that a windscreen pillar is not hiding a cyclist?
    + Lean forward and back as you look
    - Check both door mirrors again
    - Keep your head still and look for longer
    - Glance over your shoulder
    = A rider can stay behind the pillar for several seconds. Moving your head moves the blind area.
question-gb-shop_window =
    A parked van blocks your view as you edge out into a shopping street. What might give you an early sight of approaching traffic?
    + The glass of the shopfronts opposite
    - Your interior mirror
    - The door mirror on your own side of the car
    - Your car's parking sensors
    = Reflections can show what the van hides. They add to looking for yourself and do not replace it.
question-gb-dead_ground =
    You want to overtake on a long straight, but the road drops into a hollow part of the way along. What is the danger?
    + A whole oncoming car could be hidden in it
    - The car ahead will stop at the bottom
    - Your brakes could fade on the way down
    - Your engine may lose power as you climb out of it
    = Seeing the road beyond a dip tells you nothing about what is in it. Overtake only where you can see all of the surface.
question-gb-hump_bridge =
    A narrow hump bridge with no pavement is just ahead. What should you be ready to meet at the top?
    + Walkers or a car in the middle of the road
    - Nothing, as those coming up must wait for you
    - A stop line at which you have to halt
    - A barrier that limits the height of vehicles
    = You cannot see over the hump, and nobody has room to step aside. Slow right down, and consider a warning on the horn.
question-gb-arch_bridge =
    You are nearing a low, arched railway bridge, and a tall lorry is coming the other way. What should you expect it to do?
    + Move to the middle of the road
    - Keep tight to its own kerb
    - Stop and wait for all cars to pass
    - Speed up to clear the arch
    = An arch is highest at its centre, so tall vehicles need that part of the road. Be ready to hold back.
question-gb-bin_lorry =
    A refuse lorry has stopped on your side of a residential street. What needs most attention as you pass it?
    + Crew stepping out from round it
    - Litter blowing off the back
    - The traffic that is queuing behind you
    - Getting past before it moves on
    = The crew cross and recross the road, and the noise of the lorry covers the sound of your car.
question-gb-stale_green =
    The lights ahead have been green for as long as you have been able to see them. How should you approach?
    + Check behind, and be ready for them to change
    - Speed up a little, so as to get through in time
    - Slow to walking pace, and look both ways
    - Hold your speed, as green flashes before it ends
    = The longer a light has been green, the sooner it will change. Knowing who is behind tells you how firmly you can brake.
question-gb-mirrors_first =
    You spot a hazard some way ahead that will make you slow down. What comes first?
    + A look in the mirrors
    - A change down in gear
    - A touch on the brake
    - A signal to those behind
    = What is behind you decides how early to signal and how gently to brake, so you need to know it before either.
question-gb-convex =
    A car looks a long way back in your curved door mirror. What should you bear in mind before pulling out?
    + It is nearer than it looks
    - It is further off than it looks
    - It is slower than it looks
    - It is just where it seems to be
    = Curved glass shows a wider view by making everything smaller. The flat interior mirror gives a truer idea of distance.
question-gb-lorry_blind_side =
    You are level with the cab of a left-hand-drive lorry, in the lane to its right. Why should you not linger there?
    + Its driver may be quite unable to see you
    - Foreign lorries have priority when they change lane
    - Its exhaust comes out on that side
    - It may not be fitted with indicators on that side
    = The driver sits on the far side, high above you, and could pull out into your car. Get past or drop back.
question-gb-bus_pulling_out =
    A bus at a stop well ahead of you begins to signal that it is moving off. What should you do?
    + Let it out if you safely can
    - Get past before it starts to move
    - Flash your headlights and wave it out
    - Stop at once, whatever is behind you
    = The Code asks you to give buses priority when they leave a stop. Easing off says so clearly enough without any signal.
question-gb-tram_danger =
    You are sharing a street with trams. What can a tram not do that a bus can?
    + Swerve to miss you
    - Sound a warning
    - Stop between its stops
    - Signal before a turn
    = A tram is tied to its rails, and is also quiet and slow to stop. Keeping out of its path is up to you.
question-gb-tram_rails =
    Tram rails run along your lane, and it is raining. Where should your tyres be?
    + On the tarmac beside the rails
    - On the rails, where it is smoothest
    - One side on a rail, one side off
    - Weaving gently across the rails
    = Wet steel gives far less grip than the road, for both braking and steering.
question-gb-works_vehicle =
    At roadworks you are following a tipper with its amber lights flashing. What may it do that other traffic will not?
    + Slow sharply and turn in between the cones
    - Speed up beyond the temporary limit
    - Lead you along a quicker way through
    - Stop and wave you past on the coned-off side
    = Works traffic leaves the lane where there is no junction. Keep well back, and do not follow it in.
question-gb-rubberneck =
    There has been a crash on the opposite carriageway, and the police are there. Your side is clear. What should you do?
    + Keep going, with your eyes on your own road
    - Slow right down and check whether help is needed
    - Switch on your hazard lights as you pass
    - Pull over and ring 999
    = Drivers who slow down to look cause queues and further crashes. Be ready for the one in front to do just that.
question-gb-tunnel_entry =
    On a bright day you are about to enter a long, lit road tunnel. How do you prepare?
    + Dipped headlights on, sunglasses off
    - Main beam on, sun visor down
    - Sidelights on, windows open
    - Rear fog lights on, radio switched off
    = Your eyes take seconds to adjust to the gloom, and so do those of other drivers, who need to see your lights.
question-gb-tunnel_radio =
    A sign before a long tunnel gives a radio frequency. Why is it worth tuning in?
    + Emergency instructions are broadcast on it
    - It lets the operator track your car
    - It keeps your sat nav working
    - The toll is collected through it
    = If there is a fire or a blockage, the operator can break in to tell drivers what to do.
question-gb-sheep =
    A flock of sheep is being driven along the lane towards you and fills it. What should you do?
    + Stop and switch off the engine
    - Creep through them at walking pace
    - Stop and give a few light hoots
    - Wait with the engine revving
    = Noise and movement scatter animals. Stay still until the last of them is off the road.
question-gb-queue_gap =
    You are turning right into a side road. A driver in the oncoming queue leaves a gap for you. What is the main danger?
    + A cyclist coming up the far side of the queue
    - The car behind you passing on your left
    - The queue rolling back into the gap
    - Holding up the driver who is waiting for you
    = The queue hides riders who are passing it by the kerb, and they cannot see you either. Edge across, looking as you go.
question-gb-filtering =
    You are crawling in a two-lane queue and decide to change lane. Who are you most likely to overlook?
    + A motorcyclist riding between the lanes
    - The driver directly in front of you
    - A lorry driver further up the other lane
    - A driver on the opposite side of the road
    = Riders may filter through slow traffic, and arrive much faster than the cars around you. Check the mirror and the blind spot.
question-gb-between_queue =
    Your lane is flowing past a stationary queue in a high street. What should you chiefly watch for?
    + People crossing between the stopped cars
    - The reason for the hold-up
    - A gap in the queue that you could move into
    - Exhaust fumes from the waiting vehicles
    = People on foot see stopped traffic and assume that every lane has stopped. Vans hide them until the last step.
question-gb-taxi =
    You are following an empty taxi, and someone on the pavement ahead raises an arm. What should you expect?
    + The taxi will pull up with little warning
    - The taxi will go on to the next rank
    - The person is warning of a crash further on
    - The person is asking you to overtake
    = A driver who has spotted a fare may brake or turn before signalling. Drop back as soon as you see the clue.
question-gb-stuck_indicator =
    The car ahead has been signalling right for some time and has passed two turnings. You would like to overtake. What do you do?
    + Stay behind until the signal stops
    - Hoot to point out the signal, and then pass
    - Flash your headlights and then overtake
    - Overtake slowly, leaving extra room
    = The signal may be forgotten, or the driver may be looking for an entrance. You cannot tell which.
question-gb-weaving_driver =
    Late at night the car ahead keeps drifting across its lane and changing speed. What is your safest course?
    + Drop well back
    - Overtake at the first chance
    - Draw level and check on the driver
    - Follow closely and flash your lights
    = The driver may be drunk, ill or falling asleep. Keep the danger in front, where you can see it, and stop somewhere safe to call the police.
question-gb-brake_lights_far =
    In fast traffic you see brake lights come on five or six vehicles ahead. The car directly in front has not reacted. What do you do?
    + Check your mirror and ease off now
    - Wait until the car in front brakes
    - Brake hard and stop in your lane
    - Change lane and hold your speed
    = Each driver who reacts late has to brake harder than the last. Acting early gives you, and those behind, more room.
question-gb-blue_light_where =
    An ambulance on blue lights comes up behind you just before a blind bend on a narrow road. What helps it most?
    + Driving on, and pulling in where the view is clear
    - Stopping at once, as close to the edge as you can
    - Slowing to a crawl and waving it past
    - Stopping on the bend with your hazard lights flashing
    = If you stop there, the crew must either wait or pass you blind. Choose a place where they can see to get by.
question-gb-second_engine =
    You have pulled in to let a fire engine pass, and can still hear a siren. What should you think of before moving off?
    + Another one may be following it
    - You can use the gap that it has cleared
    - You must wait for a full minute
    - The traffic behind has to let you out
    = Several vehicles often go to the same call, and one siren masks the next. Look all round first.
question-gb-loose_chippings =
    The road has just been dressed with loose chippings. How should you drive on it?
    + Slowly, and well back from the car ahead
    - Briskly, so that the tyres do not sink in
    - Slowly, and close behind the car ahead
    - Along the edge, where the stones lie deepest
    = Loose stones lengthen braking, and tyres throw them at windscreens and at people.
question-gb-low_sun_behind =
    The sun is low and directly behind you as you approach a junction. What does that mean for a driver who is facing you?
    + They may not see you at all
    - They see you more sharply than usual
    - They will think that you are nearer
    - They see your signals better
    = When your shadow points at someone, they are looking into the sun. Expect them to pull out or turn across you.
question-gb-mini_uturn =
    A car ahead of you enters a mini-roundabout signalling right. What might it do that catches drivers out?
    + Go all the way round and come back
    - Take the turning on the right
    - Give way to traffic from its right
    - Keep to the left of the central marking
    = A U-turn looks like a right turn until the last moment. Avoid making one there yourself, but expect it of others.
question-gb-horn_blind_corner =
    By day you are creeping up to a blind corner on a walled lane that is barely wider than your car. How can you warn anyone beyond it?
    + With a short note on the horn
    - With your hazard warning lights
    - By revving the engine and waiting
    - With your indicator
    = Sound carries round a corner where lights cannot be seen. It gives you no priority, so stay ready to stop.
question-gb-stopping_30 =
    What is the typical overall stopping distance at 30 mph on a dry road?
    + 23 metres
    - 12 metres
    - 36 metres
    - 53 metres
    = About 9 metres go by while you react and 14 while you brake: six car lengths in all.
question-gb-stopping_70 =
    The road is dry and you are doing 70 mph. By the Highway Code's figures, how far will you travel between seeing a danger and coming to rest?
    + 96 metres
    - 53 metres
    - 73 metres
    - 36 metres
    = About 21 metres of thinking and 75 of braking: some 24 car lengths.
question-gb-stopping_20 =
    A child steps out while you are doing 20 mph on a dry street. About how many car lengths do you need to stop?
    + 3 car lengths
    - 1 car length
    - 2 car lengths
    - 6 car lengths
    = It takes about 12 metres, and half of that has gone before your foot reaches the brake.
question-gb-sight_40 =
    Hedges limit your view along a dry lane to about 40 metres. By the typical stopping distances, which is the highest of these speeds from which you could stop in that space?
    + 40 mph
    - 50 mph
    - 60 mph
    - 55 mph
    = Stopping takes about 36 metres from 40 mph, but 53 from 50 mph. To stop well within your view you need to go slower still.
question-gb-thinking_50 =
    At 50 mph, about how far does an alert driver travel between seeing a hazard and starting to brake?
    + 15 metres
    - 3 metres
    - 6 metres
    - 9 metres
    = Thinking distance is about 3 metres for every 10 mph. Another 38 metres of braking come on top.
question-gb-street_lights =
    There are no speed limit signs. What tells you that the limit for built-up areas applies?
    + A system of street lights
    - A pavement on both sides
    - Hazard warning lines
    - Yellow lines along the kerb
    = Street lighting means the built-up limit unless signs show another.
question-gb-wales_20 =
    You cross from England into Wales and reach a village with street lights. No sign shows a limit. What is it?
    + 20 mph
    - 25 mph
    - 30 mph
    - 40 mph
    = In Wales the default on lit roads is 20 mph. In England and Scotland it is 30 mph.
question-gb-count_gap =
    How do you check your following gap on a fast, dry road?
    + When the car ahead passes a post, count the seconds until you do
    - Make sure that you can just read the number plate of the car ahead
    - Leave two car lengths, whatever your speed
    - Make sure that you can see its rear tyres on the road
    = A gap measured in time grows with your speed. Fewer than two seconds is too close.
question-gb-gap_taken =
    A car overtakes and slots into the safe gap that you had left. What do you do?
    + Ease back until you have the gap again
    - Close up, so that nobody else can do it
    - Brake firmly to warn the traffic behind
    - Hold your speed and wait for it to pull away
    = You need the same room to stop whoever is to blame for taking it. Winning it back costs a second or two.
question-gb-tunnel_gap =
    Traffic comes to a halt inside a tunnel. How much room should you leave to the vehicle ahead, at the least?
    + 5 metres
    - 1 metre
    - 2 metres
    - 3 metres
    = The space lets people and rescuers through, and makes it harder for a fire to spread.
question-gb-queue_space =
    You are pulling up behind a car in a town queue. Why stop where you can still see some road behind its tyres?
    + So that you can steer round it if it breaks down
    - So that the sensors for the traffic lights can detect you
    - So that you can build up speed before it moves off
    - So that motorcycles can wait in the gap
    = That much room lets you pull out or make way for an emergency vehicle, and allows for the car rolling back.
question-gb-humps =
    A street has road humps all along it. How should you drive?
    + At a low, steady speed throughout
    - Braking for each and speeding up between
    - With two wheels in the gutter
    - Slowly, passing anyone who is slower
    = The humps are there to protect people along the whole street. Surging between them adds noise and fumes, and saves no time.
question-gb-bend_braking =
    A sharp bend is coming up. When should you do your braking?
    + While the car is still going straight
    - As you begin to turn the wheel
    - At the tightest part of the bend
    - Gently, all the way from entry to exit
    = Tyres have only so much grip. Whatever you use for braking is not there for steering.
question-gb-coasting =
    Why is it a bad habit to roll up to junctions with the clutch held down?
    + The engine no longer helps to slow you
    - The brake lights stop working
    - The engine is likely to stall
    - The anti-lock brakes are switched off
    = Coasting leaves all the work to the brakes, and you have no drive ready if you need it.
question-gb-smooth_stop =
    How should the pressure on the brake pedal change during a normal stop?
    + Light, then firmer, then eased at the end
    - Firm at first, then light all the way in
    - Light at first, and hardest as the car stops
    - On and off in short, even dabs
    = An early, light start warns those behind and settles the car. Easing off at the end avoids a jolt.
question-gb-abs_limits =
    Your new car has anti-lock brakes. What can you count on them for?
    + Letting you steer while you brake hard
    - Stopping you sooner on any surface
    - Preventing skids when you corner too fast
    - Keeping the tyres in contact on deep water
    = They keep the wheels turning but add no grip, so you need the same gap as in any other car.
question-gb-impact_speed =
    According to the Highway Code, a pedestrian who is hit at 40 mph will probably die. What is the risk of death at 20 mph?
    + About 5 per cent
    - About 20 per cent
    - About 35 per cent
    - About 50 per cent
    = Half the speed means a quarter of the energy, and nineteen people in twenty survive.
question-gb-limit_overtake =
    You can get past a lorry in the space available only by going over the speed limit. What is the position?
    + You must not, so stay behind
    - You may, by up to a tenth
    - You may, if you slow down straight afterwards
    - You may, outside built-up areas
    = The limit has no allowance for overtaking. If you cannot pass within it, there is not room to pass.
question-gb-limit_starts =
    You can see a sign for a lower speed limit at the edge of a village. By when must you be down to that speed?
    + By the time you reach the sign
    - By the first of the houses
    - Within 100 metres after the sign
    - By the first repeater sign
    = A limit begins at its sign. Slow down before a lower one, and do not speed up until you have passed a higher one.
question-gb-what_is_dual =
    What makes a road a dual carriageway, with the higher national limit?
    + A central reservation
    - Two lanes in each direction
    - Double white centre lines
    - Green direction signs
    = The two directions must be physically apart. Four lanes divided only by paint are still a single carriageway.
question-gb-works_limit_night =
    You reach roadworks at night. Nobody is working, and a temporary limit is shown in a red ring. Does it apply?
    + Yes, at all times
    - Yes, but as advice only
    - Only where there are cameras
    - No, it is for working hours
    = A limit in a red ring is law. Narrow lanes and missing barriers are still there when the workers have gone home.
question-gb-average_cameras =
    You are driving between average speed cameras. What do they measure?
    + Your time from one camera to another
    - Your speed as you pass under each one
    - Your highest speed anywhere on the stretch
    - Your speed against the traffic around you
    = They read your number plate at two places and work out your speed between them, so braking at the camera achieves nothing.
question-gb-slow_queue =
    You are towing slowly along a winding road, and a long line of traffic has built up behind. What should you do?
    + Pull in at a safe place and let it pass
    - Wave drivers past when the road looks clear
    - Signal left and carry on slowly
    - Switch on your hazard lights and keep well in
    = Drivers who are held up for long take risks. Never wave them on: they must judge the road for themselves.
question-gb-night_range =
    You are on an unlit road with dipped headlights. What should set your speed?
    + How far your lights reach
    - How far the road studs show
    - How well you know the road
    - How fast the car ahead is going
    = A walker or an animal shows up only inside the beam, and you must be able to stop before you get there.
question-gb-downhill_stopping =
    You are following traffic down a steep hill. How should your gap compare with that on the level?
    + Longer, as stopping takes more road
    - Shorter, as everyone is already braking
    - The same, as long as you are in a low gear
    - Longer, as you react more slowly
    = Gravity works against the brakes, so the same speed needs a greater distance.
question-gb-cut_in_lorry =
    You have overtaken a laden lorry, and traffic lights are coming up. Why should you not pull in just ahead of it?
    + It needs far more room to stop than you do
    - It has priority over cars at traffic lights
    - It will pull away from the lights faster than you
    - It will block your view of the lights
    = The space in front of a lorry is its braking distance. If you take it and then brake, the driver can do nothing.
question-gb-too_slow =
    It is dry and light, and a wide, straight main road with a 60 mph limit is clear ahead. Traffic is following you. How should you drive?
    + At a good pace, within the limit
    - At about half the limit, to be safe
    - At whatever speed those behind want
    - Slowly, and close to the verge
    = A limit is not a target, but crawling for no reason builds queues and tempts others into risky overtaking.
question-gb-cruise_control =
    Where is cruise control a poor choice?
    + On a road with standing water or ice
    - On a dry motorway in light traffic
    - On a quiet dual carriageway by day
    - On a long, clear stretch with cameras
    = It keeps the power on when the tyres begin to slip, just when you would have eased off.
question-gb-crawl_gap =
    Town traffic has slowed to a crawl. What should happen to the long gap that you were keeping at speed?
    + Close it up, if you can still stop safely
    - Keep it just as long as it was at full speed
    - Lengthen it, and check your mirrors more often
    - Cut it to a hand's breadth
    = Needlessly long gaps make the queue reach back through other junctions. Keep enough room to stop, and to steer out.
question-gb-unmarked =
    Who has priority at a crossroads with no signs or markings?
    + Nobody
    - Traffic from the right
    - Traffic from the left
    - Traffic on the wider road
    = No rule settles it, so approach slowly, look both ways and be ready to stop.
question-gb-box =
    When may you wait inside a yellow box junction?
    + When turning { $offside }, held up only by oncoming traffic
    - When the queue beyond it is still moving, however slowly
    - When you entered it on a green light
    - When turning { $kerbside } into a queue
    = You may also wait behind others who are making that turn. In every case your exit must be clear before you enter.
question-gb-dead_lights =
    The traffic lights at a crossroads have failed. What do you do?
    + Treat it as an unmarked junction
    - Go on, if yours is the busier road
    - Stop and wait for the police
    - Cross slowly with your hazard lights on
    = Nobody has priority, so cross with great care.
question-gb-mini =
    How do you drive a car through a mini-roundabout?
    + Round the marking, giving way to the { $offside }
    - Straight over the marking, if nothing else is coming
    - Round the marking, giving way to the { $kerbside }
    - Only after stopping at the line
    = It works like any roundabout. Only vehicles too large to go round may cross the marking.
question-gb-cycle_box =
    The lights are red, and there are two stop lines with a cycle symbol between them. Where do you stop?
    + At the first line
    - At the second line
    - Between the lines, if no cyclist is there
    - At either, if you are turning
    = The space between the lines lets cyclists wait where they can be seen, and move off first.
question-gb-cycle_box_caught =
    In slow traffic you have just crossed the first line of a cyclists' waiting area when the lights turn red. What must you do?
    + Stop before crossing the second line
    - Reverse behind the first line
    - Drive on and clear the junction
    - Stop just beyond the second line
    = Being caught in the area is no offence, but passing the second line on red is. Let any cyclists move off first.
question-gb-rail_amber =
    A train has passed, but the red lights at the level crossing keep flashing. What do you do?
    + Keep waiting, as another train is on its way
    - Cross, once you have looked both ways
    - Wait a minute, and cross with care if no train comes
    - Cross slowly if the car in front does so
    = The lights stop only when it is safe. A second train is hidden by the first.
question-gb-rail_committed =
    You have just driven over the white line at a level crossing when the amber light and the alarm come on. What do you do?
    + Keep going and clear the crossing
    - Stop and reverse behind the line
    - Stop and get everyone out
    - Slow down and look along the track
    = The warning allows time for anyone already on the crossing to drive off it. Stopping or reversing keeps you on the rails.
question-gb-rail_gates =
    You reach a level crossing with gates that you work yourself. Its small light is green. What do you do before driving across?
    + Open both gates, then check the light again
    - Open the near gate, and the far one when you reach it
    - Wait for a train to pass, then open the gates
    - Sound the horn and wait for an attendant
    = With both gates open you never have to stop on the track. Close them once you are clear.
question-gb-rail_open =
    A level crossing has this sign, but no gates, barriers or lights. How do you know that you can cross?
    + Only by looking and listening for yourself
    - An alarm would sound if a train were near
    - Trains have to stop for road traffic there
    - Such crossings are on disused lines
    = At an open crossing nothing at the roadside warns you of a train, and the train has priority.
question-gb-rail_phone =
    You are towing a long, low trailer. A sign at a level crossing tells drivers of such vehicles to phone. When do you ring?
    + Before crossing, and again afterwards if asked
    - Only if the trailer grounds on the rails
    - Once you are safely across and have parked
    - Only if the lights start to flash while you approach
    = The usual warning is too short for a vehicle that is slow or could get stuck. The signaller must give you permission first.
question-gb-stop_clear =
    As you roll up to this sign you can see that the main road is empty. What must you do?
    + Come to a full stop behind the line anyway
    - Slow to walking pace and look again
    - Stop with your front wheels over the line
    - Change into first gear and keep rolling
    = The sign is put where the view is worse than it seems. Your wheels must stop every time.
question-gb-give_way_clear =
    You approach this sign to turn left. You have a good view both ways, nothing is coming and nobody is waiting to cross. What do you do?
    + Go on without stopping
    - Stop at the line, as the law requires
    - Stop and apply the parking brake
    - Wait three seconds and look again
    = You need to stop only if someone would otherwise have to slow or swerve. A needless stop can surprise the driver behind.
question-gb-filter_arrow =
    The main light is red, but a green arrow beside it points left. You are in the left lane. What may you do?
    + Turn left now, if the way is clear
    - Turn left, but only after a full stop
    - Go left or straight ahead with care
    - Nothing until the red goes out
    = A filter arrow releases traffic in its own direction, whatever the other lights show.
question-gb-green_right_turn =
    You are first at a plain green light and want to turn right. There is a stream of oncoming traffic, and your exit is clear. What do you do?
    + Move into the junction and wait for a gap
    - Turn at once, as green gives you priority
    - Wait behind the line until a green arrow shows
    - Edge across their lane until someone stops for you
    = Oncoming drivers have green too, and go first. Many junctions have no arrow, so take up your position and turn when it is safe.
question-gb-caught_in_junction =
    You are waiting in the middle of a junction to turn right when the lights change to red. The oncoming traffic stops. What do you do?
    + Complete the turn promptly
    - Wait there for the next green
    - Reverse carefully to the line
    - Stay put and use your hazard lights
    = You crossed the line lawfully on green. If you stay, you block the traffic that is about to be released.
question-gb-temporary_red =
    Portable lights at roadworks are on red. You can see right through the works, and nothing is coming. What do you do?
    + Wait until the light turns green
    - Stop, then go through slowly
    - Go on, if nobody is working
    - Wait a minute, then go with care
    = Temporary lights have the same force as permanent ones. They may be releasing traffic from a side road that you cannot see.
question-gb-obstruction_my_side =
    A skip blocks your half of the road, and a car is coming the other way. There is room for only one of you. Who waits?
    + You, because it is on your side
    - The other driver, once you signal
    - Whoever is further from the skip
    - Whoever has less traffic behind
    = You would be using the other driver's half of the road. Wait far enough back to see past and pull out smoothly.
question-gb-uphill =
    You are going down a steep single-track road, and a car is climbing towards you. Each of you is near a passing place. What should happen?
    + You pull in and let it climb
    - It pulls in, as it can stop more easily
    - The smaller car pulls in
    - You both stop and wait for a wave
    = Give way to traffic coming uphill whenever you can, because restarting on a steep slope is harder.
question-gb-priority_not_given =
    Signs give you priority through a road narrowing, but an oncoming van has already entered it. What do you do?
    + Hold back until it is clear
    - Drive in, so that it has to reverse
    - Flash your lights and carry on slowly
    - Squeeze by with two wheels on the kerb
    = Priority is something that others should give you, never something to take. Always give way if it avoids a collision.
question-gb-ring_clear =
    As you reach a roundabout you can see that it is empty, nothing is approaching from the right and nobody is crossing. What should you do?
    + Keep moving and join it
    - Stop at the line and look again
    - Wait for any car that is nearing on your left
    - Stop briefly, then signal right
    = Roundabouts are meant to keep traffic flowing. The driver behind can see the same gap and will expect you to take it.
question-gb-ring_shunt =
    You are second in the queue at a roundabout. The car ahead starts to move, and you see a gap to the right. What do you do before you go?
    + Look ahead to see that it really has gone
    - Check the interior mirror once more
    - Keep your eyes fixed on the traffic to the right
    - Close up, so that you can share its gap
    = The first driver often has second thoughts and stops, while the second is still looking the other way.
question-gb-double_mini =
    Two mini-roundabouts lie one straight after the other. You have crossed the first. What applies at the second?
    + You give way to the right again
    - You have priority, being already in the junction
    - You give way to the left this time
    - You must always stop first
    = Each is a roundabout of its own, with its own give-way line.
question-gb-ring_box =
    A roundabout with traffic lights has a yellow box. You are taking an exit to the right. When may you enter the box?
    + Only when you can cross it without stopping
    - At any time, since you are turning right
    - Whenever your own light is showing green
    - When no more than one car is already waiting in it
    = The exception that lets right-turners wait in a box does not apply at signalled roundabouts.
question-gb-reservation_narrow =
    You are turning right out of a side road onto a dual carriageway. The central reservation is shallower than your car is long. What do you do?
    + Wait until both carriageways are clear
    - Cross the first half and wait in the gap
    - Cross halfway and use your hazard lights
    - Go as soon as the right is clear
    = If you waited in the middle, part of your car would stick out into a fast lane. Only a deep reservation lets you cross in two stages.
question-gb-merge_in_turn =
    Two lanes of crawling traffic are narrowing to one at roadworks. What does the Highway Code recommend?
    + One vehicle from each lane in turn
    - The open lane keeps going until it is empty
    - Straddling both lanes to keep order
    - Large vehicles first, and then cars
    = Merging in turn uses both lanes and shortens the queue. It is meant for very low speeds only.
question-gb-three_lane =
    A two-way road has three lanes, and nothing gives either direction priority. Who may overtake in the middle lane?
    + Traffic from both directions, with equal right
    - Whoever signals first, with priority
    - Only the traffic that is going uphill
    - Nobody, as it is kept for turning and emergencies
    = An oncoming driver may pull into that lane at the same moment as you, so be sure that it will stay clear.
question-gb-side_road_queue =
    Your queue is about to stop across the mouth of a side road. There are no markings. What should you do?
    + Stop short and leave the opening free
    - Close up, as the main road has priority
    - Stop across it unless someone is waiting
    - Stop short and wave the other drivers out
    = A blocked side road holds up traffic turning in as well as out. Leave the gap, but let others decide when to use it.
question-gb-cross_bus_lane =
    To turn left into a side road you have to cross a bus lane. A taxi is coming up it behind you. Who goes first?
    + The taxi, in every case
    - The taxi, if it has a fare
    - You, since a taxi has no priority in a bus lane
    - You, if you have signalled in good time
    = When you turn, give way to whatever is using a bus lane, cycle lane or tramway that you cross.
question-gb-cycle_track_both =
    You are leaving a side road, and a separate cycle track runs across its mouth. What do you do?
    + Give way to cyclists from either direction
    - Give way to cyclists from the right only
    - Wait on the track, where you can see the road
    - Cross slowly, as cyclists must stop for cars
    = Cycle tracks often carry riders both ways, and those going ahead should not have to stop or swerve for you.
question-gb-driveway_pavement =
    You are driving out of a petrol station across the pavement, and someone is walking along it towards the exit. Who gives way?
    + You do, in every case
    - They do, where the kerb is lowered
    - They do, once your car is moving
    - Whoever gets there second
    = You may cross a pavement to reach or leave premises, but it remains the pedestrians' space.
question-gb-tram_moves =
    You are waiting at a red light when the tram beside you moves off. What do you do?
    + Stay put until you get a green
    - Go with it, as it shields you from traffic
    - Creep forward, as the lights have failed
    - Follow it carefully if you are going its way
    = Trams have their own white signals, and are often let through while other traffic is held.
question-gb-tram_stop =
    A tram has halted ahead at a stop with no platform, and there is a gap between it and the left kerb. No other route is signed. What do you do?
    + Wait behind until it moves off
    - Go through the gap at walking pace
    - Pass it carefully on the right
    - Stop, then pass once nobody is crossing
    = Passengers cross that gap to get on and off, and driving through it is an offence.
question-gb-signal_no_right =
    You have been signalling for some seconds to move into the next lane, where a car is keeping pace just behind you. What has the signal given you?
    + No right of way at all
    - Priority, after three flashes
    - Priority, as you are in front
    - The right to edge across slowly
    = A signal only tells others what you would like to do. Move when you will not make anyone change speed or course.
question-gb-fire_station =
    Two red lights start to flash alternately beside the road outside a fire station. What must you do?
    + Stop for as long as they show
    - Slow down and be ready to give way
    - Stop only if an engine is coming out
    - Drive on quickly, to leave the exit clear
    = Alternately flashing red lights always mean stop, here as at level crossings, lifting bridges and airfields.
question-gb-peep_creep =
    You are at the give-way line, but parked vans hide the main road in both directions. How do you emerge?
    + Inch forward, looking both ways, until you can see
    - Wait, listen, and pull out briskly when it is quiet
    - Sound the horn, then drive out at a steady speed
    - Stay behind the line until a passer-by waves you out
    = Creeping opens up your view while letting others see your bonnet, and you can still stop at once.
question-gb-shapes =
    What do most round signs with a red ring do?
    + They forbid something
    - They warn of a hazard
    - They give directions
    - They give advice
    = Circles give orders, triangles warn and rectangles inform.
question-gb-bus_lane_hours =
    A bus lane's sign shows no times. When may you drive along it in a car?
    + Never: it is in force all day and night
    - Outside the morning and evening rush hours
    - On Sundays and bank holidays
    - Whenever no bus is in sight
    = Where times are shown, you may use the lane outside them. With none, it never stops being a bus lane.
question-gb-bus_lane_off =
    It is midday. The sign for the bus lane on your left gives its hours as 7 to 10 am, and the lane is clear. Where should you normally drive?
    + In the bus lane, as it is the left lane
    - Outside it, as its solid line must never be crossed
    - Outside it, unless you are about to turn
    - Astride the line, ready for either
    = Outside its hours it is an ordinary lane, and the rule to keep left applies.
question-gb-blue_circle =
    You meet a sign that you do not know. It is a plain blue disc with a white symbol. What kind of message is it likely to be?
    + An instruction that you have to follow
    - Advice that you are free to ignore
    - A warning of a hazard
    - Information about a nearby motorway
    = Blue discs give positive orders, such as the way to go or the traffic that a route is for. Blue rectangles inform.
question-gb-snowed_octagon =
    Snow has covered the face of a sign at a junction. You can see only that it has eight sides. What do you do?
    + Stop, and then give way
    - Give way, stopping only if need be
    - Turn back, as there is no entry
    - Go on, as yours is the main road
    = Only the stop sign is an octagon, so that it can be recognised even when it cannot be read.
question-gb-green_signs =
    The direction signs along your road change from white to green. What have you joined?
    + A primary route
    - A scenic route
    - A motorway
    - A low emission route
    = Green marks the main routes between large towns. Motorway signs are blue, and those on lesser roads are white.
question-gb-brown_signs =
    You are looking for a castle that is open to visitors. Which colour of direction sign should you follow?
    + Brown
    - Green
    - Yellow
    - Black
    = Brown signs lead to tourist attractions. Knowing the colours lets you pick out the right sign at a glance.
question-gb-brackets =
    A green direction sign shows a motorway's number in brackets. What does that tell you?
    + This road leads towards that motorway
    - That motorway is closed at present
    - Motorway rules begin at this junction
    - That motorway charges a toll
    = Brackets mean a road that can be reached further on. A blue panel shows where the motorway itself begins.
question-gb-diversion_symbol =
    The motorway is closed, and a sign tells you to follow a black triangle on a yellow background. What is the symbol for?
    + A diversion that brings you back to your route
    - A route to a place where you can wait
    - A route for vehicles with dangerous loads only
    - The way to the nearest service area
    = The same symbol is repeated on signs along the diversion. Others use a square, a diamond or a circle.
question-gb-countdown =
    You pass a blue marker with three white diagonal bars beside the motorway. How far is it to the exit?
    + 300 yards
    - 150 yards
    - 600 yards
    - 900 yards
    = Each bar stands for 100 yards. You should already be in the lane for leaving, and this is the place to signal.
question-gb-red_countdown =
    On a country road you pass white markers with three, then two, then one red bar. What are they counting down to?
    + A level crossing that is out of sight
    - A junction with a motorway
    - The start of a stretch with speed cameras
    - The end of the speed limit
    = Red bars warn of a concealed level crossing. There may be a queue waiting round the bend.
question-gb-diamond_signs =
    In a city street you see a white, diamond-shaped sign with a number on it. Who has to obey it?
    + Tram drivers only
    - Bus and taxi drivers
    - All motor traffic
    - Lorry drivers only
    = Diamond-shaped signs are for trams. The number is their speed limit and has no bearing on yours.
question-gb-broad_line =
    A triangular sign shows a junction, with one line drawn thicker than the others. What does the thick line show?
    + The route that has priority
    - The route that lorries must take
    - A dual carriageway
    - A one-way street
    = The broad line is the through route, even where it bends. Traffic on the thin ones gives way.
question-gb-painted_triangle =
    A large hollow triangle is painted in your lane, pointing towards you. What should you get ready to do?
    + Give way at a junction
    - Drive over a road hump
    - Merge with the next lane
    - Stop at a pedestrian crossing
    = It warns of give-way lines just ahead. Humps are marked by small, solid triangles.
question-gb-double_dashes =
    The end of your road has two rows of white dashes across it, but no upright sign. What do they require?
    + That you give way to the main road
    - That you stop, even if it is clear
    - Nothing, unless there is a sign as well
    - That you give way to the right only
    = The marking is binding by itself. A stop line is a single, solid one.
question-gb-deflection_arrows =
    You are overtaking when you see curved white arrows on the centre line, pointing to your side of the road. What are they telling you?
    + Get back to your own side now
    - The road is about to bend that way
    - There is a side road coming up
    - Slower traffic must pull over for you
    = They come shortly before a solid line or an island, where you must not be on the other side.
question-gb-broken_near =
    There are double white lines, and the one nearer to you is broken. May you cross them to overtake?
    + Yes, if you can be back before it turns solid
    - Yes, and you may finish after it has turned solid
    - No, double lines may never be crossed
    - Only to pass a cycle or a horse
    = The line on your side is the one that governs you. You need a clear road and room to complete the whole manoeuvre.
question-gb-hatch_broken =
    Diagonal white stripes down the middle of the road are edged with a broken line. When may you drive on them?
    + When it is necessary and you can see that it is safe
    - Only when a police officer tells you to
    - Whenever you want to get past a queue
    - Never, unless your car has broken down and must be moved
    = The stripes keep opposing traffic apart and shelter drivers who are turning, so they are not a spare lane.
question-gb-chevrons_solid =
    An area of chevrons with a solid white border lies between a slip road and the motorway. When may you enter it?
    + Only in an emergency
    - When you see an early gap
    - When the slip road is queuing
    - To wait until it is safe to join
    = The solid border makes it an offence. It keeps the two streams apart until they can see each other and match speeds.
question-gb-yellow_bars =
    At the end of a fast dual carriageway, yellow bars are painted across your lane at ever shorter intervals. What should you do?
    + Check your speed and start to slow
    - Keep two bars from the car ahead
    - Move into the other lane
    - Avoid stopping on any of the bars
    = After miles at speed you are going faster than it feels. The bars make you notice, usually before a roundabout.
question-gb-ribbed_edge =
    Your tyres suddenly drone and the car vibrates as you touch the white line at the edge of the carriageway. What does it mean?
    + You are drifting out of your lane
    - You are over the speed limit
    - Your tyres are under-inflated
    - You are coming up to an exit or lay-by
    = The line is ribbed to alert you. Steer back gently, and take a break if tiredness was the cause.
question-gb-slow_marking =
    The word SLOW is painted on a road that looks quite harmless. What should you make of it?
    + There is a hazard that you may not see yet
    - A lower legal limit starts at the word
    - The lane is reserved for tractors and other slow vehicles
    - It is meant for heavy vehicles only
    = It is painted before bends, junctions and other places that have caught drivers out. Slow down and look for the reason.
question-gb-keep_clear =
    KEEP CLEAR is painted on the road ahead, and the traffic is stop-start. What does it ask of you?
    + Not to come to rest on that patch
    - Not to drive over that patch at all
    - Not to park there, though you may queue
    - To stop before it and look both ways
    = It keeps an entrance or side road usable. Wait before it until there is room for your car beyond.
question-gb-cycle_lane_solid =
    A cycle lane is in operation and has a solid white line. It is empty, and using it would get you past a car that is waiting to turn. May you?
    + No, you must stay out of it
    - Yes, after checking the mirror
    - Yes, if only two wheels cross the line
    - Yes, at walking pace
    = A solid line makes the lane mandatory. One with a broken line may be entered, but only when that is unavoidable.
question-gb-arm_slowing =
    The driver ahead puts an arm out of the window and moves it up and down, palm downwards. What are they about to do?
    + Slow down or stop
    - Turn right
    - Wave you past to overtake
    - Turn into a road on the left
    = It backs up the brake lights. Before a zebra crossing it also tells oncoming drivers that the car is stopping.
question-gb-arm_left =
    Your indicators have failed. How do you show the driver behind that you are turning left?
    + Circle your right arm outside the window
    - Hold your right arm straight out
    - Point across the car with your left arm
    - Move your right arm slowly up and down outside
    = An anticlockwise circle means left, and a straight arm means right. A gesture inside the car is hard to see from behind.
question-gb-officer_palm =
    A police officer who is directing traffic faces you with one arm raised and the palm towards you. What do you do?
    + Stop and wait to be beckoned on
    - Go straight ahead, but do not turn
    - Slow down and pass with care
    - Drive up to the officer for instructions
    = The raised palm stops the traffic coming from the front, and you must obey it.
question-gb-after_amber =
    A traffic light is showing a steady amber and nothing else. What will it show next?
    + Red by itself
    - Green
    - Red and amber
    - Flashing amber
    = Amber alone always leads to red. Before green, it shows together with red.
question-gb-school_flashers =
    Amber lights are flashing under this sign. What should you do?
    + Drive very slowly until you are past the school
    - Stop and wait until they go out
    - Expect a set of traffic lights that is about to turn red
    - Find another route, as the road is shut
    = They are switched on when children are arriving or leaving, and may be crossing ahead.
question-gb-blue_number =
    At the mouth of a tunnel stands a blue disc with a white 30 on it. What does it require?
    + At least 30 mph, where that is safe
    - At most 30 mph, in all conditions
    - A gap of 30 metres
    - Nothing, as 30 mph is only advised
    = A number on a blue disc is a minimum speed. A maximum is shown in a red ring.
question-gb-except_access =
    A sign bans motor vehicles from a street, and has this plate under it. When may you drive in?
    + To call at a house in that street
    - To reach the main road at its far end
    - Only if you hold a resident's permit
    - When your sat nav sends you that way
    = Access means reaching premises on that stretch. Using it as a short cut is an offence.
question-gb-no_overtaking_ends =
    You have passed this sign. How long does the ban last?
    + Until a sign shows that it has ended
    - Until the road ahead is straight and clear
    - Until you pass the next speed limit sign
    - For a quarter of a mile
    = Your own view of the road does not cancel it. The danger may be one that you cannot see.
question-gb-hov_lane =
    You are driving alone, and signs mark the next lane for vehicles with two or more people during the present hours. May you use it?
    + No, not until those hours are over
    - Yes, if your car has two or more seats
    - Yes, just for overtaking
    - Yes, if you are on your way to fetch someone
    = A high-occupancy lane counts the people in the car. Others may use it only if the signs list their kind of vehicle.
question-gb-orange_plate =
    The lorry in front has a plain orange plate on the back. What does it tell you?
    + It is carrying dangerous goods
    - It is fitted with a speed limiter
    - It makes frequent stops
    - It is longer than usual
    = If it is involved in a crash, keep well away and mention the plate when you ring 999.
question-gb-projection_marker =
    A triangular board with red and white stripes hangs at the back of a lorry's load. What does it warn of?
    + A long overhang that could swing out
    - A load that could catch fire or explode
    - A lorry that has broken down and is being towed
    - A learner at the wheel
    = It marks an overhang of more than two metres, which swings wide when the lorry turns.
question-gb-works_arrow =
    A works lorry is creeping along your lane with a large blue disc on its back. The white arrow points down to the right. What must you do?
    + Move over and pass it on the right
    - Pass on the left, as it is moving right
    - Stay behind it until the arrow goes out
    - Leave at the next turning on the right
    = The lorry is closing the lane, often with no cones. Do not move back until you can see that the work has ended.
question-gb-gradient =
    Four hills have warning signs. Which of them is the steepest?
    + The one marked 1:4
    - The one marked 1:10
    - The one marked 20%
    - The one marked 12%
    = One in four is 25%: the road drops a metre for every four that it goes forward. One in ten is only 10%.
question-gb-narrowing_arrows =
    Before a narrow bridge is a round sign with a red ring. It shows a small red arrow pointing up and a large black one pointing down. What do you do?
    + Let any oncoming traffic cross first
    - Cross ahead of any oncoming traffic
    - Stop and wait, even if it is clear
    - Turn back, as the bridge is one-way
    = The small red arrow is the direction that gives way. Drivers with priority see a blue rectangle with a large white arrow.
question-gb-ring_far =
    How do you signal to take this exit at a roundabout?
    + First { $offside }, then { $kerbside } after the exit before yours
    - To the { $offside } all the way round and out
    - To the { $kerbside } from the approach onwards
    - Not on the approach, then { $offside } to leave
    = The first signal says that you are staying on, and the second that you are leaving.
question-gb-ring_ahead =
    How do you normally signal to go straight ahead at a roundabout?
    + Only { $kerbside }, after the exit before yours
    - To the { $offside } on the approach, then { $kerbside } to leave
    - To the { $kerbside } from the approach until you have left
    - Not at all, at any point
    = No signal on the approach means straight on. Signal to leave once it can no longer be misread.
question-gb-ring_first =
    You are taking the first exit, to the left, at a roundabout. When do you signal?
    + On the approach, and all the way through the turn
    - Only once you are on the roundabout
    - On the approach, cancelling as you enter
    - Not at all, if you are in the left lane
    = There is no earlier exit to confuse it with, and people waiting at yours need to know in good time.
question-gb-ring_lane =
    A roundabout has a two-lane approach with no arrows or lane signs. You want to go all the way round and back. Which lane do you approach in?
    + The right-hand lane
    - The left-hand lane
    - The one with the shorter queue
    - Either, so long as you signal
    = Keeping next to the island leaves the outer lane to those who are leaving earlier. Move out as your exit comes up.
question-gb-ring_missed =
    You are next to the island of a busy roundabout, and traffic on your left keeps you from reaching your exit. What do you do?
    + Go round again and move out earlier
    - Stop and wait for a gap
    - Signal and ease across anyway
    - Slow down and use your hazard lights
    = Another circuit takes seconds and gives you time to change lane. Nobody expects a car to stop on the roundabout.
question-gb-ring_long_lorry =
    An articulated lorry ahead is straddling both lanes as it enters a small roundabout. What do you do?
    + Hang back until it is through
    - Draw level on the side with more room
    - Pass it slowly, close to the central island
    - Hoot to show that it has strayed from its lane
    = Its trailer takes a tighter line than its cab, and will sweep across any space beside it.
question-gb-double_white =
    The nearer of two white centre lines is solid. When may you cross it, if the road is clear?
    + To pass a cyclist doing 10 mph or less
    - To pass a tractor doing 20 mph
    - To pass any vehicle below the limit
    - To pass a bus that is moving off
    = The same 10 mph applies to a horse or a road maintenance vehicle. You may also cross to pass a stationary vehicle, or to enter a side road or premises.
question-gb-inside_pass =
    Where may you overtake on either side?
    + In a one-way street
    - On a motorway with four lanes
    - On a dual carriageway
    - On any road with a bus lane
    = Elsewhere you pass on the { $kerbside } only in queues, or when the vehicle ahead is turning { $offside }.
question-gb-pass_right_turner =
    The car ahead is waiting in the middle of the road, signalling right. There is plenty of room between it and the left kerb. What may you do?
    + Check your left mirror and pass on the left
    - Pass on the right before it turns
    - Nothing but wait until it has turned
    - Pass on the left only if it waves you on
    = This is one of the few times when passing on the left is right. Look for cyclists first, and for anything turning across from the other side.
question-gb-reverse_main =
    Which of these should you never do?
    + Reverse from a side road into a main road
    - Reverse from a main road into a side road
    - Reverse into your own driveway
    - Reverse into a parking bay
    = You would be backing blind into the faster traffic. Reverse in, and drive out.
question-gb-single_track =
    On a single-track road a car comes towards you. The nearest passing place is on your { $offside }. What do you do?
    + Wait opposite the passing place
    - Pull across into the passing place
    - Slow down and drive onto the verge
    - Flash your lights and keep going
    = Stay on your own side, and the other car can use the passing place to get round you.
question-gb-move_off_look =
    You are parked on the left and ready to move off. Your mirrors show nothing. What is your last check?
    + Over your right shoulder
    - In the interior mirror again
    - In the left door mirror
    - Down at the indicator light
    = A cyclist, or a car leaving a driveway opposite, can be in the area that no mirror covers.
question-gb-right_position =
    You are going to turn right from a wide two-way road. Where should you wait?
    + Just left of the centre line
    - Close to the kerb on the left-hand side
    - Astride the centre line
    - In the middle of your own lane
    = That shows what you mean to do and lets traffic pass on your left, without putting you in the way of oncoming vehicles.
question-gb-wheels_straight =
    You are waiting to turn right across oncoming traffic. Why keep your front wheels straight?
    + A shunt from behind would otherwise push you into that traffic
    - The car will pull away faster when a gap comes
    - The indicator would otherwise cancel itself
    - The parking brake holds better that way
    = A car that is hit from behind goes where its wheels point. Steer only once you start to turn.
question-gb-right_last_look =
    A gap has come in the oncoming traffic and you are about to turn right. Why check the right mirror and blind spot once more?
    + Someone may be overtaking you
    - Your signal may have cancelled
    - The car behind may want to turn too
    - You may be too far from the centre line
    = A motorcyclist who is passing the queue behind you may not have seen your signal.
question-gb-cut_corner =
    Why should you not cut the corner when you turn right into a side road?
    + You could meet an emerging vehicle head-on
    - Your rear wheels would hit the left-hand kerb
    - You would spend longer in the oncoming lane
    - The driver behind could not see your signal
    = Someone may be coming up to the give-way line, hidden by a hedge or wall. Turn when you are level with the side road's centre.
question-gb-offside_to_offside =
    You and an oncoming driver are both turning right at a crossroads. What is the advantage of turning behind each other?
    + You can see the traffic that is coming
    - You need less room in the junction
    - You gain priority over oncoming traffic
    - Neither of you needs to give a signal
    = If you turn in front of each other, the other vehicle hides whatever is coming past it, especially a cycle or motorcycle.
question-gb-left_position =
    How should you position an ordinary car for a left turn into a side road?
    + Stay on your normal line
    - Swing out a little to the right first
    - Move over to the centre line
    - Run your tyres along the left gutter
    = Swinging out contradicts your signal, and invites a rider into the gap that you are about to close.
question-gb-one_way_right =
    You will turn right at the end of a wide one-way street with no lane arrows. Where should you be?
    + Over on the right-hand side, in good time
    - Just left of the middle of the road
    - On the left until the last few metres
    - In whichever lane is moving better
    = With no oncoming traffic, the right-hand lane is the one for turning right. A late change cuts across others.
question-gb-wrong_lane =
    At a busy junction you find that your lane is marked for left turns only. You wanted to go straight on, and the next lane is full. What do you do?
    + Follow the arrow, and work your way back
    - Stop and signal until you are let in
    - Go straight on slowly, with care
    - Wait for the next lane to empty, then cross
    = Everyone around you expects you to follow the arrow. A short detour is better than blocking or surprising them.
question-gb-signal_timing =
    You want to pull up on the left, just beyond a side road where a car is waiting to come out. When do you signal?
    + As you are passing the side road
    - Well before the side road
    - Once you have come to a stop
    - As soon as you see the waiting car
    = An earlier signal says that you are turning in, and the other driver may pull out. Your brake lights warn those behind.
question-gb-right_bend_position =
    Where should your car be as you go into a right-hand bend?
    + Well to the left in your lane
    - Close to the centre line
    - Over the line, if nothing is coming
    - Moving from the left to the centre
    = From there you see further round, and are clear of anyone who is cutting the bend from the other side.
question-gb-follow_overtaker =
    The car ahead pulls out to overtake the lorry that you are both following. What should you do?
    + Wait until you can see the road ahead for yourself
    - Follow it, since its driver can see more
    - Signal, and follow two seconds behind it
    - Move up close behind the lorry, ready to go
    = There may be time for only one car, and its driver may give up and need the space that it left.
question-gb-overtake_junction =
    You are behind a slow van on a straight road. There is a side road ahead on the right. Why is this a bad place to overtake?
    + A driver turning out of it may look only the other way
    - Traffic from that road has priority over you
    - The speed limit always drops at a junction
    - The van has to stop before the junction
    = Someone turning left from there would meet you head-on, and the van may itself be slowing to turn right.
question-gb-return_after =
    You have just overtaken a car. What tells you that you can move back in without cutting it up?
    + Its whole front shows in your interior mirror
    - It has gone from your side window
    - Your rear bumper has passed its bonnet
    - Your indicator has flashed three times
    = By then you have left it some room. Move back smoothly, and do not slow down in front of it.
question-gb-overtake_pace =
    You have checked that it is safe, and have pulled out to overtake on a two-way road. How should you go past?
    + Briskly, within the limit
    - Slowly, just faster than the other car
    - Gently, in the highest gear
    - Close to it, to stay near your own side
    = The danger lasts as long as you are on the other side of the road. Choose a gear that pulls well, and leave plenty of room.
question-gb-overtake_landing =
    The road ahead is clear of oncoming traffic, but the car that you want to pass is close behind two others. What do you need before you pull out?
    + A gap that you can be sure of returning to
    - A signal from the driver in front
    - Your headlights on main beam
    - A position just behind its bumper
    = Never start an overtake without knowing where it will end. You cannot count on others to make room.
question-gb-tractor_slows =
    The tractor ahead slows and moves to the left, without signalling. There is a field gate on the right. What do you do?
    + Hold back, as it may swing across
    - Overtake, as it is making room for you
    - Signal, and pass it slowly with a wide gap
    - Flash your lights, and pass if it stays left
    = A tractor needs a wide arc to enter a gateway, and its indicators may be muddy or hidden by its load.
question-gb-reverse_look =
    You are reversing in a straight line in a car with a clear rear window. Where should you look?
    + Mainly through the rear window, with checks all round
    - Steadily at the camera screen
    - At the kerb, in the left door mirror
    - Ahead, while listening for the parking sensors
    = Cameras and mirrors each show only a part. People can walk into your path from either side.
question-gb-reverse_swing =
    You are reversing into a space on the left. Why look all round just before you begin to steer?
    + The front will swing out into the road
    - The back will swing out into the road
    - The reversing lights go out as you steer
    - Passing drivers must be told to stop for you
    = As the rear goes in, the nose goes out, into the path of anyone who is passing.
question-gb-reverse_far =
    You have overshot a friend's house by 200 metres on a quiet street. Why not simply reverse back to it?
    + It is an offence to reverse further than you need to
    - Reversing is banned wherever there are houses
    - The law allows just three car lengths
    - You would need someone to walk behind you
    = You see and steer worse going backwards, and nobody expects it. Turn round, or drive round the block.
question-gb-reverse_belt =
    When may a driver with no medical exemption undo their seat belt while the car is moving?
    + During a manoeuvre that includes reversing
    - In a queue at walking pace
    - On the last few streets before home
    - While looking for a parking space
    = It lets you turn in your seat to see. Fasten it again before you drive on.
question-gb-reverse_walker =
    You are reversing into a side road when someone steps off the kerb to cross behind you. What do you do?
    + Stop until they have crossed
    - Carry on slowly, watching them
    - Stop and wave them back to the kerb
    - Tap the horn and keep reversing
    = The reversing driver gives way to everyone. They may not have noticed your lights or heard your engine.
question-gb-turn_round =
    You realise that you are heading the wrong way along a busy main road. What is the best way to turn round?
    + Drive on, and use a roundabout or quiet side street
    - Wait for a gap and make a three-point turn
    - Nose into a driveway and back out carefully
    - Make a slow U-turn with your hazard lights on
    = Turning takes longer than any gap in busy traffic lasts, and for part of it you are broadside to both lanes.
question-gb-driveway_reverse =
    Your driveway opens onto a busy road, and has no room to turn in. How should you use it?
    + Reverse in and drive out
    - Drive in and reverse out slowly
    - Drive in and reverse out, hooting
    - Reverse out with hazard lights on
    = Coming out forwards, you can see the pavement and the traffic before much of the car is in their way.
question-gb-dual_right_lane =
    You are on a two-lane dual carriageway that is not a motorway. Apart from overtaking, what is the right-hand lane for?
    + Turning right
    - Cruising at the limit
    - Long-distance traffic
    - Keeping clear of lorries
    = Unlike motorways, these roads can have right turns, so a vehicle in that lane may be slowing right down.
question-gb-crawler_lane =
    A long climb has an extra lane on the left. Your loaded car is losing speed, and others are catching up. What do you do?
    + Move into it, and watch for where it ends
    - Keep out, as it is for lorries only
    - Let the others pass you in it
    - Stop in it until they have gone by
    = A crawler lane is for any slow vehicle. Plan your return early, before it runs out.
question-gb-parked_weave =
    Cars are parked at short intervals along your side of a wide road, and nothing is coming. What line should you take?
    + A steady one, a door's width out from them
    - Back to the kerb after each of them
    - A steady one, as close to them as you can
    - Along the far kerb, as far from them as you can
    = Weaving hides you from others and makes them think that you are stopping. The gap allows for a door or a child.
question-gb-cancel_signal =
    You have just forked left at a shallow junction, and another side road is coming up on the left. What should you check?
    + That your indicator has gone off
    - That you are in the highest gear
    - That your headlights are dipped
    - That the car behind has turned too
    = A small turn of the wheel may not cancel it, and a driver waiting ahead could pull out on the strength of it.
question-gb-trailer_corner =
    You are towing a caravan and have to turn left at a tight corner. How does your line differ from usual?
    + You turn later and wider
    - You turn earlier and tighter
    - You keep closer to the kerb
    - It is the same, only slower
    = The caravan's wheels run inside the track of the car's, and would otherwise mount the pavement.
question-gb-pelican =
    What does a flashing amber light at a pelican crossing mean?
    + Give way to anyone on the crossing, then go
    - Stop and wait for green, even if the crossing is clear
    - Pedestrians must now stop and give way to you
    - The lights are about to turn red
    = The phase lets people finish crossing without holding traffic for longer than that. If the crossing is clear you may drive on.
question-gb-toucan =
    Who may cross together at a toucan crossing?
    + Pedestrians and cyclists who are riding
    - Pedestrians and horse riders
    - Pedestrians and trams
    - Only children with a crossing patrol
    = Two can cross: cyclists need not get off, so they may arrive quickly. It has no flashing amber phase.
question-gb-puffin =
    You have been waiting at a puffin crossing for longer than usual while someone crosses slowly. Why is your light still red?
    + Sensors hold it until the person has reached the far kerb
    - It has a fault, so you may go with care
    - It changes only when you move up to the line
    - It stays red until the button is pressed again
    = A puffin crossing detects people on it, so it needs no flashing amber. Its lights change like ordinary traffic lights.
question-gb-zebra_wave =
    You have stopped for someone at a zebra crossing, but they hesitate. What do you do?
    + Wait, and let them decide
    - Check your mirror, then wave them across
    - Flash your headlights to reassure them
    - Edge forward to show that you will go
    = Beckoning may send them into the path of a driver who has not stopped.
question-gb-zebra_waiting =
    Someone is standing at the kerb of a zebra crossing, looking your way. You have time to stop. What does the Highway Code ask of you?
    + Give way, although they have not yet stepped out
    - Drive on, unless they put a foot on the stripes
    - Slow down, and pass if they stay still
    - Stop only if they raise a hand
    = You should give way to those who are waiting, and by law you must once they are on the crossing.
question-gb-zebra_island =
    A zebra crossing has an island in the middle. How does the Highway Code treat it?
    + As two separate crossings
    - As one crossing from kerb to kerb
    - As a crossing at which traffic has priority
    - As a crossing that cyclists may ride over
    = Each half counts by itself. Be ready to stop for anyone who is reaching the island, as they may walk straight on.
question-gb-pelican_island =
    A pelican crossing runs straight across the road, with an island halfway. Your amber is flashing, and someone is crossing the far half towards you. What do you do?
    + Wait, as it is all one crossing
    - Go, as they must stop on the island
    - Go slowly, before they reach your half
    - Wait, but only if they are hurrying
    = Only a staggered pelican counts as two crossings. At a straight one you must wait for people from the other side too.
question-gb-parallel =
    A cycle route marked with white squares runs beside the stripes of a zebra crossing. A cyclist is riding onto it. What do you do?
    + Give way, just as to someone on foot
    - Give way only if they get off and push
    - Slow down, but keep your priority
    - Carry on, unless a walker is crossing too
    = This is a parallel crossing. You must give way to cyclists and pedestrians who are on it, and should to those who are waiting.
question-gb-crossing_queue =
    Your queue is creeping over a pedestrian crossing that nobody is using. When do you move onto it?
    + Only when you can drive right off the other side
    - As soon as the car in front moves
    - When you can leave half of it free
    - Whenever nobody is waiting at the kerb
    = A car stopped on the crossing forces people out among the traffic, and hides them from the other lane.
question-gb-waiting_at_junction =
    Someone is waiting to cross the side road that you are turning into. What should you do?
    + Give way to them
    - Turn, since they are still on the pavement
    - Give way only if there is a marked crossing
    - Slow down, and turn with extra care
    = Since 2022 the Code asks you to give way to people who are waiting to cross at a junction, as well as those crossing.
question-gb-leaving_side_road =
    You are driving up to the end of a side road. Someone at the corner is waiting to cross in front of you. Who should go first?
    + They should, so stop short and leave room
    - You should, as you need to reach the line to see
    - You should, as the rule covers only turning in
    - They should, but only if the kerb is lowered
    = The rule covers the road that you are turning out of as well as the one that you are turning into.
question-gb-cyclist_gap =
    How much room should you leave, at the least, when you pass a cyclist in town?
    + 1.5 metres
    - 0.5 metres
    - 1 metre
    - 0.75 metres
    = A rider may wobble or swerve at any moment. Leave more at higher speeds, and wait behind if there is not that much room.
question-gb-cane =
    A pedestrian carries a white cane with red bands. What does that tell you?
    + They are deaf as well as blind
    - They are blind but hear normally
    - They have difficulty in walking
    - They are training a guide dog
    = They may neither see your car nor hear your horn. A red and white harness on a dog means the same.
question-gb-patrol =
    A school crossing patrol holds out a round STOP sign. What must you do?
    + Stop, and stay there for as long as it is shown
    - Slow down and pass behind the children
    - Stop only if children are already crossing
    - Stop, and go once your own lane is clear
    = The sign has the force of law, and a straggler may still run out.
question-gb-hierarchy =
    Who bears the greatest responsibility for reducing danger on the road?
    + Those whose vehicles can do the most harm
    - Those who are most easily hurt
    - Those who have held a licence the longest
    - Those who are travelling the slowest
    = This is the Code's hierarchy of road users. Everyone still has to take care.
question-gb-horse_figures =
    You are about to pass a ridden horse. What does the Highway Code give as the most speed and the least room?
    + 10 mph and 2 metres
    - 15 mph and 1.5 metres
    - 20 mph and 2 metres
    - 30 mph and 3 metres
    = A startled horse moves very fast. Do not accelerate hard until you are well past.
question-gb-horse_roundabout =
    A horse rider is going round the outside of a roundabout, with their right arm held out. What are they telling you?
    + They are staying on past the next exit
    - They are leaving at the next exit
    - They want you to overtake them now
    - They are about to stop and dismount
    = Riders and cyclists may keep to the left lane all the way round. Do not cut across them to enter or leave.
question-gb-horses_abreast =
    Two horses are being ridden side by side along a lane. What is a likely reason?
    + The inner horse or rider is a novice
    - The riders are about to turn right
    - The law forbids riding in single file
    - Both horses are quite used to traffic
    = The outer pair shields the nervous one, and the rider may be a child. Hang back, and heed any signal to slow or stop.
question-gb-cyclist_centre =
    A cyclist ahead moves to the middle of your lane as you both near a traffic island. What should you do?
    + Follow until the road widens again
    - Pass slowly on their left
    - Give a light hoot so that they move over
    - Get past before the island
    = The Code advises cyclists to take the lane where passing would be unsafe. They are not obstructing you.
question-gb-two_abreast =
    You catch up with a club of cyclists who are riding two abreast. What does the Highway Code say about that?
    + It is allowed, and can be the safer way to ride
    - It is allowed only on cycle tracks
    - They must single out when you hoot
    - You may leave less room than usual
    = A compact group is easier to see and shorter to pass. It is for them to judge when it is safe to single out.
question-gb-cyclist_glance =
    A cyclist ahead looks back over their right shoulder. What should you expect?
    + They may be about to move out or turn right
    - They are inviting you to overtake
    - They are going to stop at the kerb
    - They have seen you and will hold their line
    = The look often comes before the arm signal, or in place of it. Hold back and give them room.
question-gb-rider_pothole =
    You are following a moped along a road with potholes and sunken drain covers. What should you allow for?
    + A sudden swerve across the lane
    - A signal before each change of line
    - A move onto the pavement
    - A steady line close to the kerb
    = A hole that only jolts a car can throw a rider, who will have no time to signal.
question-gb-cyclist_not_track =
    A cyclist is riding on the road, although a cycle track runs beside it. What is the position?
    + They are free to choose the road
    - They must use the track where there is one
    - They may use the road only to turn right
    - They must stop and let cars go past
    = In Britain cycle lanes and tracks are optional. Give the rider the same room as anywhere else.
question-gb-cycle_lane_turn =
    You are in slow traffic, signalling left. Several cyclists are coming up the cycle lane behind you, going straight on. What do you do?
    + Wait for a safe gap in the cyclists before you turn
    - Turn slowly, as you signalled first
    - Move into the lane, so that they stay behind
    - Let the first one by, and then turn
    = Cyclists going ahead have priority over turning traffic, even when they come from behind. Do not make them stop or swerve.
question-gb-cyclists_green =
    The light turns green, and there are cyclists in front of you and beside you. How do you move off?
    + After them, once they have got going
    - Quickly, to be clear of them
    - Level with them, at the same speed
    - Slowly, steering between them
    = A bicycle wobbles most in its first few metres, and some of the riders may be turning.
question-gb-cyclist_on_ring =
    You catch up with a cyclist in your lane on a roundabout. Your exit is the next one. What do you do?
    + Stay behind them until you turn off
    - Pass within the lane, leaving what room you can
    - Signal left and pass on their right
    - Draw level and wait for them to slow
    = They may be going further round, across your exit. The Code tells you not to overtake a cyclist within their lane there.
question-gb-cyclist_rails =
    A cyclist ahead is coming up to tram rails that cross the road at a shallow angle. What are they likely to do?
    + Swing out, to cross them more squarely
    - Keep straight, close to the kerb
    - Ride along between the two rails
    - Speed up, to cross them sooner
    = A narrow tyre can drop into the groove or slide on the steel. Do not overtake until they are across.
question-gb-walker_gap =
    Someone is walking along your side of a road with no pavement. How much room should you leave as you pass slowly, at the least?
    + 2 metres
    - 1 metre
    - 1.5 metres
    - 0.5 metres
    = A walker may stumble or step round a puddle. If oncoming traffic leaves you less, wait behind.
question-gb-walkers_facing =
    You are driving along a lane with no pavement. Where should you expect a lone walker who is following the Highway Code's usual advice?
    + On your side, coming towards you
    - On your side, walking away from you
    - On the far side, coming towards you
    - In the middle of the road
    = Walkers are advised to face the traffic. That puts them in your lane, where a bend can hide them until the last moment.
question-gb-organised_walk =
    On an unlit road you see a single red light ahead on your side, with reflective clothing moving beyond it. What is it likely to be?
    + The back of a group that is walking away from you
    - The front of a group that is walking towards you
    - A temporary traffic light at roadworks
    - A police officer signalling you to turn back
    = Organised groups keep to the traffic's side, with a white light in front and a red one behind. The column may be long.
question-gb-school_bus =
    A coach with a yellow sign showing two children has stopped ahead of you. How should you deal with it?
    + Pass slowly when it is clear, ready to stop
    - Wait behind, as passing it is illegal
    - Pass quickly before the doors open
    - Hoot, and pass at your normal speed
    = It is a school bus. You may pass, but children may run out from in front of it or across to it.
question-gb-child_judgement =
    A young child at the kerb looks straight at your approaching car. What can you conclude?
    + Nothing: they may still step out
    - They will wait until you have passed
    - They know how soon you will arrive
    - They are waiting for you to wave them over
    = Young children cannot judge speed or distance, and act on impulse. Slow down until you are past.
question-gb-scooter =
    You come up behind a mobility scooter on the road. What is the fastest that it may be going?
    + 8 mph
    - 12 mph
    - 15 mph
    - 20 mph
    = You will close on it very quickly, and on most roads it need not show a beacon.
question-gb-quiet_car =
    You are driving an electric car through a car park. People are strolling ahead with their backs to you. What should you assume?
    + That they have no idea that you are there
    - That they can hear your tyres
    - That they will look before changing course
    - That they must give way to you
    = At low speed an electric car is very quiet, and anyone may have poor hearing or be wearing earphones.
question-gb-home_zone =
    You enter a street signed as a Home Zone, and children are playing in the roadway. What should you do?
    + Crawl, and give them time to make room
    - Hoot, and wait for them to go indoors
    - Turn back, as cars are banned there
    - Keep a steady speed, so that they can judge it
    = In Home Zones and Quiet Lanes people may use the whole width of the road, for play as well as for walking.
question-gb-learner_stall =
    The learner in front of you stalls as the lights turn green. What is the helpful thing to do?
    + Stay back and wait quietly
    - Give a gentle hoot as a reminder
    - Close up, ready to follow promptly
    - Steer round them in the junction
    = Pressure makes a second stall more likely, and the car may roll back as it restarts.
question-gb-green_p =
    The car ahead displays green P plates. What should you allow for?
    + A newly qualified driver, who may hesitate
    - A learner with an instructor
    - A driver with a parking permit
    - A private hire car, which may stop
    = The plates are voluntary, and ask for patience. New drivers are slower to read what is developing.
question-gb-pavement_closed =
    The pavement ahead is dug up, and its barriers end at the kerb. What does that mean for you as a driver?
    + People may step into the road to get round
    - People must cross over before they reach it
    - Nothing, as long as your lane is open
    - You must stop and wait to be waved past
    = They will often do so with their backs to you, some with a pushchair or wheelchair. Slow down and move out.
question-gb-puddle =
    A deep puddle lies beside a bus queue, and oncoming traffic keeps you from steering round it. What do you do?
    + Go through it at a crawl
    - Hoot, so that they step back
    - Hold your speed and grip the wheel
    - Brake hard once you are in it
    = Soaking people is driving without reasonable consideration, which is an offence. The water may also hide a pothole.
question-gb-equestrian_crossing =
    A light-controlled crossing has a second push button, mounted about two metres up. Who should you expect to use it?
    + Horse riders
    - Tram drivers
    - Cyclists
    - School patrols
    = It is an equestrian crossing. Stop well short, and keep the engine quiet while the horse crosses.
question-gb-pub_closing =
    You are driving through a town centre as the pubs close, and groups are spilling along the pavement. What is the wise adjustment?
    + Go slower and further from the kerb
    - Use main beam, so that they notice you
    - Sound the horn as you near each group
    - Keep to the limit and close to the kerb
    = People who have been drinking misjudge traffic, and can stumble or be jostled into the road.
question-gb-joining =
    How do you join a motorway from a slip road?
    + Match the traffic's speed and give way to it
    - Stop at the end and wait for a gap
    - Signal, so that the traffic must let you in
    - Use the hard shoulder until a gap comes
    = Traffic on the motorway has priority. At its speed, an ordinary gap is enough.
question-gb-which_lane =
    Which lane should you use on an empty three-lane motorway?
    + The one on the { $kerbside }
    - The middle one, away from both edges
    - The one on the { $offside }, if you are at the limit
    - Whichever suits your speed
    = The other lanes are for overtaking. Move back when you have passed.
question-gb-red_x =
    A red X shows above your lane. What does it mean?
    + The lane is closed, so leave it
    - The lane may be used, but slowly
    - Stop under the signal and wait
    - The lane ends at the next exit
    = There may be a broken-down car or people working ahead. Driving on in it is an offence.
question-gb-red_x_ends =
    You left a lane that was closed by a red X, and have now passed the broken-down car. When may you use that lane again?
    + Once a signal shows a speed limit for it, or the word END
    - As soon as you can see that it is clear
    - When other drivers start to use it
    - Half a mile beyond the obstruction
    = One closure can cover several hazards, and the emergency services use the empty lane to reach them.
question-gb-studs_red =
    Where on a motorway are the red reflective studs?
    + Along the edge of the hard shoulder
    - Along the edge of the central reservation
    - Between the lanes
    - Across the ends of entry and exit slip roads
    = Red marks the edge by the verge, amber the central reservation, white the lanes and green the slip roads.
question-gb-studs_green =
    What do green reflective studs mark?
    + Where a slip road or lay-by meets the road
    - The edge of the central reservation
    - A lane for electric vehicles
    - The place to stop for an emergency phone
    = They show where you may cross the edge line. Temporary layouts have green and yellow studs.
question-gb-studs_amber =
    In thick fog on a three-lane motorway you see amber studs to your right and white ones to your left. Where are you?
    + In the right-hand lane
    - In the left-hand lane
    - In the middle of the three lanes
    - On a slip road, leaving the motorway
    = Amber studs run beside the central reservation. Unless you are overtaking, move left when it is safe.
question-gb-shoulder_wait =
    You have broken down and stopped on the hard shoulder. Where do you wait?
    + Outside, behind the safety barrier
    - In the car, with your seat belt fastened
    - Behind the car, to warn the traffic
    - In front of the car, with the bonnet up
    = Stopped cars are often hit. Get out on the side away from the traffic, and stay out even if it is cold or wet.
question-gb-missed_exit =
    You have just missed your motorway exit. What do you do?
    + Carry on to the next one
    - Reverse slowly along the hard shoulder
    - Brake and cut across the chevrons
    - Stop on the hard shoulder to check the map
    = A few minutes' detour is the only lawful way, and the only safe one.
question-gb-hazards_moving =
    When may you use hazard warning lights while moving?
    + On a motorway, to warn of an obstruction ahead
    - When you are being followed too closely
    - When you are being towed through town
    - When you are driving slowly in heavy rain
    = Use them just long enough for those behind to notice. This holds on unrestricted dual carriageways too.
question-gb-learner_motorway =
    When may the holder of a provisional licence drive a car on a motorway?
    + With an approved instructor, in a car with dual controls
    - With any qualified supervisor, in daylight
    - After passing the theory test, with L plates
    - Never, until the practical test is passed
    = Motorway lessons are allowed, but private practice there is not. The car must show L plates, or D plates in Wales.
question-gb-who_banned =
    Which of these may use a motorway?
    + A 125 cc motorcycle with a fully licensed rider
    - A moped of under 50 cc
    - A farm tractor with an amber beacon
    - A 125 cc motorcycle with L plates
    = Learner riders, mopeds under 50 cc, farm vehicles, cycles and mobility scooters are all banned, as too slow or too exposed.
question-gb-after_joining =
    You have just joined the motorway. What should you do before you think of overtaking?
    + Settle in the left lane and get used to the speed
    - Cross to the middle lane, clear of the lorries
    - Slow down and let the traffic behind go by
    - Drive for at least a mile, as the law requires
    = It takes a little while to judge speeds and gaps correctly after slower roads.
question-gb-help_joiner =
    You are in the left lane, and cars are coming down a slip road to join. The middle lane is empty. What is the helpful thing to do?
    + Check, signal and move out a lane
    - Brake firmly, as they have priority
    - Flash your lights and wave them in
    - Hold your lane and close the gap in front of you
    = They must give way, but making room keeps everyone moving. Move back once you are past.
question-gb-lane_gain =
    Signs show that your slip road carries on as an extra lane of the motorway. What do you do?
    + Stay in it and keep up your speed
    - Merge to the right at once
    - Slow down and give way at its end
    - Treat it as a hard shoulder
    = It becomes the left-hand lane, so there is nothing to merge with.
question-gb-lane_drop =
    Overhead signs show that the left lane, which you are in, leaves the motorway at the next junction. You want to stay on. When do you move?
    + Well before the junction, when there is a safe gap
    - At the last countdown marker
    - Where the chevrons begin
    - Not at all, as you must always keep left
    = The signs come early so that nobody has to force a way across at the split.
question-gb-middle_hogger =
    You are in the left lane of a quiet motorway, catching up with a car that is dawdling in the middle lane. How do you pass it?
    + Move out a lane at a time, and pass on its right
    - Speed up, and pass it on the left
    - Follow it closely until it moves over
    - Flash your lights, then pass on either side
    = Its driver is in the wrong, but may move left at any moment without expecting you to be there.
question-gb-congested_left =
    All lanes are congested, and your left-hand lane starts to move a little faster than the one on your right. What is the rule?
    + You may keep up with your own lane
    - You must not get ahead of the traffic on your right
    - You should change to whichever lane is quicker
    - You may pass only with hazard lights on
    = In queues you may pass traffic on your right. What you should not do is weave between lanes to get ahead.
question-gb-same_gap =
    You are moving from the left lane to the middle one, which is empty. What else must you look for?
    + A car in the right-hand lane heading for the same space
    - A car passing your lane on the hard shoulder
    - Traffic on the opposite carriageway
    - The distance to the next emergency phone
    = Two lanes away, it can be outside your mirror's view. A quick sideways glance shows it.
question-gb-trailer_lane =
    You are towing a small trailer on a three-lane motorway with all lanes open. Which lanes may you use?
    + The left and middle lanes only
    - The left lane only
    - All three, when you are overtaking
    - All three, if the trailer has brakes
    = Any vehicle with a trailer is barred from the right-hand lane where there are three or more, as are heavy lorries.
question-gb-lorries_passing =
    One lorry is taking a very long time to overtake another ahead of you. What is the likely reason?
    + Both have limiters set to much the same speed
    - Its driver is holding up the traffic on purpose
    - Lorries are required to slow down while they overtake
    - They are escorting a wide load
    = Most large lorries cannot exceed 56 mph, so pressing them achieves nothing. Keep your distance.
question-gb-variable_limit =
    The traffic is light, but the gantry above you shows 50 in a red ring. What does it mean for you?
    + It is the legal maximum
    - It is advice, for when the road is busy
    - It is the lowest speed allowed
    - It is meant for heavy vehicles
    = The red ring makes it law. It may be set for a queue or an obstruction that you cannot see yet.
question-gb-amber_signals =
    A motorway signal with flashing amber lights made you slow down, but you have seen no hazard. When should you speed up again?
    + After a signal that is not flashing or says END, if it is safe
    - After a quarter of a mile without incident
    - When the traffic around you does
    - As soon as the signal is behind you
    = Signals are set well ahead of the trouble, which may be round the next curve.
question-gb-all_lanes_closed =
    Red lights are flashing on a motorway sign that shows every lane closed. Your exit is 200 metres beyond it. What must you do?
    + Stop before the sign
    - Go on slowly as far as the exit
    - Take the hard shoulder to the exit
    - Stop, then go on if you see no danger
    = The road is shut from that point. Only the police or a traffic officer can direct you past it.
question-gb-dynamic_shoulder =
    On some motorways the hard shoulder opens to traffic at busy times. What shows that it is open?
    + A speed limit on the signal above it
    - A blank signal above it
    - A queue in the other lanes
    - A speed limit above the other lanes
    = With a red X or a blank signal it is a hard shoulder, and there may be a stopped car on it.
question-gb-emergency_area =
    Which of these is a proper reason to pull into an orange emergency area on a motorway?
    + A tyre has gone flat
    - You need a short rest
    - Your phone is ringing
    - You want to change drivers
    = The bays are for emergencies only, and someone in real trouble may need the space. For anything else, leave the motorway.
question-gb-leave_emergency_area =
    You stopped in a motorway emergency area, and the car is now fit to go on. What must you do first?
    + Use its phone and follow the operator's advice
    - Reverse to its start, to get a run-up
    - Signal, and wait for a driver to slow down
    - Switch on your hazard lights and edge out
    = The bay is too short for building up speed, so a lane may have to be closed to let you out.
question-gb-leave_shoulder =
    Your car has been fixed on the hard shoulder. How do you get back into the traffic?
    + Gather speed on the shoulder, then signal and merge
    - Wait for a gap, then pull straight out
    - Pull out slowly with your hazard lights on
    - Stay on the shoulder as far as the next exit
    = Use it like a slip road, watching for debris and other stopped vehicles. From a standstill no gap is long enough.
question-gb-live_lane =
    Your car dies in a middle lane of a busy motorway, and you can neither get it to the side nor get out safely. What do you do?
    + Stay belted in, with hazard lights on, and ring 999
    - Wait for a lull, and run to the central reservation
    - Undo your belt, and ring your breakdown service first
    - Stand behind the car and wave the traffic down to slow it
    = The car gives you some protection, and the police can have the lane closed. An SOS button does the same job.
question-gb-limp_to_exit =
    An amber warning light comes on while you are on the motorway. The car is driving normally, and the services are a mile ahead. What do you do?
    + Carry on to the services
    - Stop on the hard shoulder and check
    - Drive slowly along the hard shoulder to the services
    - Slow to a crawl with hazard lights on
    = The hard shoulder is a dangerous place. If the car can reach an exit or a service area, that is where to stop.
question-gb-shoulder_wheels =
    You have to stop on the hard shoulder. How should you leave the car?
    + Far to the left, with the wheels turned left
    - Far to the left, with the wheels turned right
    - Close to the white line, where it is easily seen
    - At an angle, with its nose towards the traffic lanes
    = If it is hit, it will then be pushed away from the traffic. Leave just enough room to get out on that side.
question-gb-no_triangle =
    You have broken down on a motorway hard shoulder, and have a warning triangle in the boot. Where does it go?
    + Nowhere: leave it there
    - 45 metres behind the car
    - 150 metres behind the car
    - On the line beside the car
    = Walking along the shoulder to set it out is more dangerous than doing without. Use your hazard lights.
question-gb-shoulder_dog =
    You have broken down on the hard shoulder with your dog in the car. Everyone is getting out to wait behind the barrier. What about the dog?
    + It stays in the car, except in an emergency
    - It can run loose behind the barrier
    - It should be tied up beside the car
    - It should be walked along the shoulder
    = A frightened animal may bolt into the traffic. If an emergency forces you to take it out, keep it under control on the verge.
question-gb-marker_posts =
    You are ringing for help from a motorway verge on your mobile. What gives the operator your exact position?
    + The figures on the nearest marker post
    - The name of the last town that you passed
    - The time at which you joined the motorway
    - The number of the motorway
    = Marker posts and driver location signs identify both the spot and the carriageway. A roadside emergency phone does so by itself.
question-gb-phone_facing =
    You are using an emergency telephone beside the motorway. How should you stand?
    + Facing the oncoming traffic
    - With your back to the traffic, to hear better
    - On the hard shoulder, where you can be seen
    - Facing your car, to read its number plate
    = You can then see a vehicle or debris coming at you. Tell the operator if you are alone, disabled or otherwise vulnerable.
question-gb-debris =
    A box falls off your roof rack and lands in a motorway lane. What do you do?
    + Stop somewhere safe and ring 999
    - Wait for a gap, then fetch it
    - Stop beside it with hazard lights on
    - Report it once you get home
    = Never try to clear anything from the carriageway yourself. The traffic has to be stopped for that.
question-gb-move_over =
    You are in the left lane, and see a recovery truck at work on the hard shoulder ahead. The next lane is clear. What should you do?
    + Move out a lane until you are past
    - Keep your lane and sound the horn
    - Brake hard and pass at a crawl
    - Keep your lane, with hazard lights on
    = People are working an arm's length from the traffic. An empty lane between you is their best protection.
question-gb-exit_braking =
    You are leaving a freely flowing motorway. Where should you do most of your slowing down?
    + On the slip road
    - At the first countdown marker
    - In the left lane, before you signal
    - On the hard shoulder before the exit
    = The slip road is built for it. Braking on the main carriageway forces those behind to brake or swerve.
question-gb-speed_blind =
    You come off the motorway after two hours at speed. What should you rely on to choose your speed for the bend ahead?
    + The speedometer
    - How fast it feels
    - The sound of the engine
    - The pace of the car behind
    = Your senses have adapted, so that 50 mph can feel like 30, and slip roads often bend sharply.
question-gb-contraflow =
    Roadworks are about to switch your lane across to the other carriageway. How do you take the crossover?
    + More slowly, and with a longer gap in front
    - Close to the car ahead, following its line
    - At a steady speed, straddling the two lanes
    - Slowly, with your hazard lights on
    = The camber changes and can unsettle the car. Beyond it the lanes are narrow, with no permanent barrier against oncoming traffic.
question-gb-set_down =
    A passenger asks you to drop them on the motorway slip road, as it is near their home. What do you say?
    + No, as stopping there is banned
    - Yes, if it has a hard shoulder
    - Yes, if the traffic there is queuing
    - Only if they wear something reflective
    = Setting down, picking up and walking are banned on every part of a motorway, except in an emergency.
question-gb-wet_gap =
    By how much should you lengthen your following gap on a wet road?
    + To at least twice the dry gap
    - By about one car length
    - To at least ten times the dry gap
    - Not at all, if you have anti-lock brakes
    = Stopping distances at least double in the wet, so two seconds become four.
question-gb-ice_gap =
    How much longer can stopping take on ice than on a dry road, according to the Highway Code?
    + Up to ten times as far
    - Up to twice as far
    - Up to three times as far
    - Up to five times as far
    = On ice the tyres have only a small part of their usual grip, whatever aids the car has.
question-gb-fog_lamps =
    When may you use your fog lights?
    + When you can see less than about 100 metres
    - When you need to use the wipers
    - On any unlit road after dark
    - Whenever a sign warns of fog
    = They are for seriously reduced visibility. At other times they dazzle, and using them is an offence.
question-gb-fog_lamps_off =
    The fog has cleared, but your rear fog lights are still on. Apart from the glare, what danger does that cause?
    + Your braking is harder to notice
    - Your headlights become dimmer
    - Your car seems to be reversing
    - Your indicators cannot be switched on
    = They are as bright and as red as brake lights, and mask them. You must switch them off when you can see again.
question-gb-snow_clear =
    Your car is covered in snow. What do you need to clear before you set off?
    + All windows, lights, mirrors and number plates
    - The windscreen and rear window only
    - The windscreen, headlights and driver's window
    - Only what the wipers cannot reach
    = You must be able to see and be seen. Clear the roof too, or the snow will slide over the glass or onto others.
question-gb-side_wind =
    Who is most likely to be blown off course on an exposed road?
    + Motorcyclists
    - Drivers of estate cars
    - Drivers of low sports cars
    - Drivers of tractors
    = Gusts push two-wheelers and high-sided vehicles sideways. Leave extra room when you pass them.
question-gb-wind_shadow =
    You are overtaking a tall lorry in a strong crosswind from the left. When do you most need a firm hold on the wheel?
    + As you come out in front of its cab
    - While you are still well behind it
    - As you check your mirrors to pull out
    - Once you have settled back in your own lane
    = The lorry shelters you, and then the wind hits all at once. The same happens at bridges and gaps in hedges.
question-gb-wind_caravan =
    Gales are forecast for the day on which you planned to tow a caravan over a high, exposed bridge. What is the best plan?
    + Go another way or on another day
    - Cross briskly, to be exposed for less time
    - Empty the caravan, and cross slowly
    - Cross close beside a lorry, for shelter
    = A caravan is light and tall, and a strong gust can overturn it. Such bridges are often closed to them.
question-gb-ice_silence =
    On a freezing night the road looks wet, but the noise from your tyres suddenly stops. What does that suggest?
    + You are driving on black ice
    - The road has been gritted
    - The surface has dried out
    - Your tyres have warmed up
    = Tyres hiss on water but are almost silent on ice. Ease off, and make no sudden movement.
question-gb-ice_gear =
    How should you drive along a level road that is covered in packed snow?
    + Slowly, in as high a gear as the car will pull
    - Slowly, in first gear with high revs
    - Slowly, with the clutch held down
    - Briskly, to keep up your momentum
    = A high gear sends less force to the wheels, so they are less likely to spin.
question-gb-snow_hill =
    You are following another car towards a snowy hill. What gives you the best chance of getting up it?
    + Waiting until it is clear, then climbing without a stop
    - Following closely in the tracks of the other car
    - Stopping halfway to choose a lower gear
    - Pressing harder whenever the wheels spin
    = If the other car stops, so must you, and you may not find the grip to start again.
question-gb-snowplough =
    You catch up with a snowplough on a dual carriageway. The other lane is still covered in snow. What do you do?
    + Follow it at a good distance
    - Overtake slowly in a high gear
    - Tuck in close, where the road is clearest
    - Wait for a straight, and then overtake
    = It throws snow to either side, and the road in front of it is worse. Overtake only in a lane that has been cleared.
question-gb-gritted =
    It is below freezing, and you know that your route was gritted in the night. How should you drive?
    + As if there could still be ice anywhere
    - Normally, except on untreated side roads
    - Normally, once the sun is up
    - Near the edge, where the salt collects
    = Salt can be washed away or miss a patch, and works poorly in hard frost. Grip can change within metres.
question-gb-snow_journey =
    Heavy snow is forecast for this evening, when you meant to drive to the cinema. What does the Highway Code advise?
    + Do not make the trip
    - Go, but allow twice the time
    - Go, using the quieter back roads
    - Go, with the tyres let down a little
    = Drive in snow only if the journey is essential. Each stuck car blocks the ploughs and the emergency services.
question-gb-winter_kit =
    You cannot avoid a long drive over high ground in snow. What matters most if you get stuck for hours?
    + Warm clothes, food and a hot drink
    - Spare bulbs, fuses and wiper blades
    - A road atlas and a tyre gauge
    - A can of oil and a funnel
    = Cold is the danger, and you cannot count on the engine for heat. Take a shovel, a torch and boots too.
question-gb-summer_rain =
    The first shower for three weeks has just begun. Why take more care than on an ordinary wet day?
    + Oil and rubber on the road turn into a greasy film
    - Warm tyres cannot clear water
    - The rain lowers your tyre pressures
    - Dry brake pads soak up the water
    = The deposits build up in dry weather, and the road is at its most slippery until they have washed away.
question-gb-soft_tar =
    In a heatwave you see shiny black patches on the road ahead. What should you allow for?
    + Less grip for braking and steering
    - More grip, as the surface is sticky
    - A sudden drop in tyre pressure
    - Fresh repairs, with better grip than the rest
    = Heat softens the tar and brings it to the top, where it covers the stones that your tyres bite on.
question-gb-diesel =
    On a wet roundabout you see a rainbow sheen on the road, and there is a motorcycle ahead. What do you do?
    + Drop back and steer gently
    - Brake firmly as you cross it
    - Pass the rider before you reach it
    - Keep close and copy the rider's line
    = The colours are spilt diesel, which is as slippery as ice. The rider may swerve or fall.
question-gb-leaves =
    It is a damp autumn day, and the approach to a junction is covered in fallen leaves. How do you adjust?
    + Brake earlier and more lightly
    - Brake later, once you are past them
    - Brake hard, to cut through them
    - Slow with the parking brake instead
    = Wet leaves slide over each other and over the road, and may hide the give-way lines too.
question-gb-spray_lights =
    By day on a motorway, spray is making the vehicles ahead hard to see, though you can see well over 100 metres. Which lights do you use?
    + Dipped headlights
    - Rear fog lights
    - Hazard warning lights
    - Sidelights alone
    = If others are hard to see, so are you. Rear fog lights would glare in the spray and mask your brake lights.
question-gb-daytime_lamps =
    It is a gloomy afternoon, and only your daytime running lights are on. What is the catch?
    + The back of your car may be unlit
    - They will flatten the battery
    - They switch off at low speed
    - They keep the brake lights from working
    = On many cars they shine only at the front, even though the dashboard is lit. Switch on dipped headlights.
question-gb-town_night =
    You are driving at night through a town with good street lighting. Which lights should you use?
    + Dipped headlights
    - Sidelights only
    - Main beam where it is quiet
    - Sidelights and fog lights
    = Among shop windows and street lamps, a car on sidelights is easily missed by someone who is about to cross.
question-gb-dusk_lights =
    The sun has just set, and you can still see the road quite well. What about your lights?
    + They must be on now, sidelights at the least
    - They can wait until the street lamps come on
    - They can wait for another hour
    - They are needed once most other cars use theirs
    = Sidelights are required from sunset to sunrise. Dipped headlights are better, since at dusk the point is to be seen.
question-gb-dip_following =
    You are on main beam on a dark road, and are catching up with another car. When do you dip?
    + Before your beam reaches its mirrors
    - Only if something comes the other way
    - When its driver signals to you
    - Once you are two seconds behind it
    = Mirrors dazzle as badly as oncoming lamps. Stay far enough back for your dipped beam to fall short of the car.
question-gb-beam_overtaking =
    You are overtaking on an unlit road, and nothing is coming. When may you go back to main beam?
    + When you are level with the other vehicle
    - When you signal to pull out
    - While you close up behind it
    - Not until it is out of sight
    = From there your lights no longer shine into its mirrors, and you need to see the road ahead.
question-gb-dip_walker =
    You are on main beam in a dark lane, and a cyclist is riding towards you. What do you do?
    + Dip, just as you would for a car
    - Stay on main beam, to light their way
    - Flash, to show that you have seen them
    - Slow down and switch to sidelights
    = You must not dazzle any road user. A blinded cyclist or walker cannot see the edge of the road.
question-gb-mirror_dazzle =
    The headlights of the car behind are dazzling you in the interior mirror. What do you do?
    + Flick it to its night setting
    - Switch on your rear fog lights briefly
    - Dab the brakes until it drops back
    - Put on tinted glasses
    = The dimmed mirror still shows the lights behind, though distances are harder to judge. Set it back afterwards.
question-gb-brake_glare =
    You are in a stationary queue on a wet night, and the car behind has stopped too. How do you hold your car?
    + On the parking brake, with your foot off the pedal
    - On the footbrake, so that you are seen
    - On the clutch, ready to move
    - On the footbrake, with hazard lights on
    = Brake lights at close range dazzle the driver behind, all the more through a wet windscreen.
question-gb-fog_bank =
    You see a bank of fog lying across the road ahead. What do you do before you reach it?
    + Check your mirrors, then slow down
    - Hold your speed until you see how thick it is
    - Close up on the car ahead, to keep it in sight
    - Stop at the roadside and switch off your lights
    = Slow while the driver behind can still see you do it. Braking once you are inside is how pile-ups begin.
question-gb-fog_patchy =
    You come out of thick fog into a clear stretch, but the motorway signs still say FOG. What do you do?
    + Keep your speed down, ready for more
    - Make up time while you can see
    - Switch off all your lights
    - Assume that the signs are out of date
    = Fog lies in drifting patches, and the next may hide traffic that has stopped.
question-gb-fog_junction =
    You are waiting to turn onto a main road in dense fog. What helps you to know whether anything is coming?
    + Opening a window to listen
    - Switching to main beam to see further
    - Waiting with your bonnet out in the road
    - Watching for headlights, as all cars use them
    = You may hear a vehicle before you see it, and some will be unlit. Once you are sure, go without dithering.
question-gb-ford =
    The road runs through a ford after days of rain. What do you do first?
    + Stop and read the depth gauge
    - Build up speed to carry you through
    - Drive in slowly to test the depth
    - Wait for a lorry and follow in its wake
    = A ford that was shallow last week can now stall or float a car. If in doubt, go another way.
question-gb-shallow_flood =
    You have made sure that a stretch of still flood water is shallow enough for your car. How do you go through?
    + Slowly in first gear, without stopping
    - Slowly in top gear, with low revs
    - Quickly, to push the water aside
    - Along the kerb, pausing to check the depth
    = Speed throws water into the engine, and stopping lets it into the exhaust. The crown of the road is usually shallowest.
question-gb-sun_dazzle =
    You round a bend into a low sun, and even with the visor down you can hardly see the road. What do you do?
    + Slow, and stop if you need to
    - Hold your speed and follow the kerb
    - Switch to main beam to counter it
    - Slow down a little, and use the washers
    = Glare can hide a cyclist completely. The rule is the same as in fog: be able to stop within what you can see.
question-gb-misting =
    Your windows start to mist up on a wet morning. What clears them best?
    + Fresh air blown at the glass, with the air conditioning on
    - Recirculated air, with the vents shut
    - The wipers and washers on their fastest setting
    - Turning the fan and the heater off
    = The mist is moisture from inside the car, and dry air takes it up. If you cannot see properly, stop until you can.
question-gb-skid_cause =
    What lies behind most skids?
    + The driver asking too much of the tyres
    - A fault in the steering or brakes
    - A badly made road surface
    - Weather that nobody could allow for
    = Poor grip only lowers the limit. It is harsh braking, steering or acceleration, or too much speed, that goes beyond it.
question-gb-locked_wheels =
    In a car without anti-lock brakes, you brake too hard on a wet road and the wheels lock. What do you do?
    + Release the pedal, then press it more gently
    - Brake harder, and hold it until the car stops
    - Keep braking and add the parking brake
    - Hold the pedal down and steer round the danger
    = A sliding tyre cannot steer. The wheels must turn again before you have any control.
question-gb-double_yellow =
    What do double yellow lines along the kerb mean?
    + No waiting at any time
    - No waiting during the working day
    - No stopping, even to set someone down
    - Parking for permit holders only
    = They need no sign. You may usually stop briefly to let passengers in or out.
question-gb-zigzags =
    What do the white zigzag lines at a crossing forbid?
    + Parking, and passing the vehicle nearest the crossing
    - Parking, though you may stop to set someone down
    - Driving faster than walking pace
    - Using the horn, and flashing the headlights
    = They keep the view open between drivers and people who are about to cross, so even a brief drop-off is banned.
question-gb-junction_parking =
    Why should you not park close to a junction, outside a marked bay?
    + Your car hides traffic from those who are emerging
    - The space is kept for taxis to pick up
    - The space is kept free for deliveries
    - Your car would set off the traffic lights
    = Drivers and pedestrians need to see and be seen there, and long vehicles need the room to turn.
question-gb-junction_metres =
    There are no marked bays or yellow lines. How far from a junction should you park, at the least?
    + 10 metres
    - 5 metres
    - 15 metres
    - 20 metres
    = That is about two and a half car lengths. Do not park opposite the junction either.
question-gb-night_parking =
    How must you park on a two-way road at night, outside a marked bay?
    + Facing the same way as the traffic on that side
    - Facing the oncoming traffic, to be seen sooner
    - With two wheels on the pavement
    - With dipped headlights left on
    = Your red rear reflectors then face the drivers who are coming up to you.
question-gb-parking_lights =
    You are leaving your car overnight at the side of a lit road with a 40 mph limit. Which lights must be on?
    + The parking lights
    - None, as the road is lit
    - The hazard warning lights
    - None, if it faces the right way
    = Where the limit is above 30 mph every parked vehicle needs lights at night, street lamps or not.
question-gb-trailer_night =
    You want to leave an unhitched trailer in a 30 mph street overnight. What does it need?
    + Lights, even there
    - Only its reflectors
    - A street lamp nearby
    - A warning triangle behind it
    = Cars may be left unlit on such a road, but that exception does not cover trailers or projecting loads.
question-gb-fog_parking =
    You cannot avoid parking at the roadside on a foggy day. What should you leave on?
    + The sidelights
    - The rear fog lights
    - The dipped headlights
    - An indicator
    = They mark the car without dazzling. Headlights and fog lights must be off when you are parked.
question-gb-hill_down =
    You park a manual car facing down a steep hill, beside a kerb. Besides applying the parking brake, what do you do?
    + Select reverse and steer towards the kerb
    - Select reverse and steer away from the kerb
    - Select neutral and steer towards the kerb
    - Select first and keep the front wheels straight
    = If the brake slips, the engine resists and the front wheel runs into the kerb.
question-gb-hill_up =
    You park facing uphill, beside a kerb. Why should you turn the steering wheel away from the kerb?
    + The kerb will catch a front wheel if the car rolls back
    - You will be able to pull away from the kerb faster
    - The steering lock engages only that way
    - Passing drivers can see that you are parked
    = The back of the tyre then rests towards the kerb, like a chock. Leave the car in a forward gear as well.
question-gb-single_yellow =
    You find a space on a single yellow line. How do you learn whether you may park there now?
    + From a nearby plate, or the sign at the zone's entrance
    - From the time: it is always free after 6 pm
    - From the day: it is always free on Sundays
    - From whether other cars are parked on it
    = The hours vary from street to street. If the sign names no days, they apply every day, including Sundays and bank holidays.
question-gb-yellow_verge =
    A road has double yellow lines, with a wide grass verge behind them. May you park on the verge?
    + No, the restriction covers it as well
    - Yes, if all four wheels are on it
    - Yes, for up to 20 minutes
    - Only if the pavement stays clear
    = Waiting restrictions apply to the carriageway, the pavement and the verge alike.
question-gb-kerb_marks =
    Pairs of short yellow marks are painted across the kerb. What do they add to the yellow lines in the road?
    + No loading or unloading at any time
    - Loading by goods vehicles only
    - No setting down of passengers
    - Parking for Blue Badge holders
    = Yellow lines alone allow loading. Double marks ban it always, and single marks at the times on the plate.
question-gb-red_route =
    Your passenger wants to hop out where there are double red lines. You have no Blue Badge and are not a taxi. May you stop?
    + No, not at any time
    - Yes, outside the rush hours
    - Yes, if you stay at the wheel
    - Yes, for up to two minutes
    = Red lines ban stopping, where yellow ones ban only waiting. Look for a marked box or a side street.
question-gb-urban_clearway =
    You are on an urban clearway during its hours of operation. What may you pull up for?
    + To let a passenger in or out
    - To unload heavy shopping
    - To take a short phone call
    - To wait for someone who is due shortly
    = You may stop only for as long as that takes. On a full clearway even that is banned.
question-gb-clearway_layby =
    You are on a rural main road with this sign, and need to look at a map. Where may you stop?
    + In a lay-by
    - On any long straight
    - At the edge, with hazard lights on
    - At the edge, if you stay in the car
    = A clearway bans all stopping on the main carriageway, and needs no lines to say so.
question-gb-school_zigzags =
    You are taking a child to school. The only free kerb has yellow zigzags and SCHOOL KEEP CLEAR on it. What do you do?
    + Drive on, park elsewhere and walk back
    - Stop there just while the child gets out
    - Stop there, with your hazard lights on
    - Stop beside the zigzags, out in the lane
    = Even a brief stop hides children from passing drivers at the very place where they cross.
question-gb-pavement_parking =
    A street is narrow, and no sign allows parking on the pavement. Why should you not put two wheels on it?
    + People with wheelchairs or prams are forced into the road
    - Your insurance does not cover you there
    - The parking brake may not hold at an angle
    - It is allowed only with all four wheels
    = It also endangers people who cannot see well. In London, and in some other places, it is an offence in itself.
question-gb-dropped_kerb =
    The only gap in a row of parked cars is at a lowered kerb with bumpy paving. There are no lines. What do you do?
    + Drive on and look for somewhere else
    - Park, as it is not a driveway
    - Park, and leave your phone number
    - Park a little way out from the kerb
    = It is where wheelchair users and blind people cross, and the next such place may be far off.
question-gb-badge_bay =
    The only free bay in the street is reserved for Blue Badge holders. You have no badge, and need just two minutes. May you use it?
    + No, however short the stay
    - Yes, if someone stays in the car
    - Yes, with an absent relative's badge
    - Yes, if you move when asked
    = Parking in a reserved bay without being entitled is an offence. Someone who needs it may have no other way to stop there.
question-gb-badge_room =
    You are parking behind a car that displays a Blue Badge. What should you do differently?
    + Leave a bigger gap than usual
    - Leave your parking lights on
    - Stay for no more than an hour
    - Park close, to save space for others
    = Its user may need room for a wheelchair, a ramp or a hoist.
question-gb-double_white_parking =
    A road has double white centre lines, broken on your side, and no yellow lines. What may you stop at the kerb for?
    + Only to load, unload, pick up or set down
    - Anything, as your line is broken
    - Anything, during daylight
    - Anything that takes under half an hour
    = Double white lines ban parking on both sides, because a parked car pushes traffic over them where the view is poor.
question-gb-hazards_excuse =
    You want to pop into a shop where parking is banned. What difference do your hazard warning lights make?
    + None: the ban still applies
    - They allow you five minutes
    - They make it count as loading
    - They make it legal if traffic can pass
    = They are a warning, not a permit. With one side hidden, they can also look like a signal to pull out.
question-gb-idling =
    You are parked outside a station, and your passenger will be ten minutes. What about the engine?
    + Switch it off until you are ready to go
    - Let it idle, as restarting uses more fuel
    - Let it idle, as you are still in the car
    - Rev it now and then to keep it clean
    = Running the engine needlessly while parked on a public road is an offence, and puts fumes where people are standing.
question-gb-defrost_unattended =
    Your car is parked in the street on a frosty morning. May you leave it running to warm up while you go back indoors?
    + No, you must not leave it with the engine running
    - Yes, if it is locked with a spare key
    - Yes, for up to five minutes
    - Yes, if the parking brake is on
    = It is an offence, and an invitation to thieves. Scrape the glass, and drive off gently as soon as you can see.
question-gb-passing_place =
    You want to go for a walk from a single-track road. Where should you not leave the car, even though it would be off the roadway?
    + In a passing place
    - In a signed lay-by
    - In a picnic site's car park
    - In a marked bay in the village
    = Without it, drivers who meet may have to reverse a long way.
question-gb-brow_parking =
    Which of these is the most dangerous place to park?
    + Just over the brow of a hill
    - Halfway up a long, straight hill
    - At the kerb in a one-way street
    - Near the end of a cul-de-sac
    = Drivers see your car too late, and must then pass it where oncoming traffic is hidden.
question-gb-valuables =
    You have to leave a bag in your parked car. Where should it go?
    + Locked in the boot, out of sight
    - On the back seat, under a coat
    - In the passenger footwell
    - Anywhere, if it holds nothing of value
    = A thief cannot tell what is in a bag, or under a coat, and will break a window to find out.
question-gb-charging_cable =
    You are plugging your car into a charge point at the kerb. What should you take care over?
    + That nobody can trip on the cable
    - That the hazard lights are left on
    - That the cable is stretched to its full length
    - That two wheels are up on the pavement
    = Park close to the point, and put the cable away tidily afterwards. People with poor sight cannot see it.
question-gb-children_out =
    You have parked at the roadside with two children in the back. How should they get out?
    + Both by the door next to the kerb
    - Each by their nearest door, after a look
    - On the road side, while you watch the mirror
    - By either door, with your hazard lights on
    = That keeps them, and the door, out of the traffic. Child locks stop them from deciding otherwise.
question-gb-hot_car =
    On a warm day you need to shop for twenty minutes, and your dog is in the car. What is safe for it?
    + Not being left in the car at all
    - A window left slightly open
    - A bowl of water and a shady space
    - Cooling the car well beforehand
    = A closed car heats up within minutes, even in mild weather and with a window ajar. The same goes for children.
question-gb-near_kerb =
    You are parking at the side of an ordinary street. Where should the car end up?
    + Close to the kerb, parallel with it
    - A door's width out, so that passengers can step down
    - With its tyres pressed hard against the kerb
    - Nose out, ready to leave
    = That leaves the most room for passing traffic. Squeezing the tyres against the stone damages their walls.
question-gb-yellow_set_down =
    There are double yellow lines outside the station, and no other markings or signs. May you pull up there to let a friend out?
    + Yes, if you leave as soon as they are out
    - No, you may not stop there for any purpose
    - No, that is allowed only for taxis and Blue Badge holders
    - Yes, and you may wait ten minutes
    = Yellow lines ban waiting, and setting someone down is not waiting. The spot must still be a safe one.
question-gb-tram_path =
    Yellow dots on the road mark the width that trams take up. A parking space would leave your door mirror just over them. What do you do?
    + Park only where the whole car is clear of them
    - Park, as your wheels are clear of the rails
    - Park, and leave your hazard lights flashing as a warning
    - Park, and check that you are back before the next tram is due
    = A tram is wider than its rails and cannot steer round anything. One badly parked car stops the whole line.
question-gb-tread =
    What is the least tread depth that a car's tyres may have?
    + 1.6 mm
    - 2.0 mm
    - 2.5 mm
    - 3.0 mm
    = It must be there across the central three-quarters of the tread, all the way round. The grooves are what clears water.
question-gb-head_restraint =
    What does a properly adjusted head restraint guard against?
    + Neck injury when you are hit from behind
    - Tiredness or backache on long journeys
    - Sliding under the seat belt when you brake hard
    - Injury from the airbag as it fires in a crash
    = It stops your head from being thrown backwards. Its rigid part should be at least as high as your eyes, and close to your head.
question-gb-snaking =
    The caravan that you are towing starts to snake. What do you do?
    + Ease off and let the speed fall gently
    - Accelerate firmly until the caravan is pulled straight
    - Brake hard and stop as soon as you can
    - Steer against each swing until it dies away
    = Snaking grows with speed, and with every sharp input.
question-gb-pressure_cold =
    You want a true reading of your tyre pressures on the day of a long trip. When do you take it?
    + Before the car has been driven
    - At your first stop, once the tyres are warm
    - Straight after a fast stretch
    - At the end of the trip, before you unload
    = The maker's figures are for cold tyres. Driving warms the air inside and raises the reading.
question-gb-pressure_load =
    You are about to set off on holiday with five people and a full boot. What should you do about the tyres?
    + Set them to the handbook's figure for a full load
    - Let a little air out, to soften the ride
    - Pump them to the maximum on the sidewall
    - Check that they are at their everyday pressure
    = Extra weight usually needs extra pressure, or the tyres flex and overheat. The law requires them to suit the load.
question-gb-sidewall =
    After hitting a pothole you find a bulge in the side of a tyre. The tread is deep and the pressure is right. What do you do?
    + Change the wheel before driving on
    - Drive on slowly and check it every week
    - Lower the pressure until the bulge goes back in
    - Move that tyre to the back axle
    = A bulge means that the cords inside have broken. The tyre is illegal, and could burst at any time.
question-gb-uneven_wear =
    Both front tyres are wearing much faster along their inner edges. What is the likely cause?
    + The wheels are out of alignment
    - The pressures are too high
    - Too much motorway driving
    - The parking brake is not releasing fully
    = Misaligned wheels scrub sideways as they roll. Have the fault put right, or new tyres will go the same way.
question-gb-wheel_balance =
    Since a new tyre was fitted, the steering wheel shakes at around one particular speed. What probably needs doing?
    + Balancing the wheel
    - Topping up the steering fluid
    - Running the tyre in
    - Bleeding the brakes
    = A wheel that is heavier on one side vibrates as it spins, which wears the tyre and the steering.
question-gb-pulls_braking =
    Your car pulls to one side whenever you brake. The tyre pressures are correct. What do you do?
    + Have a garage look at it straight away
    - Steer against it, and mention it at the next service
    - Brake more gently until it settles down
    - Put more air in the tyres on that side
    = One brake is probably doing less than the other. In an emergency stop the car could swerve.
question-gb-bounce =
    You press down on a corner of your car and let go, and it bobs up and down several times. What is worn?
    + A shock absorber
    - A wheel bearing
    - A steering joint
    - The tread of a tyre
    = It should settle almost at once. A bouncing wheel loses contact with the road, which lengthens braking.
question-gb-brake_fluid =
    In your weekly check you find the brake fluid below the minimum mark. Why can that not wait?
    + There may be a leak, and the brakes could fail
    - The brake lights will stop working
    - The engine will overheat on hills
    - The brakes will come on by themselves at speed
    = The fluid carries the force from the pedal to the wheels. Find out where it has gone before you drive.
question-gb-brake_light_stays =
    You release the parking brake fully, but the red brake warning light stays on. What do you do?
    + Have the cause found before you drive
    - Drive slowly until the brakes have warmed up
    - Pump the pedal a few times, then set off
    - Set off, and change a brake light bulb later
    = The same lamp warns of low brake fluid and other faults in the braking system.
question-gb-charge_light =
    The red battery symbol lights up while you are driving. What is it telling you?
    + The battery is not being charged
    - The battery is now fully charged
    - The battery in your key is running low
    - A bulb or a fuse has blown
    = The car is running on what is stored, so the lights and the engine will eventually fail. Have it checked as soon as you can.
question-gb-blue_telltale =
    A blue lamp symbol is glowing on your dashboard as a car comes towards you at night. What should you do?
    + Dip your headlights
    - Switch off your rear fog light
    - Stop and check your bulbs
    - Nothing, as all is well
    = Blue means main beam. The symbol for the rear fog light is amber.
question-gb-fast_indicator =
    Your indicator suddenly ticks twice as fast on one side. What does that usually mean?
    + A bulb on that side has failed
    - The battery is being overcharged
    - It has been left on for too long
    - A door on that side is not shut
    = Someone ahead or behind is not seeing your signal. Replace the bulb without delay.
question-gb-overheating =
    The temperature gauge is in the red, and you have pulled up with steam coming from the engine. When do you open the coolant cap?
    + Only after it has all cooled down
    - At once, to let the pressure out safely
    - As soon as you have a thick cloth
    - After pouring cold water over the engine
    = The system is under pressure, and opening it hot releases a jet of boiling water.
question-gb-oil_check =
    How do you get a true reading from the engine's dipstick?
    + On level ground, some minutes after switching off
    - On level ground, with the engine idling
    - Facing uphill, so that the oil runs back
    - Straight after a fast run, while the oil is still moving
    = The oil needs time to drain to the sump. Keep it between the marks, as too much does harm as well.
question-gb-old_oil =
    You have changed your car's oil and battery yourself. Where do the old ones go?
    + To a recycling centre that accepts them
    - In the household bin, well sealed
    - In the recycling bin, with the tins and bottles
    - The oil down a drain, the battery to a garage
    = Both are hazardous waste. A little oil pollutes a great deal of water, and road drains often lead straight to a river.
question-gb-washers_empty =
    Your screenwash has run out, on a day when the roads are salty. What is the position?
    + You must refill it, as washers have to work
    - It can wait, so long as the wipers work
    - It matters only for the MOT test
    - You may drive on, but not on a motorway or at night
    = Dry wipers smear salt until you cannot see, above all in low sun. In winter use a mixture that will not freeze.
question-gb-tints =
    Which of a car's windows are subject to legal limits on tinting?
    + The windscreen and the front side glass
    - The windscreen and the rear window, but no others
    - The windscreen and no other
    - Every window, at the front, the sides and the back
    = Those are the ones through which you must spot people at night. There is no limit for the glass behind the driver.
question-gb-petrol_smell =
    You notice a strong smell of petrol as you drive. What do you do?
    + Pull up safely and find the cause
    - Open the windows and watch the fuel gauge
    - Drive slowly home and look there
    - Close the vents and see if it goes away
    = Leaking fuel near a hot engine can catch fire at any moment. Switch off, and let nobody smoke.
question-gb-overfill =
    Why should you not keep squeezing in diesel after the pump has clicked off?
    + It can slop out and make the road slippery
    - It makes the engine run too rich
    - The pump no longer measures it correctly
    - The extra weight overloads the rear tyres and springs
    = It spills on bends and roundabouts, where it brings motorcyclists down. Fasten the cap, and report any spill on the forecourt.
question-gb-roof_load =
    You have strapped a heavy load to your roof rack. How will the car behave differently?
    + It will lean more and be less stable on bends
    - It will grip better and corner faster
    - It will be pushed about less by side winds
    - It will stop sooner, with more weight on the tyres
    = Weight high up raises the centre of gravity. Keep within the handbook's roof limit, and put heavy things low in the car.
question-gb-load_responsibility =
    Shop staff have tied some timber onto your car for you. Who must make sure that it is secure before you drive off?
    + You, as the driver
    - The staff who tied it
    - The shop's manager
    - The timber's owner
    = Whoever did the loading, the driver answers for a load that is insecure, too heavy or sticking out dangerously.
question-gb-heavy_item =
    Where should a heavy toolbox travel in a hatchback?
    + On the boot floor, against the seat backs
    - On the parcel shelf, where you can see it
    - On the back seat, wedged in with coats or bags
    - In the boot, close to the tailgate
    = In a crash anything loose flies forward with many times its weight. Stow it low, with no room to gather speed.
question-gb-headlamp_level =
    With a heavy load in the boot, you find oncoming drivers flashing at you although your headlights are dipped. What do you do?
    + Lower the aim of the headlights
    - Drive on sidelights, more slowly
    - Use the front fog lights instead
    - Flash back to show that they are dipped
    = Weight at the back tips the nose up, and the beams with it. Most cars have a levelling control.
question-gb-caravan_loading =
    Where should the heaviest items go in a caravan?
    + Low down, over the axle
    - At the back, to lighten the hitch
    - Half at each end, to balance it
    - In the high lockers
    = Weight at the ends acts like a pendulum and sets off snaking. The hitch should still press down on the tow ball.
question-gb-breakaway =
    What does the breakaway cable on a braked trailer do?
    + It applies the trailer's brakes if it comes off the car
    - It keeps the trailer from snaking
    - It carries power to the trailer's lights
    - It releases the trailer if it starts to tip over
    = It keeps a loose trailer from rolling on into traffic. An unbraked one needs a chain or cable that holds it to the car.
question-gb-towing_mirrors =
    The caravan that you have hired is wider than your car. What must you fit?
    + Extension mirrors
    - An amber beacon
    - A reversing camera
    - A wide load sign
    = Without towing mirrors you cannot see along its sides, or know that someone is overtaking.
question-gb-tow_weight =
    Your licence covers a large trailer. How do you know whether your car may pull it?
    + From the car maker's towing limit
    - From whether the hitch fits the tow ball
    - From a slow trial run up and down a hill
    - From the size of the engine
    = The handbook gives the most that the car can safely pull and stop. The trailer's load counts towards it.
question-gb-trailer_brakes =
    Above what loaded weight must any trailer have brakes of its own?
    + 750 kg
    - 1000 kg
    - 1500 kg
    - 3500 kg
    = Beyond that the car's brakes cannot safely stop both. Your own car's limit for unbraked trailers may be lower.
question-gb-trailer_plate =
    You borrow a friend's small trailer. Which registration number must it show?
    + That of the car that is towing it
    - That of your friend's car
    - One issued for the trailer itself
    - None, if it has no brakes
    = The trailer hides the car's rear plate, so it has to repeat it. Check its lights and tyres too.
question-gb-caravan_passengers =
    Your car is full, and a friend offers to ride in the caravan that you are towing. When is that allowed?
    + Never on the road
    - If they are an adult
    - If they stay seated over the axle
    - Anywhere but on a motorway
    = A caravan has no belts, and gives no protection in a crash.
question-gb-dog_restraint =
    How should a large dog travel in your car?
    + In a harness or behind a guard
    - Loose on the back seat, if it is calm
    - Held by a passenger who is wearing a belt
    - In the front footwell, where you can watch it
    = A loose animal can distract you, and in a sudden stop it injures itself and whoever it hits.
question-gb-child_height =
    A ten-year-old is 1.30 metres tall. How must they normally travel in your car?
    + In a child seat or booster that suits them
    - In the back, with an adult belt
    - On a cushion, with an adult belt
    - In any seat, with the belt passed under one arm
    = A restraint is needed until a child is 12 or reaches 1.35 metres. Before that, an adult belt lies across the neck and stomach.
question-gb-rear_belt =
    An adult in the seat behind you does not want to wear a belt. Whom does that put at risk?
    + Them, and you as well
    - Only themselves
    - Nobody, at town speeds
    - Nobody, if the car has airbags
    = In a crash they are thrown into your seat hard enough to kill you. They must wear a belt if one is fitted.
question-gb-eco_gears =
    Which way of using the gears saves fuel on a level road?
    + Changing up early, at low revs
    - Taking each gear to high revs before changing
    - Staying in a low gear with a light foot
    - Changing down through every gear each time you stop
    = An engine wastes less at low revs, so long as it is not labouring.
question-gb-short_trips =
    Which kind of journey uses the most fuel for each mile in a petrol car?
    + A mile to the shops with a cold engine
    - An hour at a steady pace on a main road
    - A long run on a quiet motorway
    - Ten miles on a bypass with a warm engine
    = A cold engine burns more, and its catalytic converter is not yet cleaning the exhaust. Walk, cycle or combine such trips.
question-gb-kickdown =
    You are driving an automatic and need brisk acceleration to overtake. How do you get it?
    + Press the accelerator right down
    - Move the lever to N and back to D
    - Lift off, then press very gently
    - Select the snow or economy mode
    = This is kick-down: the gearbox drops to a lower gear, and changes up again when you ease off.
question-gb-car_documents =
    Where should you keep the car's registration certificate?
    + Somewhere safe at home
    - In the glovebox, ready for the police
    - On show behind the windscreen
    - In the boot, under the floor
    = You need not carry it, and it would help a thief to sell the car.
question-gb-taxi_child =
    You take a licensed taxi with your five-year-old, and it has no child seat. May the child travel in it?
    + Yes, if they wear an adult belt in the back
    - Yes, on your lap with one belt round you both
    - No, a child seat is required without any exception
    - Yes, in the front, where the airbag is
    = Taxis are one of the few exceptions, and only in the rear seats. A shared belt would crush the child against you in a crash.
question-gb-eyesight =
    From how far must you be able to read a number plate in good daylight?
    + 20 metres
    - 10 metres
    - 15 metres
    - 35 metres
    = That is about five car lengths. The police can test you at the roadside.
question-gb-glasses_forgotten =
    You need glasses to read a number plate at the legal distance, and have just broken them. May you drive home?
    + No, you need another way to get there
    - Yes, slowly and on roads that you know well
    - Yes, if it is still daylight
    - Only with a passenger to read the signs
    = If you need glasses or lenses to meet the standard, you must wear them whenever you drive. A spare pair in the car helps.
question-gb-tinted_night =
    Oncoming headlights bother you at night, and a friend suggests wearing sunglasses. What is wrong with that?
    + They also dim the unlit things that you need to see
    - They make the glare itself stronger
    - They work only against main beam
    - They keep other drivers from making eye contact with you
    = A walker in dark clothes is hard enough to see already. Keep the windscreen clean, and have your eyes tested if glare is getting worse.
question-gb-phone =
    When may you hold and use a phone while you are driving?
    + To call 999 in an emergency, if you cannot safely stop
    - While you wait at a red light with the parking brake on
    - To check or change the route on its map
    - In a queue that is not moving
    = Waiting in traffic is still driving. For anything short of a real emergency, park safely first.
question-gb-phone_offline =
    Your phone is in flight mode. May you pick it up to change the music while you drive?
    + No, the ban covers offline use too
    - Yes, as it cannot send or receive
    - Yes, if you keep one hand on the wheel
    - Only when the road ahead is clear
    = The offence is using it in your hand, whatever for. It takes your eyes and mind off the road just the same.
question-gb-phone_payment =
    You are stationary at a drive-through window with the engine running. May you hold your phone to the card reader to pay?
    + Yes, as long as the car is not moving
    - No, not with the engine running
    - No, a passenger has to do it for you
    - Only once you have taken off your seat belt
    = Contactless payment from a stationary vehicle is one of the few exceptions to the ban.
question-gb-hands_free =
    Hands-free calls are legal. Why is it still better to let them go to voicemail?
    + The conversation takes your mind off the road
    - The signal can upset the car's electronics
    - They are legal only for the first minute or so
    - Your insurance lapses for the length of the call
    = Drivers on a call notice less and react later, even with both hands on the wheel.
question-gb-satnav_entry =
    Your plans change, and you need to type a new address into the sat nav. When do you do it?
    + After parking somewhere safe
    - On the next long, empty straight
    - A few letters at a time, between glances
    - While crawling in a queue
    = Even a built-in screen takes your eyes away for seconds, and you must be in proper control at all times.
question-gb-satnav_wrong =
    Your sat nav tells you to turn into a street that has this sign. What do you do?
    + Drive past and let it find a new route
    - Turn in slowly, as its map may be newer
    - Stop in the junction and check the map
    - Turn in, if your destination is in that street
    = Signs are the law, and maps can be out of date. The decision is always yours.
question-gb-screen_mount =
    Where should a phone holder for navigation go?
    + Low down, hiding none of the road
    - Straight ahead of you on the windscreen
    - In the middle of the steering wheel
    - Just under the interior mirror, at eye level
    = Something that small can hide a whole pedestrian a few car lengths away. Keep it clear of airbags too.
question-gb-assist_systems =
    Your car is keeping its lane and its distance by itself, using driver assistance. Who is responsible for the driving?
    + You are, the whole time
    - The maker, until it sounds a warning
    - You in town, and the maker on motorways
    - The car's insurer
    = Assistance is not self-driving. It can miss a stopped vehicle or lose the lane, so you must watch as closely as ever.
question-gb-belts =
    For whose seat belt or child seat, besides their own, is a car driver responsible in law?
    + Every passenger under 14
    - Every passenger under 16
    - Every passenger under 18
    - Every passenger under 21
    = It makes no difference whose children they are. From 14, passengers answer for themselves.
question-gb-pregnant_belt =
    A driver is six months pregnant, and has no medical exemption. What should she do about her seat belt?
    + Wear it, with the lap strap below the bump
    - Wear it, with the lap strap across the bump
    - Wear the diagonal strap only
    - Leave it off, and move the seat back
    = Pregnancy is no exemption in itself. Across the hips, the belt puts the force into bone and spares the baby.
question-gb-alcohol_england =
    What is the legal limit for alcohol in a driver's blood in England and Wales?
    + 80 mg per 100 ml
    - 20 mg per 100 ml
    - 35 mg per 100 ml
    - 50 mg per 100 ml
    = In breath it is 35 microgrammes per 100 ml. Driving suffers well below the limit, so the safe amount is none.
question-gb-alcohol_scotland =
    You are just under the drink-drive limit in England, and your way home crosses into Scotland. What changes at the border?
    + You would be over the limit, which is lower there
    - Nothing, as one limit covers all of Great Britain
    - Nothing, if your licence has an English address
    - You would have more leeway, as it is higher there
    = Scotland's limit is 50 mg per 100 ml of blood, or 22 microgrammes in breath, and it applies to everyone who drives there.
question-gb-alcohol_confidence =
    After two drinks you feel that you are driving better than usual. What explains that?
    + Alcohol raises confidence while it dulls judgement
    - A small amount really does sharpen a driver's reactions
    - You are relaxed, and so you steer more accurately
    - It has no effect until you are over the legal limit
    = The first thing that it weakens is your ability to notice that you are slower and taking more risks.
question-gb-morning_after =
    You drank heavily until 2 am, slept, and feel fairly well at 7. What should you assume about driving to work?
    + You could still be over the limit
    - A few hours of sleep will have cleared the alcohol
    - You will be safe after a good breakfast
    - You are fit if you have no headache
    = The body removes alcohol no faster in bed, and a heavy night can take until the afternoon. Find another way to travel.
question-gb-night_out =
    You drove to a party, and now decide that you would like to drink. What is the sound plan?
    + Leave the car and take a taxi
    - Count your units and stop an hour early
    - Eat well and keep to beer or wine
    - Drive home slowly by the back roads
    = No count of drinks can tell you that you are fit or legal, as the effect varies from person to person and day to day.
question-gb-drug_limits =
    A driver used cannabis last night, and feels normal today. Can they be convicted of drug-driving?
    + Yes, on the level in their blood alone
    - Only if their driving is visibly affected
    - Only if they have also been drinking
    - No, not after a night's sleep
    = The limits for illegal drugs are set very low, and being above one is an offence with no proof of bad driving.
question-gb-prescribed_drowsy =
    Tablets from your doctor make you drowsy, although you take exactly the dose prescribed. May you drive?
    + No, not while they affect you
    - Yes, if you carry the prescription
    - Yes, on short trips
    - Only after a strong coffee
    = Driving while impaired is an offence whether or not the drug is legal. Ask whether there is another that would suit you.
question-gb-health_dvla =
    You are diagnosed with a lasting condition that is likely to affect your driving. Whom does the law require you to tell?
    + The licensing agency, DVLA
    - The local police
    - The testing agency, DVSA
    - Nobody, as your doctor does it
    = The duty is yours. DVLA decides whether you can keep driving, and many people can.
question-gb-unwell =
    You wake up with a fever and a pounding head, and have an hour's drive to work. What should you do?
    + Leave the driving until you are better
    - Take a cold remedy and set off
    - Set off early, and drive slowly with a window open
    - Drive, but stop for a rest halfway
    = Illness slows your reactions and narrows your attention, and many remedies add drowsiness.
question-gb-breaks =
    You are planning a six-hour drive. What does the Highway Code recommend as the least rest?
    + 15 minutes after every two hours
    - 5 minutes after every three hours
    - 30 minutes, once, at the halfway point
    - 45 minutes after four and a half hours
    = Concentration fades before you feel tired, so plan the stops and take them anyway.
question-gb-small_hours =
    You can choose when to make a long journey. In which of these periods is your natural alertness at its lowest?
    + Midnight to 6 am
    - 8 am to midday
    - Midday to 2 pm
    - 5 pm to 9 in the evening
    = Your body expects to be asleep, however empty and inviting the roads are. New drivers are at particular risk then.
question-gb-tired_motorway =
    You begin to yawn on the motorway. The next exit is in two miles, and the next services in twenty. Where do you rest?
    + At a safe place off the next exit
    - On the hard shoulder, with hazard lights on
    - At the services, keeping a window open
    - On the verge of the next exit's slip road
    = Twenty miles is too far for a drowsy driver, and no part of the motorway is a place to rest.
question-gb-angry =
    You have just had a furious row, and are still shaking as you get into the car. What should you do?
    + Calm down before you start the engine
    - Go for a drive to clear your head
    - Set off slowly, with soothing music on
    - Ring them hands-free and talk it over on the way
    = Strong feelings take up the attention that driving needs, and make you quicker to take risks.
question-gb-cut_up =
    A driver pulls out in front of you and makes you brake. The danger is now over. What next?
    + Let it go, and give them room
    - Sound the horn, so that they learn from it
    - Flash your headlights just once
    - Overtake, to be safely ahead of them
    = Anyone can make a mistake. Horn and lights are for warning, and a rebuke only makes two distracted drivers.
question-gb-aggressor =
    An angry driver has been following you through several turnings, gesturing at you to pull over. What do you do?
    + Keep going to a police station or a busy place
    - Stop and get out, to apologise calmly
    - Drive straight home and go indoors
    - Speed up and try to lose them in the side streets
    = Keep the doors locked and do not respond. Among other people you can get help, without showing where you live.
question-gb-peer_pressure =
    You passed your test last month. Friends in the car are noisy, and urge you to go faster. What do you do?
    + Keep your pace, and say that you need to concentrate
    - Speed up a little, where the road looks safe
    - Turn the music up to drown them out
    - Brake sharply once, to show them what could happen
    = Their safety is your responsibility. New drivers crash more often with friends of their own age on board.
question-gb-running_late =
    A hold-up means that you will be late for an interview. What is the best response?
    + Park, ring ahead, and then drive on normally
    - Send a quick text the next time that the queue stops
    - Change lanes whenever another is moving
    - Wait for a clear road, and make up the time there
    = Hurrying wins back very little and adds a lot of risk. Once they know, the pressure is off.
question-gb-loud_music =
    Apart from being a distraction, what is the danger of very loud music in the car?
    + You may miss a siren or a horn
    - It drains power from the headlights
    - It can set off the airbags
    - It makes you drive too slowly for the traffic
    = Your ears cover the directions in which you are not looking, and often give the first warning.
question-gb-dropped_item =
    A water bottle rolls off the seat and into your footwell as you drive. What do you do?
    + Pull up at a safe place to remove it
    - Slow down and feel for it with one hand
    - Push it aside with your foot and carry on
    - Leave it until the end of the journey
    = It could jam under the brake pedal, and reaching down takes both your eyes and your steering off the road.
question-gb-footwear =
    Why are flip-flops a poor choice for driving?
    + They can slip off or catch under a pedal
    - They are named in law as banned footwear
    - Their soles give too much feel of the pedals
    - They make you press the brake and clutch too hard
    = No law lists shoes, but nothing that you wear should keep you from working the controls properly.
question-gb-cockpit_order =
    You get into a car that someone taller has been driving. In which order do you set things up?
    + Seat, then mirrors, then move off
    - Mirrors, then seat, then move off
    - Seat, then move off, then mirrors
    - Mirrors, then move off, then seat
    = The mirrors are right only for one position of your head, and adjusting anything on the move takes away control.
question-gb-smoking_children =
    When is it illegal to smoke in an enclosed private car?
    + When anyone under 18 is with you
    - Only when a child under 12 is with you
    - Only when all the windows are shut
    - Whenever the car is moving
    = Smoke builds up in a car even with a window open, and children are harmed most by it.
question-gb-report =
    You damage a parked car and cannot find its owner. What must you do?
    + Report it to the police, within 24 hours at most
    - Tell your insurer within a month
    - Leave a note with your number, and nothing more
    - Wait for half an hour, after which you may go
    = A note is polite, but does not meet the law. If you cannot give your details at the scene, report it as soon as you can.
question-gb-ambulance_red =
    You are first in line at a red light, and an ambulance comes up behind with its siren on. What do you do?
    + Make room as best you can, behind the line
    - Drive carefully through the red light and stop beyond it
    - Check for pedestrians, and then mount the pavement
    - Turn into the side road with your hazard lights on
    = Making way does not excuse breaking a signal. The crew will find a way, or wait.
question-gb-helmet =
    A motorcyclist lies injured but awake and breathing, out of further danger. What do you do?
    + Keep them still and warm, with the helmet on
    - Ease the helmet off, so that they can breathe freely
    - Help them up, and check whether they can walk
    - Sit them up and give them something hot to drink
    = Moving them, or the helmet, can worsen a neck injury. Remove it only if that is essential.
question-gb-must_stop =
    Your mirror clips and cracks the mirror of an oncoming car. You are sure that it was the other driver's fault. What must you do?
    + Stop, whoever was to blame
    - Stop only if someone is hurt
    - Drive on, and ring your insurer
    - Nothing, for such slight damage
    = The duty to stop arises from any damage or injury to others. Fault is settled later.
question-gb-exchange_details =
    You have had a minor collision in a car borrowed from your aunt. Nobody is hurt. What must you give the other driver?
    + Your name and address, hers, and the registration number
    - Your name and phone number, and nothing else
    - Only her details, as she is the one who owns the car
    - Your licence number, and a signed account of what happened
    = The law asks for the driver, the owner and the vehicle. You do not have to say who was at fault.
question-gb-injury_insurance =
    Someone is slightly hurt in a collision with your car. You give your name and address, but cannot show your insurance certificate. What else must you do?
    + Report it to the police, and show them the certificate later
    - Post a copy to the injured person within a month
    - Nothing more, since the injury is slight
    - Report it to DVLA, and stop driving until they have replied
    = Where there is injury, proof of insurance is needed too. Report within 24 hours, and produce the certificate within seven days.
question-gb-hit_dog =
    You hit and injure a dog on a quiet road. Its owner is nowhere to be seen. What does the law require?
    + That you stop, and report it to the police
    - That you stop, and take it to a vet yourself
    - Nothing, unless your car is damaged
    - Nothing, if it was off the lead
    = Dogs, horses and farm livestock count as damage to property does. Take care, as a hurt animal may bite.
question-gb-evidence =
    After a minor collision, the other driver presses you to sign a note that it was your fault. What is the sensible course?
    + Decline, swap details and take photographs
    - Sign it, as the law requires a statement
    - Decline, and leave without giving your name
    - Sign it, and ask them to sign one too
    = Just after a shock you may not know what really happened. Record the scene and any witnesses, and leave blame to the insurers.
question-gb-engines_off =
    You have stopped at a crash and warned the traffic. Fluid is leaking from one of the cars. How do you cut the risk of fire?
    + Have engines switched off and cigarettes put out
    - Open the bonnets, so that the engines cool
    - Wash the fluid away with water
    - Have that car driven well away from the other vehicles
    = Fuel vapour needs only a spark. After further collisions, fire is the chief danger at a crash.
question-gb-call_location =
    You are ringing 999 about a crash on a dual carriageway. Which of these do they need most?
    + The exact place and direction of travel
    - The makes and colours of the cars involved
    - The names and ages of the casualties
    - Your view of who caused it
    = Help sent to the wrong carriageway may lose many minutes. Then say how many are hurt, and how badly.
question-gb-number_112 =
    Besides 999, which number reaches the emergency services in Britain?
    + 112
    - 101
    - 111
    - 110
    = 112 works just as 999 does. 101 is for the police and 111 for medical advice, both when it is not an emergency.
question-gb-leave_in_car =
    A driver is conscious in a crashed car, and says that their neck hurts. The traffic has been stopped, and there is no sign of fire. What do you do?
    + Keep them still where they are
    - Lift them out and lay them flat
    - Ask them to turn their head gently
    - Help them walk to a safe place
    = Movement can turn a spinal injury into paralysis. Move a casualty only to escape a greater danger.
question-gb-response_check =
    A cyclist is lying still in the road. You have made sure that it is safe to approach. What is your next step?
    + Speak loudly and gently shake their shoulders
    - Start chest compressions straight away
    - Check their arms and legs carefully for broken bones
    - Look through their pockets for a name
    = The order is danger, response, airway, breathing, circulation. Whether they respond decides what you do next.
question-gb-airway =
    A casualty is lying on their back and does not respond. How do you open their airway?
    + Lift the chin with your fingers
    - Put a folded coat under the head
    - Press the chin down to the chest
    - Pull the tongue forward
    = In an unconscious person the tongue falls back and blocks the throat. Lifting the chin draws it clear.
question-gb-recovery_position =
    A casualty on the verge is unconscious, but breathing normally. An ambulance is on its way. What do you do?
    + Put them in the recovery position and watch their breathing
    - Give slow, gentle chest compressions
    - Prop them up in a sitting position
    - Leave them on their back and go to flag down the ambulance
    = On their side the airway stays open, and blood or vomit can drain out. Breathing can still stop, so keep checking.
question-gb-cpr_start =
    An adult casualty does not respond. With the airway open, they give only an occasional gasp. Someone has rung 999. What do you do?
    + Start chest compressions
    - Turn them on their side and wait
    - Watch for a few minutes more
    - Raise their legs
    = Occasional gasps are not normal breathing, but a sign that the heart has stopped. Every minute without CPR lowers their chances.
question-gb-cpr_rate =
    How fast should you give chest compressions?
    + About 120 a minute
    - About 30 a minute
    - About 60 a minute
    - About 180 a minute
    = Press about twice a second, which keeps blood moving to the brain. Carry on until they breathe again or help takes over.
question-gb-cpr_depth =
    How far should you press an adult's chest down during CPR?
    + 5 to 6 centimetres
    - 1 to 2 centimetres
    - 3 to 4 centimetres
    - 9 to 10 centimetres
    = Anything shallower does not pump enough blood. Use both hands, in the centre of the chest.
question-gb-cpr_child =
    A five-year-old needs chest compressions. How do you adapt what you would do for an adult?
    + One hand may be enough, pressing less deeply
    - Press at half the speed, to be gentle
    - Press on the stomach instead of the chest
    - Give no compressions, and wait for the ambulance
    = A small chest needs less force, but the same quick rhythm. Doing nothing is the greatest risk.
question-gb-defibrillator =
    While you are giving CPR, a bystander brings a public defibrillator. Neither of you has been trained on it. What do you do?
    + Switch it on and obey its prompts
    - Keep it ready for the ambulance crew
    - Stop, and read its manual right through
    - Use it only if ten minutes of CPR fail
    = It is made for untrained people, and gives a shock only if one is needed. The sooner it is used, the better.
question-gb-bleeding =
    A passenger's forearm is bleeding heavily from a cut with nothing in it. What do you do first?
    + Press firmly on the wound
    - Rinse the wound until it is clean
    - Cover it loosely and wait for it to clot
    - Let the arm hang down
    = Pressure slows the flow and lets a clot form. Use the cleanest cloth that you have, and then bandage it in place.
question-gb-embedded =
    A large piece of glass is stuck in a casualty's bleeding leg. How do you treat it?
    + Leave it in, and pad and press on either side
    - Draw it out slowly, and then press on the wound
    - Bandage tightly over the top of it
    - Break it off level with the skin
    = The glass may be plugging the wound. Pulling it out or pushing it in makes the bleeding worse.
question-gb-burn_cooling =
    Someone has been scalded by a burst radiator hose. For how long does the Highway Code say to cool the burn with water, at the least?
    + 20 minutes
    - 2 minutes
    - 5 minutes
    - 10 minutes
    = Heat goes on damaging the skin long after the pain first eases. Use plenty of clean, cool water.
question-gb-burn_cover =
    You have cooled a burn, and a scrap of sleeve is stuck to it. What next?
    + Leave the scrap, and cover it all with cling film
    - Peel the scrap off gently, and then cover the burn
    - Spread cream or ointment over it
    - Pack it with cotton wool
    = Pulling at it tears the skin. Cling film keeps infection out and does not stick.
question-gb-shock_signs =
    After a crash, a passenger who seemed unhurt turns pale and clammy, and is breathing fast. What should you suspect?
    + Shock, which needs an ambulance
    - Nerves, which a short walk will settle
    - A chill, which will soon pass
    - Hunger, which calls for something sweet
    = These signs can mean bleeding inside the body. Ring 999, and keep them lying down and warm.
question-gb-no_drink =
    An injured driver is cold and frightened, and asks for some of your tea while you wait for the ambulance. What do you do?
    + Give no drink, but cover and reassure them
    - Give small sips, with plenty of sugar
    - Give water instead, and a painkiller
    - Give no drink, and leave them alone to rest quietly
    = They could choke, or may need an operation. Warmth and a calm voice do real good.
question-gb-wandering =
    A dazed but uninjured driver is wandering about among the crashed cars on a main road. What do you do?
    + Lead them well clear, and have someone stay with them
    - Sit them back in their own car, and fasten their seat belt
    - Ask them to stand in the road and slow the traffic down
    - Leave them to walk it off
    = Confused people step in front of traffic, and crashed cars are often hit again.
question-gb-tanker =
    A tanker with hazard plates has overturned and is leaking. Its driver is still in the cab. What should you do?
    + Keep well away, and report what the plates say
    - Hold your breath and pull the driver out
    - Ring 999 from beside the cab, to comfort them
    - Try to stop the leak first
    = The load may poison you or ignite, even from a phone. The markings tell the fire service what to bring.
question-gb-engine_fire =
    Smoke and flames appear round the edge of your bonnet, and you have pulled up. What next?
    + Get everyone well away and ring 999
    - Lift the bonnet and use an extinguisher
    - Unload the boot, and then stand clear
    - Stay inside and close the vents
    = Opening the bonnet feeds the fire with air, and a car can be ablaze in a few minutes.
question-gb-tunnel_fire =
    Traffic has stopped in a tunnel, and thick smoke is rolling towards you from a burning lorry. What do you do?
    + Switch off, and walk to the nearest emergency exit
    - Shut the windows and vents, and wait in the car for rescue
    - Turn round carefully and drive out
    - Reverse slowly, with your hazard lights on
    = It is the smoke that kills, and a car does not keep it out. Turning or reversing blocks the way for rescuers.
question-gb-tunnel_breakdown =
    Your car breaks down in a tunnel. You have pulled to the side, switched on the hazard lights and turned off the engine. What now?
    + Call for help on the tunnel's emergency phone
    - Get out and push the car towards the nearer end
    - Check under the bonnet, and try a quick repair
    - Flag down another driver for a tow
    = The phone tells the operator just where you are, so that the lane can be closed and help sent.
question-gb-triangle =
    You have broken down on an ordinary two-way road, and can safely put out a warning triangle. How far behind the car should it be, at the least?
    + 45 metres
    - 10 metres
    - 20 metres
    - 30 metres
    = Drivers need room to react. Put it on the same side of the road as the car.
question-gb-where_to_stand =
    Your car has broken down on an unlit road at night. Where do you wait?
    + Off the road, and far from the car
    - Behind the car, waving a torch at the traffic
    - Close in front of the car, shielded by it
    - Beside the driver's door
    = Behind it you hide its lights and could be crushed, and in front it could be shunted into you. Wear something reflective.
question-gb-flat_tyre =
    You have a flat tyre on the traffic side of the car, and the only place to stop is the narrow edge of a fast road. What do you do?
    + Get clear of the road and call for recovery
    - Change it quickly, with the hazard lights on
    - Change it while a passenger watches the traffic
    - Wait in the car until the traffic thins
    = Change a wheel only where you can do it without risk. There you would be crouching in the path of the traffic.
question-gb-rails_breakdown =
    Your car has broken down on a level crossing. No warning is showing, and everyone is out and clear. What comes next?
    + Ring the signaller on the crossing's phone
    - Go back and try to push the car off
    - Ring your breakdown service, and wait for them
    - Put out a triangle to warn other drivers
    = Only the signaller can stop the trains. Move the car only if you are told that there is time.
question-gb-disabled_breakdown =
    You have broken down on a hard shoulder, and a disability keeps you from climbing out and over the barrier. What do you do?
    + Keep your belt on, use the hazard lights and ring 999
    - Undo your belt, and wait for a patrol to notice you
    - Open your door and wave to passing drivers
    - Ring a relative, and wait with the lights switched off
    = For someone who cannot get away from the car this is an emergency, and the police will treat it as one.
question-gb-tow_rope =
    Your car will not start, and a friend offers to pull it several miles on a rope. Why does the Highway Code prefer a solid bar or a recovery firm?
    + A rope cannot keep you from running into the car ahead
    - Towing on a rope is illegal on every public road
    - A rope needs a special category on your licence
    - With a bar, nobody has to steer your car
    = You follow very closely, and with the engine off your brakes and steering have no power assistance.
question-gb-insurance =
    What is the least insurance that you must have to drive on the road?
    + Third party
    - Third party, fire and theft
    - Fully comprehensive
    - Personal accident
    = It makes sure that anyone whom you injure, or whose property you damage, is paid.
question-gb-fire_theft =
    You have third party, fire and theft cover. You skid into a neighbour's wall, damaging it and your car. What does the policy pay for?
    + The wall, but not your car
    - Your car, but not the wall
    - Both the wall and your car
    - Neither, as you were at fault
    = Your own car is covered only if it burns or is stolen. Crash damage to it needs comprehensive cover.
question-gb-excess =
    Your policy has an excess of £300, and you claim for a £1000 repair to your car. How much does the insurer pay?
    + £700
    - £300
    - £1000
    - £1300
    = The excess is the first part of a claim, which you pay yourself. It is often higher for young drivers.
question-gb-borrowed_car =
    A friend with comprehensive insurance asks you to drive their car home. What must you establish first?
    + That a policy covers you to drive that car
    - That your friend will be in the car with you
    - That you have their permission in writing
    - Nothing, as comprehensive cover includes any driver
    = British policies cover named people, and your own may not extend to other cars. Driving uninsured is an offence even by mistake.
question-gb-uninsured_seized =
    The police stop you and find that you are driving without insurance. What can they do there and then?
    + Seize the car and take it away
    - Ban you for a year
    - Only warn you, the first time
    - Cancel the car's MOT
    = Roadside cameras check plates against the insurance database, and a seized car can end up crushed. Only a court can ban you.
question-gb-fronting =
    You will be the main driver of your car. A parent offers to be named as its main driver, to cut the premium. What is the position?
    + It is fraud, and can void the policy
    - It is allowed if you live at the same address
    - It is allowed if they pay the premium
    - It is allowed until you are 21
    = Cover rests on true answers. A parent may be added as a second driver, but the main one has to be you.
question-gb-supervisor =
    Who may supervise a learner in a car?
    + Someone of 21 or more with a full licence for 3 years
    - Anyone who has a full licence and is insured to drive the car
    - Someone of 18 or more with a full licence for 1 year
    - Only an approved instructor, in a car with dual controls
    = The supervisor needs experience, and a licence for that kind of car, manual or automatic.
question-gb-supervisor_phone =
    Your mother is supervising your practice from the passenger seat. May she hold her phone to answer a text?
    + No, the ban applies to her as well
    - Yes, as she is not at the wheel
    - Yes, unless she is paid for teaching
    - Only while you wait at a red light
    = A supervisor has to be ready to step in at any moment, so the law treats her like a driver.
question-gb-l_plates =
    You are practising in the family car in England. Where must L plates be shown?
    + At both the front and the back
    - At the back only
    - On the roof or on both front doors
    - Nowhere, if you are supervised
    = They must be clear to see from both directions. Take them off or cover them when a qualified driver uses the car.
question-gb-theory_not_enough =
    You have passed your theory test, and your practical test is tomorrow. May you drive to it alone?
    + No, you need a supervisor until you pass
    - Yes, by the most direct route
    - Yes, with L plates and the booking letter
    - Only if your instructor follows in another car
    = A provisional licence never allows you to drive a car unaccompanied. Doing so can also leave you uninsured.
question-gb-automatic_licence =
    You passed your practical test in an automatic. What may you do in a car with a manual gearbox?
    + Drive it only as a supervised learner
    - Drive it alone after two years
    - Drive it alone, showing P plates
    - Drive it alone after some lessons with an instructor
    = Your full licence covers automatics only. For a manual you need L plates and a supervisor until you pass a test in one.
question-gb-revoked_next =
    Your licence has been revoked because you reached six points within two years of passing. How do you get a full licence back?
    + Start as a learner, and pass both tests again
    - Wait six months, and it is returned
    - Pass the practical test only
    - Attend a driver improvement course, and pay a fee
    = You go back to a provisional licence, with L plates and a supervisor. One phone offence is enough to cause it.
question-gb-provisional_points =
    You got three points as a learner, and pass your test a few months later. What happens to them?
    + They count towards the new driver's limit of six
    - They are wiped when the full licence is issued
    - They are doubled for your first two years
    - They stay, but count only towards the limit of twelve
    = Points that are still live carry over, so three more in your first two years would cost you the licence.
question-gb-mot_first =
    How old is a car in Great Britain when it normally needs its first MOT test?
    + 3 years
    - 4 years
    - 5 years
    - 6 years
    = The time runs from its first registration. After that it must pass every year.
question-gb-mot_expired =
    Your car's MOT ran out yesterday. Which journey may you still make in it?
    + To a test that you have booked
    - Any, for a further 14 days
    - To work, if there is no bus
    - Round local garages to ask for a slot
    = There is no period of grace. The exceptions are a pre-arranged test and repairs that are needed for it.
question-gb-mot_meaning =
    Your car passed its MOT four months ago, and one tyre has since worn bald. Is it legal to drive?
    + No, it has to be roadworthy on every journey
    - Yes, until the certificate runs out
    - Yes, if the other three tyres are good
    - Only on dry roads, and at a reduced speed
    = An MOT shows the car's state on the day of the test. A defective tyre brings penalty points, and may affect your insurance.
question-gb-mot_dangerous =
    Your car fails an early MOT test with a dangerous defect. The old certificate has two weeks to run. May you drive it home?
    + No, not until the defect is repaired
    - Yes, as the old certificate is still valid
    - Yes, slowly and by the shortest route
    - Only if you have booked a retest
    = Driving a car in a dangerous condition is an offence, whatever its paperwork says.
question-gb-tax_buying =
    You buy a used car, and the seller says that it is taxed for another five months. What do you need to do about tax?
    + Tax it yourself before you drive it
    - Nothing until the five months are up
    - Tax it within 14 days of buying it
    - Pay the seller for the months that remain
    = Vehicle tax does not pass to a new keeper. The seller is refunded for the full months that are left.
question-gb-sorn =
    You are going to keep your car in your garage for a year, untaxed and uninsured. What must you do?
    + Declare it off the road to DVLA, with a SORN
    - Send its number plates back to DVLA
    - Tell the local police where it is being kept
    - Nothing, as it is on private land
    = Without a Statutory Off Road Notification a car must be taxed and insured, even if it never moves.
question-gb-sorn_street =
    Your car has been declared off the road with a SORN. Where may it stand?
    + On a private driveway
    - In the street outside your home
    - In a residents' bay, with a permit
    - In a quiet lay-by
    = A vehicle that is kept on a public road must be taxed, whether or not it is driven.
question-gb-v5c =
    What does a car's registration certificate, the V5C, record?
    + Its details and its registered keeper
    - Its servicing and repair history
    - The drivers who are insured to use it
    - The date to which its tax has been paid
    = The keeper is the person whom DVLA and the police hold responsible for it, and need not be its owner.
question-gb-selling =
    You sell your car privately. Why should you tell DVLA straight away?
    + You remain its keeper on record until you do
    - Its MOT is cancelled if you do not
    - DVLA has to approve the price
    - Your insurance passes to the buyer once you do
    = The law requires it, and until then the buyer's fines and tax demands come to you.
question-gb-moving_house =
    You own a car and have moved house. What must you have DVLA update?
    + Both your licence and the registration certificate
    - Your licence only, as the rest then follows
    - The registration certificate and the number plates
    - Nothing until your licence is next renewed
    = They are separate records, and each must show your present name and address. Tell your insurer too.
question-gb-photocard =
    For how long is a car driver's photocard licence normally valid before it has to be renewed?
    + 10 years
    - 15 years
    - 20 years
    - 25 years
    = The photograph has to be kept up to date. You do not take the test again.
question-gb-produce_documents =
    A police officer asks for your licence and insurance certificate, which are at home. How long may you be given to take them to a police station?
    + 7 days
    - 14 days
    - 21 days
    - 28 days
    = You need not carry them, but must be able to produce them. The same goes for an MOT certificate.
question-gb-foreign_licence =
    You settle in Britain with a full licence from outside Europe. For how long may you normally drive a car on it?
    + 12 months
    - 3 months
    - 6 months
    - 24 months
    = The time runs from when you become resident. To carry on, exchange it if your country qualifies, or pass the British tests.
question-gb-name_driver =
    A camera catches your car speeding while a friend is driving it. The police write to ask who the driver was. What must you do?
    + Reply and name your friend
    - Take the points, as it is your car
    - Pass the letter to your friend, and do no more
    - Nothing, as you may stay silent
    = Failing to identify the driver is an offence that carries six points. Taking someone else's points is a serious crime.
question-gb-police_stop =
    A police car behind you flashes its blue lights, and the officer points to the kerb. What must you do?
    + Pull over as soon as it is safe, and switch off
    - Stop at once, wherever you happen to be
    - Slow down and wave the police car past
    - Stop only if you think that you have done something wrong
    = The police may stop any vehicle. Signal to show that you have understood, and choose a place that endangers nobody.
question-gb-traffic_officer =
    On a motorway in England, a uniformed traffic officer in a car with amber lights directs you to pull over. They are not police. Do you have to?
    + Yes, ignoring them is an offence
    - No, only blue lights can stop you
    - Only if you are driving a goods vehicle
    - Only if the police are there too
    = Traffic officers may stop and direct vehicles for safety, for instance over a loose load. DVSA officers can stop you too.
question-gb-refuse_specimen =
    A driver who has been drinking refuses, with no good reason, to give a breath specimen at the police station. What follows?
    + A charge as serious as drink-driving itself
    - Release, since there is no evidence
    - A small fine, with no risk to the licence
    - A wait until the morning, and a second request
    = Refusing is an offence of its own, with the same range of penalties: a ban, a fine and possibly prison.
question-gb-car_park_law =
    Does the law on drink-driving apply in a pub's customer car park while the pub is open?
    + Yes, as it is a public place
    - No, as it is private land
    - Only if you hit something there
    - Only if the landlord complains
    = What counts is whether the public has access, and not who owns the ground. Even moving the car to another bay is driving.
question-gb-must_should =
    A rule in the Highway Code says "should", not "MUST". What can follow if you ignore it and there is a crash?
    + It can be used in court as evidence against you
    - Nothing, as such rules are only tips
    - An automatic three points on your licence
    - Nothing, unless you are still on a provisional licence
    = MUST marks a rule whose breach is an offence in itself. The others help a court to decide who was careless or liable.
question-gb-horn_night =
    Between which hours must you not sound your horn while driving in a built-up area, unless another road user poses a danger?
    + 11.30 pm and 7 am
    - 9 pm and 6 am
    - 10.30 pm and 8 am
    - 10 pm and 5.30 am
    = People are asleep. After dark, a flash of the headlights can show that you are there.
question-gb-horn_stationary =
    You are stationary at the kerb in the afternoon. When may you sound your horn?
    + If a van is about to hit you
    - To tell a friend that you have arrived
    - To call back a driver who has blocked you in
    - Never, under any circumstances
    = The horn is banned while you are stationary on a road, except when another road user poses a danger.
question-gb-cross_pavement =
    To reach the driveway of your house you have to drive over the pavement, by a dropped kerb. Is that allowed?
    + Yes, but only to get in and out
    - Yes, and you may park on that part of it too
    - No, not unless someone walks ahead to warn people
    - No, not at any time
    = Lawful access to property and emergencies are the only exceptions to the ban on driving on a pavement.
