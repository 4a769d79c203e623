question-gb-stopping_30 =
    What is the typical overall stopping distance at 30 mph on a dry road?
    + 23 metres
    - 12 metres
    - 36 metres
    - 53 metres
    = About 9 metres go by while you react and 14 while you brake: six car lengths in all.
question-gb-stopping_70 =
    What is the typical overall stopping distance at 70 mph on a dry road?
    + 96 metres
    - 53 metres
    - 73 metres
    - 140 metres
    = About 21 metres of thinking and 75 of braking: some 24 car lengths.
question-gb-street_lights =
    There are no speed limit signs. What tells you that the limit for built-up areas applies?
    + A system of street lights
    - A pavement on both sides
    - Hazard warning lines
    - Yellow lines along the kerb
    = Street lighting means the built-up limit unless signs show another.
question-gb-wet_gap =
    By how much should you lengthen your following gap on a wet road?
    + To at least twice the dry gap
    - By about one car length
    - To ten times the dry gap
    - Not at all, if you have anti-lock brakes
    = Stopping distances at least double in the wet.
question-gb-ice_gap =
    How much longer can stopping take on ice than on a dry road?
    + Ten times as far
    - Twice as far
    - Three times as far
    - Five times as far
    = On ice the tyres have only a small part of their usual grip, whatever aids the car has.
question-gb-fog_lamps =
    When may you use your fog lights?
    + When you can see less than about 100 metres
    - Whenever it is raining
    - On any road without street lights, after dark
    - When the car behind is too close
    = At other times they dazzle and mask your brake lights, so you must switch them off when the fog lifts.
question-gb-snow_clear =
    Your car is covered in snow. What must you clear before you set off?
    + All windows, lights, mirrors and number plates
    - The driver's half of the windscreen
    - The windscreen, the headlights and the driver's window
    - Nothing that the wipers can reach
    = You must be able to see and be seen. Clear the roof too, or it will slide over the glass when you brake.
question-gb-side_wind =
    Who is most likely to be blown off course on an exposed road?
    + Motorcyclists
    - Drivers of estate cars
    - Drivers of low sports cars
    - Drivers of tractors
    = Gusts push two-wheelers and high-sided vehicles sideways. Leave extra room when you pass them.
question-gb-unmarked =
    Who has priority at a crossroads with no signs or markings?
    + Nobody
    - Traffic from the right
    - Traffic from the left
    - Traffic on the wider road
    = Approach slowly, look both ways and be ready to stop.
question-gb-box =
    When may you wait inside a yellow box junction?
    + When turning { $offside }, held up only by oncoming traffic
    - When the queue beyond it is still moving, however slowly
    - When you entered it on a green light
    - When turning { $kerbside } into a queue
    = Otherwise you must not enter the box until your exit is clear.
question-gb-dead_lights =
    The traffic lights at a crossroads have failed. What do you do?
    + Treat it as an unmarked junction
    - Go on, if yours is the busier road
    - Wait until the police arrive
    - Sound your horn and drive through
    = Nobody has priority, so cross with great care.
question-gb-mini =
    How do you drive a car through a mini-roundabout?
    + Round the central marking, giving way to the { $offside }
    - Straight over the central marking, if nothing else is coming
    - Round the marking, giving way to the { $kerbside }
    - Only after stopping at the line
    = It works like any roundabout. Only vehicles too large to go round may cross the marking.
question-gb-cycle_box =
    The lights are red, and there are two stop lines with a cycle symbol between them. Where do you stop?
    + At the first line
    - At the second line
    - Between the lines, if no cyclist is there
    - With your front wheels on the symbol
    = The space between the lines lets cyclists wait where they can be seen, and move off first.
question-gb-rail_amber =
    A train has passed, but the red lights at the level crossing keep flashing. What do you do?
    + Keep waiting, as another train is coming
    - Cross, once you have looked both ways
    - Zigzag round the half barriers
    - Follow the car in front across
    = The lights stop only when it is safe. A second train is hidden by the first.
question-gb-ring_far =
    How do you signal to take this exit at a roundabout?
    + First { $offside }, then { $kerbside } after the exit before yours
    - To the { $offside } all the way round and out
    - To the { $kerbside } from the approach onwards
    - Not on the approach, then { $offside } after the exit before yours
    = The first signal says that you are staying on, and the second that you are leaving.
question-gb-ring_ahead =
    How do you signal to go straight ahead at a roundabout?
    + Only { $kerbside }, after the exit before yours
    - To the { $offside } on the approach, then { $kerbside } to leave
    - To the { $kerbside } on the approach
    - With the hazard warning lights
    = No signal on the approach means straight on. Signal to leave once it can no longer be misread.
question-gb-double_white =
    The nearer of two white centre lines is solid. When may you cross it?
    + To pass a stationary vehicle, if it is safe
    - To pass any vehicle below the limit
    - Whenever you can see that it is clear
    - To pass a bus that is moving off
    = You may also cross to enter a side road or premises, or to pass a cycle, horse or road maintenance vehicle that is barely moving.
question-gb-inside_pass =
    Where may you overtake on either side?
    + In a one-way street
    - On a motorway
    - On a dual carriageway
    - On any road with a bus lane
    = Elsewhere you pass on the { $kerbside } only in queues, or when the vehicle ahead is turning { $offside }.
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
    - Drive onto the verge
    - Flash your lights and keep going
    = Stay on your own side, and the other car can use the passing place to get round you.
question-gb-flash =
    Another driver flashes their headlights at you. What does the Highway Code say that it means?
    + They are letting you know that they are there
    - They are giving way, and it is safe for you to go
    - They want you to speed up
    - They are warning of a speed check
    = People mean all sorts of things by it, and it may be meant for someone else. Judge for yourself whether it is safe.
question-gb-hazard_line =
    The dashes of the centre line become long, with short gaps. What does that tell you?
    + There is a hazard ahead
    - Overtaking is now banned
    - The speed limit has risen
    - The road is becoming one-way
    = It is a hazard warning line. Cross it only if you can see that the road is clear well ahead.
question-gb-amber_beacon =
    A vehicle ahead on a dual carriageway shows a flashing amber beacon. What should you expect?
    + It is slow or has stopped
    - It is a doctor on an emergency call
    - It is an unmarked police car
    - It is about to leave the road
    = Amber marks slow, wide or working vehicles. A doctor's beacon is green.
question-gb-pelican =
    What does a flashing amber light at a pelican crossing mean?
    + Give way to anyone on the crossing, then go
    - Stop and wait for green
    - Pedestrians must now give way to you
    - The lights are about to turn red
    = If the crossing is clear you may drive on.
question-gb-toucan =
    Who may cross together at a toucan crossing?
    + Pedestrians and cyclists who are riding
    - Pedestrians and horse riders
    - Pedestrians and trams
    - Only children with a crossing patrol
    = Two can cross: cyclists need not get off. It has no flashing amber phase.
question-gb-zebra_wave =
    You have stopped for someone at a zebra crossing, but they hesitate. What do you do?
    + Wait, and let them decide
    - Wave them across
    - Flash your headlights
    - Give a short hoot
    = Beckoning may send them into the path of a driver who has not stopped.
question-gb-waiting_at_junction =
    Someone is waiting to cross the side road that you are turning into. What should you do?
    + Give way to them
    - Turn, since they are still on the pavement
    - Give way only if there is a marked crossing
    - Hoot to show that you are turning
    = Since 2022 the Code asks you to give way to people who are waiting to cross at a junction, as well as those crossing.
question-gb-cyclist_gap =
    How much room should you leave, at the least, when you pass a cyclist in town?
    + 1.5 metres
    - 0.5 metres
    - 1 metre
    - The width of your mirror
    = Leave more at higher speeds. If there is not that much room, wait behind.
question-gb-cane =
    A pedestrian carries a white cane with red bands. What does that tell you?
    + They are deaf as well as blind
    - They are a school crossing patrol
    - They have difficulty walking
    - They are training a guide dog
    = They will neither see your car nor hear your horn.
question-gb-patrol =
    A school crossing patrol holds out a round STOP sign. What must you do?
    + Stop until the patrol has left the road
    - Slow down and pass behind the children
    - Stop only if children are already crossing
    - Stop only during school hours
    = The sign has the force of law.
question-gb-hierarchy =
    Who bears the greatest responsibility for reducing danger on the road?
    + Those whose vehicles can do the most harm
    - Those who are most easily hurt
    - Those who have held a licence the longest
    - Those who are travelling the slowest
    = This is the Code's hierarchy of road users. Everyone still has to take care.
question-gb-joining =
    How do you join a motorway from a slip road?
    + Match the traffic's speed and give way to it
    - Stop at the end and wait for a gap
    - Signal, so that the traffic must let you in
    - Use the hard shoulder until a gap comes
    = Traffic on the motorway has priority. At its speed, a small gap is enough.
question-gb-which_lane =
    Which lane should you use on an empty three-lane motorway?
    + The one on the { $kerbside }
    - The middle one
    - The one on the { $offside }
    - Whichever suits your speed
    = The other lanes are for overtaking. Move back when you have passed.
question-gb-red_x =
    A red X shows above your lane. What does it mean?
    + The lane is closed, so leave it
    - The lane is for overtaking only
    - Stop under the signal and wait
    - The lane ends at the next exit
    = There may be a broken-down car or people working ahead. Driving on in it is an offence.
question-gb-studs_red =
    Where on a motorway are the red reflective studs?
    + Between the carriageway and the hard shoulder
    - Between the carriageway and the central reservation
    - Between the lanes
    - Across slip roads
    = Red marks the edge by the verge, amber the central reservation, white the lanes and green the slip roads.
question-gb-studs_green =
    What do green reflective studs mark?
    + Where a slip road or lay-by meets the road
    - The edge of the central reservation
    - A lane for electric vehicles
    - A temporary layout at roadworks
    = They show where you may cross the edge line. Temporary layouts have green and yellow studs.
question-gb-shoulder_wait =
    You have broken down and stopped on the hard shoulder. Where do you wait?
    + Outside, behind the safety barrier
    - In the car, with your belt on
    - Behind the car, to warn traffic
    - In front of the car, with the bonnet up
    = Stopped cars are often hit. Get out on the side away from the traffic, and do not put out a warning triangle on a motorway.
question-gb-missed_exit =
    You have just missed your motorway exit. What do you do?
    + Carry on to the next one
    - Reverse along the hard shoulder
    - Cut across the chevrons
    - Turn through the central reservation
    = A few minutes' detour is the only lawful way, and the only safe one.
question-gb-hazards_moving =
    When may you use hazard warning lights while moving?
    + On a motorway, to warn of an obstruction ahead
    - When you are being followed too closely
    - When you are looking for an address
    - When you are driving in heavy rain
    = Use them just long enough for those behind to notice. This holds on unrestricted dual carriageways too.
question-gb-double_yellow =
    What do double yellow lines along the kerb mean?
    + No waiting at any time
    - No waiting during the working day
    - No stopping, even to set someone down
    - Parking for permit holders only
    = A single line applies at the times on its sign. You may usually stop to let passengers in or out.
question-gb-zigzags =
    What do the white zigzag lines at a crossing forbid?
    + Parking, and passing the vehicle nearest the crossing
    - Driving faster than walking pace
    - Stopping for people who are still waiting on the pavement
    - Using the horn or the headlights
    = They keep the view open between drivers and people who are about to cross.
question-gb-junction_parking =
    Why should you not park close to a junction, outside a marked bay?
    + Your car hides traffic from those who are emerging
    - The road surface is weaker there
    - The space is kept free for deliveries and emergency vehicles
    - Your car would trigger the traffic lights
    = Drivers and pedestrians need to see and be seen there, and long vehicles need the room to turn.
question-gb-night_parking =
    How must you park on a two-way road at night, outside a marked bay?
    + Facing the same way as the traffic on that side
    - Facing the oncoming traffic, so that you are seen sooner
    - With two wheels on the pavement
    - With dipped headlights left on
    = Your red rear reflectors then face the drivers who are coming up to you.
question-gb-tread =
    What is the least tread depth that a car's tyres may have?
    + 1.6 mm
    - 1 mm
    - 2.5 mm
    - 4 mm
    = It must be there across the central three-quarters of the tread, all the way round.
question-gb-head_restraint =
    What does a properly adjusted head restraint guard against?
    + Neck injury when you are hit from behind
    - Tiredness on long journeys
    - Sliding under the seat belt when you brake hard
    - Injury from the airbag
    = Its rigid part should be at least as high as your eyes, and close to the back of your head.
question-gb-snaking =
    The caravan that you are towing starts to snake. What do you do?
    + Ease off and let the speed fall gently
    - Accelerate firmly until it is pulled straight
    - Brake as hard as you can
    - Steer against each swing
    = Snaking grows with speed, and with every sharp input.
question-gb-eyesight =
    From how far must you be able to read a number plate in good daylight?
    + 20 metres
    - 10 metres
    - 15 metres
    - 35 metres
    = If you need glasses or lenses to do it, you must wear them whenever you drive.
question-gb-phone =
    When may you hold a phone while you are driving?
    + To call 999 when it is unsafe to stop
    - While you wait at a red light
    - To change the route on its map
    - In a queue that is not moving
    = Waiting in traffic is still driving. Park safely first.
question-gb-belts =
    For whose seat belt or child seat is the driver responsible in law?
    + Every passenger under 14
    - Every passenger of any age
    - Only the driver's own children
    - Only whoever sits in front
    = From 14, passengers answer for themselves.
question-gb-report =
    You damage a parked car and cannot find its owner. What must you do?
    + Report it to the police within 24 hours
    - Tell your insurer within a month
    - Leave a note, and nothing more
    - Nothing, if the damage is slight
    = If you cannot give your details at the scene, report it as soon as you can, and within 24 hours at most.
question-gb-ambulance_red =
    You are first in line at a red light, and an ambulance comes up behind with its siren on. What do you do?
    + Make what room you can without crossing the line
    - Drive carefully through the red light and stop beyond it
    - Mount the pavement at once
    - Reverse to open a gap
    = Making way does not excuse breaking a signal. The crew will find a way, or wait.
question-gb-helmet =
    A motorcyclist lies injured but awake and breathing, out of further danger. What do you do?
    + Keep them still and warm, with the helmet on
    - Take the helmet off, so that they can breathe more easily
    - Help them to walk to the verge
    - Give them something hot to drink
    = Moving them, or the helmet, can worsen a neck injury. Remove it only if that is essential.
question-gb-insurance =
    What is the least insurance that you must have to drive on the road?
    + Third party
    - Third party, fire and theft
    - Fully comprehensive
    - Personal accident
    = It pays for the injury and damage that you cause to others, and nothing for your own car.
question-gb-supervisor =
    Who may supervise a learner in a car?
    + Someone of 21 or more with a full licence for 3 years
    - Anyone who has a full licence
    - Someone of 18 or more with a full licence for 1 year
    - Only an approved instructor
    = The supervisor must be at least 21, and licensed for that kind of car.
question-gb-shapes =
    What do round signs with a red ring do?
    + They forbid something
    - They warn of a hazard
    - They give directions
    - They give advice
    = Circles give orders, triangles warn and rectangles inform. A blue circle says what you must do.
question-gb-bus_lane_hours =
    A bus lane's sign shows no times. When may you drive in it?
    + Never: it is in force all day and night
    - Outside the morning and evening rush hours
    - At weekends
    - Whenever no bus is in sight
    = Where times are shown, you may use the lane outside them.
