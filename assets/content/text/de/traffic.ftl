## Was ein Fahrer gerade tut, in der Verkehrsanzeige.

manoeuvre-cruise = Fährt
manoeuvre-give-way = Gewährt Vorfahrt
manoeuvre-push-in = Drängelt sich ein
manoeuvre-change-lane = Wechselt die Spur
manoeuvre-overtake = Überholt
manoeuvre-keep-in = Schert ein
manoeuvre-let-out = Lässt jemanden vor
manoeuvre-go-round = Fährt vorbei
manoeuvre-back-off = Setzt zurück
manoeuvre-reroute = Sucht einen anderen Weg
manoeuvre-pull-up = Hält an
manoeuvre-make-way = Macht Platz
manoeuvre-evade = Weicht aus
manoeuvre-stop-after-crash = Steht nach einem Unfall

waiting-for-light = wartet auf Grün
waiting-for-sign = bremst vor der Linie
waiting-for-queue = steht in der Schlange
waiting-for-room = wartet auf Platz
waiting-for-gap = wartet auf eine Lücke
waiting-for-courtesy = hält sich zurück
