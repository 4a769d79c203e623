## The shared theory questions, in American English. Each message replaces its namesake in text/en/questions-base.ftl.

question-ball =
    A ball rolls into the road just ahead of you. What do you do?
    + Brake at once
    + Expect a child to run out after it
    - Steer around it and hold your speed
    - Brake only if a child appears
    - Honk so that nobody follows it
    = A child who is chasing a ball looks at the ball, not at the traffic. Brake before you see anyone.
question-parked_row =
    You are passing a row of parked cars. What should you assume?
    + A door may open into your path
    + Someone hidden between them could step out
    - Children will hear you coming and wait
    - Drivers will use the mirror before they get out
    - You may pass close by if they look empty
    = Parked cars hide people, and their doors reach about three feet into the road. Leave room, or slow down if you cannot.
question-pulling_out =
    Which clue suggests that a parked car is about to pull out?
    + Its front wheels are turning toward the road
    + Its brake lights have just come on
    - Its side mirrors have just folded in
    - Its lights and wipers have just shut off
    - Its turn signals blink as the driver walks off
    = Lights, exhaust, a driver at the wheel and turning wheels all come before the move, often without a signal.
question-blind_bend =
    How fast may you take a curve that you cannot see around?
    + Slowly enough to stop within the road that you can see
    - At the speed limit, unless a sign warns of the curve
    - As fast as the car ahead, if it does not brake
    - At any speed at which the tires grip safely
    = A limit is a maximum, not a promise that the road is clear. There may be stopped traffic, a pedestrian or a tractor just out of sight.
question-deer =
    At dusk a deer crosses the road some distance ahead. What do you do?
    + Slow way down, as more may follow
    - Keep your speed, as the road is now clear
    - Use your high beams to scare any others off
    - Be ready to swerve around the next one
    = Deer move in groups and freeze in bright light. If one is in your path, brake hard in a straight line and do not swerve.
question-false_signal =
    You are waiting to leave a side street. A car on the main road is signaling to turn into it. When can you trust that it will?
    + Once it has slowed and begun to turn
    - As soon as its signal comes on
    - Once it has signaled for three or four seconds
    - Once its driver has looked your way
    = A signal may be left over from an earlier turn, or meant for an entrance beyond you. Trust what the car does.
question-look_far =
    Where should you look as you drive?
    + Well ahead, with glances near and to the sides
    - Steadily at the brake lights of the car in front
    - Just beyond the hood, to check for potholes and debris
    - Along the center line, to hold a safe position
    = Looking far ahead gives you time. Keeping your eyes moving catches what comes from the side and from behind.
question-long_vehicle =
    A long truck ahead signals to turn { $kerbside } but swings out to the { $offside }. What do you do?
    + Stay back, and wait until it has turned
    - Pass slowly on the { $kerbside }, where there is now room
    - Assume that its driver has given the wrong signal
    - Move into the gap and wait beside it
    = Long vehicles swing out because their rear wheels cut the corner. The gap that opens is about to close.
question-tailgated =
    The driver behind is following far too closely. What helps?
    + Easing off to leave a bigger gap in front of you
    - Braking sharply, just once, as a warning
    - Going a little over the limit to get clear
    - Moving closer to the car ahead to make room behind
    = With more room ahead you can brake gently, which gives the driver behind the time that they have not left themselves.
question-behind_lorry =
    Why should you stay well back from a large truck?
    + You see more of the road ahead
    + Its driver can see you in the mirrors
    - Its air brakes stop it sooner than a car
    - Its slipstream slows you down
    - Its driver must then let you pass
    = Close behind a truck you see nothing but its doors, and its driver cannot see you at all.
question-downhill =
    How do you keep your speed down on a long, steep descent?
    + Use a low gear, so that the engine holds the car back
    - Stay in high gear and brake gently all the way
    - Shift to neutral, and brake before each curve
    - Hold the clutch down and use the brake pedal
    = Brakes that are used without a break overheat and fade. The engine can hold the car back for as long as you like.
question-blocked_exit =
    You are going straight and your light is green, but traffic is backed up all the way to the far side of the intersection. What do you do?
    + Wait at the limit line until there is room on the far side
    - Follow the car in front slowly while it is green
    - Drive in, and wait in the middle for traffic to move
    - Move up and stop in the crosswalk
    = Green means go if the way is clear. Stuck in the intersection, you would block the cross traffic when the lights change.
question-red_turn =
    You want to turn { $kerbside } at this light, and no sign forbids it. What is the rule?
    + You may turn after stopping and yielding
    - You may turn without stopping if it is clear
    - You must stop and wait for green
    - Once you have stopped, pedestrians must wait for you
    = Here you may turn { $kerbside } on red, but only after a full stop, and everyone else goes first.
question-amber_warns =
    The light changes to this as you come up to it. What does it mean?
    + Red is next, so stop if you safely can
    - Speed up to clear the intersection before red
    - Stop at once, even if you are in the intersection
    - Yield to cross traffic, and then go
    = Here this light is a warning. The offense is to cross the line once it has turned red.
question-officer =
    Your light is green, but a police officer who is directing traffic signals you to stop. What do you do?
    + Stop, and wait until the officer waves you on
    - Obey the light, which comes first
    - Stop briefly, and go if it is still green
    - Cross slowly, yielding to others
    = An officer who is directing traffic overrules lights and signs.
question-rails_queue =
    Traffic is crawling over a railroad crossing. When do you drive onto it?
    + When there is room for your whole car beyond it
    - When the car ahead has cleared the rails
    - Whenever the gates are up and no lights are flashing
    - When you have looked both ways and seen no train
    = The warning can begin at any moment, and a train cannot stop for you. Never risk being held on the rails.
question-lane_change =
    Which is a safe order for changing lanes?
    + Mirrors, signal, blind spot, move
    - Mirrors, blind spot, move, signal
    - Signal, mirrors, move, blind spot
    - Signal, blind spot, move, mirrors
    = First find out whether it is safe, then say what you mean to do, and look once more just before you do it.
question-blind_spot =
    How do you find out whether anything is in your blind spot?
    + Glance over your shoulder
    - Look carefully in the side mirror
    - Check the rearview mirror and then the side mirror
    - Signal, and wait for a reaction
    = The blind spot is the area beside you that no mirror shows, and a whole car fits in it. You have to turn your head.
question-overtaken =
    Another car has begun to pass you. What do you do?
    + Hold your lane position and do not speed up
    + Ease off if it needs room to get back in
    - Speed up gently if you are below the limit
    - Brake hard so that it gets by sooner
    - Move out to block it if it is not safe
    = The sooner it is past, the sooner it is out of the oncoming lane, whether or not it was wise to start.
question-where_not_overtake =
    Where must you not start to pass on a two-way road?
    + Just before the crest of a hill
    + On the approach to a blind curve
    - On a long, clear climb
    - On a clear, straight road through woods
    - After a curve, with a clear view
    = You must be able to see that the whole distance you need is clear, and will stay clear.
question-reversing_unsure =
    You need to back up, and cannot tell whether anything is behind you. What do you do?
    + Get out and look
    + Ask someone to stand outside and guide you
    - Honk and back up slowly
    - Trust the mirrors, and stay at walking speed
    - Edge back with the hazard lights on
    = A small child or a low post is hidden from every mirror.
question-ring_no_signal =
    You are taking the third exit of a roundabout. When do you start to signal { $kerbside }?
    + Once you have passed the second exit
    - On the approach, before you enter
    - As soon as you are in the roundabout
    - Once you have passed the first exit
    = Here the signal that counts is the one for leaving. It tells those waiting at your exit that they can go.
question-turn_walker =
    You are turning into a side street that someone has started to cross. What do you do?
    + Wait, and let them finish crossing the road
    - Go first, unless there is a marked crosswalk
    - Slow down and pass in front of them
    - Tap the horn, so that they stop and wait
    = People who are crossing the road that you turn into go first.
question-stopped_at_crossing =
    The car in the next lane has stopped at a crosswalk. You can see nobody in it. What do you do?
    + Stop too, without passing it
    - Drive on, as your own lane is clear
    - Slow down a little and pass it
    - Pass it, leaving a safe gap at the side
    = It has probably stopped for someone whom it hides from you, and who will step into your lane next.
question-bus_stop =
    A bus has pulled in at a stop on the other side of the road. What should you assume?
    + Passengers could step out from behind it
    + Someone may run across the road to catch it
    - Passengers will wait for it to leave before they cross
    - You may ignore it, as it is not on your side
    - Anyone behind it can see you coming
    = Passengers think of the bus and not of you, and the bus hides them until they are in your lane.
question-cyclist_turn =
    A cyclist is just ahead, and you want to turn { $kerbside } very soon. What do you do?
    + Stay behind until the cyclist has passed the corner
    - Signal, pass with a wide gap, and turn in front
    - Pull alongside and wait for the cyclist to drop back
    - Turn first if the cyclist has looked around and seen you
    = Cyclists are faster than they look. Turning across one whom you have just passed is a common way to kill them.
question-motorcycle_seen =
    Why is it easy to pull out in front of a motorcycle at an intersection?
    + It is narrow and easily hidden
    + Its speed is hard to judge
    - It looks nearer than it really is
    - It seems to be coming faster than it is
    - Its headlight must be off by day
    = A windshield pillar can hide a whole motorcycle. Look twice, and move your head.
question-horse =
    How do you pass someone on a horse?
    + At a crawl, quietly and with a wide gap
    - Briskly, to get it over with
    - Slowly, after a short honk to warn the rider
    - Slowly and close by, in your own lane
    = A startled horse can jump sideways by the width of a car, whatever its rider does.
question-aquaplaning =
    In heavy rain the steering suddenly feels light. What do you do?
    + Hold the wheel straight, and let the car slow down
    - Brake firmly until it feels normal
    - Steer from side to side to find some grip
    - Downshift to get more grip
    = The tires are riding on water. They grip again as you slow, and must then be pointing where you are going.
question-fog_beam =
    How should you drive in thick fog?
    + With low-beam headlights
    + At a speed at which you can stop within what you can see
    - With high beams to see farther
    - Close behind another car, guided by its taillights
    - With parking lights only, to avoid glare
    = Fog throws high beams back at you. Hanging on to another car's lights feels safe and leaves no room to stop.
question-dazzled =
    At night an oncoming car blinds you with its lights. What do you do?
    + Slow down
    + Look toward the { $kerbside } edge of the road
    - Use your high beams until the other driver dims theirs
    - Watch its lights closely to judge its position
    - Hold your speed and steer by the center line
    = The edge of the road guides you without blinding you. Your eyes need some seconds to recover afterward.
question-ice_first =
    Where does ice form first on a cold morning?
    + On bridges
    + On stretches that lie in the shade
    - In the middle of long tunnels
    - On busy city streets
    - On slopes that face the sun
    = A bridge is cooled from below as well as above, and shade keeps the night's frost long after the rest has thawed.
question-skid =
    On a slippery road the back of your car slides out to the left. What do you do?
    + Ease off the gas and steer to the left
    - Ease off the gas and steer to the right
    - Brake hard and steer to the left
    - Gently apply the parking brake
    = Steer the way that the back is sliding, which keeps the front wheels pointing where you want to go.
question-door =
    You have parked at the roadside. How do you open your door?
    + After a look in the mirror and over your shoulder
    - Slowly, so that others have time to swerve
    - After listening carefully for engines
    - Once the hazard lights are on as a warning
    = Bicycles and electric cars are almost silent. Opening with the far hand turns you around to look.
question-soft_tyres =
    What results from driving on underinflated tires?
    + The car uses more fuel
    + The tires can overheat and blow out
    - The car can stop sooner
    - The steering gets light and precise
    - The tread wears most in the middle
    = A soft tire flexes, which wastes energy as heat. Check pressures when the tires are cold.
question-oil_light =
    The red oil-pressure light comes on as you drive. What do you do?
    + Pull over at the first safe place and shut off the engine
    - Drive home slowly and add oil there
    - Check the oil level when you next stop for gas
    - Keep driving gently, and stop if the engine gets hot
    = Without oil pressure an engine can seize within minutes. Red warning lights mean stop; yellow ones mean have it checked.
question-save_fuel =
    What saves fuel?
    + Looking ahead and easing off early
    + Taking off an empty roof rack
    - Warming the engine up before you drive
    - Driving slowly in a low gear
    - Holding your speed and braking late
    = Each time that you brake you throw away fuel already burned, and anything on the roof adds drag.
question-child_seat =
    May a rear-facing child seat go on a front seat whose airbag is active?
    + No, not even if the back seats are all taken
    - Yes, if the seat is pushed all the way back
    - Yes, as the airbag cushions the child
    - No, unless the trip is short and slow
    = An airbag strikes the back of such a seat hard enough to kill the child.
question-sober_up =
    What gets alcohol out of your blood?
    + Only time
    - Strong black coffee
    - Fresh air and a cold shower
    - A large meal
    = The liver works at its own slow pace. After a night of heavy drinking you may still be unfit to drive the next morning.
question-crash_first =
    You are the first to reach a crash. What do you do first?
    + Warn other traffic, keeping yourself safe
    - Lift the injured carefully out of the vehicles
    - Calm the injured and give them water
    - Take photos before anything is moved
    = A second crash helps nobody. Make the scene safe, call 911, and then give first aid.
question-blowout =
    A front tire blows out at high speed. What do you do?
    + Grip the wheel and let the car slow gradually
    - Brake hard and stop as soon as you can
    - Slow down with the parking brake, to spare the front wheels
    - Steer sharply to the side of the road, out of the traffic
    = The car pulls toward the blown tire, and hard braking makes that worse. Get it straight first, and then stop.
question-stalled_on_rails =
    Your car stalls on a railroad crossing, and the warning begins. What do you do?
    + Get everyone out, and move well away from the tracks
    - Stay calm and try to restart the engine
    - Get everyone out to push the car clear
    - Call 911 from the car
    = The train may be only seconds away. Save the people and leave the car.
