## The theory page

theory = Theorie
theory-help = Die Theorieprüfung und das Üben dafür.
theory-test = Theorieprüfung
theory-start = Prüfung ablegen
theory-start-help = Das echte Format. Die Lösungen sehen Sie erst am Ende.
theory-practice = Fragen üben
theory-practice-help = Fragerunden nach Themen, ohne Uhr. Falsch beantwortete Fragen kommen wieder.
theory-round-help = Eine Runde Fragen, jede wird sofort erklärt.
theory-mastery = Ihr Lernstand
theory-known = Sicher
theory-missed = Zu wiederholen
theory-unseen = Noch offen
theory-mastery-body = Jede Runde enthält zuerst die Fragen, die Sie hier oder in einer Prüfung falsch hatten, dann neue. Eine falsch beantwortete Frage gilt als sicher, wenn Sie sie zweimal hintereinander richtig haben.
theory-topic-all = Alle Themen
theory-clips = Gefahrenwahrnehmung üben
theory-clips-help = Ein neuer Clip nach dem anderen, jeder mit Wertung und Wiederholung.
highway-code = Verkehrsregeln
highway-code-help = Die Limits, Vorfahrtsregeln, Zeichen und Strafen, die im Spiel gelten.
highway-code-chapter = Kapitel
highway-code-chapter-help = Mit links und rechts wechseln Sie jederzeit das Kapitel.
theory-questions = Fragen
theory-time = Zeit
theory-minutes = { $count } Min.
theory-untimed = Unbegrenzt
theory-pass-mark = Zum Bestehen
theory-pass-score = { $pass } von { $total }
theory-pass-errors = Max. { $pass } Fehlerpunkte
theory-fee = Gebühr in der Karriere
theory-valid = Gültigkeit
theory-bank = Fragen insgesamt
theory-ticks-one = Jede Frage hat genau eine richtige Antwort.
theory-ticks-several = Eine oder mehrere Antworten sind richtig, und genau diese müssen Sie ankreuzen.
theory-fatal = { $wrong } falsche Antworten zu je { $points } Punkten bedeuten in jedem Fall: nicht bestanden.
theory-has-clips = Danach folgt die Gefahrenwahrnehmung: { $clips } Clips, in denen Sie { $pass } von { $total } Punkten brauchen. Beide Teile müssen bestanden werden.
theory-retake = Bestehen Sie die echte Prüfung nicht, müssen Sie { $days ->
        [one] einen Tag
       *[other] { $days } Tage
    } warten.
notice-theory-failed = Theorie nicht verfügbar
notice-theory-failed-body = Die Fragen oder die Clips konnten nicht vorbereitet werden.
topic-hazards = Gefahren erkennen
topic-speed = Tempo und Abstand
topic-priority = Vorfahrt und Ampeln
topic-signs = Zeichen und Markierungen
topic-manoeuvres = Abbiegen und Überholen
topic-people = Schwächere im Verkehr
topic-motorway = Autobahn
topic-weather = Nacht und Wetter
topic-parking = Halten und Parken
topic-vehicle = Das Fahrzeug
topic-driver = Fahrtüchtigkeit
topic-incidents = Unfall und Panne
topic-law = Recht
topic-fines = Bußgelder

## Answering

theory-number = Frage { $number } von { $count }
theory-figure = Ihre Antwort
theory-figure-help = Stellen Sie die Zahl mit links und rechts ein.
theory-next = Nächste Frage
theory-go-to = Zu Frage
theory-flag = Für später markieren
theory-hand-in = Abgeben
theory-check = Antwort prüfen
theory-time-left = Restzeit
theory-answered = Beantwortet
theory-flagged = Markiert
theory-right-so-far = Bisher richtig
theory-hand-in-ask = Antworten abgeben? Unbeantwortet: { $open }. Markiert: { $flagged }.
theory-leave-ask = Wenn Sie jetzt gehen, gilt die Prüfung als nicht bestanden.
theory-carry-on = Prüfung fortsetzen
theory-leave = Aufgeben
theory-right = Richtig
theory-wrong = Falsch
theory-unanswered = Nicht beantwortet
theory-your-answer = { $answer } (Ihre Antwort)
theory-you = Sie

## Hazard perception

clips = Gefahrenwahrnehmung
clips-how = Sehen Sie jeden Clip als Fahrer. Drücken Sie { $key } oder klicken Sie, sobald sich etwas anbahnt, das Sie zum Bremsen oder Ausweichen zwingt. Je früher, desto mehr Punkte, bis zu { $top }. Sehr häufiges oder rhythmisches Drücken ergibt für den Clip null.
clips-number = Clip { $number } von { $count }
clips-name = Clip { $number }
clips-play = Clip starten
clips-filming = Der Clip wird erstellt …
clips-again = Mit Lösung ansehen
clips-void = Sie haben zu oft oder zu regelmäßig reagiert. Dieser Clip zählt null.
clips-missed = Sie haben nicht reagiert, als sich die Gefahr anbahnte.
clips-reacted = Sie haben { $seconds } s nach dem ersten Anzeichen reagiert.
hint-respond = Gefahr
hint-play = Anhalten oder abspielen
hint-scrub = Zurück oder vor
clips-child-after-ball = Ein Ball rollte auf die Straße, und ein Kind lief hinterher.
clips-opening-door = An einem geparkten Auto ging Licht an, dann öffnete sich die Tür.
clips-cut-in = Ein Fahrzeug im Nebenstreifen blinkte und scherte knapp ein.
clips-sudden-stop = Das Fahrzeug vor Ihnen bremste scharf.
clips-red-light-runner = Ein Fahrzeug im Querverkehr fuhr über Rot.
clips-breakdown = Das Fahrzeug vor Ihnen wurde langsamer und blieb liegen.
clips-car-from-side-road = Ein Auto kam aus einer Seitenstraße und nahm Ihnen die Vorfahrt.
clips-cyclist-from-side-road = Ein Radfahrer kam aus einer Seitenstraße und nahm Ihnen die Vorfahrt.
clips-dog = Ein Hund lief auf die Straße.
clips-deer = Ein Reh sprang auf die Fahrbahn und blieb dort stehen.

## The result

theory-result = Ergebnis der Theorie
theory-passed = Bestanden
theory-failed = Nicht bestanden
theory-given-up = Aufgegeben
theory-score = { $score } von { $total }, nötig waren { $pass }
theory-errors = { $lost } Fehlerpunkte, erlaubt waren { $pass }
theory-fatal-made = Zu viele der wichtigsten Fragen waren falsch.
theory-revise = Das sollten Sie vor allem wiederholen: { $topics }.
theory-only-wrong = Nur Fehler zeigen
theory-done = Fertig
