## What examiners mark and officers do not

offence-no_look_moving_off = No look before moving off
offence-no_look_moving_off-why = You moved off without a look over your shoulder.
offence-no_mirror_turning = No mirror before turning
offence-no_mirror_turning-why = You turned without first checking the mirror on that side.
offence-no_look_changing_lane = No look before changing lane
offence-no_look_changing_lane-why = You changed lane without making the check that this country asks for on that side.
offence-no_look_emerging = No look at a junction
offence-no_look_emerging-why = { $blind ->
    [true] You came out of the junction without looking along the other road.
   *[false] You came out of the junction without a look towards the traffic that had the way.
}
offence-late_signal = Late signal
offence-late_signal-why = You began to signal only { $distance } before the junction.
offence-roundabout_approach = No signal before a roundabout
offence-roundabout_approach-why = Here you signal on the approach, unless you are going straight on.
offence-following_distance = Too little room ahead
offence-following_distance-why = You followed at { $headway }, where { $needed } is advised.
offence-pedestrian_waiting = Not letting someone cross
offence-pedestrian_waiting-why = Someone was waiting to cross, and you had room to stop for them.
offence-not_merging_in_turn = Not merging by turns
offence-not_merging_in_turn-why = The lane beside yours ended, and you did not let its first driver in.
offence-forgotten_signal = Signal left on
offence-forgotten_signal-why = You drove on with an indicator flashing.
offence-straddling = Out of your lane
offence-straddling-why = You drove along with one side over the edge of your lane.
offence-hesitation = Undue hesitation
offence-hesitation-why = You waited although the way was clear.
offence-too_slow = Too slow
offence-too_slow-why = You kept to { $speed } on a clear road where the limit is { $limit }.
offence-stall = Stalled
offence-stall-why = You stalled the engine.
offence-rolling_back = Rolled back
offence-rolling_back-why = The vehicle rolled backwards.
offence-kerb = Kerb
offence-kerb-why = A wheel struck the kerb.
offence-signal_before_mirrors = Signal before mirrors
offence-signal_before_mirrors-why = You signalled without first looking behind you.
offence-no_shoulder_turning = No shoulder check before turning
offence-no_shoulder_turning-why = You turned without a last look for anyone beside you.
offence-no_mirror_slowing = No mirror before slowing
offence-no_mirror_slowing-why = You slowed right down, and had not looked behind you for half a minute.
offence-no_look_unmarked = No look at an unmarked junction
offence-no_look_unmarked-why = You drove into a junction without signs, and did not look along a road whose traffic could have had the way.
offence-over_the_limit = Over the limit
offence-over_the_limit-why = You kept to { $speed } where the limit is { $limit }.
offence-approach_speed = Too fast on the approach
offence-approach_speed-why = You came up to the junction at { $speed }, and had to brake hard in the last few lengths.
offence-too_fast_in_turn = Too fast in a turn
offence-too_fast_in_turn-why = At { $speed } you took the turn with little grip to spare.
offence-unready_at_junction = Not ready to stop
offence-unready_at_junction-why = You entered a junction without signs at { $speed }, too fast to give way.
offence-over_the_line = Stopped over the line
offence-over_the_line-why = You stopped with your bumper { $distance } past the line.
offence-stopped_too_close = Stopped too close
offence-stopped_too_close-why = You stopped { $gap } behind the vehicle ahead. Leave room to see its tyres.
offence-needless_stop = Stopped for no reason
offence-needless_stop-why = You stopped in your lane although the road was clear.
offence-road_position = Road position
offence-road_position-why = { $kerbside ->
    [true] You drove for a long way at the very edge of the road.
   *[false] You drove for a long way close to the line on your outer side.
}
offence-lane_discipline = Not moving back in
offence-lane_discipline-why = You stayed in an outer lane although the one beside it was free.
offence-weaving = Weaving
offence-weaving-why = You swung from side to side in your lane. Look further ahead, and steer less.
offence-turn_position = Position for a turn
offence-turn_position-why = { $offside ->
    [true] You turned across the road from the edge of your lane. Move towards the centre line first.
   *[false] You swung out before the turn. Keep to your own side of the lane.
}
offence-cut_corner = Cut the corner
offence-cut_corner-why = You turned into the new road on the side of its oncoming traffic.
offence-wide_turn = Turned too wide
offence-wide_turn-why = You came out of the turn over the centre line.
offence-turn_ends_in_wrong_lane = Turned into the wrong lane
offence-turn_ends_in_wrong_lane-why = Your turn should have ended in the lane nearest to the side of the road.
offence-close_to_parked = Too close to parked vehicles
offence-close_to_parked-why = You passed a parked vehicle at { $speed } with { $gap } to spare. A door could have opened.
offence-coasting = Coasting
offence-coasting-why = You rolled a long way in neutral or with the clutch down.
offence-wrong_gear = Too low a gear
offence-wrong_gear-why = You kept a steady speed in a gear that was far too low for it.
offence-harsh_braking = Harsh braking
offence-harsh_braking-why = You braked very hard, with nothing in your way.
offence-handbrake_left_on = Parking brake left on
offence-handbrake_left_on-why = You drove with the parking brake on.
offence-vehicle_check = Vehicle check
offence-vehicle_check-why = You could not show a control that you were asked for.
offence-stop_position = Position when stopping
offence-stop_position-why = { $wide ->
    [true] You pulled up too far from the side of the road.
   *[false] You pulled up at a junction, on a crossing or where stopping is banned.
}
offence-no_signal_pulling_up = No signal before stopping
offence-no_signal_pulling_up-why = You pulled up at the side of the road without a signal.
offence-no_signal_moving_off = No signal before moving off
offence-no_signal_moving_off-why = You moved off from the side of the road without a signal.
offence-unsafe_moving_off = Moved off in front of traffic
offence-unsafe_moving_off-why = Someone who came up from behind had to brake for you.
offence-emergency_stop_late = Slow emergency stop
offence-emergency_stop_late-why = Two seconds after the word, you were still not braking hard.
offence-intervention = The dual controls were used
offence-intervention-why = Someone had to brake or steer for you to prevent a crash.
fault-manoeuvre_control = The manoeuvre lacked control or accuracy.
fault-vehicle_question = Question on the vehicle
examiners-questions = The examiner asks
examiners-questions-how = Answer before you drive. A wrong answer, or none, is a fault, and the result sheet explains it.
examiners-questions-answer = Give this answer
fault-manoeuvre_observation = You did not look round enough during the manoeuvre.

## Grades and categories

grade-minor = Minor fault
grade-driving = Driving fault
grade-serious = Serious fault
grade-dangerous = Dangerous fault
grade-light = Light error
grade-ending = Ends the test
grade-error = Error
grade-critical = Critical error
category-other = Other
category-manoeuvre = Manoeuvre
category-control = Control
category-move_off = Moving off
category-mirrors = Mirrors
category-signals = Signals
category-junctions = Junctions
category-judgement = Judgement
category-positioning = Positioning
category-traffic_lights = Traffic lights
category-traffic_signs = Traffic signs
category-road_markings = Road markings
category-progress = Progress
category-clearance = Clearance
category-following_distance = Following distance
category-use_of_speed = Use of speed
category-pedestrian_crossings = Pedestrian crossings
category-awareness = Awareness and planning
category-ancillary_controls = Ancillary controls
category-observation = Observation
category-speed = Speed
category-communication = Communication
category-handling = Vehicle handling
category-traffic_check = Traffic check
category-signal = Signal
category-spacing = Spacing
category-backing = Backing
category-strikes_object = Strikes an object or curb
category-disobeys_sign = Disobeys a sign or signal
category-safety_vehicles = Safety vehicles
category-dangerous_maneuver = Dangerous maneuver
category-auxiliary_equipment = Auxiliary equipment
category-vehicle_checks = Vehicle checks
category-controlled_stop = Emergency stop
category-examiner_action = Examiner took action
category-pre_drive = Pre-drive check
category-stop = Stop
category-lane_use = Lane use
category-lane_violation = Lane violation

## Lessons

lesson-moving_off = Moving off
lesson-moving_off-brief = Once round the block. Before you move: mirror, a look over your shoulder, and a signal if anyone could use it.
lesson-turns = Turning
lesson-turns-brief = Every turn has the same order: mirror, signal, slow down, steer. Give the kerb some room.
lesson-priority = Priority
lesson-priority-brief = At each junction, decide early who goes first. Look both ways, and come out only if nobody would have to slow for you.
lesson-signals = Traffic lights
lesson-signals-brief = A light that has been green for long is about to change. Know at each moment whether you could still stop.
lesson-roundabouts = Roundabouts
lesson-roundabouts-brief = Give way to whoever is on the ring, count the exits, and signal as you pass the one before yours.
lesson-crossings = Crossings
lesson-crossings-brief = Watch both pavements as you come up to a crossing, and never queue on one.
lesson-lanes = Lanes
lesson-lanes-brief = Choose your lane early and keep to its middle. To change: mirror, signal, shoulder, and then move.
lesson-speed = Speed
lesson-speed-brief = Be down to a limit by its sign, and use a clear road when you have one.
lesson-overtaking = Overtaking
lesson-overtaking-brief = Vehicles will be standing in your way. Hang back until you can see, and leave room as you pass.
lesson-motorway = Motorways
lesson-motorway-brief = Match the traffic's speed on the slip road, keep your distance, and move back in after passing.
lesson-night = Night
lesson-night-brief = Drive so that you can stop within your lights, and dip them for anyone ahead.
lesson-rain = Rain
lesson-rain-brief = Stopping takes longer in the wet. Lights and wipers on, and double your gap.
lesson-hazards = Hazards
lesson-hazards-brief = Things will go wrong in front of you today. Each gives a sign first, so keep your eyes moving.

## The school's pages

lessons = Street lessons
lessons-help = An instructor directs you, explains each fault and has a brake of their own. Nothing is fined.
lesson-kind = Lesson
lesson-next = Next for you
lesson-passed = Passed
lesson-minutes = At least { $minutes } minutes
practical = Practical test
practical-help = You may go straight to any test.
practical-start = Take the test
practical-wait = Wait for the retest
practical-wait-days = Days: { $days }
practical-real-length = Real length
practical-looks = Mark mirrors and shoulder checks
practical-looks-help = Switch this off if you have no buttons to look with.
practical-minutes = Minutes
practical-fee = A real test costs
practical-fees-paid = All your tries so far
practical-held = You hold this licence.
practical-held-automatic = You hold this licence for automatics only.
practical-rule = To pass, your faults must add up to { $most } or less.
practical-grade-counts = { $grade }: counts { $weight }.
practical-grade-fails = { $grade }: you fail.
licence-class = Licence
licence-class-car = Car
licence-class-motorcycle = Motorcycle
licence-class-lorry = Lorry
licence-class-bus = Bus
licence-class-taxi = Taxi
test-for = Test: { $class }
readiness = Am I ready?
readiness-help = How each skill is coming on, and what to practise next.
readiness-passes = Tests passed in a row: { $passes } of the { $needed } that show you are ready.
readiness-ready = You have passed three tests in a row. You are ready.
readiness-skill = Skill
readiness-none = Take a lesson or a test, and its faults will show here.
readiness-chart = Faults in your last drives, the latest on the right. A serious one counts three.
readiness-why = Your commonest fault here: { $fault }. Select this skill to practise it.
readiness-clean = No fault of this kind in those drives.
trend-clean = No faults
trend-better = Improving
trend-same = No change
trend-worse = Slipping
mark-drive = Mark a real drive
mark-drive-help = The examiner's sheet for a GPS track or one of the game's recordings. A phone's track shows little but your speed.
mark-drive-choose = Choose a file
mark-drive-busy = Marking…
mark-drive-advice = Choose a CSV, GPX, TCX, KML, FIT or .gwr file, or drop one on this window. A track needs the map of its town: drop that here too.
sitting-give-up = Give up and see the result

## What the instructor and the examiner say

speaker-instructor = Instructor
speaker-examiner = Examiner
say-test-begins = Follow the road unless I say otherwise. A wrong turn is no fault. Drive on when you are ready.
say-first-keys = Mirror: [{ $mirror }]. Shoulder: [{ $shoulder }]. Then drive off with [{ $throttle }].
say-follow = Follow the road.
speech-language = en-GB
say-side-left = left
say-side-right = right
say-ordinal = { $count ->
        [1] first
        [2] second
        [3] third
        [4] fourth
        [5] fifth
        [6] sixth
       *[other] { $count }th
    }
say-next-road = Take the next road on the { $side }, please.
say-later-road = Take the { $nth } road on the { $side }.
say-end-of-road = At the end of the road, turn { $side }.
say-at-lights = At the traffic lights, turn { $side }.
say-turn-round = Turn round ahead, when it is safe.
say-roundabout = At the roundabout, take the { $nth } exit.
say-next-exit = Take the next exit.
say-stay-on-ring = Stay on the roundabout.
say-ahead = In { $distance }, { $action }.
say-ahead-onto = In { $distance }, { $action }, into { $street }.
say-ahead-turn = turn { $side }
say-ahead-turn-round = turn round
say-ahead-roundabout = take the { $nth } exit at the roundabout
say-ahead-exit = take the exit
say-ahead-finish = you will reach your destination
say-arrived = Your destination is just ahead.
say-metres = { $metres } metres
say-yards = { $yards } yards
say-turn-keys = Mirrors: [{ $mirror }], [{ $door }]. Signal: [{ $signal }]. Look along the side roads: [{ $left }] and [{ $right }].
say-finish = We are nearly back. Keep to this road.
say-pull-up = Pull up here, please.
say-stop-at-the-side = Find a safe place to stop on the { $kerbside }, please.
say-stop-on-the-hill = Please stop on the { $kerbside }, on this hill.
say-stop-behind-parked = Please stop on the { $kerbside } behind the next parked car, and leave room to move off.
say-stop-before-parked = Please stop on the { $kerbside }, two lengths before the next parked car. You will park behind it.
say-thank-you = Thank you.
say-let-them-by = Wait here while the traffic goes by.
say-drive-on = Drive on when you are ready.
say-no-place = Never mind. Keep going, please.
say-emergency-brief = Soon I will ask for an emergency stop. At the word, stop as quickly as you safely can.
say-stop-now = Stop!
say-follow-sat-nav = From here, please follow the sat-nav on your own.
say-follow-signs = Follow the signs for { $place }, please.
say-signs-begin = From here, I would like you to find your own way by the road signs.
say-leave-the-signs = We leave those signs here. Follow the road ahead, please.
say-sat-nav-ends = Thank you. I will give the directions again.
say-show-horn = Show me how you sound the horn.
say-show-wipers = Show me how you switch the wipers on.
say-show-headlamps = Show me how you switch the dipped headlights on.
say-show-hazards = Show me the hazard lights, and then switch them off.
say-show-kerbside-indicator = Show me the { $kerbside } indicator.
say-show-offside-indicator = Show me the { $offside } indicator.
say-wrong-turn = Never mind, we will go this way.
say-dual-brake = I have the brake! Look further ahead.

## The result sheet

sheet = Result
sheet-none = No lesson or test has been finished on this drive.
sheet-pass = Passed
sheet-fail = Not passed
sheet-clean = No faults.
sheet-unfinished = The drive ended before its route did.
sheet-count = Your faults add up to { $count }, and { $most } are allowed.
sheet-failing = { $failing ->
    [one] One fault was bad enough to fail by itself.
   *[other] { $failing } faults were each bad enough to fail.
}
sheet-recorded = Recorded drive
sheet-not-judged = Not judged, since the recording cannot show it:
sheet-elements = This test had
element-vehicle_questions = Vehicle checks
element-roadside_stop = Roadside stop
element-hill_start = Hill start
element-angled_start = Angled start
element-emergency_stop = Emergency stop
element-independent_driving = Independent driving
element-following_signs = Following signs
sheet-fault = Fault
sheet-category = Category
sheet-grade = Grade
sheet-cure = Practise
sheet-watch-help = Select it to watch the replay.
sheet-retry = Try that place again
sheet-retry-help = With the instructor, from ten seconds before the fault that you last watched.
sheet-looks = Arrows show where you looked: green in a mirror, amber by turning your head.
sheet-next-lesson = Next lesson
sheet-export = Save as a web page
sheet-done = Done
notice-sheet-unsaved = Result not saved
notice-sheet-unsaved-body = The file could not be written.
