question-ball =
    A ball rolls into the road just ahead of you. What do you do?
    + Brake at once, ready to stop
    + Expect a child to run after it
    - Steer round it at the same speed
    - Sound the horn and carry on
    - Speed up to get past it first
    = A child who is chasing a ball looks at the ball, not at the traffic. Brake before you see anyone.
question-parked_row =
    You are passing a row of parked cars. What should you be ready for?
    + A door opening into your path
    + Someone stepping out between them
    - A better grip near the cars
    - Their drivers always hearing you coming
    - Oncoming traffic having to stop for you
    = Parked cars hide people, and their doors reach about a metre into the road. Leave room, or slow down if you cannot.
question-pulling_out =
    Which clue suggests that a parked car is about to pull out?
    + Its front wheels are turning towards the road
    + Its brake lights have just come on
    - Its door mirrors are both folded in against the doors
    - Its windows are frosted over
    - Its boot is standing open
    = Lights, exhaust, a driver at the wheel and turning wheels all come before the move, often without a signal.
question-blind_bend =
    How fast may you take a bend that you cannot see round?
    + So that you can stop in the road that you can see
    - As fast as the limit for that road
    - As fast as the tyres will hold the road without squealing
    - As fast as the car in front took it
    = A limit is a maximum, not a promise that the road is clear. There may be a queue, a walker or a tractor just out of sight.
question-deer =
    At dusk a deer crosses the road some way ahead. What do you do?
    + Slow right down, as more may follow
    - Carry on, now that it has gone
    - Switch to main beam to scare others off
    - Move into the oncoming lane
    = Deer move in groups and freeze in bright light. If one is in your path, brake hard in a straight line and do not swerve.
question-false_signal =
    You are waiting to leave a side road. A car on the main road is signalling to turn into it. When do you go?
    + Once it has slowed and begun to turn
    - As soon as you see its signal
    - Once you have flashed your lights at it
    - As soon as the driver behind hoots
    = A signal may be left over from an earlier turn, or meant for an entrance beyond you. Trust what the car does.
question-look_far =
    Where should you look as you drive?
    + Well ahead, scanning near and to the sides too
    - Steadily at the brake lights of the car directly in front
    - At the road just beyond the bonnet
    - Mainly along the centre line
    = Looking far ahead gives you time. Keeping your eyes moving catches what comes from the side and from behind.
question-long_vehicle =
    A long lorry ahead signals to turn { $kerbside } but swings out to the { $offside }. What do you do?
    + Stay back and let it turn
    - Pass it on the { $kerbside }, where there is now room
    - Assume that its signal is a mistake
    - Draw level so that its driver sees you
    = Long vehicles swing out because their rear wheels cut the corner. The gap that opens is about to close.
question-double_speed =
    You double your speed. What happens to your braking distance?
    + It becomes about four times as long
    - It becomes about twice as long
    - It grows by about half
    - It stays much the same
    = The energy that the brakes must remove grows with the square of the speed.
question-tailgated =
    The driver behind is following far too closely. What helps?
    + Easing off to leave a bigger gap in front
    - Dabbing the brakes as a warning
    - Speeding up beyond the limit
    - Moving out so that they cannot pass
    = With more room ahead you can brake gently, which gives the driver behind the time that they have not left themselves.
question-thinking =
    What makes the distance that you cover before you start to brake longer?
    + Being tired
    + Driving faster
    - Worn brake pads
    - A wet road
    - Low tyre pressures
    = That distance is your speed times your reaction time. Brakes, tyres and the road matter only once you are braking.
question-behind_lorry =
    Why should you stay well back from a large lorry?
    + You see more of the road ahead
    + Its driver can see you in the mirrors
    - It can stop much faster than a car
    - Its slipstream overheats your engine
    - You may then pass it without signalling
    = Close behind a lorry you see nothing but its doors, and its driver cannot see you at all.
question-downhill =
    How do you keep your speed down on a long, steep descent?
    + Use a low gear, so that the engine brakes
    - Keep a foot on the brake all the way
    - Roll in neutral and brake at the bends
    - Drive with the parking brake half on
    = Brakes that are used without a break overheat and fade. The engine can hold the car back for as long as you like.
question-blocked_exit =
    Your light is green, but the queue beyond the junction reaches right back to it. What do you do?
    + Wait at the line until there is room beyond
    - Drive in, since green gives you the right
    - Drive in, with your hazard lights on
    - Pull up on the pedestrian crossing
    = Green means go if the way is clear. Stuck in the junction, you would block the cross traffic when the lights change.
question-red_no_turn =
    You want to turn { $kerbside } at this light. There is no arrow of any kind, and nothing is coming. What do you do?
    + Wait behind the line for green
    - Stop, then turn if it is still clear
    - Turn slowly without stopping
    - Creep over the line to see better
    = Here a red light holds all traffic, whichever way it is going.
question-red_turn =
    You want to turn { $kerbside } at this light, and no sign forbids it. What may you do?
    + Stop fully, give way, then turn
    - Turn slowly without stopping
    - Turn ahead of people who are crossing
    - Nothing: a turn on red is never allowed
    = Here you may turn { $kerbside } on red, but only after a full stop, and everyone else goes first.
question-amber_stop =
    The light changes to this as you come up to it. What does it mean?
    + Stop, unless you are too close to stop safely
    - Hurry through before it turns red
    - Go on, as long as the junction ahead looks clear
    - Get ready, as green comes next
    = Amber is a stop signal. Go on only if braking now would risk a collision.
question-amber_warns =
    The light changes to this as you come up to it. What does it mean?
    + Red is about to show, so stop if you safely can
    - Speed up to clear the junction
    - Stop at once, even if you are already in the junction
    - Get ready, as green comes next
    = Here this light is a warning. The offence is to cross the line once it has turned red.
question-red_amber =
    What do these lights tell you?
    + Keep waiting: green is next
    - Go, if the way is clear
    - Prepare to stop: red is next
    - The lights are out of order
    = Red and amber together still mean stop. Cross traffic may not yet have cleared the junction.
question-officer =
    Your light is green, but a police officer in the junction signals you to stop. What do you do?
    + Stop, as the officer's signal comes first
    - Go on, as the light comes first
    - Go on slowly, giving way to others
    - Copy the driver in the next lane
    = An officer who is directing traffic overrules lights and signs.
question-rails_queue =
    Traffic is crawling over a railway crossing. When do you drive onto it?
    + When there is room for your whole car beyond it
    - When the car in front has reached the rails
    - Whenever the warning lights are off
    - When your front wheels can clear the rails
    = The warning can begin at any moment, and a train cannot stop for you. Never risk being held on the rails.
question-lane_change =
    In which order do you change lane?
    + Mirrors, signal, blind spot, move
    - Signal, move, mirrors, blind spot
    - Blind spot, move, signal, mirrors
    - Move, signal, mirrors, blind spot
    = First find out whether it is safe, then say what you mean to do, and look once more just before you do it.
question-blind_spot =
    What is your blind spot?
    + An area beside you that no mirror shows
    - The road that your headlights do not reach
    - The part of the glass that the wipers miss
    - The moment after you have been dazzled
    = A whole car or a motorcycle fits in it. Only a glance over your shoulder shows what is there.
question-overtaken =
    Another car has begun to overtake you. What do you do?
    + Hold your line and do not speed up
    + Ease off if it needs room to get back in
    - Speed up so that it drops back
    - Move towards the centre line to show that it is unsafe
    - Brake hard straight away
    = The sooner it is past, the sooner it is out of the oncoming lane, whether or not it was wise to start.
question-where_not_overtake =
    Where must you not start to overtake on a two-way road?
    + Just before the brow of a hill
    + Just before a blind bend
    - On a long, clear straight
    - Where the centre line is broken
    - Just after a bend, with a clear view
    = You must be able to see that the whole distance you need is clear, and will stay clear.
question-reversing_unsure =
    You need to reverse, and cannot tell whether anything is behind you. What do you do?
    + Get out and look, or have someone guide you
    - Sound the horn as a warning, then reverse slowly
    - Rely on the door mirrors
    - Reverse until you feel something
    = A small child or a low post is hidden from every mirror.
question-ring_no_signal =
    When do you signal at a roundabout?
    + Just before the exit that you take
    - From the approach until you have left
    - Only while you are waiting to enter
    - Never, as everyone goes the same way
    = Here the signal that counts is the one for leaving. It tells those waiting at your exit that they can go.
question-turn_walker =
    You are turning into a side road that someone has started to cross. What do you do?
    + Wait until they are across
    - Sound the horn so that they hurry
    - Pass behind them without slowing
    - Pass in front of them, as you signalled
    = People who are crossing the road that you turn into go first.
question-stopped_at_crossing =
    The car in the next lane has stopped at a pedestrian crossing. You can see nobody on it. What do you do?
    + Stop too, without passing it
    - Pass it at the same speed
    - Pass it, sounding your horn
    - Pass it, leaving extra room
    = It has probably stopped for someone whom it hides from you, and who will step into your lane next.
question-bus_stop =
    A bus has pulled up at a stop on the other side of the road. What is the main danger?
    + People crossing from behind it
    + People running across to catch it
    - The bus reversing towards you
    - Exhaust fumes hiding the road
    - The bus turning round
    = Passengers think of the bus and not of you, and the bus hides them until they are in your lane.
question-cyclist_turn =
    A cyclist is just ahead, and you want to turn { $kerbside } very soon. What do you do?
    + Stay behind until the cyclist has passed the turning
    - Signal early, overtake briskly and turn in front of them
    - Draw level and turn together
    - Hoot, so that the cyclist lets you by
    = Cyclists are faster than they look. Turning across one whom you have just passed is a common way to kill them.
question-motorcycle_seen =
    Why do drivers pull out in front of motorcycles at junctions?
    + A narrow shape is easily hidden or overlooked
    + Its speed and distance are hard to judge
    - Motorcycles must give way to cars
    - Motorcycles can always stop sooner
    - Motorcycles may not use their lights by day
    = A windscreen pillar can hide a whole motorcycle. Look twice, and move your head.
question-slow_walker =
    Your light turns green while an elderly person is still crossing in front of you. What do you do?
    + Wait quietly until they are across
    - Edge forward to hurry them along
    - Drive round behind them
    - Rev the engine as a warning
    = Green never entitles you to endanger someone. Hurrying them may make them fall or turn back.
question-horse =
    How do you pass someone on a horse?
    + Very slowly, quietly and with a wide gap
    - Quickly, to get it over with
    - After a short hoot as a warning
    - Close by, to stay in your own lane
    = A startled horse can jump sideways by the width of a car, whatever its rider does.
question-aquaplaning =
    In heavy rain the steering suddenly feels light. What do you do?
    + Ease off and hold the wheel straight
    - Brake as hard as you can
    - Steer from side to side to find grip
    - Accelerate through the water
    = The tyres are riding on water. They grip again as you slow, and must then be pointing where you are going.
question-fog_beam =
    Which way of driving is right in thick fog?
    + With dipped headlights
    + Slowly enough to stop within what you can see
    - With main beam, to see further
    - Close enough to follow the tail lights of the car in front
    - With parking lights alone
    = Fog throws main beam back at you. Hanging on to another car's lights feels safe and leaves no room to stop.
question-dazzled =
    At night an oncoming car dazzles you. What do you do?
    + Slow down and look to the { $kerbside } edge of the road
    - Switch to main beam yourself until the other driver dips
    - Look straight at its lights
    - Close your eyes until it has gone
    = The edge of the road guides you without blinding you. Your eyes need some seconds to recover afterwards.
question-ice_first =
    Where does ice form first on a cold morning?
    + On bridges
    + On stretches in the shade
    - Deep inside long tunnels
    - On busy streets in the sun
    - On freshly salted roads
    = A bridge is cooled from below as well as above, and shade keeps the night's frost long after the rest has thawed.
question-skid =
    On a slippery road the back of your car slides out to the left. What do you do?
    + Ease off and steer gently to the left
    - Steer hard to the right
    - Pull the parking brake on
    - Accelerate hard to pull it straight
    = Steer the way that the back is sliding, which keeps the front wheels pointing where you want to go.
question-flood =
    You have just driven through deep water. What do you do next?
    + Try the brakes gently at low speed
    - Speed up to dry the tyres
    - Stop and switch off for a while
    - Avoid braking for as long as you can
    = Wet brakes may hardly work. Light braking tests them and dries them.
question-door =
    You have parked at the roadside. How do you open your door?
    + After checking the mirror and over your shoulder
    - Quickly, to be out of the road sooner
    - After listening for engines
    - Straight away, if your hazard lights are on
    = Bicycles and electric cars are almost silent. Opening with the far hand turns you round to look.
question-abs =
    How do you stop in an emergency in a car with anti-lock brakes?
    + Press the pedal hard and keep it down
    - Pump the pedal quickly
    - Let go when the pedal shudders
    - Brake gently and add the parking brake
    = The shudder is the system working. It keeps the wheels turning, so that you can still steer.
question-soft_tyres =
    What comes of driving on under-inflated tyres?
    + They use more fuel
    + They can overheat and burst
    - They shorten the braking distance
    - They make the steering lighter
    - They last longer
    = A soft tyre flexes, which wastes energy as heat. Check pressures when the tyres are cold.
question-oil_light =
    The red oil-pressure light comes on as you drive. What do you do?
    + Stop as soon as it is safe and switch off
    - Carry on to your next service
    - Drive faster to raise the pressure
    - Carry on if the engine sounds normal
    = Without oil pressure an engine can seize within minutes. Red warning lights mean stop; amber ones mean have it checked.
question-save_fuel =
    What saves fuel?
    + Looking ahead and easing off early
    + Taking off an empty roof rack
    - Warming the engine up at a standstill
    - Staying in a low gear
    - Braking late for each junction
    = Each time that you brake you throw away fuel already burnt, and anything on the roof adds drag.
question-child_seat =
    When must a rear-facing child seat not go on the front passenger seat?
    + When that seat's airbag is active
    - When the seat is pushed right back
    - When an adult is sitting in the back
    - When the journey is on fast roads
    = An airbag strikes the back of such a seat hard enough to kill the child.
question-sleepy =
    Your eyelids are getting heavy on a long drive. What really helps?
    + Stopping somewhere safe to sleep
    - Opening a window
    - Turning the music up
    - Driving faster to arrive sooner
    = Air and noise work for minutes at most. A driver who nods off does not even brake.
question-sober_up =
    What gets alcohol out of your blood?
    + Only time
    - Strong coffee
    - A cold shower
    - A large meal
    = The liver works at its own slow pace. After a heavy evening you may still be unfit to drive the next morning.
question-medicine =
    You have started taking a new medicine. What do you do before driving?
    + Ask a doctor or pharmacist whether it affects driving
    - Try a short trip on quiet roads to see how it makes you feel
    - Take half the dose on days that you drive
    - Nothing, if it needs no prescription
    = Even common remedies for colds and hay fever can slow you down, and you may not notice.
question-crash_first =
    You are the first to reach a crash. What do you do first?
    + Warn other traffic, keeping yourself safe
    - Pull everyone out of the vehicles
    - Give the injured something to drink
    - Photograph the vehicles where they stand
    = A second crash helps nobody. Make the scene safe, call the emergency services, and then give first aid.
question-blowout =
    A front tyre bursts at speed. What do you do?
    + Grip the wheel firmly and slow down gradually
    - Brake as hard as you can
    - Pull the parking brake on
    - Steer sharply to the side of the road, out of the traffic
    = The car pulls towards the burst tyre, and hard braking makes that worse. Get it straight first, and then stop.
question-stalled_on_rails =
    Your car stalls on a railway crossing, and the warning begins. What do you do?
    + Get everyone out and well clear
    - Keep trying to start the engine
    - Push the car off the rails
    - Run up the track to wave at the train
    = The train may be only seconds away. Save the people and leave the car.
