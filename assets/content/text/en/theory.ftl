## The theory page

theory = Theory
theory-help = The theory test, and practice for it.
theory-test = Theory test
theory-start = Take the test
theory-start-help = The real format. You see the answers only at the end.
theory-practice = Practise questions
theory-practice-help = Rounds of questions by topic, without a clock. Missed ones come back.
theory-round-help = A round of questions, each explained at once.
theory-mastery = What you know
theory-known = Known
theory-missed = To come back
theory-unseen = Not yet asked
theory-mastery-body = Each round starts from the questions that you missed, here or in a test, and goes on to new ones. A missed question is known once you get it right twice running.
theory-topic-all = All topics
theory-clips = Practise hazard perception
theory-clips-help = One new clip after another, each with its score and a replay.
highway-code = Highway code
highway-code-help = The limits, priorities, signs and penalties that the game enforces.
highway-code-chapter = Chapter
highway-code-chapter-help = Left and right turn to another chapter from any row.
theory-questions = Questions
theory-time = Time
theory-minutes = { $count } min
theory-untimed = No limit
theory-pass-mark = To pass
theory-pass-score = { $pass } of { $total }
theory-pass-errors = At most { $pass } lost
theory-fee = Fee in a career
theory-valid = A pass lasts
theory-bank = Questions in all
theory-ticks-one = Each question has one right answer.
theory-ticks-several = One or more answers are right, and you must tick exactly those.
theory-fatal = { $wrong } wrong answers worth { $points } points each fail the test, whatever the total.
theory-has-clips = Hazard perception follows: { $clips } clips, in which you need { $pass } of { $total }. You must pass both halves.
theory-retake = If you fail the real test, you must wait { $days ->
        [one] a day
       *[other] { $days } days
    }.
notice-theory-failed = Theory not available
notice-theory-failed-body = The questions or the clips could not be made ready.
topic-hazards = Spotting hazards
topic-speed = Speed and distance
topic-priority = Junctions and lights
topic-signs = Signs and markings
topic-manoeuvres = Turning and overtaking
topic-people = Vulnerable road users
topic-motorway = Motorways
topic-weather = Night and weather
topic-parking = Parking
topic-vehicle = The vehicle
topic-driver = Fitness to drive
topic-incidents = Emergencies
topic-law = The law
topic-fines = Fines

## Answering

theory-number = Question { $number } of { $count }
theory-figure = Your answer
theory-figure-help = Set the figure with left and right.
theory-next = Next question
theory-go-to = Go to question
theory-flag = Come back to this one
theory-hand-in = Hand in
theory-check = Check the answer
theory-time-left = Time left
theory-answered = Answered
theory-flagged = To come back to
theory-right-so-far = Right so far
theory-hand-in-ask = Hand in your answers? Unanswered: { $open }. To come back to: { $flagged }.
theory-leave-ask = If you leave now, the test counts as failed.
theory-carry-on = Carry on with the test
theory-leave = Give up
theory-right = Right
theory-wrong = Wrong
theory-unanswered = Not answered
theory-your-answer = { $answer } (your answer)
theory-you = You

## Hazard perception

clips = Hazard perception
clips-how = Watch each clip as its driver. Press { $key } or click as soon as you see something that will make you slow down or steer. The earlier, the more it scores, up to { $top }. Pressing very often, or to a beat, scores nothing for that clip.
clips-number = Clip { $number } of { $count }
clips-name = Clip { $number }
clips-play = Start the clip
clips-filming = The clip is being made…
clips-again = Watch it with the answer
clips-void = You responded too often or too regularly, so this clip scores nothing.
clips-missed = You did not respond while it was developing.
clips-reacted = You responded { $seconds } s after its first sign.
hint-respond = Hazard
hint-play = Pause or play
hint-scrub = Back or forward
clips-child-after-ball = A ball rolled into the road, and a child ran after it.
clips-opening-door = A parked car's lights came on, and then its door opened.
clips-cut-in = A vehicle in the next lane signalled and cut in.
clips-sudden-stop = The vehicle ahead braked hard.
clips-red-light-runner = A vehicle on the cross street drove through its red light.
clips-breakdown = The vehicle ahead slowed and broke down.
clips-car-from-side-road = A car came out of a side road without giving way.
clips-cyclist-from-side-road = A cyclist came out of a side road without giving way.
clips-dog = A dog ran into the street.
clips-deer = A deer ran into the road, and stopped there.

## The result

theory-result = Theory result
theory-passed = Passed
theory-failed = Not passed
theory-given-up = Given up
theory-score = { $score } of { $total }, and { $pass } were needed
theory-errors = { $lost } points lost, and { $pass } were allowed
theory-fatal-made = Too many of the weightiest questions were wrong.
theory-revise = Most worth revising: { $topics }.
theory-only-wrong = Show only the mistakes
theory-done = Done
