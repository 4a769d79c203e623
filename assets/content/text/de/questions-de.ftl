question-de-reaction =
    Wie lang ist nach der Faustformel der Reaktionsweg bei 50 km/h?
    + 15 m
    - 5 m
    - 25 m
    = Reaktionsweg: ein Zehntel der Geschwindigkeit mal drei.
question-de-braking =
    Wie lang ist nach der Faustformel der normale Bremsweg aus 100 km/h?
    + 100 m
    - 30 m
    - 50 m
    = Bremsweg: ein Zehntel der Geschwindigkeit zum Quadrat. Bei einer Gefahrbremsung ist er halb so lang.
question-de-stopping =
    Wie lang ist nach den Faustformeln der Anhalteweg aus 30 km/h bei normaler Bremsung?
    + 18 m
    - 9 m
    - 30 m
    = Er besteht aus 9 m Reaktionsweg und 9 m Bremsweg.
question-de-narrow =
    Eine Straße ist so schmal, dass Gegenverkehr gefährdet werden könnte. Innerhalb welcher Strecke müssen Sie halten können?
    + Innerhalb der halben übersehbaren Strecke
    - Innerhalb der ganzen übersehbaren Strecke
    - Innerhalb des doppelten Bremswegs
    = Die andere Hälfte braucht der Entgegenkommende.
question-de-choose_speed =
    Woran müssen Sie Ihre Geschwindigkeit anpassen?
    + An Straße, Verkehr, Sicht und Wetter
    + An meine persönlichen Fähigkeiten
    + An Fahrzeug und Ladung
    - An die Zeit, die mir bis zu einem Termin bleibt
    = Sie dürfen nur so schnell fahren, dass Sie das Fahrzeug ständig beherrschen. Das Limit gilt für günstigste Umstände.
question-de-town_sign =
    Sie passieren die gelbe Ortstafel. Was gilt ab dort?
    + Das Tempolimit für geschlossene Ortschaften
    - Ein Überholverbot
    - Vorfahrt für meine Straße
    = Das Limit beginnt an der Ortstafel selbst. Ein rundes Schild ist nicht nötig.
question-de-fog_50 =
    Nebel verringert die Sicht auf unter 50 m. Was gilt?
    + Ich darf höchstens 50 km/h fahren
    + Ich darf die Nebelschlussleuchte einschalten
    - Auf der Autobahn bleibt das übliche Tempo erlaubt
    = Beides gilt auf allen Straßen. Die Leitpfosten stehen außerorts 50 m auseinander.
question-de-winter_tyres =
    Wann muss Ihr Pkw Winterreifen haben?
    + Bei Glatteis, Schneeglätte oder Schneematsch
    - Immer von Oktober bis Ostern
    - Immer unter 7 °C
    = Die Pflicht richtet sich nach dem Straßenzustand, nicht nach dem Kalender.
question-de-dip =
    Wann müssen Sie abblenden?
    + Wenn Fahrzeuge entgegenkommen
    + Wenn ich dicht hinter einem Fahrzeug fahre
    - An jedem Verkehrszeichen
    = Blenden Sie rechtzeitig ab. Bei durchgehender, ausreichender Beleuchtung ist Fernlicht ganz verboten.
question-de-tunnel =
    Was ist im Tunnel richtig?
    + Abblendlicht, auch bei guter Beleuchtung
    + Warnblinklicht am Stauende
    - Wenden, wenn der Verkehr steht
    = Mit Tagfahrlicht bleibt das Heck oft dunkel. Wenden und Rückwärtsfahren sind im Tunnel tabu.
question-de-corridor =
    Auf dreistreifiger Autobahn stockt der Verkehr. Wo bilden Sie die Rettungsgasse?
    + Zwischen linkem und mittlerem Fahrstreifen
    - Zwischen mittlerem und rechtem Fahrstreifen
    - Auf dem Seitenstreifen
    = Sie liegt immer zwischen dem äußerst linken und dem nächsten Streifen. Bilden Sie sie schon bei Schritttempo, nicht erst beim Martinshorn.
question-de-motorway_bans =
    Was ist auf der Autobahn verboten?
    + Rückwärtsfahren
    + Wenden
    + Eine Pause auf dem Seitenstreifen
    - Lkw zu überholen
    = Der Seitenstreifen ist für Notfälle. Rasten Sie auf Parkplätzen, und nehmen Sie notfalls die nächste Ausfahrt.
question-de-motorway_join =
    Sie fahren auf die Autobahn auf. Was gilt auf dem Einfädelungsstreifen?
    + Der durchgehende Verkehr hat Vorfahrt
    + Ich darf schneller fahren als der Verkehr neben mir
    - Es gilt das Reißverschlussverfahren
    = Nutzen Sie die Länge des Streifens zum Beschleunigen, und fädeln Sie in eine Lücke ein.
question-de-motorway_who =
    Welche Kraftfahrzeuge dürfen die Autobahn benutzen?
    + Solche, die bauartbedingt mehr als 60 km/h fahren
    - Solche, die bauartbedingt mehr als 45 km/h fahren
    - Alle mit Kennzeichen
    = Das ist eine Anforderung an das Fahrzeug und keine Mindestgeschwindigkeit.
question-de-right_pass =
    Wann dürfen Sie auf der Autobahn { $kerbside } schneller fahren als { $offside }?
    + Wenn sich auf beiden Streifen Schlangen gebildet haben
    - Wenn jemand den mittleren Streifen nicht räumt
    - Wenn ich vorher geblinkt habe
    = Außer bei Fahrzeugschlangen wird nur { $offside } überholt.
question-de-motorway_exit =
    Was beachten Sie beim Verlassen der Autobahn?
    + Rechtzeitig blinken
    + Ich unterschätze leicht mein Tempo
    - Schon vor dem Ausfädelungsstreifen bremsen
    = Bremsen Sie erst auf dem Ausfädelungsstreifen, und schauen Sie auf den Tacho: Die Kurve ist oft eng.
question-de-kit =
    Was müssen Sie im Pkw mitführen?
    + Ein Warndreieck
    + Verbandkasten und Warnweste
    - Feuerlöscher und Ersatzlampen
    = Bewahren Sie die Weste so auf, dass Sie sie vor dem Aussteigen erreichen.
question-de-tread =
    Welche Tiefe muss das Hauptprofil von Pkw-Reifen mindestens haben?
    + 1,6 mm
    - 1,0 mm
    - 3,0 mm
    = Das ist das gesetzliche Minimum. Bei Nässe lässt die Haftung schon lange vorher nach.
question-de-load =
    Ladung ragt mehr als 1 m über die Rückstrahler hinaus. Was müssen Sie tun?
    + Das Ende hellrot kennzeichnen
    + Bei Dunkelheit rote Leuchte und Rückstrahler anbringen
    - Mit Warnblinklicht fahren
    = Nachfolgende schätzen den Abstand nach Ihren Leuchten und rechnen nicht mit der Ladung.
question-de-full_car =
    Ihr Pkw ist für den Urlaub voll beladen. Was ändert sich?
    + Der Bremsweg kann länger werden
    + Die Scheinwerfer blenden, wenn ich sie nicht tiefer stelle
    + Die Reifen brauchen mehr Druck
    - Er liegt in Kurven ruhiger
    = Gewicht im Heck hebt den Lichtkegel und belastet die Reifen. Verstauen Sie Schweres unten an der Rückbank.
question-de-trailer =
    Welchen Anhänger dürfen Sie mit Klasse B immer ziehen, wenn der Pkw dafür geeignet ist?
    + Einen mit bis zu 750 kg zulässiger Gesamtmasse
    - Einen mit bis zu 1.500 kg zulässiger Gesamtmasse
    - Jeden mit eigener Bremse
    = Ein schwererer ist nur erlaubt, wenn die zulässige Gesamtmasse des Zugs 3.500 kg nicht übersteigt.
question-de-green_arrow =
    Neben dieser Ampel hängt ein Blechschild mit grünem Pfeil nach rechts. Was gilt?
    + Ich muss vor dem Abbiegen an der Haltlinie halten
    + Ich darf den freigegebenen Verkehr nicht behindern
    - Ich muss abbiegen, ohne auf Grün zu warten
    = Der Grünpfeil erlaubt das Rechtsabbiegen bei Rot nach vollständigem Halt. Er verpflichtet nicht dazu.
question-de-dead_lights =
    Die Ampel an einer Kreuzung ist ausgeschaltet. Was regelt die Vorfahrt?
    + Die Vorfahrtzeichen, wenn es welche gibt
    + Rechts vor links, wenn es keine gibt
    - Die Breite der Straßen, wenn sie deutlich verschieden ist
    = Polizei geht vor Ampel, Ampel vor Schildern, Schilder vor der Grundregel.
question-de-kerb =
    Wer hat keine Vorfahrt, obwohl er von rechts kommt?
    + Wer über einen abgesenkten Bordstein einfährt
    + Wer aus einem Feldweg kommt
    - Ein Radfahrer aus einer gleichrangigen Straße
    = Rechts vor links gilt zwischen Straßen und für alle Fahrzeuge, nicht aber für Ausfahrten, Feldwege und verkehrsberuhigte Bereiche.
question-de-bending =
    Die Vorfahrtstraße knickt nach links ab, und Sie folgen ihr. Was müssen Sie tun?
    + Links blinken
    + Auf Fußgänger besonders achten und nötigenfalls warten
    - Dem Verkehr von rechts Vorfahrt gewähren
    = Sie behalten die Vorfahrt, ändern aber die Richtung und müssen das anzeigen.
question-de-stop_where =
    Wo halten Sie bei diesem Zeichen?
    + An der Haltlinie
    + An der Sichtlinie, wenn es keine Haltlinie gibt
    - Gar nicht, wenn niemand kommt
    = Die Räder müssen stillstehen. Reicht die Sicht von der Linie nicht, tasten Sie sich danach vor.
question-de-zip =
    Ihr Fahrstreifen endet, und der Verkehr ist dicht. Was ist richtig?
    + Bis zur Engstelle vorfahren
    + Dort im Wechsel einordnen
    - So früh wie möglich wechseln
    = Das Reißverschlussverfahren nutzt beide Streifen bis zum Ende. Der durchgehende Verkehr muss Sie einlassen.
question-de-obstacle =
    Ein geparkter Lieferwagen versperrt Ihre Seite einer engen Straße, und ein Auto kommt entgegen. Was tun Sie?
    + Den Gegenverkehr durchlassen
    + Vor dem Ausscheren zurückschauen und blinken
    - Zuerst fahren, wenn ich vor dem anderen an der Engstelle bin
    = Wer das Hindernis auf seiner Seite hat, wartet.
question-de-both_left =
    Sie und Auto A wollen beide { $offside } abbiegen. Wie biegen Sie in der Regel ab?
    + Voreinander
    - Umeinander herum
    - Einer muss geradeaus fahren
    = Umeinander fahren Sie nur, wenn Kreuzung oder Markierung es verlangen. Achten Sie auf Verkehr, den A verdeckt.
question-de-overtake_when =
    Wann dürfen Sie überholen?
    + Wenn jede Behinderung des Gegenverkehrs ausgeschlossen ist
    + Wenn ich wesentlich schneller bin als der andere
    - Wenn ich das Tempolimit dafür nur wenige Sekunden überschreiten muss
    = Das Limit gilt auch beim Überholen. Kommen Sie damit nicht zügig vorbei, bleiben Sie dahinter.
question-de-tram =
    Auf welcher Seite überholen Sie eine Straßenbahn in der Regel?
    + Rechts
    - Links
    - Wo mehr Platz ist
    = Links ist nur erlaubt, wenn die Schienen zu weit rechts liegen, oder in Einbahnstraßen.
question-de-bus_hazards =
    Ein Bus steht mit Warnblinklicht an der Haltestelle. Wie dürfen Sie vorbeifahren?
    + Mit Schrittgeschwindigkeit
    + Mit so viel Abstand, dass niemand gefährdet wird
    - Im Gegenverkehr mit normalem Tempo
    = Schrittgeschwindigkeit gilt auch für den Gegenverkehr auf derselben Fahrbahn.
question-de-bus_leaving =
    Vor Ihnen blinkt ein Linienbus, um von der Haltestelle abzufahren. Was tun Sie?
    + Ihn abfahren lassen und nötigenfalls warten
    - Vorbeifahren, da fließender Verkehr Vorrang hat
    - Hupen, damit er mich bemerkt
    = Linien- und Schulbussen ist das Abfahren von gekennzeichneten Haltestellen zu ermöglichen.
question-de-zebra =
    Was gilt am Fußgängerüberweg?
    + Wer erkennbar queren will, darf zuerst
    + Ich darf nicht überholen
    + Bei Stau darf ich nicht darauf fahren
    - Ich halte nur für Personen, die schon darauf sind
    = Fahren Sie mit mäßiger Geschwindigkeit heran, wenn jemand queren möchte.
question-de-cyclist_gap =
    Welchen Seitenabstand müssen Sie beim Überholen eines Radfahrers mindestens halten?
    + Innerorts 1,5 m
    + Außerorts 2 m
    - 1 m, wenn er mich gesehen hat
    = Ist die Straße dafür zu schmal, dürfen Sie nicht überholen.
question-de-cycle_path =
    Sie biegen { $kerbside } über einen Radweg ab. Was müssen Sie tun?
    + Geradeaus fahrende Radfahrer durchlassen
    + Unmittelbar vorher über die Schulter schauen
    - Zuerst fahren, wenn ich früh geblinkt habe und vorn bin
    = Radfahrer nähern sich im toten Winkel, auf manchen Wegen aus beiden Richtungen.
question-de-living_street =
    Was gilt im verkehrsberuhigten Bereich?
    + Ich fahre Schrittgeschwindigkeit
    + Fußgänger dürfen die ganze Straße nutzen
    - Ich darf parken, wo Platz ist
    = Geparkt wird nur auf gekennzeichneten Flächen. Beim Verlassen haben alle anderen Vorrang.
question-de-children =
    Bei diesem Zeichen spielen Kinder auf dem Gehweg. Womit müssen Sie rechnen?
    + Dass eines unachtsam auf die Fahrbahn läuft
    + Dass sie mein Tempo falsch einschätzen
    - Dass sie stehen bleiben, sobald sie mich sehen
    = Sie müssen so langsam und bremsbereit fahren, dass eine Gefährdung von Kindern ausgeschlossen ist.
question-de-parking_is =
    Wann wird aus Halten Parken?
    + Wenn ich länger als drei Minuten halte
    + Wenn ich mein Fahrzeug verlasse
    - Sobald ich den Motor abstelle
    = Bei diesem Zeichen dürfen Sie außerdem zum Be- und Entladen oder Ein- und Aussteigen halten.
question-de-no_parking_where =
    Wo ist das Parken verboten?
    + Vor Bordsteinabsenkungen
    + Außerorts auf Vorfahrtstraßen
    - Links in Einbahnstraßen
    = In Einbahnstraßen dürfen Sie auf beiden Seiten parken.
question-de-bus_stop_parking =
    Wie weit vor und hinter diesem Zeichen ist das Parken verboten?
    + 15 m
    - 5 m
    - 30 m
    = Busse brauchen die Länge, um parallel zum Bordstein zu halten.
question-de-disc =
    Sie kommen um 10:10 Uhr an, wo eine Parkscheibe verlangt wird. Was stellen Sie ein?
    + 10:30 Uhr
    - 10:00 Uhr
    - 10:10 Uhr
    = Eingestellt wird der Strich der halben Stunde, die auf das Anhalten folgt.
question-de-no_stopping_where =
    Wo dürfen Sie nicht einmal kurz halten?
    + In scharfen Kurven
    + Bis zu 5 m vor einem Fußgängerüberweg
    + Auf Bahnübergängen
    - Vor einer Grundstückseinfahrt
    = Vor Einfahrten ist nur das Parken verboten.
question-de-alcohol =
    Für wen gilt am Steuer ein absolutes Alkoholverbot?
    + Für Fahrer in der Probezeit
    + Für Fahrer unter 21 Jahren
    - Nur für Fahrer mit Mitfahrern
    = Für alle anderen gilt die Grenze von 0,5 Promille, bei Ausfallerscheinungen schon 0,3.
question-de-phone =
    Wann dürfen Sie am Steuer das Handy in die Hand nehmen?
    + Wenn ich stehe und der Motor ganz ausgeschaltet ist
    - Wenn die Start-Stopp-Automatik an der Ampel abschaltet
    - Wenn ich im Stau nur rolle
    = Das automatische Abschalten des Motors gilt nicht als Ausschalten.
question-de-friends =
    Spät nachts drängen Ihre Freunde Sie, schneller zu fahren. Was tun Sie?
    + Bei meinem Tempo bleiben
    + Anhalten, wenn sie mich weiter ablenken
    - Auf bekannter Strecke schneller fahren
    = Nacht, Mitfahrer und Imponieren stehen hinter vielen schweren Unfällen junger Fahrer. Verantwortlich sind Sie allein.
question-de-note =
    Sie beschädigen ein geparktes Auto, und niemand ist da. Was müssen Sie tun?
    + Eine angemessene Zeit warten
    + Danach unverzüglich die Polizei verständigen
    - Einen Zettel hinterlassen und gleich wegfahren
    = Ein Zettel genügt nicht. Wer nicht wartet, begeht Unfallflucht.
question-de-triangle =
    Sie haben auf einer Landstraße eine Panne. Wie warnen Sie andere?
    + Sofort mit dem Warnblinklicht
    + Mit dem Warndreieck in etwa 100 m Entfernung
    - Mit dem Warndreieck direkt hinter dem Auto
    = Auf der Autobahn steht es weiter entfernt und immer vor einer Kurve oder Kuppe.
question-de-blue_light =
    Ein Fahrzeug nähert sich mit Blaulicht und Einsatzhorn. Was müssen Sie tun?
    + Sofort freie Bahn schaffen
    - Auf der Stelle stehen bleiben
    - Nur der Polizei Platz machen
    = Erkennen Sie, wohin es will, blinken Sie und weichen Sie gefahrlos aus. Blaulicht allein warnt nur.
question-de-avenue =
    Welche Gefahren birgt eine Allee?
    + Licht und Schatten machen andere schwer erkennbar
    + Nasses Laub macht sie rutschig
    + Wer abkommt, prallt gegen einen Baum
    - Die Bäume verstärken den Seitenwind
    = Fahren Sie langsamer, und schalten Sie auch am Tag das Licht ein.
question-de-tractor =
    Zur Erntezeit nähern Sie sich einem Traktor. Womit müssen Sie rechnen?
    + Dass er unvermittelt auf ein Feld abbiegt
    + Mit verschmutzter Fahrbahn
    - Dass er sicher in seinem Fahrstreifen bleibt
    = Seine Blinker können verdeckt oder verschmutzt sein, und Anbaugeräte schwenken aus.
question-de-yellow_lines =
    In einer Baustelle gibt es gelbe und weiße Markierungen. Welche gelten?
    + Die gelben
    - Die weißen
    - Die, die mir mehr Platz lassen
    = Gelbe Markierungen gelten vorübergehend und heben die weißen auf.
question-de-warning_distance =
    Wie weit vor der Gefahrstelle steht ein Gefahrzeichen außerorts in der Regel?
    + 150 bis 250 m
    - 30 bis 50 m
    - 400 bis 600 m
    = Innerorts steht es kurz davor. Eine stark abweichende Entfernung nennt ein Zusatzzeichen.
question-de-horn =
    Wann dürfen Sie hupen?
    + Wenn ich mich oder andere gefährdet sehe
    + Um außerorts das Überholen anzukündigen
    - Um jemanden bei Grün anzutreiben
    = Die Hupe ist ein Warnzeichen und sonst nichts.
question-de-papers =
    Welche Papiere müssen Sie beim Fahren mitführen?
    + Den Führerschein
    + Die Zulassungsbescheinigung Teil I
    - Die Zulassungsbescheinigung Teil II
    = Teil II ist der frühere Fahrzeugbrief und liegt zu Hause sicherer.
