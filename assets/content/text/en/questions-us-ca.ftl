question-us-ca-basic_speed =
    What does California's Basic Speed Law say?
    + Never drive faster than is safe for the conditions
    - Always keep up with the flow of the traffic around you
    - The posted limit is safe in any weather
    = You can be cited for speed below the posted limit if rain, fog or traffic makes it unsafe.
question-us-ca-blind_intersection =
    An intersection has no signs, and you cannot see 100 feet along the cross street. What is the limit?
    + 15 mph
    - 25 mph
    - 20 mph
    = This is a blind intersection. The same limit holds in alleys.
question-us-ca-blind_rails =
    A railroad crossing has no gates or signals, and you cannot see 400 feet along the tracks. What is the limit?
    + 15 mph
    - 25 mph
    - 35 mph
    = It holds for the last 100 feet, so that you can stop if a train appears.
question-us-ca-turnout =
    You are driving slowly on a two-lane road where passing is unsafe. When must you pull over at a turnout?
    + When five or more vehicles are behind you
    - When any driver behind flashes their lights
    - Only when you are towing a trailer
    = Letting the line go by prevents risky passing.
question-us-ca-flashing_red =
    This light is flashing. What do you do?
    + Stop, then go when it is safe
    - Stop and wait for green
    - Slow down and go on with care
    = A flashing red light works like a stop sign.
question-us-ca-flashing_yellow =
    This light is flashing. What do you do?
    + Slow down and cross with care
    - Stop, then go when it is safe
    - Stop and wait for green
    = A flashing yellow light warns you. You need not stop.
question-us-ca-dead_lights =
    A power cut has put the signals out. What do you do at the intersection?
    + Stop, as if there were stop signs all round
    - Go on, if yours is the wider street
    - Slow down, and stop only for traffic
    = Everyone must stop, and then take turns.
question-us-ca-red_arrow =
    You want to turn { $kerbside }, and a red arrow points that way. What do you do?
    + Wait for a green light or arrow
    - Stop, then turn if it is clear
    - Turn slowly, yielding to pedestrians
    = No turn is ever allowed against a red arrow.
question-us-ca-left_on_red =
    When may you turn { $offside } on a red light, after stopping?
    + From a one-way street into a one-way street
    - From any street into a one-way street
    - Whenever no traffic is coming
    = The turn then crosses no opposing lane. A sign can still forbid it.
question-us-ca-yellow_arrow =
    What does a flashing yellow arrow tell you?
    + You may turn after yielding to oncoming traffic
    - Oncoming traffic is being held for you
    - You must stop and wait for a green arrow
    = The turn is allowed but not protected. Only a green arrow holds the other traffic.
question-us-ca-tie =
    You and car A stop at an all-way stop at the same moment. Who goes first?
    + Car A, because it is on your right
    - You, because you are on its left
    - Whoever moves off first
    = When two arrive together, the driver on the left yields.
question-us-ca-limit_line =
    There is a crosswalk at this sign, but no limit line. Where do you stop?
    + Before the crosswalk
    - On the crosswalk, where you can see
    - Level with the curb of the cross street
    = Stop first, then edge forward if you need a better view.
question-us-ca-mountain =
    Two cars meet on a steep road that is too narrow for both. Which must back up?
    + The one facing downhill
    - The one facing uphill
    - The smaller one
    = Backing uphill gives more control than backing down.
question-us-ca-driveway =
    You are leaving a driveway across a sidewalk. Who goes first?
    + Both pedestrians and traffic on the street
    - Traffic on the street, but not pedestrians
    - You, once your hood is over the sidewalk
    = Whoever enters from private property or an alley yields to everyone.
question-us-ca-double_yellow =
    When may you cross a pair of solid yellow lines?
    + To turn { $offside } into a driveway
    - To pass a slow truck
    - To pass when you can see far ahead
    = They forbid passing, but not turning in or out. Two pairs, two feet or more apart, are a barrier that you may not cross.
question-us-ca-center_lane =
    How far may you drive in a center left-turn lane?
    + 200 feet
    - 500 feet
    - As far as the next intersection
    = It is for beginning and ending turns, and never for passing.
question-us-ca-bike_lane_turn =
    You want to turn { $kerbside } from a street with a bike lane. What do you do?
    + Check for cyclists, and merge into it in the last 200 feet
    - Check for cyclists, stay out of it, and turn across it at the corner
    - Move into it a block before the turn
    = Merging first keeps a cyclist from coming up inside you as you turn.
question-us-ca-u_turn =
    Where may you make a U-turn in a business district, if no sign forbids it?
    + At an intersection
    - Anywhere that the street is wide enough
    - In front of a fire station
    = In a business district U-turns are allowed only at intersections, and at openings in a divider.
question-us-ca-pass_right =
    When may you pass on the { $kerbside }?
    + When two or more lanes go your way
    - When the shoulder is wide and paved
    - When a bike lane is empty
    = You may never leave the main part of the road to do it.
question-us-ca-wheels_straight =
    How do you hold the wheels while you wait to make this turn?
    + Straight ahead
    - Turned { $offside }, ready to go
    - Turned { $kerbside }, away from traffic
    = If you are hit from behind with the wheels turned, you are pushed into the oncoming traffic.
question-us-ca-arm_signal =
    The driver ahead holds an arm out of the window, pointing down. What does it mean?
    + Slowing or stopping
    - Turning left
    - Turning right
    = Straight out means left, and bent upward means right.
question-us-ca-unmarked_crosswalk =
    Someone is crossing at a corner where no crosswalk is painted. What do you do?
    + Stop and let them cross
    - Go on, since there is no crosswalk
    - Honk, and pass behind them
    = There is a crosswalk at almost every intersection, whether or not it is marked.
question-us-ca-school_bus =
    A school bus has stopped on a two-lane street with its red lights flashing. You are coming the other way. What do you do?
    + Stop until the lights stop flashing
    - Pass at 10 mph or less
    - Stop once, then pass with care
    = Children may cross in either direction. Only on the other side of a divided or multilane highway need you not stop.
question-us-ca-three_feet =
    How do you pass a cyclist?
    + In another lane if one is free, and at least 3 feet away
    - Always within your own lane, slowly and at least 1 foot away
    - At any distance, once you have honked
    = If you cannot leave that much room, slow down and wait.
question-us-ca-white_cane =
    Someone with a white cane is about to cross in front of you. What do you do?
    + Stop close to the crosswalk and wait
    - Honk to say that it is safe
    - Call out directions from the window
    = They always have the right of way, and they listen for your engine to know where you are.
question-us-ca-lane_splitting =
    In slow freeway traffic a motorcycle comes up between the lanes. What holds?
    + It is legal, so leave it room
    - It is illegal, so you may block it
    - It is legal only for the police
    = Check your mirrors and blind spots before every lane change, even in a jam.
question-us-ca-merge =
    At what speed should you enter a freeway?
    + At or near the speed of its traffic
    - Well below the speed of its traffic
    - At the posted limit, whatever the traffic
    = Freeway traffic has the right of way. Do not stop on the ramp unless you have to.
question-us-ca-carpool =
    What does a white diamond painted in a freeway lane mean?
    + The lane is for carpools and other permitted vehicles
    - The lane is only for passing, and you must leave it afterward
    - The lane ends ahead
    = Signs give the hours, and how many people must be aboard. Never cross double solid lines to get in or out.
question-us-ca-move_over =
    A tow truck with flashing amber lights has stopped on the shoulder ahead. What must you do?
    + Move over a lane if it is safe, or else slow down
    - Keep your lane and your speed, so as not to surprise anyone
    - Stop until you are waved past
    = The same holds for stopped emergency and highway maintenance vehicles.
question-us-ca-wrong_way =
    At night the reflectors on the road shine red at you. What does that mean?
    + You are going the wrong way
    - You are coming to a stop sign
    - You are in a carpool lane
    = Pull to the side and stop. Turn round or back out when it is safe.
question-us-ca-wipers =
    Rain makes you run your wipers all the time. What else must be on?
    + Your low-beam headlights
    - Your parking lights
    - Your emergency flashers
    = If the weather needs wipers, the law needs headlights.
question-us-ca-dim_oncoming =
    Within what distance of an oncoming vehicle must you dim your high beams?
    + 500 feet
    - 200 feet
    - 100 feet
    = When you are following a vehicle, the distance is 300 feet.
question-us-ca-first_rain =
    When is a road most slippery?
    + In the first rain after a dry spell
    - After several hours of steady, heavy rain
    - Just after it has dried
    = The first rain lifts oil and dust, and has not yet washed them away.
question-us-ca-red_curb =
    What does a red curb mean?
    + No stopping, standing or parking
    - Stopping only to drop off passengers
    - Parking for a limited time
    = Only buses may stop, at a red zone that is marked for them.
question-us-ca-white_curb =
    What may you do at a white curb?
    + Stop just long enough for passengers or mail
    - Park for as long as you like
    - Stop for as long as it takes to unload freight
    = Yellow is for loading freight, and green is for parking for a limited time.
question-us-ca-blue_curb =
    Who may park at a blue curb?
    + A disabled person with a placard or plates
    - Anyone, as long as the driver stays in the car
    - Police vehicles only
    = Nobody at all may park on the hatched area beside such a space.
question-us-ca-uphill =
    You park facing uphill beside a curb. How do you leave the front wheels?
    + Turned away from the curb
    - Turned toward the curb
    - Straight ahead
    = If the car rolls back, the tire then catches on the curb.
question-us-ca-downhill =
    You park facing downhill. How do you leave the front wheels?
    + Turned toward the side of the road
    - Turned toward the middle of the road
    - Straight ahead
    = If the brake fails, the car rolls into the curb or off the road, and not into traffic.
question-us-ca-hydrant =
    How far from a fire hydrant must you park?
    + 15 feet
    - 5 feet
    - 10 feet
    = Firefighters need the room for their hoses.
question-us-ca-curb_gap =
    How far from the curb may your wheels be when you have parallel parked?
    + 18 inches
    - 24 inches
    - 36 inches
    = Any further out, and the car narrows the traffic lane.
question-us-ca-child_restraint =
    Which children must ride in a child restraint, normally in the back seat?
    + Those under 8 who are shorter than 4 feet 9 inches
    - Only those under 4
    - Those under 4, and any others who weigh less than 30 pounds
    = An adult belt does not fit a smaller child, and can injure them in a crash.
question-us-ca-hot_car =
    May you leave a five-year-old in a parked car on a warm day?
    + No, not without someone aged 12 or more
    - Yes, with a window slightly open
    - Yes, for up to ten minutes
    = A closed car heats up enough to kill within minutes, even in mild weather.
question-us-ca-bac =
    From what blood alcohol concentration is it always illegal to drive, if you are 21 or older?
    + 0.08%
    - 0.10%
    - 0.12%
    = You can be convicted below that if you are impaired.
question-us-ca-bac_young =
    From what blood alcohol concentration is it illegal to drive, if you are under 21?
    + 0.01%
    - 0.05%
    - 0.08%
    = In practice that means no alcohol at all.
question-us-ca-open_container =
    Where may you carry an opened bottle of wine?
    + In the trunk
    - In the glove compartment
    - With a back-seat passenger
    = An opened container must be kept where nobody sits.
question-us-ca-phone =
    How may an adult use a phone while driving?
    + Mounted and hands-free
    - In the hand, at a red light
    - In the hand, on speaker
    = Drivers under 18 may not use one even hands-free, except in an emergency.
question-us-ca-siren =
    You are in an intersection when you hear a siren behind you. What do you do?
    + Drive through, then pull to the { $kerbside } and stop
    - Stop where you are
    - Pull to the { $kerbside } and keep moving slowly
    = Never stop in the intersection. Stay stopped at the edge until the vehicle has passed.
question-us-ca-report_dmv =
    Someone is slightly hurt in a collision that you were in. When must you report it to the DMV?
    + Within 10 days, whoever was at fault
    - Within 30 days, if you were at fault
    - Never, if the police came
    = The same holds for damage of more than $1,000. A police report does not replace yours.
question-us-ca-parked_car =
    You hit a parked car and cannot find its owner. What must you do?
    + Leave your name and address, and tell the police
    - Wait for ten minutes, then leave
    - Take photographs, and tell your insurance company that day
    = Driving off without doing both is a hit-and-run.
question-us-ca-pulled_over =
    A patrol car signals you to stop on the freeway. What do you do?
    + Signal, and stop on the shoulder to the { $kerbside }
    - Signal, and stop in the center median if it is nearer
    - Stop, get out and walk back to it
    = Stay in the car with your hands in view, unless the officer says otherwise.
question-us-ca-consent =
    You are arrested for driving under the influence, and refuse a breath or blood test. What follows?
    + Your license is suspended or revoked
    - Nothing, without a test result
    - Only a small fine
    = By driving in California you have already agreed to be tested.
question-us-ca-yellow_line =
    What does a yellow line between two lanes tell you?
    + Traffic beyond it goes the other way
    - Traffic beyond it goes your way
    - You are in a work zone
    = White lines divide lanes that go the same way.
question-us-ca-orange =
    What do orange signs warn of?
    + Road work
    - A school
    - A railroad crossing
    = Expect workers, slow machines and closed lanes. Fines are higher there.
question-us-ca-slow_triangle =
    The vehicle ahead has an orange and red triangle on its back. What does that mean?
    + It moves slowly
    - It carries dangerous goods
    - It is driven by a learner
    = Such vehicles usually travel at 25 mph or less, so you close on them very quickly.
question-us-ca-tanker_rails =
    You are following a school bus or a fuel tanker toward this sign. What should you expect?
    + It will stop before the tracks, even with no train
    - It will speed up to clear the tracks
    - It will slow down, but stop only if the lights are flashing
    = Buses and trucks with hazardous loads must stop and look at railroad crossings.
