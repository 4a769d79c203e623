question-us-ca-basic_speed =
    Was besagt das kalifornische Basic Speed Law?
    + Nie schneller fahren, als es die Umstände zulassen
    - Immer mit dem umgebenden Verkehr mitschwimmen
    - Das Limit ist bei jedem Wetter sicher
    = Auch unterhalb des Limits droht ein Strafzettel, wenn Regen, Nebel oder Verkehr das Tempo unsicher machen.
question-us-ca-blind_intersection =
    Eine Kreuzung hat keine Schilder, und Sie sehen keine 100 Fuß in die Querstraße. Welches Limit gilt?
    + 15 mph
    - 25 mph
    - 20 mph
    = Das ist eine unübersichtliche Kreuzung. Dasselbe Limit gilt in Gassen.
question-us-ca-blind_rails =
    Ein Bahnübergang hat weder Schranken noch Signale, und Sie sehen keine 400 Fuß der Strecke. Welches Limit gilt?
    + 15 mph
    - 25 mph
    - 35 mph
    = Es gilt auf den letzten 100 Fuß, damit Sie vor einem Zug halten können.
question-us-ca-turnout =
    Sie fahren langsam auf einer zweistreifigen Straße ohne Überholmöglichkeit. Wann müssen Sie eine Ausweichbucht nutzen?
    + Wenn fünf oder mehr Fahrzeuge hinter mir sind
    - Sobald jemand Lichthupe gibt
    - Nur mit Anhänger
    = Wer die Schlange vorbeilässt, verhindert riskante Überholmanöver.
question-us-ca-flashing_red =
    Dieses Licht blinkt. Was tun Sie?
    + Anhalten und fahren, wenn es sicher ist
    - Anhalten und auf Grün warten
    - Langsam und vorsichtig weiterfahren
    = Rotes Blinklicht wirkt wie ein Stoppschild.
question-us-ca-flashing_yellow =
    Dieses Licht blinkt. Was tun Sie?
    + Langsamer werden und vorsichtig queren
    - Anhalten und fahren, wenn es sicher ist
    - Anhalten und auf Grün warten
    = Gelbes Blinklicht warnt. Anhalten müssen Sie nicht.
question-us-ca-dead_lights =
    Ein Stromausfall hat die Ampel lahmgelegt. Was tun Sie an der Kreuzung?
    + Anhalten, als stünden überall Stoppschilder
    - Weiterfahren, wenn meine Straße breiter ist
    - Langsam fahren und nur bei Verkehr halten
    = Alle müssen anhalten und fahren dann der Reihe nach.
question-us-ca-red_arrow =
    Sie wollen { $kerbside } abbiegen, und ein roter Pfeil zeigt dorthin. Was tun Sie?
    + Auf grünes Licht oder einen grünen Pfeil warten
    - Anhalten und abbiegen, wenn frei ist
    - Langsam abbiegen und Fußgänger durchlassen
    = Gegen einen roten Pfeil darf nie abgebogen werden.
question-us-ca-left_on_red =
    Wann dürfen Sie bei Rot nach dem Anhalten { $offside } abbiegen?
    + Von einer Einbahnstraße in eine Einbahnstraße
    - Von jeder Straße in eine Einbahnstraße
    - Immer, wenn niemand kommt
    = Dabei kreuzen Sie keinen Gegenverkehr. Ein Schild kann es trotzdem verbieten.
question-us-ca-yellow_arrow =
    Was bedeutet ein gelb blinkender Pfeil?
    + Abbiegen erlaubt, der Gegenverkehr hat Vorrang
    - Der Gegenverkehr wird für mich angehalten
    - Anhalten und auf den grünen Pfeil warten
    = Das Abbiegen ist erlaubt, aber nicht gesichert. Nur ein grüner Pfeil hält den übrigen Verkehr an.
question-us-ca-tie =
    Sie und Auto A halten gleichzeitig an einem All-Way-Stop. Wer fährt zuerst?
    + Auto A, weil es von rechts kommt
    - Ich, weil ich links von ihm bin
    - Wer zuerst anfährt
    = Bei gleichzeitiger Ankunft wartet der Linke.
question-us-ca-limit_line =
    Bei diesem Schild gibt es einen Überweg, aber keine Haltlinie. Wo halten Sie?
    + Vor dem Überweg
    - Auf dem Überweg, wo ich etwas sehe
    - Auf Höhe des Bordsteins der Querstraße
    = Halten Sie zuerst an, und tasten Sie sich dann für bessere Sicht vor.
question-us-ca-mountain =
    Zwei Autos begegnen sich auf steiler Straße, die für beide zu schmal ist. Wer muss zurücksetzen?
    + Das bergab fahrende
    - Das bergauf fahrende
    - Das kleinere
    = Rückwärts bergauf lässt sich ein Auto besser beherrschen als rückwärts bergab.
question-us-ca-driveway =
    Sie verlassen eine Einfahrt über den Gehweg. Wer hat Vorrang?
    + Fußgänger und der Verkehr auf der Straße
    - Der Verkehr auf der Straße, nicht aber Fußgänger
    - Ich, sobald die Haube über dem Gehweg ist
    = Wer von einem Grundstück oder aus einer Gasse kommt, lässt alle anderen vor.
question-us-ca-double_yellow =
    Wann dürfen Sie eine doppelte durchgezogene gelbe Linie überfahren?
    + Um { $offside } in eine Einfahrt abzubiegen
    - Um einen langsamen Lkw zu überholen
    - Zum Überholen bei weiter Sicht
    = Sie verbietet das Überholen, nicht das Abbiegen. Zwei Doppellinien mit mindestens zwei Fuß Abstand gelten als Sperre.
question-us-ca-center_lane =
    Wie weit dürfen Sie auf der mittleren Linksabbiegespur fahren?
    + 200 Fuß
    - 500 Fuß
    - Bis zur nächsten Kreuzung
    = Sie dient dem Ab- und Einbiegen und nie dem Überholen.
question-us-ca-bike_lane_turn =
    Sie wollen von einer Straße mit Radstreifen { $kerbside } abbiegen. Was tun Sie?
    + Auf Räder achten und mich auf den letzten 200 Fuß dort einordnen
    - Auf Räder achten, ihn meiden und erst an der Ecke darüber abbiegen
    - Schon einen Block vorher darauf wechseln
    = Wer sich einordnet, verhindert, dass beim Abbiegen ein Rad innen vorbeifährt.
question-us-ca-u_turn =
    Wo dürfen Sie in einem Geschäftsviertel wenden, wenn kein Schild es verbietet?
    + An einer Kreuzung
    - Überall, wo die Straße breit genug ist
    - Vor einer Feuerwache
    = In Geschäftsvierteln ist Wenden nur an Kreuzungen und an Öffnungen im Mittelstreifen erlaubt.
question-us-ca-pass_right =
    Wann dürfen Sie { $kerbside } überholen?
    + Wenn mindestens zwei Streifen in meine Richtung führen
    - Wenn der Seitenstreifen breit und befestigt ist
    - Wenn ein Radstreifen frei ist
    = Die eigentliche Fahrbahn dürfen Sie dazu nie verlassen.
question-us-ca-wheels_straight =
    Wie stehen Ihre Räder, während Sie vor diesem Abbiegen warten?
    + Geradeaus
    - Schon nach { $offside } eingeschlagen
    - Nach { $kerbside }, weg vom Verkehr
    = Mit eingeschlagenen Rädern würde ein Auffahrunfall Sie in den Gegenverkehr schieben.
question-us-ca-arm_signal =
    Der Fahrer vor Ihnen hält den Arm nach unten aus dem Fenster. Was bedeutet das?
    + Er bremst oder hält
    - Er biegt links ab
    - Er biegt rechts ab
    = Waagerecht heißt links, nach oben angewinkelt heißt rechts.
question-us-ca-unmarked_crosswalk =
    Jemand quert an einer Ecke, an der kein Überweg markiert ist. Was tun Sie?
    + Anhalten und die Person queren lassen
    - Weiterfahren, da es keinen Überweg gibt
    - Hupen und hinter ihr vorbeifahren
    = An fast jeder Kreuzung besteht rechtlich ein Überweg, ob markiert oder nicht.
question-us-ca-school_bus =
    Ein Schulbus hält mit rotem Blinklicht auf einer zweistreifigen Straße. Sie kommen entgegen. Was tun Sie?
    + Halten, bis das Blinken endet
    - Mit höchstens 10 mph vorbeifahren
    - Kurz halten und vorsichtig vorbeifahren
    = Kinder können in beide Richtungen queren. Nur auf der Gegenseite einer geteilten oder mehrstreifigen Straße müssen Sie nicht halten.
question-us-ca-three_feet =
    Wie überholen Sie einen Radfahrer?
    + Möglichst auf einem anderen Streifen, mit mindestens 3 Fuß Abstand
    - Immer auf meinem Streifen, langsam und mit mindestens 1 Fuß Abstand
    - Mit beliebigem Abstand, wenn ich gehupt habe
    = Reicht der Platz nicht, fahren Sie langsamer und warten.
question-us-ca-white_cane =
    Jemand mit weißem Stock will vor Ihnen queren. Was tun Sie?
    + Nah am Überweg halten und warten
    - Hupen, um zu zeigen, dass frei ist
    - Aus dem Fenster Anweisungen rufen
    = Blinde haben immer Vorrang und hören am Motor, wo Sie sind.
question-us-ca-lane_splitting =
    Im zähen Freeway-Verkehr fährt ein Motorrad zwischen den Streifen heran. Was gilt?
    + Das ist erlaubt, ich lasse ihm Platz
    - Das ist verboten, ich darf es blockieren
    - Das darf nur die Polizei
    = Prüfen Sie vor jedem Spurwechsel Spiegel und toten Winkel, auch im Stau.
question-us-ca-merge =
    Mit welchem Tempo fahren Sie auf einen Freeway auf?
    + Etwa mit dem Tempo des Verkehrs
    - Deutlich langsamer als der Verkehr
    - Immer mit dem erlaubten Höchsttempo
    = Der Verkehr auf dem Freeway hat Vorfahrt. Halten Sie auf der Rampe nur, wenn es sein muss.
question-us-ca-carpool =
    Was bedeutet eine weiße Raute auf einem Freeway-Streifen?
    + Er ist Fahrgemeinschaften und anderen Berechtigten vorbehalten
    - Er ist nur zum Überholen da und muss danach verlassen werden
    - Er endet bald
    = Schilder nennen Zeiten und Mindestbesetzung. Doppelte durchgezogene Linien dürfen Sie dabei nie überfahren.
question-us-ca-move_over =
    Auf dem Seitenstreifen steht ein Abschleppwagen mit gelbem Blinklicht. Was müssen Sie tun?
    + Wenn möglich den Streifen wechseln, sonst verlangsamen
    - Streifen und Tempo beibehalten, um niemanden zu überraschen
    - Halten, bis ich vorbeigewinkt werde
    = Dasselbe gilt bei stehenden Einsatz- und Straßendienstfahrzeugen.
question-us-ca-wrong_way =
    Nachts leuchten Ihnen die Reflektoren auf der Fahrbahn rot entgegen. Was bedeutet das?
    + Ich fahre in die falsche Richtung
    - Ich nähere mich einem Stoppschild
    - Ich bin auf einer Fahrgemeinschaftsspur
    = Fahren Sie an den Rand und halten Sie. Wenden Sie, sobald es sicher ist.
question-us-ca-wipers =
    Wegen Regens laufen Ihre Scheibenwischer ständig. Was muss außerdem an sein?
    + Das Abblendlicht
    - Das Standlicht
    - Das Warnblinklicht
    = Verlangt das Wetter Scheibenwischer, verlangt das Gesetz Scheinwerfer.
question-us-ca-dim_oncoming =
    Ab welcher Entfernung zum Gegenverkehr müssen Sie abblenden?
    + 500 Fuß
    - 200 Fuß
    - 100 Fuß
    = Hinter einem anderen Fahrzeug sind es 300 Fuß.
question-us-ca-first_rain =
    Wann ist eine Straße am rutschigsten?
    + Beim ersten Regen nach langer Trockenheit
    - Nach mehreren Stunden kräftigem Dauerregen
    - Kurz nach dem Abtrocknen
    = Der erste Regen löst Öl und Staub, hat sie aber noch nicht weggespült.
question-us-ca-red_curb =
    Was bedeutet ein roter Bordstein?
    + Halten und Parken verboten
    - Halten nur zum Aussteigen
    - Parken für begrenzte Zeit
    = Nur Busse dürfen an dafür gekennzeichneten roten Zonen halten.
question-us-ca-white_curb =
    Was dürfen Sie an einem weißen Bordstein?
    + Kurz für Fahrgäste oder Post halten
    - Beliebig lange parken
    - So lange halten, wie das Entladen von Fracht dauert
    = Gelb ist für Ladeverkehr, Grün für zeitlich begrenztes Parken.
question-us-ca-blue_curb =
    Wer darf an einem blauen Bordstein parken?
    + Menschen mit Behinderung und Ausweis oder Kennzeichen
    - Jeder, solange der Fahrer im Auto bleibt und jederzeit wegfahren kann
    - Nur die Polizei
    = Auf der schraffierten Fläche daneben darf niemand parken.
question-us-ca-uphill =
    Sie parken bergauf an einem Bordstein. Wie stellen Sie die Vorderräder?
    + Vom Bordstein weg
    - Zum Bordstein hin
    - Geradeaus
    = Rollt das Auto zurück, fängt sich der Reifen am Bordstein.
question-us-ca-downhill =
    Sie parken bergab. Wie stellen Sie die Vorderräder?
    + Zum Straßenrand hin
    - Zur Straßenmitte hin
    - Geradeaus
    = Versagt die Bremse, rollt das Auto an den Bordstein oder von der Straße und nicht in den Verkehr.
question-us-ca-hydrant =
    Wie weit von einem Hydranten müssen Sie parken?
    + 15 Fuß
    - 5 Fuß
    - 10 Fuß
    = Die Feuerwehr braucht den Platz für ihre Schläuche.
question-us-ca-curb_gap =
    Wie weit dürfen die Räder nach dem Längsparken vom Bordstein entfernt sein?
    + 18 Zoll
    - 24 Zoll
    - 36 Zoll
    = Weiter draußen verengt das Auto den Fahrstreifen.
question-us-ca-child_restraint =
    Welche Kinder müssen in einem Kindersitz fahren, in der Regel hinten?
    + Kinder unter 8, die kleiner als 4 Fuß 9 Zoll sind
    - Nur Kinder unter 4
    - Kinder unter 4 und alle anderen, die weniger als 30 Pfund wiegen
    = Ein Erwachsenengurt passt kleineren Kindern nicht und kann sie beim Unfall verletzen.
question-us-ca-hot_car =
    Dürfen Sie ein fünfjähriges Kind an einem warmen Tag im geparkten Auto lassen?
    + Nein, nicht ohne jemanden ab 12 Jahren
    - Ja, bei leicht geöffnetem Fenster
    - Ja, bis zu zehn Minuten
    = Ein geschlossenes Auto wird selbst bei mildem Wetter in Minuten lebensgefährlich heiß.
question-us-ca-bac =
    Ab welcher Blutalkoholkonzentration ist Fahren ab 21 Jahren immer verboten?
    + 0,08 %
    - 0,10 %
    - 0,12 %
    = Bei Ausfallerscheinungen droht auch darunter eine Verurteilung.
question-us-ca-bac_young =
    Ab welcher Blutalkoholkonzentration ist Fahren unter 21 Jahren verboten?
    + 0,01 %
    - 0,05 %
    - 0,08 %
    = Praktisch heißt das: gar kein Alkohol.
question-us-ca-open_container =
    Wo dürfen Sie eine angebrochene Flasche Wein befördern?
    + Im Kofferraum
    - Im Handschuhfach
    - Bei einem Mitfahrer auf der Rückbank
    = Angebrochene Behälter gehören dorthin, wo niemand sitzt.
question-us-ca-phone =
    Wie dürfen Erwachsene beim Fahren ein Telefon benutzen?
    + In einer Halterung und freihändig
    - An einer roten Ampel in der Hand
    - Mit Lautsprecher in der Hand
    = Unter 18 ist außer im Notfall selbst das Freisprechen verboten.
question-us-ca-siren =
    Sie sind auf einer Kreuzung und hören hinter sich eine Sirene. Was tun Sie?
    + Die Kreuzung räumen, dann { $kerbside } anhalten
    - Auf der Stelle anhalten
    - Nach { $kerbside } ziehen und langsam weiterfahren
    = Halten Sie nie auf der Kreuzung. Bleiben Sie am Rand stehen, bis das Fahrzeug vorbei ist.
question-us-ca-report_dmv =
    Bei einem Unfall mit Ihrer Beteiligung wird jemand leicht verletzt. Wann müssen Sie das dem DMV melden?
    + Binnen 10 Tagen, gleich wer schuld war
    - Binnen 30 Tagen, wenn ich schuld war
    - Gar nicht, wenn die Polizei da war
    = Dasselbe gilt bei Schäden über 1.000 Dollar. Ein Polizeibericht ersetzt Ihre Meldung nicht.
question-us-ca-parked_car =
    Sie beschädigen ein geparktes Auto und finden den Halter nicht. Was müssen Sie tun?
    + Name und Anschrift hinterlassen und die Polizei informieren
    - Zehn Minuten warten und dann wegfahren
    - Fotos machen und noch am selben Tag meine Versicherung informieren
    = Wer nicht beides tut, begeht Unfallflucht.
question-us-ca-pulled_over =
    Ein Streifenwagen fordert Sie auf dem Freeway zum Halten auf. Was tun Sie?
    + Blinken und { $kerbside } auf dem Seitenstreifen halten
    - Blinken und auf dem Mittelstreifen halten, wenn er näher ist
    - Halten, aussteigen und zu ihm gehen
    = Bleiben Sie mit sichtbaren Händen im Auto, sofern nichts anderes angeordnet wird.
question-us-ca-consent =
    Sie werden wegen Trunkenheit am Steuer festgenommen und verweigern Atem- und Bluttest. Was folgt?
    + Der Führerschein wird gesperrt oder entzogen
    - Nichts, da kein Messwert vorliegt
    - Nur eine kleine Geldbuße
    = Wer in Kalifornien fährt, hat dem Test bereits zugestimmt.
question-us-ca-yellow_line =
    Was sagt Ihnen eine gelbe Linie zwischen zwei Fahrstreifen?
    + Jenseits davon fließt Gegenverkehr
    - Jenseits davon fließt Verkehr in meine Richtung
    - Ich bin in einer Baustelle
    = Weiße Linien trennen Streifen derselben Richtung.
question-us-ca-orange =
    Wovor warnen orangefarbene Schilder?
    + Vor Straßenarbeiten
    - Vor einer Schule
    - Vor einem Bahnübergang
    = Rechnen Sie mit Arbeitern, langsamen Maschinen und gesperrten Streifen. Die Bußgelder sind dort höher.
question-us-ca-slow_triangle =
    Das Fahrzeug vor Ihnen trägt am Heck ein orange-rotes Dreieck. Was bedeutet das?
    + Es fährt langsam
    - Es befördert Gefahrgut
    - Es wird von einem Fahrschüler gelenkt
    = Solche Fahrzeuge fahren meist höchstens 25 mph. Sie schließen also sehr schnell auf.
question-us-ca-tanker_rails =
    Sie folgen einem Schulbus oder Tanklaster auf dieses Schild zu. Womit rechnen Sie?
    + Er hält vor den Gleisen, auch ohne Zug
    - Er beschleunigt, um die Gleise zu räumen
    - Er wird langsamer, hält aber nur bei Blinklicht
    = Busse und Gefahrguttransporter müssen an Bahnübergängen halten und schauen.
