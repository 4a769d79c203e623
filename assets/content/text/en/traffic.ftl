## What a driver is doing, in the traffic overlay.

manoeuvre-cruise = Cruising
manoeuvre-give-way = Giving way
manoeuvre-push-in = Pushing in
manoeuvre-change-lane = Changing lane
manoeuvre-overtake = Overtaking
manoeuvre-keep-in = Moving back in
manoeuvre-let-out = Letting someone out
manoeuvre-go-round = Going round
manoeuvre-back-off = Backing off
manoeuvre-reroute = Finding another way
manoeuvre-pull-up = Pulling up
manoeuvre-make-way = Making way
manoeuvre-evade = Swerving
manoeuvre-stop-after-crash = Stopped after a crash

waiting-for-light = waits for green
waiting-for-sign = slows for the line
waiting-for-queue = queues
waiting-for-room = waits for room
waiting-for-gap = waits for a gap
waiting-for-courtesy = holds back
