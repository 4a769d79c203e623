question-gb-stopping_30 =
    Wie lang ist der typische Anhalteweg bei 30 mph auf trockener Straße?
    + 23 Meter
    - 12 Meter
    - 36 Meter
    - 53 Meter
    = Etwa 9 Meter vergehen beim Reagieren und 14 beim Bremsen: zusammen sechs Wagenlängen.
question-gb-stopping_70 =
    Wie lang ist der typische Anhalteweg bei 70 mph auf trockener Straße?
    + 96 Meter
    - 53 Meter
    - 73 Meter
    - 140 Meter
    = Etwa 21 Meter Reaktionsweg und 75 Meter Bremsweg: rund 24 Wagenlängen.
question-gb-street_lights =
    Es gibt keine Temposchilder. Woran erkennen Sie, dass das Innerortslimit gilt?
    + An der Straßenbeleuchtung
    - An Gehwegen auf beiden Seiten
    - An Warnlinien in der Mitte
    - An gelben Linien am Bordstein
    = Straßenbeleuchtung bedeutet das Innerortslimit, sofern Schilder nichts anderes zeigen.
question-gb-wet_gap =
    Wie stark vergrößern Sie bei Nässe den Abstand?
    + Auf mindestens das Doppelte
    - Um etwa eine Wagenlänge
    - Auf das Zehnfache
    - Gar nicht, wenn ich ABS habe
    = Bei Nässe ist der Anhalteweg mindestens doppelt so lang.
question-gb-ice_gap =
    Wie viel länger kann der Anhalteweg auf Eis sein als auf trockener Straße?
    + Zehnmal so lang
    - Doppelt so lang
    - Dreimal so lang
    - Fünfmal so lang
    = Auf Eis haben Reifen nur einen Bruchteil ihrer Haftung, gleich welche Fahrhilfen das Auto hat.
question-gb-fog_lamps =
    Wann dürfen Sie die Nebelleuchten einschalten?
    + Bei Sicht unter etwa 100 Metern
    - Immer, wenn es regnet
    - Bei Dunkelheit auf jeder unbeleuchteten Straße
    - Wenn jemand zu dicht auffährt
    = Sonst blenden sie und überstrahlen die Bremsleuchten. Schalten Sie sie aus, sobald sich der Nebel hebt.
question-gb-snow_clear =
    Ihr Auto ist eingeschneit. Was müssen Sie vor der Fahrt freimachen?
    + Alle Scheiben, Leuchten, Spiegel und Kennzeichen
    - Die Fahrerhälfte der Frontscheibe
    - Frontscheibe, Scheinwerfer und das Fenster der Fahrertür
    - Nichts, was die Wischer erreichen
    = Sie müssen sehen und gesehen werden. Räumen Sie auch das Dach, sonst rutscht der Schnee beim Bremsen vor die Scheibe.
question-gb-side_wind =
    Wer wird auf freier Strecke am ehesten vom Wind versetzt?
    + Motorradfahrer
    - Fahrer von Kombis
    - Fahrer flacher Sportwagen
    - Fahrer von Traktoren
    = Böen drücken Zweiräder und hohe Fahrzeuge zur Seite. Lassen Sie beim Überholen mehr Platz.
question-gb-unmarked =
    Wer hat an einer Kreuzung ohne Schilder und Markierungen Vorfahrt?
    + Niemand
    - Wer von rechts kommt
    - Wer von links kommt
    - Wer auf der breiteren Straße fährt
    = Nähern Sie sich langsam, schauen Sie nach beiden Seiten und seien Sie bereit anzuhalten.
question-gb-box =
    Wann dürfen Sie auf einer gelb schraffierten Kreuzung warten?
    + Beim Abbiegen nach { $offside }, wenn nur Gegenverkehr aufhält
    - Wenn die Schlange dahinter noch rollt, sei es auch sehr langsam
    - Wenn ich bei Grün eingefahren bin
    - Beim Abbiegen nach { $kerbside } in einen Stau
    = Sonst dürfen Sie erst einfahren, wenn Ihre Ausfahrt frei ist.
question-gb-dead_lights =
    Die Ampel an einer Kreuzung ist ausgefallen. Was tun Sie?
    + Sie wie eine ungeregelte Kreuzung behandeln
    - Weiterfahren, wenn meine Straße die größere ist
    - Warten, bis die Polizei kommt
    - Hupen und durchfahren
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
    - Mit den Vorderrädern auf dem Symbol
    = In der Fläche dazwischen warten Radfahrer gut sichtbar und fahren zuerst los.
question-gb-rail_amber =
    Ein Zug ist vorbei, doch die roten Lichter am Bahnübergang blinken weiter. Was tun Sie?
    + Weiter warten, denn es kommt noch ein Zug
    - Nach Blick in beide Richtungen queren
    - Um die Halbschranken herumfahren
    - Dem Vordermann hinüberfolgen
    = Die Lichter erlöschen erst, wenn es sicher ist. Der erste Zug verdeckt den zweiten.
question-gb-ring_far =
    Wie blinken Sie, um im Kreisverkehr diese Ausfahrt zu nehmen?
    + Erst { $offside }, nach der vorletzten Ausfahrt { $kerbside }
    - Durchgehend { $offside } bis nach der Ausfahrt
    - Schon ab der Zufahrt { $kerbside }
    - Bei der Zufahrt gar nicht, nach der vorletzten Ausfahrt { $offside }
    = Das erste Zeichen sagt, dass Sie im Kreis bleiben, das zweite, dass Sie ihn verlassen.
question-gb-ring_ahead =
    Wie blinken Sie, um im Kreisverkehr geradeaus zu fahren?
    + Nur { $kerbside }, nach der Ausfahrt vor meiner
    - Bei der Zufahrt { $offside }, zum Verlassen { $kerbside }
    - Bei der Zufahrt { $kerbside }
    - Mit dem Warnblinklicht
    = Kein Blinken bei der Zufahrt heißt geradeaus. Blinken Sie zum Verlassen, sobald es eindeutig ist.
question-gb-double_white =
    Von zwei weißen Mittellinien ist die nähere durchgezogen. Wann dürfen Sie sie überfahren?
    + Um gefahrlos ein stehendes Fahrzeug zu passieren
    - Um jedes langsamere Fahrzeug zu überholen
    - Immer, wenn ich sehe, dass frei ist
    - Um einen anfahrenden Bus zu überholen
    = Erlaubt ist es auch zum Einbiegen und um ein sehr langsames Fahrrad, Pferd oder Straßendienstfahrzeug zu überholen.
question-gb-inside_pass =
    Wo dürfen Sie auf beiden Seiten überholen?
    + In einer Einbahnstraße
    - Auf der Autobahn
    - Auf einer Schnellstraße
    - Auf jeder Straße mit Busspur
    = Sonst fahren Sie nur im Stau { $kerbside } vorbei oder wenn das Fahrzeug vor Ihnen { $offside } abbiegt.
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
    - In die Ausweichstelle hinüberfahren
    - Auf den Grünstreifen fahren
    - Aufblenden und weiterfahren
    = Bleiben Sie auf Ihrer Seite. Das andere Auto umfährt Sie über die Ausweichstelle.
question-gb-flash =
    Jemand gibt Ihnen Lichthupe. Was bedeutet das laut Highway Code?
    + Er macht auf sich aufmerksam
    - Er lässt mir den Vortritt, ich kann fahren
    - Ich soll schneller fahren
    - Er warnt vor einer Tempokontrolle
    = Gemeint sein kann vieles, auch jemand anderes. Beurteilen Sie selbst, ob es sicher ist.
question-gb-hazard_line =
    Die Striche der Mittellinie werden lang, die Lücken kurz. Was heißt das?
    + Voraus liegt eine Gefahrstelle
    - Überholen ist ab hier verboten
    - Das Tempolimit ist gestiegen
    - Die Straße wird zur Einbahnstraße
    = Das ist eine Warnlinie. Überfahren Sie sie nur, wenn die Straße weit voraus frei ist.
question-gb-amber_beacon =
    Auf einer Schnellstraße zeigt ein Fahrzeug vor Ihnen gelbes Blinklicht. Womit rechnen Sie?
    + Es ist langsam oder steht
    - Es ist ein Arzt im Einsatz
    - Es ist eine Zivilstreife
    - Es verlässt gleich die Straße
    = Gelb kennzeichnet langsame, breite oder arbeitende Fahrzeuge. Ärzte führen grünes Licht.
question-gb-pelican =
    Was bedeutet gelbes Blinklicht an einem Pelican-Überweg?
    + Fußgänger auf dem Überweg durchlassen, dann fahren
    - Anhalten und auf Grün warten
    - Fußgänger müssen jetzt mich durchlassen
    - Die Ampel wird gleich rot
    = Ist der Überweg frei, dürfen Sie weiterfahren.
question-gb-toucan =
    Wer darf an einem Toucan-Überweg gemeinsam queren?
    + Fußgänger und fahrende Radfahrer
    - Fußgänger und Reiter
    - Fußgänger und Straßenbahnen
    - Nur Kinder mit Schülerlotsen
    = Radfahrer müssen dort nicht absteigen. Eine gelbe Blinkphase gibt es nicht.
question-gb-zebra_wave =
    Sie halten am Zebrastreifen für jemanden, der zögert. Was tun Sie?
    + Warten und die Person entscheiden lassen
    - Sie hinüberwinken
    - Lichthupe geben
    - Kurz hupen
    = Ein Wink kann sie vor ein Fahrzeug schicken, das nicht hält.
question-gb-waiting_at_junction =
    Jemand wartet darauf, die Straße zu queren, in die Sie abbiegen. Was sollen Sie tun?
    + Die Person queren lassen
    - Abbiegen, da sie noch auf dem Gehweg steht
    - Nur an einem markierten Überweg warten
    - Hupen, um das Abbiegen anzuzeigen
    = Seit 2022 sollen Sie an Einmündungen auch Wartenden den Vortritt lassen, nicht nur Querenden.
question-gb-cyclist_gap =
    Wie viel Abstand halten Sie mindestens, wenn Sie innerorts ein Fahrrad überholen?
    + 1,5 Meter
    - 0,5 Meter
    - 1 Meter
    - Eine Spiegelbreite
    = Bei höherem Tempo mehr. Reicht der Platz nicht, bleiben Sie dahinter.
question-gb-cane =
    Ein Fußgänger trägt einen weißen Stock mit roten Ringen. Was sagt Ihnen das?
    + Er ist blind und gehörlos
    - Er ist Schülerlotse
    - Er ist gehbehindert
    - Er bildet einen Blindenhund aus
    = Er kann Ihr Auto weder sehen noch Ihre Hupe hören.
question-gb-patrol =
    Ein Schülerlotse hält eine runde STOP-Kelle hoch. Was müssen Sie tun?
    + Halten, bis er die Fahrbahn verlassen hat
    - Langsam hinter den Kindern vorbeifahren
    - Nur halten, wenn schon Kinder queren
    - Nur während der Schulzeit halten
    = Die Kelle ist rechtlich bindend.
question-gb-hierarchy =
    Wer trägt die größte Verantwortung, Gefahren im Verkehr zu mindern?
    + Wer mit seinem Fahrzeug am meisten schaden kann
    - Wer am leichtesten verletzt wird
    - Wer den Führerschein am längsten hat
    - Wer am langsamsten unterwegs ist
    = Das ist die Rangordnung des Highway Code. Vorsichtig sein müssen trotzdem alle.
question-gb-joining =
    Wie fahren Sie auf die Autobahn auf?
    + Das Tempo angleichen und Vorfahrt gewähren
    - Am Ende anhalten und auf eine Lücke warten
    - Blinken, damit man mich einlassen muss
    - Den Standstreifen nutzen, bis eine Lücke kommt
    = Der Verkehr auf der Autobahn hat Vorfahrt. Bei gleichem Tempo genügt eine kleine Lücke.
question-gb-which_lane =
    Welchen Fahrstreifen nutzen Sie auf einer leeren dreistreifigen Autobahn?
    + Den ganz { $kerbside }
    - Den mittleren
    - Den ganz { $offside }
    - Den, der zu meinem Tempo passt
    = Die anderen sind zum Überholen da. Wechseln Sie danach zurück.
question-gb-red_x =
    Über Ihrem Fahrstreifen leuchtet ein rotes X. Was bedeutet es?
    + Der Streifen ist gesperrt: verlassen
    - Der Streifen ist nur zum Überholen
    - Unter dem Signal anhalten und warten
    - Der Streifen endet an der nächsten Ausfahrt
    = Voraus können ein Pannenfahrzeug oder Arbeiter sein. Dort weiterzufahren ist verboten.
question-gb-studs_red =
    Wo liegen auf der Autobahn die roten Reflektoren?
    + Zwischen Fahrbahn und Standstreifen
    - Zwischen Fahrbahn und Mittelstreifen
    - Zwischen den Fahrstreifen
    - An Ein- und Ausfahrten
    = Rot markiert den äußeren Rand, Gelb den Mittelstreifen, Weiß die Fahrstreifen und Grün die Ein- und Ausfahrten.
question-gb-studs_green =
    Was markieren grüne Reflektoren?
    + Ein- und Ausfahrten sowie Haltebuchten
    - Den Rand des Mittelstreifens
    - Einen Streifen für Elektroautos
    - Eine Baustellenführung
    = Dort dürfen Sie die Randlinie überfahren. Baustellenführungen haben grün-gelbe Reflektoren.
question-gb-shoulder_wait =
    Sie stehen mit einer Panne auf dem Standstreifen. Wo warten Sie?
    + Draußen hinter der Schutzplanke
    - Angeschnallt im Auto
    - Hinter dem Auto, um zu warnen
    - Vor dem Auto bei offener Haube
    = Stehende Autos werden oft gerammt. Steigen Sie auf der verkehrsabgewandten Seite aus, und stellen Sie hier auf Autobahnen kein Warndreieck auf.
question-gb-missed_exit =
    Sie haben gerade Ihre Ausfahrt verpasst. Was tun Sie?
    + Bis zur nächsten weiterfahren
    - Auf dem Standstreifen zurücksetzen
    - Über die Sperrfläche ziehen
    - Durch den Mittelstreifen wenden
    = Ein paar Minuten Umweg sind der einzige erlaubte und sichere Weg.
question-gb-hazards_moving =
    Wann dürfen Sie während der Fahrt das Warnblinklicht benutzen?
    + Auf der Autobahn, um vor einem Hindernis zu warnen
    - Wenn jemand zu dicht auffährt
    - Wenn ich eine Adresse suche
    - Wenn ich durch starken Regen fahre
    = Nur so lange, bis die Nachfolgenden es bemerkt haben. Das gilt auch auf unbeschränkten Schnellstraßen.
question-gb-double_yellow =
    Was bedeuten doppelte gelbe Linien am Bordstein?
    + Parken ist jederzeit verboten
    - Parken ist werktags verboten
    - Halten ist selbst zum Aussteigen verboten
    - Parken nur mit Ausweis
    = Eine einfache Linie gilt zu den Zeiten auf dem Schild. Zum Ein- und Aussteigen dürfen Sie meist halten.
question-gb-zigzags =
    Was verbieten die weißen Zickzacklinien an einem Überweg?
    + Parken und Überholen des vordersten Fahrzeugs
    - Schneller als Schritttempo zu fahren
    - Für Menschen anzuhalten, die noch auf dem Gehweg warten
    - Hupe und Lichthupe zu benutzen
    = Sie halten die Sicht zwischen Fahrern und Fußgängern frei.
question-gb-junction_parking =
    Warum sollen Sie außerhalb markierter Flächen nicht nah an einer Einmündung parken?
    + Mein Auto nimmt Einbiegenden die Sicht
    - Der Belag ist dort schwächer
    - Der Platz ist für Lieferungen und Einsatzfahrzeuge reserviert
    - Mein Auto würde die Ampel auslösen
    = Dort müssen Fahrer und Fußgänger sehen und gesehen werden, und lange Fahrzeuge brauchen den Platz.
question-gb-night_parking =
    Wie müssen Sie nachts außerhalb markierter Flächen an einer Straße mit Gegenverkehr parken?
    + In Fahrtrichtung dieser Straßenseite
    - Gegen die Fahrtrichtung, damit man mich früher sieht
    - Mit zwei Rädern auf dem Gehweg
    - Mit eingeschaltetem Abblendlicht
    = So zeigen die roten Rückstrahler zum herankommenden Verkehr.
question-gb-tread =
    Welche Profiltiefe müssen Pkw-Reifen mindestens haben?
    + 1,6 mm
    - 1 mm
    - 2,5 mm
    - 4 mm
    = Sie muss rundum auf den mittleren drei Vierteln der Lauffläche vorhanden sein.
question-gb-head_restraint =
    Wovor schützt eine richtig eingestellte Kopfstütze?
    + Vor Nackenverletzungen beim Heckaufprall
    - Vor Müdigkeit auf langen Fahrten
    - Vor dem Durchrutschen unter dem Gurt beim Bremsen
    - Vor Verletzungen durch den Airbag
    = Ihr fester Teil gehört mindestens auf Augenhöhe und nah an den Hinterkopf.
question-gb-snaking =
    Ihr Wohnwagen beginnt zu schlingern. Was tun Sie?
    + Gas wegnehmen und sanft langsamer werden
    - Kräftig beschleunigen, bis er wieder gerade läuft
    - So stark wie möglich bremsen
    - Gegen jeden Ausschlag lenken
    = Das Schlingern wächst mit dem Tempo und mit jeder hektischen Bewegung.
question-gb-eyesight =
    Aus welcher Entfernung müssen Sie bei Tageslicht ein Kennzeichen lesen können?
    + 20 Meter
    - 10 Meter
    - 15 Meter
    - 35 Meter
    = Brauchen Sie dafür eine Sehhilfe, müssen Sie sie bei jeder Fahrt tragen.
question-gb-phone =
    Wann dürfen Sie beim Fahren ein Telefon in der Hand halten?
    + Für den Notruf 999, wenn Anhalten gefährlich wäre
    - Beim Warten an einer roten Ampel
    - Um die Route auf der Karte zu ändern
    - In einem stehenden Stau
    = Auch Warten im Verkehr ist Fahren. Parken Sie zuerst sicher.
question-gb-belts =
    Für wessen Gurt oder Kindersitz ist der Fahrer rechtlich verantwortlich?
    + Für alle Mitfahrer unter 14
    - Für alle Mitfahrer jeden Alters
    - Nur für die eigenen Kinder
    - Nur für den Beifahrer
    = Ab 14 sind Mitfahrer selbst verantwortlich.
question-gb-report =
    Sie beschädigen ein geparktes Auto und finden den Halter nicht. Was müssen Sie tun?
    + Es binnen 24 Stunden der Polizei melden
    - Es binnen eines Monats der Versicherung melden
    - Nur einen Zettel hinterlassen
    - Nichts, wenn der Schaden gering ist
    = Können Sie Ihre Daten nicht vor Ort angeben, melden Sie den Unfall so bald wie möglich, spätestens nach 24 Stunden.
question-gb-ambulance_red =
    Sie stehen als Erster an einer roten Ampel, von hinten kommt ein Rettungswagen mit Sirene. Was tun Sie?
    + Platz machen, ohne die Haltlinie zu überfahren
    - Vorsichtig über Rot fahren und dahinter anhalten
    - Sofort auf den Gehweg fahren
    - Zurücksetzen, um eine Lücke zu öffnen
    = Platzmachen entschuldigt hier keinen Rotlichtverstoß. Die Besatzung findet einen Weg oder wartet.
question-gb-helmet =
    Ein Motorradfahrer liegt verletzt, aber wach und atmend außer Gefahr. Was tun Sie?
    + Ihn ruhig und warm halten, den Helm auflassen
    - Den Helm abnehmen, damit er leichter atmen kann
    - Ihn zum Straßenrand führen
    - Ihm etwas Heißes zu trinken geben
    = Jede Bewegung kann eine Halsverletzung verschlimmern. Nehmen Sie den Helm nur ab, wenn es unerlässlich ist.
question-gb-insurance =
    Welche Versicherung brauchen Sie mindestens, um auf der Straße zu fahren?
    + Haftpflicht
    - Haftpflicht mit Brand und Diebstahl
    - Vollkasko
    - Unfallversicherung
    = Sie zahlt für Schäden, die Sie anderen zufügen, und nichts für Ihr eigenes Auto.
question-gb-supervisor =
    Wer darf einen Fahranfänger beim Üben begleiten?
    + Wer mindestens 21 ist und seit 3 Jahren den Führerschein hat
    - Jeder mit Führerschein
    - Wer mindestens 18 ist und seit 1 Jahr den Führerschein hat
    - Nur ein zugelassener Fahrlehrer
    = Die Begleitperson muss mindestens 21 sein und diese Art von Auto fahren dürfen.
question-gb-shapes =
    Was tun runde Schilder mit rotem Rand?
    + Sie verbieten etwas
    - Sie warnen vor einer Gefahr
    - Sie weisen den Weg
    - Sie geben eine Empfehlung
    = Kreise ordnen an, Dreiecke warnen, Rechtecke informieren. Ein blauer Kreis sagt, was Sie tun müssen.
question-gb-bus_lane_hours =
    Das Schild einer Busspur nennt keine Zeiten. Wann dürfen Sie dort fahren?
    + Nie: Sie gilt rund um die Uhr
    - Außerhalb der Stoßzeiten am Morgen und am Abend
    - Am Wochenende
    - Immer, wenn kein Bus zu sehen ist
    = Sind Zeiten angegeben, dürfen Sie die Spur außerhalb davon nutzen.
