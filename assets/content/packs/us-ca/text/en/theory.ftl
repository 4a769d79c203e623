## The theory pages, in American English. Each message replaces its namesake in text/en/theory.ftl.

theory-help = The knowledge test, and practice for it.
theory-test = Knowledge test
theory-practice = Practice questions
highway-code = Driver's handbook
topic-priority = Intersections and lights
topic-manoeuvres = Turning and passing
topic-motorway = Freeways
theory-hand-in = Turn in
theory-hand-in-ask = Turn in your answers? Unanswered: { $open }. To come back to: { $flagged }.
theory-carry-on = Continue the test
theory-result = Knowledge test result
theory-revise = Most worth reviewing: { $topics }.
