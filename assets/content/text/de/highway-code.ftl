## Figures

theory-side-left = links
theory-side-right = rechts
theory-years = { $count ->
        [one] 1 Jahr
       *[other] { $count } Jahre
    }
theory-months = { $count ->
        [one] 1 Monat
       *[other] { $count } Monate
    }
theory-days = { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }

## Questions that are made from the pack

ask-limit-urban = Kein Schild nennt ein Limit. Wie schnell darf ein Pkw innerorts fahren?
ask-limit-urban-outside = Kein Schild nennt ein Limit. Wie schnell darf ein Pkw innerorts fahren, außer in { $regions }?
ask-limit-urban-in = Kein Schild nennt ein Limit. Wie schnell darf ein Pkw in { $region } innerorts fahren?
region-gb-wls = Wales
ask-limit-rural = Kein Schild nennt ein Limit. Wie schnell darf ein Pkw außerorts auf einer zweistreifigen Straße fahren?
ask-limit-dual = Kein Schild nennt ein Limit. Wie schnell darf ein Pkw außerorts bei baulich getrennten Richtungsfahrbahnen fahren?
ask-limit-motorway = Kein Schild nennt ein Limit. Wie schnell darf ein Pkw auf der Autobahn fahren?
ask-limit-cap = Wie schnell dürfen diese Fahrzeuge ohne Sonderzulassung höchstens fahren, auch wo andere schneller sein dürfen: { $vehicles } ({ $place }, { $times })?
ask-limit-zone = Welches Tempolimit gilt { $place } ({ $times })? Es betrifft: { $vehicles }.
answer-no-limit = Es gibt kein Limit, empfohlen sind { $speed }
why-limit = Erlaubt sind { $speed }. Das ist die Obergrenze bei guten Bedingungen und kein Sollwert.
why-no-limit = Es gilt kein allgemeines Limit, die Richtgeschwindigkeit ist { $speed }. Sie müssen trotzdem innerhalb der Sichtweite halten können.
ask-headway = Welchen zeitlichen Abstand zum Vordermann sollen Sie bei höherem Tempo auf trockener Straße mindestens halten?
why-headway = Halten Sie mindestens { $time } Abstand, bei Nässe mehr. Zählen Sie ab dem Moment, in dem der Vordermann einen Pfosten passiert.
ask-signal-distance = Auf welcher Strecke vor dem Abbiegen müssen Sie blinken?
why-signal-distance = Sie müssen auf den letzten { $distance } blinken, damit andere sich darauf einstellen können.
ask-penalty = Was ist die mildeste Ahndung für diesen Verstoß: „{ $offence }“?
why-penalty = Die Ahndung: { $penalty }. { $law }
why-penalty-range = Am mildesten: { $penalty }. Am schwersten: { $most }. { $law }
ask-points = Welcher Punktestand kostet erfahrene Fahrer den Führerschein?
ask-points-within = Welcher Punktestand kostet den Führerschein (Zeitraum: { $period })?
ask-points-new = Welcher Punktestand kostet Fahranfänger den Führerschein (Probezeit: { $period })?
why-points = Erreicht sind { $points }, die Folge: { $sanction }.
ask-probation = Wie lange dauert die Probezeit nach der Prüfung normalerweise?
why-probation = Sie dauert { $period }. In dieser Zeit kosten schon wenige Verstöße den Führerschein.
ask-sign = Was bedeutet dieses Zeichen?
ask-first = { $scene } Wer fährt zuerst?
first-you = Ich
first-other = Auto A
first-earlier = Wer zuerst da ist
first-nobody = Niemand hat Vorfahrt
ask-order = An dieser Kreuzung gibt es keine Schilder, und alle drei fahren geradeaus. In welcher Reihenfolge?
order-b-a-you = B, dann A, dann ich
order-a-b-you = A, dann B, dann ich
order-you-a-b = Ich, dann A, dann B
order-a-you-b = A, dann ich, dann B
why-order = Jeder lässt den vor, der von { $favoured } kommt. Nur bei B kommt dort niemand.

## Meetings at junctions

meeting-unmarked = Keine Schilder, Auto von { $side }
meeting-unmarked-scene = An dieser Kreuzung gibt es keine Schilder, und Auto A kommt von { $side }.
meeting-tee = Keine Schilder, Einmündung von { $side }
meeting-tee-scene = Von { $side } mündet ohne Schilder eine Straße ein, aus der Auto A einbiegen will.
meeting-minor = Sie haben ein Schild
meeting-minor-scene = Sie haben dieses Schild vor sich, und Auto A fährt auf der Straße, die Sie queren wollen.
meeting-major = Das andere Auto hat ein Schild
meeting-major-scene = Auto A kommt von { $side } und hat dieses Schild vor sich.
meeting-turn = Abbiegen bei Gegenverkehr
meeting-turn-scene = Sie wollen { $offside } abbiegen, und das entgegenkommende Auto A fährt geradeaus.
meeting-turner = Der Gegenverkehr biegt ab
meeting-turner-scene = Sie fahren geradeaus, und das entgegenkommende Auto A will vor Ihnen abbiegen.
meeting-same-road = Beide biegen in dieselbe Straße
meeting-same-road-scene = Sie wollen { $offside } abbiegen, und das entgegenkommende Auto A biegt in dieselbe Straße ab.
meeting-roundabout = Einfahrt in den Kreisverkehr
meeting-roundabout-scene = Sie wollen in diesen Kreisverkehr einfahren, und Auto A ist schon darin.
meeting-all-way = Stopp für alle Richtungen
meeting-all-way-scene = Hier hat jede Zufahrt ein Stoppschild, und Auto A kommt von { $side }.
why-side = Wo kein Schild etwas anderes sagt, hat Vorfahrt, wer von { $favoured } kommt, auch aus einer kleinen Straße.
why-first-come = Hier ist keine Seite bevorrechtigt. Fahren Sie bremsbereit heran, und lassen Sie vor, wer zuerst da ist.
why-nobody = Ohne Schilder oder Markierungen hat niemand Vorfahrt, auch nicht auf der durchgehenden Straße. Fahren Sie bremsbereit heran.
why-through-road = Wer aus der endenden Straße kommt, wartet auf den durchgehenden Verkehr. Bleiben Sie trotzdem bremsbereit.
why-sign = Wer das Schild vor sich hat, gewährt dem Verkehr von beiden Seiten Vorfahrt.
why-oncoming = Wer über die Gegenfahrbahn abbiegt, lässt den Gegenverkehr durch, ob dieser geradeaus fährt oder { $kerbside } abbiegt.
why-roundabout = Der Verkehr im Kreis hat Vorfahrt. Er kommt von { $offside }.
why-all-way = Alle halten an und fahren dann in der Reihenfolge, in der sie angehalten haben.

## The highway code

code-limits = Tempolimits
code-priority = Vorfahrt
code-lights = Ampeln
code-conduct = Unterwegs
code-restrictions = Beschränkungen
code-signs = Verkehrszeichen
code-offences = Verstöße
code-points = Punkte und Bußgeld
code-limit-urban = Innerorts
code-limit-rural = Landstraßen
code-limit-dual = Getrennte Fahrbahnen
code-limit-motorway = Autobahnen
code-limit-living = Verkehrsberuhigte Bereiche
code-limit-service = Zufahrten, Parkplätze
code-no-limit = Kein Limit
code-red = Rot
code-red-yes = Halten Sie an der Linie. Wenn kein Schild es verbietet, dürfen Sie dann { $kerbside } abbiegen. Alle anderen haben Vorrang.
code-red-no = Halten Sie an der Linie und warten Sie, gleich wohin Sie wollen.
code-red-amber = Rot und Gelb
code-red-amber-body = Gleich kommt Grün, doch noch gilt Halt.
code-green = Grün
code-green-body = Fahren Sie, wenn die Ausfahrt frei ist. Beim Abbiegen haben Gegenverkehr und querende Fußgänger Vorrang.
code-amber = Gelb
code-amber-yes = Halten Sie an, sofern das gefahrlos möglich ist.
code-amber-no = Gleich kommt Rot. Sie dürfen die Linie noch überfahren, sollten aber halten, wenn es sicher geht.
code-amber-up-to = Dauer bei Limits bis { $speed }
code-side = Straßenseite
code-side-body = Fahren Sie { $kerbside }, und ordnen Sie sich nach dem Überholen wieder dort ein.
code-headway = Sicherheitsabstand
code-signalling = Blinken
code-signalling-body = Schauen Sie in die Spiegel, und blinken Sie mindestens { $notice } vor dem Abbiegen oder Spurwechsel.
code-passing = Überholen
code-passing-yes = Überholen Sie { $offside }. Führen mehrere Streifen in Ihre Richtung, dürfen Sie auch { $kerbside } vorbei.
code-passing-no = Überholen Sie { $offside }. Außer in Schlangen und auf Stadtstraßen dürfen Sie nicht { $kerbside } vorbei.
code-roundabout = Kreisverkehre
code-roundabout-yes = Blinken Sie bei der Zufahrt in Ihre Zielrichtung und vor Ihrer Ausfahrt { $kerbside }.
code-roundabout-no = Fahren Sie ohne Blinker ein, und blinken Sie vor Ihrer Ausfahrt { $kerbside }.
code-sign-order = Gebot
code-sign-ban = Verbot
code-sign-warning = Gefahrzeichen
code-sign-information = Hinweis

## Restrictions

code-where = Wo
code-who = Für
code-when = Wann
code-always = jederzeit
code-effect-speed = Höchstens { $speed }
code-effect-noentry = Einfahrt verboten
code-effect-nostopping = Halten verboten
code-effect-noparking = Parken verboten
code-effect-noovertaking = Überholen verboten
code-effect-headlights = Licht einschalten
code-effect-nohorn = Hupen verboten
code-effect-accessonly = Anlieger frei
code-effect-wrongway = Einbahnstraße
code-effect-admit = Spur freigegeben
code-effect-raise = Erlaubt sind { $speed }
code-effect-flashamber = Ampeln blinken gelb
code-effect-toll = Maut von { $price }
code-effect-daycharge = Gebühr von { $price } am Tag
code-effect-parkingfee = Parken kostet { $price } je Stunde
code-within-limit = wo sonst { $speed } gilt
code-within-kerblane = auf dem Fahrstreifen am Fahrbahnrand
code-within-offsidelane = auf dem Überholfahrstreifen
code-effect-turn-on-red-true = Abbiegen bei Rot erlaubt
code-effect-turn-on-red-false = Kein Abbiegen bei Rot
code-within-singlecarriageway = außerorts auf Straßen mit Gegenverkehr
code-within-dualcarriageway = außerorts auf getrennten Fahrbahnen
code-within-everywhere = auf allen Straßen
code-within-urban = innerorts
code-within-rural = außerorts
code-zone = in Zonen „{ $name }“
code-zone-school = an Schulen
code-zone-box = auf schraffierten Kreuzungen
code-zone-zigzag = an Fußgängerüberwegen
code-zone-bus_stop = an Haltestellen
code-zone-no_stopping = wo ausgeschildert
code-zone-level_crossing = auf Bahnübergängen
code-zone-tunnel = in Tunneln
code-lane-general = auf Fahrstreifen
code-lane-bus = auf Busspuren
code-lane-cycle = auf Radstreifen
code-lane-parking = auf Parkstreifen
code-lane-shoulder = auf Seitenstreifen
code-lane-footway = auf Gehwegen
code-lane-centreturn = auf mittleren Abbiegestreifen
code-road-motorway = auf Autobahnen
code-road-trunk = auf Schnellstraßen
code-road-primary = auf Hauptstraßen
code-road-secondary = auf Landesstraßen
code-road-tertiary = auf Kreisstraßen
code-road-unclassified = auf Nebenstraßen
code-road-residential = in Wohnstraßen
code-road-livingstreet = in verkehrsberuhigten Bereichen
code-road-service = auf Zufahrten
code-road-pedestrian = in Fußgängerzonen
code-class-all = alle Fahrzeuge
code-class-except = { $bound } außer: { $spared }
code-over-mass = { $bound } über { $figure } t
code-over-height = { $bound } über { $figure } m Höhe
code-over-width = { $bound } über { $figure } m Breite
code-over-length = { $bound } über { $figure } m Länge
code-towing = { $bound } mit Anhänger
code-class-car = Pkw
code-class-van = Lieferwagen
code-class-lorry = Lkw
code-class-bus = Busse
code-class-motorcycle = Motorräder
code-class-bicycle = Fahrräder
code-class-emergency = Einsatzfahrzeuge
code-class-pedestrian = Fußgänger
code-day-mon = Mo
code-day-tue = Di
code-day-wed = Mi
code-day-thu = Do
code-day-fri = Fr
code-day-sat = Sa
code-day-sun = So

## Offences. A penalty named `21 over in town` is the message `band-n-over-in-town`, with its numbers as $a and $b.

code-unverified = Einige dieser Angaben sind nicht am Gesetzestext geprüft.
code-no-penalty = keine Ahndung
code-ban = { $period } Fahrverbot
code-revoked = Fahrerlaubnis entzogen, neue Prüfung nötig
code-withdrawn = Fahrerlaubnis für mindestens { $period } entzogen
band-basic = Regelfall
band-hindered = Mit Behinderung
band-endangered = Mit Gefährdung
band-damage = Mit Sachschaden
band-injury = Mit Verletzten
band-motorway = Auf der Autobahn
band-freeway = Auf dem Freeway
band-outside-towns = Außerorts
band-parked = Geparkt
band-to-overtake = Zum Überholen
band-u-turn = Wenden
band-zig-zags = Auf Zickzacklinien
band-too-fast-for-a-course = Zu schnell für einen Kurs
band-band-b = Weit über dem Limit (Stufe B)
band-band-c = Sehr weit darüber (Stufe C)
band-n-over = Ab { $a } { $unit } zu viel
band-n-over-in-town = Ab { $a } { $unit } zu viel, innerorts
band-over-n-mph = Über { $a } mph
band-n-tenths-over-n = Unter { $a }/10 des Abstands, über { $b } { $unit }
band-over-n-s = Länger als { $a } s Rot
band-over-n-s-endangered = Über { $a } s, mit Gefährdung
band-over-n-s-damage = Über { $a } s, mit Sachschaden
band-camera = Per Kamera
band-camera-n-over = Per Kamera, ab { $a } { $unit } zu viel
band-camera-n-mph = Per Kamera, ab { $a } mph

## The points system

code-totals = Verlust des Führerscheins
code-totals-body = Die Punkte aller Verstöße werden zusammengezählt.
code-points-within = { $points } (Zeitraum: { $period })
code-warning = schriftliche Ermahnung oder Verwarnung
code-expiry = Wie lange Punkte zählen
code-expiry-body = Die Punkte jedes Verstoßes verfallen für sich.
code-or-more = { $points } oder mehr
code-new-drivers = Fahranfänger
code-new-drivers-body = Nach der Prüfung gelten eine Zeit lang strengere Grenzen.
code-probation = Probezeit
code-extended = Verlängerung beim ersten Eintrag
code-entries = { $count ->
        [one] 1 Eintrag
       *[other] { $count } Einträge
    }
code-course = Teilnahme an einem Kurs
code-course-body = Ein Kurs kann das Punktekonto schonen, aber nicht oft.
code-relief = Wirkung
code-relief-instead = ersetzt Bußgeld und Punkte eines leichteren Verstoßes
code-relief-masks = verbirgt einen Verstoß, der höchstens { $points } bringt
code-relief-removes = baut 1 Punkt ab, wenn es höchstens { $points } sind
code-fee = Gebühr
code-course-every = Wartezeit bis zum nächsten
code-paying = Bußgeld bezahlen
code-paying-body = Das gilt für Bescheide der Polizei. Bei Ordnungsamt und Kameras kann es abweichen.
code-due = Zahlungsfrist
code-late = Bei Verzug
