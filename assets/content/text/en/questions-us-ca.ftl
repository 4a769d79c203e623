question-us-ca-basic_speed =
    You drive 45 mph in a 55 mph zone in dense fog. Can you be cited for your speed?
    + Yes, if it is unsafe for the conditions
    - No, because you are under the posted limit
    - Yes, but only after a collision
    = The Basic Speed Law forbids driving faster than is safe for the weather, road and traffic, whatever the sign allows.
question-us-ca-blind_intersection =
    This intersection has no signs, and hedges keep you from seeing 100 feet along the cross street. What is the speed limit?
    + 15 mph
    - 10 mph
    - 25 mph
    = At a blind intersection you must be able to stop for someone you see very late. The same limit applies in alleys.
question-us-ca-blind_rails =
    A railroad crossing has no gates or signals, and you cannot see 400 feet along the tracks. What is the speed limit as you reach it?
    + 15 mph
    - 25 mph
    - 20 mph
    = It applies for the last 100 feet, so that you can stop if a train appears.
question-us-ca-turnout =
    You are driving slowly on a two-lane road where passing is unsafe. How long a line behind you obliges you to use the next turnout?
    + 5 vehicles
    - 3 vehicles
    - 8 vehicles
    = With five or more behind you, pull over where it is safe. Letting the line go by prevents risky passing.
question-us-ca-flow_of_traffic =
    The limit is 65 mph, but most cars around you are doing 75. How fast may you legally go?
    + 65 mph at most
    - 70 mph, to limit the difference
    - 75 mph, as long as you pass no one
    = Other people's speeding is no defense. Keep to the limit and let faster drivers go by.
question-us-ca-too_slow =
    On a clear, dry day you drive 30 mph on a busy 55 mph highway to enjoy the view. Is that legal?
    + No, not if it holds up the normal flow of traffic
    - Yes, unless a minimum speed is posted
    - Yes, if your emergency flashers are on
    = You may drive slowly when safety calls for it, but needlessly blocking traffic is a violation and provokes risky passing.
question-us-ca-count_gap =
    How do you check your following distance while you drive?
    + Count the seconds until you reach a spot that the car ahead passed
    - Check that two car lengths would fit in the gap, whatever your speed
    - Stay just close enough to read the license plate
    = A gap measured in time grows with your speed. If you pass the spot in under three seconds, drop back.
question-us-ca-cut_in =
    A car moves into the gap in front of you, leaving you too close, and keeps up with traffic. What do you do?
    + Ease off the gas
    - Brake hard to get your gap back
    - Hold your speed and wait for it to pull away
    = Easing off rebuilds your space without surprising the driver behind you.
question-us-ca-curve_braking =
    A sharp curve is coming up. When should you do your braking?
    + On the straight stretch before it
    - At its tightest point
    - Once you feel the car begin to lean outward
    = Tires have only so much grip. What you use for braking in the curve is missing for steering.
question-us-ca-school_children =
    A sign lowers the limit WHEN CHILDREN ARE PRESENT. When does wording like this apply?
    + When children are outside, on their way to or from school
    - Only while a crossing guard is standing in the street with a sign
    - Only while classes are being taught
    = The lower limit protects children who are arriving, leaving or playing on unfenced grounds. It needs no guard.
question-us-ca-safety_zone_speed =
    A streetcar is letting riders off at a marked safety zone. How fast may you pass, if it is safe?
    + 10 mph
    - 15 mph
    - 25 mph
    = Riders may step from the zone into your lane. The same limit applies when a bus stops at such a zone.
question-us-ca-passing_speed =
    To get past a truck on a two-lane road, you would have to go over the speed limit. What applies?
    + You may not pass
    - You may go 10 mph over until you are back in your lane
    - You may speed briefly if no one is coming
    = The limit has no exception for passing. Wait for a passing lane or a better chance.
question-us-ca-headlight_range =
    On an unlit road at night, what decides how fast you can safely go?
    + Being able to stop within the reach of your headlights
    - Being able to see the taillights of the car ahead
    - How well you know the road and its curves
    = Anything beyond the beam is invisible. If you need more road than that to stop, you will hit it.
question-us-ca-limit_starts =
    Coming into a town, you see a sign ahead with a lower speed limit. By when must you be down to that speed?
    + When you reach the sign
    - Within 200 feet after the sign
    - Where the first houses begin
    = A limit begins at its sign, so do your slowing before it.
question-us-ca-coasting =
    May you shift into neutral and coast down a long grade?
    + No, it is illegal
    - Yes, if the engine keeps running
    - Yes, if you stay under the speed limit
    = In neutral the engine cannot hold the car back, so the brakes do all the work and can overheat.
question-us-ca-stop_gap =
    You stop behind another car at a red light. How much room should you leave?
    + Just enough to see its rear tires
    - About a foot, so that the line stays short
    - Four car lengths
    = That leaves room if it rolls back, and lets you steer around it if it stalls.
question-us-ca-hill_crest =
    You are nearing the top of a hill on a narrow country road and cannot see beyond it. How do you drive?
    + Slower, and well to the right
    - Slower, and near the middle for a better view
    - At a steady speed, with high beams on
    = A stalled car or an oncoming driver may be just over the top. You need time to stop and room to miss them.
question-us-ca-loaded_car =
    Your car is packed with five adults and their luggage. What changes?
    + It takes longer to stop
    - It stops sooner because the tires grip better
    - It can take curves faster
    = More weight is harder to slow down and to speed up. Leave a larger gap than usual.
question-us-ca-gravel =
    The pavement ends and the road turns to loose gravel. What should you expect?
    + Less grip than before
    - Shorter stops, because the tires dig in
    - Normal grip while it is dry
    = Loose stones roll under the tires. Slow down before you reach them and avoid sudden moves.
question-us-ca-impact_energy =
    How does a crash at 60 mph compare with the same crash at 30 mph?
    + It has 4 times the energy
    - It has 2 times the energy
    - It has 3 times the energy
    = Energy grows with the square of speed, so a little more speed means much worse injuries.
question-us-ca-work_zone_empty =
    A work zone has a lowered speed limit posted, but you see no workers. What limit applies?
    + The lowered one
    - The usual one, until you see a worker
    - The usual one, outside working hours
    = A posted limit applies as long as the sign is displayed. Narrow lanes and uneven pavement are still there when the crew is not.
question-us-ca-hump =
    How do you take what this sign announces?
    + Slow down first, then roll over it
    - Brake firmly just as the front wheels reach it
    - Steer two wheels around it
    = Braking on the hump pushes the nose down into it, and swerving endangers bicyclists. Humps are built where people walk and play.
question-us-ca-time_saved =
    On a 10-mile trip you average 75 mph instead of 65. About how much time do you save?
    + 1 minute
    - 4 minutes
    - 7 minutes
    = The trip takes 8 minutes instead of just over 9, while your braking distance grows by a third.
question-us-ca-feet_per_second =
    At 55 mph you look down at the radio for two seconds. About how far do you travel without seeing the road?
    + 160 feet
    - 55 feet
    - 110 feet
    = At 55 mph you cover about 80 feet every second, so two seconds is around ten car lengths.
question-us-ca-stopping_parts =
    What makes up the total distance that you need to stop?
    + The distance covered while you notice, react and brake
    - The distance from pressing the pedal to standing still
    - The length of the marks that your tires leave
    = The car keeps its full speed until your foot is on the brake. That part is often as long as the braking itself.
question-us-ca-slow_beside_fast =
    Your lane is moving freely, but the lane next to you is at a standstill. How do you choose your speed?
    + Keep it low, as someone may pull out
    - Go the limit, as you have the right-of-way
    - Speed up, so that no one has time to cut in
    = A driver leaving the line starts from rest and easily misjudges you. The smaller the difference in speed, the better your chances.
question-us-ca-emergency_excuse =
    You are driving a friend with a sprained wrist to the hospital. What may you do?
    + Only what any other driver may do
    - Exceed the limit with your flashers on
    - Cross on red after stopping and checking
    = Flashers do not make a car an emergency vehicle. If a life is at risk, call 911.
question-us-ca-ramp_decreasing =
    A looping exit ramp keeps getting tighter, and you are driving a tall, loaded SUV. What is the particular risk?
    + It can roll over at a speed that a car could handle
    - Its weight will pull it toward the inside
    - There is none, if it has all-wheel drive
    = A high center of gravity tips sooner, above all with a load on the roof. Get down to the advised speed before the loop.
question-us-ca-flashing_red =
    This light is flashing. What do you do?
    + Stop, then go when it is safe
    - Stop and wait for green
    - Slow down, and stop if anyone is coming
    = A flashing red light works like a stop sign.
question-us-ca-flashing_yellow =
    Late at night, this signal blinks on and off as you approach. What does it require?
    + Going through with caution
    - A full stop before you cross
    - Waiting until it turns green
    = A flashing yellow light is a warning. Slow down and watch the cross street, but you need not stop.
question-us-ca-dead_lights =
    A power outage has knocked out the signals. What do you do at the intersection?
    + Treat it as an all-way stop
    - Go through if yours is the wider street
    - Slow down, and stop only for traffic
    = Everyone must stop and then take turns, however large the street.
question-us-ca-red_arrow =
    You want to turn { $kerbside }, and a red arrow points that way. What do you do?
    + Wait for a green light or arrow
    - Stop first, then turn if it is clear
    - Turn slowly, yielding to pedestrians
    = A red arrow forbids the turn, even one that a round red light would allow.
question-us-ca-left_on_red =
    When may you turn { $offside } on a red light, after stopping?
    + From a one-way street onto a one-way street
    - From any street onto a one-way street
    - From a one-way street onto any street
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
    - You, as you are going straight
    - Whoever starts moving first
    = When two arrive together, the driver on the left yields.
question-us-ca-limit_line =
    There is a crosswalk at this sign, but no limit line. Where do you stop?
    + Before the crosswalk
    - On the crosswalk, where you can see
    - At the edge of the cross street
    = The crosswalk must stay free. Stop first, then edge forward if you need a better view.
question-us-ca-mountain =
    Two cars meet on a steep road that is too narrow for both. Which must back up?
    + The one facing downhill
    - The one facing uphill
    - The smaller one
    = Backing uphill gives more control than backing down.
question-us-ca-driveway =
    You are leaving a driveway across a sidewalk. To whom must you yield?
    + Pedestrians and street traffic
    - Street traffic, but not pedestrians
    - No one, once your hood is over the sidewalk
    = Whoever enters from private property or an alley yields to everyone.
question-us-ca-green_left =
    You want to turn left on this light. There is no arrow, and cars are coming toward you. What do you do?
    + Wait for a safe gap, then turn
    - Turn first, before they get moving
    - Wait for an arrow, as the turn is not allowed without one
    = A round green light allows the turn but does not protect it. Oncoming traffic and pedestrians go first.
question-us-ca-green_arrow =
    A green left arrow lights up for your lane, next to a round red light. The intersection is clear. What do you do?
    + Turn left without stopping
    - Stop first, then turn left
    - Wait until the red light goes out
    = The arrow gives you a protected turn. The red light is for traffic going in other directions.
question-us-ca-steady_yellow_arrow =
    You are already turning in the intersection when your green arrow changes to a steady yellow one. What do you do?
    + Keep going and finish the turn
    - Stop where you are and wait for the next arrow
    - Back up behind the line
    = The yellow arrow warns that the protected time is ending. Whoever is in the intersection should clear it.
question-us-ca-caught_on_red =
    You entered on green and are waiting in the intersection to turn left. The light changes to this. What now?
    + Turn as soon as oncoming traffic has stopped
    - Stay where you are until the next green
    - Check behind you and back out
    = You entered legally and must not block cross traffic. Watch for a late oncoming car before you go.
question-us-ca-green_not_clear =
    Your light turns green while a truck from the cross street is still in the intersection. Who has the right-of-way?
    + The truck, until it has cleared
    - You, because its light is now red
    - You, if you can steer around it
    = Green lets you go only after yielding to anyone who is still lawfully in the intersection.
question-us-ca-red_turn_optional =
    You could legally turn right on this light, but a van blocks your view. The driver behind honks. What do you do?
    + Stay put until you can see or the light changes
    - Turn slowly, since you may not hold up traffic
    - Honk as a warning and turn
    = Turning on red is allowed, never required, and only when you know that it is safe.
question-us-ca-red_turn_walker =
    Waiting to turn right on red, you have been watching traffic from the left. A gap opens. What is your last check?
    + To the right, for people in the crosswalk
    - To the mirror, for the car behind
    - To the signal, to see if it is about to change
    = While you looked left, someone may have stepped off the curb right in front of your car.
question-us-ca-red_turn_u_turn =
    You are about to turn right on red. A car on the cross street is making a U-turn into the same lane on a green arrow. Who yields?
    + You do
    - The other driver does
    - Whoever arrived last
    = Turning on red, you yield to everyone who is moving on a green signal, U-turns included.
question-us-ca-stop_behind_other =
    You stopped behind another car at this sign. It drives off, and you can see that the road is empty. What do you do?
    + Pull up to the line and stop again
    - Follow it, since you have already stopped
    - Roll through slowly and look both ways
    = Each driver must make a full stop at the line. Waiting in line does not count.
question-us-ca-stop_no_marks =
    This sign stands 20 feet before a rural intersection with no limit line or crosswalk. Where must you stop?
    + Just before you enter the intersecting road
    - Exactly beside the sign
    - With your hood out in the cross street
    = The sign tells you to stop, but not where. With no line or crosswalk, the place is the entrance to the other road.
question-us-ca-two_way_stop =
    You have stopped at your sign. Car A is close, and its street has no stop signs. What should you expect?
    + It will keep going
    - It will stop, since you arrived first
    - It will yield, since you are on its right
    = Taking turns applies only at an all-way stop. Here you wait until the through street is clear.
question-us-ca-yield_clear =
    You approach this sign and can see clearly that no one is coming. What do you do?
    + Slow down, then go on
    - Make a full stop and then go
    - Stop for three seconds and look both ways
    = You must be ready to stop, but need to only when someone is close. A needless stop can get you rear-ended.
question-us-ca-give_up_right =
    It is your turn at an all-way stop, but another driver starts across out of turn. What do you do?
    + Let the other driver go
    - Go, since the other driver would be at fault
    - Pull forward slowly so that the other driver stops
    = Having the right-of-way never entitles you to a collision that you could avoid.
question-us-ca-waving_on =
    You clearly arrived first at an all-way stop. Others are waiting, and nothing is in your way. What is best?
    + Take your turn promptly
    - Wave the others through first
    - Wait until someone signals you to go
    = Being predictable is safest. Giving up your turn for no reason leaves everyone guessing.
question-us-ca-roundabout_inside =
    Once you are in a roundabout, you see a car waiting at the next entrance. What do you do?
    + Keep moving toward your exit
    - Stop, since it is on your right
    - Slow down and wave the driver in
    = Entering traffic yields to traffic in the circle. Stopping inside blocks everyone behind you.
question-us-ca-left_waved =
    You are waiting to turn left across two lanes. The driver in the nearer one stops and waves you on. What is the danger?
    + A hidden vehicle may be coming in the far lane
    - There is none, as the wave gives you the right-of-way
    - The car behind you may turn first
    = One driver can give up only their own right-of-way. Cross each lane only when you can see that it is clear.
question-us-ca-siren_divided =
    On an undivided street, an ambulance with red light and siren comes toward you. What must you do?
    + Pull to the right edge and stop
    - Keep going, as it is on the other side
    - Slow down and stay in your lane
    = Traffic in both directions must clear the way, because the ambulance may need your side of the street.
question-us-ca-funeral =
    An officer is leading a funeral procession across your path when your light turns green. What do you do?
    + Wait until the whole procession has gone by
    - Cross carefully through the first gap
    - Edge forward until one of the cars stops
    = An escorted procession has the right-of-way, and you can be cited for breaking into it. Its cars have markers and headlights on.
question-us-ca-rail_stop_distance =
    The red lights at a railroad crossing begin to flash. How far from the nearest rail must you stop, at the least?
    + 15 feet
    - 5 feet
    - 10 feet
    = A train is much wider than its rails, and loads can overhang.
question-us-ca-second_train =
    A train has just passed at a crossing with two tracks. The red lights are still flashing. What do you do?
    + Stay until they go off
    - Cross as soon as the last car is by
    - Creep onto the first track and look
    = The first train can hide a second one, coming from either direction.
question-us-ca-gate_stuck =
    The crossing gates have been down for ten minutes, and no train has come. What may you do?
    + Report it and take another route
    - Drive around the gate after looking and listening
    - Have someone lift the gate
    = Going around or under a closed gate is illegal however long you have waited. A blue sign gives the railroad's emergency number.
question-us-ca-gate_lowering =
    You are already on the tracks when the lights start flashing and the gates begin to drop. The road ahead is clear. What do you do?
    + Keep driving until you are off the crossing
    - Stop and look for the train
    - Stop, check behind you and back off the tracks
    = Forward is the fastest way out. The gates are built to break, so do not let one trap you.
question-us-ca-flagger =
    In a work zone a flagger shows you a STOP paddle, although the signal beyond is green. What do you obey?
    + The flagger
    - The signal, as flaggers are not officers
    - The signal, if you can see that the lane is clear
    = Flaggers know about trucks and oncoming traffic that you cannot see, and their directions are binding.
question-us-ca-officer_waves =
    Your light is red, but an officer directing traffic waves you through. What do you do?
    + Go on through
    - Wait for the green
    - Stop fully, then go
    = An officer's directions override signals and signs, whether they hold you or send you on.
question-us-ca-free_right =
    A right-turn lane runs past an island into a lane of its own, with no sign or signal for it. Through traffic has red. What do you do?
    + Keep moving, yielding to any pedestrians
    - Wait until through traffic gets green
    - Stop and wait for a gap in cross traffic
    = The signal does not control a separated lane that merges with nothing. People in its crosswalk still go first.
question-us-ca-equestrian =
    A rider is crossing the road at a signed equestrian crossing. Who has the right-of-way?
    + The rider
    - You, unless the horse is being led on foot
    - You, if you slow down
    = Drivers must yield at these crossings. Anywhere else, slow down or stop when a rider asks you to.
question-us-ca-bike_at_stop =
    A bicyclist stopped at an all-way stop just before you did. Who goes first?
    + The bicyclist, who arrived first
    - You, since a car clears the intersection sooner
    - You, unless the bicyclist is in a bike lane
    = Bicyclists have the same rights and duties as drivers, and take their turn in the same order.
question-us-ca-beacon_dark_red =
    At a mid-block crosswalk, a pedestrian beacon changes from two steady red lights to alternating flashing reds. What may you do?
    + Go after a full stop, if the crosswalk is clear
    - Follow the car ahead through without stopping
    - Nothing until the beacon turns green
    = The flashing reds work like a stop sign for each driver. This kind of beacon has no green and simply goes dark.
question-us-ca-yellow_line =
    What does a yellow line between two lanes tell you?
    + Traffic beyond it goes the other way
    - Traffic beyond it goes your way
    - The lanes are temporary because of road work
    = Yellow separates opposite directions. White lines divide lanes that go the same way.
question-us-ca-orange =
    You see orange signs in the distance, too far away to read. What do you prepare for?
    + Road work
    - A school zone
    - A railroad crossing
    = Orange marks work zones. Expect workers, slow machines and closed lanes.
question-us-ca-mixed_yellow =
    The center of the road has a solid yellow line on your side and a broken one on the other. Who may pass?
    + Only oncoming traffic
    - Only traffic on your side
    - Both sides, if it is safe
    = The line nearest to you is the one that counts. The view is good enough only from the broken side.
question-us-ca-painted_barrier =
    A driveway on your left lies beyond two sets of double yellow lines, a few feet apart. How do you reach it?
    + Go on to an opening
    - Wait between the two sets, then turn
    - Turn across them when it is clear
    = Two sets that are two feet or more apart count as a solid barrier. You may not drive on or across them.
question-us-ca-double_white =
    Two solid white lines separate your lane from the next. When may you change lanes across them?
    + Never in ordinary driving
    - When you signal and it is safe
    - When your own lane has stopped
    = Double white lines are a barrier between lanes. Wait for a broken line.
question-us-ca-one_way_clue =
    You turn onto a street with a broken white line down the middle and cars parked facing your way on both sides. What is it?
    + A one-way street
    - A two-way street where passing is allowed
    - A private road
    = White lines divide traffic going the same way. A two-way street would have a yellow center line.
question-us-ca-yellow_on_right =
    On a divided highway, you notice that the solid yellow edge line is on your right. What does that mean?
    + You are going the wrong way
    - Parking on the shoulder is forbidden here
    - Your lane is going to end soon
    = Yellow always marks the left edge of a one-way roadway, and white the right. Pull over and stop at once.
question-us-ca-yield_line =
    A row of white triangles is painted across your lane, pointing at you. What is it?
    + The point where you yield
    - A line where you must always stop
    - A warning that you are going the wrong way
    = This is a yield line, found at roundabouts and ahead of some crosswalks.
question-us-ca-lane_drop_marks =
    The line beside your freeway lane changes to short, wide dashes set close together. What should you expect?
    + Your lane will exit or end
    - Your lane will become a carpool lane
    - Lane changes are now forbidden
    = These markings give you time to move over if you want to stay on the freeway.
question-us-ca-sharrow =
    A bicycle with two chevrons above it is painted in the middle of your lane. What does it tell you?
    + Cars and bicycles share this lane
    - Cars must leave this lane
    - Bicyclists must yield to cars and keep to the curb
    = The marking shows where bicyclists are expected to ride, often in the center of the lane.
question-us-ca-yellow_crosswalk =
    The lines of a crosswalk are yellow instead of white. What does that tell you?
    + There is a school nearby
    - Pedestrians must yield to cars there
    - It is temporary
    = California paints crosswalks near schools yellow. Expect children who may not look before they cross.
question-us-ca-green_pavement =
    Part of a bike lane is painted bright green near an intersection. Why?
    + Cars and bicycles cross paths there
    - Cars may park there for a short time
    - Cars have the right-of-way over bicycles there
    = The color draws your eye to a place of conflict. Look for riders and yield before you cross it.
question-us-ca-bike_box =
    At a red light, a green box with a bicycle symbol lies between the limit line and the crosswalk. Where do you stop?
    + Behind the box
    - In the box, if it is empty
    - In the box, if you are turning
    = The box lets bicyclists wait ahead of cars, where drivers can see them. It must stay free for them.
question-us-ca-keep_clear =
    Traffic ahead is stopping, and KEEP CLEAR is painted on the road just in front of you. What do you do?
    + Wait short of it until you can get all the way across
    - Stop on it, and move if someone needs to get by
    - Stop on it, as it forbids only parking
    = The space is kept open for a side street, driveway or fire station, even in a traffic jam.
question-us-ca-rxr =
    A large X with the letters RR is painted in your lane. What should you do?
    + Look and listen for a train
    - Stop on the X, look and then go on
    - Change lanes, as this one is closed
    = The marking announces a railroad crossing. Be ready to stop at the line beyond it.
question-us-ca-turn_only_lane =
    At the intersection you find yourself in a lane marked with a left arrow and ONLY. You meant to go straight. What do you do?
    + Turn left and find another way
    - Go straight, if no one is beside you
    - Wait there with your right signal on
    = Lane arrows are binding, and other drivers count on them. Going around the block costs a minute.
question-us-ca-red_x =
    On a bridge with reversible lanes, a red X lights up above your lane. What do you do?
    + Move to a lane with a green arrow
    - Stop beneath it and wait for green
    - Stay in the lane and slow down
    = A red X closes the lane to you, and oncoming traffic may be using it.
question-us-ca-advisory_speed =
    A yellow sign under a curve warning says 30 MPH. What does it give?
    + The advised speed in good conditions
    - The speed that is safe there in rain or on ice
    - A limit for trucks only
    = Yellow speed signs are advice for a dry road. Go slower when it is wet, and remember that unsafe speed can be cited.
question-us-ca-white_signs =
    How do white rectangular signs with black lettering differ from yellow diamond-shaped ones?
    + White ones state rules, and yellow ones warn
    - White ones give advice, and yellow ones state rules
    - White ones apply only by day
    = Shape and color tell you what kind of message is coming before you can read it.
question-us-ca-octagon_back =
    At an intersection you see the gray back of an eight-sided sign that faces the cross street. What do you learn?
    + Drivers facing it must stop
    - Drivers facing it need only slow down
    - The cross street is one-way
    = Only stop signs have eight sides, so that they can be recognized from behind or under snow.
question-us-ca-blue_signs =
    You need gas and a place to eat. Signs of which color point to them?
    + Blue
    - Brown
    - Green
    = Blue signs show services. Green ones give directions and distances, and brown ones lead to parks and historic sites.
question-us-ca-pennant =
    On the left side of a two-lane road stands a yellow sign shaped like a pennant. What begins there?
    + A no-passing zone
    - A passing lane
    - A divided highway
    = It stands on the left so that a passing driver can see it. Be back in your lane before you reach it.
question-us-ca-divided_ends =
    You are in the left lane, about to pass a long line of trucks, when you see this sign. What do you do?
    + Give up the pass and move right
    - Speed up to finish the pass
    - Go ahead, as the road is about to widen
    = The median stops, and the lane on your left may soon carry opposing traffic. Move right in good time.
question-us-ca-lane_ends =
    A sign says that your lane ends ahead. Who must find a gap?
    + You, yielding to the lane that continues
    - The next lane, once your signal is on
    - Whichever driver is farther back at the end
    = Leaving an ending lane is a lane change like any other. Signal early and move when it is safe.
question-us-ca-soft_shoulder =
    You pass this sign. What does it mean for your driving?
    + Keep your wheels on the pavement
    - Use the shoulder to let others pass
    - Brake there if you need to slow down quickly
    = The ground beside the road is loose. A wheel that sinks into it can pull the car off the road.
question-us-ca-clearance =
    Your rented moving truck is 12 feet 6 inches high. A yellow sign before an underpass shows 12 feet. What do you do?
    + Take another route
    - Creep through slowly in the middle
    - Go on, as such signs leave a foot to spare
    = The sign gives the height of the opening. Learn the height of any vehicle that you rent before you set out.
question-us-ca-rumble_strip =
    Your tires suddenly drum loudly along the right edge of the highway. What is happening?
    + You are drifting out of your lane
    - You are going faster than the speed limit
    - You are nearing a toll plaza
    = Grooves in the shoulder wake up drifting drivers. Steer back gently, and take a break if you were drowsy.
question-us-ca-blue_reflector =
    A single blue reflector is set into the street near the center line. What does it mark?
    + A fire hydrant
    - A disabled parking space
    - A bus stop
    = It helps firefighters find the hydrant at night, and tells you not to park beside it.
question-us-ca-headlight_section =
    You pass this sign at noon on a sunny day. What do you do?
    + Switch on your low beams
    - Switch on your parking lights
    - Nothing until it starts to get dark
    = On such stretches, headlights help oncoming drivers see you sooner and judge whether they can pass.
question-us-ca-bus_lane_turn =
    The curb lane is for buses only. When may you enter it?
    + To cross it for a right turn
    - To drop off a passenger quickly
    - Whenever there is no bus in sight
    = You may not drive along, stop or park in a bus lane, but you may cross it to turn.
question-us-ca-hazmat_placard =
    A truck with this placard has crashed ahead and is leaking. What do you do?
    + Stay far back, upwind
    - Go closer and see what is leaking
    - Close your windows and drive through the spill
    = The placard marks a hazardous load, whose vapors may be toxic or ignite. Call 911 from a distance and describe it.
question-us-ca-transit_signal =
    Your light is red. A small signal beside it, over the light rail tracks, changes to a white vertical bar. What does that mean for you?
    + Keep waiting, as a train may be moving
    - You may go straight, but not turn
    - You may cross the tracks with caution
    = White bars are signals for transit operators only. You obey the ordinary lights.
question-us-ca-added_lane =
    You are on a ramp and pass this sign. How do you join the highway?
    + Keep going in your own lane
    - Slow down and wait for a gap
    - Move left at once, before your lane ends
    = Your ramp continues as an extra lane, so no merge is needed. Braking here surprises those behind you.
question-us-ca-stop_here =
    This sign and a limit line stand well before the signal, short of some tracks. The light is red. Where do you wait?
    + At the line by the sign
    - At the crosswalk, if no train is coming
    - Between the tracks and the corner
    = The line is set back so that no one is trapped on the tracks or in the path of turning trucks.
question-us-ca-road_closed =
    Your navigation app sends you down a road with this sign on a barricade. There is room to get around it. What do you do?
    + Find another route
    - Go on slowly and turn back if you have to
    - Go on, if no one is working there
    = Signs override apps, whose maps may be out of date. The road may be flooded or washed out beyond your view.
question-us-ca-double_yellow =
    When may you cross a single pair of solid yellow lines?
    + To turn { $offside } into a driveway
    - To pass a slow truck
    - To pass when you can see far ahead
    = They forbid passing, but not turning into or out of a driveway or side street.
question-us-ca-center_lane =
    What is the farthest that you may drive in a center left-turn lane?
    + 200 feet
    - 100 feet
    - 500 feet
    = It is for beginning and ending turns, and never for passing. Drivers from the other direction use it too.
question-us-ca-bike_lane_turn =
    You want to turn { $kerbside } from a street with a painted bike lane. After checking for bicyclists, what do you do?
    + Merge into the bike lane, within the last 200 feet
    - Stay out of it, and turn across it at the corner
    - Move into it a block before the turn
    = Merging first keeps a bicyclist from coming up between you and the curb as you turn.
question-us-ca-u_turn =
    Where may you make a U-turn in a business district, if no sign forbids it?
    + At an intersection
    - Anywhere that the street is wide enough
    - Mid-block, if no one is within 200 feet
    = Among stores and parked cars, U-turns are allowed only at intersections and at openings in a divider.
question-us-ca-pass_right =
    When may you pass on the { $kerbside }?
    + When two or more lanes go in your direction
    - When the shoulder is wide and smooth
    - When a bike lane is empty
    = You may never leave the main traveled part of the road to do it.
question-us-ca-wheels_straight =
    How do you hold the wheels while you wait to make this turn?
    + Straight ahead, until you go
    - Turned { $offside }, ready to go
    - Turned { $kerbside }, away from traffic
    = If you are hit from behind with the wheels turned for the corner, you are pushed into oncoming traffic.
question-us-ca-arm_signal =
    The driver ahead holds an arm out of the window, pointing down. What does it mean?
    + Slowing or stopping
    - Turning left
    - Waving you past
    = This is the hand signal that stands in for brake lights.
question-us-ca-arm_right =
    Your turn signals have failed. How do you show a right turn with your left arm?
    + Out of the window, bent upward
    - Straight out of the window
    - Out of the window, circling
    = Up means right, and straight out means left. Hand signals also help when bright sun washes out your lights.
question-us-ca-signal_distance =
    For at least what distance before a turn must your signal be on?
    + 100 feet
    - 25 feet
    - 50 feet
    = Others need the warning before you brake, not while you are already turning.
question-us-ca-signal_alone =
    You are about to turn, and you see no one else around. Should you signal?
    + Yes, as there may be someone whom you have missed
    - No, a signal has no use without traffic
    - Only at night or in bad weather
    = The road user who most needs your signal is the one you have not seen.
question-us-ca-signal_after_intersection =
    You want to turn into a gas station just past an intersection. When do you start signaling?
    + When you are almost through the intersection
    - Half a block before the intersection
    - As your wheels reach the driveway
    = An earlier signal suggests that you will turn at the intersection, and someone may pull out in front of you.
question-us-ca-right_turn_lane =
    You turn right from a two-way street onto one with two lanes each way. Where do you finish the turn?
    + In the lane nearest the curb
    - In either lane, if both are clear
    - In the lane you will need next
    = Swinging wide can put you in the path of others. Finish the turn, then signal and change lanes.
question-us-ca-left_from_one_way =
    You want to turn left from a three-lane one-way street with no lane arrows. Where do you start?
    + In the lane at the far left
    - In the middle lane
    - In either the left or the middle lane
    = From any other lane you would cut across traffic that is going straight.
question-us-ca-dual_turn =
    You are in the outer of two left-turn lanes, with a car turning beside you. What path do you take?
    + Stay in your own lane throughout
    - Aim for the lane nearest the median
    - Pull ahead, then take either lane
    = The driver beside you needs the inner lane. Dashed guide lines often show the way.
question-us-ca-cut_corner =
    What is the danger in starting this turn too early?
    + You cut across the lane of cars leaving that street
    - You hit the curb on the far side
    - Your rear swings out into the lane on your right
    = Drive into the intersection far enough that you enter the new street on its right half.
question-us-ca-center_lane_enter =
    You are turning left out of a driveway onto a busy street with a center left-turn lane. May you use that lane?
    + Yes, to wait there for a gap before you merge
    - No, it is only for leaving the street
    - Yes, to drive along it to the next light
    = The lane serves left turns both off and onto the street, so you can deal with one direction at a time.
question-us-ca-center_lane_fully =
    You are turning left into a store from a street with a center left-turn lane. Where do you wait?
    + Completely inside the center lane
    - In your own lane, with your signal on
    - At an angle, with just your hood in the center lane
    = Where there is such a lane, you must turn from it. Any part of the car that sticks out blocks traffic.
question-us-ca-u_turn_residential =
    You want to make a U-turn in the middle of a residential block. How far away must approaching vehicles be, at the least?
    + 200 feet
    - 50 feet
    - 100 feet
    = That applies in both directions, since you block the whole street while you turn.
question-us-ca-u_turn_view =
    You want to turn around on an empty country road, just before a blind curve. May you?
    + No, you need a clear view for 200 feet each way
    - Yes, if you stop first and hear nothing
    - Yes, if the center line is a broken one
    = A driver coming around the curve would find you sideways across the road.
question-us-ca-u_turn_fire_station =
    The wide driveway of a fire station looks like an easy place to turn around. May you use it?
    + No, never
    - Yes, if its doors are closed
    - Yes, if you do not stop on it
    = Engines can roll out at any moment. U-turns in front of the station are banned too.
question-us-ca-u_turn_signal =
    You are in the far left lane at this light, and no sign mentions U-turns. May you make one?
    + Yes, after yielding to oncoming traffic
    - No, a sign must allow it
    - No, you must wait for a green arrow
    = At a signal, a U-turn is legal unless a sign forbids it. Watch also for drivers turning right on red.
question-us-ca-pass_near_intersection =
    On a two-lane road, how close to an intersection or railroad crossing does using the oncoming lane to pass become illegal?
    + 100 feet
    - 50 feet
    - 300 feet
    = The vehicle ahead may turn or stop there, and it hides whatever is crossing.
question-us-ca-pass_return =
    You have passed a car on a two-lane road. When do you move back?
    + When both its headlights show in your inside mirror
    - When it drops out of your side window
    - As soon as your rear bumper is past its hood
    = By then there is room enough for you to return without making the other driver brake.
question-us-ca-pass_abort =
    You pull out to pass and are level with the truck's rear when a car appears ahead, closer than you thought. What do you do?
    + Brake, and drop back in behind the truck
    - Floor it, and flash your lights
    - Move onto the left shoulder and stop
    = Early in a pass, going back takes far less road than finishing. The other driver may swerve to that shoulder.
question-us-ca-pass_follow_leader =
    The car ahead pulls out to pass a tractor. May you simply follow it?
    + No, you need your own clear view and room to return
    - Yes, since its driver can see that the road is clear
    - Yes, if you stay close behind it
    = A gap that is long enough for one car may be too short for two, and the first car hides what is coming.
question-us-ca-pass_left_turner =
    The car ahead is waiting to turn left. Your side of the street is wide, paved and clear, with no bike lane. What may you do?
    + Pass it on the right
    - Pass it on the left, after a tap on the horn
    - Nothing but wait behind it
    = You may pass a left-turning vehicle on the right, as long as it is safe and you stay on the roadway.
question-us-ca-pass_oncoming_judge =
    You want to pass. A distant oncoming car seems to be coming closer. What does that tell you?
    + It is probably too close for you to pass
    - It is going slowly, and you have time
    - Its driver will make room for you
    = A car that is really far away seems to stand still. At highway speeds the two of you close at over 150 feet a second.
question-us-ca-shoulder_check =
    How do you check your blind spot before moving to the next lane?
    + Turn only your head, for a quick glance
    - Turn your upper body and take a long look
    - Check the side mirror slowly and carefully
    = Turning your shoulders pulls the wheel with them, and a long look leaves the road ahead unwatched.
question-us-ca-lane_change_speed =
    The next lane is moving at your speed and has a safe gap. What do you do with your speed as you move over?
    + Hold it steady
    - Slow down first, to be safe
    - Brake lightly as you cross the line
    = Slowing makes the car behind the gap close in on you, and surprises the driver behind you too.
question-us-ca-same_gap =
    You are moving from the right lane into the middle one of three. Besides that lane, where do you look?
    + At the left lane, for someone heading for the same gap
    - At the right shoulder, for an escape route
    - Across the median, for oncoming traffic
    = Two drivers can each see an empty space and enter it from opposite sides.
question-us-ca-backing_look =
    Your car has a backup camera. Where do you look while backing in a straight line?
    + Mainly out the rear window, with glances around
    - At the screen, from start to finish
    - At the two side mirrors in turn
    = Cameras and mirrors help, but they miss people and cars coming from the side.
question-us-ca-backing_steer =
    You are backing up and want the rear of the car to go to the right. Which way do you turn the wheel?
    + To the right
    - To the left
    - First left, then right
    = The rear goes the way that you steer. The front swings out the opposite way, so check that side too.
question-us-ca-leave_curb =
    You are parked at the curb and want to drive off. Who has the right-of-way?
    + Traffic in the lane, including bicycles
    - You, once you have signaled for five seconds
    - You, once your hood is out
    = A signal only asks. Look over your shoulder and go when no one has to brake or swerve for you.
question-us-ca-missed_turn =
    Halfway across an intersection, you realize that you should have turned here. What do you do?
    + Go on, and turn where it is legal
    - Stop, signal and make the turn from there
    - Check your mirror and back up
    = Everyone around you has already acted on where you seemed to be going.
question-us-ca-roundabout_lane =
    You will take the third exit, to the left, at a two-lane roundabout. Which lane do you normally enter in?
    + The left one
    - The right one
    - Either, as you can change inside
    = Pick your lane before you enter, as at any intersection. The outer lane often has to exit earlier.
question-us-ca-roundabout_missed =
    You have just gone past your exit in a roundabout. What do you do?
    + Go around once more
    - Stop, and back up when it is clear
    - Wait on the paved apron
    = Another lap takes seconds and disturbs no one.
question-us-ca-three_point =
    A quiet dead-end street is too narrow for a U-turn. How do you begin a three-point turn?
    + From the right edge, after signaling left and looking
    - From the middle of the street, with flashers on
    - From the left edge, facing traffic
    = Starting at the right gives you the whole width. Check both ways again before each move.
question-us-ca-hand_position =
    Where should your hands be on the wheel of a car with an air bag?
    + At 9 and 3 o'clock
    - At 11 and 1 o'clock
    - At 7 and 5 o'clock
    = At the sides you have the most control, and an inflating air bag will not throw your arms into your face.
question-us-ca-mountain_horn =
    On a narrow mountain road you cannot see 200 feet ahead around a cliff. What should you do?
    + Keep right and sound your horn
    - Move to the middle, away from the edge
    - Stop, and turn on your emergency flashers
    = The horn warns oncoming drivers whom you cannot yet see.
question-us-ca-mirror_before_slowing =
    You plan to slow down for a driveway on a fast road. What do you do before you brake?
    + Check your mirror, then signal
    - Turn on your emergency flashers
    - Swing left, to widen the turn
    = Drivers behind do not expect anyone to slow down between intersections. Know how close they are and warn them early.
question-us-ca-cross_full_block =
    From a stop sign you want to drive straight across a wide street with four lanes. When do you start?
    + When you can clear all the lanes without stopping
    - When the lanes nearest you are clear
    - When the nearest driver has room to brake
    = From a standstill you need several seconds to get across. Stopping partway leaves your side exposed.
question-us-ca-unmarked_crosswalk =
    Someone is crossing at a corner where no crosswalk is painted. What do you do?
    + Let them cross
    - Go on, since there is no crosswalk
    - Slow down so they can step back
    = There is a crosswalk at almost every intersection, whether or not it is marked.
question-us-ca-school_bus =
    A school bus has stopped on a two-lane street with its red lights flashing. You are coming the other way. What do you do?
    + Stop until the lights stop flashing
    - Pass at a walking pace
    - Stop once, then pass with care
    = Children may cross the street in either direction, so traffic stops both ways.
question-us-ca-three_feet =
    A bicyclist is ahead in your lane, and a second lane in your direction is free. How must you pass?
    + By changing lanes
    - In your lane, with 3 feet to spare
    - In your lane, slowly, after a tap on the horn
    = Use another lane if one is available, and otherwise leave at least 3 feet. Where even that is impossible, slow down and pass only if it does not endanger the rider.
question-us-ca-white_cane =
    Someone with a white cane is about to cross in front of you. What do you do?
    + Stop just short of the crosswalk and wait
    - Stop and honk to say that it is safe
    - Stop and call out when to go
    = Blind pedestrians always have the right-of-way and judge traffic by ear. A horn or a shout only confuses that.
question-us-ca-lane_splitting =
    In slow freeway traffic a motorcycle comes up between the lanes. What applies?
    + It is legal, so leave it room
    - It is illegal, so you need not make room
    - It is legal only for the police
    = California allows lane splitting. Check your mirrors and blind spots before every lane change, even in a jam.
question-us-ca-school_bus_yellow =
    The school bus ahead starts flashing yellow lights. What does that mean?
    + It is getting ready to stop
    - It is pulling over to let you by
    - The children are all aboard, and it is leaving
    = Yellow comes before red. Children may already be hurrying toward the stop.
question-us-ca-school_bus_divided =
    A school bus with flashing red lights has stopped on the far side of a highway divided by a median. What must you do?
    + You may drive on with care
    - Stop until the lights go off
    - Stop once, then go on
    = You need not stop for a bus on the other side of a divided highway, or of one with two or more lanes each way.
question-us-ca-crossing_guard =
    The last child has reached the curb, but the crossing guard is still in the street, holding up a STOP sign. When do you go?
    + When the guard has safely left the street
    - Now, steering around the guard
    - As soon as the guard is out of your lane
    = The guard's signal is binding, and another child may still come running.
question-us-ca-jaywalker =
    A man is crossing in the middle of the block, outside any crosswalk. What is your duty?
    + To slow down or stop as needed to keep him safe
    - To warn him, but not to slow down
    - None, since he must yield to you
    = Even when a pedestrian should have waited, a driver must use all due care to avoid hurting them.
question-us-ca-countdown =
    You are turning on green. A woman is in the crosswalk, and her signal is flashing a raised hand with a countdown. Who yields?
    + You do, while she finishes crossing
    - She does, as her WALK signal has ended
    - She does, if she is not yet halfway
    = The countdown is the time that she has to finish. Turning drivers must let her.
question-us-ca-cane_pulled_in =
    You have stopped for a blind man at the curb. He pulls in his cane and steps back. What does that usually mean?
    + You may go
    - He is about to cross
    - He wants you to guide him
    = He has decided not to cross yet. Move off slowly and keep an eye on him.
question-us-ca-quiet_car =
    You drive an electric car and are turning past a woman with a guide dog. What should you bear in mind?
    + She may not be able to hear your car
    - The dog will read the signal and hold her back
    - She must wait for turning cars
    = Blind people locate traffic by sound, and guide dogs do not read signals. Let her go first.
question-us-ca-blocked_crosswalk =
    You wait at a red light with your hood across the crosswalk. Whom does that endanger?
    + Pedestrians, who must step out into traffic
    - The driver behind, who cannot see the line
    - No one, if people can walk around you
    = The detour is especially dangerous for someone who is blind or uses a wheelchair.
question-us-ca-skateboard =
    A teenager on a skateboard and a man in a power wheelchair enter a crosswalk. To whom must you yield?
    + Both, as they count as pedestrians
    - Only the man, as skateboards are vehicles
    - Only the teenager, as the chair has a motor
    = People on skates, skateboards and in wheelchairs have a pedestrian's rights, and may arrive faster than a walker.
question-us-ca-crosswalk_lights_off =
    A crosswalk has push-button warning lights, and they are not flashing. Someone steps into it. What do you do?
    + Yield, just as if they were flashing
    - Go on, since the button was not pressed
    - Slow down, but pass in front of them
    = The lights only draw attention. It is the crosswalk that gives the right-of-way.
question-us-ca-no_sidewalk =
    Your car has broken down, and you must walk along a road without sidewalks. Where do you walk?
    + At the left edge, facing traffic
    - At the right edge, with traffic
    - On the side where your car is
    = Facing traffic, you see cars coming and can step aside. At night, carry a light.
question-us-ca-bike_takes_lane =
    A bicyclist rides in the middle of a lane that is too narrow to share side by side. Is that allowed?
    + Yes, so follow until you can pass safely
    - No, he must always hug the curb
    - Only if he can keep up with the speed limit
    = Riders may take the lane when it is narrow, to avoid hazards or car doors, and to prepare for a left turn.
question-us-ca-bike_left_lane =
    A bicyclist ahead of you holds out her left arm and moves toward the left-turn lane. What do you do?
    + Let her move across
    - Pass on her left before she gets there
    - Honk, as that lane is for cars
    = Bicyclists may turn left from the same lanes as drivers do.
question-us-ca-bike_and_oncoming =
    On a narrow road you will reach a bicyclist just as an oncoming truck does. What do you do?
    + Let the truck go by, then pass the bicyclist
    - Steer slowly midway between the two
    - Speed up to pass the bicyclist first
    = Changing your speed splits two hazards into one at a time, so that each gets enough room.
question-us-ca-ebike =
    You are about to turn left. An oncoming bicyclist, barely pedaling, is half a block away. What must you allow for?
    + It may be an e-bike, and much faster than it looks
    - He has to yield to a turning car
    - He is slowing down to let you turn first
    = Some electric bicycles reach 28 mph. Yield as you would to an oncoming car.
question-us-ca-bike_tracks =
    A bicyclist ahead is nearing tracks that cross the road at a slant. What might he do?
    + Swing out to cross them squarely
    - Stop, as the law requires of bicycles
    - Hold a straight line at the curb
    = A narrow tire can catch in the groove. Do not pass until he is across.
question-us-ca-protected_bikeway =
    You are turning right across a bikeway that runs behind a row of parked cars. What is the special risk?
    + The parked cars hide riders until the last moment
    - You must merge into it very early
    - There is none, as riders must yield to turning cars
    = You cannot merge into a separated bikeway. Turn slowly, look back along it, and yield.
question-us-ca-bike_lane_jam =
    Traffic is stopped, and your right turn is two blocks away. The bike lane is empty. May you use it?
    + No, not until just before the turn
    - Yes, if you signal all the way
    - Yes, at a bicycle's speed
    = Cars may enter a bike lane only to park, to enter or leave the road, or in the last 200 feet before a turn.
question-us-ca-motorcycle_lane =
    A motorcyclist is riding at the left side of your lane. May you move up beside him in the same lane?
    + No, give him the whole width of the lane
    - Yes, he is inviting you to pass
    - Yes, if you leave 3 feet
    = Riders shift within the lane to be seen and to dodge oil and potholes, often without warning.
question-us-ca-motorcycle_grating =
    You are following a motorcycle onto a wet metal bridge deck. What do you do?
    + Drop farther back
    - Pass it before it slows down
    - Move closer, to shield it from traffic
    = Two wheels slip easily on metal and gravel. You need room to stop if the rider falls.
question-us-ca-motorcycle_no_brake_light =
    Why can the motorcycle ahead get closer without any brake light showing?
    + Riders often slow by downshifting
    - Motorcycles need not have a brake light
    - Its brake light works only at night
    = Engine braking slows a light machine sharply. Watch the gap, not just the lamp.
question-us-ca-truck_blind_side =
    On which side of a big rig is the blind spot largest?
    + On its right side
    - On the driver's side
    - Neither, thanks to its large mirrors
    = It can stretch over two lanes. If you cannot see the driver in the truck's mirror, the driver cannot see you.
question-us-ca-truck_cut_in =
    Traffic is slowing, and there is an inviting space just in front of a loaded truck. Why should you leave it alone?
    + The truck needs that space in order to stop
    - Trucks stop faster than cars do
    - Cars may not drive directly ahead of trucks
    = A heavy truck takes much longer to stop than you do. Its driver left that gap on purpose.
question-us-ca-truck_linger =
    How should you pass a big rig on the freeway?
    + Steadily on the left, without lingering
    - On the left, creeping by as slowly as you can
    - On the right, nearer the shoulder
    = Beside the trailer you are hard to see and have no way out.
question-us-ca-truck_backing =
    A truck is backing across the street into a loading dock. There is a car-sized gap behind it. What do you do?
    + Stay well back until it has finished
    - Honk, and drive through the gap
    - Pull up close, so that the driver sees you
    = The driver cannot see directly behind the trailer, and the gap is closing.
question-us-ca-truck_roundabout =
    A semitrailer is entering a two-lane roundabout just ahead of you, in the next lane. What do you do?
    + Hang back, as it may need both lanes
    - Drive beside it, keeping carefully to your lane
    - Pass it inside the circle
    = The trailer's rear wheels take a tighter path than the cab and sweep across the next lane.
question-us-ca-streetcar_no_zone =
    A streetcar ahead stops mid-block to let riders off into the street. There is no safety zone. What must you do?
    + Stop behind its nearest door until they are safe
    - Pass it on the right at a walking pace
    - Pass it on the left when that is clear
    = The riders have to cross your lane to reach the sidewalk.
question-us-ca-light_rail_turn =
    You want to turn left across light rail tracks in the middle of the street. Which trains must you look for?
    + Those from ahead and from behind
    - Only those that are coming toward you
    - None, as trains must yield to turning cars
    = Trains are quiet, cannot swerve and take long to stop. Look over your shoulder and obey the turn signal.
question-us-ca-safety_zone =
    Raised buttons mark off a safety zone where people wait for the trolley. It is empty now. May you drive through it?
    + No, not at any time
    - Yes, if you go slowly
    - Yes, to pass a stopped car
    = The zone is set aside for pedestrians, who step into it without looking for cars.
question-us-ca-garbage_truck =
    A garbage truck with flashing amber lights has stopped in the right lane of two. What must you do?
    + Change lanes if you can, and pass at a safe distance
    - Stop behind it until the lights go off
    - Honk, and ease by within your lane
    = Workers step out from behind these trucks. If you cannot move over, slow to a safe speed.
question-us-ca-ice_cream =
    An ice cream truck is parked on your side of a residential street. What should you expect?
    + Children running across from either side
    - Children only on the sidewalk beside it
    - A stop arm if anyone is about to cross
    = Children see only the truck, and it hides them from you. Pass it at a crawl.
question-us-ca-child_judgment =
    A seven-year-old at the curb looks straight at your car. What can you conclude?
    + The child may still run out
    - The child has seen you and will wait
    - The child can tell how fast you are going
    = Young children cannot judge speed or distance, and often think that a car can stop instantly.
question-us-ca-nev =
    On a 35 mph street you come up behind a small neighborhood electric vehicle. What should you expect?
    + It can go no faster than 25 mph
    - It must move into the bike lane for you
    - It will speed up to the limit
    = These low-speed vehicles may use streets with limits up to 35 mph. Be patient and pass as you would a car.
question-us-ca-livestock =
    A rancher moving cattle across a country road signals you to stop. What applies?
    + You must stop as he asks
    - Only an officer can make you stop
    - You may nudge through slowly, using the horn
    = The law requires you to follow the signals of a person in charge of animals, so as not to frighten them.
question-us-ca-child_behind_car =
    Children are playing in your front yard, and you need to back out of the driveway. What do you do first?
    + Walk around the car, and see where each child is
    - Check all three mirrors carefully
    - Honk, and wait a few seconds
    = A small child close behind the car shows in no mirror and may not react to a horn.
question-us-ca-scooter =
    You are about to pass someone on an electric scooter, on a street full of potholes. What do you allow for?
    + A sudden swerve or fall
    - A hand signal before every move
    - A move onto the sidewalk, where scooters belong
    = Small wheels are upset by small holes, and riders need both hands. Scooters belong in the street or bike lane, so pass wide.
question-us-ca-merge =
    At what speed should you enter a freeway?
    + At or near the speed of its traffic
    - Well below the speed of its traffic
    - At the posted limit, whatever the traffic
    = At the same speed you need only a small gap, and no one has to brake for you.
question-us-ca-carpool =
    What does a white diamond painted in a freeway lane mean?
    + The lane is for carpools and other permitted vehicles
    - The lane is only for passing
    - The lane ends ahead, and you must merge
    = Signs give the hours and how many people must be aboard.
question-us-ca-move_over =
    A tow truck with flashing amber lights has stopped on the shoulder next to your lane. What must you do?
    + Move over a lane if it is safe, or else slow down
    - Keep your lane and speed, so as not to surprise anyone
    - Stop until you are waved past
    = People work inches from traffic there. The same goes for emergency and maintenance vehicles, and any vehicle stopped with its flashers on.
question-us-ca-wrong_way =
    At night the reflectors on the road shine red at you. What does that mean?
    + You are going the wrong way
    - You are coming to a stop sign
    - You are entering a carpool lane
    = The markers show red only from behind. Pull to the side and stop, then turn around or back out when it is safe.
question-us-ca-merge_priority =
    You are on the on-ramp, level with a car in the right lane of the freeway. Who must adjust?
    + You, by speeding up or easing off
    - The other driver, by changing lanes
    - The other driver, since your lane is ending
    = Freeway traffic has the right-of-way. Pick a gap early and time your arrival for it.
question-us-ca-ramp_car_ahead =
    On an on-ramp you are looking over your shoulder for a gap. What must you keep checking as well?
    + The car ahead, which may brake
    - The car behind, which has the right-of-way
    - The far left lane
    = A hesitant driver ahead may slow or stop while you look back. Keep your glances short and leave room.
question-us-ca-ramp_meter =
    An on-ramp has a signal showing this light, and a sign saying ONE CAR PER GREEN. The car ahead goes on the next green. What do you do?
    + Pull up to the line and wait for your own green
    - Follow it closely before the light changes
    - Stop at the line, then go if it is clear
    = Ramp meters space cars out so that merging is smoother. Their red is as binding as any other.
question-us-ca-make_room =
    You are in the right lane, and a line of cars is coming down an on-ramp. The lane to your left is free. What is best?
    + Move over a lane to make room
    - Brake hard and let them all in
    - Close up to the car ahead
    = You have the right-of-way, but making room keeps everyone moving and takes you away from the conflict.
question-us-ca-gore =
    The on-ramp is slow. May you cut across the striped wedge between it and the freeway to merge sooner?
    + No, wait for the solid lines to end
    - Yes, if you signal and there is a gap
    - Yes, if the ramp has stopped
    = The wedge is not a lane, and freeway drivers expect no one to come from it.
question-us-ca-signal_five =
    How long should you signal before you change lanes on a freeway?
    + At least 5 seconds
    - At least 1 second
    - At least 2 seconds
    = At freeway speed, 100 feet go by in about a second, which is too short for anyone to react.
question-us-ca-several_lanes =
    You need to cross three lanes to reach your exit. How do you do it?
    + One lane at a time, checking before each
    - In one smooth move, with your signal on
    - By slowing down until all three are clear
    = From one lane you cannot see what is hidden two lanes over.
question-us-ca-exit_slow =
    You are leaving the freeway by an exit with a long lane of its own. Where do you slow down?
    + In the exit lane, after you have moved over
    - In the right lane, before you signal
    - In the curve of the ramp
    = Braking on the freeway slows everyone behind you, and braking in the curve is too late.
question-us-ca-missed_exit =
    You have just missed your exit, and the freeway is nearly empty. What do you do?
    + Drive on to the next exit
    - Back up slowly on the shoulder
    - Turn around at a gap in the median
    = Traffic closes in far faster than it seems to. Gaps in the median are for emergency vehicles.
question-us-ca-velocitized =
    After two hours on the freeway you exit onto city streets. What should you watch?
    + Your speedometer, as you are faster than you feel
    - Your mirror, as you will tend to crawl
    - Your brakes, as they will have overheated
    = You get used to high speed, and 45 mph then feels like 25.
question-us-ca-left_lane_slow =
    You are in the far left lane, going more slowly than the traffic around you. What should you do?
    + Move right when it is safe
    - Stay, if you are at the speed limit
    - Stay, and tap your brakes at tailgaters
    = Slower traffic must keep right, whatever the limit. Enforcing speed is the job of the police.
question-us-ca-lane_number =
    A traffic report says that a crash is blocking the Number 1 lane. Which lane is that?
    + The one at the far left
    - The one at the far right
    - The one that leads to the exit
    = Lanes are counted from the center divider outward.
question-us-ca-carpool_child =
    A carpool lane needs two or more people. Your only passenger is your baby. May you use it?
    + Yes, a child of any age counts as a person
    - No, both must be old enough to drive
    - Only if the baby rides in front
    = The rule counts people, not licenses. Pets do not count.
question-us-ca-carpool_exit =
    You are in a carpool lane behind double solid lines, and your exit is coming up. When do you leave the lane?
    + At a marked opening, even if you miss the exit
    - Anywhere within a mile of your exit
    - As soon as the next lane has a safe gap
    = Speeds differ greatly on the two sides of the lines, and no one expects you to cross. Plan to leave early.
question-us-ca-carpool_hours =
    A carpool lane is posted for weekdays, 5 to 9 a.m. and 3 to 7 p.m. May you use it alone at noon?
    + Yes, it is then an ordinary lane
    - No, the diamond applies all day
    - Only to pass, and then you must leave it
    = The rule applies during the posted hours. Where no hours are posted, it applies at all times.
question-us-ca-carpool_motorcycle =
    Who may normally use a carpool lane without a passenger?
    + A motorcyclist
    - A driver on the way to pick someone up
    - A driver with a disabled placard
    = Motorcycles are allowed unless a sign says otherwise, so look for them before you enter the lane.
question-us-ca-trailer_lanes =
    You are towing a trailer on a freeway with four lanes in your direction. Which may you use?
    + Only the two on the right
    - Any except the one at the far left
    - Any, if you keep up with traffic
    = Vehicles that are towing are held to a lower speed, so they must keep to the right.
question-us-ca-shoulder_call =
    Which is a legal reason to stop on a freeway shoulder?
    + Your engine is overheating
    - You need to enter an address in your phone
    - You want to change drivers
    = The shoulder is a dangerous place, reserved for emergencies. For anything else, take an exit.
question-us-ca-shoulder_jam =
    The freeway is jammed, and your exit is a quarter mile ahead. May you take the shoulder to it?
    + No, it must stay free for emergencies
    - Yes, slowly and with your signal on
    - Yes, if the exit is in sight
    = Ambulances and tow trucks may need it, and a stalled car or its driver may be standing there.
question-us-ca-rejoin =
    You have fixed a problem on the freeway shoulder, which is clear ahead. How do you get back into traffic?
    + Gain speed on the shoulder, then signal and merge
    - Pull into the lane, then speed up
    - Edge out slowly with your flashers on
    = From a standstill you would need a huge gap. Use the shoulder as you would an on-ramp.
question-us-ca-traffic_break =
    A patrol car with its lights on is weaving across all the lanes ahead of you. What do you do?
    + Slow down gradually, and stay behind it
    - Pass when it swings to the other side
    - Pull onto the shoulder and stop
    = This is a traffic break, which slows everyone before a hazard. Your flashers will warn those behind.
question-us-ca-jam_ahead =
    Over a rise you see that all lanes have stopped some way ahead. How do you protect yourself from behind?
    + Brake early, and turn on your flashers
    - Brake late, to keep your distance from followers
    - Steer onto the shoulder and wait
    = Early warning gives those behind time to react. Leave room ahead in case one of them does not.
question-us-ca-weave_lane =
    At a cloverleaf, one short lane serves both entering and exiting cars. You are exiting. What should you expect?
    + Entering cars crossing your path as they speed up
    - Entering cars stopping until you are by
    - Room to keep freeway speed in the loop
    = The two streams must swap lanes in a few seconds. Signal early and adjust your speed to fit a gap.
question-us-ca-lane_hopping =
    In heavy traffic the next lane keeps seeming a little faster. What does frequent lane changing do?
    + It adds risk, and slows the traffic as a whole
    - It evens out the lanes and helps the flow
    - It saves a good deal of time
    = Each change makes someone brake, and the braking travels back as a wave. You gain next to nothing.
question-us-ca-hypnosis =
    On a long, straight freeway you realize that you cannot recall the last few miles. What does that call for?
    + A break at the next exit or rest area
    - Cruise control, to lighten the work
    - A steady gaze at the car ahead
    = Monotony has dulled your attention, and dozing off comes next. Regular stops and moving eyes prevent it.
question-us-ca-express_lane =
    An express lane is signed FASTRAK ONLY. You are alone and have no toll tag or account. What do you do?
    + Stay in the regular lanes
    - Use it, and pay cash at the end
    - Use it, but only to pass slow traffic
    = The toll is collected electronically, with no booths. Using the lane without the means to pay is a violation.
question-us-ca-exit_only =
    A yellow panel on the sign above your lane says EXIT ONLY. You want to stay on the freeway. What do you do?
    + Change lanes soon, while the line is still broken
    - Stay, as the lane splits and also goes on
    - Wait until the ramp, then move left
    = The whole lane leaves the freeway. If you run out of room, take the exit and get back on.
question-us-ca-wrong_way_driver =
    At night on the freeway you see headlights far ahead, coming toward you on your side. What do you do?
    + Slow down and move far to the right
    - Slow down and move to the far left lane
    - Hold your lane and keep your high beams on
    = Wrong-way drivers tend to keep to their own right, which is your fast lane. Call 911 once you are safe.
question-us-ca-siren_carpool =
    You are in the carpool lane when a patrol car comes up behind with red light and siren, trying to get by. What must you do?
    + Leave the lane as soon as you safely can
    - Stop in the lane and wait
    - Speed up until the next marked opening
    = Yielding to an emergency vehicle comes before the usual ban on crossing the lines.
question-us-ca-runaway_ramp =
    On a long downgrade you pass a gravel lane signed RUNAWAY TRUCK RAMP. What is it for?
    + Stopping vehicles whose brakes have failed
    - Parking to let hot brakes cool
    - Letting slow trucks pull aside
    = Deep gravel drags a vehicle to a halt. Never stop in or in front of it, as a truck may need it at any moment.
question-us-ca-wipers =
    Rain makes you run your wipers continuously in the daytime. What else must be on?
    + Your low-beam headlights
    - Your daytime running lights
    - Your flashers
    = If the weather needs wipers, the law needs headlights. Daytime running lights often leave the rear dark.
question-us-ca-dim_oncoming =
    A car is coming toward you at night. At what distance does the law begin to require low beams?
    + 500 feet
    - 300 feet
    - 200 feet
    = Any closer, and your lights leave the other driver blind for several seconds.
question-us-ca-first_rain =
    When is a wet road most slippery?
    + In the first rain after a dry spell
    - After several hours of steady rain
    - Just as it begins to dry
    = The first rain lifts oil and dust, and has not yet washed them away.
question-us-ca-dim_following =
    You are catching up with a car at night. At what distance behind it does the law begin to require low beams?
    + 300 feet
    - 100 feet
    - 500 feet
    = High beams blind the driver ahead through the mirrors.
question-us-ca-lights_time =
    On a clear evening, from when does the law require your headlights?
    + 30 minutes after sunset
    - 60 minutes after sunset
    - 90 minutes after sunset
    = They stay on until 30 minutes before sunrise. Switching on earlier helps others to see you.
question-us-ca-lights_visibility =
    Wildfire smoke darkens the afternoon. Below what visibility does the law begin to require headlights?
    + 1,000 feet
    - 250 feet
    - 500 feet
    = The law treats such poor visibility as darkness, whatever the hour. Use low beams.
question-us-ca-parking_lights =
    It is dark, but the street is brightly lit. May you drive with just your parking lights?
    + No, never
    - Yes, in a business district
    - Yes, if you drive slowly
    = Parking lights make a moving car look parked or far away, and show you nothing.
question-us-ca-high_beams_use =
    You are alone on a dark country road on a clear night. Which lights should you use?
    + High beams, until another vehicle is near
    - Low beams, to be on the safe side
    - Low beams together with fog lights
    = High beams show people, animals and curves about twice as far ahead.
question-us-ca-one_headlight =
    At night a single light is coming toward you on a narrow road. What do you do?
    + Keep far to the right, as it may be a car
    - Hold your line, as a motorcycle needs little room
    - Use high beams to see what it is
    = It could be a car with one headlight out, and the dark side may be the one nearest you.
question-us-ca-eyes_adjust =
    You pull out of a brightly lit gas station onto a dark road. What should you do?
    + Go slowly until your eyes have adjusted
    - Leave the dome light on for a while
    - Turn the dashboard lights up
    = Night vision takes time to return, and any light inside the car delays it.
question-us-ca-mirror_glare =
    The headlights of the pickup behind you are glaring in your inside mirror. What helps?
    + Flipping the mirror to its night setting
    - Tapping the brakes as a hint
    - Putting on sunglasses
    = The night setting dims the reflection but still shows what is behind you.
question-us-ca-sun_behind =
    The setting sun is directly behind you, and you can see perfectly. What should you bear in mind?
    + Oncoming drivers can hardly see you
    - Your car is lit up and easy to spot
    - Headlights would only add to the glare
    = If your shadow points at someone, they are looking into the sun. Turn on your headlights.
question-us-ca-sun_glare =
    You drive east into the sunrise every morning. What reduces the glare?
    + A windshield that is clean, inside and out
    - Staying close behind a tall truck
    - Driving with high beams on
    = Dust and film scatter low sunlight into a white sheet. Use the visor and leave a longer gap too.
question-us-ca-visibility_100 =
    In a downpour you can see only about 100 feet. What is the fastest that you should go?
    + 30 mph
    - 40 mph
    - 50 mph
    = Any faster, and you could not stop within the distance that you can see.
question-us-ca-snow_speed =
    You would drive a road at 50 mph when it is dry. Today it is covered in packed snow. What speed is advised?
    + About 25 mph
    - About 35 mph
    - About 45 mph
    = Halve your speed on packed snow. On a wet road take off 5 to 10 mph, and on ice slow to a crawl.
question-us-ca-hydroplane_risk =
    Which makes hydroplaning most likely?
    + Worn tires and high speed
    - New tires and a heavy load
    - Low speed and light braking
    = Tread needs depth and time to push water aside. Without them the tire rides up on it.
question-us-ca-cruise_rain =
    It begins to rain hard while your cruise control is set. What do you do?
    + Turn it off
    - Leave it on, since a steady speed is safest
    - Set it a little lower
    = It can keep applying power when the tires lose grip. With your foot on the pedal you can ease off at once.
question-us-ca-flooded_road =
    After a storm, muddy water is flowing across a dip in the road. What is best?
    + Turn back and find another route
    - Cross slowly in low gear
    - Wait for a truck, and follow in its wake
    = You cannot see the depth or whether the road is still there. A foot of moving water can carry a car away.
question-us-ca-tule_fog =
    Valley fog gets so thick that you can barely see past your hood. What do you do?
    + Get well off the road and wait for it to lift
    - Stop in your lane and turn on your emergency flashers
    - Stay close to the taillights ahead
    = No speed is safe when you cannot see. Stopping in a lane or bunching up is how pileups begin.
question-us-ca-fog_listen =
    In fog you are waiting to cross a highway and can see very little. What gives you extra warning?
    + Rolling down a window and listening for traffic
    - Switching to high beams
    - Edging into the first lane to look
    = You can often hear traffic before you see it.
question-us-ca-crosswind =
    On a windy day you are about to come out from beside a big rig that has been sheltering you. What do you prepare for?
    + A sudden push from the side
    - A brief loss of engine power
    - Calmer air, and lighter steering
    = The wind returns all at once, as it does on bridges and at the end of a cut. Hold the wheel firmly with both hands.
question-us-ca-wind_vehicles =
    A high wind warning is posted for a pass. Which vehicle is most at risk?
    + A pickup towing an empty box trailer
    - A low, light sports car
    - A fully loaded sedan
    = Tall, light vehicles act like sails and can be blown over. Give them room, and wait out the storm if you drive one.
question-us-ca-stuck_snow =
    Your car is stuck in snow. How do you try to free it?
    + Rock it gently, with the wheels straight
    - Spin the wheels until they grip
    - Turn the wheels fully, and give it plenty of gas
    = Spinning tires dig in and polish the snow to ice.
question-us-ca-chains =
    Your car has front-wheel drive, and signs require chains. On which wheels do they go?
    + Both front wheels
    - Both rear wheels
    - One front and one rear wheel
    = Chains go on the drive wheels. Carry a set that fits whenever you head into the mountains in winter.
question-us-ca-awd_ice =
    Your SUV has all-wheel drive. What does that do for you on an icy road?
    + It helps you get moving, but not stop
    - It shortens your stopping distance
    - It lets you take curves at normal speed
    = Every car brakes with four wheels. Easy starts can hide how slippery the road is.
question-us-ca-black_ice =
    On a freezing morning the road looks wet, but the car ahead throws up no spray. What should you suspect?
    + A thin layer of ice
    - Fresh pavement that drains well
    - Salt that has dried the surface
    = Clear ice looks like water. Ease off the gas and avoid any sharp steering or braking.
question-us-ca-locked_wheels =
    In a car without antilock brakes, you brake so hard that the wheels lock and the steering does nothing. What do you do?
    + Let up until they roll again
    - Press harder, and turn the wheel farther
    - Add the parking brake
    = A sliding tire cannot steer. It regains its grip only when it turns.
question-us-ca-fogged_glass =
    On a cold, rainy day the inside of your windshield fogs up. What clears it fastest?
    + The defroster, with the air conditioning on
    - The heater, set to recirculate
    - The wipers, on their fastest setting
    = Air conditioning dries the air. Recirculating keeps the moisture in the car.
question-us-ca-frost_clear =
    Frost covers all your windows, and you are late. How much must you clear?
    + Enough for a full view, all around
    - A patch in front of you, as the rest will melt
    - The windshield, but not the side windows
    = Pedestrians and cross traffic come from the sides. Clear the lights and mirrors too.
question-us-ca-snowplow =
    You catch up with a snowplow at work on a mountain highway. What is safest?
    + Following it at a good distance
    - Passing slowly on the right
    - Staying close behind it
    = The road behind it is the best there is. Its blade sticks out to the side and throws up blinding snow.
question-us-ca-wet_leaves =
    In the fall, a shady curve is covered in wet leaves. How do you treat it?
    + As nearly as slippery as ice
    - As no worse than wet pavement
    - As a risk only to two-wheelers
    = Leaves slide over each other and keep the tread from touching the road. Slow down before you reach them.
question-us-ca-truck_spray =
    In heavy rain, a truck's spray is about to cover your windshield. What do you do beforehand?
    + Turn the wipers up, and note where the lane goes
    - Switch to high beams
    - Brake hard, so as to stop before it hits
    = You may be blind for a second or two. Hold your course and ease off the gas.
question-us-ca-desert_heat =
    Climbing a long desert grade in summer, you see the temperature gauge creep upward. What helps?
    + Turning off the air conditioning
    - Speeding up, for more airflow
    - Turning the air conditioning up
    = Air conditioning and high speed both load the engine. If the gauge reaches red, pull over.
question-us-ca-rockfall =
    You are driving through a canyon on the morning after heavy rain. What should you expect around each curve?
    + Rocks or mud lying on the road
    - Better grip, now that the oil is washed off
    - Barriers, if there is any danger
    = Rain loosens slopes, above all where there has been a fire, and you may be the first to come along.
question-us-ca-red_curb =
    You want to let a friend out at a red curb. It will take five seconds. May you?
    + No, you may not even stop there
    - Yes, if you stay at the wheel
    - Yes, if your flashers are on
    = Red means no stopping, standing or parking. Only buses may stop, at a red zone marked for them.
question-us-ca-white_curb =
    What may you do at a white curb?
    + Stop briefly to pick up or drop off passengers
    - Park for as long as you like
    - Stop for as long as it takes to unload freight
    = White zones keep space free at places such as schools and hotels, so you must move on right away.
question-us-ca-blue_curb =
    Who may park at a blue curb?
    + A disabled person with a placard or plates
    - Anyone, as long as the driver stays in the car
    - Police and other official vehicles
    = These spaces are reserved at all hours, and the placard or plates must be on display.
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
    How far from a fire hydrant must you park, at the least?
    + 15 feet
    - 25 feet
    - 10 feet
    = Firefighters need the room for their hoses. The same distance applies to a fire station's driveway.
question-us-ca-curb_gap =
    How far from the curb may your wheels be, at most, when you have parallel parked?
    + 18 inches
    - 12 inches
    - 24 inches
    = Any farther out, and the car narrows the traffic lane.
question-us-ca-green_curb =
    You need ten minutes in a store. Which curb color lets you leave the car for a short, posted time?
    + Green
    - White
    - Yellow
    = Green is for time-limited parking. The limit is painted on the curb or shown on a sign.
question-us-ca-yellow_curb =
    What is a yellow curb for?
    + Loading freight or passengers, for the posted time
    - Parking for customers of nearby stores
    - School buses and taxis only
    = It is a loading zone. In a private car you are usually required to stay with the vehicle.
question-us-ca-uphill_no_curb =
    You park facing uphill on the right side of a road with no curb. Which way do you turn the wheels?
    + To the right
    - To the left
    - Neither way
    = With no curb to catch it, the car should roll backward off the road, not into it.
question-us-ca-secure_hill =
    You have parked an automatic on a steep street and turned the wheels. What else does it need?
    + The parking brake, and the lever in Park
    - Park alone, which locks all four wheels
    - The parking brake, and the lever in Neutral
    = Park relies on one small pin in the transmission. Use both, so that each backs up the other.
question-us-ca-daylighting =
    No curb is painted, and the curb does not bulge out. How far before a crosswalk must you park, on the side where traffic approaches it?
    + 20 feet
    - 5 feet
    - 10 feet
    = A car any closer hides people who are about to cross. The rule covers unmarked crosswalks too.
question-us-ca-crosshatch =
    Who may park on the crosshatched area next to a disabled parking space?
    + No one
    - Anyone with a disabled placard
    - Motorcycles, if they leave room
    = The area is where a wheelchair ramp unfolds. Blocking it can shut someone out of their own vehicle.
question-us-ca-placard_borrow =
    You are running an errand for your disabled grandmother, who is at home. May you use her placard?
    + No, only when you are actually transporting her
    - Yes, since the errand is for her
    - Yes, if you are driving her car
    = The placard belongs to the person, not to the car or the errand. Misuse can get it canceled.
question-us-ca-double_parking =
    Every space is taken. May you wait beside a parked car while your passenger picks up an order?
    + No, that is double parking
    - Yes, if the engine is running
    - Yes, if others can get around you
    = It is illegal even with a driver at the wheel, because it pushes bicyclists and cars into the next lane.
question-us-ca-sidewalk_overhang =
    Your driveway is short, and your car's rear would stick out over half the sidewalk. May you park like that?
    + No, the whole sidewalk must stay clear
    - Yes, since it is your own driveway
    - Yes, if your wheels are not on it
    = People with strollers or wheelchairs would be forced into the street.
question-us-ca-block_driveway =
    The only free stretch of curb is in front of a stranger's driveway. May you stop there for a few minutes?
    + No, not even if you stay in the car
    - Yes, if you leave a phone number
    - Yes, unless the curb is red or a sign forbids it
    = Stopping in front of a driveway is forbidden without any sign or paint, and you can be towed.
question-us-ca-curb_ramp =
    A gap at the curb is just long enough for your car, but the curb there is lowered for wheelchairs. What do you do?
    + Look for another space
    - Park, leaving half of the ramp free
    - Park, unless the curb is painted
    = For someone in a wheelchair the ramp is the only way on or off the sidewalk.
question-us-ca-facing_traffic =
    On a two-way street you see a space on the left side. How may you take it?
    + By turning around first, where that is legal
    - By crossing over when no one is coming
    - By backing into it from your lane
    = You must park facing the way that traffic moves on that side. Otherwise you would leave blind, against traffic.
question-us-ca-one_way_left =
    On a one-way city street with no parking signs or colored curbs, where may you park?
    + On either side, in the direction of traffic
    - On the right side only
    - On either side, facing either way
    = Both curbs are open to you. When you leave the left one, take extra care, since you sit far from the traffic.
question-us-ca-bridge_tunnel =
    You would like to stop for a photo. Where is that forbidden even without a sign?
    + On a bridge
    - On a wide shoulder of a country road
    - Beside a city park
    = On bridges and in tunnels there is no room to get clear of traffic. Parking there needs a sign that allows it.
question-us-ca-near_tracks =
    How close to the nearest rail of a railroad track may you park?
    + 7.5 feet
    - 3 feet
    - 5 feet
    = Trains overhang the rails by several feet, even on a track that looks unused.
question-us-ca-ev_space =
    A space is signed for electric vehicle charging. When may an electric car stand there?
    + Only while it is plugged in
    - Whenever the other spaces are full
    - At any time
    = The space is for charging, not a perk. A car that is not connected can be towed.
question-us-ca-parallel_start =
    You have found a space for parallel parking. Where do you stop to begin backing in?
    + Beside the car in front of the space, about 2 feet from it
    - Beside the car behind the space, about 2 feet from it
    - In the middle of the street, level with the space
    = From there, with the rear bumpers lined up, the car can swing in. Signal first so that those behind leave you room.
question-us-ca-parallel_swing =
    As you back into a space at the right curb, what does the front of your car do?
    + It swings out into traffic
    - It follows the track of the rear wheels
    - It moves toward the curb first
    = Check for passing cars and bicycles just before you turn the wheel.
question-us-ca-backing_between_vans =
    You must back out of a space between two tall vans. How do you do it?
    + Inch by inch, pausing to look
    - Honk, then back out in one move
    - Back out steadily, since the aisle must yield
    = Creeping lets others see your car before you can see them, and lets you stop at once.
question-us-ca-lot_shortcut =
    A parking lot is half empty. How do you get to the exit on the far side?
    + Along the marked aisles
    - Slowly and diagonally, across the empty spaces
    - Straight across, with your flashers on
    = Drivers and pedestrians look for cars in the aisles, not for ones coming out between parked cars.
question-us-ca-engine_running =
    You will be in a store for just a minute. How should you leave the car?
    + Engine off, brake set and doors locked
    - Idling in Park, with the flashers on
    - Idling, as long as you can see it
    = An unattended car with its engine running can roll away or be driven off in seconds.
question-us-ca-child_exit =
    You have parked at the curb of a busy street. How should the children in back get out?
    + All on the curb side, when you say so
    - Each by the nearest door, after looking
    - On the street side, where you can watch
    = Children cannot judge traffic, and an open door on the street side endangers bicyclists too.
question-us-ca-dry_grass =
    After a long summer drive you look for a place to pull off. Why should you avoid tall, dry grass?
    + The hot exhaust can set it on fire
    - The brakes cannot cool down there
    - Its seeds will clog the air filter
    = A catalytic converter gets hot enough to start a wildfire. Stop on pavement or bare ground.
question-us-ca-fire_lane =
    A curb in a private shopping center is marked FIRE LANE. What applies there?
    + No stopping, just as on a public street
    - Only the owner's house rules
    - You may wait if you stay in the car
    = Fire lanes are enforced in private lots too, because engines must be able to reach the building.
question-us-ca-child_restraint =
    Which children must ride in a child seat or booster, normally in the back?
    + Those under 8, unless they are 4 feet 9 inches tall
    - Those under 6, unless they weigh 60 pounds
    - Those under 12, whatever their size
    = An adult belt does not fit a smaller child, and can cause injury in a crash.
question-us-ca-hot_car =
    On a warm day, your toddler is asleep in the car, and you need ten minutes in a store. What do you do?
    + Take the child with you
    - Park in the shade and crack a window
    - Leave the air conditioning running
    = A parked car can heat up enough to kill within minutes, even with a window open. Never leave a child or a pet in one.
question-us-ca-rear_facing =
    A child weighs 25 pounds and is 32 inches tall. Until what age must the child seat face the rear?
    + 24 months
    - 12 months
    - 18 months
    = Facing the rear supports the head and neck. The law exempts only children of 40 pounds or 40 inches.
question-us-ca-child_front =
    When may a six-year-old ride in front, in a proper child restraint?
    + When younger children fill all the rear seats
    - When the trip is short and local
    - When an adult wants to sit in back
    = The back is safest. The front is allowed only if no suitable rear seat is available, or for medical reasons.
question-us-ca-belt_teen =
    Your 14-year-old passenger is not wearing a seat belt. Can you be cited?
    + Yes, wherever the passenger is sitting
    - Only if the passenger is in front
    - No, at that age only the passenger can
    = Everyone must buckle up in every seat, and the driver answers for passengers under 16.
question-us-ca-belt_fit =
    The shoulder belt rubs your neck. What should you do?
    + Adjust the seat or the belt's anchor
    - Wear it under your arm
    - Clip it so that it hangs loose
    = It must lie snugly across your shoulder and chest. Under the arm it can break ribs and injure organs.
question-us-ca-belt_pregnant =
    How should a pregnant driver wear her seat belt?
    + With the lap part low, under the belly
    - With the lap part across the belly
    - With the shoulder part only
    = Low on the hips, the belt loads the bones and not the baby. The shoulder part goes between the breasts.
question-us-ca-belt_airbag =
    Your car has front and side air bags. What does the seat belt add?
    + It holds you where the bags can protect you
    - Little, except at freeway speeds
    - It sets off the bags in a crash
    = Without a belt you can be thrown into the inflating bag, past it, or out of the car.
question-us-ca-airbag_distance =
    How far should your breastbone be from the center of the steering wheel, at the least?
    + 10 inches
    - 5 inches
    - 20 inches
    = An air bag bursts out with great force and needs room to inflate before you reach it.
question-us-ca-head_restraint =
    How do you set your head restraint?
    + Level with the back of your head, and close to it
    - Level with your neck, like a pillow
    - As low as it goes, for a better view
    = It has to catch your head when you are hit from behind. Set too low, it makes whiplash worse.
question-us-ca-setup_order =
    You get into a borrowed car. In what order do you set it up?
    + Seat, then mirrors, before you move
    - Mirrors, then seat, before you move
    - Seat now, and mirrors once you are in traffic
    = Moving the seat changes what the mirrors show. Find the lights and wipers before you start, too.
question-us-ca-tire_pressure =
    Where do you find the correct pressure for your tires?
    + On a label in the driver's door frame
    - On the sidewall of the tire
    - On the air pump at the gas station
    = The figure on the tire is its maximum, not what your car needs. Check when the tires are cold.
question-us-ca-wear_bars =
    Smooth bars of rubber have appeared across your tires, level with the tread. What do they mean?
    + The tires are worn out
    - The tires are now broken in
    - The tires need more air
    = These wear indicators show when there is too little tread left to clear water. Replace the tires.
question-us-ca-spare_tire =
    You have put on the small temporary spare tire. How do you drive?
    + At reduced speed, as far as a repair shop
    - As usual, until the tread on it has worn down
    - As usual, but with your flashers on
    = It has little grip and overheats easily. Its speed limit, usually 50 mph, is printed on it.
question-us-ca-fast_blinker =
    Your turn signal suddenly blinks twice as fast on one side. What is the likely cause?
    + A bulb has burned out
    - The battery is being overcharged
    - The flashers are on
    = Others may not be seeing your signal. Use hand signals until it is fixed.
question-us-ca-brake_light_on =
    The red brake warning light stays on, although the parking brake is fully released. What does that suggest?
    + Low brake fluid, so it is not safe to drive on
    - A burned-out brake lamp, which can wait
    - Cold brakes, which will soon warm up
    = The system may be leaking and could fail. Stop somewhere safe and have it checked.
question-us-ca-garage_co =
    On a cold morning you want to warm up the engine in a closed garage. What is the danger?
    + A deadly gas that you cannot smell
    - Little, if you leave once you smell fumes
    - None, if the car's windows are shut
    = Carbon monoxide builds up in minutes and gives no warning. Open the door before you start, and drive out at once.
question-us-ca-exhaust_leak =
    Your exhaust has become loud, and on each drive you get a headache and feel dizzy. What should you suspect?
    + Carbon monoxide leaking into the car
    - The noise, which is tiring but harmless
    - A dirty cabin air filter
    = These are signs of poisoning. Stop, get fresh air, and have the exhaust repaired before you drive again.
question-us-ca-load_flag =
    You are carrying lumber by day. Beyond what overhang at the rear does it need a red or orange flag?
    + 4 feet
    - 2 feet
    - 6 feet
    = Drivers behind can hardly see the end of a thin load. At night it needs two red lights instead.
question-us-ca-load_side =
    A ladder would stick out sideways from your car. What does the law allow?
    + Nothing past the left fenders, and 6 inches on the right
    - Up to a foot on each side
    - Any width, if the ends are flagged
    = On the left, even a small overhang reaches toward oncoming and passing traffic.
question-us-ca-secure_load =
    You are taking a mattress a few blocks in your pickup. How must it travel?
    + Tied down securely
    - Loose, if you stay off the freeway
    - Held by a passenger through the window
    = Wind lifts light, flat loads even at city speeds, and you are responsible for whatever falls off.
question-us-ca-pickup_bed =
    Friends want to ride to the beach in the open bed of your pickup, which has no seats. May they?
    + No, they need proper seats and belts
    - Yes, if they are all adults
    - Yes, if they sit on the floor and you go slowly
    = A swerve or a minor crash is enough to throw someone out of a truck bed.
question-us-ca-dog_pickup =
    How may your dog ride in the open bed of a pickup with low sides?
    + In a secured crate, or cross-tethered
    - Loose, if it is trained to stay
    - On one long leash, so that it can move around
    = It must be unable to fall, jump or be thrown out. A long leash lets it go over the side.
question-us-ca-trailer_sway =
    Your trailer begins to sway from side to side on the highway. What do you do?
    + Ease off the gas and hold the wheel steady
    - Speed up to pull it straight
    - Steer against each swing and brake hard
    = Sway grows with speed and with steering. Once stopped, check that the load is not too far back.
question-us-ca-safety_chains =
    Why does a trailer need safety chains, and how are they fitted?
    + To catch it if it unhitches, and clear of the road
    - To share the pull, and as tight as they will go
    - To drain static, and touching the road
    = They need just enough slack for turns. Dragging chains throw sparks that start wildfires.
question-us-ca-windshield_objects =
    Where on the windshield may you mount a navigation device?
    + In a lower corner
    - In the middle, under the mirror
    - At eye level, just beside the wheel
    = Anywhere else, even a small device can hide a pedestrian. Keep it out of the air bags' way too.
question-us-ca-rear_view_blocked =
    Boxes block the view through your rear window. What do you need in order to drive legally?
    + An outside mirror on each side
    - A passenger who can look back
    - Your emergency flashers on
    = The two mirrors then have to show you the road behind. Your view ahead and to the sides must stay clear.
question-us-ca-loose_objects =
    Where is a heavy toolbox safest in your hatchback?
    + Strapped to the cargo floor, against the seat back
    - On the rear seat, where it is cushioned
    - On top of the other bags, in easy reach
    = In a crash, anything loose flies forward at the speed that you were driving.
question-us-ca-idling =
    You will be waiting ten minutes outside a school, in mild weather. What uses the least fuel?
    + Turning the engine off
    - Idling, since a restart uses more
    - Idling in Neutral instead of Park
    = Restarting takes only a few seconds' worth of fuel, and the children are spared the fumes.
question-us-ca-warm_up =
    What is the most economical way to warm up a modern engine?
    + Drive off gently, soon after starting
    - Let it idle for five minutes
    - Rev it a few times before you set out
    = It warms up fastest under light load. Combining errands into one trip saves cold starts too.
question-us-ca-fuel_speed =
    At which steady freeway speed does a typical car go farthest on a gallon?
    + 55 mph
    - 65 mph
    - 70 mph
    = Air resistance climbs steeply with speed. That shortens an electric car's range as well.
question-us-ca-assist_systems =
    Your car has adaptive cruise control and lane centering. What is your job while they are on?
    + To watch the road the whole time, ready to take over
    - To step in when the car sounds a warning
    - To check the road every few seconds
    = These aids can miss stopped vehicles and faded lines without any warning. You remain the driver.
question-us-ca-refueling =
    What should you do while you fill the tank?
    + Keep the engine off, and stop at the first click
    - Keep the engine off, and top up to the brim
    - Wait in the car with the engine idling
    = Topping off spills fuel and releases vapors that cause smog.
question-us-ca-front_plate =
    California issued two license plates for your car. Where must they be?
    + One on the front and one on the rear
    - One on the rear, and the other is a spare
    - One on the rear and one on the dashboard
    = Both must be securely mounted and easy to read. Covers or coatings that obscure them are illegal.
question-us-ca-bac =
    At what blood alcohol concentration does it become illegal for any driver of 21 or older to drive a private car?
    + 0.08%
    - 0.10%
    - 0.05%
    = At that level no further proof of impairment is needed. It is a legal limit, not a safe one.
question-us-ca-bac_young =
    At what blood alcohol concentration does it become illegal to drive if you are under 21?
    + 0.01%
    - 0.05%
    - 0.08%
    = In practice that means no alcohol at all. A violation costs you your license for a year.
question-us-ca-open_container =
    Where may you carry an opened bottle of wine?
    + In the trunk
    - In the glove box or console, corked
    - With a back-seat passenger
    = An opened container must be kept where no one sits, even if it has been closed again.
question-us-ca-phone =
    How may an adult use a phone while driving?
    + Hands-free, if it is not being held
    - In the hand, at a red light or in a jam
    - In the hand, on speaker
    = Holding a phone is illegal whenever you are in traffic, even while you are stopped.
question-us-ca-phone_minor =
    You are 17, and your mother calls while you are driving. May you answer through the car's speakers?
    + No, you must park first
    - Yes, hands-free calls are legal
    - Yes, for a parent or guardian
    = Drivers under 18 may not use a phone even hands-free, except to call for emergency help.
question-us-ca-phone_swipe =
    Your phone is in a dashboard mount. As an adult, what may you do with it by hand while driving?
    + Tap or swipe once
    - Type a short address or name
    - Scroll through a playlist
    = One touch to start or stop a feature is all that is allowed. Set up your route and music before you leave.
question-us-ca-hands_free_mind =
    How does a hands-free call affect your driving?
    + You notice less and react more slowly
    - Not at all, if your eyes stay on the road
    - It matters only while you dial or hang up
    = The conversation takes your attention, so you can look at a hazard without seeing it.
question-us-ca-earbuds =
    May you wear earbuds while driving?
    + Yes, if one ear stays uncovered
    - Yes, in both ears at low volume
    - No, not even in one ear
    = You have to be able to hear sirens, horns and trains, so covering both ears is illegal.
question-us-ca-video_screen =
    Your passenger wants to play a movie on the dashboard screen, where you can see it. Is that legal while you drive?
    + No, even if you do not watch
    - Yes, with the sound off or turned low
    - Yes, on the freeway
    = Moving pictures draw the eye. A screen in the driver's view may show things like maps and vehicle data, but not video entertainment.
question-us-ca-dropped_item =
    Your sunglasses slide onto the passenger-side floor while you are driving. What do you do?
    + Leave them until you have parked
    - Feel for them with your eyes on the road
    - Slow down, then grab them
    = Leaning over takes your head below the dashboard and pulls the wheel with you.
question-us-ca-kids_fighting =
    Your children start fighting in the back seat. What is the safe way to deal with it?
    + Pull over if it needs your attention
    - Tilt the mirror to watch them
    - Turn around briefly on a straight or empty stretch
    = Children and pets distract as much as a phone does. Nothing in the back seat is worth driving blind.
question-us-ca-dui_below_limit =
    You are 30 and weaving across lanes. Your blood alcohol tests at 0.06%. Can you be convicted of DUI?
    + Yes, if you were impaired
    - No, since you are under the limit
    - No, unless you caused a crash or injury
    = Driving under the influence is a crime at any level of alcohol that makes you unsafe.
question-us-ca-bac_for_hire =
    You are driving a paying rideshare passenger in your own car. At what blood alcohol concentration does that become illegal?
    + 0.04%
    - 0.06%
    - 0.08%
    = Carrying passengers for hire brings the same stricter limit as driving a commercial truck.
question-us-ca-bac_probation =
    You are 40 and on probation for a DUI. May you drive after one beer?
    + No, 0.01% is already too much
    - Yes, if you stay under 0.04%
    - Yes, the usual 0.08% applies
    = During DUI probation, any measurable alcohol leads to a suspension, whatever your age.
question-us-ca-standard_drink =
    Which has the most alcohol: 12 ounces of regular beer, 5 ounces of wine or 1.5 ounces of whiskey?
    + They all have about the same
    - The whiskey, by a wide margin
    - The wine
    = Each counts as one drink. Strong craft beers and cocktails can count as two or more.
question-us-ca-body_weight =
    Two friends have the same drinks over the same hour. One weighs much less. What can you expect?
    + The lighter one has the higher level
    - Both have the same level
    - Whoever drinks less often has the higher level
    = The same alcohol is spread through less body water. Being used to drink hides the effects but does not lower the level.
question-us-ca-feel_fine =
    After three drinks you feel perfectly able to drive. How far can you trust that feeling?
    + Not at all
    - Fully, if you can walk or talk normally
    - Enough for a short trip on familiar streets
    = The ability to assess yourself is among the first things to go. Arrange your ride home before you drink.
question-us-ca-morning_after =
    You drank heavily until 2 a.m. and then slept. Are you fit to drive at 7 a.m.?
    + Quite possibly not, as alcohol leaves slowly
    - Yes, sleep speeds up its removal
    - Yes, after a shower or a good breakfast
    = The body clears about one drink an hour at best, awake or asleep. You can still be over the limit the next morning.
question-us-ca-cannabis =
    Cannabis is legal for adults in California. What does that mean for driving?
    + Driving while affected by it is still a DUI
    - It is allowed with a doctor's note
    - It is allowed if you eat it and do not smoke it
    = Cannabis slows reactions and distorts time and distance. Edibles can take hours to reach their full effect.
question-us-ca-passenger_drinks =
    You are sober. May your adult passenger drink a beer or use cannabis while you drive your car?
    + Neither is allowed
    - Only the beer is allowed
    - Both, in the back seat
    = The ban covers everyone in a private car on the road, not just the driver.
question-us-ca-prescription_dui =
    A painkiller that your doctor prescribed makes you groggy. Can driving on it be a DUI?
    + Yes, just as with an illegal drug
    - No, if you keep to the prescribed dose
    - No, if you carry the prescription or label
    = The law asks only whether a drug impairs you. That includes cold and allergy remedies sold over the counter.
question-us-ca-mix_drugs =
    You took an allergy pill that can cause drowsiness, and are offered one glass of wine before driving home. What should you know?
    + Each can strengthen the effect of the other
    - One glass is too little to matter
    - Food or coffee will keep them apart
    = Together they can impair you badly, even when your blood alcohol is far below the limit.
question-us-ca-under_21_carry =
    You are 19. A friend, also 19, asks you to drive a sealed case of beer to a party. May you?
    + No, even though it is sealed
    - Yes, in the trunk or cargo area
    - Yes, since neither of you drinks
    = Under 21 you may carry alcohol only in narrow cases, such as with a parent along or for your job. The car can be impounded.
question-us-ca-designated_driver =
    Your group needs a driver for the way home from a party. Who should it be?
    + Someone who is not drinking at all
    - Whoever has had the least
    - Whoever is biggest or most used to it
    = The least drunk person can still be impaired. If no one is sober, call a ride.
question-us-ca-drowsy_hours =
    You are planning a long drive. At which time are you most likely to nod off?
    + Between midnight and 6 a.m.
    - Between 9 a.m. and noon
    - Between 6 and 9 p.m.
    = Your body clock is at its lowest then, however empty the roads are. A smaller dip comes in the afternoon.
question-us-ca-upset =
    You have just had a furious argument and want to drive off. What is best?
    + Wait until you have calmed down
    - Go for a drive to clear your head
    - Drive, and talk it over with a friend hands-free
    = Strong feelings narrow your attention and make you take risks without noticing.
question-us-ca-road_rage =
    An angry driver pulls alongside, shouting and gesturing at you. What do you do?
    + Avoid eye contact, and let the car get ahead
    - Pull over and explain calmly
    - Speed up until you have left the car behind
    = Any response can feed the anger. Distance is your best protection.
question-us-ca-followed =
    A driver whom you annoyed has followed you through several turns. Where do you go?
    + To a police station or busy place
    - Home or to a friend's house
    - To a quiet side street, to let the car pass
    = Witnesses deter, and the driver should not learn where you live. Keep the doors locked and call 911.
question-us-ca-lenses =
    Your license says that you need corrective lenses, and your glasses broke. May you drive to the optician without them?
    + No, the restriction applies to every trip
    - Yes, by the shortest route
    - Yes, in daylight or on well-lit streets you know
    = Without lenses you are driving outside the terms of your license. Get a ride, and keep a spare pair.
question-us-ca-tinted_night =
    What is wrong with wearing lightly tinted sunglasses against headlight glare?
    + They hide unlit people and objects too
    - Nothing, if they are polarized
    - They make other cars seem closer than they are
    = At night your eyes need all the light they can get.
question-us-ca-lapse_report =
    A doctor finds that you have a condition that causes blackouts. What happens regarding your license?
    + It is reported, and the DMV may review your fitness
    - Nothing, since medical matters are private
    - It is revoked at once and for life
    = Doctors must report lapses of consciousness. Many people drive again once the condition is under control.
question-us-ca-senior_renewal =
    From what age does California require drivers to renew their license in person, with a vision test?
    + 70
    - 60
    - 80
    = Eyesight often fades too gradually to notice. There is no age at which a license simply ends.
question-us-ca-senior_night =
    At 75, you find that glare and darkness trouble you more than they used to. What is a sensible response?
    + Plan trips for daylight
    - Keep your high beams on in traffic
    - Follow the car ahead closely, and use it as a guide
    = Choosing easier times and routes keeps many older drivers safe for years. Have an eye exam too, as causes such as cataracts can be treated.
question-us-ca-senior_signs =
    Which is a warning sign that an older relative may no longer be safe at the wheel?
    + Getting lost on familiar routes
    - Choosing to avoid rush hour or rain
    - Needing reading glasses
    = Confusion, new dents and frequent close calls point to a real decline. Avoiding hard conditions is good judgment.
question-us-ca-report_relative =
    Your father has dementia and will not stop driving. What can you do?
    + Ask the DMV to reexamine him
    - Nothing until he has a crash or a ticket
    - Have his license canceled yourself
    = Relatives, doctors and officers can all refer a driver. The DMV then decides on the evidence.
question-us-ca-restriction_basis =
    On what grounds can the DMV limit a driver to daytime or keep them off freeways?
    + A condition that affects that person's driving
    - Reaching the age of 80
    - Driving an old or small car
    = Restrictions fit a person's abilities, so that they can keep driving where they are safe. Age alone is never the reason.
question-us-ca-stiff_neck =
    An injury keeps you from turning your head for a few days. What does that mean for driving?
    + You cannot check blind spots, so get a ride
    - Nothing, as the mirrors show everything
    - You should signal longer, and then move over slowly
    = Looking to the sides and behind is part of driving. Judge your fitness before every trip.
question-us-ca-peer_pressure =
    Your passengers urge you to show what the car can do. Who answers for what happens?
    + You do, as the driver
    - They do, if they are older than you
    - The car's owner
    = The ticket, the suspension and any injuries are yours. A young driver's crash risk rises with each young passenger.
question-us-ca-smoking_minor =
    May you smoke in your car while your 16-year-old nephew is riding with you?
    + No, not with anyone under 18
    - Yes, with a window or the sunroof open
    - Yes, if he agrees
    = Smoke builds up quickly in a car. The ban applies whether the car is moving or parked.
question-us-ca-siren =
    You are in an intersection when an ambulance comes up behind you with red light and siren. What do you do?
    + Drive through, then pull to the { $kerbside } and stop
    - Stop where you are, and let it steer around you
    - Pull to the { $kerbside } and keep moving slowly
    = Never stop in the intersection. Stay stopped at the edge until the vehicle has passed.
question-us-ca-report_dmv =
    Someone is slightly hurt in a collision that you were in. How long do you have to report it to the DMV?
    + 10 days
    - 30 days
    - 3 days
    = Any injury must be reported, whoever was at fault. Otherwise your license can be suspended.
question-us-ca-parked_car =
    You hit a parked car and cannot find its owner. What must you do?
    + Leave your name and address, and tell the police
    - Wait for ten minutes or so, then leave
    - Take photographs, and tell your insurance company that day
    = Driving off without doing both is a hit-and-run.
question-us-ca-report_threshold =
    No one is hurt in a collision. Above what damage to any one person's property must you report it to the DMV?
    + $1,000
    - $500
    - $2,500
    = Even a dented bumper can cost that much. The duty also applies on private property such as parking lots.
question-us-ca-police_not_enough =
    The police wrote a report on your injury collision, which the other driver caused. Must you still report it to the DMV?
    + Yes, each driver must
    - No, the police do that for you
    - No, only the driver at fault must
    = The DMV needs its own form, the SR 1, to check everyone's insurance. Your agent or attorney may file it for you.
question-us-ca-report_police =
    A bicyclist was injured in a collision with you, and no officer came. How soon must you make a written report to the police or CHP?
    + Within 24 hours
    - Within 48 hours
    - Within 72 hours
    = Any collision with injury or death must be reported to law enforcement. This is separate from the report to the DMV.
question-us-ca-exchange =
    After a fender bender, what must you show or give the other driver?
    + License, registration, insurance and address
    - Just a phone number or email address
    - A signed statement of who was at fault
    = Both of you need these details for claims and reports. Fault is settled later.
question-us-ca-clear_lanes =
    You have a minor collision on the freeway. No one is hurt, and both cars run. What do you do?
    + Move out of the lanes, if it is safe
    - Leave the cars in place for the police or insurer
    - Get out and take photographs of them first
    = Cars standing in traffic invite a second, worse crash. Moving them does not affect who is at fault.
question-us-ca-not_my_fault_stop =
    Another car scrapes yours. It was clearly not your fault, and you are in a hurry. May you drive on?
    + No, everyone involved must stop
    - Yes, if you do not want to make a claim
    - Yes, if you note or photograph its plate
    = The duty to stop and identify yourself does not depend on fault. Leaving can be a hit-and-run.
question-us-ca-other_flees =
    The driver who hit your car speeds away. What do you do?
    + Give the police its plate
    - Follow until the car stops or parks
    - Drive home, since there is no one left to talk to
    = A chase risks another crash or a confrontation, and takes you away from witnesses.
question-us-ca-injured_move =
    An injured driver is conscious and complains of neck pain. The car is off the road and not burning. What do you do?
    + Call 911, and have him stay still
    - Help him out of the car and lay him flat
    - Drive him to a hospital or clinic yourself
    = Moving someone can worsen a spinal injury. Do it only to escape a greater danger, such as fire.
question-us-ca-bleeding =
    After a crash, a passenger's arm is bleeding heavily. Help is on its way. What do you do?
    + Press firmly on the wound, and keep pressing
    - Rinse the wound well with water
    - Cover it loosely, and lift the cloth often to check
    = Steady pressure slows the loss of blood and lets it clot. Add more cloth on top if it soaks through.
question-us-ca-call_location =
    You call 911 about a crash on the freeway. What does the dispatcher need first?
    + The freeway, direction and nearest exit
    - The plates or models of the cars
    - An account of who caused it and how it happened
    = With the place known, help can start out even if the call drops. Stay on the line for further questions.
question-us-ca-hit_dog =
    You hit a dog, which lies injured at the roadside. Its owner is not in sight. What do you do?
    + Stop, and call the police or animal control
    - Lift it into your car, and look for a vet
    - Drive on, since only people or cars count
    = You must not just leave it. Do not try to move it, as an animal in pain may bite.
question-us-ca-rubbernecking =
    You pass a crash where police and paramedics are already at work. What do you do?
    + Go by slowly, watching the road ahead
    - Stop and offer to help
    - Slow to a crawl to see how bad it is
    = Onlookers cause jams and new collisions, and get in the way of rescuers.
question-us-ca-follow_fire_engine =
    A fire engine has passed you with its siren on. How far behind it must you stay?
    + 300 feet
    - 100 feet
    - 200 feet
    = It may stop suddenly, and other drivers pull back out as soon as it is by. More engines may be following.
question-us-ca-fire_hose =
    An unprotected fire hose lies across your street. What do you do?
    + Go another way, unless a firefighter waves you over
    - Cross it slowly and squarely
    - Cross it if it looks flat or empty
    = Driving over a hose is illegal. It can burst it or cut off the water to crews inside a building.
question-us-ca-siren_unseen =
    You are nearing this light and hear a siren, but cannot tell where it is. What do you do?
    + Approach slowly and look in every direction
    - Speed up to get through first
    - Go on as usual, since it has to stop for its red light
    = Emergency vehicles may cross against a red light. Turn down the radio and be ready to stop before the intersection.
question-us-ca-brake_failure =
    You press the brake pedal, and it sinks to the floor. What do you try?
    + Pump it, downshift and use the parking brake
    - Turn off the engine and take out the key
    - Shift into Park or Reverse, and hold the wheel tightly
    = Pumping may build pressure, and a low gear slows the car. Taking out the key can lock the steering.
question-us-ca-stuck_throttle =
    Your gas pedal sticks, and the car keeps speeding up. What do you do?
    + Shift to Neutral, brake and pull over
    - Reach down and pull the pedal up
    - Pump the gas pedal until it comes loose again
    = Neutral cuts the drive but keeps power steering and brakes. Turn the engine off once you have stopped.
question-us-ca-engine_dies =
    Your engine dies while you are moving. What happens to the steering and brakes?
    + They work, but may need much more force
    - They both stop working
    - The steering locks, but the brakes are unaffected
    = Only the power assistance is lost. Use your momentum to reach the side of the road.
question-us-ca-off_pavement =
    Your right wheels drop off the edge of the pavement at speed. What do you do?
    + Hold straight, slow down, then steer back gently
    - Steer back sharply before you lose speed
    - Brake as hard as you can and hold on
    = A jerk of the wheel can throw the car across into oncoming traffic or roll it over.
question-us-ca-hood_up =
    Your hood flies up and covers the windshield. What do you do?
    + Look through the gap under it as you slow down
    - Slam on the brakes at once
    - Steer straight to the right until you feel the shoulder
    = A gap usually remains at the bottom of the hood, and the side window helps too. Get off the road without braking so hard that you are hit from behind.
question-us-ca-headlights_fail =
    Both headlights go out on a dark road. What do you do?
    + Turn on your flashers and pull off the road
    - Follow another car or truck home closely
    - Stop in the lane and check the fuses
    = The flashers show you to others and give a little light. Try the high beams too, as they may still work.
question-us-ca-engine_fire =
    Smoke and flames come from under the hood. You have stopped and turned off the engine. What next?
    + Get everyone far away
    - Open the hood and look for the source
    - Unload your bags, and then call for a tow
    = Opening the hood feeds the fire with air, and a car can be engulfed in minutes.
question-us-ca-radiator_cap =
    You have pulled over with steam pouring from the engine. When may you open the radiator cap?
    + Only after the engine has cooled
    - At once, using a rag or glove
    - As soon as the engine has been switched off
    = The coolant is above boiling and under pressure. It would spray out and scald you.
question-us-ca-breakdown_exit =
    You have broken down on the right shoulder of a freeway and need to get out. Which way?
    + On the right side
    - Through your own door, in a gap
    - Through your own door, opening it slowly as a warning
    = Traffic passes a few feet from the driver's door. Stay away from the lanes, and never stand between two vehicles.
question-us-ca-stalled_in_lane =
    Your car dies in a middle lane of a fast, busy freeway, and you cannot move it. What is safest?
    + Stay belted in with flashers on, and call 911
    - Run across the lanes to the shoulder or median
    - Stand behind the car and wave traffic around it
    = On foot among fast traffic you have no protection at all. The car at least shields you until help comes.
question-us-ca-breakdown_place =
    Your car is losing power just past the top of a hill, and there is no shoulder. Where do you try to stop?
    + Farther on, where you can be seen from a distance
    - Right there, before the engine is damaged
    - Around the next curve, where traffic is slower
    = Drivers coming over a crest or around a curve would have no time to avoid you.
question-us-ca-flat_on_bridge =
    You get a flat tire on a bridge with no shoulder. The car still steers. What do you do?
    + Drive on slowly to a safe place
    - Stop at once, to save the wheel
    - Stop and change it quickly, with your flashers on
    = A wheel can be replaced. Stopping in a traffic lane puts your life at risk.
question-us-ca-service_patrol =
    You run out of gas on a city freeway at rush hour. What does the Freeway Service Patrol offer?
    + A little gas, or a tow off the freeway, for free
    - A free tow to your home or repair shop
    - Help for auto club members only
    = Its job is to clear stalled cars quickly. You reach it by calling 511.
question-us-ca-run_from_tracks =
    You have left your stalled car on the tracks, and a train is coming. Which way do you run?
    + Away from the tracks, angling toward the train
    - Away from the tracks, angling away from the train
    - Along the tracks, waving
    = The wreckage is thrown in the direction that the train is going. Be on the other side of the impact.
question-us-ca-stuck_no_train =
    Your car is stuck on a crossing. No train is in sight, and everyone is out. Whom do you call first?
    + The railroad, at the number on the blue sign
    - A tow truck or your auto club
    - Your insurance company's help line
    = The railroad can stop trains, which may need a mile to do so. Give the crossing number, then call 911.
question-us-ca-power_line =
    After a crash, a power line is lying on your car. There is no fire. What do you do?
    + Stay inside and call 911
    - Step out slowly and walk away
    - Push it off with something wooden or plastic
    = Touching the car and the ground together can kill you. Warn others to keep away until the utility has cut the power.
question-us-ca-earthquake =
    A strong earthquake starts while you are driving. What do you do?
    + Stop in the open, and stay in the car
    - Shelter under an overpass or bridge
    - Stop, and run into a building
    = Keep clear of bridges, wires and anything else that can fall. Afterward, watch for broken pavement.
question-us-ca-sinking_car =
    Your car has gone into a canal and is still afloat. What do you do first?
    + Unbuckle, open a window and climb out
    - Call 911, and wait for rescue
    - Let the car fill, then open a door
    = You have about a minute, and power windows usually still work. Push children out first, and call afterward.
question-us-ca-head_on =
    An oncoming car is drifting into your lane on a two-lane road. What do you do?
    + Brake, honk and steer to the right
    - Swerve left, into the lane it came from
    - Hold your line, and flash your lights
    = A driver who wakes up will jerk back into their own lane. Almost anything on the right is better than a head-on crash.
question-us-ca-lost_load =
    A chair falls off your pickup into a freeway lane. What do you do?
    + Stop somewhere safe and call 911
    - Run out for it in a gap
    - Drive on, as road crews or police will find it
    = It is your responsibility, but walking onto a freeway can kill you. The CHP can hold traffic while it is removed.
question-us-ca-flares_fuel =
    At a crash scene at night you smell gasoline. How do you warn traffic?
    + With reflective triangles
    - With flares close around the wrecked cars
    - By standing in the lane and waving
    = Any flame can ignite the vapor. Have the engines turned off, and let no one smoke.
question-us-ca-pulled_over =
    A patrol car signals you to stop on the freeway. What do you do?
    + Signal, and stop on the { $kerbside } shoulder
    - Signal, and stop in the center median if it is nearer
    - Slow down and stop in your lane
    = The signal shows that you have seen the officer. The median is dangerous for both of you, even from a carpool lane.
question-us-ca-consent =
    You are arrested for driving under the influence, and refuse a breath or blood test. What follows?
    + You lose your license for at least a year
    - Nothing, without a result or confession
    - A fine, but you keep your license
    = By driving in California you have already agreed to be tested. You can still be convicted of the DUI as well.
question-us-ca-stop_conduct =
    You have been pulled over, and the officer is walking up. What do you do?
    + Stay seated, with your hands in view
    - Get out to meet the officer
    - Search the glove box or your bag for papers
    = The officer cannot know what you are reaching for. Open the window, and say where your papers are before you get them.
question-us-ca-stop_documents =
    Which documents must you show at a traffic stop?
    + License, registration and proof of insurance
    - License, title and smog certificate
    - License and Social Security card or passport
    = They show that you may drive, that the car may be on the road, and that damage would be paid for.
question-us-ca-search_consent =
    At a traffic stop an officer asks for permission to search your car. What are your rights?
    + You may say no, but must not resist a search
    - You have to agree, or lose your license
    - You may refuse and drive away
    = A request can be declined. If the officer searches anyway, say that you object and challenge it later.
question-us-ca-record_stop =
    May your passenger film a traffic stop?
    + Yes, if it does not interfere
    - No, not without the officer's consent
    - No, only the driver may
    = Recording police in public is protected. Avoid sudden reaching for a phone, which could be misread.
question-us-ca-step_out =
    During a lawful stop, an officer tells you to step out of the car. Must you?
    + Yes, and so must passengers if told to
    - No, not without a warrant
    - No, not for a mere traffic ticket
    = Officers may order this for their safety. If you think that you were treated wrongly, you can file a complaint afterward.
question-us-ca-sign_ticket =
    You disagree with a ticket. What does signing it mean?
    + Only that you promise to appear
    - That you admit the violation
    - That you give up your right to a trial or appeal
    = The place to argue is the court. Refusing to sign can get you arrested.
question-us-ca-ignore_ticket =
    You neither pay a moving violation nor go to court by the date on the ticket. What happens?
    + You can be charged with failing to appear
    - It lapses after a year
    - Nothing, unless you are stopped or cited again
    = Breaking your written promise is a separate offense. If you cannot pay, ask the court for a plan or a reduction.
question-us-ca-evading =
    A marked patrol car follows you with red light and siren, and you speed off to avoid a ticket. What is that?
    + A crime, with possible jail
    - A second traffic ticket
    - A crime only if someone gets hurt
    = Fleeing is punishable by up to a year in jail, and by prison if it is reckless or injures someone.
question-us-ca-permit_age =
    What is the youngest age at which you can normally get an instruction permit, with driver education?
    + 15 and a half
    - 14 and a half
    - 16 and a half
    = That leaves time to practice before a provisional license becomes possible at 16.
question-us-ca-permit_supervisor =
    You are 16 with an instruction permit, and an instructor has validated it. Which California-licensed driver may supervise your practice?
    + A neighbor who is 26
    - A sister who is 21
    - A cousin who is 24
    = Apart from a parent, guardian, spouse or instructor, the person must be at least 25, and close enough to take control.
question-us-ca-permit_adult =
    You are 30 and have an instruction permit. May you drive alone to your driving test?
    + No, a licensed adult must ride with you
    - Yes, with proof of the appointment
    - Yes, only minors need supervision
    = A permit never allows driving alone. For an adult learner, the companion must be at least 18 and licensed in California.
question-us-ca-permit_months =
    How long must a driver under 18 hold a permit before getting a license?
    + 6 months
    - 3 months
    - 12 months
    = The wait spreads practice over many kinds of traffic and weather.
question-us-ca-practice_hours =
    Besides professional lessons, how much supervised practice does a driver under 18 need?
    + 50 hours, with 10 at night
    - 30 hours, with 5 at night
    - 20 hours, by day or night
    = A parent or guardian certifies the hours. Night driving is included because it is where new drivers are most at risk.
question-us-ca-curfew =
    You are 16 and newly licensed. Between which hours may you not drive unsupervised, unless an exception applies?
    + 11 p.m. and 5 a.m.
    - 10 p.m. and 6 a.m.
    - 12 a.m. and 4 a.m.
    = The restriction lasts for the first 12 months, when late-night crashes are most likely.
question-us-ca-teen_passengers =
    You are 16 and got your license three months ago. May you drive a 17-year-old friend to the movies?
    + Only if a licensed parent or driver of 25 or older comes
    - Yes, with a note from a parent or guardian
    - Yes, in daylight
    = For the first 12 months you may not carry passengers under 20 without such supervision.
question-us-ca-curfew_work =
    You have a new provisional license. Your shift ends at midnight, and there is no other way home. May you drive?
    + Yes, if you carry a signed note from your employer
    - No, the night rule has no exceptions
    - Yes, if you wear your uniform or badge
    = There are exceptions for work, school, medical and family needs. Each takes a signed statement with an end date.
question-us-ca-teen_points =
    At 17 you collect two points within 12 months. What does the DMV do?
    + It lets you drive only with an adult for 30 days
    - Nothing until you reach four points
    - It cancels your license until you turn 18
    = Limits are tighter for minors. A third point brings a six-month suspension and a year of probation.
question-us-ca-turning_18 =
    Your provisional license is suspended for points, and you turn 18 next week. What happens to the suspension?
    + It runs its full term
    - It ends, and your record starts over
    - It does not apply to an adult license
    = A birthday ends the provisional status, but not a restriction, suspension or probation that was imposed for your record.
question-us-ca-parent_liability =
    What does a parent take on by signing a minor's license application?
    + Financial responsibility for the minor's crashes
    - The points for the minor's tickets or collisions
    - Nothing beyond confirming the age
    = The signer shares liability for damage, and may have the license canceled by withdrawing consent.
question-us-ca-carry_license =
    You have a valid license, but it is at home. What does the law require when you drive?
    + That you have it with you
    - No more than knowing its number
    - A photo or copy, not the card itself
    = You must carry it whenever you drive, and show it to an officer or after a collision.
question-us-ca-class_c =
    What does a class C license let you drive?
    + A pickup towing a small trailer
    - A two-wheeled motorcycle or moped
    - A city bus, if it is empty
    = It covers cars, vans and light trucks. Motorcycles and large vehicles need other classes.
question-us-ca-address_change =
    You have moved. How long do you have to tell the DMV?
    + 10 days
    - 30 days
    - 60 days
    = Renewal notices and warnings go to the address on file, and count even if you never see them.
question-us-ca-expired_license =
    Your license expired last week, and you have not yet applied to renew it. May you drive?
    + No, it is no longer valid
    - Yes, for a grace period of 30 days
    - Yes, but only to work or school
    = There is no grace period for driving. Renew before the date on the card.
question-us-ca-new_resident =
    You move to California with a valid license from another state. How long may you go on driving with it, other than for a job?
    + 10 days
    - 45 days
    - 90 days
    = Residents need a California license. Adult visitors may use their home license for as long as it is valid.
question-us-ca-register_import =
    You bring your car along when you move to California. How long do you have to register it?
    + 20 days
    - 10 days
    - 60 days
    = The time runs from when you become a resident or take a job. The car must meet California's emission rules.
question-us-ca-sell_notice =
    You sell your car to a neighbor. How long do you have to notify the DMV?
    + 5 days
    - 10 days
    - 30 days
    = The notice releases you from liability. Without it, the buyer's tickets and tolls can come to you.
question-us-ca-buy_transfer =
    You buy a used car from a private seller. Who must get the title put in your name?
    + You, within 10 days
    - The seller, within 10 days
    - You, at the next renewal
    = The seller's notice to the DMV does not transfer ownership. That takes your own application.
question-us-ca-smog_check =
    Your registration renewal notice says that a smog check is required. What if the car fails it?
    + You get no new tags until it has passed
    - You get the tags for a surcharge
    - You have until the next renewal to fix or sell it
    = The check keeps badly polluting cars off the road. Pay the renewal on time anyway, to avoid penalties.
question-us-ca-insurance_kind =
    Which kind of insurance meets California's financial responsibility law?
    + Liability, for harm that you do to others
    - Collision, for damage to your own car
    - Comprehensive, for theft, fire or vandalism
    = The law protects your victims. Coverage for your own car is optional.
question-us-ca-insurance_minimum =
    What is the least that your policy must cover for the injury or death of one person?
    + $30,000
    - $15,000
    - $100,000
    = The other minimums are $60,000 for several people and $15,000 for property. You owe anything above your coverage yourself.
question-us-ca-uninsured_crash =
    You have no insurance and are in a reportable collision that someone else caused. Can you lose your license?
    + Yes, whoever was at fault
    - No, since you caused no damage
    - No, if you buy a policy that week
    = The suspension is for driving uninsured. It lasts at least a year, and then you must keep proof of insurance on file.
question-us-ca-proof_phone =
    An officer asks for proof of insurance, and you have it only in your insurer's app. Is that enough?
    + Yes, electronic proof is accepted
    - No, it must be on paper
    - No, unless the car is a rental
    = You must have proof with you whenever you drive, but it may be on a phone.
question-us-ca-lend_unlicensed =
    You lend your car to a friend whose license is suspended, and he is stopped. What can happen to the car?
    + It can be impounded for 30 days
    - Nothing, since it is not his
    - It is sent back at his expense
    = An owner must not let an unlicensed person drive. Ask to see a license before you hand over the keys.
question-us-ca-traffic_school =
    A court lets you attend traffic school for a one-point ticket. How often can that keep a ticket hidden from your insurer?
    + Once in 18 months
    - Once in 12 months
    - Once in 36 months
    = The course masks the conviction, but you still pay the fine. A second ticket within that time shows as usual.
question-us-ca-out_of_state_ticket =
    You are convicted of speeding in Nevada. Does that reach your California record?
    + Yes, other states report convictions
    - No, each state keeps its own
    - No, unless it involved alcohol or drugs
    = States share these records, and the conviction can add points just like one at home.
question-us-ca-dui_record =
    How long does a DUI conviction stay on your driving record?
    + 10 years
    - 3 years
    - 7 years
    = Another DUI within that time is punished more harshly as a repeat offense.
question-us-ca-dui_hearing =
    After a DUI arrest, the officer takes your license and hands you a suspension order. How do you challenge the suspension?
    + Ask the DMV for a hearing within 10 days
    - Wait and raise it at your court date
    - Write to the police chief within a month
    = The DMV's action is separate from the criminal case, and goes ahead unless you ask in time.
question-us-ca-interlock =
    After a DUI you must have an ignition interlock device. What does it do?
    + It blocks starting if your breath shows alcohol
    - It limits your speed or your hours
    - It shuts the engine off in traffic if you weave
    = You blow into it before each trip and at times along the way. Having someone else blow for you is a crime.
question-us-ca-street_race =
    At a light, another driver challenges you to a race on an empty street. What do you risk, even if nothing goes wrong?
    + Jail, a suspension and an impounded car
    - An ordinary speeding ticket
    - Nothing, as long as you both stay under the limit
    = A speed contest is a crime in itself. So is helping with one, for example by blocking the street.
question-us-ca-horn_use =
    Which is a legal use of your horn?
    + Warning a driver who is backing toward you
    - Telling a friend that you are waiting outside
    - Urging a slow driver to go faster
    = The horn is for preventing collisions. Used in anger or as a doorbell, it only startles people.
question-us-ca-cigarette =
    What applies to tossing a cigarette butt from your car?
    + It is illegal everywhere, lit or not
    - It is illegal only in fire season
    - It is legal if the butt has been put out first
    = A glowing butt can start a wildfire, and a cold one is litter.
question-us-ca-child_alone =
    On a cool day you leave a five-year-old in a parked car with an older child. How old must that child be, at the least?
    + 12 years
    - 10 years
    - 16 years
    = A child of six or younger needs a supervisor of at least 12. In a hot car, no child may be left with anyone.
question-us-ca-drive_test_aids =
    Which aid may you use during the behind-the-wheel test?
    + A backup camera, if you also look yourself
    - Automatic parallel parking
    - Adaptive cruise control, if you stay under the limit
    = The test is of your skill, not the car's. Cameras and warning lights may assist, but never replace a look.
question-us-ca-fix_it =
    You get a correctable ticket for a broken brake light. What do you do after the repair?
    + Have it signed off, and send proof to the court
    - Nothing, since the repair cancels it
    - Keep the receipt in the car in case you are stopped
    = The court dismisses the ticket only when it has proof of correction by the due date.
question-us-ca-slow_triangle =
    On a fast country road, a vehicle far ahead has this on its back. What do you do?
    + Start slowing down now
    - Keep your speed and wait for its brake lights
    - Close up, as it must move onto the shoulder
    = The emblem marks vehicles that usually travel at 25 mph or less, so you close on them very quickly.
question-us-ca-tanker_rails =
    You are following a school bus or a fuel tanker toward this sign. What should you expect?
    + It will stop before the tracks, even with no train
    - It will speed up to clear the tracks
    - It will slow down, but stop only if the lights are flashing
    = Buses with passengers and trucks with hazardous loads must stop, look and listen at railroad crossings.
question-us-ca-scan_seconds =
    How far ahead should you be scanning the road, at the least?
    + 10 seconds of travel
    - 3 seconds of travel
    - 5 seconds of travel
    = That is about a block in town. It lets you deal with trouble by easing off, without a last-moment swerve.
question-us-ca-stale_green =
    This light has been green for a long time, and the pedestrian countdown is nearly at zero. How do you approach?
    + Ready to stop if it changes
    - Faster, to get through in time
    - Braking, so as to stop while it is still green
    = A change is likely. Check your mirror and decide in advance beyond which point you would go on.
question-us-ca-fresh_green =
    You are first in line, and the light has just turned green. What do you do before moving?
    + Look both ways
    - Check the mirror for the car behind
    - Nothing, since cross traffic has red
    = Red-light runners come in the first seconds of your green, and the first car in line is the one they hit.
question-us-ca-beside_others =
    You notice that you have been cruising just off the rear corner of the car in the next lane. What do you do?
    + Drop back or move ahead
    - Stay there at a steady speed
    - Move to the far side of your lane and stay there
    = You are in its blind spot, and it is blocking your way out.
question-us-ca-escape_route =
    On a multilane road, traffic is moving in tight packs. Where is the safest place to be?
    + In the open space between two packs
    - In the middle of a pack, at its speed
    - Right behind a truck or bus
    = Space around you gives you time to react and somewhere to steer.
question-us-ca-drunk_ahead =
    The car ahead is weaving and braking for no reason. What do you do?
    + Stay well back and report it
    - Pass it quickly, to get it behind you
    - Honk or flash until it stops
    = An impaired driver can swerve as you pass, or run into you later. From behind, you control the distance.
question-us-ca-lost_driver =
    A car with out-of-state plates slows at each corner while its driver looks around. What should you expect?
    + A sudden stop or turn, with no signal
    - That it is inviting you to pass
    - An early signal, since the driver is being careful
    = Someone who is hunting for an address acts the moment they spot it. Leave extra room.
question-us-ca-tractor_left =
    A tractor ahead slows and edges right, near a field gate on the left. What may be about to happen?
    + It may make a wide left turn
    - It will stop and let you by
    - It will turn right or park on the shoulder
    = Farm machines swing out to fit through gates, and their loads hide their signals. Do not pass until you are sure.
question-us-ca-left_turn_hidden =
    You are waiting to turn left. Car A, a tall van, waits opposite to turn left too, and hides the lane beside it. What do you do?
    + Wait until you can see along that lane
    - Turn when the van does, using it as a shield
    - Turn quickly, to spend less time exposed
    = A car or motorcycle can be coming through at full speed behind the van.
question-us-ca-oncoming_left_turner =
    You are going straight. Car A is waiting to turn across your path, and starts to creep forward. What do you do?
    + Cover the brake, and honk if it keeps coming
    - Speed up, to show that you are going first
    - Stop and wave it through
    = You have the right-of-way, but its driver may have missed you. A foot over the brake saves precious time.
question-us-ca-gap_in_queue =
    You are passing a stopped line of cars in the next lane, and see a gap in it beside a driveway. What may it mean?
    + A car is being let through and may cross your lane
    - The line is about to start moving
    - Someone is making room for you to move in
    = Neither you nor the turning driver can see the other until the last moment. Slow down before the gap.
question-us-ca-blind_alley =
    You are leaving an alley between buildings that hide the sidewalk. How do you come out?
    + Stop before the sidewalk, then creep
    - Roll to the curb, where you can see, and stop there
    - Honk and keep moving
    = Your hood reaches the sidewalk before your eyes do. Creeping gives people time to see it.
question-us-ca-pillar =
    Why should you move your head as you look before a left turn?
    + The windshield pillar can hide a pedestrian
    - It signals your turn to other drivers
    - The glass distorts distances
    = As you turn, the pillar can track a walking person and keep them hidden all the way.
question-us-ca-convex_mirror =
    A car looks small in your right-hand mirror. What should you assume?
    + It is closer than it looks
    - It is farther than it looks
    - It is just as far as it looks
    = The mirror is curved to show more, which shrinks everything. Judge distance with the inside mirror and a glance.
question-us-ca-train_speed =
    At a crossing without gates you see a train that looks slow and far away. What do you do?
    + Wait, since it is faster than it looks
    - Cross briskly, without shifting or stopping
    - Cross, since it will brake for you
    = Large objects seem to move slowly. A freight train can need a mile to stop.
question-us-ca-small_animal =
    A squirrel darts out in front of you. There is oncoming traffic and a ditch on your right. What do you do?
    + Keep straight, and brake if it is safe
    - Swerve around it on the right
    - Swerve left or right, whichever way it is not running
    = Swerving for a small animal can cause a far worse crash.
question-us-ca-loose_load_ahead =
    The pickup ahead is piled with furniture that is barely tied down. What do you do?
    + Change lanes, or follow from far back
    - Follow closely, so that anything falls past you
    - Keep your usual gap
    = A fallen object stops much faster than a braking car does, so a normal gap is not enough.
question-us-ca-cars_swerving =
    Far ahead, one car after another moves out of your lane. You cannot see why. What do you do?
    + Ease off, ready to move over
    - Use the empty lane to get ahead
    - Change nothing until you can see a reason
    = Other drivers' reactions reveal debris or a stalled car long before you can see it.
question-us-ca-pothole =
    You see a deep pothole too late to steer around it safely. What limits the damage?
    + Braking before it, and releasing as you hit
    - Braking hard all the way through it
    - Speeding up to skip over it
    = A wheel that is rolling freely, with the suspension unloaded, takes the blow best.
question-us-ca-uneven_lanes =
    In a repaving zone, the next lane is two inches higher than yours. What is best?
    + Stay in your lane if you can
    - Drift over to it as gradually as you can
    - Straddle the edge
    = A tire that rubs along the edge can catch and then jump, throwing the car sideways.
question-us-ca-work_truck =
    In a work zone, the dump truck ahead has a sign saying DO NOT FOLLOW. Why?
    + It may brake and turn into the closed area
    - It is illegal to be in the lane behind it at any distance
    - It has no brake lights or signals
    = Drivers who just follow the vehicle ahead end up among the workers. Steer by the cones and keep your distance.
question-us-ca-tunnel =
    On a sunny day you are about to enter a long tunnel. What do you do?
    + Take off your sunglasses and turn on low beams
    - Turn on your high beams or flashers
    - Brake sharply just inside, until your eyes have adjusted
    = Your eyes need seconds to adapt, and so do those of the driver behind, who must be able to see you.
question-us-ca-reversing_lights =
    In a parking lot, white lights come on at the back of a parked car just ahead. What do you do?
    + Hold back, since its driver may not see you
    - Hurry past before it moves
    - Pull up close behind it, so as to claim the space
    = The car is in reverse, and its driver's view is blocked by the cars on either side.
question-us-ca-rideshare =
    Downtown, the car ahead has a rideshare sign, and someone at the curb is waving a phone. What do you expect?
    + An abrupt stop, and someone stepping into the street
    - That it will find a legal space first
    - That it will signal well before it slows or stops
    = Driver and rider are both looking for each other and not at traffic. Drop back.
question-us-ca-phone_walker =
    A man is walking toward the curb, wearing headphones and staring at his phone. What do you do?
    + Approach slowly, in case he steps out
    - Keep your speed, as he will hear you
    - Flash your lights, and go on at the same speed
    = He can neither see nor hear you, so avoiding him is entirely up to you.
question-us-ca-night_flicker =
    At night the headlights of an oncoming car flicker briefly, first one and then the other. What might cause that?
    + Someone is crossing between you and it
    - The driver is signaling you to go on
    - It is going over a bump or dip
    = A person or animal in dark colors may show only as a shadow against other lights. Slow down at once.
question-us-ca-both_sides =
    A street has parked cars on your right and steady oncoming traffic on your left. Where do you drive?
    + Slowly, about midway between them
    - As close to the parked cars as you can
    - With your left wheels over the center line
    = With a danger on each side, share the space between them, and make up for the lack of it with lower speed.
question-us-ca-driverless =
    You are behind a driverless taxi. What should you keep in mind?
    + It may stop where a person would not
    - It will understand a wave or a nod
    - You can follow it more closely
    = Automated vehicles can respond to a situation differently from people. Your own reaction time is the same as ever.
question-us-ca-rollback =
    You stop behind a heavy truck at a light on a steep uphill street. Why leave extra room?
    + It may roll back as it starts
    - It will pull away faster than you
    - The law sets a gap of 50 feet
    = The truck can slip back a few feet, and its driver cannot see a car that is close behind.
question-us-ca-rural_crossroad =
    On a country highway you are nearing a crossroad, where tall orchards hide the corners. Cross traffic has stop signs. What do you do?
    + Ease off and look both ways
    - Stop, as at an all-way stop
    - Look only ahead, since the others must stop
    = Drivers on quiet roads do run stop signs, or edge out to see. At these speeds a side impact is often fatal.
