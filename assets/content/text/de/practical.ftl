## What examiners mark and officers do not

offence-no_look_moving_off = Ohne Schulterblick angefahren
offence-no_look_moving_off-why = Sie sind ohne Schulterblick angefahren.
offence-no_mirror_turning = Ohne Spiegelblick abgebogen
offence-no_mirror_turning-why = Sie sind abgebogen, ohne vorher in den Spiegel auf dieser Seite zu sehen.
offence-no_look_changing_lane = Fahrstreifenwechsel ohne Blick
offence-no_look_changing_lane-why = Sie haben den Fahrstreifen gewechselt, ohne sich auf dieser Seite abzusichern.
offence-no_look_emerging = Kreuzung nicht beobachtet
offence-no_look_emerging-why = { $blind ->
    [true] Sie sind eingefahren, ohne in die andere Straße zu sehen.
   *[false] Sie sind eingefahren, ohne in die Richtung zu sehen, aus der bevorrechtigter Verkehr kommt.
}
offence-late_signal = Zu spät geblinkt
offence-late_signal-why = Sie haben erst { $distance } vor der Kreuzung zu blinken begonnen.
offence-roundabout_approach = Vor dem Kreisverkehr nicht geblinkt
offence-roundabout_approach-why = Hier wird schon bei der Anfahrt geblinkt, außer wenn es geradeaus weitergeht.
offence-following_distance = Abstand zu knapp
offence-following_distance-why = Sie folgten mit { $headway } Abstand; empfohlen sind { $needed }.
offence-pedestrian_waiting = Wartende nicht queren gelassen
offence-pedestrian_waiting-why = Jemand wartete am Bordstein, und Sie hätten anhalten können.
offence-not_merging_in_turn = Reißverschluss nicht beachtet
offence-not_merging_in_turn-why = Der Fahrstreifen neben Ihnen endete, und Sie ließen das erste Fahrzeug nicht einfädeln.
offence-forgotten_signal = Blinker vergessen
offence-forgotten_signal-why = Sie sind mit gesetztem Blinker weitergefahren.
offence-straddling = Fahrstreifen nicht gehalten
offence-straddling-why = Sie sind längere Zeit über der Begrenzung Ihres Fahrstreifens gefahren.
offence-hesitation = Unnötiges Zögern
offence-hesitation-why = Sie haben gewartet, obwohl frei war.
offence-too_slow = Zu langsam
offence-too_slow-why = Sie fuhren bei freier Strecke nur { $speed }, wo { $limit } erlaubt sind.
offence-stall = Abgewürgt
offence-stall-why = Sie haben den Motor abgewürgt.
offence-rolling_back = Zurückgerollt
offence-rolling_back-why = Das Fahrzeug ist zurückgerollt.
offence-kerb = Bordstein
offence-kerb-why = Ein Rad hat den Bordstein berührt.
offence-signal_before_mirrors = Geblinkt ohne Spiegelblick
offence-signal_before_mirrors-why = Sie haben geblinkt, ohne vorher nach hinten zu sehen.
offence-no_shoulder_turning = Kein Schulterblick vor dem Abbiegen
offence-no_shoulder_turning-why = Sie sind abgebogen, ohne sich noch einmal zur Seite abzusichern.
offence-no_mirror_slowing = Kein Spiegelblick vor dem Bremsen
offence-no_mirror_slowing-why = Sie haben stark verzögert und zuvor eine halbe Minute lang nicht nach hinten gesehen.
offence-no_look_unmarked = Kreuzung ohne Schilder nicht beobachtet
offence-no_look_unmarked-why = Sie sind in eine Kreuzung ohne Schilder gefahren, ohne in die Straße zu sehen, die Vorfahrt hat.
offence-over_the_limit = Zu schnell
offence-over_the_limit-why = Sie sind länger { $speed } gefahren, wo { $limit } erlaubt sind.
offence-approach_speed = Zu schnell herangefahren
offence-approach_speed-why = Sie sind mit { $speed } auf die Kreuzung zugefahren und mussten kurz davor stark bremsen.
offence-too_fast_in_turn = Zu schnell in der Kurve
offence-too_fast_in_turn-why = Mit { $speed } blieb in der Kurve kaum Haftung übrig.
offence-unready_at_junction = Nicht bremsbereit
offence-unready_at_junction-why = Sie sind mit { $speed } in eine Kreuzung ohne Schilder gefahren, zu schnell, um Vorfahrt zu gewähren.
offence-over_the_line = Hinter der Haltlinie gehalten
offence-over_the_line-why = Sie haben erst { $distance } hinter der Linie gehalten.
offence-stopped_too_close = Zu dicht angehalten
offence-stopped_too_close-why = Sie haben { $gap } hinter dem Fahrzeug vor Ihnen gehalten. Seine Reifen sollten zu sehen bleiben.
offence-needless_stop = Ohne Grund angehalten
offence-needless_stop-why = Sie haben auf freier Strecke in Ihrem Fahrstreifen gehalten.
offence-road_position = Position im Fahrstreifen
offence-road_position-why = { $kerbside ->
    [true] Sie sind lange ganz am Fahrbahnrand gefahren.
   *[false] Sie sind lange dicht an der Linie zur Straßenmitte gefahren.
}
offence-lane_discipline = Nicht wieder eingeschert
offence-lane_discipline-why = Sie sind auf der Überholspur geblieben, obwohl der Fahrstreifen daneben frei war.
offence-weaving = Schlangenlinien
offence-weaving-why = Sie sind im Fahrstreifen hin und her gependelt. Sehen Sie weiter voraus und lenken Sie weniger.
offence-turn_position = Falsch eingeordnet
offence-turn_position-why = { $offside ->
    [true] Sie sind vom Rand Ihres Fahrstreifens aus abgebogen. Ordnen Sie sich vorher zur Mitte ein.
   *[false] Sie haben vor dem Abbiegen ausgeholt. Bleiben Sie zum Fahrbahnrand eingeordnet.
}
offence-cut_corner = Kurve geschnitten
offence-cut_corner-why = Sie sind auf der Seite des Gegenverkehrs in die Straße eingebogen.
offence-wide_turn = Zu weiter Bogen
offence-wide_turn-why = Sie sind beim Abbiegen über die Straßenmitte geraten.
offence-turn_ends_in_wrong_lane = In den falschen Fahrstreifen abgebogen
offence-turn_ends_in_wrong_lane-why = Sie hätten in den Fahrstreifen am Fahrbahnrand abbiegen müssen.
offence-close_to_parked = Zu wenig Seitenabstand
offence-close_to_parked-why = Sie sind mit { $speed } und { $gap } Abstand an einem geparkten Fahrzeug vorbeigefahren. Eine Tür hätte aufgehen können.
offence-coasting = Ausgekuppelt gerollt
offence-coasting-why = Sie sind lange im Leerlauf oder mit getretener Kupplung gerollt.
offence-wrong_gear = Zu niedriger Gang
offence-wrong_gear-why = Sie sind bei gleichem Tempo in einem viel zu niedrigen Gang geblieben.
offence-harsh_braking = Zu stark gebremst
offence-harsh_braking-why = Sie haben sehr stark gebremst, obwohl nichts im Weg war.
offence-handbrake_left_on = Feststellbremse nicht gelöst
offence-handbrake_left_on-why = Sie sind mit angezogener Feststellbremse gefahren.
offence-vehicle_check = Fahrzeugkontrolle
offence-vehicle_check-why = Sie konnten ein verlangtes Bedienteil nicht zeigen.
offence-stop_position = Falsch angehalten
offence-stop_position-why = { $wide ->
    [true] Sie haben zu weit vom Fahrbahnrand gehalten.
   *[false] Sie haben an einer Kreuzung, auf einem Überweg oder im Haltverbot gehalten.
}
offence-no_signal_pulling_up = Ohne Blinker angehalten
offence-no_signal_pulling_up-why = Sie sind an den Fahrbahnrand gefahren, ohne zu blinken.
offence-no_signal_moving_off = Ohne Blinker angefahren
offence-no_signal_moving_off-why = Sie sind vom Fahrbahnrand angefahren, ohne zu blinken.
offence-unsafe_moving_off = Gefährliches Anfahren
offence-unsafe_moving_off-why = Jemand, der von hinten kam, musste Ihretwegen bremsen.
offence-emergency_stop_late = Gefahrbremsung zu zögerlich
offence-emergency_stop_late-why = Zwei Sekunden nach dem Kommando haben Sie noch nicht voll gebremst.
offence-intervention = Eingriff nötig
offence-intervention-why = Es musste gebremst oder gelenkt werden, um einen Unfall zu verhindern.
fault-manoeuvre_control = Die Aufgabe wurde nicht sicher und genau genug gefahren.
fault-vehicle_question = Frage zum Fahrzeug
examiners-questions = Der Prüfer fragt
examiners-questions-how = Antworten Sie vor der Fahrt. Eine falsche oder fehlende Antwort ist ein Fehler, den das Protokoll erklärt.
examiners-questions-answer = Diese Antwort geben
fault-manoeuvre_observation = Sie haben den Verkehr bei der Aufgabe nicht ausreichend beobachtet.

## Grades and categories

grade-minor = Leichter Fehler
grade-driving = Fahrfehler
grade-serious = Schwerer Fehler
grade-dangerous = Gefährlicher Fehler
grade-light = Leichter Fehler
grade-ending = Beendet die Prüfung
grade-error = Fehler
grade-critical = Kritischer Fehler
category-other = Sonstiges
category-manoeuvre = Grundfahraufgabe
category-control = Fahrzeugbeherrschung
category-move_off = Anfahren
category-mirrors = Spiegel
category-signals = Blinken
category-junctions = Kreuzungen
category-judgement = Einschätzung
category-positioning = Fahrzeugpositionierung
category-traffic_lights = Ampeln
category-traffic_signs = Verkehrszeichen
category-road_markings = Markierungen
category-progress = Zügigkeit
category-clearance = Seitenabstand
category-following_distance = Sicherheitsabstand
category-use_of_speed = Geschwindigkeit
category-pedestrian_crossings = Fußgängerüberwege
category-awareness = Vorausschau
category-ancillary_controls = Bedienelemente
category-observation = Verkehrsbeobachtung
category-speed = Geschwindigkeit
category-communication = Kommunikation
category-handling = Fahrzeugbedienung
category-traffic_check = Verkehrsbeobachtung
category-signal = Blinken
category-spacing = Abstand
category-backing = Rückwärtsfahren
category-strikes_object = Hindernis oder Bordstein berührt
category-disobeys_sign = Zeichen oder Ampel missachtet
category-safety_vehicles = Einsatzfahrzeuge
category-dangerous_maneuver = Gefährliches Manöver
category-auxiliary_equipment = Ausrüstung
category-vehicle_checks = Fahrzeugkontrolle
category-controlled_stop = Gefahrbremsung
category-examiner_action = Eingriff
category-pre_drive = Abfahrtkontrolle
category-stop = Anhalten
category-lane_use = Fahrstreifenwahl
category-lane_violation = Fahrstreifenverstoß

## Lessons

lesson-moving_off = Anfahren
lesson-moving_off-brief = Einmal um den Block. Vor dem Anfahren: Spiegel, Blinker, Schulterblick.
lesson-turns = Abbiegen
lesson-turns-brief = Jedes Abbiegen hat dieselbe Reihenfolge: Spiegel, Blinker, bremsen, lenken. Halten Sie Abstand zum Bordstein.
lesson-priority = Vorfahrt
lesson-priority-brief = Klären Sie an jeder Kreuzung früh, wer zuerst fährt. Sehen Sie in beide Richtungen, und fahren Sie nur, wenn niemand Ihretwegen bremsen muss.
lesson-signals = Ampeln
lesson-signals-brief = Eine Ampel, die lange grün ist, springt bald um. Fragen Sie sich stets, ob Sie noch anhalten könnten.
lesson-roundabouts = Kreisverkehre
lesson-roundabouts-brief = Wer im Kreis ist, hat Vorfahrt. Zählen Sie die Ausfahrten, und blinken Sie vor Ihrer.
lesson-crossings = Überwege
lesson-crossings-brief = Beobachten Sie vor einem Überweg beide Gehwege, und bleiben Sie nie darauf stehen.
lesson-lanes = Fahrstreifen
lesson-lanes-brief = Ordnen Sie sich früh ein, und bleiben Sie in der Mitte. Zum Wechseln: Spiegel, Blinker, Schulterblick.
lesson-speed = Geschwindigkeit
lesson-speed-brief = Ein Limit gilt ab dem Schild. Bei freier Strecke fahren Sie zügig.
lesson-overtaking = Überholen
lesson-overtaking-brief = Fahrzeuge werden im Weg stehen. Bleiben Sie zurück, bis Sie genug sehen, und halten Sie Seitenabstand.
lesson-motorway = Autobahn
lesson-motorway-brief = Gleichen Sie auf dem Einfädelungsstreifen das Tempo an, halten Sie Abstand, und scheren Sie wieder ein.
lesson-night = Nachtfahrt
lesson-night-brief = Fahren Sie so, dass Sie im Scheinwerferlicht anhalten können, und blenden Sie rechtzeitig ab.
lesson-rain = Regen
lesson-rain-brief = Bei Nässe ist der Bremsweg länger. Licht und Wischer an, und den Abstand verdoppeln.
lesson-hazards = Gefahren
lesson-hazards-brief = Heute wird vor Ihnen einiges schiefgehen. Alles kündigt sich an, also lassen Sie den Blick wandern.

## The school's pages

lessons = Fahrstunden
lessons-help = Ihr Fahrlehrer sagt den Weg an, erklärt jeden Fehler und hat eine eigene Bremse. Es gibt keine Bußgelder.
lesson-kind = Fahrstunde
lesson-next = Als Nächstes
lesson-passed = Bestanden
lesson-minutes = Mindestens { $minutes } Minuten
practical = Praktische Prüfung
practical-help = Sie können jede Prüfung sofort ablegen.
practical-start = Prüfung ablegen
practical-wait = Auf die Wiederholung warten
practical-wait-days = Tage: { $days }
practical-real-length = Echte Dauer
practical-looks = Spiegel und Schulterblick bewerten
practical-looks-help = Schalten Sie das aus, wenn Sie keine Tasten zum Umsehen haben.
practical-minutes = Minuten
practical-fee = Echte Prüfung kostet
practical-fees-paid = Ihre Versuche bisher
practical-held = Sie besitzen diese Fahrerlaubnis.
practical-held-automatic = Sie besitzen diese Fahrerlaubnis nur für Automatik.
practical-rule = Sie bestehen mit Fehlern im Wert von höchstens { $most }.
practical-grade-counts = { $grade }: zählt { $weight }.
practical-grade-fails = { $grade }: nicht bestanden.
licence-class = Klasse
licence-class-car = Pkw
licence-class-motorcycle = Motorrad
licence-class-lorry = Lkw
licence-class-bus = Bus
licence-class-taxi = Taxi
test-for = Prüfung: { $class }
readiness = Bin ich bereit?
readiness-help = Wie sich jede Fertigkeit entwickelt und was als Nächstes dran ist.
readiness-passes = Prüfungen in Folge bestanden: { $passes }. Ab { $needed } sind Sie bereit.
readiness-ready = Sie haben drei Prüfungen in Folge bestanden. Sie sind bereit.
readiness-skill = Fertigkeit
readiness-none = Nach einer Fahrstunde oder Prüfung stehen hier Ihre Fehler.
readiness-chart = Fehler Ihrer letzten Fahrten, die neueste rechts. Ein schwerer zählt dreifach.
readiness-why = Ihr häufigster Fehler hier: { $fault }. Wählen Sie die Fertigkeit, um sie zu üben.
readiness-clean = Kein Fehler dieser Art bei diesen Fahrten.
trend-clean = Fehlerfrei
trend-better = Besser
trend-same = Gleich
trend-worse = Schlechter
mark-drive = Echte Fahrt bewerten
mark-drive-help = Der Prüfbogen zu einer GPS-Spur oder einer Aufnahme des Spiels. Die Spur eines Handys zeigt fast nur das Tempo.
mark-drive-choose = Datei wählen
mark-drive-busy = Wird bewertet …
mark-drive-advice = Wählen Sie eine CSV-, GPX-, TCX-, KML-, FIT- oder .gwr-Datei oder ziehen Sie sie auf dieses Fenster. Eine Spur braucht die Karte ihres Orts: Ziehen Sie auch die hierher.
sitting-give-up = Abbrechen und Ergebnis ansehen

## What the instructor and the examiner say

speaker-instructor = Fahrlehrer
speaker-examiner = Prüfer
say-test-begins = Folgen Sie der Straße, solange ich nichts anderes sage. Sich zu verfahren ist kein Fehler. Fahren Sie los, wenn Sie so weit sind.
say-first-keys = Spiegel: [{ $mirror }]. Schulterblick: [{ $shoulder }]. Dann anfahren mit [{ $throttle }].
say-follow = Folgen Sie der Straße.
speech-language = de-DE
say-side-left = links
say-side-right = rechts
say-ordinal = { $count ->
        [1] erste
        [2] zweite
        [3] dritte
        [4] vierte
        [5] fünfte
        [6] sechste
       *[other] { $count }.
    }
say-next-road = Die nächste Straße bitte { $side }.
say-later-road = Biegen Sie in die { $nth } Straße { $side } ab.
say-end-of-road = Am Ende der Straße biegen Sie { $side } ab.
say-at-lights = An der Ampel biegen Sie { $side } ab.
say-turn-round = Wenden Sie da vorn, sobald es sicher ist.
say-roundabout = Im Kreisverkehr nehmen Sie die { $nth } Ausfahrt.
say-next-exit = Nehmen Sie die nächste Ausfahrt.
say-stay-on-ring = Bleiben Sie im Kreisverkehr.
say-ahead = In { $distance } { $action }.
say-ahead-onto = In { $distance } { $action }: { $street }.
say-ahead-turn = { $side } abbiegen
say-ahead-turn-round = wenden
say-ahead-roundabout = im Kreisverkehr die { $nth } Ausfahrt nehmen
say-ahead-exit = die Ausfahrt nehmen
say-ahead-finish = erreichen Sie Ihr Ziel
say-arrived = Ihr Ziel liegt direkt vor Ihnen.
say-metres = { $metres } Metern
say-yards = { $yards } Yards
say-turn-keys = Spiegel: [{ $mirror }], [{ $door }]. Blinker: [{ $signal }]. In die Querstraße sehen: [{ $left }] und [{ $right }].
say-finish = Wir sind gleich zurück. Bleiben Sie auf dieser Straße.
say-pull-up = Bitte halten Sie hier an.
say-stop-at-the-side = Halten Sie bitte { $kerbside } an einer geeigneten Stelle.
say-stop-on-the-hill = Halten Sie bitte hier in der Steigung { $kerbside } an.
say-stop-behind-parked = Halten Sie bitte { $kerbside } hinter dem nächsten geparkten Auto, mit Platz zum Anfahren.
say-stop-before-parked = Halten Sie bitte { $kerbside }, zwei Längen vor dem nächsten geparkten Auto. Dahinter parken Sie dann ein.
say-thank-you = Danke.
say-let-them-by = Warten Sie hier, bis der Verkehr vorbei ist.
say-drive-on = Fahren Sie weiter, wenn Sie so weit sind.
say-no-place = Macht nichts. Fahren Sie bitte weiter.
say-emergency-brief = Gleich folgt die Gefahrbremsung. Halten Sie auf mein Kommando so schnell wie möglich an.
say-stop-now = Stopp!
say-follow-sat-nav = Folgen Sie ab hier bitte selbstständig dem Navi.
say-follow-signs = Folgen Sie bitte der Beschilderung nach { $place }.
say-signs-begin = Ab hier fahren Sie bitte selbstständig nach den Wegweisern.
say-leave-the-signs = Hier verlassen wir diese Beschilderung. Folgen Sie bitte der Straße.
say-sat-nav-ends = Danke. Ich sage Ihnen jetzt wieder den Weg an.
say-show-horn = Zeigen Sie mir bitte die Hupe.
say-show-wipers = Schalten Sie bitte die Scheibenwischer ein.
say-show-headlamps = Schalten Sie bitte das Abblendlicht ein.
say-show-hazards = Schalten Sie bitte das Warnblinklicht ein und wieder aus.
say-show-kerbside-indicator = Blinken Sie bitte nach { $kerbside }.
say-show-offside-indicator = Blinken Sie bitte nach { $offside }.
say-wrong-turn = Macht nichts, dann fahren wir hier entlang.
say-dual-brake = Ich bremse! Schauen Sie weiter voraus.

## The result sheet

sheet = Ergebnis
sheet-none = Auf dieser Fahrt wurde keine Fahrstunde oder Prüfung beendet.
sheet-pass = Bestanden
sheet-fail = Nicht bestanden
sheet-clean = Keine Fehler.
sheet-unfinished = Die Fahrt endete vorzeitig.
sheet-count = Fehlerwert { $count }, erlaubt sind { $most }.
sheet-failing = { $failing ->
    [one] Ein Fehler reichte allein zum Nichtbestehen.
   *[other] { $failing } Fehler reichten jeder für sich zum Nichtbestehen.
}
sheet-recorded = Aufgezeichnete Fahrt
sheet-not-judged = Nicht bewertet, weil die Aufzeichnung es nicht zeigt:
sheet-elements = Teil dieser Prüfung
element-vehicle_questions = Fahrzeugkontrolle
element-roadside_stop = Halt am Fahrbahnrand
element-hill_start = Anfahren am Berg
element-angled_start = Anfahren hinter einem Auto
element-emergency_stop = Gefahrbremsung
element-independent_driving = Selbstständiges Fahren
element-following_signs = Fahren nach Wegweisern
sheet-fault = Fehler
sheet-category = Kategorie
sheet-grade = Bewertung
sheet-cure = Üben
sheet-watch-help = Auswählen, um die Aufzeichnung zu sehen.
sheet-retry = Stelle noch einmal fahren
sheet-retry-help = Als Übungsfahrt, ab zehn Sekunden vor dem zuletzt angesehenen Fehler.
sheet-looks = Pfeile zeigen Ihre Blicke: grün in den Spiegel, gelb mit gedrehtem Kopf.
sheet-next-lesson = Nächste Fahrstunde
sheet-export = Als Webseite speichern
sheet-done = Fertig
notice-sheet-unsaved = Ergebnis nicht gespeichert
notice-sheet-unsaved-body = Die Datei konnte nicht geschrieben werden.
