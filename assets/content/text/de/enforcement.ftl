## Choosing it

enforcement = Überwachung
enforcement-help = Realistisch: Ein Verstoß kostet nur, wenn Polizei, Kamera, Ordnungsamt oder Unfallgegner ihn sehen.
enforcement-realistic = Realistisch
enforcement-all-seeing = Lückenlos
enforcement-off = Aus
record-drive = Fahrt aufzeichnen
record-drive-help = Sie wird während der Fahrt gespeichert und steht dann unter Aufzeichnungen.
figure-offences = Verstöße

## Witnesses

witness-patrol = Polizeistreife
witness-speed-trap = Radarkontrolle
witness-roadside-check = Verkehrskontrolle
witness-speed-camera = Blitzer
witness-red-light-camera = Ampelblitzer
witness-bus-lane-camera = Busspurkamera
witness-plate-camera = Kennzeichenkamera
witness-warden = Ordnungsamt
witness-collision-report = Unfallmeldung
witness-all-seeing = Lückenlose Überwachung
card-unseen = Das hat niemand gesehen
card-seen = Gesehen: { $witness }
card-warned = Diesmal nur eine Ermahnung
card-served = Bescheid: { $witness }

## The police

police-signalling = Polizei: bitte anhalten
police-signalling-advice = Blinken, an sicherer Stelle halten und warten.
police-checking = Verkehrskontrolle
police-checking-advice = Führerschein, Papiere, Fahrzeug. Bitte warten.
police-pursuit = Verfolgung
police-pursuit-advice = Anhalten, um sich zu stellen.
police-search = Die Fahndung läuft
police-search-advice = Bekannt ist nur, wo Sie zuletzt waren.
radio = Funk: { $call }
radio-recognised = Das ist das gesuchte Fahrzeug.
radio-following = Verstoß beobachtet. Wir halten das Fahrzeug an.
radio-lost-track = Verloren, aber wir haben das Kennzeichen.
radio-pursuit = Hält nicht an. Nehmen die Verfolgung auf.
radio-reinforcements = Verstärkung ist unterwegs. Weg abschneiden.
radio-roadblock = Straßensperre steht.
radio-lost-sight = Sichtkontakt verloren. Von hier aus suchen.
radio-sighted = Wieder in Sicht.
radio-escaped = Keine Spur. Abbrechen und Augen offen halten.
radio-arrested = Fahrer festgenommen.
bulletin-in-order = Alles in Ordnung. Gute Fahrt.
bulletin-spot-check = Allgemeine Verkehrskontrolle. Halten Sie an sicherer Stelle.
bulletin-charged = { $price } wurden von Ihrem Konto abgebucht.
bulletin-due = Hier sind { $price } fällig, zu zahlen im Pausenmenü unter „Führerschein und Bescheide“.
errand-autopay = Gebühren automatisch zahlen
errand-autopay-help = Tages- und Parkgebühren werden dann abgebucht. Für die Maut gilt das immer.
errand-pay-day = Tagesgebühr zahlen
errand-pay-parking = Eine Stunde Parken zahlen
errand-paid-until = Bezahlt bis { $time }.
record-points-left = Punkte übrig
bulletin-collected = Ein überfälliges Bußgeld wurde eingezogen.
bulletin-ban = Fahrverbot für { $days } Tage. Abwarten können Sie es unter „Führerschein und Bescheide“.
bulletin-withdrawal = Ihre Fahrerlaubnis ist entzogen. Siehe „Führerschein und Bescheide“.
bulletin-strike = { $strikes }. Vermerk für dieses Fahrzeug.
bulletin-impounded = Dieses Fahrzeug ist sichergestellt. Holen Sie es unter „Führerschein und Bescheide“ ab, oder nehmen Sie ein anderes.
bulletin-custody = Sie sind festgenommen, die Fahrt ist zu Ende. Weiter unter „Führerschein und Bescheide“.
bulletin-drowned = Der Motor steht unter Wasser. Das Fahrzeug muss geborgen werden.
bulletin-exchange = Anhalten und Daten austauschen.
bulletin-your-fault = Daten ausgetauscht. Sie haben den Unfall verschuldet.
bulletin-their-fault = Daten ausgetauscht. Sie trifft keine Schuld.

## The record

record = Führerschein und Bescheide
record-empty = Niemand hat Sie bei einem Verstoß gesehen.
record-licence = Fahrerlaubnis
record-points = Punkte
record-balance = Guthaben
record-owed = Offen
record-day = Tag
record-strikes = Vermerke
record-notoriety = Bekanntheit
record-expiry = Tage bis zur nächsten Tilgung: { $days }.
record-impounded = Tage bis zur Freigabe des Fahrzeugs: { $days }.
standing-valid = Gültig
standing-banned = Fahrverbot, Resttage: { $days }
standing-withdrawn = Entzogen
errand-too-dear = Dafür reicht Ihr Guthaben nicht.
errand-pay = Bußgeld zahlen
errand-pay-help = Die Punkte bleiben bestehen.
errand-course = Seminar besuchen
errand-course-help = Es baut Punkte ab und ist danach lange nicht mehr möglich.
errand-wait = Einen Tag warten
errand-wait-help = Briefe kommen an, Fristen laufen, und die Polizei vergisst allmählich.
errand-sit-out = Sperre abwarten
errand-sit-out-help = Der Kalender springt an ihr Ende. Offene Bußgelder steigen.
errand-requalify = Fahrerlaubnis neu erwerben
errand-requalify-help = Sie zahlen die Prüfungen und beginnen wieder mit der Probezeit.
errand-await-release = Auf die Entlassung warten
errand-await-release-help = Der Kalender springt zwölf Stunden weiter.
errand-reclaim = Fahrzeug abholen
errand-reclaim-help = Der Kalender springt zum Tag der Freigabe.

## A ticket

ticket = Bescheid
ticket-watch = Beweis ansehen
ticket-keep = Zu den Aufzeichnungen kopieren
ticket-place = Ort
ticket-when = Zeit
ticket-witness = Zeuge
ticket-status = Stand
ticket-day = Tag { $day }, { $time }
ticket-noted = Polizeibekannt
ticket-in-the-post = In der Post
ticket-paid = Erledigt
ticket-warned = Ermahnung
ticket-excused = Seminar besucht
ticket-lapsed = Verjährt
ticket-rises = Tage bis zur Erhöhung auf { $amount }: { $days }.

## Replays

replays = Aufzeichnungen
replays-empty = Es gibt noch keine.
replays-advice = Schalten Sie bei der freien Fahrt „Fahrt aufzeichnen“ ein, um hier eine ganze Fahrt zu sehen. Die Bescheide einer freien Fahrt kommen von selbst hierher. Aufzeichnungen liegen in { $folder }.
replay = Aufzeichnung
replay-play = Abspielen
replay-pause = Anhalten
replay-time = Zeit
replay-rate = Tempo
replay-next-offence = Nächster Verstoß
replay-angle = Kamera
replay-angle-help = Die freie Kamera fliegt mit den Fahrtasten und dreht sich mit der rechten Maustaste.
replay-angle-behind = Von hinten
replay-angle-above = Von oben
replay-angle-ahead = Von vorn
replay-angle-free = Frei
notice-recording-unsaved = Aufzeichnung nicht gespeichert
notice-recording-unsaved-body = Die Datei konnte nicht geschrieben werden.
notice-recording-unread = Aufzeichnung nicht lesbar
notice-recording-unread-body = Die Datei bleibt unverändert.
