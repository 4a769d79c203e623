question-gb-flash =
    Jemand gibt Ihnen Lichthupe. Was bedeutet das laut Highway Code?
    + Er macht auf sich aufmerksam
    - Er lässt mir den Vortritt, und ich kann fahren
    - Ich soll langsamer fahren
    - Er warnt vor einer Tempokontrolle voraus
    = Gemeint sein kann vieles, auch jemand anderes. Beurteilen Sie selbst, ob es sicher ist.
question-gb-hazard_line =
    Die Striche der Mittellinie werden lang, die Lücken kurz. Was heißt das?
    + Es folgt eine Gefahrstelle
    - Überholen ist ab hier verboten
    - Das Tempolimit ist jetzt niedriger
    - Die Straße wird zur Einbahnstraße
    = Das ist eine Warnlinie. Überfahren Sie sie nur, wenn die Straße weit voraus frei ist.
question-gb-amber_beacon =
    Auf einer Schnellstraße zeigt ein Fahrzeug vor Ihnen eine gelbe Rundumleuchte. Womit rechnen Sie?
    + Es fährt langsam oder steht
    - Es ist ein Arzt im Einsatz
    - Es ist eine Zivilstreife
    - Es verlässt gleich die Straße
    = Gelb kennzeichnet langsame, breite oder arbeitende Fahrzeuge. Sie holen sie schneller ein, als Sie denken.
question-gb-green_beacon =
    Ein Auto mit grüner Rundumleuchte holt Sie ein. Warum sollten Sie es vorbeilassen?
    + Es bringt einen Arzt zu einem Notfall
    - Es begleitet einen Schwertransport
    - Es ist ein Wagen der Verkehrsaufsicht
    - Es bringt Entschärfer zu einem Bombenfund
    = Grün ist die Farbe für Ärzte im dringenden Einsatz. Machen Sie Platz wie für einen Rettungswagen.
question-gb-ice_cream =
    Vor Ihnen verkauft ein Eiswagen am Straßenrand. Wonach richten Sie beim Vorbeifahren vor allem Ihr Tempo?
    + Dahinter könnte ein Kind hervorlaufen
    - Er könnte ohne Blinken anfahren
    - Seine Melodie könnte den Verkehr übertönen
    - Der Fahrer hinter mir könnte ungeduldig werden
    = Der Wagen lockt Kinder über die Straße und verdeckt sie beim Weggehen. Fahren Sie so langsam, dass Sie sofort halten können.
question-gb-mud =
    Auf einer Landstraße liegt vor einer unübersichtlichen Kurve frischer Matsch. Worauf deutet das hin?
    + Auf einen Traktor kurz vor mir
    - Auf eine Sperrung hinter der Kurve
    - Auf frisch gestreute Fahrbahn
    - Auf eine Furt hinter der Kurve
    = Matsch verrät eine benutzte Feldzufahrt. Womöglich müssen Sie gerade dort für einen Traktor bremsen, wo die Haftung am schlechtesten ist.
question-gb-reversing_lights =
    Am Heck eines Autos in einer Einfahrt, an der Sie gleich vorbeifahren, gehen weiße Leuchten an. Womit rechnen Sie?
    + Es setzt zurück, vielleicht ohne mich zu sehen
    - Der Fahrer hat mich gesehen und wartet
    - Der Fahrer hat geparkt und stellt den Motor ab
    - Es fährt vorwärts, weiter von der Straße weg
    = Weißes Licht am Heck heißt, dass der Rückwärtsgang eingelegt ist. Mauern und Hecken können Sie verdecken.
question-gb-horn_reverser =
    Mittags setzt ein Lieferwagen aus einer Einfahrt in Ihre Spur zurück. Sie bremsen, doch der Fahrer hat Sie offenbar nicht gesehen. Was tun Sie noch?
    + Hupen, um den Fahrer zu warnen
    - Die Nebelleuchten einschalten
    - Ein Handzeichen zum Bremsen geben
    - Auf die Gegenspur ausweichen
    = Genau dafür ist die Hupe da: Sie macht jemanden auf Sie aufmerksam, der Sie nicht bemerkt hat.
question-gb-pillar =
    Sie wollen aus einer Einmündung herausfahren. Wie stellen Sie sicher, dass die Dachsäule keinen Radfahrer verdeckt?
    + Beim Schauen vor- und zurücklehnen
    - Nochmals in beide Außenspiegel sehen
    - Den Kopf still halten und länger schauen
    - Über die Schulter blicken
    = Ein Radfahrer kann mehrere Sekunden hinter der Säule bleiben. Mit dem Kopf bewegt sich auch der verdeckte Bereich.
question-gb-shop_window =
    Ein geparkter Lieferwagen nimmt Ihnen die Sicht, während Sie sich in eine Einkaufsstraße tasten. Was kann Ihnen nahenden Verkehr früh zeigen?
    + Die Schaufenster gegenüber
    - Mein Innenspiegel
    - Der Außenspiegel auf meiner Seite
    - Die Einparkhilfe meines Autos
    = Spiegelungen können zeigen, was der Lieferwagen verdeckt. Den eigenen Blick ersetzen sie nicht.
question-gb-dead_ground =
    Sie wollen auf einer langen Geraden überholen, doch die Straße führt unterwegs durch eine Senke. Worin liegt die Gefahr?
    + Darin kann ein entgegenkommendes Auto verborgen sein
    - Das Auto vor mir wird unten anhalten
    - Bergab können meine Bremsen nachlassen
    - Beim Hinausfahren kann mein Motor an Leistung verlieren
    = Die Straße hinter der Senke sagt nichts darüber, was darin ist. Überholen Sie nur, wo Sie die ganze Fahrbahn sehen.
question-gb-hump_bridge =
    Vor Ihnen liegt eine schmale Buckelbrücke ohne Gehweg. Womit müssen Sie auf der Kuppe rechnen?
    + Mit Fußgängern oder einem Auto mitten auf der Straße
    - Mit nichts, denn der Gegenverkehr muss warten
    - Mit einer Haltlinie, an der ich anhalten muss
    - Mit einer Schranke, die die Fahrzeughöhe begrenzt
    = Sie sehen nicht über die Kuppe, und niemand kann ausweichen. Fahren Sie sehr langsam und warnen Sie notfalls mit der Hupe.
question-gb-arch_bridge =
    Sie nähern sich einer niedrigen Bogenbrücke, und ein hoher Lkw kommt Ihnen entgegen. Womit rechnen Sie?
    + Er fährt zur Straßenmitte
    - Er bleibt dicht an seinem Bordstein
    - Er hält und lässt alle Autos durch
    - Er beschleunigt vor dem Bogen
    = Ein Bogen ist in der Mitte am höchsten, deshalb brauchen hohe Fahrzeuge diesen Teil der Straße. Seien Sie bereit zu warten.
question-gb-bin_lorry =
    Ein Müllwagen hält auf Ihrer Seite einer Wohnstraße. Worauf achten Sie beim Vorbeifahren am meisten?
    + Auf Arbeiter, die hervortreten
    - Auf herabwehenden Abfall
    - Auf die Schlange hinter mir
    - Darauf, vor ihm wegzukommen
    = Die Arbeiter queren ständig die Straße, und der Lärm des Wagens übertönt Ihr Auto.
question-gb-stale_green =
    Die Ampel vor Ihnen zeigt Grün, seit Sie sie sehen können. Wie nähern Sie sich?
    + Nach hinten sehen und mit dem Umschalten rechnen
    - Etwas beschleunigen, um es noch zu schaffen
    - Auf Schritttempo bremsen und nach beiden Seiten sehen
    - Das Tempo halten, denn Grün blinkt vor dem Wechsel
    = Je länger Grün schon leuchtet, desto eher schaltet es um. Wer weiß, wer hinter ihm fährt, weiß auch, wie stark er bremsen kann.
question-gb-mirrors_first =
    Sie erkennen ein Stück voraus eine Gefahr, für die Sie langsamer werden müssen. Was kommt zuerst?
    + Der Blick in die Spiegel
    - Das Zurückschalten
    - Ein leichtes Bremsen
    - Ein Zeichen nach hinten
    = Was hinter Ihnen ist, bestimmt, wie früh Sie blinken und wie sanft Sie bremsen. Deshalb müssen Sie es vorher wissen.
question-gb-convex =
    Im gewölbten Außenspiegel wirkt ein Auto weit entfernt. Was bedenken Sie, bevor Sie ausscheren?
    + Es ist näher, als es aussieht
    - Es ist weiter weg, als es aussieht
    - Es ist langsamer, als es aussieht
    - Es ist genau dort, wo es zu sein scheint
    = Gewölbtes Glas zeigt mehr, indem es alles verkleinert. Der flache Innenspiegel gibt Entfernungen besser wieder.
question-gb-lorry_blind_side =
    Sie fahren rechts neben dem Führerhaus eines links gelenkten Lkw. Warum sollten Sie dort nicht bleiben?
    + Der Fahrer kann mich dort womöglich gar nicht sehen
    - Ausländische Lkw haben beim Spurwechsel Vorrang
    - Sein Auspuff mündet auf dieser Seite
    - Er hat auf dieser Seite womöglich keine Blinker
    = Der Fahrer sitzt hoch oben auf der anderen Seite und könnte in Ihr Auto hineinziehen. Fahren Sie vorbei oder lassen Sie sich zurückfallen.
question-gb-bus_pulling_out =
    Ein Bus an einer Haltestelle deutlich vor Ihnen blinkt zum Anfahren. Was sollten Sie tun?
    + Ihn herauslassen, wenn es gefahrlos geht
    - Vorbeifahren, bevor er anrollt
    - Aufblenden und ihn herauswinken
    - Sofort anhalten, egal wer hinter mir fährt
    = Laut Highway Code sollen Sie Bussen das Abfahren ermöglichen. Wenn Sie Gas wegnehmen, ist das auch ohne Zeichen deutlich.
question-gb-tram_danger =
    Sie teilen sich die Straße mit Straßenbahnen. Was kann eine Straßenbahn im Gegensatz zu einem Bus nicht?
    + Mir ausweichen
    - Ein Warnsignal geben
    - Zwischen Haltestellen halten
    - Vor dem Abbiegen blinken
    = Eine Straßenbahn ist an ihre Schienen gebunden, dazu leise, und ihr Bremsweg ist lang. Platz machen müssen Sie.
question-gb-tram_rails =
    In Ihrem Fahrstreifen liegen Straßenbahnschienen, und es regnet. Wo sollten Ihre Reifen laufen?
    + Auf dem Asphalt neben den Schienen
    - Auf den Schienen, wo es am ruhigsten rollt
    - Auf einer Seite auf der Schiene
    - In leichten Bögen über die Schienen
    = Nasser Stahl bietet beim Bremsen und Lenken viel weniger Haftung als die Fahrbahn.
question-gb-works_vehicle =
    An einer Baustelle folgen Sie einem Kipper mit gelbem Blinklicht. Was tut er womöglich, anders als der übrige Verkehr?
    + Stark bremsen und zwischen die Leitkegel abbiegen
    - Schneller fahren als das Baustellenlimit
    - Mich auf einem schnelleren Weg hindurchführen
    - Anhalten und mich im abgesperrten Teil vorbeiwinken
    = Baufahrzeuge verlassen die Spur, wo keine Abzweigung ist. Halten Sie Abstand und folgen Sie ihnen nicht hinein.
question-gb-rubberneck =
    Auf der Gegenfahrbahn hat es gekracht, die Polizei ist da. Ihre Seite ist frei. Was sollten Sie tun?
    + Weiterfahren und auf die eigene Fahrbahn achten
    - Stark abbremsen und prüfen, ob Hilfe nötig ist
    - Im Vorbeifahren das Warnblinklicht einschalten
    - Anhalten und 999 anrufen
    = Wer zum Schauen bremst, verursacht Staus und weitere Unfälle. Rechnen Sie damit, dass Ihr Vordermann genau das tut.
question-gb-tunnel_entry =
    An einem sonnigen Tag fahren Sie gleich in einen langen, beleuchteten Tunnel. Wie bereiten Sie sich vor?
    + Abblendlicht an, Sonnenbrille ab
    - Fernlicht an, Sonnenblende herunter
    - Standlicht an, Fenster auf
    - Nebelschlussleuchte an, Radio aus
    = Ihre Augen brauchen Sekunden, um sich an das Dunkel zu gewöhnen. Den anderen geht es genauso, sie müssen Ihr Licht sehen.
question-gb-tunnel_radio =
    Ein Schild vor einem langen Tunnel nennt eine Radiofrequenz. Warum lohnt es sich, sie einzustellen?
    + Dort werden im Notfall Anweisungen gesendet
    - So kann der Betreiber mein Auto orten
    - So arbeitet mein Navi unter der Erde weiter
    - Darüber wird die Maut erhoben
    = Bei einem Brand oder einer Sperrung kann der Betreiber darüber durchsagen, was zu tun ist.
question-gb-sheep =
    Eine Schafherde wird Ihnen auf einer schmalen Straße entgegengetrieben und füllt sie ganz aus. Was tun Sie?
    + Bei abgestelltem Motor warten
    - Im Schritttempo durch die Herde rollen
    - Anhalten und ein paarmal leicht hupen
    - Warten und dabei etwas Gas geben
    = Lärm und Bewegung treiben Tiere auseinander. Bleiben Sie stehen, bis das letzte die Straße verlassen hat.
question-gb-queue_gap =
    Sie biegen rechts in eine Nebenstraße ab. Ein Fahrer in der Schlange des Gegenverkehrs lässt Ihnen eine Lücke. Was ist die größte Gefahr?
    + Ein Radfahrer, der hinter der Schlange entlangfährt
    - Das Auto hinter mir, das links vorbeifährt
    - Die Schlange, die in die Lücke zurückrollt
    - Den Fahrer aufzuhalten, der auf mich wartet
    = Die Schlange verdeckt Zweiräder, die am Bordstein vorbeifahren, und diese sehen Sie auch nicht. Tasten Sie sich hinüber.
question-gb-filtering =
    Sie kriechen in einem zweispurigen Stau und wollen die Spur wechseln. Wen übersehen Sie am ehesten?
    + Einen Motorradfahrer zwischen den Spuren
    - Den Fahrer direkt vor mir
    - Einen Lkw weiter vorn auf der anderen Spur
    - Einen Fahrer auf der Gegenfahrbahn
    = Motorräder dürfen sich hier durch langsamen Verkehr schlängeln und sind viel schneller da als die Autos ringsum. Prüfen Sie Spiegel und toten Winkel.
question-gb-between_queue =
    Ihre Spur rollt in einer Geschäftsstraße an einer stehenden Schlange vorbei. Worauf achten Sie vor allem?
    + Auf Menschen, die zwischen den Autos queren
    - Auf den Grund für den Stau
    - Auf eine Lücke in der Schlange, in die ich wechseln kann
    - Auf die Abgase der wartenden Fahrzeuge
    = Fußgänger sehen stehenden Verkehr und glauben, alle Spuren stünden. Lieferwagen verdecken sie bis zum letzten Schritt.
question-gb-taxi =
    Sie folgen einem freien Taxi, und vorn auf dem Gehweg hebt jemand den Arm. Womit rechnen Sie?
    + Das Taxi hält fast ohne Vorwarnung
    - Das Taxi fährt zum nächsten Stand
    - Die Person warnt vor einem Unfall
    - Die Person winkt mich zum Überholen
    = Wer einen Fahrgast entdeckt, bremst oder wendet oft, bevor er blinkt. Vergrößern Sie den Abstand, sobald Sie den Hinweis sehen.
question-gb-stuck_indicator =
    Das Auto vor Ihnen blinkt seit einer Weile rechts und ist an zwei Abzweigungen vorbeigefahren. Sie möchten überholen. Was tun Sie?
    + Dahinter bleiben, bis das Blinken aufhört
    - Mit der Hupe auf den Blinker hinweisen, dann überholen
    - Lichthupe geben und dann überholen
    - Langsam und mit mehr Abstand überholen
    = Vielleicht ist der Blinker vergessen, vielleicht sucht der Fahrer eine Einfahrt. Das können Sie nicht wissen.
question-gb-weaving_driver =
    Spätnachts pendelt das Auto vor Ihnen in seiner Spur und wechselt ständig das Tempo. Wie verhalten Sie sich am sichersten?
    + Weit zurückbleiben
    - Bei erster Gelegenheit überholen
    - Aufschließen und nach dem Fahrer sehen
    - Dicht folgen und Lichthupe geben
    = Der Fahrer kann betrunken, krank oder übermüdet sein. Behalten Sie die Gefahr vor sich im Blick und halten Sie an sicherer Stelle, um die Polizei zu rufen.
question-gb-brake_lights_far =
    Im schnellen Verkehr leuchten fünf, sechs Fahrzeuge voraus Bremslichter auf. Ihr Vordermann reagiert noch nicht. Was tun Sie?
    + In den Spiegel sehen und jetzt Gas wegnehmen
    - Warten, bis der Vordermann bremst
    - Scharf bremsen und in der Spur anhalten
    - Die Spur wechseln und das Tempo halten
    = Wer spät reagiert, muss stärker bremsen als sein Vordermann. Frühes Handeln verschafft Ihnen und den Nachfolgenden Platz.
question-gb-blue_light_where =
    Kurz vor einer unübersichtlichen Kurve auf schmaler Straße kommt von hinten ein Rettungswagen mit Blaulicht. Was hilft ihm am meisten?
    + Weiterfahren und dort halten, wo die Sicht frei ist
    - Sofort anhalten, so weit am Rand wie möglich
    - Ganz langsam werden und ihn vorbeiwinken
    - In der Kurve mit eingeschaltetem Warnblinklicht halten
    = Halten Sie dort, muss die Besatzung warten oder blind überholen. Wählen Sie eine Stelle, an der sie freie Sicht hat.
question-gb-second_engine =
    Sie haben für ein Feuerwehrauto am Rand gehalten und hören noch immer eine Sirene. Woran denken Sie vor dem Anfahren?
    + Es kann ein weiteres folgen
    - Ich kann die frei gewordene Gasse nutzen
    - Ich muss eine volle Minute warten
    - Der Verkehr hinter mir muss mich herauslassen
    = Oft fahren mehrere Fahrzeuge zum selben Einsatz, und eine Sirene überdeckt die nächste. Schauen Sie erst rundum.
question-gb-loose_chippings =
    Die Straße wurde gerade mit Rollsplitt belegt. Wie fahren Sie darauf?
    + Langsam und weit hinter dem Vordermann
    - Zügig, damit die Reifen nicht einsinken
    - Langsam und dicht hinter dem Vordermann
    - Am Rand, wo der Splitt am dicksten liegt
    = Lose Steine verlängern den Bremsweg, und Reifen schleudern sie gegen Scheiben und Menschen.
question-gb-low_sun_behind =
    Die Sonne steht tief direkt hinter Ihnen, als Sie sich einer Kreuzung nähern. Was heißt das für einen Fahrer, der Ihnen entgegenblickt?
    + Er sieht mich womöglich gar nicht
    - Er sieht mich schärfer als sonst
    - Er hält mich für näher, als ich bin
    - Er erkennt meine Blinker besser
    = Zeigt Ihr Schatten auf jemanden, blickt er in die Sonne. Rechnen Sie damit, dass er herausfährt oder vor Ihnen abbiegt.
question-gb-mini_uturn =
    Ein Auto vor Ihnen fährt rechts blinkend in einen Minikreisel. Womit könnte es andere überraschen?
    + Es fährt ganz herum und kommt zurück
    - Es nimmt die Ausfahrt nach rechts
    - Es lässt den Verkehr von rechts durch
    - Es bleibt links von der Markierung in der Mitte
    = Wenden sieht bis zuletzt aus wie Rechtsabbiegen. Vermeiden Sie es dort selbst, aber rechnen Sie bei anderen damit.
question-gb-horn_blind_corner =
    Tagsüber tasten Sie sich auf einem von Mauern gesäumten Weg, kaum breiter als Ihr Auto, an eine blinde Ecke heran. Wie warnen Sie jemanden dahinter?
    + Mit einem kurzen Hupen
    - Mit dem Warnblinklicht
    - Mit Gasgeben im Stand und Abwarten
    - Mit dem Blinker
    = Schall dringt um die Ecke, wo Leuchten nicht zu sehen sind. Vorrang gibt Ihnen das nicht, bleiben Sie also bremsbereit.
question-gb-stopping_30 =
    Wie lang ist der typische Anhalteweg bei 30 mph auf trockener Straße?
    + 23 Meter
    - 12 Meter
    - 36 Meter
    - 53 Meter
    = Etwa 9 Meter entfallen auf das Reagieren und 14 auf das Bremsen: zusammen sechs Wagenlängen.
question-gb-stopping_70 =
    Die Straße ist trocken, Sie fahren 70 mph. Wie weit kommen Sie nach den Werten des Highway Code vom Erkennen einer Gefahr bis zum Stillstand?
    + 96 Meter
    - 53 Meter
    - 73 Meter
    - 36 Meter
    = Etwa 21 Meter Reaktionsweg und 75 Meter Bremsweg: rund 24 Wagenlängen.
question-gb-stopping_20 =
    Ein Kind tritt auf die trockene Straße, Sie fahren 20 mph. Wie viele Wagenlängen brauchen Sie etwa bis zum Stillstand?
    + 3 Wagenlängen
    - 1 Wagenlänge
    - 2 Wagenlängen
    - 6 Wagenlängen
    = Es sind etwa 12 Meter, und die Hälfte davon ist zurückgelegt, bevor Ihr Fuß die Bremse erreicht.
question-gb-sight_40 =
    Hecken begrenzen Ihre Sicht auf trockener Straße auf etwa 40 Meter. Welches ist nach den typischen Anhaltewegen das höchste dieser Tempos, aus dem Sie dort noch halten könnten?
    + 40 mph
    - 50 mph
    - 60 mph
    - 55 mph
    = Aus 40 mph brauchen Sie etwa 36 Meter, aus 50 mph schon 53. Um deutlich innerhalb der Sichtweite zu halten, müssen Sie noch langsamer fahren.
question-gb-thinking_50 =
    Wie weit fährt ein aufmerksamer Fahrer bei 50 mph etwa, bis er nach dem Erkennen einer Gefahr zu bremsen beginnt?
    + 15 Meter
    - 3 Meter
    - 6 Meter
    - 9 Meter
    = Der Reaktionsweg beträgt etwa 3 Meter je 10 mph. Dazu kommen 38 Meter Bremsweg.
question-gb-street_lights =
    Es gibt keine Temposchilder. Woran erkennen Sie, dass das Innerortslimit gilt?
    + An der Straßenbeleuchtung
    - An Gehwegen auf beiden Seiten
    - An Warnlinien in der Mitte
    - An gelben Linien am Bordstein
    = Straßenbeleuchtung bedeutet das Innerortslimit, sofern Schilder nichts anderes zeigen.
question-gb-wales_20 =
    Sie fahren von England nach Wales und erreichen ein Dorf mit Straßenbeleuchtung. Kein Schild nennt ein Limit. Welches gilt?
    + 20 mph
    - 25 mph
    - 30 mph
    - 40 mph
    = In Wales gelten auf beleuchteten Straßen grundsätzlich 20 mph, in England und Schottland 30 mph.
question-gb-count_gap =
    Wie prüfen Sie auf schneller, trockener Straße Ihren Abstand?
    + Die Sekunden zählen, bis ich denselben Pfosten passiere wie der Vordermann
    - Darauf achten, dass ich das Kennzeichen des Vordermanns gerade noch lesen kann
    - Bei jedem Tempo zwei Wagenlängen frei lassen
    - Darauf achten, dass ich seine Hinterreifen auf der Straße sehe
    = Ein in Zeit gemessener Abstand wächst mit dem Tempo. Weniger als zwei Sekunden sind zu wenig.
question-gb-gap_taken =
    Ein Auto überholt und schert in Ihren Sicherheitsabstand ein. Was tun Sie?
    + Zurückfallen, bis der Abstand wieder stimmt
    - Aufschließen, damit es kein Zweiter tut
    - Kräftig bremsen, um die Nachfolgenden zu warnen
    - Das Tempo halten und warten, bis es davonzieht
    = Sie brauchen denselben Platz zum Anhalten, egal wer ihn genommen hat. Ihn zurückzugewinnen kostet ein, zwei Sekunden.
question-gb-tunnel_gap =
    Im Tunnel kommt der Verkehr zum Stehen. Wie viel Abstand lassen Sie mindestens zum Vordermann?
    + 5 Meter
    - 1 Meter
    - 2 Meter
    - 3 Meter
    = Die Lücke lässt Menschen und Retter hindurch und erschwert das Übergreifen eines Feuers.
question-gb-queue_space =
    Sie halten im Stadtverkehr hinter einem Auto. Warum so, dass Sie hinter seinen Reifen noch etwas Straße sehen?
    + Damit ich vorbeikomme, falls es liegen bleibt
    - Damit die Sensoren der Ampel mein Auto erkennen
    - Damit ich Schwung holen kann, bevor es anfährt
    - Damit Motorräder in der Lücke warten können
    = So viel Platz reicht zum Ausscheren oder um Einsatzfahrzeugen Raum zu geben, und auch, falls das Auto zurückrollt.
question-gb-humps =
    Eine Straße hat auf ganzer Länge Bodenschwellen. Wie fahren Sie?
    + Durchgehend gleichmäßig langsam
    - Vor jeder bremsen und dazwischen beschleunigen
    - Mit zwei Rädern im Rinnstein
    - Langsam, und Langsamere überholen
    = Die Schwellen sollen Menschen in der ganzen Straße schützen. Gasgeben dazwischen bringt Lärm und Abgase, aber keine Zeit.
question-gb-bend_braking =
    Vor Ihnen liegt eine scharfe Kurve. Wann bremsen Sie?
    + Solange das Auto noch geradeaus fährt
    - Wenn ich einzulenken beginne
    - An der engsten Stelle der Kurve
    - Sanft vom Eingang bis zum Ausgang der Kurve
    = Reifen haben nur begrenzte Haftung. Was Sie zum Bremsen verbrauchen, fehlt zum Lenken.
question-gb-coasting =
    Warum ist es eine schlechte Angewohnheit, mit getretener Kupplung an Kreuzungen heranzurollen?
    + Der Motor bremst nicht mehr mit
    - Die Bremslichter funktionieren nicht mehr
    - Der Motor geht leicht aus
    - Das Antiblockiersystem ist abgeschaltet
    = Im Freilauf müssen die Bremsen alles allein leisten, und Ihnen fehlt der Antrieb, falls Sie ihn brauchen.
question-gb-smooth_stop =
    Wie sollte sich der Druck auf das Bremspedal beim normalen Anhalten ändern?
    + Leicht, dann fester, zum Schluss nachlassen
    - Zuerst fest, dann nur noch leicht
    - Zuerst leicht und am stärksten beim Stillstand
    - In kurzen, gleichmäßigen Stößen
    = Frühes, leichtes Bremsen warnt die Nachfolgenden und hält das Auto ruhig. Nachlassen am Ende vermeidet den Ruck.
question-gb-abs_limits =
    Ihr neues Auto hat ABS. Worauf können Sie sich dabei verlassen?
    + Ich kann bei einer Vollbremsung noch lenken
    - Ich stehe auf jedem Untergrund früher
    - Ich schleudere in zu schnellen Kurven nicht
    - Die Reifen schwimmen auf Wasser nicht auf
    = Es hält die Räder am Drehen, schafft aber keine Haftung. Sie brauchen denselben Abstand wie in jedem anderen Auto.
question-gb-impact_speed =
    Laut Highway Code stirbt ein Fußgänger wahrscheinlich, wenn er mit 40 mph angefahren wird. Wie hoch ist das Todesrisiko bei 20 mph?
    + Etwa 5 Prozent
    - Etwa 20 Prozent
    - Etwa 35 Prozent
    - Etwa 50 Prozent
    = Halbes Tempo bedeutet ein Viertel der Energie, und neunzehn von zwanzig Menschen überleben.
question-gb-limit_overtake =
    Sie kommen auf der verfügbaren Strecke nur dann an einem Lkw vorbei, wenn Sie das Tempolimit überschreiten. Was gilt?
    + Das ist verboten, ich bleibe dahinter
    - Bis zu einem Zehntel mehr ist erlaubt
    - Das ist erlaubt, wenn ich gleich danach bremse
    - Außerorts ist das erlaubt
    = Das Limit kennt keine Ausnahme fürs Überholen. Reicht es nicht, dann reicht auch der Platz nicht.
question-gb-limit_starts =
    Am Ortsrand sehen Sie ein Schild mit niedrigerem Tempolimit. Bis wann müssen Sie dieses Tempo erreicht haben?
    + Bis ich das Schild erreiche
    - Bis zum ersten Haus
    - Spätestens 100 Meter nach dem Schild
    - Bis zum ersten Wiederholungsschild
    = Ein Limit beginnt an seinem Schild. Bremsen Sie vor einem niedrigeren, und beschleunigen Sie erst nach einem höheren.
question-gb-what_is_dual =
    Was macht eine Straße zum „dual carriageway“ mit dem höheren allgemeinen Tempolimit?
    + Ein Mittelstreifen
    - Zwei Fahrstreifen je Richtung
    - Eine doppelte weiße Mittellinie
    - Grüne Wegweiser
    = Die Richtungen müssen baulich getrennt sein. Vier Fahrstreifen, die nur Farbe trennt, sind eine einzige Fahrbahn.
question-gb-works_limit_night =
    Sie erreichen nachts eine Baustelle. Niemand arbeitet, ein vorübergehendes Limit steht im roten Ring. Gilt es?
    + Ja, jederzeit
    - Ja, aber nur als Empfehlung
    - Nur dort, wo Kameras stehen
    - Nein, nur zur Arbeitszeit
    = Ein Limit im roten Ring ist verbindlich. Enge Spuren und fehlende Schutzplanken bleiben, auch wenn die Arbeiter fort sind.
question-gb-average_cameras =
    Sie fahren durch eine Abschnittskontrolle (average speed check). Was wird gemessen?
    + Meine Fahrzeit von einer Kamera zur nächsten
    - Mein Tempo beim Passieren jeder Kamera
    - Mein höchstes Tempo irgendwo auf der Strecke
    - Mein Tempo im Vergleich zum übrigen Verkehr
    = Kameras lesen Ihr Kennzeichen an zwei Stellen und errechnen das Tempo dazwischen. Bremsen an der Kamera nützt also nichts.
question-gb-slow_queue =
    Sie fahren mit Anhänger langsam auf kurviger Straße, hinter Ihnen hat sich eine lange Schlange gebildet. Was tun Sie?
    + An sicherer Stelle halten und sie vorbeilassen
    - Die Fahrer vorbeiwinken, wenn es frei aussieht
    - Links blinken und langsam weiterfahren
    - Warnblinker einschalten und weit am Rand fahren
    = Wer lange aufgehalten wird, geht Risiken ein. Winken Sie niemanden vorbei: Jeder muss die Straße selbst beurteilen.
question-gb-night_range =
    Sie fahren mit Abblendlicht auf unbeleuchteter Straße. Wonach richtet sich Ihr Tempo?
    + Nach der Reichweite meines Lichts
    - Danach, wie weit die Reflektoren leuchten
    - Nach meiner Ortskenntnis
    - Nach dem Tempo des Vordermanns
    = Fußgänger oder Tiere sehen Sie erst im Lichtkegel, und bis dorthin müssen Sie anhalten können.
question-gb-downhill_stopping =
    Sie folgen dem Verkehr ein starkes Gefälle hinab. Wie sollte Ihr Abstand im Vergleich zur Ebene sein?
    + Größer, weil der Bremsweg länger ist
    - Kleiner, weil ohnehin alle bremsen
    - Gleich, solange ich im kleinen Gang fahre
    - Größer, weil ich langsamer reagiere
    = Die Schwerkraft arbeitet gegen die Bremsen, deshalb braucht dasselbe Tempo mehr Strecke.
question-gb-cut_in_lorry =
    Sie haben einen beladenen Lkw überholt, und es folgt eine Ampel. Warum sollten Sie nicht knapp vor ihm einscheren?
    + Er braucht viel mehr Platz zum Anhalten als ich
    - Er hat an Ampeln Vorrang vor Pkw
    - Er fährt an der Ampel schneller an als ich
    - Er nimmt mir die Sicht auf die Ampel
    = Der Raum vor einem Lkw ist sein Bremsweg. Wenn Sie ihn wegnehmen und dann bremsen, ist der Fahrer machtlos.
question-gb-too_slow =
    Es ist trocken und hell, und eine breite, gerade Hauptstraße mit 60 mph Limit ist frei. Hinter Ihnen folgt Verkehr. Wie fahren Sie?
    + Zügig, innerhalb des Limits
    - Sicherheitshalber etwa halb so schnell
    - So schnell, wie es die Nachfolgenden wollen
    - Langsam und dicht am Rand
    = Ein Limit ist kein Soll. Doch grundloses Schleichen erzeugt Schlangen und verleitet andere zu riskantem Überholen.
question-gb-cruise_control =
    Wo ist der Tempomat eine schlechte Wahl?
    + Auf Straßen mit Wasserlachen oder Eis
    - Auf trockener Autobahn bei wenig Verkehr
    - Tagsüber auf einer ruhigen Schnellstraße
    - Auf langer, freier Strecke mit Kameras
    = Er gibt weiter Gas, wenn die Reifen zu rutschen beginnen, also gerade dann, wenn Sie es wegnehmen würden.
question-gb-crawl_gap =
    Der Stadtverkehr kriecht nur noch. Was wird aus dem großen Abstand, den Sie bei höherem Tempo gehalten haben?
    + Dichter aufrücken, wenn ich noch sicher halten kann
    - Ihn genauso groß lassen wie zuvor bei vollem Tempo
    - Ihn vergrößern und deutlich öfter in die Spiegel sehen
    - Ihn auf eine Handbreit verkürzen
    = Unnötig große Lücken verlängern den Stau über weitere Kreuzungen. Lassen Sie genug Platz zum Anhalten und Ausscheren.
question-gb-unmarked =
    Wer hat an einer Kreuzung ohne Schilder und Markierungen Vorfahrt?
    + Niemand
    - Wer von rechts kommt
    - Wer von links kommt
    - Wer auf der breiteren Straße fährt
    = Keine Regel entscheidet das. Nähern Sie sich langsam, schauen Sie nach beiden Seiten und seien Sie bereit anzuhalten.
question-gb-box =
    Wann dürfen Sie auf einer gelb schraffierten Kreuzung warten?
    + Beim Abbiegen nach { $offside }, wenn nur Gegenverkehr aufhält
    - Wenn die Schlange dahinter noch rollt, sei es auch sehr langsam
    - Wenn ich bei Grün eingefahren bin
    - Beim Abbiegen nach { $kerbside } in einen Stau
    = Sie dürfen auch hinter anderen warten, die so abbiegen. In jedem Fall muss Ihre Ausfahrt frei sein, bevor Sie einfahren.
question-gb-dead_lights =
    Die Ampel an einer Kreuzung ist ausgefallen. Was tun Sie?
    + Sie wie eine ungeregelte Kreuzung behandeln
    - Weiterfahren, wenn meine Straße die größere ist
    - Anhalten und auf die Polizei warten
    - Langsam mit Warnblinklicht hinüberfahren
    = Niemand hat Vorfahrt. Queren Sie mit größter Vorsicht.
question-gb-mini =
    Wie fahren Sie mit dem Pkw durch einen Minikreisel?
    + Um die Mitte herum, mit Vorfahrt von { $offside }
    - Gerade über die Mitte, wenn sonst niemand kommt
    - Um die Mitte herum, mit Vorfahrt von { $kerbside }
    - Erst nach Halt an der Linie
    = Er funktioniert wie jeder Kreisverkehr. Nur zu große Fahrzeuge dürfen die Mitte überfahren.
question-gb-cycle_box =
    Die Ampel ist rot. Es gibt zwei Haltlinien mit einem Fahrradsymbol dazwischen. Wo halten Sie?
    + An der ersten Linie
    - An der zweiten Linie
    - Dazwischen, wenn dort kein Rad steht
    - Als Abbieger an einer von beiden
    = In der Fläche dazwischen warten Radfahrer gut sichtbar und fahren zuerst los.
question-gb-cycle_box_caught =
    Im langsamen Verkehr haben Sie gerade die erste Linie einer Aufstellfläche für Radfahrer überquert, als die Ampel rot wird. Was müssen Sie tun?
    + Vor der zweiten Linie anhalten
    - Hinter die erste Linie zurücksetzen
    - Weiterfahren und die Kreuzung räumen
    - Knapp hinter der zweiten Linie anhalten
    = In der Fläche überrascht zu werden ist kein Verstoß, die zweite Linie bei Rot zu überfahren schon. Lassen Sie Radfahrer zuerst anfahren.
question-gb-rail_amber =
    Ein Zug ist vorbei, doch die roten Lichter am Bahnübergang blinken weiter. Was tun Sie?
    + Weiter warten, denn es kommt noch ein Zug
    - Nach Blick in beide Richtungen queren
    - Eine Minute warten und queren, wenn kein Zug kommt
    - Langsam queren, wenn der Vordermann es tut
    = Die Lichter erlöschen erst, wenn es sicher ist. Der erste Zug verdeckt den zweiten.
question-gb-rail_committed =
    Sie haben gerade die weiße Linie eines Bahnübergangs überfahren, als Gelblicht und Warnton einsetzen. Was tun Sie?
    + Weiterfahren und den Übergang räumen
    - Anhalten und hinter die Linie zurücksetzen
    - Anhalten und alle aussteigen lassen
    - Abbremsen und das Gleis entlangschauen
    = Die Warnzeit reicht, um den Übergang vorwärts zu verlassen. Wer hält oder zurücksetzt, bleibt auf den Gleisen.
question-gb-rail_gates =
    Sie kommen an einen Bahnübergang mit Toren zum Selbstöffnen. Das kleine Licht zeigt Grün. Was tun Sie vor dem Hinüberfahren?
    + Beide Tore öffnen, dann das Licht erneut prüfen
    - Das vordere Tor öffnen, das hintere erst, wenn ich dort bin
    - Einen Zug abwarten, dann die Tore öffnen
    - Hupen und auf den Schrankenwärter warten
    = Sind beide Tore offen, müssen Sie nie auf dem Gleis halten. Schließen Sie sie, sobald Sie drüben sind.
question-gb-rail_open =
    Ein Bahnübergang hat dieses Schild, aber weder Tore noch Schranken oder Lichter. Woher wissen Sie, dass Sie queren können?
    + Nur durch eigenes Schauen und Horchen
    - Bei einem nahenden Zug ertönte ein Alarm
    - Züge müssen dort für Autos halten
    - Solche Übergänge liegen an stillgelegten Strecken
    = An einem offenen Übergang warnt Sie am Straßenrand nichts vor dem Zug, und der Zug hat Vorrang.
question-gb-rail_phone =
    Sie ziehen einen langen, tiefen Anhänger. Ein Schild am Bahnübergang verlangt von Fahrern solcher Fahrzeuge einen Anruf. Wann rufen Sie an?
    + Vor dem Queren und auf Verlangen auch danach
    - Nur wenn der Anhänger auf den Gleisen aufsetzt
    - Sobald ich sicher drüben bin und geparkt habe
    - Nur wenn die Lichter beim Heranfahren zu blinken beginnen
    = Die übliche Warnzeit ist zu kurz für ein Fahrzeug, das langsam ist oder hängen bleiben kann. Der Fahrdienstleiter muss erst zustimmen.
question-gb-stop_clear =
    Beim Heranrollen an dieses Schild sehen Sie, dass die Hauptstraße leer ist. Was müssen Sie tun?
    + Trotzdem vor der Linie ganz anhalten
    - Auf Schritttempo bremsen und nochmals schauen
    - Mit den Vorderrädern über der Linie anhalten
    - In den ersten Gang schalten und weiterrollen
    = Das Schild steht dort, wo die Sicht schlechter ist, als sie scheint. Die Räder müssen jedes Mal stillstehen.
question-gb-give_way_clear =
    Sie nähern sich diesem Schild, um links abzubiegen. Die Sicht ist gut, nichts kommt, und niemand will queren. Was tun Sie?
    + Ohne Halt abbiegen
    - An der Linie halten, wie es das Gesetz verlangt
    - Anhalten und die Feststellbremse anziehen
    - Drei Sekunden warten und nochmals schauen
    = Halten müssen Sie nur, wenn sonst jemand bremsen oder ausweichen müsste. Ein unnötiger Halt kann den Hintermann überraschen.
question-gb-filter_arrow =
    Die Hauptampel zeigt Rot, daneben leuchtet ein grüner Pfeil nach links. Sie sind auf der linken Spur. Was dürfen Sie?
    + Jetzt links abbiegen, wenn frei ist
    - Links abbiegen, aber erst nach vollem Halt
    - Vorsichtig links oder geradeaus fahren
    - Nichts, bis das Rot erlischt
    = Ein grüner Leuchtpfeil gibt seine eigene Richtung frei, gleich was die anderen Lichter zeigen.
question-gb-green_right_turn =
    Sie stehen als Erster an einer grünen Ampel ohne Pfeil und wollen rechts abbiegen. Es kommt dichter Gegenverkehr, Ihre Ausfahrt ist frei. Was tun Sie?
    + In der Kreuzung auf eine Lücke warten
    - Sofort abbiegen, denn Grün gibt mir Vorrang
    - Vor der Linie warten, bis ein Pfeil erscheint
    - Mich in die Gegenspur schieben, bis jemand für mich hält
    = Der Gegenverkehr hat auch Grün und fährt zuerst. Viele Kreuzungen haben keinen Pfeil: Ordnen Sie sich ein und biegen Sie ab, wenn es sicher ist.
question-gb-caught_in_junction =
    Sie warten mitten auf der Kreuzung, um rechts abzubiegen, als die Ampel rot wird. Der Gegenverkehr hält. Was tun Sie?
    + Zügig fertig abbiegen
    - Dort auf das nächste Grün warten
    - Vorsichtig zur Linie zurücksetzen
    - Stehen bleiben und warnblinken
    = Sie haben die Linie erlaubt bei Grün überfahren. Bleiben Sie stehen, blockieren Sie den Verkehr, der gleich anfährt.
question-gb-temporary_red =
    Eine Baustellenampel zeigt Rot. Sie überblicken die ganze Baustelle, und nichts kommt. Was tun Sie?
    + Warten, bis die Ampel Grün zeigt
    - Anhalten, dann langsam durchfahren
    - Weiterfahren, wenn niemand arbeitet
    - Eine Minute warten, dann vorsichtig fahren
    = Baustellenampeln gelten wie feste. Sie können gerade Verkehr aus einer Seitenstraße freigeben, die Sie nicht sehen.
question-gb-obstruction_my_side =
    Ein Container versperrt Ihre Straßenhälfte, und ein Auto kommt entgegen. Es passt nur einer durch. Wer wartet?
    + Ich, weil er auf meiner Seite steht
    - Der andere, sobald ich blinke
    - Wer weiter vom Container entfernt ist
    - Wer weniger Verkehr hinter sich hat
    = Sie müssten die Straßenhälfte des anderen benutzen. Warten Sie so weit hinten, dass Sie vorbeisehen und flüssig ausscheren können.
question-gb-uphill =
    Sie fahren eine steile einspurige Straße hinab, ein Auto kommt herauf. Beide sind nahe einer Ausweichstelle. Was sollte geschehen?
    + Ich weiche aus und lasse es herauf
    - Es weicht aus, weil es leichter halten kann
    - Das kleinere Auto weicht aus
    - Beide halten und warten auf ein Winken
    = Lassen Sie möglichst dem Bergauffahrenden den Vortritt, denn das Anfahren an der Steigung ist schwerer.
question-gb-priority_not_given =
    Schilder geben Ihnen an einer Engstelle Vorrang, doch ein entgegenkommender Lieferwagen ist schon eingefahren. Was tun Sie?
    + Warten, bis er durch ist
    - Einfahren, damit er zurücksetzen muss
    - Aufblenden und langsam weiterfahren
    - Mit zwei Rädern über den Bordstein vorbei
    = Vorrang sollen andere Ihnen gewähren, erzwingen dürfen Sie ihn nie. Geben Sie immer nach, wenn das einen Unfall vermeidet.
question-gb-ring_clear =
    Am Kreisverkehr sehen Sie, dass er leer ist, von rechts nichts kommt und niemand quert. Was sollten Sie tun?
    + Ohne Halt einfahren
    - An der Linie halten und nochmals schauen
    - Auf Autos warten, die sich von links nähern
    - Kurz halten, dann rechts blinken
    = Kreisverkehre sollen den Verkehr im Fluss halten. Der Hintermann sieht dieselbe Lücke und erwartet, dass Sie sie nutzen.
question-gb-ring_shunt =
    Sie sind Zweiter in der Schlange am Kreisverkehr. Das Auto vor Ihnen rollt an, und Sie sehen rechts eine Lücke. Was tun Sie vor dem Losfahren?
    + Nach vorn sehen, ob es wirklich weg ist
    - Nochmals in den Innenspiegel sehen
    - Den Blick fest auf den Verkehr von rechts richten
    - Aufschließen, um dieselbe Lücke zu nutzen
    = Oft überlegt es sich der erste Fahrer anders und hält, während der zweite noch zur Seite schaut.
question-gb-double_mini =
    Zwei Minikreisel liegen direkt hintereinander. Den ersten haben Sie durchfahren. Was gilt am zweiten?
    + Ich lasse wieder den Verkehr von rechts vor
    - Ich habe Vorfahrt, weil ich schon im Knoten bin
    - Diesmal lasse ich den Verkehr von links vor
    - Ich muss immer erst anhalten
    = Jeder ist ein eigener Kreisverkehr mit eigener Wartelinie.
question-gb-ring_box =
    Ein Kreisverkehr mit Ampeln hat eine gelb schraffierte Fläche. Sie wollen nach rechts ausfahren. Wann dürfen Sie auf die Fläche fahren?
    + Nur wenn ich sie ohne Halt überqueren kann
    - Jederzeit, da ich rechts abbiege
    - Immer, wenn meine Ampel Grün zeigt
    - Wenn höchstens ein Auto schon darauf wartet
    = Die Ausnahme, dass Rechtsabbieger auf der Fläche warten dürfen, gilt an Kreisverkehren mit Ampeln nicht.
question-gb-reservation_narrow =
    Sie biegen aus einer Nebenstraße rechts auf eine Schnellstraße ab. Der Mittelstreifen ist schmaler, als Ihr Auto lang ist. Was tun Sie?
    + Warten, bis beide Fahrbahnen frei sind
    - Die erste Hälfte queren und in der Lücke warten
    - Bis zur Mitte fahren und warnblinken
    - Losfahren, sobald rechts frei ist
    = Beim Warten in der Mitte ragte Ihr Auto in eine schnelle Spur. Nur ein breiter Mittelstreifen erlaubt das Queren in zwei Schritten.
question-gb-merge_in_turn =
    Zwei Spuren mit Schritttempo verengen sich an einer Baustelle auf eine. Was empfiehlt der Highway Code?
    + Abwechselnd ein Fahrzeug aus jeder Spur
    - Die freie Spur fährt, bis sie leer ist
    - Mittig fahren, damit keiner vordrängelt
    - Erst große Fahrzeuge, dann Pkw
    = Das Reißverschlussverfahren nutzt beide Spuren und verkürzt den Stau. Es ist nur für sehr niedriges Tempo gedacht.
question-gb-three_lane =
    Eine Straße mit Gegenverkehr hat drei Fahrstreifen, und keine Richtung hat Vorrang. Wer darf auf dem mittleren überholen?
    + Beide Richtungen mit gleichem Recht
    - Mit Vorrang, wer zuerst blinkt
    - Nur der Verkehr, der bergauf fährt
    - Niemand, er ist für Abbieger und Notfälle da
    = Ein Entgegenkommender kann im selben Moment dorthin ausscheren. Vergewissern Sie sich, dass der Streifen frei bleibt.
question-gb-side_road_queue =
    Ihre Schlange kommt gleich vor der Mündung einer Seitenstraße zum Stehen. Markierungen gibt es nicht. Was sollten Sie tun?
    + Davor halten und die Mündung frei lassen
    - Aufschließen, denn die Hauptstraße hat Vorfahrt
    - Vor der Mündung stehen, solange niemand wartet
    - Davor halten und die anderen herauswinken
    = Eine versperrte Seitenstraße hält Ein- und Ausbiegende auf. Lassen Sie die Lücke, aber überlassen Sie anderen die Entscheidung.
question-gb-cross_bus_lane =
    Um links in eine Nebenstraße abzubiegen, müssen Sie eine Busspur kreuzen. Darauf nähert sich von hinten ein Taxi. Wer fährt zuerst?
    + Das Taxi, in jedem Fall
    - Das Taxi, wenn es besetzt ist
    - Ich, da ein Taxi auf der Busspur keinen Vorrang hat
    - Ich, wenn ich rechtzeitig geblinkt habe
    = Beim Abbiegen lassen Sie alles durch, was auf einer Busspur, einem Radstreifen oder einem Gleis fährt, das Sie kreuzen.
question-gb-cycle_track_both =
    Sie verlassen eine Nebenstraße, über deren Mündung ein eigener Radweg führt. Was tun Sie?
    + Radfahrer aus beiden Richtungen durchlassen
    - Nur Radfahrer von rechts durchlassen
    - Auf dem Radweg warten, wo ich die Straße einsehe
    - Langsam queren, denn Radfahrer müssen für Autos halten
    = Radwege werden oft in beiden Richtungen befahren, und wer geradeaus fährt, soll Ihretwegen weder halten noch ausweichen müssen.
question-gb-driveway_pavement =
    Sie verlassen eine Tankstelle über den Gehweg, auf dem jemand auf die Ausfahrt zugeht. Wer muss warten?
    + Ich, in jedem Fall
    - Der Fußgänger, wo der Bordstein abgesenkt ist
    - Der Fußgänger, sobald mein Auto rollt
    - Wer als Zweiter ankommt
    = Sie dürfen einen Gehweg queren, um ein Grundstück zu erreichen oder zu verlassen, aber er bleibt Raum der Fußgänger.
question-gb-tram_moves =
    Sie warten an einer roten Ampel, als die Straßenbahn neben Ihnen anfährt. Was tun Sie?
    + Stehen bleiben, bis meine Ampel Grün zeigt
    - Mitfahren, da sie mich abschirmt
    - Vorrollen, denn die Ampel ist defekt
    - Ihr vorsichtig folgen, wenn ich denselben Weg habe
    = Straßenbahnen haben eigene weiße Signale und dürfen oft fahren, während der übrige Verkehr warten muss.
question-gb-tram_stop =
    Vor Ihnen hält eine Straßenbahn an einer Haltestelle ohne Bahnsteig, zwischen ihr und dem linken Bordstein ist Platz. Kein anderer Weg ist ausgeschildert. Was tun Sie?
    + Dahinter warten, bis sie abfährt
    - Im Schritttempo durch die Lücke fahren
    - Vorsichtig rechts vorbeifahren
    - Halten und vorbeifahren, sobald niemand quert
    = Durch diese Lücke steigen Fahrgäste ein und aus. Hindurchzufahren ist verboten.
question-gb-signal_no_right =
    Sie blinken seit einigen Sekunden zum Spurwechsel. Auf der Nachbarspur fährt knapp hinter Ihnen ein Auto gleich schnell. Was hat Ihnen das Blinken verschafft?
    + Keinerlei Recht zu wechseln
    - Vorrang nach dreimaligem Blinken
    - Vorrang, weil ich vorn bin
    - Das Recht, langsam hinüberzuziehen
    = Blinken teilt nur Ihre Absicht mit. Wechseln Sie erst, wenn niemand deshalb Tempo oder Richtung ändern muss.
question-gb-fire_station =
    Vor einer Feuerwache beginnen am Straßenrand zwei rote Lichter abwechselnd zu blinken. Was müssen Sie tun?
    + Halten, solange sie blinken
    - Langsamer werden und bremsbereit sein
    - Nur halten, wenn ein Löschfahrzeug herauskommt
    - Zügig weiterfahren, um die Ausfahrt frei zu machen
    = Abwechselnd blinkende rote Lichter bedeuten immer Halt, hier wie an Bahnübergängen, Klappbrücken und Flugplätzen.
question-gb-peep_creep =
    Sie stehen an der Wartelinie, doch geparkte Lieferwagen verdecken die Hauptstraße in beide Richtungen. Wie fahren Sie heraus?
    + Mich vortasten und nach beiden Seiten schauen, bis ich Sicht habe
    - Warten, horchen und zügig herausfahren, wenn es still ist
    - Hupen, dann mit gleichmäßigem Tempo herausfahren
    - Hinter der Linie bleiben, bis mich ein Passant herauswinkt
    = Beim Vortasten öffnet sich Ihre Sicht, andere sehen Ihre Motorhaube, und Sie können jederzeit sofort halten.
question-gb-shapes =
    Wozu dienen die meisten runden Schilder mit rotem Rand?
    + Sie verbieten etwas
    - Sie warnen vor einer Gefahr
    - Sie weisen den Weg
    - Sie geben eine Empfehlung
    = Kreise ordnen an, Dreiecke warnen, Rechtecke informieren.
question-gb-bus_lane_hours =
    Das Schild einer Busspur nennt keine Zeiten. Wann dürfen Sie sie mit dem Pkw befahren?
    + Nie: Sie gilt rund um die Uhr
    - Außerhalb der Stoßzeiten am Morgen und am Abend
    - An Sonn- und Feiertagen
    - Immer, wenn kein Bus zu sehen ist
    = Sind Zeiten angegeben, dürfen Sie die Spur außerhalb davon nutzen. Ohne Zeiten bleibt sie immer Busspur.
question-gb-bus_lane_off =
    Es ist Mittag. Das Schild der Busspur links von Ihnen nennt 7 bis 10 Uhr, und die Spur ist frei. Wo fahren Sie normalerweise?
    + Auf der Busspur, denn sie ist die linke Spur
    - Daneben, denn ihre Linie darf man nie überfahren
    - Daneben, außer kurz vor dem Abbiegen
    - Auf der Linie, um für beides bereit zu sein
    = Außerhalb ihrer Zeiten ist sie ein gewöhnlicher Fahrstreifen, und es gilt das Linksfahrgebot.
question-gb-blue_circle =
    Sie sehen ein unbekanntes Schild: eine blaue Scheibe mit weißem Symbol. Was für eine Botschaft ist das wahrscheinlich?
    + Ein Gebot, das ich befolgen muss
    - Ein Rat, den ich übergehen darf
    - Eine Warnung vor einer Gefahr
    - Ein Hinweis auf eine nahe Autobahn
    = Blaue Scheiben sind Gebote, etwa für die Fahrtrichtung oder die zugelassene Verkehrsart. Blaue Rechtecke informieren.
question-gb-snowed_octagon =
    An einer Kreuzung ist ein Schild zugeschneit. Sie erkennen nur, dass es acht Ecken hat. Was tun Sie?
    + Anhalten und dann Vorfahrt gewähren
    - Vorfahrt gewähren und nur bei Bedarf halten
    - Umkehren, denn die Einfahrt ist verboten
    - Weiterfahren, denn ich habe Vorfahrt
    = Nur das Stoppschild ist achteckig. So erkennt man es auch dann, wenn man es nicht lesen kann.
question-gb-green_signs =
    Die Wegweiser an Ihrer Straße wechseln von Weiß zu Grün. Worauf fahren Sie jetzt?
    + Auf einer Hauptverbindung
    - Auf einer Ferienstraße
    - Auf einer Autobahn
    - Auf einer Umweltstraße
    = Grün kennzeichnet die Hauptverbindungen (primary routes) zwischen großen Orten. Autobahnschilder sind blau, die kleinerer Straßen weiß.
question-gb-brown_signs =
    Sie suchen eine Burg, die man besichtigen kann. Wegweisern welcher Farbe folgen Sie?
    + Braun
    - Grün
    - Gelb
    - Schwarz
    = Braune Schilder führen zu Sehenswürdigkeiten. Wer die Farben kennt, findet das richtige Schild mit einem Blick.
question-gb-brackets =
    Ein grüner Wegweiser zeigt eine Autobahnnummer in Klammern. Was sagt Ihnen das?
    + Diese Straße führt zu jener Autobahn
    - Jene Autobahn ist zurzeit gesperrt
    - Ab dieser Kreuzung gelten Autobahnregeln
    - Jene Autobahn kostet Maut
    = Klammern bezeichnen eine Straße, die man später erreicht. Wo die Autobahn selbst beginnt, zeigt ein blaues Feld.
question-gb-diversion_symbol =
    Die Autobahn ist gesperrt, und ein Schild fordert Sie auf, einem schwarzen Dreieck auf gelbem Grund zu folgen. Wofür steht das Symbol?
    + Für eine Umleitung zurück auf meine Strecke
    - Für den Weg zu einem Warteplatz
    - Für eine Strecke nur für Gefahrguttransporte
    - Für den Weg zur nächsten Raststätte
    = Dasselbe Symbol wiederholt sich entlang der Umleitung. Andere Umleitungen haben ein Quadrat, eine Raute oder einen Kreis.
question-gb-countdown =
    Sie passieren an der Autobahn eine blaue Bake mit drei weißen Schrägstreifen. Wie weit ist es bis zur Ausfahrt?
    + 300 Yards
    - 150 Yards
    - 600 Yards
    - 900 Yards
    = Jeder Streifen steht für 100 Yards. Sie sollten schon auf der Spur zum Ausfahren sein und jetzt blinken.
question-gb-red_countdown =
    Auf einer Landstraße passieren Sie weiße Baken mit drei, dann zwei, dann einem roten Streifen. Was kündigen sie an?
    + Einen verdeckten Bahnübergang
    - Eine Autobahnauffahrt
    - Den Beginn einer Strecke mit Tempokameras
    - Das Ende des Tempolimits
    = Rote Streifen warnen vor einem verdeckten Bahnübergang. Hinter der Kurve kann eine Schlange stehen.
question-gb-diamond_signs =
    In einer Stadtstraße sehen Sie ein weißes, rautenförmiges Schild mit einer Zahl. Wer muss es befolgen?
    + Nur Straßenbahnfahrer
    - Bus- und Taxifahrer
    - Alle Kraftfahrer
    - Nur Lkw-Fahrer
    = Rautenförmige Schilder gelten für Straßenbahnen. Die Zahl ist deren Tempolimit und betrifft Sie nicht.
question-gb-broad_line =
    Ein dreieckiges Schild zeigt eine Kreuzung, eine Linie ist dicker als die anderen. Was zeigt die dicke Linie?
    + Die Straße mit Vorfahrt
    - Die Strecke für Lastwagen
    - Eine Straße mit Mittelstreifen
    - Eine Einbahnstraße
    = Die breite Linie ist die durchgehende Straße, auch wenn sie abknickt. Der Verkehr auf den dünnen muss warten.
question-gb-painted_triangle =
    Auf Ihrem Fahrstreifen ist ein großes, hohles Dreieck aufgemalt, dessen Spitze zu Ihnen zeigt. Worauf stellen Sie sich ein?
    + An einer Einmündung Vorfahrt zu gewähren
    - Über eine Bodenschwelle zu fahren
    - Mich in die Nachbarspur einzufädeln
    - An einem Fußgängerüberweg zu halten
    = Es kündigt eine Wartelinie an. Bodenschwellen sind mit kleinen, ausgefüllten Dreiecken markiert.
question-gb-double_dashes =
    Am Ende Ihrer Straße verlaufen zwei Reihen weißer Striche quer, ein Schild steht dort nicht. Was verlangen sie?
    + Dass ich der Hauptstraße Vorfahrt gewähre
    - Dass ich halte, auch wenn frei ist
    - Nichts, solange kein Schild dabei steht
    - Dass ich nur dem Verkehr von rechts Vorfahrt gewähre
    = Die Markierung ist für sich allein verbindlich. Eine Haltlinie wäre durchgezogen.
question-gb-deflection_arrows =
    Beim Überholen sehen Sie auf der Mittellinie gebogene weiße Pfeile, die zu Ihrer Straßenseite zeigen. Was sagen sie Ihnen?
    + Jetzt auf die eigene Seite zurückkehren
    - Die Straße biegt gleich in diese Richtung
    - Es folgt eine Seitenstraße
    - Langsamere müssen mir Platz machen
    = Sie stehen kurz vor einer durchgezogenen Linie oder Insel, wo Sie nicht mehr auf der Gegenseite sein dürfen.
question-gb-broken_near =
    Von zwei weißen Mittellinien ist die nähere unterbrochen. Dürfen Sie sie zum Überholen überfahren?
    + Ja, wenn ich zurück bin, bevor sie durchgezogen ist
    - Ja, und ich darf auch an der durchgezogenen noch fertig überholen
    - Nein, Doppellinien darf man nie überfahren
    - Nur für Fahrräder oder Pferde
    = Für Sie gilt die Linie auf Ihrer Seite. Sie brauchen freie Straße und Platz für den ganzen Überholvorgang.
question-gb-hatch_broken =
    Weiße Schrägstreifen in der Straßenmitte sind von einer unterbrochenen Linie umrandet. Wann dürfen Sie darauf fahren?
    + Wenn es nötig ist und ich sehe, dass es sicher ist
    - Nur auf Weisung der Polizei
    - Immer, wenn ich an einer Schlange vorbeiwill
    - Nie, außer mein Auto hat eine Panne und muss von der Spur
    = Die Streifen trennen die Richtungen und schützen Abbieger. Ein zusätzlicher Fahrstreifen sind sie nicht.
question-gb-chevrons_solid =
    Zwischen Auffahrt und Autobahn liegt eine Fläche mit Winkelstreifen und durchgezogenem Rand. Wann dürfen Sie sie befahren?
    + Nur im Notfall
    - Wenn sich früh eine Lücke bietet
    - Wenn sich die Auffahrt staut
    - Um auf eine sichere Lücke zu warten
    = Der durchgezogene Rand macht es zum Verstoß. Die Fläche trennt beide Ströme, bis sie einander sehen und ihr Tempo angleichen können.
question-gb-yellow_bars =
    Am Ende einer Schnellstraße sind gelbe Querstreifen in immer kürzeren Abständen aufgemalt. Was sollten Sie tun?
    + Auf den Tacho sehen und langsamer werden
    - Zwei Streifen Abstand zum Vordermann halten
    - Auf die andere Spur wechseln
    - Auf keinem der Streifen anhalten
    = Nach langer schneller Fahrt sind Sie schneller, als es sich anfühlt. Die Streifen machen das bewusst, meist vor einem Kreisverkehr.
question-gb-ribbed_edge =
    Als Sie die weiße Randlinie berühren, dröhnen plötzlich die Reifen, und das Auto vibriert. Was bedeutet das?
    + Ich komme von meiner Spur ab
    - Ich bin schneller als erlaubt
    - Meine Reifen haben zu wenig Luft
    - Gleich kommt eine Ausfahrt oder Parkbucht
    = Die Linie ist gerippt, um Sie zu warnen. Lenken Sie sanft zurück und machen Sie Pause, wenn Müdigkeit der Grund war.
question-gb-slow_marking =
    Auf einer harmlos wirkenden Straße ist das Wort SLOW aufgemalt. Was schließen Sie daraus?
    + Es folgt eine Gefahr, die ich vielleicht noch nicht sehe
    - Ab dem Wort gilt ein niedrigeres Limit
    - Die Spur ist Traktoren und anderen langsamen Fahrzeugen vorbehalten
    - Es gilt nur für schwere Fahrzeuge
    = Es steht vor Kurven, Einmündungen und anderen tückischen Stellen. Werden Sie langsamer und suchen Sie den Grund.
question-gb-keep_clear =
    Vor Ihnen steht KEEP CLEAR auf der Fahrbahn, der Verkehr stockt. Was wird von Ihnen verlangt?
    + Auf dieser Fläche nicht stehen zu bleiben
    - Diese Fläche gar nicht zu überfahren
    - Dort nicht zu parken, im Stau aber schon zu stehen
    - Davor zu halten und nach beiden Seiten zu sehen
    = So bleibt eine Einfahrt oder Seitenstraße nutzbar. Warten Sie davor, bis dahinter Platz für Ihr Auto ist.
question-gb-cycle_lane_solid =
    Ein Radfahrstreifen mit durchgezogener Linie ist in Betrieb. Er ist leer, und über ihn kämen Sie an einem wartenden Abbieger vorbei. Dürfen Sie?
    + Nein, ich muss draußen bleiben
    - Ja, nach einem Blick in den Spiegel
    - Ja, wenn nur zwei Räder über der Linie sind
    - Ja, im Schritttempo
    = Die durchgezogene Linie macht den Streifen verbindlich. Einen mit unterbrochener Linie dürfen Sie befahren, aber nur, wenn es unvermeidbar ist.
question-gb-arm_slowing =
    Der Fahrer vor Ihnen streckt den Arm aus dem Fenster und bewegt ihn mit der Handfläche nach unten auf und ab. Was hat er vor?
    + Bremsen oder anhalten
    - Rechts abbiegen
    - Mich zum Überholen vorbeiwinken
    - Links in eine Straße abbiegen
    = Das Zeichen ergänzt die Bremslichter. Vor einem Zebrastreifen zeigt es auch dem Gegenverkehr, dass das Auto hält.
question-gb-arm_left =
    Ihre Blinker sind ausgefallen. Wie zeigen Sie dem Hintermann, dass Sie links abbiegen?
    + Den rechten Arm außerhalb des Fensters kreisen lassen
    - Den rechten Arm gerade hinausstrecken
    - Mit dem linken Arm quer durchs Auto zeigen
    - Den rechten Arm draußen langsam auf und ab bewegen
    = Kreisen gegen den Uhrzeigersinn heißt links, der gestreckte Arm rechts. Eine Geste im Auto ist von hinten kaum zu sehen.
question-gb-officer_palm =
    Ein Polizist regelt den Verkehr, blickt zu Ihnen und hebt einen Arm mit der Handfläche zu Ihnen. Was tun Sie?
    + Halten und warten, bis er mich heranwinkt
    - Geradeaus fahren, aber nicht abbiegen
    - Langsamer werden und vorsichtig vorbeifahren
    - Für Anweisungen zu ihm vorfahren
    = Die erhobene Handfläche hält den Verkehr von vorn an, und Sie müssen ihr folgen.
question-gb-after_amber =
    Eine Ampel zeigt nur gelbes Dauerlicht. Was zeigt sie als Nächstes?
    + Nur Rot
    - Grün
    - Rot und Gelb
    - Gelbes Blinklicht
    = Gelb allein führt immer zu Rot. Vor Grün leuchtet es zusammen mit Rot.
question-gb-school_flashers =
    Unter diesem Schild blinken gelbe Lichter. Was sollten Sie tun?
    + Sehr langsam fahren, bis ich an der Schule vorbei bin
    - Anhalten und warten, bis sie erlöschen
    - Mit einer Ampel rechnen, die gleich auf Rot schaltet
    - Einen anderen Weg suchen, da die Straße gesperrt ist
    = Sie werden eingeschaltet, wenn Kinder kommen oder gehen und vor Ihnen die Straße queren können.
question-gb-blue_number =
    An einer Tunneleinfahrt steht eine blaue Scheibe mit einer weißen 30. Was verlangt sie?
    + Mindestens 30 mph, soweit das sicher ist
    - Höchstens 30 mph, unter allen Umständen
    - 30 Meter Abstand
    - Nichts, denn 30 mph sind nur empfohlen
    = Eine Zahl auf blauer Scheibe ist eine Mindestgeschwindigkeit. Ein Höchsttempo steht im roten Ring.
question-gb-except_access =
    Ein Schild sperrt eine Straße für Kraftfahrzeuge, darunter hängt dieses Zusatzschild. Wann dürfen Sie einfahren?
    + Um ein Haus in dieser Straße aufzusuchen
    - Um die Hauptstraße am anderen Ende zu erreichen
    - Nur mit einem Anwohnerausweis
    - Wenn mich das Navi dorthin schickt
    = „Access“ meint die Zufahrt zu Grundstücken an diesem Abschnitt. Als Abkürzung ist er verboten.
question-gb-no_overtaking_ends =
    Sie haben dieses Schild passiert. Wie lange gilt das Verbot?
    + Bis ein Schild sein Ende anzeigt
    - Bis die Straße wieder gerade und frei ist
    - Bis zum nächsten Schild mit Tempolimit
    - Eine Viertelmeile weit
    = Ihre eigene Sicht auf die Straße hebt es nicht auf. Die Gefahr kann eine sein, die Sie nicht sehen.
question-gb-hov_lane =
    Sie fahren allein. Schilder weisen die Nachbarspur zur jetzigen Uhrzeit für Fahrzeuge mit mindestens zwei Personen aus. Dürfen Sie sie nutzen?
    + Nein, erst nach Ablauf dieser Zeiten
    - Ja, wenn mein Auto mindestens zwei Sitze hat
    - Ja, aber nur zum Überholen
    - Ja, wenn ich gerade jemanden abholen fahre
    = Bei einer Fahrgemeinschaftsspur zählen die Insassen. Andere dürfen sie nur nutzen, wenn die Schilder ihre Fahrzeugart nennen.
question-gb-orange_plate =
    Der Lkw vor Ihnen trägt hinten eine einfarbig orange Tafel. Was sagt sie Ihnen?
    + Er befördert Gefahrgut
    - Er hat einen Tempobegrenzer
    - Er hält häufig an
    - Er hat Überlänge
    = Hat er einen Unfall, bleiben Sie weit weg und erwähnen Sie die Tafel beim Notruf.
question-gb-projection_marker =
    Hinten an der Ladung eines Lkw hängt eine dreieckige, rot-weiß gestreifte Tafel. Wovor warnt sie?
    + Vor weit überstehender Ladung
    - Vor leicht entzündlicher Ladung
    - Vor einem Lkw, der abgeschleppt wird
    - Vor einem Fahrschüler
    = Sie kennzeichnet mehr als zwei Meter Überhang, der beim Abbiegen weit ausschwenkt.
question-gb-works_arrow =
    Ein Baufahrzeug kriecht auf Ihrer Spur und trägt hinten eine große blaue Scheibe. Der weiße Pfeil zeigt nach rechts unten. Was müssen Sie tun?
    + Die Spur wechseln und rechts vorbeifahren
    - Links vorbeifahren, da es nach rechts zieht
    - Dahinter bleiben, bis der Pfeil erlischt
    - Die nächste Abzweigung rechts nehmen
    = Das Fahrzeug sperrt die Spur, oft ohne Leitkegel. Wechseln Sie erst zurück, wenn Sie sehen, dass die Arbeiten zu Ende sind.
question-gb-gradient =
    Vor vier Gefällen stehen Warnschilder. Welches ist das steilste?
    + Das mit der Angabe 1:4
    - Das mit der Angabe 1:10
    - Das mit der Angabe 20 %
    - Das mit der Angabe 12 %
    = Eins zu vier sind 25 %: Die Straße fällt auf vier Meter um einen. Eins zu zehn sind nur 10 %.
question-gb-narrowing_arrows =
    Vor einer schmalen Brücke steht ein rundes Schild mit rotem Rand. Ein kleiner roter Pfeil zeigt nach oben, ein großer schwarzer nach unten. Was tun Sie?
    + Den Gegenverkehr zuerst hinüberlassen
    - Vor dem Gegenverkehr hinüberfahren
    - Anhalten und warten, auch wenn frei ist
    - Umkehren, denn die Brücke ist eine Einbahnstraße
    = Der kleine rote Pfeil ist die wartepflichtige Richtung. Wer Vorrang hat, sieht ein blaues Rechteck mit großem weißem Pfeil.
question-gb-ring_far =
    Wie blinken Sie, um im Kreisverkehr diese Ausfahrt zu nehmen?
    + Erst { $offside }, nach der Ausfahrt vor meiner { $kerbside }
    - Durchgehend { $offside } bis nach der Ausfahrt
    - Schon ab der Zufahrt { $kerbside }
    - Bei der Zufahrt gar nicht, zum Verlassen { $offside }
    = Das erste Zeichen sagt, dass Sie im Kreis bleiben, das zweite, dass Sie ihn verlassen.
question-gb-ring_ahead =
    Wie blinken Sie normalerweise, um im Kreisverkehr geradeaus zu fahren?
    + Nur { $kerbside }, nach der Ausfahrt vor meiner
    - Bei der Zufahrt { $offside }, zum Verlassen { $kerbside }
    - Von der Zufahrt bis zum Verlassen durchgehend { $kerbside }
    - Überhaupt nicht
    = Kein Blinken bei der Zufahrt heißt geradeaus. Blinken Sie zum Verlassen, sobald es eindeutig ist.
question-gb-ring_first =
    Sie nehmen im Kreisverkehr die erste Ausfahrt nach links. Wann blinken Sie?
    + Schon bei der Zufahrt und bis zum Verlassen
    - Erst wenn ich im Kreisverkehr bin
    - Bei der Zufahrt, aber nicht mehr im Kreis
    - Gar nicht, wenn ich auf der linken Spur bin
    = Es gibt keine frühere Ausfahrt, die gemeint sein könnte, und wer an Ihrer wartet, muss es rechtzeitig wissen.
question-gb-ring_lane =
    Ein Kreisverkehr hat eine zweispurige Zufahrt ohne Pfeile oder Spurtafeln. Sie wollen ganz herum und zurück. Auf welcher Spur fahren Sie heran?
    + Auf der rechten
    - Auf der linken
    - Auf der mit der kürzeren Schlange
    - Auf beliebiger, wenn ich blinke
    = Wer innen fährt, überlässt die äußere Spur denen, die früher ausfahren. Wechseln Sie nach außen, wenn Ihre Ausfahrt naht.
question-gb-ring_missed =
    Sie fahren in einem vollen Kreisverkehr innen, und der Verkehr links von Ihnen versperrt den Weg zur Ausfahrt. Was tun Sie?
    + Noch eine Runde fahren und früher wechseln
    - Anhalten und auf eine Lücke warten
    - Blinken und trotzdem hinüberziehen
    - Abbremsen und warnblinken
    = Eine weitere Runde dauert Sekunden und gibt Ihnen Zeit zum Spurwechsel. Mit einem haltenden Auto rechnet im Kreis niemand.
question-gb-ring_long_lorry =
    Ein Sattelzug vor Ihnen fährt auf beiden Spuren zugleich in einen kleinen Kreisverkehr. Was tun Sie?
    + Zurückbleiben, bis er durch ist
    - Auf der breiteren Seite aufschließen
    - Langsam dicht an der Mittelinsel vorbeifahren
    - Hupen, weil er seine Spur verlassen hat
    = Der Auflieger nimmt einen engeren Bogen als die Zugmaschine und überstreicht jeden Raum daneben.
question-gb-double_white =
    Von zwei weißen Mittellinien ist die nähere durchgezogen. Wann dürfen Sie sie bei freier Straße überfahren?
    + Um ein Rad zu überholen, das höchstens 10 mph fährt
    - Um einen Traktor mit 20 mph zu überholen
    - Um jedes langsamere Fahrzeug zu überholen
    - Um einen anfahrenden Bus zu überholen
    = Dieselben 10 mph gelten für Pferde und Straßendienstfahrzeuge. Erlaubt ist es auch, um ein stehendes Fahrzeug zu passieren oder in eine Straße oder Einfahrt abzubiegen.
question-gb-inside_pass =
    Wo dürfen Sie auf beiden Seiten überholen?
    + In einer Einbahnstraße
    - Auf einer Autobahn mit vier Spuren
    - Auf jeder Schnellstraße
    - Auf jeder Straße mit Busspur
    = Sonst fahren Sie nur im Stau { $kerbside } vorbei oder wenn das Fahrzeug vor Ihnen { $offside } abbiegt.
question-gb-pass_right_turner =
    Das Auto vor Ihnen wartet in der Straßenmitte und blinkt rechts. Zwischen ihm und dem linken Bordstein ist reichlich Platz. Was dürfen Sie?
    + In den linken Spiegel sehen und links vorbeifahren
    - Rechts überholen, bevor es abbiegt
    - Nur warten, bis es abgebogen ist
    - Links vorbeifahren, aber nur, wenn der Fahrer winkt
    = Hier ist das Vorbeifahren links ausnahmsweise richtig. Achten Sie vorher auf Radfahrer und auf Abbieger aus der Gegenrichtung.
question-gb-reverse_main =
    Was sollten Sie nie tun?
    + Aus einer Nebenstraße auf die Hauptstraße zurücksetzen
    - Von der Hauptstraße in eine Nebenstraße zurücksetzen
    - Rückwärts in die eigene Einfahrt fahren
    - Rückwärts in eine Parklücke fahren
    = Sie würden blind in den schnelleren Verkehr fahren. Besser rückwärts hinein und vorwärts heraus.
question-gb-single_track =
    Auf einspuriger Straße kommt Ihnen ein Auto entgegen. Die nächste Ausweichstelle liegt { $offside }. Was tun Sie?
    + Gegenüber der Ausweichstelle warten
    - Auf die andere Seite in die Ausweichstelle fahren
    - Langsam auf den Grünstreifen fahren
    - Aufblenden und weiterfahren
    = Bleiben Sie auf Ihrer Seite. Das andere Auto umfährt Sie über die Ausweichstelle.
question-gb-move_off_look =
    Sie parken links und wollen anfahren. In den Spiegeln ist nichts zu sehen. Wohin geht Ihr letzter Blick?
    + Über die rechte Schulter
    - Nochmals in den Innenspiegel
    - In den linken Außenspiegel
    - Auf die Kontrollleuchte des Blinkers
    = Ein Radfahrer oder ein Auto aus der Einfahrt gegenüber kann in dem Bereich sein, den kein Spiegel zeigt.
question-gb-right_position =
    Sie wollen von einer breiten Straße mit Gegenverkehr rechts abbiegen. Wo warten Sie?
    + Knapp links der Mittellinie
    - Dicht am Bordstein auf der linken Seite
    - Mitten auf der Mittellinie
    - In der Mitte meines Fahrstreifens
    = So zeigen Sie Ihre Absicht und lassen den Verkehr links vorbei, ohne dem Gegenverkehr im Weg zu stehen.
question-gb-wheels_straight =
    Sie warten, um durch den Gegenverkehr rechts abzubiegen. Warum lassen Sie die Vorderräder gerade?
    + Ein Auffahrunfall schöbe mich sonst in den Gegenverkehr
    - Das Auto kommt bei einer Lücke schneller weg
    - Der Blinker würde sich sonst abschalten
    - Die Feststellbremse hält so besser
    = Ein von hinten gerammtes Auto rollt dorthin, wohin die Räder zeigen. Lenken Sie erst beim Abbiegen ein.
question-gb-right_last_look =
    Im Gegenverkehr kommt eine Lücke, und Sie wollen rechts abbiegen. Warum sehen Sie nochmals in den rechten Spiegel und über die Schulter?
    + Es könnte mich jemand überholen
    - Mein Blinker könnte ausgegangen sein
    - Der Hintermann könnte auch abbiegen wollen
    - Ich könnte zu weit von der Mittellinie stehen
    = Ein Motorradfahrer, der die Schlange hinter Ihnen überholt, hat Ihren Blinker womöglich nicht gesehen.
question-gb-cut_corner =
    Warum sollten Sie beim Rechtsabbiegen in eine Nebenstraße die Kurve nicht schneiden?
    + Ich könnte frontal auf einen Herausfahrenden treffen
    - Meine Hinterräder träfen den linken Bordstein
    - Ich wäre länger auf der Gegenspur
    - Der Hintermann sähe meinen Blinker nicht
    = Hinter Hecke oder Mauer kann jemand auf die Wartelinie zufahren. Lenken Sie erst auf Höhe der Mitte der Nebenstraße ein.
question-gb-offside_to_offside =
    Sie und ein Entgegenkommender biegen an einer Kreuzung beide rechts ab. Welchen Vorteil hat es, hintereinander herum abzubiegen?
    + Ich sehe den nachfolgenden Gegenverkehr
    - Ich brauche weniger Platz auf der Kreuzung
    - Ich erhalte Vorrang vor dem Gegenverkehr
    - Keiner von uns muss blinken
    = Biegen Sie voreinander ab, verdeckt das andere Fahrzeug alles, was daran vorbeikommt, besonders Zweiräder.
question-gb-left_position =
    Wie ordnen Sie sich mit einem gewöhnlichen Pkw zum Linksabbiegen in eine Nebenstraße ein?
    + In der normalen Spur bleiben
    - Zuerst ein wenig nach rechts ausholen
    - Zur Mittellinie hinüberziehen
    - Mit den Reifen im linken Rinnstein fahren
    = Ausholen widerspricht Ihrem Blinker und lockt Zweiräder in die Lücke, die Sie gleich schließen.
question-gb-one_way_right =
    Sie wollen am Ende einer breiten Einbahnstraße ohne Spurpfeile rechts abbiegen. Wo ordnen Sie sich ein?
    + Rechtzeitig ganz auf der rechten Seite
    - Knapp links der Straßenmitte
    - Links, bis auf die letzten Meter
    - Auf der Spur, die besser rollt
    = Ohne Gegenverkehr ist die rechte Spur die für Rechtsabbieger. Ein später Wechsel schneidet andere.
question-gb-wrong_lane =
    An einer vollen Kreuzung merken Sie, dass Ihre Spur nur für Linksabbieger ist. Sie wollten geradeaus, die Nachbarspur ist voll. Was tun Sie?
    + Dem Pfeil folgen und einen Umweg fahren
    - Halten und blinken, bis mich jemand hineinlässt
    - Langsam und vorsichtig geradeaus fahren
    - Warten, bis die Spur leer ist, dann wechseln
    = Alle um Sie herum erwarten, dass Sie dem Pfeil folgen. Ein kurzer Umweg ist besser, als sie zu blockieren oder zu überraschen.
question-gb-signal_timing =
    Sie wollen links halten, kurz hinter einer Seitenstraße, in der ein Auto wartet. Wann blinken Sie?
    + Während ich an der Seitenstraße vorbeifahre
    - Deutlich vor der Seitenstraße
    - Sobald ich stehe
    - Sobald ich das wartende Auto sehe
    = Früheres Blinken heißt, dass Sie einbiegen, und der andere fährt womöglich heraus. Die Nachfolgenden warnt Ihr Bremslicht.
question-gb-right_bend_position =
    Wo sollte Ihr Auto sein, wenn Sie in eine Rechtskurve fahren?
    + Weit links in meinem Fahrstreifen
    - Dicht an der Mittellinie
    - Jenseits der Linie, wenn nichts kommt
    - Auf dem Weg von links zur Mittellinie
    = Von dort sehen Sie weiter in die Kurve und bleiben weg von allen, die sie aus der Gegenrichtung schneiden.
question-gb-follow_overtaker =
    Das Auto vor Ihnen schert aus, um den Lkw zu überholen, dem Sie beide folgen. Was sollten Sie tun?
    + Warten, bis ich die Strecke selbst überblicke
    - Ihm folgen, da sein Fahrer mehr sieht
    - Blinken und ihm mit zwei Sekunden Abstand folgen
    - Dicht zum Lkw aufschließen, um bereit zu sein
    = Die Zeit reicht vielleicht nur für ein Auto, und dessen Fahrer kann abbrechen und seine alte Lücke brauchen.
question-gb-overtake_junction =
    Sie folgen auf gerader Straße einem langsamen Lieferwagen. Voraus mündet rechts eine Straße ein. Warum sollten Sie hier nicht überholen?
    + Wer dort herausfährt, schaut womöglich nur zur anderen Seite
    - Der Verkehr von dort hat Vorfahrt vor mir
    - An Einmündungen gilt immer ein niedrigeres Limit
    - Der Lieferwagen muss vor der Einmündung halten
    = Wer von dort links abbiegt, käme Ihnen frontal entgegen. Außerdem bremst der Lieferwagen vielleicht selbst zum Rechtsabbiegen.
question-gb-return_after =
    Sie haben gerade ein Auto überholt. Woran erkennen Sie, dass Sie einscheren können, ohne es zu schneiden?
    + Seine ganze Front ist im Innenspiegel zu sehen
    - Es ist aus dem Seitenfenster verschwunden
    - Mein Heck ist an seiner Motorhaube vorbei
    - Mein Blinker hat dreimal geblinkt
    = Dann haben Sie ihm etwas Raum gelassen. Scheren Sie flüssig ein und werden Sie vor ihm nicht langsamer.
question-gb-overtake_pace =
    Sie haben sich vergewissert, dass es sicher ist, und sind auf einer Straße mit Gegenverkehr zum Überholen ausgeschert. Wie fahren Sie vorbei?
    + Zügig, innerhalb des Limits
    - Langsam, kaum schneller als der andere
    - Sanft im höchsten Gang
    - Dicht daneben, um nah an meiner Seite zu bleiben
    = Die Gefahr dauert, solange Sie auf der Gegenseite sind. Wählen Sie einen zugkräftigen Gang und halten Sie viel Seitenabstand.
question-gb-overtake_landing =
    Es kommt kein Gegenverkehr, doch das Auto, das Sie überholen wollen, fährt dicht hinter zwei anderen. Was brauchen Sie vor dem Ausscheren?
    + Eine sichere Lücke zum Einscheren
    - Ein Zeichen des Vordermanns
    - Eingeschaltetes Fernlicht
    - Eine Position dicht an seinem Heck
    = Beginnen Sie nie zu überholen, ohne zu wissen, wo es endet. Dass andere Platz machen, ist nicht gesagt.
question-gb-tractor_slows =
    Der Traktor vor Ihnen wird langsamer und zieht ohne Blinken nach links. Rechts liegt ein Feldtor. Was tun Sie?
    + Zurückbleiben, denn er könnte herüberziehen
    - Überholen, denn er macht mir Platz
    - Blinken und langsam mit viel Abstand vorbeifahren
    - Aufblenden und überholen, wenn er links bleibt
    = Ein Traktor braucht für ein Tor einen weiten Bogen, und seine Blinker können verschmutzt oder verdeckt sein.
question-gb-reverse_look =
    Sie setzen geradeaus zurück, die Heckscheibe ist frei. Wohin schauen Sie?
    + Vor allem durch die Heckscheibe, dazu immer wieder rundum
    - Ständig auf das Kamerabild
    - Im linken Außenspiegel auf den Bordstein
    - Nach vorn, und ich höre auf die Einparkhilfe
    = Kameras und Spiegel zeigen je nur einen Ausschnitt. Menschen können von beiden Seiten in Ihren Weg laufen.
question-gb-reverse_swing =
    Sie parken rückwärts in eine Lücke auf der linken Seite ein. Warum schauen Sie rundum, kurz bevor Sie einlenken?
    + Die Front schwenkt in die Fahrbahn aus
    - Das Heck schwenkt in die Fahrbahn aus
    - Beim Lenken gehen die Rückfahrleuchten aus
    - Ich muss Vorbeifahrende zum Halten auffordern
    = Während das Heck hineinfährt, schwenkt die Front hinaus, in den Weg aller, die gerade vorbeifahren.
question-gb-reverse_far =
    Sie sind in einer ruhigen Straße 200 Meter am Haus eines Freundes vorbeigefahren. Warum setzen Sie nicht einfach zurück?
    + Weiter als nötig zurückzusetzen ist verboten
    - In Wohnstraßen ist Rückwärtsfahren verboten
    - Erlaubt sind nur drei Wagenlängen
    - Es müsste jemand hinter mir hergehen
    = Rückwärts sehen und lenken Sie schlechter, und niemand rechnet damit. Wenden Sie oder fahren Sie um den Block.
question-gb-reverse_belt =
    Wann darf ein Fahrer ohne ärztliche Befreiung den Gurt lösen, während das Auto rollt?
    + Bei einem Manöver mit Rückwärtsfahren
    - Im Stau bei Schritttempo
    - Auf den letzten Straßen vor dem Ziel
    - Auf der Suche nach einem Parkplatz
    = So können Sie sich zum Schauen umdrehen. Legen Sie ihn vor der Weiterfahrt wieder an.
question-gb-reverse_walker =
    Sie setzen in eine Seitenstraße zurück, als jemand hinter Ihnen auf die Fahrbahn tritt. Was tun Sie?
    + Halten, bis die Person drüben ist
    - Langsam weiterfahren und sie beobachten
    - Halten und sie zum Bordstein zurückwinken
    - Kurz hupen und weiter zurücksetzen
    = Wer rückwärts fährt, lässt allen den Vortritt. Die Person hat Ihre Leuchten und den Motor vielleicht nicht bemerkt.
question-gb-turn_round =
    Sie merken, dass Sie auf einer stark befahrenen Hauptstraße in die falsche Richtung unterwegs sind. Wie wenden Sie am besten?
    + Weiterfahren und einen Kreisel oder eine ruhige Seitenstraße nutzen
    - Eine Lücke abwarten und in drei Zügen wenden
    - Vorwärts in eine Einfahrt und vorsichtig zurücksetzen
    - Langsam mit Warnblinklicht in einem Zug wenden
    = Wenden dauert länger als jede Lücke im dichten Verkehr, und zeitweise stehen Sie quer zu beiden Spuren.
question-gb-driveway_reverse =
    Ihre Einfahrt mündet auf eine belebte Straße und bietet keinen Platz zum Wenden. Wie nutzen Sie sie am besten?
    + Rückwärts hinein, vorwärts heraus
    - Vorwärts hinein, langsam rückwärts heraus
    - Vorwärts hinein, hupend rückwärts heraus
    - Mit Warnblinklicht rückwärts heraus
    = Vorwärts sehen Sie Gehweg und Verkehr, bevor das Auto weit in deren Weg ragt.
question-gb-dual_right_lane =
    Sie fahren auf einer zweistreifigen Schnellstraße, die keine Autobahn ist. Wozu dient der rechte Streifen außer zum Überholen?
    + Zum Rechtsabbiegen
    - Zum Fahren am Tempolimit
    - Dem Fernverkehr
    - Zum Abstandhalten von Lkw
    = Anders als auf Autobahnen kann man hier rechts abbiegen. Ein Fahrzeug auf diesem Streifen kann also stark abbremsen.
question-gb-crawler_lane =
    Eine lange Steigung hat links einen Zusatzstreifen. Ihr beladenes Auto wird langsamer, andere holen auf. Was tun Sie?
    + Hinüberwechseln und auf sein Ende achten
    - Ihn meiden, da er nur für Lkw ist
    - Die anderen dort vorbeifahren lassen
    - Dort halten, bis alle vorbei sind
    = Eine Kriechspur ist für jedes langsame Fahrzeug da. Planen Sie den Wechsel zurück, bevor sie endet.
question-gb-parked_weave =
    Auf Ihrer Seite einer breiten Straße parken Autos in kurzen Abständen, Gegenverkehr kommt nicht. Welche Linie fahren Sie?
    + Eine gerade, eine Türbreite von ihnen entfernt
    - Nach jedem Auto zurück zum Bordstein
    - Eine gerade, so dicht an ihnen wie möglich
    - Am anderen Bordstein, so weit weg wie möglich
    = Slalomfahren verbirgt Sie vor anderen und sieht aus, als wollten Sie halten. Der Abstand lässt Raum für eine Tür oder ein Kind.
question-gb-cancel_signal =
    Sie sind gerade in flachem Winkel links abgebogen, und gleich folgt links die nächste Seitenstraße. Was prüfen Sie?
    + Ob mein Blinker ausgegangen ist
    - Ob ich im höchsten Gang fahre
    - Ob meine Scheinwerfer abgeblendet sind
    - Ob der Hintermann auch abgebogen ist
    = Ein kleiner Lenkeinschlag schaltet ihn oft nicht ab, und ein Wartender könnte im Vertrauen darauf herausfahren.
question-gb-trailer_corner =
    Sie ziehen einen Wohnwagen und müssen an einer engen Ecke links abbiegen. Wie ändert sich Ihre Linie?
    + Ich lenke später und weiter ein
    - Ich lenke früher und enger ein
    - Ich bleibe dichter am Bordstein
    - Gar nicht, ich fahre nur langsamer
    = Die Räder des Wohnwagens laufen innerhalb der Spur des Autos und kämen sonst auf den Gehweg.
question-gb-pelican =
    Was bedeutet gelbes Blinklicht an einem Pelican-Überweg?
    + Fußgänger auf dem Überweg durchlassen, dann fahren
    - Anhalten und auf Grün warten, auch wenn alles frei ist
    - Fußgänger müssen jetzt stehen bleiben und mich durchlassen
    - Die Ampel wird gleich rot
    = In dieser Phase können Fußgänger zu Ende queren, ohne dass der Verkehr länger warten muss. Ist der Überweg frei, dürfen Sie fahren.
question-gb-toucan =
    Wer darf an einem Toucan-Überweg gemeinsam queren?
    + Fußgänger und fahrende Radfahrer
    - Fußgänger und Reiter
    - Fußgänger und Straßenbahnen
    - Nur Kinder mit Schülerlotsen
    = Radfahrer müssen dort nicht absteigen und können deshalb schnell auftauchen. Eine gelbe Blinkphase gibt es nicht.
question-gb-puffin =
    Sie warten an einem Puffin-Überweg länger als üblich, während jemand langsam quert. Warum zeigt Ihre Ampel noch Rot?
    + Sensoren halten Rot, bis die Person den anderen Bordstein erreicht
    - Sie ist gestört, ich darf vorsichtig fahren
    - Sie schaltet erst, wenn ich bis zur Linie vorrolle
    - Sie bleibt rot, bis jemand den Knopf erneut drückt
    = Ein Puffin-Überweg erkennt Menschen auf der Fahrbahn und braucht daher kein gelbes Blinklicht. Er schaltet wie eine normale Ampel.
question-gb-zebra_wave =
    Sie halten am Zebrastreifen für einen Fußgänger, der zögert. Was tun Sie?
    + Warten und ihn entscheiden lassen
    - In den Spiegel sehen, dann hinüberwinken
    - Zur Ermutigung kurz die Lichthupe geben
    - Anrollen, um zu zeigen, dass ich gleich fahre
    = Ein Wink kann ihn vor ein Fahrzeug schicken, das nicht hält.
question-gb-zebra_waiting =
    Am Zebrastreifen steht jemand am Bordstein und blickt zu Ihnen. Sie könnten rechtzeitig halten. Was verlangt der Highway Code?
    + Ihn queren lassen, obwohl er noch am Rand steht
    - Weiterfahren, solange er die Streifen nicht betritt
    - Bremsen und durchfahren, wenn er stehen bleibt
    - Nur halten, wenn er die Hand hebt
    = Wartenden sollen Sie den Vortritt lassen. Sobald jemand auf dem Überweg ist, sind Sie gesetzlich dazu verpflichtet.
question-gb-zebra_island =
    Ein Zebrastreifen hat eine Mittelinsel. Wie behandelt ihn der Highway Code?
    + Als zwei getrennte Überwege
    - Als einen Überweg von Bordstein zu Bordstein
    - Als Überweg, an dem Fahrzeuge Vorrang haben
    - Als Überweg, den Radfahrer befahren dürfen
    = Jede Hälfte zählt für sich. Seien Sie bremsbereit, wenn jemand die Insel erreicht, denn er geht vielleicht gleich weiter.
question-gb-pelican_island =
    Ein Pelican-Überweg führt gerade über die Straße, mit einer Insel in der Mitte. Ihr Gelb blinkt, und jemand quert die andere Hälfte in Ihre Richtung. Was tun Sie?
    + Warten, denn es ist ein einziger Überweg
    - Fahren, denn er muss auf der Insel warten
    - Langsam fahren, bevor er meine Hälfte erreicht
    - Warten, aber nur, wenn er sich beeilt
    = Nur ein versetzter Pelican-Überweg zählt als zwei. An einem geraden müssen Sie auch auf Menschen von der anderen Seite warten.
question-gb-parallel =
    Neben einem Zebrastreifen verläuft eine mit weißen Quadraten markierte Radfurt. Ein Radfahrer fährt gerade darauf. Was tun Sie?
    + Ihn durchlassen wie einen Fußgänger
    - Ihn nur durchlassen, wenn er absteigt und schiebt
    - Langsamer werden, aber den Vorrang behalten
    - Weiterfahren, sofern kein Fußgänger quert
    = Das ist ein „parallel crossing“. Radfahrer und Fußgänger darauf müssen Sie durchlassen, Wartende sollen Sie durchlassen.
question-gb-crossing_queue =
    Ihre Schlange kriecht über einen Fußgängerüberweg, den gerade niemand nutzt. Wann fahren Sie darauf?
    + Nur wenn ich ihn ganz überqueren kann
    - Sobald der Vordermann anrollt
    - Wenn die Hälfte frei bleibt
    - Immer, wenn niemand am Rand wartet
    = Ein Auto auf dem Überweg zwingt Fußgänger zwischen die Fahrzeuge und verdeckt sie für die andere Spur.
question-gb-waiting_at_junction =
    Jemand wartet darauf, die Straße zu queren, in die Sie abbiegen. Was sollen Sie tun?
    + Die Person queren lassen
    - Abbiegen, da sie noch auf dem Gehweg steht
    - Nur an einem markierten Überweg warten
    - Abbremsen und besonders vorsichtig abbiegen
    = Seit 2022 sollen Sie an Einmündungen auch Wartenden den Vortritt lassen, nicht nur Querenden.
question-gb-leaving_side_road =
    Sie fahren auf das Ende einer Nebenstraße zu. An der Ecke wartet jemand, um vor Ihnen zu queren. Wer soll zuerst?
    + Der Fußgänger, also halte ich vorher
    - Ich, da ich zum Schauen bis zur Linie muss
    - Ich, da die Regel nur fürs Einbiegen gilt
    - Der Fußgänger, aber nur am abgesenkten Bordstein
    = Die Regel gilt für die Straße, die Sie verlassen, ebenso wie für die, in die Sie einbiegen.
question-gb-cyclist_gap =
    Wie viel Abstand halten Sie mindestens, wenn Sie innerorts ein Fahrrad überholen?
    + 1,5 Meter
    - 0,5 Meter
    - 1 Meter
    - 0,75 Meter
    = Ein Radfahrer kann jederzeit schwanken oder ausweichen. Lassen Sie bei höherem Tempo mehr Platz, und bleiben Sie dahinter, wenn er nicht reicht.
question-gb-cane =
    Ein Fußgänger trägt einen weißen Stock mit roten Ringen. Was sagt Ihnen das?
    + Er ist blind und gehörlos
    - Er ist blind, hört aber normal
    - Er kann nur mit Mühe gehen
    - Er bildet einen Blindenhund aus
    = Er kann Ihr Auto womöglich weder sehen noch Ihre Hupe hören. Ein rot-weißes Geschirr am Hund bedeutet dasselbe.
question-gb-patrol =
    Ein Schülerlotse hält eine runde STOP-Kelle hoch. Was müssen Sie tun?
    + Anhalten und stehen bleiben, solange er sie zeigt
    - Langsam hinter den Kindern vorbeifahren
    - Nur halten, wenn schon Kinder queren
    - Anhalten und fahren, sobald meine Spur frei ist
    = Die Kelle ist rechtlich bindend, und ein Nachzügler kann noch auf die Straße laufen.
question-gb-hierarchy =
    Wer trägt die größte Verantwortung, Gefahren im Verkehr zu mindern?
    + Wer mit seinem Fahrzeug am meisten schaden kann
    - Wer am leichtesten verletzt wird
    - Wer den Führerschein am längsten hat
    - Wer am langsamsten unterwegs ist
    = Das ist die Rangordnung des Highway Code. Vorsichtig sein müssen trotzdem alle.
question-gb-horse_figures =
    Sie wollen an einem Reiter vorbeifahren. Welches Höchsttempo und welchen Mindestabstand nennt der Highway Code?
    + 10 mph und 2 Meter
    - 15 mph und 1,5 Meter
    - 20 mph und 2 Meter
    - 30 mph und 3 Meter
    = Ein erschrecktes Pferd bewegt sich sehr schnell. Beschleunigen Sie erst kräftig, wenn Sie weit vorbei sind.
question-gb-horse_roundabout =
    Ein Reiter reitet am äußeren Rand eines Kreisverkehrs und streckt den rechten Arm aus. Was zeigt er an?
    + Er bleibt an der nächsten Ausfahrt im Kreis
    - Er nimmt die nächste Ausfahrt
    - Ich soll ihn jetzt überholen
    - Er will anhalten und absteigen
    = Reiter und Radfahrer dürfen den ganzen Kreis auf der linken Spur umrunden. Schneiden Sie sie weder beim Ein- noch beim Ausfahren.
question-gb-horses_abreast =
    Auf einer Landstraße gehen zwei Pferde mit Reitern nebeneinander. Was ist ein wahrscheinlicher Grund?
    + Das innere Pferd oder sein Reiter ist unerfahren
    - Die Reiter wollen gleich rechts abbiegen
    - Hintereinander zu reiten ist verboten
    - Beide Pferde sind Verkehr gewohnt
    = Das äußere Paar schirmt das nervöse ab, und im Sattel kann ein Kind sitzen. Halten Sie Abstand und beachten Sie Handzeichen.
question-gb-cyclist_centre =
    Ein Radfahrer vor Ihnen zieht vor einer Verkehrsinsel in die Mitte Ihres Fahrstreifens. Was sollten Sie tun?
    + Folgen, bis die Straße wieder breiter wird
    - Langsam links vorbeifahren
    - Leicht hupen, damit er Platz macht
    - Noch vor der Insel überholen
    = Der Highway Code rät Radfahrern, mittig zu fahren, wo Überholen gefährlich wäre. Eine Behinderung ist das nicht.
question-gb-two_abreast =
    Sie holen eine Gruppe Radfahrer ein, die zu zweit nebeneinander fahren. Was sagt der Highway Code dazu?
    + Das ist erlaubt und kann sogar sicherer sein
    - Das ist nur auf Radwegen erlaubt
    - Auf Hupen müssen sie hintereinander fahren
    - Ich darf mit weniger Abstand überholen
    = Eine kompakte Gruppe ist besser zu sehen und schneller überholt. Wann sie gefahrlos hintereinander fahren können, entscheiden sie selbst.
question-gb-cyclist_glance =
    Ein Radfahrer vor Ihnen blickt über die rechte Schulter zurück. Womit rechnen Sie?
    + Er will vielleicht ausscheren oder rechts abbiegen
    - Er fordert mich zum Überholen auf
    - Er will am Bordstein anhalten
    - Er hat mich gesehen und bleibt auf seiner Linie
    = Der Blick kommt oft vor dem Handzeichen oder ersetzt es. Bleiben Sie zurück und lassen Sie Platz.
question-gb-rider_pothole =
    Sie folgen einem Moped auf einer Straße mit Schlaglöchern und abgesackten Gullys. Worauf stellen Sie sich ein?
    + Auf einen plötzlichen Schlenker zur Seite
    - Auf Blinken vor jedem Ausweichen
    - Auf ein Ausweichen auf den Gehweg
    - Auf eine gerade Linie dicht am Bordstein
    = Ein Loch, das ein Auto nur rüttelt, kann ein Zweirad zu Fall bringen. Zum Blinken bleibt dem Fahrer keine Zeit.
question-gb-cyclist_not_track =
    Ein Radfahrer fährt auf der Fahrbahn, obwohl daneben ein Radweg verläuft. Was gilt?
    + Er darf die Fahrbahn wählen
    - Er muss den Radweg nutzen, wo es einen gibt
    - Er darf nur zum Rechtsabbiegen auf die Fahrbahn
    - Er muss halten und Autos vorbeilassen
    = In Großbritannien gibt es keine Radwegbenutzungspflicht. Halten Sie denselben Abstand wie überall.
question-gb-cycle_lane_turn =
    Sie blinken im langsamen Verkehr links. Von hinten nähern sich auf dem Radstreifen mehrere Radfahrer, die geradeaus wollen. Was tun Sie?
    + Vor dem Abbiegen eine sichere Lücke zwischen den Rädern abwarten
    - Langsam abbiegen, da ich zuerst geblinkt habe
    - Auf den Radstreifen ziehen, damit sie hinter mir bleiben
    - Den ersten durchlassen und dann abbiegen
    = Geradeaus fahrende Radfahrer haben Vorrang vor Abbiegern, auch wenn sie von hinten kommen. Zwingen Sie sie weder zum Halten noch zum Ausweichen.
question-gb-cyclists_green =
    Die Ampel wird grün, vor und neben Ihnen stehen Radfahrer. Wie fahren Sie an?
    + Nach ihnen, sobald sie in Fahrt sind
    - Schnell, um von ihnen wegzukommen
    - Neben ihnen, mit gleichem Tempo
    - Langsam zwischen ihnen hindurch
    = Ein Fahrrad schwankt auf den ersten Metern am stärksten, und manche wollen vielleicht abbiegen.
question-gb-cyclist_on_ring =
    Sie holen im Kreisverkehr einen Radfahrer auf Ihrer Spur ein. Die nächste Ausfahrt ist Ihre. Was tun Sie?
    + Bis zu meiner Ausfahrt dahinter bleiben
    - Innerhalb der Spur mit möglichst viel Abstand überholen
    - Links blinken und rechts an ihm vorbeifahren
    - Aufschließen und warten, bis er bremst
    = Er fährt vielleicht weiter im Kreis, quer vor Ihrer Ausfahrt. Laut Highway Code überholen Sie Radfahrer dort nicht in deren Spur.
question-gb-cyclist_rails =
    Ein Radfahrer vor Ihnen nähert sich Straßenbahnschienen, die die Straße in flachem Winkel kreuzen. Was wird er wohl tun?
    + Ausholen, um sie steiler zu queren
    - Dicht am Bordstein geradeaus fahren
    - Zwischen den Schienen weiterfahren
    - Beschleunigen, um schneller drüben zu sein
    = Ein schmaler Reifen kann in die Rille geraten oder auf dem Stahl wegrutschen. Überholen Sie erst danach.
question-gb-walker_gap =
    Jemand geht auf Ihrer Seite einer Straße ohne Gehweg. Wie viel Abstand halten Sie beim langsamen Vorbeifahren mindestens?
    + 2 Meter
    - 1 Meter
    - 1,5 Meter
    - 0,5 Meter
    = Ein Fußgänger kann stolpern oder einer Pfütze ausweichen. Lässt der Gegenverkehr weniger Platz, warten Sie dahinter.
question-gb-walkers_facing =
    Sie fahren auf einer Landstraße ohne Gehweg. Wo erwarten Sie einen einzelnen Fußgänger, der sich an die Grundregel des Highway Code hält?
    + Auf meiner Seite, mir entgegen
    - Auf meiner Seite, in meiner Richtung
    - Auf der anderen Seite, mir entgegen
    - In der Mitte der Straße
    = Fußgänger sollen dem Verkehr entgegengehen. So sind sie auf Ihrer Spur, wo eine Kurve sie bis zuletzt verdecken kann.
question-gb-organised_walk =
    Auf unbeleuchteter Straße sehen Sie auf Ihrer Seite ein einzelnes rotes Licht, dahinter bewegt sich reflektierende Kleidung. Was ist das wahrscheinlich?
    + Das Ende einer Gruppe, die sich von mir wegbewegt
    - Die Spitze einer Gruppe, die mir entgegenkommt
    - Eine Ampel an einer Baustelle
    - Ein Polizist, der mich zum Umkehren auffordert
    = Organisierte Gruppen gehen in Fahrtrichtung, mit weißem Licht vorn und rotem hinten. Die Kolonne kann lang sein.
question-gb-school_bus =
    Vor Ihnen hält ein Bus mit einem gelben Schild, das zwei Kinder zeigt. Wie verhalten Sie sich?
    + Bei freier Straße langsam und bremsbereit vorbeifahren
    - Dahinter warten, denn Vorbeifahren ist verboten
    - Schnell vorbeifahren, bevor die Türen aufgehen
    - Hupen und mit normalem Tempo vorbeifahren
    = Es ist ein Schulbus. Vorbeifahren dürfen Sie, aber Kinder können davor hervor- oder zu ihm hinüberlaufen.
question-gb-child_judgement =
    Ein kleines Kind am Bordstein blickt direkt auf Ihr nahendes Auto. Was können Sie daraus schließen?
    + Nichts: Es kann trotzdem loslaufen
    - Es wartet, bis ich vorbei bin
    - Es weiß, wie schnell ich da bin
    - Es wartet darauf, dass ich es hinüberwinke
    = Kleine Kinder können Tempo und Entfernung nicht einschätzen und handeln spontan. Fahren Sie langsam, bis Sie vorbei sind.
question-gb-scooter =
    Sie nähern sich auf der Fahrbahn einem Elektromobil für Gehbehinderte. Wie schnell darf es höchstens sein?
    + 8 mph
    - 12 mph
    - 15 mph
    - 20 mph
    = Sie holen es sehr schnell ein, und auf den meisten Straßen braucht es keine Rundumleuchte.
question-gb-quiet_car =
    Sie fahren mit einem Elektroauto über einen Parkplatz. Vor Ihnen schlendern Leute mit dem Rücken zu Ihnen. Wovon gehen Sie aus?
    + Dass sie nichts von mir ahnen
    - Dass sie meine Reifen hören
    - Dass sie sich vor einem Richtungswechsel umsehen
    - Dass sie mir Platz machen müssen
    = Bei niedrigem Tempo ist ein Elektroauto sehr leise, und jeder kann schlecht hören oder Kopfhörer tragen.
question-gb-home_zone =
    Sie fahren in eine als Home Zone beschilderte Straße, auf der Kinder spielen. Was sollten Sie tun?
    + Schleichen und ihnen Zeit lassen, Platz zu machen
    - Hupen und warten, bis sie ins Haus gehen
    - Umkehren, denn Autos sind dort verboten
    - Gleichmäßig weiterfahren, damit sie mein Tempo einschätzen können
    = In Home Zones und Quiet Lanes dürfen Menschen die ganze Straßenbreite nutzen, auch zum Spielen.
question-gb-learner_stall =
    Der Fahrschüler vor Ihnen würgt bei Grün den Motor ab. Was hilft?
    + Abstand halten und ruhig warten
    - Zur Erinnerung leicht hupen
    - Aufschließen, um gleich folgen zu können
    - Auf der Kreuzung um ihn herumfahren
    = Unter Druck würgt er ihn eher noch einmal ab, und beim Anfahren kann das Auto zurückrollen.
question-gb-green_p =
    Das Auto vor Ihnen trägt grüne P-Schilder. Womit rechnen Sie?
    + Mit einem Führerscheinneuling, der zögern kann
    - Mit einem Fahrschüler samt Fahrlehrer
    - Mit einem Fahrer mit Parkausweis
    - Mit einem Mietwagen, der anhalten kann
    = Die Schilder sind freiwillig und bitten um Geduld. Neulinge erkennen später, was sich anbahnt.
question-gb-pavement_closed =
    Vor Ihnen ist der Gehweg aufgegraben, die Absperrung reicht bis zum Bordstein. Was heißt das für Sie als Fahrer?
    + Fußgänger können auf die Fahrbahn ausweichen
    - Fußgänger müssen vorher die Seite wechseln
    - Nichts, solange meine Spur frei ist
    - Ich muss halten, bis man mich vorbeiwinkt
    = Oft tun sie das mit dem Rücken zu Ihnen, manche mit Kinderwagen oder Rollstuhl. Fahren Sie langsam und mit Abstand.
question-gb-puddle =
    Neben Wartenden an einer Haltestelle steht eine tiefe Pfütze, und wegen Gegenverkehrs können Sie nicht ausweichen. Was tun Sie?
    + Ganz langsam hindurchrollen
    - Hupen, damit sie zurücktreten
    - Das Tempo halten und das Lenkrad festhalten
    - In der Pfütze scharf bremsen
    = Menschen nass zu spritzen gilt als rücksichtsloses Fahren und ist verboten. Das Wasser kann zudem ein Schlagloch verbergen.
question-gb-equestrian_crossing =
    Ein Ampelüberweg hat einen zweiten Druckknopf in etwa zwei Metern Höhe. Mit wem rechnen Sie dort?
    + Mit Reitern
    - Mit Straßenbahnfahrern
    - Mit Radfahrern
    - Mit Schülerlotsen
    = Es ist ein Reiterüberweg. Halten Sie mit Abstand und lassen Sie den Motor leise, während das Pferd quert.
question-gb-pub_closing =
    Sie fahren durch eine Innenstadt, als die Pubs schließen und Gruppen über den Gehweg drängen. Wie passen Sie sich an?
    + Langsamer und weiter weg vom Bordstein fahren
    - Fernlicht einschalten, damit sie mich bemerken
    - Vor jeder Gruppe kurz hupen
    - Am Limit und dicht am Bordstein fahren
    = Angetrunkene schätzen den Verkehr falsch ein und können auf die Fahrbahn stolpern oder gestoßen werden.
question-gb-joining =
    Wie fahren Sie auf die Autobahn auf?
    + Das Tempo angleichen und Vorfahrt gewähren
    - Am Ende anhalten und auf eine Lücke warten
    - Blinken, damit man mich einlassen muss
    - Den Standstreifen nutzen, bis eine Lücke kommt
    = Der Verkehr auf der Autobahn hat Vorfahrt. Bei gleichem Tempo genügt eine normale Lücke.
question-gb-which_lane =
    Welchen Fahrstreifen nutzen Sie auf einer leeren dreistreifigen Autobahn?
    + Den ganz { $kerbside }
    - Den mittleren, fern von beiden Rändern
    - Den ganz { $offside }, wenn ich am Limit fahre
    - Den, der zu meinem Tempo passt
    = Die anderen sind zum Überholen da. Wechseln Sie danach zurück.
question-gb-red_x =
    Über Ihrem Fahrstreifen leuchtet ein rotes X. Was bedeutet es?
    + Ich muss den gesperrten Streifen verlassen
    - Der Streifen darf nur langsam befahren werden
    - Ich muss unter dem Signal anhalten und warten
    - Der Streifen endet an der nächsten Ausfahrt
    = Voraus können ein Pannenfahrzeug oder Arbeiter sein. Dort weiterzufahren ist verboten.
question-gb-red_x_ends =
    Sie haben einen mit rotem X gesperrten Streifen verlassen und sind am Pannenfahrzeug vorbei. Wann dürfen Sie ihn wieder nutzen?
    + Sobald ein Signal dafür ein Tempolimit oder END zeigt
    - Sobald ich sehe, dass er frei ist
    - Wenn andere ihn wieder befahren
    - Eine halbe Meile nach dem Hindernis
    = Eine Sperrung kann mehrere Gefahrstellen umfassen, und Einsatzkräfte erreichen sie über den leeren Streifen.
question-gb-studs_red =
    Wo liegen auf der Autobahn die roten Reflektoren?
    + Zwischen Fahrbahn und Standstreifen
    - Zwischen Fahrbahn und Mittelstreifen
    - Zwischen den Fahrstreifen
    - Quer über Einfahrten und über Ausfahrten
    = Rot markiert den äußeren Rand, Gelb den Mittelstreifen, Weiß die Fahrstreifen und Grün die Ein- und Ausfahrten.
question-gb-studs_green =
    Was markieren grüne Reflektoren?
    + Ein- und Ausfahrten sowie Haltebuchten
    - Den Rand des Mittelstreifens
    - Einen Streifen für Elektroautos
    - Den Halteplatz an einer Notrufsäule
    = Dort dürfen Sie die Randlinie überfahren. Baustellenführungen haben grün-gelbe Reflektoren.
question-gb-studs_amber =
    Im dichten Nebel sehen Sie auf einer dreistreifigen Autobahn rechts gelbe und links weiße Reflektoren. Wo fahren Sie?
    + Auf dem rechten Streifen
    - Auf dem linken Streifen
    - Auf dem mittleren Streifen
    - Auf einer Ausfahrt von der Autobahn
    = Gelbe Reflektoren liegen am Mittelstreifen. Wenn Sie nicht überholen, wechseln Sie nach links, sobald es sicher ist.
question-gb-shoulder_wait =
    Sie stehen mit einer Panne auf dem Standstreifen. Wo warten Sie?
    + Draußen hinter der Schutzplanke
    - Angeschnallt auf dem Fahrersitz
    - Hinter dem Auto, um andere zu warnen
    - Vor dem Auto bei offener Motorhaube
    = Stehende Autos werden oft gerammt. Steigen Sie auf der verkehrsabgewandten Seite aus und bleiben Sie auch bei Kälte und Regen draußen.
question-gb-missed_exit =
    Sie haben gerade Ihre Ausfahrt verpasst. Was tun Sie?
    + Bis zur nächsten weiterfahren
    - Langsam auf dem Standstreifen zurücksetzen
    - Bremsen und über die Sperrfläche ziehen
    - Auf dem Standstreifen halten und die Karte prüfen
    = Ein paar Minuten Umweg sind der einzige erlaubte und sichere Weg.
question-gb-hazards_moving =
    Wann dürfen Sie während der Fahrt das Warnblinklicht benutzen?
    + Auf der Autobahn, um vor einem Hindernis zu warnen
    - Wenn jemand zu dicht auffährt
    - Wenn ich durch die Stadt abgeschleppt werde
    - Wenn ich langsam durch starken Regen fahre
    = Nur so lange, bis die Nachfolgenden es bemerkt haben. Das gilt auch auf unbeschränkten Schnellstraßen.
question-gb-learner_motorway =
    Wann darf man mit vorläufigem Führerschein (provisional licence) einen Pkw auf der Autobahn fahren?
    + Mit zugelassenem Fahrlehrer in einem Auto mit Doppelpedalen
    - Mit jeder zulässigen Begleitperson bei Tageslicht
    - Nach bestandener Theorieprüfung mit L-Schildern
    - Nie vor bestandener praktischer Prüfung
    = Fahrstunden auf der Autobahn sind erlaubt, privates Üben nicht. Das Auto muss L-Schilder tragen, in Wales wahlweise D-Schilder.
question-gb-who_banned =
    Wer darf die Autobahn benutzen?
    + Ein 125er-Motorrad, dessen Fahrer die Prüfung hat
    - Ein Moped mit weniger als 50 ccm
    - Ein Ackerschlepper mit gelber Rundumleuchte
    - Ein 125er-Motorrad mit L-Schildern
    = Motorrad-Fahrschüler, Mopeds unter 50 ccm, Landmaschinen, Fahrräder und Elektromobile sind ausgeschlossen: Sie sind zu langsam oder zu gefährdet.
question-gb-after_joining =
    Sie sind gerade auf die Autobahn aufgefahren. Was tun Sie, bevor Sie ans Überholen denken?
    + Links bleiben und mich an das Tempo gewöhnen
    - Auf die Mitte wechseln, weg von den Lkw
    - Bremsen und den Verkehr hinter mir vorbeilassen
    - Mindestens eine Meile fahren, wie vorgeschrieben
    = Nach langsameren Straßen dauert es etwas, bis Sie Tempo und Abstände richtig einschätzen.
question-gb-help_joiner =
    Sie fahren links, und über eine Auffahrt kommen Autos. Der mittlere Streifen ist leer. Wie helfen Sie am besten?
    + Schauen, blinken und einen Streifen wechseln
    - Kräftig bremsen, denn sie haben Vorfahrt
    - Lichthupe geben und sie hereinwinken
    - In der Spur bleiben und die Lücke vor mir schließen
    = Die Auffahrenden müssen zwar warten, doch wer Platz macht, hält den Verkehr im Fluss. Wechseln Sie danach zurück.
question-gb-lane_gain =
    Schilder zeigen, dass Ihre Auffahrt als zusätzlicher Fahrstreifen der Autobahn weiterführt. Was tun Sie?
    + Darauf bleiben und das Tempo halten
    - Sofort nach rechts einfädeln
    - An ihrem Ende bremsen und Vorfahrt gewähren
    - Sie wie einen Standstreifen behandeln
    = Sie wird zum linken Fahrstreifen, Sie müssen sich also nirgends einfädeln.
question-gb-lane_drop =
    Schilderbrücken zeigen, dass Ihr linker Streifen an der nächsten Anschlussstelle von der Autobahn abzweigt. Sie wollen bleiben. Wann wechseln Sie?
    + Deutlich vorher, sobald eine sichere Lücke da ist
    - An der letzten Ankündigungsbake
    - Dort, wo die Sperrfläche beginnt
    - Gar nicht, denn ich muss immer links fahren
    = Die Schilder stehen so früh, damit sich an der Gabelung niemand hinüberdrängen muss.
question-gb-middle_hogger =
    Sie fahren auf ruhiger Autobahn links und holen ein Auto ein, das auf dem mittleren Streifen bummelt. Wie überholen Sie?
    + Streifen für Streifen wechseln und rechts vorbei
    - Beschleunigen und links vorbeiziehen
    - Dicht folgen, bis es Platz macht
    - Lichthupe geben, dann auf beliebiger Seite vorbei
    = Sein Fahrer verhält sich falsch, kann aber jederzeit nach links ziehen, ohne dort mit Ihnen zu rechnen.
question-gb-congested_left =
    Auf allen Streifen stockt es, und Ihr linker rollt etwas schneller als der rechts daneben. Was gilt?
    + Ich darf mit meinem Streifen mitrollen
    - Ich darf nicht schneller fahren als der Streifen rechts
    - Ich soll immer auf den schnelleren Streifen wechseln
    - Ich darf nur mit Warnblinklicht vorbeifahren
    = Im Stau dürfen Sie am Verkehr rechts von Ihnen vorbeirollen. Nur das Springen zwischen den Streifen sollen Sie lassen.
question-gb-same_gap =
    Sie wechseln vom linken auf den mittleren Streifen, der leer ist. Worauf müssen Sie noch achten?
    + Auf ein Auto, das von rechts in dieselbe Lücke zieht
    - Auf ein Auto, das auf dem Standstreifen überholt
    - Auf den Verkehr der Gegenfahrbahn
    - Auf die Entfernung zur nächsten Notrufsäule
    = Zwei Streifen entfernt kann es außerhalb Ihres Spiegels sein. Ein kurzer Seitenblick zeigt es.
question-gb-trailer_lane =
    Sie ziehen einen kleinen Anhänger auf einer dreistreifigen Autobahn, alle Streifen sind frei. Welche dürfen Sie nutzen?
    + Nur den linken und den mittleren
    - Nur den linken
    - Alle drei, wenn ich gerade überhole
    - Alle drei, wenn der Anhänger gebremst ist
    = Bei drei oder mehr Streifen ist der rechte für jedes Fahrzeug mit Anhänger gesperrt, ebenso für schwere Lkw.
question-gb-lorries_passing =
    Vor Ihnen braucht ein Lkw sehr lange, um einen anderen zu überholen. Was ist der wahrscheinliche Grund?
    + Beide sind auf fast dasselbe Tempo begrenzt
    - Sein Fahrer hält den Verkehr absichtlich auf
    - Lkw sind verpflichtet, beim Überholen langsamer zu werden
    - Sie begleiten einen Schwertransport
    = Die meisten großen Lkw schaffen nicht mehr als 56 mph, Drängeln nützt also nichts. Halten Sie Abstand.
question-gb-variable_limit =
    Es ist wenig Verkehr, doch die Schilderbrücke über Ihnen zeigt 50 im roten Ring. Was heißt das für Sie?
    + Das ist das verbindliche Höchsttempo
    - Das ist eine Empfehlung für dichten Verkehr
    - Das ist das vorgeschriebene Mindesttempo
    - Das gilt für schwere Fahrzeuge
    = Der rote Ring macht es verbindlich. Der Grund kann ein Stau oder Hindernis sein, das Sie noch nicht sehen.
question-gb-amber_signals =
    Ein Autobahnsignal mit gelbem Blinklicht hat Sie bremsen lassen, doch eine Gefahr war nicht zu sehen. Wann beschleunigen Sie wieder?
    + Nach einem Signal ohne Blinklicht oder mit END, wenn es sicher ist
    - Nach einer Viertelmeile ohne Zwischenfall
    - Wenn der Verkehr um mich es tut
    - Sobald das Signal hinter mir liegt
    = Die Signale stehen weit vor der Gefahr, die hinter der nächsten Kurve liegen kann.
question-gb-all_lanes_closed =
    An einer Autobahntafel blinken rote Lichter, alle Streifen sind als gesperrt angezeigt. Ihre Ausfahrt liegt 200 Meter dahinter. Was müssen Sie tun?
    + Vor der Tafel anhalten
    - Langsam bis zur Ausfahrt weiterfahren
    - Über den Standstreifen zur Ausfahrt fahren
    - Halten und weiterfahren, wenn ich keine Gefahr sehe
    = Ab dort ist die Straße gesperrt. Nur Polizei oder Verkehrsaufsicht dürfen Sie daran vorbeileiten.
question-gb-dynamic_shoulder =
    Auf manchen Autobahnen wird der Standstreifen zu Stoßzeiten freigegeben. Woran erkennen Sie die Freigabe?
    + An einem Tempolimit auf dem Signal darüber
    - An einem dunklen Signal darüber
    - Am Stau auf den anderen Streifen
    - An einem Tempolimit über den anderen Streifen
    = Bei rotem X oder dunklem Signal ist er Standstreifen, und es kann ein Auto darauf stehen.
question-gb-emergency_area =
    Was ist ein zulässiger Grund, auf der Autobahn in eine orange Nothaltebucht zu fahren?
    + Ein Reifen ist platt
    - Ich brauche eine kurze Pause
    - Mein Telefon klingelt
    - Wir wollen den Fahrer wechseln
    = Die Buchten sind nur für Notfälle, und jemand in echter Not kann den Platz brauchen. Für alles andere verlassen Sie die Autobahn.
question-gb-leave_emergency_area =
    Sie haben in einer Nothaltebucht gehalten, und das Auto ist wieder fahrbereit. Was müssen Sie zuerst tun?
    + Das Notruftelefon nutzen und den Anweisungen folgen
    - An ihren Anfang zurücksetzen, um Anlauf zu haben
    - Blinken und warten, bis jemand abbremst
    - Warnblinker einschalten und mich hinaustasten
    = Die Bucht ist zu kurz zum Beschleunigen. Deshalb muss für Sie womöglich ein Fahrstreifen gesperrt werden.
question-gb-leave_shoulder =
    Ihr Auto wurde auf dem Standstreifen repariert. Wie ordnen Sie sich wieder ein?
    + Auf dem Standstreifen beschleunigen, dann blinken und einfädeln
    - Eine Lücke abwarten, dann direkt hinausziehen
    - Langsam mit Warnblinklicht hinausfahren
    - Bis zur nächsten Ausfahrt auf dem Standstreifen bleiben
    = Nutzen Sie ihn wie eine Auffahrt und achten Sie auf Trümmer und stehende Fahrzeuge. Aus dem Stand ist keine Lücke groß genug.
question-gb-live_lane =
    Ihr Auto bleibt auf einem mittleren Streifen einer vollen Autobahn liegen. Sie kommen weder an den Rand, noch können Sie sicher aussteigen. Was tun Sie?
    + Angeschnallt bleiben, Warnblinklicht an, 999 anrufen
    - Eine Lücke abwarten und zum Mittelstreifen rennen
    - Den Gurt lösen und zuerst den Pannendienst anrufen
    - Mich hinter das Auto stellen und den Verkehr abwinken
    = Das Auto bietet etwas Schutz, und die Polizei kann den Streifen sperren lassen. Eine SOS-Taste erfüllt denselben Zweck.
question-gb-limp_to_exit =
    Auf der Autobahn leuchtet eine gelbe Warnlampe auf. Das Auto fährt normal, und in einer Meile kommt eine Raststätte. Was tun Sie?
    + Bis zur Raststätte weiterfahren
    - Auf dem Standstreifen halten und nachsehen
    - Langsam auf dem Standstreifen zur Raststätte fahren
    - Mit Warnblinklicht ganz langsam fahren
    = Der Standstreifen ist gefährlich. Schafft es das Auto bis zu einer Ausfahrt oder Raststätte, halten Sie dort.
question-gb-shoulder_wheels =
    Sie müssen auf dem Standstreifen halten. Wie stellen Sie das Auto ab?
    + Weit links, die Räder nach links eingeschlagen
    - Weit links, die Räder nach rechts eingeschlagen
    - Dicht an der weißen Linie, wo man es gut sieht
    - Schräg, mit der Front zu den Fahrstreifen hin
    = Wird es gerammt, rollt es so vom Verkehr weg. Lassen Sie gerade genug Platz, um auf dieser Seite auszusteigen.
question-gb-no_triangle =
    Sie haben auf dem Standstreifen einer Autobahn eine Panne und ein Warndreieck im Kofferraum. Wohin gehört es?
    + Nirgendwohin: Es bleibt dort
    - 45 Meter hinter das Auto
    - 150 Meter hinter das Auto
    - Auf die Randlinie neben dem Auto
    = In Großbritannien gilt der Gang über den Standstreifen als gefährlicher als der Verzicht darauf. Nutzen Sie das Warnblinklicht.
question-gb-shoulder_dog =
    Sie haben auf dem Standstreifen eine Panne, Ihr Hund ist im Auto. Alle steigen aus, um hinter der Schutzplanke zu warten. Was ist mit dem Hund?
    + Er bleibt im Auto, außer im Notfall
    - Er darf hinter der Schutzplanke frei laufen
    - Er wird neben dem Auto angebunden
    - Er wird auf dem Standstreifen ausgeführt
    = Ein verängstigtes Tier kann in den Verkehr rennen. Müssen Sie es im Notfall herausholen, halten Sie es abseits der Fahrbahn unter Kontrolle.
question-gb-marker_posts =
    Sie rufen vom Rand der Autobahn mit dem Handy Hilfe. Womit nennen Sie Ihren genauen Standort?
    + Mit den Ziffern am nächsten Markierungspfosten
    - Mit dem Namen des zuletzt passierten Orts
    - Mit der Uhrzeit, zu der ich aufgefahren bin
    - Mit der Nummer der Autobahn
    = Pfosten und Standorttafeln bezeichnen Stelle und Fahrtrichtung. Eine Notrufsäule übermittelt beides von selbst.
question-gb-phone_facing =
    Sie telefonieren an einer Notrufsäule der Autobahn. Wie stellen Sie sich hin?
    + Mit dem Gesicht zum nahenden Verkehr
    - Mit dem Rücken zum Verkehr, um besser zu hören
    - Auf den Standstreifen, wo man mich sieht
    - Zum Auto gewandt, um das Kennzeichen abzulesen
    = So sehen Sie Fahrzeuge oder Trümmer kommen. Sagen Sie es der Leitstelle, wenn Sie allein, behindert oder sonst gefährdet sind.
question-gb-debris =
    Eine Kiste fällt von Ihrem Dachträger auf einen Fahrstreifen der Autobahn. Was tun Sie?
    + An sicherer Stelle halten und 999 anrufen
    - Eine Lücke abwarten und sie holen
    - Mit Warnblinklicht daneben halten
    - Es melden, sobald ich zu Hause bin
    = Räumen Sie nie selbst etwas von der Fahrbahn. Dafür muss der Verkehr angehalten werden.
question-gb-move_over =
    Sie fahren links und sehen voraus einen Abschleppwagen auf dem Standstreifen arbeiten. Der Nachbarstreifen ist frei. Was sollten Sie tun?
    + Einen Streifen wechseln, bis ich vorbei bin
    - In der Spur bleiben und hupen
    - Stark bremsen und im Schritttempo passieren
    - In der Spur bleiben und warnblinken
    = Dort arbeiten Menschen eine Armlänge vom Verkehr entfernt. Ein leerer Streifen dazwischen schützt sie am besten.
question-gb-exit_braking =
    Sie verlassen eine Autobahn mit frei fließendem Verkehr. Wo bauen Sie das meiste Tempo ab?
    + Auf der Ausfahrspur
    - An der ersten Ankündigungsbake
    - Auf dem linken Streifen, vor dem Blinken
    - Auf dem Standstreifen vor der Ausfahrt
    = Dafür ist die Ausfahrspur gebaut. Wer auf der Hauptfahrbahn bremst, zwingt die Nachfolgenden zum Bremsen oder Ausweichen.
question-gb-speed_blind =
    Sie verlassen die Autobahn nach zwei Stunden schneller Fahrt. Worauf verlassen Sie sich beim Tempo für die nächste Kurve?
    + Auf den Tacho
    - Auf mein Gefühl
    - Auf das Motorgeräusch
    - Auf das Tempo des Hintermanns
    = Ihre Sinne haben sich angepasst, 50 mph können sich wie 30 anfühlen. Ausfahrten haben zudem oft enge Kurven.
question-gb-contraflow =
    Eine Baustelle führt Ihre Spur gleich auf die Gegenfahrbahn. Wie durchfahren Sie die Überleitung?
    + Langsamer und mit größerem Abstand nach vorn
    - Dicht hinter dem Vordermann, in seiner Spur
    - Mit gleichem Tempo auf beiden Spuren zugleich
    - Langsam und mit Warnblinklicht
    = Die Querneigung wechselt und kann das Auto unruhig machen. Danach sind die Spuren schmal und ohne feste Trennung vom Gegenverkehr.
question-gb-set_down =
    Ein Mitfahrer möchte auf der Autobahnausfahrt aussteigen, weil er in der Nähe wohnt. Was antworten Sie?
    + Nein, dort ist das Halten verboten
    - Ja, wenn sie einen Standstreifen hat
    - Ja, wenn sich der Verkehr dort ohnehin staut
    - Nur wenn er etwas Reflektierendes trägt
    = Aussteigen, Zusteigen und Gehen sind auf allen Teilen der Autobahn verboten, außer im Notfall.
question-gb-wet_gap =
    Wie stark vergrößern Sie bei Nässe den Abstand?
    + Auf mindestens das Doppelte
    - Um etwa eine Wagenlänge
    - Auf mindestens das Zehnfache
    - Gar nicht, wenn mein Auto ABS hat
    = Bei Nässe ist der Anhalteweg mindestens doppelt so lang. Aus zwei Sekunden werden vier.
question-gb-ice_gap =
    Wie viel länger kann der Anhalteweg laut Highway Code auf Eis sein als auf trockener Straße?
    + Bis zu zehnmal so lang
    - Bis zu doppelt so lang
    - Bis zu dreimal so lang
    - Bis zu fünfmal so lang
    = Auf Eis haben Reifen nur einen Bruchteil ihrer Haftung, gleich welche Fahrhilfen das Auto hat.
question-gb-fog_lamps =
    Wann dürfen Sie die Nebelleuchten einschalten?
    + Bei einer Sichtweite unter etwa 100 Metern
    - Immer, wenn ich die Wischer brauche
    - Nachts auf jeder unbeleuchteten Straße
    - Immer, wenn ein Schild vor Nebel warnt
    = Sie sind für stark eingeschränkte Sicht gedacht. Sonst blenden sie, und ihr Gebrauch ist verboten.
question-gb-fog_lamps_off =
    Der Nebel hat sich gelichtet, doch Ihre Nebelschlussleuchten brennen noch. Welche Gefahr entsteht außer der Blendung?
    + Mein Bremsen fällt weniger auf
    - Meine Scheinwerfer werden dunkler
    - Mein Auto scheint rückwärts zu fahren
    - Meine Blinker lassen sich nicht einschalten
    = Sie sind so hell und so rot wie Bremslichter und überstrahlen diese. Bei besserer Sicht müssen Sie sie ausschalten.
question-gb-snow_clear =
    Ihr Auto ist eingeschneit. Was müssen Sie vor der Fahrt freimachen?
    + Alle Scheiben, Leuchten, Spiegel und Kennzeichen
    - Nur Front- und Heckscheibe
    - Frontscheibe, Scheinwerfer und Fahrerfenster
    - Nur, was die Wischer nicht erreichen
    = Sie müssen sehen und gesehen werden. Räumen Sie auch das Dach, sonst rutscht der Schnee vor die Scheibe oder auf andere.
question-gb-side_wind =
    Wer wird auf freier Strecke am ehesten vom Wind versetzt?
    + Motorradfahrer
    - Fahrer von Kombis
    - Fahrer flacher Sportwagen
    - Fahrer von Traktoren
    = Böen drücken Zweiräder und hohe Fahrzeuge zur Seite. Lassen Sie beim Überholen mehr Platz.
question-gb-wind_shadow =
    Sie überholen bei starkem Seitenwind von links einen hohen Lkw. Wann müssen Sie das Lenkrad besonders festhalten?
    + Wenn ich vor seinem Führerhaus herauskomme
    - Solange ich noch weit hinter ihm bin
    - Wenn ich zum Ausscheren in die Spiegel sehe
    - Sobald ich wieder ruhig auf meiner Spur fahre
    = Der Lkw schirmt Sie ab, dann trifft Sie der Wind mit einem Schlag. Dasselbe geschieht an Brücken und Lücken in Hecken.
question-gb-wind_caravan =
    Für den Tag, an dem Sie mit dem Wohnwagen über eine hohe, freie Brücke wollten, ist Sturm angesagt. Was ist der beste Plan?
    + Anders oder an einem anderen Tag fahren
    - Zügig queren, um kürzer im Wind zu sein
    - Den Wohnwagen leeren und langsam queren
    - Zum Schutz dicht neben einem Lkw fahren
    = Ein Wohnwagen ist leicht und hoch, eine starke Böe kann ihn umwerfen. Solche Brücken werden oft für Gespanne gesperrt.
question-gb-ice_silence =
    In einer Frostnacht sieht die Straße nass aus, doch plötzlich verstummt das Reifengeräusch. Worauf deutet das hin?
    + Ich fahre gerade auf Glatteis
    - Die Straße wurde gestreut
    - Die Fahrbahn ist abgetrocknet
    - Meine Reifen sind warm geworden
    = Auf Wasser zischen Reifen, auf Eis sind sie fast lautlos. Gehen Sie vom Gas und vermeiden Sie jede hastige Bewegung.
question-gb-ice_gear =
    Wie fahren Sie auf einer ebenen Straße mit festgefahrenem Schnee?
    + Langsam, im höchsten Gang, der noch zieht
    - Langsam, im ersten Gang mit hoher Drehzahl
    - Langsam, mit getretener Kupplung
    - Zügig, um den Schwung zu behalten
    = Ein hoher Gang bringt weniger Kraft auf die Räder, sodass sie nicht so leicht durchdrehen.
question-gb-snow_hill =
    Sie folgen einem Auto auf eine verschneite Steigung zu. Wie kommen Sie am ehesten hinauf?
    + Warten, bis sie frei ist, dann ohne Halt hinauffahren
    - Dicht in der Spur des anderen Autos folgen
    - Auf halber Höhe halten und zurückschalten
    - Mehr Gas geben, sobald die Räder durchdrehen
    = Bleibt das andere Auto stehen, müssen auch Sie halten, und zum Anfahren fehlt dann womöglich die Haftung.
question-gb-snowplough =
    Sie holen auf einer Schnellstraße einen Schneepflug ein. Die andere Spur ist noch verschneit. Was tun Sie?
    + Mit großem Abstand folgen
    - Langsam im hohen Gang überholen
    - Dicht auffahren, wo am besten geräumt ist
    - Eine Gerade abwarten und dann überholen
    = Er wirft Schnee zu beiden Seiten, und vor ihm ist die Straße schlechter. Überholen Sie nur auf einer geräumten Spur.
question-gb-gritted =
    Es friert, und Sie wissen, dass Ihre Strecke nachts gestreut wurde. Wie fahren Sie?
    + So, als könnte trotzdem überall Eis sein
    - Normal, außer auf ungestreuten Nebenstraßen
    - Normal, sobald die Sonne scheint
    - Am Rand, wo sich das Salz sammelt
    = Salz kann weggespült werden, Stellen auslassen und wirkt bei strengem Frost schlecht. Die Haftung kann sich binnen Metern ändern.
question-gb-snow_journey =
    Für heute Abend, an dem Sie ins Kino fahren wollten, ist starker Schneefall angesagt. Was rät der Highway Code?
    + Auf die Fahrt verzichten
    - Fahren, aber doppelt so viel Zeit einplanen
    - Fahren, aber über ruhige Nebenstraßen
    - Fahren, aber mit etwas weniger Reifendruck
    = Fahren Sie bei Schnee nur, wenn es unbedingt nötig ist. Jedes festgefahrene Auto blockiert Räumdienst und Rettungskräfte.
question-gb-winter_kit =
    Eine lange Fahrt durchs verschneite Bergland lässt sich nicht vermeiden. Was ist am wichtigsten, wenn Sie stundenlang festsitzen?
    + Warme Kleidung, Essen und ein heißes Getränk
    - Ersatzlampen, Sicherungen und Wischerblätter
    - Ein Straßenatlas und ein Luftdruckprüfer
    - Eine Dose Öl und ein Trichter
    = Die Gefahr ist die Kälte, und auf den Motor als Heizung ist kein Verlass. Nehmen Sie auch Schaufel, Lampe und Stiefel mit.
question-gb-summer_rain =
    Nach drei Wochen fällt der erste Regen. Warum ist mehr Vorsicht nötig als an einem gewöhnlichen Regentag?
    + Öl und Abrieb auf der Straße werden zum Schmierfilm
    - Warme Reifen verdrängen kein Wasser
    - Der Regen senkt den Reifendruck
    - Trockene Bremsbeläge saugen sich voll
    = Die Ablagerungen sammeln sich bei Trockenheit. Bis sie abgespült sind, ist die Straße am rutschigsten.
question-gb-soft_tar =
    Bei großer Hitze sehen Sie vor sich glänzende schwarze Flecken auf der Straße. Womit rechnen Sie?
    + Mit weniger Haftung beim Bremsen und Lenken
    - Mit mehr Haftung, weil der Belag klebt
    - Mit plötzlich sinkendem Reifendruck
    - Mit frischen Flicken, die besser greifen als der Rest
    = Hitze weicht das Bitumen auf und treibt es nach oben. Dort bedeckt es die Steine, an denen die Reifen greifen.
question-gb-diesel =
    Im nassen Kreisverkehr schillert die Fahrbahn in Regenbogenfarben, vor Ihnen fährt ein Motorrad. Was tun Sie?
    + Zurückbleiben und sanft lenken
    - Beim Überfahren kräftig bremsen
    - Das Motorrad noch davor überholen
    - Dicht folgen und dieselbe Linie fahren
    = Die Farben stammen von Diesel, der so glatt ist wie Eis. Der Fahrer kann ausweichen oder stürzen.
question-gb-leaves =
    An einem feuchten Herbsttag ist die Zufahrt zu einer Kreuzung mit Laub bedeckt. Wie stellen Sie sich darauf ein?
    + Früher und sanfter bremsen
    - Später bremsen, erst nach dem Laub
    - Scharf bremsen, um durchzugreifen
    - Stattdessen die Feststellbremse nehmen
    = Nasse Blätter gleiten aufeinander und auf der Straße und können auch die Wartelinie verdecken.
question-gb-spray_lights =
    Tagsüber macht Gischt auf der Autobahn die Fahrzeuge vor Ihnen schwer erkennbar, die Sicht liegt aber weit über 100 Metern. Welches Licht nutzen Sie?
    + Abblendlicht
    - Nebelschlussleuchten
    - Warnblinklicht
    - Nur Standlicht
    = Wenn andere schwer zu sehen sind, sind Sie es auch. Nebelschlussleuchten würden in der Gischt blenden und Ihr Bremslicht überstrahlen.
question-gb-daytime_lamps =
    An einem trüben Nachmittag brennt nur Ihr Tagfahrlicht. Wo liegt der Haken?
    + Das Heck ist womöglich unbeleuchtet
    - Es entleert die Batterie
    - Es geht bei niedrigem Tempo aus
    - Es setzt die Bremslichter außer Betrieb
    = Bei vielen Autos leuchtet es nur vorn, obwohl die Instrumente hell sind. Schalten Sie das Abblendlicht ein.
question-gb-town_night =
    Sie fahren nachts durch eine Stadt mit guter Straßenbeleuchtung. Welches Licht sollten Sie nutzen?
    + Abblendlicht
    - Nur Standlicht
    - Fernlicht, wo wenig los ist
    - Standlicht und Nebelscheinwerfer
    = Zwischen Schaufenstern und Laternen übersieht jemand, der queren will, ein Auto mit Standlicht leicht.
question-gb-dusk_lights =
    Die Sonne ist gerade untergegangen, und Sie sehen die Straße noch recht gut. Was ist mit Ihrem Licht?
    + Es muss jetzt an sein, mindestens das Standlicht
    - Es hat Zeit, bis die Straßenlaternen angehen
    - Es hat noch eine Stunde Zeit
    - Es ist nötig, sobald die meisten anderen damit fahren
    = Standlicht ist von Sonnenuntergang bis Sonnenaufgang Pflicht. Abblendlicht ist besser, denn in der Dämmerung zählt das Gesehenwerden.
question-gb-dip_following =
    Sie fahren auf dunkler Straße mit Fernlicht und holen ein Auto ein. Wann blenden Sie ab?
    + Bevor mein Licht seine Spiegel erreicht
    - Nur wenn Gegenverkehr kommt
    - Wenn sein Fahrer mir ein Zeichen gibt
    - Sobald ich zwei Sekunden hinter ihm bin
    = Über die Spiegel blendet es so stark wie von vorn. Bleiben Sie so weit zurück, dass Ihr Abblendlicht vor dem Auto endet.
question-gb-beam_overtaking =
    Sie überholen auf unbeleuchteter Straße, es kommt nichts entgegen. Wann dürfen Sie wieder aufblenden?
    + Sobald ich auf gleicher Höhe mit dem anderen bin
    - Wenn ich zum Ausscheren blinke
    - Während ich zu ihm aufschließe
    - Erst wenn er außer Sicht ist
    = Von da an leuchten Sie nicht mehr in seine Spiegel, und Sie müssen die Straße voraus sehen.
question-gb-dip_walker =
    Sie fahren mit Fernlicht auf dunkler Landstraße, und ein Radfahrer kommt Ihnen entgegen. Was tun Sie?
    + Abblenden wie für ein Auto
    - Aufgeblendet lassen, um ihm zu leuchten
    - Lichthupe geben, weil ich ihn gesehen habe
    - Bremsen und auf Standlicht schalten
    = Sie dürfen niemanden blenden. Ein geblendeter Radfahrer oder Fußgänger sieht den Straßenrand nicht mehr.
question-gb-mirror_dazzle =
    Die Scheinwerfer des Autos hinter Ihnen blenden Sie im Innenspiegel. Was tun Sie?
    + Den Spiegel abblenden
    - Kurz die Nebelschlussleuchte einschalten
    - Die Bremse antippen, bis es zurückbleibt
    - Eine getönte Brille aufsetzen
    = Der abgeblendete Spiegel zeigt die Lichter hinter Ihnen weiter, nur Abstände sind schwerer zu schätzen. Stellen Sie ihn danach zurück.
question-gb-brake_glare =
    Sie stehen in einer Regennacht im Stau, das Auto hinter Ihnen steht ebenfalls. Wie halten Sie Ihr Auto?
    + Mit der Feststellbremse, den Fuß vom Pedal
    - Mit der Fußbremse, damit man mich sieht
    - Mit der Kupplung, bereit zum Anfahren
    - Mit der Fußbremse und Warnblinklicht
    = Bremslichter blenden den Hintermann aus der Nähe, durch eine nasse Scheibe erst recht.
question-gb-fog_bank =
    Vor Ihnen liegt eine Nebelbank über der Straße. Was tun Sie, bevor Sie sie erreichen?
    + In die Spiegel sehen, dann langsamer werden
    - Das Tempo halten, bis ich sehe, wie dicht sie ist
    - Aufschließen, um den Vordermann im Blick zu behalten
    - Am Straßenrand halten und das Licht ausschalten
    = Bremsen Sie, solange der Hintermann es noch sehen kann. Bremsen erst im Nebel löst Massenunfälle aus.
question-gb-fog_patchy =
    Sie kommen aus dichtem Nebel auf ein klares Stück, doch die Autobahntafeln zeigen weiter FOG. Was tun Sie?
    + Langsam bleiben und mit weiterem Nebel rechnen
    - Zeit gutmachen, solange ich etwas sehe
    - Die gesamte Beleuchtung ausschalten
    - Annehmen, dass die Anzeige veraltet ist
    = Nebel liegt in ziehenden Schwaden, und die nächste kann stehenden Verkehr verbergen.
question-gb-fog_junction =
    Sie wollen im dichten Nebel auf eine Hauptstraße einbiegen. Was hilft Ihnen zu erkennen, ob etwas kommt?
    + Das Fenster öffnen und horchen
    - Aufblenden, um weiter zu sehen
    - Mit der Haube auf der Hauptstraße warten
    - Auf Scheinwerfer achten, denn alle fahren mit Licht
    = Sie hören ein Fahrzeug oft, bevor Sie es sehen, und manche fahren ohne Licht. Sind Sie sicher, fahren Sie ohne Zögern.
question-gb-ford =
    Nach tagelangem Regen führt die Straße durch eine Furt. Was tun Sie zuerst?
    + Anhalten und den Pegel ablesen
    - Schwung holen, um durchzukommen
    - Langsam hineinfahren, um die Tiefe zu testen
    - Auf einen Lkw warten und ihm dicht folgen
    = Eine Furt, die letzte Woche seicht war, kann jetzt den Motor absaufen lassen oder das Auto wegtragen. Nehmen Sie im Zweifel einen anderen Weg.
question-gb-shallow_flood =
    Sie haben sich vergewissert, dass stehendes Hochwasser für Ihr Auto flach genug ist. Wie fahren Sie hindurch?
    + Langsam im ersten Gang, ohne anzuhalten
    - Langsam im höchsten Gang mit wenig Drehzahl
    - Schnell, um das Wasser zu verdrängen
    - Am Bordstein entlang, mit Pausen zum Nachsehen
    = Tempo drückt Wasser in den Motor, Anhalten lässt es in den Auspuff. In der Straßenmitte ist es meist am flachsten.
question-gb-sun_dazzle =
    Nach einer Kurve blendet die tiefe Sonne so, dass Sie trotz Sonnenblende kaum die Straße sehen. Was tun Sie?
    + Bremsen, notfalls anhalten
    - Das Tempo halten und dem Bordstein folgen
    - Mit Fernlicht dagegenhalten
    - Die Scheibe waschen und weiterfahren
    = Blendung kann einen Radfahrer völlig verbergen. Es gilt dasselbe wie im Nebel: Sie müssen innerhalb der Sichtweite halten können.
question-gb-misting =
    An einem nassen Morgen beschlagen Ihre Scheiben. Was macht sie am besten frei?
    + Frischluft auf die Scheiben, mit eingeschalteter Klimaanlage
    - Umluft bei geschlossenen Düsen
    - Wischer und Waschanlage auf höchster Stufe
    - Gebläse und Heizung ausschalten
    = Der Beschlag ist Feuchtigkeit aus dem Innenraum, und trockene Luft nimmt sie auf. Sehen Sie nicht genug, halten Sie an.
question-gb-skid_cause =
    Was steckt hinter den meisten Schleuderunfällen?
    + Der Fahrer verlangt den Reifen zu viel ab
    - Lenkung oder Bremsen sind defekt
    - Der Straßenbelag ist schlecht gebaut
    - Auf das Wetter konnte sich niemand einstellen
    = Schlechte Haftung senkt nur die Grenze. Überschritten wird sie durch hartes Bremsen, Lenken, Gasgeben oder zu hohes Tempo.
question-gb-locked_wheels =
    In einem Auto ohne ABS bremsen Sie auf nasser Straße zu stark, und die Räder blockieren. Was tun Sie?
    + Lösen, dann schwächer bremsen
    - Fester treten und halten, bis das Auto steht
    - Weiterbremsen und die Feststellbremse ziehen
    - Das Pedal halten und um das Hindernis lenken
    = Ein rutschender Reifen kann nicht lenken. Erst wenn sich die Räder wieder drehen, haben Sie Kontrolle.
question-gb-double_yellow =
    Was bedeuten doppelte gelbe Linien am Bordstein?
    + Parken ist jederzeit verboten
    - Parken ist werktags tagsüber verboten
    - Halten ist selbst zum Aussteigen verboten
    - Parken ist nur mit Ausweis erlaubt
    = Sie brauchen kein Schild. Zum Ein- und Aussteigen dürfen Sie meist kurz halten.
question-gb-zigzags =
    Was verbieten die weißen Zickzacklinien an einem Überweg?
    + Parken und Überholen des vordersten Fahrzeugs
    - Parken, doch Halten zum Aussteigen ist erlaubt
    - Schneller als Schritttempo zu fahren
    - Hupe und Lichthupe zu benutzen
    = Sie halten die Sicht zwischen Fahrern und Fußgängern frei. Deshalb ist selbst kurzes Absetzen verboten.
question-gb-junction_parking =
    Warum sollen Sie außerhalb markierter Flächen nicht nah an einer Einmündung parken?
    + Mein Auto nimmt Einbiegenden die Sicht
    - Der Platz ist für haltende Taxis gedacht
    - Der Platz ist für Lieferungen reserviert
    - Mein Auto würde ständig die Ampel auslösen
    = Dort müssen Fahrer und Fußgänger sehen und gesehen werden, und lange Fahrzeuge brauchen den Platz.
question-gb-junction_metres =
    Es gibt weder Parkflächen noch gelbe Linien. Wie weit von einer Einmündung sollten Sie mindestens parken?
    + 10 Meter
    - 5 Meter
    - 15 Meter
    - 20 Meter
    = Das sind etwa zweieinhalb Wagenlängen. Parken Sie auch nicht gegenüber der Einmündung.
question-gb-night_parking =
    Wie müssen Sie nachts außerhalb markierter Flächen an einer Straße mit Gegenverkehr parken?
    + In Fahrtrichtung dieser Straßenseite
    - Gegen die Fahrtrichtung, damit man mich früher sieht
    - Mit zwei Rädern auf dem Gehweg stehend
    - Mit eingeschaltetem Abblendlicht
    = So zeigen die roten Rückstrahler zum herankommenden Verkehr.
question-gb-parking_lights =
    Sie lassen Ihr Auto über Nacht am Rand einer beleuchteten Straße mit 40 mph Limit stehen. Welches Licht muss brennen?
    + Das Parklicht
    - Keines, da die Straße beleuchtet ist
    - Das Warnblinklicht
    - Keines, wenn es in Fahrtrichtung steht
    = Bei einem Limit über 30 mph braucht nachts jedes geparkte Fahrzeug Licht, mit oder ohne Laternen.
question-gb-trailer_night =
    Sie wollen einen abgekuppelten Anhänger über Nacht in einer Straße mit 30 mph Limit stehen lassen. Was braucht er?
    + Licht, auch dort
    - Nur seine Rückstrahler
    - Eine Laterne in der Nähe
    - Ein Warndreieck dahinter
    = Pkw dürfen dort unbeleuchtet stehen. Für Anhänger und überstehende Ladung gilt diese Ausnahme nicht.
question-gb-fog_parking =
    An einem nebligen Tag müssen Sie notgedrungen am Straßenrand parken. Was lassen Sie eingeschaltet?
    + Das Standlicht
    - Die Nebelschlussleuchten
    - Das Abblendlicht
    - Einen Blinker
    = Es kennzeichnet das Auto, ohne zu blenden. Scheinwerfer und Nebelleuchten müssen beim Parken aus sein.
question-gb-hill_down =
    Sie parken einen Schaltwagen an starkem Gefälle bergab neben einem Bordstein. Was tun Sie außer dem Anziehen der Feststellbremse?
    + Rückwärtsgang einlegen und zum Bordstein lenken
    - Rückwärtsgang einlegen und vom Bordstein weg lenken
    - Leerlauf einlegen und zum Bordstein lenken
    - Ersten Gang einlegen und die Räder ganz gerade lassen
    = Gibt die Bremse nach, hält der Motor dagegen, und das Vorderrad läuft an den Bordstein.
question-gb-hill_up =
    Sie parken bergauf neben einem Bordstein. Warum sollen Sie das Lenkrad vom Bordstein weg drehen?
    + Der Bordstein fängt ein Vorderrad, falls das Auto zurückrollt
    - Ich kann später schneller ausparken
    - Das Lenkradschloss rastet nur so ein
    - Vorbeifahrende erkennen, dass ich parke
    = Die Rückseite des Reifens liegt dann wie an einem Keil am Bordstein. Legen Sie zusätzlich einen Vorwärtsgang ein.
question-gb-single_yellow =
    Sie finden eine Lücke an einer einfachen gelben Linie. Woher wissen Sie, ob Sie dort jetzt parken dürfen?
    + Von einem Schild in der Nähe oder am Beginn der Zone
    - Von der Uhrzeit: Nach 18 Uhr ist es immer erlaubt
    - Vom Wochentag: Sonntags ist es immer erlaubt
    - Daran, ob andere Autos dort parken
    = Die Zeiten sind von Straße zu Straße verschieden. Nennt das Schild keine Tage, gelten sie täglich, auch an Sonn- und Feiertagen.
question-gb-yellow_verge =
    Eine Straße hat doppelte gelbe Linien, dahinter liegt ein breiter Grünstreifen. Dürfen Sie darauf parken?
    + Nein, das Verbot gilt auch dort
    - Ja, wenn alle vier Räder darauf stehen
    - Ja, für höchstens 20 Minuten
    - Nur wenn der Gehweg frei bleibt
    = Parkverbote gelten für Fahrbahn, Gehweg und Grünstreifen gleichermaßen.
question-gb-kerb_marks =
    Quer über den Bordstein sind paarweise kurze gelbe Striche gemalt. Was gilt damit zusätzlich zu den gelben Linien?
    + Be- und Entladen ist jederzeit verboten
    - Laden ist nur mit Lastwagen erlaubt
    - Aussteigenlassen ist verboten
    - Parken ist mit Behindertenausweis erlaubt
    = Gelbe Linien allein erlauben das Laden. Doppelte Striche verbieten es immer, einfache zu den Zeiten auf dem Schild.
question-gb-red_route =
    Ihr Mitfahrer will an doppelten roten Linien kurz aussteigen. Sie haben keinen Behindertenausweis und fahren kein Taxi. Dürfen Sie halten?
    + Nein, zu keiner Zeit
    - Ja, außerhalb der Stoßzeiten
    - Ja, wenn ich am Steuer bleibe
    - Ja, für höchstens zwei Minuten
    = Rote Linien verbieten das Halten, gelbe nur das Parken. Suchen Sie eine markierte Bucht oder eine Seitenstraße.
question-gb-urban_clearway =
    Sie fahren auf einem „urban clearway“ während seiner Geltungszeit. Wofür dürfen Sie anhalten?
    + Um jemanden ein- oder aussteigen zu lassen
    - Um schwere Einkäufe auszuladen
    - Um kurz zu telefonieren
    - Um auf jemanden zu warten, der gleich kommt
    = Sie dürfen nur so lange halten, wie das dauert. Auf einem uneingeschränkten Clearway ist selbst das verboten.
question-gb-clearway_layby =
    Sie fahren auf einer Landstraße mit diesem Schild und müssen auf die Karte sehen. Wo dürfen Sie halten?
    + In einer Parkbucht
    - Auf jeder langen Geraden
    - Am Rand, mit Warnblinklicht
    - Am Rand, wenn ich im Auto bleibe
    = Ein Clearway verbietet jedes Halten auf der Fahrbahn und braucht dafür keine Linien.
question-gb-school_zigzags =
    Sie bringen ein Kind zur Schule. Frei ist nur der Abschnitt mit gelbem Zickzack und der Aufschrift SCHOOL KEEP CLEAR. Was tun Sie?
    + Weiterfahren, woanders parken und zurückgehen
    - Dort nur halten, bis das Kind ausgestiegen ist
    - Dort mit eingeschaltetem Warnblinklicht halten
    - Neben dem Zickzack auf der Fahrspur halten
    = Schon ein kurzer Halt verdeckt Kinder genau dort, wo sie die Straße queren.
question-gb-pavement_parking =
    Eine Straße ist eng, und kein Schild erlaubt das Gehwegparken. Warum sollten Sie nicht mit zwei Rädern darauf stehen?
    + Rollstühle und Kinderwagen müssen auf die Fahrbahn ausweichen
    - Meine Versicherung gilt dort nicht
    - Die Feststellbremse hält in Schräglage schlecht
    - Es ist nur mit allen vier Rädern erlaubt
    = Es gefährdet auch Sehbehinderte. In London und mancherorts sonst ist es ausdrücklich verboten.
question-gb-dropped_kerb =
    Die einzige Lücke in einer Parkreihe liegt an einem abgesenkten Bordstein mit Noppenplatten. Linien gibt es nicht. Was tun Sie?
    + Weiterfahren und einen anderen Platz suchen
    - Parken, denn es ist keine Einfahrt
    - Parken und meine Telefonnummer hinterlassen
    - Mit etwas Abstand zum Bordstein parken
    = Dort queren Rollstuhlfahrer und Blinde, und die nächste solche Stelle kann weit weg sein.
question-gb-badge_bay =
    Der einzige freie Platz der Straße ist für Inhaber des Behindertenausweises (Blue Badge) reserviert. Sie haben keinen und brauchen nur zwei Minuten. Dürfen Sie dort parken?
    + Nein, auch nicht ganz kurz
    - Ja, wenn jemand im Auto bleibt
    - Ja, mit dem Ausweis eines abwesenden Verwandten
    - Ja, wenn ich auf Bitte wegfahre
    = Unberechtigtes Parken auf reservierten Plätzen ist verboten. Wer den Platz braucht, hat oft keine andere Möglichkeit.
question-gb-badge_room =
    Sie parken hinter einem Auto mit Behindertenausweis (Blue Badge). Was machen Sie anders als sonst?
    + Eine größere Lücke lassen
    - Das Parklicht brennen lassen
    - Höchstens eine Stunde bleiben
    - Dicht aufrücken, um Platz zu sparen
    = Sein Nutzer braucht vielleicht Platz für einen Rollstuhl, eine Rampe oder einen Lift.
question-gb-double_white_parking =
    Eine Straße hat eine doppelte weiße Mittellinie, auf Ihrer Seite unterbrochen, und keine gelben Linien. Wofür dürfen Sie am Rand halten?
    + Nur zum Laden oder zum Ein- und Aussteigen
    - Für alles, da meine Linie unterbrochen ist
    - Für alles, solange es hell ist
    - Für alles, was weniger als eine halbe Stunde dauert
    = Doppelte weiße Linien verbieten das Parken auf beiden Seiten, denn ein geparktes Auto drängt den Verkehr bei schlechter Sicht hinüber.
question-gb-hazards_excuse =
    Sie wollen kurz in einen Laden, vor dem Parkverbot gilt. Was ändert Ihr Warnblinklicht daran?
    + Nichts: Das Verbot gilt trotzdem
    - Es erlaubt mir fünf Minuten
    - Es gilt damit als Ladevorgang
    - Es ist erlaubt, wenn andere vorbeikommen
    = Es ist eine Warnung, keine Erlaubnis. Ist eine Seite verdeckt, sieht es zudem aus wie Blinken zum Anfahren.
question-gb-idling =
    Sie parken vor einem Bahnhof, und Ihr Mitfahrer kommt in zehn Minuten. Was ist mit dem Motor?
    + Ich stelle ihn ab, bis ich weiterfahre
    - Er läuft weiter, denn ein Neustart braucht mehr Kraftstoff
    - Er läuft weiter, denn ich sitze ja im Auto
    - Ich gebe ab und zu Gas, damit er nicht verrußt
    = Den Motor beim Parken auf öffentlicher Straße unnötig laufen zu lassen ist verboten und bläst Abgase dorthin, wo Menschen stehen.
question-gb-defrost_unattended =
    Ihr Auto steht an einem Frostmorgen auf der Straße. Dürfen Sie es warmlaufen lassen und noch einmal ins Haus gehen?
    + Nein, mit laufendem Motor darf ich es nicht verlassen
    - Ja, wenn es mit dem Zweitschlüssel verschlossen ist
    - Ja, für höchstens fünf Minuten
    - Ja, wenn die Feststellbremse angezogen ist
    = Das ist verboten und eine Einladung an Diebe. Kratzen Sie die Scheiben frei und fahren Sie sanft los, sobald Sie genug sehen.
question-gb-passing_place =
    Sie wollen von einer einspurigen Straße aus wandern. Wo sollten Sie das Auto nicht abstellen, obwohl es dort neben der Fahrbahn stünde?
    + In einer Ausweichstelle
    - In einer beschilderten Parkbucht
    - Auf dem Parkplatz eines Rastplatzes
    - Auf einer markierten Fläche im Dorf
    = Ohne sie müssen Fahrer, die sich begegnen, womöglich weit zurücksetzen.
question-gb-brow_parking =
    Wo ist das Parken am gefährlichsten?
    + Kurz hinter einer Kuppe
    - Mitten an einer langen, geraden Steigung
    - Am Rand einer Einbahnstraße
    - Kurz vor dem Ende einer Sackgasse
    = Andere sehen Ihr Auto zu spät und müssen es dort umfahren, wo der Gegenverkehr verdeckt ist.
question-gb-valuables =
    Sie müssen eine Tasche im geparkten Auto lassen. Wohin damit?
    + Unsichtbar in den verschlossenen Kofferraum
    - Auf den Rücksitz unter einen Mantel
    - In den Fußraum des Beifahrers
    - Egal wohin, wenn nichts Wertvolles darin ist
    = Ein Dieb weiß nicht, was in einer Tasche oder unter einem Mantel steckt, und schlägt die Scheibe ein, um nachzusehen.
question-gb-charging_cable =
    Sie schließen Ihr Auto an eine Ladesäule am Bordstein an. Worauf achten Sie?
    + Dass niemand über das Kabel stolpern kann
    - Dass das Warnblinklicht eingeschaltet bleibt
    - Dass das Kabel auf volle Länge gespannt ist
    - Dass zwei Räder auf dem Gehweg stehen
    = Parken Sie nah an der Säule und verstauen Sie das Kabel danach ordentlich. Sehbehinderte können es nicht erkennen.
question-gb-children_out =
    Sie parken am Straßenrand, hinten sitzen zwei Kinder. Wie sollen sie aussteigen?
    + Beide durch die Tür am Bordstein
    - Jedes durch seine Tür, nach einem Blick
    - Zur Fahrbahn, während ich in den Spiegel sehe
    - Durch beliebige Türen, bei Warnblinklicht
    = So bleiben Kinder und Tür aus dem Verkehr. Die Kindersicherung verhindert, dass sie es anders machen.
question-gb-hot_car =
    An einem warmen Tag wollen Sie zwanzig Minuten einkaufen, Ihr Hund ist im Auto. Was ist für ihn sicher?
    + Gar nicht im Auto zu bleiben
    - Ein spaltbreit geöffnetes Fenster
    - Ein Napf Wasser und ein Platz im Schatten
    - Ein vorher gut heruntergekühltes Auto
    = Ein geschlossenes Auto heizt sich binnen Minuten auf, auch bei mildem Wetter und mit Fensterspalt. Für Kinder gilt dasselbe.
question-gb-near_kerb =
    Sie parken am Rand einer gewöhnlichen Straße. Wo sollte das Auto am Ende stehen?
    + Dicht am Bordstein, parallel dazu
    - Eine Türbreite davon weg, damit Mitfahrer aussteigen können
    - Mit den Reifen fest an den Bordstein gepresst
    - Mit der Front zur Fahrbahn
    = So bleibt dem Verkehr der meiste Platz. An den Stein gequetschte Reifen nehmen an der Flanke Schaden.
question-gb-yellow_set_down =
    Vor dem Bahnhof sind doppelte gelbe Linien, sonst weder Markierungen noch Schilder. Dürfen Sie dort halten, um einen Freund aussteigen zu lassen?
    + Ja, wenn ich danach gleich weiterfahre
    - Nein, dort darf ich aus keinem Grund halten
    - Nein, das dürfen nur Taxis und Inhaber eines Behindertenausweises
    - Ja, und zehn Minuten warten darf ich auch
    = Gelbe Linien verbieten das Parken, und Aussteigenlassen ist kein Parken. Sicher muss die Stelle trotzdem sein.
question-gb-tram_path =
    Gelbe Punkte auf der Straße markieren den Raum, den Straßenbahnen brauchen. In einer Parklücke ragte Ihr Außenspiegel knapp darüber. Was tun Sie?
    + Nur dort parken, wo das ganze Auto außerhalb steht
    - Parken, denn die Räder stehen neben den Schienen
    - Parken und zur Warnung das Warnblinklicht eingeschaltet lassen
    - Parken und darauf achten, vor der nächsten Bahn zurück zu sein
    = Eine Straßenbahn ist breiter als ihr Gleis und kann nicht ausweichen. Ein schlecht geparktes Auto legt die ganze Linie lahm.
question-gb-tread =
    Welche Profiltiefe müssen Pkw-Reifen mindestens haben?
    + 1,6 mm
    - 2,0 mm
    - 2,5 mm
    - 3,0 mm
    = Sie muss rundum auf den mittleren drei Vierteln der Lauffläche vorhanden sein. Die Rillen leiten das Wasser ab.
question-gb-head_restraint =
    Wovor schützt eine richtig eingestellte Kopfstütze?
    + Vor Nackenverletzungen beim Heckaufprall
    - Vor Müdigkeit oder Rückenschmerzen auf langen Fahrten
    - Vor dem Durchrutschen unter dem Gurt beim Bremsen
    - Vor Verletzungen durch den auslösenden Airbag
    = Sie verhindert, dass der Kopf nach hinten schlägt. Ihr fester Teil gehört mindestens auf Augenhöhe und nah an den Kopf.
question-gb-snaking =
    Ihr Wohnwagen beginnt zu schlingern. Was tun Sie?
    + Gas wegnehmen und sanft langsamer werden
    - Kräftig beschleunigen, bis er wieder gerade läuft
    - Scharf bremsen und so schnell wie möglich anhalten
    - Gegen jeden Ausschlag lenken, bis er sich beruhigt
    = Das Schlingern wächst mit dem Tempo und mit jeder hektischen Bewegung.
question-gb-pressure_cold =
    Sie wollen am Tag einer langen Reise den Reifendruck zuverlässig messen. Wann tun Sie das?
    + Bevor das Auto gefahren wurde
    - Beim ersten Halt, wenn die Reifen warm sind
    - Gleich nach einem schnellen Stück
    - Am Ende der Reise, vor dem Ausladen
    = Die Herstellerwerte gelten für kalte Reifen. Beim Fahren erwärmt sich die Luft darin, und der Druck steigt.
question-gb-pressure_load =
    Sie fahren gleich mit fünf Personen und vollem Kofferraum in den Urlaub. Was tun Sie mit den Reifen?
    + Den Druck für volle Beladung laut Handbuch einstellen
    - Etwas Luft ablassen, damit es weicher federt
    - Auf den Höchstwert der Reifenflanke aufpumpen
    - Prüfen, ob sie den Alltagsdruck haben
    = Mehr Gewicht braucht meist mehr Druck, sonst walken und überhitzen die Reifen. Der Druck muss zur Last passen.
question-gb-sidewall =
    Nach einem Schlagloch entdecken Sie eine Beule an der Reifenflanke. Profil und Druck sind in Ordnung. Was tun Sie?
    + Das Rad vor der Weiterfahrt wechseln
    - Langsam weiterfahren und wöchentlich nachsehen
    - Luft ablassen, bis die Beule zurückgeht
    - Den Reifen auf die Hinterachse setzen
    = Eine Beule heißt, dass das Gewebe im Inneren gerissen ist. Der Reifen ist unzulässig und kann jederzeit platzen.
question-gb-uneven_wear =
    Beide Vorderreifen nutzen sich an der Innenkante viel schneller ab. Was ist die wahrscheinliche Ursache?
    + Die Spur ist verstellt
    - Der Druck ist zu hoch
    - Zu viel Autobahnfahrt
    - Die Feststellbremse löst nicht ganz
    = Falsch stehende Räder radieren beim Rollen. Lassen Sie das beheben, sonst ergeht es neuen Reifen genauso.
question-gb-wheel_balance =
    Seit ein neuer Reifen montiert wurde, zittert das Lenkrad bei einem bestimmten Tempo. Was ist wohl nötig?
    + Das Rad auswuchten
    - Servoöl nachfüllen
    - Den Reifen einfahren
    - Die Bremsen entlüften
    = Ein Rad mit Unwucht vibriert beim Drehen und verschleißt Reifen und Lenkung.
question-gb-pulls_braking =
    Ihr Auto zieht bei jedem Bremsen zur Seite. Der Reifendruck stimmt. Was tun Sie?
    + Es sofort in einer Werkstatt prüfen lassen
    - Gegenlenken und es bei der nächsten Inspektion erwähnen
    - Sanfter bremsen, bis es sich von selbst wieder gibt
    - Die Reifen dieser Seite stärker aufpumpen
    = Wahrscheinlich bremst eine Seite schwächer. Bei einer Notbremsung könnte das Auto ausbrechen.
question-gb-bounce =
    Sie drücken eine Ecke Ihres Autos nieder und lassen los. Es wippt mehrmals nach. Was ist verschlissen?
    + Ein Stoßdämpfer
    - Ein Radlager
    - Ein Spurstangenkopf
    - Das Profil eines Reifens
    = Es sollte fast sofort ruhig stehen. Ein springendes Rad verliert den Bodenkontakt, und der Bremsweg wird länger.
question-gb-brake_fluid =
    Bei der Wochenkontrolle steht die Bremsflüssigkeit unter der Mindestmarke. Warum kann das nicht warten?
    + Es kann ein Leck sein, und die Bremse kann versagen
    - Die Bremslichter fallen sonst aus
    - Der Motor überhitzt sonst an Steigungen
    - Die Bremse zieht sonst bei hohem Tempo von selbst an
    = Die Flüssigkeit überträgt die Kraft vom Pedal auf die Räder. Klären Sie vor der Fahrt, wo sie geblieben ist.
question-gb-brake_light_stays =
    Sie lösen die Feststellbremse ganz, doch die rote Bremswarnleuchte bleibt an. Was tun Sie?
    + Vor der Fahrt die Ursache klären lassen
    - Langsam fahren, bis die Bremsen warm sind
    - Ein paarmal pumpen und dann losfahren
    - Losfahren und später eine Bremslichtlampe wechseln
    = Dieselbe Leuchte warnt auch vor zu wenig Bremsflüssigkeit und anderen Fehlern der Bremsanlage.
question-gb-charge_light =
    Während der Fahrt leuchtet das rote Batteriesymbol auf. Was sagt es Ihnen?
    + Die Batterie wird nicht geladen
    - Die Batterie ist jetzt voll geladen
    - Die Batterie im Schlüssel wird schwach
    - Eine Lampe oder Sicherung ist defekt
    = Das Auto zehrt vom Vorrat, irgendwann fallen Licht und Motor aus. Lassen Sie es so bald wie möglich prüfen.
question-gb-blue_telltale =
    Im Cockpit leuchtet ein blaues Scheinwerfersymbol, als Ihnen nachts ein Auto entgegenkommt. Was sollten Sie tun?
    + Abblenden
    - Die Nebelschlussleuchte ausschalten
    - Anhalten und die Lampen prüfen
    - Nichts, alles ist in Ordnung
    = Blau bedeutet Fernlicht. Das Symbol der Nebelschlussleuchte ist gelb.
question-gb-fast_indicator =
    Ihr Blinker tickt auf einer Seite plötzlich doppelt so schnell. Was bedeutet das meistens?
    + Dort ist eine Lampe ausgefallen
    - Die Batterie wird überladen
    - Er war zu lange eingeschaltet
    - Dort ist eine Tür nicht richtig zu
    = Vorn oder hinten sieht man Ihr Zeichen nicht mehr. Ersetzen Sie die Lampe umgehend.
question-gb-overheating =
    Die Temperaturanzeige steht auf Rot, Sie haben gehalten, und der Motor dampft. Wann öffnen Sie den Kühlmitteldeckel?
    + Erst wenn der Motor abgekühlt ist
    - Sofort, um den Druck gefahrlos abzulassen
    - Sobald ich einen dicken Lappen habe
    - Nachdem ich kaltes Wasser über den Motor gegossen habe
    = Das System steht unter Druck. Wer es heiß öffnet, bekommt einen Strahl kochenden Wassers ab.
question-gb-oil_check =
    Wie lesen Sie den Ölmessstab richtig ab?
    + Auf ebenem Boden, einige Minuten nach dem Abstellen
    - Auf ebenem Boden bei laufendem Motor
    - Bergauf stehend, damit das Öl zurückläuft
    - Gleich nach schneller Fahrt, solange das Öl noch umläuft
    = Das Öl muss erst in die Wanne zurücklaufen. Halten Sie den Stand zwischen den Marken, denn auch zu viel schadet.
question-gb-old_oil =
    Sie haben Öl und Batterie Ihres Autos selbst gewechselt. Wohin mit den alten?
    + Zu einem Wertstoffhof, der sie annimmt
    - Gut verschlossen in den Hausmüll
    - In die Wertstofftonne zu Dosen und Flaschen
    - Das Öl in den Gully, die Batterie zur Werkstatt
    = Beides ist Sondermüll. Wenig Öl verschmutzt sehr viel Wasser, und Gullys führen oft direkt in einen Fluss.
question-gb-washers_empty =
    Ihr Scheibenwaschwasser ist leer, und die Straßen sind voller Salz. Was gilt?
    + Ich muss nachfüllen, die Anlage muss funktionieren
    - Das hat Zeit, solange die Wischer gehen
    - Das zählt nur bei der MOT-Prüfung
    - Ich darf weiterfahren, nur nicht nachts oder auf der Autobahn
    = Trockene Wischer verschmieren das Salz, bis Sie nichts mehr sehen, vor allem bei tiefer Sonne. Nehmen Sie im Winter Frostschutz.
question-gb-tints =
    Für welche Scheiben eines Autos ist die Tönung gesetzlich begrenzt?
    + Für Frontscheibe und vordere Seitenscheiben
    - Für Frontscheibe und Heckscheibe, aber keine weiteren
    - Für die Frontscheibe und keine andere
    - Für alle Scheiben, vorn, an den Seiten und hinten
    = Durch diese müssen Sie nachts Menschen erkennen. Für die Scheiben hinter dem Fahrer gibt es keine Grenze.
question-gb-petrol_smell =
    Während der Fahrt riecht es stark nach Benzin. Was tun Sie?
    + Sicher anhalten und die Ursache suchen
    - Die Fenster öffnen und die Tankanzeige beobachten
    - Langsam heimfahren und dort nachsehen
    - Die Lüftung schließen und abwarten, ob es vergeht
    = Austretender Kraftstoff kann sich am heißen Motor jederzeit entzünden. Stellen Sie ihn ab, und niemand darf rauchen.
question-gb-overfill =
    Warum sollten Sie keinen Diesel mehr nachdrücken, wenn die Zapfpistole abgeschaltet hat?
    + Er kann überschwappen und die Straße glatt machen
    - Der Motor läuft dann zu fett
    - Die Zapfsäule misst dann nicht mehr richtig
    - Das Mehrgewicht überlastet die hinteren Reifen und Federn
    = Er läuft in Kurven und Kreiseln aus und bringt Motorräder zu Fall. Schließen Sie den Deckel und melden Sie Verschüttetes an der Kasse.
question-gb-roof_load =
    Sie haben eine schwere Last auf den Dachträger geschnallt. Wie verhält sich das Auto jetzt?
    + Es neigt sich stärker und liegt in Kurven unsicherer
    - Es haftet besser und nimmt Kurven schneller
    - Es wird von Seitenwind weniger versetzt
    - Es steht früher, weil mehr Gewicht auf den Reifen lastet
    = Gewicht oben hebt den Schwerpunkt. Halten Sie die Dachlast laut Handbuch ein und verstauen Sie Schweres unten im Auto.
question-gb-load_responsibility =
    Mitarbeiter eines Baumarkts haben Ihnen Holz aufs Auto gebunden. Wer muss vor der Abfahrt sicherstellen, dass es fest sitzt?
    + Ich als Fahrer
    - Die Mitarbeiter
    - Der Marktleiter
    - Der Eigentümer des Holzes
    = Wer auch immer geladen hat: Für ungesicherte, zu schwere oder gefährlich überstehende Ladung haftet der Fahrer.
question-gb-heavy_item =
    Wo fährt ein schwerer Werkzeugkasten in einem Schrägheckauto am besten mit?
    + Auf dem Kofferraumboden an der Rücksitzlehne
    - Auf der Hutablage, wo ich ihn sehe
    - Auf dem Rücksitz, mit Mänteln oder Taschen verkeilt
    - Im Kofferraum, dicht an der Heckklappe
    = Bei einem Aufprall fliegt alles Lose mit einem Vielfachen seines Gewichts nach vorn. Verstauen Sie ihn tief und ohne Spielraum.
question-gb-headlamp_level =
    Mit schwer beladenem Kofferraum blinkt Sie der Gegenverkehr an, obwohl Sie abgeblendet haben. Was tun Sie?
    + Die Scheinwerfer tiefer stellen
    - Langsamer und mit Standlicht fahren
    - Stattdessen die Nebelscheinwerfer nutzen
    - Zurückblinken, um zu zeigen, dass ich abgeblendet habe
    = Gewicht im Heck hebt die Front und damit den Lichtkegel. Die meisten Autos haben eine Leuchtweitenregelung.
question-gb-caravan_loading =
    Wohin gehören im Wohnwagen die schwersten Gegenstände?
    + Nach unten, über die Achse
    - Nach hinten, um die Kupplung zu entlasten
    - Je zur Hälfte an beide Enden
    - In die Oberschränke
    = Gewicht an den Enden wirkt wie ein Pendel und löst Schlingern aus. Die Deichsel soll dabei noch auf die Kupplung drücken.
question-gb-breakaway =
    Wozu dient das Abreißseil eines gebremsten Anhängers?
    + Es bremst den Anhänger, wenn er sich vom Auto löst
    - Es verhindert, dass der Anhänger schlingert
    - Es versorgt die Leuchten des Anhängers
    - Es gibt den Anhänger frei, wenn er zu kippen beginnt
    = So rollt ein losgerissener Anhänger nicht in den Verkehr. Ein ungebremster braucht eine Kette oder ein Seil, das ihn am Auto hält.
question-gb-towing_mirrors =
    Der gemietete Wohnwagen ist breiter als Ihr Auto. Was müssen Sie anbringen?
    + Zusatzspiegel
    - Eine gelbe Rundumleuchte
    - Eine Rückfahrkamera
    - Ein Schild für Überbreite
    = Ohne sie sehen Sie nicht an seinen Seiten entlang und bemerken keinen Überholer.
question-gb-tow_weight =
    Ihr Führerschein erlaubt einen großen Anhänger. Woher wissen Sie, ob Ihr Auto ihn ziehen darf?
    + Aus der Anhängelast laut Autohersteller
    - Daran, ob die Kupplung auf die Kugel passt
    - Aus einer langsamen Probefahrt bergauf und bergab
    - Aus dem Hubraum des Motors
    = Das Handbuch nennt, wie viel das Auto sicher ziehen und bremsen kann. Die Ladung des Anhängers zählt mit.
question-gb-trailer_brakes =
    Oberhalb welchen Gesamtgewichts braucht jeder Anhänger eine eigene Bremse?
    + 750 kg
    - 1000 kg
    - 1500 kg
    - 3500 kg
    = Darüber können die Bremsen des Autos nicht mehr beide sicher anhalten. Die ungebremste Anhängelast Ihres Autos kann niedriger sein.
question-gb-trailer_plate =
    Sie leihen sich den kleinen Anhänger eines Freundes. Welches Kennzeichen muss er tragen?
    + Das des ziehenden Autos
    - Das des Autos meines Freundes
    - Ein eigenes für den Anhänger
    - Keines, wenn er ungebremst ist
    = Der Anhänger verdeckt das hintere Kennzeichen und muss es deshalb wiederholen. Prüfen Sie auch Leuchten und Reifen.
question-gb-caravan_passengers =
    Ihr Auto ist voll, und ein Freund bietet an, im Wohnwagen mitzufahren. Wann ist das erlaubt?
    + Im Straßenverkehr nie
    - Wenn er erwachsen ist
    - Wenn er über der Achse sitzen bleibt
    - Überall außer auf der Autobahn
    = Ein Wohnwagen hat keine Gurte und bietet bei einem Unfall keinen Schutz.
question-gb-dog_restraint =
    Wie sollte ein großer Hund in Ihrem Auto mitfahren?
    + Im Geschirr oder hinter einem Gitter
    - Frei auf dem Rücksitz, wenn er ruhig ist
    - Von einem angeschnallten Mitfahrer gehalten
    - Im vorderen Fußraum, wo ich ihn im Blick habe
    = Ein ungesichertes Tier kann Sie ablenken und verletzt bei einer Vollbremsung sich und andere.
question-gb-child_height =
    Ein zehnjähriges Kind ist 1,30 Meter groß. Wie muss es in Ihrem Auto normalerweise mitfahren?
    + In einem passenden Kindersitz oder auf einer Sitzerhöhung
    - Hinten, mit dem Erwachsenengurt
    - Auf einem Kissen, mit dem Erwachsenengurt
    - Auf beliebigem Platz, mit dem Gurt unter dem Arm hindurch
    = Ein Rückhaltesystem ist nötig, bis das Kind 12 Jahre alt oder 1,35 Meter groß ist. Vorher läuft der Gurt über Hals und Bauch.
question-gb-rear_belt =
    Ein Erwachsener auf dem Sitz hinter Ihnen will sich nicht anschnallen. Wen gefährdet das?
    + Ihn und auch mich
    - Nur ihn selbst
    - Bei Stadttempo niemanden
    - Niemanden, wenn das Auto Airbags hat
    = Bei einem Aufprall schlägt er mit tödlicher Wucht gegen Ihren Sitz. Ist ein Gurt vorhanden, muss er ihn anlegen.
question-gb-eco_gears =
    Welche Schaltweise spart auf ebener Straße Kraftstoff?
    + Früh hochschalten, bei wenig Drehzahl
    - Jeden Gang vor dem Schalten weit ausdrehen
    - Mit wenig Gas im kleinen Gang bleiben
    - Bei jedem Halt durch alle Gänge einzeln zurückschalten
    = Bei niedriger Drehzahl verschwendet ein Motor weniger, solange er sich nicht quält.
question-gb-short_trips =
    Bei welcher Art Fahrt verbraucht ein Benziner je Meile am meisten?
    + Eine Meile zum Einkaufen mit kaltem Motor
    - Eine Stunde gleichmäßig auf der Hauptstraße
    - Eine lange Fahrt auf ruhiger Autobahn
    - Zehn Meilen Umgehungsstraße mit warmem Motor
    = Ein kalter Motor verbraucht mehr, und sein Katalysator reinigt noch nicht. Gehen oder radeln Sie, oder legen Sie solche Wege zusammen.
question-gb-kickdown =
    Sie fahren einen Automatikwagen und brauchen zum Überholen kräftige Beschleunigung. Wie bekommen Sie sie?
    + Das Gaspedal ganz durchtreten
    - Den Hebel auf N und zurück auf D stellen
    - Vom Gas gehen, dann ganz sanft treten
    - Das Winter- oder Sparprogramm wählen
    = Das ist der Kick-down: Das Getriebe schaltet zurück und wieder hoch, sobald Sie Gas wegnehmen.
question-gb-car_documents =
    Wo bewahren Sie die Zulassungsbescheinigung Ihres Autos auf?
    + An einem sicheren Ort zu Hause
    - Im Handschuhfach, griffbereit für die Polizei
    - Sichtbar hinter der Frontscheibe
    - Im Kofferraum unter dem Boden
    = Sie müssen sie nicht mitführen, und einem Dieb würde sie den Verkauf des Autos erleichtern.
question-gb-taxi_child =
    Sie nehmen mit Ihrem fünfjährigen Kind ein lizenziertes Taxi, das keinen Kindersitz hat. Darf das Kind mitfahren?
    + Ja, wenn es hinten den Erwachsenengurt trägt
    - Ja, auf meinem Schoß, mit einem Gurt um uns beide
    - Nein, ein Kindersitz ist ausnahmslos vorgeschrieben
    - Ja, vorn, wo es einen Airbag gibt
    = Taxis sind eine der wenigen Ausnahmen, und nur auf den Rücksitzen. Ein gemeinsamer Gurt würde das Kind bei einem Aufprall einquetschen.
question-gb-eyesight =
    Aus welcher Entfernung müssen Sie bei Tageslicht ein Kennzeichen lesen können?
    + 20 Meter
    - 10 Meter
    - 15 Meter
    - 35 Meter
    = Das sind etwa fünf Wagenlängen. Die Polizei kann das am Straßenrand prüfen.
question-gb-glasses_forgotten =
    Sie brauchen eine Brille, um ein Kennzeichen aus der vorgeschriebenen Entfernung zu lesen, und sie ist gerade zerbrochen. Dürfen Sie heimfahren?
    + Nein, ich muss anders nach Hause kommen
    - Ja, langsam und auf vertrauten Straßen
    - Ja, wenn es noch hell ist
    - Nur mit einem Beifahrer, der die Schilder vorliest
    = Wer für die Sehanforderung eine Sehhilfe braucht, muss sie bei jeder Fahrt tragen. Eine Ersatzbrille im Auto hilft.
question-gb-tinted_night =
    Nachts stören Sie entgegenkommende Scheinwerfer, und ein Freund rät zur Sonnenbrille. Was spricht dagegen?
    + Sie verdunkelt auch das Unbeleuchtete, das ich sehen muss
    - Sie verstärkt die Blendung noch
    - Sie hilft nur gegen Fernlicht
    - Sie verhindert den Blickkontakt mit anderen Fahrern
    = Ein dunkel gekleideter Fußgänger ist ohnehin schwer zu sehen. Halten Sie die Scheibe sauber und gehen Sie zum Sehtest, wenn es schlimmer wird.
question-gb-phone =
    Wann dürfen Sie beim Fahren ein Telefon in die Hand nehmen und benutzen?
    + Für einen Notruf, wenn ich nicht sicher halten kann
    - Beim Warten an einer roten Ampel mit angezogener Bremse
    - Um die Route zu prüfen oder zu ändern
    - In einem stehenden Stau
    = Auch Warten im Verkehr ist Fahren. Außer im echten Notfall parken Sie zuerst sicher.
question-gb-phone_offline =
    Ihr Telefon ist im Flugmodus. Dürfen Sie es während der Fahrt in die Hand nehmen, um die Musik zu wechseln?
    + Nein, das Verbot gilt auch offline
    - Ja, da es weder sendet noch empfängt
    - Ja, wenn eine Hand am Lenkrad bleibt
    - Nur wenn die Straße vor mir frei ist
    = Verboten ist die Benutzung in der Hand, gleich wofür. Blick und Gedanken sind genauso abgelenkt.
question-gb-phone_payment =
    Sie stehen mit laufendem Motor am Schalter eines Drive-in. Dürfen Sie zum Bezahlen Ihr Telefon an das Lesegerät halten?
    + Ja, solange das Auto steht
    - Nein, nicht bei laufendem Motor
    - Nein, das muss ein Mitfahrer tun
    - Nur wenn ich vorher den Gurt gelöst habe
    = Kontaktloses Bezahlen aus dem stehenden Fahrzeug ist eine der wenigen Ausnahmen vom Verbot.
question-gb-hands_free =
    Telefonieren mit Freisprechanlage ist erlaubt. Warum lassen Sie Anrufe trotzdem besser auf die Mailbox gehen?
    + Das Gespräch zieht meine Gedanken vom Verkehr ab
    - Der Funk kann die Bordelektronik stören
    - Erlaubt ist nur etwa die erste Minute
    - Für die Dauer des Gesprächs ruht meine Versicherung
    = Wer telefoniert, bemerkt weniger und reagiert später, auch mit beiden Händen am Lenkrad.
question-gb-satnav_entry =
    Ihre Pläne ändern sich, und Sie müssen eine neue Adresse ins Navi tippen. Wann tun Sie das?
    + Nachdem ich sicher geparkt habe
    - Auf der nächsten langen, leeren Geraden
    - Buchstabenweise zwischen Blicken auf die Straße
    - Im Kriechtempo im Stau
    = Auch ein eingebauter Bildschirm bindet den Blick für Sekunden, und Sie müssen das Auto jederzeit beherrschen.
question-gb-satnav_wrong =
    Ihr Navi schickt Sie in eine Straße mit diesem Schild. Was tun Sie?
    + Vorbeifahren und es neu rechnen lassen
    - Langsam einbiegen, seine Karte kann neuer sein
    - Auf der Kreuzung halten und die Karte prüfen
    - Einbiegen, wenn mein Ziel in dieser Straße liegt
    = Schilder sind verbindlich, Karten können veraltet sein. Die Entscheidung liegt immer bei Ihnen.
question-gb-screen_mount =
    Wohin gehört eine Handyhalterung für die Navigation?
    + Nach unten, wo sie nichts von der Straße verdeckt
    - Direkt vor mir an die Frontscheibe
    - Auf die Mitte des Lenkrads
    - Auf Augenhöhe direkt unter den Innenspiegel
    = Schon etwas so Kleines verdeckt wenige Wagenlängen entfernt einen ganzen Fußgänger. Halten Sie auch die Airbags frei.
question-gb-assist_systems =
    Ihr Auto hält mit Assistenzsystemen selbst Spur und Abstand. Wer ist für das Fahren verantwortlich?
    + Ich, die ganze Zeit
    - Der Hersteller, bis eine Warnung ertönt
    - In der Stadt ich, auf der Autobahn der Hersteller
    - Der Versicherer
    = Assistenz ist kein autonomes Fahren. Sie kann ein stehendes Fahrzeug übersehen oder die Spur verlieren. Bleiben Sie so aufmerksam wie sonst.
question-gb-belts =
    Für wessen Gurt oder Kindersitz ist ein Pkw-Fahrer außer für seinen eigenen rechtlich verantwortlich?
    + Für alle Mitfahrer unter 14
    - Für alle Mitfahrer unter 16
    - Für alle Mitfahrer unter 18
    - Für alle Mitfahrer unter 21
    = Wessen Kinder es sind, spielt keine Rolle. Ab 14 sind Mitfahrer selbst verantwortlich.
question-gb-pregnant_belt =
    Eine Fahrerin ist im sechsten Monat schwanger und hat keine ärztliche Befreiung. Was gilt für ihren Gurt?
    + Anlegen, mit dem Beckengurt unter dem Bauch
    - Anlegen, mit dem Beckengurt quer über dem Bauch
    - Nur den Schultergurt anlegen
    - Weglassen und den Sitz zurückschieben
    = Schwangerschaft allein befreit nicht. Über der Hüfte leitet der Gurt die Kraft in die Knochen und schont das Kind.
question-gb-alcohol_england =
    Wie hoch ist in England und Wales die Grenze für Alkohol im Blut eines Fahrers?
    + 80 mg je 100 ml
    - 20 mg je 100 ml
    - 35 mg je 100 ml
    - 50 mg je 100 ml
    = Im Atem sind es 35 Mikrogramm je 100 ml. Die Fahrtüchtigkeit leidet schon weit darunter, sicher ist nur gar kein Alkohol.
question-gb-alcohol_scotland =
    Sie liegen in England knapp unter der Alkoholgrenze, und Ihr Heimweg führt nach Schottland. Was ändert sich an der Grenze?
    + Ich läge über dem Grenzwert, der dort niedriger ist
    - Nichts, denn in ganz Großbritannien gilt derselbe Wert
    - Nichts, wenn mein Führerschein eine englische Adresse hat
    - Ich hätte mehr Spielraum, weil der Grenzwert dort höher ist
    = In Schottland gelten 50 mg je 100 ml Blut oder 22 Mikrogramm im Atem, und zwar für alle, die dort fahren.
question-gb-alcohol_confidence =
    Nach zwei Gläsern haben Sie das Gefühl, besser zu fahren als sonst. Wie erklärt sich das?
    + Alkohol hebt das Selbstvertrauen und trübt das Urteil
    - Eine kleine Menge schärft tatsächlich die Reaktion am Steuer
    - Ich bin entspannt und lenke deshalb genauer
    - Er wirkt erst, wenn ich über dem gesetzlichen Grenzwert liege
    = Als Erstes schwächt er die Fähigkeit zu merken, dass Sie langsamer reagieren und mehr riskieren.
question-gb-morning_after =
    Sie haben bis 2 Uhr viel getrunken, geschlafen und fühlen sich um 7 Uhr recht gut. Wovon gehen Sie für die Fahrt zur Arbeit aus?
    + Ich kann noch zu viel im Blut haben
    - Ein paar Stunden Schlaf haben den Alkohol abgebaut
    - Nach einem guten Frühstück bin ich fahrtüchtig
    - Ohne Kopfschmerzen bin ich fit
    = Im Bett baut der Körper Alkohol nicht schneller ab, nach einer langen Nacht dauert es bis zum Nachmittag. Kommen Sie anders zur Arbeit.
question-gb-night_out =
    Sie sind mit dem Auto zu einer Feier gekommen und möchten nun doch etwas trinken. Was ist der vernünftige Plan?
    + Das Auto stehen lassen und ein Taxi nehmen
    - Mitzählen und eine Stunde vorher aufhören
    - Gut essen und bei Bier oder Wein bleiben
    - Langsam über Nebenstraßen heimfahren
    = Kein Mitzählen sagt Ihnen, ob Sie fahrtüchtig oder im erlaubten Bereich sind. Die Wirkung schwankt je nach Person und Tag.
question-gb-drug_limits =
    Ein Fahrer hat gestern Abend Cannabis konsumiert und fühlt sich heute normal. Kann er wegen Drogen am Steuer verurteilt werden?
    + Ja, allein aufgrund des Blutwerts
    - Nur wenn er erkennbar schlechter fährt
    - Nur wenn er zusätzlich getrunken hat
    - Nein, nicht nach einer Nacht Schlaf
    = Die Grenzwerte für illegale Drogen sind sehr niedrig. Wer darüber liegt, macht sich auch ohne Fahrfehler strafbar.
question-gb-prescribed_drowsy =
    Tabletten vom Arzt machen Sie schläfrig, obwohl Sie genau die verordnete Dosis nehmen. Dürfen Sie fahren?
    + Nein, nicht solange sie so wirken
    - Ja, wenn ich das Rezept dabeihabe
    - Ja, auf kurzen Strecken
    - Nur nach einem starken Kaffee
    = Beeinträchtigt zu fahren ist strafbar, ob das Mittel legal ist oder nicht. Fragen Sie nach einem, das Sie besser vertragen.
question-gb-health_dvla =
    Bei Ihnen wird eine dauerhafte Krankheit festgestellt, die das Fahren beeinträchtigen dürfte. Wem müssen Sie das laut Gesetz melden?
    + Der Führerscheinbehörde DVLA
    - Der örtlichen Polizei
    - Der Prüfbehörde DVSA
    - Niemandem, das erledigt mein Arzt
    = Die Pflicht liegt bei Ihnen. Die DVLA entscheidet, ob Sie weiter fahren dürfen, und viele dürfen es.
question-gb-unwell =
    Sie wachen mit Fieber und hämmerndem Kopf auf und hätten eine Stunde Fahrt zur Arbeit. Was sollten Sie tun?
    + Erst wieder fahren, wenn es mir besser geht
    - Ein Erkältungsmittel nehmen und losfahren
    - Früher losfahren, langsam und mit offenem Fenster
    - Fahren, aber auf halber Strecke Pause machen
    = Krankheit verlangsamt die Reaktion und engt die Aufmerksamkeit ein, und viele Mittel machen zusätzlich müde.
question-gb-breaks =
    Sie planen sechs Stunden Fahrt. Welche Pausen empfiehlt der Highway Code mindestens?
    + 15 Minuten nach je zwei Stunden
    - 5 Minuten nach je drei Stunden
    - 30 Minuten, einmal auf halber Strecke
    - 45 Minuten nach viereinhalb Stunden
    = Die Konzentration lässt nach, bevor Sie sich müde fühlen. Planen Sie die Pausen ein und machen Sie sie in jedem Fall.
question-gb-small_hours =
    Sie können wählen, wann Sie eine lange Fahrt machen. In welchem dieser Zeiträume sind Sie von Natur aus am wenigsten wach?
    + Mitternacht bis 6 Uhr
    - 8 Uhr bis Mittag
    - Mittag bis 14 Uhr
    - 17 Uhr bis 21 Uhr am Abend
    = Ihr Körper erwartet Schlaf, so leer und einladend die Straßen auch sind. Fahranfänger sind dann besonders gefährdet.
question-gb-tired_motorway =
    Auf der Autobahn beginnen Sie zu gähnen. Die nächste Ausfahrt kommt in zwei Meilen, die nächste Raststätte in zwanzig. Wo ruhen Sie sich aus?
    + An sicherer Stelle nach der nächsten Ausfahrt
    - Auf dem Standstreifen, mit Warnblinklicht
    - An der Raststätte, bis dahin mit offenem Fenster
    - Auf dem Grünstreifen der nächsten Ausfahrt
    = Zwanzig Meilen sind für einen schläfrigen Fahrer zu weit, und kein Teil der Autobahn ist ein Rastplatz.
question-gb-angry =
    Sie hatten gerade einen heftigen Streit und zittern noch, als Sie ins Auto steigen. Was sollten Sie tun?
    + Mich beruhigen, bevor ich den Motor starte
    - Eine Runde fahren, um den Kopf frei zu bekommen
    - Langsam losfahren, mit beruhigender Musik
    - Anrufen und es unterwegs per Freisprechanlage klären
    = Starke Gefühle binden die Aufmerksamkeit, die das Fahren braucht, und machen risikofreudiger.
question-gb-cut_up =
    Ein Fahrer zieht vor Ihnen heraus und zwingt Sie zum Bremsen. Die Gefahr ist nun vorbei. Was jetzt?
    + Es gut sein lassen und Abstand halten
    - Hupen, damit er daraus lernt
    - Ein einziges Mal die Lichthupe geben
    - Überholen, um sicher vor ihm zu sein
    = Jeder macht Fehler. Hupe und Lichthupe dienen der Warnung, ein Tadel lenkt nur zwei Fahrer ab.
question-gb-aggressor =
    Ein wütender Fahrer folgt Ihnen seit mehreren Abzweigungen und bedeutet Ihnen anzuhalten. Was tun Sie?
    + Zu einer Polizeiwache oder einem belebten Ort fahren
    - Anhalten, aussteigen und mich ruhig entschuldigen
    - Direkt heimfahren und ins Haus gehen
    - Beschleunigen und versuchen, ihn in Seitenstraßen abzuhängen
    = Lassen Sie die Türen verriegelt und reagieren Sie nicht. Unter Menschen finden Sie Hilfe, ohne zu zeigen, wo Sie wohnen.
question-gb-peer_pressure =
    Sie haben vor einem Monat bestanden. Ihre Freunde im Auto sind laut und drängen Sie, schneller zu fahren. Was tun Sie?
    + Mein Tempo halten und sagen, dass ich mich konzentrieren muss
    - Etwas schneller fahren, wo es sicher aussieht
    - Die Musik aufdrehen, um sie zu übertönen
    - Einmal scharf bremsen, um ihnen zu zeigen, was passieren kann
    = Für ihre Sicherheit sind Sie verantwortlich. Fahranfänger verunglücken mit gleichaltrigen Freunden an Bord häufiger.
question-gb-running_late =
    Wegen eines Staus kommen Sie zu spät zu einem Vorstellungsgespräch. Wie reagieren Sie am besten?
    + Parken, anrufen und dann normal weiterfahren
    - Kurz eine Nachricht schreiben, sobald der Stau wieder steht
    - Die Spur wechseln, sobald eine andere rollt
    - Auf freie Strecke warten und dort die Zeit aufholen
    = Hetzen bringt kaum Zeit und viel Risiko. Sobald man Bescheid weiß, ist der Druck weg.
question-gb-loud_music =
    Welche Gefahr birgt sehr laute Musik im Auto, abgesehen von der Ablenkung?
    + Ich überhöre womöglich Sirene oder Hupe
    - Sie nimmt den Scheinwerfern Strom weg
    - Sie kann die Airbags auslösen
    - Sie lässt mich für den Verkehr zu langsam fahren
    = Ihre Ohren überwachen die Richtungen, in die Sie nicht schauen, und warnen oft zuerst.
question-gb-dropped_item =
    Während der Fahrt rollt eine Wasserflasche vom Sitz in Ihren Fußraum. Was tun Sie?
    + An sicherer Stelle halten, um sie wegzunehmen
    - Langsamer fahren und mit einer Hand danach tasten
    - Sie mit dem Fuß beiseiteschieben und weiterfahren
    - Sie bis zum Ende der Fahrt liegen lassen
    = Sie kann sich unter dem Bremspedal verklemmen, und wer sich bückt, verliert Blick und Spur.
question-gb-footwear =
    Warum sind Flipflops zum Fahren ungeeignet?
    + Sie können abrutschen oder sich am Pedal verhaken
    - Sie sind im Gesetz ausdrücklich als Schuhwerk verboten
    - Ihre Sohlen geben zu viel Gefühl für die Pedale
    - Mit ihnen tritt man Bremse und Kupplung viel zu fest
    = Kein Gesetz zählt Schuhe auf, doch nichts, was Sie tragen, darf Sie an der sicheren Bedienung hindern.
question-gb-cockpit_order =
    Sie steigen in ein Auto, das zuletzt jemand Größeres gefahren hat. In welcher Reihenfolge stellen Sie alles ein?
    + Sitz, dann Spiegel, dann losfahren
    - Spiegel, dann Sitz, dann losfahren
    - Sitz, dann losfahren, dann Spiegel
    - Spiegel, dann losfahren, dann Sitz
    = Die Spiegel stimmen nur für eine Kopfposition, und jedes Einstellen während der Fahrt kostet Kontrolle.
question-gb-smoking_children =
    Wann ist das Rauchen in einem geschlossenen Privatwagen verboten?
    + Wenn jemand unter 18 mitfährt
    - Nur wenn ein Kind unter 12 mitfährt
    - Nur wenn alle Fenster geschlossen sind
    - Immer, wenn das Auto fährt
    = Rauch sammelt sich im Auto auch bei offenem Fenster, und Kindern schadet er am meisten.
question-gb-report =
    Sie beschädigen ein geparktes Auto und finden den Halter nicht. Was müssen Sie tun?
    + Es der Polizei melden, spätestens nach 24 Stunden
    - Es binnen eines Monats der Versicherung melden
    - Nur einen Zettel mit meiner Nummer hinterlassen
    - Eine halbe Stunde warten, dann ist es erledigt
    = Ein Zettel ist höflich, genügt dem Gesetz aber nicht. Können Sie Ihre Daten nicht vor Ort angeben, melden Sie den Unfall so bald wie möglich.
question-gb-ambulance_red =
    Sie stehen als Erster an einer roten Ampel, von hinten kommt ein Rettungswagen mit Sirene. Was tun Sie?
    + Platz machen, ohne die Haltlinie zu überfahren
    - Vorsichtig über Rot fahren und dahinter anhalten
    - Auf Fußgänger achten und dann auf den Gehweg fahren
    - Mit eingeschaltetem Warnblinklicht in die Querstraße abbiegen
    = Platzmachen entschuldigt hier keinen Rotlichtverstoß. Die Besatzung findet einen Weg oder wartet.
question-gb-helmet =
    Ein Motorradfahrer liegt verletzt, aber wach und atmend außer Gefahr. Was tun Sie?
    + Ihn ruhig und warm halten, den Helm auflassen
    - Den Helm behutsam abnehmen, damit er leichter atmet
    - Ihm aufhelfen und prüfen, ob er gehen kann
    - Ihn aufsetzen und ihm etwas Heißes zu trinken geben
    = Jede Bewegung kann eine Halsverletzung verschlimmern. Nehmen Sie den Helm nur ab, wenn es unerlässlich ist.
question-gb-must_stop =
    Ihr Spiegel streift den eines entgegenkommenden Autos, der dabei zerbricht. Sie sind sicher, dass der andere schuld ist. Was müssen Sie tun?
    + Anhalten, egal wer schuld ist
    - Nur bei Verletzten anhalten
    - Weiterfahren und die Versicherung anrufen
    - Bei so geringem Schaden nichts
    = Die Pflicht anzuhalten entsteht bei jedem Fremdschaden. Die Schuldfrage wird später geklärt.
question-gb-exchange_details =
    Sie hatten mit dem geliehenen Auto Ihrer Tante einen kleinen Unfall ohne Verletzte. Was müssen Sie dem anderen Fahrer nennen?
    + Meinen und ihren Namen samt Anschrift sowie das Kennzeichen
    - Meinen Namen und meine Telefonnummer, sonst nichts
    - Nur ihre Daten, da ihr das Auto gehört
    - Meine Führerscheinnummer und einen unterschriebenen Unfallbericht
    = Das Gesetz verlangt Angaben zu Fahrer, Eigentümer und Fahrzeug. Zur Schuld müssen Sie sich nicht äußern.
question-gb-injury_insurance =
    Bei einem Unfall mit Ihrem Auto wird jemand leicht verletzt. Sie nennen Namen und Anschrift, können aber keinen Versicherungsnachweis zeigen. Was müssen Sie noch tun?
    + Es der Polizei melden und ihr den Nachweis nachreichen
    - Dem Verletzten binnen eines Monats eine Kopie schicken
    - Nichts weiter, da die Verletzung leicht ist
    - Es der DVLA melden und bis zu ihrer Antwort nicht mehr fahren
    = Bei Verletzten ist auch der Versicherungsnachweis nötig. Melden Sie den Unfall binnen 24 Stunden und legen Sie den Nachweis binnen sieben Tagen vor.
question-gb-hit_dog =
    Sie fahren auf ruhiger Straße einen Hund an und verletzen ihn. Vom Halter ist nichts zu sehen. Was verlangt das Gesetz?
    + Dass ich anhalte und es der Polizei melde
    - Dass ich anhalte und ihn selbst zum Tierarzt bringe
    - Nichts, sofern mein Auto unbeschädigt ist
    - Nichts, wenn er nicht angeleint war
    = Für Hunde, Pferde und Nutzvieh gilt dasselbe wie für Sachschäden. Vorsicht, ein verletztes Tier kann beißen.
question-gb-evidence =
    Nach einem kleinen Unfall drängt Sie der andere Fahrer, ein Schuldanerkenntnis zu unterschreiben. Was ist vernünftig?
    + Ablehnen, Daten austauschen und Fotos machen
    - Unterschreiben, da das Gesetz eine Erklärung verlangt
    - Ablehnen und wegfahren, ohne meinen Namen zu nennen
    - Unterschreiben und von ihm dasselbe verlangen
    = Direkt nach dem Schreck wissen Sie oft nicht, was wirklich geschah. Halten Sie Unfallort und Zeugen fest und überlassen Sie die Schuldfrage den Versicherern.
question-gb-engines_off =
    Sie haben an einer Unfallstelle gehalten und den Verkehr gewarnt. Aus einem Auto läuft Flüssigkeit. Wie senken Sie die Brandgefahr?
    + Motoren abstellen und Zigaretten löschen lassen
    - Die Motorhauben öffnen und die Motoren abkühlen lassen
    - Die Flüssigkeit mit Wasser wegspülen
    - Dieses Auto weit von den anderen wegfahren lassen
    = Kraftstoffdampf braucht nur einen Funken. Nach Folgeunfällen ist Feuer die größte Gefahr an einer Unfallstelle.
question-gb-call_location =
    Sie melden unter 999 einen Unfall auf einer Schnellstraße. Welche Angabe ist am wichtigsten?
    + Der genaue Ort und die Fahrtrichtung
    - Marken und Farben der beteiligten Autos
    - Namen und Alter der Verletzten
    - Meine Meinung zur Schuldfrage
    = Hilfe auf der falschen Fahrbahn kann viele Minuten verlieren. Sagen Sie dann, wie viele verletzt sind und wie schwer.
question-gb-number_112 =
    Unter welcher Nummer erreichen Sie in Großbritannien außer 999 den Notruf?
    + 112
    - 101
    - 111
    - 110
    = 112 funktioniert genau wie 999. 101 ist die Polizei und 111 die ärztliche Beratung, beide für Fälle ohne Notlage.
question-gb-leave_in_car =
    Ein Fahrer sitzt ansprechbar im Unfallwagen und klagt über Nackenschmerzen. Der Verkehr steht, nichts deutet auf Feuer. Was tun Sie?
    + Ihn ruhig sitzen lassen, wo er ist
    - Ihn herausheben und flach hinlegen
    - Ihn bitten, vorsichtig den Kopf zu drehen
    - Ihn zu einer sicheren Stelle führen
    = Bewegung kann aus einer Wirbelverletzung eine Lähmung machen. Bewegen Sie Verletzte nur, um größerer Gefahr zu entgehen.
question-gb-response_check =
    Ein Radfahrer liegt reglos auf der Straße. Sie haben sich vergewissert, dass Sie gefahrlos hingehen können. Was ist der nächste Schritt?
    + Ihn laut ansprechen und sanft an den Schultern rütteln
    - Sofort mit der Herzdruckmassage beginnen
    - Arme und Beine sorgfältig auf Brüche abtasten
    - In seinen Taschen nach einem Namen suchen
    = Die Reihenfolge lautet Gefahr, Reaktion, Atemweg, Atmung, Kreislauf. Ob er reagiert, entscheidet über alles Weitere.
question-gb-airway =
    Ein Verletzter liegt auf dem Rücken und reagiert nicht. Wie machen Sie seine Atemwege frei?
    + Das Kinn mit den Fingern anheben
    - Einen gefalteten Mantel unter den Kopf legen
    - Das Kinn zur Brust drücken
    - Die Zunge herausziehen
    = Bei Bewusstlosen fällt die Zunge zurück und verschließt den Rachen. Das Anheben des Kinns zieht sie nach vorn.
question-gb-recovery_position =
    Ein Verletzter am Straßenrand ist bewusstlos, atmet aber normal. Der Rettungswagen ist unterwegs. Was tun Sie?
    + Ihn in die stabile Seitenlage bringen und die Atmung überwachen
    - Langsam und sanft den Brustkorb drücken
    - Ihn in eine sitzende Haltung aufrichten
    - Ihn auf dem Rücken lassen und dem Rettungswagen entgegengehen
    = In Seitenlage bleiben die Atemwege frei, und Blut oder Erbrochenes fließt ab. Die Atmung kann trotzdem aussetzen, prüfen Sie sie weiter.
question-gb-cpr_start =
    Ein erwachsener Verletzter reagiert nicht. Trotz freier Atemwege schnappt er nur gelegentlich nach Luft. Der Notruf ist abgesetzt. Was tun Sie?
    + Mit der Herzdruckmassage beginnen
    - Ihn auf die Seite drehen und warten
    - Ihn noch einige Minuten beobachten
    - Seine Beine hochlagern
    = Schnappatmung ist keine normale Atmung, sondern Zeichen eines Herzstillstands. Jede Minute ohne Wiederbelebung senkt die Chancen.
question-gb-cpr_rate =
    Wie schnell drücken Sie bei der Herzdruckmassage?
    + Etwa 120-mal pro Minute
    - Etwa 30-mal pro Minute
    - Etwa 60-mal pro Minute
    - Etwa 180-mal pro Minute
    = Etwa zweimal pro Sekunde, so fließt weiter Blut zum Gehirn. Machen Sie weiter, bis die Atmung einsetzt oder Helfer übernehmen.
question-gb-cpr_depth =
    Wie tief drücken Sie den Brustkorb eines Erwachsenen bei der Wiederbelebung ein?
    + 5 bis 6 Zentimeter
    - 1 bis 2 Zentimeter
    - 3 bis 4 Zentimeter
    - 9 bis 10 Zentimeter
    = Weniger pumpt nicht genug Blut. Drücken Sie mit beiden Händen auf die Mitte des Brustkorbs.
question-gb-cpr_child =
    Ein fünfjähriges Kind braucht eine Herzdruckmassage. Was machen Sie anders als bei einem Erwachsenen?
    + Eine Hand kann genügen, und ich drücke weniger tief
    - Ich drücke zur Schonung nur halb so schnell
    - Ich drücke auf den Bauch statt auf die Brust
    - Ich drücke gar nicht und warte auf den Rettungswagen
    = Ein kleiner Brustkorb braucht weniger Kraft, aber denselben schnellen Takt. Nichts zu tun ist das größte Risiko.
question-gb-defibrillator =
    Während Sie wiederbeleben, bringt jemand einen öffentlichen Defibrillator. Keiner von Ihnen ist daran ausgebildet. Was tun Sie?
    + Ihn einschalten und den Ansagen folgen
    - Ihn für den Rettungsdienst bereitlegen
    - Aufhören und die Anleitung ganz durchlesen
    - Ihn erst nach zehn Minuten ohne Erfolg nutzen
    = Er ist für Laien gebaut und gibt nur dann einen Schock ab, wenn er nötig ist. Je früher, desto besser.
question-gb-bleeding =
    Ein Mitfahrer blutet stark aus einer Schnittwunde am Unterarm, in der nichts steckt. Was tun Sie zuerst?
    + Fest auf die Wunde drücken
    - Die Wunde spülen, bis sie sauber ist
    - Sie locker abdecken und die Gerinnung abwarten
    - Den Arm hängen lassen
    = Druck bremst die Blutung und lässt das Blut gerinnen. Nehmen Sie das sauberste Tuch, das Sie haben, und binden Sie es fest.
question-gb-embedded =
    Im blutenden Bein eines Verletzten steckt eine große Glasscherbe. Wie versorgen Sie die Wunde?
    + Stecken lassen und beiderseits polstern und drücken
    - Langsam herausziehen und dann auf die Wunde drücken
    - Fest darüber hinweg verbinden
    - Auf Hauthöhe abbrechen
    = Die Scherbe kann die Wunde verschließen. Herausziehen oder Hineindrücken verstärkt die Blutung.
question-gb-burn_cooling =
    Jemand hat sich an einem geplatzten Kühlerschlauch verbrüht. Wie lange kühlen Sie die Stelle laut Highway Code mindestens mit Wasser?
    + 20 Minuten
    - 2 Minuten
    - 5 Minuten
    - 10 Minuten
    = Die Hitze schädigt die Haut noch lange, nachdem der Schmerz nachlässt. Nehmen Sie reichlich sauberes, kühles Wasser.
question-gb-burn_cover =
    Sie haben eine Brandwunde gekühlt, an der ein Stück Ärmel klebt. Was nun?
    + Den Stoff lassen und alles mit Frischhaltefolie abdecken
    - Den Stoff vorsichtig abziehen und dann die Wunde abdecken
    - Creme oder Salbe darauf verteilen
    - Die Stelle mit Watte polstern
    = Ziehen reißt die Haut mit ab. Folie hält Keime fern und klebt nicht fest.
question-gb-shock_signs =
    Nach einem Unfall wird ein scheinbar unverletzter Mitfahrer blass und kaltschweißig und atmet schnell. Was vermuten Sie?
    + Einen Schock, der den Rettungsdienst erfordert
    - Aufregung, die sich bei einem kurzen Spaziergang legt
    - Ein Frösteln, das bald vergeht
    - Hunger, gegen den etwas Süßes hilft
    = Diese Zeichen können auf innere Blutungen deuten. Rufen Sie 999 an, lassen Sie ihn liegen und halten Sie ihn warm.
question-gb-no_drink =
    Ein verletzter Fahrer friert, hat Angst und bittet um etwas von Ihrem Tee, während Sie auf den Rettungswagen warten. Was tun Sie?
    + Nichts zu trinken geben, aber zudecken und beruhigen
    - Kleine Schlucke mit viel Zucker geben
    - Stattdessen Wasser und eine Schmerztablette geben
    - Nichts zu trinken geben und ihn zum Ausruhen allein lassen
    = Er könnte sich verschlucken oder eine Operation brauchen. Wärme und ruhiger Zuspruch helfen wirklich.
question-gb-wandering =
    Ein benommener, aber unverletzter Fahrer irrt auf einer Hauptstraße zwischen den Unfallwagen umher. Was tun Sie?
    + Ihn weit wegführen und jemanden bei ihm lassen
    - Ihn wieder in sein Auto setzen und ihn dort anschnallen
    - Ihn bitten, auf der Fahrbahn den Verkehr abzubremsen
    - Ihn herumlaufen lassen, bis es vergeht
    = Verwirrte laufen vor Fahrzeuge, und Unfallwagen werden oft ein zweites Mal gerammt.
question-gb-tanker =
    Ein Tankwagen mit Gefahrguttafeln ist umgekippt und leckt. Der Fahrer ist noch im Führerhaus. Was sollten Sie tun?
    + Weit wegbleiben und melden, was auf den Tafeln steht
    - Die Luft anhalten und den Fahrer herausziehen
    - Neben dem Führerhaus 999 anrufen, um ihm beizustehen
    - Zuerst versuchen, das Leck zu stopfen
    = Die Ladung kann Sie vergiften oder sich entzünden, selbst an einem Telefon. Die Kennzeichnung sagt der Feuerwehr, was sie braucht.
question-gb-engine_fire =
    Am Rand Ihrer Motorhaube zeigen sich Rauch und Flammen, Sie haben angehalten. Was nun?
    + Alle weit wegbringen und 999 anrufen
    - Die Haube öffnen und den Feuerlöscher einsetzen
    - Den Kofferraum ausräumen, dann Abstand nehmen
    - Im Auto bleiben und die Lüftung schließen
    = Das Öffnen der Haube führt dem Feuer Luft zu, und ein Auto kann in wenigen Minuten ganz brennen.
question-gb-tunnel_fire =
    Im Tunnel steht der Verkehr, und von einem brennenden Lkw wälzt sich dichter Rauch auf Sie zu. Was tun Sie?
    + Den Motor abstellen und zum nächsten Notausgang gehen
    - Fenster und Lüftung schließen und im Auto auf Rettung warten
    - Vorsichtig wenden und hinausfahren
    - Langsam mit Warnblinklicht zurücksetzen
    = Tödlich ist der Rauch, und ein Auto hält ihn nicht ab. Wenden oder Zurücksetzen versperrt den Rettern den Weg.
question-gb-tunnel_breakdown =
    Ihr Auto bleibt im Tunnel liegen. Sie stehen am Rand, das Warnblinklicht ist an, der Motor aus. Was jetzt?
    + Über das Notruftelefon des Tunnels Hilfe rufen
    - Aussteigen und das Auto zum näheren Ende schieben
    - Unter die Haube sehen und eine schnelle Reparatur versuchen
    - Einen anderen Fahrer zum Abschleppen anhalten
    = Über das Telefon weiß die Leitstelle genau, wo Sie sind, kann die Spur sperren und Hilfe schicken.
question-gb-triangle =
    Sie haben auf einer gewöhnlichen Straße eine Panne und können gefahrlos ein Warndreieck aufstellen. Wie weit hinter dem Auto soll es mindestens stehen?
    + 45 Meter
    - 10 Meter
    - 20 Meter
    - 30 Meter
    = Andere Fahrer brauchen Platz zum Reagieren. Stellen Sie es auf dieselbe Straßenseite wie das Auto.
question-gb-where_to_stand =
    Ihr Auto ist nachts auf unbeleuchteter Straße liegen geblieben. Wo warten Sie?
    + Weit weg vom Auto, abseits der Fahrbahn
    - Hinter dem Auto, mit einer Lampe winkend
    - Dicht vor dem Auto, in seinem Schutz
    - Neben der Fahrertür
    = Dahinter verdecken Sie seine Leuchten und können eingeklemmt werden, davor kann es auf Sie geschoben werden. Tragen Sie etwas Reflektierendes.
question-gb-flat_tyre =
    Sie haben auf der Verkehrsseite einen Platten und können nur am schmalen Rand einer schnellen Straße halten. Was tun Sie?
    + Die Fahrbahn verlassen und den Pannendienst rufen
    - Das Rad schnell wechseln, mit Warnblinklicht
    - Das Rad wechseln, während ein Mitfahrer den Verkehr beobachtet
    - Im Auto warten, bis der Verkehr nachlässt
    = Wechseln Sie ein Rad nur, wo es gefahrlos geht. Dort würden Sie mitten im Weg des Verkehrs hocken.
question-gb-rails_breakdown =
    Ihr Auto ist auf einem Bahnübergang liegen geblieben. Es läuft keine Warnung, alle sind ausgestiegen und in Sicherheit. Was folgt?
    + Über das Telefon am Übergang den Fahrdienstleiter anrufen
    - Zurückgehen und versuchen, das Auto wegzuschieben
    - Meinen Pannendienst anrufen und auf ihn warten
    - Ein Warndreieck für andere Fahrer aufstellen
    = Nur er kann die Züge anhalten. Bewegen Sie das Auto nur, wenn er sagt, dass dafür Zeit ist.
question-gb-disabled_breakdown =
    Sie haben auf dem Standstreifen eine Panne und können wegen einer Behinderung nicht aussteigen und über die Schutzplanke klettern. Was tun Sie?
    + Gurt anlassen, Warnblinklicht an und 999 anrufen
    - Den Gurt lösen und warten, bis mich eine Streife bemerkt
    - Die Tür öffnen und Vorbeifahrenden winken
    - Einen Verwandten anrufen und ohne Licht auf ihn warten
    = Für jemanden, der nicht vom Auto wegkommt, ist das ein Notfall, und die Polizei behandelt ihn auch so.
question-gb-tow_rope =
    Ihr Auto springt nicht an, und ein Freund will es mehrere Meilen am Seil ziehen. Warum rät der Highway Code eher zu Stange oder Abschleppdienst?
    + Ein Seil verhindert nicht, dass ich auf das Zugfahrzeug auffahre
    - Abschleppen mit Seil ist auf allen öffentlichen Straßen verboten
    - Für ein Seil braucht man eine eigene Führerscheinklasse
    - Mit einer Stange muss niemand mein Auto lenken
    = Sie folgen sehr dicht, und bei stehendem Motor fehlt Bremse und Lenkung die Servounterstützung.
question-gb-insurance =
    Welche Versicherung brauchen Sie mindestens, um auf der Straße zu fahren?
    + Haftpflicht
    - Haftpflicht mit Brand und Diebstahl
    - Vollkasko
    - Unfallversicherung
    = Sie stellt sicher, dass jeder entschädigt wird, den Sie verletzen oder dessen Eigentum Sie beschädigen.
question-gb-fire_theft =
    Sie haben Haftpflicht mit Brand- und Diebstahlschutz. Sie rutschen in die Mauer des Nachbarn und beschädigen sie und Ihr Auto. Was zahlt die Versicherung?
    + Die Mauer, aber nicht mein Auto
    - Mein Auto, aber nicht die Mauer
    - Die Mauer und auch mein Auto
    - Nichts, da ich selbst schuld bin
    = Ihr eigenes Auto ist nur gegen Brand und Diebstahl versichert. Für Unfallschäden daran brauchen Sie Vollkasko.
question-gb-excess =
    Ihre Police hat 300 £ Selbstbeteiligung (excess), und Sie melden eine Reparatur Ihres Autos für 1000 £. Wie viel zahlt der Versicherer?
    + 700 £
    - 300 £
    - 1000 £
    - 1300 £
    = Die Selbstbeteiligung ist der Teil eines Schadens, den Sie selbst tragen. Für junge Fahrer ist sie oft höher.
question-gb-borrowed_car =
    Ein Freund mit Vollkasko bittet Sie, sein Auto nach Hause zu fahren. Was müssen Sie vorher klären?
    + Dass eine Police mich als Fahrer dieses Autos deckt
    - Dass mein Freund im Auto mitfährt
    - Dass ich seine Erlaubnis schriftlich habe
    - Nichts, denn Vollkasko schließt jeden Fahrer mit ein
    = Britische Policen gelten für benannte Personen, und Ihre eigene deckt fremde Autos nicht unbedingt. Auch versehentlich unversichert zu fahren ist strafbar.
question-gb-uninsured_seized =
    Die Polizei hält Sie an und stellt fest, dass Sie ohne Versicherung fahren. Was kann sie an Ort und Stelle tun?
    + Das Auto beschlagnahmen und abschleppen
    - Ein Jahr Fahrverbot verhängen
    - Beim ersten Mal nur verwarnen
    - Das MOT des Autos aufheben
    = Kameras gleichen Kennzeichen mit der Versicherungsdatenbank ab, und ein beschlagnahmtes Auto kann verschrottet werden. Ein Fahrverbot verhängt nur ein Gericht.
question-gb-fronting =
    Sie werden Ihr Auto überwiegend selbst fahren. Ein Elternteil bietet an, sich als Hauptfahrer eintragen zu lassen, um Prämie zu sparen. Was gilt?
    + Das ist Betrug und kann die Police nichtig machen
    - Das ist erlaubt, wenn wir dieselbe Anschrift haben
    - Das ist erlaubt, wenn der Elternteil die Prämie zahlt
    - Das ist erlaubt, bis ich 21 bin
    = Der Schutz beruht auf wahren Angaben. Ein Elternteil darf Zweitfahrer sein, als Hauptfahrer müssen aber Sie eingetragen sein.
question-gb-supervisor =
    Wer darf einen Fahrschüler beim Üben begleiten?
    + Wer mindestens 21 ist und seit 3 Jahren den Führerschein hat
    - Jeder, der den Führerschein hat und für das Auto versichert ist
    - Wer mindestens 18 ist und seit 1 Jahr den Führerschein hat
    - Nur ein zugelassener Fahrlehrer in einem Auto mit Doppelpedalen
    = Die Begleitperson braucht Erfahrung und den Führerschein für diese Art von Auto, Schaltung oder Automatik.
question-gb-supervisor_phone =
    Ihre Mutter begleitet Ihre Übungsfahrt auf dem Beifahrersitz. Darf sie ihr Telefon in die Hand nehmen, um eine Nachricht zu beantworten?
    + Nein, das Verbot gilt auch für sie
    - Ja, denn sie sitzt nicht am Steuer
    - Ja, sofern sie nicht dafür bezahlt wird
    - Nur während ich an einer roten Ampel warte
    = Eine Begleitperson muss jederzeit eingreifen können, deshalb behandelt das Gesetz sie wie einen Fahrer.
question-gb-l_plates =
    Sie üben in England mit dem Familienauto. Wo müssen L-Schilder angebracht sein?
    + Sowohl vorn als auch hinten
    - Nur hinten
    - Auf dem Dach oder an beiden Vordertüren
    - Nirgends, wenn ich begleitet werde
    = Sie müssen aus beiden Richtungen gut zu sehen sein. Fährt jemand mit Führerschein, nehmen Sie sie ab oder decken sie zu.
question-gb-theory_not_enough =
    Sie haben die Theorieprüfung bestanden, morgen ist die praktische. Dürfen Sie allein dorthin fahren?
    + Nein, bis zum Bestehen brauche ich eine Begleitperson
    - Ja, auf dem direkten Weg
    - Ja, mit L-Schildern und der Terminbestätigung
    - Nur wenn mein Fahrlehrer in einem anderen Auto hinterherfährt
    = Mit vorläufigem Führerschein dürfen Sie nie unbegleitet Auto fahren. Sie können dabei auch den Versicherungsschutz verlieren.
question-gb-automatic_licence =
    Sie haben die praktische Prüfung auf einem Automatikwagen bestanden. Was dürfen Sie mit einem Schaltwagen?
    + Ihn nur begleitet als Fahrschüler fahren
    - Ihn nach zwei Jahren allein fahren
    - Ihn mit P-Schildern allein fahren
    - Ihn nach einigen Fahrstunden beim Fahrlehrer allein fahren
    = Ihr Führerschein gilt nur für Automatik. Im Schaltwagen brauchen Sie L-Schilder und Begleitung, bis Sie darauf eine Prüfung bestehen.
question-gb-revoked_next =
    Ihr Führerschein wurde widerrufen, weil Sie binnen zwei Jahren nach der Prüfung sechs Punkte erreicht haben. Wie bekommen Sie ihn zurück?
    + Wieder als Fahrschüler beginnen und beide Prüfungen bestehen
    - Sechs Monate warten, dann kommt er zurück
    - Nur die praktische Prüfung erneut bestehen
    - Einen Nachschulungskurs besuchen und eine Gebühr bezahlen
    = Sie fallen auf den vorläufigen Führerschein zurück, mit L-Schildern und Begleitung. Ein einziger Handyverstoß genügt dafür.
question-gb-provisional_points =
    Sie haben als Fahrschüler drei Punkte bekommen und bestehen einige Monate später die Prüfung. Was geschieht mit den Punkten?
    + Sie zählen für die Grenze von sechs Punkten für Neulinge
    - Sie werden mit dem vollen Führerschein gelöscht
    - Sie zählen in den ersten zwei Jahren doppelt
    - Sie bleiben, zählen aber nur für die Grenze von zwölf Punkten
    = Noch gültige Punkte werden übernommen. Drei weitere in den ersten zwei Jahren würden Sie den Führerschein kosten.
question-gb-mot_first =
    Wie alt ist ein Pkw in Großbritannien normalerweise, wenn die erste MOT-Prüfung (Hauptuntersuchung) fällig wird?
    + 3 Jahre
    - 4 Jahre
    - 5 Jahre
    - 6 Jahre
    = Die Frist läuft ab der Erstzulassung. Danach muss er jedes Jahr bestehen.
question-gb-mot_expired =
    Das MOT Ihres Autos ist gestern abgelaufen. Welche Fahrt dürfen Sie damit noch machen?
    + Zu einer gebuchten Prüfung
    - Jede, noch 14 Tage lang
    - Zur Arbeit, wenn kein Bus fährt
    - Zu Werkstätten, um nach einem Termin zu fragen
    = Eine Schonfrist gibt es nicht. Ausgenommen sind nur Fahrten zur vereinbarten Prüfung und zu dafür nötigen Reparaturen.
question-gb-mot_meaning =
    Ihr Auto hat vor vier Monaten das MOT bestanden, inzwischen ist ein Reifen abgefahren. Dürfen Sie damit fahren?
    + Nein, es muss bei jeder Fahrt verkehrssicher sein
    - Ja, bis die Bescheinigung abläuft
    - Ja, wenn die anderen drei Reifen gut sind
    - Nur auf trockener Straße und mit verringertem Tempo
    = Das MOT belegt nur den Zustand am Prüftag. Ein mangelhafter Reifen bringt Strafpunkte und kann den Versicherungsschutz gefährden.
question-gb-mot_dangerous =
    Ihr Auto fällt bei einer vorgezogenen MOT-Prüfung mit einem gefährlichen Mangel durch. Die alte Bescheinigung gilt noch zwei Wochen. Dürfen Sie heimfahren?
    + Nein, erst nach der Reparatur
    - Ja, denn die alte Bescheinigung gilt noch
    - Ja, langsam und auf kürzestem Weg
    - Nur wenn ich eine Nachprüfung gebucht habe
    = Ein Auto in gefährlichem Zustand zu fahren ist strafbar, gleich was in den Papieren steht.
question-gb-tax_buying =
    Sie kaufen einen Gebrauchtwagen, und der Verkäufer sagt, die Steuer sei noch für fünf Monate bezahlt. Was müssen Sie wegen der Steuer tun?
    + Sie vor der ersten Fahrt selbst entrichten
    - Nichts, bis die fünf Monate um sind
    - Sie binnen 14 Tagen nach dem Kauf entrichten
    - Dem Verkäufer die restlichen Monate erstatten
    = Die Kfz-Steuer geht nicht auf den neuen Halter über. Der Verkäufer bekommt die vollen Restmonate erstattet.
question-gb-sorn =
    Sie wollen Ihr Auto ein Jahr lang unversteuert und unversichert in Ihrer Garage lassen. Was müssen Sie tun?
    + Es bei der DVLA mit einer SORN-Erklärung stilllegen
    - Die Kennzeichen an die DVLA zurückschicken
    - Der örtlichen Polizei mitteilen, wo es abgestellt ist
    - Nichts, da es auf Privatgrund steht
    = Ohne diese Stilllegungserklärung muss ein Auto versteuert und versichert sein, auch wenn es nie bewegt wird.
question-gb-sorn_street =
    Ihr Auto ist mit einer SORN-Erklärung stillgelegt. Wo darf es stehen?
    + In einer privaten Einfahrt
    - Auf der Straße vor meinem Haus
    - Mit Ausweis auf einem Anwohnerplatz
    - In einer ruhigen Parkbucht
    = Ein Fahrzeug auf öffentlicher Straße muss versteuert sein, ob es gefahren wird oder nicht.
question-gb-v5c =
    Was steht in der Zulassungsbescheinigung (V5C) eines Autos?
    + Seine Daten und sein eingetragener Halter
    - Seine Wartungen und Reparaturen
    - Die Fahrer, die dafür versichert sind
    - Das Datum, bis zu dem die Steuer bezahlt ist
    = Der Halter ist die Person, an die sich DVLA und Polizei wenden. Er muss nicht der Eigentümer sein.
question-gb-selling =
    Sie verkaufen Ihr Auto privat. Warum sollten Sie das der DVLA sofort melden?
    + Bis dahin bleibe ich als Halter eingetragen
    - Sonst verfällt sein MOT
    - Die DVLA muss den Preis genehmigen
    - Erst dann geht meine Versicherung auf den Käufer über
    = Das Gesetz verlangt es, und bis dahin landen Strafzettel und Steuerforderungen des Käufers bei Ihnen.
question-gb-moving_house =
    Sie besitzen ein Auto und sind umgezogen. Was müssen Sie bei der DVLA ändern lassen?
    + Den Führerschein und die Zulassungsbescheinigung
    - Nur den Führerschein, der Rest folgt von selbst
    - Die Zulassungsbescheinigung und die Kennzeichen
    - Nichts bis zur nächsten Verlängerung des Führerscheins
    = Es sind getrennte Register, und beide müssen Ihren aktuellen Namen und Wohnort zeigen. Informieren Sie auch die Versicherung.
question-gb-photocard =
    Wie lange gilt die Führerscheinkarte eines Pkw-Fahrers normalerweise, bis sie erneuert werden muss?
    + 10 Jahre
    - 15 Jahre
    - 20 Jahre
    - 25 Jahre
    = Das Foto muss aktuell bleiben. Die Prüfung wiederholen Sie dafür nicht.
question-gb-produce_documents =
    Ein Polizist verlangt Führerschein und Versicherungsnachweis, die zu Hause liegen. Welche Frist können Sie bekommen, um sie auf einer Wache vorzulegen?
    + 7 Tage
    - 14 Tage
    - 21 Tage
    - 28 Tage
    = Sie müssen sie nicht mitführen, aber vorlegen können. Dasselbe gilt für die MOT-Bescheinigung.
question-gb-foreign_licence =
    Sie ziehen mit einem außereuropäischen Führerschein nach Großbritannien. Wie lange dürfen Sie damit in der Regel Auto fahren?
    + 12 Monate
    - 3 Monate
    - 6 Monate
    - 24 Monate
    = Die Frist läuft ab Wohnsitznahme. Um weiterzufahren, tauschen Sie ihn um, falls das für Ihr Land geht, oder bestehen die britischen Prüfungen.
question-gb-name_driver =
    Ihr Auto wird geblitzt, während ein Freund es fährt. Die Polizei fragt schriftlich nach dem Fahrer. Was müssen Sie tun?
    + Antworten und den Freund benennen
    - Die Punkte übernehmen, da es mein Auto ist
    - Den Brief dem Freund geben und sonst nichts tun
    - Nichts, denn ich darf schweigen
    = Den Fahrer nicht zu benennen bringt sechs Punkte. Fremde Punkte zu übernehmen ist eine schwere Straftat.
question-gb-police_stop =
    Ein Streifenwagen hinter Ihnen schaltet das Blaulicht ein, und der Polizist zeigt zum Straßenrand. Was müssen Sie tun?
    + Anhalten, sobald es sicher ist, und den Motor abstellen
    - Sofort anhalten, wo immer ich gerade bin
    - Langsamer werden und den Wagen vorbeiwinken
    - Nur anhalten, wenn ich glaube, etwas falsch gemacht zu haben
    = Die Polizei darf jedes Fahrzeug anhalten. Blinken Sie zur Bestätigung und wählen Sie eine Stelle, die niemanden gefährdet.
question-gb-traffic_officer =
    Auf einer Autobahn in England weist Sie ein uniformierter Traffic Officer aus einem Wagen mit Gelblicht an zu halten. Er ist kein Polizist. Müssen Sie folgen?
    + Ja, alles andere ist strafbar
    - Nein, anhalten darf mich nur Blaulicht
    - Nur wenn ich einen Lastwagen fahre
    - Nur wenn auch die Polizei dabei ist
    = Traffic Officers dürfen Fahrzeuge aus Sicherheitsgründen anhalten und leiten, etwa bei loser Ladung. Auch Beamte der DVSA dürfen Sie anhalten.
question-gb-refuse_specimen =
    Ein Fahrer, der getrunken hat, verweigert auf der Wache ohne triftigen Grund die Atemprobe. Was folgt daraus?
    + Eine Anklage, so schwer wie die Trunkenheitsfahrt
    - Die Entlassung, da es keinen Beweis gibt
    - Eine kleine Geldstrafe ohne Gefahr für den Führerschein
    - Warten bis zum Morgen und eine zweite Aufforderung
    = Die Weigerung ist eine eigene Straftat mit demselben Strafrahmen: Fahrverbot, Geldstrafe und womöglich Haft.
question-gb-car_park_law =
    Gilt die Alkoholgrenze für Fahrer auch auf dem Gästeparkplatz eines geöffneten Pubs?
    + Ja, denn er ist öffentlich zugänglich
    - Nein, denn er ist Privatgrund
    - Nur wenn ich dort etwas anfahre
    - Nur wenn sich der Wirt beschwert
    = Es zählt der öffentliche Zugang, nicht das Eigentum am Boden. Schon Umparken ist Fahren.
question-gb-must_should =
    Eine Regel im Highway Code sagt „should“, nicht „MUST“. Was kann folgen, wenn Sie sie missachten und es kracht?
    + Sie kann vor Gericht als Beweis gegen mich dienen
    - Nichts, denn solche Regeln sind nur Tipps
    - Ich bekomme automatisch drei Punkte
    - Nichts, außer ich habe noch den vorläufigen Führerschein
    = MUST kennzeichnet Regeln, deren Bruch für sich strafbar ist. An den übrigen misst ein Gericht, wer fahrlässig war oder haftet.
question-gb-horn_night =
    In welcher Zeit dürfen Sie innerorts während der Fahrt nicht hupen, außer wenn von jemandem Gefahr ausgeht?
    + Von 23.30 bis 7 Uhr
    - Von 21 bis 6 Uhr
    - Von 22.30 bis 8 Uhr
    - Von 22 bis 5.30 Uhr
    = Die Menschen schlafen. Im Dunkeln können Sie mit der Lichthupe auf sich aufmerksam machen.
question-gb-horn_stationary =
    Sie stehen nachmittags am Straßenrand. Wann dürfen Sie hupen?
    + Wenn mich gleich jemand rammt
    - Um einem Freund zu melden, dass ich da bin
    - Um einen Fahrer zu rufen, der mich zugeparkt hat
    - Nie, unter gar keinen Umständen
    = Im Stand ist Hupen auf der Straße verboten, außer wenn von einem anderen Verkehrsteilnehmer Gefahr ausgeht.
question-gb-cross_pavement =
    Um Ihre Hauseinfahrt zu erreichen, müssen Sie über einen abgesenkten Bordstein den Gehweg überfahren. Ist das erlaubt?
    + Ja, aber nur zum Ein- und Ausfahren
    - Ja, und ich darf auf diesem Stück auch parken
    - Nein, außer jemand geht voraus und warnt die Fußgänger
    - Nein, zu keiner Zeit
    = Die Zufahrt zu Grundstücken und Notfälle sind die einzigen Ausnahmen vom Verbot, Gehwege zu befahren.
