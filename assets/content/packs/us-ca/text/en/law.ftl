## Offenses and their tickets, in American English. Each message replaces its namesake in text/en/law.ftl.

law-ban = { $days }-day suspension
facts-turn = Leaving an intersection
facts-crossing = Reaching a crosswalk
facts-change = Changing lanes
offence-reckless_driving = Reckless driving
offence-level_crossing = Railroad crossing
offence-blocking_level_crossing = Stopping on a railroad crossing
offence-blocking_level_crossing-why = You stopped on the tracks. Drive onto a crossing only when you can clear it.
offence-blocking_junction = Blocking an intersection
offence-blocking_junction-why = You waited in traffic inside the intersection. Enter it only when your exit is clear.
offence-banned_turn = Prohibited turn
offence-banned_turn-why = { $movement ->
        [u_turn] A sign prohibits U-turns here.
        [straight] A sign says that you must turn here.
       *[other] A sign prohibits the turn that you made.
    }
offence-lane_arrow-why = Your lane was not for the way that you went. Choose it before the intersection.
offence-no_indicator-why = { $turning ->
        [true] You turned without signaling that way.
       *[false] You changed lanes without signaling.
    }
offence-give_way = Not yielding
offence-give_way-why = You had to yield, and another vehicle needed to brake at { $braking } to miss you.
offence-unmarked_priority = Not yielding at an uncontrolled intersection
offence-roundabout_priority = Not yielding at a roundabout
offence-roundabout_priority-why = Traffic in the roundabout goes first. It needed to brake at { $braking } to miss you.
offence-turning_across_cyclist-why = A cyclist who was riding straight needed to brake at { $braking } to miss you.
offence-turn_on_red_priority = Not yielding when turning on red
offence-pedestrian_crossing = Not yielding at a crosswalk
offence-pedestrian_crossing-why = { $waiting ->
        [true] Someone was waiting to cross, and you had room to stop.
       *[false] You passed { $gap } from someone in the crosswalk, and had room to stop.
    }
offence-pedestrian_turning = Not yielding when turning
offence-overtaking_at_crossing = Passing at a crosswalk
offence-stopping_on_crossing = Stopping in a crosswalk
offence-stopping_on_crossing-why = You waited in traffic in a crosswalk. Wait before it until there is room beyond.
offence-cycle_lane = Bike lane
offence-cycle_lane-why = You drove along a lane that is reserved for bicycles.
offence-pavement = Driving on the sidewalk
offence-pavement-why = You drove along the sidewalk.
offence-hard_shoulder = Driving on the shoulder
offence-hard_shoulder-why = The shoulder is for emergencies, and you used it as a lane.
offence-unsafe_u_turn-district = { $business ->
        [true] In a business district you may turn around only at an intersection.
       *[false] You turned around with a moving vehicle only { $gap } away.
    }
offence-motorway_reversing = Backing up on a freeway
offence-motorway_reversing-why = If you miss your exit, continue to the next.
offence-unsafe_reversing = Unsafe backing
offence-unsafe_reversing-why = You backed toward someone who was coming up behind you, { $gap } away.
offence-dangerous_overtaking = Dangerous passing
offence-meeting_traffic = Not yielding at an obstruction
offence-no_overtaking = Passing where it is prohibited
offence-no_overtaking-why = You passed a motor vehicle where a sign prohibits that.
offence-no_lights-why = You drove without headlights where they are required.
offence-no_lights_in_weather-why = You drove without headlights when you could see only { $visibility }.
offence-dazzling = Not dimming high beams
offence-dazzling-why = You kept your high beams on with another driver close ahead.
offence-no_stopping-why = You stopped where that is prohibited, and traffic did not force you to.
offence-pavement_parking = Parking on the sidewalk
offence-pavement_parking-why = You parked with wheels on the sidewalk.
offence-parking_near_junction = Parking at an intersection
offence-parking_near_junction-why = You parked { $distance } from an intersection, and must leave { $needed }.
offence-failing_to_stop-why = An officer signaled you to stop, and you drove on.
law-finding = { $finding ->
    [hit_scenery] You drove into something beside the road.
    [on_the_rails] You were on the tracks when the train came.
    [owed_the_way] You had to yield to them.
    [ran_the_red] You had crossed the line on red.
    [reversed] You backed into them.
    [changed_lane] You moved into their lane with no room.
    [on_the_pavement] You were on the sidewalk.
    [against_traffic] You were driving against the traffic.
    [out_of_lane] You had strayed out of your lane.
    [turned_across] You turned across a cyclist who was riding straight.
    [ran_into] They were ahead of you, and you had time to stop.
    [clipped] They were standing, and you left too little room.
    [shoved] An earlier crash had pushed you there.
    [standing] You were standing still.
    [hit_from_behind] They ran into you from behind.
    [reversed_into] They backed into you.
    [no_time] They came into your way too late for you to stop.
    [met_in_own_lane] They came at you on your own side of the road.
    [broke_no_rule] You were where you had a right to be, and owed them nothing.
   *[unrecorded] No reason was recorded.
}
offence-no_licence = No license
offence-no_licence-why = You drove without a license for this vehicle.
offence-driving_while_banned = Driving while suspended
offence-driving_while_banned-why = You drove while your license was suspended.
offence-unroadworthy = Unsafe vehicle
offence-unroadworthy-why = You went on driving with a broken light, a flat tire or crash damage.
