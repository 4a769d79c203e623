## What examiners mark and officers do not

offence-no_look_moving_off = No look before moving off
offence-no_look_moving_off-why = You moved off without a look over your shoulder.
offence-no_mirror_turning = No mirror before turning
offence-no_mirror_turning-why = You turned without checking a mirror first.
offence-no_look_changing_lane = No look before changing lane
offence-no_look_changing_lane-why = You changed lane without making the check that this country asks for on that side.
offence-no_look_emerging = No look at a junction
offence-no_look_emerging-why = You came out at a give-way or stop line without looking along the other road.
offence-late_signal = Late signal
offence-late_signal-why = You began to signal only { $distance } before the junction.
offence-roundabout_approach = No signal before a roundabout
offence-roundabout_approach-why = Here you signal on the approach, unless you are going straight on.
offence-following_distance = Too little room ahead
offence-following_distance-why = You followed at { $headway }, where { $needed } is advised.
offence-pedestrian_waiting = Not letting someone cross
offence-pedestrian_waiting-why = Someone was waiting to cross, and you had room to stop for them.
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
fault-manoeuvre_control = The manoeuvre lacked control or accuracy.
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
lesson-minutes = About { $minutes } minutes
practical = Practical test
practical-help = You may go straight to any test.
practical-start = Take the test
practical-wait = Wait for the retest
practical-wait-days = Days: { $days }
practical-real-length = Real length
practical-looks = Mark mirrors and shoulder checks
practical-looks-help = Switch this off if you have no buttons to look with.
practical-minutes = Minutes
practical-fee = Fee
practical-fees-paid = Fees so far
practical-held = You hold this licence.
practical-held-automatic = You hold this licence for automatics only.
practical-rule = You pass with faults that count for up to { $most }.
practical-grade-counts = { $grade }: counts { $weight }.
practical-grade-fails = { $grade }: you fail.
licence-class = Licence
licence-class-car = Car
licence-class-motorcycle = Motorcycle
licence-class-lorry = Lorry
licence-class-bus = Bus
licence-class-taxi = Taxi
test-for = Test: { $class }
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
say-turn-keys = Mirror: [{ $mirror }]. Signal: [{ $signal }]. Look along the side roads: [{ $left }] and [{ $right }].
say-finish = We are nearly back. Keep to this road.
say-pull-up = Pull up here, please.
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
sheet-fault = Fault
sheet-category = Category
sheet-grade = Grade
sheet-cure = Practise
sheet-watch-help = Select it to watch the replay.
sheet-next-lesson = Next lesson
sheet-export = Save as a web page
sheet-done = Done
notice-sheet-unsaved = Result not saved
notice-sheet-unsaved-body = The file could not be written.
